/* The painters of a scene. Calls run one way: each file below calls only the canvas and the files
 * above it, and lw-scene.c calls them in the order of painting. */

#pragma once

#include "render/art/lw-canvas-private.h"

/* lw-panels.c: what fills the spare room of a board of a given size. */
void lw_panels_paint (const LwCanvas *canvas);

/* lw-frame.c: the frame's colour or picture, out to the end of the bleed, and what stands on it. */
void lw_frame_paint_background (const LwCanvas *canvas);
void lw_frame_paint_ornaments (const LwCanvas *canvas);
void lw_frame_paint_title (const LwCanvas *canvas);
void lw_frame_paint_logo (const LwCanvas *canvas);

/* The lines of the trim, the safe margin and the folds. */
void lw_frame_paint_guides (const LwCanvas *canvas);

/* lw-tiles.c: the squares and the start pad, one square alone, and its colour. A goal that is not
 * the last square has more to mark it, which lies over the jumps. */
void lw_tiles_paint (const LwCanvas *canvas);
void lw_tiles_paint_one (const LwCanvas *canvas, int square);
void lw_tiles_paint_goal (const LwCanvas *canvas);
LwRgb lw_tiles_get_colour (const LwCanvas *canvas, int square);

/* The ink that is readable on that colour. */
LwRgb lw_tiles_get_ink (const LwCanvas *canvas, int square);

/* lw-specials.c: whether signs have their words, and where the sign of @square stands. */
gboolean lw_specials_have_words (const LwScene *scene);
LwRect lw_specials_place_sign (const LwScene *scene, const LwGeometry *geometry, int square);

/* One sign, and those on all squares or on the covered ones alone. */
void lw_specials_paint_sign (const LwCanvas *canvas, const LwJump *jump, LwRect area);
void lw_specials_paint (const LwCanvas *canvas, gboolean covered_only);

/* The way that a go leads, added to the current path, and the squares that hold a special's way. */
void lw_specials_trace_way (LwCanvas *canvas, const LwJump *jump);
LwRect lw_specials_get_bounds (const LwGeometry *geometry, const LwJump *jump);

/* lw-labels.c: what lies under the jumps, which is pictures and the halos that a background calls
 * for; and numbers, words and values, on all squares or on the covered ones alone. */
void lw_labels_paint_halos (const LwCanvas *canvas);
void lw_labels_paint_pictures (const LwCanvas *canvas);
void lw_labels_paint (const LwCanvas *canvas, gboolean covered_only);

/* lw-snake.c and lw-ladder.c: the part of a jump that lies in @stretch. */
void lw_snake_paint (const LwCanvas *canvas, const LwCurve *curve, LwStretch stretch, LwCoat coat);
void lw_ladder_paint (const LwCanvas *canvas, const LwCurve *curve, LwStretch stretch, LwCoat coat);

/* lw-jumps.c: the spots under the ends, one snake or ladder, all of the design's, and the index of
 * the topmost at @point. */
void lw_jumps_paint_spots (const LwCanvas *canvas);
void lw_jumps_paint_one (LwCanvas *canvas, const LwCurve *curve, gboolean faded);
void lw_jumps_paint (LwCanvas *canvas);
int lw_jumps_find (const LwScene *scene, const LwGeometry *geometry, LwPoint point);

/* lw-marks.c: a ring round one square, the way of a go, a glow along one curve, all that lies under
 * the jumps, all that lies between them and the signs, and all that lies over both. */
void lw_marks_paint_ring (const LwCanvas *canvas, int square, LwRgb colour);
void lw_marks_paint_way (LwCanvas *canvas, const LwJump *jump, LwRgb colour);
void lw_marks_paint_glow (const LwCanvas *canvas, const LwCurve *curve, LwRgb colour);
void lw_marks_paint_under (const LwCanvas *canvas);
void lw_marks_paint_between (LwCanvas *canvas);
void lw_marks_paint_over (LwCanvas *canvas);

/* The handle by which @curve is bent, if it is a snake's. */
void lw_marks_paint_bend (const LwCanvas *canvas, const LwCurve *curve);

/* lw-trail.c: the line of the route, and its stops, which lie over signs and the goal's star. */
void lw_trail_paint (LwCanvas *canvas);
void lw_trail_paint_stops (const LwCanvas *canvas);

/* lw-preview.c: the layer of the preview. */
void lw_preview_paint (LwCanvas *canvas);
LwRect lw_preview_get_bounds (const LwScene *scene);

/* lw-crowd.c: the layer of the pawns. */
void lw_crowd_paint (const LwScene *scene, cairo_t *cr);
LwRect lw_crowd_get_bounds (const LwScene *scene);

/* Returns the room that a piece takes when it rests alone on @square. */
LwRect lw_crowd_get_stand (LwDesign *design, int square);
