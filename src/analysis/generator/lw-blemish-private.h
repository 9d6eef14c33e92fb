/* Blemishes: what the change of one jump can spoil besides the length of the game. Each is held
 * against the change only if it is new. */

#pragma once

#include "analysis/generator/lw-estimator-private.h"
#include "analysis/generator/lw-segment-private.h"

/* Whether @jump, in place of @old or of nothing, falls further than @target allows or starts where
 * that wants a piece to be safe. */
gboolean lw_blemish_breaks_limits (const LwTarget *target, const LwJump *old, const LwJump *jump);

/* Whether @jump crosses one that the jump at @index in @design, which may be LW_NO_JUMP, does not.
 * @segments are those of @design. */
gboolean lw_blemish_adds_crossing (LwDesign *design,
                                   const LwSegment *segments,
                                   int index,
                                   const LwJump *jump);

/* Whether @jump, unlike @old if there is one, is a stub or lies along a row. On a board of so few
 * rows that it hardly can do otherwise, it may. */
gboolean lw_blemish_lies_flat (LwDesign *design, const LwJump *old, const LwJump *jump);

/* Whether @jump is idle on the board of @estimator, where it need not lie: rarely taken, a ladder
 * that lengthens the game or a snake that shortens it. None is on a board without a mean. */
gboolean lw_blemish_is_idle (const LwEstimator *estimator, const LwJump *jump);
