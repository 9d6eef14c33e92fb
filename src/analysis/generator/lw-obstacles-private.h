/* Obstacles: finding out which demand keeps a search from its target, by searching without it. */

#pragma once

#include "analysis/generator/lw-generator.h"

/* Whether a short search for @request reaches its target. */
typedef gboolean (*LwTrial) (const LwGeneratorRequest *request, gpointer data);

/* Returns the demands of @design that could be given up. */
LwObstacles lw_obstacles_suspect (LwDesign *design);

/* Sets the obstacles of @nearest, the best that was found for @request. They are left at 0 if
 * @progress stops the trials before any is known. */
void lw_obstacles_find (LwCandidate *nearest,
                        const LwGeneratorRequest *request,
                        LwTrial trial,
                        gpointer data,
                        const LwProgress *progress);
