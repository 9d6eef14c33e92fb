/* The far part of a curve that has not turned geometric. */

#pragma once

#include "analysis/exact/lw-trace-private.h"

/* Extends the curve of @tracer from its stepper's mass, until it is complete or that is too much
 * work. The game must always be won. Returns FALSE if it was cancelled. */
gboolean lw_leap (LwTracer *tracer);
