/* The moments, for those who already have a solver. */

#pragma once

#include <math.h>

#include "analysis/exact/lw-moments.h"
#include "analysis/exact/lw-solver-private.h"

/* Both are NAN if the game cannot always be won, or if they are too large to compute. */
typedef struct
{
  double mean;
  double sd;
} LwMoments;

/* Returns the moments of @chain, given its @solver and the @throws left from each state. */
LwMoments lw_moments_from_solver (const LwChain *chain,
                                  const LwSolver *solver,
                                  const double *throws);

/* Returns @value as a figure: NAN if it is infinite. */
static inline double
lw_finite_or_nan (double value)
{
  return isfinite (value) ? value : NAN;
}
