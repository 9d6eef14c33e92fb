/* Rows with no header. Two numbers are a jump. More than two need an explanation that holds for
 * every row, and for which there is no rival: row numbers, lengths, or two lists side by side. */

#include "config.h"

#include <glib/gi18n.h>

#include "formats/import/lw-importers-private.h"

#define MAX_NUMBERS 4

typedef enum
{
  LAYOUT_PAIR = 1 << 0,
  LAYOUT_NUMBERED = 1 << 1,
  LAYOUT_LENGTH = 1 << 2,
  LAYOUT_NUMBERED_LENGTH = 1 << 3,
  LAYOUT_SIDE_BY_SIDE = 1 << 4,
  LAYOUT_ANY = (1 << 5) - 1,
} Layout;

typedef struct
{
  int kind;
  int n_numbers; /* may be more than are kept */
  LwToken numbers[MAX_NUMBERS];
  LwSpan spoilt; /* the first cell that has digits but is no number, or an empty span */
} Row;

gboolean
lw_import_refuse_columns (LwSpan row, GError **error)
{
  return lw_refuse (error, row.first->line,
                    _ ("It is not clear which of these numbers belong together. Use commas between "
                       "columns, and a header such as “from, to” above them."));
}

static void
gather_numbers (Row *row, const LwCells *cells)
{
  *row = (Row){ .kind = lw_cells_find_kind (cells) };
  for (int i = 0; i < cells->n_cells; i++)
    {
      LwSpan cell = cells->cells[i];
      LwToken scratch;
      const LwToken *number = lw_cell_get_number (cell, &scratch);

      if (number != NULL && row->n_numbers++ < MAX_NUMBERS)
        row->numbers[row->n_numbers - 1] = *number;
      if (number == NULL && row->n_numbers == 1 && !lw_cell_is_empty (cell)
          && cell.first->type == LW_TOKEN_NOT_NUMBER)
        {
          /* What comes after it must not be taken for the other end. */
          row->spoilt = cell;
          return;
        }
      if (number == NULL && row->spoilt.first == NULL && !lw_cell_is_empty (cell)
          && (row->n_numbers == 1 || cell.first->type == LW_TOKEN_NOT_NUMBER))
        row->spoilt = cell;
    }
}

static Row
read_row (LwSpan line, char delimiter)
{
  LwCells cells;
  Row row;

  lw_cells_split (&cells, line, delimiter);
  gather_numbers (&row, &cells);
  if (row.n_numbers < 2 && row.spoilt.first == NULL)
    {
      lw_cells_split (&cells, line, '\0');
      gather_numbers (&row, &cells);
    }
  return row;
}

/* Whether @line is plainly several pairs: "3,22 13,26" or "Snakes: 51 41 62 19". */
static gboolean
is_run_of_pairs (LwSpan line)
{
  const LwToken *first = lw_span_find (line, LW_TOKEN_NUMBER);
  int gaps[2] = { 0 }; /* what stands inside a pair, and between two */
  int n_numbers = 0;

  if (lw_span_count (line, LW_TOKEN_NUMBER) < MAX_NUMBERS)
    return FALSE;
  if (first[-1].type == LW_TOKEN_COLON)
    return TRUE;

  for (const LwToken *token = first + 1; token < line.end; token++)
    {
      int gap = token[-1].type == LW_TOKEN_NUMBER ? ' ' : token[-1].value;

      if (token->type == LW_TOKEN_WORD)
        return FALSE;
      if (token->type != LW_TOKEN_NUMBER)
        continue;
      if (n_numbers < 2)
        gaps[n_numbers] = gap;
      if (gaps[n_numbers++ % 2] != gap)
        return FALSE;
    }
  return gaps[0] != gaps[1] && n_numbers % 2 == 1;
}

static gboolean
is_length (const LwToken *numbers)
{
  return ABS (numbers[2].value) == ABS (numbers[1].value - numbers[0].value);
}

static gboolean
goes_down (const LwToken *pair)
{
  return pair[1].value < pair[0].value;
}

/* Returns the Layouts that could explain @row, given the row @before it, or NULL for the first. */
static guint
list_layouts (const Row *row, const Row *before, const Row *first)
{
  const LwToken *numbers = row->numbers;
  gboolean numbered = numbers[0].value == 1
                      || (before != NULL ? numbers[0].value == before->numbers[0].value + 1 : TRUE);

  if (row->n_numbers == 2)
    return LAYOUT_PAIR | (first->n_numbers == MAX_NUMBERS ? LAYOUT_SIDE_BY_SIDE : 0);
  if (row->n_numbers == 3)
    return (numbered ? LAYOUT_NUMBERED : 0) | (is_length (numbers) ? LAYOUT_LENGTH : 0);
  if (row->n_numbers != MAX_NUMBERS)
    return 0;
  return (numbered && is_length (numbers + 1) ? LAYOUT_NUMBERED_LENGTH : 0)
         | (goes_down (numbers) == goes_down (first->numbers) && row->kind == LW_NO_KIND
                    && goes_down (numbers + 2) != goes_down (numbers)
                ? LAYOUT_SIDE_BY_SIDE
                : 0);
}

static gboolean
find_layout (const LwSketch *sketch,
             const LwSpan *rows,
             int n_rows,
             char delimiter,
             guint *layouts,
             GError **error)
{
  Row first = read_row (rows[0], delimiter);
  Row before = first;

  *layouts = LAYOUT_ANY;
  /* Only a 1 can begin a numbering that has no second row to bear it out. */
  if (n_rows == 1 && first.numbers[0].value != 1)
    *layouts &= ~(LAYOUT_NUMBERED | LAYOUT_NUMBERED_LENGTH);

  for (int i = 0; i < n_rows; i++)
    {
      Row row = read_row (rows[i], delimiter);

      if (row.n_numbers < 2 && row.spoilt.first != NULL)
        return lw_sketch_refuse_span (sketch, row.spoilt, error);
      if (row.n_numbers < 2)
        return lw_sketch_refuse_single (lw_span_find (rows[i], LW_TOKEN_NUMBER), error);

      *layouts &= list_layouts (&row, i > 0 ? &before : NULL, &first);
      if (*layouts == 0)
        return row.spoilt.first != NULL ? lw_sketch_refuse_span (sketch, row.spoilt, error)
                                        : lw_import_refuse_columns (rows[i], error);
      before = row;
    }

  if ((*layouts & LAYOUT_NUMBERED_LENGTH) != 0)
    *layouts = LAYOUT_NUMBERED_LENGTH;
  return (*layouts & (*layouts - 1)) == 0 || lw_import_refuse_columns (rows[0], error);
}

static gboolean
add_row (LwSketch *sketch, const Row *row, Layout layout, LwSection section, GError **error)
{
  const LwToken *pair = row->numbers + ((layout & (LAYOUT_NUMBERED | LAYOUT_NUMBERED_LENGTH)) != 0);
  int kind = row->kind != LW_NO_KIND ? row->kind : section.kind;

  if (layout != LAYOUT_SIDE_BY_SIDE)
    return lw_sketch_add_pair (sketch, kind, pair, pair + 1, section.role, error);

  for (int i = 0; i < row->n_numbers; i += 2)
    {
      if (!lw_sketch_add_pair (sketch, LW_NO_KIND, pair + i, pair + i + 1, section.role, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_run (LwSketch *sketch, LwSpan line, LwSection section, GError **error)
{
  const LwToken *spoilt = lw_span_find (line, LW_TOKEN_NOT_NUMBER);
  LwLabel label = lw_span_get_label (line);

  if (spoilt != line.end)
    return lw_sketch_refuse_span (sketch, lw_span_of (spoilt), error);
  if (lw_label_has (label, LW_WORD_KIND))
    section.kind = lw_label_get_kind (label);
  return lw_sketch_add_pairs (sketch, section.kind, line, section.role, error);
}

gboolean
lw_import_bare_rows (LwSketch *sketch,
                     const LwSpan *rows,
                     int n_rows,
                     char delimiter,
                     LwSection section,
                     GError **error)
{
  int n_numbers = lw_span_count (rows[0], LW_TOKEN_NUMBER);
  gboolean runs = (n_rows == 1 && n_numbers >= MAX_NUMBERS && n_numbers % 2 == 0
                   && lw_span_count (rows[0], LW_TOKEN_WORD) <= 1)
                  || is_run_of_pairs (rows[0]) || is_run_of_pairs (rows[n_rows - 1]);
  guint layout = 0;

  if (!runs && !find_layout (sketch, rows, n_rows, delimiter, &layout, error))
    return FALSE;

  for (int i = 0; i < n_rows; i++)
    {
      Row row = read_row (rows[i], delimiter);

      if (runs ? !add_run (sketch, rows[i], section, error)
               : !add_row (sketch, &row, layout, section, error))
        return FALSE;
    }
  return TRUE;
}
