/* What the editor points out. Every mark has a shape of its own as well as a colour. */

#include <math.h>

#include "analysis/generator/lw-crossings.h"
#include "render/art/lw-painters-private.h"

/* In squares: a curve is searched for a crossing in long steps, and then in short ones nearby. */
#define LONG_STEP 0.4
#define SHORT_STEP 0.04

/* Finds the curve of the jump at @index. Returns FALSE if no such jump is painted. */
static gboolean
find_curve (const LwCanvas *canvas, int index, LwCurve *curve)
{
  LwDesign *design = canvas->scene->design;

  if (index < 0 || index >= design->n_jumps || index == canvas->marks.hidden
      || !lw_curve_exists (&canvas->geometry, &design->jumps[index]))
    return FALSE;

  *curve = lw_layout_find_curve (canvas->layout, &canvas->geometry, &design->jumps[index]);
  return TRUE;
}

/* Returns the special at @index, or NULL if no such special is painted. */
static const LwJump *
find_special (const LwCanvas *canvas, int index)
{
  LwDesign *design = canvas->scene->design;

  if (index < 0 || index >= design->n_jumps || index == canvas->marks.hidden
      || !lw_geometry_has_special (&canvas->geometry, &design->jumps[index]))
    return NULL;
  return &design->jumps[index];
}

void
lw_marks_paint_glow (const LwCanvas *canvas, const LwCurve *curve, LwRgb colour)
{
  lw_curve_trace (curve, lw_curve_clip (curve, canvas->visible), canvas->cr);
  lw_draw_set_colour (canvas->cr, colour, 0.38);
  cairo_set_line_width (canvas->cr, lw_canvas_at_least (canvas, 0.6 * curve->girth, 7));
  lw_draw_stroke_path (canvas->cr);
}

void
lw_marks_paint_ring (const LwCanvas *canvas, int square, LwRgb colour)
{
  double width = lw_canvas_at_least (canvas, 0.075, 2.5);
  LwRect rect;

  if (!lw_canvas_shows_square (canvas, square))
    return;

  rect = lw_rect_grow (lw_geometry_get_square (&canvas->geometry, square), -0.005);
  lw_draw_rounded (canvas->cr, rect, 0.11);
  lw_canvas_stroke_cased (canvas, colour, width);
}

void
lw_marks_paint_under (const LwCanvas *canvas)
{
  const LwMarks *marks = &canvas->marks;
  LwCurve curve;

  for (guint i = 0; marks->flagged != NULL && i < marks->flagged->len; i++)
    if (find_curve (canvas, g_array_index (marks->flagged, int, i), &curve))
      lw_marks_paint_glow (canvas, &curve, canvas->palette.warning);
  if (find_curve (canvas, marks->selected, &curve))
    lw_marks_paint_glow (canvas, &curve, canvas->palette.accent);
}

static void
paint_flag (const LwCanvas *canvas, int square)
{
  cairo_t *cr = canvas->cr;

  if (!lw_canvas_shows_square (canvas, square))
    return;

  lw_draw_enter_square (cr, lw_canvas_paint_badge (canvas, square, canvas->palette.warning));
  cairo_move_to (cr, 0, -0.48);
  cairo_line_to (cr, 0, 0.08);
  cairo_move_to (cr, 0, 0.5);
  cairo_close_path (cr);
  lw_draw_stroke (cr, canvas->palette.plate, 0.27);
  cairo_restore (cr);
}

static void
paint_handle (LwCanvas *canvas, LwPoint centre, LwRgb colour)
{
  double radius = lw_canvas_at_least (canvas, 0.33, 6);

  lw_draw_circle (canvas->cr, centre, radius);
  lw_canvas_stroke_cased (canvas, colour, radius / 7);
  lw_canvas_cover (canvas, lw_rect_around (centre, 0.33));
}

void
lw_marks_paint_bend (const LwCanvas *canvas, const LwCurve *curve)
{
  double radius = lw_canvas_at_least (canvas, 0.19, 7);
  LwPoint centre = lw_curve_get_share (curve, 0.5);

  if (curve->jump.kind != LW_SNAKE)
    return;

  cairo_move_to (canvas->cr, centre.x, centre.y - radius);
  cairo_line_to (canvas->cr, centre.x + radius, centre.y);
  cairo_line_to (canvas->cr, centre.x, centre.y + radius);
  cairo_line_to (canvas->cr, centre.x - radius, centre.y);
  cairo_close_path (canvas->cr);
  lw_draw_outlined (canvas->cr, canvas->palette.accent, canvas->palette.plate, radius / 3.5);
}

void
lw_marks_paint_way (LwCanvas *canvas, const LwJump *jump, LwRgb colour)
{
  if (jump->kind != LW_GO)
    return;

  lw_specials_trace_way (canvas, jump);
  lw_canvas_stroke_dotted (canvas, colour);
  paint_handle (canvas, lw_geometry_get_anchor (&canvas->geometry, jump->to), colour);
}

void
lw_marks_paint_between (LwCanvas *canvas)
{
  const LwJump *selected = find_special (canvas, canvas->marks.selected);

  if (selected != NULL)
    lw_marks_paint_way (canvas, selected, canvas->palette.accent);
}

static void
paint_breach (const LwCanvas *canvas, int index)
{
  const LwJump *special = find_special (canvas, index);
  LwCurve curve;

  if (special != NULL && index != canvas->marks.selected)
    lw_marks_paint_ring (canvas, special->from, canvas->palette.warning);
  if (special != NULL)
    paint_flag (canvas, special->from);
  else if (find_curve (canvas, index, &curve))
    paint_flag (canvas, curve.jump.from);
}

/* Returns how far along @curve, within @stretch, it is nearest to @other, or NAN if never near. */
static double
find_meeting (const LwCurve *curve, const LwCurve *other, LwStretch stretch, double step)
{
  double best = NAN;
  double least = LW_CURVE_REACH;

  for (int i = 0; stretch.begin + (i - 1) * step < stretch.end; i++)
    {
      double along = CLAMP (stretch.begin + i * step, 0, curve->length);
      double gap = lw_curve_get_distance (other, lw_curve_get_point (curve, along).at);

      if (gap < least)
        {
          least = gap;
          best = along;
        }
    }
  return best;
}

/* A thin ring, which leaves the artwork inside it to be seen. */
static void
paint_crossing (const LwCanvas *canvas, LwCrossing crossing)
{
  LwCurve first;
  LwCurve second;
  double along;

  if (canvas->detail == LW_DETAIL_SKETCH || !find_curve (canvas, crossing.first, &first)
      || !find_curve (canvas, crossing.second, &second))
    return;

  /* A snake that is bent clear of the other has no place to mark. */
  along = find_meeting (&first, &second, lw_curve_clip (&first, lw_curve_get_bounds (&second)),
                        LONG_STEP);
  if (!isnan (along))
    along = find_meeting (&first, &second, (LwStretch){ along - LONG_STEP, along + LONG_STEP },
                          SHORT_STEP);
  if (isnan (along))
    return;

  lw_draw_circle (canvas->cr, lw_curve_get_point (&first, along).at, 0.24);
  lw_canvas_stroke_cased (canvas, lw_rgb_mix (canvas->palette.ink, canvas->palette.plate, 0.25),
                          lw_canvas_at_least (canvas, 0.02, 1));
}

void
lw_marks_paint_over (LwCanvas *canvas)
{
  const LwMarks *marks = &canvas->marks;
  const LwJump *special = find_special (canvas, marks->selected);
  LwRgb accent = canvas->palette.accent;
  LwCurve curve;

  if (canvas->scene->route != NULL)
    lw_trail_paint_stops (canvas);
  for (guint i = 0; marks->crossings != NULL && i < marks->crossings->len; i++)
    paint_crossing (canvas, g_array_index (marks->crossings, LwCrossing, i));
  for (guint i = 0; marks->squares != NULL && i < marks->squares->len; i++)
    lw_marks_paint_ring (canvas, g_array_index (marks->squares, int, i), accent);

  if (lw_canvas_shows_square (canvas, marks->pending))
    {
      lw_marks_paint_ring (canvas, marks->pending, accent);
      paint_handle (canvas, lw_geometry_get_anchor (&canvas->geometry, marks->pending), accent);
    }
  if (find_curve (canvas, marks->selected, &curve))
    {
      paint_handle (canvas, curve.from, accent);
      paint_handle (canvas, curve.to, accent);
      lw_marks_paint_bend (canvas, &curve);
    }
  if (special != NULL)
    lw_marks_paint_ring (canvas, special->from, accent);

  for (guint i = 0; marks->flagged != NULL && i < marks->flagged->len; i++)
    paint_breach (canvas, g_array_index (marks->flagged, int, i));
}
