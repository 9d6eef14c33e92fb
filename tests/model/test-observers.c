/* The objects that follow a document: figures, hints, overlay, playback and runner. */

#include <math.h>

#include "analysis/exact/lw-analyse.h"
#include "model/lw-card-edits.h"
#include "model/lw-workspace.h"
#include "support/lw-test.h"

#define CLASSIC_MEAN 39.22512230823496

static LwWorkspace *workspace;

static void
load (const char *name)
{
  g_autoptr (LwDesign) design = lw_test_load_board (name);

  lw_document_reset (workspace->document, design, FALSE);
  lw_job_wait_for_all ();
}

static void
set_up (void)
{
  /* Drafts must not land in a real profile. */
  g_setenv ("XDG_STATE_HOME", g_getenv ("G_TEST_BUILDDIR"), TRUE);
  workspace = lw_workspace_new ();
  load ("classic");
}

static void
tear_down (void)
{
  gpointer document = workspace->document;

  g_object_add_weak_pointer (document, &document);
  lw_storage_close (workspace->storage);
  g_clear_pointer (&workspace, lw_workspace_free);
  lw_job_wait_for_all ();
  ck_assert_ptr_null (document);
}

static void
retitle (void)
{
  LwDesignFields fields = *lw_workspace_get_design (workspace);

  fields.title = "Another";
  ck_assert (lw_document_apply (workspace->document, &fields, NULL));
}

static void
note_import (gpointer owner, const LwCaptionTable *table, const GError *error)
{
  g_object_set_data_full (owner, "outcome", g_strdup (table != NULL ? "" : error->message), g_free);
}

/* Imports two captions while a third is typed, or another board is opened. */
START_TEST (an_import_keeps_what_is_typed_meanwhile_and_stays_off_another_board)
{
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  gboolean opens = _i;
  const LwCaptions *captions;

  lw_card_edits_import (workspace->document, &(LwCaptionSource){ .text = "a\nb" }, note_import,
                        owner);
  if (opens)
    load ("thirty");
  lw_card_edits_set_text (workspace->document, 3, LW_CARD_CAPTION, "c", NULL, NULL);
  while (g_object_get_data (owner, "outcome") == NULL)
    g_main_context_iteration (NULL, TRUE);

  captions = lw_workspace_get_design (workspace)->captions;
  ck_assert_pstr_eq (lw_captions_get (captions, 2), opens ? NULL : "b");
  ck_assert_str_eq (lw_captions_get (captions, 3), "c");
}
END_TEST

START_TEST (figures_and_hints_follow_a_drag)
{
  LwLiveFigures *live = workspace->figures;

  lw_editor_press (workspace->editor, 79, LW_GRIP_SQUARE);
  lw_editor_hover (workspace->editor, 81);
  lw_job_wait_for_all ();
  ck_assert_double_eq_tol (lw_live_figures_get_newest (live)->mean, 41.95, 0.005);
  lw_assert_near (lw_live_hints_get_means (workspace->hints)[81],
                  lw_live_figures_get_newest (live)->mean, 1e-9);
  lw_assert_near (lw_live_figures_get_current (live)->mean, CLASSIC_MEAN, 1e-9);

  lw_editor_release (workspace->editor, 81, TRUE);
  lw_job_wait_for_all ();
  ck_assert_ptr_null (lw_live_hints_get_means (workspace->hints));
  ck_assert_int_eq (lw_live_figures_get_current (live)->known,
                    LW_FIGURES_FULL | LW_FIGURES_PLAYERS_PRICES);
  ck_assert_double_eq_tol (lw_live_figures_get_current (live)->mean, 41.95, 0.005);
}
END_TEST

START_TEST (the_headline_of_a_slow_solve_comes_first_and_outlasts_a_stop)
{
  g_autoptr (LwDesign) slow = lw_test_with_rules (lw_workspace_get_design (workspace),
                                                  "dice=4d20 again=doubles third=cancel");
  LwLiveFigures *live = workspace->figures;

  lw_document_apply (workspace->document, slow, NULL);
  while (lw_live_figures_get_current (live) == NULL)
    g_main_context_iteration (NULL, TRUE);
  lw_job_stop (lw_live_figures_get_job (live));
  lw_job_wait_for_all ();
  ck_assert_int_eq (lw_live_figures_get_current (live)->known & LW_FIGURES_LENGTHS, 0);
  ck_assert_int_ne (lw_live_figures_get_current (live)->awaited, 0);
  ck_assert_int_eq (lw_live_figures_get_current (live)->winnable, LW_WINNABLE_SOMETIMES);
}
END_TEST

START_TEST (results_go_stale_only_with_the_game)
{
  lw_overlay_set_kind (workspace->overlay, LW_OVERLAY_ROUTE);
  lw_runner_run (workspace->runner, 1000, 1);
  lw_job_wait_for_all ();

  retitle ();
  ck_assert (!lw_runner_is_out_of_date (workspace->runner));
  ck_assert_uint_eq (lw_overlay_get_route (workspace->overlay)->len, 7);

  lw_document_set_jump (workspace->document, 0, NULL, NULL);
  ck_assert (lw_runner_is_out_of_date (workspace->runner));
  ck_assert (!lw_runner_can_replay (workspace->runner));
  ck_assert_ptr_null (lw_live_figures_get_current (workspace->figures));
  ck_assert_ptr_null (lw_overlay_get_route (workspace->overlay));

  lw_document_undo (workspace->document);
  ck_assert (!lw_runner_is_out_of_date (workspace->runner));
}
END_TEST

static LwEditor *late_editor;
static LwLiveHints *late_hints;
static LwOverlay *late_overlay;

static void
assert_nothing_is_stale (int *calls)
{
  ck_assert_int_eq (lw_editor_get_selected (late_editor), LW_NO_JUMP);
  ck_assert_ptr_null (lw_editor_get_gesture (late_editor));
  ck_assert_ptr_null (lw_editor_get_proposal (late_editor));
  ck_assert_ptr_null (lw_live_hints_get_means (late_hints));
  ck_assert_ptr_null (lw_overlay_get_values (late_overlay));
  (*calls)++;
}

START_TEST (whoever_hears_of_a_design_first_sees_nothing_of_the_last)
{
  g_autoptr (LwDocument) document = lw_document_new ();
  g_autoptr (LwDesign) small = lw_test_design (10, "", "");
  g_autoptr (LwLiveFigures) figures = NULL;
  int calls = 0;
  gulong first;

  lw_document_reset (document, lw_workspace_get_design (workspace), FALSE);
  first = g_signal_connect_swapped (document, "notify::design",
                                    G_CALLBACK (assert_nothing_is_stale), &calls);
  late_editor = lw_editor_new (document);
  figures = lw_live_figures_new (document, late_editor);
  late_hints = lw_live_hints_new (document, late_editor, figures);
  late_overlay = lw_overlay_new (figures);
  lw_overlay_set_kind (late_overlay, LW_OVERLAY_VISITS);
  lw_editor_press (late_editor, 79, LW_GRIP_SQUARE);
  lw_editor_hover (late_editor, 81);
  lw_job_wait_for_all ();
  ck_assert_ptr_nonnull (lw_live_hints_get_means (late_hints));
  ck_assert_ptr_nonnull (lw_overlay_get_values (late_overlay));

  lw_document_reset (document, small, FALSE);
  ck_assert_int_eq (calls, 1);
  g_signal_handler_disconnect (document, first);
  g_object_unref (late_overlay);
  g_object_unref (late_hints);
  g_object_unref (late_editor);
}
END_TEST

START_TEST (whereabouts_follow_the_slider)
{
  lw_overlay_set_kind (workspace->overlay, LW_OVERLAY_WHEREABOUTS);
  lw_overlay_set_throws (workspace->overlay, 1);
  lw_job_wait_for_all ();
  lw_assert_near (g_array_index (lw_overlay_get_values (workspace->overlay), double, 38), 1.0 / 6,
                  1e-12);
}
END_TEST

START_TEST (the_search_has_a_route_once_it_reaches_the_finish)
{
  LwOverlay *overlay = workspace->overlay;

  lw_overlay_watch_search (overlay, FALSE);
  ck_assert_int_eq (lw_overlay_get_throws (overlay), 0);
  ck_assert_double_eq (g_array_index (lw_overlay_get_values (overlay), double, 38), 1);
  ck_assert_double_nan (g_array_index (lw_overlay_get_values (overlay), double, 1));
  lw_overlay_set_throws (overlay, 6);
  ck_assert_ptr_null (lw_overlay_get_route (overlay));
  lw_overlay_set_throws (overlay, 7);
  ck_assert_uint_eq (lw_overlay_get_route (overlay)->len, 7);

  /* It stays at its end when that moves. */
  lw_document_set_jump (workspace->document,
                        lw_design_find_start (lw_workspace_get_design (workspace), 28), NULL, NULL);
  lw_job_wait_for_all ();
  ck_assert_int_gt (lw_overlay_get_throws (overlay), 7);
  ck_assert_ptr_nonnull (lw_overlay_get_route (overlay));
}
END_TEST

static void
run_games (gint64 games)
{
  lw_runner_run (workspace->runner, games, 1);
  lw_job_wait_for_all ();
}

static void
assert_runs (guint count, gint64 games_of_first)
{
  g_autoptr (GPtrArray) runs = lw_runner_list_runs (workspace->runner);

  ck_assert_uint_eq (runs->len, count);
  if (count > 0)
    ck_assert_int_eq (((LwBatch *) runs->pdata[0])->games, games_of_first);
}

START_TEST (the_last_runs_of_a_game_stay_listed)
{
  for (int games = 1; games <= LW_MAX_RUNS + 1; games++)
    run_games (games);
  retitle ();
  assert_runs (LW_MAX_RUNS, 2);

  lw_document_set_jump (workspace->document, 0, NULL, NULL);
  assert_runs (0, 0);
  lw_document_undo (workspace->document);
  assert_runs (LW_MAX_RUNS, 2);
  lw_document_redo (workspace->document);
  run_games (50);
  assert_runs (1, 50);
}
END_TEST

START_TEST (a_run_settles_on_the_mean_for_its_own_players)
{
  LwDesignFields fields = *lw_workspace_get_design (workspace);

  fields.players = 3;
  lw_document_apply (workspace->document, &fields, NULL);
  run_games (100000);
  ck_assert_double_eq_tol (lw_live_figures_get_table_mean (workspace->figures),
                           lw_runner_get_batch (workspace->runner)->mean, 0.5);

  fields.rules.capture = TRUE;
  lw_document_apply (workspace->document, &fields, NULL);
  lw_job_wait_for_all ();
  ck_assert_double_nan (lw_live_figures_get_table_mean (workspace->figures));
}
END_TEST

/* Every solve ends in figures that await nothing. */
static void
note_solve (LwLiveFigures *live, GPtrArray *solves)
{
  LwFigures *figures = lw_live_figures_get_newest (live);

  if (figures != NULL && figures->awaited == 0 && !g_ptr_array_find (solves, figures, NULL))
    g_ptr_array_add (solves, (gpointer) lw_figures_ref (figures));
}

START_TEST (a_large_board_is_solved_once_for_an_edit)
{
  g_autoptr (LwDesign) large = lw_test_large_design (1, LW_MAX_SQUARES, 200, 30);
  g_autoptr (GPtrArray) solves = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_figures_unref);

  lw_document_reset (workspace->document, large, FALSE);
  lw_overlay_set_kind (workspace->overlay, LW_OVERLAY_VISITS);
  lw_job_wait_for_all ();
  note_solve (workspace->figures, solves);
  g_signal_connect (workspace->figures, "changed", G_CALLBACK (note_solve), solves);

  lw_editor_commit (workspace->editor, 0, NULL, NULL);
  lw_job_wait_for_all ();
  ck_assert_uint_eq (solves->len, 2);
  ck_assert_int_eq (((LwFigures *) solves->pdata[1])->known,
                    LW_FIGURES_FULL | LW_FIGURES_PLAYERS_PRICES);

  lw_document_lock_jump (workspace->document, 0, TRUE);
  ck_assert (!lw_job_is_busy (lw_live_figures_get_job (workspace->figures)));
  g_signal_handlers_disconnect_by_data (workspace->figures, solves);
}
END_TEST

START_TEST (a_cancelled_batch_is_kept_and_replays)
{
  LwRunner *runner = workspace->runner;

  lw_runner_run (runner, LW_MAX_GAMES, 3);
  while (lw_runner_get_batch (runner) == NULL || lw_runner_get_batch (runner)->games == 0)
    g_main_context_iteration (NULL, TRUE);
  lw_runner_cancel (runner);
  lw_job_wait_for_all ();
  ck_assert (lw_runner_get_batch (runner)->partial);

  lw_runner_replay (runner, LW_REPLAY_LONGEST);
  lw_job_wait_for_all ();
  lw_playback_skip (workspace->playback);
  lw_job_wait_for_all ();
  ck_assert_int_eq (lw_playback_get_state (workspace->playback)->game.winner, 0);
  ck_assert_int_eq (lw_playback_get_state (workspace->playback)->game.throws,
                    lw_runner_get_batch (runner)->max);
}
END_TEST

START_TEST (hints_price_a_go_that_is_not_there_yet)
{
  LwDesignFields fields = *lw_workspace_get_design (workspace);

  /* No snake may be as short as this go. */
  fields.brief.length.min = 10;
  lw_document_apply (workspace->document, &fields, NULL);
  lw_editor_give_effect (workspace->editor, 97, LW_MISS, 1);
  lw_editor_give_effect (workspace->editor, 97, LW_GO, 0);
  lw_editor_hover (workspace->editor, 94);
  lw_job_wait_for_all ();
  lw_assert_near (lw_live_hints_get_means (workspace->hints)[94],
                  lw_live_figures_get_newest (workspace->figures)->mean, 1e-9);
}
END_TEST

START_TEST (hints_come_in_minutes_for_several_players)
{
  LwDesignFields fields = *lw_workspace_get_design (workspace);
  g_autoptr (LwFigures) moved = NULL;

  fields.players = _i;
  lw_document_apply (workspace->document, &fields, NULL);
  lw_job_wait_for_all ();
  lw_editor_press (workspace->editor, 79, LW_GRIP_SQUARE);
  lw_editor_hover (workspace->editor, 97);
  lw_job_wait_for_all ();
  moved = lw_analyse (lw_editor_get_proposal (workspace->editor)->design, _i, LW_FIGURES_PLAYERS,
                      NULL, NULL);

  ck_assert_double_eq_tol (lw_live_hints_get_means (workspace->hints)[97], moved->mean, 1e-9);
  ck_assert_int_eq (lw_live_hints_has_minutes (workspace->hints), _i > 1);
  if (_i > 1)
    ck_assert_double_eq_tol (lw_live_hints_get_minutes (workspace->hints)[97],
                             moved->players.throws_mean / 6, 1e-9);
  else
    ck_assert_ptr_null (lw_live_hints_get_minutes (workspace->hints));
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_loop_test (tests, an_import_keeps_what_is_typed_meanwhile_and_stays_off_another_board,
                       0, 2);
  tcase_add_test (tests, figures_and_hints_follow_a_drag);
  tcase_add_test (tests, the_headline_of_a_slow_solve_comes_first_and_outlasts_a_stop);
  tcase_add_test (tests, results_go_stale_only_with_the_game);
  tcase_add_test (tests, whoever_hears_of_a_design_first_sees_nothing_of_the_last);
  tcase_add_test (tests, whereabouts_follow_the_slider);
  tcase_add_test (tests, the_search_has_a_route_once_it_reaches_the_finish);
  tcase_add_test (tests, the_last_runs_of_a_game_stay_listed);
  tcase_add_test (tests, a_run_settles_on_the_mean_for_its_own_players);
  tcase_add_test (tests, a_large_board_is_solved_once_for_an_edit);
  tcase_add_test (tests, a_cancelled_batch_is_kept_and_replays);
  tcase_add_test (tests, hints_price_a_go_that_is_not_there_yet);
  tcase_add_loop_test (tests, hints_come_in_minutes_for_several_players, 1, 4);
}
