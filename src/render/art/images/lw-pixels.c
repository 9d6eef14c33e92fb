/* The levels of an image, and the pixels of a drawing, which librsvg makes. */

#include "render/art/images/lw-pixels-private.h"

#include <librsvg/rsvg.h>
#include <math.h>

#define CSS_PIXELS_PER_INCH 96
#define MIN_SIDE 16
#define MAX_SIDE 32000 /* that cairo can paint from */

cairo_rectangle_int_t
lw_pixels_measure (LwImage *image, int level)
{
  double whole = image->format == LW_IMAGE_SVG
                     ? LW_SVG_PIXELS / MAX (image->width, image->height)
                     : fmin (1, sqrt (LW_MOST_PIXELS / (image->width * image->height)));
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

cairo_surface_t *
lw_pixels_decode (LwImage *image, int level)
{
  cairo_rectangle_int_t size = lw_pixels_measure (image, level);

  return image->format == LW_IMAGE_SVG ? decode_svg (image, size)
                                       : lw_pixels_decode_raster (image, size);
}
