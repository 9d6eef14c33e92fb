/* What-if hints: the mean that the game would have, wherever the jump in hand is dropped. */

#pragma once

#include "core/lw-design.h"
#include "core/lw-progress.h"

/* Prices each of @places, one for every square from 0 to the last, as the jump at @index in
 * @design, or as a new one if @index is LW_NO_JUMP. @design must have no impossible problem.
 *
 * Returns the mean throws of one player by square, for the caller to g_free(). An entry is NAN
 * where the validator forbids the jump, for a special that does not lead away, or where the board
 * could not always be won. Fails with LW_ERROR_CANCELLED or LW_ERROR_LIMIT. */
double *lw_hints_compute (LwDesign *design,
                          int index,
                          const LwJump *places,
                          const LwProgress *progress,
                          GError **error);

/* Turns @means, from lw_hints_compute() with the same arguments, into the mean minutes of the
 * design's players. Call it only if lw_analyse_can_price_players(). Fails with LW_ERROR_CANCELLED.
 */
gboolean lw_hints_convert_to_minutes (double *means,
                                      LwDesign *design,
                                      int index,
                                      const LwJump *places,
                                      const LwProgress *progress,
                                      GError **error);
