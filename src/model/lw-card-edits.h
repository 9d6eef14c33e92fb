/* Changes to the captions, answers and pictures of a document. Each is one undo step. */

#pragma once

#include "formats/lw-caption-table.h"
#include "model/lw-document.h"

/* Sets the caption or the answer of @square, in a @streak as for lw_document_apply_in_streak().
 * Fails, changing nothing, if @text is too long. */
gboolean lw_card_edits_set_text (LwDocument *document,
                                 int square,
                                 LwCardPart part,
                                 const char *text,
                                 gconstpointer streak,
                                 GError **error);

/* Takes @parts, which has the bit 1 << part for each LwCardPart, off @squares. */
void lw_card_edits_clear (LwDocument *document, LwRange squares, guint parts);

typedef struct
{
  GFile *file; /* that holds the table, or NULL for */
  const char *text;
  LwCaptionOptions options; /* with no folder and no cancellable */
} LwCaptionSource;

/* Receives the table that has been put into the document, or else the error. Both are borrowed. */
typedef void (*LwImportedFunc) (gpointer owner, const LwCaptionTable *table, const GError *error);

/* Reads @source on a worker, and puts it into @document as that is by then, unless it has another
 * board. If the GObject @owner
 * is disposed first, nothing happens. */
void lw_card_edits_import (LwDocument *document,
                           const LwCaptionSource *source,
                           LwImportedFunc imported,
                           gpointer owner);
