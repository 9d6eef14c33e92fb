/* What stands out in a design's exact figures, in plain words. */

#pragma once

#include "analysis/exact/lw-figures.h"
#include "report/lw-table.h"

typedef struct
{
  char *sentence;  /* "Nobody can finish from 99. 36.1% of games are caught there." */
  GArray *squares; /* of int, rising: those to light up */
} LwWordedFinding;

/* Returns a GPtrArray of LwWordedFinding for the caller, gravest first. Many findings of one kind
 * are merged into one, so the list is always short. */
GPtrArray *lw_findings_report_list (LwFigures *figures);

/* Returns the same sentences as a table of one column. */
LwTable *lw_findings_report_table (LwFigures *figures);
