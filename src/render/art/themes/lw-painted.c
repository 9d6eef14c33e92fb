/* The painted theme, after the gyan chaupar boards of India: a grid ruled in red on worn cloth,
 * between a lotus pond and the sky, in a border of flowers. */

#include <math.h>

#include "render/art/themes/lw-artist-private.h"
#include "render/art/themes/lw-motifs-private.h"

/* The breadth of the border, in pixels, from which its flowers show as dots, and as flowers. */
#define DOTS_PIXELS 4
#define FLOWERS_PIXELS 11

/* From one flower to the next, in breadths of the border. A side with more than so many is too thin
 * a thread to show any. */
#define FLOWER_PITCH 1.25
#define MAX_FLOWERS 400

/* Rows of them, in a pond of the usual depth and in any. */
#define WAVES 7
#define MOST_WAVES 30

/* On each square. A board of more squares has them too small to show their wear. */
#define THREADS 16
#define SPECKS 9
#define WORN_SQUARES 400

static gboolean
shows_flowers (const LwCanvas *canvas)
{
  return canvas->geometry.border >= FLOWERS_PIXELS * canvas->pixel;
}

static LwRgb
get_night (const LwCanvas *canvas)
{
  return lw_rgb_mix (LW_PIGMENT_INDIGO, LW_BLACK, canvas->palette.style != 0 ? 0.25 : 0);
}

/* Paints one bend of the vine, a @step long, and the flower in its hollow. The border is 1 broad,
 * and @side says to which edge the bend swings. */
static void
paint_bend (const LwCanvas *canvas, double step, int side)
{
  const LwPalette *palette = &canvas->palette;
  cairo_t *cr = canvas->cr;
  LwPoint hollow = { step / 2, -0.07 * side };

  cairo_move_to (cr, 0, 0);
  cairo_curve_to (cr, 0.25 * step, 0.37 * side, 0.75 * step, 0.37 * side, step, 0);
  lw_draw_stroke (cr, palette->trim, 0.04);
  if (!shows_flowers (canvas))
    {
      lw_draw_circle (cr, hollow, 0.19);
      lw_draw_fill (cr, side > 0 ? LW_PIGMENT_ROSE : LW_IVORY);
      return;
    }

  lw_motif_paint_leaf (cr, (LwPoint){ 0.11, -0.13 * side }, 0.15, G_PI_2 - 0.85 * side);
  lw_motif_paint_leaf (cr, (LwPoint){ step - 0.14, -0.08 * side }, 0.13, -G_PI_2 + 0.55 * side);
  if (side > 0)
    lw_motif_paint_lotus (cr, (LwPoint){ hollow.x, hollow.y + 0.01 }, 0.3);
  else
    lw_motif_paint_rosette (cr, hollow, 0.27, LW_IVORY, palette->trim);
}

/* Paints the vine between two corners, and the rosette in the first of them. */
static void
paint_vine (const LwCanvas *canvas, LwPoint from, LwPoint to)
{
  cairo_t *cr = canvas->cr;
  double margin = canvas->geometry.border;
  double length = lw_point_distance (from, to) / margin;
  /* An odd number, so that both ends are alike. */
  int count = 2 * (int) lround (((length - 1) / FLOWER_PITCH - 1) / 2) + 1;
  double step = (length - 1) / count;

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_scale (cr, margin, margin);
  for (int i = 0; i < count && count <= MAX_FLOWERS; i++)
    {
      LwPoint middle = lw_point_mix (from, to, (0.5 + (i + 0.5) * step) / length);

      if (!lw_rect_overlaps (lw_rect_around (middle, step * margin), canvas->visible))
        continue;
      cairo_save (cr);
      cairo_translate (cr, 0.5 + i * step, 0);
      paint_bend (canvas, step, i % 2 == 0 ? 1 : -1);
      cairo_restore (cr);
    }
  lw_draw_rounded (cr, lw_rect_around ((LwPoint){ 0, 0 }, 0.41), 0);
  lw_draw_outlined (cr, get_night (canvas), canvas->palette.trim, 0.04);
  lw_motif_paint_rosette (cr, (LwPoint){ 0, 0 }, 0.35, LW_PIGMENT_GOLD, LW_PIGMENT_VERMILION);
  cairo_restore (cr);
}

static void
paint_vines (const LwCanvas *canvas, LwRect field)
{
  double margin = canvas->geometry.border;
  LwRect middle = lw_rect_grow (field, 0.46 * margin);
  const LwPoint corners[] = { { middle.x, middle.y },
                              { middle.x + middle.width, middle.y },
                              { middle.x + middle.width, middle.y + middle.height },
                              { middle.x, middle.y + middle.height } };

  lw_draw_rounded (canvas->cr, lw_rect_grow (field, 0.87 * margin), 0);
  lw_draw_rounded (canvas->cr, lw_rect_grow (field, 0.05 * margin), 0);
  lw_draw_stroke (canvas->cr, canvas->palette.trim,
                  lw_canvas_at_least (canvas, 0.04 * margin, 0.6));
  for (int side = 0; side < 4 && margin >= DOTS_PIXELS * canvas->pixel; side++)
    paint_vine (canvas, corners[side], corners[(side + 1) % 4]);
}

/* Water is painted as rows of small waves, like scales. */
static void
paint_waves (const LwCanvas *canvas, LwRect pond)
{
  int rows = (int) CLAMP (round (WAVES * pond.height / canvas->geometry.pad_scale), WAVES,
                          MOST_WAVES);
  cairo_t *cr = canvas->cr;
  double rise = pond.height / rows;
  int count = MAX (1, (int) lround (pond.width / (2.4 * rise)));
  double step = pond.width / count;

  for (int row = 0; row < rows && count <= MAX_FLOWERS; row++)
    for (int i = 0; i < count - row % 2; i++)
      {
        LwPoint start = { pond.x + (i + 0.5 * (row % 2)) * step, pond.y + (row + 0.9) * rise };

        cairo_move_to (cr, start.x, start.y);
        cairo_rel_curve_to (cr, 0.2 * step, -rise, 0.8 * step, -rise, step, 0);
      }
  lw_draw_stroke (cr, lw_rgb_mix (get_night (canvas), LW_IVORY, 0.24), 0.07 * rise);
}

/* Flowers grow in the part of a short top row that has no squares. */
static void
paint_meadow (const LwCanvas *canvas)
{
  const LwGeometry *geometry = &canvas->geometry;

  for (int place = geometry->squares + 1; place <= geometry->rows * geometry->columns; place++)
    if (lw_rect_overlaps (lw_geometry_get_square (geometry, place), canvas->visible))
      lw_motif_paint_rosette (canvas->cr, lw_geometry_get_place (geometry, place, LW_PLACE_MIDDLE),
                              0.2, place % 2 == 0 ? LW_IVORY : LW_PIGMENT_ROSE, LW_PIGMENT_GOLD);
}

static void
paint_border (const LwCanvas *canvas)
{
  LwRect grid = canvas->geometry.grid;
  LwRect pond = canvas->geometry.band;
  LwRect field = canvas->geometry.field;
  LwRect sky = { field.x, grid.y - canvas->geometry.sky, field.width, canvas->geometry.sky };

  if (canvas->scene->design->look.background == NULL)
    {
      lw_draw_rounded (canvas->cr, field, 0);
      lw_draw_fill (canvas->cr, get_night (canvas));
      paint_vines (canvas, field);
      if (shows_flowers (canvas) && lw_rect_overlaps (pond, canvas->visible))
        paint_waves (canvas, pond);
      if (canvas->detail != LW_DETAIL_SKETCH)
        paint_meadow (canvas);
    }
  if (sky.height >= DOTS_PIXELS * canvas->pixel
      && lw_rect_overlaps (lw_rect_grow (sky, sky.height), canvas->visible))
    lw_pavilion_paint (canvas, sky);
}

/* Stars shine above the squares, flowers grow beside them, and lotuses below. */
static void
paint_sprig (const LwCanvas *canvas, LwPoint centre, double pitch, gboolean large)
{
  cairo_t *cr = canvas->cr;

  if (centre.y > canvas->geometry.band.y)
    (large ? lw_motif_paint_lotus : lw_motif_paint_lily_pad) (cr, centre,
                                                              (large ? 0.34 : 0.26) * pitch);
  else if (centre.y > canvas->geometry.grid.y && large)
    lw_motif_paint_rosette (cr, centre, 0.19 * pitch, LW_PIGMENT_ROSE, LW_PIGMENT_GOLD);
  else
    {
      lw_draw_star (cr, centre, 4, (large ? 0.14 : 0.07) * pitch, (large ? 0.04 : 0.025) * pitch);
      lw_draw_fill (cr, LW_PIGMENT_GOLD);
    }
}

/* A panel with a cusped point at each end, which reaches @point past @rect. */
static void
trace_cartouche (cairo_t *cr, LwRect rect, double point)
{
  LwPoint centre = lw_rect_get_centre (rect);
  double half = rect.height / 2;

  cairo_new_sub_path (cr);
  for (int end = 1; end >= -1; end -= 2)
    {
      cairo_save (cr);
      cairo_translate (cr, centre.x + end * rect.width / 2, centre.y);
      cairo_scale (cr, end * point, end * half);
      cairo_line_to (cr, 0, -1);
      cairo_curve_to (cr, 0.3, -1, 0.42, -0.8, 0.4, -0.56);
      cairo_curve_to (cr, 0.8, -0.56, 0.72, -0.14, 1, 0);
      cairo_curve_to (cr, 0.72, 0.14, 0.8, 0.56, 0.4, 0.56);
      cairo_curve_to (cr, 0.42, 0.8, 0.3, 1, 0, 1);
      cairo_restore (cr);
    }
  cairo_close_path (cr);
}

/* Fills the @pond from one x to another, with flowers and leaves by turns. */
static void
plant_lotuses (const LwCanvas *canvas, LwRect pond, double from, double to)
{
  int count = MIN ((int) (fabs (to - from) / (0.62 * pond.height)), MAX_FLOWERS);

  for (int i = 0; i < count; i++)
    {
      LwPoint centre = { from + (i + 0.5) * (to - from) / count,
                         pond.y + (i % 2 == 0 ? 0.5 : 0.64) * pond.height };

      if (i % 2 == 0)
        lw_motif_paint_lotus (canvas->cr, centre, 0.32 * pond.height);
      else
        lw_motif_paint_lily_pad (canvas->cr, centre, 0.25 * pond.height);
    }
}

static void
paint_flourish (const LwCanvas *canvas, LwRect title, LwRect room)
{
  cairo_t *cr = canvas->cr;
  double band = room.height;
  LwPoint centre = lw_rect_get_centre (room);
  double width = fmin (title.width + 0.2 * band, fmax (room.width - 0.8 * band, title.width));
  double height = lw_artist_get_plaque_height (title, room);
  LwRect panel = { centre.x - width / 2, centre.y - height / 2, width, height };
  double point = fmin (0.4 * band, (room.width - width) / 2);
  double bank = width / 2 + point;
  LwRect pond = canvas->geometry.band;
  LwRect pad = canvas->geometry.pad;
  /* Then nothing else fills the pond, though a seam may leave the title only a part of it. */
  gboolean alone = canvas->scene->design->look.logo == NULL && !canvas->geometry.sized;

  trace_cartouche (cr, panel, point);
  lw_draw_outlined (cr, canvas->palette.frame, canvas->palette.trim, 0.03 * band);

  if (canvas->scene->design->look.background != NULL || centre.y < pond.y)
    return;
  plant_lotuses (canvas, room, centre.x - bank,
                 alone ? fmin (room.x, pad.x + 1.15 * pad.width) : room.x);
  plant_lotuses (canvas, room, centre.x + bank, alone ? pond.x + pond.width : room.x + room.width);
}

/* Returns a number from 0 to 1 that looks random, and moves @state on. */
static double
take_quirk (guint32 *state)
{
  *state = *state * 1664525 + 1013904223;
  return (*state >> 8) / (double) (1 << 24);
}

/* Thick threads and specks of age make each square a piece of old cloth. */
static void
paint_wear (const LwCanvas *canvas, int square, LwRect rect)
{
  cairo_t *cr = canvas->cr;
  guint32 state = (guint32) square * 2654435761U;

  for (int i = 0; i < 2 * THREADS; i++)
    {
      double length = 0.12 + 0.4 * take_quirk (&state);
      LwPoint run = { i < THREADS ? length : 0, i < THREADS ? 0 : length };
      double x = rect.x + (rect.width - run.x) * take_quirk (&state);
      double y = rect.y + (rect.height - run.y) * take_quirk (&state);

      lw_draw_line (cr, (LwPoint){ x, y }, (LwPoint){ x + run.x, y + run.y });
    }
  lw_draw_set_colour (cr, 0x9a6420, 0.085);
  cairo_set_line_width (cr, 0.007);
  lw_draw_stroke_path (cr);

  for (int i = 0; i < SPECKS; i++)
    {
      LwPoint shares = { 0.06 + 0.88 * take_quirk (&state), 0 };

      shares.y = 0.06 + 0.88 * take_quirk (&state);
      lw_draw_circle (cr, lw_geometry_get_point (&canvas->geometry, square, shares),
                      0.004 + 0.02 * pow (take_quirk (&state), 4));
    }
  lw_draw_fill_path (cr);
}

static void
paint_rules (const LwCanvas *canvas, int square)
{
  const LwPalette *palette = &canvas->palette;
  LwRect rect = lw_geometry_get_square (&canvas->geometry, square);

  if (canvas->detail == LW_DETAIL_FULL && canvas->scene->shading == NULL && !palette->see_through
      && canvas->geometry.squares <= WORN_SQUARES && !(palette->style & LW_STYLE_HIGH_CONTRAST))
    paint_wear (canvas, square, rect);
  lw_draw_rounded (canvas->cr, lw_rect_grow (rect, -0.028), 0);
  lw_draw_stroke (canvas->cr, lw_rgb_mix (LW_PIGMENT_GOLD, palette->rule, 0.2), 0.009);
  lw_draw_rounded (canvas->cr, rect, 0);
  lw_draw_stroke (canvas->cr, palette->rule, palette->line);
}

static void
paint_emblem (const LwCanvas *canvas)
{
  lw_motif_paint_lotus (canvas->cr, lw_artist_place_emblem (canvas),
                        canvas->detail == LW_DETAIL_FULL ? 0.23 : 0.44);
}

static void
paint_finish (const LwCanvas *canvas)
{
  lw_artist_paint_rays (canvas, lw_geometry_get_square (&canvas->geometry, canvas->geometry.goal),
                        lw_artist_place_emblem (canvas), 20);
  if (canvas->geometry.goal == canvas->geometry.squares)
    paint_emblem (canvas);
}

/* A string of pearls on red. */
static void
paint_goal (const LwCanvas *canvas, LwRect rect)
{
  cairo_t *cr = canvas->cr;
  double width = fmin (lw_canvas_at_least (canvas, 0.085, 2), 0.4);
  double around = 2 * (rect.width + rect.height);
  const double pearls[] = { 0, around / round (around / width) };

  lw_draw_rounded (cr, rect, 0);
  lw_draw_stroke (cr, canvas->palette.star, width);
  lw_draw_rounded (cr, rect, 0);
  cairo_set_dash (cr, pearls, G_N_ELEMENTS (pearls), 0);
  lw_draw_stroke (cr, LW_IVORY, 0.5 * width);
  cairo_set_dash (cr, NULL, 0, 0);
  paint_emblem (canvas);
}

const LwArtist lw_painted_artist = {
  .corner = 0.15,
  .paint_border = paint_border,
  .paint_sprig = paint_sprig,
  .paint_flourish = paint_flourish,
  .paint_rules = paint_rules,
  .paint_finish = paint_finish,
  .paint_goal = paint_goal,
  .paint_snake = lw_serpent_paint,
  .paint_ladder = lw_bamboo_paint,
};
