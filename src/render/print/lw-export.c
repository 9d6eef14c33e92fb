/* A design as the contents of a PDF, SVG or PNG file. */

#include "config.h"

#include "render/print/lw-export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-error.h"
#include "render/print/lw-tiling-private.h"
#include "report/lw-number.h"
#include "report/lw-wording.h"

/* A picture takes four bytes a pixel while it is painted, and cairo's are at most 32,767 high. */
#define MAX_PICTURE_PIXELS 120000000
#define MAX_PICTURE_HEIGHT 32000

/* A picture is painted in bands of about this many pixels, and can be cancelled between them. */
#define BAND_PIXELS 3000000

const char *const lw_export_extensions[] = { "pdf", "svg", "png", NULL };

/* Where cairo's bytes go. */
typedef struct
{
  GByteArray *bytes;
  const LwProgress *progress;
  double fraction;
  gboolean cancelled;
} Output;

gboolean
lw_export_check (LwExportFormat format, const LwPrintOptions *options, GError **error)
{
  if (format != LW_EXPORT_PDF && (options->report || options->cut_outs))
    {
      g_set_error_literal (error, LW_ERROR, LW_ERROR_INVALID,
                           _ ("The report and the cut-outs can only be exported as PDF."));
      return FALSE;
    }
  return lw_print_options_check (options, error);
}

static double
get_picture_height (LwPages *pages, int width)
{
  LwPoint size = lw_pages_get_size (pages, 0);

  return MAX (1, round (width * size.y / size.x));
}

static gboolean
check_picture (LwPages *pages, int width, GError **error)
{
  double height = get_picture_height (pages, width);
  int highest = MIN (MAX_PICTURE_HEIGHT, MAX_PICTURE_PIXELS / width);
  g_autofree char *asked = lw_number_decimal (height, 0);
  g_autofree char *most = lw_number_count (highest);

  if (height > highest)
    g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
                 _ ("At that width the picture would be %s pixels high. The limit is %s."), asked,
                 most);
  return height <= highest;
}

LwPages *
lw_export_plan (LwDesign *design,
                LwExportFormat format,
                const LwPrintOptions *options,
                const LwProgress *progress,
                GError **error)
{
  g_autoptr (LwPages) pages = NULL;

  if (!lw_export_check (format, options, error))
    return NULL;
  if (format == LW_EXPORT_PDF)
    return lw_pages_new (design, options, progress, error);

  pages = lw_pages_new_picture (design, options, error);
  if (pages != NULL && format == LW_EXPORT_PNG && !check_picture (pages, options->pixels, error))
    return NULL;
  return g_steal_pointer (&pages);
}

static gboolean
go_on (Output *output, double fraction)
{
  output->fraction = fraction;
  output->cancelled = output->cancelled || !lw_progress_update (output->progress, fraction);
  return !output->cancelled;
}

static cairo_status_t
append_bytes (void *closure, const unsigned char *data, unsigned int length)
{
  Output *output = closure;

  g_byte_array_append (output->bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Compressing a large picture takes longer than painting it, so that can be cancelled too. */
static cairo_status_t
append_picture_bytes (void *closure, const unsigned char *data, unsigned int length)
{
  Output *output = closure;

  return go_on (output, output->fraction) ? append_bytes (output, data, length)
                                          : CAIRO_STATUS_WRITE_ERROR;
}

/* Paints every page on the vector @surface, and takes that. */
static cairo_status_t
write_pages (cairo_surface_t *surface, LwPages *pages, Output *output)
{
  cairo_t *cr = cairo_create (surface);
  int n_pages = lw_pages_count (pages);
  cairo_status_t status;

  for (int page = 0; page < n_pages && go_on (output, (double) page / n_pages); page++)
    {
      LwPoint size = lw_pages_get_size (pages, page);

      if (cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_PDF)
        cairo_pdf_surface_set_size (surface, size.x, size.y);
      lw_pages_paint (pages, page, LW_PRINTER_DOTS_PER_POINT, cr);
      cairo_show_page (cr);
    }
  status = cairo_status (cr);
  cairo_destroy (cr);

  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

static cairo_status_t
write_pdf (LwPages *pages, const char *title, Output *output)
{
  LwPoint size = lw_pages_get_size (pages, 0);
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_bytes, output, size.x,
                                                                  size.y);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Ladderworks " LW_VERSION);
  return write_pages (surface, pages, output);
}

static cairo_status_t
write_svg (LwPages *pages, Output *output)
{
  LwPoint size = lw_pages_get_size (pages, 0);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (
      append_bytes, output, size.x / LW_POINTS_PER_MM, size.y / LW_POINTS_PER_MM);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_MM);
  cairo_surface_set_device_scale (surface, 1 / LW_POINTS_PER_MM, 1 / LW_POINTS_PER_MM);
  return write_pages (surface, pages, output);
}

static cairo_status_t
write_png (LwPages *pages, int width, Output *output)
{
  LwPoint size = lw_pages_get_size (pages, 0);
  int height = (int) get_picture_height (pages, width);
  int band = BAND_PIXELS / width;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  for (int top = 0; top < height && go_on (output, 0.5 * top / height); top += band)
    {
      cairo_save (cr);
      cairo_rectangle (cr, 0, top, width, band);
      cairo_clip (cr);
      cairo_scale (cr, width / size.x, height / size.y);
      lw_pages_paint (pages, 0, width / size.x, cr);
      cairo_restore (cr);
    }
  status = cairo_status (cr);
  cairo_destroy (cr);

  if (status == CAIRO_STATUS_SUCCESS && go_on (output, 0.5))
    status = cairo_surface_write_to_png_stream (surface, append_picture_bytes, output);
  cairo_surface_destroy (surface);
  return status;
}

GBytes *
lw_export (LwDesign *design,
           LwExportFormat format,
           const LwPrintOptions *options,
           const LwProgress *progress,
           GError **error)
{
  g_autoptr (LwPages) pages = lw_export_plan (design, format, options, progress, error);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  Output output = { .bytes = bytes, .progress = progress };
  cairo_status_t status;

  if (pages == NULL)
    return NULL;

  if (format == LW_EXPORT_PDF)
    status = write_pdf (pages, lw_wording_title (design), &output);
  else if (format == LW_EXPORT_SVG)
    status = write_svg (pages, &output);
  else
    status = write_png (pages, options->pixels, &output);

  if (output.cancelled)
    lw_error_set_cancelled (error);
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, LW_ERROR, LW_ERROR_LIMIT, _ ("The board could not be drawn: %s"),
                 cairo_status_to_string (status));
  else
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
  return NULL;
}
