/* Tracing the curve of a chain. */

#pragma once

#include "analysis/exact/lw-survival-private.h"

typedef struct
{
  const LwChain *chain;
  const LwSolver *turn_solver; /* to count in turns; NULL to count in throws */
  const double *ticks_left;    /* by state: the mean ticks to the win */
  const double *hope; /* by state: the chance of ever winning; NULL if a game is always won */
  const LwProgress *progress;
} LwTraceInput;

/* Returns the curve for the caller. It is incomplete past 100,000 ticks if a game is not always
 * won, and wherever going on would be too much work. Fails with LW_ERROR_CANCELLED. */
LwSurvival *lw_trace (const LwTraceInput *input, GError **error);

/* In multiplications: some tens of seconds. */
#define LW_TRACER_MAX_WORK 2e11

/* What the parts of the tracer share. */
typedef struct
{
  LwTraceInput input;
  LwSurvival *curve;
  LwStepper *stepper;
  int period;
  double rounds; /* a lower bound on the mean rounds of two players */
  double work;   /* multiplications so far */
  double work_reported;
} LwTracer;

/* Counts @work, and reports progress now and then. Returns whether to go on. */
gboolean lw_tracer_spend (LwTracer *tracer, double work);

/* An LwProgress callback for work done on behalf of @tracer, which it counts. */
gboolean lw_tracer_keep_alive (double fraction, gpointer tracer);

/* Takes @mass, by state, as where the piece is at the end of the curve: sets curve->left, and
 * curve->complete if that is too little to matter. Returns the mean ticks still to come. */
double lw_tracer_take_stock (LwTracer *tracer, const double *mass);

/* Appends a run in which one period repeats, and updates curve->left. @pattern is that period as
 * played from a mass of @left; its own `left` is not read. */
void lw_tracer_add_run (LwTracer *tracer, const LwTick *pattern, double left, double repeats);
