/* Whether a generated board reached its target and, if not, what it misses and what was in the way.
 */

#include "config.h"

#include "report/search/lw-search-wording.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/lw-number.h"

static gboolean
lacks_minutes (const LwCandidate *candidate)
{
  return candidate->design->target.kind == LW_TARGET_MINUTES && isnan (candidate->minutes);
}

static gboolean
is_too_short (const LwCandidate *candidate)
{
  const LwTarget *target = &candidate->design->target;

  return (target->kind == LW_TARGET_MINUTES ? candidate->minutes : candidate->mean) < target->value;
}

static const char *
word_outcome (const LwCandidate *candidate, gboolean first_of_several)
{
  LwTargetKind kind = candidate->design->target.kind;

  if (!candidate->reached)
    return first_of_several
               ? _ ("The target was not reached, and the first board is the nearest found.")
               : _ ("The target was not reached, and this is the nearest board found.");
  if (kind == LW_TARGET_QUICKEST)
    return first_of_several ? _ ("The first board is the quickest found.")
                            : _ ("This is the quickest board found.");
  if (kind == LW_TARGET_SLOWEST)
    return first_of_several ? _ ("The first board is the slowest found.")
                            : _ ("This is the slowest board found.");
  if (candidate->cut_short)
    return _ ("The target was reached, but time cut the search short. With more, the same seed may "
              "give a better board.");
  return _ ("The target was reached.");
}

static void
add_misses (GPtrArray *sentences, const LwCandidate *candidate)
{
  LwDesign *design = candidate->design;

  if (lacks_minutes (candidate))
    g_ptr_array_add (sentences, g_strdup (_ ("Its minutes could not be worked out in the time.")));
  else if (candidate->misses & LW_MISSES_LENGTH)
    {
      g_autofree char *found = lw_wording_candidate_length (candidate);
      g_autofree char *wanted = lw_number_as_typed (design->target.value);

      /* Translators: the first %s is like “35 throws on average”, and the second is a number. */
      g_ptr_array_add (sentences,
                       g_strdup_printf (_ ("It takes %s. The target is %s."), found, wanted));
    }
  if (candidate->misses & LW_MISSES_SPREAD)
    {
      g_autofree char *cap = lw_number_as_typed (design->target.max_sd);

      g_ptr_array_add (sentences, g_strdup_printf (_ ("Its spread is above %s."), cap));
    }
  if (candidate->misses & LW_MISSES_SHORTEST)
    g_ptr_array_add (sentences, g_strdup_printf (_ ("Its shortest game is below %d."),
                                                 design->target.min_shortest));
  if (candidate->misses & LW_MISSES_TIDINESS)
    g_ptr_array_add (sentences, g_strdup (_ ("Some of its snakes and ladders cross.")));
}

static char *
name_obstacle (const LwTarget *target, LwObstacles obstacle)
{
  g_autofree char *cap = lw_number_as_typed (target->max_sd);

  if (obstacle == LW_OBSTACLE_SPREAD)
    return g_strdup_printf (_ ("the cap of %s on the spread"), cap);
  if (obstacle == LW_OBSTACLE_SHORTEST)
    return g_strdup_printf (_ ("the floor of %d under the shortest game"), target->min_shortest);
  if (obstacle == LW_OBSTACLE_MAX_FALL)
    return g_strdup_printf (_ ("the longest fall of %d"), target->max_fall);
  if (obstacle == LW_OBSTACLE_SAFE_FROM)
    return g_strdup_printf (_ ("the safe squares from %d"), target->safe_from);
  if (obstacle == LW_OBSTACLE_TOLERANCE)
    return g_strdup (_ ("the narrow tolerance"));
  return g_strdup (obstacle == LW_OBSTACLE_LOCKS ? _ ("the locked jumps") : _ ("tidiness"));
}

static char *
list_obstacles (const LwTarget *target, LwObstacles obstacles)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint obstacle = 1; obstacle <= obstacles; obstacle <<= 1)
    if (obstacles & obstacle)
      g_ptr_array_add (names, name_obstacle (target, obstacle));
  return g_strjoinv (", ", (GStrv) names->pdata);
}

/* For when no trials have told: a limit that the board breaks, or one that holds its snakes back.
 */
static LwObstacles
guess_obstacles (const LwCandidate *candidate)
{
  const LwTarget *target = &candidate->design->target;
  gboolean too_short = (candidate->misses & LW_MISSES_LENGTH) && is_too_short (candidate);
  LwObstacles likely = 0;

  if ((candidate->misses & LW_MISSES_SPREAD) || (too_short && target->max_sd > 0))
    likely |= LW_OBSTACLE_SPREAD;
  if ((candidate->misses & LW_MISSES_SHORTEST) || (!too_short && target->min_shortest > 0))
    likely |= LW_OBSTACLE_SHORTEST;
  if (too_short && target->max_fall > 0)
    likely |= LW_OBSTACLE_MAX_FALL;
  if (too_short && target->safe_from > 0)
    likely |= LW_OBSTACLE_SAFE_FROM;
  if (candidate->misses & LW_MISSES_TIDINESS)
    likely |= LW_OBSTACLE_TIDINESS;
  return likely;
}

static char *
blame_demands (const LwCandidate *candidate, LwObstacles obstacles)
{
  g_autofree char *list = list_obstacles (&candidate->design->target, obstacles);

  /* Translators: in these four, %s is a list like “the longest fall of 5, tidiness”. */
  if (candidate->obstacles == 0)
    return g_strdup_printf (_ ("Probably in the way: %s."), list);
  if (candidate->obstacles_combine)
    return g_strdup_printf (_ ("In the way together: %s. Without them, the target is reached."),
                            list);
  if ((obstacles & (obstacles - 1)) != 0)
    return g_strdup_printf (_ ("In the way: %s. Without any one of these, the target is reached."),
                            list);
  return g_strdup_printf (_ ("In the way: %s. Without that, the target is reached."), list);
}

static void
add_advice (GPtrArray *sentences, const LwCandidate *candidate)
{
  LwObstacles obstacles = candidate->obstacles != 0 ? candidate->obstacles
                                                    : guess_obstacles (candidate);
  const char *advice = _ ("Other counts or rules, or fewer demands, may get nearer.");

  if (lacks_minutes (candidate))
    advice = _ ("Allow more time, or try smaller dice or fewer squares.");
  else if (obstacles != 0 && obstacles != LW_OBSTACLE_BOARD)
    {
      g_ptr_array_add (sentences, blame_demands (candidate, obstacles));
      return;
    }
  else if (candidate->misses & LW_MISSES_LENGTH)
    advice = is_too_short (candidate)
                 ? _ ("For a longer game, try more snakes, fewer ladders or more squares.")
                 : _ ("For a shorter game, try more ladders, fewer snakes or fewer squares.");

  if (obstacles == LW_OBSTACLE_BOARD && !lacks_minutes (candidate))
    g_ptr_array_add (sentences, g_strdup (_ ("In the way: the counts and lengths of the snakes and "
                                             "ladders, on a board of this size.")));
  g_ptr_array_add (sentences, g_strdup (advice));
}

char *
lw_wording_candidate_verdict (const LwCandidate *candidate, gboolean first_of_several)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  g_ptr_array_add (sentences, g_strdup (word_outcome (candidate, first_of_several)));
  add_misses (sentences, candidate);
  if (!candidate->reached)
    add_advice (sentences, candidate);
  else if (candidate->faults > 0 && lw_target_has_value (&candidate->design->target))
    g_ptr_array_add (sentences, g_strdup (_ ("It left little room for variety: another length or "
                                             "size may give a better-looking board.")));
  if (candidate->minutes_error > 0)
    g_ptr_array_add (sentences,
                     g_strdup (_ ("With capture, the minutes come from simulated games.")));
  return g_strjoinv (" ", (GStrv) sentences->pdata);
}
