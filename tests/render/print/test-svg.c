/* The SVG of a board as librsvg draws it, beside the same page as cairo paints it for a PNG. */

#include <librsvg/rsvg.h>

#include "render/art/paintings.h"
#include "render/print/lw-svg-page.h"

#define WIDTH 560

/* Pictures are compared by the mean of each channel over blocks of pixels. cairo moves each glyph
 * to a whole pixel and librsvg does not, which makes all of the difference that is allowed. */
#define BLOCK 8
#define TOLERANCE 60

static LwPages *
plan (LwDesign *design)
{
  LwPrintOptions options = lw_print_options_default ();

  options.paper = LW_PAPER_A4;
  options.print.bleed_mm = 3;
  return lw_pages_new_picture (design, &options, NULL);
}

static GString *
write_svg (LwPages *pages, LwDesign *design, LwSvgFlags flags)
{
  cairo_status_t status;
  GString *svg = lw_svg_page_write (pages, design, flags, NULL, &status);

  ck_assert_int_eq (status, CAIRO_STATUS_SUCCESS);
  return svg;
}

static Image *
paint_page (LwPages *pages)
{
  LwPoint size = lw_pages_get_size (pages, 0);
  Image *image = create_image (WIDTH, (int) (WIDTH * size.y / size.x));
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_scale (cr, WIDTH / size.x, WIDTH / size.x);
  lw_pages_paint (pages, 0, LW_PRINTER_DOTS_PER_POINT, cr, NULL);
  return image;
}

static int
compare_block (Image *one, Image *other, int left, int top)
{
  int worst = 0;

  for (int shift = 0; shift < 32; shift += 8)
    {
      int sum = 0;

      for (int y = top; y < top + BLOCK; y++)
        for (int x = left; x < left + BLOCK; x++)
          sum += (int) (get_pixel (one, x, y) >> shift & 0xff)
                 - (int) (get_pixel (other, x, y) >> shift & 0xff);
      worst = MAX (worst, ABS (sum) / (BLOCK * BLOCK));
    }
  return worst;
}

/* Returns the most by which a block of @svg, with the style sheet @css, differs from @pages. */
static int
compare (LwPages *pages, const GString *svg, const char *css)
{
  LwPoint size = lw_pages_get_size (pages, 0);
  g_autoptr (Image) wanted = paint_page (pages);
  int height = cairo_image_surface_get_height (wanted);
  g_autoptr (Image) drawn = create_image (WIDTH, height);
  g_autoptr (cairo_t) cr = cairo_create (drawn);
  RsvgHandle *handle = rsvg_handle_new_from_data ((guint8 *) svg->str, svg->len, NULL);
  int worst = 0;

  ck_assert_ptr_nonnull (handle);
  ck_assert (rsvg_handle_set_stylesheet (handle, (const guint8 *) css, strlen (css), NULL));
  ck_assert (rsvg_handle_render_document (
      handle, cr, &(RsvgRectangle){ 0, 0, WIDTH, WIDTH * size.y / size.x }, NULL));
  g_object_unref (handle);
  for (int top = 0; top + BLOCK <= height; top += BLOCK)
    for (int left = 0; left < WIDTH; left += BLOCK)
      worst = MAX (worst, compare_block (wanted, drawn, left, top));
  return worst;
}

static void
assert_looks_the_same (LwDesign *design, LwSvgFlags flags)
{
  g_autoptr (LwPages) pages = plan (design);
  g_autoptr (GString) svg = write_svg (pages, design, flags);

  ck_assert_int_le (compare (pages, svg, ""), TOLERANCE);
}

/* With a jump of each kind, a goal in the midst, and words that run both ways. They keep to
 * what DejaVu has, since the box for a missing letter is drawn differently by each. */
static LwDesign *
make_sampler (LwTheme theme)
{
  static const char *const words[] = { "Two lines of words", "سلم 12!", "שלום (1)" };
  g_autoptr (LwDesign)
      plain = lw_test_design (30, "27>11 9>22 13:go11 17:again 19:miss2", "goal=29");
  g_autoptr (LwCaptions) captions = NULL;
  LwDesignFields fields = *plain;

  ck_assert (lw_test_put_captions (NULL, 2, words, G_N_ELEMENTS (words), &captions, NULL));
  fields.captions = captions;
  fields.theme = theme;
  return lw_design_new (&fields);
}

START_TEST (every_theme_looks_the_same)
{
  g_autoptr (LwDesign) design = make_sampler (_i);

  assert_looks_the_same (design, 0);
}
END_TEST

START_TEST (outlines_and_clones_look_the_same)
{
  g_autoptr (LwDesign) design = make_sampler (LW_THEME_PAINTED);

  assert_looks_the_same (design, LW_SVG_OUTLINES | LW_SVG_COMPACT);
}
END_TEST

static const char *const examples[] = { "jungle", "leela", "party" };

START_TEST (the_examples_look_the_same)
{
  g_autofree char *name = g_strconcat ("../../../data/examples/", examples[_i], NULL);
  g_autoptr (LwDesign) design = lw_test_load_board (name);

  assert_looks_the_same (design, 0);
}
END_TEST

START_TEST (a_heap_of_jumps_looks_the_same)
{
  g_autoptr (LwDesign) design = lw_test_large_design (1, 441, 70, 300);

  assert_looks_the_same (design, 0);
}
END_TEST

static const char *const faults[] = {
  "#ladder-9-22 { display: none }",
  "#lettering > text:last-of-type { display: none }",
  "text { text-anchor: start }",
};

START_TEST (the_comparison_sees_one_thing_wrong)
{
  g_autoptr (LwDesign) design = make_sampler (LW_THEME_COLOURFUL);
  g_autoptr (LwPages) pages = plan (design);
  g_autoptr (GString) svg = write_svg (pages, design, 0);

  ck_assert_int_gt (compare (pages, svg, faults[_i]), TOLERANCE);
}
END_TEST

START_TEST (for_a_web_page_it_is_one_small_element)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("../../../data/examples/jungle");
  g_autoptr (LwPages) pages = plan (design);
  g_autoptr (GString) svg = write_svg (pages, design, LW_SVG_INLINE | LW_SVG_COMPACT);

  ck_assert (g_str_has_prefix (svg->str, "<svg "));
  ck_assert (g_str_has_suffix (svg->str, "</svg>\n"));
  ck_assert_ptr_null (strstr (svg->str, "<title"));
  ck_assert_uint_lt (svg->len, 300000);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, every_theme_looks_the_same, 0, N_THEMES);
  tcase_add_test (tests, outlines_and_clones_look_the_same);
  tcase_add_loop_test (tests, the_examples_look_the_same, 0, G_N_ELEMENTS (examples));
  tcase_add_test (tests, a_heap_of_jumps_looks_the_same);
  tcase_add_loop_test (tests, the_comparison_sees_one_thing_wrong, 0, G_N_ELEMENTS (faults));
  tcase_add_test (tests, for_a_web_page_it_is_one_small_element);
}
