/* What generated boards are like: their variety, the conduct of their jumps, their feel, and what
 * is said when they cannot be had. Everything is measured from the finished design, and the time
 * allowed is endless. */

#include "support/lw-test.h"

#include "analysis/exact/lw-analyse.h"
#include "analysis/generator/lw-attempt-private.h"
#include "core/lw-error.h"
#include "report/search/lw-search-wording.h"

#define ENDLESS 1e6
#define N_SEEDS 2

/* In place of a size: 100 squares under the standard brief, rather than the free one. */
#define STANDARD 0

#define MEAN(throws) .kind = LW_TARGET_MEAN, .value = (throws), .tolerance = 0.05, .tidy = TRUE
#define MINUTES(time) .kind = LW_TARGET_MINUTES, .value = (time), .tolerance = 0.05, .tidy = TRUE

/* The jumps are locked. Minutes and a feel are for four players, and the rest for one, whose boards
 * need no playtest. */
static LwGeneratorRequest
make_request (int squares, const char *jumps, const char *rules, LwTarget target, guint64 seed)
{
  g_autoptr (LwDesign) board = lw_test_design (squares != STANDARD ? squares : 100, jumps, rules);
  g_autofree LwJump *locked = g_memdup2 (board->jumps, board->n_jumps * sizeof (LwJump));
  LwDesignFields fields = *board;
  LwGeneratorRequest request;

  for (int i = 0; i < board->n_jumps; i++)
    locked[i].locked = TRUE;
  fields.jumps = locked;
  fields.target = target;
  fields.players = target.kind == LW_TARGET_MINUTES || target.feel != LW_TARGET_FEEL_ANY ? 4 : 1;
  if (squares == STANDARD)
    fields.brief = lw_brief_preset (LW_BRIEF_STANDARD);
  request = lw_generator_request_default (lw_test_keep (&fields));
  request.seed = seed;
  request.seconds = ENDLESS;
  return request;
}

static LwCandidate *
generate (LwGeneratorRequest request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) candidates = lw_generate (&request, NULL, &error);

  lw_assert_ok (error);
  return g_ptr_array_steal_index (candidates, 0);
}

static int
count_lengths (LwDesign *design, int least, int most)
{
  int count = 0;

  for (const LwJump *jump = design->jumps; jump < design->jumps + design->n_jumps; jump++)
    count += lw_range_holds ((LwRange){ least, most }, ABS (jump->to - jump->from));
  return count;
}

static void
check_thirds (LwDesign *design, LwRange lengths)
{
  int span = lengths.max - lengths.min + 1;

  for (int third = 0; third < 3; third++)
    {
      int least = lengths.min + (third * span + 2) / 3;
      /* A great jump counts as a long one. */
      int most = third < 2 ? lengths.min + ((third + 1) * span + 2) / 3 - 1 : design->squares;

      ck_assert_int_ge (5 * count_lengths (design, least, most), design->n_jumps);
    }
}

static void
check_leans_and_mix (LwDesign *design)
{
  int top_row = lw_grid_count_rows (design->squares, design->columns) - 1;
  int in_half[LW_N_JUMP_KINDS][4] = { 0 };
  int left = 0;
  int right = 0;

  for (const LwJump *jump = design->jumps; jump < design->jumps + design->n_jumps; jump++)
    {
      LwCell low = lw_grid_cell_of (MIN (jump->from, jump->to), design->columns);
      LwCell high = lw_grid_cell_of (MAX (jump->from, jump->to), design->columns);

      left += high.column < low.column;
      right += high.column > low.column;
      in_half[jump->kind][0] += low.row + high.row < top_row;
      in_half[jump->kind][1] += low.row + high.row > top_row;
      in_half[jump->kind][2] += low.column + high.column < design->columns - 1;
      in_half[jump->kind][3] += low.column + high.column > design->columns - 1;
    }
  ck_assert_int_ge (MIN (left, right), design->n_jumps / 5);
  for (LwJumpKind kind = 0; kind < LW_N_JUMP_KINDS; kind++)
    for (int half = 0; half < 4; half++)
      ck_assert_int_ge (5 * in_half[kind][half], lw_design_count (design, kind));
}

static void
check_conduct (LwDesign *design)
{
  g_autoptr (LwFigures)
      figures = lw_analyse (design, 1, LW_FIGURES_TRAFFIC | LW_FIGURES_PRICES, NULL, NULL);

  for (int i = 0; i < design->n_jumps; i++)
    {
      double added = figures->mean - figures->jumps[i].mean_without;

      ck_assert_double_ge (figures->jumps[i].uses, 0.01);
      /* It is NAN for a jump that the board cannot be won without. */
      ck_assert (!((design->jumps[i].kind == LW_LADDER ? added : -added) >= 1));
      ck_assert (design->target.feel == LW_TARGET_FEEL_LIVELY
                 || !lw_is_late_fall (design, &design->jumps[i]));
    }
}

static void
check_well_made (const LwCandidate *candidate, LwRange lengths)
{
  g_autofree char *verdict = lw_wording_candidate_verdict (candidate, FALSE);

  ck_assert (candidate->reached);
  ck_assert_str_eq (verdict, "The target was reached.");
  ck_assert_int_eq (candidate->crossings, 0);
  check_thirds (candidate->design, lengths);
  check_leans_and_mix (candidate->design);
  check_conduct (candidate->design);
}

static const struct
{
  const char *rules;
  double mean;
} standard_boards[] = {
  { "", 20 },
  { "", 39 },
  { "", 100 },
  { "dice=2d6", 35 },
  { "dice=2d6 finish=pass", 15 },
  { "start=1 finish=bounce", 45 },
  { "again=highest third=cancel enter_on=6", 50 },
};

START_TEST (a_standard_board_is_varied_and_every_jump_plays_its_part)
{
  LwTarget target = { MEAN (standard_boards[_i].mean) };

  for (int seed = 1; seed <= N_SEEDS; seed++)
    {
      g_autoptr (LwCandidate) candidate =
          generate (make_request (STANDARD, "", standard_boards[_i].rules, target, seed));

      check_well_made (candidate, (LwRange){ 10, 30 });
    }
}
END_TEST

static const struct
{
  int squares;
  double mean;
  LwRange lengths;
} free_boards[] = {
  { 40, 18, { 3, 18 } },
  { 100, 39, { 3, 40 } },
  { 225, 80, { 3, 60 } },
};

START_TEST (a_free_board_has_a_great_jump_or_two)
{
  int squares = free_boards[_i].squares;
  LwTarget target = { MEAN (free_boards[_i].mean) };

  for (int seed = 1; seed <= N_SEEDS; seed++)
    {
      g_autoptr (LwCandidate) candidate = generate (make_request (squares, "", "", target, seed));
      int n_great = count_lengths (candidate->design, squares * 45 / 100 + 1, squares);

      ck_assert (candidate->reached);
      ck_assert (n_great == 1 || n_great == 2);
      check_thirds (candidate->design, free_boards[_i].lengths);
      check_leans_and_mix (candidate->design);
      check_conduct (candidate->design);
    }
}
END_TEST

START_TEST (lengths_spread_over_what_a_brief_allows)
{
  LwGeneratorRequest request = make_request (STANDARD, "", "", (LwTarget){ MEAN (40) }, _i);
  LwDesignFields fields = *request.design;
  g_autoptr (LwCandidate) candidate = NULL;

  fields.brief.length = (LwRange){ 5, 49 };
  fields.brief.count[LW_SNAKE] = fields.brief.count[LW_LADDER] = (LwRange){ 7, 7 };
  request.design = lw_test_keep (&fields);
  candidate = generate (request);
  check_well_made (candidate, fields.brief.length);
}
END_TEST

START_TEST (the_target_comes_before_variety)
{
  g_autoptr (LwCandidate)
      candidate = generate (make_request (STANDARD, "", "", (LwTarget){ MEAN (15.5) }, 1));
  g_autofree char *verdict = lw_wording_candidate_verdict (candidate, FALSE);

  ck_assert (candidate->reached);
  ck_assert_int_gt (candidate->faults, 0);
  lw_assert_contains (verdict, "The target was reached. It left little room for variety");
}
END_TEST

START_TEST (snakes_keep_to_a_longest_fall_and_a_safe_end)
{
  LwTarget target = { MEAN (14), .max_fall = 9, .safe_from = 33 };
  g_autoptr (LwCandidate) candidate = NULL;

  target.tidy = _i % 2;
  candidate = generate (make_request (40, "", "", target, _i));
  ck_assert (candidate->reached);
  for (int i = 0; i < candidate->design->n_jumps; i++)
    {
      const LwJump *jump = &candidate->design->jumps[i];

      ck_assert (jump->kind == LW_LADDER || (jump->from < 33 && jump->from - jump->to <= 9));
    }
}
END_TEST

/* Counts the snakes that have one of their own shape on each side. */
static int
count_parades (LwDesign *design)
{
  int parades = 0;

  for (const LwJump *jump = design->jumps; jump < design->jumps + design->n_jumps; jump++)
    {
      int before = lw_design_find_start (design, jump->from - 1);
      int after = lw_design_find_start (design, jump->from + 1);

      parades += jump->kind == LW_SNAKE && before != LW_NO_JUMP && after != LW_NO_JUMP
                 && ABS (design->jumps[before].to - jump->to) == 1
                 && ABS (design->jumps[after].to - jump->to) == 1;
    }
  return parades;
}

/* The benchmark holds the median of eight seeds to its marks. Any one seed must be well clear of a
 * board with no feel: 3.7 lead changes, half the games to the early leader, a worst fall of 21 and
 * 3.2 idle throws. */
START_TEST (a_board_has_the_feel_that_is_asked_for)
{
  LwTarget target = { MINUTES (15), .feel = _i };
  g_autoptr (LwCandidate) candidate = generate (make_request (STANDARD, "", "", target, 1));
  g_autofree char *length = lw_wording_candidate_length (candidate);
  LwFeel feel = candidate->figures->players.feel;

  check_well_made (candidate, (LwRange){ 10, 30 });
  ck_assert_int_eq (count_parades (candidate->design), 0);
  ck_assert_str_eq (length, "15.0 minutes for 4 players");
  ck_assert_double_eq_tol (candidate->minutes, 15, 0.05);
  if (target.feel == LW_TARGET_FEEL_LIVELY)
    ck_assert (feel.lead_changes > 5 && feel.early_leader_wins < 0.4);
  else
    ck_assert (feel.worst_fall < 18 && feel.idle_throws < 1.5);
}
END_TEST

static gboolean
count_down (double fraction, gpointer calls_left)
{
  return (*(int *) calls_left)-- > 0;
}

/* The time runs out at one point after another. */
START_TEST (a_board_that_depends_on_the_time_says_so)
{
  LwTarget target = { MEAN (18), .feel = LW_TARGET_FEEL_LIVELY };
  LwGeneratorRequest request;
  g_autoptr (LwCandidate) whole = NULL;
  int n_unfinished = 0;

  target.tolerance = 5;
  request = make_request (40, "", "", target, 1);
  whole = generate (request);
  for (int calls = 100; calls < 100000; calls *= 10)
    {
      g_autoptr (LwPlacement) placement = lw_placement_new (&request);
      g_autoptr (LwMover) mover = lw_mover_new (placement, request.seed);
      g_autoptr (LwCandidate) cut = NULL;
      LwAim aim = lw_aim_for_design (request.design);
      g_autofree char *verdict = NULL;
      int calls_left = calls;

      lw_attempt_run (
          &(LwAttempt){ mover, &aim, .timed = &(LwProgress){ count_down, &calls_left } }, &cut,
          NULL);
      verdict = lw_wording_candidate_verdict (cut, FALSE);
      ck_assert_int_eq (cut->reached, fabs (cut->mean - 18) <= 5 && cut->crossings == 0);
      ck_assert (!cut->reached || cut->cut_short || lw_design_equal (cut->design, whole->design));
      n_unfinished += strstr (verdict, "was reached, but time cut the search short") != NULL;
    }
  ck_assert_int_gt (n_unfinished, 0);
}
END_TEST

static const struct
{
  int squares;
  const char *locked;
  LwTarget target;
  LwObstacles obstacles;
  const char *words;
} misses[] = {
  { STANDARD, "", { MEAN (35), .max_sd = 3 }, LW_OBSTACLE_SPREAD, "the cap of 3 on the spread" },
  { STANDARD, "", { MEAN (25), .min_shortest = 30 }, LW_OBSTACLE_SHORTEST, "the floor of 30" },
  { STANDARD, "", { MEAN (13) }, LW_OBSTACLE_TIDINESS, "In the way: tidiness. Without that" },
  { STANDARD, "", { MEAN (5) }, LW_OBSTACLE_BOARD, "this size. For a shorter game" },
  { 20, "", { LW_TARGET_MEAN, 15, 0.3, .max_fall = 2 }, LW_OBSTACLE_MAX_FALL, "longest fall of 2" },
  { 20, "", { LW_TARGET_MEAN, 15, 0.3, .safe_from = 6 }, LW_OBSTACLE_SAFE_FROM, "squares from 6" },
  { 20, "", { LW_TARGET_MEAN, 11, 1e-13 }, LW_OBSTACLE_TOLERANCE, "the narrow tolerance" },
  { 20, "1>19 2>20 5>3 6>4", { LW_TARGET_MEAN, 15, 0.3 }, LW_OBSTACLE_LOCKS, "the locked jumps" },
  { 20,
    "",
    { LW_TARGET_MEAN, 15, 0.3, .min_shortest = 1, .max_fall = 2, .safe_from = 6 },
    LW_OBSTACLE_MAX_FALL | LW_OBSTACLE_SAFE_FROM,
    "together: the longest fall of 2, the safe squares from 6." },
};

START_TEST (a_miss_names_what_was_in_the_way)
{
  LwGeneratorRequest request = make_request (misses[_i].squares, misses[_i].locked, "",
                                             misses[_i].target, 1);
  g_autoptr (LwCandidate) candidate = NULL;
  g_autofree char *verdict = NULL;

  request.max_attempts = 1;
  candidate = generate (request);
  verdict = lw_wording_candidate_verdict (candidate, FALSE);
  ck_assert (!candidate->reached);
  ck_assert_int_eq (candidate->obstacles, misses[_i].obstacles);
  lw_assert_contains (verdict, misses[_i].words);
  ck_assert_ptr_null (strstr (verdict, "more snakes"));
}
END_TEST

START_TEST (without_time_for_trials_a_broken_limit_is_suspected)
{
  LwGeneratorRequest request = make_request (STANDARD, "", "", misses[0].target, 1);
  LwCandidate candidate = { request.design, .mean = 30,
                            .misses = LW_MISSES_LENGTH | LW_MISSES_SPREAD };
  g_autofree char *verdict = lw_wording_candidate_verdict (&candidate, TRUE);

  lw_assert_contains (verdict, "and the first board is the nearest found.");
  lw_assert_contains (verdict, "Probably in the way: the cap of 3 on the spread.");
}
END_TEST

static const struct
{
  const char *locked;
  LwTarget target;
  const char *reason;
} refusals[] = {
  { "", { MEAN (35), .max_fall = 9 }, "cannot be 9, since the brief asks for snakes of length 10" },
  { "", { MEAN (35), .safe_from = 20 }, "need the squares up to 20" },
  { "51>30", { MEAN (35), .max_fall = 20 }, "51 to 30 stays, but the longest fall is to be 20" },
  { "51>30", { MEAN (35), .safe_from = 51 }, "is to be safe from square 51" },
};

START_TEST (limits_that_no_board_can_keep_are_refused)
{
  LwGeneratorRequest request = make_request (STANDARD, refusals[_i].locked, "", refusals[_i].target,
                                             1);
  g_autoptr (GError) error = NULL;

  ck_assert (!lw_generator_request_check (&request, &error));
  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_INVALID));
  lw_assert_contains (error->message, refusals[_i].reason);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, a_standard_board_is_varied_and_every_jump_plays_its_part, 0,
                       G_N_ELEMENTS (standard_boards));
  tcase_add_loop_test (tests, a_free_board_has_a_great_jump_or_two, 0, G_N_ELEMENTS (free_boards));
  tcase_add_loop_test (tests, lengths_spread_over_what_a_brief_allows, 1, N_SEEDS + 1);
  tcase_add_test (tests, the_target_comes_before_variety);
  tcase_add_loop_test (tests, snakes_keep_to_a_longest_fall_and_a_safe_end, 0, 6);
  tcase_add_loop_test (tests, a_board_has_the_feel_that_is_asked_for, LW_TARGET_FEEL_LIVELY,
                       LW_TARGET_FEEL_GENTLE + 1);
  tcase_add_test (tests, a_board_that_depends_on_the_time_says_so);
  tcase_add_loop_test (tests, a_miss_names_what_was_in_the_way, 0, G_N_ELEMENTS (misses));
  tcase_add_test (tests, without_time_for_trials_a_broken_limit_is_suspected);
  tcase_add_loop_test (tests, limits_that_no_board_can_keep_are_refused, 0,
                       G_N_ELEMENTS (refusals));
}
