/* How often a piece arrives on a square: G (a, s) is the mean number of later arrivals on s, for a
 * piece that is in state a. It arrives wherever it looks at a cell, whether or not a jump starts
 * there. Prices are made of these, and they are worked out only as they are asked for. */

#pragma once

#include "analysis/exact/lw-solver-private.h"

typedef struct
{
  /*< private >*/
  const LwBoard *board;
  const LwChain *chain;
  const LwSolver *solver;
  const guint8 *kinds;

  /* A column is G for one square and kind, and a block is LW_LANES columns. Squares with a jump
   * have the first columns, so that pricing the removal of every jump takes few blocks. */
  int *column_of; /* by square: that of its first kind */
  LwLanes **blocks;
  int n_blocks;
  int last_block;
  gboolean keeps_all;
} LwArrivals;

/* Sets up @arrivals for a @chain on @board and its @solver. Arrivals of @n_kinds are told apart by
 * @kinds, which is by step, and may be NULL for one kind. All arguments are borrowed. */
void lw_arrivals_init (LwArrivals *arrivals,
                       const LwBoard *board,
                       const LwChain *chain,
                       const LwSolver *solver,
                       int n_kinds,
                       const guint8 *kinds);

/* Frees what @arrivals holds, which may be all zero. */
void lw_arrivals_clear (LwArrivals *arrivals);

/* For lw_arrivals_prepare(). */
void lw_arrivals_solve_block (LwArrivals *arrivals, int block);

/* Makes the arrivals on @square ready, perhaps at the cost of those on others. Returns their
 * column, to which a kind is added. */
static inline guint
lw_arrivals_prepare (LwArrivals *arrivals, int square)
{
  guint column = arrivals->column_of[square];

  if (G_UNLIKELY (arrivals->blocks[column / LW_LANES] == NULL))
    lw_arrivals_solve_block (arrivals, (int) (column / LW_LANES));
  return column;
}

/* Returns G from @state, for the @column last prepared. */
static inline double
lw_arrivals_get (const LwArrivals *arrivals, int state, guint column)
{
  const LwLanes *block = arrivals->blocks[column / LW_LANES];

  if (G_LIKELY (arrivals->keeps_all))
    return block[state].lane[column % LW_LANES];
  return lw_solver_read_lanes (arrivals->solver, block, state).lane[column % LW_LANES];
}
