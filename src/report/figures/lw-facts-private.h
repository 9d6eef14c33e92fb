/* The single figures that sum a design up. One list serves its own tables and a comparison. */

#pragma once

#include "analysis/exact/lw-figures.h"
#include "report/lw-table.h"

typedef enum
{
  LW_UNIT_SHARE,
  LW_UNIT_THROWS,
  LW_UNIT_TURNS,
  LW_UNIT_ROUNDS,
  LW_UNIT_MINUTES,
  LW_UNIT_SQUARES,
  LW_UNIT_COUNT, /* the label says of what */
} LwUnit;

typedef struct
{
  const char *label; /* static */
  double value;
  LwUnit unit;
  int decimals;
  /* Whether it says nothing new about this design, like the turns when each is one throw. */
  gboolean obvious;
  gboolean simulated; /* then it reads "about" so much */
} LwFact;

/* The indexes in lw_facts_of_feel(). */
typedef enum
{
  LW_FACT_LEAD_CHANGES,
  LW_FACT_EARLY_LEADER,
  LW_FACT_CLOSE_FINISH,
  LW_FACT_IDLE_THROWS,
  LW_FACT_WORST_FALL,
} LwFeelFact;

/* Return a GArray of LwFact for the caller, with the same labels for every design. */
GArray *lw_facts_of_one (LwFigures *figures);
GArray *lw_facts_of_players (LwFigures *figures, double seconds_per_throw);
GArray *lw_facts_of_feel (const LwFeel *feel);

/* Return the value of @fact as people read it, for the caller, and its static unit, or NULL. */
char *lw_fact_format (const LwFact *fact);
const char *lw_fact_get_unit (const LwFact *fact);

/* "Whole table of 4 players" and "How it feels for 4 players", for the caller. */
char *lw_facts_name_players (int players);
char *lw_facts_name_feel (int players);

/* Returns the static sentences that say where the feel, and that of the classic board, come from.
 */
const char *lw_facts_explain_feel (void);

/* Takes @facts, and returns them as a table. Those that do not exist or are obvious are left out.
 */
LwTable *lw_facts_tabulate (const char *title, GArray *facts);

/* Returns the static sentence that says why some figures are missing, or NULL. */
const char *lw_facts_explain_gaps (LwFigures *figures);

/* Adds @sentence, which may be NULL, to the note of @table. */
void lw_facts_append_note (LwTable *table, const char *sentence);
