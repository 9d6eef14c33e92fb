/* What an image says of itself, read without decoding it. */

#pragma once

#include "core/lw-image.h"

/* Each fills in @image from its bytes, which are of that format. Returns FALSE if they are damaged
 * or cut short; the size is filled in even then, if the header is whole. */
gboolean lw_image_read_png_header (struct _LwImage *image);
gboolean lw_image_read_jpeg_header (struct _LwImage *image);
gboolean lw_image_read_svg_header (struct _LwImage *image);

/* Whether @bytes are XML whose root element is "svg". */
gboolean lw_image_is_svg (GBytes *bytes);
