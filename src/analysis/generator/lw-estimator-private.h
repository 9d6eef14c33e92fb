/* A solved board, with first-order estimates of what changing its jumps would do. Unlike
 * LwWhatIf's prices these are rough, but they cost the same few operations for any size and rules,
 * and one solve serves every jump. */

#pragma once

#include "analysis/generator/lw-tolls-private.h"

#include <math.h>

typedef struct
{
  double mean; /* NAN if the board cannot always be won */
  double sd;   /* 0 unless the target has a cap or is in minutes */
  /* 0 unless the target has a floor. The fraction grows as the shortest routes get fewer, so that a
   * search can tell when it is getting nearer to the next whole throw. */
  double shortest;
  gboolean plain; /* whether a piece's state is just its square */
  int n_steps;    /* in the chain: a measure of the work in a solve */
  LwTolls *tolls; /* NULL unless the target has a feel, and the board can always be won */

  /*< private >*/
  double *throws_left; /* by state */
  double *arrivals;    /* by square: mean throws in a game that land there */
} LwEstimator;

/* Solves @design. Fails with LW_ERROR_LIMIT or
 * LW_ERROR_CANCELLED. */
LwEstimator *lw_estimator_new (LwDesign *design, const LwProgress *progress, GError **error);

/* Frees @estimator. */
void lw_estimator_free (LwEstimator *estimator);

/* Returns about how many throws @jump adds to the mean, whether or not it is on the board: the
 * arrivals on its start, times the throws that each of them loses. */
static inline double
lw_estimator_get_effect (const LwEstimator *estimator, const LwJump *jump)
{
  return estimator->arrivals[jump->from]
         * (estimator->throws_left[jump->to] - estimator->throws_left[jump->from]);
}

/* Returns about how many times in a game @jump is taken, which is exact if it is on the board. */
static inline double
lw_estimator_get_uses (const LwEstimator *estimator, const LwJump *jump)
{
  return estimator->arrivals[jump->from];
}

/* Returns about how many throws @jump adds if it is a ladder, or saves if it is a snake. It is 0
 * for a jump out of a trap, such as a snake on the square that two dice cannot leave. */
static inline double
lw_estimator_get_backfire (const LwEstimator *estimator, const LwJump *jump)
{
  double effect = lw_estimator_get_effect (estimator, jump);

  if (!isfinite (effect))
    return 0;
  return jump->kind == LW_LADDER ? effect : -effect;
}

/* Returns the mean to expect after changes whose effects add up to @effect. Savings overlap, so
 * they are made to level off before the mean gets to 0. */
static inline double
lw_estimator_estimate (const LwEstimator *estimator, double effect)
{
  return effect >= 0 ? estimator->mean + effect : estimator->mean / (1 - effect / estimator->mean);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwEstimator, lw_estimator_free)
