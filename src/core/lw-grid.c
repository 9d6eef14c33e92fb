/* Where squares lie. */

#include "core/lw-grid.h"

#include <math.h>

/* Even rows run from left to right, and odd ones back. The mapping is its own inverse. */
static int
zig_zag (int position, int row, int columns)
{
  return row % 2 == 0 ? position : columns - 1 - position;
}

int
lw_grid_default_columns (int squares)
{
  return (int) ceil (sqrt (MAX (squares, 1)));
}

int
lw_grid_count_rows (int squares, int columns)
{
  return (squares + columns - 1) / columns;
}

LwCell
lw_grid_cell_of (int square, int columns)
{
  int row = (square - 1) / columns;

  if (square == 0)
    return (LwCell){ .column = 0, .row = -1 };
  return (LwCell){ .column = zig_zag ((square - 1) % columns, row, columns), .row = row };
}

int
lw_grid_square_at (LwCell cell, int squares, int columns)
{
  int square;

  if (cell.column == 0 && cell.row == -1)
    return 0;
  if (cell.column < 0 || cell.column >= columns || cell.row < 0 || cell.row >= squares)
    return -1;

  square = cell.row * columns + zig_zag (cell.column, cell.row, columns) + 1;
  return square <= squares ? square : -1;
}
