/* A gesture: a jump in hand, and what it would be if it were dropped on each square. */

#pragma once

#include "core/lw-design.h"

/* One end of a jump is fixed, and the other follows the pointer or the keyboard. Or the jump moves
 * whole, as a special that does not lead away always does: then the fixed square is the one that it
 * was taken by. A drop on the fixed square changes nothing. */
typedef struct
{
  int index;   /* of the jump being moved, or LW_NO_JUMP for a new one */
  LwJump jump; /* before it is moved; all 0 for a new snake or ladder */
  LwJumpEnd fixed_end;
  int fixed_square;
  gboolean whole; /* a snake or a ladder, which keeps its shape and stops at the edge of the grid */

  /* From lw_gesture_survey(), by square from 0 to the last. A new snake or ladder is what its
   * direction makes it, but one that is moved stays what it was. */
  LwJump *places;
  gboolean *legal;
  int n_legal;

  int square; /* that it has reached, or negative */
} LwGesture;

/* Finds the places of @gesture on @design, and which of them are legal. */
void lw_gesture_survey (LwGesture *gesture, LwDesign *design);

/* Frees what lw_gesture_survey() found, if anything. */
void lw_gesture_clear (LwGesture *gesture);
