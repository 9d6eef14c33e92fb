/* The jumps of the painted theme: hooded serpents with their heads in profile, and ladders of
 * lashed bamboo. They are flat, and cast no shadows. */

#include <math.h>

#include "render/art/themes/lw-artist-private.h"
#include "render/art/themes/lw-body-private.h"
#include "render/art/themes/lw-motifs-private.h"

/* All lengths are for a girth of 1. */
#define SCALE_PITCH 0.062
#define LINE 0.016

/* The belly shows from here to one edge of the body. */
#define BELLY 0.42

/* Scales are lost on squares of fewer pixels, or on a board of more squares. */
#define SCALES_PIXELS 44
#define SCALES_SQUARES 400

#define LADDER_HALF_WIDTH 0.135
#define RAIL_WIDTH 0.05
#define RUNG_WIDTH 0.03
#define RUNG_SPACING 0.38
#define OVERHANG 0.14
#define WASH 0.16

/* Adds an arc across the body that bulges towards the tail. */
static void
trace_arc (const LwSnake *snake, double along, double from, double to, double bulge)
{
  const LwPoint points[] = {
    lw_body_get_point (snake, along, from),
    lw_body_get_point (snake, along + bulge, from + 0.1 * (to - from)),
    lw_body_get_point (snake, along + bulge, to - 0.1 * (to - from)),
    lw_body_get_point (snake, along, to),
  };

  lw_draw_curves (snake->canvas->cr, points, G_N_ELEMENTS (points));
}

/* Paints the scales of the back and the plates of the belly, which is on @side. */
static void
paint_scales (const LwSnake *snake, double side)
{
  LwCoat coat = snake->coat;
  const LwCurve *curve = snake->curve;
  double pitch = SCALE_PITCH * curve->girth;
  int first = MAX (1, (int) (snake->stretch.begin / pitch));
  int last = (int) (fmin (snake->stretch.end, curve->length - 0.2) / pitch);
  double width = (BELLY + 1) / 2;

  for (int row = first; row <= last; row++)
    for (int i = 0; i < 2 - row % 2; i++)
      {
        double from = -1 + (i + 0.5 * (row % 2)) * width;

        trace_arc (snake, row * pitch, side * from, side * (from + width), 0.9 * pitch);
      }
  lw_draw_stroke (snake->canvas->cr, lw_rgb_mix (coat.body, coat.pattern, 0.62),
                  0.55 * LINE * curve->girth);

  for (int row = first; row <= last; row++)
    lw_draw_line (snake->canvas->cr, lw_body_get_point (snake, row * pitch, side * BELLY),
                  lw_body_get_point (snake, row * pitch, side));
  lw_draw_stroke (snake->canvas->cr, lw_rgb_mix (coat.pattern, coat.outline, 0.6),
                  0.5 * LINE * curve->girth);
}

/* The cobra's pair of spectacles. */
static void
paint_hood_mark (const LwSnake *snake, double side)
{
  LwCoat coat = snake->coat;
  cairo_t *cr = snake->canvas->cr;
  double girth = snake->curve->girth;
  double along = 0.33 * snake->curve->hood;
  const double eyes[] = { -0.62 * side, 0.04 * side };

  trace_arc (snake, along, eyes[0], eyes[1], 0.2 * girth);
  lw_draw_set_colour (cr, coat.body, 1);
  cairo_set_line_width (cr, 0.07 * girth);
  lw_draw_stroke_and_keep (cr);
  lw_draw_stroke (cr, coat.pattern, 0.024 * girth);
  for (int i = 0; i < 2; i++)
    lw_draw_circle (cr, lw_body_get_point (snake, along, eyes[i]), 0.034 * girth);
  lw_draw_outlined (cr, LW_PIGMENT_VERMILION, coat.pattern, 0.02 * girth);
}

/* The head faces right about the origin. */
static void
paint_face (cairo_t *cr, LwCoat coat)
{
  static const LwPoint tongue[] = { { 0.1, 0.025 },  { 0.22, 0.05 }, { 0.26, 0.0 },  { 0.32, 0.02 },
                                    { 0.35, 0.025 }, { 0.37, 0.01 }, { 0.39, -0.02 } };
  static const LwPoint eye[] = { { -0.01, -0.058 }, { 0.03, -0.1 },   { 0.09, -0.1 },
                                 { 0.125, -0.052 }, { 0.09, -0.022 }, { 0.03, -0.022 },
                                 { -0.01, -0.058 } };

  lw_draw_curves (cr, tongue, G_N_ELEMENTS (tongue));
  cairo_move_to (cr, 0.32, 0.02);
  cairo_curve_to (cr, 0.345, 0.03, 0.365, 0.05, 0.375, 0.075);
  lw_draw_stroke (cr, LW_PIGMENT_VERMILION, 1.1 * LINE);

  lw_draw_curves (cr, eye, G_N_ELEMENTS (eye));
  lw_draw_fill (cr, LW_IVORY);
  lw_draw_circle (cr, (LwPoint){ 0.068, -0.06 }, 0.022);
  lw_draw_fill (cr, LW_BLACK);
  lw_draw_circle (cr, (LwPoint){ 0.205, -0.045 }, 0.008);
  lw_draw_fill (cr, coat.pattern);
}

static void
paint_head (const LwSnake *snake)
{
  LwCoat coat = snake->coat;
  static const LwPoint skull[] = {
    { -0.105, 0.04 },  { -0.14, -0.06 }, { -0.07, -0.135 }, { 0.03, -0.132 },
    { 0.12, -0.13 },   { 0.2, -0.1 },    { 0.25, -0.055 },  { 0.275, -0.03 },
    { 0.265, -0.005 }, { 0.24, -0.002 }, { 0.17, 0.005 },   { 0.1, 0.012 },
    { 0.02, 0.022 },   { 0.0, 0.07 },    { -0.07, 0.11 },   { -0.105, 0.04 },
  };
  static const LwPoint jaw[] = { { -0.01, 0.015 }, { 0.08, 0.03 },  { 0.15, 0.06 },
                                 { 0.22, 0.07 },   { 0.2, 0.115 },  { 0.08, 0.115 },
                                 { -0.01, 0.09 },  { -0.04, 0.07 }, { -0.04, 0.03 },
                                 { -0.01, 0.015 } };
  static const LwPoint mouth[] = { { 0, 0.01 }, { 0.2, -0.01 }, { 0.15, 0.03 }, { 0.18, 0.075 } };
  cairo_t *cr = snake->canvas->cr;
  LwPoint heading = lw_body_get_heading (snake);
  double size = 1.2 * snake->curve->girth;

  cairo_save (cr);
  cairo_translate (cr, snake->curve->from.x, snake->curve->from.y);
  cairo_scale (cr, heading.x < 0 ? -size : size, size);
  cairo_rotate (cr, 0.3 * atan2 (heading.y, fabs (heading.x)));
  lw_draw_polygon (cr, mouth, G_N_ELEMENTS (mouth));
  lw_draw_fill (cr, LW_PIGMENT_VERMILION);
  lw_draw_curves (cr, jaw, G_N_ELEMENTS (jaw));
  lw_draw_outlined (cr, coat.pattern, coat.outline, 0.8 * LINE);
  lw_draw_curves (cr, skull, G_N_ELEMENTS (skull));
  lw_draw_fill (cr, coat.body);
  /* No line parts the head from the neck. */
  lw_draw_curves (cr, skull, G_N_ELEMENTS (skull) - 3);
  lw_draw_stroke (cr, coat.outline, 0.8 * LINE);
  paint_face (cr, coat);
  cairo_restore (cr);
}

void
lw_serpent_paint (const LwCanvas *canvas, const LwCurve *curve, LwStretch stretch, LwCoat coat)
{
  LwSnake snake = { canvas, curve, stretch, coat };
  /* The belly is on the side that the head faces. */
  double side = lw_body_get_heading (&snake).x < 0 ? 1 : -1;

  lw_body_trace_strip (&snake, -1, 1);
  lw_draw_set_colour (canvas->cr, coat.outline, 1);
  cairo_set_line_width (canvas->cr, 2 * LINE * curve->girth);
  lw_draw_stroke_and_keep (canvas->cr);
  lw_draw_fill (canvas->cr, coat.body);
  lw_body_trace_strip (&snake, side * BELLY, side);
  lw_draw_fill (canvas->cr, coat.pattern);

  if (canvas->pixel * SCALES_PIXELS <= 1 && canvas->geometry.squares <= SCALES_SQUARES)
    paint_scales (&snake, side);
  if (canvas->detail == LW_DETAIL_FULL)
    paint_hood_mark (&snake, side);
  paint_head (&snake);
}

/* Adds lines square to the ladder, @shift rungs on from each rung, that @reach to both sides: of
 * its middle if they are long enough to span it, and otherwise of each rail. */
static void
trace_across (const LwCanvas *canvas,
              const LwCurve *curve,
              LwStretch stretch,
              double shift,
              double reach)
{
  double wanted = lw_canvas_at_least (canvas, RUNG_SPACING * curve->girth, 5);
  double spacing = curve->length / MAX (1, lround (curve->length / wanted));
  double rail = LADDER_HALF_WIDTH * curve->girth;
  int last = (int) floor (stretch.end / spacing - shift + 1e-6);

  for (int rung = (int) ceil (stretch.begin / spacing); rung <= last; rung++)
    for (int side = reach < rail ? -1 : 0; side <= (reach < rail); side += 2)
      lw_draw_line (canvas->cr,
                    lw_curve_get_offset (curve, (rung + shift) * spacing, side * rail - reach),
                    lw_curve_get_offset (curve, (rung + shift) * spacing, side * rail + reach));
}

static void
trace_rails (cairo_t *cr, const LwCurve *curve, LwStretch stretch)
{
  for (int side = -1; side <= 1; side += 2)
    {
      double aside = side * LADDER_HALF_WIDTH * curve->girth;
      double overhang = OVERHANG * curve->girth;

      lw_draw_line (cr, lw_curve_get_offset (curve, stretch.begin - overhang, aside),
                    lw_curve_get_offset (curve, stretch.end + overhang, aside));
    }
}

static void
stroke_cane (cairo_t *cr, LwRgb colour, LwRgb outline, double width, double line)
{
  lw_draw_set_colour (cr, outline, 1);
  cairo_set_line_width (cr, width + 2 * line);
  lw_draw_stroke_and_keep (cr);
  lw_draw_stroke (cr, colour, width);
}

void
lw_bamboo_paint (const LwCanvas *canvas, const LwCurve *curve, LwStretch stretch, LwCoat coat)
{
  cairo_t *cr = canvas->cr;
  double girth = curve->girth;
  double line = 0.7 * LINE * girth;

  if (canvas->detail != LW_DETAIL_FULL)
    {
      trace_across (canvas, curve, stretch, 0, LADDER_HALF_WIDTH * girth);
      trace_rails (cr, curve, stretch);
      lw_draw_stroke (cr, lw_rgb_mix (coat.body, coat.outline, 0.3),
                      lw_canvas_at_least (canvas, RAIL_WIDTH * girth, 1));
      return;
    }

  /* A wash between the rails makes it one band, which plainly lies over the next where they cross.
   */
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  lw_curve_trace (curve, stretch, cr);
  lw_draw_stroke (cr, lw_rgb_mix (canvas->palette.plate, coat.body, WASH),
                  2 * LADDER_HALF_WIDTH * girth);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  trace_across (canvas, curve, stretch, 0, (LADDER_HALF_WIDTH + 0.045) * girth);
  stroke_cane (cr, coat.body, coat.outline, RUNG_WIDTH * girth, line);
  trace_rails (cr, curve, stretch);
  stroke_cane (cr, coat.body, coat.outline, RAIL_WIDTH * girth, line);

  /* A knot in the cane between each pair of rungs, and a cord at each rung. */
  trace_across (canvas, curve, stretch, 0.5, 0.6 * RAIL_WIDTH * girth);
  stroke_cane (cr, lw_rgb_mix (coat.body, LW_IVORY, 0.5), coat.outline, line, 0.7 * line);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  trace_across (canvas, curve, stretch, 0, 0.5 * RAIL_WIDTH * girth);
  lw_draw_stroke (cr, coat.pattern, 1.5 * RUNG_WIDTH * girth);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
}
