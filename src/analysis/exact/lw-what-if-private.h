/* What if, for those who already have a solver. */

#pragma once

#include "analysis/exact/lw-solver-private.h"
#include "analysis/exact/lw-what-if.h"

/* Like lw_what_if_new() with nothing lifted. Takes the @chain of @design and its @solver. */
LwWhatIf *lw_what_if_new_take (LwDesign *design, LwChain *chain, LwSolver *solver);
