/* The straight segment of a jump, between the centres of its squares. */

#include "analysis/generator/lw-segment-private.h"

LwSegment
lw_segment_of (const LwJump *jump, int columns)
{
  return lw_segment_between (
      lw_grid_cell_of (jump->from, columns),
      lw_grid_cell_of (lw_jump_is_special (jump) ? jump->from : jump->to, columns));
}

LwSegment *
lw_segment_list (LwDesign *design)
{
  LwSegment *segments = g_new (LwSegment, design->n_jumps);

  for (int i = 0; i < design->n_jumps; i++)
    segments[i] = lw_segment_of (&design->jumps[i], design->columns);
  return segments;
}

/* Returns 1 if @cell is to the left of @segment, -1 if to the right, and 0 if in line with it. */
static int
side_of (const LwSegment *segment, LwCell cell)
{
  int cross = (segment->to.column - segment->from.column) * (cell.row - segment->from.row)
              - (segment->to.row - segment->from.row) * (cell.column - segment->from.column);

  return (cross > 0) - (cross < 0);
}

gboolean
lw_segment_touches (const LwSegment *a, const LwSegment *b)
{
  /* Each must straddle the other. The boxes settle the case where all four ends are in line. */
  return lw_box_is_near (&a->box, &b->box, 0) && side_of (a, b->from) * side_of (a, b->to) <= 0
         && side_of (b, a->from) * side_of (b, a->to) <= 0;
}

static double
distance_squared (const LwSegment *segment, LwCell cell)
{
  double across = segment->to.column - segment->from.column;
  double up = segment->to.row - segment->from.row;
  double x = cell.column - segment->from.column;
  double y = cell.row - segment->from.row;
  double along = (x * across + y * up) / MAX (across * across + up * up, 1);

  along = CLAMP (along, 0, 1);
  x -= along * across;
  y -= along * up;
  return x * x + y * y;
}

double
lw_segment_gap_squared (const LwSegment *a, const LwSegment *b)
{
  /* Lines that do not touch are nearest at an end of one of them. */
  const double gaps[] = { distance_squared (a, b->from), distance_squared (a, b->to),
                          distance_squared (b, a->from), distance_squared (b, a->to) };

  return MIN (MIN (gaps[0], gaps[1]), MIN (gaps[2], gaps[3]));
}
