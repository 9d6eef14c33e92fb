/* Over seeded random boards and rules, the exact figures agree with a dense solve, with games
 * played move by move and with the simulator, and every what-if price agrees with a full solve. */

#include "analysis/exact/lw-analyse.h"
#include "analysis/exact/lw-moments-private.h"
#include "analysis/exact/lw-reference.h"
#include "analysis/exact/lw-renewal-private.h"
#include "analysis/exact/lw-what-if.h"
#include "analysis/lw-route.h"
#include "analysis/simulation/lw-simulation.h"
#include "core/lw-game.h"
#include "core/lw-validator.h"
#include "support/lw-test.h"

#define MAX_SQUARES 36
#define PLAYERS 3

/* Boards from this seed on have special squares and a goal. Most tests run once on each kind. */
#define PARTY_SEEDS 100000

/* Sampled figures may be this many standard errors out. The seeds are fixed. */
#define SIGMAS 5

typedef struct
{
  LwDesign *design;
  LwChain *chain;
  LwFigures *figures;
} Case;

static void
case_clear (Case *test)
{
  lw_design_unref (test->design);
  lw_chain_free (test->chain);
  lw_figures_unref (test->figures);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Case, case_clear)

static Case
random_case (int seed, int players)
{
  LwRandom random;
  Case test;

  lw_random_init (&random, seed, 0);
  test.design = seed >= PARTY_SEEDS ? lw_test_random_party (&random, MAX_SQUARES)
                                    : lw_test_random_design (&random, MAX_SQUARES);
  test.chain = lw_chain_new_for_design (test.design, NULL, NULL);
  test.figures = lw_analyse (test.design, players, LW_FIGURES_GAME | LW_FIGURES_PRICES, NULL, NULL);
  return test;
}

static void
check_against_dense (const Case *test)
{
  const LwChain *chain = test->chain;
  g_autoptr (LwReach) reach = lw_reach_new (chain);
  g_autofree double *wins = g_new0 (double, chain->n_states);
  g_autofree double *throws = g_new0 (double, chain->n_states);
  g_autofree double *squared = g_new0 (double, chain->n_states);
  double mean;

  for (int state = 0; state < chain->n_states; state++)
    for (int i = 0; i < chain->n_outcomes; i++)
      {
        double chance = (double) chain->chances[i].ways / chain->n_rolls;

        throws[state] += chance;
        wins[state] += lw_chain_get_steps (chain, state)[i].next == chain->win ? chance : 0;
      }
  lw_reference_solve (chain, reach->can_win, wins);
  ck_assert_double_eq_tol (test->figures->finish_chance, wins[chain->start], 1e-9);
  ck_assert (isnan (lw_moments_find_mean (chain, NULL)) == (reach->winnable != LW_WINNABLE_ALWAYS));
  if (reach->winnable != LW_WINNABLE_ALWAYS)
    return;

  lw_reference_solve (chain, reach->reachable, throws);
  for (int state = 0; state < chain->n_states; state++)
    squared[state] = 2 * throws[state] - 1;
  lw_reference_solve (chain, reach->reachable, squared);

  mean = throws[chain->start];
  lw_assert_near (test->figures->mean, mean, 1e-9);
  lw_assert_near (pow (test->figures->sd, 2) + mean * mean, squared[chain->start], 1e-9);
  for (int square = 0; square <= chain->squares; square++)
    if (square != chain->win && !isnan (test->figures->squares[square].throws_left))
      lw_assert_near (test->figures->squares[square].throws_left, throws[square], 1e-9);
}

START_TEST (moments_match_a_dense_solve)
{
  int n_checked = 0;

  for (int seed = 0; seed < 300; seed++)
    {
      g_auto (Case) test = random_case (seed + _i * PARTY_SEEDS, 1);

      if (test.chain->n_states > 200)
        continue;
      check_against_dense (&test);
      n_checked++;
    }
  ck_assert_int_gt (n_checked, 250);
}
END_TEST

START_TEST (distribution_matches_plain_stepping)
{
  for (int seed = 1000; seed < 1200; seed++)
    {
      g_auto (Case) test = random_case (seed + _i * PARTY_SEEDS, 1);
      g_autofree double *mass = g_new0 (double, test.chain->n_states);
      int n_throws = MIN (test.figures->n_distribution, 400);
      g_autofree double *located = lw_analyse_whereabouts (test.design, n_throws, NULL, NULL);
      double won = 0, worst = 0;

      mass[test.chain->start] = 1;
      for (int i = 0; i < n_throws; i++)
        {
          double chance = lw_reference_throw (test.chain, mass);

          worst = MAX (worst, fabs (test.figures->distribution[i] - chance));
          won += chance;
        }
      for (int state = 0; state < test.chain->n_states; state++)
        located[test.chain->states[state].square] -= mass[state];
      located[test.chain->win] -= won;
      for (int square = 0; square <= test.chain->squares; square++)
        worst = MAX (worst, fabs (located[square]));

      ck_assert_double_lt (worst, 1e-11);
      ck_assert_double_eq_tol (lw_figures_chance_between (test.figures, 1, n_throws), won, 1e-11);
      if (n_throws < 400)
        ck_assert_double_lt (test.figures->finish_chance - won, 1e-9);
    }
}
END_TEST

START_TEST (shortest_route_replays_to_a_win)
{
  for (int seed = 2000; seed < 2200; seed++)
    {
      g_auto (Case) test = random_case (seed + _i * PARTY_SEEDS, 1);
      g_autoptr (LwBoard) board = lw_board_new (test.design);
      const GArray *route = test.figures->route;
      LwGame game = lw_game_begin (board, 1);

      for (guint i = 0; i < route->len; i++)
        {
          LwThrow thrown;

          ck_assert (lw_rules_find_throw (&board->rules,
                                          g_array_index (route, LwRouteStep, i).outcome, &thrown));
          lw_game_play (&game, &thrown);
          if ((int) i < test.figures->n_distribution)
            ck_assert ((test.figures->distribution[i] > 0) == (i + 1 == route->len));
        }
      ck_assert ((game.winner == 0) == (test.figures->winnable != LW_WINNABLE_NEVER));
    }
}
END_TEST

/* A count that is made once in every game. */
typedef struct
{
  double in_game;
  double sum;
  double sum_of_squares;
} Tally;

typedef struct
{
  Tally throws, rounds, wins[PLAYERS], visits[MAX_SQUARES + 1], uses[MAX_SQUARES + 1];
} Tallies;

static void
close_game (Tally *tallies, int n_tallies)
{
  for (int i = 0; i < n_tallies; i++)
    {
      tallies[i].sum += tallies[i].in_game;
      tallies[i].sum_of_squares += tallies[i].in_game * tallies[i].in_game;
      tallies[i].in_game = 0;
    }
}

static void
play_game (const LwBoard *board, int players, LwRandom *random, Tallies *tallies)
{
  LwGame game = lw_game_begin (board, players);

  while (game.winner == LW_NO_WINNER)
    {
      LwThrow thrown = lw_dice_roll (&board->rules.dice, random);
      LwPlay play = lw_game_play (&game, &thrown);
      g_autoptr (GArray) path = lw_play_trace (&play, board);

      tallies->throws.in_game++;
      tallies->visits[play.move.next.square].in_game++;
      for (guint i = 0; i < path->len; i++)
        tallies->uses[g_array_index (path, LwLeg, i).from].in_game +=
            lw_leg_is_of_square (&g_array_index (path, LwLeg, i));
    }

  tallies->rounds.in_game = game.round;
  tallies->wins[game.winner].in_game++;
  close_game (&tallies->throws, 1);
  close_game (&tallies->rounds, 1);
  close_game (tallies->wins, PLAYERS);
  close_game (tallies->visits, MAX_SQUARES + 1);
  close_game (tallies->uses, MAX_SQUARES + 1);
}

static void
assert_tally (const Tally *tally, int games, double exact)
{
  double mean = tally->sum / games;
  /* A rare count varies at least as a Poisson one, even if the sample did not show it. */
  double variance = MAX (tally->sum_of_squares / games - mean * mean, MIN (exact, 1));

  ck_assert_double_le (fabs (mean - exact), SIGMAS * sqrt (variance / games));
}

static void
check_against_play (const Case *test, LwRandom *random)
{
  const int games = 2000;
  LwFigures *figures = test->figures;
  g_autoptr (LwBoard) board = lw_board_new (test->design);
  Tallies alone = { 0 }, together = { 0 };

  for (int game = 0; game < games; game++)
    {
      play_game (board, 1, random, &alone);
      play_game (board, PLAYERS, random, &together);
    }

  assert_tally (&alone.throws, games, figures->mean);
  assert_tally (&alone.rounds, games, figures->turns_mean);
  for (int square = 0; square <= board->squares; square++)
    assert_tally (&alone.visits[square], games, figures->squares[square].visits);
  for (int i = 0; i < test->design->n_jumps; i++)
    assert_tally (&alone.uses[test->design->jumps[i].from], games, figures->jumps[i].uses);

  assert_tally (&together.throws, games, figures->players.throws_mean);
  assert_tally (&together.rounds, games, figures->players.rounds_mean);
  for (int seat = 0; seat < PLAYERS; seat++)
    assert_tally (&together.wins[seat], games, figures->players.win_chance[seat]);
}

static void
check_against_simulator (const Case *test, int seed)
{
  const LwPlayersFigures *table = &test->figures->players;
  LwBatchOptions options = lw_batch_options_default (10000);
  g_autoptr (LwBatch) batch = NULL;

  options.players = PLAYERS;
  options.seed = seed;
  options.threads = 1;
  batch = lw_simulation_run (test->design, &options, NULL, NULL, NULL);
  ck_assert_double_le (fabs (batch->mean - table->throws_mean), SIGMAS * batch->sd / 100 + 1e-9);
  ck_assert_double_ge (table->throws_median, lw_batch_get_percentile (batch, 47));
  ck_assert_double_le (table->throws_median, lw_batch_get_percentile (batch, 53));
  ck_assert_double_ge (table->throws_p90, lw_batch_get_percentile (batch, 88));
  ck_assert_double_le (table->throws_p90, lw_batch_get_percentile (batch, 92));
}

START_TEST (figures_match_play_and_simulation)
{
  int n_checked = 0;

  for (int seed = 3000; seed < 3080; seed++)
    {
      g_auto (Case) test = random_case (seed + _i * PARTY_SEEDS, PLAYERS);
      LwRandom random;

      if (!(test.figures->mean < 60))
        continue;
      lw_random_init (&random, seed, 1);
      check_against_play (&test, &random);
      check_against_simulator (&test, seed);
      n_checked++;
    }
  ck_assert_int_gt (n_checked, 40);
}
END_TEST

static double
solve_afresh (LwDesign *design, int from, int to)
{
  LwJump jump = lw_jump_between (from, to);
  int index = lw_design_find_start (design, from);
  g_autoptr (LwDesign)
      edited = from == to && index == LW_NO_JUMP
                   ? lw_design_ref (design)
                   : lw_design_with_jump (design, index, from != to ? &jump : NULL);
  g_autoptr (LwFigures) figures = NULL;

  if (!lw_validate_possible (edited, NULL))
    return NAN;
  figures = lw_analyse (edited, 1, LW_FIGURES_HEADLINE, NULL, NULL);
  return figures->mean;
}

static void
assert_same_mean (double mean, double expected)
{
  if (isnan (expected))
    ck_assert_double_nan (mean);
  else
    lw_assert_near (mean, expected, 1e-10);
}

/* Tries random edits of @design with the jump at @lifted taken out: a fifth of them removals. */
static void
check_prices (LwDesign *design, int lifted, LwRandom *random, int n_edits)
{
  g_autoptr (LwWhatIf) what_if = lw_what_if_new (design, lifted, NULL, NULL);
  g_autoptr (LwDesign) base = lifted == LW_NO_JUMP ? lw_design_ref (design)
                                                   : lw_design_with_jump (design, lifted, NULL);

  for (int edit = 0; edit < n_edits; edit++)
    {
      int from = 1 + lw_random_below (random, design->squares - 1);
      int to = edit % 5 == 0 ? from : 1 + lw_random_below (random, design->squares);
      int present = lw_design_find_start (base, from);
      double expected;

      if (from == design->goal
          || (present != LW_NO_JUMP && !lw_jump_leads_away (&base->jumps[present])))
        continue;
      expected = solve_afresh (base, from, to);
      assert_same_mean (lw_what_if_price (what_if, from, to, NULL), expected);
      assert_same_mean (lw_what_if_solve (what_if, from, to, NULL), expected);
    }
}

START_TEST (prices_match_a_full_solve_under_any_rules)
{
  for (int seed = 4000; seed < 4200; seed++)
    {
      g_auto (Case) test = random_case (seed + _i * PARTY_SEEDS, 1);
      LwDesign *design = test.design;
      LwRandom random;

      lw_random_init (&random, seed, 1);
      check_prices (design, lw_random_below (&random, design->n_jumps + 1) - 1, &random, 20);
      for (int i = 0; i < design->n_jumps; i++)
        {
          g_autoptr (LwDesign) without = lw_design_with_jump (design, i, NULL);
          g_autoptr (LwFigures) figures = lw_analyse (without, 1, LW_FIGURES_TRAFFIC, NULL, NULL);

          assert_same_mean (test.figures->jumps[i].mean_without, figures->mean);
          assert_same_mean (test.figures->jumps[i].turns_without,
                            lw_jump_leads_away (&design->jumps[i]) ? NAN : figures->turns_mean);
        }
    }
}
END_TEST

static const char *const priced_boards[] = { "classic", "slowest-known", "walled", "one-way-out" };

START_TEST (prices_match_a_full_solve_on_hard_boards)
{
  g_autoptr (LwDesign) design = lw_test_load_board (priced_boards[_i]);
  LwRandom random;

  lw_random_init (&random, _i, 0);
  for (int lifted = LW_NO_JUMP; lifted < design->n_jumps; lifted++)
    check_prices (design, lifted, &random, 40);
}
END_TEST

START_TEST (prices_match_a_full_solve_on_a_large_board)
{
  g_autoptr (LwDesign) design = lw_test_large_design (7, 1500, 300, 60);
  LwRandom random;

  lw_random_init (&random, 7, 0);
  check_prices (design, 5, &random, 40);
}
END_TEST

START_TEST (closing_a_wall_has_no_price)
{
  g_autoptr (LwDesign) design = lw_test_design (30, "11>1 12>2 13>3 14>4 15>5", "");
  g_autoptr (LwWhatIf) what_if = lw_what_if_new (design, LW_NO_JUMP, NULL, NULL);

  lw_what_if_set_tolerance (what_if, 0.1);
  ck_assert_double_nan (lw_what_if_price (what_if, 16, 6, NULL));
  ck_assert_double_gt (lw_what_if_price (what_if, 17, 6, NULL), lw_what_if_get_mean (what_if));
}
END_TEST

static const struct
{
  const char *rules;
  int longest;
} renewed[] = {
  { "again=highest third=forfeit", 40 },
  { "again=highest third=restart dice=1d3 chain=true", 20 },
  { "again=doubles third=restart dice=2d2 finish=bounce start=1", 600 },
  { "again=highest third=forfeit finish=pass enter_on=6 chain=true", 600 },
  { "dice=1d4", 40 },
};

/* The renewal is asked directly, since what-if would hide its failures behind a full solve. */
START_TEST (low_rank_prices_hold_under_a_punished_third_throw)
{
  g_autoptr (LwDesign) plain = lw_test_large_design (_i + 1, 600, 80, renewed[_i].longest);
  g_autoptr (LwDesign) design = lw_test_with_rules (plain, renewed[_i].rules);
  g_autoptr (LwBoard) board = lw_board_new (design);
  g_autoptr (LwChain) chain = lw_chain_new (board, NULL, NULL);
  LwRenewal *renewal = lw_renewal_new (board, chain);
  LwRandom random;

  for (int i = 0; i < design->n_jumps; i++)
    {
      LwJump jump = design->jumps[i];

      assert_same_mean (lw_renewal_price (renewal, jump.from, jump.to, jump.from, 1e-10, NULL),
                        solve_afresh (design, jump.from, jump.from));
    }
  lw_renewal_free (renewal);

  lw_random_init (&random, _i, 0);
  check_prices (design, 3, &random, 60);
}
END_TEST

START_TEST (low_rank_prices_hold_with_special_squares)
{
  g_autoptr (LwDesign) design = lw_test_design (400,
                                                "20>90 90:miss2 150>30 30:again 200:go0 210:miss1 "
                                                "216:miss1 300>210 398>350 399>351 400:go380",
                                                "again=highest third=forfeit goal=390");
  LwRandom random;

  lw_random_init (&random, 1, 0);
  check_prices (design, LW_NO_JUMP, &random, 100);
  for (int from = 80; from < 90; from++)
    {
      g_autoptr (LwWhatIf) what_if = lw_what_if_new (design, LW_NO_JUMP, NULL, NULL);

      assert_same_mean (lw_what_if_price (what_if, from, 210, NULL),
                        solve_afresh (design, from, 210));
    }
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, moments_match_a_dense_solve, 0, 2);
  tcase_add_loop_test (tests, distribution_matches_plain_stepping, 0, 2);
  tcase_add_loop_test (tests, shortest_route_replays_to_a_win, 0, 2);
  tcase_add_loop_test (tests, figures_match_play_and_simulation, 0, 2);
  tcase_add_loop_test (tests, prices_match_a_full_solve_under_any_rules, 0, 2);
  tcase_add_loop_test (tests, prices_match_a_full_solve_on_hard_boards, 0,
                       G_N_ELEMENTS (priced_boards));
  tcase_add_test (tests, prices_match_a_full_solve_on_a_large_board);
  tcase_add_test (tests, closing_a_wall_has_no_price);
  tcase_add_loop_test (tests, low_rank_prices_hold_under_a_punished_third_throw, 0,
                       G_N_ELEMENTS (renewed));
  tcase_add_test (tests, low_rank_prices_hold_with_special_squares);
}
