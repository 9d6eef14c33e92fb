/* LwSuggestPopover sets a target, and lists the single changes that come nearest to it. Pointing at
 * one previews it on the board, and a click makes it. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"

#define LW_TYPE_SUGGEST_POPOVER (lw_suggest_popover_get_type ())
G_DECLARE_FINAL_TYPE (LwSuggestPopover, lw_suggest_popover, LW, SUGGEST_POPOVER, GtkPopover)

/* Ties it to @workspace, which outlives it. Called once. */
void lw_suggest_popover_bind (LwSuggestPopover *self, const LwWorkspace *workspace);
