/* Plain text set with Pango.
 *
 * Layouts are never updated to match a cairo context. With hinting and rounding off, their metrics
 * depend on no device, so a page is measured once and looks the same in the preview and on paper.
 */

#include "render/art/lw-type-private.h"

#define PAGE_TYPEFACE "Noto Sans, Cantarell, sans-serif"

PangoLayout *
lw_type_new_layout (const char *family)
{
  PangoLayout *layout = lw_draw_new_layout ();
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_font_description_set_family (font, family != NULL ? family : PAGE_TYPEFACE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  /* Digits line up in columns, and no ligature hides a word from a search. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum=1, liga=0"));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

LwPoint
lw_type_set (PangoLayout *layout, LwType type, const char *text, double width)
{
  g_autoptr (PangoFontDescription)
      font = pango_font_description_copy (pango_layout_get_font_description (layout));
  PangoRectangle extents;

  pango_font_description_set_absolute_size (font, type.size * PANGO_SCALE);
  pango_font_description_set_weight (font, type.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, width < 0 ? -1 : pango_units_from_double (width));
  pango_layout_set_ellipsize (layout, type.one_line ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  pango_layout_set_alignment (layout, type.align);
  pango_layout_set_auto_dir (layout, type.own_direction);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_extents (layout, NULL, &extents);
  return (LwPoint){ pango_units_to_double (extents.width), pango_units_to_double (extents.height) };
}

gboolean
lw_type_runs_leftwards (PangoLayout *layout, const char *text)
{
  lw_type_set (layout, (LwType){ .size = 1, .own_direction = TRUE }, text, LW_TYPE_UNLIMITED);
  return pango_layout_get_line_readonly (layout, 0)->resolved_dir == PANGO_DIRECTION_RTL;
}

void
lw_type_show (PangoLayout *layout,
              LwType type,
              const char *text,
              cairo_t *cr,
              LwPoint at,
              double width)
{
  LwPoint size = lw_type_set (layout, type, text, width);

  if (width < 0 && type.align != PANGO_ALIGN_LEFT)
    at.x -= type.align == PANGO_ALIGN_CENTER ? size.x / 2 : size.x;
  lw_draw_set_colour (cr, type.ink, 1);
  cairo_move_to (cr, at.x, at.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
