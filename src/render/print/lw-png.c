/* A page as a PNG file. It is painted in bands, and libpng packs each before the next is begun. */

#include "render/print/lw-writers-private.h"

#include <math.h>
#include <png.h>

#define METRES_PER_INCH 0.0254
#define BAND_PIXELS 3000000

/* With one filter and this level, packing takes a fraction of the time that libpng's defaults do,
 * for a file that is little larger. */
#define COMPRESSION_LEVEL 3

typedef struct
{
  LwPages *pages;
  double dpi;
  int width;
  int height;
  gboolean opaque;
  cairo_surface_t *band;
  guint8 *row;
  const LwProgress *progress;
  double done; /* the share of the rows */
} Raster;

static void
append (png_structp png, png_bytep data, size_t length)
{
  g_byte_array_append (png_get_io_ptr (png), data, (guint) length);
}

static void
flush_nothing (png_structp png)
{
}

/* Painting a band says how far it is with the board, which is not how far the picture is. */
static gboolean
keep_going (double share, gpointer data)
{
  const Raster *raster = data;

  return lw_progress_update (raster->progress, raster->done);
}

static cairo_status_t
paint_band (Raster *raster, int top)
{
  LwPoint size = lw_pages_get_size (raster->pages, 0);
  cairo_t *cr = cairo_create (raster->band);
  cairo_status_t status;

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_rgba (cr, 1, 1, 1, raster->opaque ? 1 : 0);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  cairo_translate (cr, 0, -top);
  cairo_scale (cr, raster->width / size.x, raster->height / size.y);
  lw_pages_paint (raster->pages, 0, raster->width / size.x, cr,
                  &(LwProgress){ keep_going, raster });
  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_flush (raster->band);
  return keep_going (0, raster) ? status : CAIRO_STATUS_WRITE_ERROR;
}

/* cairo's pixels are words with their colours multiplied by their alpha. A PNG's are plain bytes.
 */
static guint8 *
convert_row (Raster *raster, int y)
{
  const guint32 *in = (guint32 *) cairo_image_surface_get_data (raster->band)
                      + (gsize) y * raster->width;
  const guint32 *end = in + raster->width;
  int channels = raster->opaque ? 3 : 4;

  for (guint8 *out = raster->row; in < end; in++, out += channels)
    {
      guint32 pixel = *in;
      guint32 alpha = pixel >> 24;

      out[0] = pixel >> 16;
      out[1] = pixel >> 8;
      out[2] = pixel;
      out[3] = alpha;
      for (int i = 0; alpha != 0 && alpha != 255 && i < 3; i++)
        out[i] = (out[i] * 255 + alpha / 2) / alpha;
    }
  return raster->row;
}

static cairo_status_t
write_picture (Raster *raster, png_structp png, png_infop info)
{
  png_uint_32 per_metre = (png_uint_32) lround (raster->dpi / METRES_PER_INCH);
  int rows = cairo_image_surface_get_height (raster->band);

  png_set_IHDR (png, info, raster->width, raster->height, 8,
                raster->opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_pHYs (png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
  png_set_sRGB (png, info, PNG_sRGB_INTENT_PERCEPTUAL);
  png_set_filter (png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
  png_set_compression_level (png, COMPRESSION_LEVEL);
  png_write_info (png, info);

  for (int y = 0; y < raster->height; y++)
    {
      cairo_status_t status = y % rows == 0 ? paint_band (raster, y) : CAIRO_STATUS_SUCCESS;

      if (status != CAIRO_STATUS_SUCCESS)
        return status;
      png_write_row (png, convert_row (raster, y % rows));
      raster->done = (double) y / raster->height;
      keep_going (0, raster);
    }
  png_write_end (png, info);
  return CAIRO_STATUS_SUCCESS;
}

/* libpng fails by jumping back, so this has nothing of its own to free. */
static cairo_status_t
try_picture (Raster *raster, png_structp png, png_infop info, GByteArray *file)
{
  if (info == NULL || cairo_surface_status (raster->band) != CAIRO_STATUS_SUCCESS)
    return CAIRO_STATUS_NO_MEMORY;
  if (setjmp (png_jmpbuf (png)) != 0)
    return CAIRO_STATUS_PNG_ERROR;

  png_set_write_fn (png, file, append, flush_nothing);
  return write_picture (raster, png, info);
}

LwPoint
lw_png_measure (LwPages *pages, double dpi)
{
  LwPoint size = lw_pages_get_size (pages, 0);

  return (LwPoint){ MAX (1, round (size.x * dpi / LW_POINTS_PER_INCH)),
                    MAX (1, round (size.y * dpi / LW_POINTS_PER_INCH)) };
}

static gboolean
has_bleed (LwPages *pages)
{
  LwRect trim;
  LwRect bleed;

  return lw_pages_get_trim (pages, &trim, &bleed) && bleed.width > trim.width;
}

cairo_status_t
lw_png_write (GByteArray *file, LwPages *pages, double dpi, const LwProgress *progress)
{
  int width = (int) lw_png_measure (pages, dpi).x;
  int height = (int) lw_png_measure (pages, dpi).y;
  g_autofree guint8 *row = g_malloc_n (width, 4);
  cairo_surface_t *band = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width,
                                                      MIN (height, BAND_PIXELS / width));
  Raster raster = { pages, dpi, width, height, has_bleed (pages), band, row, progress };
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  cairo_status_t status = try_picture (&raster, png, info, file);

  png_destroy_write_struct (&png, &info);
  cairo_surface_destroy (band);
  return status;
}
