/* The annealer: tunes a placement towards an aim, a round at a time.
 *
 * A round changes the placement in one of three ways:
 *
 *  - On a small board under plain rules it lifts one jump, and prices hundreds of places for it
 *    exactly by the low-rank formula. That is what hits a mean to six decimals.
 *  - Elsewhere solves are dear, so it moves a batch of jumps on first-order estimates. The batch
 *    grows while the estimates hold, and shrinks when they do not.
 *  - Now and then two jumps trade a square, which neither kind of price covers.
 *
 * A full solve follows. The moves were already drawn by their expected cost, so the Metropolis test
 * is put only to the surprise: the error of the estimates, the cap and the floor, and how the moves
 * changed the conduct of the other jumps. */

#include "analysis/generator/lw-annealer-private.h"

#include "analysis/exact/lw-what-if.h"
#include "analysis/generator/lw-conduct-private.h"

#include <string.h>

/* The most steps that a chain may have for its moves to be priced exactly. */
#define MAX_PRICED_STEPS 3000

/* Random squares on which a jump tries starting. */
#define PRICED_STARTS 100
#define ESTIMATED_STARTS 3

/* The most jumps that a round looks at, on estimates. */
#define MAX_VISITS 200

/* The error to expect in an estimate, as a share of the effects that went into it. Counting it as a
 * cost makes the last moves towards an aim small ones, whose estimates can be trusted. */
#define DOUBT 0.2

/* A hit is worth as much as coming this much nearer, so that it is taken when it is seen. */
#define HIT_BONUS 0.05

/* But a board with looks or a feel to lose can wait for a hit that costs no more than this. */
#define MAX_COST_OF_HIT 40

/* The relative error allowed in a price, unless the aim is narrower, and the least that is asked.
 */
#define PRICE_TOLERANCE 1e-3
#define FINEST_PRICE_TOLERANCE 1e-9

/* A batch of moves on estimates begins with one jump in this many, and grows to one in that many.
 */
#define JUMPS_PER_FIRST_MOVE 100
#define JUMPS_PER_MOVE 10

/* On a small board, all but one round in this many look for a trade first. */
#define ROUNDS_PER_PLAIN_ROUND 3

typedef struct
{
  const LwAnnealer *annealer;
  const LwProgress *progress;
  LwAim aim; /* shaped for the placement as the round found it */
  double pull;
  double hit_bonus;
  gboolean hit_ends;     /* whether nothing else is wanted */
  const LwJump *present; /* the jump being placed */
  LwWhatIf *what_if;     /* for exact prices */
  double effect;         /* for estimates: of the moves so far */
  double conduct;        /* its cost when the round began */
  double foreseen;       /* what the moves so far are expected to add to that */
  int faults;            /* when the round began */
} Round;

static LwEstimator *
solve (const LwPlacement *placement, const LwProgress *progress, GError **error)
{
  g_autoptr (LwDesign) design = lw_placement_dup_design (placement);

  return lw_estimator_new (design, progress, error);
}

LwAnnealer *
lw_annealer_new (LwMover *mover, const LwAim *aim, const LwProgress *progress, GError **error)
{
  LwEstimator *estimator = solve (mover->placement, progress, error);
  LwAnnealer *annealer;

  if (estimator == NULL)
    return NULL;

  annealer = g_new0 (LwAnnealer, 1);
  annealer->estimator = estimator;
  annealer->mover = mover;
  annealer->aim = aim;
  annealer->before = g_new (LwJump, mover->placement->n_jumps);
  annealer->batch = 1 + mover->placement->n_jumps / JUMPS_PER_FIRST_MOVE;
  return annealer;
}

void
lw_annealer_free (LwAnnealer *annealer)
{
  lw_estimator_free (annealer->estimator);
  g_free (annealer->before);
  g_free (annealer);
}

static double
miss_limits (const LwAim *aim, const LwEstimator *estimator)
{
  return lw_aim_miss_limits (aim, estimator->sd, estimator->shortest);
}

static double
miss (const LwAim *aim, const LwEstimator *estimator)
{
  LwAim shaped = lw_aim_for_shape (aim, estimator->mean, estimator->sd);

  return lw_aim_miss_mean (&shaped, estimator->mean) + miss_limits (aim, estimator);
}

static gboolean
is_on_target (const LwAim *aim, const LwEstimator *estimator)
{
  LwAim shaped = lw_aim_for_shape (aim, estimator->mean, estimator->sd);

  return lw_aim_is_hit (&shaped, estimator->mean) && miss_limits (aim, estimator) == 0;
}

double
lw_annealer_get_miss (const LwAnnealer *annealer)
{
  return miss (annealer->aim, annealer->estimator);
}

gboolean
lw_annealer_is_on_target (const LwAnnealer *annealer)
{
  return is_on_target (annealer->aim, annealer->estimator);
}

int
lw_annealer_count_faults (const LwAnnealer *annealer)
{
  return lw_variety_count_faults (annealer->mover->variety)
         + lw_conduct_count_faults (annealer->mover, annealer->estimator);
}

static double
estimate_conduct (const Round *round, const LwJump *jump)
{
  return lw_conduct_estimate (round->annealer->mover, round->annealer->estimator, jump);
}

/* Places the jump at @index anew, and returns whether it moved. */
static gboolean
replace (Round *round, int index, int n_starts, LwPlayCost play_cost)
{
  LwMover *mover = round->annealer->mover;
  double before = estimate_conduct (round, &mover->placement->jumps[index]);

  round->present = &mover->placement->jumps[index];
  if (!lw_mover_replace (mover, index, n_starts, play_cost, round))
    return FALSE;
  round->foreseen += estimate_conduct (round, round->present) - before;
  return TRUE;
}

static double
cost_of_mean (const Round *round, double mean)
{
  const LwAim *aim = &round->aim;

  return round->pull
         * (lw_aim_is_hit (aim, mean) ? -round->hit_bonus : lw_aim_miss_mean (aim, mean));
}

static double
price (const LwJump *jump, gpointer data)
{
  const Round *round = data;
  double conduct = estimate_conduct (round, jump);

  /* Staying must not earn the bonus: the search would have ended if that were enough. */
  if (jump == round->present)
    return round->pull * lw_aim_miss_mean (&round->aim, round->annealer->estimator->mean) + conduct;
  return cost_of_mean (round,
                       lw_what_if_price (round->what_if, jump->from, jump->to, round->progress))
         + conduct;
}

static double
estimate (const LwJump *jump, gpointer data)
{
  const Round *round = data;
  const LwEstimator *estimator = round->annealer->estimator;
  double gained = lw_estimator_get_effect (estimator, jump);
  double lost = lw_estimator_get_effect (estimator, round->present);
  double mean = lw_estimator_estimate (estimator, round->effect + gained - lost);
  double at_stake = jump->from == round->present->from ? fabs (gained - lost)
                                                       : fabs (gained) + fabs (lost);
  double conduct = estimate_conduct (round, jump);

  if (jump == round->present)
    return round->pull * lw_aim_miss_mean (&round->aim, mean) + conduct;
  return cost_of_mean (round, mean) + conduct
         + round->pull * DOUBT * at_stake / MAX (mean, estimator->mean);
}

/* The proposals return the mean that they expect, or NAN if they changed nothing. */
static double
propose_by_estimates (LwAnnealer *annealer, Round *round)
{
  LwMover *mover = annealer->mover;
  const LwPlacement *placement = mover->placement;
  int visits = MIN (placement->n_jumps - placement->n_locked, MAX_VISITS);
  double mean = NAN;

  for (int moves = 0; visits > 0 && moves < annealer->batch; visits--)
    {
      int index = lw_conduct_pick (mover, annealer->estimator);
      double lost = lw_estimator_get_effect (annealer->estimator, &placement->jumps[index]);

      if (replace (round, index, ESTIMATED_STARTS, estimate))
        {
          moves++;
          round->effect += lw_estimator_get_effect (annealer->estimator, round->present) - lost;
          mean = lw_estimator_estimate (annealer->estimator, round->effect);
        }
      if ((round->hit_ends && lw_aim_is_hit (&round->aim, mean))
          || !lw_progress_update (round->progress, 0))
        break;
    }
  return mean;
}

static double
propose_by_prices (LwAnnealer *annealer, Round *round)
{
  LwMover *mover = annealer->mover;
  const LwAim *aim = &round->aim;
  int index = lw_conduct_pick (mover, annealer->estimator);
  g_autoptr (LwDesign) design = lw_placement_dup_design (mover->placement);
  g_autoptr (LwWhatIf) what_if = lw_what_if_new (design, index, round->progress, NULL);

  /* Lifting a jump can open a trap, and then the formula does not hold. */
  if (what_if == NULL || isnan (lw_what_if_get_mean (what_if)))
    return propose_by_estimates (annealer, round);

  lw_what_if_set_tolerance (what_if, aim->mean > 0 ? CLAMP (aim->tolerance / aim->mean,
                                                            FINEST_PRICE_TOLERANCE, PRICE_TOLERANCE)
                                                   : PRICE_TOLERANCE);
  round->what_if = what_if;
  if (!replace (round, index, PRICED_STARTS, price))
    return NAN;
  return lw_what_if_price (what_if, round->present->from, round->present->to, round->progress);
}

static gboolean
is_worth_keeping (LwAnnealer *annealer,
                  const Round *round,
                  const LwEstimator *after,
                  double expected_mean)
{
  double pull = round->pull;
  const LwAim *aim = annealer->aim;
  double untidiness = annealer->mover->untidiness;
  double conduct = lw_conduct_cost (annealer->mover, after) - round->conduct;
  double rise = pull * (miss (aim, after) - miss (aim, annealer->estimator)) + untidiness + conduct;
  double surprise = pull
                        * (miss (aim, after) - lw_aim_miss_mean (&round->aim, expected_mean)
                           - miss_limits (aim, annealer->estimator))
                    + conduct - round->foreseen;
  int faults = lw_variety_count_faults (annealer->mover->variety)
               + lw_conduct_count_faults (annealer->mover, after);

  if (!isfinite (rise) || untidiness > LW_FLAW_COST / 2)
    return FALSE;
  if (isnan (expected_mean))
    return lw_mover_tolerates (annealer->mover, rise);
  return (!annealer->roaming && faults <= round->faults && is_on_target (aim, after))
         || lw_mover_tolerates (annealer->mover, MIN (rise, surprise));
}

gboolean
lw_annealer_run_round (LwAnnealer *annealer, double pull, const LwProgress *progress)
{
  LwMover *mover = annealer->mover;
  LwPlacement *placement = mover->placement;
  Round round = { .annealer = annealer,
                  .progress = progress,
                  .aim = lw_aim_for_shape (annealer->aim, annealer->estimator->mean,
                                           annealer->estimator->sd),
                  .pull = pull,
                  .conduct = lw_conduct_cost (mover, annealer->estimator),
                  .faults = lw_annealer_count_faults (annealer) };
  gboolean small = annealer->estimator->n_steps <= MAX_PRICED_STEPS;
  double expected_mean = NAN;
  LwEstimator *after = NULL;
  guint version = placement->version;

  memcpy (annealer->before, placement->jumps, placement->n_jumps * sizeof (LwJump));
  mover->untidiness = 0;
  round.hit_ends = !annealer->roaming && (round.faults == 0 || pull > mover->firmness);
  if (round.hit_ends && miss_limits (annealer->aim, annealer->estimator) == 0)
    round.hit_bonus = HIT_BONUS * MIN (1, LW_USUAL_JUMPS / placement->n_jumps);
  if (placement->frame->target.tidy || annealer->estimator->tolls != NULL)
    round.hit_bonus = MIN (round.hit_bonus, mover->heat * MAX_COST_OF_HIT / pull);

  if (!(small && lw_random_below (&mover->random, ROUNDS_PER_PLAIN_ROUND) > 0
        && lw_mover_trade (mover)))
    expected_mean = small && annealer->estimator->plain ? propose_by_prices (annealer, &round)
                                                        : propose_by_estimates (annealer, &round);
  if (placement->version == version)
    return FALSE;

  if (mover->untidiness < LW_FLAW_COST / 2)
    after = solve (placement, progress, NULL);
  if (after != NULL && is_worth_keeping (annealer, &round, after, expected_mean))
    {
      lw_estimator_free (annealer->estimator);
      annealer->estimator = after;
      annealer->batch = MIN (annealer->batch * 3 / 2 + 1, 1 + placement->n_jumps / JUMPS_PER_MOVE);
      return TRUE;
    }

  g_clear_pointer (&after, lw_estimator_free);
  lw_placement_restore (placement, annealer->before);
  annealer->batch = MAX (annealer->batch / 2, 1);
  return FALSE;
}
