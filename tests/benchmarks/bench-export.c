/* How long an export takes, from the design to the bytes of the file, and how large it grows.
 * The baseline is the board
 * painted once into memory, as large as the default PNG. */

#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "render/art/lw-scene.h"
#include "render/art/lw-theme.h"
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

static LwPrintOptions
get_largest_options (void)
{
  LwPrintOptions options = { LW_PAPER_BOARD, 1, .print.width_mm = 4000, .pixels = LW_MAX_PIXELS };

  return options;
}

static void
time_stopping_the_largest (LwDesign *design)
{
  LwPrintOptions options = get_largest_options ();

  g_print ("Stopping 10,000 squares, 2,500 jumps\n");
  time_stopping ("PDF, 4,000 mm", design, LW_EXPORT_PDF, options);
  time_stopping ("SVG, 4,000 mm", design, LW_EXPORT_SVG, options);
  time_stopping ("PNG, 10,000 pixels wide", design, LW_EXPORT_PNG, options);
  options.report = TRUE;
  time_stopping ("PDF, design report", design, LW_EXPORT_PDF, options);
}

static void
weigh_svg (LwDesign *largest, LwTheme theme)
{
  LwDesignFields fields = *largest;
  LwPrintOptions options = get_largest_options ();
  g_autoptr (LwDesign) design = NULL;
  g_autoptr (GBytes) file = NULL;
  struct rusage usage;

  fields.theme = theme;
  design = lw_design_new (&fields);
  file = lw_export (design, LW_EXPORT_SVG, &options, NULL, NULL);
  g_assert_nonnull (file);
  getrusage (RUSAGE_SELF, &usage);
  g_print ("  %-32s %7.0f ms %6.1f MB, at most %.0f MB of memory\n", lw_theme_get_label (theme),
           1000 * get_seconds (), (double) g_bytes_get_size (file) / 1e6,
           (double) usage.ru_maxrss * 1024 / 1e6);
}

/* A peak of memory never falls, so each theme has a process of its own, before any other work. */
static void
weigh_the_largest (LwDesign *design)
{
  g_print ("SVG of 10,000 squares, 2,500 jumps, 4,000 mm\n");
  for (LwTheme theme = 0; theme < LW_N_THEMES; theme++)
    {
      pid_t child = fork ();
      int status = -1;

      if (child == 0)
        {
          weigh_svg (design, theme);
          _exit (0);
        }
      waitpid (child, &status, 0);
      g_assert_cmpint (status, ==, 0);
    }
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
  time_export ("web page", design, LW_EXPORT_HTML, plain, baseline);
}

int
main (void)
{
  g_autoptr (LwDesign) garden = lw_test_load_board ("garden");
  g_autoptr (LwDesign) large = lw_test_large_design (1, 2500, 250, 200);
  g_autoptr (LwDesign) largest = lw_test_large_design (1, LW_MAX_SQUARES, LW_MAX_JUMPS, 500);

  weigh_the_largest (largest);
  time_board ("garden", garden);
  time_board ("2,500 squares, 250 jumps", large);
  time_stopping_the_largest (largest);
  return 0;
}
