/* Honest statistics: fair dice, histograms that fit, intervals that cover, figures as defined. */

#include "analysis/simulation/lw-tally-private.h"
#include "analysis/simulation/lw-test-batches.h"
#include "support/lw-test.h"

/* Althoen, King and Schilling, 1993. */
#define CLASSIC_MEAN 39.225122

#define assert_fits(fit)                                                                           \
  ck_assert_msg (fabs ((fit).z) < 4, "chi-squared is %g at %d degrees", (fit).chi_squared,         \
                 (fit).degrees)

static const char *const dice[] = {
  "dice=1d2", "dice=1d5",   "dice=1d6", "dice=1,1,2,3,4,6",        "dice=1d15",
  "dice=2d6", "dice=1d100", "dice=4d6", "dice=2d37 again=doubles", "dice=4d100",
};

static LwSetup *
set_up_dice (const char *rules)
{
  g_autoptr (LwDesign) design = lw_test_design (1000, "", rules);
  LwBatchOptions options = lw_batch_options_default (LW_BLOCK_GAMES);

  return lw_setup_new (design, &options, NULL, NULL);
}

static double
get_chance (const LwChain *chain, int outcome)
{
  return (double) chain->chances[outcome].ways / chain->n_rolls;
}

/* Each throw of a burst is paired with the next, so a link between the digits of a word would show.
 */
START_TEST (test_dice_are_fair_and_independent)
{
  g_autoptr (LwSetup) setup = set_up_dice (dice[_i]);
  g_autofree LwDealer *dealer = g_new (LwDealer, 1);
  int n = setup->chain->n_outcomes;
  g_autofree gint64 *counts = g_new0 (gint64, n * n);
  g_autofree double *chances = g_new (double, n *n);
  LwFit fit;

  for (int cell = 0; cell < n * n; cell++)
    chances[cell] = get_chance (setup->chain, cell / n) * get_chance (setup->chain, cell % n);

  lw_dealer_begin (dealer, &setup->deal, _i, 0);
  for (int burst = 0; burst < 10; burst++)
    {
      lw_dealer_deal_burst (dealer, LW_BLOCK_GAMES);
      for (int place = 0; place < LW_BLOCK_GAMES; place++)
        for (int i = 0; i < LW_BURST_THROWS; i += 2)
          counts[lw_dealer_get_outcome (dealer, place, i) * n
                 + lw_dealer_get_outcome (dealer, place, i + 1)]++;
    }
  fit = lw_test_fit_counts (counts, chances, n * n);
  assert_fits (fit);
}
END_TEST

/* No sample could show a bias of one word in 65,536, so all of them are tried. */
START_TEST (test_every_hand_has_as_many_words)
{
  g_autoptr (LwSetup) setup = set_up_dice (dice[_i]);
  g_autofree LwDealer *dealer = g_new (LwDealer, 1);
  int n_words[LW_MAX_HANDS] = { 0 };

  lw_dealer_begin (dealer, &setup->deal, 0, 0);
  for (guint32 word = 0; word <= G_MAXUINT16; word++)
    {
      guint16 kept = word;

      lw_dealer_replace_unfair (dealer, &kept, 1);
      n_words[(word * setup->deal.n_values) >> 16] += kept == word;
    }
  for (int hand = 0; hand < setup->deal.n_hands; hand++)
    ck_assert_int_eq (n_words[hand], 65536 / setup->deal.n_hands);
}
END_TEST

static const char *const rule_sets[] = {
  "",
  "finish=bounce dice=1,1,2,3,4,6",
  "finish=pass start=1 dice=1d4",
  "enter_on=6 again=highest third=restart",
  "dice=2d6 again=doubles third=cancel",
  "dice=3d12 finish=pass",
};

START_TEST (test_histogram_fits_the_exact_distribution)
{
  g_autoptr (LwDesign) design = lw_test_board_with_rules ("classic", rule_sets[_i / 3]);
  LwBatchOptions options = lw_batch_options_default (100000);
  g_autoptr (LwBatch) batch = NULL;
  LwFit fit;

  options.kernel = _i % 3;
  options.seed = _i;
  batch = lw_test_simulate (design, options);
  fit = lw_test_fit_batch (batch);
  assert_fits (fit);
}
END_TEST

START_TEST (test_fit_rejects_another_game)
{
  g_autoptr (LwDesign) exact = lw_test_load_board ("classic");
  g_autoptr (LwDesign) bounce = lw_test_with_rules (exact, "finish=bounce");
  g_autoptr (LwBatch) batch = lw_test_simulate (bounce, lw_batch_options_default (100000));
  struct _LwBatch mislabelled = *batch;

  mislabelled.design = exact;
  ck_assert_double_gt (lw_test_fit_batch (&mislabelled).z, 10);
}
END_TEST

START_TEST (test_million_games_agree_with_the_published_mean)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("classic");
  g_autoptr (LwBatch) batch = lw_test_simulate (design, lw_batch_options_default (1000000));

  ck_assert_double_eq_tol (batch->mean, CLASSIC_MEAN, 4 * batch->sd / 1000);
  ck_assert_int_eq (batch->min, 7);
  ck_assert_int_eq (batch->unfinished, 0);
}
END_TEST

/* Of 1,000 intervals 950 should cover, give or take 7. */
START_TEST (test_interval_covers_95_times_in_100)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("classic");
  LwBatchOptions options = lw_batch_options_default (1000);
  int covered = 0;

  for (options.seed = 0; options.seed < 1000; options.seed++)
    {
      g_autoptr (LwBatch) batch = lw_test_simulate (design, options);

      covered += batch->ci95_low <= CLASSIC_MEAN && CLASSIC_MEAN <= batch->ci95_high;
    }
  ck_assert_int_ge (covered, 929);
  ck_assert_int_le (covered, 971);
}
END_TEST

/* Each throw wins with a chance of one half, so the seats share the wins as 4 to 2 to 1. */
START_TEST (test_wins_by_seat)
{
  static const double chances[] = { 4.0 / 7, 2.0 / 7, 1.0 / 7 };
  g_autoptr (LwDesign) design = lw_test_design (2, "", "dice=0,2");
  LwBatchOptions options = lw_batch_options_default (70000);
  g_autoptr (LwBatch) batch = NULL;
  LwFit fit;

  options.players = 3;
  batch = lw_test_simulate (design, options);
  fit = lw_test_fit_counts (batch->wins, chances, 3);
  assert_fits (fit);
  ck_assert_double_eq_tol (batch->mean, 2, 0.03);
}
END_TEST

/* Returns the batch with @n_short games of @shortest throws and @n_long of @longest. */
static LwBatch *
make_batch (int shortest, gint64 n_short, int longest, gint64 n_long)
{
  g_autoptr (LwDesign) design = lw_test_design (10, "", "");
  LwBatchOptions options = lw_batch_options_default (n_short + n_long);
  g_auto (LwTally) tally = { 0 };

  lw_tally_init (&tally);
  tally.totals = (LwScores){
    .games = options.games,
    .wins = { options.games },
    .shortest = { shortest },
    .longest = { longest },
  };
  g_array_set_size (tally.histogram, longest + 1);
  g_array_index (tally.histogram, gint64, shortest) += n_short;
  g_array_index (tally.histogram, gint64, longest) += n_long;
  return lw_batch_new (design, &options, &tally, "general", 1);
}

START_TEST (test_figures_are_as_defined)
{
  g_autoptr (LwBatch) batch = make_batch (3, 2, 9, 2);

  ck_assert_double_eq (batch->mean, 6);
  lw_assert_near (batch->sd, sqrt (36.0 / 3), 1e-15);
  lw_assert_near (batch->ci95_low, 6 - 3.182446305283708 * sqrt (12) / 2, 1e-13);
  lw_assert_near (batch->ci95_high, 6 + 3.182446305283708 * sqrt (12) / 2, 1e-15);
  ck_assert_int_eq (batch->median, 3);
  ck_assert_int_eq (lw_batch_get_percentile (batch, 51), 9);
}
END_TEST

START_TEST (test_one_game_has_no_spread)
{
  g_autoptr (LwBatch) batch = make_batch (5, 1, 5, 0);

  ck_assert_double_eq (batch->mean, 5);
  ck_assert_int_eq (batch->median, 5);
  ck_assert_double_nan (batch->sd);
  ck_assert_double_nan (batch->ci95_low);
  ck_assert_double_nan (batch->ci95_high);
}
END_TEST

START_TEST (test_nothing_overflows_at_the_limits)
{
  gint64 half = LW_MAX_GAMES / 2;
  g_autoptr (LwBatch) batch = make_batch (LW_MAX_THROWS - 1, half - 1, LW_MAX_THROWS, half + 1);

  lw_assert_near (batch->mean, LW_MAX_THROWS - 0.5, 1e-15);
  lw_assert_near (batch->sd, 0.5, 1e-11);
  ck_assert_int_eq (batch->median, LW_MAX_THROWS);
}
END_TEST

/* From printed lookup of Student's t. */
static const struct
{
  int games;
  double width;
} widths[] = { { 2, 12.7062 },  { 3, 4.3027 },   { 10, 2.2622 }, { 31, 2.0423 },
               { 101, 1.9840 }, { 999, 1.9623 }, { 1000, 1.96 } };

START_TEST (test_few_games_get_students_interval)
{
  g_autoptr (LwBatch) batch = make_batch (3, 1, 9, widths[_i].games - 1);
  double standard_error = batch->sd / sqrt (widths[_i].games);

  ck_assert_double_eq_tol ((batch->ci95_high - batch->mean) / standard_error, widths[_i].width,
                           5e-5);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, test_dice_are_fair_and_independent, 0, G_N_ELEMENTS (dice));
  /* The last two need 32-bit words. */
  tcase_add_loop_test (tests, test_every_hand_has_as_many_words, 0, G_N_ELEMENTS (dice) - 2);
  tcase_add_loop_test (tests, test_histogram_fits_the_exact_distribution, 0,
                       3 * G_N_ELEMENTS (rule_sets));
  tcase_add_test (tests, test_fit_rejects_another_game);
  tcase_add_test (tests, test_million_games_agree_with_the_published_mean);
  tcase_add_test (tests, test_interval_covers_95_times_in_100);
  tcase_add_test (tests, test_wins_by_seat);
  tcase_add_test (tests, test_figures_are_as_defined);
  tcase_add_test (tests, test_one_game_has_no_spread);
  tcase_add_test (tests, test_nothing_overflows_at_the_limits);
  tcase_add_loop_test (tests, test_few_games_get_students_interval, 0, G_N_ELEMENTS (widths));
}
