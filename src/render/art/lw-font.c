/* The fonts that this computer has. Pango would put another in place of a missing one without a
 * word, so the list of families is asked. */

#include "render/art/lw-font.h"

#include "render/art/lw-draw.h"

gboolean
lw_font_is_installed (const char *family)
{
  g_autofree PangoFontFamily **families = NULL;
  int n_families = 0;

  if (*family != '\0')
    pango_font_map_list_families (pango_cairo_font_map_get_default (), &families, &n_families);
  for (int i = 0; i < n_families; i++)
    if (g_ascii_strcasecmp (pango_font_family_get_name (families[i]), family) == 0)
      return TRUE;
  return FALSE;
}

gboolean
lw_font_covers (const char *text)
{
  g_autoptr (PangoLayout) layout = NULL;

  if (text == NULL || g_str_is_ascii (text))
    return TRUE;

  layout = lw_draw_new_layout ();
  pango_layout_set_text (layout, text, -1);
  return pango_layout_get_unknown_glyphs_count (layout) == 0;
}
