/* Excel's workbooks. One part lists the sheets, a second says which part holds each, and two more
 * have the strings and the formats that cells refer to by number. */

#include "formats/import/sheets/lw-package-private.h"

#define N_LETTERS 26

typedef struct
{
  LwBook *book;
  GHashTable *targets; /* the name of a part, by the id of its relationship */
  GPtrArray *listed;   /* each sheet's name, and then its id */
  GPtrArray *strings;
  char *strings_part;
  GHashTable *codes; /* of the workbook's own number formats, by id */
  GArray *formats;   /* the id, as a gsize, by a cell's style */
  gboolean from_1904;

  GString *text;
  gboolean in_text;
  gboolean in_phonetics; /* a guide to reading Japanese, which is no part of the text */
  char type; /* of the cell: "n", "b" and "s" are a number, a truth and a shared string */
  gsize style;
  gsize row; /* from 1, and so is the column */
  gsize column;
} Reader;

static gsize
read_index (const char *digits)
{
  return MIN (g_ascii_strtoull (digits, NULL, 10), LW_MAX_SHEET_CELLS + 1);
}

static void
start_listing (GMarkupParseContext *context,
               const char *name,
               const char **keys,
               const char **values,
               gpointer data,
               GError **error)
{
  Reader *reader = data;
  const char *id = lw_workbook_get_attribute (keys, values, "id");
  const char *target = lw_workbook_get_attribute (keys, values, "Target");
  g_autofree char *part = *target == '/' ? g_strdup (target + 1)
                                         : g_strconcat ("xl/", target, NULL);

  if (lw_workbook_name_is (name, "workbookPr"))
    reader->from_1904 = strpbrk (lw_workbook_get_attribute (keys, values, "date1904"), "1t")
                        != NULL;
  else if (lw_workbook_name_is (name, "sheet"))
    {
      g_ptr_array_add (reader->listed, g_strdup (lw_workbook_get_attribute (keys, values, "name")));
      g_ptr_array_add (reader->listed, g_strdup (id));
    }
  else if (g_str_has_suffix (lw_workbook_get_attribute (keys, values, "Type"), "/sharedStrings")
           && reader->strings_part == NULL)
    reader->strings_part = g_steal_pointer (&part);
  else if (lw_workbook_name_is (name, "Relationship"))
    g_hash_table_insert (reader->targets, g_strdup (lw_workbook_get_attribute (keys, values, "Id")),
                         g_steal_pointer (&part));
}

static void
start_style (GMarkupParseContext *context,
             const char *name,
             const char **keys,
             const char **values,
             gpointer data,
             GError **error)
{
  Reader *reader = data;
  const GSList *parent = g_markup_parse_context_get_element_stack (context)->next;
  gsize id = read_index (lw_workbook_get_attribute (keys, values, "numFmtId"));

  if (parent != NULL && lw_workbook_name_is (parent->data, "numFmts"))
    g_hash_table_insert (reader->codes, GSIZE_TO_POINTER (id),
                         g_strdup (lw_workbook_get_attribute (keys, values, "formatCode")));
  else if (parent != NULL && lw_workbook_name_is (parent->data, "cellXfs"))
    g_array_append_val (reader->formats, id);
}

/* Rows and cells say where they are, as in "B7", or else follow the last. */
static void
start_element (GMarkupParseContext *context,
               const char *name,
               const char **keys,
               const char **values,
               gpointer data,
               GError **error)
{
  Reader *reader = data;
  const char *place = lw_workbook_get_attribute (keys, values, "r");
  const char *type = lw_workbook_get_attribute (keys, values, "t");

  reader->in_phonetics |= lw_workbook_name_is (name, "rPh");
  reader->in_text = !reader->in_phonetics
                    && (lw_workbook_name_is (name, "t") || lw_workbook_name_is (name, "v"));
  if (lw_workbook_name_is (name, "row"))
    {
      reader->row = read_index (place) > 0 ? read_index (place) : reader->row + 1;
      reader->column = 0;
    }
  if (!lw_workbook_name_is (name, "c") && !lw_workbook_name_is (name, "si"))
    return;

  g_string_truncate (reader->text, 0);
  reader->type = *(*type == '\0' ? "n" : type[1] == '\0' ? type : "");
  reader->style = read_index (lw_workbook_get_attribute (keys, values, "s"));
  reader->column = g_ascii_isupper (*place) ? 0 : reader->column + 1;
  for (; g_ascii_isupper (*place) && reader->column <= LW_MAX_SHEET_CELLS; place++)
    reader->column = reader->column * N_LETTERS + (*place - 'A' + 1);
}

/* Returns the text of the cell that stores @text, for the caller, or NULL if there is no such. */
static char *
show_cell (const Reader *reader, const char *text)
{
  gsize id = reader->style < reader->formats->len
                 ? g_array_index (reader->formats, gsize, reader->style)
                 : 0;
  const char *code = g_hash_table_lookup (reader->codes, GSIZE_TO_POINTER (id));

  if (reader->type == 'n')
    return lw_cell_format_show (code != NULL ? code : lw_cell_format_get_built_in (id), text,
                                reader->from_1904);
  if (reader->type == 'b')
    return g_strdup (*text == '0' ? "FALSE" : "TRUE");
  if (reader->type != 's')
    return g_strdup (text);
  return read_index (text) < reader->strings->len
             ? g_strdup (reader->strings->pdata[read_index (text)])
             : NULL;
}

static void
end_element (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Reader *reader = data;
  const char *text = reader->text->str;
  g_autofree char *shown = NULL;

  reader->in_text = FALSE;
  reader->in_phonetics &= !lw_workbook_name_is (name, "rPh");
  if (lw_workbook_name_is (name, "si") && reader->strings->len <= LW_MAX_SHEET_CELLS)
    g_ptr_array_add (reader->strings, g_strdup (text));
  if (!lw_workbook_name_is (name, "c") || reader->book->sheets->len == 0 || *text == '\0')
    return;

  shown = show_cell (reader, text);
  if (shown == NULL)
    g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "No such string");
  else
    lw_book_put (reader->book, MAX (reader->row, 1) - 1, MAX (reader->column, 1) - 1, shown, error);
}

static void
gather_text (GMarkupParseContext *context,
             const char *text,
             gsize length,
             gpointer data,
             GError **error)
{
  Reader *reader = data;

  if (reader->in_text)
    g_string_append_len (reader->text, text, (gssize) length);
}

static gboolean
read_parts (Reader *reader, GHashTable *parts, GError **error)
{
  static const GMarkupParser listing = { start_listing };
  static const GMarkupParser cells = { start_element, end_element, gather_text };
  static const GMarkupParser styles = { start_style };
  GBytes *formats = g_hash_table_lookup (parts, "xl/styles.xml");
  GBytes *strings;

  if (!lw_workbook_parse (g_hash_table_lookup (parts, "xl/workbook.xml"), &listing, reader, error)
      || !lw_workbook_parse (g_hash_table_lookup (parts, "xl/_rels/workbook.xml.rels"), &listing,
                             reader, error))
    return FALSE;
  strings = reader->strings_part != NULL ? g_hash_table_lookup (parts, reader->strings_part) : NULL;
  if ((strings != NULL && !lw_workbook_parse (strings, &cells, reader, error))
      || (formats != NULL && !lw_workbook_parse (formats, &styles, reader, error)))
    return FALSE;

  for (guint i = 0; i < reader->listed->len; i += 2)
    {
      const char *part = g_hash_table_lookup (reader->targets, reader->listed->pdata[i + 1]);

      reader->row = 0;
      lw_book_add_sheet (reader->book, reader->listed->pdata[i]);
      if (!lw_workbook_parse (part != NULL ? g_hash_table_lookup (parts, part) : NULL, &cells,
                              reader, error))
        return FALSE;
      /* A part is read once, however many sheets claim it. */
      g_hash_table_remove (parts, part);
    }
  return TRUE;
}

gboolean
lw_xlsx_read (GHashTable *parts, LwBook *book, GError **error)
{
  g_autoptr (GHashTable) targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) listed = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GHashTable) codes = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GArray) formats = g_array_new (FALSE, FALSE, sizeof (gsize));
  Reader reader = { book, targets, listed, strings, NULL, codes, formats, .text = text };
  gboolean done = read_parts (&reader, parts, error);

  g_free (reader.strings_part);
  return done;
}
