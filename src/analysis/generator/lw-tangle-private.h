/* A board that is being untangled: moves one jump at a time to the place that costs least. A cost
 * of 1 is that of moving one end to the next square. */

#pragma once

#include "analysis/generator/lw-estimator-private.h"
#include "analysis/generator/lw-segment-private.h"
#include "analysis/generator/lw-untangle.h"
#include "core/lw-random.h"

#include <math.h>

typedef struct
{
  LwDesign *design; /* as it stands */
  double mean;      /* of one player; exact after lw_tangle_solve() */
  double aim;       /* the mean to steer for, or NAN if there is no length to keep */
  gboolean *lifted; /* by jump: it is about to move, and so is in nobody's way */

  /*< private >*/
  LwDesign *home;
  const LwProgress *progress;
  LwSegment *segments;
  LwEstimator *estimator;
  gboolean exact;
  GArray *offsets; /* of LwCell, the nearest first */
} LwTangle;

/* Returns how far @length is from @wanted, in tolerances: it is kept up to 1. NAN for no length. */
static inline double
lw_tangle_get_miss (double length, double wanted)
{
  return isnan (wanted) ? 0 : fabs (log (length / wanted)) / log1p (LW_UNTANGLE_TOLERANCE);
}

/* Returns a tangle whose jumps are at home in @home, solved and aiming for its own mean. It borrows
 * @home, and @progress for all later work. Fails as lw_estimator_new() does, under @at_first. */
LwTangle *lw_tangle_new (LwDesign *home,
                         const LwProgress *at_first,
                         const LwProgress *progress,
                         GError **error);

/* Frees @tangle. */
void lw_tangle_free (LwTangle *tangle);

/* Puts the jumps where @design has them, with none lifted, and solves the board as below. */
gboolean lw_tangle_reset (LwTangle *tangle, LwDesign *design);

/* Makes the mean exact. Returns FALSE if the board has lost its mean, or the work is stopped. */
gboolean lw_tangle_solve (LwTangle *tangle);

/* Puts the jump at @index down in its best place, and returns whether that is another. Each
 * tolerance by which the mean would miss the aim costs @pull, and each place up to @noise more. */
gboolean lw_tangle_move (LwTangle *tangle, int index, double pull, double noise, LwRandom *random);

/* Returns what all moves have cost, apart from crossings, for a length that is off by @miss. Counts
 * the jumps that are not at home in @n_moved. */
double lw_tangle_get_cost (const LwTangle *tangle, double miss, int *n_moved);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTangle, lw_tangle_free)
