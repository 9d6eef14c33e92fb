/* What the change of one jump can spoil. */

#include "analysis/generator/lw-blemish-private.h"

#include "analysis/exact/lw-figures.h"

/* The squares that make a jump more than a stub, and the rows that give it room to stand. */
#define LEAST_LENGTH 3
#define LEAST_ROWS 3

gboolean
lw_blemish_breaks_limits (const LwTarget *target, const LwJump *old, const LwJump *jump)
{
  int old_fall = old != NULL ? old->from - old->to : 0;

  if (jump->kind != LW_SNAKE)
    return FALSE;
  return (target->max_fall > 0 && jump->from - jump->to > MAX (target->max_fall, old_fall))
         || (target->safe_from > 0 && jump->from >= target->safe_from
             && (old == NULL || old->from != jump->from));
}

gboolean
lw_blemish_adds_crossing (LwDesign *design,
                          const LwSegment *segments,
                          int index,
                          const LwJump *jump)
{
  LwSegment segment = lw_segment_of (jump, design->columns);

  for (int i = 0; i < design->n_jumps && !lw_jump_is_special (jump); i++)
    if (i != index && !lw_jump_is_special (&design->jumps[i])
        && lw_segment_touches (&segment, &segments[i])
        && (index == LW_NO_JUMP || !lw_segment_touches (&segments[index], &segments[i])))
      return TRUE;
  return FALSE;
}

static gboolean
is_flat (LwDesign *design, const LwJump *jump)
{
  LwSegment segment = lw_segment_of (jump, design->columns);

  return !lw_jump_is_special (jump)
         && (segment.from.row == segment.to.row || ABS (jump->to - jump->from) < LEAST_LENGTH);
}

gboolean
lw_blemish_lies_flat (LwDesign *design, const LwJump *old, const LwJump *jump)
{
  return lw_grid_count_rows (design->squares, design->columns) >= LEAST_ROWS
         && is_flat (design, jump) && (old == NULL || !is_flat (design, old));
}

/* The estimate of a backfire is rough, but has the right sign. */
gboolean
lw_blemish_is_idle (const LwEstimator *estimator, const LwJump *jump)
{
  return !isnan (estimator->mean) && !lw_jump_is_special (jump)
         && (lw_estimator_get_uses (estimator, jump) < LW_RARE_USES
             || lw_estimator_get_backfire (estimator, jump) >= LW_LEAST_EFFECT);
}
