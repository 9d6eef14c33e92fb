/* The straight line of a jump, between the centres of its squares. */

#include "analysis/generator/lw-line-private.h"

/* Returns 1 if @cell is to the left of @line, -1 if to the right, and 0 if in line with it. */
static int
side_of (const LwLine *line, LwCell cell)
{
  int cross = (line->to.column - line->from.column) * (cell.row - line->from.row)
              - (line->to.row - line->from.row) * (cell.column - line->from.column);

  return (cross > 0) - (cross < 0);
}

gboolean
lw_line_touches (const LwLine *a, const LwLine *b)
{
  /* Each must straddle the other. The boxes settle the case where all four ends are in line. */
  return lw_box_is_near (&a->box, &b->box, 0) && side_of (a, b->from) * side_of (a, b->to) <= 0
         && side_of (b, a->from) * side_of (b, a->to) <= 0;
}

static double
distance_squared (const LwLine *line, LwCell cell)
{
  double across = line->to.column - line->from.column;
  double up = line->to.row - line->from.row;
  double x = cell.column - line->from.column;
  double y = cell.row - line->from.row;
  double along = (x * across + y * up) / (across * across + up * up);

  along = CLAMP (along, 0, 1);
  x -= along * across;
  y -= along * up;
  return x * x + y * y;
}

double
lw_line_gap_squared (const LwLine *a, const LwLine *b)
{
  /* Lines that do not touch are nearest at an end of one of them. */
  const double gaps[] = { distance_squared (a, b->from), distance_squared (a, b->to),
                          distance_squared (b, a->from), distance_squared (b, a->to) };

  return MIN (MIN (gaps[0], gaps[1]), MIN (gaps[2], gaps[3]));
}

int
lw_line_count_crossings (const LwJump *jumps, int n_jumps, int columns)
{
  g_autofree LwLine *lines = g_new (LwLine, n_jumps);
  int crossings = 0;

  for (int i = 0; i < n_jumps; i++)
    {
      lines[i] = lw_line_between (lw_grid_cell_of (jumps[i].from, columns),
                                  lw_grid_cell_of (jumps[i].to, columns));
      for (int j = 0; j < i; j++)
        crossings += lw_line_touches (&lines[i], &lines[j]);
    }
  return crossings;
}
