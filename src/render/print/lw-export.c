/* A design as the contents of a PDF, SVG, PNG or HTML file. cairo takes many seconds to write out a
 * large page, and meanwhile neither reports nor listens, so the file is made as an errand. */

#include "config.h"

#include "render/print/lw-export.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-error.h"
#include "render/art/images/lw-picture.h"
#include "render/print/lw-errand-private.h"
#include "render/print/lw-svg-page.h"
#include "render/print/lw-tiling-private.h"
#include "render/print/lw-writers-private.h"
#include "render/web/lw-web-page.h"
#include "report/lw-number.h"
#include "report/lw-wording.h"

/* Few programs open a larger picture, and cairo's coordinates end at 32,767. */
#define MAX_PICTURE_PIXELS 120000000
#define MAX_PICTURE_SIDE 32000

const char *const lw_export_extensions[] = { "pdf", "svg", "png", "html", NULL };

/* The shares of the time that go on a report's figures, and on painting a page of a PDF rather than
 * writing it out. */
#define FIGURES_SHARE 0.5
#define PAINTING_SHARE 0.15

/* Ref-counted, since an errand can outlive its caller. */
typedef struct
{
  LwDesign *design;
  LwExportFormat format;
  LwPrintOptions options;
  LwErrand *errand;
  GByteArray *bytes; /* while they are written */
  GBytes *file;
  char *warning;
  GError *error;
} Export;

gboolean
lw_export_check (LwExportFormat format, const LwPrintOptions *options, GError **error)
{
  if (format != LW_EXPORT_PDF && (options->report || options->cut_outs))
    {
      g_set_error_literal (error, LW_ERROR, LW_ERROR_INVALID,
                           _ ("The report and the cut-outs can only be exported as PDF."));
      return FALSE;
    }
  if (format != LW_EXPORT_PDF && (options->leaflet || options->questions))
    {
      g_set_error_literal (error, LW_ERROR, LW_ERROR_INVALID,
                           _ ("The leaflet and the questions can only be exported as PDF."));
      return FALSE;
    }
  return lw_print_options_check (options, error);
}

/* Returns the resolution of a PNG: the one that @options ask for, or that gives it their width. */
static double
get_dpi (LwPages *pages, const LwPrintOptions *options)
{
  return options->print.dpi > 0
             ? options->print.dpi
             : options->pixels * LW_POINTS_PER_INCH / lw_pages_get_size (pages, 0).x;
}

static gboolean
check_picture (LwPages *pages, double dpi, GError **error)
{
  LwPoint size = lw_png_measure (pages, dpi);
  gboolean too_wide = size.x > MAX_PICTURE_SIDE;
  double highest = MIN (MAX_PICTURE_SIDE, floor (MAX_PICTURE_PIXELS / size.x));
  g_autofree char *asked = lw_number_decimal (too_wide ? size.x : size.y, 0);
  g_autofree char *most = lw_number_decimal (too_wide ? MAX_PICTURE_SIDE : highest, 0);

  if (!too_wide && size.y <= highest)
    return TRUE;

  g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
               too_wide
                   ? _ ("At that resolution the picture would be %s pixels wide. The limit is %s.")
                   : _ ("At that width the picture would be %s pixels high. The limit is %s."),
               asked, most);
  return FALSE;
}

LwPages *
lw_export_plan (LwDesign *design,
                LwExportFormat format,
                const LwPrintOptions *options,
                const LwProgress *progress,
                GError **error)
{
  g_autoptr (LwPages) pages = NULL;

  if (!lw_export_check (format, options, error) || !lw_picture_check_all (design, error))
    return NULL;
  if (format == LW_EXPORT_PDF)
    return lw_pages_new (design, options, progress, error);
  if (format == LW_EXPORT_HTML)
    return lw_web_page_check (design, progress, error)
               ? lw_pages_new_screen (design, options, error)
               : NULL;

  pages = lw_pages_new_picture (design, options, error);
  if (pages != NULL && format == LW_EXPORT_PNG
      && !check_picture (pages, get_dpi (pages, options), error))
    return NULL;
  return g_steal_pointer (&pages);
}

/* Begins the stage in which cairo writes out what was painted since @began, and so brings the work
 * to @to. How long that will take is judged by the painting. */
static gboolean
begin_writing (Export *export, gint64 began, double to)
{
  double painting = (double) (g_get_monotonic_time () - began + 1);

  return lw_errand_begin_stage (export->errand, to, painting / PAINTING_SHARE - painting);
}

static cairo_status_t
append_bytes (void *closure, const unsigned char *data, unsigned int length)
{
  Export *export = closure;

  g_byte_array_append (export->bytes, data, length);
  return lw_progress_update (lw_errand_get_progress (export->errand), 0) ? CAIRO_STATUS_SUCCESS
                                                                         : CAIRO_STATUS_WRITE_ERROR;
}

/* Paints every page on the vector @surface, and takes that. */
static cairo_status_t
write_pages (Export *export, LwPages *pages, cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);
  int n_pages = lw_pages_count (pages);
  double first = export->options.report ? FIGURES_SHARE : 0;
  double step = (1 - first) / n_pages;
  cairo_status_t status;

  for (int page = 0; page < n_pages; page++)
    {
      LwPoint size = lw_pages_get_size (pages, page);
      gint64 began = g_get_monotonic_time ();

      if (!lw_errand_begin_stage (export->errand, first + step * (page + PAINTING_SHARE), 0))
        break;
      cairo_pdf_surface_set_size (surface, size.x, size.y);
      lw_pages_paint (pages, page, LW_PRINTER_DOTS_PER_POINT, cr,
                      lw_errand_get_progress (export->errand));
      if (begin_writing (export, began, first + step * (page + 1)))
        cairo_show_page (cr);
      else
        {
          /* Finishing the surface would write the page out, unless it is wiped. */
          cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
          cairo_paint (cr);
        }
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
write_pdf (Export *export, LwPages *pages)
{
  LwPoint size = lw_pages_get_size (pages, 0);
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_bytes, export, size.x,
                                                                  size.y);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE,
                                  lw_wording_title (export->design));
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Ladderworks " LW_VERSION);
  return write_pages (export, pages, surface);
}

static cairo_status_t
write_svg (Export *export, LwPages *pages)
{
  g_autoptr (GString) svg = NULL;
  cairo_status_t status;

  lw_errand_begin_stage (export->errand, 1, 0);
  svg = lw_svg_page_write (pages, export->design, export->options.outlines ? LW_SVG_OUTLINES : 0,
                           lw_errand_get_progress (export->errand), &status);
  return svg != NULL ? append_bytes (export, (guint8 *) svg->str, svg->len) : status;
}

static cairo_status_t
write_png (Export *export, LwPages *pages)
{
  lw_errand_begin_stage (export->errand, 1, 0);
  return lw_png_write (export->bytes, pages, get_dpi (pages, &export->options),
                       lw_errand_get_progress (export->errand));
}

static cairo_status_t
write_html (Export *export, LwPages *pages)
{
  LwScene scene = lw_pages_get_scene (pages);
  g_autoptr (GString) page = NULL;

  lw_errand_begin_stage (export->errand, 1, 0);
  scene.progress = lw_errand_get_progress (export->errand);
  page = lw_web_page_write (&scene, &export->error);
  return page != NULL ? append_bytes (export, (guint8 *) page->str, page->len)
                      : CAIRO_STATUS_SUCCESS;
}

/* Hands over what was written. A board on one sheet of a PDF says where it is to be cut. */
static GBytes *
finish_file (Export *export, LwPages *pages)
{
  g_autoptr (GBytes) file = g_byte_array_free_to_bytes (g_steal_pointer (&export->bytes));
  LwRect trim;
  LwRect bleed;

  if (export->format == LW_EXPORT_PDF && lw_pages_get_trim (pages, &trim, &bleed))
    return lw_pdf_add_boxes (file, lw_pages_get_size (pages, 0), trim, bleed, &export->error);
  return g_steal_pointer (&file);
}

static void
make_file (LwErrand *errand, gpointer data)
{
  /* By LwExportFormat. */
  static cairo_status_t (*const writers[]) (Export *, LwPages *) = { write_pdf, write_svg,
                                                                     write_png, write_html };
  Export *export = data;
  g_autoptr (LwPages) pages = NULL;
  cairo_status_t status;

  export->errand = errand;
  lw_errand_begin_stage (export->errand, export->options.report ? FIGURES_SHARE : 0, 0);
  pages = lw_export_plan (export->design, export->format, &export->options,
                          lw_errand_get_progress (export->errand), &export->error);
  if (pages == NULL)
    return;

  export->warning = g_strdup (lw_pages_get_warning (pages));
  status = writers[export->format](export, pages);
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (&export->error, LW_ERROR, LW_ERROR_LIMIT, _ ("The board could not be drawn: %s"),
                 cairo_status_to_string (status));
  else if (export->error == NULL)
    export->file = finish_file (export, pages);
}

static void
clear_export (gpointer data)
{
  Export *export = data;

  lw_design_unref (export->design);
  g_clear_pointer (&export->bytes, g_byte_array_unref);
  g_clear_pointer (&export->file, g_bytes_unref);
  g_free (export->warning);
  g_clear_error (&export->error);
}

static void
export_unref (Export *export)
{
  g_atomic_rc_box_release_full (export, clear_export);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Export, export_unref)

GBytes *
lw_export (LwDesign *design,
           LwExportFormat format,
           const LwPrintOptions *options,
           const LwProgress *progress,
           GError **error)
{
  g_autofree char *warning = NULL;

  return lw_export_and_warn (design, format, options, progress, &warning, error);
}

GBytes *
lw_export_and_warn (LwDesign *design,
                    LwExportFormat format,
                    const LwPrintOptions *options,
                    const LwProgress *progress,
                    char **warning,
                    GError **error)
{
  g_autoptr (Export) export = g_atomic_rc_box_new0 (Export);

  export->design = lw_design_ref (design);
  export->format = format;
  export->options = *options;
  export->bytes = g_byte_array_new ();

  if (!lw_errand_run (make_file, g_atomic_rc_box_acquire (export), (GDestroyNotify) export_unref,
                      progress))
    {
      lw_error_set_cancelled (error);
      return NULL;
    }

  *warning = g_steal_pointer (&export->warning);
  if (export->error == NULL)
    return g_steal_pointer (&export->file);
  g_propagate_error (error, g_steal_pointer (&export->error));
  return NULL;
}
