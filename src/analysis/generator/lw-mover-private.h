/* The ways in which a search changes a placement. None of them solves the board. */

#pragma once

#include "analysis/generator/lw-tidiness-private.h"
#include "analysis/generator/lw-variety-private.h"

typedef struct
{
  LwPlacement *placement; /* borrowed */
  LwRandom random;
  double untidiness; /* the change in tidiness cost; moves add to it, and the caller resets it */
  double firmness;   /* the cost of a fault, for the caller to set */
  double heat; /* what all costs are divided by: 1 unless the caller wants more left to chance */
  LwVariety *variety;

  /*< private >*/
  LwTidiness *tidiness;
  GArray *moves;
  gboolean steep_only;
  int n_held; /* unlocked jumps, from the first, whose starts stay where they are */
} LwMover;

/* Returns the cost of how the board would play with @jump, on the scale of tidiness costs. */
typedef double (*LwPlayCost) (const LwJump *jump, gpointer data);

/* Returns a mover of the jumps of @placement. */
LwMover *lw_mover_new (LwPlacement *placement, guint64 seed);

/* Frees @mover. */
void lw_mover_free (LwMover *mover);

/* Whether to put up with a rise in cost of @rise, which is so with the chance exp(-@rise). */
gboolean lw_mover_tolerates (LwMover *mover, double rise);

/* Places the jump at @index anew. It may stay, move either end, or start on one of @n_starts random
 * squares, each with a chance in proportion to exp(-cost). @play_cost may be NULL, to go by looks
 * alone. Returns whether it moved. */
gboolean lw_mover_replace (LwMover *mover,
                           int index,
                           int n_starts,
                           LwPlayCost play_cost,
                           gpointer data);

/* Tries to make two jumps trade a square, which needs no free one. Returns whether they did. */
gboolean lw_mover_trade (LwMover *mover);

/* Places every unlocked jump afresh, failing as lw_placement_scatter() does under @placing. Then
 * tidies them if the target asks for that, until it is done or @tidying stops it. */
gboolean lw_mover_scatter (LwMover *mover, const LwProgress *placing, const LwProgress *tidying);

/* Takes up @design, an earlier result of the same placement. */
void lw_mover_resume (LwMover *mover, LwDesign *design);

/* Lines up snakes' heads that no throw can clear, with one ladder over them, if there are jumps
 * enough. The slowest boards have such a wall, and moves of one jump seldom arrive at it. The heads
 * stay until the next scatter or resumption. */
void lw_mover_build_wall (LwMover *mover);

/* Makes a move that may open the trap whose highest square is @trap. */
void lw_mover_open_trap (LwMover *mover, int trap);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwMover, lw_mover_free)
