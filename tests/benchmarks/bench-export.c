/* How long an export takes, from the design to the bytes of the file. The baseline is the board
 * painted once into memory, as large as the default PNG. */

#include <time.h>

#include "render/art/lw-scene.h"
#include "render/print/lw-export.h"
#include "support/lw-test-designs.h"

#define REPEATS 3

static double
get_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static double
time_baseline (LwDesign *design)
{
  int pixels = lw_print_options_default ().pixels;
  double best = G_MAXDOUBLE;

  for (int i = 0; i < REPEATS; i++)
    {
      double start = get_seconds ();
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
      cairo_t *cr = cairo_create (surface);

      lw_scene_paint_thumbnail (design, LW_STYLE_LIGHT, cr, (LwRect){ 0, 0, pixels, pixels });
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
      best = MIN (best, get_seconds () - start);
    }
  return best;
}

static void
time_export (const char *name,
             LwDesign *design,
             LwExportFormat format,
             LwPrintOptions options,
             double baseline)
{
  double best = G_MAXDOUBLE;
  gsize size = 0;

  for (int i = 0; i < REPEATS; i++)
    {
      g_autoptr (GError) error = NULL;
      double start = get_seconds ();
      g_autoptr (GBytes) file = lw_export (design, format, &options, NULL, &error);

      g_assert_no_error (error);
      best = MIN (best, get_seconds () - start);
      size = g_bytes_get_size (file);
    }
  g_print ("  %-32s %7.0f ms %6.1f x baseline %7zu kB\n", name, 1000 * best, best / baseline,
           size / 1000);
}

static void
time_board (const char *name, LwDesign *design)
{
  double baseline = time_baseline (design);
  LwPrintOptions plain = lw_print_options_default ();
  LwPrintOptions tiled = plain;
  LwPrintOptions report = plain;

  tiled.sheets = 9;
  tiled.cut_outs = TRUE;
  report.report = TRUE;
  g_print ("%s (baseline %.0f ms)\n", name, 1000 * baseline);
  time_export ("PDF, one sheet", design, LW_EXPORT_PDF, plain, baseline);
  time_export ("PDF, nine sheets and cut-outs", design, LW_EXPORT_PDF, tiled, baseline);
  time_export ("PDF, design report", design, LW_EXPORT_PDF, report, baseline);
  time_export ("SVG", design, LW_EXPORT_SVG, plain, baseline);
  time_export ("PNG, 2,000 pixels wide", design, LW_EXPORT_PNG, plain, baseline);
}

int
main (void)
{
  g_autoptr (LwDesign) garden = lw_test_load_board ("garden");
  g_autoptr (LwDesign) large = lw_test_large_design (1, 2500, 250, 200);

  time_board ("garden", garden);
  time_board ("2,500 squares, 250 jumps", large);
  return 0;
}
