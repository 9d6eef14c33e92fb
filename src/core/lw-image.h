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
  /* Upright, in pixels. Of an SVG only their ratio matters, and it is square if it does not say. */
  double width;
  double height;
  int orientation;         /* as EXIF numbers them: 1 if the pixels are stored upright, up to 8 */
  gsize orientation_at;    /* which byte says so, or 0 */
  gboolean is_common_jpeg; /* that every viewer shows alike: not CMYK, nor of a rare coding */
};

/* Returns the image in @bytes, which is recognised by its content, or fails with the reason: it is
 * of another kind, cut short, or past LW_MAX_IMAGE_PIXELS. Damage within its pixels is left for
 * lw_picture_check() to find. It reads all the bytes, so it is not for the main thread. */
LwImage *lw_image_new (GBytes *bytes, GError **error);

/* Sets @error to say that @image is damaged, and returns FALSE. */
gboolean lw_image_refuse_damaged (LwImage *image, GError **error);

/* Returns "image/png", "image/jpeg" or "image/svg+xml". */
const char *lw_image_get_mime_type (LwImage *image);

/* Returns the width over the height, upright. */
static inline double
lw_image_get_aspect (LwImage *image)
{
  return image->width / image->height;
}

/* Whether the stored rows of pixels are the columns of the upright image. */
static inline gboolean
lw_image_is_sideways (LwImage *image)
{
  return image->orientation > 4;
}

/* Whether both have the same bytes, or both are NULL. */
gboolean lw_image_equal (LwImage *a, LwImage *b);

/* Take and drop a reference, from any thread. Both accept NULL. */
LwImage *lw_image_ref (LwImage *image);
void lw_image_unref (LwImage *image);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwImage, lw_image_unref)
