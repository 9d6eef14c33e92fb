/* A design's target as something to steer by, and the full solve that judges a board by it. */

#include "analysis/generator/lw-goal-private.h"

#include "analysis/exact/lw-figures.h"
#include "analysis/generator/lw-line-private.h"

/* A broken cap or floor counts for more than a mean that is off by the same share. */
#define LIMIT_WEIGHT 2

/* When boards are ranked, breaking one at all counts as this much of a miss. */
#define BROKEN_LIMIT 0.02

static double
to_minutes (LwDesign *design, double throws)
{
  return throws * design->seconds_per_throw / 60;
}

LwGoal
lw_goal_for_design (LwDesign *design)
{
  LwGoal goal = { .target = design->target, .players = 1, .rate = 1 };

  if (goal.target.kind == LW_TARGET_MINUTES)
    {
      goal.players = design->players;
      goal.rate = to_minutes (design, design->players);
    }
  return goal;
}

/* The luckiest player ends the game, and the wider the spread, the sooner. Returns about what share
 * of the mean throws each player gets, which is right for no spread and for a memoryless game. */
static double
share_played (const LwGoal *goal, double mean, double sd)
{
  return 1 - (1 - 1.0 / goal->players) * (sd < mean ? sd / mean : 1);
}

LwGoal
lw_goal_aim (const LwGoal *goal, double mean, double sd)
{
  double rate = goal->rate * share_played (goal, mean, sd);
  LwGoal aimed = *goal;

  if (lw_target_has_value (&goal->target))
    {
      aimed.mean = goal->target.value / rate;
      aimed.tolerance = goal->target.tolerance / rate;
    }
  return aimed;
}

void
lw_goal_calibrate (LwGoal *goal, const LwCandidate *candidate)
{
  double throws = candidate->mean * share_played (goal, candidate->mean, candidate->sd);

  /* Rounded, since the last digits of a table's figures may differ between systems. */
  if (goal->players > 1 && !isnan (candidate->minutes))
    goal->rate = (float) (candidate->minutes / throws);
}

double
lw_goal_miss_limits (const LwGoal *goal, double sd, double shortest)
{
  const LwTarget *target = &goal->target;
  double miss = 0;

  if (target->max_sd > 0 && sd > target->max_sd)
    miss += lw_portable_log (sd / target->max_sd);
  if (shortest > 0 && shortest < target->min_shortest)
    miss += lw_portable_log (target->min_shortest / shortest);
  return LIMIT_WEIGHT * miss;
}

double
lw_candidate_get_miss (const LwCandidate *candidate)
{
  LwGoal goal = { .target = candidate->design->target, .mean = candidate->design->target.value };
  double length = goal.target.kind == LW_TARGET_MINUTES ? candidate->minutes : candidate->mean;
  double limits = lw_goal_miss_limits (&goal, candidate->sd, candidate->shortest);

  /* To a user, too short is no worse than too long by as much. */
  if (lw_target_has_value (&goal.target))
    length = goal.mean + fabs (length - goal.mean);
  return lw_goal_miss_mean (&goal, length) + limits + (limits > 0 ? BROKEN_LIMIT : 0);
}

static int
count_locked_crossings (LwDesign *design)
{
  g_autofree LwJump *locked = g_new (LwJump, design->n_jumps);
  int n_locked = 0;

  for (int i = 0; i < design->n_jumps; i++)
    if (design->jumps[i].locked)
      locked[n_locked++] = design->jumps[i];
  return lw_line_count_crossings (locked, n_locked, design->columns);
}

static LwMisses
find_misses (const LwCandidate *candidate)
{
  const LwTarget *target = &candidate->design->target;
  double length = target->kind == LW_TARGET_MINUTES ? candidate->minutes : candidate->mean;
  LwMisses misses = 0;

  if (isnan (length)
      || (lw_target_has_value (target) && fabs (length - target->value) > target->tolerance))
    misses |= LW_MISSES_LENGTH;
  if (target->max_sd > 0 && !(candidate->sd <= target->max_sd))
    misses |= LW_MISSES_SPREAD;
  if (candidate->shortest < target->min_shortest)
    misses |= LW_MISSES_SHORTEST;
  if (target->tidy && candidate->crossings > count_locked_crossings (candidate->design))
    misses |= LW_MISSES_TIDINESS;
  return misses;
}

LwCandidate *
lw_candidate_new (LwDesign *design, const LwProgress *progress, GError **error)
{
  gboolean in_minutes = design->target.kind == LW_TARGET_MINUTES;
  gboolean for_table = in_minutes && design->players > 1;
  g_autoptr (LwFigures) figures = lw_figures_new (
      design, design->players, for_table ? LW_FIGURES_GAME : LW_FIGURES_HEADLINE, progress, error);
  LwCandidate *candidate;
  double all_throws;

  if (figures == NULL)
    return NULL;

  all_throws = for_table ? figures->table.throws_mean : figures->mean;
  candidate = g_new0 (LwCandidate, 1);
  candidate->design = lw_design_ref (design);
  candidate->mean = figures->mean;
  candidate->sd = figures->sd;
  candidate->minutes = in_minutes ? to_minutes (design, all_throws) : NAN;
  candidate->shortest = (int) figures->route->len;
  candidate->crossings = lw_line_count_crossings (design->jumps, design->n_jumps, design->columns);
  candidate->misses = find_misses (candidate);
  candidate->reached = candidate->misses == 0;
  return candidate;
}

void
lw_candidate_free (LwCandidate *candidate)
{
  lw_design_unref (candidate->design);
  g_free (candidate);
}
