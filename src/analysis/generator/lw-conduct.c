/* Conduct: whether jumps play their part. */

#include "analysis/generator/lw-conduct-private.h"

#include <math.h>

/* Times in a game that a jump is taken: well clear of rare, and enough. */
#define LEAST_USES (2 * LW_RARE_USES)
#define ENOUGH_USES 0.1

/* Throws that a ladder may add, or a snake save, by the estimate. That can be out by a factor of
 * two or so, and the truth must stay under a whole throw. */
#define MAX_BACKFIRE 0.3

#define SELDOM_COST 6.0    /* as the uses fall from enough to none */
#define BACKFIRE_COST 20.0 /* as a jump nears the most that it may backfire */

/* If there are faults, the next jump to have one is sought among this many. */
#define PICKING_RANGE 50

/* Losing much just before the goal makes children cry. Only a lively board wants the drama. */
static gboolean
has_fault (const LwMover *mover, const LwEstimator *estimator, const LwJump *jump)
{
  LwDesign *frame = mover->placement->frame;

  return frame->target.tidy
         && (lw_estimator_get_uses (estimator, jump) < LEAST_USES
             || lw_estimator_get_backfire (estimator, jump) > MAX_BACKFIRE
             || (frame->target.feel != LW_TARGET_FEEL_LIVELY && lw_is_late_fall (frame, jump)));
}

static double
cost_of_misconduct (const LwMover *mover, const LwEstimator *estimator, const LwJump *jump)
{
  double disuse = 1 - lw_estimator_get_uses (estimator, jump) / ENOUGH_USES;
  double backfire = lw_estimator_get_backfire (estimator, jump) / MAX_BACKFIRE;

  if (!mover->placement->frame->target.tidy)
    return 0;
  return mover->firmness * has_fault (mover, estimator, jump) + SELDOM_COST * MAX (disuse, 0)
         + BACKFIRE_COST * CLAMP (backfire, 0, 1);
}

double
lw_conduct_estimate (const LwMover *mover, const LwEstimator *estimator, const LwJump *jump)
{
  double cost = cost_of_misconduct (mover, estimator, jump);

  if (estimator->tolls != NULL)
    cost += lw_estimator_get_uses (estimator, jump) * lw_tolls_get_effect (estimator->tolls, jump);
  return cost;
}

double
lw_conduct_cost (const LwMover *mover, const LwEstimator *estimator)
{
  const LwPlacement *placement = mover->placement;
  double cost = estimator->tolls != NULL ? estimator->tolls->cost : 0;

  for (int i = placement->n_locked; i < placement->n_jumps; i++)
    cost += cost_of_misconduct (mover, estimator, &placement->jumps[i]);
  return cost;
}

int
lw_conduct_count_faults (const LwMover *mover, const LwEstimator *estimator)
{
  const LwPlacement *placement = mover->placement;
  int faults = 0;

  for (int i = placement->n_locked; i < placement->n_jumps; i++)
    faults += has_fault (mover, estimator, &placement->jumps[i]);
  return faults;
}

int
lw_conduct_pick (LwMover *mover, const LwEstimator *estimator)
{
  const LwPlacement *placement = mover->placement;
  int n_unlocked = placement->n_jumps - placement->n_locked;
  int index = lw_placement_pick (placement, &mover->random);

  /* The fault of one jump is often best mended by moving another. */
  for (int i = 1; i <= MIN (n_unlocked / 4, PICKING_RANGE); i++)
    {
      int next = placement->n_locked + (index - placement->n_locked + i) % n_unlocked;

      if (has_fault (mover, estimator, &placement->jumps[next]))
        return next;
    }
  return index;
}
