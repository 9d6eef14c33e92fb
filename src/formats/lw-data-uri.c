/* Bytes as a data: URI. */

#include "config.h"

#include "formats/lw-data-uri-private.h"

#include <glib/gi18n.h>

#include "formats/lw-refusal-private.h"

#define BASE64_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \r\n"

GBytes *
lw_data_uri_decode (const char *uri, GError **error)
{
  const char *comma = g_ascii_strncasecmp (uri, "data:", 5) == 0 ? strchr (uri, ',') : NULL;
  GBytes *bytes = NULL;

  if (comma == NULL)
    {
      lw_refuse (error, 0,
                 _ ("It must be a “data:” URI: a board holds its images, and never reads another "
                    "file or an address."));
      return NULL;
    }

  if (g_strstr_len (uri, comma - uri, ";base64") == NULL)
    bytes = g_uri_unescape_bytes (comma + 1, -1, NULL, NULL);
  else if (comma[1 + strspn (comma + 1, BASE64_CHARACTERS)] == '\0')
    {
      gsize size;
      guchar *data = g_base64_decode (comma + 1, &size);

      bytes = g_bytes_new_take (data, size);
    }
  /* An SVG that was pasted in as it is may have a bare per cent sign. */
  if (bytes == NULL && comma[1] == '<')
    bytes = g_bytes_new (comma + 1, strlen (comma + 1));
  if (bytes == NULL)
    lw_refuse (error, 0, _ ("Its “data:” URI is damaged."));
  return bytes;
}

gsize
lw_data_uri_measure_base64 (GBytes *bytes)
{
  return (g_bytes_get_size (bytes) + 2) / 3 * 4;
}

void
lw_data_uri_append_base64 (GString *out, GBytes *bytes)
{
  gsize at = out->len;
  int state = 0;
  int save = 0;

  g_string_set_size (out, at + lw_data_uri_measure_base64 (bytes));
  at += g_base64_encode_step (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), FALSE,
                              out->str + at, &state, &save);
  g_base64_encode_close (FALSE, out->str + at, &state, &save);
}
