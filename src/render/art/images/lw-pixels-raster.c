/* Decodes a JPEG or a PNG, and shrinks it row by row. gdk-pixbuf would hold all of it first, and
 * says nothing of damage within a JPEG. */

#include "render/art/images/lw-pixels-private.h"

#include <stdio.h> /* which jpeglib.h needs */

#include <jerror.h>
#include <jpeglib.h>
#include <png.h>

#define CHANNELS 4 /* red, green, blue and alpha */
#define ALPHA 3

#define MOST_JPEG_DIVISOR 8

/* Cameras leave a few bytes after the pixels, or any number of zeros. */
#define MOST_STRAY_BYTES 64

/* Both libraries fail by jumping back, so all that must be freed is kept here. */
typedef struct
{
  jmp_buf escape;
  const guint8 *unread;
  gsize n_unread;
  int width; /* of the rows as they are decoded */
  int height;
  guint8 *rows;

  /* Each pixel that is made is the mean of the area that it covers. */
  cairo_rectangle_int_t size;
  guint32 *next; /* pixel to be made */
  float *sums;   /* of the decoded rows that go into its row */
  int filled;    /* how much of that row they cover, out of the height */
} Decoder;

static void
begin_rows (Decoder *decoder, guint width, guint height, guint n_held)
{
  decoder->width = (int) width;
  decoder->height = (int) height;
  decoder->rows = g_try_malloc0_n (n_held, (gsize) CHANNELS * width);
  decoder->sums = g_new0 (float, (gsize) CHANNELS *width);
  if (decoder->rows == NULL || decoder->width < decoder->size.width
      || decoder->height < decoder->size.height)
    longjmp (decoder->escape, 1);
}

static void
make_row (Decoder *decoder)
{
  float scale = 1 / ((float) decoder->width * (float) decoder->height);
  float sum[CHANNELS] = { 0 };
  int filled = 0;

  for (int x = 0; x < decoder->width; x++)
    {
      const float *column = decoder->sums + (gsize) CHANNELS * x;
      int share = MIN (decoder->size.width, decoder->width - filled);
      int mean[CHANNELS];

      for (int i = 0; i < CHANNELS; i++)
        sum[i] += (float) share * column[i];
      filled += decoder->size.width;
      if (filled < decoder->width)
        continue;

      filled -= decoder->width;
      for (int i = 0; i < CHANNELS; i++)
        {
          mean[i] = (int) MIN (scale * sum[i] + 0.5F, 255);
          sum[i] = (float) filled * column[i];
        }
      *decoder->next++ = (guint32) mean[ALPHA] << 24 | mean[0] << 16 | mean[1] << 8 | mean[2];
    }
}

/* Takes the next @row, whose colours are multiplied by their alpha. */
static void
add_row (Decoder *decoder, const guint8 *restrict row)
{
  float share = (float) MIN (decoder->size.height, decoder->height - decoder->filled);
  int length = CHANNELS * decoder->width;

  for (int i = 0; i < length; i++)
    decoder->sums[i] += share * (float) row[i];
  decoder->filled += decoder->size.height;
  if (decoder->filled < decoder->height)
    return;

  make_row (decoder);
  decoder->filled -= decoder->height;
  for (int i = 0; i < length; i++)
    decoder->sums[i] = (float) decoder->filled * (float) row[i];
}

static void
premultiply (guint8 *row, int width)
{
  for (int x = 0; x < width; x++, row += CHANNELS)
    for (int i = 0; i < ALPHA && row[ALPHA] != 255; i++)
      row[i] = (row[i] * row[ALPHA] + 127) / 255;
}

/* Adobe's programs store how much paper each ink leaves, and others the ink. */
static void
convert_cmyk (guint8 *row, int width, gboolean from_adobe)
{
  for (int i = 0; i < CHANNELS * width && !from_adobe; i++)
    row[i] = 255 - row[i];
  premultiply (row, width);
  for (int x = 0; x < width; x++)
    row[CHANNELS * x + ALPHA] = 255;
}

static void
fail_jpeg (j_common_ptr jpeg)
{
  longjmp (((Decoder *) jpeg->client_data)->escape, 1);
}

/* Whether the @count bytes that have just been skipped are pixels. Damage often shows so: the
 * decoder loses its step, and has a whole picture too soon. */
static gboolean
has_pixels_left (j_decompress_ptr jpeg, int count)
{
  const guint8 *before = jpeg->src->next_input_byte - MOST_STRAY_BYTES;

  return jpeg->input_scan_number > 0 && count > MOST_STRAY_BYTES
         && memcmp (before, before + 1, MOST_STRAY_BYTES - 1) != 0;
}

/* libjpeg only warns of damage, as it does of the harmless oddities of many cameras. */
static void
judge_warning (j_common_ptr jpeg, int level)
{
  int code = jpeg->err->msg_code;

  if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC
      || (code == JWRN_EXTRANEOUS_DATA
          && has_pixels_left ((j_decompress_ptr) jpeg, jpeg->err->msg_parm.i[0])))
    fail_jpeg (jpeg);
}

static gboolean
read_jpeg (Decoder *decoder, j_decompress_ptr jpeg)
{
  if (setjmp (decoder->escape) != 0)
    return FALSE;

  jpeg_create_decompress (jpeg);
  jpeg_mem_src (jpeg, decoder->unread, decoder->n_unread);
  jpeg_read_header (jpeg, TRUE);
  if (jpeg->out_color_space != JCS_CMYK)
    jpeg->out_color_space = JCS_EXT_RGBA;
  /* libjpeg halves a photograph as it decodes, which saves time, and rounds up as the levels do. */
  while (jpeg->scale_denom < MOST_JPEG_DIVISOR
         && jpeg->image_width > 2 * jpeg->scale_denom * (decoder->size.width - 1)
         && jpeg->image_height > 2 * jpeg->scale_denom * (decoder->size.height - 1))
    jpeg->scale_denom *= 2;
  jpeg_start_decompress (jpeg);

  begin_rows (decoder, jpeg->output_width, jpeg->output_height, 1);
  for (int y = 0; y < decoder->height; y++)
    {
      jpeg_read_scanlines (jpeg, &decoder->rows, 1);
      if (jpeg->out_color_space == JCS_CMYK)
        convert_cmyk (decoder->rows, decoder->width, jpeg->saw_Adobe_marker);
      add_row (decoder, decoder->rows);
    }
  return jpeg_finish_decompress (jpeg);
}

static gboolean
decode_jpeg (Decoder *decoder)
{
  struct jpeg_error_mgr errors;
  struct jpeg_decompress_struct jpeg = { .err = jpeg_std_error (&errors), .client_data = decoder };
  gboolean sound;

  errors.error_exit = fail_jpeg;
  errors.emit_message = judge_warning;
  sound = read_jpeg (decoder, &jpeg);
  jpeg_destroy_decompress (&jpeg);
  return sound;
}

static void
fail_png (png_structp png, const char *message)
{
  longjmp (((Decoder *) png_get_error_ptr (png))->escape, 1);
}

static void
ignore_warning (png_structp png, const char *message)
{
}

static void
feed_png (png_structp png, png_bytep data, size_t length)
{
  Decoder *decoder = png_get_io_ptr (png);

  if (length > decoder->n_unread)
    fail_png (png, NULL);
  memcpy (data, decoder->unread, length);
  decoder->unread += length;
  decoder->n_unread -= length;
}

/* An interlaced PNG has no whole row until its last pass, and so is held whole after all. */
static void
read_png_rows (Decoder *decoder, png_structp png, png_infop info, int passes)
{
  guint height = png_get_image_height (png, info);
  guint n_held = passes > 1 ? height : 1;

  begin_rows (decoder, png_get_image_width (png, info), height, n_held);
  for (int pass = 1; pass <= passes; pass++)
    for (guint y = 0; y < height; y++)
      {
        guint8 *row = decoder->rows + (y % n_held) * png_get_rowbytes (png, info);

        png_read_row (png, row, NULL);
        if (pass == passes)
          {
            premultiply (row, decoder->width);
            add_row (decoder, row);
          }
      }
}

static gboolean
read_png (Decoder *decoder, png_structp png, png_infop info, gboolean *opaque)
{
  int passes;

  if (setjmp (decoder->escape) != 0)
    return FALSE;

  png_set_read_fn (png, decoder, feed_png);
  png_read_info (png, info);
  *opaque = !(png_get_color_type (png, info) & PNG_COLOR_MASK_ALPHA)
            && !png_get_valid (png, info, PNG_INFO_tRNS);
  png_set_expand (png);
  png_set_scale_16 (png);
  png_set_gray_to_rgb (png);
  png_set_add_alpha (png, 255, PNG_FILLER_AFTER);
  passes = png_set_interlace_handling (png);
  png_read_update_info (png, info);
  read_png_rows (decoder, png, info, passes);
  return TRUE;
}

static gboolean
decode_png (Decoder *decoder, gboolean *opaque)
{
  png_structp png = png_create_read_struct (PNG_LIBPNG_VER_STRING, decoder, fail_png,
                                            ignore_warning);
  png_infop info = png_create_info_struct (png);
  gboolean sound = info != NULL && read_png (decoder, png, info, opaque);

  png_destroy_read_struct (&png, &info, NULL);
  return sound;
}

cairo_surface_t *
lw_pixels_decode_raster (LwImage *image, cairo_rectangle_int_t size)
{
  static const cairo_user_data_key_t owner;
  g_autofree guint32 *pixels = g_try_new (guint32, (gsize) size.width * size.height);
  Decoder decoder = { .size = size, .next = pixels };
  gboolean opaque = TRUE;
  gboolean sound;
  cairo_surface_t *surface;

  decoder.unread = g_bytes_get_data (image->bytes, &decoder.n_unread);
  sound = pixels != NULL
          && (image->format == LW_IMAGE_PNG ? decode_png (&decoder, &opaque)
                                            : decode_jpeg (&decoder));
  g_free (decoder.rows);
  g_free (decoder.sums);
  if (!sound)
    return NULL;

  surface = cairo_image_surface_create_for_data ((guint8 *) pixels,
                                                 opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                                 size.width, size.height, CHANNELS * size.width);
  cairo_surface_set_user_data (surface, &owner, g_steal_pointer (&pixels), g_free);
  return surface;
}
