/* The survival curve: when a player alone wins, in throws or in turns, however long that takes.
 *
 * It is a list of runs. A run is a pattern of ticks that repeats, shrinking by the same factor each
 * time, so a geometric tail is a single run and sums over it have a closed form. */

#pragma once

#include "analysis/exact/lw-stepper-private.h"

/* A distribution ends once less than this is to come. */
#define LW_SURVIVAL_REMAINDER 1e-9

/* Chances that differ by less than this share are equal but for rounding. */
#define LW_SURVIVAL_TIE 1e-13

typedef struct
{
  double begin;   /* the ticks played before it */
  double repeats; /* may be infinite */
  double decay;   /* each repeat is exp (-decay) of the one before */
  int pattern;    /* index of the pattern's first tick */
  int length;
} LwRun;

typedef struct _LwSurvival
{
  GArray *ticks; /* of LwTick */
  GArray *runs;  /* of LwRun */
  double end;    /* the ticks that the runs cover */
  double left;   /* the chance that the win comes after those */
  /* Whether what comes after is too little to move any figure. If not, it was too much work. */
  gboolean complete;
  double mode;
  double mode_chance;
} LwSurvival;

typedef struct
{
  const LwChain *chain;
  const LwSolver *turn_solver; /* to count in turns; NULL to count in throws */
  const double *ticks_left;    /* by state: the mean ticks to the win */
  const double *hope; /* by state: the chance of ever winning; NULL if a game is always won */
  const LwProgress *progress;
} LwTraceInput;

/* Returns the curve of a chain, for the caller. It is incomplete past LW_MAX_DISTRIBUTION ticks if
 * a game is not always won, and wherever going on would be too much work. Fails with
 * LW_ERROR_CANCELLED. */
LwSurvival *lw_trace (const LwTraceInput *input, GError **error);

/* Returns a curve of no ticks. */
LwSurvival *lw_survival_new (void);

/* Take and drop a reference, from any thread. */
LwSurvival *lw_survival_ref (LwSurvival *curve);
void lw_survival_unref (LwSurvival *curve);

/* Appends a run whose pattern is the last @length of curve->ticks. */
void lw_survival_add_run (LwSurvival *curve, int length, double repeats, double decay);

/* Makes tick @number the mode if its @chance is the highest so far, by more than rounding. Returns
 * whether it is. */
gboolean lw_survival_offer_mode (LwSurvival *curve, double number, double chance);

/* Returns the chance that none of @players has won after @ticks, which they take one each in order,
 * or NAN if that is not known. */
double lw_survival_get_left_for (const LwSurvival *curve, int players, double ticks);

/* Returns the least number of ticks, of all @players taking one each in order, by which @share of
 * games have ended. NAN if that is not known. */
double lw_survival_find_percentile (const LwSurvival *curve, int players, double share);

/* Returns the chances of the first ticks for the caller, until less than LW_SURVIVAL_REMAINDER is
 * left or there are @most. */
double *lw_survival_list_chances (const LwSurvival *curve, int most, int *n_chances);

/* Returns tick @index of the pattern of @run. */
static inline LwTick *
lw_survival_get_tick (const LwSurvival *curve, const LwRun *run, int index)
{
  return &g_array_index (curve->ticks, LwTick, run->pattern + index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwSurvival, lw_survival_unref)
