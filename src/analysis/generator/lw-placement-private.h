/* The board that a search works on: a fixed number of jumps, moved about in place so that they
 * always keep to the brief and never share a square. */

#pragma once

#include "analysis/generator/lw-generator.h"
#include "analysis/generator/lw-hints.h"
#include "analysis/generator/lw-segment-private.h"

/* In squares. A shorter jump at the turn of a row looks upright, but does next to nothing. */
#define LW_LEAST_USEFUL_LENGTH 3

typedef struct
{
  /* What stays: the request's design without its jumps. Its brief is narrowed to what moves may do,
   * so that the validator can judge them: no sharing. */
  LwDesign *frame;
  LwJump *jumps; /* those that are kept come first, and count as locked */
  int n_jumps;
  LwSegment *segments; /* by jump */
  int n_locked;
  LwDesign *request; /* borrowed */
  LwCell *cells;     /* by square */
  int *owners;       /* by square: the jump with an end there, or LW_NO_JUMP */
  double spacing;    /* cells from one jump to the next, if they were spread evenly */
  int tidy_rows;     /* the most rows that a jump should span on a tidy board */
  int longest;       /* the length that a jump may have, unless it is to be a great one */

  /* The lengths that a varied board spreads over, and those of its great jumps. */
  LwRange usual_lengths;
  LwRange great_lengths;
  int great[LW_N_JUMP_KINDS]; /* by kind: the jump that should be great, or LW_NO_JUMP */

  guint version; /* changes with every move */
} LwPlacement;

/* Returns a placement for @request, which has passed its check. Scatter it before use. */
LwPlacement *lw_placement_new (const LwGeneratorRequest *request);

/* Frees @placement. */
void lw_placement_free (LwPlacement *placement);

/* Places every unlocked jump afresh, at random. Returns FALSE if they could not all be fitted in,
 * or if @progress stops it, and the placement is then only good for scattering again. */
gboolean lw_placement_scatter (LwPlacement *placement,
                               LwRandom *random,
                               const LwProgress *progress);

/* Puts the unlocked jumps where @jumps, an earlier copy of the placement's own, has them. */
void lw_placement_restore (LwPlacement *placement, const LwJump *jumps);

/* Moves the jump at @index. */
void lw_placement_move (LwPlacement *placement, int index, LwJump jump);

/* Takes the jump at @index out of the picture until it is next moved. It keeps its squares. */
void lw_placement_lift (LwPlacement *placement, int index);

/* Whether the jump at @index is out of the picture. */
gboolean lw_placement_is_lifted (const LwPlacement *placement, int index);

/* Returns the index of a random unlocked jump. There must be one. */
int lw_placement_pick (const LwPlacement *placement, LwRandom *random);

/* Whether @jump has a direction, length and place that the jump at @index may have, if its squares
 * were free. */
gboolean lw_placement_suits (const LwPlacement *placement, int index, LwJump jump);

/* Appends to @moves, a GArray of LwJump, every free place for the jump at @index that has its
 * @fixed_end on @square. */
void lw_placement_list_moves (const LwPlacement *placement,
                              int index,
                              LwJumpEnd fixed_end,
                              int square,
                              GArray *moves);

/* Returns the placement as a new design, with its jumps at their present indices. */
LwDesign *lw_placement_dup_design (const LwPlacement *placement);

/* Returns the placement as a new design, the unlocked snakes and ladders in order of their squares.
 */
LwDesign *lw_placement_dup_sorted (const LwPlacement *placement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwPlacement, lw_placement_free)
