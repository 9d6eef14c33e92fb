/* The one renderer. It paints a scene on any cairo context, from any thread, with paths and text
 * alone, so that PDF and SVG stay vector. What lies outside the clip costs next to nothing. */

#pragma once

#include "core/lw-progress.h"
#include "render/art/layout/lw-layout.h"
#include "render/art/lw-pieces.h"
#include "render/art/lw-shading.h"

/* A jump that is being placed or dragged. */
typedef struct
{
  gboolean shown;
  LwJump jump; /* of any kind, with both ends on the board */
  gboolean refused;
  int label_square;  /* the end that follows the pointer */
  const char *label; /* plain text such as "back 12 · 41.3 throws", or NULL */
  double retreat; /* 0 to 1: how far it has sprung back to the hidden jump, or to its still end */
} LwPreview;

/* What the editor points out. Begin with LW_MARKS_NONE. Whatever is out of range is ignored. */
typedef struct
{
  GArray *squares; /* of int, or NULL: highlighted */
  GArray *flagged; /* of int, or NULL: indexes of the jumps that breach the brief */
  int pending;     /* the first square of a new jump, or LW_NO_SQUARE */
  int selected;    /* index of the jump that has handles, or LW_NO_JUMP */
  int hidden;      /* index of the jump that the preview stands in for, or LW_NO_JUMP */
  LwPreview preview;
  GArray *crossings; /* of LwCrossing, or NULL */
} LwMarks;

#define LW_MARKS_NONE                                                                              \
  ((LwMarks){ .pending = LW_NO_SQUARE, .selected = LW_NO_JUMP, .hidden = LW_NO_JUMP })

/* Everything is borrowed, and all but the design may be left zero. */
typedef struct
{
  LwDesign *design; /* may be a copy of a design's fields; jumps off the board are left out */
  LwStyle style;
  /* The shorter side of a square in pixels or printer's dots, so that detail too fine to see is
   * left out. 0 leaves out nothing. */
  double square_pixels;
  double bleed;    /* board units by which the frame runs on past its edges, with square corners */
  gboolean guides; /* lines for the trim, the safe margin and the folds lie over the board */
  const LwShading *shading;
  const LwMarks *marks;
  const GArray *route; /* of LwRouteStep */
  const LwPawn *pawns;
  int n_pawns;
  const LwProgress *progress; /* of the board's layer, which is left unfinished if this says stop */
  /* For the board's layer it must be of this design; without one, that layer makes its
   * own, as for a print of any size. All else only reads it, and takes a jump that it does not know
   * to lie as it would alone, so there it may be that of an earlier design. */
  LwLayout *layout;
} LwScene;

/* From the bottom up. A widget caches each for as long as it lasts. */
typedef enum
{
  LW_LAYER_BOARD,   /* the design, shading, route and all marks but the preview */
  LW_LAYER_PREVIEW, /* the preview and its label */
  LW_LAYER_PAWNS,
} LwLayer;

/* Paints all of @scene in board units: see lw_geometry_fit() and lw_transform_apply(). */
void lw_scene_paint (const LwScene *scene, cairo_t *cr);

/* Paints one layer of @scene in board units. */
void lw_scene_paint_layer (const LwScene *scene, LwLayer layer, cairo_t *cr);

/* Returns a rectangle in board units that holds all of @layer. It is empty if the layer is. */
LwRect lw_scene_get_bounds (const LwScene *scene, LwLayer layer);

/* Paints @design alone, centred in @area, with the detail that suits it if @cr is in pixels. */
void lw_scene_paint_thumbnail (LwDesign *design, LwStyle style, cairo_t *cr, LwRect area);

/* Returns the index of the topmost jump whose artwork is at @point, or LW_NO_JUMP. All of a
 * special square counts as its artwork. */
int lw_scene_find_jump (const LwScene *scene, LwPoint point);

/* Sets *@handle to the middle of the snake at @index, or of the preview that stands in for it, by
 * which it is bent. Returns FALSE if no snake is there. */
gboolean lw_scene_get_bend_handle (const LwScene *scene, int index, LwPoint *handle);

/* Returns the LwJump.bend that brings that handle as near to @point as the snake's length and the
 * edge of the board allow. It is 0 only if no snake is at @index. */
int lw_scene_find_bend (const LwScene *scene, int index, LwPoint point);
