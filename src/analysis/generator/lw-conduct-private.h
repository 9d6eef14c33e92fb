/* Conduct: whether jumps play their part, as a cost on the scale of tidiness.
 *
 * On a tidy board it is a fault if a jump is seldom taken, does the opposite of what it seems
 * to, or is a late fall. On any board, a jump pays for what it does to the feel that is asked for.
 */

#pragma once

#include "analysis/generator/lw-estimator-private.h"
#include "analysis/generator/lw-mover-private.h"

/* Returns about what it would cost to have @jump on the board of @mover, which @estimator solved.
 */
double lw_conduct_estimate (const LwMover *mover, const LwEstimator *estimator, const LwJump *jump);

/* Returns the cost of that board. Only its changes mean anything. */
double lw_conduct_cost (const LwMover *mover, const LwEstimator *estimator);

/* Returns how many of its unlocked jumps have a fault. */
int lw_conduct_count_faults (const LwMover *mover, const LwEstimator *estimator);

/* Returns the index of a random unlocked jump to move, more likely one with a fault. */
int lw_conduct_pick (LwMover *mover, const LwEstimator *estimator);
