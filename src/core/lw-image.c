/* An image as a value. */

#include "config.h"

#include "core/lw-image.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"

static gboolean
begins_with (GBytes *bytes, const char *signature)
{
  return g_bytes_get_size (bytes) >= strlen (signature)
         && memcmp (g_bytes_get_data (bytes, NULL), signature, strlen (signature)) == 0;
}

static gboolean
find_format (GBytes *bytes, LwImageFormat *format, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (begins_with (bytes, "\x89PNG\r\n\x1a\n"))
    *format = LW_IMAGE_PNG;
  else if (begins_with (bytes, "\xff\xd8\xff"))
    *format = LW_IMAGE_JPEG;
  else if (size > 0 && g_strstr_len (data, (gssize) size, "<svg") != NULL)
    *format = LW_IMAGE_SVG;
  else
    {
      g_set_error_literal (error, LW_ERROR, LW_ERROR_INVALID,
                           _ ("This is not a PNG, JPEG or SVG image."));
      return FALSE;
    }
  return TRUE;
}

LwImage *
lw_image_new (GBytes *bytes, GError **error)
{
  struct _LwImage image = { 0 };
  g_autofree char *checksum = NULL;

  if (!find_format (bytes, &image.format, error))
    return NULL;

  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  g_strlcpy (image.id, checksum, sizeof image.id);
  image.bytes = g_bytes_ref (bytes);
  return g_atomic_rc_box_dup (sizeof image, &image);
}

gboolean
lw_image_equal (LwImage *a, LwImage *b)
{
  return a == b || (a != NULL && b != NULL && g_str_equal (a->id, b->id));
}

LwImage *
lw_image_ref (LwImage *image)
{
  return image != NULL ? g_atomic_rc_box_acquire ((gpointer) image) : NULL;
}

static void
clear_image (gpointer data)
{
  LwImage *image = data;

  g_bytes_unref (image->bytes);
}

void
lw_image_unref (LwImage *image)
{
  if (image != NULL)
    g_atomic_rc_box_release_full ((gpointer) image, clear_image);
}
