/* Where a game goes: how often each square is visited and each jump is taken. */

#pragma once

#include "analysis/exact/lw-figures.h"
#include "analysis/exact/lw-solver-private.h"

/* Fills in all of figures->squares, and the uses in figures->jumps. @throws_left is by state.
 * Returns for each jump whether any game can take it, for the caller. */
guint8 *lw_traffic_count (LwFigures *figures,
                          const LwChain *chain,
                          const LwReach *reach,
                          const LwSolver *solver,
                          const double *throws_left);
