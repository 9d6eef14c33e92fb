/* Colours, shapes and text, beyond what cairo has. Whatever is part of a printed board fills,
 * strokes and clips through these functions, or an SVG would not hear of it. */

#pragma once

#include <pango/pangocairo.h>

#include "render/art/lw-geometry.h"

/* How a screen wants to be painted. Paper is always LW_STYLE_LIGHT. */
typedef enum
{
  LW_STYLE_LIGHT = 0,
  LW_STYLE_DARK = 1 << 0,
  LW_STYLE_HIGH_CONTRAST = 1 << 1,
} LwStyle;

/* 0xRRGGBB */
typedef guint32 LwRgb;

#define LW_WHITE 0xffffff
#define LW_BLACK 0x000000
#define LW_IVORY 0xfaf0d7

/* Returns @from blended with a @share, from 0 to 1, of @to. */
LwRgb lw_rgb_mix (LwRgb from, LwRgb to, double share);

/* Returns the relative luminance of @colour, from 0 to 1. */
double lw_rgb_get_luminance (LwRgb colour);

/* Returns the contrast ratio of two colours, from 1 to 21. */
double lw_rgb_get_contrast (LwRgb a, LwRgb b);

/* Returns the near black or the white that reads better on @background. */
LwRgb lw_rgb_get_ink (LwRgb background);

/* Makes @colour, with an opacity of @alpha, the source of @cr. */
void lw_draw_set_colour (cairo_t *cr, LwRgb colour, double alpha);

/* As cairo_fill(), cairo_stroke() and cairo_stroke_preserve(), with a plain colour as the source.
 */
void lw_draw_fill_path (cairo_t *cr);
void lw_draw_stroke_path (cairo_t *cr);
void lw_draw_stroke_and_keep (cairo_t *cr);

/* Save @cr and clip it to the current path, which is cleared; and restore it. */
void lw_draw_begin_clip (cairo_t *cr);
void lw_draw_end_clip (cairo_t *cr);

/* Fills or strokes the current path in @colour, and clears it. */
void lw_draw_fill (cairo_t *cr, LwRgb colour);
void lw_draw_stroke (cairo_t *cr, LwRgb colour, double width);

/* Fills the current path, strokes it with a line of @width, and clears it. */
void lw_draw_outlined (cairo_t *cr, LwRgb fill, LwRgb outline, double width);

/* Each adds a closed shape to the current path. A star has one of its @points at the top, and with
 * an @inner radius of 0 it is a regular polygon. */
void lw_draw_circle (cairo_t *cr, LwPoint centre, double radius);
void lw_draw_rounded (cairo_t *cr, LwRect rect, double radius);
void lw_draw_star (cairo_t *cr, LwPoint centre, int points, double outer, double inner);

/* Each adds a sub-path: a straight line, a closed polygon, or curves. Those are a start, and then
 * two handles and a point for each. */
void lw_draw_line (cairo_t *cr, LwPoint from, LwPoint to);
void lw_draw_polygon (cairo_t *cr, const LwPoint *points, int n_points);
void lw_draw_curves (cairo_t *cr, const LwPoint *points, int n_points);

/* Saves @cr, with round caps and joins, and maps the square from -1 to 1 on to the largest one in
 * the middle of @area. The caller restores it. */
void lw_draw_enter_square (cairo_t *cr, LwRect area);

/* Returns a new layout for the calling thread. Nothing in it is hinted or rounded, so it measures
 * the same on every device and can be shown at any scale. */
PangoLayout *lw_draw_new_layout (void);
