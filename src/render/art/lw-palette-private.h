/* The colours of each theme, on paper and in each screen style. */

#pragma once

#include "render/art/lw-draw.h"

#define LW_N_TILE_COLOURS 5

/* The colours of one snake, ladder or special square. */
typedef struct
{
  LwRgb body;
  LwRgb pattern; /* or a ladder's rungs, or the bright parts of a sign */
  LwRgb outline;
} LwCoat;

typedef struct
{
  LwRgb frame;
  LwRgb trim; /* the ornaments on the frame */
  LwRgb title;
  LwRgb ground; /* between the tiles */
  LwRgb tiles[LW_N_TILE_COLOURS];
  int n_tiles;
  LwRgb plain_tile; /* of a square that a shading leaves out */
  LwRgb start;
  LwRgb finish;
  LwRgb star; /* on the finish */
  LwRgb ink;
  LwRgb plate;   /* behind a caption */
  LwRgb accent;  /* selection and route */
  LwRgb warning; /* breaches and refusals */

  const char *font; /* a family that is installed, or a list with fallbacks; borrowed */
  double girth;     /* scales snakes and ladders; 1 in the first theme */
  /* A picture shows through the squares, so lettering needs a halo or a plate in the colour of its
   * square wherever it stands. */
  gboolean see_through;

  LwTheme theme;
  LwStyle style;
  gboolean line_art; /* outlines alone: no shadows, and no tints */
  gboolean ruled;    /* tiles are outlined */
  double line;       /* the width of outlines, in board units */
} LwPalette;

/* Returns the palette of @theme in @style, as the theme has it. */
LwPalette lw_palette_of (LwTheme theme, LwStyle style);

/* Returns the palette of the theme of @design, changed by its look. It borrows from @design. */
LwPalette lw_palette_for (LwDesign *design, LwStyle style);

/* Returns the colour for lettering on @background: the palette's ink if that is readable there. */
LwRgb lw_palette_get_ink (const LwPalette *palette, LwRgb background);

/* Returns the colours of @jump. They depend on nothing but its kind and where it starts, or for
 * a go, which way it leads. A @faded coat has no hue, so that it does not compete with a heat map.
 */
LwCoat lw_palette_get_coat (const LwPalette *palette, const LwJump *jump, gboolean faded);
