/* "Enter by numbers": leads through all the snakes and then all the ladders, by keyboard alone. */

#pragma once

#include "model/lw-workspace.h"
#include "ui/common/lw-dialog.h"

#define LW_TYPE_ENTRY_DIALOG (lw_entry_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LwEntryDialog, lw_entry_dialog, LW, ENTRY_DIALOG, LwDialog)

/* Returns a hidden dialog. Closing only hides it again, and it is destroyed with @parent. */
LwEntryDialog *lw_entry_dialog_new (GtkWindow *parent, const LwWorkspace *workspace);

/* Shows the dialog just as it was left or, if the design has changed since, at the first jump that
 * is missing. */
void lw_entry_dialog_resume (LwEntryDialog *self);
