/* The list of pinned designs behind the Compare window. It needs no display. */

#include "core/lw-error.h"
#include "model/lw-pins.h"
#include "support/lw-test.h"

static gboolean
pin_empty_board (LwPins *pins, int squares, GError **error)
{
  g_autoptr (LwDesign) design = lw_test_design (squares, "", "");

  return lw_pins_add (pins, design, "Board", NULL, error);
}

static void
wait_for_figures (LwPins *pins)
{
  while (lw_job_is_busy (lw_pins_get_job (pins)))
    g_main_context_iteration (NULL, TRUE);
  lw_job_wait_for_all ();
}

START_TEST (holds_eight_different_boards)
{
  g_autoptr (LwPins) pins = lw_pins_new ();
  g_autoptr (GError) twice = NULL;
  g_autoptr (GError) full = NULL;

  for (int i = 0; i < LW_MAX_PINS; i++)
    ck_assert (pin_empty_board (pins, 20 + i, NULL));
  ck_assert (!pin_empty_board (pins, 21, &twice));
  ck_assert (!pin_empty_board (pins, 50, &full));
  wait_for_figures (pins);

  lw_assert_contains (twice->message, "“Board (2)”");
  ck_assert (g_error_matches (full, LW_ERROR, LW_ERROR_LIMIT));
  ck_assert_int_eq (lw_pins_count (pins), LW_MAX_PINS);
}
END_TEST

START_TEST (figures_follow_changes_made_while_solving)
{
  g_autoptr (LwPins) pins = lw_pins_new ();
  LwCompared boards[LW_MAX_PINS];

  for (int i = 0; i < 3; i++)
    pin_empty_board (pins, 20 + i, NULL);
  lw_pins_remove (pins, 1, 2);
  lw_pins_set_seating (pins, (LwSeating){ 5, 10 });
  ck_assert (lw_pins_restore (pins, NULL));
  wait_for_figures (pins);

  ck_assert_int_eq (lw_pins_list_solved (pins, boards), 3);
  for (int i = 0; i < 3; i++)
    {
      ck_assert_int_eq (boards[i].figures->design->squares, 20 + i);
      ck_assert_int_eq (boards[i].figures->players.count, 5);
    }
}
END_TEST

START_TEST (board_past_a_limit_spares_the_others)
{
  g_autoptr (LwPins) pins = lw_pins_new ();
  g_autoptr (LwDesign) huge = lw_test_design (10000, "", "dice=2d100 again=doubles third=cancel");
  g_autoptr (LwTable) table = NULL;

  lw_pins_add (pins, huge, "Huge", NULL, NULL);
  pin_empty_board (pins, 20, NULL);
  wait_for_figures (pins);
  table = lw_pins_tabulate (pins);

  lw_assert_contains (lw_pins_get (pins, 0)->failure, "limit");
  ck_assert_int_eq (table->n_columns, 2);
  ck_assert_str_eq (table->headings[1], "Board");
}
END_TEST

START_TEST (each_board_can_have_its_own_players)
{
  g_autoptr (LwPins) pins = lw_pins_new ();

  for (int players = 3; players <= 4; players++)
    {
      LwDesignFields fields = lw_design_fields_default (20);
      g_autoptr (LwDesign) design = NULL;

      fields.players = players;
      lw_pins_add (pins, design = lw_design_new (&fields), "Board", NULL, NULL);
    }
  lw_pins_set_seating (pins, (LwSeating){ 2, 10, .own = TRUE });
  wait_for_figures (pins);
  ck_assert_int_eq (lw_pins_get (pins, 0)->figures->players.count, 3);
  ck_assert_int_eq (lw_pins_get (pins, 1)->figures->players.count, 4);
  ck_assert_double_eq (lw_pins_get_pace (pins), LW_OWN_PACE);

  lw_pins_set_seating (pins, (LwSeating){ 2, 10 });
  wait_for_figures (pins);
  ck_assert_int_eq (lw_pins_get (pins, 1)->figures->players.count, 2);
}
END_TEST

static const struct
{
  const char *title;
  const char *file_name;
  const char *name;
} namings[] = {
  { "Party", "p.ladders", "Party" },        { "", "v1.2.ladders", "v1.2" },
  { "Garden", "spring.ladders", "spring" }, { "Garden", "garden.ladders", "Garden (2)" },
  { "Garden", "winter.csv", "Garden (2)" }, { "", "winter.csv", "winter (2)" },
  { "", NULL, "Untitled board" },
};

START_TEST (a_name_comes_from_the_title_or_the_file)
{
  g_autofree char *name = lw_comparison_name (namings[_i].title, namings[_i].file_name,
                                              (const char *[]){ "Garden", "winter", NULL });

  ck_assert_str_eq (name, namings[_i].name);
}
END_TEST

START_TEST (a_new_name_must_tell_the_board_apart)
{
  g_autoptr (LwPins) pins = lw_pins_new ();
  g_autofree char *endless = g_strnfill (LW_MAX_NAME_LENGTH + 1, 'x');

  pin_empty_board (pins, 20, NULL);
  pin_empty_board (pins, 21, NULL);
  wait_for_figures (pins);
  ck_assert (lw_pins_check_name (pins, 0, "Board", NULL));
  ck_assert (!lw_pins_check_name (pins, 1, " Board ", NULL));
  ck_assert (!lw_pins_check_name (pins, 1, " \t", NULL));
  ck_assert (!lw_pins_check_name (pins, 1, endless, NULL));
  ck_assert (lw_pins_check_name (pins, 1, endless + 1, NULL));
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_test (tests, each_board_can_have_its_own_players);
  tcase_add_loop_test (tests, a_name_comes_from_the_title_or_the_file, 0, G_N_ELEMENTS (namings));
  tcase_add_test (tests, a_new_name_must_tell_the_board_apart);
  tcase_add_test (tests, holds_eight_different_boards);
  tcase_add_test (tests, figures_follow_changes_made_while_solving);
  tcase_add_test (tests, board_past_a_limit_spares_the_others);
}
