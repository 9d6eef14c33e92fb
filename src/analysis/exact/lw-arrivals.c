/* Solving for the arrivals on a block of squares. */

#include "analysis/exact/lw-arrivals-private.h"

/* Up to this many states all of G is kept, in about 8 MiB. A larger chain keeps one block of it,
 * and finishes only the entries that are asked for. */
#define SMALL_CHAIN 1001

void
lw_arrivals_init (LwArrivals *arrivals,
                  const LwBoard *board,
                  const LwChain *chain,
                  const LwSolver *solver,
                  int n_kinds,
                  const guint8 *kinds)
{
  int column = 0;

  *arrivals = (LwArrivals){ board,
                            chain,
                            solver,
                            kinds,
                            .column_of = g_new (int, board->squares + 1),
                            .keeps_all = chain->n_states <= SMALL_CHAIN };

  for (int with_jump = TRUE; with_jump >= FALSE; with_jump--)
    for (int square = 0; square <= board->squares; square++)
      if ((board->cells[square] != 0) == with_jump)
        {
          /* The kinds of a square stay together in one block. */
          if (column % LW_LANES + n_kinds > LW_LANES)
            column += LW_LANES - column % LW_LANES;
          arrivals->column_of[square] = column;
          column += n_kinds;
        }

  arrivals->n_blocks = column / LW_LANES + 1;
  arrivals->blocks = g_new0 (LwLanes *, arrivals->n_blocks);
}

void
lw_arrivals_clear (LwArrivals *arrivals)
{
  for (int block = 0; block < arrivals->n_blocks; block++)
    g_free (arrivals->blocks[block]);
  g_free (arrivals->blocks);
  g_free (arrivals->column_of);
  *arrivals = (LwArrivals){ 0 };
}

/* Adds @chance to the lanes of @block whose squares a piece arrives on when it takes @step. Returns
 * whether there were any. */
static inline gboolean
add_step (const LwArrivals *arrivals, int block, gsize step, double chance, LwLanes *lanes)
{
  LwLeg jump = lw_move_look_at (arrivals->board, arrivals->chain->steps[step].landed);
  gboolean any = FALSE;

  do
    {
      guint lane = arrivals->column_of[jump.from] - block * LW_LANES;

      if (lane < LW_LANES)
        {
          lanes->lane[lane + (arrivals->kinds != NULL ? arrivals->kinds[step] : 0)] += chance;
          any = TRUE;
        }
    }
  while (lw_move_follow_on (arrivals->board, &jump));
  return any;
}

void
lw_arrivals_solve_block (LwArrivals *arrivals, int block)
{
  const LwChain *chain = arrivals->chain;
  LwLanes *lanes;
  int highest = 0;

  if (!arrivals->keeps_all)
    g_clear_pointer (&arrivals->blocks[arrivals->last_block], g_free);

  lanes = g_new0 (LwLanes, chain->n_states);
  for (int outcome = 0; outcome < chain->n_outcomes; outcome++)
    {
      double chance = lw_chain_get_chance (chain, outcome);
      gsize step = outcome;

      for (int state = 0; state < chain->n_states; state++, step += chain->n_outcomes)
        if (chain->steps[step].landed != LW_NOT_LANDED
            && add_step (arrivals, block, step, chance, &lanes[state]))
          highest = MAX (highest, state);
    }
  lw_solver_collect_lanes (arrivals->solver, lanes, highest);
  for (int state = 0; arrivals->keeps_all && state < chain->n_states; state++)
    lanes[state] = lw_solver_read_lanes (arrivals->solver, lanes, state);
  arrivals->blocks[block] = lanes;
  arrivals->last_block = block;
}
