/* Finds the drafts that a crash left behind. */

#include "model/storage/lw-draft-folder-private.h"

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

static void
list_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autofree char *parent = lw_draft_folder_dup_parent ();
  g_autoptr (GDir) listing = g_dir_open (parent, 0, NULL);
  GPtrArray *drafts = g_ptr_array_new_with_free_func (free_draft);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (parent, name, NULL);
      LwDraft draft = { 0 };

      if (lw_draft_folder_claim (path, &draft))
        g_ptr_array_add (drafts, g_memdup2 (&draft, sizeof draft));
    }
  g_ptr_array_sort (drafts, compare_newest_first);
  g_task_return_pointer (task, drafts, (GDestroyNotify) g_ptr_array_unref);
}

void
lw_draft_list_async (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_run_in_thread (task, list_in_thread);
}

GPtrArray *
lw_draft_list_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
lw_draft_discard (LwDraft *draft)
{
  lw_draft_folder_delete (draft->folder);
}
