/* LwStage: the board with all that belongs around it. It shows what the workspace's objects hold,
 * and hands clicks and keys on the board to the editor. */

#pragma once

#include "model/lw-workspace.h"
#include "ui/board/lw-board-view.h"

#define LW_TYPE_STAGE (lw_stage_get_type ())
G_DECLARE_FINAL_TYPE (LwStage, lw_stage, LW, STAGE, GtkBox)

/* The action "page" takes these numbers. */
typedef enum
{
  LW_PAGE_DESIGN, /* the only one on which jumps can be edited */
  LW_PAGE_PLAY,   /* the only one with pieces */
  LW_PAGE_RESULTS,
  LW_PAGE_LOOK,
} LwPage;

/* Ties the stage to @workspace, which outlives it. Called once. */
void lw_stage_bind (LwStage *self, const LwWorkspace *workspace);

/* Says which page stands beside the stage. */
void lw_stage_set_page (LwStage *self, LwPage page);

/* Leaves nothing but the board, or puts the rest back. */
void lw_stage_set_presenting (LwStage *self, gboolean presenting);

/* Returns the board widget, to zoom or focus it. */
LwBoardView *lw_stage_get_view (LwStage *self);

/* Begins to edit captions, from the square of the keyboard cursor. */
void lw_stage_edit_captions (LwStage *self);
