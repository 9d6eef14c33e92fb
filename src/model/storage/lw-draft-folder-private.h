/* One draft on disk: a folder with an ordinary board file, its origin and a lock.
 *
 * The lock is an flock(), which the kernel drops however the process ends. A folder that can be
 * locked is therefore one that nobody owns, whichever process made it. */

#pragma once

#include "model/storage/lw-draft.h"

/* Returns the folder that holds all drafts. The caller frees it. */
char *lw_draft_folder_dup_parent (void);

/* Returns a folder with a name of its own. Nothing is on disk until it is written. */
LwDraftFolder *lw_draft_folder_new (void);

/* Locks the folder at @path and fills the empty @draft from it. Returns FALSE if it has an owner or
 * no usable board. Blocks. */
gboolean lw_draft_folder_claim (const char *path, LwDraft *draft);

/* Replaces the draft. Blocks, and may run on one worker at a time. */
gboolean lw_draft_folder_write (LwDraftFolder *folder,
                                LwDesign *design,
                                const LwOrigin *origin,
                                GError **error);

/* Deletes the draft for good, even while a worker is writing it. */
void lw_draft_folder_delete (LwDraftFolder *folder);

/* Take and drop a reference, from any thread. The last one unlocks the folder. */
LwDraftFolder *lw_draft_folder_ref (LwDraftFolder *folder);
void lw_draft_folder_unref (LwDraftFolder *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwDraftFolder, lw_draft_folder_unref)
