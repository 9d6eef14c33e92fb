/* LwDesignPanel: the Design page, with the jumps and what the brief still needs. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"

#define LW_TYPE_DESIGN_PANEL (lw_design_panel_get_type ())
G_DECLARE_FINAL_TYPE (LwDesignPanel, lw_design_panel, LW, DESIGN_PANEL, GtkBox)

/* Ties it to @workspace, which outlives it. Called once. */
void lw_design_panel_bind (LwDesignPanel *self, const LwWorkspace *workspace);
