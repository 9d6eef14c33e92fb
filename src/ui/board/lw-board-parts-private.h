/* The lasting parts of a scene, owned. What they point to never changes, so a copy is cheap and can
 * go to another thread. */

#pragma once

#include "render/art/lw-scene.h"

typedef struct
{
  LwDesign *design;
  LwShading *shading;
  GArray *route;
  LwMarks marks; /* with no preview */
  LwStyle style;
  LwLayout *layout; /* of the last picture, and so perhaps of an earlier design; or NULL */
} LwBoardParts;

/* Each changes one part, and returns whether that makes a difference to the picture. */
gboolean lw_board_parts_set_design (LwBoardParts *parts, LwDesign *design);
gboolean lw_board_parts_set_shading (LwBoardParts *parts, LwShading *shading);
gboolean lw_board_parts_set_route (LwBoardParts *parts, GArray *route);
gboolean lw_board_parts_set_marks (LwBoardParts *parts, const LwMarks *marks);

/* Returns a copy of @parts, to be cleared in its turn. */
LwBoardParts lw_board_parts_copy (const LwBoardParts *parts);

/* Drops all that @parts own. */
void lw_board_parts_clear (LwBoardParts *parts);

/* Returns a scene that borrows from @parts. */
LwScene lw_board_parts_get_scene (const LwBoardParts *parts, double square_pixels);
