/* A table of worded results. Panels, the terminal, the clipboard, CSV and PDF only lay these out.
 * All text is plain, never markup. */

#pragma once

#include <glib.h>

typedef struct
{
  char *text;      /* as people read it */
  double value;    /* at full precision for CSV; NAN in a cell of words */
  gboolean figure; /* lines up on the right */
  gboolean marked; /* picked out, as a difference that matters */
} LwTableCell;

typedef struct
{
  char *title;
  char *note; /* a sentence under the table, or NULL */
  int n_columns;
  GStrv headings; /* NULL in a table of facts, whose columns are label, value and unit */
  GArray *cells;  /* of LwTableCell, row by row */
} LwTable;

/* Returns an empty table with the NULL-terminated @headings. */
LwTable *lw_table_new (const char *title, const char *const *headings);

/* Returns an empty table of label, value and unit. */
LwTable *lw_table_new_facts (const char *title);

/* Frees @table. */
void lw_table_free (LwTable *table);

/* Appends a cell of words, and takes @text. The result is valid until the next cell is added. */
LwTableCell *lw_table_take_text (LwTable *table, char *text);

/* Appends a cell for @value, and takes @text, which is how people read it. */
LwTableCell *lw_table_take_figure (LwTable *table, double value, char *text);

/* Appends a row to a table of facts, and takes @text. @unit may be NULL. */
void lw_table_take_fact (LwTable *table,
                         const char *label,
                         double value,
                         char *text,
                         const char *unit);

/* Returns the number of full rows. */
int lw_table_count_rows (const LwTable *table);

/* Returns a cell, counted from 0. */
const LwTableCell *lw_table_get_cell (const LwTable *table, int row, int column);

/* Returns a new list that owns the LwTables added to it. */
GPtrArray *lw_table_list_new (void);

/* Appends @table to @out in aligned columns, for a terminal or the clipboard. */
void lw_table_print (const LwTable *table, GString *out);

/* Returns all of @tables printed, a blank line between them. The caller frees it. */
char *lw_table_list_print (const GPtrArray *tables);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTable, lw_table_free)
