/* A draft on disk is a folder with a board file, its origin and a lock. Each image is a file of its
 * own there, named by its id, so that an edit never writes it again.
 *
 * The lock is an flock(), which the kernel drops however the process ends. A folder that can be
 * locked is therefore one that nobody owns, whichever process made it. */

#include "model/storage/lw-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "core/lw-validator.h"
#include "formats/lw-board-file.h"
#include "formats/lw-file.h"
#include "formats/lw-reading.h"

#define BOARD_NAME "draft" LW_BOARD_FILE_EXTENSION
#define ORIGIN_NAME "origin.ini"
#define LOCK_NAME "lock"
#define IMAGE_PREFIX "image-"

struct _LwDraftFolder
{
  char *path;
  int lock;    /* a file descriptor, or -1 */
  int deleted; /* atomic */
};

static char *
dup_parent_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "ladderworks", "drafts", NULL);
}

static LwDraftFolder *
folder_new_take (char *path)
{
  LwDraftFolder *folder = g_atomic_rc_box_new0 (LwDraftFolder);

  folder->path = path;
  folder->lock = -1;
  return folder;
}

LwDraftFolder *
lw_draft_folder_new (void)
{
  g_autofree char *parent = dup_parent_folder ();
  g_autofree char *name = g_uuid_string_random ();

  return folder_new_take (g_build_filename (parent, name, NULL));
}

static void
unlock (LwDraftFolder *folder)
{
  if (folder->lock >= 0)
    g_close (folder->lock, NULL);
  folder->lock = -1;
}

static void
clear_folder (gpointer data)
{
  LwDraftFolder *folder = data;

  unlock (folder);
  g_free (folder->path);
}

LwDraftFolder *
lw_draft_folder_ref (LwDraftFolder *folder)
{
  return g_atomic_rc_box_acquire (folder);
}

void
lw_draft_folder_unref (LwDraftFolder *folder)
{
  g_atomic_rc_box_release_full (folder, clear_folder);
}

/* Returns FALSE only if somebody else has the lock. Where locks do not work at all, it is better to
 * offer a draft twice than never. */
static gboolean
lock (LwDraftFolder *folder)
{
  g_autofree char *path = g_build_filename (folder->path, LOCK_NAME, NULL);

  if (folder->lock >= 0 && g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  unlock (folder);
  folder->lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  return folder->lock < 0 || flock (folder->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/* Returns the names of the files of images in @folder, as a set. */
static GHashTable *
list_images (const LwDraftFolder *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder->path, 0, NULL);
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_prefix (name, IMAGE_PREFIX))
      g_hash_table_add (names, g_strdup (name));
  return names;
}

static LwReading *
read_board (const LwDraftFolder *folder, GFile *board, GHashTable *image_names)
{
  g_autoptr (GHashTable) images = g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                                         (GDestroyNotify) lw_image_unref);
  g_autoptr (GBytes) source = lw_file_read (board, NULL, NULL);
  GHashTableIter names;
  gpointer name;

  g_hash_table_iter_init (&names, image_names);
  while (g_hash_table_iter_next (&names, &name, NULL))
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder->path, name, NULL);
      LwImage *image = lw_file_read_image (file, NULL, NULL);

      if (image != NULL)
        g_hash_table_replace (images, (gpointer) image->id, (gpointer) image);
    }
  return source != NULL ? lw_reading_new (source, &(LwReadOptions){ .images = images }, NULL)
                        : NULL;
}

/* Locks the folder at @path and fills the empty @draft from it. Returns FALSE if it has an owner or
 * no usable board. */
static gboolean
claim (const char *path, LwDraft *draft)
{
  g_autoptr (LwDraftFolder) folder = folder_new_take (g_strdup (path));
  g_autoptr (GFile) board = g_file_new_build_filename (path, BOARD_NAME, NULL);
  g_autofree char *origin_path = g_build_filename (path, ORIGIN_NAME, NULL);
  g_autoptr (GHashTable) image_names = list_images (folder);
  g_autoptr (LwReading) reading = NULL;
  GStatBuf status;
  gboolean has_board = g_stat (g_file_peek_path (board), &status) == 0;

  /* An owner locks before it writes anything, so looking first never takes a lock from one. */
  if ((!has_board && g_hash_table_size (image_names) == 0) || !lock (folder))
    return FALSE;
  if (!has_board)
    {
      lw_draft_folder_delete (folder);
      return FALSE;
    }

  reading = read_board (folder, board, image_names);
  if (reading == NULL || !lw_validate_possible (reading->design, NULL))
    return FALSE;

  draft->design = lw_design_ref (reading->design);
  draft->written = g_date_time_new_from_unix_local (status.st_mtime);
  draft->folder = g_steal_pointer (&folder);
  lw_origin_read (&draft->origin, origin_path);
  return TRUE;
}

static void
remove_file (const LwDraftFolder *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder->path, name, NULL);

  g_unlink (path);
}

void
lw_draft_folder_withdraw (LwDraftFolder *folder)
{
  remove_file (folder, BOARD_NAME);
}

static void
remove_files (const LwDraftFolder *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder->path, 0, NULL);
  const char *name;

  /* The board goes before the lock, or another process could claim it in between. */
  remove_file (folder, BOARD_NAME);
  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    remove_file (folder, name);
  g_rmdir (folder->path);
}

void
lw_draft_folder_delete (LwDraftFolder *folder)
{
  g_atomic_int_set (&folder->deleted, TRUE);
  remove_files (folder);
}

static gboolean
write_file (const LwDraftFolder *folder, const char *name, GBytes *contents, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder->path, name, NULL);

  return lw_file_write (file, contents, NULL, NULL, error);
}

/* The images that are new come before the board, and those that it has lost go after it, so that a
 * crash at any point leaves a whole draft. */
static gboolean
write_board (const LwDraftFolder *folder, LwDesign *design, GError **error)
{
  g_autoptr (GBytes) board = lw_board_file_write_without_images (design);
  g_autoptr (GPtrArray) images = lw_design_list_images (design);
  g_autoptr (GHashTable) spare = list_images (folder);
  GHashTableIter names;
  gpointer spare_name;

  for (guint i = 0; i < images->len; i++)
    {
      LwImage *image = g_ptr_array_index (images, i);
      g_autofree char *name = g_strconcat (IMAGE_PREFIX, image->id, NULL);

      if (!g_hash_table_remove (spare, name) && !write_file (folder, name, image->bytes, error))
        return FALSE;
    }
  if (!write_file (folder, BOARD_NAME, board, error))
    return FALSE;

  g_hash_table_iter_init (&names, spare);
  while (g_hash_table_iter_next (&names, &spare_name, NULL))
    remove_file (folder, spare_name);
  return TRUE;
}

gboolean
lw_draft_folder_write (LwDraftFolder *folder,
                       LwDesign *design,
                       const LwOrigin *origin,
                       GError **error)
{
  g_autoptr (GBytes) keys = lw_origin_write (origin);
  gboolean written;

  /* If either fails, so does the writing, and that gives the reason. */
  g_mkdir_with_parents (folder->path, 0700);
  lock (folder);
  written = write_file (folder, ORIGIN_NAME, keys, error) && write_board (folder, design, error);

  if (g_atomic_int_get (&folder->deleted))
    remove_files (folder);
  return written;
}

static void
free_draft (gpointer data)
{
  LwDraft *draft = data;

  lw_design_unref (draft->design);
  lw_origin_clear (&draft->origin);
  g_date_time_unref (draft->written);
  lw_draft_folder_unref (draft->folder);
  g_free (draft);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(LwDraft *const *) b)->written, (*(LwDraft *const *) a)->written);
}

GPtrArray *
lw_draft_list (void)
{
  g_autofree char *parent = dup_parent_folder ();
  g_autoptr (GDir) listing = g_dir_open (parent, 0, NULL);
  GPtrArray *drafts = g_ptr_array_new_with_free_func (free_draft);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (parent, name, NULL);
      LwDraft draft = { 0 };

      if (claim (path, &draft))
        g_ptr_array_add (drafts, g_memdup2 (&draft, sizeof draft));
    }
  g_ptr_array_sort (drafts, compare_newest_first);
  return drafts;
}
