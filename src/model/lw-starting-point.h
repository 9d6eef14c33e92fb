/* Starting points for the generator: the size, dice and target that suit three kinds of player. */

#pragma once

#include "core/lw-design.h"

typedef struct
{
  const char *name; /* marked with N_() */
  int squares;
  int n_dice; /* ordinary ones */
  LwFinish finish;
  int players;
  double seconds_per_throw;
  double minutes; /* on those squares, and in proportion on others */
  LwTargetFeel feel;
  int max_fall;      /* 0 for no limit */
  double safe_share; /* of the board, at its end, that has no snake's head */
} LwStartingPoint;

#define LW_N_STARTING_POINTS 3

/* For small children, for the family, and for a party. */
extern const LwStartingPoint lw_starting_points[LW_N_STARTING_POINTS];

/* Returns @design as @point would have it, on @squares and with @dice, or the point's own if that
 * is NULL. Of its jumps it has those that the generator keeps, whether they fit or not. Its brief
 * and house rules stay unless they rule the point out. */
LwDesign *lw_starting_point_apply (const LwStartingPoint *point,
                                   LwDesign *design,
                                   int squares,
                                   const LwDice *dice);

/* Fails with LW_ERROR_INVALID, naming it, if a jump of such a @design does not fit its size. */
gboolean lw_starting_point_check_fit (LwDesign *design, GError **error);

/* Returns sentences for the caller that say how size, goal, rules and brief differ @after a point
 * was applied to the design @before, or that they do not. */
char *lw_starting_point_word_changes (LwDesign *before, LwDesign *after);
