/* A route: a line through the squares that each throw passes, dotted along the jumps that it takes,
 * and the number of each throw where it lands. */

#include <math.h>

#include "analysis/lw-route.h"
#include "render/art/lw-painters-private.h"

static const LwLeg *
get_leg (const LwRouteStep *step, guint index)
{
  return &g_array_index (step->path, LwLeg, index);
}

/* A route can outlive the design that it was found for. */
static gboolean
is_on_board (const LwCanvas *canvas, const LwRouteStep *step)
{
  for (guint i = 0; i < step->path->len; i++)
    if (MAX (get_leg (step, i)->from, get_leg (step, i)->to) > canvas->geometry.squares)
      return FALSE;
  return TRUE;
}

/* Returns where the piece is before it takes any jump. */
static int
get_landing (const LwRouteStep *step)
{
  for (guint i = 0; i < step->path->len; i++)
    if (get_leg (step, i)->kind == LW_LEG_JUMP || get_leg (step, i)->kind == LW_LEG_GO)
      return get_leg (step, i)->from;
  return step->to;
}

/* Returns where the number of a throw that lands on @square stands: clear of any words. */
static LwPoint
place_stop (const LwCanvas *canvas, int square)
{
  const LwGeometry *geometry = &canvas->geometry;

  if (square == geometry->goal)
    return lw_geometry_get_place (geometry, square, LW_PLACE_EMBLEM);
  if (square > 0
      && (lw_captions_show (canvas->scene->design->captions, square)
          || square == canvas->scene->design->rules.start))
    return lw_geometry_get_place (geometry, square, LW_PLACE_BADGE);
  if (canvas->specials[square] != NULL)
    return lw_geometry_get_place (geometry, square, LW_PLACE_ASIDE);
  return lw_geometry_get_anchor (geometry, square);
}

static void
trace_walk (LwCanvas *canvas, const LwRouteStep *step)
{
  int landing = get_landing (step);
  int direction = landing >= step->from ? 1 : -1;

  cairo_new_sub_path (canvas->cr);
  for (int square = step->from; square != landing + direction; square += direction)
    {
      LwPoint point = square == canvas->geometry.goal
                          ? place_stop (canvas, square)
                          : lw_geometry_get_anchor (&canvas->geometry, square);

      /* The line leaves the start pad by its tip, clear of the word on it. */
      if (square == 0)
        point = (LwPoint){ lw_geometry_get_anchor (&canvas->geometry, 1).x,
                           lw_geometry_get_square (&canvas->geometry, 0).y };
      cairo_line_to (canvas->cr, point.x, point.y);
      canvas->covered[square] = TRUE;
    }
}

static void
trace_jumps (LwCanvas *canvas, const LwRouteStep *step)
{
  LwDesign *design = canvas->scene->design;

  for (guint i = 0; i < step->path->len; i++)
    {
      const LwLeg *leg = get_leg (step, i);
      int index = leg->kind == LW_LEG_JUMP ? lw_design_find_start (design, leg->from) : LW_NO_JUMP;
      LwJump go = { LW_GO, leg->from, leg->to };
      LwCurve curve;

      if (leg->kind == LW_LEG_GO && lw_geometry_has_special (&canvas->geometry, &go))
        lw_specials_trace_way (canvas, &go);
      if (index == LW_NO_JUMP || !lw_curve_exists (&canvas->geometry, &design->jumps[index]))
        continue;
      curve = lw_layout_find_curve (canvas->layout, &canvas->geometry, &design->jumps[index]);
      lw_curve_trace (&curve, lw_curve_clip (&curve, canvas->visible), canvas->cr);
    }
}

static void
paint_stop (const LwCanvas *canvas, int square, int number)
{
  LwPoint centre = place_stop (canvas, square);
  double radius = fmin (lw_canvas_at_least (canvas, 0.21, 8), 0.5);
  double width = lw_lettering_measure_number (canvas->lettering, number, 1).width;

  lw_draw_circle (canvas->cr, centre, radius);
  lw_draw_outlined (canvas->cr, canvas->palette.accent, canvas->palette.plate, radius / 6);
  if (canvas->detail != LW_DETAIL_SKETCH)
    lw_lettering_show_number (canvas->lettering, canvas->cr, number,
                              radius * fmin (1.25, 1.45 / width), centre, canvas->palette.plate);
}

/* Returns the steps of the route, and sets *@count to how many stay on the board. */
static const LwRouteStep *
get_steps (const LwCanvas *canvas, guint *count)
{
  const GArray *route = canvas->scene->route;
  const LwRouteStep *steps = (const LwRouteStep *) (gconstpointer) route->data;

  for (*count = 0; *count < route->len && is_on_board (canvas, &steps[*count]);)
    ++*count;
  return steps;
}

void
lw_trail_paint (LwCanvas *canvas)
{
  double width = lw_canvas_at_least (canvas, 0.085, 2);
  guint count;
  const LwRouteStep *steps = get_steps (canvas, &count);

  for (guint i = 0; i < count; i++)
    trace_walk (canvas, &steps[i]);
  lw_canvas_stroke_cased (canvas, canvas->palette.accent, width);

  for (guint i = 0; i < count; i++)
    trace_jumps (canvas, &steps[i]);
  lw_canvas_stroke_dotted (canvas, canvas->palette.accent);
}

void
lw_trail_paint_stops (const LwCanvas *canvas)
{
  guint count;
  const LwRouteStep *steps = get_steps (canvas, &count);

  for (guint i = 0; i < count; i++)
    if (lw_canvas_shows_square (canvas, get_landing (&steps[i])))
      paint_stop (canvas, get_landing (&steps[i]), (int) i + 1);
}
