/* What is written on the squares, where the layout has put it. It is painted after the jumps. One
 * that found no way round some words is paled under them, and so stays in one piece. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/art/images/lw-picture.h"
#include "render/art/lw-emoji-private.h"
#include "render/art/lw-painters-private.h"

/* Type smaller than this many pixels is a smudge, and is left out. Words are worth a squint. */
#define LEAST_PIXELS 6
#define LEAST_WORD_PIXELS 4.5
#define EASY_PIXELS 10

#define MOST_NUMBER_SIZE 0.33
#define VALUE_SIZE 0.19
#define EFFECT_SIZE 0.135
#define PLATE_PADDING 0.04

/* A veil is a few faint layers, each smaller than the last, which makes a soft edge without a blur.
 */
#define VEIL_LAYERS 6
#define VEIL_OPACITY 0.2
#define VEIL_REACH 0.036
#define VEIL_FADE 0.045

/* Of lettering on a picture, as a share of its size. */
#define HALO 0.3

static void
paint_veil (const LwCanvas *canvas, const LwLabel *label, LwRect box)
{
  gboolean full = canvas->detail == LW_DETAIL_FULL;
  /* Layers less than a pixel apart are as good as one, and corners of a few pixels as square. */
  int layers =
      full ? (int) ceil (VEIL_FADE / lw_canvas_at_least (canvas, VEIL_FADE / VEIL_LAYERS, 1) - 1e-6)
           : 1;
  gboolean rounded = layers > 2;

  lw_draw_set_colour (canvas->cr, lw_tiles_get_colour (canvas, label->square),
                      full ? 1 - pow (1 - VEIL_OPACITY, (double) VEIL_LAYERS / layers) : 1);
  lw_svg_begin_repeat (canvas->cr, (LwPoint){ box.x, box.y });
  for (int layer = 0; layer < layers; layer++)
    {
      double reach = VEIL_REACH - VEIL_FADE * ((layer + 0.5) / layers - 0.5 / VEIL_LAYERS) * full;

      for (guint i = 0; label->lines != NULL && i < label->lines->len; i++)
        {
          LwRect line = g_array_index (label->lines, LwLine, i).box;

          line = (LwRect){ box.x + line.x, box.y + line.y, line.width, line.height };
          lw_draw_rounded (canvas->cr, lw_rect_grow (line, reach), 0.03 + reach);
        }
      if (label->lines == NULL)
        lw_draw_rounded (canvas->cr, lw_rect_grow (box, reach), rounded ? 0.03 + reach : 0);
      lw_draw_fill_path (canvas->cr);
    }
  lw_svg_end_repeat (canvas->cr);
}

static gboolean
needs_veil (const LwCanvas *canvas, const LwLabel *label)
{
  return label->crossed || canvas->covered[label->square];
}

/* Returns the box of a number as it is shown, or an empty one. It takes more of a square as that
 * shrinks, and grows away from the edges that it stands by. */
static LwRect
enlarge_number (const LwCanvas *canvas, const LwLabel *label)
{
  LwRect square = lw_geometry_get_square (&canvas->geometry, label->square);
  LwRect box = label->box;
  /* All numbers but the last are as large as the longest of them can be. */
  int longest = MAX (label->number, canvas->geometry.squares - 1);
  double most = 0.84 * square.width
                / lw_lettering_measure_number (canvas->lettering, longest, 1).width;
  double size = fmax (label->size,
                      fmin (EASY_PIXELS * canvas->pixel, fmin (MOST_NUMBER_SIZE, most)));
  LwPoint growth = { box.width * (size / label->size - 1), box.height * (size / label->size - 1) };

  if (size < LEAST_PIXELS * canvas->pixel)
    return (LwRect){ 0 };
  return (LwRect){ box.x - growth.x * (box.x - square.x > 0.2),
                   box.y - growth.y * (box.y - square.y > 0.2), box.width + growth.x,
                   box.height + growth.y };
}

static void
paint_number (const LwCanvas *canvas, const LwLabel *label, gboolean halo)
{
  LwRect box = enlarge_number (canvas, label);
  double size = box.height / LW_DIGIT_HEIGHT;
  LwPoint centre = lw_rect_get_centre (box);

  if (box.width <= 0)
    return;

  if (halo)
    {
      lw_draw_set_colour (canvas->cr, lw_tiles_get_colour (canvas, label->square), 1);
      lw_lettering_show_halo (canvas->lettering, canvas->cr, label->number, size, centre,
                              HALO * size);
      return;
    }
  if (needs_veil (canvas, label))
    paint_veil (canvas, label, box);
  lw_lettering_show_number (canvas->lettering, canvas->cr, label->number, size, centre,
                            lw_tiles_get_ink (canvas, label->square));
}

static void
paint_lines (const LwCanvas *canvas, const LwLabel *label, LwRgb colour, double halo)
{
  LwPen pen = { canvas->type, canvas->pixel, canvas->palette.line_art };

  lw_draw_set_colour (canvas->cr, colour, 1);
  for (guint i = 0; i < label->lines->len; i++)
    lw_line_paint (&g_array_index (label->lines, LwLine, i), &pen, canvas->cr,
                   (LwPoint){ label->box.x, label->box.y }, label->size, label->bold, halo);
}

static void
paint_plaque (const LwCanvas *canvas, const LwLabel *label)
{
  const LwPalette *palette = &canvas->palette;
  LwRgb colour = label->square == canvas->geometry.goal ? palette->frame : palette->plate;

  if (label->box.y < lw_geometry_get_square (&canvas->geometry, label->square).y)
    colour = lw_rgb_mix (palette->star, LW_BLACK, 0.2);
  lw_draw_rounded (canvas->cr, lw_rect_grow (label->box, PLATE_PADDING), 0.075);
  lw_draw_fill (canvas->cr, colour);
  paint_lines (canvas, label, lw_palette_get_ink (palette, colour), 0);
}

/* Paints a pill with the number of @label at its right. Returns the square at its left. */
static LwRect
paint_pill (const LwCanvas *canvas, const LwLabel *label, LwRgb fill, LwRgb outline)
{
  LwRect box = label->box;
  double line = lw_canvas_at_least (canvas, 0.013, 0.7);
  double width = lw_lettering_measure_number (canvas->lettering, label->number, label->size).width;
  LwPoint centre = { box.x + box.width - 0.26 * box.height - width / 2, box.y + box.height / 2 };

  lw_draw_rounded (canvas->cr, lw_rect_grow (box, -line / 2), box.height / 2);
  lw_draw_outlined (canvas->cr, fill, outline, line);
  lw_lettering_show_number (canvas->lettering, canvas->cr, label->number, label->size, centre,
                            lw_palette_get_ink (&canvas->palette, fill));
  return (LwRect){ box.x + 0.1 * box.height, box.y, centre.x - width / 2 - box.x - 0.1 * box.height,
                   box.height };
}

static void
paint_question (const LwCanvas *canvas, const LwLabel *label)
{
  const LwPalette *palette = &canvas->palette;
  LwRgb ink = lw_palette_get_ink (palette, palette->plate);
  LwRect rest = paint_pill (canvas, label, palette->plate, ink);

  lw_lettering_paint (canvas->lettering, canvas->cr, "?", 0.85 * rest.height, rest, ink);
}

/* A lead wears the colour of its jump, and points the way that it goes. */
static void
paint_lead (const LwCanvas *canvas, const LwLabel *label)
{
  LwJump jump = lw_jump_between (label->square, label->number);
  LwCoat coat = lw_palette_get_coat (&canvas->palette, &jump, FALSE);
  LwRgb fill = canvas->palette.line_art ? coat.outline : lw_rgb_mix (coat.outline, coat.body, 0.25);
  LwPoint centre;
  double down = jump.kind == LW_SNAKE ? 1 : -1;
  double radius = 0.27 * label->size;

  if (canvas->marks.hidden >= 0 && canvas->marks.hidden < canvas->scene->design->n_jumps
      && canvas->scene->design->jumps[canvas->marks.hidden].from == label->square)
    return;

  centre = lw_rect_get_centre (paint_pill (canvas, label, fill, canvas->palette.plate));
  cairo_move_to (canvas->cr, centre.x + 0.2 * radius, centre.y + down * radius);
  cairo_rel_line_to (canvas->cr, radius, -1.9 * down * radius);
  cairo_rel_line_to (canvas->cr, -2 * radius, 0);
  lw_draw_fill (canvas->cr, lw_palette_get_ink (&canvas->palette, fill));
}

static gboolean
has_value (const LwCanvas *canvas, int square)
{
  const LwShading *shading = canvas->scene->shading;

  return lw_shading_is_scale (shading) && lw_shading_has_value (shading, square);
}

static gboolean
has_previewed_sign (const LwCanvas *canvas, int square)
{
  return canvas->specials[square] == &canvas->marks.preview.jump;
}

/* A value on a scale, or a sign that is being placed, takes the room of all but the number. */
static gboolean
is_shown (const LwCanvas *canvas, const LwLabel *label)
{
  if (has_value (canvas, label->square) || has_previewed_sign (canvas, label->square))
    return FALSE;
  if (label->kind == LW_LABEL_EFFECT)
    return canvas->specials[label->square] != NULL && lw_specials_have_words (canvas->scene);
  if (label->size <= 0)
    return canvas->detail != LW_DETAIL_SKETCH;
  return label->size >= LEAST_WORD_PIXELS * canvas->pixel;
}

/* Values change with every overlay, and so are fitted as they are painted. */
static void
paint_value (const LwCanvas *canvas, int square)
{
  g_autofree char *text = lw_shading_dup_text (canvas->scene->shading, square);
  LwPoint room = canvas->geometry.square;
  LwPoint foot = lw_geometry_get_place (&canvas->geometry, square, LW_PLACE_CAPTION);
  /* A search's few digits are what it is about, until a route needs the room. */
  gboolean large = lw_shading_is_search (canvas->scene->shading) && canvas->scene->route == NULL;
  double size = large ? 0.3 : fmin (lw_canvas_at_least (canvas, VALUE_SIZE, EASY_PIXELS), 0.26);
  LwRect box = lw_lettering_fit (canvas->lettering, text, size, room.x - 0.2,
                                 (canvas->specials[square] != NULL ? 0.22 : 0.33) * room.y);
  LwPoint centre = { foot.x, foot.y - 0.025 + box.y };
  const LwLabel *number = canvas->layout != NULL
                              ? lw_layout_find_label (canvas->layout, square, LW_LABEL_NUMBER)
                              : NULL;

  /* A number that made way for a jump may be at the foot, and has then left the top free. */
  if (number != NULL && number->box.y > foot.y - 0.5 * room.y)
    centre.y = foot.y - room.y + 0.14 - box.y;
  box = (LwRect){ centre.x + box.x - 0.025, centre.y + box.y, box.width + 0.05, box.height };
  lw_draw_rounded (canvas->cr, lw_rect_grow (box, 0.025), 0.075);
  lw_draw_fill (canvas->cr, lw_tiles_get_colour (canvas, square));
  lw_lettering_show (canvas->lettering, canvas->cr, centre, lw_tiles_get_ink (canvas, square));
}

/* No layout knows of a sign that is being placed. */
static void
paint_previewed_effect (const LwCanvas *canvas, int square)
{
  LwDesign *design = canvas->scene->design;
  g_autofree char *words = lw_jump_word_effect (canvas->specials[square], design->rules.start);

  lw_lettering_paint (canvas->lettering, canvas->cr, words, EFFECT_SIZE,
                      lw_layout_get_effect_room (design, &canvas->geometry, square),
                      lw_tiles_get_ink (canvas, square));
}

static void
paint_label (const LwCanvas *canvas, const LwLabel *label)
{
  if (label->kind == LW_LABEL_NUMBER)
    paint_number (canvas, label, FALSE);
  else if (!is_shown (canvas, label))
    return;
  else if (label->kind == LW_LABEL_PLAQUE)
    paint_plaque (canvas, label);
  else if (label->kind == LW_LABEL_QUESTION)
    paint_question (canvas, label);
  else if (label->kind == LW_LABEL_LEAD)
    paint_lead (canvas, label);
  else if (label->lines != NULL)
    {
      if (needs_veil (canvas, label))
        paint_veil (canvas, label, label->box);
      paint_lines (canvas, label, lw_tiles_get_ink (canvas, label->square), 0);
    }
}

static void
paint_pad_words (const LwCanvas *canvas)
{
  LwRect rect = lw_geometry_get_square (&canvas->geometry, 0);
  LwRect box = lw_rect_grow (rect, -LW_PAD_INSET * canvas->geometry.pad_scale);
  LwRgb ink = lw_tiles_get_ink (canvas, 0);
  double size = 0.27 * canvas->geometry.pad_scale;

  if (size < LEAST_PIXELS * canvas->pixel)
    return;

  if (has_value (canvas, 0))
    {
      g_autofree char *value = lw_shading_dup_text (canvas->scene->shading, 0);
      LwRect lower = { box.x, box.y + box.height / 2, box.width, box.height / 2 };

      lw_lettering_paint (canvas->lettering, canvas->cr, value, size, lower, ink);
      box.height /= 2;
    }
  lw_lettering_paint (canvas->lettering, canvas->cr, C_ ("square", "Start"), size, box, ink);
}

/* Whether anything at all can be read. */
static gboolean
is_legible (const LwCanvas *canvas)
{
  return MOST_NUMBER_SIZE >= LEAST_PIXELS * canvas->pixel;
}

void
lw_labels_paint (const LwCanvas *canvas, gboolean covered_only)
{
  if (!covered_only && lw_canvas_shows_square (canvas, 0))
    paint_pad_words (canvas);

  for (int square = 1; square <= canvas->geometry.squares && is_legible (canvas); square++)
    {
      const LwLabel *labels = NULL;
      int n_labels = 0;

      if ((covered_only && !canvas->covered[square]) || !lw_canvas_shows_square (canvas, square))
        continue;
      if (!lw_canvas_go_on (canvas, LW_PASS_LABELS, square, canvas->geometry.squares))
        return;
      if (canvas->layout != NULL)
        labels = lw_layout_get_labels (canvas->layout, square, &n_labels);
      for (int i = 0; i < n_labels; i++)
        paint_label (canvas, &labels[i]);
      if (has_value (canvas, square) && VALUE_SIZE >= LEAST_PIXELS * canvas->pixel)
        paint_value (canvas, square);
      else if (has_previewed_sign (canvas, square) && lw_specials_have_words (canvas->scene))
        paint_previewed_effect (canvas, square);
    }
}

static void
paint_halo (const LwCanvas *canvas, const LwLabel *label)
{
  if (label->kind == LW_LABEL_NUMBER && is_legible (canvas))
    paint_number (canvas, label, TRUE);
  else if (label->kind == LW_LABEL_CAPTION && is_shown (canvas, label))
    paint_lines (canvas, label, lw_tiles_get_colour (canvas, label->square), HALO * label->size);
}

static void
paint_picture (const LwCanvas *canvas, const LwLabel *label)
{
  LwCard card = lw_captions_get_card (canvas->scene->design->captions, label->square);
  LwRect box = label->box;

  if (label->kind == LW_LABEL_PICTURE && is_shown (canvas, label))
    lw_picture_paint (canvas->cr, card.picture,
                      (cairo_rectangle_t){ box.x, box.y, box.width, box.height }, LW_FIT_CONTAIN);
  else if (label->kind == LW_LABEL_EMOJI && is_shown (canvas, label))
    {
      lw_draw_set_colour (canvas->cr, lw_tiles_get_ink (canvas, label->square), 1);
      lw_emoji_paint (card.caption, canvas->cr, box, canvas->pixel, canvas->palette.line_art);
    }
}

static void
paint_each (const LwCanvas *canvas, void (*paint) (const LwCanvas *, const LwLabel *))
{
  for (int square = 1; square <= canvas->geometry.squares; square++)
    {
      int n_labels;
      const LwLabel *labels = lw_layout_get_labels (canvas->layout, square, &n_labels);

      if (!lw_canvas_go_on (canvas, LW_PASS_TILES, 1, 1))
        return;
      for (int i = 0; i < n_labels && lw_canvas_shows_square (canvas, square); i++)
        paint (canvas, &labels[i]);
    }
}

void
lw_labels_paint_halos (const LwCanvas *canvas)
{
  if (canvas->palette.see_through)
    paint_each (canvas, paint_halo);
}

void
lw_labels_paint_pictures (const LwCanvas *canvas)
{
  if (canvas->geometry.captioned)
    paint_each (canvas, paint_picture);
}
