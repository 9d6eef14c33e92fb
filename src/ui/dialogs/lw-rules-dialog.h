/* The dialog for the house rules. */

#pragma once

#include "model/lw-document.h"
#include "ui/common/lw-dialog.h"

#define LW_TYPE_RULES_DIALOG (lw_rules_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LwRulesDialog, lw_rules_dialog, LW, RULES_DIALOG, LwDialog)

/* Shows the dialog. Applying it is one undo step on @document. */
void lw_rules_dialog_present (GtkWindow *parent, LwDocument *document);
