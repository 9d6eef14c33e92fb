/* Progress for work that is made of many solves. */

#include "analysis/generator/lw-watch-private.h"

#include "core/lw-error.h"

static gboolean
report (double inner_fraction, gpointer data)
{
  LwWatch *watch = data;

  if (!watch->stopped)
    watch->stopped = !lw_progress_update (watch->outer, watch->fraction);
  return !watch->stopped;
}

void
lw_watch_init (LwWatch *watch, const LwProgress *outer)
{
  *watch = (LwWatch){ .inner = { report, watch }, .outer = outer };
}

gboolean
lw_watch_advance (LwWatch *watch, double fraction, GError **error)
{
  watch->fraction = CLAMP (fraction, watch->fraction, 1);
  if (report (0, watch))
    return TRUE;
  lw_error_set_cancelled (error);
  return FALSE;
}
