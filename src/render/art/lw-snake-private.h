/* The parts of a snake. */

#pragma once

#include "render/art/lw-canvas-private.h"

typedef struct
{
  const LwCanvas *canvas;
  const LwCurve *curve;
  LwStretch stretch; /* the part to paint */
  LwCoat coat;
} LwSnake;

/* Returns the point on the body that is @along its curve and @across it, from -1 on one edge to 1
 * on the other. Patterns given in these terms bend and taper with it, and need no clipping. */
LwPoint lw_snake_get_point (const LwSnake *snake, double along, double across);

/* lw-snake-skin.c: paints the pattern on the body. */
void lw_snake_paint_skin (const LwSnake *snake);

/* lw-snake-head.c: adds the outline of the head to the current path; paints what lies behind the
 * head; and paints what lies on it. */
void lw_snake_trace_head (const LwSnake *snake);
void lw_snake_paint_tongue (const LwSnake *snake);
void lw_snake_paint_face (const LwSnake *snake);
