/* A table's header: which columns hold what. */

#pragma once

#include "formats/import/lw-cells-private.h"

#define LW_NO_COLUMN (-1)
#define LW_MAX_COLUMN_PAIRS 8

typedef struct
{
  int index; /* or LW_NO_COLUMN */
  LwRole role;
} LwColumn;

/* The columns of one list of jumps. Snakes and ladders side by side make two of these. */
typedef struct
{
  int kind; /* or LW_NO_KIND */
  LwColumn first;
  LwColumn second;
  LwColumn length; /* given as well as both ends */
} LwColumnPair;

typedef struct
{
  int n_columns;
  int kind_column; /* or LW_NO_COLUMN */
  int n_pairs;     /* 0 if the line is no header */
  LwColumnPair pairs[LW_MAX_COLUMN_PAIRS];
  gboolean shares_start; /* "square, snake to, ladder to" */
} LwHeader;

/* Reads @line as a header. @above is the line before it, which may say what kinds the columns are,
 * or an empty span. */
LwHeader lw_header_read (LwSpan line, LwSpan above, char delimiter);

/* Whether @column holds an end or a distance. */
gboolean lw_header_uses (const LwHeader *header, int column);
