/* The list of keyboard shortcuts. */

#pragma once

#include "ui/common/lw-dialog.h"

#define LW_TYPE_SHORTCUTS_DIALOG (lw_shortcuts_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LwShortcutsDialog, lw_shortcuts_dialog, LW, SHORTCUTS_DIALOG, LwDialog)

/* Shows the list. It is not modal, so that the keys can be tried. */
void lw_shortcuts_dialog_present (GtkWindow *parent);
