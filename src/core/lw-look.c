/* A look as a value. */

#include "config.h"

#include "core/lw-look.h"

#include <glib/gi18n.h>

#include "core/lw-param.h"
#include "core/lw-text.h"

/* Enough of a background shows through to be enjoyed, and the path can still be followed. */
#define DEFAULT_OPACITY 55

LwLook
lw_look_default (void)
{
  return (LwLook){ .font = "", .opacity = DEFAULT_OPACITY };
}

gboolean
lw_look_check (const LwLook *look, GError **error)
{
  g_autofree char *font = lw_text_clean (look->font);

  return lw_limits_check ((double) g_utf8_strlen (font, -1), (LwRange){ 0, LW_MAX_FONT_LENGTH },
                          _ ("Characters in the font’s name"), error)
         && lw_limits_check (look->n_squares, (LwRange){ 0, LW_MAX_SQUARE_COLOURS },
                             _ ("Colours of squares"), error)
         && lw_limits_check (look->opacity, LW_OPACITY_RANGE, _ ("Opacity"), error);
}

gboolean
lw_look_equal (const LwLook *a, const LwLook *b)
{
  return g_str_equal (a->font, b->font) && a->frame == b->frame && a->text == b->text
         && a->n_squares == b->n_squares
         && memcmp (a->squares, b->squares, a->n_squares * sizeof (LwColour)) == 0
         && lw_image_equal (a->background, b->background) && a->opacity == b->opacity
         && lw_image_equal (a->logo, b->logo);
}

LwLook
lw_look_copy (const LwLook *look)
{
  LwLook copy = *look;

  copy.font = lw_text_clean (look->font);
  copy.background = lw_image_ref (look->background);
  copy.logo = lw_image_ref (look->logo);
  return copy;
}

void
lw_look_clear (LwLook *look)
{
  g_free ((char *) look->font);
  lw_image_unref (look->background);
  lw_image_unref (look->logo);
}
