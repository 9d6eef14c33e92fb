/* A design's target as something to steer by, and the full solve that judges a board by it. */

#include "analysis/generator/lw-aim-private.h"

#include "analysis/exact/lw-analyse.h"
#include "analysis/generator/lw-crossings.h"

/* A broken cap or floor counts for more than a mean that is off by the same share. */
#define LIMIT_WEIGHT 2

/* When boards are ranked, breaking one at all counts as this much of a miss. */
#define BROKEN_LIMIT 0.02

/* Simulated minutes are up to 0.5% out. The default tolerance narrows to the second of these
 * shares, so that the two together stay within 1%, and coming nearer than the first would be luck.
 */
#define LEAST_SIMULATED_TOLERANCE (LW_MAX_PLAYTEST_ERROR / 4)
#define USUAL_SIMULATED_TOLERANCE (LW_MAX_PLAYTEST_ERROR / 2)

/* A gentle board is rated by the square of its idle throws, so that the first hardly counts, plus
 * this many times the share of the board that its worst fall takes. */
#define FALL_WEIGHT 40

static double
get_tolerance (LwDesign *design)
{
  const LwTarget *target = &design->target;
  double tolerance = target->tolerance;

  if (target->kind != LW_TARGET_MINUTES || !design->rules.capture || design->players == 1)
    return tolerance;
  if (tolerance <= LW_DEFAULT_TOLERANCE)
    tolerance = MIN (tolerance, USUAL_SIMULATED_TOLERANCE * target->value);
  return MAX (tolerance, LEAST_SIMULATED_TOLERANCE * target->value);
}

LwAim
lw_aim_for_design (LwDesign *design)
{
  LwAim aim = { .target = design->target, .players = 1, .rate = 1 };

  if (aim.target.kind == LW_TARGET_MINUTES)
    {
      aim.players = design->players;
      aim.target.tolerance = get_tolerance (design);
      aim.rate = lw_design_to_minutes (design, design->players);
    }
  return aim;
}

/* The luckiest player ends the game, and the wider the spread, the sooner. Returns about what share
 * of the mean throws each player gets, which is right for no spread and for a memoryless game. */
static double
share_played (const LwAim *aim, double mean, double sd)
{
  return 1 - (1 - 1.0 / aim->players) * (sd < mean ? sd / mean : 1);
}

LwAim
lw_aim_for_shape (const LwAim *aim, double mean, double sd)
{
  double rate = aim->rate * share_played (aim, mean, sd);
  LwAim shaped = *aim;

  if (lw_target_has_value (&aim->target))
    {
      shaped.mean = aim->target.value / rate;
      shaped.tolerance = aim->target.tolerance / rate;
    }
  return shaped;
}

void
lw_aim_calibrate (LwAim *aim, const LwCandidate *candidate)
{
  double throws = candidate->mean * share_played (aim, candidate->mean, candidate->sd);

  /* Rounded, since the last digits of the figures for several players may differ between systems.
   */
  if (aim->players > 1 && !isnan (candidate->minutes))
    aim->rate = (float) (candidate->minutes / throws);
}

double
lw_aim_miss_limits (const LwAim *aim, double sd, double shortest)
{
  const LwTarget *target = &aim->target;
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
  LwAim aim = { .target = candidate->design->target, .mean = candidate->design->target.value };
  double length = aim.target.kind == LW_TARGET_MINUTES ? candidate->minutes : candidate->mean;
  double limits = lw_aim_miss_limits (&aim, candidate->sd, candidate->shortest);

  /* To a user, too short is no worse than too long by as much. */
  if (lw_target_has_value (&aim.target))
    length = aim.mean + fabs (length - aim.mean);
  return lw_aim_miss_mean (&aim, length) + limits + (limits > 0 ? BROKEN_LIMIT : 0);
}

int
lw_candidate_compare (const LwCandidate *a, const LwCandidate *b)
{
  double a_miss = lw_candidate_get_miss (a);
  double b_miss = lw_candidate_get_miss (b);

  if (a->reached != b->reached)
    return b->reached - a->reached;
  if (a->reached && lw_target_has_value (&a->design->target))
    return 0;
  if (a->design->target.tidy && a->crossings != b->crossings)
    return a->crossings - b->crossings;
  return (a_miss > b_miss) - (a_miss < b_miss);
}

static LwMisses
find_misses (const LwCandidate *candidate, int locked_crossings)
{
  const LwTarget *target = &candidate->design->target;
  double length = target->kind == LW_TARGET_MINUTES ? candidate->minutes : candidate->mean;
  double tolerance = MAX (get_tolerance (candidate->design), candidate->minutes_error / 2);
  LwMisses misses = 0;

  if (isnan (length) || (lw_target_has_value (target) && fabs (length - target->value) > tolerance))
    misses |= LW_MISSES_LENGTH;
  if (target->max_sd > 0 && !(candidate->sd <= target->max_sd))
    misses |= LW_MISSES_SPREAD;
  if (candidate->shortest < target->min_shortest)
    misses |= LW_MISSES_SHORTEST;
  if (target->tidy && candidate->crossings > locked_crossings)
    misses |= LW_MISSES_TIDINESS;
  return misses;
}

static void
keep_figures (LwFigures *so_far, gpointer kept)
{
  if (*(LwFigures **) kept == NULL)
    *(LwFigures **) kept = lw_figures_ref (so_far);
}

typedef struct
{
  LwFigures *headline; /* NULL until it is known */
  const LwProgress *before;
  const LwProgress *after;
} Solve;

static gboolean
report_progress (double fraction, gpointer data)
{
  const Solve *solve = data;

  return lw_progress_update (solve->headline == NULL ? solve->before : solve->after, fraction);
}

LwCandidate *
lw_candidate_new (LwDesign *design,
                  const LwProgress *progress,
                  const LwProgress *for_minutes,
                  GError **error)
{
  gboolean in_minutes = design->target.kind == LW_TARGET_MINUTES;
  gboolean for_several = in_minutes && design->players > 1;
  Solve solve = { NULL, progress, for_minutes };
  g_autoptr (GError) cause = NULL;
  g_autoptr (LwFigures) figures = lw_analyse_watched (
      design, design->players, for_several ? LW_FIGURES_PLAYERS : LW_FIGURES_HEADLINE,
      &(LwFiguresWatcher){ keep_figures, &solve.headline },
      &(LwProgress){ report_progress, &solve }, &cause);
  g_autoptr (LwFigures) headline = solve.headline;
  int locked_crossings = 0;
  LwCandidate *candidate;

  if (figures == NULL)
    figures = g_steal_pointer (&headline);
  if (figures == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  candidate = g_new0 (LwCandidate, 1);
  candidate->design = lw_design_ref (design);
  candidate->mean = figures->mean;
  candidate->sd = figures->sd;
  candidate->minutes = in_minutes ? lw_design_to_minutes (
                           design, for_several ? figures->players.throws_mean : figures->mean)
                                  : NAN;
  if (for_several && figures->players.error > 0)
    candidate->minutes_error = lw_design_to_minutes (design, figures->players.error);
  candidate->shortest = (int) figures->route->len;
  candidate->crossings = lw_crossings_count (design, &locked_crossings);
  candidate->misses = find_misses (candidate, locked_crossings);
  candidate->reached = candidate->misses == 0;
  return candidate;
}

void
lw_candidate_describe (LwCandidate *candidate, const LwProgress *progress)
{
  LwDesign *design = candidate->design;

  if (design->players == 1)
    candidate->minutes = lw_design_to_minutes (design, candidate->mean);
  else if (candidate->figures == NULL)
    candidate->figures = lw_analyse (design, design->players, LW_FIGURES_FEEL, progress, NULL);
  if (candidate->figures != NULL && design->target.kind != LW_TARGET_MINUTES)
    {
      candidate->minutes = lw_design_to_minutes (design, candidate->figures->players.throws_mean);
      candidate->minutes_error = lw_design_to_minutes (design, candidate->figures->players.error);
    }
}

double
lw_candidate_rate_feel (LwCandidate *candidate, const LwProgress *progress)
{
  LwDesign *design = candidate->design;
  g_autoptr (LwFigures) figures = NULL;
  LwFeel feel;

  if (design->target.feel == LW_TARGET_FEEL_ANY)
    return 0;
  if (candidate->figures != NULL)
    figures = lw_figures_ref (candidate->figures);
  else
    figures = lw_analyse (design, MAX (design->players, 2), LW_FIGURES_FEEL, progress, NULL);
  if (figures == NULL)
    return NAN;
  if (design->players > 1 && candidate->figures == NULL)
    candidate->figures = lw_figures_ref (figures);

  feel = figures->players.feel;
  if (design->target.feel == LW_TARGET_FEEL_LIVELY)
    return feel.lead_changes / feel.early_leader_wins;
  return -feel.idle_throws * feel.idle_throws - FALL_WEIGHT * feel.worst_fall / design->squares;
}

void
lw_candidate_free (LwCandidate *candidate)
{
  g_clear_pointer (&candidate->figures, lw_figures_unref);
  lw_design_unref (candidate->design);
  g_free (candidate);
}
