/* Decodes images, with gdk-pixbuf and librsvg. */

#include "render/art/images/lw-pixels-private.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <sys/mman.h>

#define CSS_PIXELS_PER_INCH 96
#define MIN_SIDE 16
#define MAX_SIDE 32000           /* that cairo can paint from */
#define RELEASED_BLOCK (1 << 20) /* bytes: a whole number of any system's pages */

cairo_rectangle_int_t
lw_pixels_measure (LwImage *image, int level)
{
  double whole = image->format == LW_IMAGE_SVG ? LW_SVG_PIXELS / MAX (image->width, image->height)
                                               : 1;
  int across = (int) ceil (ldexp (MAX (1, round (image->width * whole)), -level));
  int down = (int) ceil (ldexp (MAX (1, round (image->height * whole)), -level));

  return lw_image_is_sideways (image) ? (cairo_rectangle_int_t){ 0, 0, down, across }
                                      : (cairo_rectangle_int_t){ 0, 0, across, down };
}

int
lw_pixels_choose_level (LwImage *image, double pixels)
{
  cairo_rectangle_int_t whole = lw_pixels_measure (image, 0);
  double side = MAX (whole.width, whole.height);
  int level = 0;

  while (ldexp (side, -level) > MAX_SIDE || ldexp (side, -level - 1) >= fmax (pixels, MIN_SIDE))
    level++;
  return level;
}

/* The handle is given no address of its own, and so librsvg follows no link but a data: URI. */
static RsvgHandle *
parse_svg (LwImage *image)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (image->bytes);
  gsize size;
  const char *text = g_bytes_get_data (image->bytes, &size);
  /* A photograph inside a drawing is past the XML parser's limits, but only they keep entities from
   * multiplying without end. */
  RsvgHandleFlags flags = g_strstr_len (text, (gssize) size, "<!ENTITY") == NULL
                              ? RSVG_HANDLE_FLAG_UNLIMITED
                              : RSVG_HANDLE_FLAGS_NONE;

  return rsvg_handle_new_from_stream_sync (stream, NULL, flags | RSVG_HANDLE_FLAG_KEEP_IMAGE_DATA,
                                           NULL, NULL);
}

/* A drawing that states no size is as large as its ink. */
static gboolean
draw_ink (RsvgHandle *handle, cairo_t *cr, RsvgRectangle area)
{
  RsvgRectangle ink;
  double scale;

  if (!rsvg_handle_get_geometry_for_element (handle, NULL, &ink, NULL, NULL))
    return FALSE;
  if (ink.width <= 0 || ink.height <= 0)
    return TRUE;

  scale = MIN (area.width / ink.width, area.height / ink.height);
  area = (RsvgRectangle){ (area.width - scale * ink.width) / 2,
                          (area.height - scale * ink.height) / 2, scale * ink.width,
                          scale * ink.height };
  return rsvg_handle_render_element (handle, cr, NULL, &area, NULL);
}

gboolean
lw_pixels_draw_svg (LwImage *image, cairo_t *cr, double width, double height)
{
  RsvgHandle *handle = parse_svg (image);
  RsvgRectangle area = { 0, 0, width, width / lw_image_get_aspect (image) };
  gboolean has_view_box;
  gboolean drawn;

  if (handle == NULL)
    return FALSE;

  /* Whole pixels are not quite its shape, and librsvg would leave a gap rather than stretch it. */
  cairo_scale (cr, 1, height / area.height);
  rsvg_handle_set_dpi (handle, CSS_PIXELS_PER_INCH);
  rsvg_handle_get_intrinsic_dimensions (handle, NULL, NULL, NULL, NULL, &has_view_box, NULL);
  if (has_view_box || rsvg_handle_get_intrinsic_size_in_pixels (handle, NULL, NULL))
    drawn = rsvg_handle_render_document (handle, cr, &area, NULL);
  else
    drawn = draw_ink (handle, cr, area);
  g_object_unref (handle);
  return drawn;
}

static cairo_surface_t *
decode_svg (LwImage *image, cairo_rectangle_int_t size)
{
  g_autoptr (cairo_surface_t)
      surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.width, size.height);
  cairo_t *cr = cairo_create (surface);
  gboolean drawn = lw_pixels_draw_svg (image, cr, size.width, size.height);

  cairo_destroy (cr);
  return drawn ? g_steal_pointer (&surface) : NULL;
}

static guint32
premultiply (guint32 colour, guint32 alpha)
{
  return (colour * alpha + 127) / 255;
}

/* Gives the memory from @from to @to, which will not be read again, back to the system in whole
 * blocks. Returns how far it got. Thus a photograph is never held twice while it is converted. */
static const guint8 *
release_blocks (const guint8 *from, const guint8 *to)
{
  const guint8 *block = from + (-(guintptr) from & (RELEASED_BLOCK - 1));

  for (; to - block >= RELEASED_BLOCK; block += RELEASED_BLOCK)
    madvise ((void *) block, RELEASED_BLOCK, MADV_DONTNEED);
  return MIN (block, to);
}

/* Spoils @pixbuf. */
static cairo_surface_t *
convert_pixbuf (GdkPixbuf *pixbuf)
{
  gboolean has_alpha = gdk_pixbuf_get_has_alpha (pixbuf);
  int channels = gdk_pixbuf_get_n_channels (pixbuf);
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (
      has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height);
  guint32 *out = (guint32 *) cairo_image_surface_get_data (surface);
  const guint8 *held = gdk_pixbuf_read_pixels (pixbuf);

  if (out == NULL)
    return NULL;

  for (int y = 0; y < height; y++)
    {
      const guint8 *in = gdk_pixbuf_read_pixels (pixbuf)
                         + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++, in += channels)
        {
          guint32 alpha = has_alpha ? in[3] : 255;

          *out++ = alpha << 24 | premultiply (in[0], alpha) << 16 | premultiply (in[1], alpha) << 8
                   | premultiply (in[2], alpha);
        }
      held = release_blocks (held, in);
    }
  cairo_surface_mark_dirty (surface);
  return g_steal_pointer (&surface);
}

/* The decoder is named, so that no other of those installed ever sees the bytes. Told the size
 * beforehand, it does not make a whole photograph only to shrink it. */
static cairo_surface_t *
decode_raster (LwImage *image, cairo_rectangle_int_t size)
{
  g_autoptr (GdkPixbufLoader)
      loader = gdk_pixbuf_loader_new_with_mime_type (lw_image_get_mime_type (image), NULL);
  gboolean written;

  if (loader == NULL)
    return NULL;

  gdk_pixbuf_loader_set_size (loader, size.width, size.height);
  written = gdk_pixbuf_loader_write_bytes (loader, image->bytes, NULL);
  if (!gdk_pixbuf_loader_close (loader, NULL) || !written
      || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return NULL;
  return convert_pixbuf (gdk_pixbuf_loader_get_pixbuf (loader));
}

cairo_surface_t *
lw_pixels_decode (LwImage *image, int level)
{
  cairo_rectangle_int_t size = lw_pixels_measure (image, level);

  return image->format == LW_IMAGE_SVG ? decode_svg (image, size) : decode_raster (image, size);
}
