/* The pattern on a snake's skin, and the order in which its parts are painted. A pattern
 * is a motif repeated down the body, given in the body's own terms. */

#include <math.h>

#include "render/art/lw-painters-private.h"
#include "render/art/themes/lw-snake-head-private.h"

#define MAX_CORNERS 6

/* The neck is bare for this far, where the head hides it. */
#define COLLAR 0.14

/* Of a band, as a share of the body's half width. */
#define BULGE 0.3
#define BULGE_PIXELS 3

#define SOFT_PIXEL 0.015

typedef enum
{
  SHAPE_POLYGON,
  SHAPE_BLOB, /* the ellipse through four corners */
  SHAPE_BAND, /* a polygon whose sides across the body bulge towards the tail */
} ShapeKind;

/* With x along the body in repeats, and y across it. */
typedef struct
{
  ShapeKind kind;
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
  { 0.27, { { SHAPE_BAND, 4, { { 0, -1 }, { 0, 1 }, { 0.4, 1 }, { 0.4, -1 } } } } },
  /* Diamonds */
  { 0.27, { { SHAPE_POLYGON, 4, { { 0.03, 0 }, { 0.5, 0.72 }, { 0.97, 0 }, { 0.5, -0.72 } } } } },
  /* Spots */
  { 0.3,
    { { SHAPE_BLOB, 4, { { 0.05, 0.32 }, { 0.24, 0.8 }, { 0.43, 0.32 }, { 0.24, -0.16 } } },
      { SHAPE_BLOB, 4, { { 0.59, -0.42 }, { 0.73, -0.06 }, { 0.87, -0.42 }, { 0.73, -0.78 } } } } },
  /* Chevrons */
  { 0.22,
    { { SHAPE_POLYGON,
        6,
        { { 0, -1 }, { 0.5, 0 }, { 0, 1 }, { 0.36, 1 }, { 0.86, 0 }, { 0.36, -1 } } } } },
  /* Tiger stripes */
  { 0.25,
    { { SHAPE_POLYGON, 3, { { 0, -1 }, { 0.25, 0.3 }, { 0.5, -1 } } },
      { SHAPE_POLYGON, 3, { { 0.5, 1 }, { 0.75, -0.3 }, { 1, 1 } } } } },
  /* Beads */
  { 0.3,
    { { SHAPE_BLOB, 4, { { 0.04, 0 }, { 0.3, 0.6 }, { 0.56, 0 }, { 0.3, -0.6 } } },
      { SHAPE_BLOB, 4, { { 0.71, 0 }, { 0.8, 0.23 }, { 0.89, 0 }, { 0.8, -0.23 } } } } },
  /* Twin rings */
  { 0.42,
    { { SHAPE_BAND, 4, { { 0.1, -1 }, { 0.1, 1 }, { 0.25, 1 }, { 0.25, -1 } } },
      { SHAPE_BAND, 4, { { 0.37, -1 }, { 0.37, 1 }, { 0.52, 1 }, { 0.52, -1 } } } } },
};

/* Traces the ellipse through four @points. */
static void
trace_blob (cairo_t *cr, const LwPoint *points)
{
  const double pull = 0.276;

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

/* The same in two halves, which are up to 2% too full. */
static void
trace_quick_blob (cairo_t *cr, const LwPoint *points)
{
  LwPoint pull = { 2 * (points[1].x - points[3].x) / 3, 2 * (points[1].y - points[3].y) / 3 };

  cairo_curve_to (cr, points[0].x + pull.x, points[0].y + pull.y, points[2].x + pull.x,
                  points[2].y + pull.y, points[2].x, points[2].y);
  cairo_curve_to (cr, points[2].x - pull.x, points[2].y - pull.y, points[0].x - pull.x,
                  points[0].y - pull.y, points[0].x, points[0].y);
}

/* Continues the path from the corner at @index of @shape to the next. A side that is straight on
 * the skin is curved on the board: it is the parabola through its middle. */
static void
trace_side (const LwSnake *snake,
            const Shape *shape,
            const LwPoint *points,
            int index,
            double along,
            double repeat)
{
  int next = (index + 1) % shape->n_corners;
  LwPoint corner = lw_point_mix (shape->corners[index], shape->corners[next], 0.5);
  double bulge = shape->kind == SHAPE_BAND && corner.y == 0
                     ? BULGE * lw_curve_get_half_width (snake->curve, along)
                     : 0;
  LwPoint middle = lw_point_mix (points[index], points[next], 0.5);
  LwPoint control;
  LwPoint first;
  LwPoint second;

  /* In a heap only the bulge of a band can be made out, and only if it is large. */
  if (lw_canvas_is_heaped (snake->canvas) && bulge <= BULGE_PIXELS * snake->canvas->pixel)
    {
      if (next > 0)
        cairo_line_to (snake->canvas->cr, points[next].x, points[next].y);
      return;
    }

  control = lw_point_mix (
      middle, lw_body_get_point (snake, along + repeat * corner.x + bulge, corner.y), 2);
  first = lw_point_mix (points[index], control, 2.0 / 3);
  second = lw_point_mix (points[next], control, 2.0 / 3);
  cairo_curve_to (snake->canvas->cr, first.x, first.y, second.x, second.y, points[next].x,
                  points[next].y);
}

static void
trace_shape (const LwSnake *snake, const Shape *shape, double along, double repeat)
{
  cairo_t *cr = snake->canvas->cr;
  LwPoint points[MAX_CORNERS] = { 0 };

  for (int i = 0; i < shape->n_corners; i++)
    points[i] = lw_body_get_point (snake, along + repeat * shape->corners[i].x,
                                   shape->corners[i].y);

  cairo_move_to (cr, points[0].x, points[0].y);
  if (shape->kind == SHAPE_BLOB)
    (lw_canvas_is_heaped (snake->canvas) ? trace_quick_blob : trace_blob) (cr, points);
  for (int i = 0; i < shape->n_corners && shape->kind != SHAPE_BLOB; i++)
    trace_side (snake, shape, points, i, along, repeat);
  cairo_close_path (cr);
}

/* Paints the pattern on the body. */
static void
paint_skin (const LwSnake *snake)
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

  /* In line art a solid pattern is what tells a snake from the rails of a ladder. */
  lw_draw_fill (canvas->cr, canvas->palette.line_art ? snake->coat.outline : snake->coat.pattern);
}

static void
trace_outline (const LwSnake *snake, double spread)
{
  lw_body_trace_strip (snake, -spread, spread);
  lw_snake_trace_head (snake);
}

/* Two faint copies of the @outline, one further off, make a soft edge without a blur, which PDF has
 * not got. Where they would be hardly a pixel apart, one does for both. */
static void
paint_shadow (const LwSnake *snake, const cairo_path_t *outline)
{
  cairo_t *cr = snake->canvas->cr;
  gboolean heaped = lw_canvas_is_heaped (snake->canvas);
  int copies = heaped && snake->canvas->pixel > SOFT_PIXEL ? 1 : 2;

  cairo_save (cr);
  lw_draw_set_colour (cr, LW_BLACK, copies == 1 ? 0.18 : 0.1);
  for (int copy = 0; copy < copies; copy++)
    {
      double shift = (copies == 1 ? 1.2 : copy == 0 ? 0.9 : 0.4) * fmin (snake->curve->girth, 1);

      cairo_translate (cr, shift * LW_SHADOW_OFFSET.x, shift * LW_SHADOW_OFFSET.y);
      if (copy == 0 || heaped)
        cairo_append_path (cr, outline);
      else
        trace_outline (snake, 1.12);
      lw_draw_fill_path (cr);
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

  lw_body_trace_strip (snake, 0.5 * away, away);
  lw_draw_set_colour (cr, snake->coat.outline, 0.2);
  lw_draw_fill_path (cr);
  lw_body_trace_strip (snake, -0.68 * away, -0.36 * away);
  lw_draw_set_colour (cr, LW_WHITE, 0.3);
  lw_draw_fill_path (cr);
}

void
lw_snake_paint (const LwCanvas *canvas, const LwCurve *curve, LwStretch stretch, LwCoat coat)
{
  cairo_t *cr = canvas->cr;
  LwSnake snake = { canvas, curve, stretch, coat };
  gboolean full = canvas->detail == LW_DETAIL_FULL;
  double line = lw_canvas_get_outline (canvas, curve);
  cairo_path_t *outline;

  trace_outline (&snake, 1);
  outline = cairo_copy_path (cr);
  cairo_new_path (cr);
  if (lw_canvas_has_depth (canvas))
    paint_shadow (&snake, outline);

  /* The fill covers the inner half of the stroke, and with it the seam between head and neck. */
  cairo_append_path (cr, outline);
  cairo_path_destroy (outline);
  lw_canvas_stroke_gap (canvas, 2 * line);
  lw_draw_set_colour (cr, coat.outline, 1);
  cairo_set_line_width (cr, 2 * line);
  lw_draw_stroke_and_keep (cr);
  lw_draw_fill (cr, coat.body);

  if (full)
    {
      paint_skin (&snake);
      lw_snake_paint_tongue (&snake);
    }
  if (lw_canvas_has_depth (canvas))
    paint_roundness (&snake);
  lw_snake_paint_face (&snake);
}
