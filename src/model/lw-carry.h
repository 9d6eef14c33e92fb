/* What goes along when a jump is moved. */

#pragma once

#include "core/lw-design.h"

/* Returns @jump with the lock of the one at @index in @design, which it is to replace, and with its
 * bend if both are snakes. @index may be LW_NO_JUMP. */
LwJump lw_carry_traits (LwDesign *design, int index, LwJump jump);

/* Returns the captions of @before, for the caller, as they are once its jumps lie as those at the
 * same indexes do in @after.
 *
 * The caption, answer and picture on an end that has moved change places with whatever its new
 * square carries, so nothing is lost. They stay if either square is off the board, or if the
 * change would take a card from the goal or from an end that has not moved. */
LwCaptions *lw_carry_captions (LwDesign *before, LwDesign *after);
