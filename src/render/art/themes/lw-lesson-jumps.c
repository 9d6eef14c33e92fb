/* The jumps of the lesson theme, which are slim so as to pass between words. Even in black and
 * white, a snake is a solid line with spots and a head, and a ladder an open one. */

#include <math.h>

#include "render/art/themes/lw-artist-private.h"
#include "render/art/themes/lw-body-private.h"

/* All lengths are for a girth of 1. */
#define SPOT_PITCH 0.24
#define HEAD_SIZE 0.26

#define LADDER_HALF_WIDTH 0.15
#define POLE_WIDTH 0.046
#define RUNG_SPACING 0.26
#define OVERHANG 0.14

/* A rim in the colour of the paper sets a jump off from a picture, or from one under it. */
#define RIM 0.06

static void
paint_spots (const LwSnake *snake, LwRgb colour)
{
  const LwCurve *curve = snake->curve;
  double pitch = SPOT_PITCH * curve->girth;
  int last = (int) (fmin (snake->stretch.end, curve->length - 0.25) / pitch);

  for (int i = MAX (1, (int) (snake->stretch.begin / pitch)); i <= last; i++)
    lw_draw_circle (snake->canvas->cr, lw_body_get_point (snake, i * pitch, 0),
                    (i % 2 == 0 ? 0.52 : 0.3) * lw_curve_get_half_width (curve, i * pitch));
  lw_draw_fill (snake->canvas->cr, colour);
}

/* The head is seen from above, and points along x. */
static const LwPoint head[] = { { -0.85, 0 },    { -0.85, -0.85 }, { 0, -0.8 },    { 0.45, -0.55 },
                                { 1.05, -0.25 }, { 1.05, 0.25 },   { 0.45, 0.55 }, { 0, 0.8 },
                                { -0.85, 0.85 }, { -0.85, 0 } };

/* Saves the context and enters the head's own space. */
static void
enter_head (const LwSnake *snake)
{
  cairo_t *cr = snake->canvas->cr;
  LwPoint heading = lw_body_get_heading (snake);

  lw_draw_enter_square (cr, lw_rect_around (snake->curve->from, HEAD_SIZE * snake->curve->girth));
  cairo_rotate (cr, atan2 (heading.y, heading.x));
}

static void
paint_head (const LwSnake *snake)
{
  cairo_t *cr = snake->canvas->cr;
  LwCoat coat = snake->coat;

  enter_head (snake);
  lw_draw_line (cr, (LwPoint){ 0.8, 0 }, (LwPoint){ 1.2, 0 });
  cairo_line_to (cr, 1.42, -0.17);
  lw_draw_line (cr, (LwPoint){ 1.2, 0 }, (LwPoint){ 1.42, 0.17 });
  lw_draw_stroke (cr, coat.body, 0.11);
  lw_draw_curves (cr, head, G_N_ELEMENTS (head));
  lw_draw_fill (cr, coat.body);

  for (int side = -1; side <= 1; side += 2)
    {
      lw_draw_circle (cr, (LwPoint){ 0, 0.36 * side }, 0.29);
      lw_draw_outlined (cr, LW_WHITE, coat.outline, 0.05);
      lw_draw_circle (cr, (LwPoint){ 0.07, 0.34 * side }, 0.15);
      lw_draw_fill (cr, LW_BLACK);
    }
  cairo_restore (cr);
}

/* Under a heat map a coat is pale but for its outline, and these jumps have none. */
static LwCoat
darken_if_pale (const LwCanvas *canvas, LwCoat coat)
{
  if (lw_shading_is_scale (canvas->scene->shading))
    return (LwCoat){ coat.outline, coat.body, coat.outline };
  return coat;
}

void
lw_slim_snake_paint (const LwCanvas *canvas, const LwCurve *curve, LwStretch stretch, LwCoat coat)
{
  LwSnake snake = { canvas, curve, stretch, darken_if_pale (canvas, coat) };

  enter_head (&snake);
  lw_draw_curves (canvas->cr, head, G_N_ELEMENTS (head));
  cairo_restore (canvas->cr);
  lw_draw_stroke (canvas->cr, canvas->palette.plate, RIM * curve->girth);

  lw_body_trace_strip (&snake, -1, 1);
  lw_draw_set_colour (canvas->cr, canvas->palette.plate, 1);
  cairo_set_line_width (canvas->cr, RIM * curve->girth);
  lw_draw_stroke_and_keep (canvas->cr);
  lw_draw_fill (canvas->cr, snake.coat.body);
  if (canvas->detail == LW_DETAIL_FULL)
    paint_spots (&snake, snake.coat.pattern);
  paint_head (&snake);
}

void
lw_slim_ladder_paint (const LwCanvas *canvas, const LwCurve *curve, LwStretch stretch, LwCoat coat)
{
  cairo_t *cr = canvas->cr;
  double girth = curve->girth;
  double rail = lw_canvas_at_least (canvas, LADDER_HALF_WIDTH * girth, 1.6);
  double wanted = lw_canvas_at_least (canvas, RUNG_SPACING * girth, 4);
  double spacing = curve->length / MAX (1, lround (curve->length / wanted));
  int last = (int) floor (stretch.end / spacing + 1e-6);

  coat = darken_if_pale (canvas, coat);
  /* A clear strip, so that no rule or other ladder shows between the rungs. */
  lw_curve_trace (curve, stretch, cr);
  lw_draw_stroke (cr, canvas->palette.plate, 2 * rail + (POLE_WIDTH + RIM) * girth);
  for (int rung = (int) ceil (stretch.begin / spacing); rung <= last; rung++)
    lw_draw_line (cr, lw_curve_get_offset (curve, rung * spacing, -rail),
                  lw_curve_get_offset (curve, rung * spacing, rail));
  for (int side = -1; side <= 1; side += 2)
    lw_draw_line (cr, lw_curve_get_offset (curve, stretch.begin - OVERHANG * girth, side * rail),
                  lw_curve_get_offset (curve, stretch.end + OVERHANG * girth, side * rail));
  lw_draw_stroke (cr, coat.body, lw_canvas_at_least (canvas, POLE_WIDTH * girth, 0.8));
}
