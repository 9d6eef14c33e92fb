/* Tolls: how far a board is from the feel that its target asks for, told from the chain alone.
 *
 * A playtest takes a thousand times as long as a solve, so a search cannot steer by it. Instead
 * each throw pays a toll, for a fall or for making no move, and the solver adds those up as it does
 * the throws. That also says what any one jump would change. */

#pragma once

#include "analysis/exact/lw-solver-private.h"

typedef struct
{
  double cost; /* on the scale of tidiness, but only its changes mean anything */

  /*< private >*/
  LwTargetFeel feel;
  double per_fall; /* the tolls, as what they add to the cost */
  double per_idle_throw;
  double per_throw;
  double *ranks; /* by square, for a lively board: the chance of being ahead there */
  double *left;  /* by state: the mean tolls still to pay */
} LwTolls;

/* Returns the tolls for the feel that @design aims at, which is not "any". It can always be won,
 * and @chain, @solver and @visits by state are its own. */
LwTolls *lw_tolls_new (LwDesign *design,
                       const LwChain *chain,
                       const LwSolver *solver,
                       const double *visits);

/* Frees @tolls. */
void lw_tolls_free (LwTolls *tolls);

/* Returns about how much @jump adds to the cost for each time in a game that it is taken. */
double lw_tolls_get_effect (const LwTolls *tolls, const LwJump *jump);
