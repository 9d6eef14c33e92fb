/* Where squares lie: square 1 at the bottom left, and rows that zig-zag upwards. */

#pragma once

#include <glib.h>

/* Columns count from the left and rows from the bottom, both from 0. */
typedef struct
{
  int column;
  int row;
} LwCell;

/* Returns the square root of @squares, rounded up. */
int lw_grid_default_columns (int squares);

/* Returns the number of rows, of which the top one may be short. */
int lw_grid_count_rows (int squares, int columns);

/* Returns the cell of @square. Square 0, off the board, lies just below square 1. */
LwCell lw_grid_cell_of (int square, int columns);

/* Returns the square in @cell, or -1 if the board has none there. */
int lw_grid_square_at (LwCell cell, int squares, int columns);
