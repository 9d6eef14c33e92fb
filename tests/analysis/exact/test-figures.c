/* The exact figures of known boards: the shared cases, very slow boards and odd corners. */

#include <jansson.h>

#include "analysis/exact/lw-analyse.h"
#include "analysis/exact/lw-moments-private.h"
#include "analysis/exact/lw-reference.h"
#include "core/lw-error.h"
#include "support/lw-test.h"

#define N_EXPECTED_ROWS 23

/* All but the feel, which is not exact, and takes a playtest. */
static LwFigures *
solve (LwDesign *design, int players)
{
  g_autoptr (GError) error = NULL;
  LwFigures *figures = lw_analyse (design, players, LW_FIGURES_GAME | LW_FIGURES_PRICES, NULL,
                                   &error);

  lw_assert_ok (error);
  return figures;
}

static LwDesign *
load_row_design (json_t *row)
{
  g_autoptr (LwDesign)
      board = lw_test_load_board (json_string_value (json_object_get (row, "board")));
  g_autoptr (GString) rules = g_string_new (NULL);
  const char *key;
  json_t *value;

  json_object_foreach (json_object_get (row, "rules"), key, value)
  {
    char *text = json_dumps (value, JSON_ENCODE_ANY | JSON_COMPACT);

    g_string_append_printf (rules, " %s=%s", key, g_strstrip (g_strdelimit (text, "\"[]", ' ')));
    free (text);
  }
  return lw_test_with_rules (board, g_strchug (rules->str));
}

static double
number (json_t *object, const char *key)
{
  return json_number_value (json_object_get (object, key));
}

static void
assert_no_lengths (LwFigures *figures)
{
  ck_assert (isnan (figures->mean) && isnan (figures->sd) && isnan (figures->mode));
  ck_assert (isnan (figures->turns_mean) && isnan (figures->players.rounds_mean));
  ck_assert (isnan (figures->players.win_chance[0]) && isnan (figures->players.throws_p90));
  for (int i = 0; i < LW_N_PERCENTILES; i++)
    ck_assert (isnan (figures->percentiles[i]));
}

static void
assert_row_lengths (LwFigures *figures, json_t *row)
{
  json_t *table = json_object_get (row, "four_players");

  lw_assert_near (figures->mean, number (row, "mean"), 1e-12);
  lw_assert_near (figures->sd, number (row, "sd"), 1e-12);
  lw_assert_near (figures->turns_mean, number (row, "turns_mean"), 1e-12);
  if (table == NULL)
    return;

  ck_assert_double_eq (figures->mode, number (row, "mode"));
  ck_assert_double_eq (figures->percentiles[LW_PERCENTILE_50], number (row, "median"));
  ck_assert_double_eq (figures->percentiles[LW_PERCENTILE_90], number (row, "p90"));
  ck_assert_double_eq_tol (figures->players.rounds_mean, number (table, "rounds_mean"), 1e-8);
  for (int seat = 0; seat < 4; seat++)
    ck_assert_double_eq_tol (
        figures->players.win_chance[seat],
        json_number_value (json_array_get (json_object_get (table, "win_chance"), seat)), 1e-8);
}

START_TEST (matches_the_expected_row)
{
  static const char *const winnable[] = { "always", "sometimes", "never" };
  g_autofree char *path = lw_test_case_path ("expected.json");
  json_t *rows = json_load_file (path, 0, NULL);
  json_t *row = json_array_get (rows, _i);
  g_autoptr (LwDesign) design = load_row_design (row);
  g_autoptr (LwFigures) figures = solve (design, 4);

  ck_assert_uint_eq (json_array_size (rows), N_EXPECTED_ROWS);
  ck_assert_str_eq (winnable[figures->winnable],
                    json_string_value (json_object_get (row, "winnable")));
  lw_assert_near (figures->finish_chance, number (row, "finish_chance"), 1e-12);
  ck_assert_double_eq (figures->route->len, number (row, "shortest"));
  if (figures->winnable == LW_WINNABLE_ALWAYS)
    assert_row_lengths (figures, row);
  else
    assert_no_lengths (figures);
  json_decref (rows);
}
END_TEST

/* Each row of snakes is passed about once in 100,000 tries. With odd faces and even snakes, a piece
 * can only come back after an even number of throws. */
#define STICKY_DIE "finish=pass dice=1,1,1,1,1,1,1,1,1,3"
#define FIRST_WELL "4>2 7>1 10>2 13>1 16>2 19>1"
#define SECOND_WELL "26>24 29>23 32>24 35>23 38>24 41>23"

static const struct
{
  int squares;
  const char *jumps;
  const char *rules;
} slow_boards[] = {
  { 22, FIRST_WELL, STICKY_DIE },
  { 22, FIRST_WELL, STICKY_DIE " again=highest" },
  { 44, FIRST_WELL " " SECOND_WELL, STICKY_DIE },
  { 44, FIRST_WELL " " SECOND_WELL, STICKY_DIE " finish=exact" },
  /* Most games skip the first well, which is far deeper than the second. */
  { 50, "3>29 6>4 9>5 12>4 15>5 18>4 21>5 24>4 27>5 32>30 35>31 38>30 41>31 44>30 47>31",
    "finish=pass dice=1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3" },
};

static LwDesign *
slow_design (guint index)
{
  if (index == G_N_ELEMENTS (slow_boards))
    return lw_test_load_board ("slowest-known");
  return lw_test_design (slow_boards[index].squares, slow_boards[index].jumps,
                         slow_boards[index].rules);
}

START_TEST (far_percentiles_match_matrix_powers)
{
  g_autoptr (LwDesign) design = slow_design (_i);
  g_autoptr (LwChain) chain = lw_chain_new_for_design (design, NULL, NULL);
  g_autoptr (LwFigures) figures = solve (design, 1);

  ck_assert_int_eq (figures->n_distribution, LW_MAX_DISTRIBUTION);
  for (int i = LW_PERCENTILE_25; i < LW_N_PERCENTILES; i += LW_PERCENTILE_99 - LW_PERCENTILE_25)
    {
      guint64 throws = (guint64) figures->percentiles[i];
      guint64 slack = throws / 100000000;
      double target = 1 - lw_percentile_levels[i] / 100.0;
      double left = lw_reference_left (chain, throws + slack);

      ck_assert_double_le (left, target);
      ck_assert_double_gt (lw_reference_left (chain, throws - slack - 1), target);
      ck_assert_double_eq_tol (lw_figures_chance_between (figures, 1, (double) (throws + slack)),
                               1 - left, 1e-8);
    }
}
END_TEST

START_TEST (slow_table_matches_a_plain_sum)
{
  g_autoptr (LwDesign) design = slow_design (_i == 0 ? 0 : 2);
  g_autoptr (LwChain) chain = lw_chain_new_for_design (design, NULL, NULL);
  g_autoptr (LwFigures) figures = solve (design, 8);
  g_autofree double *mass = g_new0 (double, chain->n_states);
  double left = 1, rounds = 0, first = 0, last = 0, peak = 0, mode = 0;

  mass[0] = 1;
  for (int n = 1; left > 0.05; n++)
    {
      double chance = lw_reference_throw (chain, mass);

      rounds += pow (left, 8);
      first += chance * pow (left, 7);
      left -= chance;
      last += chance * pow (left, 7);
      mode = chance > peak ? n : mode;
      peak = MAX (peak, chance);
    }

  lw_assert_near (figures->players.rounds_mean, rounds, 1e-8);
  lw_assert_near (figures->players.win_chance[0], first, 1e-8);
  lw_assert_near (figures->players.win_chance[0] - figures->players.win_chance[7], first - last,
                  1e-6);
  lw_assert_near (figures->mode, mode, 1e-5);
}
END_TEST

/* The quicker of two all but geometric games takes half as long as one. */
START_TEST (slowest_known_has_a_table)
{
  g_autoptr (LwDesign) board = lw_test_load_board ("slowest-known");
  g_autoptr (LwDesign) design = lw_test_with_rules (board, _i == 0 ? "" : "again=highest");
  g_autoptr (LwFigures) figures = solve (design, 2);

  lw_assert_near (figures->players.rounds_mean, figures->turns_mean / 2, 1e-3);
  lw_assert_near (figures->players.throws_mean, figures->mean, 1e-3);
  lw_assert_near (figures->players.throws_median, figures->mean * G_LN2, 1e-3);
  ck_assert_double_gt (figures->players.win_chance[0], 0.5);
  ck_assert_double_lt (figures->players.win_chance[0], 0.500001);
}
END_TEST

/* Returns a board with @n_walls snakes back to square 1, each of which is passed once in 100 tries.
 */
static LwDesign *
walls_design (int n_walls)
{
  g_autoptr (GString) jumps = g_string_new (NULL);
  g_autoptr (GString) rules = g_string_new ("dice=2");

  for (int wall = 1; wall <= n_walls; wall++)
    g_string_append_printf (jumps, " %d>1", 2 * wall + 1);
  for (int face = 1; face < 100; face++)
    g_string_append (rules, ",1");
  return lw_test_design (2 * n_walls + 2, g_strchug (jumps->str), rules->str);
}

START_TEST (astronomic_mean_keeps_its_digits)
{
  g_autoptr (LwDesign) shorter = walls_design (94);
  g_autoptr (LwDesign) design = walls_design (95);
  g_autoptr (LwChain) chain = lw_chain_new_for_design (design, NULL, NULL);
  g_autoptr (LwFigures) before = lw_analyse (shorter, 2, LW_FIGURES_GAME, NULL, NULL);

  lw_assert_near (lw_moments_find_mean (chain, NULL), 100 * before->mean, 1e-11);
  lw_assert_near (before->sd, before->mean, 1e-11);
  lw_assert_near (before->percentiles[LW_PERCENTILE_50], before->mean * G_LN2, 1e-9);
  lw_assert_near (before->players.rounds_mean, before->mean / 2, 1e-9);
}
END_TEST

/* The mean is the area under the chance of still playing, and the solver finds it without that. */
START_TEST (area_under_a_far_tail_is_the_mean)
{
  g_autoptr (LwDesign) design = slow_design (_i);

  g_autoptr (LwFigures) figures = lw_analyse (design, 1, LW_FIGURES_GAME, NULL, NULL);
  double area = 0;
  double first = 1;

  while (first < 1000 * figures->mean)
    {
      double last = floor (first * 1.0001);

      area += lw_figures_chance_between (figures, first, last) * (first + last) / 2;
      first = last + 1;
    }
  /* Midpoints are up to half a throw out on a periodic board, and the last 1e-9 is not drawn. */
  ck_assert_double_eq_tol (area, figures->mean, 0.5 + 1e-9 * first);
}
END_TEST

START_TEST (overflow_is_no_figure)
{
  g_autoptr (LwDesign) design = walls_design (160);
  g_autoptr (LwFigures) figures = lw_analyse (design, 2, LW_FIGURES_GAME, NULL, NULL);

  ck_assert_int_eq (figures->winnable, LW_WINNABLE_ALWAYS);
  ck_assert_double_eq (figures->finish_chance, 1);
  assert_no_lengths (figures);
  for (int square = 0; square <= design->squares; square++)
    ck_assert (!isinf (figures->squares[square].visits)
               && !isinf (figures->squares[square].throws_left));
}
END_TEST

START_TEST (certain_game_has_no_spread)
{
  g_autoptr (LwDesign) design = lw_test_design (10, "", "dice=2,2 again=highest");
  g_autoptr (LwFigures) figures = solve (design, 3);

  ck_assert_double_eq (figures->mean, 5);
  ck_assert_double_eq (figures->sd, 0);
  ck_assert_double_eq (figures->turns_mean, 1);
  ck_assert_double_eq (figures->percentiles[LW_PERCENTILE_5], 5);
  ck_assert_double_eq (figures->players.win_chance[0], 1);
  ck_assert_double_eq (figures->players.throws_mean, 5);
  ck_assert_int_eq (figures->n_distribution, 5);
  ck_assert (isnan (figures->squares[2].throws_left));
  ck_assert_double_eq (figures->squares[2].visits, 1);
}
END_TEST

/* Half of these games take one throw, and half take two. */
START_TEST (ties_go_to_the_least)
{
  g_autoptr (LwDesign) design = lw_test_design (2, "", "dice=1,1,1,2,3,4 finish=pass");
  g_autoptr (LwFigures) figures = solve (design, 1);

  ck_assert_double_eq (figures->mode, 1);
  ck_assert_double_eq (figures->percentiles[LW_PERCENTILE_50], 1);
  ck_assert_double_eq (figures->percentiles[LW_PERCENTILE_75], 2);
}
END_TEST

START_TEST (squares_without_a_turn_have_no_throws_left)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("classic");
  g_autoptr (LwFigures) figures = solve (design, 1);

  ck_assert (isnan (figures->squares[design->jumps[0].from].throws_left));
  ck_assert_double_eq (figures->squares[design->jumps[0].from].visits, 0);
  ck_assert_double_eq (figures->squares[100].throws_left, 0);
  lw_assert_near (figures->squares[100].visits, 1.0, 1e-12);
  lw_assert_near (figures->squares[99].throws_left, 6.0, 1e-12);
}
END_TEST

START_TEST (depth_leaves_the_rest_unknown)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("garden");
  g_autoptr (LwFigures) headline = lw_analyse (design, 2, LW_FIGURES_HEADLINE, NULL, NULL);
  g_autoptr (LwFigures) game = lw_analyse (design, 2, LW_FIGURES_GAME, NULL, NULL);

  ck_assert_double_eq (headline->mean, game->mean);
  ck_assert (isnan (headline->mode) && isnan (headline->jumps[0].uses));
  ck_assert (isnan (lw_figures_chance_between (headline, 1, 10)));
  ck_assert (game->jumps[0].uses > 0 && isnan (game->jumps[0].mean_without));
}
END_TEST

typedef struct
{
  double stop_at;
  double last;
  gboolean stopped;
} Watch;

static gboolean
watch_progress (double fraction, gpointer data)
{
  Watch *watch = data;

  ck_assert (!watch->stopped && fraction >= watch->last && fraction <= 1);
  watch->last = fraction;
  watch->stopped = fraction >= watch->stop_at;
  return !watch->stopped;
}

START_TEST (progress_rises_and_can_stop_the_work)
{
  static const double stops[] = { 0, 0.25, 0.8 };
  g_autoptr (LwDesign) design = lw_test_large_design (1, 2000, 400, 2000);
  g_autoptr (GError) error = NULL;
  Watch watch = { .stop_at = stops[_i] };

  ck_assert_ptr_null (
      lw_analyse (design, 2, LW_FIGURES_FULL, &(LwProgress){ watch_progress, &watch }, &error));
  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_CANCELLED));
}
END_TEST

START_TEST (largest_board_adds_up)
{
  g_autoptr (LwDesign) design = lw_test_large_design (1, 10000, 2000, 30);
  g_autoptr (LwFigures) figures = lw_analyse (design, 2, LW_FIGURES_GAME, NULL, NULL);
  double by_visits = 0;
  double by_distribution = 0;

  for (int square = 0; square <= design->squares; square++)
    by_visits += figures->squares[square].visits;
  for (int i = 0; i < figures->n_distribution; i++)
    by_distribution += (i + 1) * figures->distribution[i];
  lw_assert_near (by_visits, figures->mean, 1e-11);
  lw_assert_near (by_distribution, figures->mean, 1e-8);
}
END_TEST

static void
keep_snapshot (LwFigures *so_far, gpointer snapshots)
{
  g_ptr_array_add (snapshots, (gpointer) lw_figures_ref (so_far));
}

START_TEST (what_is_known_is_shown_while_the_rest_is_awaited)
{
  g_autoptr (LwDesign) design = lw_test_large_design (1, 1000, 225, 30);
  g_autoptr (GPtrArray) shown = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_figures_unref);
  g_autoptr (LwFigures) all = lw_analyse_watched (
      design, 2, LW_FIGURES_FULL, &(LwFiguresWatcher){ keep_snapshot, shown }, NULL, NULL);
  LwFiguresParts awaited = 0;

  for (guint i = 0; i < shown->len; i++)
    {
      LwFigures *so_far = shown->pdata[i];

      ck_assert_double_eq (so_far->mean, all->mean);
      ck_assert_double_eq (so_far->jumps[0].uses, all->jumps[0].uses);
      ck_assert_int_eq (so_far->known & (awaited | so_far->awaited), awaited);
      ck_assert_int_eq (!isnan (so_far->mode), (so_far->known & LW_FIGURES_LENGTHS) != 0);
      ck_assert_int_eq (!isnan (so_far->jumps[0].mean_without),
                        (so_far->known & LW_FIGURES_PRICES) != 0);
      awaited |= so_far->awaited;
    }
  ck_assert_int_eq (awaited, LW_FIGURES_LENGTHS | LW_FIGURES_PRICES | LW_FIGURES_FEEL);
  ck_assert (all->known == LW_FIGURES_FULL && all->awaited == 0);
}
END_TEST

START_TEST (the_search_gives_the_least_throws_to_each_square)
{
  g_autoptr (LwDesign) design = lw_test_design (20, "2>15 8>1", "");
  g_autoptr (LwFigures) figures = lw_analyse (design, 1, LW_FIGURES_HEADLINE, NULL, NULL);
  const int least[] = { 0, 1, -1, 1, 1, 1, 1, 2, -1, 2, 2, 2, 2, 3, 3, 1, 2, 2, 2, 2, 2 };

  for (int square = 0; square <= 20; square++)
    ck_assert_int_eq (figures->squares[square].least_throws, least[square]);
}
END_TEST

START_TEST (the_chances_of_all_players_throws_add_up_to_their_mean)
{
  static const char *const rules[] = { "", "again=highest", "capture=true" };
  g_autoptr (LwDesign) classic = lw_test_load_board ("classic");
  g_autoptr (LwDesign) design = lw_test_with_rules (classic, rules[_i]);
  g_autoptr (LwFigures) figures = lw_analyse (design, 3, LW_FIGURES_FEEL, NULL, NULL);
  double mean = 0;

  for (int throws = 1; throws < 3000; throws++)
    mean += throws * lw_figures_players_chance_between (figures, throws, throws);
  lw_assert_near (mean, figures->players.throws_mean, _i == 1 ? 0.01 : 1e-8);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, matches_the_expected_row, 0, N_EXPECTED_ROWS);
  tcase_add_loop_test (tests, far_percentiles_match_matrix_powers, 0,
                       G_N_ELEMENTS (slow_boards) + 1);
  tcase_add_loop_test (tests, slow_table_matches_a_plain_sum, 0, 2);
  tcase_add_loop_test (tests, slowest_known_has_a_table, 0, 2);
  tcase_add_test (tests, astronomic_mean_keeps_its_digits);
  tcase_add_loop_test (tests, area_under_a_far_tail_is_the_mean, 0, G_N_ELEMENTS (slow_boards) + 1);
  tcase_add_test (tests, overflow_is_no_figure);
  tcase_add_test (tests, certain_game_has_no_spread);
  tcase_add_test (tests, ties_go_to_the_least);
  tcase_add_test (tests, squares_without_a_turn_have_no_throws_left);
  tcase_add_test (tests, depth_leaves_the_rest_unknown);
  tcase_add_loop_test (tests, progress_rises_and_can_stop_the_work, 0, 3);
  tcase_add_test (tests, largest_board_adds_up);
  tcase_add_test (tests, what_is_known_is_shown_while_the_rest_is_awaited);
  tcase_add_test (tests, the_search_gives_the_least_throws_to_each_square);
  tcase_add_loop_test (tests, the_chances_of_all_players_throws_add_up_to_their_mean, 0, 3);
}
