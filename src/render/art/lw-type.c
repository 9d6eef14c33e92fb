/* Plain text set with Pango.
 *
 * Layouts are never updated to match a cairo context. With hinting and rounding off, their metrics
 * depend on no device, so a page is measured once and looks the same in the preview and on paper.
 */

#include "render/art/lw-type-private.h"

#include "render/art/lw-emoji-private.h"
#include "render/art/svg/lw-svg-ink-private.h"

/* cairo moves each glyph to a whole pixel, which garbles type that is smaller than this. */
#define OUTLINE_PIXELS 18

/* Enough to bring out all that there is in an emoji. */
#define PIXELS_PER_EM 56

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
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (layout);

  if (width < 0 && type.align != PANGO_ALIGN_LEFT)
    at.x -= type.align == PANGO_ALIGN_CENTER ? size.x / 2 : size.x;
  lw_draw_set_colour (cr, type.ink, 1);
  do
    {
      PangoRectangle line;

      pango_layout_iter_get_line_extents (iter, NULL, &line);
      cairo_save (cr);
      cairo_translate (cr, at.x + pango_units_to_double (line.x),
                       at.y + pango_units_to_double (pango_layout_iter_get_baseline (iter)));
      lw_type_show_line (pango_layout_iter_get_line_readonly (iter),
                         (LwQuill){ .pixel = type.size / PIXELS_PER_EM }, cr);
      cairo_restore (cr);
    }
  while (pango_layout_iter_next_line (iter));
}

static double
get_size (PangoLayout *layout)
{
  return pango_units_to_double (
      pango_font_description_get_size (pango_layout_get_font_description (layout)));
}

static gboolean
is_emoji (const PangoGlyphItem *run)
{
  return run->glyphs->num_glyphs > 0 && run->glyphs->glyphs[0].attr.is_color;
}

/* Returns whether @length bytes of @text, which are @width wide, have been written as live text. */
static gboolean
write_live (LwSvgLine line, int length, double width, cairo_t *cr)
{
  g_autofree char *text = g_strndup (line.text, length);

  line.text = text;
  line.size = get_size (line.layout);
  line.middle.x = width / 2;
  return lw_svg_show_line (cr, &line);
}

static void
show_run (PangoLayout *layout, PangoGlyphItem *run, double width, LwQuill quill, cairo_t *cr)
{
  const char *text = pango_layout_get_text (layout);
  double size = get_size (layout);
  LwSvgLine live = { text + run->item->offset, layout, .halo = quill.halo,
                     .right_to_left = run->item->analysis.level % 2 };

  cairo_move_to (cr, 0, 0);
  if (is_emoji (run))
    {
      g_autofree char *emoji = g_strndup (live.text, run->item->length);
      LwRect box = { 0, -LW_EMOJI_ASCENT * size, width, LW_EMOJI_HEIGHT * size };

      if (quill.halo <= 0)
        lw_emoji_paint (emoji, cr, box, quill.pixel, quill.grey);
    }
  else if (write_live (live, run->item->length, width, cr))
    return;
  else if (quill.halo > 0)
    {
      pango_cairo_glyph_string_path (cr, run->item->analysis.font, run->glyphs);
      cairo_set_line_width (cr, quill.halo);
      lw_draw_stroke_path (cr);
    }
  else if (size < OUTLINE_PIXELS * quill.pixel || lw_svg_is_writing (cr))
    {
      pango_cairo_glyph_string_path (cr, run->item->analysis.font, run->glyphs);
      lw_draw_fill_path (cr);
    }
  else
    pango_cairo_show_glyph_item (cr, text, run);
}

void
lw_type_show_line (PangoLayoutLine *line, LwQuill quill, cairo_t *cr)
{
  LwSvgLine live = { pango_layout_get_text (line->layout) + line->start_index, line->layout,
                     .halo = quill.halo, .right_to_left = line->resolved_dir == PANGO_DIRECTION_RTL,
                     .continues = quill.continues };
  gboolean has_emoji = FALSE;
  int length = line->length;
  PangoRectangle extents;

  /* Emoji are pictures, so the words between them are written piece by piece. */
  for (const GSList *link = line->runs; link != NULL; link = link->next)
    has_emoji |= is_emoji (link->data);
  pango_layout_line_get_extents (line, NULL, &extents);
  /* The space at which a line was broken takes no room. */
  while (length > 0 && g_ascii_isspace (live.text[length - 1]))
    length--;
  if (!has_emoji && write_live (live, length, pango_units_to_double (extents.width), cr))
    return;

  cairo_save (cr);
  for (const GSList *link = line->runs; link != NULL; link = link->next)
    {
      PangoGlyphItem *run = link->data;
      double width = pango_units_to_double (pango_glyph_string_get_width (run->glyphs));

      show_run (line->layout, run, width, quill, cr);
      cairo_new_path (cr);
      cairo_translate (cr, width, 0);
    }
  cairo_restore (cr);
}
