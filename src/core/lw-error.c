/* The domain of errors that a user's input can cause. */

#include "config.h"

#include "core/lw-error.h"

#include <glib/gi18n.h>

GQuark
lw_error_quark (void)
{
  return g_quark_from_static_string ("lw-error");
}

void
lw_error_set_cancelled (GError **error)
{
  g_set_error_literal (error, LW_ERROR, LW_ERROR_CANCELLED, _ ("Stopped before it was finished."));
}
