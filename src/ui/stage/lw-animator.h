/* LwAnimator puts the playback's pieces on a board view, moves them, and paces a running game. */

#pragma once

#include "model/lw-workspace.h"
#include "ui/board/lw-board-view.h"

#define LW_TYPE_ANIMATOR (lw_animator_get_type ())
G_DECLARE_FINAL_TYPE (LwAnimator, lw_animator, LW, ANIMATOR, GObject)

/* Returns an animator that shows nothing yet. @workspace outlives it. */
LwAnimator *lw_animator_new (LwBoardView *view, const LwWorkspace *workspace);

/* Shows or hides the pieces. */
void lw_animator_set_shown (LwAnimator *self, gboolean shown);
