/* Reads a board on a worker thread. */

#include "model/storage/lw-load.h"

#include "core/lw-validator.h"
#include "formats/lw-file.h"

typedef struct
{
  GFile *file; /* to fill `source` from, or NULL */
  GBytes *source;
  LwReadOptions options;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  g_clear_object (&request->file);
  g_clear_pointer (&request->source, g_bytes_unref);
  g_free (request);
}

static LwReading *
load (Request *request, GCancellable *cancellable, GError **error)
{
  g_autoptr (LwReading) reading = NULL;

  if (request->file != NULL)
    request->source = lw_file_read (request->file, cancellable, error);
  if (request->source == NULL)
    return NULL;

  reading = lw_reading_attempt (request->source, &request->options, error);
  if (reading != NULL
      && (reading->form != LW_FORM_NATIVE || lw_validate_possible (reading->design, error)))
    return g_steal_pointer (&reading);

  if (request->file != NULL)
    lw_file_blame (request->file, error);
  return NULL;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer request, GCancellable *cancellable)
{
  GError *error = NULL;
  LwReading *reading = load (request, cancellable, &error);

  if (reading != NULL)
    g_task_return_pointer (task, reading, (GDestroyNotify) lw_reading_unref);
  else
    g_task_return_error (task, error);
}

static void
start (Request request, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), free_request);
  g_task_run_in_thread (task, load_in_thread);
}

void
lw_load_file_async (GFile *file,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer data)
{
  g_return_if_fail (G_IS_FILE (file));

  start ((Request){ .file = g_object_ref (file) }, cancellable, callback, data);
}

void
lw_load_bytes_async (GBytes *source,
                     const LwReadOptions *options,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer data)
{
  Request request = { 0 };

  g_return_if_fail (source != NULL);

  request.source = g_bytes_ref (source);
  if (options != NULL)
    request.options = *options;
  start (request, cancellable, callback, data);
}

LwReading *
lw_load_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
