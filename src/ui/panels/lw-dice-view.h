/* LwDiceView shows the newest throw of the playback, and rolls the dice when there is another. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"

#define LW_TYPE_DICE_VIEW (lw_dice_view_get_type ())
G_DECLARE_FINAL_TYPE (LwDiceView, lw_dice_view, LW, DICE_VIEW, GtkDrawingArea)

/* Ties it to @workspace, which outlives it. Called once. */
void lw_dice_view_bind (LwDiceView *self, const LwWorkspace *workspace);
