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

typedef struct
{
  double stop_at;
  gint64 last_asked;
  gint64 longest_silence;
} Watch;

static gboolean
note_silence (double fraction, gpointer data)
{
  Watch *watch = data;
  gint64 now = g_get_monotonic_time ();

  watch->longest_silence = MAX (watch->longest_silence, now - watch->last_asked);
  watch->last_asked = now;
  return fraction < watch->stop_at;
}

/* The longest that a request to stop could wait, by the wall clock, is the longest time in which
 * the export neither asks whether to go on nor, once told not to, returns. */
static void
time_stopping (const char *name, LwDesign *design, LwExportFormat format, LwPrintOptions options)
{
  gint64 began = g_get_monotonic_time ();
  Watch watch = { .stop_at = 0.9, .last_asked = began };
  g_autoptr (GBytes)
      file = lw_export (design, format, &options, &(LwProgress){ note_silence, &watch }, NULL);

  g_assert_null (file);
  note_silence (1, &watch);
  g_print ("  %-32s %7.0f ms at worst, in %.1f s\n", name, (double) watch.longest_silence / 1e3,
           (double) (watch.last_asked - began) / 1e6);
}

static void
time_stopping_the_largest (void)
{
  g_autoptr (LwDesign) design = lw_test_large_design (1, LW_MAX_SQUARES, LW_MAX_JUMPS, 500);
  LwPrintOptions options = { LW_PAPER_BOARD, 1, .print.width_mm = 4000, .pixels = LW_MAX_PIXELS };

  g_print ("Stopping 10,000 squares, 2,500 jumps\n");
  time_stopping ("PDF, 4,000 mm", design, LW_EXPORT_PDF, options);
  time_stopping ("SVG, 4,000 mm", design, LW_EXPORT_SVG, options);
  time_stopping ("PNG, 10,000 pixels wide", design, LW_EXPORT_PNG, options);
  options.report = TRUE;
  time_stopping ("PDF, design report", design, LW_EXPORT_PDF, options);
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
  time_stopping_the_largest ();
  return 0;
}
