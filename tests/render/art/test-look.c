/* Themes and looks, judged by their colours and pixels. */

#include "render/art/layout/lw-layout.h"
#include "render/art/lw-font.h"
#include "render/art/lw-palette-private.h"
#include "render/art/lw-theme.h"
#include "render/art/paintings.h"

#define RED 0xffff0000U
#define BLUE 0xff0000ffU

/* An image of @width by @height, with one colour in its left tenth and another in the rest. Its
 * faint speck is a group, which librsvg cannot paint mirrored by itself. */
static LwImage *
make_image (int width, int height, guint32 left, guint32 rest)
{
  char *text = g_strdup_printf ("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'>"
                                "<rect width='100%%' height='100%%' fill='#%06x'/>"
                                "<rect width='1%%' height='1%%' y='50%%' opacity='0.01'/>"
                                "<rect width='10%%' height='100%%' fill='#%06x'/></svg>",
                                width, height, rest & LW_WHITE, left & LW_WHITE);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return lw_image_new (bytes, NULL);
}

static Image *
paint_fields (const LwDesignFields *fields, LwScene scene)
{
  g_autoptr (LwDesign) design = lw_design_new (fields);

  scene.design = design;
  return paint (&scene, NULL);
}

static guint32
get_pixel_at (Image *image, LwPoint point)
{
  return get_pixel (image, (int) (point.x * SQUARE_PIXELS), (int) (point.y * SQUARE_PIXELS));
}

/* Returns a pixel of @square that is clear of its number, its edges and its arrows. */
static guint32
get_tile_pixel (Image *image, const LwDesignFields *fields, int square)
{
  LwGeometry geometry = lw_geometry_of (fields);

  return get_pixel_at (image, lw_geometry_get_point (&geometry, square, (LwPoint){ 0.7, 0.7 }));
}

START_TEST (contrast_is_that_of_the_standard)
{
  ck_assert_double_eq_tol (lw_rgb_get_contrast (LW_BLACK, LW_WHITE), 21, 1e-9);
  ck_assert_double_eq_tol (lw_rgb_get_contrast (LW_WHITE, 0x767676), 4.54, 0.005);
  ck_assert_double_eq_tol (lw_rgb_get_contrast (0x0000ff, LW_WHITE), 8.59, 0.005);
}
END_TEST

static void
assert_readable (const LwPalette *palette, const LwLook *look, LwRgb ink, LwRgb background)
{
  ck_assert_double_ge (lw_rgb_get_contrast (ink, background), 4.5);
  if (look->text != 0 && !(palette->style & LW_STYLE_HIGH_CONTRAST)
      && lw_rgb_get_contrast (look->text, background) >= 4.5)
    ck_assert_uint_eq (LW_COLOUR (ink), look->text);
}

START_TEST (lettering_is_readable_on_any_colours)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  LwDesignFields fields = lw_design_fields_default (25);

  fields.theme = _i % N_THEMES;
  for (int trial = 0; trial < 300; trial++)
    {
      LwPalette palette;

      fields.look.text = trial % 3 != 0 ? LW_COLOUR (g_rand_int (random)) : 0;
      fields.look.frame = trial % 4 != 0 ? LW_COLOUR (g_rand_int (random)) : 0;
      fields.look.n_squares = trial % 5;
      for (int i = 0; i < fields.look.n_squares; i++)
        fields.look.squares[i] = LW_COLOUR (g_rand_int (random));
      palette = lw_palette_for (&fields, _i / N_THEMES);

      assert_readable (&palette, &fields.look, palette.title, palette.frame);
      for (int i = 0; i < palette.n_tiles; i++)
        assert_readable (&palette, &fields.look, lw_palette_get_ink (&palette, palette.tiles[i]),
                         palette.tiles[i]);
    }
}
END_TEST

/* The worst picture has the colour of the ink, and shows through squares that are quite clear. */
START_TEST (a_colour_of_text_that_is_not_used_is_known)
{
  LwDesignFields fields = lw_design_fields_default (100);

  ck_assert (!lw_theme_overrules_text (&fields));
  fields.look.text = LW_COLOUR (0x300808);
  ck_assert (!lw_theme_overrules_text (&fields));
  fields.look.text = LW_COLOUR (0xfff8e0);
  ck_assert (lw_theme_overrules_text (&fields));
}
END_TEST

START_TEST (a_number_is_readable_over_the_worst_background)
{
  LwDesignFields fields = lw_design_fields_default (25);
  LwRgb ink = lw_palette_of (_i, LW_STYLE_LIGHT).ink;
  g_autoptr (LwImage) background = make_image (10, 10, ink, ink);
  g_autoptr (LwDesign) design = NULL;
  g_autoptr (LwLayout) layout = NULL;
  g_autoptr (Image) image = NULL;
  LwRect box;
  int pale = 0;

  fields.theme = _i;
  fields.look.background = background;
  fields.look.opacity = 0;
  design = lw_design_new (&fields);
  layout = lw_layout_new (design, 0);
  image = paint_design (design);
  box = lw_transform_from_board (&(LwTransform){ SQUARE_PIXELS },
                                 lw_layout_find_label (layout, 13, LW_LABEL_NUMBER)->box);
  for (int y = (int) box.y; y < box.y + box.height; y++)
    for (int x = (int) box.x; x < box.x + box.width; x++)
      pale += lw_rgb_get_contrast (get_pixel (image, x, y), ink) >= 4.5;
  ck_assert_double_gt (pale / (box.width * box.height), 0.3);
}
END_TEST

START_TEST (own_colours_repeat_along_the_path_on_any_screen)
{
  const LwColour colours[] = { 0xffffe0b0, 0xff103020, 0xffc0d0ff };
  LwDesignFields fields = lw_design_fields_default (16);
  g_autoptr (Image) light = NULL;
  g_autoptr (Image) dark = NULL;

  fields.look.n_squares = G_N_ELEMENTS (colours);
  memcpy (fields.look.squares, colours, sizeof colours);
  fields.look.frame = 0xff803060;
  light = paint_fields (&fields, (LwScene){ 0 });
  dark = paint_fields (&fields, (LwScene){ .style = LW_STYLE_DARK });

  for (int square = 1; square < 16; square++)
    ck_assert_uint_eq (get_tile_pixel (light, &fields, square), colours[(square - 1) % 3]);
  ck_assert_uint_eq (get_pixel_at (light, (LwPoint){ 2.1, lw_geometry_of (&fields).height - 0.05 }),
                     fields.look.frame);
  ck_assert_double_eq (find_differences (light, dark).width, 0);
}
END_TEST

START_TEST (a_background_shows_through_squares_but_not_a_heat_map)
{
  const double values[10] = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 };
  g_autoptr (LwShading)
      shading = lw_shading_new ((LwShadingScale){ LW_SHADING_SEQUENTIAL }, values, 9);
  g_autoptr (LwImage) background = make_image (10, 10, BLUE, BLUE);
  LwDesignFields fields = lw_design_fields_default (9);
  LwGeometry geometry = lw_geometry_of (&fields);
  g_autoptr (Image) plain = NULL;
  g_autoptr (Image) shaded = NULL;

  fields.look = (LwLook){ "", .squares = { 0xffffffff }, .n_squares = 1, .background = background,
                          .opacity = 60 };
  plain = paint_fields (&fields, (LwScene){ 0 });
  shaded = paint_fields (&fields, (LwScene){ .shading = shading, .style = LW_STYLE_DARK });

  ck_assert_uint_eq (get_tile_pixel (plain, &fields, 5), 0xff9999ff);
  ck_assert_uint_eq (
      get_pixel_at (shaded, lw_geometry_get_point (&geometry, 5, (LwPoint){ 0.8, 0.25 })),
      LW_COLOUR (lw_shading_get_colour (shading, 5, LW_STYLE_DARK)));
}
END_TEST

START_TEST (a_background_keeps_its_place_and_is_mirrored_into_the_bleed)
{
  const double bleed = 1;
  g_autoptr (LwImage) background = make_image (10, 30, RED, BLUE);
  LwDesignFields fields = lw_design_fields_default (25);
  LwGeometry geometry = lw_geometry_of (&fields);
  g_autoptr (Image) image = create_image (4 * SQUARE_PIXELS, 2 * SQUARE_PIXELS);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (LwDesign) design = NULL;

  fields.look.background = background;
  design = lw_design_new (&fields);
  cairo_scale (cr, SQUARE_PIXELS, SQUARE_PIXELS);
  cairo_translate (cr, bleed, bleed);
  lw_scene_paint (&(LwScene){ design, .bleed = bleed }, cr);

  /* The red stripe is a tenth of the board, and as much again on the other side of the cut. */
  for (int x = 0; x < 4 * SQUARE_PIXELS; x++)
    {
      double from_edge = fabs ((x + 0.5) / SQUARE_PIXELS - bleed) - geometry.width / 10;

      if (fabs (from_edge) > 0.03)
        ck_assert_uint_eq (get_pixel (image, x, 2), from_edge < 0 ? RED : BLUE);
    }
}
END_TEST

/* Squares and columns, and the size of a logo. */
static const int logos[][4] = { { 36, 6, 10, 10 }, { 36, 6, 200, 10 }, { 36, 6, 10, 30 },
                                { 12, 2, 30, 10 }, { 20, 10, 40, 10 }, { 400, 20, 20, 10 } };

START_TEST (a_logo_is_whole_and_clear_of_the_squares_and_the_pad)
{
  const int *row = logos[_i / 2];
  g_autoptr (LwImage) logo = make_image (row[2], row[3], RED, RED);
  g_autoptr (LwImage) other = make_image (row[2], row[3], BLUE, BLUE);
  LwDesignFields fields = lw_design_fields_default (row[0]);
  g_autoptr (Image) first = NULL;
  g_autoptr (Image) second = NULL;
  LwGeometry geometry;
  LwRect found;

  fields.columns = row[1];
  fields.title = _i % 2 == 0 ? "" : "A title that takes all the room that it is given";
  fields.theme = _i % N_THEMES;
  geometry = lw_geometry_of (&fields);
  fields.look.logo = logo;
  first = paint_fields (&fields, (LwScene){ 0 });
  fields.look.logo = other;
  second = paint_fields (&fields, (LwScene){ 0 });

  found = find_differences (first, second);
  assert_differ_only_in (first, second, lw_rect_grow (geometry.band, 0.03));
  ck_assert (!lw_rect_overlaps (found, lw_geometry_get_square (&geometry, 0)));
  ck_assert_double_eq_tol (
      fmin (found.width, found.height),
      fmax (found.width, found.height) * MIN (row[2], row[3]) / MAX (row[2], row[3]), 0.05);
}
END_TEST

START_TEST (a_font_is_used_unless_it_is_missing)
{
  LwDesignFields fields = lw_design_fields_default (9);
  LwGeometry geometry;
  Image *images[3];
  const char *const fonts[] = { "", "No Such Family", "monospace" };
  LwRect found;

  fields.theme = _i;
  geometry = lw_geometry_of (&fields);
  for (int i = 0; i < 3; i++)
    {
      fields.look.font = fonts[i];
      ck_assert_int_eq (lw_font_is_installed (fonts[i]), i == 2);
      images[i] = paint_fields (&fields, (LwScene){ 0 });
    }
  ck_assert_double_eq (find_differences (images[0], images[1]).width, 0);

  /* From the numbers of the top row to the title. */
  found = find_differences (images[0], images[2]);
  ck_assert_double_lt (found.y, geometry.grid.y + 0.4);
  ck_assert_double_gt (found.y + found.height, geometry.band.y + 0.4 * geometry.band.height);
  for (int i = 0; i < 3; i++)
    cairo_surface_destroy (images[i]);
}
END_TEST

/* The window paints a board in pieces, so no ornament may depend on what is in sight. */
START_TEST (a_piece_of_a_board_is_painted_as_in_the_whole)
{
  g_autoptr (LwDesign) plain = lw_test_design (23, "21>3 2>19 14>8", "");
  g_autoptr (LwDesign) design = with_theme (plain, _i);
  g_autoptr (Image) whole = paint_design (design);
  int width = cairo_image_surface_get_width (whole);
  int height = cairo_image_surface_get_height (whole);
  const int strips = 7;
  int wrong = 0;

  for (int strip = 0; strip < strips; strip++)
    {
      int top = strip * height / strips;
      int bottom = (strip + 1) * height / strips;
      g_autoptr (Image)
          piece = paint (&(LwScene){ design }, &(LwRect){ 0, top, width, bottom - top });

      for (int y = top; y < bottom; y++)
        for (int x = 0; x < width; x++)
          wrong += differ_visibly (get_pixel (whole, x, y), get_pixel (piece, x, y));
    }
  ck_assert_int_eq (wrong, 0);
}
END_TEST

/* A copier makes black of all that is darker than a middle grey, and white of the rest. */
START_TEST (a_lesson_survives_a_photocopier)
{
  g_autoptr (LwDesign) plain = lw_test_design (25, "21>3 2>19 14:again 7:miss1", "");
  g_autoptr (LwDesign) design = with_theme (plain, LW_THEME_LESSON);
  LwPalette palette = lw_palette_for (design, LW_STYLE_LIGHT);
  const LwRgb grey = 0x909090;

  for (int from = 1; from <= 25; from++)
    for (LwJumpKind kind = LW_SNAKE; kind <= LW_LADDER; kind++)
      {
        LwCoat coat = lw_palette_get_coat (&palette, &(LwJump){ .kind = kind, .from = from },
                                           FALSE);

        ck_assert_double_lt (lw_rgb_get_luminance (coat.body), lw_rgb_get_luminance (grey));
      }
  for (int i = 0; i < design->n_jumps; i++)
    if (lw_jump_is_special (&design->jumps[i]))
      ck_assert_double_gt (
          lw_rgb_get_luminance (lw_palette_get_special_tile (&palette, &design->jumps[i])), 0.8);
  for (int i = 0; i < palette.n_tiles; i++)
    ck_assert_double_gt (lw_rgb_get_luminance (palette.tiles[i]), 0.9);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_test (tests, contrast_is_that_of_the_standard);
  tcase_add_loop_test (tests, lettering_is_readable_on_any_colours, 0, N_THEMES * N_STYLES);
  tcase_add_loop_test (tests, a_number_is_readable_over_the_worst_background, 0, N_THEMES);
  tcase_add_test (tests, a_colour_of_text_that_is_not_used_is_known);
  tcase_add_test (tests, own_colours_repeat_along_the_path_on_any_screen);
  tcase_add_test (tests, a_background_shows_through_squares_but_not_a_heat_map);
  tcase_add_test (tests, a_background_keeps_its_place_and_is_mirrored_into_the_bleed);
  tcase_add_loop_test (tests, a_logo_is_whole_and_clear_of_the_squares_and_the_pad, 0,
                       2 * G_N_ELEMENTS (logos));
  tcase_add_loop_test (tests, a_font_is_used_unless_it_is_missing, LW_THEME_LINE_ART, N_THEMES);
  tcase_add_loop_test (tests, a_piece_of_a_board_is_painted_as_in_the_whole, LW_THEME_PAINTED,
                       N_THEMES);
  tcase_add_test (tests, a_lesson_survives_a_photocopier);
}
