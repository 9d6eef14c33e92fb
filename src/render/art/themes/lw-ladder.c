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
  int gaps;        /* between rungs */
  gboolean dashed; /* each row of rungs or nails is the dashes of one line */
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
trace_rails (const Ladder *ladder)
{
  double overhang = OVERHANG * ladder->curve->girth;

  for (int side = -1; side <= 1; side += 2)
    lw_draw_line (ladder->cr, get_rail_point (ladder, ladder->stretch.begin - overhang, side),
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

      lw_draw_line (ladder->cr, left, nails ? left : right);
      if (nails)
        lw_draw_line (ladder->cr, right, right);
    }
}

/* Strokes the current path, which runs the whole length, as dashes of @thickness at the rungs. */
static void
stroke_dashes (const Ladder *ladder, double thickness, double width)
{
  const double dashes[] = { thickness, ladder->curve->length / ladder->gaps - thickness };

  cairo_set_dash (ladder->cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (ladder->cr, width);
  lw_draw_stroke_path (ladder->cr);
  cairo_set_dash (ladder->cr, NULL, 0, 0);
}

/* Strokes rungs of @thickness, which stop @inset short of the middle of the rails. As dashes they
 * are all of one length, and the rails hide the difference. */
static void
stroke_rungs (const Ladder *ladder, double thickness, double inset)
{
  const LwCurve *curve = ladder->curve;

  cairo_set_line_cap (ladder->cr, CAIRO_LINE_CAP_BUTT);
  if (ladder->dashed)
    {
      lw_draw_line (ladder->cr, lw_curve_get_offset (curve, -thickness / 2, 0),
                    lw_curve_get_offset (curve, curve->length + thickness, 0));
      stroke_dashes (ladder, thickness,
                     lw_point_distance (get_rail_point (ladder, curve->length / 2, -1),
                                        get_rail_point (ladder, curve->length / 2, 1))
                         - 2 * inset);
    }
  else
    {
      trace_rungs (ladder, FALSE);
      cairo_set_line_width (ladder->cr, thickness);
      lw_draw_stroke_path (ladder->cr);
    }
  cairo_set_line_cap (ladder->cr, CAIRO_LINE_CAP_ROUND);
}

static void
paint_shadow (const Ladder *ladder)
{
  cairo_t *cr = ladder->cr;
  double width = 1.25 * RAIL_WIDTH * ladder->curve->girth;

  cairo_save (cr);
  cairo_translate (cr, ladder->curve->girth * LW_SHADOW_OFFSET.x,
                   ladder->curve->girth * LW_SHADOW_OFFSET.y);
  lw_draw_set_colour (cr, LW_BLACK, 0.2);
  if (ladder->dashed)
    stroke_rungs (ladder, width, width / 2);
  else
    trace_rungs (ladder, FALSE);
  trace_rails (ladder);
  cairo_set_line_width (cr, width);
  lw_draw_stroke_path (cr);
  cairo_restore (cr);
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

  lw_draw_set_colour (cr, coat.outline, 1);
  for (int side = -1; side <= 1 && ladder->dashed; side += 2)
    lw_draw_line (cr, get_rail_point (ladder, 0, side),
                  get_rail_point (ladder, ladder->curve->length + width, side));
  if (ladder->dashed)
    stroke_dashes (ladder, 0, 0.36 * width);
  else
    {
      trace_rungs (ladder, TRUE);
      lw_draw_stroke (cr, coat.outline, 0.36 * width);
    }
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
  lw_draw_set_colour (ladder->cr, ink, 1);
  stroke_rungs (ladder, 0.65 * rail, 0);
  trace_rails (ladder);
  lw_draw_stroke (ladder->cr, ink, rail);
}

void
lw_ladder_paint (const LwCanvas *canvas, const LwCurve *curve, LwStretch stretch, LwCoat coat)
{
  cairo_t *cr = canvas->cr;
  double spacing = lw_canvas_at_least (canvas, RUNG_SPACING * sqrt (curve->girth), 5);
  Ladder ladder = { cr, curve, stretch, MAX (1, (int) lround (curve->length / spacing)),
                    lw_canvas_is_heaped (canvas) };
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
  lw_draw_set_colour (cr, coat.outline, 1);
  stroke_rungs (&ladder, RUNG_WIDTH * curve->girth + 2 * line, 0);
  lw_draw_set_colour (cr, coat.pattern, 1);
  stroke_rungs (&ladder, RUNG_WIDTH * curve->girth, 0);
  trace_rails (&ladder);
  lw_draw_set_colour (cr, coat.outline, 1);
  cairo_set_line_width (cr, RAIL_WIDTH * curve->girth + 2 * line);
  lw_draw_stroke_and_keep (cr);
  lw_draw_stroke (cr, coat.body, RAIL_WIDTH * curve->girth);
  if (lw_canvas_has_depth (canvas))
    paint_sheen_and_nails (&ladder, coat);
}
