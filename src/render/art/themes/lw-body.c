/* The body of a snake of any theme. */

#include "render/art/themes/lw-body-private.h"

#include <math.h>

/* An edge is drawn in pieces of about this length, which are halved until one curve fits each. */
#define PIECE 1.0
#define MOST_HALVINGS 5

/* The step over which the slope of an edge is measured. */
#define NUDGE 0.002

LwPoint
lw_body_get_point (const LwSnake *snake, double along, double across)
{
  along = fmin (fmax (along, 0), snake->curve->length);
  return lw_curve_get_offset (snake->curve, along,
                              across * lw_curve_get_half_width (snake->curve, along));
}

/* A point on a line along the body, and how that moves for each unit along. */
typedef struct
{
  double along;
  LwPoint at;
  LwPoint pace;
} Knot;

static Knot
get_knot (const LwSnake *snake, double along, double across)
{
  double nudge = along + NUDGE < snake->curve->length ? NUDGE : -NUDGE;
  LwPoint at = lw_body_get_point (snake, along, across);
  LwPoint next = lw_body_get_point (snake, along + nudge, across);

  return (Knot){ along, at, { (next.x - at.x) / nudge, (next.y - at.y) / nudge } };
}

/* Returns the point at @share of the Bézier @curve. */
static LwPoint
follow (const LwPoint curve[4], double share)
{
  LwPoint middle = lw_point_mix (curve[1], curve[2], share);

  return lw_point_mix (lw_point_mix (lw_point_mix (curve[0], curve[1], share), middle, share),
                       lw_point_mix (middle, lw_point_mix (curve[2], curve[3], share), share),
                       share);
}

/* Whether @curve keeps to the line between two knots. It may run ahead or behind. */
static gboolean
fits (const LwSnake *snake, const LwPoint curve[4], const Knot *from, const Knot *to, double across)
{
  for (int i = 0; i < 3; i++)
    {
      double share = 0.25 * (i + 1);
      LwPoint wanted = lw_body_get_point (snake, from->along + share * (to->along - from->along),
                                          across);
      LwPoint at = follow (curve, share);
      double error = fmin (lw_point_distance_to_line (wanted, at, follow (curve, share - 0.05)),
                           lw_point_distance_to_line (wanted, at, follow (curve, share + 0.05)));

      if (error > lw_canvas_get_tolerance (snake->canvas))
        return FALSE;
    }
  return TRUE;
}

/* Continues the path from the knot @from to the place @end along the body, and returns its knot. */
static Knot
trace_piece (const LwSnake *snake, Knot from, double end, double across)
{
  Knot ahead[MOST_HALVINGS + 1] = { get_knot (snake, end, across) };

  for (int top = 0; top >= 0;)
    {
      Knot to = ahead[top];
      double third = (to.along - from.along) / 3;
      const LwPoint curve[] = { from.at,
                                { from.at.x + third * from.pace.x,
                                  from.at.y + third * from.pace.y },
                                { to.at.x - third * to.pace.x, to.at.y - third * to.pace.y },
                                to.at };

      if (top < MOST_HALVINGS && fabs (3 * third) > PIECE / (1 << MOST_HALVINGS)
          && !fits (snake, curve, &from, &to, across))
        ahead[++top] = get_knot (snake, (from.along + to.along) / 2, across);
      else
        {
          cairo_curve_to (snake->canvas->cr, curve[1].x, curve[1].y, curve[2].x, curve[2].y,
                          curve[3].x, curve[3].y);
          from = ahead[top--];
        }
    }
  return from;
}

/* Continues the path along the body, by pieces of length @step from the @first to the @last. */
static void
trace_edge (const LwSnake *snake, double step, int first, int last, double across)
{
  Knot knot = get_knot (snake, first * step, across);

  cairo_line_to (snake->canvas->cr, knot.at.x, knot.at.y);
  while (first != last)
    {
      first += first < last ? 1 : -1;
      knot = trace_piece (snake, knot, first * step, across);
    }
}

void
lw_body_trace_strip (const LwSnake *snake, double from, double to)
{
  /* The pieces lie at fixed places, so that a clipped snake has exactly the shape of a whole one.
   */
  int steps = (int) ceil (snake->curve->length / PIECE);
  double step = snake->curve->length / steps;
  int first = MAX ((int) (snake->stretch.begin / step), 0);
  int last = MIN ((int) (snake->stretch.end / step) + 1, steps);

  cairo_new_sub_path (snake->canvas->cr);
  trace_edge (snake, step, first, last, from);
  trace_edge (snake, step, last, first, to);
  cairo_close_path (snake->canvas->cr);
}

LwPoint
lw_body_get_heading (const LwSnake *snake)
{
  LwPoint right = lw_curve_get_point (snake->curve, 0.1).right;

  return (LwPoint){ -right.y, right.x };
}
