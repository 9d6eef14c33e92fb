/* A table as rows of text cells. Nothing here knows of boards. */

#pragma once

#include <glib.h>

#define LW_MAX_SHEET_CELLS 1000000

typedef struct
{
  char *name;      /* valid UTF-8, and empty unless it comes from a workbook */
  GPtrArray *rows; /* each a GPtrArray of valid UTF-8, or NULL for an empty row */
} LwSheet;

/* Sheets that are being filled. Together they may span LW_MAX_SHEET_CELLS, empty ones included, and
 * hold LW_MAX_FILE_BYTES of text. */
typedef struct
{
  GPtrArray *sheets; /* of LwSheet */
  gsize n_cells;
  gsize n_bytes;
} LwBook;

/* Returns a book with no sheets. The caller unrefs its `sheets`. */
LwBook lw_book_begin (void);

/* Adds a sheet called @name. */
void lw_book_add_sheet (LwBook *book, const char *name);

/* Puts @text in a cell of the last sheet, unless it is empty. Fails with LW_ERROR_LIMIT. */
gboolean lw_book_put (LwBook *book, gsize row, gsize column, const char *text, GError **error);

/* Returns the separator if @text begins with a line such as "sep=;", or else '\0'. */
char lw_sheet_find_stated_separator (const char *text);

/* Returns the sheet in @text, after RFC 4180. With '\n' for @separator it has one column. A cell
 * that is not in quotes keeps the spaces before it. */
LwSheet *lw_sheet_parse (const char *text, char separator, GError **error);

/* Makes one cell of those from @first to @last, which @row has, with @separator between them. */
void lw_sheet_join_cells (LwSheet *sheet, guint row, guint first, guint last, char separator);

/* Returns the text of a cell, counting from 0. It is empty past the end of a row or of the sheet.
 */
const char *lw_sheet_get_cell (const LwSheet *sheet, guint row, guint column);

/* Returns how many cells @row has, up to its last that is not empty. */
guint lw_sheet_count_cells (const LwSheet *sheet, guint row);

/* Returns @sheet with a line to each row and semicolons between the cells, less any columns on the
 * left that are empty throughout. The caller frees it. */
char *lw_sheet_to_text (const LwSheet *sheet);

/* Frees @sheet. */
void lw_sheet_free (LwSheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwSheet, lw_sheet_free)
