/* Reads a board on a worker thread. */

#include "model/storage/lw-load.h"

#include "core/lw-validator.h"
#include "formats/lw-caption-table.h"
#include "formats/lw-file.h"
#include "model/lw-job.h"

typedef struct
{
  GFile *file; /* or else source */
  GBytes *source;
  GCancellable *cancellable;
  LwLoadedFunc loaded;
  gboolean may_be_captions;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  g_clear_object (&request->file);
  g_clear_object (&request->cancellable);
  g_clear_pointer (&request->source, g_bytes_unref);
  g_free (request);
}

static gpointer
load (gconstpointer data, LwJobRun *run, GError **error)
{
  const Request *request = data;
  g_autoptr (LwReading) reading = NULL;
  g_autoptr (GBytes) source = request->file != NULL
                                  ? lw_file_read (request->file, request->cancellable, error)
                                  : g_bytes_ref (request->source);

  if (source == NULL)
    return NULL;
  if (request->may_be_captions && lw_caption_table_recognise (source))
    {
      g_set_error_literal (error, LW_LOAD_ERROR, LW_LOAD_ERROR_CAPTIONS, "Captions");
      return NULL;
    }

  reading = lw_reading_attempt (source, &(LwReadOptions){ 0 }, error);
  /* Of a board file, which can be large, the main thread needs only the tag. */
  if (reading != NULL && reading->form == LW_FORM_NATIVE && request->file != NULL)
    {
      reading->etag = lw_file_make_etag (source);
      g_clear_pointer (&reading->source, g_bytes_unref);
    }
  if (reading != NULL
      && (reading->form != LW_FORM_NATIVE || lw_validate_possible (reading->design, error)))
    return g_steal_pointer (&reading);

  if (request->file != NULL)
    lw_file_blame (request->file, error);
  return NULL;
}

static void
on_loaded (gpointer owner, gconstpointer data, gpointer reading, const GError *error)
{
  const Request *request = data;
  g_autoptr (GError) cancelled = NULL;

  if (g_cancellable_set_error_if_cancelled (request->cancellable, &cancelled))
    request->loaded (NULL, cancelled, owner);
  else
    request->loaded (reading, error, owner);
}

static const LwJobKind loading = {
  .work = load,
  .deliver = on_loaded,
  .free_request = free_request,
  .free_result = (GDestroyNotify) lw_reading_unref,
  .may_hang = TRUE,
};

void
lw_load_file (GFile *file, GCancellable *cancellable, LwLoadedFunc loaded, gpointer data)
{
  Request request = { .loaded = loaded };

  g_return_if_fail (G_IS_FILE (file));

  g_set_object (&request.file, file);
  g_set_object (&request.cancellable, cancellable);
  lw_job_do_once (&loading, data, g_memdup2 (&request, sizeof request));
}

void
lw_load_offered (GFile *file,
                 const char *text,
                 GCancellable *cancellable,
                 LwLoadedFunc loaded,
                 gpointer data)
{
  Request request = { .loaded = loaded, .may_be_captions = TRUE };

  request.source = file == NULL ? g_bytes_new (text, strlen (text)) : NULL;
  g_set_object (&request.file, file);
  g_set_object (&request.cancellable, cancellable);
  lw_job_do_once (&loading, data, g_memdup2 (&request, sizeof request));
}
