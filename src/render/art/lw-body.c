/* The body of a snake of any theme. */

#include "render/art/lw-body-private.h"

#include <math.h>

/* Between samples, in board units. A hood needs them this close. */
#define FINE_STEP 0.07
#define COARSE_STEP 0.2

double
lw_body_get_taper (const LwCurve *curve, double along)
{
  double left = CLAMP ((curve->length - along) / fmin (0.7 * curve->length, 2.8), 0, 1);

  return 0.03 + 0.97 * left * (1.85 - 0.85 * left);
}

LwPoint
lw_body_get_point (const LwBody *body, double along, double across)
{
  along = CLAMP (along, 0, body->curve->length);
  return lw_curve_get_offset (body->curve, along,
                              across * body->get_half_width (body->curve, along));
}

void
lw_body_trace_strip (const LwBody *body, double from, double to)
{
  cairo_t *cr = body->canvas->cr;
  double length = body->curve->length;
  /* The samples lie at fixed places, so a clipped snake has exactly the shape of a whole one. */
  int steps = 1
              + (int) (length / (body->canvas->detail == LW_DETAIL_FULL ? FINE_STEP : COARSE_STEP));
  double step = length / steps;
  int first = MAX ((int) (body->stretch.begin / step) - 1, 0);
  int count = MIN ((int) (body->stretch.end / step) + 2, steps) - first + 1;
  g_autofree LwPoint *points = g_new (LwPoint, count);

  cairo_new_sub_path (cr);
  for (int i = 0; i < count; i++)
    points[i] = lw_body_get_point (body, (first + i) * step, from);
  lw_curve_trace_through (points, count, cr);
  for (int i = 0; i < count; i++)
    points[i] = lw_body_get_point (body, (first + count - 1 - i) * step, to);
  lw_curve_trace_through (points, count, cr);
  cairo_close_path (cr);
}

LwPoint
lw_body_get_heading (const LwBody *body)
{
  LwPoint right = lw_curve_get_point (body->curve, 0.1).right;

  return (LwPoint){ -right.y, right.x };
}
