/* Keeps a draft of one document for as long as it is edited. */

#pragma once

#include "model/lw-document.h"
#include "model/storage/lw-draft.h"

typedef struct _LwDraftKeeper LwDraftKeeper;

/* Hears of the first of a run of failed writes. */
typedef void (*LwDraftFailedFunc) (gpointer owner, const GError *error);

/* Starts watching @document. It and @origin must outlive the keeper. */
LwDraftKeeper *lw_draft_keeper_new (LwDocument *document,
                                    const LwOrigin *origin,
                                    LwDraftFailedFunc failed,
                                    gpointer owner);

/* Stops watching, and leaves any draft on disk. */
void lw_draft_keeper_free (LwDraftKeeper *keeper);

/* Catches up with the document. It does so by itself unless only the origin changed. */
void lw_draft_keeper_update (LwDraftKeeper *keeper);

/* Deletes the draft. The next edit starts another. */
void lw_draft_keeper_discard (LwDraftKeeper *keeper);

/* Writes to the folder of @draft from now on, so that the work is on disk at every moment. */
void lw_draft_keeper_carry_on (LwDraftKeeper *keeper, LwDraft *draft);
