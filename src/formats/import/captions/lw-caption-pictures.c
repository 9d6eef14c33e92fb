/* The pictures that a table names. A table may come from anyone, so it reaches only the files in
 * its own folder and below. */

#include "config.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/lw-limits.h"
#include "core/lw-text.h"
#include "formats/import/captions/lw-caption-reader-private.h"
#include "formats/lw-file.h"
#include "formats/lw-refusal-private.h"

/* Returns @file with every link in its path followed. One that is missing or remote stays as is. */
static GFile *
resolve_links (GFile *file)
{
  g_autofree char *path = g_file_is_native (file) ? realpath (g_file_peek_path (file), NULL) : NULL;

  return path != NULL ? g_file_new_for_path (path) : g_object_ref (file);
}

static GFile *
locate (GFile *folder, const char *name, GError **error)
{
  /* Windows writes "pictures\cat.png". */
  g_autofree char *path = g_strdelimit (g_strdup (name), "\\", '/');
  g_autofree char *excerpt = lw_text_excerpt (name);
  g_autoptr (GFile) top = resolve_links (folder);
  g_autoptr (GFile) named = g_file_resolve_relative_path (top, path);
  g_autoptr (GFile) file = g_file_has_prefix (named, top) ? resolve_links (named) : NULL;

  if (file == NULL || !g_file_has_prefix (file, top) || strstr (path, ":/") != NULL)
    lw_refuse (error, 0, _ ("The picture “%s” must be a file in the table’s folder."), excerpt);
  /* A pipe would never end. */
  else if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    lw_refuse (error, 0, _ ("There is no picture “%s” in the table’s folder."), excerpt);
  else
    return g_steal_pointer (&file);
  return NULL;
}

static LwImage *
load (LwCaptionReader *reader, const char *name, GError **error)
{
  const LwCaptionOptions *options = &reader->options;
  g_autoptr (GFile) file = locate (options->folder, name, error);
  g_autoptr (LwImage)
      picture = file != NULL ? lw_file_read_image (file, options->cancellable, error) : NULL;

  if (picture == NULL)
    return NULL;

  if (reader->picture_bytes + g_bytes_get_size (picture->bytes) > LW_MAX_IMAGE_BYTES)
    lw_refuse (error, 0, _ ("A board holds up to %d MiB of pictures. Make them smaller."),
               (int) (LW_MAX_IMAGE_BYTES / LW_MIB));
  else if (options->check_picture == NULL || options->check_picture (picture, error))
    {
      reader->picture_bytes += g_bytes_get_size (picture->bytes);
      return g_steal_pointer (&picture);
    }
  lw_file_blame (file, error);
  return NULL;
}

/* What came of a name, so that a picture for many squares is read once, sound or not. */
typedef struct
{
  LwImage *picture;
  GError *error;
} Outcome;

static void
free_outcome (gpointer data)
{
  Outcome *outcome = data;

  lw_image_unref (outcome->picture);
  g_clear_error (&outcome->error);
  g_free (outcome);
}

LwImage *
lw_caption_pictures_find (LwCaptionReader *reader, const char *name, GError **error)
{
  Outcome *outcome;

  if (reader->options.folder == NULL)
    {
      g_autofree char *excerpt = lw_text_excerpt (name);

      lw_refuse (error, 0, _ ("To get the picture “%s”, import the table’s file as captions."),
                 excerpt);
      return NULL;
    }

  if (reader->pictures == NULL)
    reader->pictures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_outcome);
  outcome = g_hash_table_lookup (reader->pictures, name);
  if (outcome == NULL)
    {
      outcome = g_new0 (Outcome, 1);
      outcome->picture = load (reader, name, &outcome->error);
      g_hash_table_insert (reader->pictures, g_strdup (name), outcome);
    }
  if (outcome->error != NULL)
    g_propagate_error (error, g_error_copy (outcome->error));
  return outcome->picture;
}
