/* The live text of an SVG. Each line is held by its middle, so it stays in place when its words are
 * edited, or when it is opened where its font is missing. */

#include "render/art/svg/lw-svg-private.h"

#include <math.h>

#define TEXT_END "</text>\n"
#define LINE_START "<tspan sodipodi:role=\"line\""

/* The lines of one paragraph are condensed alike, to within this. */
#define SAME_WIDTH 0.02

static const char *
choose_generic (const char *family)
{
  g_autofree char *name = g_ascii_strdown (family, -1);

  if (strstr (name, "mono") != NULL)
    return "monospace";
  return strstr (name, "serif") != NULL && strstr (name, "sans") == NULL ? "serif" : "sans-serif";
}

/* Names the font that this computer has set the text in, since “Sans” is another one elsewhere. */
static char *
list_families (PangoLayout *layout)
{
  const PangoFontDescription *wanted = pango_layout_get_font_description (layout);
  g_autoptr (PangoFont) font = pango_context_load_font (pango_layout_get_context (layout), wanted);
  g_autoptr (PangoFontDescription) found = font != NULL ? pango_font_describe (font)
                                                        : pango_font_description_copy (wanted);
  const char *family = pango_font_description_get_family (found);
  g_autoptr (GString) quoted = g_string_new (family);

  g_string_replace (quoted, "\\", "\\\\", 0);
  g_string_replace (quoted, "'", "\\'", 0);
  return g_strdup_printf ("'%s', %s", quoted->str, choose_generic (family));
}

static void
put_font (LwSvg *svg, PangoLayout *layout)
{
  const PangoFontDescription *font = pango_layout_get_font_description (layout);

  if (g_strcmp0 (svg->family, pango_font_description_get_family (font)) != 0)
    {
      g_free (svg->family);
      g_free (svg->families);
      svg->family = g_strdup (pango_font_description_get_family (font));
      svg->families = list_families (layout);
    }
  g_string_append (svg->text, " font-family=\"");
  lw_svg_put_words (svg, svg->families);
  g_string_append_c (svg->text, '"');
  if (pango_font_description_get_weight (font) >= PANGO_WEIGHT_BOLD)
    g_string_append (svg->text, " font-weight=\"bold\"");
}

/* Returns where @line stands in the space of its paragraph. */
static LwPoint
place_line (LwSvg *svg, cairo_t *cr, const LwSvgLine *line)
{
  cairo_matrix_t inverse = svg->paragraph_matrix;
  LwPoint at = line->middle;

  cairo_user_to_device (cr, &at.x, &at.y);
  cairo_matrix_invert (&inverse);
  cairo_matrix_transform_point (&inverse, &at.x, &at.y);
  return at;
}

static void
put_place (LwSvg *svg, LwPoint at)
{
  g_string_append_printf (svg->text, " x=\"%ld\" y=\"%ld\"", lround (at.x), lround (at.y));
}

/* Makes the words of the text element that is open its first line. Inkscape takes unmarked lines
 * for one, and joins Arabic letters across them. It spaces marked ones itself, by @line_height. */
static void
mark_first_line (LwSvg *svg, double line_height)
{
  g_autofree char *words = g_strdup (svg->text->str + svg->bare_words);

  g_string_append (g_string_truncate (svg->text, svg->bare_words - 1), " style=\"line-height:");
  lw_svg_put_number (svg, round (1000 * line_height) / 1000);
  g_string_append_printf (svg->text, "\">" LINE_START ">%s</tspan>", words);
  svg->bare_words = 0;
}

static void
open_text (LwSvg *svg, cairo_t *cr, const LwSvgLine *line, double scale)
{
  g_string_append (svg->text, "<text");
  put_font (svg, line->layout);
  lw_svg_put_length (svg, "font-size", scale * line->size);
  g_string_append (svg->text, " text-anchor=\"middle\"");
  if (line->right_to_left)
    g_string_append (svg->text, " direction=\"rtl\" unicode-bidi=\"embed\"");
  if (line->text[0] == ' ' || g_str_has_suffix (line->text, " ")
      || strstr (line->text, "  ") != NULL)
    g_string_append (svg->text, " xml:space=\"preserve\"");
  lw_svg_put_source (svg, line->halo > 0 ? "stroke" : "fill", cr);
  if (line->halo > 0)
    {
      lw_svg_put_length (svg, "stroke-width", scale * line->halo);
      g_string_append (svg->text, " fill=\"none\" aria-hidden=\"true\"");
    }
  lw_svg_put_transform (svg, &svg->paragraph_matrix);
}

gboolean
lw_svg_show_line (cairo_t *cr, const LwSvgLine *line)
{
  LwSvg *svg = lw_svg_of (cr);
  cairo_matrix_t matrix;
  double scale;

  if (svg == NULL || svg->flags & LW_SVG_OUTLINES)
    return FALSE;

  /* Condensed type keeps its true height as its size. */
  cairo_get_matrix (cr, &matrix);
  scale = hypot (matrix.xy, matrix.yy);
  matrix.x0 = matrix.y0 = 0;
  cairo_matrix_scale (&matrix, 1 / scale, 1 / scale);

  if (line->continues && svg->paragraph_ends == svg->text->len
      && fabs (matrix.xx - svg->paragraph_matrix.xx) < SAME_WIDTH)
    {
      LwPoint at = place_line (svg, cr, line);

      g_string_truncate (svg->text, svg->text->len - strlen (TEXT_END));
      if (svg->bare_words > 0)
        mark_first_line (svg, (at.y - svg->first_line.y) / (scale * line->size));
      g_string_append (svg->text, LINE_START);
      put_place (svg, at);
      g_string_append_c (svg->text, '>');
      lw_svg_put_words (svg, line->text);
      g_string_append (svg->text, "</tspan>");
    }
  else
    {
      svg->paragraph_matrix = matrix;
      svg->first_line = place_line (svg, cr, line);
      open_text (svg, cr, line, scale);
      put_place (svg, svg->first_line);
      svg->bare_words = g_string_append (svg->text, ">")->len;
      lw_svg_put_words (svg, line->text);
    }
  svg->paragraph_ends = g_string_append (svg->text, TEXT_END)->len;
  return TRUE;
}
