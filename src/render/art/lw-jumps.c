/* The snakes and ladders of a design: their order, their sketches, and which is at a point. */

#include <math.h>

#include "render/art/lw-artist-private.h"
#include "render/art/lw-painters-private.h"

/* How near its curve a point must be to pick a jump. */
#define PICK_DISTANCE 0.22

/* Ladders lie under snakes. A snake passes only over heads in its own row and below, so painting
 * from the top row down, and the flattest of each row first, keeps the heads in sight. */
static int
compare_depth (gconstpointer a, gconstpointer b, gpointer geometry)
{
  const LwJump *first = *(const LwJump *const *) a;
  const LwJump *second = *(const LwJump *const *) b;
  LwCurve one;
  LwCurve other;

  if (first->kind != second->kind)
    return first->kind == LW_LADDER ? -1 : 1;
  if (first->kind == LW_LADDER)
    return first->to - second->to;

  one = lw_curve_of (geometry, first);
  other = lw_curve_of (geometry, second);
  if (one.from.y != other.from.y)
    return one.from.y < other.from.y ? -1 : 1;
  return (one.direction.y > other.direction.y) - (one.direction.y < other.direction.y);
}

/* Returns the jumps that can be drawn, but for the one at @hidden, from the bottom up. */
static GPtrArray *
list_by_depth (LwDesign *design, const LwGeometry *geometry, int hidden)
{
  GPtrArray *jumps = g_ptr_array_sized_new (design->n_jumps);

  for (int i = 0; i < design->n_jumps; i++)
    if (i != hidden && lw_curve_exists (geometry, &design->jumps[i]))
      g_ptr_array_add (jumps, (gpointer) &design->jumps[i]);
  g_ptr_array_sort_with_data (jumps, compare_depth, (gpointer) geometry);
  return jumps;
}

/* At a few pixels to a square, a snake is a wavy line with a blob, and a ladder a straight bar. */
static void
paint_sketch (const LwCanvas *canvas, const LwCurve *curve, LwStretch stretch, LwCoat coat)
{
  cairo_t *cr = canvas->cr;
  LwRgb colour = lw_rgb_mix (coat.body, coat.outline, canvas->palette.line_art ? 1 : 0.15);
  double width = fmin (lw_canvas_at_least (canvas, canvas->palette.line_art ? 0.13 : 0.26, 1), 0.6);

  cairo_save (cr);
  cairo_set_tolerance (cr, 0.3);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  lw_curve_trace (curve, stretch, cr);
  lw_draw_stroke (cr, colour, width);
  if (curve->jump.kind == LW_SNAKE)
    {
      lw_draw_circle (cr, curve->from, fmax (1.1 * width, 0.28));
      lw_draw_fill (cr, colour);
    }
  cairo_restore (cr);
}

void
lw_jumps_paint_one (LwCanvas *canvas, const LwCurve *curve, gboolean faded)
{
  LwStretch stretch = lw_curve_clip (curve, canvas->visible);
  LwCoat coat = lw_palette_get_coat (&canvas->palette, &curve->jump, faded);

  lw_canvas_cover_curve (canvas, curve);
  if (stretch.end < stretch.begin)
    return;

  if (canvas->detail == LW_DETAIL_SKETCH)
    paint_sketch (canvas, curve, stretch, coat);
  else if (curve->jump.kind == LW_SNAKE)
    lw_artist_of (canvas)->paint_snake (canvas, curve, stretch, coat);
  else
    lw_artist_of (canvas)->paint_ladder (canvas, curve, stretch, coat);
}

/* A spot under an end tells a square where a jump stops from one that it only passes over. */
static void
paint_spot (const LwCanvas *canvas, int square)
{
  gboolean dark = (canvas->palette.style & LW_STYLE_DARK) != 0;

  if (square == 0 || square == canvas->geometry.goal || !lw_canvas_shows_square (canvas, square)
      || canvas->specials[square] != NULL)
    return;

  lw_draw_circle (canvas->cr, lw_geometry_get_anchor (&canvas->geometry, square),
                  canvas->geometry.captioned ? 0.27 : 0.3);
  if (canvas->palette.ruled)
    {
      lw_draw_stroke (canvas->cr, lw_rgb_mix (canvas->palette.ink, canvas->palette.ground, 0.5),
                      canvas->palette.line / 2.5);
      return;
    }
  lw_draw_set_colour (canvas->cr, LW_WHITE, dark ? 0.18 : 0.62);
  cairo_fill (canvas->cr);
}

void
lw_jumps_paint (LwCanvas *canvas)
{
  g_autoptr (GPtrArray)
      jumps = list_by_depth (canvas->scene->design, &canvas->geometry, canvas->marks.hidden);
  gboolean faded = lw_shading_is_scale (canvas->scene->shading);

  for (guint i = 0; i < jumps->len && canvas->detail == LW_DETAIL_FULL && !faded; i++)
    {
      const LwJump *jump = jumps->pdata[i];

      paint_spot (canvas, jump->from);
      paint_spot (canvas, jump->to);
    }
  for (guint i = 0; i < jumps->len; i++)
    {
      LwCurve curve = lw_curve_of (&canvas->geometry, jumps->pdata[i]);

      if (!lw_canvas_go_on (canvas, LW_PASS_JUMPS, (int) i, (int) jumps->len))
        return;
      lw_jumps_paint_one (canvas, &curve, faded);
    }
}

int
lw_jumps_find (LwDesign *design, const LwGeometry *geometry, LwPoint point)
{
  const LwJump *topmost = NULL;

  for (int i = 0; i < design->n_jumps; i++)
    {
      const LwJump *jump = &design->jumps[i];
      LwCurve curve;

      if (!lw_curve_exists (geometry, jump))
        continue;
      curve = lw_curve_of (geometry, jump);
      if (lw_curve_get_distance (&curve, point) <= PICK_DISTANCE
          && (topmost == NULL || compare_depth (&jump, &topmost, (gpointer) geometry) >= 0))
        topmost = jump;
    }
  return topmost != NULL ? (int) (topmost - design->jumps) : LW_NO_JUMP;
}
