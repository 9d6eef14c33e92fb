/* The dialog that asks how many snakes and ladders a new custom board has. */

#pragma once

#include "core/lw-design.h"
#include "ui/common/lw-dialog.h"

#define LW_TYPE_CUSTOM_DIALOG (lw_custom_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LwCustomDialog, lw_custom_dialog, LW, CUSTOM_DIALOG, LwDialog)

/* Shows the dialog, and calls @chosen with the brief unless it is cancelled. */
void lw_custom_dialog_present (GtkWindow *parent,
                               void (*chosen) (GtkWindow *parent, const LwBrief *brief));
