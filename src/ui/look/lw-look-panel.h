/* LwLookPanel: the Look page. Each change shows at once and is an undo step. Its images come and go
 * through the window's actions.
 *
 *   square-changed ()    another square is selected, or none */

#pragma once

#include "model/lw-slot.h"
#include "ui/board/lw-board-view.h"

#define LW_TYPE_LOOK_PANEL (lw_look_panel_get_type ())
G_DECLARE_FINAL_TYPE (LwLookPanel, lw_look_panel, LW, LOOK_PANEL, GtkBox)

/* Ties the page to @document, which outlives it, and to @view, whose squares can be selected while
 * the page is in sight. Called once. */
void lw_look_panel_bind (LwLookPanel *self, LwDocument *document, LwBoardView *view);

/* Returns the square whose picture and caption are shown, or LW_SLOT_NONE. */
int lw_look_panel_get_square (LwLookPanel *self);

/* Selects the square of the view's keyboard cursor, and puts the focus in its caption. */
void lw_look_panel_edit_caption (LwLookPanel *self);

/* Selects no square. */
void lw_look_panel_deselect (LwLookPanel *self);
