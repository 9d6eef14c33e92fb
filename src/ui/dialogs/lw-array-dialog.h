/* The dialog that shows a board as its array of cells. */

#pragma once

#include "core/lw-design.h"
#include "ui/common/lw-dialog.h"

#define LW_TYPE_ARRAY_DIALOG (lw_array_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LwArrayDialog, lw_array_dialog, LW, ARRAY_DIALOG, LwDialog)

/* Shows the array of @design, which has no impossible problem. */
void lw_array_dialog_present (GtkWindow *parent, LwDesign *design);
