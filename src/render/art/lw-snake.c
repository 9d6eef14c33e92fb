/* A snake's body, and the order in which its parts are painted. */

#include "render/art/lw-snake-private.h"

#include <math.h>

#define HALF_WIDTH 0.128

/* Slim at the neck, fullest soon after, and tapering over the last stretch to a tip. */
static double
get_half_width (const LwCurve *curve, double along)
{
  double taper = fmin (0.7 * curve->length, 2.8);
  double left = fmin (fmax ((curve->length - along) / taper, 0), 1);
  double neck = fmin (fmax (along / 0.9, 0), 1);

  return HALF_WIDTH * curve->girth * (0.8 + 0.2 * neck * (2 - neck))
         * (0.03 + 0.97 * left * (1.85 - 0.85 * left));
}

LwPoint
lw_snake_get_point (const LwSnake *snake, double along, double across)
{
  along = fmin (fmax (along, 0), snake->curve->length);
  return lw_curve_get_offset (snake->curve, along, across * get_half_width (snake->curve, along));
}

/* Adds to the current path the strip of the body between two values of across. */
static void
trace_strip (const LwSnake *snake, double from, double to)
{
  const LwCurve *curve = snake->curve;
  /* The samples lie at fixed places, so that a clipped snake has exactly the shape of a whole one.
   */
  int steps = curve->bends * (snake->canvas->detail == LW_DETAIL_FULL ? 8 : 4);
  double step = curve->length / steps;
  int first = MAX ((int) (snake->stretch.begin / step) - 1, 0);
  int count = MIN ((int) (snake->stretch.end / step) + 2, steps) - first + 1;
  g_autofree LwPoint *points = g_new (LwPoint, count);

  cairo_new_sub_path (snake->canvas->cr);
  for (int i = 0; i < count; i++)
    points[i] = lw_snake_get_point (snake, (first + i) * step, from);
  lw_curve_trace_through (points, count, snake->canvas->cr);
  for (int i = 0; i < count; i++)
    points[i] = lw_snake_get_point (snake, (first + count - 1 - i) * step, to);
  lw_curve_trace_through (points, count, snake->canvas->cr);
  cairo_close_path (snake->canvas->cr);
}

/* Two faint copies, one further off, make a soft edge without a blur, which PDF has not got. */
static void
paint_shadow (const LwSnake *snake)
{
  cairo_t *cr = snake->canvas->cr;

  cairo_save (cr);
  lw_draw_set_colour (cr, LW_BLACK, 0.1);
  for (int copy = 0; copy < 2; copy++)
    {
      double shift = copy == 0 ? 0.9 : 0.4;
      double spread = copy == 0 ? 1 : 1.12;

      cairo_translate (cr, shift * LW_SHADOW_OFFSET.x, shift * LW_SHADOW_OFFSET.y);
      trace_strip (snake, -spread, spread);
      lw_snake_trace_head (snake);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

/* Rounds the body with shade along the edge that faces away from the light, and a gleam. */
static void
paint_roundness (const LwSnake *snake)
{
  cairo_t *cr = snake->canvas->cr;
  LwPoint ahead = snake->curve->direction;
  double away = ahead.x * LW_SHADOW_OFFSET.y - ahead.y * LW_SHADOW_OFFSET.x > 0 ? 1 : -1;

  trace_strip (snake, 0.5 * away, away);
  lw_draw_set_colour (cr, snake->coat.outline, 0.2);
  cairo_fill (cr);
  trace_strip (snake, -0.68 * away, -0.36 * away);
  lw_draw_set_colour (cr, LW_WHITE, 0.3);
  cairo_fill (cr);
}

void
lw_snake_paint (const LwCanvas *canvas, const LwCurve *curve, LwStretch stretch, LwCoat coat)
{
  cairo_t *cr = canvas->cr;
  LwSnake snake = { canvas, curve, stretch, coat };
  gboolean full = canvas->detail == LW_DETAIL_FULL;

  if (lw_canvas_has_depth (canvas))
    paint_shadow (&snake);
  if (full)
    lw_snake_paint_tongue (&snake);

  /* The fill covers the inner half of the stroke, and with it the seam between head and neck. */
  trace_strip (&snake, -1, 1);
  lw_snake_trace_head (&snake);
  lw_draw_set_colour (cr, coat.outline, 1);
  cairo_set_line_width (cr, 2 * canvas->palette.line);
  cairo_stroke_preserve (cr);
  lw_draw_fill (cr, coat.body);

  if (full)
    lw_snake_paint_skin (&snake);
  if (lw_canvas_has_depth (canvas))
    paint_roundness (&snake);
  lw_snake_paint_face (&snake);
}
