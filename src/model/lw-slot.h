/* A slot is a place for an image in a design: a square's number, or one of those below. The actions
 * "choose-image", "paste-image" and "remove-image" take one. */

#pragma once

#include "model/lw-document.h"

enum
{
  LW_SLOT_NONE = 0,
  LW_SLOT_BACKGROUND = -1,
  LW_SLOT_LOGO = -2,
};

/* Whether @design has @slot. */
gboolean lw_slot_exists (int slot, LwDesign *design);

/* Returns what @design has in @slot, borrowed, or NULL. */
LwImage *lw_slot_get_image (int slot, LwDesign *design);

/* Returns "Background", "Logo" or "Picture of square 12". The caller frees it. */
char *lw_slot_dup_name (int slot);

/* Puts the first of @images, which may be NULL for none, in @slot, and any others on the squares
 * after it, as one undo step. Fails, changing nothing, if there is no room for them on the board or
 * in its file. */
gboolean lw_slot_fill (int slot,
                       LwDocument *document,
                       LwImage *const *images,
                       int n_images,
                       GError **error);
