/* The generator's starting points: what they change of a board, and that they can be met. */

#include "analysis/generator/lw-generator.h"
#include "model/lw-starting-point.h"
#include "support/lw-test.h"

static const LwStartingPoint *const children = &lw_starting_points[0];
static const LwStartingPoint *const family = &lw_starting_points[1];

static LwDesign *
apply (const LwStartingPoint *point, LwDesign *design)
{
  return lw_starting_point_apply (point, design, point->squares, NULL);
}

START_TEST (each_reaches_its_target_from_a_new_board)
{
  LwBrief standard = lw_brief_preset (LW_BRIEF_STANDARD);
  g_autoptr (LwDesign) empty = lw_design_new_for_brief (&standard);
  g_autoptr (LwDesign) wanted = apply (&lw_starting_points[_i], empty);
  LwGeneratorRequest request = lw_generator_request_default (wanted);
  g_autoptr (GPtrArray) found = NULL;
  const LwCandidate *best;

  request.seconds = 3600;
  request.max_attempts = 8;
  found = lw_generate (&request, NULL, NULL);
  best = found->pdata[0];
  ck_assert (best->reached);
  ck_assert_double_eq_tol (best->minutes, lw_starting_points[_i].minutes, 0.051);
  ck_assert_int_eq (lw_brief_equal (&wanted->brief, &standard), wanted->squares == 100);
}
END_TEST

START_TEST (a_brief_that_allows_the_point_stays)
{
  g_autoptr (LwDesign) before = NULL;
  g_autoptr (LwDesign) after = NULL;
  g_autofree char *words = NULL;
  LwBrief brief;

  lw_brief_make_custom (&brief, 7, 6, NULL);
  before = lw_design_new_for_brief (&brief);
  after = apply (family, before);
  words = lw_starting_point_word_changes (before, after);
  ck_assert (lw_brief_equal (&after->brief, &brief));
  lw_assert_contains (words, "stay as they are");
}
END_TEST

START_TEST (every_change_is_said)
{
  g_autoptr (LwDesign) plain = lw_test_design (72, "3>22", "dice=2d6 again=doubles enter_on=12");
  LwDesignFields fields = *plain;
  g_autoptr (LwDesign) before = NULL;
  g_autoptr (LwDesign) after = NULL;
  g_autofree char *words = NULL;

  fields.goal = 68;
  fields.rules.capture = TRUE;
  fields.brief.length.min = 15;
  before = lw_design_new (&fields);
  after = apply (children, before);
  words = lw_starting_point_word_changes (before, after);

  ck_assert (lw_design_fields_check (after, NULL));
  ck_assert (after->rules.capture);
  ck_assert_int_eq (after->squares % after->columns, 0);
  ck_assert_int_le (2 * after->columns, after->target.max_fall);
  lw_assert_contains (words, "from 72 squares to 40");
  lw_assert_contains (words, "The goal moves");
  lw_assert_contains (words, "One die, no exact finish needed, capture.");
  lw_assert_contains (words, "(each at least 15 long) is dropped");
}
END_TEST

START_TEST (a_locked_jump_is_never_dropped)
{
  g_autoptr (LwDesign) loose = lw_test_design (100, "3>22 90>70", "");
  LwJump snake = lw_jump_between (45, 38);
  g_autoptr (LwDesign) before = NULL;
  g_autoptr (LwDesign) small = NULL;
  g_autoptr (LwDesign) larger = NULL;
  g_autoptr (GError) error = NULL;

  snake.locked = TRUE;
  before = lw_design_with_jump (loose, LW_NO_JUMP, &snake);
  small = apply (children, before);
  larger = lw_starting_point_apply (children, before, 60, NULL);

  ck_assert (!lw_starting_point_check_fit (small, &error));
  lw_assert_contains (error->message, "Snake from 45 to 38 is locked");
  ck_assert (lw_starting_point_check_fit (larger, NULL));
  ck_assert_int_eq (larger->n_jumps, 1);
  ck_assert_int_eq (larger->target.safe_from, 49);
  ck_assert_double_eq (larger->target.value, 8);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, each_reaches_its_target_from_a_new_board, 0, LW_N_STARTING_POINTS);
  tcase_add_test (tests, a_brief_that_allows_the_point_stays);
  tcase_add_test (tests, every_change_is_said);
  tcase_add_test (tests, a_locked_jump_is_never_dropped);
}
