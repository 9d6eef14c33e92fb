/* Several designs side by side. The caller frees every result. */

#pragma once

#include "analysis/exact/lw-figures.h"
#include "report/lw-table.h"

/* In place of the seconds that a throw takes: each board is timed at the pace of its design. */
#define LW_OWN_PACE (-1.0)

/* Of a compared board's name, in characters. */
#define LW_MAX_NAME_LENGTH 80

typedef struct
{
  const char *name;
  LwFigures *figures; /* with LW_FIGURES_GAME and the feel */
} LwCompared;

/* Returns the seconds that a throw takes on @board, if they are compared at @seconds_per_throw. */
static inline double
lw_compared_get_pace (const LwCompared *board, double seconds_per_throw)
{
  return seconds_per_throw == LW_OWN_PACE ? board->figures->design->seconds_per_throw
                                          : seconds_per_throw;
}

/* Returns a table with a row for each figure, and a column for each of @n_boards (at least one)
 * after the column of labels. Cells that differ from the first board's enough for players to
 * notice are marked. An empty row, and one with only its label, begin each section. */
LwTable *lw_comparison_table (const LwCompared *boards, int n_boards, double seconds_per_throw);

/* The same with only what a choice turns on, and only figures in its cells. */
LwTable *lw_comparison_digest (const LwCompared *boards, int n_boards, double seconds_per_throw);

/* lw-comparison-words.c. Returns a name that is none of the NULL-terminated @taken: @title if that
 * will do, or else @file_name without its extension, or else a numbered form of one. @title may be
 * empty, and @file_name NULL. */
char *lw_comparison_name (const char *title, const char *file_name, const char *const *taken);

/* Returns a sentence for each set of rules, which names the boards unless they all share it. */
char *lw_comparison_rules (const LwCompared *boards, int n_boards);

/* Returns a line, such as "Quickest", for each way in which the board at @index is clearly ahead of
 * all the others. */
char *lw_comparison_distinctions (const LwCompared *boards,
                                  int n_boards,
                                  int index,
                                  double seconds_per_throw);
