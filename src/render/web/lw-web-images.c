/* Photographs for a page that is sent by mail. Each is encoded again at the size of a screen, which
 * also leaves behind where and when it was taken. */

#include "render/web/lw-web-private.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

#include "render/art/images/lw-picture.h"
#include "render/art/images/lw-pixels-private.h"
#include "render/art/svg/lw-svg-ink-private.h"

/* Along the longer side. */
#define BACKGROUND_PIXELS 2000
#define PICTURE_PIXELS 900

#define JPEG_QUALITY "82"

/* A PNG of this size may be crisp line art, and is not worth the loss. */
#define SMALL_BYTES 60000

/* Returns NULL unless every pixel is opaque. */
static GBytes *
encode_jpeg (cairo_surface_t *surface)
{
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  g_autofree guchar *rgb = g_malloc ((gsize) 3 * width * height);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_data (rgb, GDK_COLORSPACE_RGB, FALSE, 8, width,
                                                           height, 3 * width, NULL, NULL);
  char *file;
  gsize size;

  for (int i = 0; i < width * height; i++)
    {
      if (pixels[i] >> 24 != 0xff)
        return NULL;
      for (int channel = 0; channel < 3; channel++)
        rgb[3 * i + channel] = pixels[i] >> (16 - 8 * channel) & 0xff;
    }
  if (!gdk_pixbuf_save_to_buffer (pixbuf, &file, &size, "jpeg", NULL, "quality", JPEG_QUALITY,
                                  NULL))
    return NULL;
  return g_bytes_new_take (file, size);
}

static GBytes *
encode (LwImage *image, int most_pixels)
{
  double scale = fmin (most_pixels / fmax (image->width, image->height), 1);
  cairo_rectangle_t area = { 0, 0, ceil (scale * image->width), ceil (scale * image->height) };
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) area.width, (int) area.height);
  cairo_t *cr = cairo_create (surface);
  GBytes *jpeg;
  GString *png;

  lw_picture_paint (cr, image, area, LW_FIT_COVER);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  jpeg = encode_jpeg (surface);
  if (jpeg != NULL)
    return jpeg;

  png = g_string_new (NULL);
  cairo_surface_write_to_png_stream (surface, lw_svg_collect, png);
  return g_string_free_to_bytes (png);
}

/* Returns what stands for @image, borrowed from it or from @shrunk, which goes by id. */
static LwImage *
shrink (LwImage *image, int most_pixels, GHashTable *shrunk)
{
  g_autoptr (GBytes) bytes = NULL;
  LwImage *smaller;

  if (image == NULL || image->format == LW_IMAGE_SVG
      || (image->format == LW_IMAGE_PNG && g_bytes_get_size (image->bytes) < SMALL_BYTES))
    return image;

  if (!g_hash_table_contains (shrunk, image->id))
    {
      bytes = encode (image, most_pixels);
      g_hash_table_insert (shrunk, (char *) image->id, (gpointer) lw_image_new (bytes, NULL));
    }
  smaller = g_hash_table_lookup (shrunk, image->id);
  return smaller != NULL ? smaller : image;
}

LwDesign *
lw_web_images_shrink (LwDesign *design, const LwProgress *progress)
{
  g_autoptr (GHashTable) shrunk = g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                                         (GDestroyNotify) lw_image_unref);
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (LwCard));
  g_autoptr (LwCaptions) captions = NULL;
  LwDesignFields fields = *design;

  fields.look.background = shrink (design->look.background, BACKGROUND_PIXELS, shrunk);
  fields.look.logo = shrink (design->look.logo, PICTURE_PIXELS, shrunk);
  for (int square = 1; square <= design->squares && lw_progress_update (progress, 0); square++)
    {
      LwCard card = lw_captions_get_card (design->captions, square);

      card.picture = shrink (card.picture, PICTURE_PIXELS, shrunk);
      if (card.picture != NULL)
        g_array_append_val (cards, card);
    }

  if (lw_captions_put (design->captions, (LwCard *) cards->data, (int) cards->len, &captions, NULL))
    fields.captions = captions;
  return lw_design_new (&fields);
}
