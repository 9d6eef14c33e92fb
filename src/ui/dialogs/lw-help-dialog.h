/* The short help, and the About window. */

#pragma once

#include "ui/common/lw-dialog.h"

#define LW_TYPE_HELP_DIALOG (lw_help_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LwHelpDialog, lw_help_dialog, LW, HELP_DIALOG, LwDialog)

/* Shows the help. It is not modal, so that it can be followed. */
void lw_help_dialog_present (GtkWindow *parent);

/* Shows the name and version of the application. */
void lw_about_dialog_present (GtkWindow *parent);
