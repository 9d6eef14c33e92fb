/* Targets, suggestions and generated boards in everyday words. The caller frees every result, and
 * all of it is plain text. */

#pragma once

#include "analysis/generator/lw-generator.h"
#include "analysis/generator/lw-suggest.h"
#include "report/lw-table.h"

/* The target of @design: "35 throws on average", "20 minutes for 4 players", "No target". */
char *lw_wording_target (LwDesign *design);

/* "Move the snake’s head from 51 to 55", for a suggestion made for @design. */
char *lw_wording_suggestion (LwDesign *design, const LwSuggestion *suggestion);

/* What @suggestion leads to: "35.02 throws on average", or minutes if the target has them. */
char *lw_wording_suggestion_result (LwDesign *design, const LwSuggestion *suggestion);

/* The figures of @candidate, as a table of facts. */
LwTable *lw_wording_candidate (const LwCandidate *candidate);

/* For under a thumbnail: "35.02 throws on average", or "15.0 minutes for 4 players". */
char *lw_wording_candidate_length (const LwCandidate *candidate);

/* Its other figures in short lines: the spread, the shortest game, any crossings, and any miss. */
char *lw_wording_candidate_details (const LwCandidate *candidate);

/* Sentences that say whether @candidate reached its target and, if not, what it misses and what was
 * in the way. */
char *lw_wording_candidate_verdict (const LwCandidate *candidate, gboolean first_of_several);
