/* The one place that uses GtkFileChooserNative, which newer GTK replaces. */

#include "config.h"

#include "ui/common/lw-file-chooser.h"

#include <glib/gi18n.h>

#include "formats/lw-file.h"
#include "ui/common/lw-alert.h"

#define CHOOSING_KEY "lw-choosing"
#define CONTENTS_KEY "lw-contents"

/* GTK holds no reference to a native dialog, so its parent holds this. */
typedef struct
{
  GtkFileChooserNative *chooser;
  GtkWindow *parent;
  char *extension; /* NULL when opening */
  LwChosenFunc chosen;
  gpointer data;
} Choosing;

static void
free_choosing (gpointer data)
{
  Choosing *choosing = data;

  g_signal_handlers_disconnect_by_data (choosing->chooser, choosing);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (choosing->chooser));
  g_object_unref (choosing->chooser);
  g_free (choosing->extension);
  g_free (choosing);
}

static GFile *
complete_name (GFile *file, const char *extension)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *full_name = g_strconcat (name, extension, NULL);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) completed = NULL;

  if (extension == NULL || folder == NULL || strchr (name, '.') != NULL
      || g_file_query_exists (file, NULL))
    return g_object_ref (file);

  completed = g_file_get_child (folder, full_name);
  return g_object_ref (g_file_query_exists (completed, NULL) ? file : completed);
}

static void
on_response (GtkFileChooser *chooser, int response, Choosing *choosing)
{
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (chooser);
  g_autoptr (GtkWindow) parent = g_object_ref (choosing->parent);
  guint n_files = response == GTK_RESPONSE_ACCEPT ? g_list_model_get_n_items (files) : 0;

  g_object_steal_data (G_OBJECT (parent), CHOOSING_KEY);
  if (n_files == 0)
    choosing->chosen (parent, NULL, choosing->data);
  for (guint i = 0; i < n_files; i++)
    {
      g_autoptr (GFile) typed = g_list_model_get_item (files, i);
      g_autoptr (GFile) file = complete_name (typed, choosing->extension);

      choosing->chosen (parent, file, choosing->data);
    }
  free_choosing (choosing);
}

static GtkFileChooser *
begin_choosing (GtkWindow *parent, const char *extension, LwChosenFunc chosen, gpointer data)
{
  Choosing *choosing = g_new (Choosing, 1);
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      extension != NULL ? _ ("Save File") : _ ("Open Board"), parent,
      extension != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  *choosing = (Choosing){ chooser, parent, g_strdup (extension), chosen, data };
  g_object_set_data_full (G_OBJECT (parent), CHOOSING_KEY, choosing, free_choosing);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), choosing);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  return GTK_FILE_CHOOSER (chooser);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *const *patterns)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (; *patterns != NULL; patterns++)
    if (**patterns == '*')
      gtk_file_filter_add_pattern (filter, *patterns);
    else
      gtk_file_filter_add_suffix (filter, *patterns);
  gtk_file_chooser_add_filter (chooser, filter);
}

void
lw_file_chooser_open (GtkWindow *parent, LwChosenFunc chosen, gpointer data)
{
  static const char *const boards[] = { "ladders", "csv", "tsv", "txt", "json", "py", "js", NULL };
  static const char *const everything[] = { "*", NULL };
  GtkFileChooser *chooser = begin_choosing (parent, NULL, chosen, data);

  add_filter (chooser, _ ("Boards, tables and lists"), boards);
  add_filter (chooser, _ ("All files"), everything);
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
lw_file_chooser_save (GtkWindow *parent,
                      const char *title,
                      const char *extension,
                      GFile *folder,
                      LwChosenFunc chosen,
                      gpointer data)
{
  GtkFileChooser *chooser = begin_choosing (parent, extension, chosen, data);
  g_autofree char *name = lw_file_make_name (title, extension);

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
write_in_thread (GTask *task, gpointer file, gpointer contents, GCancellable *cancellable)
{
  GError *error = NULL;

  if (lw_file_write (file, contents, NULL, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) parent = data;
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    lw_alert_show_error (gtk_widget_get_visible (GTK_WIDGET (parent)) ? parent : NULL,
                         _ ("Could Not Save"), error);
  g_application_release (g_application_get_default ());
}

static void
write_contents (GtkWindow *parent, GFile *file, gpointer data)
{
  g_autoptr (GBytes) contents = g_object_steal_data (G_OBJECT (parent), CONTENTS_KEY);
  g_autoptr (GTask) task = NULL;

  if (file == NULL)
    return;

  /* Closing the last window must not cut the write short. */
  g_application_hold (g_application_get_default ());
  task = g_task_new (file, NULL, on_written, g_object_ref (parent));
  g_task_set_task_data (task, g_steal_pointer (&contents), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, write_in_thread);
}

void
lw_file_chooser_save_bytes (GtkWindow *parent,
                            const char *title,
                            const char *extension,
                            GBytes *contents)
{
  g_object_set_data_full (G_OBJECT (parent), CONTENTS_KEY, g_bytes_ref (contents),
                          (GDestroyNotify) g_bytes_unref);
  lw_file_chooser_save (parent, title, extension, NULL, write_contents, NULL);
}
