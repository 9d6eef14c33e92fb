/* A chart of how long games take. The pointer, or the arrow keys, read out one bar at a time, and
 * screen readers get the same as text. It expands to fill the room that it is given. */

#pragma once

#include <gtk/gtk.h>

#include "analysis/simulation/lw-batch.h"
#include "report/figures/lw-comparison.h"

#define LW_TYPE_CHART_VIEW (lw_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (LwChartView, lw_chart_view, LW, CHART_VIEW, GtkWidget)

/* Shows @batch, which may be NULL, as bars, and the exact figures of up to eight @boards as lines
 * over them. A board whose name is NULL is called "Exact". Exact figures are for one player, so
 * they are left out beside a batch of several. Nothing is kept, and it is quick enough to call on
 * every change. */
void lw_chart_view_show (LwChartView *self, LwBatch *batch, const LwCompared *boards, int n_boards);
