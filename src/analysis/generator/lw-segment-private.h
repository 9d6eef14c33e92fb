/* The straight segment of a jump, between the centres of its squares. */

#pragma once

#include "core/lw-design.h"
#include "core/lw-grid.h"

/* A rectangle of cells, edges included. */
typedef struct
{
  LwRange columns;
  LwRange rows;
} LwBox;

typedef struct
{
  LwCell from;
  LwCell to;
  LwBox box;
} LwSegment;

/* Returns the segment between two cells. */
static inline LwSegment
lw_segment_between (LwCell from, LwCell to)
{
  return (LwSegment){ from,
                      to,
                      { { MIN (from.column, to.column), MAX (from.column, to.column) },
                        { MIN (from.row, to.row), MAX (from.row, to.row) } } };
}

/* Returns the segment of @jump on a board of @columns. That of a special is its square alone. */
LwSegment lw_segment_of (const LwJump *jump, int columns);

/* Returns the segments of the jumps of @design, for the caller to g_free(). */
LwSegment *lw_segment_list (LwDesign *design);

/* Whether @a and @b are at most @margin cells apart, both across and up. */
static inline gboolean
lw_box_is_near (const LwBox *a, const LwBox *b, int margin)
{
  /* Free of branches, which would mostly be mispredicted. */
  int up = MAX (a->rows.min - b->rows.max, b->rows.min - a->rows.max);
  int across = MAX (a->columns.min - b->columns.max, b->columns.min - a->columns.max);

  return MAX (up, across) <= margin;
}

/* Whether @a and @b have a point in common. The test is exact. */
gboolean lw_segment_touches (const LwSegment *a, const LwSegment *b);

/* Returns the square of the gap, in cells, between two segments that do not touch. */
double lw_segment_gap_squared (const LwSegment *a, const LwSegment *b);
