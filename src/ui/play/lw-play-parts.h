/* What shows a game, on the Play page and over the board. Each part is bound once, to a workspace
 * that outlives it. */

#pragma once

#include <adwaita.h>

#include "model/lw-workspace.h"
#include "ui/board/lw-board-view.h"

/* LwAnimator puts the playback's pieces on a board view, moves them, and paces the steps that
 * follow by themselves. */
#define LW_TYPE_ANIMATOR (lw_animator_get_type ())
G_DECLARE_FINAL_TYPE (LwAnimator, lw_animator, LW, ANIMATOR, GObject)

/* Returns an animator that shows nothing yet. @workspace outlives it. */
LwAnimator *lw_animator_new (LwBoardView *view, const LwWorkspace *workspace);

/* Shows or hides the pieces. */
void lw_animator_set_shown (LwAnimator *self, gboolean shown);

/* LwDiceView shows the newest throw of the playback as large as it has room for, and rolls the dice
 * when there is another. */
#define LW_TYPE_DICE_VIEW (lw_dice_view_get_type ())
G_DECLARE_FINAL_TYPE (LwDiceView, lw_dice_view, LW, DICE_VIEW, GtkDrawingArea)
void lw_dice_view_bind (LwDiceView *self, const LwWorkspace *workspace);

/* LwMoveLog: a line for each throw and each turn that was sat out, scrolled to the newest. */
#define LW_TYPE_MOVE_LOG (lw_move_log_get_type ())
G_DECLARE_FINAL_TYPE (LwMoveLog, lw_move_log, LW, MOVE_LOG, AdwBin)
void lw_move_log_bind (LwMoveLog *self, const LwWorkspace *workspace);

/* Returns the sentence for the entry at @position in the log of @state, for the caller. */
char *lw_move_log_word (const LwPlaybackState *state, guint position);

/* LwRosterView: a row for each player. If it is @editable the row has the name and says who plays,
 * and otherwise it shows where the piece stands. */
#define LW_TYPE_ROSTER_VIEW (lw_roster_view_get_type ())
G_DECLARE_FINAL_TYPE (LwRosterView, lw_roster_view, LW, ROSTER_VIEW, GtkBox)
void lw_roster_view_bind (LwRosterView *self, const LwWorkspace *workspace, gboolean editable);

/* Makes the rows, which is needed before they are first shown. */
void lw_roster_view_wake (LwRosterView *self);

/* Makes @area show the piece of @seat, or of whoever has the turn if that is LW_NOBODY. */
void lw_pawn_area_bind (GtkDrawingArea *area, const LwWorkspace *workspace, int seat);

/* LwCardView lies over the board, and shows the card that is up with its answer behind a button. It
 * takes the focus meanwhile, and gives it back. */
#define LW_TYPE_CARD_VIEW (lw_card_view_get_type ())
G_DECLARE_FINAL_TYPE (LwCardView, lw_card_view, LW, CARD_VIEW, AdwBin)
void lw_card_view_bind (LwCardView *self, const LwWorkspace *workspace);

/* LwCelebration lies over the board too, and names the winner under falling confetti. */
#define LW_TYPE_CELEBRATION (lw_celebration_get_type ())
G_DECLARE_FINAL_TYPE (LwCelebration, lw_celebration, LW, CELEBRATION, AdwBin)
void lw_celebration_bind (LwCelebration *self, const LwWorkspace *workspace);
