/* The generator: finds boards that play as a design's target asks. */

#pragma once

#include "analysis/exact/lw-figures.h"

#define LW_DEFAULT_TOLERANCE 0.05
#define LW_DEFAULT_SEARCH_SECONDS 10
#define LW_MAX_CANDIDATES 8

/* In place of a count: see lw_generator_default_count(). */
#define LW_DEFAULT_COUNT (-1)

typedef struct
{
  /* Borrowed. All of it stays but the jumps that lw_generator_keeps() does not. It needs a target,
   * and its locked jumps must not be impossible. */
  LwDesign *design;
  int counts[LW_N_JUMP_KINDS]; /* by LwJumpKind, locked jumps included */
  guint64 seed;
  double seconds;   /* the longest that the search may take, to within two seconds */
  int n_candidates; /* how many different boards to look for, 1 to LW_MAX_CANDIDATES */
  int max_attempts; /* a limit that, unlike the time, is the same on every machine; 0 for none */
} LwGeneratorRequest;

/* The parts of a target that a board can miss. */
typedef enum
{
  LW_MISSES_LENGTH = 1 << 0, /* the throws or the minutes */
  LW_MISSES_SPREAD = 1 << 1,
  LW_MISSES_SHORTEST = 1 << 2,
  LW_MISSES_TIDINESS = 1 << 3, /* an unlocked jump touches another */
} LwMisses;

/* What can keep a search from its target. */
typedef enum
{
  LW_OBSTACLE_SPREAD = 1 << 0, /* the cap on it */
  LW_OBSTACLE_SHORTEST = 1 << 1,
  LW_OBSTACLE_MAX_FALL = 1 << 2,
  LW_OBSTACLE_SAFE_FROM = 1 << 3,
  LW_OBSTACLE_TOLERANCE = 1 << 4, /* one that is narrower than the default */
  LW_OBSTACLE_LOCKS = 1 << 5,
  LW_OBSTACLE_TIDINESS = 1 << 6,
  LW_OBSTACLE_BOARD = 1 << 7, /* none of those, but the counts, lengths, size and rules */
} LwObstacles;

/* A board that meets the brief, shares no squares and can always be won. Its figures come from a
 * full solve. */
typedef struct
{
  LwDesign *design;
  double mean;          /* throws of one player */
  double sd;            /* their spread */
  double minutes;       /* mean, for the design's players; NAN if time ran out */
  double minutes_error; /* half their 95% interval if they are simulated, else 0 */
  /* For the design's players, with their feel. NULL for one player, or if time ran out. */
  LwFigures *figures;
  int shortest;
  int crossings; /* pairs of snakes and ladders whose straight segments touch */
  /* By how many jumps a tidy board falls short of being varied, and of having none that is seldom
   * taken or backfires. They are no miss: the target comes first. */
  int faults;
  LwMisses misses;
  /* If no board reached a length in throws or minutes: each demand without which one does. 0 if
   * time ran out before that was known. */
  LwObstacles obstacles;
  gboolean obstacles_combine; /* whether it took giving up all of them, rather than any one */
  gboolean reached;           /* nothing is missed */
  gboolean cut_short; /* it reached a length, but with more time it might be another board */
} LwCandidate;

/* Whether a generated board keeps @jump where it is: if it is locked, or a special square. */
static inline gboolean
lw_generator_keeps (const LwJump *jump)
{
  return jump->locked || lw_jump_is_special (jump);
}

/* Returns a request for one board like @design, with the default counts and time, and seed 0. */
LwGeneratorRequest lw_generator_request_default (LwDesign *design);

/* Returns how many snakes, or ladders, a board like @design gets unless told: the most that its
 * brief allows, or one for every ten squares if that sets no limit, and all that are locked. */
int lw_generator_default_count (LwDesign *design, LwJumpKind kind);

/* Returns how many snakes, or ladders, @request asks for, by default or not. */
int lw_generator_request_get_count (const LwGeneratorRequest *request, LwJumpKind kind);

/* Fails at once with LW_ERROR_INVALID and the reason if no board can meet @request, whatever the
 * length of its games. lw_generate() begins with this. */
gboolean lw_generator_request_check (const LwGeneratorRequest *request, GError **error);

/* Searches, and returns at least one LwCandidate in a GPtrArray for the caller. The first is the
 * one to use. If it reached a target in throws or minutes and was not cut short, it depends only on
 * the design, the counts and the seed. If it missed, it is the nearest found. The quickest and the
 * slowest board take all the time, and count as reached if they keep to the cap and the floor.
 *
 * Fails as lw_generator_request_check() does, with LW_ERROR_INVALID if no board that can always be
 * won was found in time, with LW_ERROR_LIMIT or with LW_ERROR_CANCELLED. */
GPtrArray *lw_generate (const LwGeneratorRequest *request,
                        const LwProgress *progress,
                        GError **error);
