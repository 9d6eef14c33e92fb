/* The move. Play, the shortest route, the exact figures and the simulation all go through it. */

#include "core/lw-move.h"

/* Returns how a throw of @total moves a piece from @square, and sets @landed if it does. */
static inline LwMoveKind
advance (const LwBoard *board, int square, int total, int *landed)
{
  int target = square + total;
  LwMoveKind kind = LW_MOVE_FORWARD;

  if (total == 0)
    return LW_MOVE_BLANK;

  if (square == 0 && board->rules.must_enter)
    {
      if (!lw_rules_enters_on (&board->rules, total))
        return LW_MOVE_WAITING;
      target = 1;
      kind = LW_MOVE_ENTER;
    }
  else if (target > board->squares)
    {
      /* The throw would go off the board: it wins anyway, or the rest of it is counted backwards
       * from the last square, or the piece stays where it is. */
      int bounced = 2 * board->squares - target;

      if (board->rules.finish == LW_FINISH_PASS)
        target = board->squares;
      else if (board->rules.finish == LW_FINISH_BOUNCE && bounced >= 1)
        {
          target = bounced;
          kind = LW_MOVE_BOUNCE;
        }
      else
        return LW_MOVE_TOO_FAR;
    }

  *landed = target;
  return kind;
}

/* Returns where the third throw in a row leaves @piece. */
static int
punish (const LwRules *rules, LwPiece piece)
{
  if (rules->third == LW_THIRD_CANCEL)
    return piece.turn_start;
  return rules->third == LW_THIRD_RESTART ? rules->start : piece.square;
}

LwMove
lw_move (const LwBoard *board, LwPiece piece, LwOutcome outcome)
{
  const LwRules *rules = &board->rules;
  LwMove move = { .landed = LW_NOT_LANDED, .ends_turn = TRUE };
  int square = piece.square;

  /* A penalty takes the place of the move: it takes no jump, captures nobody and cannot win. */
  if (outcome.earns_another && piece.extra_throws == 2)
    {
      move.kind = LW_MOVE_PENALTY;
      move.next.square = punish (rules, piece);
      return move;
    }

  /* Only a piece that lands somewhere looks at the cell there. Adding the cell's number slides it
   * down a snake or lifts it up a ladder. */
  move.kind = advance (board, square, outcome.total, &move.landed);
  if (move.landed != LW_NOT_LANDED)
    for (square = move.landed; board->cells[square] != 0 && (move.n_jumps == 0 || rules->chain);
         move.n_jumps++)
      square += board->cells[square];

  move.next.square = square;
  move.captures = rules->capture && square != piece.square && square != rules->start;
  move.ends_turn = !outcome.earns_another || square == board->squares;

  /* The piece remembers only what a penalty will ask for, which keeps the chain small. */
  if (!move.ends_turn && rules->third != LW_THIRD_ALLOWED)
    {
      move.next.extra_throws = piece.extra_throws + 1;
      if (rules->third == LW_THIRD_CANCEL)
        move.next.turn_start = piece.extra_throws == 0 ? piece.square : piece.turn_start;
    }
  return move;
}
