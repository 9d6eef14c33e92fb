/* The errors that a user's input can cause. Their messages are translated, whole sentences. */

#pragma once

#include <glib.h>

#define LW_ERROR (lw_error_quark ())

typedef enum
{
  LW_ERROR_INVALID,   /* a value or a file makes no sense */
  LW_ERROR_LIMIT,     /* past one of the limits in lw-limits.h */
  LW_ERROR_CANCELLED, /* an LwProgress asked to stop */
} LwError;

/* Returns the domain of LwError. */
GQuark lw_error_quark (void);

/* Sets @error to LW_ERROR_CANCELLED. */
void lw_error_set_cancelled (GError **error);
