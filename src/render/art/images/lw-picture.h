/* Paints the images of a design. */

#pragma once

#include <cairo.h>

#include "core/lw-design.h"

typedef enum
{
  LW_FIT_COVER,   /* fills the rectangle, and is cut off on two sides */
  LW_FIT_CONTAIN, /* is seen whole, in the middle of the rectangle */
} LwFit;

/* Decodes @image now, and fails with the reason if it is not sound. Call it on every image that a
 * user chooses. It is slow, and so not for the main thread. */
gboolean lw_picture_check (LwImage *image, GError **error);

/* Does that to each image that @design shows, and names the place of one that fails. */
gboolean lw_picture_check_all (LwDesign *design, GError **error);

/* Paints @image upright into @area, in user units. Its shape is lw_image_get_aspect(), and one that
 * is not sound is a crossed box. On a vector surface an SVG stays vectors, a JPEG stays as it is,
 * and each is held once.
 *
 * Call it from any worker. The main loop is never kept waiting: there it paints only an image that
 * has lately been decoded, at whatever size that was. */
void lw_picture_paint (cairo_t *cr, LwImage *image, cairo_rectangle_t area, LwFit fit);
