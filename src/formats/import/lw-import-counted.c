/* Counted lists, as programming contests give them. Each known shape is tried against the whole
 * input, and one fits only if every count comes out right and nothing is left over. */

#include "config.h"

#include <glib/gi18n.h>

#include "formats/import/lw-importers-private.h"

typedef enum
{
  SHAPE_TWO_LISTS,       /* a count and its pairs, twice */
  SHAPE_COUNTS_TOGETHER, /* both counts on one line, then both lists */
  SHAPE_ONE_LIST,        /* a count, and pairs of either kind */
  N_SHAPES,
} Shape;

typedef struct
{
  const LwSpan *row;
  const LwSpan *end;
} Cursor;

typedef struct
{
  LwSpan lists[LW_N_JUMP_KINDS]; /* as they come, of whichever kind */
} Board;

/* Takes a row of exactly @n_counts counts. */
static gboolean
take_counts (Cursor *cursor, int n_counts, int *counts)
{
  LwSpan rest;

  if (cursor->row == cursor->end || lw_span_count (*cursor->row, LW_TOKEN_NUMBER) != n_counts)
    return FALSE;

  rest = *cursor->row++;
  for (int i = 0; i < n_counts; i++)
    {
      const LwToken *number = lw_span_find (rest, LW_TOKEN_NUMBER);

      if (number->has_sign)
        return FALSE;
      counts[i] = number->value;
      rest.first = number + 1;
    }
  return TRUE;
}

/* Takes whole rows of pairs, until there are @count of them. */
static gboolean
take_pairs (Cursor *cursor, int count, LwSpan *list)
{
  *list = (LwSpan){ 0 };
  for (; count > 0 && cursor->row < cursor->end; cursor->row++)
    {
      int n_numbers = lw_span_count (*cursor->row, LW_TOKEN_NUMBER);

      if (n_numbers % 2 != 0)
        return FALSE;
      if (list->first == NULL)
        list->first = cursor->row->first;
      list->end = cursor->row->end;
      count -= n_numbers / 2;
    }
  return count == 0;
}

/* Takes a count and its pairs, which may follow it on the same line. */
static gboolean
take_list (Cursor *cursor, LwSpan *list)
{
  int n_numbers = cursor->row < cursor->end ? lw_span_count (*cursor->row, LW_TOKEN_NUMBER) : 0;
  const LwToken *first;
  int count;

  if (n_numbers <= 3)
    return take_counts (cursor, 1, &count) && take_pairs (cursor, count, list);

  first = lw_span_find (*cursor->row, LW_TOKEN_NUMBER);
  *list = (LwSpan){ first + 1, cursor->row->end };
  cursor->row++;
  return n_numbers == 2 * first->value + 1;
}

static gboolean
take_board (Cursor *cursor, Shape shape, Board *board)
{
  int counts[LW_N_JUMP_KINDS];

  *board = (Board){ 0 };
  if (shape == SHAPE_COUNTS_TOGETHER)
    return take_counts (cursor, 2, counts) && take_pairs (cursor, counts[0], &board->lists[0])
           && take_pairs (cursor, counts[1], &board->lists[1]);
  return take_list (cursor, &board->lists[0])
         && (shape == SHAPE_ONE_LIST || take_list (cursor, &board->lists[1]));
}

/* Whether the rest is exactly @n_cases boards of @shape. Sets @board to number @wanted. */
static gboolean
fits (Cursor cursor, Shape shape, int n_cases, int wanted, Board *board)
{
  for (int i = 1; i <= n_cases; i++)
    {
      Board taken;

      if (!take_board (&cursor, shape, &taken))
        return FALSE;
      if (i == 1 || i == wanted)
        *board = taken;
    }
  return n_cases > 0 && cursor.row == cursor.end;
}

/* Returns how many more of the pairs in @list go up than down. */
static int
weigh (LwSpan list)
{
  const LwToken *from = NULL;
  int balance = 0;

  for (const LwToken *token = list.first; token < list.end; token++)
    {
      if (token->type != LW_TOKEN_NUMBER)
        continue;
      if (from != NULL)
        balance += token->value > (token->has_sign ? 0 : from->value) ? 1 : -1;
      from = from == NULL ? token : NULL;
    }
  return balance;
}

static gboolean
is_sorted_by_kind (const Board *board)
{
  int balances[] = { weigh (board->lists[0]), weigh (board->lists[1]) };

  return 2 * ABS (balances[0] - balances[1])
         == lw_span_count (board->lists[0], LW_TOKEN_NUMBER)
                + lw_span_count (board->lists[1], LW_TOKEN_NUMBER);
}

/* Of two lists, the one that mostly climbs holds the ladders. A pair that goes the other way is
 * then a contradiction for the validator to name. */
static LwImportResult
add_board (LwSketch *sketch, const Board *board, Shape shape, GError **error)
{
  int ladders = weigh (board->lists[0]) >= weigh (board->lists[1]) ? 0 : 1;

  sketch->reading->form = LW_FORM_COUNTED;
  for (int i = 0; i < LW_N_JUMP_KINDS; i++)
    {
      int kind = i == ladders ? LW_LADDER : LW_SNAKE;

      if (!lw_sketch_add_pairs (sketch, shape == SHAPE_ONE_LIST ? LW_NO_KIND : kind,
                                board->lists[i], LW_ROLE_NONE, error))
        return LW_IMPORT_REFUSED;
    }
  return LW_IMPORT_DONE;
}

/* With nothing above them, two counts on one line look just like a jump. */
static LwImportResult
read_leading_counts (LwSketch *sketch, Cursor cursor, GError **error)
{
  int line = cursor.row->first->line;
  int counts[LW_N_JUMP_KINDS];
  Board board;

  if (!fits (cursor, SHAPE_COUNTS_TOGETHER, 1, 1, &board) || !is_sorted_by_kind (&board)
      || !take_counts (&cursor, 2, counts))
    return LW_IMPORT_OTHER_FORM;
  if (counts[0] == counts[1] || cursor.end - cursor.row != counts[0] + counts[1])
    return add_board (sketch, &board, SHAPE_COUNTS_TOGETHER, error);

  lw_refuse (error, line,
             _ ("%d and %d could be a jump, or the lengths of the two lists below. Put each count "
                "above its list, or a header such as “from, to” above the table."),
             counts[0], counts[1]);
  return LW_IMPORT_REFUSED;
}

LwImportResult
lw_import_counted (LwSketch *sketch, const LwSpan *rows, int n_rows, GError **error)
{
  const Cursor start = { rows, rows + n_rows };
  LwReading *reading = sketch->reading;
  Cursor cursor = start;
  Board board;
  int first;

  if (fits (start, SHAPE_TWO_LISTS, 1, 1, &board))
    return add_board (sketch, &board, SHAPE_TWO_LISTS, error);
  if (fits (start, SHAPE_ONE_LIST, 1, 1, &board))
    return add_board (sketch, &board, SHAPE_ONE_LIST, error);
  if (!take_counts (&cursor, 1, &first))
    return read_leading_counts (sketch, start, error);

  for (Shape shape = 0; shape < N_SHAPES; shape++)
    {
      if (fits (cursor, shape, first, reading->options.case_number, &board))
        {
          reading->n_cases = first;
          return add_board (sketch, &board, shape, error);
        }
    }

  /* What is not a number of cases can only be the size. */
  if (!fits (cursor, SHAPE_TWO_LISTS, 1, 1, &board))
    return LW_IMPORT_OTHER_FORM;
  if (!lw_sketch_add_mark (sketch, lw_span_find (rows[0], LW_TOKEN_NUMBER), error))
    return LW_IMPORT_REFUSED;
  return add_board (sketch, &board, SHAPE_TWO_LISTS, error);
}
