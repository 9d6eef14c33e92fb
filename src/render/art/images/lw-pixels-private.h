/* The pixels of an image, as it stores them and so perhaps not upright. They come in levels: level
 * 0 is the largest, and each further one has half the width and height. Any thread may ask. */

#pragma once

#include <cairo.h>

#include "core/lw-image.h"

/* An SVG has no pixels of its own, so this many make the longer side of its level 0. */
#define LW_SVG_PIXELS 4096

/* Level 0 of a larger image is shrunk to this many pixels, or 224 MB. In a photograph's shape
 * they still cover a board of 20 inches at 300 dpi. */
#define LW_MOST_PIXELS 56e6

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* Returns the size of @level. */
cairo_rectangle_int_t lw_pixels_measure (LwImage *image, int level);

/* Returns the smallest level whose longer side has @pixels, or else the largest there is. */
int lw_pixels_choose_level (LwImage *image, double pixels);

/* Returns a new image surface of @level, or NULL if @image is not sound. It is slow. */
cairo_surface_t *lw_pixels_decode (LwImage *image, int level);

/* lw-pixels-raster.c: the same for a JPEG or a PNG, at a @size that is no larger than its own. */
cairo_surface_t *lw_pixels_decode_raster (LwImage *image, cairo_rectangle_int_t size);

/* Draws the SVG @image with its own paths, from the origin to @width and @height, on a @cr that
 * has no other use. Returns FALSE if it is not sound. */
gboolean lw_pixels_draw_svg (LwImage *image, cairo_t *cr, double width, double height);

/* The same as lw_pixels_decode(), but from a cache of bounded size where it can be. The surface is
 * the caller's alone, and its pixels are shared and must not be changed. */
cairo_surface_t *lw_pixels_fetch (LwImage *image, int level);

/* The same without any work: returns the cached level that is nearest to @level, or NULL. */
cairo_surface_t *lw_pixels_peek (LwImage *image, int level);

/* The cache holds this much, and its largest level besides. */
#define LW_PIXELS_CACHE_BYTES ((gsize) 128 * 1024 * 1024)
