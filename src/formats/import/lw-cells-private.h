/* Lines as rows of cells. */

#pragma once

#include "formats/import/lw-tokens-private.h"

/* Cells past this many are not looked at. */
#define LW_MAX_CELLS 256

typedef struct
{
  int n_cells;
  gboolean delimited; /* if not, each token is a cell and none is empty */
  LwSpan cells[LW_MAX_CELLS];
} LwCells;

/* Returns the separator that splits most of @n_lines, or '\0' if none splits any. */
char lw_cells_choose_delimiter (const LwSpan *lines, int n_lines);

/* Splits @line at @delimiter if it has one, and else into its words and numbers. */
void lw_cells_split (LwCells *cells, LwSpan line, char delimiter);

/* Returns the cell in @column, which is empty past the end of the row. */
LwSpan lw_cells_get (const LwCells *cells, int column);

/* Returns the number that @cell holds, or NULL if it holds anything else. "1,024" and "51,0" in a
 * single cell are put together in @scratch. */
const LwToken *lw_cell_get_number (LwSpan cell, LwToken *scratch);

/* Whether @cell holds nothing, or only a dash or the like. */
gboolean lw_cell_is_empty (LwSpan cell);

/* Returns the kind that the cells with only known words name, or LW_NO_KIND. */
int lw_cells_find_kind (const LwCells *cells);

/* Returns how many cells hold a number and nothing else. */
int lw_cells_count_numbers (const LwCells *cells);
