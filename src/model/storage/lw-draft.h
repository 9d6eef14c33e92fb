/* Drafts: unsaved designs, kept under the user's state folder and offered back after a crash. */

#pragma once

#include <gio/gio.h>

#include "core/lw-design.h"

/* Where a document came from. */
typedef struct
{
  GFile *file;     /* the board file to save to, or NULL */
  char *etag;      /* of that file, when we last read or wrote it */
  GFile *imported; /* the file that it was imported from, or NULL */
} LwOrigin;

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
