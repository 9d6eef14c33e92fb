/* The body of a snake of any theme: a strip of changing width along its curve. */

#pragma once

#include "render/art/lw-canvas-private.h"

typedef struct
{
  const LwCanvas *canvas;
  const LwCurve *curve;
  LwStretch stretch; /* that could show */
  double (*get_half_width) (const LwCurve *curve, double along);
} LwBody;

/* Returns the share of its full width that a body has @along @curve: 1, until it tapers to a tip.
 */
double lw_body_get_taper (const LwCurve *curve, double along);

/* Returns the point that is @along the curve and @across the body, from -1 on one edge to 1 on the
 * other. Patterns given in these terms bend and taper with it, and need no clipping. */
LwPoint lw_body_get_point (const LwBody *body, double along, double across);

/* Adds to the current path the strip between two values of across. */
void lw_body_trace_strip (const LwBody *body, double from, double to);

/* Returns the way that the neck points, with a length of 1. */
LwPoint lw_body_get_heading (const LwBody *body);
