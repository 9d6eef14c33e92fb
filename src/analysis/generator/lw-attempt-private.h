/* One attempt of the generator: from a scatter of jumps to one confirmed board. */

#pragma once

#include "analysis/generator/lw-aim-private.h"
#include "analysis/generator/lw-mover-private.h"

typedef struct
{
  LwMover *mover;
  LwAim *aim;
  int effort;     /* from 0 up: the higher, the longer it anneals and the more faults it allows */
  gboolean hasty; /* whether to take the first hit from the start, whatever its faults and feel */
  LwDesign *resumed; /* an earlier result to go on from, or NULL to scatter */
  gboolean walled;   /* whether to begin with lw_mover_build_wall() */

  /* Each stops on Cancel, and a little later than the one before it when time is up. */
  const LwProgress *timed;     /* for the search */
  const LwProgress *overtime;  /* for finding some board at all, and for its minutes */
  const LwProgress *last_call; /* for solving it */
} LwAttempt;

/* Makes @attempt, and sets *@result to its best board, which is the caller's, or to NULL if it
 * found none that can always be won. Fails only with LW_ERROR_LIMIT: being stopped just ends it. */
gboolean lw_attempt_run (const LwAttempt *attempt, LwCandidate **result, GError **error);
