/* The snakes and ladders of a design: their sketches, the spots under their ends, and which is at a
 * point. */

#include <math.h>

#include "render/art/lw-painters-private.h"
#include "render/art/themes/lw-artist-private.h"

/* How near its curve a point must be to pick a jump. */
#define PICK_DISTANCE 0.22

#define SPOT_RADIUS 0.3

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

static void
paint_jump (const LwCanvas *canvas, const LwCurve *curve, gboolean faded)
{
  LwStretch stretch = lw_curve_clip (curve, canvas->visible);
  LwCoat coat = lw_palette_get_coat (&canvas->palette, &curve->jump, faded);

  if (stretch.end < stretch.begin)
    return;

  if (canvas->detail == LW_DETAIL_SKETCH)
    paint_sketch (canvas, curve, stretch, coat);
  else if (curve->jump.kind == LW_SNAKE)
    lw_artist_of (canvas)->paint_snake (canvas, curve, stretch, coat);
  else
    lw_artist_of (canvas)->paint_ladder (canvas, curve, stretch, coat);
}

void
lw_jumps_paint_one (LwCanvas *canvas, const LwCurve *curve, gboolean faded)
{
  lw_canvas_cover_curve (canvas, curve);
  paint_jump (canvas, curve, faded);
}

/* A spot under an end tells a square where a jump stops from one that it only passes over. */
static void
paint_spot (const LwCanvas *canvas, int square, LwPoint centre, double girth)
{
  gboolean dark = (canvas->palette.style & LW_STYLE_DARK) != 0;
  LwRect rect = lw_rect_grow (lw_geometry_get_square (&canvas->geometry, square), -0.03);
  double room = fmin (fmin (centre.x - rect.x, rect.x + rect.width - centre.x),
                      fmin (centre.y - rect.y, rect.y + rect.height - centre.y));

  if (square == 0 || square == canvas->geometry.goal || !lw_canvas_shows_square (canvas, square)
      || canvas->specials[square] != NULL)
    return;

  lw_draw_circle (canvas->cr, centre, fmin (SPOT_RADIUS * girth, room));
  if (canvas->palette.ruled)
    lw_draw_set_colour (canvas->cr, canvas->palette.rule, 0.14);
  else
    lw_draw_set_colour (canvas->cr, LW_WHITE, dark ? 0.18 : 0.62);
  lw_draw_fill_path (canvas->cr);
}

void
lw_jumps_paint_spots (const LwCanvas *canvas)
{
  LwLayout *layout = canvas->layout;
  gboolean faded = lw_shading_is_scale (canvas->scene->shading);
  gboolean full = canvas->detail == LW_DETAIL_FULL;

  for (int i = 0; i < layout->n_curves && full && !faded; i++)
    if (layout->indexes[i] != canvas->marks.hidden)
      {
        const LwCurve *curve = &layout->curves[i];

        paint_spot (canvas, curve->jump.from, curve->from, curve->girth);
        paint_spot (canvas, curve->jump.to, curve->to, curve->girth);
      }
}

void
lw_jumps_paint (LwCanvas *canvas)
{
  LwLayout *layout = canvas->layout;
  gboolean faded = lw_shading_is_scale (canvas->scene->shading);
  gboolean full = canvas->detail == LW_DETAIL_FULL;

  for (int i = 0; i < layout->n_curves; i++)
    {
      if (!lw_canvas_go_on (canvas, LW_PASS_JUMPS, i, layout->n_curves))
        return;
      if (layout->indexes[i] == canvas->marks.hidden)
        continue;
      /* On a small picture numbers are larger than the layout has them. */
      if (!layout->planned || !full)
        lw_canvas_cover_curve (canvas, &layout->curves[i]);
      lw_svg_enter_layer (canvas->cr,
                          layout->curves[i].jump.kind == LW_SNAKE ? LW_SVG_SNAKES : LW_SVG_LADDERS);
      lw_canvas_begin_jump (canvas, &layout->curves[i].jump);
      paint_jump (canvas, &layout->curves[i], faded);
      lw_svg_end_group (canvas->cr);
    }
}

int
lw_jumps_find (const LwScene *scene, const LwGeometry *geometry, LwPoint point)
{
  LwCurve topmost = { 0 };
  double nearest = PICK_DISTANCE;
  int found = LW_NO_JUMP;

  for (int i = 0; i < scene->design->n_jumps; i++)
    {
      LwCurve curve;
      double distance;

      if (!lw_curve_exists (geometry, &scene->design->jumps[i]))
        continue;
      curve = lw_layout_find_curve (scene->layout, geometry, &scene->design->jumps[i]);
      distance = lw_curve_get_distance (&curve, point);
      if (distance > PICK_DISTANCE)
        continue;

      /* Of those that are hit the topmost counts, and otherwise the nearest. */
      distance = fmax (distance - lw_curve_get_half_width (&curve, 0), 0);
      if (distance < nearest
          || (distance == nearest && lw_layout_compare_depth (&curve, &topmost) >= 0))
        {
          nearest = distance;
          topmost = curve;
          found = i;
        }
    }
  return found;
}
