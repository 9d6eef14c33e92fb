/* Tolls: a stand-in for the feel of a board.
 *
 * The lead changes when a piece that was probably ahead falls to where it is probably behind, so a
 * lively board is one that churns: its falls lose much rank for each throw. Rank is the share of a
 * game's throws that are made from lower squares.
 *
 * A gentle board has few throws that make no move, and a low sum of a high power of its falls,
 * which stands for the worst of them.
 *
 * The costs are logarithms, so they weigh the same on a board of any size. */

#include "analysis/generator/lw-tolls-private.h"

#include "analysis/generator/lw-aim-private.h"

/* For each jump on the board: the cost of e times less churn, worse falls or more idle throws. */
#define CHURN_COST 30.0
#define FALL_COST 48.0
#define IDLE_COST 34.0

/* A gentle board weighs a fall by this power of its length, less that of a harmless one. */
#define FALL_POWER 4
#define HARMLESS_FALL 10

/* Added before the logarithms, so that little is gained by going far below them. */
#define FEW_IDLE_THROWS 3.0
#define LITTLE_FALLING raise_fall (HARMLESS_FALL)
#define LITTLE_CHURN 0.01

static double
raise_fall (int length)
{
  double power = 1;

  for (int i = 0; i < FALL_POWER; i++)
    power *= length;
  return power;
}

static double
weigh_fall (const LwTolls *tolls, int top, int rest)
{
  if (tolls->feel == LW_TARGET_FEEL_LIVELY)
    return rest < top ? tolls->ranks[top] - tolls->ranks[rest] : 0;
  return top - rest > HARMLESS_FALL ? raise_fall (top - rest) - raise_fall (HARMLESS_FALL) : 0;
}

static double *
rank_squares (const LwChain *chain, const double *visits, double throws)
{
  double *ranks = g_new0 (double, chain->squares + 1);
  double below = 0;

  for (int state = 0; state < chain->n_states; state++)
    if (state != chain->win)
      ranks[chain->states[state].square] += visits[state] / throws;
  for (int square = 0; square <= chain->squares; square++)
    {
      double here = ranks[square];

      ranks[square] = below + here / 2;
      below += here;
    }
  return ranks;
}

/* What a throw from some state comes to on average, or all the throws of a game. */
typedef struct
{
  double falling;
  double idling;
} Mishaps;

static Mishaps
expect_mishaps (const LwTolls *tolls, const LwChain *chain, int state)
{
  Mishaps mishaps = { 0 };

  for (int outcome = 0; outcome < chain->n_outcomes; outcome++)
    {
      LwStep step = lw_chain_get_steps (chain, state)[outcome];
      int rest = chain->states[step.next].square;
      int top = step.landed != LW_NOT_LANDED ? step.landed : chain->states[state].square;

      if (rest < top)
        mishaps.falling += lw_chain_get_chance (chain, outcome) * weigh_fall (tolls, top, rest);
      else if (step.landed == LW_NOT_LANDED && rest == top)
        mishaps.idling += lw_chain_get_chance (chain, outcome);
    }
  return mishaps;
}

/* Each toll is the slope of the cost. */
static void
set_tolls (LwTolls *tolls, int n_jumps, Mishaps game, double throws)
{
  gboolean lively = tolls->feel == LW_TARGET_FEEL_LIVELY;
  double falling = game.falling + (lively ? LITTLE_CHURN : LITTLE_FALLING);
  double idling = game.idling + FEW_IDLE_THROWS;

  if (lively)
    {
      tolls->cost = n_jumps * CHURN_COST * lw_portable_log (throws / falling);
      tolls->per_fall = -n_jumps * CHURN_COST / falling;
      tolls->per_throw = n_jumps * CHURN_COST / throws;
    }
  else
    {
      tolls->cost = n_jumps
                    * (FALL_COST / FALL_POWER * lw_portable_log (falling)
                       + IDLE_COST * lw_portable_log (idling));
      tolls->per_fall = n_jumps * FALL_COST / FALL_POWER / falling;
      tolls->per_idle_throw = n_jumps * IDLE_COST / idling;
    }
}

LwTolls *
lw_tolls_new (LwDesign *design, const LwChain *chain, const LwSolver *solver, const double *visits)
{
  g_autofree Mishaps *mishaps = g_new0 (Mishaps, chain->n_states);
  LwTolls *tolls = g_new0 (LwTolls, 1);
  Mishaps game = { 0 };
  double throws = 0;

  for (int state = 0; state < chain->n_states; state++)
    throws += state != chain->win ? visits[state] : 0;
  tolls->feel = design->target.feel;
  if (tolls->feel == LW_TARGET_FEEL_LIVELY)
    tolls->ranks = rank_squares (chain, visits, throws);

  for (int state = 0; state < chain->n_states; state++)
    if (state != chain->win)
      {
        mishaps[state] = expect_mishaps (tolls, chain, state);
        game.falling += visits[state] * mishaps[state].falling;
        game.idling += visits[state] * mishaps[state].idling;
      }
  set_tolls (tolls, design->n_jumps, game, throws);

  tolls->left = g_new0 (double, chain->n_states);
  for (int state = 0; state < chain->n_states; state++)
    if (state != chain->win)
      tolls->left[state] = tolls->per_fall * mishaps[state].falling
                           + tolls->per_idle_throw * mishaps[state].idling + tolls->per_throw;
  lw_solver_collect (solver, tolls->left);
  return tolls;
}

void
lw_tolls_free (LwTolls *tolls)
{
  g_free (tolls->ranks);
  g_free (tolls->left);
  g_free (tolls);
}

double
lw_tolls_get_effect (const LwTolls *tolls, const LwJump *jump)
{
  double effect = tolls->per_fall * weigh_fall (tolls, jump->from, jump->to) + tolls->left[jump->to]
                  - tolls->left[jump->from];

  /* A square that no piece can rest on may be a trap. */
  return isfinite (effect) ? effect : 0;
}
