/* Saving a result: asking for its file, and writing that on a worker. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/lw-job.h"
#include "model/storage/lw-output.h"
#include "ui/common/lw-alert.h"
#include "ui/common/lw-file-chooser.h"

#define SAVING_KEY "lw-saving"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct
{
  const LwResultKind *kind;
  gpointer result;
  GStrv extensions;
  GFile *file; /* NULL until it is chosen */
} Saving;

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  saving->kind->free (saving->result);
  g_strfreev (saving->extensions);
  g_clear_object (&saving->file);
  g_free (saving);
}

/* Without the mark, Excel reads UTF-8 as a local code page. Plain ASCII is better off without. */
static GBytes *
mark_unless_ascii (GBytes *csv)
{
  GString *text = g_string_new_len (g_bytes_get_data (csv, NULL), (gssize) g_bytes_get_size (csv));

  if (!g_str_is_ascii (text->str))
    g_string_prepend (text, BYTE_ORDER_MARK);
  return g_string_free_to_bytes (text);
}

static gpointer
write_result (gconstpointer request, LwJobRun *run, GError **error)
{
  const Saving *saving = request;
  int index = lw_file_chooser_find_extension (saving->file,
                                              (const char *const *) saving->extensions);
  const char *extension = saving->extensions[MAX (index, 0)];
  g_autoptr (GBytes) plain = saving->kind->write (saving->result, extension);
  g_autoptr (GBytes) contents = g_str_equal (extension, "csv") ? mark_unless_ascii (plain)
                                                               : g_bytes_ref (plain);
  g_autoptr (GFile) folder = g_file_get_parent (saving->file);

  if (lw_output_write_result (saving->file, contents, NULL, error)
      && saving->kind->write_beside != NULL)
    saving->kind->write_beside (saving->result, folder, error);
  return NULL;
}

static void
on_written (gpointer owner, gconstpointer request, gpointer result, const GError *error)
{
  g_autoptr (GtkWindow) parent = owner;

  if (error != NULL)
    lw_alert_show_error (gtk_widget_get_visible (GTK_WIDGET (parent)) ? parent : NULL,
                         _ ("Could Not Save"), error);
}

static void
on_file_chosen (GtkWindow *parent, GFile *file, gpointer data)
{
  static const LwJobKind writing = { write_result, on_written, free_saving };
  Saving *saving = g_object_steal_data (G_OBJECT (parent), SAVING_KEY);

  if (g_set_object (&saving->file, file))
    lw_job_do_once (&writing, g_object_ref (parent), saving);
  else
    free_saving (saving);
}

void
lw_file_chooser_save_result (GtkWindow *parent,
                             const char *title,
                             const char *const *extensions,
                             const LwResultKind *kind,
                             gpointer result)
{
  Saving saving = { kind, result, g_strdupv ((GStrv) extensions) };

  g_object_set_data_full (G_OBJECT (parent), SAVING_KEY, g_memdup2 (&saving, sizeof saving),
                          free_saving);
  lw_file_chooser_save (parent, title, extensions, NULL, on_file_chosen, NULL);
}
