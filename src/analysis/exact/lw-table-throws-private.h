/* The total throws of several players, when a turn can hold more than one. */

#pragma once

#include "analysis/exact/lw-figures.h"

/* Replaces the estimates in table->throws_median and table->throws_p90 by exact figures, unless
 * games on @chain are so long that this would be slow. Fails with LW_ERROR_CANCELLED. */
gboolean lw_table_throws_refine (LwTableFigures *table,
                                 const LwChain *chain,
                                 const LwProgress *progress,
                                 GError **error);
