/* The figures of a table of players. */

#pragma once

#include "analysis/exact/lw-figures.h"
#include "analysis/exact/lw-survival-private.h"

/* Returns a table of @players of which nothing is known. */
LwTableFigures lw_seats_unknown (int players);

/* Returns the mean turns to the win from each state of @chain, for the caller. */
double *lw_seats_count_turns (const LwChain *chain, const LwSolver *solver);

/* Fills in @table, from lw_seats_unknown(), for a @chain that is always won. @throws is its curve
 * in throws. Fails with LW_ERROR_LIMIT or LW_ERROR_CANCELLED. */
gboolean lw_seats_play (LwTableFigures *table,
                        const LwChain *chain,
                        const LwSolver *solver,
                        const LwSurvival *throws,
                        const LwProgress *progress,
                        GError **error);
