/* The small dialogs of a window, a file to each. */

#pragma once

#include "model/lw-workspace.h"
#include "ui/common/lw-dialog.h"

/* Asks for the title, size, goal, columns and brief. Applying is one undo step on @document.
 */
void lw_board_dialog_present (GtkWindow *parent, LwDocument *document);

/* Asks for the house rules. Applying is one undo step on @document. */
void lw_rules_dialog_present (GtkWindow *parent, LwDocument *document);

/* Asks how many snakes and ladders a custom board has, and calls @chosen unless it is cancelled. */
void lw_custom_dialog_present (GtkWindow *parent,
                               void (*chosen) (GtkWindow *parent, const LwBrief *brief));

/* Asks for the numbers of the jump at @index, or of a new one of @kind if that is LW_NO_JUMP. */
void lw_jump_dialog_present (GtkWindow *parent,
                             const LwWorkspace *workspace,
                             LwJumpKind kind,
                             int index);

/* Shows the array of @design, which has no impossible problem. */
void lw_array_dialog_present (GtkWindow *parent, LwDesign *design);

/* Shows the help. It is not modal, so that it can be followed. */
void lw_help_dialog_present (GtkWindow *parent);

/* Shows the name and version of the application. */
void lw_about_dialog_present (GtkWindow *parent);

/* Lists the keyboard shortcuts. It is not modal, so that the keys can be tried. */
void lw_shortcuts_dialog_present (GtkWindow *parent);

/* Applies @fields, which have passed lw_design_fields_check(), and closes @dialog. If jumps would
 * become impossible, it first names them and offers to remove them in the same undo step. */
void lw_change_apply (GtkWindow *dialog, LwDocument *document, const LwDesignFields *fields);
