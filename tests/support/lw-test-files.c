/* Scratch files for Check tests. */

#include "support/lw-test-files.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "support/lw-test.h"

static char *folder;
static GPtrArray *files;

void
lw_test_files_set_up (void)
{
  folder = g_dir_make_tmp ("ladderworks-test-XXXXXX", NULL);
  ck_assert_ptr_nonnull (folder);
  files = g_ptr_array_new_with_free_func (g_object_unref);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_setenv ("XDG_STATE_HOME", lw_test_path ("state"), TRUE);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) listing = NULL;
  const char *name;

  if (g_remove (path) == 0)
    return;

  listing = g_dir_open (path, 0, NULL);
  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *entry = g_build_filename (path, name, NULL);

      remove_tree (entry);
    }
  g_rmdir (path);
}

void
lw_test_files_tear_down (void)
{
  remove_tree (folder);
  g_clear_pointer (&folder, g_free);
  g_clear_pointer (&files, g_ptr_array_unref);
}

GFile *
lw_test_file (const char *name)
{
  GFile *file = g_file_new_build_filename (folder, name, NULL);

  g_ptr_array_add (files, file);
  return file;
}

const char *
lw_test_path (const char *name)
{
  return g_file_peek_path (lw_test_file (name));
}

void
lw_test_put (const char *name, const char *text)
{
  ck_assert (g_file_set_contents (lw_test_path (name), text, -1, NULL));
}

void
lw_test_assert_holds (const char *name, const char *text)
{
  g_autofree char *contents = NULL;

  ck_assert (g_file_get_contents (lw_test_path (name), &contents, NULL, NULL));
  ck_assert_str_eq (contents, text);
}

int
lw_test_count_entries (const char *name)
{
  g_autoptr (GDir) listing = g_dir_open (lw_test_path (name), 0, NULL);
  int count = 0;

  while (listing != NULL && g_dir_read_name (listing) != NULL)
    count++;
  return count;
}

void
lw_test_limit_file_size (gsize bytes)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = bytes > 0 ? bytes : limit.rlim_max;
  setrlimit (RLIMIT_FSIZE, &limit);
}
