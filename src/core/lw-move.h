/* The move: the one place where the rules act on a piece. */

#pragma once

#include "core/lw-board.h"

/* Between turns only the square is set. The rest stays 0 too unless the rules look at it. */
typedef struct
{
  int square;
  int extra_throws; /* earned so far in this turn */
  int turn_start;   /* where this turn began */
} LwPiece;

typedef enum
{
  LW_MOVE_FORWARD,
  LW_MOVE_BOUNCE,  /* went to the last square and back from there */
  LW_MOVE_ENTER,   /* came on to square 1 under the enter_on rule */
  LW_MOVE_BLANK,   /* no move: threw 0 */
  LW_MOVE_TOO_FAR, /* no move: would go off the board */
  LW_MOVE_WAITING, /* no move: not a total to enter on */
  LW_MOVE_PENALTY, /* the third throw in a row that would earn another */
} LwMoveKind;

#define LW_NOT_LANDED (-1)

typedef struct
{
  LwMoveKind kind;
  LwPiece next;
  int landed;  /* where the throw led before any jump, or LW_NOT_LANDED */
  int n_jumps; /* taken one after another, beginning with the one on landed */
  gboolean ends_turn;
  gboolean captures; /* whether another piece on next.square goes back to the start */
} LwMove;

/* Returns what @outcome does to @piece, which must not have won yet. The piece wins if
 * next.square is the last square, and that ends the turn. */
LwMove lw_move (const LwBoard *board, LwPiece piece, LwOutcome outcome);
