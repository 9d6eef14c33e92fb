/* A snake's head, seen from the side. It is drawn facing right about the origin, and then turned to
 * face away from its neck. */

#include <math.h>

#include "render/art/themes/lw-snake-head-private.h"

#define PUPIL 0x1c1420
#define TONGUE 0xe0263c

typedef enum
{
  MOOD_CHEERFUL,
  MOOD_SLY,
  MOOD_LAUGHING,
  N_MOODS,
} Mood;

static Mood
get_mood (const LwSnake *snake)
{
  return (Mood) (snake->curve->jump.from % N_MOODS);
}

/* Saves the context and enters the head's own space. Returns whether that is a mirror image. */
static gboolean
enter_head (const LwSnake *snake)
{
  cairo_t *cr = snake->canvas->cr;
  LwPoint forward = lw_body_get_heading (snake);
  double facing = forward.x < 0 ? -1 : 1;
  double size = snake->curve->girth * (snake->canvas->detail == LW_DETAIL_FULL ? 1 : 1.2);

  cairo_save (cr);
  cairo_translate (cr, snake->curve->from.x, snake->curve->from.y);
  cairo_scale (cr, facing * size, size);
  cairo_rotate (cr, 0.25 * atan2 (forward.y, fabs (forward.x)));
  return facing < 0;
}

/* From the back of the head over the crown to the snout, and back under the jaw: a start, and then
 * two handles and a point for each curve. */
static const LwPoint skull[] = {
  { -0.235, 0.0 },  { -0.235, -0.11 }, { -0.15, -0.17 }, { -0.04, -0.16 },
  { 0.05, -0.152 }, { 0.11, -0.125 },  { 0.18, -0.105 }, { 0.285, -0.075 },
  { 0.285, 0.05 },  { 0.2, 0.105 },    { 0.12, 0.16 },   { 0.0, 0.18 },
  { -0.09, 0.16 },  { -0.18, 0.14 },   { -0.235, 0.08 }, { -0.235, 0.0 },
};

void
lw_snake_trace_head (const LwSnake *snake)
{
  cairo_t *cr = snake->canvas->cr;
  const int last = G_N_ELEMENTS (skull) - 1;
  /* It must wind the same way as the body, or their overlap would be a hole. */
  gboolean backwards = enter_head (snake);

  cairo_move_to (cr, skull[0].x, skull[0].y);
  for (int i = 1; i < last; i += 3)
    {
      const LwPoint *point = &skull[backwards ? last - i : i];
      ptrdiff_t step = backwards ? -1 : 1;

      cairo_curve_to (cr, point->x, point->y, point[step].x, point[step].y, point[2 * step].x,
                      point[2 * step].y);
    }
  cairo_close_path (cr);
  cairo_restore (cr);
}

void
lw_snake_paint_tongue (const LwSnake *snake)
{
  cairo_t *cr = snake->canvas->cr;
  const LwPalette *palette = &snake->canvas->palette;
  LwRgb colour = palette->style & LW_STYLE_DARK ? lw_rgb_mix (TONGUE, LW_WHITE, 0.3) : TONGUE;

  enter_head (snake);
  cairo_move_to (cr, 0.22, 0.035);
  cairo_curve_to (cr, 0.28, 0.02, 0.29, 0.07, 0.335, 0.065);
  cairo_curve_to (cr, 0.355, 0.06, 0.375, 0.05, 0.39, 0.03);
  cairo_move_to (cr, 0.335, 0.065);
  cairo_curve_to (cr, 0.355, 0.075, 0.37, 0.09, 0.378, 0.112);
  lw_draw_stroke (cr, palette->line_art ? palette->ink : colour, palette->line_art ? 0.02 : 0.027);
  cairo_restore (cr);
}

static void
paint_eye (const LwSnake *snake, LwPoint centre, double radius)
{
  cairo_t *cr = snake->canvas->cr;
  double line = 0.8 * snake->canvas->palette.line;
  gboolean sly = get_mood (snake) == MOOD_SLY;
  LwPoint pupil = { centre.x + 0.24 * radius, centre.y + (sly ? 0.24 : 0.08) * radius };

  lw_draw_circle (cr, centre, radius);
  lw_draw_outlined (cr, LW_WHITE, snake->coat.outline, line);
  lw_draw_circle (cr, pupil, 0.52 * radius);
  lw_draw_fill (cr, PUPIL);
  lw_draw_circle (cr, (LwPoint){ pupil.x + 0.16 * radius, pupil.y - 0.16 * radius }, 0.17 * radius);
  lw_draw_fill (cr, LW_WHITE);

  if (sly)
    {
      cairo_arc (cr, centre.x, centre.y, radius, 1.06 * G_PI, 1.96 * G_PI);
      cairo_close_path (cr);
      lw_draw_outlined (cr, snake->coat.body, snake->coat.outline, line);
    }
}

static void
paint_mouth (const LwSnake *snake)
{
  cairo_t *cr = snake->canvas->cr;
  const LwPalette *palette = &snake->canvas->palette;
  double line = 0.85 * palette->line;

  cairo_move_to (cr, 0.25, 0.028);
  cairo_curve_to (cr, 0.15, 0.075, 0.02, 0.075, -0.06, 0.02);
  if (get_mood (snake) == MOOD_LAUGHING)
    {
      cairo_curve_to (cr, -0.03, 0.14, 0.13, 0.13, 0.2, 0.048);
      lw_draw_outlined (cr, palette->line_art ? palette->ground : 0x8a1c30, snake->coat.outline,
                        line);
    }
  cairo_move_to (cr, -0.082, 0.036);
  cairo_curve_to (cr, -0.075, 0.018, -0.06, 0.006, -0.042, 0.002);
  lw_draw_stroke (cr, snake->coat.outline, line);

  lw_draw_circle (cr, (LwPoint){ 0.195, -0.042 }, 0.013);
  lw_draw_fill (cr, snake->coat.outline);
}

void
lw_snake_paint_face (const LwSnake *snake)
{
  cairo_t *cr = snake->canvas->cr;

  if (snake->canvas->detail != LW_DETAIL_FULL)
    {
      enter_head (snake);
      lw_draw_circle (cr, (LwPoint){ 0, -0.04 }, 0.075);
      lw_draw_outlined (cr, PUPIL, LW_WHITE, 0.055);
      cairo_restore (cr);
      return;
    }

  /* Cover the end of the body's pattern and shade. */
  lw_snake_trace_head (snake);
  lw_draw_fill (cr, snake->coat.body);

  enter_head (snake);
  if (lw_canvas_has_depth (snake->canvas))
    {
      lw_draw_circle (cr, (LwPoint){ -0.135, 0.035 }, 0.045);
      lw_draw_fill (cr, lw_rgb_mix (snake->coat.body, 0xffa3ad, 0.8));
    }
  paint_mouth (snake);
  paint_eye (snake, (LwPoint){ 0.07, -0.135 }, 0.068);
  paint_eye (snake, (LwPoint){ -0.05, -0.125 }, 0.08);
  cairo_restore (cr);
}
