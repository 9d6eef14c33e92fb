/* Variety: what a tidy board needs as a whole so as not to look like wallpaper. */

#pragma once

#include "analysis/generator/lw-placement-private.h"

typedef struct _LwVariety LwVariety;

/* Returns a judge of @placement, which it borrows and follows. */
LwVariety *lw_variety_new (const LwPlacement *placement);

/* Frees @variety. */
void lw_variety_free (LwVariety *variety);

/* Returns the cost, never negative, of having the jump at @index in the place of @jump, on the
 * scale of tidiness. Each fault costs @firmness or more. It is 0 unless the target asks for a tidy
 * board.
 */
double lw_variety_cost (LwVariety *variety, int index, LwJump jump, double firmness);

/* Returns by how many jumps the placement falls short of its quotas. */
int lw_variety_count_faults (LwVariety *variety);
