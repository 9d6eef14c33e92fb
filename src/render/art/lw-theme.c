/* The themes, as those who choose and change one see them. */

#include "config.h"

#include "render/art/lw-theme.h"

#include <glib/gi18n.h>

#include "render/art/lw-palette-private.h"

const char *
lw_theme_get_label (LwTheme theme)
{
  return _ (lw_params_find (lw_design_params, "theme")->choice_labels[theme]);
}

LwLook
lw_theme_get_colours (LwTheme theme)
{
  LwPalette palette = lw_palette_of (theme, LW_STYLE_LIGHT);
  LwLook look = lw_look_default ();

  look.frame = LW_COLOUR (palette.frame);
  look.text = LW_COLOUR (palette.ink);
  look.n_squares = palette.n_tiles;
  for (int i = 0; i < palette.n_tiles; i++)
    look.squares[i] = LW_COLOUR (palette.tiles[i]);
  return look;
}

gboolean
lw_theme_overrules_text (LwDesign *design)
{
  LwPalette palette = lw_palette_for (design, LW_STYLE_LIGHT);

  for (int i = 0; design->look.text != 0 && i < palette.n_tiles; i++)
    if (LW_COLOUR (lw_palette_get_ink (&palette, palette.tiles[i])) != design->look.text)
      return TRUE;
  return FALSE;
}
