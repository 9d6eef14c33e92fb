/* What the Generate dialog says of the boards that it offers, and of the board that they replace.
 * The caller frees every result. */

#pragma once

#include "analysis/generator/lw-generator.h"

/* Short lines to go under lw_wording_candidate_length(): the minutes if that has none, the feel if
 * there are several players, and any crossings or miss. The spread and the shortest game are there
 * unless a board has a feel and reached its minutes without a crossing. */
char *lw_wording_card (const LwCandidate *candidate);

/* Sentences that say which jumps of @design stay on a generated board, or NULL if it has none. */
char *lw_wording_what_stays (LwDesign *design);
