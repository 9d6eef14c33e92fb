/* Crossings: pairs of snakes and ladders that touch, taken as straight lines between the centres of
 * their squares. Special squares cross nothing. */

#pragma once

#include "core/lw-design.h"

/* The indexes of two jumps, the lower first. */
typedef struct
{
  int first;
  int second;
} LwCrossing;

/* Returns the crossings of @design, but no more than @limit: a GArray of LwCrossing for the caller.
 */
GArray *lw_crossings_list (LwDesign *design, guint limit);

/* Returns how many there are, and adds those between two locked jumps to @n_locked, or NULL. */
int lw_crossings_count (LwDesign *design, int *n_locked);
