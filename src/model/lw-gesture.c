/* Where a jump in hand would go. */

#include "model/lw-gesture.h"

#include "core/lw-grid.h"
#include "core/lw-validator.h"

/* Returns as much of @shift as keeps both @a and @b from 0 to below @size. */
static int
limit_shift (int shift, int a, int b, int size)
{
  return MIN (MAX (shift, -MIN (a, b)), size - 1 - MAX (a, b));
}

/* An end that comes to lie beyond a short top row has the number that a square there would have. */
static LwJump
shift_jump (LwDesign *design, LwJump jump, int taken_by, int square)
{
  int columns = design->columns;
  int rows = lw_grid_count_rows (design->squares, columns);
  LwCell before = lw_grid_cell_of (taken_by, columns);
  LwCell now = lw_grid_cell_of (square, columns);
  LwCell from = lw_grid_cell_of (jump.from, columns);
  LwCell to = lw_grid_cell_of (jump.to, columns);
  int right = limit_shift (now.column - before.column, from.column, to.column, columns);
  int up = limit_shift (now.row - before.row, from.row, to.row, rows);
  int start = lw_grid_square_at ((LwCell){ from.column + right, from.row + up }, rows * columns,
                                 columns);
  int end = lw_grid_square_at ((LwCell){ to.column + right, to.row + up }, rows * columns, columns);
  /* Rows run to and fro, so one that lies along a row may have to turn round to stay what it is. */
  gboolean turns = (end < start) != (jump.to < jump.from);

  /* A snake from the top row to the start pad is too tall to be anywhere else. */
  if (end < 0)
    return jump;

  jump.from = turns ? end : start;
  jump.to = turns ? start : end;
  return jump;
}

static LwJump
find_place (const LwGesture *gesture, LwDesign *design, int square)
{
  if (gesture->whole)
    return shift_jump (design, gesture->jump, gesture->fixed_square, square);
  if (gesture->jump.from != 0)
    return lw_jump_move_end (gesture->jump, gesture->fixed_end, square);
  return lw_jump_with_ends (gesture->fixed_end, gesture->fixed_square, square);
}

void
lw_gesture_survey (LwGesture *gesture, LwDesign *design)
{
  g_autoptr (LwValidator) validator = lw_validator_new (design, gesture->index);

  gesture->places = g_new (LwJump, design->squares + 1);
  gesture->legal = g_new (gboolean, design->squares + 1);
  gesture->n_legal = 0;
  for (int square = 0; square <= design->squares; square++)
    {
      gesture->places[square] = find_place (gesture, design, square);
      gesture->legal[square] = lw_validator_allows (validator, &gesture->places[square], NULL);
      gesture->n_legal += gesture->legal[square];
    }
}

void
lw_gesture_clear (LwGesture *gesture)
{
  g_clear_pointer (&gesture->places, g_free);
  g_clear_pointer (&gesture->legal, g_free);
}
