/* The rows of a table that has a header. */

#include "config.h"

#include <glib/gi18n.h>

#include "formats/import/lw-importers-private.h"

typedef struct
{
  LwCells cells;
  int kind;
} Row;

/* Spaces do not show which cell is which once a name has two words. If the row has just as many
 * numbers as the header needs, they are dealt out to its columns in order. */
static gboolean
deal_numbers (const LwHeader *header, LwSpan line, LwCells *cells)
{
  int needed = 0;

  for (int column = 0; column < header->n_columns; column++)
    needed += lw_header_uses (header, column);
  if (lw_span_count (line, LW_TOKEN_NUMBER) != needed
      || lw_span_count (line, LW_TOKEN_NOT_NUMBER) > 0)
    return FALSE;

  cells->n_cells = header->n_columns;
  for (int column = 0; column < header->n_columns; column++)
    {
      cells->cells[column] = (LwSpan){ 0 };
      if (lw_header_uses (header, column))
        {
          cells->cells[column] = lw_span_of (lw_span_find (line, LW_TOKEN_NUMBER));
          line.first = cells->cells[column].end;
        }
    }
  return TRUE;
}

static int
find_kind (const LwHeader *header, const LwCells *cells)
{
  LwLabel label = lw_span_get_label (lw_cells_get (cells, header->kind_column));

  if (header->kind_column == LW_NO_COLUMN || !cells->delimited)
    return lw_cells_find_kind (cells);
  if (lw_label_has (label, LW_WORD_KIND))
    return lw_label_get_kind (label);
  if (lw_label_has (label, LW_WORD_BACK | LW_WORD_FORWARD))
    return label.role == LW_ROLE_BACK ? LW_SNAKE : LW_LADDER;
  return LW_NO_KIND;
}

static gboolean
read_field (const LwSketch *sketch,
            const Row *row,
            LwColumn column,
            LwField *field,
            LwToken *scratch,
            GError **error)
{
  LwSpan cell = lw_cells_get (&row->cells, column.index);

  *field = (LwField){ lw_cell_get_number (cell, scratch), column.role };
  return field->number != NULL || lw_cell_is_empty (cell)
         || lw_sketch_refuse_span (sketch, cell, error);
}

/* A column called "length" beside both ends may be in centimetres, so it only earns a warning. */
static void
compare_length (const LwSketch *sketch, const Row *row, LwColumn column, const LwField ends[2])
{
  LwToken scratch;
  const LwToken *length = lw_cell_get_number (lw_cells_get (&row->cells, column.index), &scratch);

  if (length != NULL && ends[0].number != NULL && ends[1].number != NULL
      && ABS (length->value) != ABS (ends[0].number->value - ends[1].number->value))
    lw_reading_warn (sketch->reading, length->line,
                     _ ("From %d to %d is not %d squares. The two ends were used."),
                     ends[0].number->value, ends[1].number->value, ABS (length->value));
}

static gboolean
read_pairs (LwSketch *sketch, const LwHeader *header, const Row *row, GError **error)
{
  guint before = sketch->entries->len;

  for (int i = 0; i < header->n_pairs; i++)
    {
      const LwColumnPair *pair = &header->pairs[i];
      gboolean is_last_chance = i + 1 == header->n_pairs && sketch->entries->len == before;
      LwToken scratch[2];
      LwField ends[2];

      if (!read_field (sketch, row, pair->first, &ends[0], &scratch[0], error)
          || !read_field (sketch, row, pair->second, &ends[1], &scratch[1], error))
        return FALSE;
      if (header->shares_start && !is_last_chance
          && (ends[1].number == NULL || ends[1].number->value == 0))
        continue;

      compare_length (sketch, row, pair->length, ends);
      if (!lw_sketch_add_fields (sketch, pair->kind != LW_NO_KIND ? pair->kind : row->kind, ends[0],
                                 ends[1], error))
        return FALSE;
    }
  return TRUE;
}

/* Returns how many of the row's cells under ends and distances hold a number, and any text. */
static int
count_numbers (const LwHeader *header, const LwCells *cells, int *n_texts)
{
  int n_numbers = 0;

  *n_texts = 0;
  for (int column = 0; column < cells->n_cells; column++)
    {
      LwToken scratch;

      if (!lw_header_uses (header, column) || lw_cell_is_empty (cells->cells[column]))
        continue;
      if (lw_cell_get_number (cells->cells[column], &scratch) != NULL)
        n_numbers++;
      else
        (*n_texts)++;
    }
  return n_numbers;
}

/* Where one of two lists has run out and only spaces hold its place, the direction of the pair
 * tells which is left. A distance has none. */
static gboolean
is_rest_of_one_list (const LwHeader *header, LwSpan line)
{
  for (int i = 0; i < header->n_pairs; i++)
    {
      if (lw_role_is_distance (header->pairs[i].second.role)
          || header->pairs[i].first.role != LW_ROLE_FROM)
        return FALSE;
    }
  return header->n_pairs > 1 && lw_span_count (line, LW_TOKEN_NUMBER) == 2;
}

LwImportResult
lw_import_row (LwSketch *sketch,
               const LwHeader *header,
               LwSpan line,
               char delimiter,
               int section_kind,
               GError **error)
{
  int n_texts;
  Row row;

  lw_cells_split (&row.cells, line, delimiter);
  row.kind = find_kind (header, &row.cells);
  if (row.kind == LW_NO_KIND)
    row.kind = section_kind;

  if (row.cells.delimited)
    {
      if (count_numbers (header, &row.cells, &n_texts) == 0 && n_texts < 2)
        return LW_IMPORT_OTHER_FORM;
    }
  else if (lw_span_get_label (line).role > LW_ROLE_PLACE && lw_import_is_sentence (line))
    return LW_IMPORT_OTHER_FORM;
  else if (is_rest_of_one_list (header, line))
    return lw_import_result (lw_sketch_add_pairs (sketch, LW_NO_KIND, line, LW_ROLE_TO, error));
  else if (!deal_numbers (header, line, &row.cells))
    {
      if (count_numbers (header, &row.cells, &n_texts) == 0 || lw_import_is_sentence (line))
        return LW_IMPORT_OTHER_FORM;
      if (row.cells.n_cells < header->n_columns && header->n_pairs > 1)
        return lw_import_result (lw_import_refuse_columns (line, error));
    }

  return lw_import_result (read_pairs (sketch, header, &row, error));
}

void
lw_import_warn_of_columns (const LwSketch *sketch,
                           const LwHeader *header,
                           LwSpan line,
                           char delimiter)
{
  LwCells cells;

  lw_cells_split (&cells, line, delimiter);
  for (int column = 0; cells.delimited && column < cells.n_cells; column++)
    {
      LwLabel label = lw_span_get_label (cells.cells[column]);
      gboolean matters = label.meanings == LW_WORD_SIZE
                         || (label.role != LW_ROLE_NONE && lw_label_has (label, LW_WORD_KIND));

      if (matters && !lw_header_uses (header, column)
          && !lw_reading_has_warned_enough (sketch->reading))
        {
          g_autofree char *heading = lw_span_dup_excerpt (cells.cells[column], sketch->text);

          lw_reading_warn (sketch->reading, line.first->line, _ ("The column “%s” was not used."),
                           heading);
        }
    }
}
