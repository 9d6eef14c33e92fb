/* Designs, rules and routes in everyday words. The caller frees every result, and all of it
 * is plain text. */

#pragma once

#include "analysis/lw-route.h"
#include "core/lw-game.h"
#include "report/lw-table.h"

/* The title, or "Untitled board". Borrowed from @design. */
const char *lw_wording_title (LwDesign *design);

/* The same as players see it, with "Snakes & Ladders" for none. */
const char *lw_wording_printed_title (LwDesign *design);

/* "Snake", "Ladder" or, for any special, "Special". Static. */
const char *lw_wording_jump_kind (LwJumpKind kind);

/* "Snake from 51 to 41" or "“Miss a turn” on 7" */
char *lw_wording_jump (LwDesign *design, const LwJump *jump);

/* "back 10", "up 12", "again" or "miss 2" */
char *lw_wording_jump_length (const LwJump *jump);

/* "Square 51, head of a snake to 41", with its caption if it has one. */
char *lw_wording_square (LwDesign *design, int square);

/* "10 snakes" or "5 to 10 ladders" */
char *lw_wording_count (LwJumpKind kind, LwRange count);

/* "The brief is met.", or what it still needs and the first few of its other @breaches, a
 * GPtrArray of LwProblem. NULL under a brief with no restrictions. */
char *lw_wording_brief_status (LwDesign *design, const GPtrArray *breaches);

/* "100 squares, 10 snakes, 10 ladders, each 10 to 30 long, no two ends on one square" */
char *lw_wording_brief (const LwBrief *brief);

/* "10.0 minutes for 4 players", for a @number that is written out already. */
char *lw_wording_minutes (const char *number, int players);

/* "At 10 seconds a throw." */
char *lw_wording_pace (double seconds_per_throw);

/* The sentence that says what the spread is. Static. */
const char *lw_wording_spread_note (void);

/* "one die", "two dice", "a spinner of 15" */
char *lw_wording_dice (const LwDice *dice);

/* "One die, exact finish", and whatever else differs from the default. */
char *lw_wording_rules (const LwRules *rules);

/* What the specials of @kind do, in a sentence of the leaflet. Static. */
const char *lw_wording_effect_rule (LwJumpKind kind);

/* The rules in force as whole sentences, in the order that a leaflet would have them. */
GStrv lw_wording_rules_leaflet (LwDesign *design);

/* The result of lw_search_get_route() for @design, as a table whose title gives the number of
 * throws. */
LwTable *lw_wording_route (LwDesign *design, const GArray *route);
