/* The pages Design and Results. Each is bound once, to a workspace that outlives it. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"

/* LwDesignPanel: the Design page, with the jumps and what the brief still needs. */
#define LW_TYPE_DESIGN_PANEL (lw_design_panel_get_type ())
G_DECLARE_FINAL_TYPE (LwDesignPanel, lw_design_panel, LW, DESIGN_PANEL, GtkBox)
void lw_design_panel_bind (LwDesignPanel *self, const LwWorkspace *workspace);

/* LwResultsPanel: the Results page, which can also copy and save what it shows. */
#define LW_TYPE_RESULTS_PANEL (lw_results_panel_get_type ())
G_DECLARE_FINAL_TYPE (LwResultsPanel, lw_results_panel, LW, RESULTS_PANEL, GtkBox)
void lw_results_panel_bind (LwResultsPanel *self, const LwWorkspace *workspace);

/* LwEntryPanel, "Enter by Numbers", leads through all the snakes and then all the ladders by
 * keyboard alone. It takes the place of the Design page, so that the board stays in sight.
 *
 *   closed ()    the user has finished, or wants to leave it */
#define LW_TYPE_ENTRY_PANEL (lw_entry_panel_get_type ())
G_DECLARE_FINAL_TYPE (LwEntryPanel, lw_entry_panel, LW, ENTRY_PANEL, GtkBox)
LwEntryPanel *lw_entry_panel_new (const LwWorkspace *workspace);

/* Takes the focus: just as it was left or, if the design has changed since, at the first jump that
 * is missing. */
void lw_entry_panel_resume (LwEntryPanel *self);
