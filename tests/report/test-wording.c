/* Numbers, tables and sentences. */

#include "core/lw-validator.h"
#include "report/lw-game-wording.h"
#include "report/lw-number.h"
#include "report/lw-wording.h"
#include "support/lw-test.h"

START_TEST (numbers_are_easy_to_read)
{
  lw_assert_takes (lw_number_count (1000000000000), "1,000,000,000,000");
  lw_assert_takes (lw_number_decimal (12067333.304, 2), "12,067,333.30");
  lw_assert_takes (lw_number_decimal (NAN, 2), "–");
  lw_assert_takes (lw_number_decimal (1e40, 1), "1.00e+40");
  lw_assert_takes (lw_number_signed (-1.26, 1), "−1.3");
  lw_assert_takes (lw_number_signed (-0.01, 1), "0.0");
  lw_assert_takes (lw_number_percent (0.361), "36.1%");
  lw_assert_takes (lw_number_percent (1e-9), "< 0.1%");
  lw_assert_takes (lw_number_percent (1 - 1e-9), "> 99.9%");
  lw_assert_takes (lw_number_percent (1), "100.0%");
  lw_assert_takes (lw_number_list ((int[]){ 4, 7, 8, 11, 12, 13 }, 6), "4, 7, 8 and 11 to 13");
}
END_TEST

START_TEST (columns_line_up_in_any_script)
{
  g_autoptr (LwTable) table = lw_table_new ("Title", (const char *[]){ "Name", "N", NULL });
  GString *out = g_string_new (NULL);

  lw_table_take_text (table, g_strdup ("蛇と梯"));
  lw_table_take_figure (table, 5, g_strdup ("5"));
  lw_table_take_text (table, g_strdup ("é"));
  lw_table_take_figure (table, 120, g_strdup ("120"));
  lw_table_print (table, out);
  lw_assert_takes (g_string_free (out, FALSE),
                   "Title\n  Name      N\n  蛇と梯    5\n  é       120\n");
}
END_TEST

START_TEST (rules_are_worded)
{
  g_autoptr (LwDesign) plain = lw_test_design (30, "", "");
  g_autoptr (LwDesign)
      house = lw_test_with_rules (plain, "dice=2d6 finish=bounce again=doubles third=restart");
  g_auto (GStrv) sentences = lw_wording_rules_leaflet (house);
  g_autofree char *leaflet = g_strjoinv (" ", sentences);

  lw_assert_takes (lw_wording_rules (&plain->rules), "One die, exact finish");
  lw_assert_takes (
      lw_wording_rules (&house->rules),
      "Two dice, bounce back at the end, throw again on doubles, third in a row restarts");
  lw_assert_contains (leaflet, "three times in a row, go back to the start");
  lw_assert_contains (leaflet, "exactly on square 30");
}
END_TEST

START_TEST (a_move_tells_all_that_happened)
{
  g_autoptr (LwDesign) design = lw_test_design (30, "2>12 12>5", "chain=true capture=true");
  g_autoptr (LwBoard) board = lw_board_new (design);
  LwGame game = lw_game_begin (board, 2);
  LwPlay play;

  lw_game_play (&game, &(LwThrow){ 1, { 5 } });
  play = lw_game_play (&game, &(LwThrow){ 1, { 2 } });
  lw_assert_takes (lw_wording_play (&game, &play), "Player 2 threw 2: from Start to 2, up a ladder "
                                                   "to 12, down a snake to 5, sends Player 1 back");
  lw_assert_takes (lw_wording_square (design, 12),
                   "Square 12, top of a ladder from 2, head of a snake to 5");
}
END_TEST

START_TEST (a_route_names_each_of_a_chain_of_jumps)
{
  g_autoptr (LwDesign) design = lw_test_design (30, "3>12 12>28 28>24", "chain=true");
  g_autoptr (LwChain) chain = lw_chain_new_for_design (design, NULL, NULL);
  g_autoptr (LwBoard) board = lw_board_new (design);
  g_auto (LwSearch) search = lw_search_breadth_first (chain);
  g_autoptr (GArray) route = lw_search_get_route (&search, chain, board);
  g_autoptr (LwTable) table = lw_wording_route (design, route);

  ck_assert_str_eq (lw_table_get_cell (table, 0, 4)->text,
                    "Ladder from 3 to 12, Ladder from 12 to 28, Snake from 28 to 24");
}
END_TEST

START_TEST (the_brief_says_what_it_still_needs)
{
  g_autoptr (LwDesign) design = lw_test_design (100, "50>45", "");
  g_autoptr (GPtrArray) breaches = NULL;
  LwDesignFields fields = *design;

  fields.brief = lw_brief_preset (LW_BRIEF_CUSTOM);
  breaches = lw_validate (lw_test_keep (&fields), LW_PROBLEMS_BRIEF);
  lw_assert_takes (lw_wording_brief_status (lw_test_keep (&fields), breaches),
                   "The brief still needs 4 snakes and 5 ladders. A snake must go back 10 to 30 "
                   "squares. From 50 to 45 is 5.");
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_test (tests, numbers_are_easy_to_read);
  tcase_add_test (tests, columns_line_up_in_any_script);
  tcase_add_test (tests, rules_are_worded);
  tcase_add_test (tests, a_move_tells_all_that_happened);
  tcase_add_test (tests, a_route_names_each_of_a_chain_of_jumps);
  tcase_add_test (tests, the_brief_says_what_it_still_needs);
}
