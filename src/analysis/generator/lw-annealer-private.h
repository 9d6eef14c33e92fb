/* The annealer: tunes a placement towards an aim, a round at a time. */

#pragma once

#include "analysis/generator/lw-aim-private.h"
#include "analysis/generator/lw-estimator-private.h"
#include "analysis/generator/lw-mover-private.h"

/* Costs are tuned for a board of this many jumps. With more, each jump has less effect. */
#define LW_USUAL_JUMPS 20.0

typedef struct
{
  LwEstimator *estimator; /* of the placement as it stands */
  gboolean roaming;       /* for the caller to set while a hit is of no use to it yet */

  /*< private >*/
  LwMover *mover;
  const LwAim *aim;
  LwJump *before; /* the jumps when the round began */
  int batch;      /* how many moves a round may make on estimates alone */
} LwAnnealer;

/* Solves the placement of @mover, and returns an annealer that borrows both @mover and @aim. Fails
 * with LW_ERROR_LIMIT or LW_ERROR_CANCELLED. */
LwAnnealer *lw_annealer_new (LwMover *mover,
                             const LwAim *aim,
                             const LwProgress *progress,
                             GError **error);

/* Frees @annealer. */
void lw_annealer_free (LwAnnealer *annealer);

/* Returns the miss of the placement as it stands. */
double lw_annealer_get_miss (const LwAnnealer *annealer);

/* Whether the placement as it stands hits the aim, cap and floor included. */
gboolean lw_annealer_is_on_target (const LwAnnealer *annealer);

/* Returns the faults of the placement as it stands, in variety and in conduct. */
int lw_annealer_count_faults (const LwAnnealer *annealer);

/* Proposes a change, solves the board, and keeps the change or takes it back. @pull is the cost of
 * a miss of 1: the greater it is, the less chance and looks count. Returns whether the change was
 * kept, and then leaves what it did to tidiness in the mover. */
gboolean lw_annealer_run_round (LwAnnealer *annealer, double pull, const LwProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwAnnealer, lw_annealer_free)
