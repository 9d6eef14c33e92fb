/* What the renderer paints, judged by its pixels. No picture is stored, as fonts differ between
 * machines: each test compares two paintings, or checks a property of one. */

#include <cairo-svg.h>

#include "analysis/lw-route.h"
#include "render/art/lw-lettering-private.h"
#include "render/art/lw-palette-private.h"
#include "render/art/lw-pieces.h"
#include "render/art/lw-scene.h"
#include "render/art/paintings.h"
#include "support/lw-test.h"

/* Paints the numbers of @layout in @ink over @image, and nothing else. */
static void
paint_numbers (Image *image, LwLayout *layout, LwRgb ink)
{
  g_autoptr (LwLettering) lettering = lw_lettering_new ();
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_scale (cr, SQUARE_PIXELS, SQUARE_PIXELS);
  for (int square = 1; square <= 100; square++)
    {
      const LwLabel *label = lw_layout_find_label (layout, square, LW_LABEL_NUMBER);

      lw_lettering_show_number (lettering, cr, square, label->size, lw_rect_get_centre (label->box),
                                ink);
    }
}

/* Every pixel of solid ink in the numbers must still be ink under a thicket of jumps. */
START_TEST (nothing_hides_a_number)
{
  g_autoptr (LwDesign) thicket = lw_test_load_board ("slowest-known");
  g_autoptr (LwLayout) layout = lw_layout_new (thicket, 0);
  g_autoptr (Image) bare = create_image (11 * SQUARE_PIXELS, 11 * SQUARE_PIXELS);
  g_autoptr (Image) crowded = NULL;
  guint32 ink = 0xff000000 | lw_palette_of (LW_THEME_COLOURFUL, LW_STYLE_LIGHT).ink;
  LwMarks marks = LW_MARKS_NONE;
  int inked = 0;
  int hidden = 0;

  marks.selected = 0;
  marks.preview = (LwPreview){ TRUE, lw_jump_between (92, 2) };
  crowded = paint (&(LwScene){ thicket, .marks = &marks, .layout = layout }, NULL);
  paint_numbers (bare, layout, ink);
  for (int y = 0; y < cairo_image_surface_get_height (bare); y++)
    for (int x = 0; x < cairo_image_surface_get_width (bare); x++)
      if (get_pixel (bare, x, y) == ink)
        {
          inked++;
          hidden += get_pixel (crowded, x, y) != ink;
        }
  ck_assert_int_gt (inked, 1000);
  ck_assert_int_eq (hidden, 0);
}
END_TEST

START_TEST (a_snake_keeps_its_looks_when_another_jump_goes)
{
  g_autoptr (LwDesign) both = lw_test_design (100, "22>2 96>55", "");
  g_autoptr (LwDesign) one = lw_design_with_jump (both, 0, NULL);
  g_autoptr (Image) before = paint_design (both);
  g_autoptr (Image) after = paint_design (one);
  LwGeometry geometry = lw_geometry_of (both);

  assert_differ_only_in (before, after,
                         lw_rect_union (lw_geometry_get_square (&geometry, 1),
                                        lw_geometry_get_square (&geometry, 23)));
}
END_TEST

static const char *const captions[] = {
  "7 × 8",
  "<b>Snakes & ladders</b>",
  "क्रोध और लोभ",
  "الصدق منجاة",
  "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
  "Tidy your room and then help to wash the dishes before you go out to play today",
};

START_TEST (a_caption_stays_in_its_square)
{
  g_autoptr (LwDesign) plain = lw_test_design (9, "", "");
  g_autoptr (LwDesign) one = with_caption (plain, 1, captions[_i]);
  g_autoptr (LwDesign) two = with_caption (one, 5, captions[_i]);
  g_autoptr (Image) before = paint_design (one);
  g_autoptr (Image) after = paint_design (two);
  LwGeometry geometry = lw_geometry_of (two);

  assert_differ_only_in (before, after, lw_geometry_get_square (&geometry, 5));
}
END_TEST

START_TEST (oblong_squares_are_filled_and_used)
{
  g_autoptr (LwDesign) square = lw_test_design (9, "", "");
  g_autoptr (LwDesign) plain = lw_test_with_size (square, _i == 0 ? 400 : 200, _i == 0 ? 200 : 400);
  g_autoptr (LwDesign) one = with_caption (plain, 1, captions[G_N_ELEMENTS (captions) - 1]);
  g_autoptr (LwDesign) two = with_caption (one, 5, captions[G_N_ELEMENTS (captions) - 1]);
  g_autoptr (Image) before = paint (&(LwScene){ one }, NULL);
  g_autoptr (Image) after = paint (&(LwScene){ two }, NULL);
  g_autoptr (LwDesign) square_one = lw_test_with_size (one, 0, 0);
  g_autoptr (LwDesign) square_two = lw_test_with_size (two, 0, 0);
  g_autoptr (Image) square_before = paint_design (square_one);
  g_autoptr (Image) square_after = paint_design (square_two);
  LwGeometry geometry = lw_geometry_of (two);
  LwPalette palette = lw_palette_of (LW_THEME_COLOURFUL, LW_STYLE_LIGHT);
  LwPoint far_corner = lw_geometry_get_point (&geometry, 3, (LwPoint){ 0.9, 0.9 });
  LwRect words = find_differences (before, after);
  LwRect usual;

  ck_assert_uint_eq (get_pixel (before, (int) (far_corner.x * SQUARE_PIXELS),
                                (int) (far_corner.y * SQUARE_PIXELS)),
                     0xff000000 | palette.tiles[2]);
  assert_differ_only_in (before, after, lw_geometry_get_square (&geometry, 5));
  /* In a square that is square, the same words take less room. */
  usual = find_differences (square_before, square_after);
  ck_assert (_i == 0 ? words.width > usual.width : words.height > usual.height);
}
END_TEST

START_TEST (a_caption_beyond_the_board_changes_nothing)
{
  g_autoptr (LwDesign) plain = lw_test_design (9, "8>2 3>7", "");
  g_autoptr (LwDesign) captioned = with_caption (plain, 10, "Ten");
  g_autoptr (Image) before = paint_design (plain);
  g_autoptr (Image) after = paint_design (captioned);

  ck_assert_double_eq (find_differences (before, after).width, 0);
}
END_TEST

static gboolean
stop_after_the_tiles (double fraction, gpointer data)
{
  return fraction < 0.15;
}

START_TEST (a_stopped_painting_goes_no_further)
{
  g_autoptr (LwDesign) bare = lw_test_design (9, "", "");
  g_autoptr (LwDesign) design = lw_test_design (9, "8>2 3>7", "");
  /* Too small for spots, which are quick and come before the first jump. */
  LwScene scene = { bare, .square_pixels = 30, .progress = &(LwProgress){ stop_after_the_tiles } };
  g_autoptr (Image) whole = paint (&(LwScene){ bare, .square_pixels = 30 }, NULL);
  g_autoptr (Image) without_labels = paint (&scene, NULL);
  g_autoptr (Image) without_jumps = NULL;

  scene.design = design;
  without_jumps = paint (&scene, NULL);
  ck_assert_double_gt (find_differences (whole, without_labels).width, 2);
  ck_assert_double_eq (find_differences (without_labels, without_jumps).width, 0);
}
END_TEST

START_TEST (markup_is_set_as_it_was_typed)
{
  g_autoptr (LwLettering) lettering = lw_lettering_new ();
  double letter = lw_lettering_fit (lettering, "x", 1, 100, 100).width;

  ck_assert_double_gt (lw_lettering_fit (lettering, "<b>x</b>", 1, 100, 100).width, 4 * letter);
}
END_TEST

/* Zoomed views and tiled pages paint a part at a time, and skip what lies outside it. */
START_TEST (a_clipped_part_matches_the_whole)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("classic");
  g_autoptr (Image) whole = paint_design (design);
  const LwRect clips[] = { { 200, 190, 90, 70 }, { 0, 400, 130, 140 }, { 255, 0, 3, 500 } };

  for (guint i = 0; i < G_N_ELEMENTS (clips); i++)
    {
      g_autoptr (Image) part = paint (&(LwScene){ design }, &clips[i]);
      int wrong = 0;

      for (int y = (int) clips[i].y; y < clips[i].y + clips[i].height; y++)
        for (int x = (int) clips[i].x; x < clips[i].x + clips[i].width; x++)
          wrong += differ_visibly (get_pixel (whole, x, y), get_pixel (part, x, y));
      ck_assert_int_eq (wrong, 0);
    }
}
END_TEST

/* The widget repaints only these bounds, so anything outside them would be cut off. */
START_TEST (the_preview_and_the_pawns_keep_to_their_bounds)
{
  g_autoptr (LwDesign) design = lw_test_design (64, "40>12", "");
  LwGeometry geometry = lw_geometry_of (design);
  LwMarks marks = LW_MARKS_NONE;
  LwScene scene = { design, .square_pixels = SQUARE_PIXELS, .marks = &marks };
  g_autoptr (Image) bare = paint (&scene, NULL);
  g_autoptr (Image) previewed = NULL;
  g_autoptr (Image) played = NULL;
  LwPawn pawns[LW_MAX_PLAYERS];

  marks.preview = (LwPreview){ TRUE, lw_jump_between (35, 20), _i, 20, "back 15 · 41.3 throws" };
  previewed = paint (&scene, NULL);
  assert_differ_only_in (bare, previewed, lw_scene_get_bounds (&scene, LW_LAYER_PREVIEW));

  for (int seat = 0; seat < LW_MAX_PLAYERS; seat++)
    pawns[seat] = (LwPawn){ seat, lw_geometry_get_anchor (&geometry, 28), 0.1 * seat, seat == 0 };
  marks.preview.shown = FALSE;
  scene.pawns = pawns;
  scene.n_pawns = _i == 0 ? 1 : LW_MAX_PLAYERS;
  played = paint (&scene, NULL);
  assert_differ_only_in (bare, played, lw_scene_get_bounds (&scene, LW_LAYER_PAWNS));
  ck_assert_double_eq (lw_scene_get_bounds (&scene, LW_LAYER_PREVIEW).width, 0);
}
END_TEST

START_TEST (line_art_has_no_colour_and_little_ink)
{
  g_autoptr (LwDesign) garden = lw_test_load_board ("garden");
  g_autoptr (LwDesign) design = with_theme (garden, LW_THEME_LINE_ART);
  g_autoptr (Image) image = paint_design (design);
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  int coloured = 0;
  double ink = 0;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        guint32 pixel = get_pixel (image, x, y);

        coloured += differ_visibly (pixel & 0xffffff, (pixel & 0xff) * 0x010101);
        ink += ((pixel >> 24) - (pixel & 0xff)) / 255.0;
      }
  ck_assert_int_eq (coloured, 0);
  ck_assert_double_lt (ink / (width * height), 0.15);
}
END_TEST

START_TEST (numbers_contrast_with_every_tile)
{
  LwPalette palette = lw_palette_of (_i % N_THEMES, _i / N_THEMES);
  double ink = lw_rgb_get_luminance (palette.ink) + 0.05;

  for (int i = 0; i < palette.n_tiles; i++)
    {
      double tile = lw_rgb_get_luminance (palette.tiles[i]) + 0.05;

      ck_assert_double_gt (fmax (ink / tile, tile / ink), 7);
    }
}
END_TEST

START_TEST (a_heat_map_darkens_steadily_and_skips_missing_values)
{
  const double values[] = { NAN, 1, 2, 3, 4, 5, 6, 7, 8, INFINITY };
  g_autoptr (LwShading)
      shading = lw_shading_new ((LwShadingScale){ LW_SHADING_SEQUENTIAL }, values, 9);

  for (int square = 1; square < 8; square++)
    ck_assert_double_gt (
        lw_rgb_get_luminance (lw_shading_get_colour (shading, square, LW_STYLE_LIGHT)),
        lw_rgb_get_luminance (lw_shading_get_colour (shading, square + 1, LW_STYLE_LIGHT)));
  ck_assert (!lw_shading_has_value (shading, 0));
  ck_assert (!lw_shading_has_value (shading, 9));
  ck_assert (!lw_shading_has_value (shading, 10));
}
END_TEST

static double
get_lightness (const LwShading *shading, int square)
{
  return lw_rgb_get_luminance (lw_shading_get_colour (shading, square, LW_STYLE_LIGHT));
}

START_TEST (a_swamped_heat_map_gives_each_factor_the_same_colours)
{
  const LwShadingScale scale = { LW_SHADING_SEQUENTIAL };
  g_autoptr (LwShading) swamped = lw_shading_new (scale, (double[]){ 0.1, 1, 10, 100, 1000, 0 }, 5);
  g_autoptr (LwShading) even = lw_shading_new (scale, (double[]){ 0, 1, 2, 3, 4, 0 }, 5);
  g_autofree char *least = lw_shading_dup_text (swamped, 0);

  ck_assert (lw_shading_is_logarithmic (swamped));
  ck_assert (!lw_shading_is_logarithmic (even));
  for (int square = 0; square <= 5; square++)
    ck_assert_double_eq_tol (get_lightness (swamped, square), get_lightness (even, square), 0.005);
  ck_assert_str_eq (least, "0.10");
}
END_TEST

START_TEST (a_search_shows_what_it_has_reached_and_the_newest_stand_out)
{
  const double least_throws[] = { 0, 1, 1, 2, 2, NAN, 2, 2, 2, 3 };
  g_autoptr (LwDesign) design = lw_test_design (9, "", "");
  g_autoptr (LwShading)
      second = lw_shading_new ((LwShadingScale){ LW_SHADING_SEARCH, 2 }, least_throws, 9);
  g_autoptr (Image) image = paint (&(LwScene){ design, _i, .shading = second }, NULL);
  g_autofree char *text = lw_shading_dup_text (second, 3);
  LwGeometry geometry = lw_geometry_of (design);
  guint32 colours[10];

  for (int square = 1; square <= 9; square++)
    {
      LwPoint at = lw_geometry_get_point (&geometry, square, (LwPoint){ 0.2, 0.5 });

      colours[square] = get_pixel (image, (int) (at.x * SQUARE_PIXELS),
                                   (int) (at.y * SQUARE_PIXELS));
      ck_assert_int_eq (lw_shading_has_value (second, square), least_throws[square] <= 2);
      ck_assert_int_eq (lw_shading_is_newest (second, square), least_throws[square] == 2);
    }
  ck_assert_str_eq (text, "2");
  ck_assert (colours[1] == colours[2] && colours[3] == colours[8] && colours[5] == colours[9]);
  ck_assert (differ_visibly (colours[3], colours[1]) && differ_visibly (colours[3], colours[9]));
  ck_assert_uint_ne (colours[1], colours[9]);
}
END_TEST

START_TEST (a_diverging_scale_is_palest_at_its_centre)
{
  const double values[] = { 38, 40, 1e7 };
  g_autoptr (LwShading)
      shading = lw_shading_new ((LwShadingScale){ LW_SHADING_DIVERGING, 40 }, values, 2);
  LwRgb below = lw_shading_get_colour (shading, 0, LW_STYLE_LIGHT);
  LwRgb above = lw_shading_get_colour (shading, 2, LW_STYLE_LIGHT);

  ck_assert_double_gt (lw_rgb_get_luminance (lw_shading_get_colour (shading, 1, LW_STYLE_LIGHT)),
                       0.9);
  ck_assert_uint_gt (below & 0xff, 2 * (below >> 16));
  ck_assert_uint_gt (above >> 16, 2 * (above & 0xff));
}
END_TEST

/* Returns the shape of the piece of @seat, whatever its colours. */
static Image *
paint_silhouette (int seat)
{
  Image *image = create_image (SQUARE_PIXELS, SQUARE_PIXELS);
  g_autoptr (cairo_t) cr = cairo_create (image);

  lw_pawn_paint (seat, &(LwDesignFields){ .look = lw_look_default () }, cr,
                 (LwRect){ 0, 0, SQUARE_PIXELS, SQUARE_PIXELS });
  cairo_set_operator (cr, CAIRO_OPERATOR_IN);
  cairo_paint (cr);
  return image;
}

START_TEST (pieces_differ_in_shape)
{
  for (int seat = 0; seat < LW_MAX_PLAYERS; seat++)
    for (int other = 0; other < seat; other++)
      {
        g_autoptr (Image) first = paint_silhouette (seat);
        g_autoptr (Image) second = paint_silhouette (other);

        ck_assert_double_gt (find_differences (first, second).width, 0.5);
      }
}
END_TEST

START_TEST (a_die_shows_as_many_pips_as_its_value)
{
  for (int value = 0; value <= 9; value++)
    {
      g_autoptr (Image) image = create_image (100, 100);
      g_autoptr (cairo_t) cr = cairo_create (image);
      int pips = 0;

      lw_die_paint (value, 9, &(LwDesignFields){ .theme = LW_THEME_LINE_ART }, cr,
                    (LwRect){ 0, 0, 100, 100 });
      for (int place = 0; place < 9; place++)
        pips += get_pixel (image, 26 + 24 * (place % 3), 26 + 24 * (place / 3)) == 0xff000000;
      ck_assert_int_eq (pips, value);
    }
}
END_TEST

static cairo_status_t
append_to_string (void *string, const unsigned char *data, unsigned int length)
{
  g_string_append_len (string, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

START_TEST (a_full_scene_stays_vector)
{
  g_autoptr (LwDesign) thirty = lw_test_load_board ("thirty");
  g_autoptr (LwDesign) design = with_theme (thirty, _i);
  g_autoptr (LwChain) chain = lw_chain_new_for_design (design, NULL, NULL);
  g_autoptr (LwBoard) board = lw_board_new (design);
  g_auto (LwSearch) search = lw_search_breadth_first (chain);
  g_autoptr (GArray) route = lw_search_get_route (&search, chain, board);
  g_autoptr (LwShading) shading = lw_shading_new ((LwShadingScale){ LW_SHADING_SEQUENTIAL },
                                                  (double[]){ 1, 2, 3 }, 2);
  g_autoptr (GString) svg = g_string_new (NULL);
  g_autoptr (Image) surface = cairo_svg_surface_create_for_stream (append_to_string, svg, 400, 400);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  LwPawn pawn = { 0, { 2, 2 } };

  lw_shading_paint_legend (shading, LW_STYLE_LIGHT, cr, (LwRect){ 0, 360, 200, 32 });
  cairo_scale (cr, 60, 60);
  lw_scene_paint (&(LwScene){ design, .route = route, .pawns = &pawn, .n_pawns = 1 }, cr);
  cairo_surface_finish (surface);
  ck_assert_ptr_nonnull (strstr (svg->str, "<path"));
  ck_assert_ptr_null (strstr (svg->str, "<image"));
  ck_assert_ptr_null (strstr (svg->str, "<mask"));
}
END_TEST

/* An import is previewed before it is valid, and marks and routes can outlive their design. */
START_TEST (what_is_out_of_range_is_left_out)
{
  g_autoptr (LwDesign) broken = lw_test_design (9, "5>12 40>3 4>-2 6>6", "");
  g_autoptr (LwDesign) empty = lw_test_design (9, "", "");
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (LwRouteStep));
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (LwLeg));
  LwMarks marks = { numbers, numbers, 10, 4, 77, { TRUE, lw_jump_between (3, 10) } };
  g_autoptr (Image) expected = paint_design (empty);
  g_autoptr (Image) image = NULL;

  g_array_append_vals (numbers, (int[]){ -5, 10, G_MAXINT }, 3);
  g_array_append_vals (route, &(LwRouteStep){ .from = 7, .to = 30, .path = path }, 1);
  g_array_append_vals (path, (LwLeg[]){ { LW_LEG_FORWARD, 7, 12 }, { LW_LEG_JUMP, 12, 30 } }, 2);
  image = paint (&(LwScene){ broken, .marks = &marks, .route = route }, NULL);
  ck_assert_double_eq (find_differences (expected, image).width, 0);
}
END_TEST

/* Squares, columns and jumps. */
static const int extremes[][3] = { { 2, 2, 0 },
                                   { 2, 1, 0 },
                                   { 10000, 1, 20 },
                                   { 10000, 10000, 20 },
                                   { 10000, 100, 200 } };

START_TEST (a_thumbnail_of_any_board_fits_its_area)
{
  g_autoptr (LwDesign) square = lw_test_large_design (1, extremes[_i][0], extremes[_i][2], 500);
  g_autoptr (Image) blank = create_image (4 * SQUARE_PIXELS, 4 * SQUARE_PIXELS);
  g_autoptr (Image) image = create_image (4 * SQUARE_PIXELS, 4 * SQUARE_PIXELS);
  g_autoptr (cairo_t) cr = cairo_create (image);
  LwRect area = { SQUARE_PIXELS, SQUARE_PIXELS, 2 * SQUARE_PIXELS, 2 * SQUARE_PIXELS };
  LwDesignFields fields = *square;

  fields.columns = extremes[_i][1];
  lw_scene_paint_thumbnail (lw_test_keep (&fields), LW_STYLE_LIGHT, cr,
                            (LwRect){ 2 * area.x, 2 * area.y, 0, 0 });
  lw_scene_paint_thumbnail (lw_test_keep (&fields), LW_STYLE_LIGHT, cr, area);
  ck_assert_int_eq (cairo_status (cr), CAIRO_STATUS_SUCCESS);
  ck_assert_double_le (find_differences (blank, image).width, 2.05);
  ck_assert_double_le (find_differences (blank, image).height, 2.05);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_test (tests, nothing_hides_a_number);
  tcase_add_test (tests, a_snake_keeps_its_looks_when_another_jump_goes);
  tcase_add_loop_test (tests, a_caption_stays_in_its_square, 0, G_N_ELEMENTS (captions));
  tcase_add_loop_test (tests, oblong_squares_are_filled_and_used, 0, 2);
  tcase_add_test (tests, a_caption_beyond_the_board_changes_nothing);
  tcase_add_test (tests, a_stopped_painting_goes_no_further);
  tcase_add_test (tests, markup_is_set_as_it_was_typed);
  tcase_add_test (tests, a_clipped_part_matches_the_whole);
  tcase_add_loop_test (tests, the_preview_and_the_pawns_keep_to_their_bounds, 0, 2);
  tcase_add_test (tests, line_art_has_no_colour_and_little_ink);
  tcase_add_loop_test (tests, numbers_contrast_with_every_tile, 0, N_THEMES * N_STYLES);
  tcase_add_test (tests, a_heat_map_darkens_steadily_and_skips_missing_values);
  tcase_add_test (tests, a_swamped_heat_map_gives_each_factor_the_same_colours);
  tcase_add_loop_test (tests, a_search_shows_what_it_has_reached_and_the_newest_stand_out, 0,
                       N_STYLES);
  tcase_add_test (tests, a_diverging_scale_is_palest_at_its_centre);
  tcase_add_test (tests, pieces_differ_in_shape);
  tcase_add_test (tests, a_die_shows_as_many_pips_as_its_value);
  tcase_add_loop_test (tests, a_full_scene_stays_vector, 0, N_THEMES);
  tcase_add_test (tests, what_is_out_of_range_is_left_out);
  tcase_add_loop_test (tests, a_thumbnail_of_any_board_fits_its_area, 0, G_N_ELEMENTS (extremes));
}
