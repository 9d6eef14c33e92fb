/* LwPlayback: games that are watched, and games between people. */

#include "model/lw-job.h"
#include "model/lw-playback.h"
#include "report/lw-game-wording.h"
#include "support/lw-test.h"

static LwDocument *document;
static LwPlayback *playback;
static const LwPlaybackState *state;

static void
load (const char *name)
{
  g_autoptr (LwDesign) design = lw_test_load_board (name);

  lw_document_reset (document, design, FALSE);
}

static void
set_up (void)
{
  document = lw_document_new ();
  playback = lw_playback_new (document);
  state = lw_playback_get_state (playback);
  load ("classic");
}

static void
tear_down (void)
{
  g_object_add_weak_pointer (G_OBJECT (document), (gpointer *) &document);
  g_clear_object (&playback);
  g_object_unref (document);
  lw_job_wait_for_all ();
  ck_assert_ptr_null (document);
}

static void
count (int *counter)
{
  (*counter)++;
}

static void
set_players (int players)
{
  LwDesignFields fields = *lw_document_get_design (document);

  fields.players = players;
  ck_assert (lw_document_apply (document, &fields, NULL));
}

/* Two players, with questions on a ladder's ends, on a square that costs a turn, and on the goal.
 */
static void
load_quiz (const char *rules)
{
  const char *texts[] = {
    NULL, "Foot?", "Three?", NULL, "Five?", NULL, "Top?", NULL, NULL, "Goal?"
  };
  g_autoptr (LwDesign) design = lw_test_design (10, "2>7 5:miss1", rules);
  g_autoptr (LwCaptions) captions = NULL;
  LwDesignFields fields = *design;

  ck_assert (lw_test_put_captions (NULL, 1, texts, G_N_ELEMENTS (texts), &captions, NULL));
  fields.captions = captions;
  fields.players = 2;
  ck_assert (lw_document_apply (document, &fields, NULL));
}

/* Plays each digit of @faces as a real die. Only the cards of the last stay up. */
static void
type (const char *faces)
{
  for (; *faces != '\0'; faces++)
    {
      while (state->card != 0)
        lw_playback_close_card (playback);
      ck_assert (lw_playback_throw_typed (playback, (char[]){ *faces, '\0' }, NULL));
      lw_playback_settle (playback);
    }
}

/* Returns the squares by seat, with a star for the turn. */
static char *
describe (void)
{
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < state->game.players; seat++)
    g_string_append_printf (text, "%d%s ", state->game.pieces[seat].square,
                            seat == lw_playback_state_get_seat (state) ? "*" : "");
  return g_strchomp (g_string_free (text, FALSE));
}

START_TEST (a_seed_gives_one_game_stepped_or_skipped)
{
  int stepped;

  lw_playback_set_seed (playback, 7);
  lw_playback_throw (playback);
  ck_assert (state->moving && state->game.throws == 0);
  while (!state->over)
    lw_playback_throw (playback);
  stepped = state->game.throws;

  lw_playback_restart (playback);
  lw_playback_skip (playback);
  lw_job_wait_for_all ();
  ck_assert_int_eq (state->game.winner, 0);
  ck_assert_int_eq (state->game.throws, stepped);
  ck_assert_uint_eq (state->log->len, stepped);
}
END_TEST

START_TEST (a_change_of_the_game_restarts_it)
{
  LwDesignFields fields = *lw_document_get_design (document);
  int interruptions = 0;

  g_signal_connect_swapped (playback, "interrupted", G_CALLBACK (count), &interruptions);
  lw_playback_throw (playback);
  lw_playback_settle (playback);
  fields.title = "Another";
  ck_assert (lw_document_apply (document, &fields, NULL));
  ck_assert_int_eq (state->game.throws, 1);

  lw_document_set_jump (document, 0, NULL, NULL);
  lw_document_set_jump (document, 0, NULL, NULL);
  ck_assert_int_eq (state->game.throws, 0);
  ck_assert_int_eq (interruptions, 1);
}
END_TEST

START_TEST (a_hopeless_game_stops_at_once)
{
  load ("walled");
  lw_playback_skip (playback);
  lw_job_wait_for_all ();
  ck_assert (state->over && state->hopeless);
  ck_assert_int_eq (state->game.throws, 0);
}
END_TEST

START_TEST (every_turn_that_is_sat_out_is_a_step_and_a_line_of_the_log)
{
  g_autoptr (LwDesign)
      design = lw_test_design (40, "3:miss3 4:miss1 5:again 6:miss2 9:miss1 12:miss2", "");
  LwDesignFields fields = *design;
  guint n_sat_out = 0;
  int throws;

  fields.players = 3;
  lw_document_apply (document, &fields, NULL);
  lw_playback_set_seed (playback, 7);
  for (int seat = 0; !state->over;)
    {
      gboolean sits = state->sitter != LW_NOBODY;

      ck_assert_int_eq (lw_playback_state_get_seat (state), seat);
      lw_playback_throw (playback);
      ck_assert_int_eq (state->moving, !sits);
      lw_playback_settle (playback);
      n_sat_out += sits;
      seat = (seat + (sits || state->play.move.turns > 0)) % fields.players;
    }
  throws = state->game.throws;
  ck_assert_uint_gt (n_sat_out, 2);
  ck_assert_uint_eq (state->log->len, throws + n_sat_out);

  lw_playback_restart (playback);
  lw_playback_skip (playback);
  lw_job_wait_for_all ();
  ck_assert_uint_eq (state->log->len, throws + n_sat_out);
}
END_TEST

START_TEST (a_throw_that_the_dice_cannot_give_changes_nothing)
{
  g_autoptr (GError) error = NULL;

  type ("3");
  ck_assert (!lw_playback_throw_typed (playback, "7", &error));
  ck_assert_ptr_nonnull (strstr (error->message, "“7”"));
  lw_assert_takes (describe (), "3*");
  ck_assert (!state->by_seed);
}
END_TEST

START_TEST (cards_come_up_in_order_and_only_for_people)
{
  load_quiz ("");
  lw_playback_set_player (playback, 1, "", TRUE);
  type ("2");
  ck_assert (state->card == 2 && !state->due);
  lw_assert_takes (describe (), "7* 0");
  lw_playback_close_card (playback);
  ck_assert_int_eq (state->card, 7);
  lw_playback_close_card (playback);
  ck_assert (state->card == 0 && state->due);

  /* Every square that the computer can reach has a card. */
  load_quiz ("dice=2,3");
  type ("3");
  lw_playback_close_card (playback);
  lw_playback_throw (playback);
  lw_playback_settle (playback);
  ck_assert (state->game.throws == 2 && state->card == 0);

  lw_playback_restart (playback);
  lw_playback_set_running (playback, TRUE);
  for (int step = 0; step < 40; step++)
    {
      lw_playback_throw (playback);
      ck_assert_int_eq (state->card, 0);
    }
}
END_TEST

START_TEST (sending_back_undoes_all_that_the_throw_did_and_passes_the_turn)
{
  static const char *const cases[][4] = {
    /* Rules, throws, and the table before and after. */
    { "capture=true", "33", "0 3*", "3* 0" },
    { "", "5", "5* 0", "0 0*" },
    { "again=highest third=cancel", "116", "7* 1", "1 1*" },
    { "", "213", "10* 1", "7 1*" },
  };

  load_quiz (cases[_i][0]);
  type (cases[_i][1]);
  lw_assert_takes (describe (), cases[_i][2]);
  ck_assert (!state->cheered);

  lw_playback_send_back (playback);
  lw_playback_settle (playback);
  lw_assert_takes (describe (), cases[_i][3]);
  ck_assert (!state->over && state->card == 0 && state->game.waits[0] == 0);
  ck_assert (lw_piece_is_plain (state->game.pieces[0]));

  lw_playback_take_back (playback);
  lw_assert_takes (describe (), cases[_i][2]);
  ck_assert_int_ne (state->card, 0);
}
END_TEST

START_TEST (moves_are_told_by_name)
{
  load_quiz ("capture=true");
  lw_playback_set_player (playback, 0, " Ana\n", FALSE);
  type ("22");
  lw_assert_takes (lw_wording_play (&state->game, &state->play),
                   "Player 2 threw 2: from Start to 2, up a ladder to 7, sends Ana back");
  type ("5");
  lw_playback_send_back (playback);
  lw_assert_takes (lw_wording_play (&state->game, &state->play),
                   "Ana threw 5: from Start to 5, is sent back to Start");
}
END_TEST

START_TEST (the_replies_of_the_computer_are_taken_back_with_the_throw)
{
  g_autofree char *after = NULL;

  set_players (3);
  lw_playback_set_player (playback, 0, "", TRUE);
  lw_playback_set_player (playback, 2, "", TRUE);
  ck_assert (!state->due);
  type ("3");
  ck_assert (state->game.throws == 2 && state->game.pieces[1].square == 3);
  while (state->due)
    {
      lw_playback_throw (playback);
      lw_playback_settle (playback);
    }
  ck_assert_int_eq (state->game.throws, 4);
  after = describe ();

  lw_playback_take_back (playback);
  ck_assert (state->game.throws == 1 && state->game.seat == 1);
  lw_playback_take_back (playback);
  ck_assert (state->game.throws == 0 && !state->due && !lw_playback_can_take_back (playback));
  lw_playback_redo (playback);
  lw_playback_redo (playback);
  lw_assert_takes (describe (), after);
}
END_TEST

static void
end_game (int how)
{
  LwThrow thrown = { 1, { 2 } };
  g_autoptr (GArray)
      throws = g_array_append_val (g_array_new (FALSE, FALSE, sizeof thrown), thrown);

  if (how == 0)
    lw_playback_restart (playback);
  else if (how == 1)
    lw_playback_set_seed (playback, 5);
  else if (how == 2)
    lw_playback_replay (playback, throws);
  else
    lw_playback_skip (playback);
  lw_job_wait_for_all ();
  if (how == 4)
    lw_playback_set_running (playback, TRUE);
}

START_TEST (whatever_ends_a_game_can_be_taken_back)
{
  set_players (2);
  type ("352");
  end_game (_i);
  ck_assert (!state->cheered);
  ck_assert (lw_playback_is_precious (playback));
  /* A running game has begun with a throw, and the last case has two things to take back. */
  for (int step = 0; step < (int[]){ 1, 1, 2, 1, 3 }[_i]; step++)
    lw_playback_take_back (playback);
  lw_assert_takes (describe (), "5 5*");
}
END_TEST

START_TEST (a_throw_in_the_new_game_does_not_bar_the_way_back)
{
  set_players (2);
  type ("352");
  lw_playback_restart (playback);
  type ("6");
  lw_playback_take_back (playback);
  lw_playback_take_back (playback);
  lw_assert_takes (describe (), "5 5*");

  for (int step = 0; step < 3; step++)
    lw_playback_take_back (playback);
  ck_assert (!lw_playback_can_take_back (playback) && lw_playback_go_back (playback, NULL));
  lw_playback_redo (playback);
  lw_assert_takes (describe (), "6 0*");
}
END_TEST

START_TEST (a_game_comes_back_with_its_design)
{
  g_autoptr (LwDesign) edition = NULL;
  gboolean other_design = FALSE;

  set_players (2);
  edition = lw_design_new (lw_document_get_design (document));
  type ("352");
  set_players (3);
  lw_document_set_jump (document, 0, NULL, NULL);
  ck_assert (!lw_playback_can_take_back (playback));
  lw_playback_take_back (playback);
  lw_assert_takes (describe (), "0* 0 0");

  ck_assert (lw_playback_can_go_back (playback, &other_design) && other_design);
  ck_assert (lw_playback_go_back (playback, NULL));
  lw_assert_takes (describe (), "5 5*");

  lw_document_undo (document);
  lw_assert_takes (describe (), "0* 0 0");
  lw_document_undo (document);
  lw_document_undo (document);
  lw_assert_takes (describe (), "5 5*");

  lw_playback_restart (playback);
  lw_document_reset (document, edition, FALSE);
  ck_assert (!lw_playback_is_precious (playback) && !lw_playback_can_take_back (playback));
}
END_TEST

START_TEST (a_card_is_never_passed_over)
{
  load_quiz ("");
  lw_playback_set_player (playback, 1, "", TRUE);
  for (int i = 0; i < 3; i++)
    ck_assert (lw_playback_throw_typed (playback, "3", NULL));
  ck_assert (state->game.throws == 1 && state->card == 3);

  set_players (3);
  lw_document_undo (document);
  ck_assert_int_eq (state->card, 3);

  lw_playback_send_back (playback);
  lw_playback_take_back (playback);
  lw_playback_close_card (playback);
  ck_assert (state->due && !lw_playback_can_redo (playback));
}
END_TEST

/* Whatever is done, taking it all back and doing it all again gives the same table and log. */
START_TEST (the_record_holds_the_whole_game)
{
  static void (*const whims[]) (LwPlayback *) = {
    lw_playback_throw,  lw_playback_throw,     lw_playback_throw,      lw_playback_settle,
    lw_playback_settle, lw_playback_send_back, lw_playback_close_card, lw_playback_take_back,
  };
  g_autofree char *before = NULL;
  LwRandom chance;
  guint n_lines;

  lw_random_init (&chance, _i, 0);
  load_quiz ("again=highest third=cancel capture=true dice=1d3");
  set_players (3);
  lw_playback_set_player (playback, _i % 3, "", TRUE);
  lw_playback_set_seed (playback, _i);
  for (int step = 0; step < 60; step++)
    whims[lw_random_below (&chance, G_N_ELEMENTS (whims))](playback);
  while (lw_playback_can_redo (playback))
    lw_playback_redo (playback);
  lw_playback_settle (playback);
  while (state->card != 0 || state->sitter != LW_NOBODY)
    lw_playback_throw (playback);
  before = describe ();
  n_lines = state->log->len;

  while (lw_playback_can_take_back (playback))
    lw_playback_take_back (playback);
  lw_assert_takes (describe (), "0* 0 0");
  while (lw_playback_can_redo (playback))
    lw_playback_redo (playback);
  lw_assert_takes (describe (), before);
  ck_assert_uint_eq (state->log->len, n_lines);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, a_seed_gives_one_game_stepped_or_skipped);
  tcase_add_test (tests, a_change_of_the_game_restarts_it);
  tcase_add_test (tests, a_hopeless_game_stops_at_once);
  tcase_add_test (tests, every_turn_that_is_sat_out_is_a_step_and_a_line_of_the_log);
  tcase_add_test (tests, a_throw_that_the_dice_cannot_give_changes_nothing);
  tcase_add_test (tests, cards_come_up_in_order_and_only_for_people);
  tcase_add_loop_test (tests, sending_back_undoes_all_that_the_throw_did_and_passes_the_turn, 0, 4);
  tcase_add_test (tests, a_card_is_never_passed_over);
  tcase_add_test (tests, a_throw_in_the_new_game_does_not_bar_the_way_back);
  tcase_add_test (tests, moves_are_told_by_name);
  tcase_add_test (tests, the_replies_of_the_computer_are_taken_back_with_the_throw);
  tcase_add_loop_test (tests, whatever_ends_a_game_can_be_taken_back, 0, 5);
  tcase_add_test (tests, a_game_comes_back_with_its_design);
  tcase_add_loop_test (tests, the_record_holds_the_whole_game, 0, 20);
}
