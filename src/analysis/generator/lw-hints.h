/* What-if hints: the mean that the game would have, wherever the free end of a jump is dropped. */

#pragma once

#include "core/lw-design.h"
#include "core/lw-progress.h"

typedef enum
{
  LW_END_FROM, /* a snake's head or a ladder's foot */
  LW_END_TO,   /* a snake's tail or a ladder's top */
} LwJumpEnd;

/* Returns the jump with its @fixed_end on @fixed_square and its other end on @other_square. */
static inline LwJump
lw_jump_with_ends (LwJumpEnd fixed_end, int fixed_square, int other_square)
{
  return fixed_end == LW_END_FROM ? lw_jump_between (fixed_square, other_square)
                                  : lw_jump_between (other_square, fixed_square);
}

/* Prices moving the jump at @index in @design, or adding one if @index is LW_NO_JUMP, with its
 * @fixed_end on @fixed_square. @design must have no impossible problem.
 *
 * Returns the mean throws of one player by the square of the other end, 0 to squares, for the
 * caller to g_free(). An entry is NAN where the validator forbids the jump, where a snake would
 * become a ladder or the reverse, or where the board could not always be won. Fails with
 * LW_ERROR_CANCELLED or LW_ERROR_LIMIT. */
double *lw_hints_compute (LwDesign *design,
                          int index,
                          LwJumpEnd fixed_end,
                          int fixed_square,
                          const LwProgress *progress,
                          GError **error);
