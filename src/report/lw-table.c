/* Tables of worded results, and their layout as plain text. */

#include "report/lw-table.h"

#include <math.h>

#define N_FACT_COLUMNS 3
#define LINE_WIDTH 78

static void
clear_cell (gpointer data)
{
  g_free (((LwTableCell *) data)->text);
}

LwTable *
lw_table_new_facts (const char *title)
{
  LwTable *table = g_new0 (LwTable, 1);

  table->title = g_strdup (title);
  table->n_columns = N_FACT_COLUMNS;
  table->cells = g_array_new (FALSE, FALSE, sizeof (LwTableCell));
  g_array_set_clear_func (table->cells, clear_cell);
  return table;
}

LwTable *
lw_table_new (const char *title, const char *const *headings)
{
  LwTable *table = lw_table_new_facts (title);

  table->headings = g_strdupv ((char **) headings);
  table->n_columns = (int) g_strv_length (table->headings);
  return table;
}

void
lw_table_free (LwTable *table)
{
  g_free (table->title);
  g_free (table->note);
  g_strfreev (table->headings);
  g_array_unref (table->cells);
  g_free (table);
}

static LwTableCell *
append (LwTable *table, LwTableCell cell)
{
  g_array_append_val (table->cells, cell);
  return &g_array_index (table->cells, LwTableCell, table->cells->len - 1);
}

LwTableCell *
lw_table_take_text (LwTable *table, char *text)
{
  return append (table, (LwTableCell){ .text = text, .value = NAN });
}

LwTableCell *
lw_table_take_figure (LwTable *table, double value, char *text)
{
  return append (table, (LwTableCell){ .text = text, .value = value, .figure = TRUE });
}

void
lw_table_take_fact (LwTable *table, const char *label, double value, char *text, const char *unit)
{
  lw_table_take_text (table, g_strdup (label));
  lw_table_take_figure (table, value, text);
  lw_table_take_text (table, g_strdup (unit != NULL ? unit : ""));
}

int
lw_table_count_rows (const LwTable *table)
{
  return (int) table->cells->len / table->n_columns;
}

const LwTableCell *
lw_table_get_cell (const LwTable *table, int row, int column)
{
  return &g_array_index (table->cells, LwTableCell, row * table->n_columns + column);
}

GPtrArray *
lw_table_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) lw_table_free);
}

/* Returns the columns that @text takes up on a terminal. */
static int
measure (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      if (!g_unichar_iszerowidth (character))
        width += g_unichar_iswide (character) ? 2 : 1;
    }
  return width;
}

/* Prints @text indented, breaking its lines at spaces. A list's items hang, to set them apart. */
static void
print_paragraph (const char *text, gboolean hanging, GString *out)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  int width = 1;

  g_string_append_c (out, ' ');
  for (int i = 0; words[i] != NULL; i++)
    {
      if (i > 0 && width + 1 + measure (words[i]) > LINE_WIDTH)
        {
          width = hanging ? 3 : 1;
          g_string_append_printf (out, "\n%*s", width, "");
        }
      g_string_append_printf (out, " %s", words[i]);
      width += 1 + measure (words[i]);
    }
  g_string_append_c (out, '\n');
}

typedef struct
{
  int width;
  gboolean figures;
  gboolean marks;
} Column;

static Column
measure_column (const LwTable *table, int index)
{
  Column column = { .width = table->headings != NULL ? measure (table->headings[index]) : 0 };

  for (int row = 0; row < lw_table_count_rows (table); row++)
    {
      const LwTableCell *cell = lw_table_get_cell (table, row, index);

      column.width = MAX (column.width, measure (cell->text));
      column.figures |= cell->figure;
      column.marks |= cell->marked;
    }
  return column;
}

/* Prints a row, or the headings for row -1. */
static void
print_row (const LwTable *table, const Column *columns, int row, GString *out)
{
  for (int i = 0; i < table->n_columns; i++)
    {
      const LwTableCell *cell = row >= 0 ? lw_table_get_cell (table, row, i) : NULL;
      const char *text = cell != NULL ? cell->text : table->headings[i];
      int padding = columns[i].width - measure (text);
      gboolean is_unit = table->headings == NULL && i == N_FACT_COLUMNS - 1;

      g_string_append_printf (out, "%s%*s%s%*s", is_unit ? " " : "  ",
                              columns[i].figures ? padding : 0, "", text,
                              columns[i].figures ? 0 : padding, "");
      if (columns[i].marks)
        g_string_append (out, cell != NULL && cell->marked ? " *" : "  ");
    }

  while (out->len > 0 && out->str[out->len - 1] == ' ')
    g_string_truncate (out, out->len - 1);
  g_string_append_c (out, '\n');
}

void
lw_table_print (const LwTable *table, GString *out)
{
  g_autofree Column *columns = g_new (Column, table->n_columns);
  int n_rows = lw_table_count_rows (table);

  for (int i = 0; i < table->n_columns; i++)
    columns[i] = measure_column (table, i);

  if (table->title != NULL)
    g_string_append_printf (out, "%s\n", table->title);
  for (int row = table->headings != NULL && n_rows > 0 ? -1 : 0; row < n_rows; row++)
    if (table->n_columns > 1)
      print_row (table, columns, row, out);
    else if (row >= 0)
      print_paragraph (lw_table_get_cell (table, row, 0)->text, TRUE, out);
  if (table->note != NULL)
    print_paragraph (table->note, FALSE, out);
}

char *
lw_table_list_print (const GPtrArray *tables)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < tables->len; i++)
    {
      if (i > 0)
        g_string_append_c (out, '\n');
      lw_table_print (tables->pdata[i], out);
    }
  return g_string_free (out, FALSE);
}
