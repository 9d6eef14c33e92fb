/* Where a document came from. */

#include "model/storage/lw-origin.h"

#define GROUP "Origin"

void
lw_origin_set (LwOrigin *origin, const LwOrigin *value)
{
  char *etag = g_strdup (value->etag);

  g_set_object (&origin->file, value->file);
  g_set_object (&origin->imported, value->imported);
  g_free (origin->etag);
  origin->etag = etag;
}

void
lw_origin_clear (LwOrigin *origin)
{
  lw_origin_set (origin, &(LwOrigin){ 0 });
}

static void
put_file (GKeyFile *keys, const char *key, GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri != NULL)
    g_key_file_set_string (keys, GROUP, key, uri);
}

static GFile *
dup_file (GKeyFile *keys, const char *key)
{
  g_autofree char *uri = g_key_file_get_string (keys, GROUP, key, NULL);

  return uri != NULL ? g_file_new_for_uri (uri) : NULL;
}

GBytes *
lw_origin_write (const LwOrigin *origin)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  char *text;

  put_file (keys, "File", origin->file);
  put_file (keys, "Imported", origin->imported);
  g_key_file_set_string (keys, GROUP, "Etag", origin->etag != NULL ? origin->etag : "");
  text = g_key_file_to_data (keys, NULL, NULL);
  return g_bytes_new_take (text, strlen (text));
}

void
lw_origin_read (LwOrigin *origin, const char *path)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (!g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL))
    return;

  origin->imported = dup_file (keys, "Imported");
  origin->etag = g_key_file_get_string (keys, GROUP, "Etag", NULL);
  /* Without its tag, the file could be overwritten unasked. */
  if (origin->etag != NULL)
    origin->file = dup_file (keys, "File");
}
