/* How slow work says how far it is, and learns that it should stop. */

#pragma once

#include <glib.h>

typedef struct
{
  /* Called on the thread that began the work, with the share done from 0 to 1. Returns FALSE to
   * stop it. Work calls this at least every 20 ms. */
  gboolean (*update) (double fraction, gpointer data);
  gpointer data;
} LwProgress;

/* Reports @fraction to @progress, which may be NULL. Returns whether to go on. */
static inline gboolean
lw_progress_update (const LwProgress *progress, double fraction)
{
  return progress == NULL || progress->update (fraction, progress->data);
}
