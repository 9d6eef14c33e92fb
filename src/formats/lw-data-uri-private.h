/* Bytes as a data: URI. */

#pragma once

#include <glib.h>

/* Returns the bytes in @uri. Any other kind of URI is refused, so that a board can never reach for
 * a file or an address. */
GBytes *lw_data_uri_decode (const char *uri, GError **error);

/* Appends @bytes as they follow ";base64,", with no copy on the way. */
void lw_data_uri_append_base64 (GString *out, GBytes *bytes);

/* Returns how many characters that takes. */
gsize lw_data_uri_measure_base64 (GBytes *bytes);
