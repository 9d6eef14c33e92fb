/* OpenDocument spreadsheets. Equal rows and cells are stored once with a count, and a sheet often
 * ends in a million empty ones. */

#include "formats/import/sheets/lw-package-private.h"

typedef struct
{
  LwBook *book;
  GString *text;
  GString *value;   /* of a cell that is a number, whose paragraphs only show it */
  int n_paragraphs; /* that are open */
  int n_ignored;    /* open elements in a comment or a drawing */
  gboolean in_cell;
  gsize row;
  gsize n_rows;
  gsize column;
  gsize n_columns;
} Reader;

static gsize
read_count (const char **keys, const char **values, const char *key)
{
  guint64 count = g_ascii_strtoull (lw_workbook_get_attribute (keys, values, key), NULL, 10);

  return CLAMP (count, 1, 2 * LW_MAX_SHEET_CELLS);
}

static gboolean
is_cell (const char *name)
{
  return lw_workbook_name_is (name, "table-cell")
         || lw_workbook_name_is (name, "covered-table-cell");
}

static void
start_in_cell (Reader *reader, const char *name)
{
  gboolean is_paragraph = lw_workbook_name_is (name, "p");

  if (reader->n_ignored > 0 || (!is_paragraph && reader->n_paragraphs == 0))
    reader->n_ignored++;
  else if (is_paragraph ? reader->n_paragraphs++ == 0 && reader->text->len > 0
                        : lw_workbook_name_is (name, "line-break"))
    g_string_append_c (reader->text, '\n');
  else if (lw_workbook_name_is (name, "s") || lw_workbook_name_is (name, "tab"))
    g_string_append_c (reader->text, ' ');
}

static void
start_element (GMarkupParseContext *context,
               const char *name,
               const char **keys,
               const char **values,
               gpointer data,
               GError **error)
{
  Reader *reader = data;

  if (reader->in_cell)
    start_in_cell (reader, name);
  else if (lw_workbook_name_is (name, "table"))
    {
      lw_book_add_sheet (reader->book, lw_workbook_get_attribute (keys, values, "name"));
      reader->row = reader->n_rows = 0;
    }
  else if (lw_workbook_name_is (name, "table-row"))
    {
      reader->row += reader->n_rows;
      reader->n_rows = read_count (keys, values, "number-rows-repeated");
      reader->column = 0;
    }
  else if (is_cell (name) && reader->book->sheets->len > 0)
    {
      gboolean is_number = g_str_equal (lw_workbook_get_attribute (keys, values, "value-type"),
                                        "float");

      g_string_assign (reader->value,
                       is_number ? lw_workbook_get_attribute (keys, values, "value") : "");
      g_string_truncate (reader->text, 0);
      reader->n_columns = read_count (keys, values, "number-columns-repeated");
      reader->in_cell = TRUE;
    }
}

static void
end_element (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->n_ignored > 0)
    reader->n_ignored--;
  else if (reader->n_paragraphs > 0)
    reader->n_paragraphs -= lw_workbook_name_is (name, "p");
  else if (reader->in_cell)
    {
      if (reader->value->len > 0 && strchr (reader->text->str, '/') == NULL)
        g_string_assign (reader->text, reader->value->str);
      for (gsize i = 0; reader->text->len > 0 && i / reader->n_columns < reader->n_rows; i++)
        {
          if (!lw_book_put (reader->book, reader->row + i / reader->n_columns,
                            reader->column + i % reader->n_columns, reader->text->str, error))
            return;
        }
      reader->column += reader->n_columns;
      reader->in_cell = FALSE;
    }
}

static void
gather_text (GMarkupParseContext *context,
             const char *text,
             gsize length,
             gpointer data,
             GError **error)
{
  Reader *reader = data;

  if (reader->n_paragraphs > 0 && reader->n_ignored == 0)
    g_string_append_len (reader->text, text, (gssize) length);
}

gboolean
lw_ods_read (GBytes *content, LwBook *book, GError **error)
{
  static const GMarkupParser parser = { start_element, end_element, gather_text };
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  Reader reader = { book, text, value };

  return lw_workbook_parse (content, &parser, &reader, error);
}
