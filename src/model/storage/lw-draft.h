/* Drafts: unsaved designs, kept under the user's state folder and offered back after a crash. */

#pragma once

#include "core/lw-design.h"
#include "model/storage/lw-origin.h"

typedef struct _LwDraftFolder LwDraftFolder;

/* A draft that no running window owns. While this exists, no other process is offered it. */
typedef struct
{
  LwDesign *design;
  LwOrigin origin;
  GDateTime *written;

  /*< private >*/
  LwDraftFolder *folder;
} LwDraft;

/* Looks for such drafts on a worker thread. */
void lw_draft_list_async (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* Returns them, newest first, in a list that owns them. Those that are neither restored nor
 * discarded by the time it is freed stay on disk for the next start. Fails only if cancelled. */
GPtrArray *lw_draft_list_finish (GAsyncResult *result, GError **error);

/* Deletes @draft from the disk. */
void lw_draft_discard (LwDraft *draft);
