/* The captions on the squares: immutable, and shared between the designs in an undo history.
 * NULL is the set with no captions. */

#pragma once

#include <glib.h>

typedef struct _LwCaptions LwCaptions;

/* Returns @captions with @n_texts of them replaced, from @first_square up. A NULL or blank text
 * removes one. Texts are cleaned with lw_text_clean(). Fails with LW_ERROR_LIMIT for a text or a
 * square past the limits. *@result, which may be set to NULL, is the caller's. */
gboolean lw_captions_replace (const LwCaptions *captions,
                              int first_square,
                              const char *const *texts,
                              int n_texts,
                              LwCaptions **result,
                              GError **error);

/* Returns the caption of @square, or NULL. */
const char *lw_captions_get (const LwCaptions *captions, int square);

/* Returns the highest square with a caption, or 0. It can lie past the end of a board that was
 * made smaller: such captions are kept, and come back when it grows. */
int lw_captions_get_last (const LwCaptions *captions);

/* Whether every square has the same caption. */
gboolean lw_captions_equal (const LwCaptions *a, const LwCaptions *b);

/* Take and drop a reference, from any thread. Both accept NULL. */
LwCaptions *lw_captions_ref (LwCaptions *captions);
void lw_captions_unref (LwCaptions *captions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwCaptions, lw_captions_unref)
