/* LwJumpList: a row for each jump, with what it does to the game and its lock. The selected row is
 * the editor's selection. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"

#define LW_TYPE_JUMP_LIST (lw_jump_list_get_type ())
G_DECLARE_FINAL_TYPE (LwJumpList, lw_jump_list, LW, JUMP_LIST, GtkBox)

/* Ties it to @workspace, which outlives it. Called once. */
void lw_jump_list_bind (LwJumpList *self, const LwWorkspace *workspace);
