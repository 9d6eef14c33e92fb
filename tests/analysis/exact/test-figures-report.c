/* The exact figures in words. */

#include "analysis/exact/lw-analyse.h"
#include "report/figures/lw-comparison.h"
#include "report/figures/lw-figures-report.h"
#include "report/figures/lw-findings-report.h"
#include "support/lw-test.h"

/* Takes @design. */
static LwFigures *
solve (LwDesign *design, const char *rules, int players)
{
  g_autoptr (LwDesign) ruled = lw_test_with_rules (design, rules);

  lw_design_unref (design);
  return lw_analyse (ruled, players, LW_FIGURES_FULL, NULL, NULL);
}

static char *
print_summary (LwFigures *figures)
{
  g_autoptr (GPtrArray) tables = lw_figures_report_summary (figures, 10);

  return lw_table_list_print (tables);
}

static const struct
{
  const char *board;
  const char *rules;
  const char *headline;
} headlines[] = {
  { "garden", "", "Average 40.0 throws|Shortest 7|9 in 10 end by 66" },
  { "classic", "dice=2d6", "Only 63.9% of games can be won|Shortest 5" },
  { "walled", "", "Can never be won" },
};

START_TEST (headline_says_what_is_known)
{
  g_autoptr (LwFigures)
      figures = solve (lw_test_load_board (headlines[_i].board), headlines[_i].rules, 2);
  g_auto (GStrv) phrases = lw_figures_report_headline (figures);
  g_autofree char *joined = g_strjoinv ("|", phrases);
  g_autofree char *summary = print_summary (figures);

  ck_assert_str_eq (joined, headlines[_i].headline);
  ck_assert_ptr_null (strstr (summary, "nan"));
}
END_TEST

START_TEST (summary_says_whom_each_figure_is_for)
{
  g_autoptr (LwFigures) figures = solve (lw_test_load_board ("garden"), "capture=true", 4);
  g_autofree char *summary = print_summary (figures);

  lw_assert_contains (summary, "Exact figures, one player");
  lw_assert_contains (summary, "39.98 throws");
  lw_assert_contains (summary, "Whole table of 4 players");
  lw_assert_contains (summary, "about 28.4 rounds");
  lw_assert_contains (summary, "26%");
  lw_assert_contains (summary, "With capture");
}
END_TEST

START_TEST (minutes_follow_the_pace)
{
  g_autoptr (LwFigures) figures = solve (lw_test_load_board ("garden"), "", 1);
  g_autoptr (LwTable) table = lw_figures_report_players (figures, 30);

  ck_assert_int_eq (lw_table_count_rows (table), 4);
  ck_assert_str_eq (lw_table_get_cell (table, 0, 1)->text, "20.0");
  ck_assert_str_eq (lw_table_get_cell (table, 1, 1)->text, "17.5");
  ck_assert_str_eq (lw_table_get_cell (table, 2, 1)->text, "10.0");
  ck_assert_str_eq (lw_table_get_cell (table, 3, 1)->text, "33.0");
}
END_TEST

static void
assert_finding (LwFigures *figures, const char *sentence, guint n_squares, int first_square)
{
  g_autoptr (GPtrArray) findings = lw_findings_report_list (figures);

  for (guint i = 0; i < findings->len; i++)
    {
      const LwWordedFinding *finding = findings->pdata[i];

      if (strstr (finding->sentence, sentence) == NULL)
        continue;
      ck_assert_uint_eq (finding->squares->len, n_squares);
      ck_assert_int_eq (g_array_index (finding->squares, int, 0), first_square);
      return;
    }
  ck_abort_msg ("No finding says \"%s\"", sentence);
}

START_TEST (finds_a_trap)
{
  g_autoptr (LwFigures) figures = solve (lw_test_load_board ("classic"), "dice=2d6", 1);

  assert_finding (figures, "With two dice, nobody can finish from 99. 36.1% of one player’s games",
                  1, 99);
  assert_finding (figures, "The ladder from 1 to 38 can never be taken.", 2, 1);
  ck_assert (isnan (figures->squares[99].visits) && figures->squares[97].visits > 0);
}
END_TEST

START_TEST (finds_a_ladder_that_lengthens)
{
  g_autoptr (LwDesign) classic = lw_test_load_board ("classic");
  LwJump ladder = lw_jump_between (79, 81);
  g_autoptr (LwFigures) figures = solve (lw_design_with_jump (classic, LW_NO_JUMP, &ladder), "", 1);
  g_autofree char *words = lw_figures_report_jump (figures, classic->n_jumps);

  assert_finding (figures, "79 to 81 makes the game longer: 41.95 throws with it, 39.23 without.",
                  2, 79);
  lw_assert_contains (words, "adds 2.7 throws");
}
END_TEST

START_TEST (finds_a_snake_that_shortens)
{
  g_autoptr (LwFigures) figures = solve (lw_test_design (100, "10>99 12>8", ""), "", 1);

  assert_finding (figures, "The snake from 12 to 8 makes the game shorter", 2, 8);
}
END_TEST

START_TEST (finds_a_jump_that_is_rarely_taken)
{
  g_autoptr (LwFigures) figures = solve (
      lw_test_design (60, "1>50 2>50 3>50 4>50 5>50 7>50 8>50 9>50 10>50 11>50 15>20", ""), "", 1);

  assert_finding (figures, "The ladder from 15 to 20 is taken less than once in 100 games.", 2, 15);
}
END_TEST

START_TEST (many_findings_share_a_sentence)
{
  g_autoptr (LwFigures) figures = solve (lw_test_design (20, "3>4 5>6 7>8 9>4", "dice=2,4"), "", 1);

  assert_finding (figures, "The jumps that start on 3, 5, 7 and 9 can never be taken.", 7, 3);
}
END_TEST

static const LwTableCell *
find_cell (const LwTable *table, const char *label, int column)
{
  for (int row = 0; row < lw_table_count_rows (table); row++)
    if (g_str_equal (lw_table_get_cell (table, row, 0)->text, label))
      return lw_table_get_cell (table, row, column);
  return NULL;
}

START_TEST (comparison_marks_what_matters)
{
  g_autoptr (LwFigures) garden = solve (lw_test_load_board ("garden"), "", 2);
  g_autoptr (LwFigures) classic = solve (lw_test_load_board ("classic"), "", 2);
  g_autoptr (LwFigures) stuck = solve (lw_test_load_board ("classic"), "dice=2d6", 2);
  const LwCompared boards[] = { { "A", garden }, { "B", classic }, { "C", stuck } };
  g_autoptr (LwTable) two = lw_comparison_table (boards, 2, 10);
  g_autoptr (LwTable) three = lw_comparison_table (boards, 3, 10);

  ck_assert_str_eq (two->headings[2], "B");
  ck_assert_double_eq (find_cell (two, "Average (throws)", 2)->value, classic->mean);
  ck_assert (!find_cell (two, "Average (throws)", 2)->marked);
  ck_assert (find_cell (two, "Spread (throws)", 2)->marked);
  ck_assert (!find_cell (two, "Spread (throws)", 1)->marked);
  ck_assert_ptr_null (find_cell (two, "Chance of finishing", 1));
  ck_assert_ptr_null (find_cell (two, "Rules", 1));

  ck_assert (find_cell (three, "Rules", 3)->marked);
  ck_assert (find_cell (three, "Chance of finishing", 3)->marked);
  ck_assert_str_eq (find_cell (three, "Average (throws)", 3)->text, "–");
}
END_TEST

START_TEST (a_lone_player_has_no_seat_to_win_from)
{
  g_autoptr (LwFigures) alone = solve (lw_test_design (30, "3>22", ""), "", 1);
  g_autoptr (LwFigures) pair = solve (lw_test_design (30, "3>22", ""), "", 2);
  const LwCompared boards[] = { { "A", alone }, { "B", alone }, { "C", pair } };
  g_autoptr (LwTable) all_alone = lw_comparison_table (boards, 2, 10);
  g_autoptr (LwTable) mixed = lw_comparison_table (boards, 3, 10);
  const char *label = _i == 0 ? "First seat wins" : "Last seat wins";

  ck_assert_ptr_null (find_cell (all_alone, label, 1));
  ck_assert_str_eq (find_cell (mixed, label, 1)->text, "–");
  ck_assert_double_eq (find_cell (mixed, label, 3)->value, pair->players.win_chance[_i]);
}
END_TEST

START_TEST (a_rule_without_effect_is_no_difference)
{
  g_autoptr (LwDesign) plain = lw_test_design (30, "3>22", "");
  g_autoptr (LwDesign) idle = lw_test_with_rules (plain, "third=restart");
  g_autoptr (LwFigures) first = lw_analyse (plain, 2, LW_FIGURES_GAME, NULL, NULL);
  g_autoptr (LwFigures) second = lw_analyse (idle, 2, LW_FIGURES_GAME, NULL, NULL);
  g_autoptr (LwTable)
      table = lw_comparison_table ((LwCompared[]){ { "a", first }, { "b", second } }, 2, 10);

  lw_assert_contains (table->note, "Rules: One die, exact finish.");
  for (int row = 0; row < lw_table_count_rows (table); row++)
    ck_assert (!lw_table_get_cell (table, row, 2)->marked);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, headline_says_what_is_known, 0, G_N_ELEMENTS (headlines));
  tcase_add_test (tests, summary_says_whom_each_figure_is_for);
  tcase_add_test (tests, minutes_follow_the_pace);
  tcase_add_test (tests, finds_a_trap);
  tcase_add_test (tests, finds_a_ladder_that_lengthens);
  tcase_add_test (tests, finds_a_snake_that_shortens);
  tcase_add_test (tests, finds_a_jump_that_is_rarely_taken);
  tcase_add_test (tests, many_findings_share_a_sentence);
  tcase_add_test (tests, comparison_marks_what_matters);
  tcase_add_loop_test (tests, a_lone_player_has_no_seat_to_win_from, 0, 2);
  tcase_add_test (tests, a_rule_without_effect_is_no_difference);
}
