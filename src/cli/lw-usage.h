/* Wrong usage: the errors that end the program with status 2. */

#pragma once

#include <glib.h>

#define LW_USAGE_ERROR (lw_usage_error_quark ())

/* Returns the domain of wrong usage. Its only code is 0. */
GQuark lw_usage_error_quark (void);

/* Sets @error to wrong usage, and returns FALSE. */
gboolean lw_usage_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Makes the @error that is already set count as wrong usage, and returns FALSE. Unless @option is
 * NULL, the message gains "--@option: " in front. */
gboolean lw_usage_blame (GError **error, const char *option);

/* Sets @error to wrong usage with @sentence, followed by "Did you mean…?" if @typed is a likely
 * slip for one of the NULL-terminated @known. Returns FALSE. */
gboolean lw_usage_fail_unknown (GError **error,
                                const char *sentence,
                                const char *typed,
                                const char *const *known);
