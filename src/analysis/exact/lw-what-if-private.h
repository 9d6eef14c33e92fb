/* What if, for those who already have a solver. */

#pragma once

#include "analysis/exact/lw-solver-private.h"
#include "analysis/exact/lw-what-if.h"

/* Like lw_what_if_new() with nothing lifted. The @chain of @design and its @solver must outlive the
 * result. */
LwWhatIf *lw_what_if_new_borrowing (LwDesign *design, const LwChain *chain, const LwSolver *solver);
