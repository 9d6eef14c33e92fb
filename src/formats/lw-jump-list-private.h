/* The jumps that a reader has found so far. */

#pragma once

#include "formats/lw-reading.h"

typedef struct
{
  GArray *jumps; /* of LwJump */
  GArray *lines; /* of int: where each was found, or 0 */

  /*< private >*/
  GHashTable *seen;
} LwJumpList;

/* Returns an empty list. */
LwJumpList *lw_jump_list_new (void);

/* Frees @list. */
void lw_jump_list_free (LwJumpList *list);

/* Adds @jump, or warns in @reading if the very same is there already. Fails with LW_ERROR_LIMIT on
 * a full list. */
gboolean lw_jump_list_add (LwJumpList *list,
                           LwJump jump,
                           int line,
                           LwReading *reading,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwJumpList, lw_jump_list_free)
