/* An image, kept as the bytes that it was given in: immutable, and shared by every design that
 * shows it. Nothing here decodes it. */

#pragma once

#include <glib.h>

typedef enum
{
  LW_IMAGE_PNG,
  LW_IMAGE_JPEG,
  LW_IMAGE_SVG,
} LwImageFormat;

#define LW_IMAGE_ID_LENGTH 16

typedef const struct _LwImage LwImage;

struct _LwImage
{
  char id[LW_IMAGE_ID_LENGTH + 1]; /* from a checksum, so the same for the same bytes */
  LwImageFormat format;
  GBytes *bytes;
};

/* Returns the image in @bytes, which is recognised by its content, or fails with the reason. It
 * reads all the bytes, so it is not for the main thread. */
LwImage *lw_image_new (GBytes *bytes, GError **error);

/* Whether both have the same bytes, or both are NULL. */
gboolean lw_image_equal (LwImage *a, LwImage *b);

/* Take and drop a reference, from any thread. Both accept NULL. */
LwImage *lw_image_ref (LwImage *image);
void lw_image_unref (LwImage *image);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwImage, lw_image_unref)
