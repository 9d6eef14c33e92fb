/* Picks out what a designer should know about a board. */

#pragma once

#include "analysis/exact/lw-figures.h"

/* Returns an empty GArray of LwFinding that owns their squares. */
GArray *lw_findings_new (void);

/* Appends to @findings what stands out in the other fields of @figures. @taken says for each jump
 * whether any game can take it. */
void lw_findings_collect (GArray *findings,
                          LwFigures *figures,
                          const LwChain *chain,
                          const LwReach *reach,
                          const guint8 *taken);
