/* Suggest: the single changes that bring a design nearest to its target. */

#pragma once

#include "core/lw-design.h"
#include "core/lw-progress.h"

#define LW_MAX_SUGGESTIONS 5

/* One jump added, removed, or with one end moved. */
typedef struct
{
  int index;        /* of the jump that changes, or LW_NO_JUMP for a new one */
  gboolean removes; /* then jump is the one that goes */
  LwJump jump;
  double mean;    /* throws of one player, after the change */
  double minutes; /* for the design's players; NAN unless the target is in minutes */
} LwSuggestion;

/* Returns up to LW_MAX_SUGGESTIONS changes, the nearest to the target first: a GArray of
 * LwSuggestion for the caller. Each keeps to the brief and to the target's limits on falls, leaves
 * locked jumps alone and gives a board that can always be won. If the target is tidy, none adds a
 * crossing, or a jump that is rarely taken or does the opposite of what it seems to.
 *
 * @design must have a target and no impossible problem. Fails with
 * LW_ERROR_CANCELLED or LW_ERROR_LIMIT. */
GArray *lw_suggest (LwDesign *design, const LwProgress *progress, GError **error);

/* Returns a new design: @design, for which @suggestion was made, with the change applied. */
LwDesign *lw_suggestion_apply (const LwSuggestion *suggestion, LwDesign *design);
