/* What has been laid out so far, so that the next thing can ask what a place would cost it. */

#pragma once

#include "render/art/lw-geometry.h"

/* The largest radius that can be weighed. */
#define LW_MAX_WEIGHED 0.34

/* What one obstacle of weight 1 costs at least if it is touched. Coming near costs far less. */
#define LW_TOUCH_COST 0.6

typedef enum
{
  LW_OBSTACLE_NUMBER,
  LW_OBSTACLE_WORDS,
  LW_OBSTACLE_MIDDLE, /* of a caption, where no stepping aside would save it */
  LW_OBSTACLE_STUCK,  /* a label that has tried, and is still crossed */
  LW_OBSTACLE_SIGN,
  LW_OBSTACLE_PICTURE,
  LW_OBSTACLE_LADDER,
  LW_OBSTACLE_SNAKE,
  LW_OBSTACLE_NECK,   /* where a snake that has no route yet is likely to lie */
  LW_OBSTACLE_END,    /* of a jump */
  LW_OBSTACLE_BEYOND, /* in line with a ladder, where another would seem to continue it */
  LW_OBSTACLE_EDGE,   /* all that lies outside the squares */
  LW_N_OBSTACLE_KINDS,
} LwObstacleKind;

/* How much something minds each kind. What it must never touch, it may still come near. */
#define LW_NEVER 1000
typedef double LwWeights[LW_N_OBSTACLE_KINDS];

typedef struct _LwObstacles LwObstacles;

/* Returns a board of @geometry with nothing on it. */
LwObstacles *lw_obstacles_new (const LwGeometry *geometry);

/* Frees @obstacles. */
void lw_obstacles_free (LwObstacles *obstacles);

/* Makes what is added from now on the shapes of @owner, a small number that is not negative, in
 * place of those it had. */
void lw_obstacles_replace (LwObstacles *obstacles, int owner);

/* Add a rectangle, and all within @radius of the line from @a to @b. */
void lw_obstacles_add_box (LwObstacles *obstacles, LwObstacleKind kind, LwRect box);
void lw_obstacles_add_line (LwObstacles *obstacles,
                            LwObstacleKind kind,
                            LwPoint a,
                            LwPoint b,
                            double radius);

/* Returns what a disc of @radius at @centre costs: 0 with air all round it, and more the deeper it
 * lies in each obstacle. */
double lw_obstacles_weigh (LwObstacles *obstacles,
                           const LwWeights weights,
                           LwPoint centre,
                           double radius);

/* Returns the same for @box: its worst part, and a little for the rest; or at least @limit. */
double lw_obstacles_weigh_box (LwObstacles *obstacles,
                               const LwWeights weights,
                               LwRect box,
                               double limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwObstacles, lw_obstacles_free)
