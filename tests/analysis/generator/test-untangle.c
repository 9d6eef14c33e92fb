/* Untangle, held to brute force on small boards and to its promises on hard ones. */

#include "support/lw-test.h"

#include "analysis/exact/lw-analyse.h"
#include "analysis/generator/lw-crossings.h"
#include "analysis/generator/lw-segment-private.h"
#include "core/lw-error.h"
#include "core/lw-validator.h"
#include "report/search/lw-untangle-wording.h"

/* So long that only the count of attempts ends a search, on any machine. */
#define NO_HURRY 1e6

#define BOARDS 40
#define MAX_BRUTE_MOVES 3

static double
solve (LwDesign *design, gboolean in_minutes)
{
  g_autoptr (LwFigures) figures = lw_analyse (
      design, design->players, in_minutes ? LW_FIGURES_PLAYERS : LW_FIGURES_HEADLINE, NULL, NULL);

  return in_minutes ? lw_design_to_minutes (design, figures->players.throws_mean) : figures->mean;
}

static gboolean
is_kept (double before, double after, double tolerance)
{
  return after / before <= 1 + tolerance && before / after <= 1 + tolerance;
}

/* Untangles @design, and checks all that is said of the outcome. */
static LwUntangling *
untangle (LwDesign *design, double seconds)
{
  LwUntangling *result = lw_untangle (design, seconds, NULL, NULL);
  LwProblemKinds kinds = LW_PROBLEMS_IMPOSSIBLE | LW_PROBLEMS_BRIEF;
  g_autoptr (GPtrArray) old_problems = lw_validate (design, kinds);
  g_autoptr (GPtrArray) problems = lw_validate (result->after, kinds);
  double before = solve (design, result->in_minutes);
  double after = solve (result->after, result->in_minutes);
  double noise = result->in_minutes && design->rules.capture ? 0.007 : 1e-9;
  int n_moved = 0;

  ck_assert_int_le (problems->len, old_problems->len);
  ck_assert_int_eq (result->after->n_jumps, design->n_jumps);
  for (int i = 0; i < design->n_jumps; i++)
    if (lw_jump_compare (&design->jumps[i], &result->after->jumps[i]) != 0)
      {
        ck_assert (!design->jumps[i].locked && !lw_jump_is_special (&design->jumps[i]));
        ck_assert_int_eq (result->after->jumps[i].kind, design->jumps[i].kind);
        n_moved++;
      }
  ck_assert_int_eq (result->n_moved, n_moved);
  ck_assert_int_eq (result->n_left, lw_crossings_count (result->after, NULL));
  ck_assert_int_eq (result->n_removed, lw_crossings_count (design, NULL) - result->n_left);
  if (!isnan (before))
    {
      lw_assert_near (result->length_before, before, noise);
      lw_assert_near (result->length_after, after, noise);
      ck_assert (is_kept (before, after, LW_UNTANGLE_TOLERANCE + noise));
    }
  return result;
}

/* Whether moving at most @n_moves of @jumps, from @first on, to any squares at all leaves a board
 * like @design without problems or crossings, whose mean is as good as @mean. */
static gboolean
can_untangle (LwDesign *design, LwJump *jumps, int first, int n_moves, double mean)
{
  LwDesignFields fields = *design;
  gboolean found = FALSE;

  fields.jumps = jumps;
  if (lw_crossings_count (&fields, NULL) == 0)
    {
      g_autoptr (LwDesign) moved = lw_design_new (&fields);
      g_autoptr (GPtrArray)
          problems = lw_validate (moved, LW_PROBLEMS_IMPOSSIBLE | LW_PROBLEMS_BRIEF);

      found = problems->len == 0 && is_kept (mean, solve (moved, FALSE), LW_UNTANGLE_TOLERANCE);
    }

  for (int i = first; i < design->n_jumps && n_moves > 0 && !found; i++)
    {
      for (int place = 0; place < design->squares * design->squares && !found; place++)
        {
          jumps[i].from = 1 + place / design->squares;
          jumps[i].to = 1 + place % design->squares;
          found = !jumps[i].locked && lw_validate_lone_jump (design, &jumps[i])
                  && can_untangle (design, jumps, i + 1, n_moves - 1, mean);
        }
      jumps[i] = design->jumps[i];
    }
  return found;
}

/* Returns 20 squares with four jumps of 4 to 9, which share no square. One may be locked. */
static LwDesign *
draw_small_design (LwRandom *random)
{
  LwDesignFields fields = lw_design_fields_default (20);
  LwDesign *design;

  fields.brief.length = (LwRange){ 4, 9 };
  fields.brief.share = FALSE;
  design = lw_design_new (&fields);
  while (design->n_jumps < 4)
    {
      g_autoptr (LwValidator) validator = lw_validator_new (design, LW_NO_JUMP);
      int from = 1 + lw_random_below (random, 20);
      LwJump jump = lw_jump_between (from, 1 + lw_random_below (random, 20));
      g_autoptr (LwDesign) fewer = design;

      jump.locked = design->n_jumps == 0 && lw_random_below (random, 2);
      design = lw_validator_allows (validator, &jump, NULL)
                   ? lw_design_with_jump (fewer, LW_NO_JUMP, &jump)
                   : lw_design_ref (fewer);
    }
  return design;
}

/* Returns the size of the smallest set of jumps that has a part in every crossing, by trying all.
 */
static int
find_least_cover (LwDesign *design)
{
  g_autoptr (GArray) crossings = lw_crossings_list (design, G_MAXUINT);
  int least = design->n_jumps;

  for (guint set = 0; set < 1U << design->n_jumps; set++)
    {
      const LwCrossing *pairs = (const LwCrossing *) crossings->data;
      guint i = 0;

      while (i < crossings->len && (set & (1U << pairs[i].first | 1U << pairs[i].second)) != 0)
        i++;
      if (i == crossings->len)
        least = MIN (least, __builtin_popcount (set));
    }
  return least;
}

START_TEST (no_fewer_moves_would_do_on_small_boards)
{
  LwRandom random;
  int n_failed = 0;
  int n_several = 0;
  int n_beyond_cover = 0;

  lw_random_init (&random, 16, 0);
  for (int i = 0; i < BOARDS; i++)
    {
      g_autoptr (LwDesign) design = draw_small_design (&random);
      g_autofree LwJump *jumps = g_memdup2 (design->jumps, design->n_jumps * sizeof (LwJump));
      g_autoptr (LwUntangling) result = untangle (design, NO_HURRY);

      /* Where it leaves a crossing, as many moves as brute force can try do no better. */
      int too_few = result->n_left == 0 ? result->n_moved - 1 : MAX_BRUTE_MOVES;

      if (too_few >= 0)
        ck_assert_msg (!can_untangle (design, jumps, 0, too_few, result->length_before),
                       "board %d can be untangled in %d moves", i, too_few);
      n_failed += result->n_left > 0;
      n_several += result->n_moved > 1;
      n_beyond_cover += result->n_moved > find_least_cover (design);
    }
  ck_assert_int_le (n_failed, BOARDS / 10);
  ck_assert_int_ge (n_several, 10);
  ck_assert_int_ge (n_beyond_cover, 3);
}
END_TEST

static const struct
{
  const char *rules;
  int players;
} tables[] = { { "", 1 }, { "", 4 }, { "again=highest third=cancel", 1 }, { "capture=true", 2 } };

START_TEST (the_classic_board_takes_no_more_moves_than_its_crossings_force)
{
  g_autoptr (LwDesign) classic = lw_test_load_board ("classic");
  g_autoptr (LwDesign) ruled = lw_test_with_rules (classic, tables[_i].rules);
  LwDesignFields fields = *ruled;
  g_autoptr (LwUntangling) result = NULL;

  fields.players = tables[_i].players;
  result = untangle (lw_test_keep (&fields), NO_HURRY);
  ck_assert_int_eq (result->in_minutes, fields.players > 1);
  ck_assert_int_eq (result->n_left, 0);
  ck_assert_int_eq (result->n_moved, find_least_cover (classic));
}
END_TEST

static LwDesign *
lock_first (LwDesign *design, int count)
{
  g_autofree LwJump *jumps = g_memdup2 (design->jumps, design->n_jumps * sizeof (LwJump));
  LwDesignFields fields = *design;

  for (int i = 0; i < count; i++)
    jumps[i].locked = TRUE;
  fields.jumps = jumps;
  return lw_test_keep (&fields);
}

START_TEST (locked_crossings_stay_and_are_named)
{
  g_autoptr (LwDesign) board = lw_test_design (100, "2>38 39>3 45>75 76>46 50:miss2", "");
  g_autoptr (LwUntangling) result = untangle (lock_first (board, 3), NO_HURRY);
  g_autofree char *words = lw_wording_untangling (result);
  g_autofree char *moves = lw_wording_untangling_moves (result);

  ck_assert_int_eq (result->obstacle, LW_OBSTACLE_NONE);
  lw_assert_contains (words, "Removed 1 crossing in 1 move.\nThe average is ");
  lw_assert_contains (words, "1 crossing stays because both sides are locked");
  ck_assert (g_str_has_prefix (moves, "Snake 76 → 46 is now "));
}
END_TEST

START_TEST (what_is_in_the_way_is_named)
{
  /* In a single column, the snake can lie only above the ladder's top, if there are squares there.
   */
  g_autoptr (LwDesign) board = lw_test_design (_i == 0 ? 11 : 14, "1>10 9>2", "");
  LwDesignFields fields = *board;
  g_autoptr (LwUntangling) result = NULL;
  g_autofree char *words = NULL;

  fields.columns = 1;
  fields.brief.length = (LwRange){ 2, 9 };
  result = untangle (lock_first (&fields, 1), NO_HURRY);
  words = lw_wording_untangling (result);
  ck_assert_int_eq (result->obstacle, _i == 0 ? LW_OBSTACLE_ROOM : LW_OBSTACLE_LENGTH);
  lw_assert_contains (words, "Nothing was moved.\n1 crossing is left");
  lw_assert_contains (words, _i == 0 ? "no free place" : "within 1%");
}
END_TEST

START_TEST (a_board_without_an_average_is_untangled_too)
{
  g_autoptr (LwDesign) design = lw_test_design (100, "2>38 39>3", "dice=2d6");
  g_autoptr (LwUntangling) result = untangle (design, NO_HURRY);

  ck_assert_double_nan (result->length_before);
  ck_assert_int_eq (result->n_left, 0);
  ck_assert_int_eq (result->n_moved, 1);
}
END_TEST

/* How far it gets depends on the machine, but whatever it gives must hold. */
START_TEST (a_search_that_is_cut_short_keeps_its_promises)
{
  g_autoptr (LwDesign) design = _i == 0 ? lw_test_load_board ("slowest-known")
                                        : lw_test_large_design (1, 10000, 2000, 300);
  g_autoptr (LwUntangling) result = untangle (design, 0.3);

  ck_assert_int_gt (result->n_left, 0);
  ck_assert_int_ne (result->obstacle, LW_OBSTACLE_NONE);
}
END_TEST

static gboolean
stop_soon (double fraction, gpointer calls)
{
  return ++*(int *) calls < 100;
}

START_TEST (it_can_be_cancelled)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("slowest-known");
  g_autoptr (GError) error = NULL;
  int calls = 0;

  ck_assert_ptr_null (lw_untangle (design, NO_HURRY, &(LwProgress){ stop_soon, &calls }, &error));
  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_CANCELLED));
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_test (tests, no_fewer_moves_would_do_on_small_boards);
  tcase_add_loop_test (tests, the_classic_board_takes_no_more_moves_than_its_crossings_force, 0,
                       G_N_ELEMENTS (tables));
  tcase_add_test (tests, locked_crossings_stay_and_are_named);
  tcase_add_loop_test (tests, what_is_in_the_way_is_named, 0, 2);
  tcase_add_test (tests, a_board_without_an_average_is_untangled_too);
  tcase_add_loop_test (tests, a_search_that_is_cut_short_keeps_its_promises, 0, 2);
  tcase_add_test (tests, it_can_be_cancelled);
}
