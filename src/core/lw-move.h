/* The move: the one place where the rules act on a piece. */

#pragma once

#include <string.h>

#include "core/lw-board.h"

/* What a piece carries from one throw to the next. It is all 0 between turns, and whenever no rule
 * will ask for it, which keeps the chain small. */
typedef struct
{
  int extra_throws; /* earned in a row so far */
  int row_start;    /* the square on which that row began */
} LwMemory;

typedef struct
{
  int square;
  LwMemory memory;
} LwPiece;

typedef enum
{
  LW_LEG_FORWARD, /* square by square */
  LW_LEG_BOUNCE,  /* square by square, back from the last one */
  LW_LEG_ENTER,   /* on to square 1, under the enter_on rule */
  LW_LEG_JUMP,    /* along the snake or ladder that starts on the square */
  LW_LEG_BLANK,   /* no move: threw 0 */
  LW_LEG_TOO_FAR, /* no move: would go off the board */
  LW_LEG_WAITING, /* no move: not a total to enter on */
  LW_LEG_PENALTY, /* the third throw in a row that would earn another */
  LW_LEG_RETURN,  /* no rule's doing: sent back after a wrong answer */
  LW_LEG_GO,      /* sent on by a special square */
  LW_LEG_AGAIN,   /* no move: rests on a square that gives another throw */
  LW_LEG_MISS,    /* no move: rests on a square that makes the player sit out */
} LwLegKind;

/* One part of a piece's path. Each begins where the one before it ended. */
typedef struct
{
  LwLegKind kind;
  int from;
  int to;
} LwLeg;

#define LW_NOT_LANDED (-1)

typedef struct
{
  LwPiece next;
  int landed; /* where the throw led before any jump, or LW_NOT_LANDED */
  int turns;  /* of the player's that this throw uses up: 0 if they throw again, and more than 1 if
               * they must sit some out */
  gboolean wins;
  gboolean captures; /* whether another piece on next.square goes back to the start */
} LwMove;

/* Returns what @outcome does to @piece, which must not have won yet. Unless @path is NULL, the way
 * that the piece takes is appended to that GArray of LwLeg: at least one leg. */
LwMove lw_move (const LwBoard *board, LwPiece piece, LwOutcome outcome, GArray *path);

/* Returns only the path of that move, for the caller. */
GArray *lw_move_trace (const LwBoard *board, LwPiece piece, LwOutcome outcome);

/* Returns the memory with which @piece lands when it throws @outcome. Where it then comes to rest
 * may make it forget. */
LwMemory lw_move_remember (const LwRules *rules, LwPiece piece, LwOutcome outcome);

/* Whether a piece ever has anything in its memory under @rules, on any board. */
gboolean lw_move_can_remember (const LwRules *rules);

/* Whether a piece that comes to rest on @square forgets its row of extra throws. */
static inline gboolean
lw_move_forgets_on (const LwBoard *board, int square)
{
  return square == board->goal || board->effects[square].kind == LW_MISS;
}

/* Whether @leg is the doing of what starts on the square that it begins on. */
static inline gboolean
lw_leg_is_of_square (const LwLeg *leg)
{
  return leg->kind == LW_LEG_JUMP || leg->kind >= LW_LEG_GO;
}

/* Whether the piece covers @leg square by square. */
static inline gboolean
lw_leg_is_walked (const LwLeg *leg)
{
  return leg->kind == LW_LEG_FORWARD || leg->kind == LW_LEG_BOUNCE || leg->kind == LW_LEG_ENTER;
}

/* Whether @a and @b hold the same. */
static inline gboolean
lw_memory_equal (LwMemory a, LwMemory b)
{
  return memcmp (&a, &b, sizeof a) == 0;
}

/* Whether the square is all that there is to know about @piece. */
static inline gboolean
lw_piece_is_plain (LwPiece piece)
{
  return lw_memory_equal (piece.memory, (LwMemory){ 0 });
}

/* Returns the jump of a piece that looks at the cell on @square. Adding the cell's number slides it
 * down a snake or lifts it up a ladder. A plain square's 0 leaves it where it is. */
static inline LwLeg
lw_move_look_at (const LwBoard *board, int square)
{
  return (LwLeg){ LW_LEG_JUMP, square, square + board->cells[square] };
}

/* Returns whether a piece that has made @jump looks at the cell where that ends, and if so replaces
 * @jump by what it finds there. Otherwise the piece rests on jump->to. */
static inline gboolean
lw_move_follow_on (const LwBoard *board, LwLeg *jump)
{
  if (!board->rules.follow_on || jump->to == jump->from)
    return FALSE;
  *jump = lw_move_look_at (board, jump->to);
  return TRUE;
}
