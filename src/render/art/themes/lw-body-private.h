/* The body of a snake of any theme: a strip of changing width along its curve. */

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
LwPoint lw_body_get_point (const LwSnake *snake, double along, double across);

/* Adds to the current path the strip of the body between two values of across. */
void lw_body_trace_strip (const LwSnake *snake, double from, double to);

/* Returns the way that the neck points, with a length of 1. */
LwPoint lw_body_get_heading (const LwSnake *snake);
