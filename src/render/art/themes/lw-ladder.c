/* A wooden ladder: two rails that draw together a little towards the top, and evenly spaced rungs.
 */

#include <math.h>

#include "render/art/lw-painters-private.h"

#define RUNG_SPACING 0.27
#define RAIL_WIDTH 0.07
#define RUNG_WIDTH 0.055

/* How far the rails run on past the first and last rungs, which lie on the anchors. */
#define OVERHANG 0.13

typedef struct
{
  cairo_t *cr;
  const LwCurve *curve;
  LwStretch stretch;
  int gaps; /* between rungs */
} Ladder;

/* Returns the point @along the rail on @side, which is -1 or 1. */
static LwPoint
get_rail_point (const Ladder *ladder, double along, int side)
{
  const LwCurve *curve = ladder->curve;
  double half_width = lw_curve_get_half_width (curve, along) - RAIL_WIDTH * curve->girth / 2;

  return lw_curve_get_offset (curve, along, side * half_width);
}

static void
trace_line (cairo_t *cr, LwPoint from, LwPoint to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

static void
trace_rails (const Ladder *ladder)
{
  double overhang = OVERHANG * ladder->curve->girth;

  for (int side = -1; side <= 1; side += 2)
    trace_line (ladder->cr, get_rail_point (ladder, ladder->stretch.begin - overhang, side),
                get_rail_point (ladder, ladder->stretch.end + overhang, side));
}

/* Traces each rung, or with @nails only the points at which it meets the rails. */
static void
trace_rungs (const Ladder *ladder, gboolean nails)
{
  double spacing = ladder->curve->length / ladder->gaps;
  int last = (int) floor (ladder->stretch.end / spacing + 1e-6);

  for (int rung = (int) ceil (ladder->stretch.begin / spacing); rung <= last; rung++)
    {
      LwPoint left = get_rail_point (ladder, rung * spacing, -1);
      LwPoint right = get_rail_point (ladder, rung * spacing, 1);

      trace_line (ladder->cr, left, nails ? left : right);
      if (nails)
        trace_line (ladder->cr, right, right);
    }
}

static void
paint_shadow (const Ladder *ladder)
{
  cairo_t *cr = ladder->cr;

  cairo_save (cr);
  cairo_translate (cr, ladder->curve->girth * LW_SHADOW_OFFSET.x,
                   ladder->curve->girth * LW_SHADOW_OFFSET.y);
  trace_rails (ladder);
  trace_rungs (ladder, FALSE);
  lw_draw_set_colour (cr, LW_BLACK, 0.2);
  cairo_set_line_width (cr, 1.25 * RAIL_WIDTH * ladder->curve->girth);
  lw_draw_stroke_path (cr);
  cairo_restore (cr);
}

/* Strokes the current path as a pole with an outline of @line. */
static void
stroke_pole (cairo_t *cr, LwRgb colour, LwRgb outline, double width, double line)
{
  lw_draw_set_colour (cr, outline, 1);
  cairo_set_line_width (cr, width + 2 * line);
  lw_draw_stroke_and_keep (cr);
  lw_draw_stroke (cr, colour, width);
}

static void
paint_sheen_and_nails (const Ladder *ladder, LwCoat coat)
{
  cairo_t *cr = ladder->cr;
  double width = RAIL_WIDTH * ladder->curve->girth;

  cairo_save (cr);
  cairo_translate (cr, -0.2 * width, -0.2 * width);
  trace_rails (ladder);
  lw_draw_stroke (cr, lw_rgb_mix (coat.body, LW_WHITE, 0.42), 0.3 * width);
  cairo_restore (cr);

  trace_rungs (ladder, TRUE);
  lw_draw_stroke (cr, coat.outline, 0.36 * width);
}

/* One line to a pole, on a clear strip: outlined poles among rules and words are a tangle. */
static void
paint_in_lines (const LwCanvas *canvas, const Ladder *ladder, LwRgb ink)
{
  const LwCurve *curve = ladder->curve;
  double rail = lw_canvas_at_least (canvas, 0.62 * RAIL_WIDTH * curve->girth, 1);

  cairo_set_line_cap (ladder->cr, CAIRO_LINE_CAP_BUTT);
  lw_curve_trace (curve, ladder->stretch, ladder->cr);
  lw_canvas_stroke_gap (canvas, 2 * lw_curve_get_half_width (curve, curve->length));
  cairo_new_path (ladder->cr);
  trace_rungs (ladder, FALSE);
  lw_draw_stroke (ladder->cr, ink, 0.65 * rail);
  cairo_set_line_cap (ladder->cr, CAIRO_LINE_CAP_ROUND);
  trace_rails (ladder);
  lw_draw_stroke (ladder->cr, ink, rail);
}

void
lw_ladder_paint (const LwCanvas *canvas, const LwCurve *curve, LwStretch stretch, LwCoat coat)
{
  cairo_t *cr = canvas->cr;
  double spacing = lw_canvas_at_least (canvas, RUNG_SPACING * curve->girth, 5);
  Ladder ladder = { cr, curve, stretch, MAX (1, (int) lround (curve->length / spacing)) };
  double line = 0.85 * lw_canvas_get_outline (canvas, curve);

  if (canvas->detail != LW_DETAIL_FULL)
    {
      cairo_save (cr);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
      trace_rungs (&ladder, FALSE);
      trace_rails (&ladder);
      lw_draw_stroke (cr, lw_rgb_mix (coat.body, coat.outline, canvas->palette.line_art ? 1 : 0.3),
                      lw_canvas_at_least (canvas, RAIL_WIDTH, 1.1));
      cairo_restore (cr);
      return;
    }

  if (canvas->palette.line_art)
    {
      paint_in_lines (canvas, &ladder, coat.outline);
      return;
    }

  if (lw_canvas_has_depth (canvas))
    paint_shadow (&ladder);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  trace_rungs (&ladder, FALSE);
  stroke_pole (cr, coat.pattern, coat.outline, RUNG_WIDTH * curve->girth, line);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  trace_rails (&ladder);
  stroke_pole (cr, coat.body, coat.outline, RAIL_WIDTH * curve->girth, line);
  if (lw_canvas_has_depth (canvas))
    paint_sheen_and_nails (&ladder, coat);
}
