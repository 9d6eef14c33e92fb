/* A table as rows of text cells, and the same as separated text. */

#include "config.h"

#include "formats/import/sheets/lw-sheet.h"

#include <glib/gi18n.h>

#include "core/lw-limits.h"
#include "formats/lw-refusal-private.h"
#include "report/lw-number.h"

/* What a sheet counts for by itself, which limits how many there are. */
#define CELLS_FOR_A_SHEET 100

static void
free_row (gpointer row)
{
  if (row != NULL)
    g_ptr_array_unref (row);
}

void
lw_sheet_free (LwSheet *sheet)
{
  g_free (sheet->name);
  g_ptr_array_unref (sheet->rows);
  g_free (sheet);
}

guint
lw_sheet_count_cells (const LwSheet *sheet, guint row)
{
  const GPtrArray *cells = row < sheet->rows->len ? sheet->rows->pdata[row] : NULL;

  return cells != NULL ? cells->len : 0;
}

const char *
lw_sheet_get_cell (const LwSheet *sheet, guint row, guint column)
{
  const char *text = column < lw_sheet_count_cells (sheet, row)
                         ? ((GPtrArray *) sheet->rows->pdata[row])->pdata[column]
                         : NULL;

  return text != NULL ? text : "";
}

LwBook
lw_book_begin (void)
{
  return (LwBook){ g_ptr_array_new_with_free_func ((GDestroyNotify) lw_sheet_free) };
}

void
lw_book_add_sheet (LwBook *book, const char *name)
{
  LwSheet sheet = { g_utf8_make_valid (name, -1), g_ptr_array_new_with_free_func (free_row) };

  book->n_cells += CELLS_FOR_A_SHEET;
  g_ptr_array_add (book->sheets, g_memdup2 (&sheet, sizeof sheet));
}

gboolean
lw_book_put (LwBook *book, gsize row, gsize column, const char *text, GError **error)
{
  LwSheet *sheet = book->sheets->pdata[book->sheets->len - 1];
  gsize n_rows = sheet->rows->len;
  gsize n_cells = row < n_rows ? lw_sheet_count_cells (sheet, row) : 0;
  GPtrArray *cells;

  if (*text == '\0')
    return TRUE;

  book->n_cells += (MAX (row + 1, n_rows) - n_rows) + (MAX (column, n_cells) + 1 - n_cells);
  book->n_bytes += strlen (text);
  if (book->n_bytes > LW_MAX_FILE_BYTES)
    return lw_refuse_too_large (error, LW_MAX_FILE_BYTES);
  if (book->n_cells > LW_MAX_SHEET_CELLS)
    {
      g_autofree char *limit = lw_number_count (LW_MAX_SHEET_CELLS);

      g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
                   _ ("The table spans more than the limit of %s cells. Copy the cells that "
                      "matter and paste them."),
                   limit);
      return FALSE;
    }

  g_ptr_array_set_size (sheet->rows, (int) MAX (row + 1, n_rows));
  if (sheet->rows->pdata[row] == NULL)
    sheet->rows->pdata[row] = g_ptr_array_new_with_free_func (g_free);
  cells = sheet->rows->pdata[row];
  g_ptr_array_set_size (cells, (int) MAX (column + 1, n_cells));
  g_free (cells->pdata[column]);
  cells->pdata[column] = g_utf8_make_valid (text, -1);
  return TRUE;
}

void
lw_sheet_join_cells (LwSheet *sheet, guint row, guint first, guint last, char separator)
{
  GPtrArray *cells = sheet->rows->pdata[row];
  GString *joined = g_string_new (cells->pdata[first]);

  for (guint column = first + 1; column <= last; column++)
    g_string_append (g_string_append_c (joined, separator), lw_sheet_get_cell (sheet, row, column));
  g_ptr_array_remove_range (cells, first, last - first + 1);
  g_ptr_array_insert (cells, (int) first, g_string_free (joined, FALSE));
}

char
lw_sheet_find_stated_separator (const char *text)
{
  text += *text == '"';
  return g_ascii_strncasecmp (text, "sep=", 4) == 0 && text[4] != '\n' && (guchar) text[4] < 0x80
                 && text[4] != '\0'
             ? text[4]
             : '\0';
}

/* Returns the quote that closes a cell which opens with one at @at, or NULL. The quotes in
 * "Hamlet" is by whom? are part of the text, and so is one that is never closed. */
static const char *
find_closing_quote (const char *at, char separator)
{
  const char *after;

  if (*at != '"')
    return NULL;
  at = strchr (at + 1, '"');
  while (at != NULL && at[1] == '"')
    at = strchr (at + 2, '"');
  if (at == NULL)
    return NULL;
  after = at + 1 + strspn (at + 1, " ");
  return *after == separator || *after == '\n' || *after == '\0' ? at : NULL;
}

/* Moves past the cell at @at, and returns where it ends. Sets @cell to its text. */
static const char *
take_cell (const char *at, char separator, GString *cell)
{
  const char ends[] = { separator, '\n', '\0' };
  const char *opening = at + (separator != ' ' ? strspn (at, " ") : 0);
  const char *closing = find_closing_quote (opening, separator);

  g_string_truncate (cell, 0);
  if (closing == NULL)
    return at + g_string_append_len (cell, at, (gssize) strcspn (at, ends))->len;

  for (at = opening + 1 + strspn (opening + 1, " "); at < closing; at += 1 + (*at == '"'))
    g_string_append_c (cell, *at);
  return closing + strcspn (closing, ends);
}

LwSheet *
lw_sheet_parse (const char *text, char separator, GError **error)
{
  gboolean stated = lw_sheet_find_stated_separator (text) != '\0';
  g_autoptr (GString) cell = g_string_new (NULL);
  LwBook book = lw_book_begin ();
  g_autoptr (GPtrArray) sheets = book.sheets;
  gsize row = 0;
  gsize column = 0;

  lw_book_add_sheet (&book, "");
  /* The line that states the separator stays as an empty row, so that rows and lines agree. */
  for (const char *at = text + (stated ? strcspn (text, "\n") : 0); *at != '\0'; at += *at != '\0')
    {
      at = take_cell (at, separator, cell);
      if (!lw_book_put (&book, row, column, cell->str, error))
        return NULL;
      row += *at == '\n';
      column = *at == '\n' ? 0 : column + 1;
    }
  return g_ptr_array_steal_index (sheets, 0);
}

static void
append_cell (GString *out, const char *text, gboolean is_alone)
{
  /* A cell that is all of its row may be a sentence or a line of a program. */
  gboolean quoted = strpbrk (text, is_alone ? ";\"" : ";,\"'#%/|\t([{") != NULL;

  g_string_append (out, quoted ? "\"" : "");
  for (const char *c = text; *c != '\0'; c++)
    {
      g_string_append_c (out, g_ascii_iscntrl (*c) ? ' ' : *c);
      g_string_append (out, *c == '"' ? "\"" : "");
    }
  g_string_append (out, quoted ? "\"" : "");
}

char *
lw_sheet_to_text (const LwSheet *sheet)
{
  GString *out = g_string_new (NULL);
  guint margin = G_MAXUINT;

  for (guint row = 0; row < sheet->rows->len; row++)
    for (guint column = 0; column < MIN (margin, lw_sheet_count_cells (sheet, row)); column++)
      margin = *lw_sheet_get_cell (sheet, row, column) != '\0' ? column : margin;

  for (guint row = 0; row < sheet->rows->len; row++)
    {
      guint n_cells = lw_sheet_count_cells (sheet, row);

      for (guint column = margin; column < n_cells; column++)
        {
          g_string_append (out, column > margin ? ";" : "");
          append_cell (out, lw_sheet_get_cell (sheet, row, column), n_cells == margin + 1);
        }
      g_string_append_c (out, '\n');
    }
  return g_string_free (out, FALSE);
}
