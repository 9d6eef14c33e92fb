/* What is drawn differently in each family of themes, and what the families share. */

#pragma once

#include "render/art/lw-canvas-private.h"

/* Round each tile that is not ruled, in board units. */
#define LW_GUTTER 0.022
#define LW_TILE_CORNER 0.1

typedef void (*LwJumpPainter) (const LwCanvas *canvas,
                               const LwCurve *curve,
                               LwStretch stretch,
                               LwCoat coat);

typedef struct
{
  double corner; /* of the frame, as a share of its margin */
  /* The ornaments of the frame, and of the gap in a short top row. */
  void (*paint_border) (const LwCanvas *canvas);
  /* One of the ornaments that are strewn @pitch apart over spare room. */
  void (*paint_sprig) (const LwCanvas *canvas, LwPoint centre, double pitch, gboolean large);
  /* What goes under and beside a @title, within @room. A title of several lines may be higher. */
  void (*paint_flourish) (const LwCanvas *canvas, LwRect title, LwRect room);
  /* The lines round one square that is large enough for them, or NULL for plain ones. */
  void (*paint_rules) (const LwCanvas *canvas, int square);
  /* What marks the goal under the jumps, and over them if it is not the last square. */
  void (*paint_finish) (const LwCanvas *canvas);
  void (*paint_goal) (const LwCanvas *canvas, LwRect rect);
  /* The part of a jump that lies in a stretch, in more detail than a sketch. */
  LwJumpPainter paint_snake;
  LwJumpPainter paint_ladder;
} LwArtist;

extern const LwArtist lw_fairground_artist;
extern const LwArtist lw_painted_artist;
extern const LwArtist lw_lesson_artist;

/* Returns the artist of the theme on @canvas. */
static inline const LwArtist *
lw_artist_of (const LwCanvas *canvas)
{
  if (canvas->palette.theme == LW_THEME_PAINTED)
    return &lw_painted_artist;
  return canvas->palette.theme == LW_THEME_LESSON ? &lw_lesson_artist : &lw_fairground_artist;
}

/* Returns the gap round each tile. Ruled tiles share their lines, and small ones have no room. */
double lw_artist_get_gutter (const LwCanvas *canvas);

/* Adds the tile of the square @rect to the current path. */
void lw_artist_trace_tile (const LwCanvas *canvas, LwRect rect);

/* Returns the middle of the emblem on the goal. */
LwPoint lw_artist_place_emblem (const LwCanvas *canvas);

/* Lightens @rect with @count rays from @centre, if there is detail and no shading to disturb. */
void lw_artist_paint_rays (const LwCanvas *canvas, LwRect rect, LwPoint centre, int count);

/* Paints a chequered band, two checks wide, whose middle runs along the edge of @rect. */
void lw_artist_paint_chequers (const LwCanvas *canvas, LwRect rect);

/* Returns the height of a plaque that holds @title, in the @room of a flourish. */
double lw_artist_get_plaque_height (LwRect title, LwRect room);

/* Paints a plaque in the frame's colour under a @title that would stand on a background picture.
 * Returns whether there is one. */
gboolean lw_artist_paint_plaque (const LwCanvas *canvas, LwRect title, LwRect room);

/* lw-painted-jumps.c and lw-lesson-jumps.c */
void lw_serpent_paint (const LwCanvas *canvas,
                       const LwCurve *curve,
                       LwStretch stretch,
                       LwCoat coat);
void lw_bamboo_paint (const LwCanvas *canvas, const LwCurve *curve, LwStretch stretch, LwCoat coat);
void lw_slim_snake_paint (const LwCanvas *canvas,
                          const LwCurve *curve,
                          LwStretch stretch,
                          LwCoat coat);
void lw_slim_ladder_paint (const LwCanvas *canvas,
                           const LwCurve *curve,
                           LwStretch stretch,
                           LwCoat coat);
