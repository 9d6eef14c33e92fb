/* Untangle: removes a design's crossings by moving as few jumps as it can, and keeps the length of
 * its game. */

#pragma once

#include "core/lw-design.h"
#include "core/lw-progress.h"

/* The length is kept if neither the old nor the new is longer than the other by this share. */
#define LW_UNTANGLE_TOLERANCE 0.01

#define LW_UNTANGLE_SECONDS 4

/* Why crossings that an unlocked jump has a part in are left. */
typedef enum
{
  LW_OBSTACLE_NONE,
  LW_OBSTACLE_LENGTH, /* every way that was found to remove more changes the length */
  LW_OBSTACLE_ROOM,   /* no free place was found that the brief allows */
  LW_OBSTACLE_TIME,   /* the search was still making headway when it had to stop */
} LwObstacle;

typedef struct
{
  LwDesign *before;
  LwDesign *after; /* with the same jumps at the same indexes, n_moved of them elsewhere */
  int n_moved;
  int n_removed;
  int n_left;
  int n_locked; /* those of the crossings left that are between two locked jumps */
  LwObstacle obstacle;

  /* Whether the lengths are the minutes of several players. They are one player's mean throws if
   * there is only one, or the game is too long to work out again and again; NAN if it has none. */
  gboolean in_minutes;
  double length_before;
  double length_after;
} LwUntangling;

/* Searches for about @seconds at most. Locked jumps and special squares stay, and no move is made
 * that the validator would refuse, or that breaks the target's limits on falls. The best outcome
 * leaves the fewest crossings, then moves the fewest jumps, and then moves them least. It depends
 * on @design alone unless the time runs out.
 *
 * @design must have no impossible problem. Fails with LW_ERROR_CANCELLED or LW_ERROR_LIMIT. */
LwUntangling *lw_untangle (LwDesign *design,
                           double seconds,
                           const LwProgress *progress,
                           GError **error);

/* Frees @untangling. */
void lw_untangling_free (LwUntangling *untangling);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwUntangling, lw_untangling_free)
