/* LwResultsPanel: the Results page, which can also copy and save what it shows. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"

#define LW_TYPE_RESULTS_PANEL (lw_results_panel_get_type ())
G_DECLARE_FINAL_TYPE (LwResultsPanel, lw_results_panel, LW, RESULTS_PANEL, GtkBox)

/* Ties it to @workspace, which outlives it. Called once. */
void lw_results_panel_bind (LwResultsPanel *self, const LwWorkspace *workspace);
