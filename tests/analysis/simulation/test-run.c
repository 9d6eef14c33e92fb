/* A run as its callers see it: unfinished games, snapshots, stopping, replays, and its wording. */

#include "analysis/simulation/lw-test-batches.h"
#include "core/lw-error.h"
#include "core/lw-game.h"
#include "report/batch/lw-batch-report.h"
#include "support/lw-test.h"

static char *
join_warnings (LwBatch *batch, gboolean running)
{
  g_auto (GStrv) warnings = lw_batch_report_warnings (batch, running);

  return g_strjoinv (" ", warnings);
}

static char *
print_tables (LwBatch *batch, gboolean speed)
{
  g_autoptr (GPtrArray)
      lookup = lw_batch_report_tables (batch, batch->design->seconds_per_throw, speed);

  return lw_table_list_print (lookup);
}

/* Takes @text. */
static void
assert_reads (char *text, const char *expected)
{
  ck_assert_pstr_eq (text, expected);
  g_free (text);
}

START_TEST (test_unwinnable_board_answers_at_once)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("walled");
  g_autoptr (LwBatch) batch = lw_test_simulate (design, lw_batch_options_default (LW_MAX_GAMES));
  g_autoptr (LwTable) histogram = lw_batch_report_histogram (batch);
  g_autofree char *lookup = print_tables (batch, TRUE);

  ck_assert (!batch->partial);
  ck_assert_int_eq (batch->games, LW_MAX_GAMES);
  ck_assert_int_eq (batch->hopeless, LW_MAX_GAMES);
  ck_assert_int_eq (batch->finished, 0);
  ck_assert_int_eq (batch->median, 0);
  ck_assert_double_nan (batch->mean);

  assert_reads (lw_batch_report_average (batch), "No game was finished");
  assert_reads (lw_batch_report_interval (batch), NULL);
  assert_reads (join_warnings (batch, FALSE),
                "This board can never be won. "
                "1,000,000,000,000 games were stopped because nobody could win them.");
  ck_assert_int_eq (lw_table_count_rows (histogram), 0);
  ck_assert_ptr_null (strstr (lookup, "nan"));
}
END_TEST

/* With two dice, 36% of games stick on 99. */
START_TEST (test_hopeless_games_are_left_out)
{
  g_autoptr (LwDesign) design = lw_test_board_with_rules ("classic", "dice=2d6");
  g_autoptr (LwBatch) batch = lw_test_simulate (design, lw_batch_options_default (100000));
  g_autofree char *warnings = join_warnings (batch, FALSE);

  ck_assert_double_eq_tol ((double) batch->hopeless / 100000, 0.36, 0.01);
  ck_assert_int_eq (batch->unfinished, batch->hopeless);
  ck_assert_int_eq (batch->finished + batch->unfinished, 100000);
  lw_assert_contains (warnings, "were left out, so the average is misleading");
  lw_assert_contains (warnings, "nobody could win them");
}
END_TEST

/* Every game takes 20 throws, which is in the middle of a burst. */
START_TEST (test_limit_on_throws_is_exact)
{
  g_autoptr (LwDesign) design = lw_test_design (20, "", "dice=1,1");
  LwBatchOptions options = { .games = 50, .players = 1, .max_throws = 20, .kernel = _i };
  g_autoptr (LwBatch) in_time = lw_test_simulate (design, options);
  g_autoptr (LwBatch) too_late = NULL;

  options.max_throws--;
  too_late = lw_test_simulate (design, options);

  ck_assert_int_eq (in_time->finished, 50);
  assert_reads (lw_batch_report_average (in_time), "20.00 throws a game");
  assert_reads (join_warnings (in_time, FALSE), "");
  ck_assert_int_eq (too_late->unfinished, 50);
  assert_reads (join_warnings (too_late, FALSE), "50 games were not won by throw 19.");
}
END_TEST

START_TEST (test_chain_past_the_limit_is_refused)
{
  g_autoptr (LwDesign)
      design = lw_test_design (LW_MAX_SQUARES, "", "dice=2d100 again=doubles third=cancel");
  LwBatchOptions options = lw_batch_options_default (1);
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (lw_simulation_run (design, &options, NULL, NULL, &error));
  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_LIMIT));
}
END_TEST

/* Stops a run once it has shown a snapshot with enough games. */
typedef struct
{
  gint64 enough;
  GThread *caller;
  LwBatch *latest;
} Watch;

static void
keep_snapshot (LwBatch *snapshot, gpointer data)
{
  Watch *watch = data;

  ck_assert_ptr_eq (g_thread_self (), watch->caller);
  ck_assert (snapshot->partial);
  g_clear_pointer (&watch->latest, lw_batch_unref);
  watch->latest = lw_batch_ref (snapshot);
}

static gboolean
wants_more (double fraction, gpointer data)
{
  Watch *watch = data;

  return watch->latest == NULL || watch->latest->games < watch->enough;
}

static LwBatch *
run_watched (LwDesign *design, LwBatchOptions options, Watch *watch)
{
  LwProgress progress = { wants_more, watch };
  LwBatchWatcher watcher = { keep_snapshot, watch };

  watch->caller = g_thread_self ();
  return lw_simulation_run (design, &options, &progress, &watcher, NULL);
}

static void
assert_replays (LwBatch *batch, LwReplayChoice choice)
{
  g_autoptr (GArray) throws = lw_simulation_replay (batch, choice, NULL, NULL);
  g_autoptr (LwBoard) board = lw_board_new (batch->design);
  LwGame game = lw_game_begin (board, batch->options.players);

  for (guint i = 0; i < throws->len && game.winner == LW_NO_WINNER; i++)
    lw_game_play (&game, &g_array_index (throws, LwThrow, i));
  ck_assert_int_ne (game.winner, LW_NO_WINNER);
  ck_assert_int_eq (game.throws, throws->len);
  ck_assert_int_eq (game.throws, choice == LW_REPLAY_SHORTEST ? batch->min : batch->max);
}

START_TEST (test_stopping_keeps_the_games_so_far)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("classic");
  LwBatchOptions options = lw_batch_options_default (LW_MAX_GAMES);
  Watch watch = { .enough = 1 };
  g_autoptr (LwBatch) batch = run_watched (design, options, &watch);
  g_autoptr (LwBatch) snapshot = watch.latest;
  g_autofree char *warnings = join_warnings (batch, FALSE);
  gint64 counted = 0;

  for (int length = 0; length <= batch->max; length++)
    counted += batch->histogram[length];

  ck_assert (batch->partial);
  ck_assert_int_ge (batch->games, snapshot->games);
  ck_assert_int_eq (counted, batch->games);
  ck_assert_double_gt (snapshot->seconds_left, 0);
  assert_replays (batch, LW_REPLAY_LONGEST);

  lw_assert_contains (warnings, "Partial result");
  assert_reads (join_warnings (snapshot, TRUE), "");
}
END_TEST

/* A block here takes a second or more. Some of its games are won early, and must not be counted
 * alone. */
START_TEST (test_stopping_drops_a_block_in_play)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("slowest-known");
  LwBatchOptions options = { .games = LW_MAX_GAMES, .players = 2, .max_throws = LW_MAX_THROWS };
  Watch watch = { .enough = 0 };
  g_autoptr (LwBatch) batch = run_watched (design, options, &watch);

  lw_batch_unref (watch.latest);
  ck_assert (batch->partial);
  ck_assert_int_eq (batch->games % 1024, 0);
  ck_assert_int_le (batch->finished, batch->games);
  ck_assert_int_eq (batch->max > 0, batch->finished > 0);
}
END_TEST

START_TEST (test_replays_win_at_the_recorded_lengths)
{
  int n_replayed = 0;
  LwRandom random;

  lw_random_init (&random, 5, 0);
  for (int i = 0; i < 40; i++)
    {
      g_autoptr (LwDesign) drawn = lw_test_random_design (&random, 60);
      g_autoptr (LwDesign) design = lw_test_with_rules (drawn, i % 2 == 0 ? "capture=true" : "");
      LwBatchOptions options = {
        .games = 3000, .players = MAX (1, i % 5), .seed = i, .max_throws = 100
      };
      g_autoptr (LwBatch) batch = lw_test_simulate (design, options);

      if (batch->finished == 0)
        continue;
      assert_replays (batch, LW_REPLAY_SHORTEST);
      assert_replays (batch, LW_REPLAY_LONGEST);
      n_replayed++;
    }
  ck_assert_int_gt (n_replayed, 20);
}
END_TEST

START_TEST (test_replay_from_a_large_block)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("classic");
  g_autoptr (LwBatch) batch = lw_test_simulate (design, lw_batch_options_default (2000000));

  ck_assert_int_ge (batch->max_block, 256);
  assert_replays (batch, LW_REPLAY_LONGEST);
}
END_TEST

START_TEST (test_replay_with_short_bursts)
{
  g_autoptr (LwDesign) design = lw_test_board_with_rules ("thirty", "dice=1d30 finish=pass");
  g_autoptr (LwBatch) batch = lw_test_simulate (design, lw_batch_options_default (5000));

  ck_assert_int_gt (batch->max, 4);
  assert_replays (batch, LW_REPLAY_SHORTEST);
  assert_replays (batch, LW_REPLAY_LONGEST);
}
END_TEST

static gboolean
stop_half_way (double fraction, gpointer data)
{
  return fraction <= 0.5;
}

START_TEST (test_replay_can_be_stopped)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("classic");
  g_autoptr (LwBatch) batch = lw_test_simulate (design, lw_batch_options_default (100));
  LwProgress progress = { stop_half_way };
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (lw_simulation_replay (batch, LW_REPLAY_LONGEST, &progress, &error));
  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_CANCELLED));
}
END_TEST

START_TEST (test_wording_says_whose_throws_are_counted)
{
  g_autoptr (LwDesign) design = lw_test_design (20, "", "dice=1,1");
  LwBatchOptions options = { .games = 1000, .players = 2, .seed = 12345, .max_throws = 50 };
  g_autoptr (LwBatch) lookup = lw_test_simulate (design, options);
  g_autoptr (LwBatch) alone = lw_test_simulate (design, lw_batch_options_default (1));
  g_autoptr (LwTable) wins = lw_batch_report_wins (lookup);
  g_autofree char *text = print_tables (lookup, FALSE);

  assert_reads (lw_batch_report_interval (alone), "Average of 1 game for one player.");
  assert_reads (lw_batch_report_interval (lookup),
                "Average of 1,000 games, counting the throws of all 2 players. "
                "95% interval: 39.00 to 39.00.");
  ck_assert_ptr_null (lw_batch_report_wins (alone));
  ck_assert_str_eq (lw_table_get_cell (wins, 0, 2)->text, "100.0%");
  ck_assert_str_eq (lw_table_get_cell (wins, 1, 1)->text, "0");
  lw_assert_contains (text, "all 2 players together");
  lw_assert_contains (text, "12345");
  ck_assert_ptr_null (strstr (text, "Games a second"));
}
END_TEST

START_TEST (test_wording_of_progress_and_precision)
{
  struct _LwBatch batch = {
    .options = { .games = 1000000000, .players = 1 },
    .partial = TRUE,
    .games = 12000000,
    .finished = 12000000,
    .mean = 39.22512,
    .ci95_high = 39.22668,
    .games_per_second = 151234567,
    .seconds_left = 6.2,
  };

  assert_reads (lw_batch_report_average (&batch), "39.225 throws a game");
  assert_reads (lw_batch_report_progress (&batch),
                "12,000,000 of 1,000,000,000 games, 151,000,000 a second, 7 seconds left");

  batch.games_per_second = 42;
  batch.seconds_left = 3 * 3600;
  assert_reads (lw_batch_report_progress (&batch),
                "12,000,000 of 1,000,000,000 games, 42 a second, 3 hours left");

  batch.games = 0;
  batch.games_per_second = NAN;
  assert_reads (lw_batch_report_progress (&batch), "0 of 1,000,000,000 games");
}
END_TEST

START_TEST (test_listed_games_are_those_of_the_batch)
{
  g_autoptr (LwDesign) design = lw_test_board_with_rules ("classic", "capture=true again=highest");
  LwBatchOptions options = { .games = 3000, .players = 3, .seed = 5, .max_throws = 100 };
  g_autoptr (LwBatch) batch = lw_test_simulate (design, options);
  g_autoptr (GArray) games = lw_simulation_list_games (design, &options, G_MAXINT, NULL, NULL);
  gint64 histogram[101] = { 0 };
  gint64 wins[LW_MAX_PLAYERS] = { 0 };

  ck_assert_uint_eq (games->len, 3000);
  for (guint i = 0; i < games->len; i++)
    {
      LwGameResult game = g_array_index (games, LwGameResult, i);

      histogram[game.throws]++;
      wins[game.winner] += game.throws > 0;
    }
  ck_assert_int_eq (histogram[0], batch->unfinished);
  ck_assert_mem_eq (histogram + 1, batch->histogram + 1, batch->max * sizeof (gint64));
  ck_assert_mem_eq (wins, batch->wins, sizeof wins);
}
END_TEST

START_TEST (test_averages_lead_from_the_first_game_to_the_batch)
{
  static const int sizes[] = { 1, 10, 1024, 5000, 400000 };
  g_autoptr (LwDesign) design = lw_test_load_board ("classic");
  LwBatchOptions options = lw_batch_options_default (sizes[_i]);
  g_autoptr (GArray) games = lw_simulation_list_games (design, &options, G_MAXINT, NULL, NULL);
  g_autoptr (LwBatch) batch = NULL;
  LwAverage average = { 0 };
  gint64 throws = 0;
  gint64 counted = 0;

  options.with_averages = TRUE;
  batch = lw_test_simulate (design, options);
  ck_assert_uint_lt (batch->averages->len, 200);
  for (guint i = 0; i < batch->averages->len; i++)
    {
      average = g_array_index (batch->averages, LwAverage, i);
      ck_assert (average.games > counted && average.games <= MAX (2 * counted, 1));
      for (; counted < average.games; counted++)
        throws += g_array_index (games, LwGameResult, counted).throws;
      ck_assert_double_eq (average.mean, (double) throws / (double) counted);
    }
  ck_assert_int_eq (average.games, sizes[_i]);
  if (sizes[_i] > 1)
    lw_assert_near (average.ci95_high, batch->ci95_high, 1e-9);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_test (tests, test_unwinnable_board_answers_at_once);
  tcase_add_test (tests, test_hopeless_games_are_left_out);
  tcase_add_loop_test (tests, test_limit_on_throws_is_exact, LW_KERNEL_AUTO, LW_KERNEL_PLAIN + 1);
  tcase_add_test (tests, test_chain_past_the_limit_is_refused);
  tcase_add_test (tests, test_stopping_keeps_the_games_so_far);
  tcase_add_test (tests, test_stopping_drops_a_block_in_play);
  tcase_add_test (tests, test_replays_win_at_the_recorded_lengths);
  tcase_add_test (tests, test_replay_from_a_large_block);
  tcase_add_test (tests, test_replay_with_short_bursts);
  tcase_add_test (tests, test_replay_can_be_stopped);
  tcase_add_test (tests, test_wording_says_whose_throws_are_counted);
  tcase_add_test (tests, test_wording_of_progress_and_precision);
  tcase_add_test (tests, test_listed_games_are_those_of_the_batch);
  tcase_add_loop_test (tests, test_averages_lead_from_the_first_game_to_the_batch, 0, 5);
}
