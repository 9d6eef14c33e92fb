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

/* Returns the separator in a first line such as "sep=;", or NULL. */
static const char *
find_stated_separator (const char *text)
{
  text += *text == '"';
  return g_ascii_strncasecmp (text, "sep=", 4) == 0 && text[4] != '\n' && (guchar) text[4] < 0x80
                 && text[4] != '\0'
             ? text + 4
             : NULL;
}

gboolean
lw_sheet_states_separator (const char *text)
{
  return find_stated_separator (text) != NULL;
}

/* Moves past the cell at @at, and returns where it ends. Sets @cell to its text. */
static const char *
take_cell (const char *at, char separator, GString *cell)
{
  gboolean quoted = *at == '"';

  g_string_truncate (cell, 0);
  for (at += quoted; *at != '\0' && (quoted || (*at != separator && *at != '\n')); at++)
    {
      if (quoted && *at == '"' && at[1] != '"')
        quoted = FALSE;
      else
        g_string_append_c (cell, *(at += quoted && *at == '"'));
    }
  return at;
}

/* A column of sentences has commas here and there, and a table has them in most rows. */
static char
guess_separator (const char *text)
{
  g_autoptr (GString) cell = g_string_new (NULL);

  for (const char *separator = "\t;,"; *separator != '\0'; separator++)
    {
      int n_rows = 0;
      int n_parted = 0;
      gboolean parted = FALSE;

      for (const char *at = text; *at != '\0'; at += *at != '\0')
        {
          at = take_cell (at, *separator, cell);
          if (*at == *separator)
            parted |= *separator != ',' || at[1] != ' ';
          else if (parted || cell->len > 0)
            {
              n_rows++;
              n_parted += parted;
              parted = FALSE;
            }
        }
      if (2 * (n_parted + parted) > n_rows)
        return *separator;
    }
  return '\n';
}

LwSheet *
lw_sheet_parse (const char *text, GError **error)
{
  const char *stated = find_stated_separator (text);
  char separator = stated != NULL ? *stated : guess_separator (text);
  g_autoptr (GString) cell = g_string_new (NULL);
  LwBook book = lw_book_begin ();
  g_autoptr (GPtrArray) sheets = book.sheets;
  gsize row = 0;
  gsize column = 0;

  lw_book_add_sheet (&book, "");
  /* The line that states the separator stays as an empty row, so that rows and lines agree. */
  for (const char *at = text + (stated != NULL ? strcspn (text, "\n") : 0); *at != '\0';
       at += *at != '\0')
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
