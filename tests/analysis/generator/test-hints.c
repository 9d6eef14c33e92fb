/* Hints and Suggest, checked against solving every edit afresh. */

#include "support/lw-test.h"

#include "analysis/exact/lw-analyse.h"
#include "analysis/generator/lw-crossings.h"
#include "analysis/generator/lw-hints.h"
#include "core/lw-error.h"
#include "core/lw-validator.h"
#include "report/search/lw-search-wording.h"

/* Returns the throws, or the minutes if the target has them, after an edit. */
static double
solve_edit (LwDesign *design, int index, const LwJump *jump)
{
  gboolean in_minutes = design->target.kind == LW_TARGET_MINUTES;
  g_autoptr (LwDesign) edited = lw_design_with_jump (design, index, jump);
  g_autoptr (LwFigures) figures = lw_analyse (
      edited, design->players, in_minutes ? LW_FIGURES_GAME : LW_FIGURES_HEADLINE, NULL, NULL);

  return in_minutes ? figures->players.throws_mean * design->seconds_per_throw / 60 : figures->mean;
}

static double
expect_hint (LwDesign *design, int index, LwJump jump)
{
  g_autoptr (LwValidator) validator = lw_validator_new (design, index);

  if (index != LW_NO_JUMP && design->jumps[index].kind == LW_GO)
    jump.kind = LW_GO;
  if ((index != LW_NO_JUMP && design->jumps[index].kind != jump.kind)
      || !lw_validator_allows (validator, &jump, NULL))
    return NAN;
  return solve_edit (design, index, &jump);
}

/* Returns the places of the jump at @index, or of a new one, with one end fixed. */
static LwJump *
list_places (LwDesign *design, int index, LwJumpEnd fixed_end, int fixed_square)
{
  LwJump *places = g_new (LwJump, design->squares + 1);

  for (int square = 0; square <= design->squares; square++)
    places[square] = index != LW_NO_JUMP
                         ? lw_jump_move_end (design->jumps[index], fixed_end, square)
                         : lw_jump_with_ends (fixed_end, fixed_square, square);
  return places;
}

/* Returns how many squares have a hint. */
static int
check_hints (LwDesign *design, int index, LwJumpEnd fixed_end, int fixed_square)
{
  g_autofree LwJump *places = list_places (design, index, fixed_end, fixed_square);
  g_autofree double *hints = lw_hints_compute (design, index, places, NULL, NULL);
  int n_hints = 0;

  for (int square = 0; square <= design->squares; square++)
    {
      double expected = expect_hint (design, index,
                                     lw_jump_with_ends (fixed_end, fixed_square, square));

      if (isnan (expected))
        ck_assert_double_nan (hints[square]);
      else
        lw_assert_near (hints[square], expected, 1e-9);
      n_hints += !isnan (expected);
    }
  return n_hints;
}

static int
check_both_ends (LwDesign *design, int index)
{
  return check_hints (design, index, LW_END_FROM, design->jumps[index].from)
         + check_hints (design, index, LW_END_TO, design->jumps[index].to);
}

START_TEST (hints_equal_a_full_solve_under_any_rules)
{
  LwRandom random;
  int n_hints = 0;

  lw_random_init (&random, 5, 0);
  for (int i = 0; i < 140; i++)
    {
      g_autoptr (LwDesign) design = i < 60 ? lw_test_random_design (&random, 36)
                                           : lw_test_random_party (&random, 36);

      n_hints += check_hints (design, LW_NO_JUMP, i % 2 == 0 ? LW_END_FROM : LW_END_TO,
                              1 + lw_random_below (&random, design->squares));
      if (design->n_jumps > 0)
        n_hints += check_both_ends (design, lw_random_below (&random, design->n_jumps));
    }
  ck_assert_int_gt (n_hints, 500);
}
END_TEST

START_TEST (hints_keep_their_digits_on_hard_boards)
{
  static const char *const names[] = { "garden", "slowest-known", "walled" };
  g_autoptr (LwDesign) design = lw_test_load_board (names[_i]);
  int n_hints = 0;

  for (int index = 0; index < design->n_jumps; index++)
    n_hints += check_both_ends (design, index);
  ck_assert_int_gt (n_hints, 0);
}
END_TEST

static LwDesign *
with_target (LwDesign *design, LwTargetKind kind, double value)
{
  LwDesignFields fields = *design;

  fields.target = (LwTarget){ .kind = kind, .value = value, .tolerance = LW_DEFAULT_TOLERANCE };
  fields.players = 3;
  return lw_design_new (&fields);
}

static double
get_distance (const LwTarget *target, double length)
{
  if (target->kind == LW_TARGET_SLOWEST)
    return -length;
  return fabs (length - target->value);
}

/* Counts the single changes that come clearly nearer to the target than @distance. */
static int
count_nearer (LwDesign *design, double distance)
{
  int count = 0;

  distance -= 1e-9;
  for (int index = LW_NO_JUMP; index < design->n_jumps; index++)
    {
      const LwJump *old = index == LW_NO_JUMP ? NULL : &design->jumps[index];

      if (old != NULL && lw_design_count (design, old->kind) > design->brief.count[old->kind].min)
        count += get_distance (&design->target, solve_edit (design, index, NULL)) < distance;
      for (int from = 1; from < design->squares; from++)
        for (int to = 0; to <= design->squares; to++)
          if (old == NULL || (from == old->from) != (to == old->to))
            count += get_distance (&design->target,
                                   expect_hint (design, index, lw_jump_between (from, to)))
                     < distance;
    }
  return count;
}

static const struct
{
  const char *rules;
  LwTargetKind kind;
  double value;
} wishes[] = {
  { "", LW_TARGET_MEAN, 8 },
  { "", LW_TARGET_QUICKEST, 0 },
  { "", LW_TARGET_SLOWEST, 0 },
  { "", LW_TARGET_MINUTES, 2.5 },
  { "again=highest third=cancel finish=bounce", LW_TARGET_MEAN, 12 },
  { "dice=2d3", LW_TARGET_MEAN, 9 }, /* until a change mends it, this board has a trap */
};

START_TEST (suggestions_are_the_nearest_changes)
{
  g_autoptr (LwDesign) board = lw_test_design (16, "3>9 12>5 14>7", wishes[_i].rules);
  g_autoptr (LwDesign) design = with_target (board, wishes[_i].kind, wishes[_i].value);
  g_autoptr (GArray) suggestions = lw_suggest (design, NULL, NULL);

  ck_assert_int_eq (suggestions->len, LW_MAX_SUGGESTIONS);
  for (int i = 0; i < LW_MAX_SUGGESTIONS; i++)
    {
      const LwSuggestion *change = &g_array_index (suggestions, LwSuggestion, i);
      double length = solve_edit (design, change->index, change->removes ? NULL : &change->jump);

      lw_assert_near (wishes[_i].kind == LW_TARGET_MINUTES ? change->minutes : change->mean, length,
                      1e-9);
      ck_assert_int_le (count_nearer (design, get_distance (&design->target, length)), i);
    }
}
END_TEST

START_TEST (suggestions_keep_the_brief_the_locks_and_the_cap)
{
  g_autoptr (LwDesign) garden = lw_test_load_board ("garden");
  g_autofree LwJump *jumps = g_memdup2 (garden->jumps, garden->n_jumps * sizeof (LwJump));
  g_autoptr (GArray) suggestions = NULL;
  g_autoptr (LwFigures) before = lw_analyse (garden, 1, LW_FIGURES_HEADLINE, NULL, NULL);
  g_autoptr (LwDesign) design = NULL;
  LwDesignFields fields = *garden;

  for (int i = 0; i < garden->n_jumps; i += 2)
    jumps[i].locked = TRUE;
  fields.jumps = jumps;
  fields.target = (LwTarget){ LW_TARGET_MEAN, before->mean, 0.05, .max_sd = before->sd - 0.2 };
  design = lw_design_new (&fields);
  suggestions = lw_suggest (design, NULL, NULL);

  ck_assert_int_eq (suggestions->len, LW_MAX_SUGGESTIONS);
  for (guint i = 0; i < suggestions->len; i++)
    {
      const LwSuggestion *change = &g_array_index (suggestions, LwSuggestion, i);
      g_autoptr (LwDesign) changed = lw_suggestion_apply (change, design);
      g_autoptr (GPtrArray) problems = lw_validate_fully (changed, NULL, NULL);
      g_autoptr (LwFigures) after = lw_analyse (changed, 1, LW_FIGURES_HEADLINE, NULL, NULL);

      ck_assert_int_eq (problems->len, 0);
      ck_assert (!jumps[change->index].locked);
      if (i == 0)
        ck_assert_double_le (after->sd, fields.target.max_sd);
    }
}
END_TEST

/* Counts the crossings, and the findings of idle jumps, that @after has and @before has not. */
static int
count_new_blemishes (LwDesign *before, LwDesign *after)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  LwDesign *designs[] = { before, after };
  guint sizes[2];

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GArray) crossings = lw_crossings_list (designs[i], G_MAXUINT);
      g_autoptr (LwFigures) figures = lw_analyse (designs[i], 1, LW_FIGURES_FULL, NULL, NULL);

      for (guint j = 0; j < crossings->len; j++)
        {
          LwCrossing crossing = g_array_index (crossings, LwCrossing, j);

          g_hash_table_add (known, g_strdup_printf ("%u × %u", designs[i]->jumps[crossing.first].id,
                                                    designs[i]->jumps[crossing.second].id));
        }
      for (guint j = 0; j < figures->findings->len; j++)
        {
          LwFinding finding = g_array_index (figures->findings, LwFinding, j);

          if (finding.kind >= LW_FINDING_NEVER_TAKEN && finding.kind <= LW_FINDING_SNAKE_SHORTENS)
            g_hash_table_add (known, g_strdup_printf ("%u", designs[i]->jumps[finding.jump].id));
        }
      sizes[i] = g_hash_table_size (known);
    }
  return (int) (sizes[1] - sizes[0]);
}

static gboolean
is_flat (const LwJump *jump)
{
  return (jump->from - 1) / 10 == (jump->to - 1) / 10 && jump->to > 0;
}

START_TEST (only_an_untidy_target_gets_untidy_suggestions)
{
  g_autoptr (LwDesign) board = lw_test_load_board (_i == 0 ? "garden" : "classic");
  LwDesignFields fields = *board;
  int blemishes[2] = { 0 };

  for (int round = 0; round < 16; round++)
    {
      g_autoptr (GArray) suggestions = NULL;
      g_autoptr (LwDesign) design = NULL;

      fields.target = (LwTarget){ LW_TARGET_MEAN, 24 + 2 * (round - round % 2), .tidy = round % 2 };
      design = lw_design_new (&fields);
      suggestions = lw_suggest (design, NULL, NULL);
      ck_assert_int_eq (suggestions->len, LW_MAX_SUGGESTIONS);
      for (guint i = 0; i < suggestions->len; i++)
        {
          const LwSuggestion *change = &g_array_index (suggestions, LwSuggestion, i);
          g_autoptr (LwDesign) changed = lw_suggestion_apply (change, design);

          ck_assert (!fields.target.tidy || !is_flat (&change->jump)
                     || (change->index != LW_NO_JUMP && is_flat (&design->jumps[change->index])));
          blemishes[round % 2] += count_new_blemishes (design, changed);
        }
    }
  ck_assert_int_gt (blemishes[FALSE], 10);
  ck_assert_int_eq (blemishes[TRUE], 0);
}
END_TEST

START_TEST (suggestions_keep_the_limits_on_falls)
{
  g_autoptr (LwDesign) board = lw_test_design (40, "20>15", "");
  LwDesignFields fields = *board;
  g_autoptr (GArray) suggestions = NULL;

  fields.target = (LwTarget){ LW_TARGET_SLOWEST, .max_fall = 8, .safe_from = 30 };
  suggestions = lw_suggest (lw_test_keep (&fields), NULL, NULL);
  ck_assert_int_eq (suggestions->len, LW_MAX_SUGGESTIONS);
  for (guint i = 0; i < suggestions->len; i++)
    {
      LwJump jump = g_array_index (suggestions, LwSuggestion, i).jump;

      ck_assert (jump.kind == LW_SNAKE && jump.from < 30 && jump.from - jump.to <= 8);
    }
}
END_TEST

START_TEST (a_large_board_gets_suggestions_that_help)
{
  g_autoptr (LwDesign) board = lw_test_large_design (3, 1100, 140, 60);
  g_autoptr (LwFigures) before = lw_analyse (board, 1, LW_FIGURES_HEADLINE, NULL, NULL);
  g_autoptr (LwDesign) design = with_target (board, LW_TARGET_MEAN, 0.98 * before->mean);
  g_autoptr (GArray) suggestions = lw_suggest (design, NULL, NULL);
  const LwSuggestion *best = &g_array_index (suggestions, LwSuggestion, 0);

  lw_assert_near (best->mean, solve_edit (design, best->index, best->removes ? NULL : &best->jump),
                  1e-9);
  lw_assert_near (best->mean, design->target.value, 0.002);
}
END_TEST

START_TEST (a_large_board_with_a_trap_is_refused)
{
  g_autoptr (LwDesign) board = lw_test_design (2500, "", "dice=2d6");
  g_autoptr (LwDesign) design = with_target (board, LW_TARGET_MEAN, 300);
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (lw_suggest (design, NULL, &error));
  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_LIMIT));
}
END_TEST

static gboolean
refuse (double fraction, gpointer data)
{
  return FALSE;
}

START_TEST (both_can_be_cancelled)
{
  g_autoptr (LwDesign) garden = lw_test_load_board ("garden");
  g_autoptr (LwDesign) design = with_target (garden, LW_TARGET_MEAN, 30);
  g_autoptr (GError) hints_error = NULL;
  g_autoptr (GError) suggest_error = NULL;
  g_autofree LwJump *places = list_places (design, 0, LW_END_FROM, 27);
  LwProgress progress = { refuse };

  ck_assert_ptr_null (lw_hints_compute (design, 0, places, &progress, &hints_error));
  ck_assert (g_error_matches (hints_error, LW_ERROR, LW_ERROR_CANCELLED));
  ck_assert_ptr_null (lw_suggest (design, &progress, &suggest_error));
  ck_assert (g_error_matches (suggest_error, LW_ERROR, LW_ERROR_CANCELLED));
}
END_TEST

static const struct
{
  LwSuggestion suggestion;
  const char *words;
} sentences[] = {
  { { 0, FALSE, { LW_SNAKE, 55, 41 } }, "Move the snake’s head from 51 to 55" },
  { { 0, FALSE, { LW_SNAKE, 51, 38 } }, "Move the snake’s tail from 41 to 38" },
  { { 1, FALSE, { LW_LADDER, 39, 52 } }, "Move the ladder’s foot from 40 to 39" },
  { { 1, FALSE, { LW_LADDER, 40, 60 } }, "Move the ladder’s top from 52 to 60" },
  { { 0, TRUE, { LW_SNAKE, 51, 41 } }, "Remove the snake from 51 to 41" },
  { { LW_NO_JUMP, FALSE, { LW_LADDER, 2, 20 } }, "Add a ladder from 2 to 20" },
};

START_TEST (a_suggestion_reads_as_an_instruction)
{
  g_autoptr (LwDesign) design = lw_test_design (100, "51>41 40>52", "");
  g_autofree char *words = lw_wording_suggestion (design, &sentences[_i].suggestion);

  ck_assert_str_eq (words, sentences[_i].words);
}
END_TEST

START_TEST (a_target_reads_as_it_was_typed)
{
  g_autoptr (LwDesign) board = lw_test_design (100, "", "");
  g_autoptr (LwDesign) in_throws = with_target (board, LW_TARGET_MEAN, 66.978705);
  g_autoptr (LwDesign) in_minutes = with_target (board, LW_TARGET_MINUTES, 20);
  g_autofree char *throws = lw_wording_target (in_throws);
  g_autofree char *minutes = lw_wording_target (in_minutes);
  g_autofree char *result = lw_wording_suggestion_result (in_minutes,
                                                          &(LwSuggestion){ .minutes = 19.987 });

  ck_assert_str_eq (throws, "66.978705 throws on average");
  ck_assert_str_eq (minutes, "20 minutes for 3 players");
  ck_assert_str_eq (result, "19.99 minutes for 3 players");
}
END_TEST

START_TEST (prices_in_minutes_are_those_of_the_edited_game)
{
  g_autoptr (LwDesign)
      plain = lw_test_design (30, "3>22 27>9 12:miss2", _i ? "capture=true" : "again=highest");
  LwDesignFields fields = *plain;
  double leeway = _i ? 0.01 : 1e-9;
  g_autoptr (LwFigures) figures = NULL;
  g_autofree LwJump *places = list_places (plain, 1, LW_END_FROM, 27);
  g_autofree double *hints = NULL;
  LwDesign *design;

  fields.players = 3;
  fields.target = (LwTarget){ LW_TARGET_MINUTES, 5 };
  design = lw_test_keep (&fields);
  figures = lw_analyse (design, 3, LW_FIGURES_PLAYERS_PRICES, NULL, NULL);
  ck_assert (lw_analyse_can_price_players (figures));
  ck_assert_double_nan (figures->jumps[2].players_added);
  for (int i = 0; i < 2; i++)
    lw_assert_near (lw_design_to_minutes (design, figures->players.throws_mean
                                                      - figures->jumps[i].players_added),
                    solve_edit (design, i, NULL), leeway);

  hints = lw_hints_compute (design, 1, places, NULL, NULL);
  ck_assert (lw_hints_convert_to_minutes (hints, design, 1, places, NULL, NULL));
  ck_assert_double_nan (hints[28]);
  lw_assert_near (hints[20], solve_edit (design, 1, &(LwJump){ LW_SNAKE, 27, 20 }), leeway);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_test (tests, hints_equal_a_full_solve_under_any_rules);
  tcase_add_loop_test (tests, hints_keep_their_digits_on_hard_boards, 0, 3);
  tcase_add_loop_test (tests, suggestions_are_the_nearest_changes, 0, G_N_ELEMENTS (wishes));
  tcase_add_test (tests, suggestions_keep_the_brief_the_locks_and_the_cap);
  tcase_add_loop_test (tests, only_an_untidy_target_gets_untidy_suggestions, 0, 2);
  tcase_add_test (tests, suggestions_keep_the_limits_on_falls);
  tcase_add_test (tests, a_large_board_gets_suggestions_that_help);
  tcase_add_test (tests, a_large_board_with_a_trap_is_refused);
  tcase_add_test (tests, both_can_be_cancelled);
  tcase_add_loop_test (tests, a_suggestion_reads_as_an_instruction, 0, G_N_ELEMENTS (sentences));
  tcase_add_test (tests, a_target_reads_as_it_was_typed);
  tcase_add_loop_test (tests, prices_in_minutes_are_those_of_the_edited_game, 0, 2);
}
