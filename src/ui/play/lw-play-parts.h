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

/* LwPawnIcon: a small picture of a piece. It needs no binding. */
#define LW_TYPE_PAWN_ICON (lw_pawn_icon_get_type ())
G_DECLARE_FINAL_TYPE (LwPawnIcon, lw_pawn_icon, LW, PAWN_ICON, GtkWidget)
void lw_pawn_icon_show (LwPawnIcon *self, LwDesign *design, int seat);

/* LwNamesForm, for a popover: each player's name, and whether the computer plays. It is filled
 * each time that it opens. */
#define LW_TYPE_NAMES_FORM (lw_names_form_get_type ())
G_DECLARE_FINAL_TYPE (LwNamesForm, lw_names_form, LW, NAMES_FORM, GtkBox)
void lw_names_form_fill (LwNamesForm *self, const LwWorkspace *workspace);

/* LwStandings: where each piece stands, as it was when it was last told to update. */
#define LW_TYPE_STANDINGS (lw_standings_get_type ())
G_DECLARE_FINAL_TYPE (LwStandings, lw_standings, LW, STANDINGS, GtkGrid)
void lw_standings_update (LwStandings *self, const LwWorkspace *workspace);

/* The room that a card or a banner is laid out in, before it is magnified to the board's. */
#define LW_CARD_ROOM_WIDTH 440
#define LW_CARD_ROOM_HEIGHT 340

/* LwCardView lies over the board, and shows the card that is up with its answer behind a button. It
 * takes the focus meanwhile, and gives it back. */
#define LW_TYPE_CARD_VIEW (lw_card_view_get_type ())
G_DECLARE_FINAL_TYPE (LwCardView, lw_card_view, LW, CARD_VIEW, AdwBin)
void lw_card_view_bind (LwCardView *self, const LwWorkspace *workspace);

/* LwCelebration lies over the board too, and names the winner under falling confetti. */
#define LW_TYPE_CELEBRATION (lw_celebration_get_type ())
G_DECLARE_FINAL_TYPE (LwCelebration, lw_celebration, LW, CELEBRATION, AdwBin)
void lw_celebration_bind (LwCelebration *self, const LwWorkspace *workspace);
