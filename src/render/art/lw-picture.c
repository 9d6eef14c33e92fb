/* Paints the images of a design. */

#include "config.h"

#include "render/art/lw-picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <librsvg/rsvg.h>

#include "core/lw-error.h"

static gpointer
parse (LwImage *image)
{
  return rsvg_handle_new_from_data (g_bytes_get_data (image->bytes, NULL),
                                    g_bytes_get_size (image->bytes), NULL);
}

static cairo_surface_t *
decode (LwImage *image)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (image->bytes);
  g_autoptr (GdkPixbuf) stored = gdk_pixbuf_new_from_stream (stream, NULL, NULL);
  g_autoptr (GdkPixbuf) upright = stored ? gdk_pixbuf_apply_embedded_orientation (stored) : NULL;
  g_autoptr (GdkPixbuf) pixbuf = upright ? gdk_pixbuf_add_alpha (upright, FALSE, 0, 0, 0) : NULL;
  cairo_surface_t *surface;
  const guint8 *in;
  guint32 *out;

  if (pixbuf == NULL)
    return NULL;
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, gdk_pixbuf_get_width (pixbuf),
                                        gdk_pixbuf_get_height (pixbuf));
  in = gdk_pixbuf_read_pixels (pixbuf);
  out = (guint32 *) cairo_image_surface_get_data (surface);
  for (int i = 0; i < gdk_pixbuf_get_width (pixbuf) * gdk_pixbuf_get_height (pixbuf); i++, in += 4)
    out[i] = (guint32) in[3] << 24 | in[0] * in[3] / 255 << 16 | in[1] * in[3] / 255 << 8
             | in[2] * in[3] / 255;
  cairo_surface_mark_dirty (surface);
  return surface;
}

gboolean
lw_picture_check (LwImage *image, GError **error)
{
  g_autoptr (GObject) handle = image->format == LW_IMAGE_SVG ? parse (image) : NULL;
  cairo_surface_t *surface = image->format != LW_IMAGE_SVG ? decode (image) : NULL;

  if (handle == NULL && surface == NULL)
    return lw_image_refuse_damaged (image, error);
  cairo_surface_destroy (surface);
  return TRUE;
}

void
lw_picture_paint (cairo_t *cr, LwImage *image, cairo_rectangle_t area, LwFit fit)
{
  g_autoptr (GObject) handle = image->format == LW_IMAGE_SVG ? parse (image) : NULL;
  cairo_surface_t *surface = image->format != LW_IMAGE_SVG ? decode (image) : NULL;
  double across = area.width / image->width;
  double down = area.height / image->height;
  double scale = fit == LW_FIT_COVER ? MAX (across, down) : MIN (across, down);

  cairo_save (cr);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_clip (cr);
  cairo_translate (cr, area.x + (area.width - scale * image->width) / 2,
                   area.y + (area.height - scale * image->height) / 2);
  cairo_scale (cr, scale, scale);
  if (handle != NULL)
    rsvg_handle_render_document (RSVG_HANDLE (handle), cr,
                                 &(RsvgRectangle){ 0, 0, image->width, image->height }, NULL);
  if (surface != NULL)
    {
      cairo_set_source_surface (cr, surface, 0, 0);
      cairo_paint (cr);
      cairo_surface_destroy (surface);
    }
  cairo_restore (cr);
}
