/* Plain text as a row of words that have been measured. Pango shapes it and says where it may
 * break. Lengths are in ems until lines are set. */

#include "render/art/layout/lw-paragraph.h"

#include <math.h>

#include "render/art/lw-emoji-private.h"
#include "render/art/lw-type-private.h"

#define LAYOUT_SIZE 64.0
#define EM (LAYOUT_SIZE * PANGO_SCALE)

/* Every line is at least as tall as capitals and descenders, so that words share a baseline. */
#define ASCENT 0.77
#define DESCENT 0.24
#define LINE_PITCH 1.14
#define LINE_GAP 0.04

/* Type can be condensed to this share of its width before anyone notices. */
#define CONDENSED 0.88

#define SOFT_HYPHEN "\u00ad"

/* What lies between two places where a line may break. */
typedef struct
{
  int begin; /* in bytes */
  int end;   /* before any space */
  double width;
  double space; /* after it */
  double ascent;
  double descent;
} Word;

struct _LwParagraph
{
  char *text;
  gboolean right_to_left;
  GArray *words;
};

PangoLayout *
lw_paragraph_new_layout (const char *family)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  PangoLayout *layout = lw_draw_new_layout ();

  pango_font_description_set_family (font, family);
  pango_font_description_set_absolute_size (font, EM);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  return layout;
}

/* Returns the one line of @text, in the @direction given, or its own if that is neutral. */
static PangoLayoutLine *
shape (PangoLayout *layout, const char *text, gboolean bold, PangoDirection direction)
{
  g_autoptr (PangoFontDescription)
      font = pango_font_description_copy (pango_layout_get_font_description (layout));

  pango_font_description_set_weight (font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_auto_dir (layout, direction == PANGO_DIRECTION_NEUTRAL);
  pango_context_set_base_dir (pango_layout_get_context (layout),
                              direction == PANGO_DIRECTION_RTL ? direction : PANGO_DIRECTION_LTR);
  pango_layout_set_text (layout, text, -1);
  return pango_layout_get_line_readonly (layout, 0);
}

/* Adds the measures of each glyph of @run to those of the byte at which its cluster begins. */
static void
measure_run (const PangoGlyphItem *run, Word *bytes)
{
  for (int i = 0; i < run->glyphs->num_glyphs; i++)
    {
      const PangoGlyphInfo *glyph = &run->glyphs->glyphs[i];
      Word *cluster = &bytes[run->item->offset + run->glyphs->log_clusters[i]];
      PangoRectangle ink = { .y = (int) (-LW_EMOJI_ASCENT * EM) };

      if (!glyph->attr.is_color)
        pango_glyph_string_extents_range (run->glyphs, i, i + 1, run->item->analysis.font, &ink,
                                          NULL);
      cluster->width += glyph->geometry.width / EM;
      cluster->ascent = fmax (cluster->ascent, -ink.y / EM);
      cluster->descent = fmax (cluster->descent, (ink.y + ink.height) / EM);
    }
}

/* Makes @word reach to the end of @next. */
static void
join (Word *word, const Word *next)
{
  word->end = next->end;
  word->width += word->space + next->width;
  word->space = next->space;
  word->ascent = fmax (word->ascent, next->ascent);
  word->descent = fmax (word->descent, next->descent);
}

LwParagraph *
lw_paragraph_new (PangoLayout *layout, const char *text, gboolean bold)
{
  const PangoLayoutLine *line = shape (layout, text, bold, PANGO_DIRECTION_NEUTRAL);
  const PangoLogAttr *attr = pango_layout_get_log_attrs_readonly (layout, NULL);
  g_autofree Word *bytes = g_new0 (Word, strlen (text) + 1);
  LwParagraph *paragraph = g_new (LwParagraph, 1);
  GArray *words = g_array_new (FALSE, FALSE, sizeof (Word));

  *paragraph = (LwParagraph){ g_strdup (text), line->resolved_dir == PANGO_DIRECTION_RTL, words };
  for (const GSList *run = line->runs; run != NULL; run = run->next)
    measure_run (run->data, bytes);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at), attr++)
    {
      int index = (int) (at - text);
      Word *word;

      if (index == 0 || attr->is_line_break)
        g_array_append_vals (words, &(Word){ index, index, 0, 0, ASCENT, DESCENT }, 1);
      word = &g_array_index (words, Word, words->len - 1);
      bytes[index].end = (int) (g_utf8_next_char (at) - text);
      if (attr->is_white)
        word->space += bytes[index].width;
      else
        join (word, &bytes[index]);
    }
  return paragraph;
}

void
lw_paragraph_free (LwParagraph *paragraph)
{
  if (paragraph == NULL)
    return;
  g_free (paragraph->text);
  g_array_unref (paragraph->words);
  g_free (paragraph);
}

static void
add_line (const LwParagraph *paragraph, const Word *row, double baseline, GArray *lines)
{
  GString *text = g_string_new_len (paragraph->text + row->begin, row->end - row->begin);
  LwLine line = { .box = { 0, baseline - row->ascent, row->width, row->ascent + row->descent },
                  .baseline = row->ascent,
                  .right_to_left = paragraph->right_to_left };

  if (g_str_has_suffix (text->str, SOFT_HYPHEN))
    g_string_append_c (g_string_truncate (text, text->len - strlen (SOFT_HYPHEN)), '-');
  line.text = g_string_free (text, FALSE);
  g_array_append_val (lines, line);
}

typedef struct
{
  int n_lines;
  LwPoint extent;
} Block;

/* Fills lines of @width, or more for a longer word, and adds them to @lines unless it is NULL. */
static Block
wrap (const LwParagraph *paragraph, double width, GArray *lines)
{
  const Word *word = &g_array_index (paragraph->words, Word, 0);
  const Word *end = word + paragraph->words->len;
  double baseline = 0;
  Block block = { 0 };

  for (; word < end; block.n_lines++)
    {
      Word row = *word++;

      while (word < end && row.width + row.space + word->width <= width)
        join (&row, word++);
      baseline = block.n_lines == 0
                     ? row.ascent
                     : fmax (baseline + LINE_PITCH, block.extent.y + LINE_GAP + row.ascent);
      block.extent = (LwPoint){ fmax (block.extent.x, row.width), baseline + row.descent };
      if (lines != NULL)
        add_line (paragraph, &row, baseline, lines);
    }
  return block;
}

gboolean
lw_paragraph_fits (const LwParagraph *paragraph, double size, LwPoint room)
{
  double width = room.x / size / CONDENSED;
  Block block = wrap (paragraph, width, NULL);

  return block.extent.x <= width && block.extent.y * size <= room.y;
}

double
lw_paragraph_find_size (const LwParagraph *paragraph, double most, LwPoint room)
{
  double fitting = most / 1000;

  if (lw_paragraph_fits (paragraph, most, room))
    return most;
  for (int i = 0; i < 12; i++)
    {
      double size = (fitting + most) / 2;

      *(lw_paragraph_fits (paragraph, size, room) ? &fitting : &most) = size;
    }
  return fitting;
}

/* Returns the least width, up to @wide, that takes no more lines, nor more than @height. */
static double
balance (const LwParagraph *paragraph, double wide, double height)
{
  Block first = wrap (paragraph, wide, NULL);
  double narrow = 0;

  for (int i = 0; i < 7 && first.n_lines > 1; i++)
    {
      double width = (narrow + wide) / 2;
      Block block = wrap (paragraph, width, NULL);
      gboolean good = block.n_lines <= first.n_lines
                      && block.extent.y <= fmax (height, first.extent.y);

      *(good ? &wide : &narrow) = width;
    }
  return wide;
}

static void
clear_line (gpointer line)
{
  g_free (((LwLine *) line)->text);
}

GArray *
lw_paragraph_set (const LwParagraph *paragraph, double size, LwPoint room, LwPoint *extent)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (LwLine));
  double width = room.x / size;
  double across;
  Block block;

  if (wrap (paragraph, width, NULL).extent.y * size > room.y)
    width = room.x / size / CONDENSED;
  block = wrap (paragraph, balance (paragraph, width, room.y / size), lines);
  across = block.extent.x * size > room.x ? room.x / block.extent.x : size;
  *extent = (LwPoint){ block.extent.x * across, block.extent.y * size };

  g_array_set_clear_func (lines, clear_line);
  for (guint i = 0; i < lines->len; i++)
    {
      LwLine *line = &g_array_index (lines, LwLine, i);

      line->box = (LwRect){ (extent->x - line->box.width * across) / 2, line->box.y * size,
                            line->box.width * across, line->box.height * size };
      line->baseline *= size;
    }
  return lines;
}

void
lw_line_paint (const LwLine *line,
               const LwPen *pen,
               cairo_t *cr,
               LwPoint origin,
               double size,
               gboolean bold,
               double halo)
{
  PangoLayoutLine *shaped = shape (pen->layout, line->text, bold,
                                   line->right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
  double scale = size / LAYOUT_SIZE;
  PangoRectangle natural;

  pango_layout_line_get_extents (shaped, NULL, &natural);
  if (natural.width <= 0 || line->box.width <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, origin.x + line->box.x, origin.y + line->box.y + line->baseline);
  cairo_scale (cr, fmin (scale, line->box.width * PANGO_SCALE / natural.width), scale);
  lw_type_show_line (shaped,
                     (LwQuill){ pen->pixel / scale, halo / scale, pen->grey, line->box.y > 0 }, cr);
  cairo_restore (cr);
}
