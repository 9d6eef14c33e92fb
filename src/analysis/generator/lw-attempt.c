/* One attempt of the generator: scatter the jumps, untangle them, open any traps, then anneal.
 *
 * The pull of the aim rises from round to round, so a board gives up no more of its looks than the
 * target needs. Everything is counted in rounds, and the clock can only cut the work short. */

#include "analysis/generator/lw-attempt-private.h"

#include "analysis/generator/lw-annealer-private.h"
#include "core/lw-error.h"
#include "core/lw-reach.h"

#include <string.h>

#define MIN_TRAP_TRIES 50 /* made in overtime too */
#define TRAP_TRIES_PER_JUMP 10

/* The first attempt has as many rounds as this many steps of the chain pay for. */
#define FIRST_STEPS 300000
#define MIN_ROUNDS 15
#define MAX_FIRST_ROUNDS 500
#define MAX_EFFORT 4 /* each adds half as many rounds again */

/* At full pull, an attempt goes on until it has not improved for this many rounds. */
#define PATIENCE 150

/* At this pull, looks short of a flaw count for nothing. */
#define FULL_PULL 10000

/* An aim with less leeway than this share is hit by luck, so its time is best spent close by. */
#define NARROW 1e-6

/* The cost of a fault. At first no hit is worth one. While attempts fail it falls by this factor
 * each time, until it is that of a blemish. */
#define FULL_FIRMNESS 2000
#define FIRM_ATTEMPTS 3
#define YIELDING 8
#define LEAST_FIRMNESS 4

/* Once it is no longer firm, an attempt also cares this many times less about looks and feel. */
#define YIELDING_HEAT 10

/* A board gets its feel in this many times the rounds of an attempt. Tolls weigh far more than
 * looks, so it starts out hot, or it would stick at the first gain. */
#define FEEL_ROUNDS 4
#define FIRST_HEAT 30.0

/* Fresh starts at one board, as far as this many steps of the chain pay for them: the most, while
 * it has faults, and the least, if a playtest is to choose among them. */
#define MAX_TRIES 6
#define FEEL_TRIES 3
#define TRIES_STEPS 30000

typedef struct
{
  double first;
  double last;
} Pulls;

/* At a pull of p, a miss of 1/p costs as much as a blemish that is barely seen. So the usual search
 * begins by putting up with a quarter too many throws. */
static const Pulls usual_pulls = { 4, FULL_PULL };

/* A narrow aim is hit by luck: start near it, and never freeze. */
static const Pulls narrow_pulls = { 100, 3000 };

/* While a board gets its feel, the pull must match the tolls. */
static const Pulls feel_pulls = { 300, 1500 };

/* A record needs a search that stays loose. Quick boards differ by hundredths, but a slow board is
 * made of walls, where one move changes the mean many times over. */
static const Pulls quickest_pulls = { 20, 800 };
static const Pulls slowest_pulls = { 2, 40 };

/* An earlier result is only loosened, not shaken apart: its first pull is this many times as great.
 */
static const LwRange resumed_factors = { 2, 5 };

static Pulls
choose_pulls (const LwAttempt *attempt, gboolean roaming)
{
  double scale = MAX (attempt->mover->placement->n_jumps / LW_USUAL_JUMPS, 1);
  const LwTarget *target = &attempt->aim->target;
  Pulls pulls = usual_pulls;

  if (roaming)
    pulls = feel_pulls;
  else if (!lw_target_has_value (target))
    {
      pulls = target->kind == LW_TARGET_QUICKEST ? quickest_pulls : slowest_pulls;
      if (target->tidy)
        pulls.last = FULL_PULL;
    }
  else if (target->tolerance < NARROW * target->value)
    pulls = narrow_pulls;
  else if (target->feel != LW_TARGET_FEEL_ANY)
    pulls.first = feel_pulls.last;

  if (attempt->resumed != NULL)
    pulls.first *= resumed_factors.min
                   + lw_random_below (&attempt->mover->random,
                                      resumed_factors.max - resumed_factors.min + 1);
  return (Pulls){ scale * pulls.first, scale * pulls.last };
}

/* Whether @attempt holds out for a board with no faults. */
static gboolean
is_firm (const LwAttempt *attempt)
{
  return !attempt->hasty && attempt->effort < FIRM_ATTEMPTS
         && lw_target_has_value (&attempt->aim->target);
}

static double
choose_firmness (const LwAttempt *attempt)
{
  double firmness = FULL_FIRMNESS;

  if (attempt->hasty || !lw_target_has_value (&attempt->aim->target))
    return LEAST_FIRMNESS;
  for (int i = FIRM_ATTEMPTS; i <= attempt->effort && firmness > LEAST_FIRMNESS; i++)
    firmness /= YIELDING;
  return MAX (firmness, LEAST_FIRMNESS);
}

static double
choose_heat (const LwAttempt *attempt)
{
  const LwTarget *target = &attempt->aim->target;

  return !is_firm (attempt) && (target->tidy || target->feel != LW_TARGET_FEEL_ANY) ? YIELDING_HEAT
                                                                                    : 1;
}

static int
count_rounds (const LwEstimator *estimator, int effort)
{
  int rounds = CLAMP (FIRST_STEPS / estimator->n_steps, MIN_ROUNDS, MAX_FIRST_ROUNDS);

  for (int i = 0; i < MIN (effort, MAX_EFFORT); i++)
    rounds += rounds / 2;
  return rounds;
}

/* Moves jumps until the board can always be won, or the tries run out. */
static gboolean
open_traps (const LwAttempt *attempt, GError **error)
{
  const LwPlacement *placement = attempt->mover->placement;
  int n_unlocked = placement->n_jumps - placement->n_locked;

  for (int i = 0; n_unlocked > 0 && i < MIN_TRAP_TRIES + TRAP_TRIES_PER_JUMP * n_unlocked; i++)
    {
      g_autoptr (LwDesign) design = lw_placement_dup_design (placement);
      g_autoptr (LwChain) chain = lw_chain_new_for_design (design, attempt->last_call, error);
      g_autoptr (LwReach) reach = NULL;
      g_autoptr (GArray) traps = NULL;

      if (chain == NULL)
        return FALSE;
      reach = lw_reach_new (chain);
      traps = lw_reach_list_traps (reach, chain);
      if (traps->len == 0
          || !lw_progress_update (i < MIN_TRAP_TRIES ? attempt->overtime : attempt->timed, 0))
        break;
      lw_mover_open_trap (attempt->mover, g_array_index (traps, int, traps->len - 1));
    }
  return TRUE;
}

/* Solves the placement in full, learns from it, and keeps it in *@best if it is better. */
static gboolean
confirm (const LwAttempt *attempt, int faults, LwCandidate **best, GError **error)
{
  g_autoptr (LwDesign) design = lw_placement_dup_sorted (attempt->mover->placement);
  g_autoptr (LwCandidate) candidate = NULL;
  int order;

  if (*best != NULL && lw_design_plays_alike (design, (*best)->design))
    return TRUE;
  candidate = lw_candidate_new (design, attempt->last_call, attempt->overtime, error);
  if (candidate == NULL)
    return FALSE;

  lw_aim_calibrate (attempt->aim, candidate);
  if (isnan (candidate->mean))
    return TRUE;

  candidate->faults = faults;
  order = *best != NULL ? lw_candidate_compare (candidate, *best) : -1;
  if (order < 0 || (order == 0 && faults < (*best)->faults))
    {
      g_clear_pointer (best, lw_candidate_free);
      *best = g_steal_pointer (&candidate);
    }
  return TRUE;
}

/* Only work that has run its course gives the same board on every machine. @candidate may be NULL.
 */
static void
mark_if_cut_short (const LwAttempt *attempt, LwCandidate *candidate)
{
  if (candidate != NULL && candidate->reached && lw_target_has_value (&attempt->aim->target)
      && !lw_progress_update (attempt->timed, 0))
    candidate->cut_short = TRUE;
}

/* Confirms the placement when the rounds, or the time, have run out. */
static gboolean
settle (const LwAttempt *attempt, int faults, LwCandidate **best, GError **error)
{
  gboolean solved = confirm (attempt, faults, best, error);

  mark_if_cut_short (attempt, *best);
  return solved;
}

/* Roams near the length that is wanted, where the tolls lead. */
static void
give_feel (const LwAttempt *attempt, LwAnnealer *annealer)
{
  int rounds = FEEL_ROUNDS * count_rounds (annealer->estimator, 0);
  Pulls pulls = choose_pulls (attempt, TRUE);
  double growth = 1 + lw_portable_log (pulls.last / pulls.first) / rounds;
  double pull = pulls.first;

  annealer->roaming = TRUE;
  for (int i = 0; i < rounds && lw_progress_update (attempt->timed, 0); i++)
    {
      attempt->mover->heat = 1 + (FIRST_HEAT - 1) * (rounds - i) / rounds;
      lw_annealer_run_round (annealer, pull, attempt->timed);
      pull *= growth;
    }
  annealer->roaming = FALSE;
}

/* Whether a hit with @faults would be better than @best. While the attempt is firm and the pull
 * still rising, there is hope of losing them all. */
static gboolean
is_worth_confirming (const LwAttempt *attempt, int faults, gboolean rising, const LwCandidate *best)
{
  if (best != NULL && best->reached)
    return faults < best->faults;
  return faults == 0 || !rising || !is_firm (attempt);
}

static gboolean
anneal (const LwAttempt *attempt, LwAnnealer *annealer, LwCandidate **best, GError **error)
{
  LwPlacement *placement = attempt->mover->placement;
  gsize size = placement->n_jumps * sizeof (LwJump);
  g_autofree LwJump *nearest = g_memdup2 (placement->jumps, size);
  double least_miss = lw_annealer_get_miss (annealer);
  int nearest_faults = lw_annealer_count_faults (annealer);
  Pulls pulls = choose_pulls (attempt, FALSE);
  double growth = 1
                  + lw_portable_log (pulls.last / pulls.first)
                        / count_rounds (annealer->estimator, attempt->effort);
  double pull = pulls.first;
  double heat = attempt->mover->heat = choose_heat (attempt);

  for (int idle = 0; idle < PATIENCE && lw_progress_update (attempt->timed, 0);)
    {
      int faults;

      pull = MIN (pull * growth, pulls.last);
      idle += pull == pulls.last;
      if (!lw_annealer_run_round (annealer, heat * pull, attempt->timed))
        continue;

      faults = lw_annealer_count_faults (annealer);
      if (lw_annealer_is_on_target (annealer)
          && is_worth_confirming (attempt, faults, pull < pulls.last, *best))
        {
          if (!confirm (attempt, faults, best, error))
            return FALSE;
          if (*best != NULL && (*best)->reached && ((*best)->faults == 0 || !is_firm (attempt)))
            return TRUE;
        }
      /* Losing a flaw comes before any miss. */
      if (lw_annealer_get_miss (annealer) < least_miss
          || attempt->mover->untidiness < -LW_FLAW_COST / 2)
        {
          least_miss = lw_annealer_get_miss (annealer);
          nearest_faults = faults;
          memcpy (nearest, placement->jumps, size);
          idle = 0;
        }
    }
  lw_placement_restore (placement, nearest);
  return settle (attempt, nearest_faults, best, error);
}

/* Sets *@n_steps to the size of the chain, if it gets as far as annealing. */
static gboolean
search (const LwAttempt *attempt, LwCandidate **best, int *n_steps, GError **error)
{
  LwMover *mover = attempt->mover;
  LwPlacement *placement = mover->placement;
  g_autoptr (LwAnnealer) annealer = NULL;

  if (placement->n_locked == placement->n_jumps)
    return confirm (attempt, 0, best, error);

  mover->heat = 1;
  mover->firmness = choose_firmness (attempt);
  if (attempt->resumed != NULL)
    lw_mover_resume (mover, attempt->resumed);
  else if (!lw_mover_scatter (mover, attempt->overtime, attempt->timed))
    return TRUE;
  if (attempt->walled)
    lw_mover_build_wall (mover);
  if (!open_traps (attempt, error))
    return FALSE;
  if (!lw_progress_update (attempt->timed, 0))
    return settle (attempt, 0, best, error);

  annealer = lw_annealer_new (mover, attempt->aim, attempt->last_call, error);
  if (annealer == NULL || isnan (annealer->estimator->mean))
    return annealer != NULL;

  *n_steps = annealer->estimator->n_steps;
  if (annealer->estimator->tolls != NULL && !attempt->hasty
      && lw_target_has_value (&attempt->aim->target))
    give_feel (attempt, annealer);
  return anneal (attempt, annealer, best, error);
}

/* Takes @first, which has reached the target, and @other, which may be NULL. Returns the better. */
static LwCandidate *
choose_better (const LwAttempt *attempt, LwCandidate *first, LwCandidate *other)
{
  gboolean is_better = other != NULL && other->reached && !other->cut_short
                       && other->faults <= first->faults;

  if (is_better && other->faults == first->faults)
    is_better = lw_candidate_rate_feel (other, attempt->timed)
                > lw_candidate_rate_feel (first, attempt->timed);
  if (other != NULL)
    lw_candidate_free (is_better ? first : other);
  return is_better ? other : first;
}

/* Having reached the target, starts afresh a few times for a board with no faults and more feel. */
static void
improve (const LwAttempt *attempt, int n_steps, LwCandidate **best)
{
  const LwTarget *target = &attempt->aim->target;
  int max_tries = is_firm (attempt) ? MIN (TRIES_STEPS / n_steps, MAX_TRIES) : 1;
  int least_tries = target->feel != LW_TARGET_FEEL_ANY ? FEEL_TRIES : 1;
  gboolean unfinished = (*best)->faults > 0 || target->feel != LW_TARGET_FEEL_ANY;

  for (int tries = 1; tries < max_tries && (tries < least_tries || (*best)->faults > 0)
                      && lw_progress_update (attempt->timed, 0);
       tries++)
    {
      LwCandidate *other = NULL;

      search (attempt, &other, &n_steps, NULL);
      *best = choose_better (attempt, *best, other);
    }

  if (unfinished)
    mark_if_cut_short (attempt, *best);
}

gboolean
lw_attempt_run (const LwAttempt *attempt, LwCandidate **result, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int n_steps = 0;

  *result = NULL;
  if (!search (attempt, result, &n_steps, &cause)
      && !g_error_matches (cause, LW_ERROR, LW_ERROR_CANCELLED))
    {
      g_clear_pointer (result, lw_candidate_free);
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  if (*result != NULL && (*result)->reached && n_steps > 0
      && lw_target_has_value (&attempt->aim->target))
    improve (attempt, n_steps, result);
  return TRUE;
}
