/* LwCardField: an entry that edits the caption or the answer of one square, or the title. What is
 * typed is on the board at once, and makes one undo step. It follows the document.
 *
 * Signals: "refused" (the reason, or NULL once the board changes); and "list-pasted" (the text,
 * which has several lines or cells, and has not been inserted). */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-document.h"

#define LW_TYPE_CARD_FIELD (lw_card_field_get_type ())
G_DECLARE_FINAL_TYPE (LwCardField, lw_card_field, LW, CARD_FIELD, GtkEntry)

/* In place of a square. */
#define LW_CARD_FIELD_TITLE 0

/* Turns to @part of @square, and selects its text if it has the focus. @document is the same each
 * time. */
void lw_card_field_edit (LwCardField *self, LwDocument *document, int square, LwCardPart part);

/* Takes back what has been typed since then, and returns whether there was anything. */
gboolean lw_card_field_revert (LwCardField *self);

/* Returns "Caption of square 12", or the same for another @part. The caller frees it. */
char *lw_card_field_word_name (int square, LwCardPart part);
