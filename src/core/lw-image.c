/* An image as a value. */

#include "config.h"

#include "core/lw-image.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"
#include "core/lw-image-header-private.h"
#include "core/lw-limits.h"

static const struct
{
  const char *name;
  const char *mime_type;
  gboolean (*read_header) (struct _LwImage *image);
} formats[] = {
  [LW_IMAGE_PNG] = { "PNG", "image/png", lw_image_read_png_header },
  [LW_IMAGE_JPEG] = { "JPEG", "image/jpeg", lw_image_read_jpeg_header },
  [LW_IMAGE_SVG] = { "SVG", "image/svg+xml", lw_image_read_svg_header },
};

/* What people will offer that is none of those. */
static const struct
{
  const char *name;
  gsize offset;
  const char *signature;
} other_formats[] = {
  { "GIF", 0, "GIF8" },     { "WebP", 8, "WEBP" },     { "AVIF", 4, "ftypavi" },
  { "HEIC", 4, "ftyphei" }, { "HEIC", 4, "ftypmif1" }, { "PDF", 0, "%PDF-" },
  { "TIFF", 0, "II*" },     { "TIFF", 0, "MM" },       { "BMP", 0, "BM" },
  { "PSD", 0, "8BPS" },     { "EPS", 0, "%!PS" },      { "JPEG XL", 0, "\xff\x0a" },
  { "JPEG XL", 4, "JXL " }, { "SVGZ", 0, "\x1f\x8b" },
};

static gboolean
has_signature (GBytes *bytes, gsize offset, const char *signature)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= offset + strlen (signature)
         && memcmp (data + offset, signature, strlen (signature)) == 0;
}

static gboolean
refuse_format (GBytes *bytes, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (other_formats); i++)
    if (has_signature (bytes, other_formats[i].offset, other_formats[i].signature))
      {
        g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
                     /* Translators: %s is a format, such as GIF or PDF. */
                     _ ("It is in the %s format. Save it as a PNG, JPEG or SVG image first."),
                     other_formats[i].name);
        return FALSE;
      }
  g_set_error_literal (error, LW_ERROR, LW_ERROR_INVALID,
                       _ ("It is not a PNG, JPEG or SVG image."));
  return FALSE;
}

static gboolean
find_format (GBytes *bytes, LwImageFormat *format, GError **error)
{
  if (has_signature (bytes, 0, "\x89PNG"))
    *format = LW_IMAGE_PNG;
  else if (has_signature (bytes, 0, "\xff\xd8\xff"))
    *format = LW_IMAGE_JPEG;
  else if (lw_image_is_svg (bytes))
    *format = LW_IMAGE_SVG;
  else
    return refuse_format (bytes, error);
  return TRUE;
}

gboolean
lw_image_refuse_damaged (LwImage *image, GError **error)
{
  /* Translators: %s is PNG, JPEG or SVG. */
  g_set_error (error, LW_ERROR, LW_ERROR_INVALID, _ ("The %s image is damaged or cut short."),
               formats[image->format].name);
  return FALSE;
}

static gboolean
read_header (struct _LwImage *image, GError **error)
{
  gboolean whole = formats[image->format].read_header (image);
  double stored_width = image->width;

  if (lw_image_is_sideways (image))
    {
      image->width = image->height;
      image->height = stored_width;
    }
  if (image->format != LW_IMAGE_SVG && image->width * image->height > LW_MAX_IMAGE_PIXELS)
    {
      g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
                   _ ("The image is too large: it has %.0f × %.0f pixels, and the limit is %d "
                      "million."),
                   image->width, image->height, LW_MAX_IMAGE_PIXELS / 1000000);
      return FALSE;
    }
  return (whole && image->width * image->height > 0) || lw_image_refuse_damaged (image, error);
}

/* Returns the bytes of the base64 that begins at *@text, and moves that past it. Drawing programs
 * break its lines with references such as "&#10;". */
static GBytes *
decode_attribute (const char **text, const char *end)
{
  g_autoptr (GString) base64 = g_string_new (NULL);
  gboolean in_reference = FALSE;
  guchar *data;
  gsize size;

  for (; *text < end && strchr ("\"')<", **text) == NULL; (*text)++)
    {
      in_reference = **text == '&' || (in_reference && **text != ';');
      if (!in_reference)
        g_string_append_c (base64, **text);
    }
  data = g_base64_decode (base64->str, &size);
  return g_bytes_new_take (data, size);
}

/* The photographs inside a drawing have the same limit. One that is damaged is only left out. */
static gboolean
check_embedded (LwImage *drawing, GError **error)
{
  static const char mark[] = ";base64,";
  const char *text = g_bytes_get_data (drawing->bytes, NULL);
  const char *end = text + g_bytes_get_size (drawing->bytes);

  while ((text = g_strstr_len (text, end - text, mark)) != NULL)
    {
      g_autoptr (GError) cause = NULL;
      g_autoptr (GBytes) bytes = NULL;

      text += strlen (mark);
      bytes = decode_attribute (&text, end);
      lw_image_unref (lw_image_new (bytes, &cause));
      if (g_error_matches (cause, LW_ERROR, LW_ERROR_LIMIT))
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }
    }
  return TRUE;
}

LwImage *
lw_image_new (GBytes *bytes, GError **error)
{
  struct _LwImage image = { .bytes = bytes, .orientation = 1 };
  g_autofree char *checksum = NULL;

  if (!find_format (bytes, &image.format, error) || !read_header (&image, error)
      || (image.format == LW_IMAGE_SVG && !check_embedded (&image, error)))
    return NULL;

  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  g_strlcpy (image.id, checksum, sizeof image.id);
  g_bytes_ref (bytes);
  return g_atomic_rc_box_dup (sizeof image, &image);
}

const char *
lw_image_get_mime_type (LwImage *image)
{
  return formats[image->format].mime_type;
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
