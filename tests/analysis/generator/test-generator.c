/* The generator. No test depends on the clock: either the target is reached and the time allowed is
 * endless, or the time is so short that any board must do. */

#include "support/lw-test.h"

#include "analysis/exact/lw-analyse.h"
#include "analysis/generator/lw-attempt-private.h"
#include "analysis/generator/lw-crossings.h"
#include "core/lw-error.h"
#include "core/lw-validator.h"
#include "report/search/lw-search-wording.h"

#define ENDLESS 1e6
#define INSTANT 1e-9

static LwTarget
mean_target (double mean)
{
  return (LwTarget){ LW_TARGET_MEAN, mean, LW_DEFAULT_TOLERANCE, .tidy = TRUE };
}

/* Returns a design whose jumps are all locked. With 0 @squares it has the standard brief. */
static LwDesign *
make_design (int squares, const char *jumps, const char *rules, LwTarget target)
{
  g_autoptr (LwDesign) board = lw_test_design (squares > 0 ? squares : 100, jumps, rules);
  g_autofree LwJump *locked = g_memdup2 (board->jumps, board->n_jumps * sizeof (LwJump));
  LwDesignFields fields = *board;

  for (int i = 0; i < board->n_jumps; i++)
    locked[i].locked = TRUE;
  fields.jumps = locked;
  fields.target = target;
  if (squares == 0)
    fields.brief = lw_brief_preset (LW_BRIEF_STANDARD);
  return lw_design_new (&fields);
}

/* Every board for several players is playtested, which takes longer than most searches. */
static LwDesign *
seat (LwDesign *design, int players)
{
  LwDesignFields fields = *design;

  fields.players = players;
  return lw_test_keep (&fields);
}

static LwGeneratorRequest
make_request (LwDesign *design, guint64 seed, double seconds)
{
  LwGeneratorRequest request = lw_generator_request_default (design);

  request.seed = seed;
  request.seconds = seconds;
  return request;
}

/* Checks what is promised of every result. */
static void
check_candidate (const LwGeneratorRequest *request, const LwCandidate *candidate)
{
  g_autoptr (LwFigures)
      figures = lw_analyse (candidate->design, 1, LW_FIGURES_HEADLINE, NULL, NULL);
  g_autoptr (GPtrArray) problems = NULL;
  LwDesignFields fields = *candidate->design;

  fields.brief.share = FALSE;
  problems = lw_validate_fully (lw_test_keep (&fields), NULL, NULL);
  ck_assert_int_eq (problems->len, 0);
  lw_assert_near (candidate->mean, figures->mean, 1e-12);
  lw_assert_near (candidate->sd, figures->sd, 1e-12);
  ck_assert_int_eq (candidate->shortest, figures->route->len);
  for (LwJumpKind kind = 0; kind < LW_N_JUMP_KINDS; kind++)
    ck_assert_int_eq (lw_design_count (candidate->design, kind),
                      lw_generator_request_get_count (request, kind));

  fields = *candidate->design;
  fields.jumps = request->design->jumps;
  fields.n_jumps = request->design->n_jumps;
  ck_assert_msg (lw_design_equal (lw_test_keep (&fields), request->design),
                 "more than the jumps changed");
}

static GPtrArray *
generate (const LwGeneratorRequest *request)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *candidates = lw_generate (request, NULL, &error);

  lw_assert_ok (error);
  for (guint i = 0; i < candidates->len; i++)
    check_candidate (request, g_ptr_array_index (candidates, i));
  return candidates;
}

static LwCandidate *
generate_one (LwDesign *design, guint64 seed, double seconds)
{
  LwGeneratorRequest request = make_request (design, seed, seconds);
  g_autoptr (GPtrArray) candidates = generate (&request);

  return g_ptr_array_steal_index (candidates, 0);
}

static void
check_tidy (const LwCandidate *candidate)
{
  LwDesign *design = candidate->design;
  int rows = lw_grid_count_rows (design->squares, design->columns);
  int in_quarter[2][2] = { 0 };

  ck_assert_int_eq (candidate->crossings, 0);
  for (int i = 0; i < design->n_jumps; i++)
    {
      LwCell from = lw_grid_cell_of (design->jumps[i].from, design->columns);
      LwCell to = lw_grid_cell_of (design->jumps[i].to, design->columns);

      ck_assert_int_gt (ABS (to.row - from.row), ABS (to.column - from.column));
      in_quarter[from.row + to.row >= rows][from.column + to.column >= design->columns]++;
    }
  for (int quarter = 0; quarter < 4; quarter++)
    ck_assert_int_ge (in_quarter[quarter / 2][quarter % 2], design->n_jumps / 8);
}

static const struct
{
  int squares;
  const char *rules;
  double mean;
} targets[] = {
  { 0, "", 20 },
  { 0, "", 40 },
  { 0, "", 100 },
  { 0, "start=1 finish=bounce chain=true", 45 },
  { 0, "dice=2d6", 25 },
  { 0, "dice=4d6", 60 },
  { 0, "again=highest third=cancel enter_on=6", 50 },
  { 0, "dice=2d6 again=doubles third=restart finish=pass capture=true", 18 },
  { 0, "dice=0,1,1,2", 90 },
  { 30, "", 14 },
  { 400, "", 150 },
  { 1600, "", 500 },
};

START_TEST (reaches_a_mean_with_a_tidy_board)
{
  g_autoptr (LwDesign) design = make_design (targets[_i].squares, "", targets[_i].rules,
                                             mean_target (targets[_i].mean));
  g_autoptr (LwCandidate) candidate = generate_one (design, _i, ENDLESS);

  ck_assert (candidate->reached);
  ck_assert_double_eq_tol (candidate->mean, targets[_i].mean, LW_DEFAULT_TOLERANCE);
  check_tidy (candidate);
}
END_TEST

START_TEST (boards_pass_the_check_under_any_rules)
{
  LwRandom random;
  int n_boards = 0;

  lw_random_init (&random, 11, 0);
  for (int i = 0; i < 60; i++)
    {
      g_autoptr (LwDesign) model = lw_test_random_design (&random, 120);
      g_autoptr (LwDesign) design = NULL;
      g_autoptr (GPtrArray) candidates = NULL;
      LwDesignFields fields = *model;
      LwGeneratorRequest request;

      fields.target = mean_target (30);
      fields.target.tidy = i % 2;
      fields.columns = 1 + lw_random_below (&random, fields.squares);
      design = lw_design_new (&fields);
      request = make_request (design, i, INSTANT);
      candidates = lw_generate (&request, NULL, NULL);
      if (candidates != NULL)
        check_candidate (&request, g_ptr_array_index (candidates, 0));
      n_boards += candidates != NULL;
    }
  /* A few tiny boards have no way round their dice. */
  ck_assert_int_ge (n_boards, 54);
}
END_TEST

START_TEST (reaches_minutes_for_any_table)
{
  g_autoptr (LwDesign) design =
      make_design (0, "", "", (LwTarget){ LW_TARGET_MINUTES, 4.0 + 2 * _i, 0.05, .tidy = TRUE });
  g_autoptr (LwDesign) seated = NULL;
  g_autoptr (LwCandidate) candidate = NULL;
  g_autoptr (LwFigures) figures = NULL;
  LwDesignFields fields = *design;

  fields.players = _i;
  fields.seconds_per_throw = 8;
  seated = lw_design_new (&fields);
  candidate = generate_one (seated, 1, ENDLESS);
  figures = lw_analyse (candidate->design, _i, LW_FIGURES_GAME, NULL, NULL);
  ck_assert_double_eq_tol (figures->players.throws_mean * 8 / 60, fields.target.value, 0.05);
  ck_assert_double_eq_tol (candidate->minutes, fields.target.value, 0.05);
}
END_TEST

START_TEST (keeps_to_a_cap_and_a_floor)
{
  g_autoptr (LwDesign)
      design = make_design (0, "", "", (LwTarget){ LW_TARGET_MEAN, 35, 0.05, 17, 9, TRUE });
  g_autoptr (LwCandidate) candidate = generate_one (design, 2, ENDLESS);

  ck_assert_double_eq_tol (candidate->mean, 35, 0.05);
  ck_assert_double_le (candidate->sd, 17);
  ck_assert_int_ge (candidate->shortest, 9);
}
END_TEST

START_TEST (hits_a_narrow_target)
{
  g_autoptr (LwDesign)
      design = make_design (100, "", "", (LwTarget){ LW_TARGET_MEAN, 66.9787, 5e-5 });
  g_autoptr (LwCandidate) candidate = generate_one (design, 1, ENDLESS);

  ck_assert_double_eq_tol (candidate->mean, 66.9787, 5e-5);
}
END_TEST

START_TEST (locked_jumps_stay_even_if_they_cross)
{
  g_autoptr (LwDesign) design = make_design (0, "2>23 22>3", "", mean_target (38));
  g_autoptr (LwCandidate) candidate = generate_one (design, 1, ENDLESS);

  ck_assert (candidate->reached);
  ck_assert_int_eq (candidate->crossings, 1);
  ck_assert_mem_eq (candidate->design->jumps, design->jumps, 2 * sizeof (LwJump));
}
END_TEST

START_TEST (a_seed_decides_the_first_of_different_candidates)
{
  g_autoptr (LwDesign) design = make_design (0, "", "", mean_target (42));
  g_autoptr (LwCandidate) alone = generate_one (design, 7, ENDLESS);
  g_autoptr (LwCandidate) other_seed = generate_one (design, 8, ENDLESS);
  g_autoptr (GPtrArray) several = NULL;
  LwGeneratorRequest request = make_request (design, 7, ENDLESS / 2);

  request.n_candidates = 4;
  several = generate (&request);
  ck_assert_int_eq (several->len, 4);
  for (guint i = 0; i < several->len; i++)
    {
      const LwCandidate *candidate = g_ptr_array_index (several, i);

      ck_assert (candidate->reached);
      ck_assert_int_eq (lw_design_equal (candidate->design, alone->design), i == 0);
    }
  ck_assert (!lw_design_equal (other_seed->design, alone->design));
}
END_TEST

static double
solve_valid_board (const char *name)
{
  g_autoptr (LwDesign) design = lw_test_load_board (name);
  g_autoptr (GPtrArray) problems = lw_validate_fully (design, NULL, NULL);
  g_autoptr (LwFigures) figures = lw_analyse (design, 1, LW_FIGURES_HEADLINE, NULL, NULL);

  ck_assert_str_eq (lw_brief_get_name (&design->brief), "standard");
  ck_assert_int_eq (problems->len, 0);
  return figures->mean;
}

/* A number of attempts stands in for a search that would use all its time. The seeds are those that
 * need few. Five include each way of beginning: afresh, with a wall, and from the best so far. */
static const struct
{
  LwTargetKind kind;
  guint64 seed;
  int attempts;
  const char *known;
  const char *found;
} records[] = {
  { LW_TARGET_QUICKEST, 42, 5, "quickest-known", "quickest-found" },
  { LW_TARGET_SLOWEST, 18, 5, "slowest-known", "slowest-found" },
};

START_TEST (the_search_beats_the_known_records)
{
  g_autoptr (LwDesign) design = make_design (0, "", "", (LwTarget){ records[_i].kind });
  LwGeneratorRequest request = make_request (design, records[_i].seed, ENDLESS);
  double sign = records[_i].kind == LW_TARGET_QUICKEST ? -1 : 1;
  double known = solve_valid_board (records[_i].known);
  g_autoptr (GPtrArray) candidates = NULL;
  const LwCandidate *best;

  request.max_attempts = records[_i].attempts;
  candidates = generate (&request);
  best = candidates->pdata[0];
  ck_assert (best->reached);
  ck_assert_double_gt (sign * best->mean, sign * known);
  ck_assert_double_gt (sign * solve_valid_board (records[_i].found), sign * known);
}
END_TEST

static gboolean
refuse (double fraction, gpointer data)
{
  return FALSE;
}

START_TEST (a_board_is_delivered_without_minutes_that_take_too_long)
{
  g_autoptr (LwDesign) board = lw_test_large_design (1, 3000, 600, 30);
  LwDesignFields fields = *board;
  g_autoptr (LwCandidate) candidate = NULL;
  g_autofree char *verdict = NULL;

  fields.players = 8;
  fields.target = (LwTarget){ LW_TARGET_MINUTES, 300 };
  candidate = lw_candidate_new (lw_test_keep (&fields), NULL, &(LwProgress){ refuse }, NULL);
  verdict = lw_wording_candidate_verdict (candidate, FALSE);
  ck_assert (candidate->mean > 0 && isnan (candidate->minutes) && !candidate->reached);
  lw_assert_contains (verdict, "could not be worked out in the time. Allow more time");
}
END_TEST

START_TEST (fills_every_square)
{
  g_autoptr (LwDesign) design = make_design (0, "", "", mean_target (40));
  g_autoptr (GPtrArray) candidates = NULL;
  LwDesignFields fields = *design;
  LwGeneratorRequest request = { 0 };

  fields.brief.count[LW_SNAKE] = fields.brief.count[LW_LADDER] = (LwRange){ 25, 25 };
  request = make_request (lw_test_keep (&fields), 1, INSTANT);
  candidates = generate (&request);
  ck_assert_int_eq (candidates->len, 1);
}
END_TEST

START_TEST (says_what_was_missed)
{
  g_autoptr (LwDesign)
      board = make_design (0, "", "", (LwTarget){ LW_TARGET_MEAN, 5, 0.05, 0.5, 60 });
  LwDesign *design = seat (board, 4);
  g_autoptr (LwCandidate) candidate = generate_one (design, 1, INSTANT);
  g_autofree char *verdict = lw_wording_candidate_verdict (candidate, FALSE);
  g_autoptr (LwTable) table = lw_wording_candidate (candidate);

  ck_assert (!candidate->reached);
  lw_assert_contains (verdict, "The target was not reached");
  lw_assert_contains (verdict, "The target is 5. Its spread is above 0.5.");
  lw_assert_contains (verdict, "below 60.");
  ck_assert_double_eq (lw_table_get_cell (table, 0, 1)->value, candidate->minutes);
  ck_assert_double_eq (lw_table_get_cell (table, 1, 1)->value, candidate->mean);
}
END_TEST

static const struct
{
  int squares;
  const char *locked;
  const char *rules;
  int snakes;
  int ladders;
  const char *reason;
} refusals[] = {
  { 100, "", "", 30, 21, "need 102 squares" },
  { 10, "", "", 5, 0, "room for 9" },
  { 0, "", "", 7, 10, "snakes must be 10 to meet the brief, not 7" },
  { 100, "3>20 4>30", "", 5, 1, "More ladders are locked (2)" },
  { 100, "3>20 40>20", "", 5, 5, "share square 20" },
  { 0, "51>45", "", 10, 10, "51" },
  { 10000, "", "", 2000, 2000, "at most" },
  { 9, "", "dice=2,2", 0, 0, "can always be won" },
};

START_TEST (refuses_the_impossible)
{
  g_autoptr (LwDesign) design = make_design (refusals[_i].squares, refusals[_i].locked,
                                             refusals[_i].rules, mean_target (40));
  g_autoptr (GError) error = NULL;
  LwGeneratorRequest request = make_request (design, 1, ENDLESS);

  request.counts[LW_SNAKE] = refusals[_i].snakes;
  request.counts[LW_LADDER] = refusals[_i].ladders;
  ck_assert_ptr_null (lw_generate (&request, NULL, &error));
  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_INVALID));
  lw_assert_contains (error->message, refusals[_i].reason);
}
END_TEST

static gboolean
count_down (double fraction, gpointer data)
{
  int *calls_left = data;

  ck_assert (fraction >= 0 && fraction <= 1);
  return (*calls_left)-- > 0;
}

START_TEST (stops_at_any_point)
{
  g_autoptr (LwDesign) design = make_design (0, "", "", mean_target (5));
  LwGeneratorRequest request = make_request (seat (design, 4), 1, ENDLESS);

  for (int calls = 0; calls < 3000; calls = 2 * calls + 1)
    {
      g_autoptr (GError) error = NULL;
      int calls_left = calls;

      ck_assert_ptr_null (lw_generate (&request, &(LwProgress){ count_down, &calls_left }, &error));
      ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_CANCELLED));
    }
}
END_TEST

static const struct
{
  const char *jumps;
  int crossings;
} pictures[] = {
  { "1>21 2>22", 0 },        /* side by side */
  { "1>22 2>21", 1 },        /* an X */
  { "1>41 21>24", 1 },       /* a T */
  { "1>41 21>61", 1 },       /* overlapping in one segment */
  { "1>21 40>61", 0 },       /* apart in one segment */
  { "1>21 21>25", 1 },       /* end to end */
  { "1>41 20>17 21>24", 2 }, /* pairs are counted */
};

START_TEST (counts_lines_that_touch)
{
  g_autoptr (LwDesign) design = lw_test_design (100, pictures[_i].jumps, "");

  ck_assert_int_eq (lw_crossings_count (design, NULL), pictures[_i].crossings);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, reaches_a_mean_with_a_tidy_board, 0, G_N_ELEMENTS (targets));
  tcase_add_test (tests, boards_pass_the_check_under_any_rules);
  tcase_add_loop_test (tests, reaches_minutes_for_any_table, 1, LW_MAX_PLAYERS + 1);
  tcase_add_test (tests, keeps_to_a_cap_and_a_floor);
  tcase_add_test (tests, hits_a_narrow_target);
  tcase_add_test (tests, locked_jumps_stay_even_if_they_cross);
  tcase_add_test (tests, a_seed_decides_the_first_of_different_candidates);
  tcase_add_loop_test (tests, the_search_beats_the_known_records, 0, G_N_ELEMENTS (records));
  tcase_add_test (tests, a_board_is_delivered_without_minutes_that_take_too_long);
  tcase_add_test (tests, fills_every_square);
  tcase_add_test (tests, says_what_was_missed);
  tcase_add_loop_test (tests, refuses_the_impossible, 0, G_N_ELEMENTS (refusals));
  tcase_add_test (tests, stops_at_any_point);
  tcase_add_loop_test (tests, counts_lines_that_touch, 0, G_N_ELEMENTS (pictures));
}
