/* The annealer: tunes a layout towards a goal, a round at a time.
 *
 * A round changes the layout in one of three ways:
 *
 *  - On a small board under plain rules it lifts one jump, and prices hundreds of places for it
 *    exactly by the low-rank formula. That is what hits a mean to six decimals.
 *  - Elsewhere solves are dear, so it moves a batch of jumps on first-order estimates. The batch
 *    grows while the estimates hold, and shrinks when they do not.
 *  - Now and then two jumps trade a square, which neither kind of price covers.
 *
 * A full solve follows. The moves were already drawn by their expected cost, so the Metropolis test
 * is put only to the surprise: the error of the estimates, and the cap and the floor. */

#include "analysis/generator/lw-annealer-private.h"

#include "analysis/exact/lw-what-if.h"

#include <string.h>

/* The most steps that a chain may have for its moves to be priced exactly. */
#define MAX_PRICED_STEPS 3000

/* Random squares on which a jump tries starting. */
#define PRICED_STARTS 100
#define ESTIMATED_STARTS 3

/* The most jumps that a round looks at, on estimates. */
#define MAX_VISITS 200

/* The error to expect in an estimate, as a share of the effects that went into it. Counting it as a
 * cost makes the last moves towards a goal small ones, whose estimates can be trusted. */
#define DOUBT 0.2

/* A hit is worth as much as coming this much nearer, so that it is taken when it is seen. */
#define HIT_BONUS 0.05

/* The relative error allowed in a price, unless the goal is narrower. */
#define PRICE_TOLERANCE 1e-3

typedef struct
{
  const LwAnnealer *annealer;
  const LwProgress *progress;
  LwGoal goal; /* aimed for the layout as the round found it */
  double pull;
  double hit_bonus;
  const LwJump *present; /* the jump being placed */
  LwWhatIf *what_if;     /* for exact prices */
  double effect;         /* for estimates: of the moves so far */
} Round;

LwAnnealer *
lw_annealer_new (LwMover *mover, const LwGoal *goal, const LwProgress *progress, GError **error)
{
  LwOutlook *outlook = lw_outlook_new (&mover->layout->fields, progress, error);
  LwAnnealer *annealer;

  if (outlook == NULL)
    return NULL;

  annealer = g_new0 (LwAnnealer, 1);
  annealer->outlook = outlook;
  annealer->mover = mover;
  annealer->goal = goal;
  annealer->before = g_new (LwJump, mover->layout->fields.n_jumps);
  annealer->batch = 1 + mover->layout->fields.n_jumps / 100;
  return annealer;
}

void
lw_annealer_free (LwAnnealer *annealer)
{
  lw_outlook_free (annealer->outlook);
  g_free (annealer->before);
  g_free (annealer);
}

static double
miss_limits (const LwGoal *goal, const LwOutlook *outlook)
{
  return lw_goal_miss_limits (goal, outlook->sd, outlook->shortest);
}

static double
miss (const LwGoal *goal, const LwOutlook *outlook)
{
  LwGoal aimed = lw_goal_aim (goal, outlook->mean, outlook->sd);

  return lw_goal_miss_mean (&aimed, outlook->mean) + miss_limits (goal, outlook);
}

static gboolean
is_on_target (const LwGoal *goal, const LwOutlook *outlook)
{
  LwGoal aimed = lw_goal_aim (goal, outlook->mean, outlook->sd);

  return lw_goal_is_hit (&aimed, outlook->mean) && miss_limits (goal, outlook) == 0;
}

double
lw_annealer_get_miss (const LwAnnealer *annealer)
{
  return miss (annealer->goal, annealer->outlook);
}

gboolean
lw_annealer_is_on_target (const LwAnnealer *annealer)
{
  return is_on_target (annealer->goal, annealer->outlook);
}

static double
cost_of_mean (const Round *round, double mean)
{
  const LwGoal *goal = &round->goal;

  return round->pull
         * (lw_goal_is_hit (goal, mean) ? -round->hit_bonus : lw_goal_miss_mean (goal, mean));
}

static double
price (const LwJump *jump, gpointer data)
{
  const Round *round = data;

  /* Staying must not earn the bonus: the search would have ended if that were enough. */
  if (jump == round->present)
    return round->pull * lw_goal_miss_mean (&round->goal, round->annealer->outlook->mean);
  return cost_of_mean (round,
                       lw_what_if_price (round->what_if, jump->from, jump->to, round->progress));
}

static double
estimate (const LwJump *jump, gpointer data)
{
  const Round *round = data;
  const LwOutlook *outlook = round->annealer->outlook;
  double gained = lw_outlook_get_effect (outlook, jump);
  double lost = lw_outlook_get_effect (outlook, round->present);
  double mean = lw_outlook_estimate (outlook, round->effect + gained - lost);
  double at_stake = jump->from == round->present->from ? fabs (gained - lost)
                                                       : fabs (gained) + fabs (lost);

  if (jump == round->present)
    return round->pull * lw_goal_miss_mean (&round->goal, mean);
  return cost_of_mean (round, mean) + round->pull * DOUBT * at_stake / MAX (mean, outlook->mean);
}

/* The proposals return the mean that they expect, or NAN if they changed nothing. */
static double
propose_by_estimates (LwAnnealer *annealer, Round *round)
{
  LwMover *mover = annealer->mover;
  const LwLayout *layout = mover->layout;
  int visits = MIN (layout->fields.n_jumps - layout->n_locked, MAX_VISITS);
  double mean = NAN;

  for (int moves = 0; visits > 0 && moves < annealer->batch; visits--)
    {
      int index = lw_layout_pick (layout, &mover->random);
      double lost = lw_outlook_get_effect (annealer->outlook, &layout->jumps[index]);

      round->present = &layout->jumps[index];
      if (lw_mover_replace (mover, index, ESTIMATED_STARTS, estimate, round))
        {
          moves++;
          round->effect += lw_outlook_get_effect (annealer->outlook, round->present) - lost;
          mean = lw_outlook_estimate (annealer->outlook, round->effect);
        }
      if (lw_goal_is_hit (&round->goal, mean) || !lw_progress_update (round->progress, 0))
        break;
    }
  return mean;
}

static double
propose_by_prices (LwAnnealer *annealer, Round *round)
{
  LwMover *mover = annealer->mover;
  const LwGoal *goal = &round->goal;
  int index = lw_layout_pick (mover->layout, &mover->random);
  g_autoptr (LwWhatIf)
      what_if = lw_what_if_new (&mover->layout->fields, index, round->progress, NULL);

  /* Lifting a jump can open a trap, and then the formula does not hold. */
  if (what_if == NULL || isnan (lw_what_if_get_mean (what_if)))
    return propose_by_estimates (annealer, round);

  lw_what_if_set_tolerance (
      what_if, goal->mean > 0 ? CLAMP (goal->tolerance / goal->mean, 1e-9, PRICE_TOLERANCE)
                              : PRICE_TOLERANCE);
  round->what_if = what_if;
  round->present = &mover->layout->jumps[index];
  if (!lw_mover_replace (mover, index, PRICED_STARTS, price, round))
    return NAN;
  return lw_what_if_price (what_if, round->present->from, round->present->to, round->progress);
}

static gboolean
is_worth_keeping (LwAnnealer *annealer,
                  const Round *round,
                  const LwOutlook *after,
                  double expected_mean)
{
  double pull = round->pull;
  const LwGoal *goal = annealer->goal;
  double untidiness = annealer->mover->untidiness;
  double rise = pull * (miss (goal, after) - miss (goal, annealer->outlook)) + untidiness;
  double surprise = pull
                    * (miss (goal, after) - lw_goal_miss_mean (&round->goal, expected_mean)
                       - miss_limits (goal, annealer->outlook));

  if (!isfinite (rise) || untidiness > LW_FLAW_COST / 2)
    return FALSE;
  if (isnan (expected_mean))
    return lw_mover_tolerates (annealer->mover, rise);
  return is_on_target (goal, after) || lw_mover_tolerates (annealer->mover, MIN (rise, surprise));
}

gboolean
lw_annealer_run_round (LwAnnealer *annealer, double pull, const LwProgress *progress)
{
  LwMover *mover = annealer->mover;
  LwLayout *layout = mover->layout;
  Round round = { .annealer = annealer,
                  .progress = progress,
                  .goal = lw_goal_aim (annealer->goal, annealer->outlook->mean,
                                       annealer->outlook->sd),
                  .pull = pull };
  gboolean small = annealer->outlook->n_steps <= MAX_PRICED_STEPS;
  double expected_mean = NAN;
  LwOutlook *after = NULL;
  guint version = layout->version;

  memcpy (annealer->before, layout->jumps, layout->fields.n_jumps * sizeof (LwJump));
  mover->untidiness = 0;
  if (miss_limits (annealer->goal, annealer->outlook) == 0)
    round.hit_bonus = HIT_BONUS * MIN (1, 20.0 / layout->fields.n_jumps);

  if (!(small && lw_random_below (&mover->random, 3) > 0 && lw_mover_trade (mover)))
    expected_mean = small && annealer->outlook->plain ? propose_by_prices (annealer, &round)
                                                      : propose_by_estimates (annealer, &round);
  if (layout->version == version)
    return FALSE;

  if (mover->untidiness < LW_FLAW_COST / 2)
    after = lw_outlook_new (&layout->fields, progress, NULL);
  if (after != NULL && is_worth_keeping (annealer, &round, after, expected_mean))
    {
      lw_outlook_free (annealer->outlook);
      annealer->outlook = after;
      annealer->batch = MIN (annealer->batch * 3 / 2 + 1, 1 + layout->fields.n_jumps / 10);
      return TRUE;
    }

  g_clear_pointer (&after, lw_outlook_free);
  lw_layout_restore (layout, annealer->before);
  annealer->batch = MAX (annealer->batch / 2, 1);
  return FALSE;
}
