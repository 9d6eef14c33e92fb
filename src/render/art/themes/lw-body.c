/* The body of a snake of any theme. */

#include "render/art/themes/lw-body-private.h"

#include <math.h>

/* The outline has a point every so far. */
#define FINE_STEP 0.07
#define PLAIN_STEP 0.24
#define FINE_PIXEL 0.01

LwPoint
lw_body_get_point (const LwSnake *snake, double along, double across)
{
  along = fmin (fmax (along, 0), snake->curve->length);
  return lw_curve_get_offset (snake->curve, along,
                              across * lw_curve_get_half_width (snake->curve, along));
}

gboolean
lw_body_is_fine (const LwSnake *snake)
{
  const LwCanvas *canvas = snake->canvas;

  return canvas->detail == LW_DETAIL_FULL
         && (canvas->layout == NULL || canvas->layout->planned || canvas->pixel < FINE_PIXEL);
}

void
lw_body_trace_strip (const LwSnake *snake, double from, double to)
{
  const LwCurve *curve = snake->curve;
  /* The samples lie at fixed places, so that a clipped snake has exactly the shape of a whole one.
   */
  int steps = (int) ceil (curve->length / (lw_body_is_fine (snake) ? FINE_STEP : PLAIN_STEP)) + 4;
  double step = curve->length / steps;
  int first = MAX ((int) (snake->stretch.begin / step) - 1, 0);
  int count = MIN ((int) (snake->stretch.end / step) + 2, steps) - first + 1;
  g_autofree LwPoint *points = g_new (LwPoint, count);

  cairo_new_sub_path (snake->canvas->cr);
  for (int i = 0; i < count; i++)
    points[i] = lw_body_get_point (snake, (first + i) * step, from);
  lw_curve_trace_through (points, count, snake->canvas->cr);
  for (int i = 0; i < count; i++)
    points[i] = lw_body_get_point (snake, (first + count - 1 - i) * step, to);
  lw_curve_trace_through (points, count, snake->canvas->cr);
  cairo_close_path (snake->canvas->cr);
}

LwPoint
lw_body_get_heading (const LwSnake *snake)
{
  LwPoint right = lw_curve_get_point (snake->curve, 0.1).right;

  return (LwPoint){ -right.y, right.x };
}
