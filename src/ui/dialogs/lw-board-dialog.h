/* The dialog for a design's title, size, columns, theme and brief. */

#pragma once

#include "model/lw-document.h"
#include "ui/common/lw-dialog.h"

#define LW_TYPE_BOARD_DIALOG (lw_board_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LwBoardDialog, lw_board_dialog, LW, BOARD_DIALOG, LwDialog)

/* Shows the dialog. Applying it is one undo step on @document. */
void lw_board_dialog_present (GtkWindow *parent, LwDocument *document);
