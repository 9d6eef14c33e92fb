/* The board that a search works on: a fixed number of jumps, moved about in place so that they
 * always keep to the brief and never share a square. */

#pragma once

#include "analysis/generator/lw-generator.h"
#include "analysis/generator/lw-hints.h"
#include "analysis/generator/lw-line-private.h"

typedef struct
{
  LwDesignFields fields; /* the board as it stands */
  LwJump *jumps;         /* those of fields; the locked ones come first */
  LwLine *lines;         /* by jump */
  int n_locked;
  LwCell *cells;  /* by square */
  int *owners;    /* by square: the jump with an end there, or LW_NO_JUMP */
  double spacing; /* cells from one jump to the next, if they were spread evenly */
  int tidy_rows;  /* the most rows that a jump should span on a tidy board */
  LwRange length; /* what moves may use: the brief's, cut down on a tidy board */
  guint version;  /* changes with every move */
} LwLayout;

/* Returns a layout for @request, which has passed its check. Scatter it before use. */
LwLayout *lw_layout_new (const LwGeneratorRequest *request);

/* Frees @layout. */
void lw_layout_free (LwLayout *layout);

/* Places every unlocked jump afresh, at random. Returns FALSE if they could not all be fitted in,
 * and the layout is then only good for scattering again. */
gboolean lw_layout_scatter (LwLayout *layout, LwRandom *random);

/* Puts the unlocked jumps where @jumps, an earlier copy of the layout's own, has them. */
void lw_layout_restore (LwLayout *layout, const LwJump *jumps);

/* Moves the jump at @index. */
void lw_layout_move (LwLayout *layout, int index, LwJump jump);

/* Returns the index of a random unlocked jump. There must be one. */
int lw_layout_pick (const LwLayout *layout, LwRandom *random);

/* Whether @jump has a direction, length and place that the jump at @index may have, if its squares
 * were free. */
gboolean lw_layout_suits (const LwLayout *layout, int index, LwJump jump);

/* Appends to @moves, a GArray of LwJump, every free place for the jump at @index that has its
 * @fixed_end on @square. */
void lw_layout_list_moves (const LwLayout *layout,
                           int index,
                           LwJumpEnd fixed_end,
                           int square,
                           GArray *moves);

/* Returns the layout as a new design, the unlocked snakes and ladders in order of their squares. */
LwDesign *lw_layout_to_design (const LwLayout *layout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwLayout, lw_layout_free)
