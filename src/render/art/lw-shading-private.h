/* What the painters ask of a shading. */

#pragma once

#include "render/art/lw-draw.h"
#include "render/art/lw-shading.h"

/* Whether @shading, which may be NULL, shows its values as colours on a scale. */
gboolean lw_shading_is_scale (const LwShading *shading);

/* Whether @square has a value. */
gboolean lw_shading_has_value (const LwShading *shading, int square);

/* Returns the colour on the scale of @square, which has a value. */
LwRgb lw_shading_get_colour (const LwShading *shading, int square);

/* Returns the value of @square as people read it. The caller frees it. */
char *lw_shading_dup_text (const LwShading *shading, int square);
