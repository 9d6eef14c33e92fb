/* A comparison on one sheet of paper, for whoever chooses between the boards. */

#pragma once

#include "render/chart/lw-chart.h"
#include "render/print/lw-print-options.h"

#define LW_MAX_BOARDS_ON_PAGE LW_CHART_MAX_LINES

/* Returns a PDF of one page, with the pictures and the digest of 1 to LW_MAX_BOARDS_ON_PAGE @boards
 * at @seconds_per_throw, which may be LW_OWN_PACE. May be called from any thread. */
GBytes *lw_comparison_page_write (const LwCompared *boards,
                                  int n_boards,
                                  double seconds_per_throw,
                                  LwPaper paper);
