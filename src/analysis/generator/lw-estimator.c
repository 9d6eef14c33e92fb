/* A solved board, with what is needed for first-order estimates. */

#include "analysis/generator/lw-estimator-private.h"

#include "analysis/exact/lw-moments-private.h"
#include "analysis/generator/lw-aim-private.h"
#include "analysis/lw-route.h"

/* A single shortest route adds 3/4 of a throw to the grade, and ever more routes add ever less. */
#define GRADE_SCALE 3
#define GRADE_OFFSET 4

static double *
count_arrivals (const LwChain *chain, const double *visits)
{
  double *arrivals = g_new0 (double, chain->squares + 1);

  for (int outcome = 0; outcome < chain->n_outcomes; outcome++)
    {
      double chance = lw_chain_get_chance (chain, outcome);

      for (int state = 0; state < chain->n_states; state++)
        {
          int landed = lw_chain_get_steps (chain, state)[outcome].landed;

          if (landed != LW_NOT_LANDED && state != chain->win)
            arrivals[landed] += visits[state] * chance;
        }
    }
  return arrivals;
}

/* Returns the least throws, plus a fraction that is the greater the fewer routes are that short. */
static double
grade_shortest (const LwChain *chain)
{
  g_auto (LwSearch) search = lw_search_breadth_first (chain);
  g_autofree double *routes = g_new0 (double, chain->n_states);

  routes[chain->start] = 1;
  for (int i = 0; search.queue[i] != chain->win; i++)
    for (int outcome = 0; outcome < chain->n_outcomes; outcome++)
      {
        int state = search.queue[i];
        int next = lw_chain_get_steps (chain, state)[outcome].next;

        if (search.arrivals[next].throws == search.arrivals[state].throws + 1)
          routes[next] = MIN (routes[next] + routes[state], G_MAXFLOAT);
      }
  return search.arrivals[chain->win].throws
         + GRADE_SCALE / (GRADE_OFFSET + lw_portable_log (routes[chain->win]));
}

LwEstimator *
lw_estimator_new (LwDesign *design, const LwProgress *progress, GError **error)
{
  g_autoptr (LwChain) chain = lw_chain_new_for_design (design, progress, error);
  g_autoptr (LwSolver) solver = NULL;
  g_autofree double *visits = NULL;
  LwEstimator *estimator;

  if (chain == NULL)
    return NULL;
  solver = lw_solver_new (chain, LW_TO_END_OF_GAME, progress, error);
  if (solver == NULL)
    return NULL;

  estimator = g_new0 (LwEstimator, 1);
  estimator->plain = lw_chain_is_plain (chain);
  estimator->n_steps = chain->n_states * chain->n_outcomes;
  estimator->throws_left = lw_solver_count_throws (solver);
  visits = lw_solver_count_visits (solver, chain);
  estimator->arrivals = count_arrivals (chain, visits);
  estimator->mean = lw_finite_or_nan (estimator->throws_left[chain->start]);
  if (design->target.max_sd > 0 || design->target.kind == LW_TARGET_MINUTES)
    estimator->sd = lw_moments_from_solver (chain, solver, estimator->throws_left).sd;
  if (design->target.min_shortest > 0 && !isnan (estimator->mean))
    estimator->shortest = grade_shortest (chain);
  if (design->target.feel != LW_TARGET_FEEL_ANY && !isnan (estimator->mean))
    estimator->tolls = lw_tolls_new (design, chain, solver, visits);
  return estimator;
}

void
lw_estimator_free (LwEstimator *estimator)
{
  g_clear_pointer (&estimator->tolls, lw_tolls_free);
  g_free (estimator->throws_left);
  g_free (estimator->arrivals);
  g_free (estimator);
}
