/* The colours of each theme, on paper and in each screen style, and what a look makes of them. */

#pragma once

#include "render/art/lw-draw.h"

/* The contrast ratio that lettering never falls below: level AA of the WCAG. */
#define LW_LEAST_CONTRAST 4.5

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
  LwRgb rule;   /* the lines of a ruled grid */
  LwRgb tiles[LW_MAX_SQUARE_COLOURS];
  int n_tiles;
  gboolean along_path; /* the tiles repeat from square to square, rather than as a pattern */
  LwRgb plain_tile;    /* of a square that a shading leaves out */
  LwRgb start;
  LwRgb finish;
  LwRgb star;    /* on the finish */
  LwRgb ink;     /* of the theme's lines and lettering */
  LwColour text; /* the designer's wish for lettering: see lw_palette_get_ink() */
  LwRgb plate;   /* behind a caption */
  LwRgb accent;  /* selection and route */
  LwRgb warning; /* breaches and refusals */

  const char *font;    /* a family that is installed, or a list with fallbacks; borrowed */
  double girth;        /* scales snakes and ladders; 1 in the first theme */
  double build;        /* likewise, their width alone */
  double number_scale; /* likewise, the numbers of the squares */
  gboolean hooded;     /* snakes are cobras */
  /* A picture shows through the squares, so lettering needs a halo or a plate in the colour of its
   * square wherever it stands. */
  gboolean see_through;
  double opacity; /* of the squares, from 0 to 1 */

  LwTheme theme;
  LwStyle style;     /* dark if the squares are, which a look decides before the screen */
  gboolean line_art; /* outlines alone: no shadows, and no tints */
  gboolean ruled;    /* tiles are outlined */
  double line;       /* the width of outlines, in board units */
} LwPalette;

/* Returns the palette of @theme in @style, as the theme has it. */
LwPalette lw_palette_of (LwTheme theme, LwStyle style);

/* Returns the palette of the theme of @design, changed by its look. It borrows from @design. A
 * board with colours or a background of its own looks on a dark screen as it does on paper. */
LwPalette lw_palette_for (LwDesign *design, LwStyle style);

/* Returns a colour for lettering that has at least LW_LEAST_CONTRAST on @background: the
 * designer's, or else the theme's, or else black or white. */
LwRgb lw_palette_get_ink (const LwPalette *palette, LwRgb background);

/* lw-coats.c. Returns the colours of @jump. They depend on nothing but its kind and where it
 * starts, or for a go, which way it leads. A @faded coat has no hue, so that it does not compete
 * with a heat map. */
LwCoat lw_palette_get_coat (const LwPalette *palette, const LwJump *jump, gboolean faded);

/* Returns the colour of the square on which @special stands. */
LwRgb lw_palette_get_special_tile (const LwPalette *palette, const LwJump *special);
