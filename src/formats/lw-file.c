/* Bounded reads and atomic writes.
 *
 * g_file_replace() will not do for local files: it overwrites a linked file in place, so a full
 * disk would destroy it. We write a temporary file beside the real one, flush it and rename it. */

#include "config.h"

#include "formats/lw-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>
#include <utime.h>

#include "core/lw-error.h"
#include "core/lw-limits.h"
#include "core/lw-text.h"
#include "formats/lw-board-file-private.h"
#include "formats/lw-refusal-private.h"

#define READ_CHUNK_BYTES 65536
#define MAX_LINK_HOPS 40
#define NEW_FILE_MODE 0666
#define PRIVATE_FILE_MODE 0600

char *
lw_file_dup_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");

  return lw_text_clean (name);
}

gboolean
lw_file_is_same (GFile *a, GFile *b)
{
  const char *path_a = g_file_peek_path (a);
  const char *path_b = g_file_peek_path (b);
  GStatBuf status_a;
  GStatBuf status_b;

  if (g_file_equal (a, b))
    return TRUE;
  return path_a != NULL && path_b != NULL && g_stat (path_a, &status_a) == 0
         && g_stat (path_b, &status_b) == 0 && status_a.st_dev == status_b.st_dev
         && status_a.st_ino == status_b.st_ino;
}

char *
lw_file_make_etag (GBytes *contents)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
}

/* Adds to @contents until @stream ends or they are past @limit. */
static gboolean
read_up_to (GInputStream *stream,
            GByteArray *contents,
            gsize limit,
            GCancellable *cancellable,
            GError **error)
{
  g_autofree guint8 *chunk = g_malloc (READ_CHUNK_BYTES);
  gssize length = 1;

  while (contents->len <= limit
         && (length = g_input_stream_read (stream, chunk, READ_CHUNK_BYTES, cancellable, error))
                > 0)
    g_byte_array_append (contents, chunk, length);
  return length >= 0;
}

/* A @limit of 0 is left to what the input turns out to be. */
static GBytes *
read_within (GInputStream *stream, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();

  if (!read_up_to (stream, contents, LW_MAX_FILE_BYTES, cancellable, error))
    return NULL;
  if (limit == 0)
    {
      g_autoptr (GBytes) beginning = g_bytes_new_static (contents->data, contents->len);

      limit = lw_board_file_find_limit (beginning);
    }
  if (contents->len > LW_MAX_FILE_BYTES
      && !read_up_to (stream, contents, limit, cancellable, error))
    return NULL;
  if (contents->len <= limit)
    return g_byte_array_free_to_bytes (g_steal_pointer (&contents));

  lw_refuse_too_large (error, limit);
  return NULL;
}

GBytes *
lw_file_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  return read_within (stream, 0, cancellable, error);
}

/* GIO's messages repeat the whole path, so the common causes get words of our own. */
static const char *
explain (const GError *error)
{
  if (error->domain != G_IO_ERROR)
    return error->message;

  switch (error->code)
    {
    case G_IO_ERROR_NOT_FOUND:
    case G_IO_ERROR_NOT_DIRECTORY:
      return _ ("There is no such file or folder.");
    case G_IO_ERROR_IS_DIRECTORY:
      return _ ("It is a folder.");
    case G_IO_ERROR_PERMISSION_DENIED:
      return _ ("You do not have permission.");
    case G_IO_ERROR_READ_ONLY:
      return _ ("The disk is read-only.");
    case G_IO_ERROR_NO_SPACE:
      return _ ("The disk is full.");
    default:
      return error->message;
    }
}

void
lw_file_blame (GFile *file, GError **error)
{
  g_autoptr (GError) cause = error != NULL ? g_steal_pointer (error) : NULL;
  g_autofree char *name = lw_file_dup_name (file);

  if (cause != NULL)
    /* Translators: a file's name, then a sentence that gives the reason. */
    g_set_error (error, cause->domain, cause->code, _ ("Could not read “%s”. %s"), name,
                 explain (cause));
}

GBytes *
lw_file_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  GBytes *contents = NULL;

  if (stream != NULL)
    contents = lw_file_read_stream (G_INPUT_STREAM (stream), cancellable, error);
  if (contents == NULL)
    lw_file_blame (file, error);
  return contents;
}

LwImage *
lw_file_read_image_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) contents = read_within (stream, LW_MAX_IMAGE_BYTES, cancellable, error);

  return contents != NULL ? lw_image_new (contents, error) : NULL;
}

LwImage *
lw_file_read_image (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  LwImage *image = NULL;

  if (stream != NULL)
    image = lw_file_read_image_stream (G_INPUT_STREAM (stream), cancellable, error);
  if (image == NULL)
    lw_file_blame (file, error);
  return image;
}

static gboolean
fail_with_errno (int code, GError **error)
{
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "%s.", g_strerror (code));
  return FALSE;
}

static gboolean
check_etag (GFile *file, const char *etag, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) contents = NULL;
  g_autofree char *found = NULL;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) != G_FILE_TYPE_REGULAR)
    return TRUE;

  contents = lw_file_read (file, cancellable, NULL);
  found = contents != NULL ? lw_file_make_etag (contents) : NULL;
  if (g_strcmp0 (found, etag) == 0)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("It has been changed by another program."));
  return FALSE;
}

/* Returns the path at the end of any symbolic links. No file need exist there yet. */
static char *
follow_links (const char *path, GError **error)
{
  g_autofree char *current = g_strdup (path);

  for (int hop = 0; hop < MAX_LINK_HOPS; hop++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (target == NULL)
        return g_steal_pointer (&current);
      g_free (current);
      current = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                            : g_build_filename (folder, target, NULL);
    }
  fail_with_errno (ELOOP, error);
  return NULL;
}

/* Writes @contents to @fd and closes it. Returns 0 or an errno. */
static int
write_and_close (int fd, GBytes *contents, gboolean flush)
{
  gsize left;
  const char *data = g_bytes_get_data (contents, &left);
  int code = 0;

  while (left > 0 && code == 0)
    {
      gssize written = write (fd, data, left);

      if (written >= 0)
        {
          data += written;
          left -= written;
        }
      else if (errno != EINTR)
        code = errno;
    }
  /* EINVAL is a file system that cannot flush. */
  if (code == 0 && flush && fsync (fd) != 0 && errno != EINVAL)
    code = errno;
  if (close (fd) != 0 && code == 0)
    code = errno;
  return code;
}

/* Copies mode, owner, group and extended attributes, as far as we are allowed to. */
static void
copy_permissions (const char *from, const char *to)
{
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) destination = g_file_new_for_path (to);
  GStatBuf status;

  /* GIO sets owner and group in one call, which only root may do to a colleague's file. Any member
   * may keep the group, and that is what lets the colleague back in. */
  if (g_stat (from, &status) == 0 && chown (to, (uid_t) -1, status.st_gid) != 0)
    g_debug ("The group of %s cannot be kept: %s", from, g_strerror (errno));
  g_file_copy_attributes (source, destination, G_FILE_COPY_ALL_METADATA, NULL, NULL);
  /* That brought the old modification time along. */
  g_utime (to, NULL);
}

/* Returns 0 or an errno. */
static int
replace_regular_file (const char *path, gboolean exists, GBytes *contents)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".ladderworks-XXXXXX", NULL);
  int fd;
  int code;

  fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, exists ? PRIVATE_FILE_MODE : NEW_FILE_MODE);
  if (fd < 0)
    return errno;
  if (exists)
    copy_permissions (path, temporary);

  code = write_and_close (fd, contents, TRUE);
  if (code == 0 && g_rename (temporary, path) != 0)
    code = errno;
  if (code != 0)
    g_unlink (temporary);
  return code;
}

/* Fails with what would stop a write to @path. A rename would go through for a read-only file, but
 * that is meant to stay as it is. */
static gboolean
check_local (const char *path, GError **error)
{
  g_autofree char *target = NULL;
  g_autofree char *folder = NULL;
  GStatBuf status;
  gboolean exists = g_stat (path, &status) == 0;

  if (exists && S_ISDIR (status.st_mode))
    return fail_with_errno (EISDIR, error);
  if ((exists && faccessat (AT_FDCWD, path, W_OK, AT_EACCESS) != 0) || (!exists && errno != ENOENT))
    return fail_with_errno (errno, error);
  if (exists && !S_ISREG (status.st_mode))
    return TRUE;

  target = follow_links (path, error);
  if (target == NULL)
    return FALSE;
  folder = g_path_get_dirname (target);
  return faccessat (AT_FDCWD, folder, W_OK | X_OK, AT_EACCESS) == 0
         || fail_with_errno (errno, error);
}

static gboolean
write_local (const char *path, GBytes *contents, GError **error)
{
  GStatBuf status;
  gboolean exists = g_stat (path, &status) == 0;
  int code;

  if (!check_local (path, error))
    return FALSE;

  if (exists && !S_ISREG (status.st_mode))
    {
      int fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);

      code = fd < 0 ? errno : write_and_close (fd, contents, FALSE);
    }
  else
    {
      g_autofree char *target = follow_links (path, error);

      if (target == NULL)
        return FALSE;
      code = replace_regular_file (target, exists, contents);
    }
  return code == 0 || fail_with_errno (code, error);
}

static const char *
get_local_path (GFile *file)
{
  return g_file_is_native (file) ? g_file_peek_path (file) : NULL;
}

static gboolean
write_anywhere (GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (get_local_path (file) != NULL)
    return write_local (get_local_path (file), contents, error);
  return g_file_replace_contents (file, g_bytes_get_data (contents, NULL),
                                  g_bytes_get_size (contents), NULL, FALSE, G_FILE_CREATE_NONE,
                                  NULL, cancellable, error);
}

static gboolean
fail_to_save (GFile *file, const GError *cause, GError **error)
{
  g_autofree char *name = lw_file_dup_name (file);

  g_assert (cause != NULL);
  /* Translators: a file's name, then a sentence that gives the reason. */
  g_set_error (error, cause->domain, cause->code, _ ("Could not save “%s”. %s"), name,
               explain (cause));
  return FALSE;
}

gboolean
lw_file_check_writable (GFile *file, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return get_local_path (file) == NULL || check_local (get_local_path (file), &cause)
         || fail_to_save (file, cause, error);
}

gboolean
lw_file_write (GFile *file,
               GBytes *contents,
               const char *etag,
               GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GError) cause = NULL;

  return ((etag == NULL || check_etag (file, etag, cancellable, &cause))
          && write_anywhere (file, contents, cancellable, &cause))
         || fail_to_save (file, cause, error);
}

char *
lw_file_make_name (const char *title, const char *extension)
{
  /* At four bytes a character, this still fits the 255 bytes of a file name. */
  const int max_characters = 60;
  g_autofree char *stem = lw_text_shorten (title, max_characters);

  return g_strconcat (g_strdelimit (stem, "/\\:*?\"<>|", '-'), extension, NULL);
}
