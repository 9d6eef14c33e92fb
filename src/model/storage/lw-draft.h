/* Drafts: unsaved designs, kept under the user's state folder and offered back after a crash. */

#pragma once

#include "core/lw-design.h"
#include "model/storage/lw-origin.h"

/* The place of one draft on disk. */
typedef struct _LwDraftFolder LwDraftFolder;

/* A draft that no running window owns. While this exists, no other process is offered it. */
typedef struct
{
  LwDesign *design;
  LwOrigin origin;
  GDateTime *written;
  LwDraftFolder *folder;
} LwDraft;

/* Returns such drafts, newest first, in a list that owns them. Those that are neither restored nor
 * deleted by the time it is freed stay on disk for the next start. Blocks. */
GPtrArray *lw_draft_list (void);

/* Returns a folder with a name of its own. Nothing is on disk until it is written. */
LwDraftFolder *lw_draft_folder_new (void);

/* Replaces the draft. Blocks, and may run on one worker at a time. */
gboolean lw_draft_folder_write (LwDraftFolder *folder,
                                LwDesign *design,
                                const LwOrigin *origin,
                                GError **error);

/* Takes the draft back until it is next written, but keeps its images for that. */
void lw_draft_folder_withdraw (LwDraftFolder *folder);

/* Deletes the draft for good, even while a worker is writing it. */
void lw_draft_folder_delete (LwDraftFolder *folder);

/* Take and drop a reference, from any thread. The last one unlocks the folder. */
LwDraftFolder *lw_draft_folder_ref (LwDraftFolder *folder);
void lw_draft_folder_unref (LwDraftFolder *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwDraftFolder, lw_draft_folder_unref)
