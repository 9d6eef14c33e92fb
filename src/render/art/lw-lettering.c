/* Text at any scale.
 *
 * Pango counts in integers, too coarse for board units, so all text is laid out at one size and
 * scaled by cairo. That also keeps to one font for each script, however many sizes are tried.
 * A board can have 10,000 numbers: the ten digits are shaped once and then placed by hand. */

#include "render/art/lw-lettering-private.h"

#include <math.h>

#include "render/art/lw-type-private.h"
#include "render/art/svg/lw-svg-ink-private.h"

#define LAYOUT_SIZE 64.0
#define EM (LAYOUT_SIZE * PANGO_SCALE)

/* Lines are set closer than the font would have them. */
#define CLOSE_SPACING 0.88F

#define MAX_DIGITS 12

/* Fitting shrinks by steps. It would rather shrink than break a word, but only for so long. */
#define SHRINK 0.9
#define STEPS_WITH_WHOLE_WORDS 6
#define MAX_STEPS 40

struct _LwLettering
{
  PangoLayout *layout;
  double size; /* at which the layout is to be shown */
  LwRect ems;  /* what it fills */

  cairo_scaled_font_t *digit_font; /* NULL on a system without fonts */
  gulong digits[10];
  double digit_widths[10]; /* in ems */
  double digit_width;      /* of the widest, which each is centred in */
};

static void
shape_digits (LwLettering *lettering)
{
  const PangoGlyphItem *run;

  pango_layout_set_text (lettering->layout, "0123456789", -1);
  run = pango_layout_get_line_readonly (lettering->layout, 0)->runs->data;
  if (run->glyphs->num_glyphs != 10 || run->item->analysis.font == NULL)
    return;

  lettering->digit_font = cairo_scaled_font_reference (
      pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (run->item->analysis.font)));
  for (int i = 0; i < 10; i++)
    {
      lettering->digits[i] = run->glyphs->glyphs[i].glyph;
      lettering->digit_widths[i] = run->glyphs->glyphs[i].geometry.width / EM;
      lettering->digit_width = fmax (lettering->digit_width, lettering->digit_widths[i]);
    }
}

LwLettering *
lw_lettering_new_in (const char *family)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Bold");
  LwLettering *lettering = g_new0 (LwLettering, 1);

  lettering->layout = lw_draw_new_layout ();
  pango_font_description_set_family (font, family);
  pango_font_description_set_absolute_size (font, EM);
  pango_layout_set_font_description (lettering->layout, font);
  shape_digits (lettering);
  pango_layout_set_alignment (lettering->layout, PANGO_ALIGN_CENTER);
  return lettering;
}

LwLettering *
lw_lettering_new (void)
{
  return lw_lettering_new_in ("Sans");
}

void
lw_lettering_free (LwLettering *lettering)
{
  g_clear_pointer (&lettering->digit_font, cairo_scaled_font_destroy);
  g_object_unref (lettering->layout);
  g_free (lettering);
}

/* Returns what the layout fills, in ems: its ink, and no less than a line of ordinary letters, so
 * that words with and without descenders share a baseline. */
static LwRect
measure_layout (PangoLayout *layout)
{
  double baseline = pango_layout_get_baseline (layout) / EM;
  PangoRectangle ink;

  pango_layout_get_extents (layout, &ink, NULL);
  return lw_rect_union ((LwRect){ ink.x / EM, ink.y / EM, ink.width / EM, ink.height / EM },
                        (LwRect){ ink.x / EM, baseline - 0.88, ink.width / EM, 1.1 });
}

/* Emoji, and scripts with marks above and below their letters, need the spacing that their fonts
 * ask for. */
static gboolean
can_be_set_close (const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (g_utf8_get_char (at) >= 0x0590
        && (g_unichar_isalpha (g_utf8_get_char (at)) || g_unichar_iswide (g_utf8_get_char (at))))
      return FALSE;
  return TRUE;
}

/* Tries up to @steps sizes from @size down, and returns whether one fits in @room. */
static gboolean
shrink_to_fit (LwLettering *lettering, PangoWrapMode wrap, int steps, double size, LwPoint room)
{
  pango_layout_set_wrap (lettering->layout, wrap);
  for (int step = 0; step < steps; step++)
    {
      lettering->size = size * pow (SHRINK, step);
      pango_layout_set_width (lettering->layout,
                              (int) (fmin (room.x / lettering->size, 1000) * EM));
      lettering->ems = measure_layout (lettering->layout);
      if (lettering->ems.width * lettering->size <= room.x
          && lettering->ems.height * lettering->size <= room.y)
        return TRUE;
    }
  return FALSE;
}

LwRect
lw_lettering_fit (LwLettering *lettering,
                  const char *text,
                  double size,
                  double width,
                  double height)
{
  LwPoint room = { width, height };

  pango_layout_set_text (lettering->layout, text, -1);
  pango_layout_set_line_spacing (lettering->layout, can_be_set_close (text) ? CLOSE_SPACING : 0);
  /* Skip the sizes at which even the narrowest letters would overflow. */
  size = fmin (size, sqrt (width * height / (0.3 * (double) (g_utf8_strlen (text, -1) + 1))));

  if (!shrink_to_fit (lettering, PANGO_WRAP_WORD, STEPS_WITH_WHOLE_WORDS, size, room))
    shrink_to_fit (lettering, PANGO_WRAP_WORD_CHAR, MAX_STEPS, size, room);

  width = lettering->ems.width * lettering->size;
  height = lettering->ems.height * lettering->size;
  return (LwRect){ -width / 2, -height / 2, width, height };
}

/* An SVG takes its text line by line. */
static void
show_lines (PangoLayout *layout, cairo_t *cr)
{
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (layout);
  LwQuill quill = { 0 };

  do
    {
      PangoRectangle line;

      pango_layout_iter_get_line_extents (iter, NULL, &line);
      cairo_save (cr);
      cairo_translate (cr, pango_units_to_double (line.x),
                       pango_units_to_double (pango_layout_iter_get_baseline (iter)));
      lw_type_show_line (pango_layout_iter_get_line_readonly (iter), quill, cr);
      cairo_restore (cr);
      quill.continues = TRUE;
    }
  while (pango_layout_iter_next_line (iter));
}

void
lw_lettering_show (LwLettering *lettering, cairo_t *cr, LwPoint centre, LwRgb colour)
{
  double scale = lettering->size / LAYOUT_SIZE;
  LwPoint focus = lw_rect_get_centre (lettering->ems);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -focus.x * LAYOUT_SIZE, -focus.y * LAYOUT_SIZE);
  lw_draw_set_colour (cr, colour, 1);
  cairo_move_to (cr, 0, 0);
  if (lw_svg_is_writing (cr))
    show_lines (lettering->layout, cr);
  else
    pango_cairo_show_layout (cr, lettering->layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
lw_lettering_paint (LwLettering *lettering,
                    cairo_t *cr,
                    const char *text,
                    double size,
                    LwRect box,
                    LwRgb colour)
{
  if (box.width <= 0 || box.height <= 0)
    return;

  lw_lettering_fit (lettering, text, size, box.width, box.height);
  lw_lettering_show (lettering, cr, lw_rect_get_centre (box), colour);
}

static int
count_digits (int number)
{
  int count = 1;

  for (; number >= 10; number /= 10)
    count++;
  return count;
}

LwRect
lw_lettering_measure_number (const LwLettering *lettering, int number, double size)
{
  double width = count_digits (number) * lettering->digit_width * size;
  double height = LW_DIGIT_HEIGHT * size;

  return (LwRect){ -width / 2, -height / 2, width, height };
}

/* Selects the font and fills @glyphs with the digits of @number. Returns how many there are. */
static int
place_digits (const LwLettering *lettering,
              cairo_t *cr,
              int number,
              double size,
              LwPoint centre,
              cairo_glyph_t glyphs[MAX_DIGITS])
{
  LwRect box = lw_lettering_measure_number (lettering, number, size);
  int count = count_digits (number);

  if (lettering->digit_font == NULL)
    return 0;

  cairo_set_scaled_font (cr, lettering->digit_font);
  cairo_set_font_size (cr, size);
  for (int i = count - 1; i >= 0; i--, number /= 10)
    {
      double spare = (lettering->digit_width - lettering->digit_widths[number % 10]) * size;

      glyphs[i] = (cairo_glyph_t){ lettering->digits[number % 10],
                                   centre.x + box.x + box.width * i / count + spare / 2,
                                   centre.y - box.y };
    }
  return count;
}

void
lw_lettering_show_halo (const LwLettering *lettering,
                        cairo_t *cr,
                        int number,
                        double size,
                        LwPoint centre,
                        double width)
{
  char text[MAX_DIGITS];
  LwPoint middle = { centre.x, centre.y + LW_DIGIT_HEIGHT * size / 2 };
  cairo_glyph_t glyphs[MAX_DIGITS];
  int count;

  g_snprintf (text, sizeof text, "%d", number);
  if (lw_svg_show_line (cr, &(LwSvgLine){ text, lettering->layout, size, middle, width }))
    return;

  count = place_digits (lettering, cr, number, size, centre, glyphs);
  if (width > 0)
    {
      cairo_glyph_path (cr, glyphs, count);
      cairo_set_line_width (cr, width);
      lw_draw_stroke_path (cr);
    }
  else if (lw_svg_is_writing (cr))
    {
      cairo_glyph_path (cr, glyphs, count);
      lw_draw_fill_path (cr);
    }
  else
    cairo_show_glyphs (cr, glyphs, count);
}

void
lw_lettering_show_number (const LwLettering *lettering,
                          cairo_t *cr,
                          int number,
                          double size,
                          LwPoint centre,
                          LwRgb colour)
{
  lw_draw_set_colour (cr, colour, 1);
  lw_lettering_show_halo (lettering, cr, number, size, centre, 0);
}
