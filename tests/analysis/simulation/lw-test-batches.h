/* Running batches and judging their fit, for the simulator's tests and its benchmark. */

#pragma once

#include "analysis/simulation/lw-simulation.h"

typedef struct
{
  double chi_squared;
  int degrees;
  /* The same as a standard normal number: past 4 either way is a chance of 1 in 16,000. */
  double z;
} LwFit;

/* Runs a batch to its end. Failure aborts. */
LwBatch *lw_test_simulate (LwDesign *design, LwBatchOptions options);

/* Returns the board @name from tests/cases/boards under @rules, as for lw_test_with_rules(). */
LwDesign *lw_test_board_with_rules (const char *name, const char *rules);

/* Compares @n_cells @counts with their @chances. Neighbouring cells are pooled until each expects
 * enough for the test to hold. */
LwFit lw_test_fit_counts (const gint64 *counts, const double *chances, int n_cells);

/* Compares the histogram of the one-player @batch, and its unfinished games, with the exact
 * distribution, which it finds by stepping the chain. */
LwFit lw_test_fit_batch (LwBatch *batch);
