/* LwPlayPanel: the Play page, with the dice, the controls and the move log. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"

#define LW_TYPE_PLAY_PANEL (lw_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (LwPlayPanel, lw_play_panel, LW, PLAY_PANEL, GtkBox)

/* Ties it to @workspace, which outlives it. Called once. */
void lw_play_panel_bind (LwPlayPanel *self, const LwWorkspace *workspace);
