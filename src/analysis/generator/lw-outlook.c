/* A solved board, with what is needed for first-order estimates. */

#include "analysis/generator/lw-outlook-private.h"

#include "analysis/exact/lw-moments-private.h"
#include "analysis/generator/lw-goal-private.h"

static double *
count_arrivals (const LwChain *chain, const LwSolver *solver)
{
  g_autofree double *visits = g_new0 (double, chain->n_states);
  double *arrivals = g_new0 (double, chain->squares + 1);

  visits[chain->start] = 1;
  lw_solver_occupy (solver, visits);
  for (int outcome = 0; outcome < chain->n_outcomes; outcome++)
    {
      double chance = lw_outcome_chance (chain, outcome);

      for (int state = 0; state < chain->n_states; state++)
        {
          int landed = lw_chain_get_steps (chain, state)[outcome].landed;

          if (landed != LW_NOT_LANDED && state != chain->squares)
            arrivals[landed] += visits[state] * chance;
        }
    }
  return arrivals;
}

/* A breadth-first search that also counts the routes to each state. */
static double
grade_shortest (const LwChain *chain)
{
  g_autofree double *routes = g_new0 (double, chain->n_states);
  g_autofree int *throws = g_new0 (int, chain->n_states);
  g_autofree int *queue = g_new (int, chain->n_states);
  int n_queued = 1;

  queue[0] = chain->start;
  routes[chain->start] = 1;
  for (int i = 0; i < n_queued && queue[i] != chain->squares; i++)
    for (int outcome = 0; outcome < chain->n_outcomes; outcome++)
      {
        int state = queue[i];
        int next = lw_chain_get_steps (chain, state)[outcome].next;

        if (routes[next] == 0)
          {
            throws[next] = throws[state] + 1;
            queue[n_queued++] = next;
          }
        if (throws[next] == throws[state] + 1)
          routes[next] = MIN (routes[next] + routes[state], G_MAXFLOAT);
      }
  return throws[chain->squares] + 3 / (4 + lw_portable_log (routes[chain->squares]));
}

LwOutlook *
lw_outlook_new (LwDesign *design, const LwProgress *progress, GError **error)
{
  g_autoptr (LwChain) chain = lw_chain_new_for_design (design, error);
  g_autoptr (LwSolver) solver = NULL;
  LwOutlook *outlook;

  if (chain == NULL)
    return NULL;
  solver = lw_solver_new (chain, LW_TO_END_OF_GAME, progress, error);
  if (solver == NULL)
    return NULL;

  outlook = g_new0 (LwOutlook, 1);
  outlook->plain = chain->n_states == chain->squares + 1;
  outlook->n_steps = chain->n_states * chain->n_outcomes;
  outlook->throws_left = lw_solver_count_throws (solver);
  outlook->arrivals = count_arrivals (chain, solver);
  outlook->mean = lw_finite_or_nan (outlook->throws_left[chain->start]);
  if (design->target.max_sd > 0 || design->target.kind == LW_TARGET_MINUTES)
    outlook->sd = lw_moments_from_solver (chain, solver, outlook->throws_left).sd;
  if (design->target.min_shortest > 0 && !isnan (outlook->mean))
    outlook->shortest = grade_shortest (chain);
  return outlook;
}

void
lw_outlook_free (LwOutlook *outlook)
{
  g_free (outlook->throws_left);
  g_free (outlook->arrivals);
  g_free (outlook);
}
