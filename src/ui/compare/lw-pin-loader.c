/* The queue of files on their way to being pinned. */

#include "config.h"

#include "ui/compare/lw-pin-loader.h"

#include <glib/gi18n.h>

#include "formats/lw-file.h"
#include "model/storage/lw-load.h"
#include "ui/common/lw-alert.h"
#include "ui/import/lw-import-dialog.h"

struct _LwPinLoader
{
  GtkWindow *window;
  LwPins *pins;
  LwRemarkFunc remark;
  GQueue files; /* the first is being read */
  GCancellable *cancellable;
};

static void read_first (LwPinLoader *loader);

LwPinLoader *
lw_pin_loader_new (GtkWindow *window, LwPins *pins, LwRemarkFunc remark)
{
  LwPinLoader *loader = g_new (LwPinLoader, 1);

  *loader = (LwPinLoader){ window, pins, remark, G_QUEUE_INIT, g_cancellable_new () };
  return loader;
}

void
lw_pin_loader_free (LwPinLoader *loader)
{
  g_cancellable_cancel (loader->cancellable);
  g_object_unref (loader->cancellable);
  g_queue_clear_full (&loader->files, g_object_unref);
  g_free (loader);
}

static void
pin_reading (const LwReading *reading, GFile *file, gpointer data)
{
  LwPinLoader *loader = data;
  LwDesign *design = reading->design;
  gboolean native = reading->form == LW_FORM_NATIVE;
  g_autofree char *file_name = lw_file_dup_name (file);
  g_autoptr (GError) error = NULL;

  if (!lw_pins_add (loader->pins, design, *design->title != '\0' ? design->title : file_name,
                    native ? file : NULL, &error))
    loader->remark (loader->window, error->message);
  else if (native && reading->warnings->len > 0)
    loader->remark (loader->window, reading->warnings->pdata[0]);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  LwPinLoader *loader = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LwReading) reading = lw_load_finish (result, &error);
  g_autoptr (GFile) file = NULL;

  /* The loader is gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  file = g_queue_pop_head (&loader->files);
  if (reading == NULL)
    lw_alert_show_error (loader->window, _ ("Could Not Open the Board"), error);
  else if (reading->form == LW_FORM_NATIVE)
    pin_reading (reading, file, loader);
  else
    lw_import_dialog_present (loader->window, g_steal_pointer (&reading), file, pin_reading,
                              loader);
  read_first (loader);
}

static void
read_first (LwPinLoader *loader)
{
  if (!g_queue_is_empty (&loader->files))
    lw_load_file_async (g_queue_peek_head (&loader->files), loader->cancellable, on_read, loader);
}

void
lw_pin_loader_add (LwPinLoader *loader, GFile *file)
{
  g_queue_push_tail (&loader->files, g_object_ref (file));
  if (loader->files.length == 1)
    read_first (loader);
}
