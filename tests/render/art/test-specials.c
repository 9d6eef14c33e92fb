/* Special squares and the goal, judged by their pixels. */

#include "analysis/lw-route.h"
#include "render/art/lw-painters-private.h"
#include "render/art/paintings.h"

/* All boards here have 25 squares in rows of five, with 13 in the middle. */
#define SQUARES 25
#define MIDDLE 13

static const char *const effects[] = { "13:again", "13:miss1", "13:miss2", "13:miss3",
                                       "13:go15",  "13:go16",  "13:go11",  "13:go0" };
#define N_EFFECTS ((int) G_N_ELEMENTS (effects))

/* Pixels to a square, from a thumbnail to a large window. */
static const double details[] = { 8, 14, 24, 40, 100 };

static LwRect
get_square (const LwScene *scene, int square)
{
  LwGeometry geometry = lw_geometry_of (scene->design);

  return lw_geometry_get_square (&geometry, square);
}

static LwRect
get_sign (const LwScene *scene, int square)
{
  LwGeometry geometry = lw_geometry_of (scene->design);

  return lw_specials_place_sign (scene, &geometry, square);
}

/* Returns the share of @rect, in board units, in which @a and @b differ. */
static double
measure_change (Image *a, Image *b, LwRect rect)
{
  LwRect pixels = lw_transform_from_board (&(LwTransform){ SQUARE_PIXELS }, rect);
  int changed = 0;

  for (int y = (int) ceil (pixels.y); y < pixels.y + pixels.height - 1; y++)
    for (int x = (int) ceil (pixels.x); x < pixels.x + pixels.width - 1; x++)
      changed += differ_visibly (get_pixel (a, x, y), get_pixel (b, x, y));
  return changed / (pixels.width * pixels.height);
}

static Image *
paint_board (const char *jumps, const char *rules, LwTheme theme, LwScene scene)
{
  g_autoptr (LwDesign) design = lw_test_design (SQUARES, jumps, rules);
  g_autoptr (LwDesign)
      sized = lw_design_with_print (design, &(scene.design != NULL ? scene.design : design)->print);
  g_autoptr (LwDesign) themed = with_theme (sized, theme);

  scene.design = themed;
  return paint (&scene, NULL);
}

/* The sign alone tells them apart, without its colour or its words. */
START_TEST (no_two_signs_look_alike)
{
  g_autoptr (LwDesign) empty = lw_test_design (SQUARES, "", "");
  LwRect sign = get_sign (&(LwScene){ empty }, MIDDLE);
  Image *images[N_EFFECTS];

  for (int i = 0; i < N_EFFECTS; i++)
    {
      images[i] = paint_board (effects[i], "", LW_THEME_LINE_ART, (LwScene){ .style = _i });
      for (int other = 0; other < i; other++)
        ck_assert_double_gt (measure_change (images[i], images[other], sign), 0.02);
    }
  for (int i = 0; i < N_EFFECTS; i++)
    cairo_surface_destroy (images[i]);
}
END_TEST

START_TEST (a_special_shows_in_its_square_at_every_detail)
{
  g_autoptr (LwDesign) empty = lw_test_design (SQUARES, "", "");
  g_autoptr (LwDesign) themed = with_theme (empty, _i);

  for (guint i = 0; i < G_N_ELEMENTS (details); i++)
    {
      const LwPoint sizes[] = { { 0, 0 }, { 300, 250 }, { 200, 300 } };
      g_autoptr (LwDesign)
          sized = lw_test_with_size (themed, sizes[(_i + i) % 3].x, sizes[(_i + i) % 3].y);
      LwScene scene = { sized, .square_pixels = details[i] };
      g_autoptr (Image) bare = paint_board ("", "", _i, scene);
      g_autoptr (Image) image = paint_board ("13:go24", "", _i, scene);

      assert_differ_only_in (bare, image, lw_rect_grow (get_square (&scene, MIDDLE), 0.2));
      ck_assert_double_gt (measure_change (bare, image, get_sign (&scene, MIDDLE)), 0.15);
    }
}
END_TEST

/* A go, and the way from the middle of its sign to the tip of its arrow. */
static const struct
{
  const char *jumps;
  LwPoint way;
} arrows[] = {
  { "13:go15", { 1, 0 } },     { "13:go10", { -1, 0 } },     { "8:go12", { -1, 0 } },
  { "8:go5", { 1, 0 } },       { "10:go11", { 0, -1 } },     { "11:go10", { 0, 1 } },
  { "10:go14", { 1, -0.33 } }, { "15:go19", { -1, -0.33 } }, { "11:go7", { 1, 0.33 } },
};

START_TEST (an_arrow_points_the_way_that_the_piece_sets_off)
{
  g_autoptr (LwDesign) design = lw_test_design (SQUARES, arrows[_i].jumps, "");
  g_autoptr (Image) image = create_image (200, 200);
  g_autoptr (cairo_t) cr = cairo_create (image);
  LwRect sign = get_sign (&(LwScene){ design }, design->jumps[0].from);
  LwPalette palette = lw_palette_of (design->theme, LW_STYLE_LIGHT);
  guint32 bright = 0xff000000 | lw_palette_get_coat (&palette, &design->jumps[0], FALSE).pattern;
  LwPoint way = arrows[_i].way;
  int widths[2] = { 0 };

  cairo_scale (cr, 200 / sign.width, 200 / sign.width);
  cairo_translate (cr, -sign.x, -sign.y);
  lw_scene_paint (&(LwScene){ design }, cr);

  /* It is narrow at the tip, and blunt at the tail. */
  for (int end = 0; end < 2; end++)
    for (int across = 0; across < 200; across++)
      {
        int along = 100 + (int) ((end == 0 ? 76 : -76) * (way.x != 0 ? way.x : way.y));

        widths[end] += (way.x != 0 ? get_pixel (image, along, across)
                                   : get_pixel (image, across, along))
                       == bright;
      }
  ck_assert_int_lt (2 * widths[0], widths[1]);
  ck_assert_uint_eq (get_pixel (image, (int) (100 + 80 * way.x), (int) (100 + 80 * way.y)), bright);
}
END_TEST

START_TEST (nothing_hides_a_sign)
{
  g_autoptr (LwDesign) design = lw_test_design (SQUARES, effects[_i], "");
  g_autofree char *thicket = g_strconcat (effects[_i], " 2>13 23>3 11>15 24>4", NULL);
  g_autoptr (LwShading) heat = lw_shading_new ((LwShadingScale){ LW_SHADING_SEQUENTIAL },
                                               (double[SQUARES + 1]){ [MIDDLE] = 1 }, SQUARES);
  LwGeometry geometry = lw_geometry_of (design);
  LwPawn pawn = { 0, lw_geometry_get_anchor (&geometry, MIDDLE) };
  LwMarks marks = LW_MARKS_NONE;
  const LwScene scenes[] = {
    { design, .marks = &marks, .pawns = &pawn, .n_pawns = 1 },
    { design, .shading = heat },
  };

  marks.preview = (LwPreview){ TRUE, lw_jump_between (18, 8) };
  for (guint i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      LwRect sign = get_sign (&scenes[i], MIDDLE);
      LwRect heart = lw_rect_around (lw_rect_get_centre (sign), 0.2 * sign.width);
      g_autoptr (Image) image = paint_board (thicket, "", design->theme, scenes[i]);
      g_autoptr (Image) alone = paint (&(LwScene){ design, .shading = scenes[i].shading }, NULL);
      g_autoptr (Image) without = paint_board ("", "", design->theme, scenes[i]);

      ck_assert_double_lt (measure_change (alone, image, heart), 0.02);
      ck_assert_double_gt (measure_change (without, image, heart), 0.5);
    }
}
END_TEST

START_TEST (a_caption_shares_a_square_with_a_sign)
{
  g_autoptr (LwDesign) plain = lw_test_design (SQUARES, "13:miss2", "");
  g_autoptr (LwDesign) one = with_caption (plain, MIDDLE, "Flat tyre");
  g_autoptr (LwDesign) other = with_caption (plain, MIDDLE, "Tidy your room and wash the dishes");
  g_autoptr (Image) first = paint_design (one);
  g_autoptr (Image) second = paint_design (other);
  LwRect sign = get_sign (&(LwScene){ one }, MIDDLE);

  assert_differ_only_in (first, second, get_square (&(LwScene){ one }, MIDDLE));
  ck_assert_double_gt (find_differences (first, second).y, sign.y + sign.height);
}
END_TEST

START_TEST (words_contrast_with_every_special_tile)
{
  g_autoptr (LwDesign) design = lw_test_design (SQUARES, "2:again 3:miss1 4:go9 8:go5", "");
  LwPalette palette = lw_palette_of (_i % N_THEMES, _i / N_THEMES);

  for (int i = 0; i < design->n_jumps; i++)
    {
      LwRgb colour = lw_palette_get_coat (&palette, &design->jumps[i], FALSE).body;
      double tile = lw_rgb_get_luminance (colour) + 0.05;
      double ink = lw_rgb_get_luminance (lw_rgb_get_ink (colour)) + 0.05;

      ck_assert_double_gt (fmax (ink / tile, tile / ink), 4.5);
    }
}
END_TEST

START_TEST (a_sign_is_picked_before_the_ladder_under_it)
{
  g_autoptr (LwDesign) design = lw_test_design (SQUARES, "13:go15 3>23", "");
  LwGeometry geometry = lw_geometry_of (design);
  LwScene scene = { design };
  int go = lw_design_find_start (design, MIDDLE);

  ck_assert_int_eq (lw_scene_find_jump (&scene, lw_rect_get_centre (get_sign (&scene, MIDDLE))),
                    go);
  ck_assert_int_eq (
      lw_scene_find_jump (&scene, lw_geometry_get_place (&geometry, MIDDLE, LW_PLACE_NUMBER)), go);
  ck_assert_int_eq (lw_scene_find_jump (
                        &scene, lw_geometry_get_point (&geometry, MIDDLE, (LwPoint){ 0.55, 0.95 })),
                    lw_design_find_start (design, 3));
  ck_assert_int_eq (lw_scene_find_jump (&scene, lw_geometry_get_anchor (&geometry, 14)),
                    LW_NO_JUMP);
}
END_TEST

START_TEST (a_special_is_marked_and_hidden_like_a_jump)
{
  g_autoptr (LwDesign) design = lw_test_design (SQUARES, "13:go17", "");
  g_autoptr (GArray) flagged = g_array_new (FALSE, TRUE, sizeof (int));
  g_autoptr (Image) bare = paint_board ("", "", design->theme, (LwScene){ 0 });
  g_autoptr (Image) plain = paint_design (design);
  LwMarks marks = LW_MARKS_NONE;
  LwScene scene = { design, .marks = &marks };
  g_autoptr (Image) offending = NULL;
  g_autoptr (Image) selected = NULL;
  g_autoptr (Image) hidden = NULL;

  marks.flagged = g_array_set_size (flagged, 1);
  offending = paint (&scene, NULL);
  assert_differ_only_in (plain, offending, lw_rect_grow (get_square (&scene, MIDDLE), 0.1));

  marks.selected = 0;
  selected = paint (&scene, NULL);
  for (int square = 14; square <= 18; square++)
    ck_assert_int_eq (
        measure_change (plain, selected, lw_rect_grow (get_square (&scene, square), -0.1)) > 0.02,
        square <= 17);

  marks.hidden = 0;
  hidden = paint (&scene, NULL);
  ck_assert_double_eq (find_differences (bare, hidden).width, 0);
}
END_TEST

static const LwPreview previews[] = {
  { TRUE, { LW_AGAIN, 45, 45 }, FALSE, 45, "Throw again" },
  { TRUE, { LW_MISS, 45, 45, .turns = 2 }, TRUE, 45 },
  { TRUE, { LW_GO, 45, 56 }, FALSE, 56 },
  { TRUE, { LW_GO, 45, 0 }, TRUE, 45 },
  { TRUE, { LW_AGAIN, 45, 45 }, TRUE, 45, .retreat = 0.7 },
};

START_TEST (the_preview_of_a_special_keeps_to_its_bounds)
{
  g_autoptr (LwDesign) design = lw_test_design (100, "91:again", "");
  LwMarks marks = LW_MARKS_NONE;
  LwScene scene = { design, .square_pixels = SQUARE_PIXELS, .marks = &marks };
  g_autoptr (Image) before = NULL;
  g_autoptr (Image) after = NULL;

  marks.hidden = 0;
  before = paint (&scene, NULL);
  marks.preview = previews[_i];
  after = paint (&scene, NULL);
  assert_differ_only_in (before, after, lw_scene_get_bounds (&scene, LW_LAYER_PREVIEW));
  ck_assert_int_eq (measure_change (before, after, get_sign (&scene, 45)) > 0.3,
                    marks.preview.retreat == 0);
}
END_TEST

START_TEST (a_route_stops_on_a_go_and_is_dotted_from_there)
{
  g_autoptr (LwDesign) design = lw_test_design (SQUARES, "6:go19", "");
  g_autoptr (LwChain) chain = lw_chain_new_for_design (design, NULL, NULL);
  g_autoptr (LwBoard) board = lw_board_new (design);
  g_auto (LwSearch) search = lw_search_breadth_first (chain);
  g_autoptr (GArray) route = lw_search_get_route (&search, chain, board);
  g_autoptr (Image) bare = paint_design (design);
  g_autoptr (Image) image = paint (&(LwScene){ design, .route = route }, NULL);
  LwGeometry geometry = lw_geometry_of (design);
  LwPoint line = lw_geometry_get_anchor (&geometry, 12);
  guint32 accent = 0xff000000 | lw_palette_of (design->theme, LW_STYLE_LIGHT).accent;
  int solid = 0;

  for (int x = 0; x < SQUARE_PIXELS; x++)
    solid += get_pixel (image, (int) (line.x * SQUARE_PIXELS) + x, (int) (line.y * SQUARE_PIXELS))
             == accent;
  ck_assert_int_gt (solid, SQUARE_PIXELS / 5);
  ck_assert_int_lt (solid, 3 * SQUARE_PIXELS / 4);
  ck_assert_double_gt (
      measure_change (bare, image,
                      lw_rect_around (lw_geometry_get_place (&geometry, 6, LW_PLACE_ASIDE), 0.15)),
      0.7);
}
END_TEST

START_TEST (a_route_ends_on_the_star_and_clear_of_the_word)
{
  g_autoptr (LwDesign) design = lw_test_design (SQUARES, "", _i == 0 ? "" : "goal=18");
  g_autoptr (LwChain) chain = lw_chain_new_for_design (design, NULL, NULL);
  g_autoptr (LwBoard) board = lw_board_new (design);
  g_auto (LwSearch) search = lw_search_breadth_first (chain);
  g_autoptr (GArray) route = lw_search_get_route (&search, chain, board);
  g_autoptr (Image) bare = paint_design (design);
  g_autoptr (Image) image = paint (&(LwScene){ design, .route = route }, NULL);
  LwGeometry geometry = lw_geometry_of (design);
  LwPoint under = lw_geometry_get_point (&geometry, geometry.goal, (LwPoint){ 0.45, 0.6 });

  ck_assert_double_gt (measure_change (bare, image, lw_geometry_get_emblem (&geometry)), 0.8);
  ck_assert_double_lt (measure_change (bare, image, lw_rect_around (under, 0.04)), 0.1);
}
END_TEST

START_TEST (a_sign_and_its_number_step_off_a_seam)
{
  g_autoptr (LwDesign) design = lw_test_design (SQUARES, "13:again", "");
  g_autoptr (GArray) seams = g_array_new (FALSE, FALSE, sizeof (LwRect));
  g_autoptr (LwLayout) layout = NULL;
  LwRect square = get_square (&(LwScene){ design }, MIDDLE);
  LwRect seam = _i < 4 ? (LwRect){ square.x + 0.2 * (_i + 1), 0, 0, 9 }
                       : (LwRect){ 0, square.y + 0.2 * (_i - 3), 9, 0 };
  LwRect number;
  LwRect sign;

  g_array_append_val (seams, seam);
  layout = lw_layout_new_tiled (design, 60, seams);
  number = lw_layout_find_label (layout, MIDDLE, LW_LABEL_NUMBER)->box;
  sign = get_sign (&(LwScene){ design, .layout = layout }, MIDDLE);
  ck_assert (!lw_rect_overlaps (sign, seam));
  ck_assert (!lw_rect_overlaps (number, seam));
  ck_assert_double_gt (sign.width, 0.25);
}
END_TEST

START_TEST (the_finish_moves_to_the_goal)
{
  g_autoptr (LwDesign) empty = lw_test_design (SQUARES, "", "");

  for (guint i = 0; i < G_N_ELEMENTS (details); i++)
    {
      LwScene scene = { empty, .square_pixels = details[i] };
      g_autoptr (Image) usual = paint_board ("", "", _i, scene);
      g_autoptr (Image) moved = paint_board ("", "goal=13", _i, scene);
      g_autoptr (Image) named = paint_board ("", "goal=25", _i, scene);

      ck_assert_double_gt (measure_change (usual, moved, get_square (&scene, MIDDLE)), 0.15);
      ck_assert_double_gt (measure_change (usual, moved, get_square (&scene, SQUARES)), 0.05);
      ck_assert_double_eq (find_differences (usual, named).width, 0);
    }
}
END_TEST

START_TEST (a_goal_shows_over_a_ladder_and_beside_a_caption)
{
  g_autoptr (LwDesign) bare = lw_test_design (SQUARES, "", "goal=13");
  g_autoptr (LwDesign) climbed = lw_test_design (SQUARES, "5>13", "goal=13");
  g_autoptr (LwDesign) named = with_caption (climbed, MIDDLE, "Freedom");
  g_autoptr (LwDesign) clear = with_caption (bare, MIDDLE, "Freedom");
  g_autoptr (Image) before = paint_design (bare);
  g_autoptr (Image) unclimbed = paint_design (clear);
  g_autoptr (Image) after = paint_design (named);
  LwGeometry geometry = lw_geometry_of (named);
  LwPoint star = lw_geometry_get_place (&geometry, MIDDLE, LW_PLACE_EMBLEM);
  LwPoint tab = lw_geometry_get_point (&geometry, MIDDLE, (LwPoint){ 0.5, 0 });

  ck_assert_double_eq (measure_change (unclimbed, after, lw_rect_around (star, 0.07)), 0);
  ck_assert_double_gt (measure_change (before, after, lw_rect_around (tab, 0.1)), 0.4);
}
END_TEST

START_TEST (a_special_off_the_board_is_left_out)
{
  g_autoptr (Image) bare = paint_board ("", "", LW_THEME_COLOURFUL, (LwScene){ 0 });
  g_autoptr (Image)
      image = paint_board ("40:again 0:miss1 5:go90 6:go6", "", LW_THEME_COLOURFUL, (LwScene){ 0 });

  ck_assert_double_eq (find_differences (bare, image).width, 0);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, no_two_signs_look_alike, LW_STYLE_LIGHT, LW_STYLE_DARK + 1);
  tcase_add_loop_test (tests, a_special_shows_in_its_square_at_every_detail, 0, N_THEMES);
  tcase_add_loop_test (tests, an_arrow_points_the_way_that_the_piece_sets_off, 0,
                       G_N_ELEMENTS (arrows));
  tcase_add_loop_test (tests, nothing_hides_a_sign, 0, N_EFFECTS);
  tcase_add_test (tests, a_caption_shares_a_square_with_a_sign);
  tcase_add_loop_test (tests, words_contrast_with_every_special_tile, 0, N_THEMES * N_STYLES);
  tcase_add_test (tests, a_sign_is_picked_before_the_ladder_under_it);
  tcase_add_test (tests, a_special_is_marked_and_hidden_like_a_jump);
  tcase_add_loop_test (tests, the_preview_of_a_special_keeps_to_its_bounds, 0,
                       G_N_ELEMENTS (previews));
  tcase_add_test (tests, a_route_stops_on_a_go_and_is_dotted_from_there);
  tcase_add_loop_test (tests, a_route_ends_on_the_star_and_clear_of_the_word, 0, 2);
  tcase_add_loop_test (tests, a_sign_and_its_number_step_off_a_seam, 0, 7);
  tcase_add_loop_test (tests, the_finish_moves_to_the_goal, 0, N_THEMES);
  tcase_add_test (tests, a_goal_shows_over_a_ladder_and_beside_a_caption);
  tcase_add_test (tests, a_special_off_the_board_is_left_out);
}
