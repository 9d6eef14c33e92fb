/* Keeps a draft of one document for as long as it is edited. */

#include "model/storage/lw-draft-keeper-private.h"

#include "model/lw-job.h"

/* Counted from the first edit that is not in the draft, so a stream of edits cannot put it off. */
#define DELAY_MILLISECONDS 500

struct _LwDraftKeeper
{
  LwDocument *document;
  const LwOrigin *origin;
  LwDraftFailedFunc failed;
  gpointer owner;

  LwJob *job;
  LwDraftFolder *folder; /* NULL while there is no draft */
  guint timer;
  gboolean failing;
};

typedef struct
{
  LwDraftFolder *folder;
  LwDesign *design;
  LwOrigin origin;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  lw_draft_folder_unref (request->folder);
  lw_design_unref (request->design);
  lw_origin_clear (&request->origin);
  g_free (request);
}

static gpointer
write_draft (gconstpointer data, LwJobRun *run, GError **error)
{
  const Request *request = data;

  lw_draft_folder_write (request->folder, request->design, &request->origin, error);
  return NULL;
}

static void
on_written (gpointer owner, gconstpointer request, gpointer result, const GError *error)
{
  LwDraftKeeper *keeper = owner;
  gboolean was_failing = keeper->failing;

  keeper->failing = error != NULL;
  if (keeper->failing && !was_failing)
    keeper->failed (keeper->owner, error);
  /* The edit may have been saved or undone meanwhile. */
  if (!lw_document_get_edited (keeper->document))
    lw_draft_keeper_update (keeper);
}

static const LwJobKind writing = {
  .work = write_draft,
  .deliver = on_written,
  .free_request = free_request,
};

static gboolean
on_timer (gpointer data)
{
  LwDraftKeeper *keeper = data;
  Request *request = g_new0 (Request, 1);

  if (keeper->folder == NULL)
    keeper->folder = lw_draft_folder_new ();
  request->folder = lw_draft_folder_ref (keeper->folder);
  request->design = lw_design_ref (lw_document_get_design (keeper->document));
  lw_origin_set (&request->origin, keeper->origin);
  lw_job_queue (keeper->job, request);

  keeper->timer = 0;
  return G_SOURCE_REMOVE;
}

void
lw_draft_keeper_discard (LwDraftKeeper *keeper)
{
  g_clear_handle_id (&keeper->timer, g_source_remove);
  lw_job_discard (keeper->job);
  if (keeper->folder != NULL)
    lw_draft_folder_delete (keeper->folder);
  g_clear_pointer (&keeper->folder, lw_draft_folder_unref);
}

/* The images stay on disk, or the first edit after every save would write them all again. */
static void
withdraw (LwDraftKeeper *keeper)
{
  if (keeper->folder == NULL || !lw_design_has_images (lw_document_get_design (keeper->document)))
    {
      lw_draft_keeper_discard (keeper);
      return;
    }
  g_clear_handle_id (&keeper->timer, g_source_remove);
  lw_draft_folder_withdraw (keeper->folder);
}

void
lw_draft_keeper_update (LwDraftKeeper *keeper)
{
  if (!lw_document_get_edited (keeper->document))
    withdraw (keeper);
  else if (keeper->timer == 0)
    keeper->timer = g_timeout_add (DELAY_MILLISECONDS, on_timer, keeper);
}

void
lw_draft_keeper_carry_on (LwDraftKeeper *keeper, LwDraft *draft)
{
  lw_draft_keeper_discard (keeper);
  keeper->folder = lw_draft_folder_ref (draft->folder);
}

LwDraftKeeper *
lw_draft_keeper_new (LwDocument *document,
                     const LwOrigin *origin,
                     LwDraftFailedFunc failed,
                     gpointer owner)
{
  LwDraftKeeper *keeper = g_new (LwDraftKeeper, 1);

  *keeper = (LwDraftKeeper){
    .document = document,
    .origin = origin,
    .failed = failed,
    .owner = owner,
    .job = lw_job_new (&writing, keeper),
  };
  g_signal_connect_swapped (document, "notify", G_CALLBACK (lw_draft_keeper_update), keeper);
  lw_draft_keeper_update (keeper);
  return keeper;
}

void
lw_draft_keeper_free (LwDraftKeeper *keeper)
{
  g_signal_handlers_disconnect_by_data (keeper->document, keeper);
  g_clear_handle_id (&keeper->timer, g_source_remove);
  lw_job_release (keeper->job);
  g_clear_pointer (&keeper->folder, lw_draft_folder_unref);
  g_free (keeper);
}
