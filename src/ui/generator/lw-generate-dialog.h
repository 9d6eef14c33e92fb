/* LwGenerateDialog searches for boards that meet a target, and offers them. Taking one is a single
 * undo step, which also saves the target, the players, the seconds a throw, and whatever a
 * starting point changes. */

#pragma once

#include "model/lw-document.h"
#include "ui/common/lw-dialog.h"

#define LW_TYPE_GENERATE_DIALOG (lw_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LwGenerateDialog, lw_generate_dialog, LW, GENERATE_DIALOG, LwDialog)

/* Opens the dialog over @parent, for the design of @document. */
void lw_generate_dialog_present (GtkWindow *parent, LwDocument *document);
