/* The queue of files on their way to being pinned. */

#include "model/lw-pin-loader.h"

#include "formats/lw-file.h"
#include "model/storage/lw-load.h"
#include "model/storage/lw-output.h"

struct _LwPinLoader
{
  LwPins *pins;
  const LwPinLoaderEvents *events;
  gpointer owner;
  GQueue files; /* the first is being read */
  GCancellable *cancellable;
};

static void read_first (LwPinLoader *loader);

LwPinLoader *
lw_pin_loader_new (LwPins *pins, const LwPinLoaderEvents *events, gpointer owner)
{
  LwPinLoader *loader = g_new (LwPinLoader, 1);

  *loader = (LwPinLoader){ pins, events, owner, G_QUEUE_INIT, g_cancellable_new () };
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

void
lw_pin_loader_accept (LwPinLoader *loader, const LwReading *reading, GFile *file)
{
  LwDesign *design = reading->design;
  gboolean native = reading->form == LW_FORM_NATIVE;
  g_autofree char *file_name = lw_file_dup_name (file);
  g_autoptr (GError) error = NULL;

  /* It counts as read even if the board is turned down. */
  lw_output_protect (file, native ? LW_USE_COMPARED : LW_USE_IMPORTED, NULL);
  if (!lw_pins_insert (loader->pins, LW_MAX_PINS, design, design->title, file_name,
                       native ? file : NULL, &error))
    loader->events->remark (loader->owner, error->message);
  else if (native && reading->warnings->len > 0)
    loader->events->remark (loader->owner, reading->warnings->pdata[0]);
}

static void
on_read (LwReading *reading, const GError *error, gpointer data)
{
  LwPinLoader *loader = data;
  g_autoptr (GFile) file = NULL;

  /* The loader is gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  file = g_queue_pop_head (&loader->files);
  if (reading == NULL)
    loader->events->failed (loader->owner, error);
  else if (reading->form == LW_FORM_NATIVE)
    lw_pin_loader_accept (loader, reading, file);
  else
    loader->events->preview (loader->owner, reading, file);
  read_first (loader);
}

static void
read_first (LwPinLoader *loader)
{
  if (!g_queue_is_empty (&loader->files))
    lw_load_file (g_queue_peek_head (&loader->files), loader->cancellable, on_read, loader);
}

void
lw_pin_loader_add (LwPinLoader *loader, GFile *file)
{
  g_queue_push_tail (&loader->files, g_object_ref (file));
  if (loader->files.length == 1)
    read_first (loader);
}
