/* Boards given square by square: the array of offsets, with 0 for a plain square, and the matrix or
 * list of destinations, with -1. The commoner of those two values tells them apart. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/lw-grid.h"
#include "formats/import/lw-importers-private.h"

#define PLAIN_DESTINATION (-1)
/* Rows no wider than this could be a table. */
#define WIDEST_TABLE 4

typedef struct
{
  const LwSpan *rows;
  int n_rows;
  int n_cells;
  int zeros;
  int minus_ones;
  int other_negatives;
  int narrowest;
  int widest;
  int rows_like_jumps; /* that begin with a square */
  gboolean unpaired;   /* a negative number stands where a pair would start */
  int last;
  int counting; /* how many cells at the start go 1, 2, 3 */
} Grid;

static Grid
survey (const LwSpan *rows, int n_rows)
{
  Grid grid = { .rows = rows, .n_rows = n_rows, .narrowest = G_MAXINT };

  for (int row = 0; row < n_rows; row++)
    {
      int width = 0;

      for (const LwToken *token = rows[row].first; token < rows[row].end; token++)
        {
          if (token->type != LW_TOKEN_NUMBER)
            continue;
          grid.rows_like_jumps += width == 0
                                  && (token->value > 0 || (row == 0 && !token->has_sign));
          grid.counting += grid.counting == grid.n_cells && token->value == grid.n_cells + 1;
          grid.unpaired |= token->value < 0 && width % 2 == 0;
          grid.last = token->value;
          grid.zeros += token->value == 0;
          grid.minus_ones += token->value == PLAIN_DESTINATION;
          grid.other_negatives += token->value < PLAIN_DESTINATION;
          grid.n_cells++;
          width++;
        }
      grid.narrowest = MIN (grid.narrowest, width);
      grid.widest = MAX (grid.widest, width);
    }
  return grid;
}

static gboolean
could_be_table (const Grid *grid)
{
  return grid->widest >= 2 && grid->widest <= WIDEST_TABLE && grid->rows_like_jumps == grid->n_rows;
}

static gboolean
is_matrix (const Grid *grid)
{
  return grid->n_rows >= 2 && grid->narrowest == grid->n_rows && grid->widest == grid->n_rows
         && grid->minus_ones > grid->zeros && grid->other_negatives == 0;
}

static gboolean
is_destination_list (const Grid *grid)
{
  return grid->n_cells > WIDEST_TABLE && 2 * grid->minus_ones > grid->n_cells
         && grid->other_negatives == 0 && !could_be_table (grid);
}

static gboolean
is_array (const Grid *grid)
{
  gboolean mostly_plain = grid->zeros >= 2 && 5 * grid->zeros >= 2 * grid->n_cells;
  gboolean crowded = grid->unpaired && grid->last == 0 && grid->other_negatives > 0
                     && (grid->n_rows == 1 || grid->rows_like_jumps < grid->n_rows);

  /* A first row of 1, 2, 3 numbers the squares of the second. */
  if (!(mostly_plain || crowded) || (grid->n_rows == 2 && grid->counting == grid->widest))
    return FALSE;
  return !could_be_table (grid) || (grid->n_rows == 1 && 2 * grid->zeros > grid->n_cells);
}

/* Whether @token shows that a cell is empty or is no plain number, as in "0,,19" and "(16)". */
static gboolean
spoils_row (const LwToken *token)
{
  gboolean is_gap = token->value == ',' || token->value == ';';

  if (token->type == LW_TOKEN_SEPARATOR)
    return token[1].type == LW_TOKEN_SEPARATOR
               ? token[1].value == token->value && (is_gap || token[-1].type == LW_TOKEN_NUMBER)
               : is_gap && token[-1].type == LW_TOKEN_NEWLINE;
  return (token->type == LW_TOKEN_OPEN && token->value == '(' && token[1].type == LW_TOKEN_NUMBER
          && token[2].type == LW_TOKEN_CLOSE)
         || (token->type == LW_TOKEN_OTHER && token->value != '.');
}

/* Every cell after a missing one would land on the wrong square. Only a rectangle, where all rows
 * have the same margin, can vouch for itself. */
static gboolean
check_rows (const LwSketch *sketch, const Grid *grid, GError **error)
{
  gboolean rectangular = grid->n_rows > 1 && grid->narrowest == grid->widest;
  int last_width = lw_span_count (grid->rows[grid->n_rows - 1], LW_TOKEN_NUMBER);
  gboolean one_short = grid->n_rows > 2
                       && grid->n_cells - last_width == (grid->n_rows - 1) * grid->widest - 1;

  for (const LwSpan *row = grid->rows; row < grid->rows + grid->n_rows; row++)
    {
      if (one_short && lw_span_count (*row, LW_TOKEN_NUMBER) < grid->widest
          && row + 1 < grid->rows + grid->n_rows)
        lw_reading_warn (sketch->reading, row->first->line,
                         _ ("This row is one cell shorter than the others."));
      for (const LwToken *token = row->first; token < row->end; token++)
        {
          if (spoils_row (token) && !(rectangular && token->type == LW_TOKEN_SEPARATOR))
            return lw_refuse (error, token->line,
                              _ ("Every cell of the board needs a plain number, with a minus sign "
                                 "if it is negative."));
        }
    }
  return TRUE;
}

/* Notes the cells that differ from @plain. The first cell is square @first, and the rows zig-zag
 * up from the bottom if @side is not 0. */
static gboolean
add_cells (LwSketch *sketch, const Grid *grid, int plain, int first, int side, GError **error)
{
  int shift = sketch->reading->options.zero_based ? 1 : 0;
  int index = 0;

  for (int row = 0; row < grid->n_rows; row++)
    {
      for (const LwToken *token = grid->rows[row].first; token < grid->rows[row].end; token++)
        {
          LwEntry entry = {
            token->line, LW_NO_KIND, first + index, token->value, LW_ROLE_TO, TRUE
          };

          if (token->type != LW_TOKEN_NUMBER)
            continue;
          if (side != 0)
            entry.from = lw_grid_square_at ((LwCell){ index % side, side - 1 - row }, side * side,
                                            side);
          if (plain == 0)
            entry.role = LW_ROLE_DISTANCE;
          /* Places are numbered from 1 already, and must not be shifted with the rest. */
          entry.from -= shift;
          index++;
          if (token->value != plain && !lw_sketch_add (sketch, entry, error))
            return FALSE;
        }
    }
  return TRUE;
}

/* The grid has a size of its own. What the input states must be that, or the length of a side. */
static gboolean
state_size (LwSketch *sketch, const Grid *grid, int squares, GError **error)
{
  int line = grid->rows[0].first->line;

  for (guint i = 0; i < sketch->marks->len; i++)
    {
      const LwToken *number = g_array_index (sketch->marks, LwMark, i).number;

      if (!lw_sketch_state (&sketch->squares, number->value, number->line, error))
        return FALSE;
    }
  g_array_set_size (sketch->marks, 0);
  if ((gint64) sketch->squares.value * sketch->squares.value == squares)
    sketch->squares.line = 0;

  sketch->may_be_empty = TRUE;
  if (squares > LW_MAX_SQUARES)
    return lw_sketch_refuse_square (squares, line, error);
  return lw_sketch_state (&sketch->squares, squares, line, error);
}

static gboolean
read_matrix (LwSketch *sketch, const Grid *grid, GError **error)
{
  int line = grid->rows[0].first->line;

  if (grid->n_rows == 2 && could_be_table (grid))
    return lw_refuse (error, line,
                      _ ("These numbers could be a matrix, or squares and distances. Put a header "
                         "such as “square, distance” above a table."));

  sketch->reading->form = LW_FORM_MATRIX;
  sketch->start = (LwStated){ 1, line };
  return state_size (sketch, grid, grid->n_cells, error)
         && lw_sketch_state (&sketch->columns, grid->n_rows, line, error)
         && add_cells (sketch, grid, PLAIN_DESTINATION, 1, grid->n_rows, error);
}

/* Whether the list is one longer than a square board, as when a program leaves its cell 0 idle. */
static gboolean
has_spare_cell (const Grid *grid)
{
  int side = lw_grid_default_columns (MIN (grid->n_cells - 1, LW_MAX_SQUARES));

  return side >= WIDEST_TABLE && side * side == grid->n_cells - 1;
}

/* Whether the input or the user says that the board is one shorter than the list. */
static gboolean
is_first_cell_spare (const LwSketch *sketch, const Grid *grid)
{
  const LwReadOptions *options = &sketch->reading->options;

  return !options->zero_based
         && (sketch->squares.value == grid->n_cells - 1
             || (options->squares == grid->n_cells - 1 && has_spare_cell (grid)));
}

static gboolean
read_list (LwSketch *sketch, const Grid *grid, int plain, GError **error)
{
  LwReading *reading = sketch->reading;
  gboolean spare = is_first_cell_spare (sketch, grid);
  int line = grid->rows[0].first->line;

  reading->form = LW_FORM_ARRAY;
  sketch->positional = TRUE;
  if (spare)
    lw_reading_note (reading, _ ("The first cell stands for square 0, off the board."));
  else if (has_spare_cell (grid) && !reading->options.zero_based)
    lw_reading_warn (
        reading, 0, _ ("There are %d cells. If the first stands for square 0, set the size to %d."),
        grid->n_cells, grid->n_cells - 1);

  /* Unlike an offset, a destination changes its meaning with the number of the first cell. */
  if (plain == PLAIN_DESTINATION)
    reading->proposes_zero_based = !spare && !has_spare_cell (grid);
  if (plain == PLAIN_DESTINATION && !spare && !reading->options.zero_based
      && reading->options.squares == 0)
    lw_refuse (&reading->refusal, line,
               _ ("This list gives each square’s destination, but its first cell could be square 0 "
                  "or square 1. Say that it is numbered from 0, or give its size."));

  return state_size (sketch, grid, grid->n_cells - spare, error)
         && add_cells (sketch, grid, plain, spare ? 0 : 1, 0, error);
}

/* Sets aside a size or a side that stands alone above wider rows. */
static const LwToken *
take_lone_number (const LwSpan **rows, int *n_rows)
{
  const LwSpan *first = *rows;

  if (*n_rows < 2 || lw_span_count (first[0], LW_TOKEN_NUMBER) != 1
      || lw_span_count (first[1], LW_TOKEN_NUMBER) < 2)
    return NULL;

  (*rows)++;
  (*n_rows)--;
  return lw_span_find (*first, LW_TOKEN_NUMBER);
}

LwImportResult
lw_import_grid (LwSketch *sketch, const LwSpan *rows, int n_rows, GError **error)
{
  const LwToken *lone = take_lone_number (&rows, &n_rows);
  Grid grid = survey (rows, n_rows);

  if (!is_matrix (&grid) && !is_array (&grid) && !is_destination_list (&grid))
    return LW_IMPORT_OTHER_FORM;
  if (!check_rows (sketch, &grid, error)
      || (lone != NULL && !lw_sketch_state (&sketch->squares, lone->value, lone->line, error)))
    return LW_IMPORT_REFUSED;

  if (is_matrix (&grid))
    return lw_import_result (read_matrix (sketch, &grid, error));
  return lw_import_result (
      read_list (sketch, &grid, is_array (&grid) ? 0 : PLAIN_DESTINATION, error));
}
