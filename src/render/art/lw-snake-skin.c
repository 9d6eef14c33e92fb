/* The patterns on snakes. Each is a motif repeated down the body, given in the body's own terms. */

#include <math.h>

#include "render/art/lw-snake-private.h"

#define MAX_CORNERS 10

/* The neck is bare for this far, where the head hides it. */
#define COLLAR 0.2

/* A polygon or a blob, with x along the body in repeats and y across it. */
typedef struct
{
  gboolean round;
  int n_corners;
  LwPoint corners[MAX_CORNERS];
} Shape;

typedef struct
{
  double repeat; /* in board units */
  Shape shapes[2];
} Skin;

/* Their number is prime to that of the colours, so that 91 snakes in a row all differ. */
static const Skin skins[] = {
  /* Bands */
  { 0.27,
    { { FALSE,
        10,
        { { 0, -1 },
          { 0.11, -0.5 },
          { 0.15, 0 },
          { 0.11, 0.5 },
          { 0, 1 },
          { 0.4, 1 },
          { 0.51, 0.5 },
          { 0.55, 0 },
          { 0.51, -0.5 },
          { 0.4, -1 } } } } },
  /* Diamonds */
  { 0.27, { { FALSE, 4, { { 0.03, 0 }, { 0.5, 0.72 }, { 0.97, 0 }, { 0.5, -0.72 } } } } },
  /* Spots */
  { 0.3,
    { { TRUE, 4, { { 0.05, 0.32 }, { 0.24, 0.8 }, { 0.43, 0.32 }, { 0.24, -0.16 } } },
      { TRUE, 4, { { 0.59, -0.42 }, { 0.73, -0.06 }, { 0.87, -0.42 }, { 0.73, -0.78 } } } } },
  /* Chevrons */
  { 0.22,
    { { FALSE, 6, { { 0, -1 }, { 0.5, 0 }, { 0, 1 }, { 0.36, 1 }, { 0.86, 0 }, { 0.36, -1 } } } } },
  /* Tiger stripes */
  { 0.25,
    { { FALSE, 3, { { 0, -1 }, { 0.25, 0.3 }, { 0.5, -1 } } },
      { FALSE, 3, { { 0.5, 1 }, { 0.75, -0.3 }, { 1, 1 } } } } },
  /* Beads */
  { 0.3,
    { { TRUE, 4, { { 0.04, 0 }, { 0.3, 0.6 }, { 0.56, 0 }, { 0.3, -0.6 } } },
      { TRUE, 4, { { 0.71, 0 }, { 0.8, 0.23 }, { 0.89, 0 }, { 0.8, -0.23 } } } } },
  /* Twin rings */
  { 0.42,
    { { FALSE, 6, { { 0.1, -1 }, { 0.15, 0 }, { 0.1, 1 }, { 0.25, 1 }, { 0.3, 0 }, { 0.25, -1 } } },
      { FALSE,
        6,
        { { 0.37, -1 }, { 0.42, 0 }, { 0.37, 1 }, { 0.52, 1 }, { 0.57, 0 }, { 0.52, -1 } } } } },
};

/* Traces the ellipse through four @points. */
static void
trace_blob (cairo_t *cr, const LwPoint *points)
{
  const double pull = 0.276;

  cairo_move_to (cr, points[0].x, points[0].y);
  for (int i = 0; i < 4; i++)
    {
      LwPoint from = points[i];
      LwPoint to = points[(i + 1) % 4];
      LwPoint after = points[(i + 2) % 4];
      LwPoint before = points[(i + 3) % 4];

      cairo_curve_to (cr, from.x + pull * (to.x - before.x), from.y + pull * (to.y - before.y),
                      to.x - pull * (after.x - from.x), to.y - pull * (after.y - from.y), to.x,
                      to.y);
    }
}

static void
trace_shape (const LwSnake *snake, const Shape *shape, double along, double repeat)
{
  cairo_t *cr = snake->canvas->cr;
  LwPoint points[MAX_CORNERS] = { 0 };

  for (int i = 0; i < shape->n_corners; i++)
    points[i] = lw_snake_get_point (snake, along + repeat * shape->corners[i].x,
                                    shape->corners[i].y);

  cairo_new_sub_path (cr);
  if (shape->round)
    trace_blob (cr, points);
  else
    for (int i = 0; i < shape->n_corners; i++)
      cairo_line_to (cr, points[i].x, points[i].y);
  cairo_close_path (cr);
}

void
lw_snake_paint_skin (const LwSnake *snake)
{
  const LwCanvas *canvas = snake->canvas;
  const LwCurve *curve = snake->curve;
  const Skin *skin = &skins[curve->jump.from % G_N_ELEMENTS (skins)];
  double repeat = skin->repeat * curve->girth * 0.9;
  double end = fmin (snake->stretch.end, curve->length - 0.12 - repeat);
  int first = MAX (0, (int) ((snake->stretch.begin - COLLAR) / repeat));

  for (int i = first; COLLAR + i * repeat <= end; i++)
    for (int shape = 0; shape < 2 && skin->shapes[shape].n_corners > 0; shape++)
      trace_shape (snake, &skin->shapes[shape], COLLAR + i * repeat, repeat);

  if (canvas->palette.line_art)
    lw_draw_stroke (canvas->cr, snake->coat.outline, 0.55 * canvas->palette.line);
  else
    lw_draw_fill (canvas->cr, snake->coat.pattern);
}
