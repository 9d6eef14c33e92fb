/* Adds up the flow along each step of a chain: the mean throws from its state, times its chance. */

#include "analysis/exact/lw-traffic-private.h"

#include "analysis/exact/lw-moments-private.h"

typedef struct
{
  double rests;
  double landings;
  double departures; /* by the jump that starts here */
  int rest;          /* where a piece that lands here comes to rest */
  gboolean landed_on;
  gboolean departed_from;
  gboolean begins_turn;
} Square;

static void
add_flows (Square *squares, const LwChain *chain, int state, double throws)
{
  const LwStep *steps = lw_chain_get_steps (chain, state);

  for (int outcome = 0; outcome < chain->n_outcomes; outcome++)
    {
      LwStep step = steps[outcome];
      int rest = chain->states[step.next].square;
      double flow = throws * lw_outcome_chance (chain, outcome);

      squares[rest].rests += flow;
      squares[rest].begins_turn |= step.ends_turn;
      if (step.landed != LW_NOT_LANDED)
        {
          squares[step.landed].landings += flow;
          squares[step.landed].landed_on = TRUE;
          squares[step.landed].rest = rest;
        }
    }
}

/* Between landing and resting a piece takes every jump on its way. */
static void
follow_jumps (Square *squares, LwDesign *design)
{
  g_autoptr (LwBoard) board = lw_board_new (design);

  for (int landed = 1; landed < design->squares; landed++)
    if (squares[landed].landed_on)
      for (int square = landed; square != squares[landed].rest; square += board->cells[square])
        {
          squares[square].departures += squares[landed].landings;
          squares[square].departed_from = TRUE;
        }
}

guint8 *
lw_traffic_count (LwFigures *figures,
                  const LwChain *chain,
                  const LwReach *reach,
                  const LwSolver *solver,
                  const double *throws_left)
{
  LwDesign *design = figures->design;
  g_autofree double *occupancy = g_new0 (double, chain->n_states);
  g_autofree Square *squares = g_new0 (Square, chain->squares + 1);
  guint8 *taken = g_new (guint8, design->n_jumps);

  occupancy[chain->start] = 1;
  lw_solver_occupy (solver, occupancy);
  for (int state = 0; state < chain->n_states; state++)
    if (reach->reachable[state] && state != chain->squares)
      add_flows (squares, chain, state, occupancy[state]);
  follow_jumps (squares, design);

  squares[chain->start].begins_turn = TRUE;
  squares[chain->squares].begins_turn = TRUE;
  for (int square = 0; square <= chain->squares; square++)
    figures->squares[square] = (LwSquareFigures){
      .visits = lw_finite_or_nan (squares[square].rests),
      .throws_left = squares[square].begins_turn ? lw_finite_or_nan (throws_left[square]) : NAN,
    };

  for (int index = 0; index < design->n_jumps; index++)
    {
      const Square *start = &squares[design->jumps[index].from];

      figures->jumps[index].uses = lw_finite_or_nan (start->departures);
      taken[index] = start->departed_from;
    }
  return taken;
}
