/* What laying a board out costs, beside painting it. Both are in processor time. */

#include <math.h>
#include <time.h>

#include "render/art/lw-scene.h"
#include "support/lw-test.h"

#define PIXELS 900
#define SQUARE_MM 18
#define RUNS 5

static double
get_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
measure (const char *label, LwDesign *taken)
{
  g_autoptr (LwDesign) design = taken;
  LwGeometry geometry = lw_geometry_of (design);
  LwTransform transform = lw_geometry_fit (&geometry, (LwRect){ 0, 0, PIXELS, PIXELS });
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PIXELS, PIXELS);
  cairo_t *cr = cairo_create (surface);
  double laying_out = INFINITY;
  double painting = INFINITY;

  lw_transform_apply (&transform, cr);
  for (int run = 0; run < RUNS; run++)
    {
      double began = get_milliseconds ();
      g_autoptr (LwLayout) layout = lw_layout_new (design, SQUARE_MM);
      double laid_out = get_milliseconds ();

      lw_scene_paint (&(LwScene){ design, .square_pixels = transform.scale, .layout = layout }, cr);
      laying_out = fmin (laying_out, laid_out - began);
      painting = fmin (painting, get_milliseconds () - laid_out);
    }
  g_print ("%-28s layout %6.1f ms, painting %6.1f ms: %.2f times\n", label, laying_out, painting,
           laying_out / painting);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static LwDesign *
load_with_captions (const char *name)
{
  static const char *const texts[] = { "Joy", "Name three mammals", "How many legs has a spider?" };
  g_autoptr (LwDesign) design = lw_test_load_board (name);
  g_autoptr (LwCaptions) captions = NULL;
  g_autofree LwCard *cards = g_new (LwCard, design->squares);
  LwDesignFields fields = *design;

  for (int i = 0; i < design->squares; i++)
    cards[i] = (LwCard){ i + 1, texts[i % G_N_ELEMENTS (texts)] };
  lw_captions_put (NULL, cards, design->squares, &captions, NULL);
  fields.captions = captions;
  return lw_design_new (&fields);
}

int
main (void)
{
  g_print ("The best of %d, %d pixels square\n", RUNS, PIXELS);
  measure ("garden", lw_test_load_board ("garden"));
  measure ("slowest-known", lw_test_load_board ("slowest-known"));
  measure ("garden with 100 captions", load_with_captions ("garden"));
  measure ("400 squares, 60 jumps", lw_test_large_design (1, 400, 60, 60));
  measure ("10,000 squares, 20 jumps", lw_test_large_design (1, LW_MAX_SQUARES, 20, 15));
  measure ("10,000 squares, 2,500 jumps",
           lw_test_large_design (1, LW_MAX_SQUARES, LW_MAX_JUMPS, 500));
  return EXIT_SUCCESS;
}
