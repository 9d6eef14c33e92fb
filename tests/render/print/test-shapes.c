/* A board fills the size that it is given, and what must be read keeps off its folds and seams. */

#include "render/art/lw-painters-private.h"
#include "render/print/lw-tiling-private.h"
#include "support/lw-test.h"

/* Each product upright and turned, but not LW_PRODUCT_NONE. */
#define N_PRINTS (2 * (LW_N_PRODUCTS - 1))

#define TINY 1e-6

static LwPrintSettings
get_print (int index)
{
  LwPrintSettings print = lw_print_settings_for_product (1 + index / 2);

  if (index % 2 == 1)
    lw_print_settings_turn (&print);
  return print;
}

static gboolean
holds (LwRect outer, LwRect inner)
{
  LwRect both = lw_rect_union (outer, inner);

  return both.width + both.height < outer.width + outer.height + TINY;
}

static gboolean
cross (LwRect a, LwRect b)
{
  return lw_rect_overlaps (lw_rect_grow (a, -TINY), b);
}

/* Returns @rect in millimetres, by the settings and not by anything that the geometry says. */
static LwRect
to_mm (LwDesign *design, const LwGeometry *geometry, LwRect rect)
{
  return lw_transform_from_board (&(LwTransform){ design->print.width_mm / geometry->width }, rect);
}

static gboolean
is_on_a_fold (const LwPrintSettings *print, LwRect mm)
{
  for (LwFoldDirection way = LW_FOLD_VERTICAL; way <= LW_FOLD_HORIZONTAL; way++)
    {
      double folds[LW_MAX_FOLDS];
      double start = way == LW_FOLD_VERTICAL ? mm.x : mm.y;
      double end = start + (way == LW_FOLD_VERTICAL ? mm.width : mm.height);

      for (int i = lw_print_settings_list_folds (print, way, folds); i-- > 0;)
        if (folds[i] > start + TINY && folds[i] < end - TINY)
          return TRUE;
    }
  return FALSE;
}

static gboolean
is_clear (LwDesign *design, const LwGeometry *geometry, LwRect rect, double clearance)
{
  const LwPrintSettings *print = &design->print;
  LwRect mm = to_mm (design, geometry, rect);

  return holds (lw_rect_grow ((LwRect){ 0, 0, print->width_mm, print->height_mm }, -print->safe_mm),
                mm)
         && !is_on_a_fold (print, lw_rect_grow (mm, clearance));
}

static LwPrintSettings
draw_print (LwRandom *random)
{
  LwPrintSettings print = { 100 + lw_random_below (random, 900),
                            100 + lw_random_below (random, 900) };

  print.safe_mm = lw_random_below (random, 10);
  print.folds[LW_FOLD_VERTICAL] = lw_random_below (random, 4);
  print.folds[LW_FOLD_HORIZONTAL] = lw_random_below (random, 4);
  return print;
}

/* Every product, and then sizes and folds at random. */
START_TEST (squares_fill_any_size_and_no_fold_runs_through_one)
{
  LwRandom random;

  lw_random_init (&random, _i, 0);
  for (int round = 0; round < 300; round++)
    {
      LwDesignFields fields = lw_design_fields_default (2 + lw_random_below (&random, 250));
      LwGeometry geometry;

      if (round % 2 == 0)
        fields.columns = 1 + lw_random_below (&random, MIN (fields.squares, 30));
      fields.theme = round % LW_N_THEMES;
      fields.rules.start = round % 3 == 0;
      fields.print = _i < N_PRINTS ? get_print (_i) : draw_print (&random);
      geometry = lw_geometry_of (&fields);

      lw_assert_near (geometry.width / geometry.height,
                      fields.print.width_mm / fields.print.height_mm, 1e-9);
      ck_assert_double_le (MAX (geometry.square.x, geometry.square.y), LW_MOST_OBLONG + TINY);
      ck_assert (holds (geometry.field, geometry.grid));
      ck_assert (!geometry.has_pad || holds (geometry.band, geometry.pad));
      for (int square = _i < N_PRINTS ? lw_geometry_get_first (&geometry) : 1;
           square <= fields.squares; square++)
        if (!is_clear (&fields, &geometry, lw_geometry_get_square (&geometry, square), 0))
          ck_abort_msg ("square %d of %d in %d columns", square, fields.squares, fields.columns);
    }
}
END_TEST

START_TEST (a_hundred_squares_take_most_of_a_quad_fold)
{
  LwDesignFields fields = lw_design_fields_default (100);
  LwGeometry geometry;
  LwRect grid;

  fields.theme = _i;
  fields.print = lw_print_settings_for_product (LW_PRODUCT_QUAD_FOLD);
  geometry = lw_geometry_of (&fields);
  grid = to_mm (&fields, &geometry, geometry.grid);
  lw_assert_near (lw_rect_get_centre (grid).x, 228.6, 1e-9);
  lw_assert_near (lw_rect_get_centre (grid).y, 228.6, 1e-9);
  ck_assert_double_gt (grid.width * grid.height / (457.2 * 457.2), 2.0 / 3);
}
END_TEST

/* Returns a board of one of four sizes with specials, captions, a logo and leads, by turns. */
static LwDesign *
make_board (int seed, LwPrintSettings print)
{
  static const int sizes[] = { 100, 30, 72, 48 };
  static const char *const titles[] = { "Garden", "", "The Long Road Home to Grandmother’s House" };
  static const char *const texts[] = { "Joy", "Name three rivers", "What is seven times eight?" };
  g_autoptr (LwImage) logo = lw_test_load_image ("flag.svg");
  g_autoptr (LwDesign) plain =
      lw_test_design (sizes[seed % 4], "5:again 16:go12 25:miss2 2>22 3>23 4>24 29>9 28>8 27>7",
                      seed % 3 == 1 ? "goal=26 start=1" : "");
  g_autoptr (LwCaptions) captions = NULL;
  LwDesignFields fields = *plain;
  LwCard cards[25];

  for (int i = 0; i < 25; i++)
    cards[i] = (LwCard){ 2 + i * fields.squares / 26, texts[i % 3] };
  ck_assert (lw_captions_put (NULL, cards, 25, &captions, NULL));
  fields.captions = seed % 7 < 4 ? captions : NULL;
  fields.theme = seed % LW_N_THEMES;
  fields.title = titles[seed / 2 % 3];
  fields.look.logo = seed % 2 == 0 ? logo : NULL;
  fields.print = print;
  return lw_design_new (&fields);
}

static LwLayout *
lay_out (LwDesign *design)
{
  return lw_layout_new (design, design->print.width_mm / lw_geometry_of (design).width);
}

static void
assert_banner_is_clear (LwDesign *design, LwLayout *layout)
{
  const LwGeometry *geometry = &layout->geometry;
  const LwRect rooms[] = { layout->banner.title, layout->banner.logo, layout->banner.crest,
                           geometry->has_pad ? geometry->pad : (LwRect){ 0 }, geometry->grid };

  ck_assert_int_eq (rooms[0].width > 0, design->title[0] != '\0' || design->look.logo == NULL);
  ck_assert_int_eq (rooms[1].width > 0, design->look.logo != NULL);
  for (int i = 0; i < 3; i++)
    for (guint other = i + 1; other < G_N_ELEMENTS (rooms) && rooms[i].width > 0; other++)
      {
        ck_assert (is_clear (design, geometry, rooms[i], LW_CREASE_MM));
        ck_assert (rooms[other].width == 0 || !cross (rooms[i], rooms[other]));
      }
}

START_TEST (nothing_to_read_is_on_a_fold_or_outside_the_safe_margin)
{
  for (int seed = _i; seed < _i + 4; seed++)
    {
      g_autoptr (LwDesign) design = make_board (seed, get_print (_i));
      g_autoptr (LwLayout) layout = lay_out (design);
      const LwGeometry *geometry = &layout->geometry;

      assert_banner_is_clear (design, layout);
      ck_assert_uint_eq (lw_layout_get_folded (layout)->len, 0);
      for (guint i = 0; i < layout->labels->len; i++)
        {
          const LwLabel *label = &g_array_index (layout->labels, LwLabel, i);
          LwRect sign = lw_specials_place_sign (&(LwScene){ design }, geometry, label->square);

          if (!is_clear (design, geometry, label->box, LW_CREASE_MM)
              || (label->kind == LW_LABEL_EFFECT
                  && !is_clear (design, geometry, sign, LW_CREASE_MM)))
            ck_abort_msg ("label %d on square %d of board %d", label->kind, label->square, seed);
        }
    }
}
END_TEST

/* Squares of 5 mm have no millimetre to spare. Numbers move; the words of a sign cannot. */
START_TEST (words_that_stay_on_a_fold_are_listed)
{
  g_autoptr (LwDesign) plain = lw_test_design (100, "2:again 6:again", "");
  g_autoptr (LwDesign) design =
      lw_design_with_print (plain, &(LwPrintSettings){ 55, 60, .folds[LW_FOLD_VERTICAL] = 1 });
  g_autoptr (LwLayout) layout = lay_out (design);
  const GArray *folded = lw_layout_get_folded (layout);

  ck_assert_uint_eq (folded->len, 1);
  ck_assert_int_eq (g_array_index (folded, int, 0), 6);
}
END_TEST

static int
count_on_seams (LwLayout *layout, const GArray *seams, LwLabelKind kind)
{
  int count = 0;

  for (guint i = 0; i < layout->labels->len; i++)
    for (guint seam = 0; seam < seams->len; seam++)
      {
        const LwLabel *label = &g_array_index (layout->labels, LwLabel, i);

        count += label->kind == kind && cross (label->box, g_array_index (seams, LwRect, seam));
      }
  return count;
}

START_TEST (seams_keep_off_numbers_and_the_title)
{
  static const int counts[] = { 2, 4, 9 };
  g_autoptr (LwDesign) design = make_board (_i, (LwPrintSettings){ 0 });
  LwPrintOptions options = { LW_PAPER_A4, counts[_i % 3] };
  LwGeometry geometry = lw_geometry_of (design);
  g_autoptr (LwLayout) layout = NULL;
  g_autoptr (LwLayout) heedless = NULL;
  g_autoptr (GArray) seams = NULL;
  LwTiling tiling;

  ck_assert (lw_tiling_plan (&tiling, &geometry, &options, NULL));
  seams = lw_tiling_list_seams (&tiling);
  layout = lw_layout_new_tiled (design, tiling.unit, seams);
  heedless = lw_layout_new (design, tiling.unit);
  ck_assert_uint_gt (seams->len, 0);
  ck_assert_int_eq (count_on_seams (layout, seams, LW_LABEL_NUMBER), 0);
  ck_assert_int_le (count_on_seams (layout, seams, LW_LABEL_CAPTION),
                    count_on_seams (heedless, seams, LW_LABEL_CAPTION));
  for (guint i = 0; i < seams->len && g_str_equal (design->title, "Garden"); i++)
    ck_assert (!cross (layout->banner.title, g_array_index (seams, LwRect, i)));
}
END_TEST

START_TEST (seams_run_between_squares_where_the_paper_allows)
{
  g_autoptr (LwDesign) design = lw_test_design (100, "", "");
  LwPrintOptions options = { LW_PAPER_A4, 1, .print.width_mm = 300 + 100 * _i };
  LwGeometry geometry = lw_geometry_of (design);
  g_autoptr (GArray) seams = NULL;
  LwTiling tiling;

  ck_assert (lw_tiling_plan (&tiling, &geometry, &options, NULL));
  seams = lw_tiling_list_seams (&tiling);
  ck_assert_uint_ge (seams->len, 2);
  for (guint i = 0; i < seams->len; i++)
    for (int square = 1; square <= 100; square++)
      ck_assert (
          !cross (lw_geometry_get_square (&geometry, square), g_array_index (seams, LwRect, i)));
}
END_TEST

/* Returns the colour of the pixel at @at when @scene is painted 1,000 pixels wide. */
static LwRgb
paint_pixel (LwScene scene, LwPoint at)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (image);
  double scale = 1000 / lw_geometry_of (scene.design).width;
  guint32 pixel;

  scene.square_pixels = scale;
  lw_transform_apply (&(LwTransform){ scale, { 0.5 - scale * at.x, 0.5 - scale * at.y } }, cr);
  lw_scene_paint (&scene, cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  memcpy (&pixel, cairo_image_surface_get_data (image), sizeof pixel);
  cairo_surface_destroy (image);
  return pixel & 0xffffff;
}

START_TEST (guides_mark_the_trim_the_safe_margin_and_the_folds_only_if_asked)
{
  g_autoptr (LwDesign) plain = lw_test_design (100, "", "");
  LwPrintSettings print = lw_print_settings_for_product (LW_PRODUCT_QUAD_FOLD);
  g_autoptr (LwDesign) design = lw_design_with_print (plain, &print);
  double mm = lw_geometry_of (design).width / 457.2;
  const LwPoint places[] = { { 0.3, 100 }, { 3.175, 100 }, { 228.6, 2 }, { 2, 228.6 }, { 2, 100 } };
  LwRgb frame = lw_palette_for (design, LW_STYLE_LIGHT).frame;

  for (int i = 0; i < 5; i++)
    {
      LwPoint at = { places[i].x * mm, places[i].y * mm };

      ck_assert_uint_eq (paint_pixel ((LwScene){ design, .bleed = 1 }, at), frame);
      ck_assert_int_eq (paint_pixel ((LwScene){ design, .bleed = 1, .guides = TRUE }, at) != frame,
                        i < 4);
    }
}
END_TEST

/* It is far larger than a square, so lines that suit the squares would flood the board. */
START_TEST (a_crest_beside_tiny_squares_keeps_to_its_room)
{
  LwDesignFields fields = lw_design_fields_default (5000);
  g_autoptr (LwLayout) layout = NULL;
  LwRgb frame = lw_palette_for (&fields, LW_STYLE_LIGHT).frame;
  LwRect crest;

  fields.columns = 1;
  fields.print = lw_print_settings_for_product (LW_PRODUCT_QUAD_FOLD);
  layout = lay_out (&fields);
  crest = layout->banner.crest;
  ck_assert_double_gt (crest.width, 0);
  for (int corner = 0; corner < 4; corner++)
    {
      LwPoint at = { crest.x + (corner % 2 ? 0.999 : 0.001) * crest.width,
                     crest.y + (corner / 2 ? 0.999 : 0.001) * crest.height };

      ck_assert_uint_eq (paint_pixel ((LwScene){ &fields, .layout = layout }, at), frame);
    }
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, squares_fill_any_size_and_no_fold_runs_through_one, 0, N_PRINTS + 4);
  tcase_add_loop_test (tests, a_hundred_squares_take_most_of_a_quad_fold, 0, LW_N_THEMES);
  tcase_add_loop_test (tests, nothing_to_read_is_on_a_fold_or_outside_the_safe_margin, 0, N_PRINTS);
  tcase_add_test (tests, guides_mark_the_trim_the_safe_margin_and_the_folds_only_if_asked);
  tcase_add_test (tests, a_crest_beside_tiny_squares_keeps_to_its_room);
  tcase_add_test (tests, words_that_stay_on_a_fold_are_listed);
  tcase_add_loop_test (tests, seams_keep_off_numbers_and_the_title, 0, 9);
  tcase_add_loop_test (tests, seams_run_between_squares_where_the_paper_allows, 0, 2);
}
