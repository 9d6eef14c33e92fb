/* Paints the images of a design. */

#pragma once

#include <cairo.h>

#include "core/lw-image.h"

typedef enum
{
  LW_FIT_COVER,   /* fills the rectangle, and is cut off on two sides */
  LW_FIT_CONTAIN, /* is seen whole, in the middle of the rectangle */
} LwFit;

/* Decodes @image now, and fails with the reason if it is not sound. Call it on every image that a
 * user chooses. It is slow, and so not for the main thread. */
gboolean lw_picture_check (LwImage *image, GError **error);

/* Paints @image upright into @area, in user units. An SVG stays vectors on a vector surface, and an
 * image that is not sound is a crossed box. Any thread may call it, but it may have to decode. Its
 * shape is lw_image_get_aspect(). */
void lw_picture_paint (cairo_t *cr, LwImage *image, cairo_rectangle_t area, LwFit fit);
