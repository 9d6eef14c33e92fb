/* Where squares, jumps and moving pieces lie. */

#include "render/art/layout/lw-curve-private.h"
#include "render/art/lw-motion.h"
#include "render/art/lw-scene.h"
#include "support/lw-test.h"

#define assert_same_point(a, b) ck_assert_double_lt (lw_point_distance ((a), (b)), 1e-9)

/* Squares and columns: tiny, square, oblong, with a short top row, one row, one column, huge. */
static const int shapes[][2] = { { 2, 2 },  { 9, 3 },   { 100, 10 }, { 60, 15 },
                                 { 45, 7 }, { 30, 30 }, { 8, 1 },    { 10000, 100 } };

/* Of the board, in millimetres: its own, wide and tall. */
static const LwPoint sizes[] = { { 0, 0 }, { 450, 250 }, { 200, 350 } };
#define N_SIZES ((int) G_N_ELEMENTS (sizes))

START_TEST (every_square_is_found_where_it_is_drawn)
{
  LwDesignFields fields = lw_design_fields_default (shapes[_i / N_SIZES][0]);
  LwGeometry geometry;
  LwTransform transform;

  fields.columns = shapes[_i / N_SIZES][1];
  fields.print = (LwPrintSettings){ sizes[_i % N_SIZES].x, sizes[_i % N_SIZES].y };
  geometry = lw_geometry_of (lw_test_keep (&fields));
  transform = lw_geometry_fit (&geometry, (LwRect){ 10, 20, 700, 500 });
  for (int square = 0; square <= fields.squares; square++)
    {
      LwRect rect = lw_transform_from_board (&transform,
                                             lw_geometry_get_square (&geometry, square));
      LwPoint centre = lw_transform_to_board (&transform, lw_rect_get_centre (rect));
      LwPoint anchor = lw_geometry_get_anchor (&geometry, square);

      if (lw_geometry_find_square (&geometry, centre) != square
          || lw_geometry_find_square (&geometry, anchor) != square || rect.x < 10 || rect.y < 20
          || rect.x + rect.width > 710 || rect.y + rect.height > 520)
        ck_abort_msg ("square %d is out of place", square);
    }
  ck_assert_int_eq (lw_geometry_find_square (&geometry, (LwPoint){ 0.01, 0.01 }), LW_NO_SQUARE);
  ck_assert_int_eq (lw_geometry_find_square (&geometry, (LwPoint){ -1e30, 1e30 }), LW_NO_SQUARE);
}
END_TEST

START_TEST (oblong_squares_abut_and_hold_their_places)
{
  g_autoptr (LwDesign) plain = lw_test_design (45, "", "");
  g_autoptr (LwDesign) design = lw_test_with_size (plain, sizes[_i].x, sizes[_i].y);
  LwGeometry geometry = lw_geometry_of (design);
  LwRect all = { 0 };

  for (int square = 1; square <= 45; square++)
    {
      LwRect rect = lw_geometry_get_square (&geometry, square);

      lw_assert_near (rect.width / rect.height, _i == 1 ? LW_MOST_OBLONG : 1 / LW_MOST_OBLONG,
                      1e-9);
      ck_assert_double_eq (MIN (rect.width, rect.height), 1);
      all = lw_rect_union (all, rect);
      for (LwPlace place = LW_PLACE_MIDDLE; place <= LW_PLACE_EMBLEM; place++)
        ck_assert_int_eq (
            lw_geometry_find_square (&geometry, lw_geometry_get_place (&geometry, square, place)),
            square);
    }
  lw_assert_near (all.width, 7 * geometry.square.x, 1e-12);
  lw_assert_near (all.height, 7 * geometry.square.y, 1e-12);
  assert_same_point (lw_rect_get_centre (all), lw_rect_get_centre (geometry.grid));
}
END_TEST

START_TEST (there_is_no_square_where_none_is_drawn)
{
  g_autoptr (LwDesign) design = lw_test_design (45, "", "start=1");
  LwGeometry geometry = lw_geometry_of (design);
  LwPoint beyond_last = lw_geometry_get_anchor (&geometry, 45);

  beyond_last.x += 1;
  ck_assert_int_eq (lw_geometry_find_square (&geometry, beyond_last), LW_NO_SQUARE);
  ck_assert_int_eq (lw_geometry_find_square (&geometry, lw_geometry_get_anchor (&geometry, 0)),
                    LW_NO_SQUARE);
}
END_TEST

START_TEST (a_jump_runs_between_its_squares_and_is_picked_along_its_curve)
{
  for (int from = 1; from < 30; from++)
    for (int to = 0; to <= 30; to += to + 1 == from ? 2 : 1)
      {
        LwDesignFields fields = lw_design_fields_default (30);
        LwJump jump = lw_jump_between (from, to);
        LwScene scene = { &fields };
        LwGeometry geometry;
        LwCurve curve;

        fields.print = (LwPrintSettings){ sizes[_i].x, sizes[_i].y };
        geometry = lw_geometry_of (lw_test_keep (&fields));
        curve = lw_curve_of (&geometry, &jump);
        fields.jumps = &jump;
        fields.n_jumps = 1;
        assert_same_point (lw_curve_get_point (&curve, 0).at,
                           lw_geometry_get_anchor (&geometry, from));
        assert_same_point (lw_curve_get_point (&curve, curve.length).at,
                           lw_geometry_get_anchor (&geometry, to));
        ck_assert_int_eq (
            lw_scene_find_jump (&scene, lw_curve_get_offset (&curve, 0.3 * curve.length, 0.1)), 0);
        ck_assert_int_eq (lw_scene_find_jump (&scene, (LwPoint){ -1, -1 }), LW_NO_JUMP);
      }
}
END_TEST

START_TEST (a_snake_is_picked_before_the_ladder_under_it)
{
  g_autoptr (LwDesign) design = lw_test_design (100, "25>3 5>45", "");
  LwGeometry geometry = lw_geometry_of (design);

  ck_assert_int_eq (
      lw_scene_find_jump (&(LwScene){ design }, lw_geometry_get_anchor (&geometry, 25)), 0);
  ck_assert_int_eq (
      lw_scene_find_jump (&(LwScene){ design }, lw_geometry_get_anchor (&geometry, 45)), 1);
}
END_TEST

/* Returns the squares that a piece on @from is seen in during a throw of @total, such as "3 4 5".
 */
static char *
list_squares_passed (LwDesign *plain, LwPoint size, int from, int total)
{
  g_autoptr (LwDesign) design = lw_test_with_size (plain, size.x, size.y);
  g_autoptr (LwBoard) board = lw_board_new (design);
  g_autoptr (LwMotion) motion = NULL;
  LwGeometry geometry = lw_geometry_of (design);
  LwGame game = lw_game_begin (board, 1);
  GString *squares = g_string_new (NULL);
  int last = LW_NO_SQUARE;
  LwPlay play;

  game.pieces[0].square = from;
  play = lw_game_play (&game, &(LwThrow){ 1, { total } });
  motion = lw_motion_new (&(LwScene){ design }, &play);
  for (int step = 0; step <= 500; step++)
    {
      int square = lw_geometry_find_square (&geometry,
                                            lw_motion_get_pawn (motion, step / 500.0).at);

      if (square != last && square != LW_NO_SQUARE)
        g_string_append_printf (squares, squares->len > 0 ? " %d" : "%d", square);
      last = square;
    }
  return g_string_free (squares, FALSE);
}

static const struct
{
  const char *rules;
  int from;
  int total;
  const char *squares;
} throws[] = {
  { "", 0, 2, "0 1 2" },
  { "", 8, 4, "8 9 10 11 12" },
  { "", 3, 2, "3 4 5 16 25" },
  { "chain=true", 4, 1, "4 5 16 25 36 45" },
  { "finish=bounce", 98, 5, "98 99 100 99 98 97" },
  { "finish=pass", 98, 5, "98 99 100" },
  { "enter_on=6", 0, 6, "0 1" },
  { "", 98, 5, "98" },
  { "", 48, 1, "48 49 50 51 52 53" },
  { "", 61, 1, "61 62 61 60 59 58" },
  { "", 69, 1, "69 70" },
  { "", 69, 2, "69 70 71" },
};

START_TEST (a_piece_passes_the_squares_of_its_move)
{
  g_autoptr (LwDesign) design = lw_test_design (100, "5>25 25>45 49:go53 62:go58 70:again 71:miss2",
                                                throws[_i].rules);

  for (int i = 0; i < N_SIZES; i++)
    {
      g_autofree char *squares = list_squares_passed (design, sizes[i], throws[_i].from,
                                                      throws[_i].total);

      ck_assert_str_eq (squares, throws[_i].squares);
    }
}
END_TEST

static void
check_motion (LwDesign *design, const LwPlay *play)
{
  LwGeometry geometry = lw_geometry_of (design);
  g_autoptr (LwMotion) motion = lw_motion_new (&(LwScene){ design }, play);
  int frames = (int) ceil (240 * lw_motion_get_seconds (motion));
  LwPawn pawn = lw_motion_get_pawn (motion, 0);
  double travelled = 0;
  double longest_step = 0;

  assert_same_point (pawn.at, lw_geometry_get_anchor (&geometry, play->from.square));
  for (int frame = 1; frame <= frames; frame++)
    {
      LwPawn next = lw_motion_get_pawn (motion, (double) frame / frames);

      travelled += lw_point_distance (pawn.at, next.at);
      longest_step = fmax (longest_step, lw_point_distance (pawn.at, next.at));
      pawn = next;
    }
  assert_same_point (pawn.at, lw_geometry_get_anchor (&geometry, play->move.next.square));
  ck_assert_double_eq (pawn.lift, 0);
  ck_assert_int_eq (pawn.seat, play->seat);
  ck_assert_double_gt (travelled, 0.3);
  ck_assert_double_lt (longest_step, 0.2);
}

START_TEST (every_throw_moves_visibly_and_smoothly_to_where_the_piece_rests)
{
  LwRandom random;

  lw_random_init (&random, 6, 0);
  for (int i = 0; i < 120; i++)
    {
      g_autoptr (LwDesign) design = i < 60 ? lw_test_random_design (&random, 60)
                                           : lw_test_random_party (&random, 60);
      g_autoptr (LwBoard) board = lw_board_new (design);
      LwGame game = lw_game_begin (board, 2);

      while (game.winner == LW_NO_WINNER && game.throws < 40)
        {
          LwThrow thrown = lw_dice_roll (&design->rules.dice, &random);
          LwPlay play = lw_game_play (&game, &thrown);

          check_motion (design, &play);
        }
    }
}
END_TEST

/* Returns the motion of a first throw of 2, on a board of @jumps. */
static LwMotion *
move_by_two (const char *jumps)
{
  g_autoptr (LwDesign) design = lw_test_design (9, jumps, "");
  g_autoptr (LwBoard) board = lw_board_new (design);
  LwGame game = lw_game_begin (board, 1);
  LwPlay play = lw_game_play (&game, &(LwThrow){ 1, { 2 } });

  return lw_motion_new (&(LwScene){ design }, &play);
}

START_TEST (a_piece_skips_for_a_throw_and_sinks_for_a_missed_turn)
{
  g_autoptr (LwMotion) plain = move_by_two ("");
  g_autoptr (LwMotion) again = move_by_two ("2:again");
  g_autoptr (LwMotion) miss = move_by_two ("2:miss1");

  ck_assert_double_gt (lw_motion_get_seconds (again), lw_motion_get_seconds (plain));
  ck_assert_double_gt (lw_motion_get_pawn (again, 0.88).lift, 0.05);
  ck_assert_double_lt (lw_motion_get_pawn (miss, 0.7).lift, -0.05);
  assert_same_point (lw_motion_get_pawn (miss, 0.7).at, lw_motion_get_pawn (plain, 1).at);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_test (tests, a_piece_skips_for_a_throw_and_sinks_for_a_missed_turn);
  tcase_add_loop_test (tests, every_square_is_found_where_it_is_drawn, 0,
                       N_SIZES * G_N_ELEMENTS (shapes));
  tcase_add_loop_test (tests, oblong_squares_abut_and_hold_their_places, 1, N_SIZES);
  tcase_add_test (tests, there_is_no_square_where_none_is_drawn);
  tcase_add_loop_test (tests, a_jump_runs_between_its_squares_and_is_picked_along_its_curve, 0,
                       N_SIZES);
  tcase_add_test (tests, a_snake_is_picked_before_the_ladder_under_it);
  tcase_add_loop_test (tests, a_piece_passes_the_squares_of_its_move, 0, G_N_ELEMENTS (throws));
  tcase_add_test (tests, every_throw_moves_visibly_and_smoothly_to_where_the_piece_rests);
}
