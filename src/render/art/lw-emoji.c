/* Emoji as pictures.
 *
 * The usual colour font holds bitmaps of 128 pixels, which cairo would put in a PDF at 72 to the
 * inch. So an emoji is painted into an image of the size that the device needs. Where that enlarges
 * it, its edges are steepened again, which suits artwork of flat colours. */

#include "render/art/lw-emoji-private.h"

#include <math.h>

#include "render/art/svg/lw-svg-ink-private.h"

#define MOST_EMOJI 3
#define FONT_PIXELS 128
#define MOST_PIXELS 512
#define LAYOUT_SIZE 109.0

#define EMOJI_SELECTOR 0xfe0f
#define KEYCAP 0x20e3

static gboolean
is_emoji (const char *begin, const char *end)
{
  gunichar first = g_utf8_get_char (begin);

  for (const char *at = begin; at < end; at = g_utf8_next_char (at))
    if (g_utf8_get_char (at) == EMOJI_SELECTOR || g_utf8_get_char (at) == KEYCAP)
      return TRUE;
  /* The blocks of pictographs, which may be newer than GLib's tables; and older symbols. */
  return (first >= 0x1f000 && first <= 0x1faff)
         || (first >= 0x2300 && first <= 0x2bff
             && g_unichar_type (first) == G_UNICODE_OTHER_SYMBOL);
}

int
lw_emoji_count (const char *text)
{
  int length = (int) g_utf8_strlen (text, -1);
  g_autofree PangoLogAttr *attrs = NULL;
  const char *begin = text;
  const char *at = text;
  int count = 0;

  if (length == 0 || g_unichar_isalpha (g_utf8_get_char (text)))
    return 0;

  attrs = g_new0 (PangoLogAttr, length + 1);
  pango_get_log_attrs (text, (int) strlen (text), 0, NULL, attrs, length + 1);
  for (int i = 1; i <= length; i++)
    {
      at = g_utf8_next_char (at);
      if (!attrs[i].is_cursor_position)
        continue;
      if (*begin != ' ' && (!is_emoji (begin, at) || ++count > MOST_EMOJI))
        return 0;
      begin = at;
    }
  return count;
}

/* Averages each value of a row or column with those up to @reach to each side, which irons out the
 * steps of the font's pixels. */
static void
smooth_line (guint8 *values, gsize step, int count, int reach)
{
  g_autofree int *sums = g_new0 (int, count + 1);

  for (int i = 0; i < count; i++)
    sums[i + 1] = sums[i] + values[i * step];
  for (int i = reach; i < count - reach; i++)
    values[i * step] = (sums[i + reach + 1] - sums[i - reach] + reach) / (2 * reach + 1);
}

/* Pushes each value of a row or column towards the lower or the higher of those @reach to each side
 * of it. An even slope stays as it is, and so does a thin line. */
static void
steepen_line (guint8 *values, gsize step, int count, int reach)
{
  g_autofree guint8 *old = g_malloc0 (count);

  for (int i = 0; i < count; i++)
    old[i] = values[i * step];
  for (int i = reach; i < count - reach; i++)
    {
      int low = MIN (old[i - reach], old[i + reach]);
      int high = MAX (old[i - reach], old[i + reach]);
      int steeper = 3 * old[i] - (low + high);

      if (old[i] > low && old[i] < high)
        values[i * step] = CLAMP (steeper, low, high);
    }
}

/* Runs @filter along every row and then every column of each channel of @image. */
static void
run_filter (cairo_surface_t *image, void (*filter) (guint8 *, gsize, int, int), int reach)
{
  guint8 *data = cairo_image_surface_get_data (image);
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);

  for (gsize i = 0; i < (gsize) 4 * height; i++)
    filter (data + i / 4 * stride + i % 4, 4, width, reach);
  for (gsize i = 0; i < (gsize) 4 * width; i++)
    filter (data + i, stride, height, reach);
}

/* @zoom is how many times the font's pixels have been enlarged. */
static void
retouch (cairo_surface_t *image, int zoom, gboolean grey)
{
  guint8 *data = cairo_image_surface_get_data (image);
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);

  if (zoom > 1)
    {
      run_filter (image, smooth_line, zoom / 2);
      run_filter (image, steepen_line, zoom);
    }
  for (gsize i = 0; i < height * stride / 4; i++)
    {
      guint32 *pixel = (guint32 *) (gpointer) data + i;
      guint32 alpha = *pixel >> 24;
      /* No colour may be brighter than its opacity. */
      guint32 red = MIN (*pixel >> 16 & 0xff, alpha);
      guint32 green = MIN (*pixel >> 8 & 0xff, alpha);
      guint32 blue = MIN (*pixel & 0xff, alpha);

      if (grey)
        red = green = blue = (3 * red + 5 * green + 2 * blue) / 11;
      *pixel = alpha << 24 | red << 16 | green << 8 | blue;
    }
  cairo_surface_mark_dirty (image);
}

static gboolean
has_colour (PangoLayout *layout)
{
  for (const GSList *link = pango_layout_get_line_readonly (layout, 0)->runs; link != NULL;
       link = link->next)
    {
      const PangoGlyphString *glyphs = ((PangoGlyphItem *) link->data)->glyphs;

      if (glyphs->num_glyphs > 0 && glyphs->glyphs[0].attr.is_color)
        return TRUE;
    }
  return FALSE;
}

static void
write_image (cairo_surface_t *image, const char *text, cairo_t *cr)
{
  int height = cairo_image_surface_get_height (image);
  g_autofree char *name = g_strdup_printf ("%s %d", text, height);

  if (!lw_svg_has_picture (cr, name))
    lw_svg_define_pixels (cr, name, image,
                          (LwPoint){ cairo_image_surface_get_width (image), height });
  lw_svg_show_picture (cr, name);
}

/* Paints @layout, whose size is @extent, by way of an image that is @pixels high. */
static void
paint_as_image (PangoLayout *layout, cairo_t *cr, LwPoint extent, double pixels, gboolean grey)
{
  double zoom = pixels / extent.y;
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) ceil (extent.x * zoom), (int) ceil (pixels));
  cairo_t *image_cr = cairo_create (image);

  cairo_scale (image_cr, zoom, zoom);
  pango_cairo_show_layout (image_cr, layout);
  cairo_destroy (image_cr);
  cairo_surface_flush (image);
  if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    retouch (image, (int) lround (pixels / FONT_PIXELS), grey);

  cairo_scale (cr, 1 / zoom, 1 / zoom);
  if (lw_svg_is_writing (cr))
    write_image (image, pango_layout_get_text (layout), cr);
  else
    {
      cairo_set_source_surface (cr, image, 0, 0);
      cairo_paint (cr);
    }
  cairo_surface_destroy (image);
}

void
lw_emoji_paint (const char *text, cairo_t *cr, LwRect box, double pixel, gboolean grey)
{
  g_autoptr (PangoLayout) layout = lw_draw_new_layout ();
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  LwPoint centre = lw_rect_get_centre (box);
  PangoRectangle logical;
  LwPoint extent;
  double scale;
  double pixels;

  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, NULL, &logical);
  if (logical.width <= 0 || logical.height <= 0 || box.width <= 0 || box.height <= 0)
    return;

  extent = (LwPoint){ logical.width, logical.height };
  scale = fmin (box.width / extent.x, box.height / extent.y);
  /* Twice the pixels leave something for a fine screen. */
  pixels = pixel > 0 ? 2 * scale * extent.y / pixel : MOST_PIXELS;
  cairo_save (cr);
  cairo_translate (cr, centre.x - scale * extent.x / 2, centre.y - scale * extent.y / 2);
  cairo_scale (cr, scale, scale);
  cairo_new_path (cr);
  if (has_colour (layout))
    paint_as_image (layout, cr, extent, CLAMP (pixels, 16, MOST_PIXELS), grey);
  else if (lw_svg_is_writing (cr))
    {
      pango_cairo_layout_path (cr, layout);
      lw_draw_fill_path (cr);
    }
  else
    pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
}
