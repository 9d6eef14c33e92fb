/* What Untangle did, in everyday words. The caller frees every result, and all of it is plain text.
 */

#pragma once

#include "analysis/generator/lw-untangle.h"

/* A line each on how many crossings went, how near the length stayed, and why any are left. */
char *lw_wording_untangling (const LwUntangling *untangling);

/* A line for each jump that moved, "Snake 87 → 24 is now 86 → 24", or "" if none did. */
char *lw_wording_untangling_moves (const LwUntangling *untangling);
