/* Progress for work that is made of many solves. Each solve counts from 0 to 1 on its own, and some
 * do not say that they were stopped: a watch reports the whole instead, and remembers a stop. */

#pragma once

#include "core/lw-progress.h"

typedef struct
{
  LwProgress inner; /* to hand to the solves */
  gboolean stopped;

  /*< private >*/
  const LwProgress *outer;
  double fraction;
} LwWatch;

/* Starts @watch, which must then stay where it is, reporting to @outer. That may be NULL. */
void lw_watch_init (LwWatch *watch, const LwProgress *outer);

/* Reports that @fraction of the whole is done. Fails with LW_ERROR_CANCELLED if the work has been
 * asked to stop, now or before. */
gboolean lw_watch_advance (LwWatch *watch, double fraction, GError **error);
