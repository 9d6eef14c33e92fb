/* The motifs of the painted theme: flat pigments within a fine dark line, as in a miniature. */

#pragma once

#include "render/art/lw-canvas-private.h"

#define LW_PIGMENT_SOOT 0x33190f
#define LW_PIGMENT_GOLD 0xe8b23c
#define LW_PIGMENT_VERMILION 0xc73e1d
#define LW_PIGMENT_ROSE 0xe88a86
#define LW_PIGMENT_GREEN 0x6d9a4f
#define LW_PIGMENT_INDIGO 0x1f3556

/* Each fills the square that reaches @radius to each side of @centre. The lotus is seen from the
 * side, the rosette from above, and a leaf points at @angle from the upright. */
void lw_motif_paint_lotus (cairo_t *cr, LwPoint centre, double radius);
void lw_motif_paint_rosette (cairo_t *cr, LwPoint centre, double radius, LwRgb petals, LwRgb eye);
void lw_motif_paint_leaf (cairo_t *cr, LwPoint centre, double radius, double angle);
void lw_motif_paint_lily_pad (cairo_t *cr, LwPoint centre, double radius);
void lw_motif_paint_sun (cairo_t *cr, LwPoint centre, double radius);
void lw_motif_paint_moon (cairo_t *cr, LwPoint centre, double radius);
void lw_motif_paint_cloud (cairo_t *cr, LwPoint centre, double radius);

/* lw-pavilion.c. Paints what stands in @sky, over the squares: a parapet, the sun and the moon, and
 * a pavilion over the goal if that is in the top row. */
void lw_pavilion_paint (const LwCanvas *canvas, LwRect sky);
