/* The dialog that adds or edits one snake or ladder by numbers. */

#pragma once

#include "model/lw-workspace.h"
#include "ui/common/lw-dialog.h"

#define LW_TYPE_JUMP_DIALOG (lw_jump_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LwJumpDialog, lw_jump_dialog, LW, JUMP_DIALOG, LwDialog)

/* Shows the dialog for the jump at @index, or for a new one of @kind if that is LW_NO_JUMP. */
void lw_jump_dialog_present (GtkWindow *parent,
                             const LwWorkspace *workspace,
                             LwJumpKind kind,
                             int index);
