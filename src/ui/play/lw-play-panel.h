/* LwPlayPanel: the Play page, with the dice, whose turn it is, the controls and the move log. */

#pragma once

#include <adwaita.h>

#include "model/lw-workspace.h"

#define LW_TYPE_PLAY_PANEL (lw_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (LwPlayPanel, lw_play_panel, LW, PLAY_PANEL, AdwBin)

/* Ties the page to @workspace, which outlives it. Called once. */
void lw_play_panel_bind (LwPlayPanel *self, const LwWorkspace *workspace);

/* Leaves only what a room needs to see, as large as it fits, or puts the rest back. */
void lw_play_panel_set_presenting (LwPlayPanel *self, gboolean presenting);

/* Offers the page a key that was pressed anywhere in its window, without modifiers. Space throws
 * and a digit begins a real throw, unless the widget with the focus has a use for them. Returns
 * whether the key was used up. */
gboolean lw_play_panel_take_key (LwPlayPanel *self, guint keyval);
