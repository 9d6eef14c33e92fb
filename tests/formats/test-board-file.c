/* Our own board file and CSV: what is written, and what is read back or refused. */

#include "core/lw-error.h"
#include "core/lw-validator.h"
#include "formats/lw-board-file.h"
#include "formats/lw-csv.h"
#include "support/lw-test-readings.h"
#include "support/lw-test.h"

#define HEAD "{\"format\": \"ladderworks-board\", \"version\": 1, "
#define SIZED HEAD "\"squares\": 30, \"brief\": \"free\", "
#define EMPTY SIZED "\"snakes\": [], \"ladders\": []"

static char *
dup_text (GBytes *bytes)
{
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static const char *const pinned_files[] = {
  "format-1/everything.ladders",
  "boards/garden.ladders",
  "boards/thirty.ladders",
};

START_TEST (test_files_are_written_back_byte_for_byte)
{
  g_autoptr (GBytes) source = lw_test_read_case (pinned_files[_i]);
  g_autoptr (LwReading) reading = lw_test_read (source, NULL);
  g_autoptr (GBytes) written = lw_board_file_write (reading->design);
  g_autofree char *expected = dup_text (source);
  g_autofree char *text = dup_text (written);

  ck_assert_int_eq (reading->form, LW_FORM_NATIVE);
  ck_assert_uint_eq (reading->notes->len + reading->warnings->len, 0);
  ck_assert_str_eq (text, expected);
}
END_TEST

START_TEST (test_every_key_of_format_1_keeps_its_meaning)
{
  g_autoptr (GBytes) source = lw_test_read_case ("format-1/everything.ladders");
  g_autoptr (LwReading) reading = lw_test_read (source, NULL);
  g_autoptr (LwDesign) expected = lw_test_design (
      30, "17>4 27>1 3>22",
      "finish=bounce dice=2d4 again=doubles third=cancel enter_on=2,8 chain=true capture=true");
  LwDesign *design = reading->design;
  const LwBrief brief = { 30, { { 2, 4 }, { 1, 3 } }, { 5, 26 }, FALSE };

  ck_assert (lw_design_plays_alike (design, expected));
  ck_assert (lw_brief_equal (&design->brief, &brief));
  ck_assert_str_eq (design->title, "Tugend & \"Laster\" \\ मोक्ष");
  ck_assert_int_eq (design->columns, 5);
  ck_assert_int_eq (design->theme, LW_THEME_CALM);
  ck_assert_int_eq (design->players, 4);
  ck_assert_double_eq (design->seconds_per_throw, 8);
  ck_assert_int_eq (design->target.kind, LW_TARGET_MINUTES);
  ck_assert (design->target.value == 12.5 && design->target.tolerance == 0.1);
  ck_assert (design->target.max_sd == 20 && design->target.min_shortest == 4);
  ck_assert (!design->target.tidy);
  ck_assert (!design->jumps[0].locked && design->jumps[1].locked);
  ck_assert_str_eq (lw_captions_get (design->captions, 3), "7 × 8");
  ck_assert_str_eq (lw_captions_get (design->captions, 17), "<Greed>");
}
END_TEST

static const struct
{
  const char *text;
  const char *cause;
} refusals[] = {
  { "{\"format\": \"ladderworks-board\", \"version\": 3, \"squares\": []}", "newer" },
  { "{\"format\": \"ladderworks-board\", \"version\": 0}", "no version 0" },
  { "{\"format\": \"ladderworks-board\"}", "“version” is missing" },
  { "{\"format\": \"ladderworks-bored\", \"version\": 1}", "ladderworks-board" },
  { "{\"version\": 1, \"brief\": \"free\", \"snakes\": [[9, 2]]}", "“format” is missing" },
  { SIZED "\"snakes\": [{\"from\": 9, \"to\": 2}],\n\"ladders\": [", "Line 2: The board file is" },
  { SIZED "\"snakes\": [{\"from\": 9, \"to\": 2},], \"ladders\": []}", "damaged" },
  { SIZED "\"snakes\": [{\"from\": 010, \"to\": 2}], \"ladders\": []}", "damaged" },
  { EMPTY ", \"squares\": 40}", "duplicate" },
  { "// mine\n" EMPTY "}", "damaged" },
  { SIZED "\"snakes\": []}", "“ladders” is missing" },
  { SIZED "\"snakes\": {}, \"ladders\": []}", "“snakes” must be a list" },
  { SIZED "\"snakes\": [[9, 2]], \"ladders\": []}", "Entry 1 of “snakes”: The key “from”" },
  { SIZED "\"snakes\": [{\"from\": 9.5, \"to\": 2}], \"ladders\": []}", "whole number" },
  { SIZED "\"snakes\": [{\"from\": \"9\", \"to\": 2}], \"ladders\": []}", "without quotes" },
  { SIZED "\"snakes\": [{\"from\": 9, \"to\": 2, \"locked\": 1}], \"ladders\": []}", "true or" },
  { HEAD "\"squares\": 10001, \"brief\": \"free\", \"snakes\": [], \"ladders\": []}", "limit" },
  { HEAD "\"squares\": 4294967326, \"brief\": \"free\", \"snakes\": [], \"ladders\": []}",
    "Squares: the limit is 2 to 10000, not 4294967326." },
  { EMPTY ", \"players\": -99999999999999999999}", "Players: the limit is 1 to 8, not -1e+20." },
  { "{\"format\": \"ladderworks-board\", \"version\": 4294967297}", "version 4294967297, which" },
  { HEAD "\"squares\": 9, \"brief\": \"easy\", \"snakes\": [], \"ladders\": []}", "standard" },
  { EMPTY ", \"title\": \"a\\u0000\"}", "text may not hold the character \\u0000." },
  { EMPTY ", \"a\\u0000\": 1}", "text may not hold the character \\u0000." },
  { EMPTY ", \"columns\": 1e999}", "a number is too large to be read." },
  { EMPTY ", \"columns\": 0}", "Columns" },
  { EMPTY ", \"title\": 7}", "“title” must be text" },
  { EMPTY ", \"theme\": \"loud\"}", "calm" },
  { EMPTY ", \"players\": 9}", "Players" },
  { EMPTY ", \"rules\": []}", "“rules” must be an object" },
  { EMPTY ", \"rules\": {\"finish\": \"wrap\"}}", "bounce" },
  { EMPTY ", \"rules\": {\"again\": \"doubles\"}}", "dice" },
  { EMPTY ", \"captions\": {\"first\": \"Go\"}}", "“first”" },
  { EMPTY ", \"captions\": {\"1\": 2}}", "“1”" },
};

START_TEST (test_broken_files_are_refused_and_never_imported)
{
  g_autoptr (GError) error = lw_test_refuse_text (refusals[_i].text, NULL);

  ck_assert_uint_eq (error->domain, LW_ERROR);
  lw_assert_contains (error->message, refusals[_i].cause);
}
END_TEST

START_TEST (test_no_truncated_file_is_read)
{
  g_autoptr (GBytes) source = lw_test_read_case ("boards/thirty.ladders");

  for (gsize length = 0; length + strlen ("}\n") <= g_bytes_get_size (source); length++)
    {
      g_autoptr (GBytes) part = g_bytes_new_from_bytes (source, 0, length);

      ck_assert_ptr_null (lw_reading_attempt (part, NULL, NULL));
    }
}
END_TEST

START_TEST (test_unknown_keys_and_repeats_are_warned_of)
{
  g_autoptr (LwReading) reading = lw_test_read_text (
      SIZED "\"author\": 1, \"rules\": {\"jokers\": 2}, \"ladders\": [], \"snakes\": "
            "[{\"from\": 9, \"to\": 2, \"hue\": 3}, {\"from\": 9.0, \"to\": 2}]}",
      NULL);
  g_autofree char *remarks = lw_test_join_remarks (reading);

  ck_assert_int_eq (reading->design->n_jumps, 1);
  lw_assert_contains (remarks, "“author”");
  lw_assert_contains (remarks, "“jokers”");
  lw_assert_contains (remarks, "“hue”");
  lw_assert_contains (remarks, "from 9 to 2 is listed twice");
}
END_TEST

START_TEST (test_impossible_jumps_are_left_to_the_validator)
{
  g_autoptr (LwReading) reading = lw_test_read_text (
      SIZED "\"snakes\": [{\"from\": 2, \"to\": 9}], \"ladders\": [{\"from\": 3, \"to\": 1e30}]}",
      NULL);
  g_autoptr (GPtrArray) problems = lw_validate (reading->design, LW_PROBLEMS_IMPOSSIBLE);

  ck_assert_uint_eq (problems->len, 2);
  lw_assert_contains (((LwProblem *) problems->pdata[1])->message, "an end far off the board");
}
END_TEST

START_TEST (test_options_override_the_file)
{
  const LwReadOptions options = { .squares = 64, .has_start = TRUE, .start = 1 };
  g_autoptr (LwReading) reading = lw_test_read_text (EMPTY "}", &options);
  g_autoptr (GError) error = lw_test_refuse_text (EMPTY "}", &(LwReadOptions){ .case_number = 2 });

  ck_assert_int_eq (reading->design->squares, 64);
  ck_assert_int_eq (reading->design->columns, 8);
  ck_assert_int_eq (reading->design->rules.start, 1);
  lw_assert_contains (error->message, "no case 2");
}
END_TEST

static const struct
{
  const char *charset;
  const char *mark;
  const char *line_end;
} savings[] = {
  { "UTF-8", "\uFEFF", "\r\n" },  { "UTF-8", "", "\r" },          { "UTF-16LE", "\uFEFF", "\r\n" },
  { "UTF-16BE", "\uFEFF", "\n" }, { "UTF-16LE", "", "\n" },       { "UTF-16BE", "", "\r\n" },
  { "UTF-32LE", "\uFEFF", "\n" }, { "WINDOWS-1252", "", "\r\n" },
};

START_TEST (test_any_encoding_reads_like_a_clean_file)
{
  g_autofree char *text = g_strconcat (savings[_i].mark, EMPTY ",", savings[_i].line_end,
                                       "\"title\": \"Café – 5 €\"}", savings[_i].line_end, NULL);
  gsize length;
  char *converted = g_convert (text, -1, savings[_i].charset, "UTF-8", NULL, &length, NULL);
  g_autoptr (GBytes) source = g_bytes_new_take (converted, length);
  g_autoptr (LwReading) reading = lw_test_read (source, NULL);

  ck_assert_int_eq (reading->form, LW_FORM_NATIVE);
  ck_assert_str_eq (reading->design->title, "Café – 5 €");
}
END_TEST

static const char *const awkward_texts[] = {
  "",         "Garden",     "=SUM(A1:A9)", "+1",         "-2 -> 5",
  "@home",    "'tis",       "a, \"b\";",   "3,22",       "51",
  "# top",    "// or /* x", "from,to",     "ends in \\", "{4: 14}",
  "size: 30", "蛇と梯子",   "\"\"",        "\"a\" b",    "\"format\": \"ladderworks-board\"",
};

static const char *
pick_text (LwRandom *random)
{
  return awkward_texts[lw_random_below (random, G_N_ELEMENTS (awkward_texts))];
}

/* Returns a design with every field random, and its snakes before its ladders as in a file. */
static LwDesign *
make_ornate_design (LwRandom *random)
{
  g_autoptr (LwDesign) plain = lw_test_random_design (random, 200);
  g_autoptr (GArray) jumps = g_array_new (FALSE, FALSE, sizeof (LwJump));
  g_autoptr (LwCaptions) captions = NULL;
  const char *texts[] = { pick_text (random), pick_text (random), pick_text (random) };
  LwDesignFields fields = *plain;

  for (int i = 0; i < LW_N_JUMP_KINDS * plain->n_jumps; i++)
    {
      LwJump jump = plain->jumps[i % plain->n_jumps];

      jump.locked = lw_random_below (random, 2);
      if ((int) jump.kind == i / plain->n_jumps)
        g_array_append_val (jumps, jump);
    }
  lw_test_put_captions (NULL, 1 + lw_random_below (random, 300), texts, 3, &captions, NULL);
  fields.jumps = (const LwJump *) jumps->data;
  fields.captions = captions;
  fields.title = pick_text (random);
  fields.columns = 1 + lw_random_below (random, fields.squares);
  fields.brief = lw_brief_preset (lw_random_below (random, 3));
  fields.brief.length.max -= lw_random_below (random, 2);
  fields.theme = lw_random_below (random, 3);
  fields.players = 1 + lw_random_below (random, LW_MAX_PLAYERS);
  fields.seconds_per_throw = 1 + lw_random_below (random, 20);
  fields.target.kind = lw_random_below (random, 5);
  fields.target.value = 1 + 100 * lw_random_unit (random);
  fields.target.tolerance = lw_random_unit (random) * 1e-6;
  fields.target.tidy = lw_random_below (random, 2);
  return lw_design_new (&fields);
}

START_TEST (test_random_designs_round_trip)
{
  LwRandom random;

  lw_random_init (&random, 7, 0);
  for (int i = 0; i < 300; i++)
    {
      g_autoptr (LwDesign) design = make_ornate_design (&random);
      g_autoptr (GBytes) file = lw_board_file_write (design);
      g_autoptr (LwReading) from_file = lw_test_read (file, NULL);
      g_autoptr (GBytes) csv = lw_csv_write_design (design);
      g_autoptr (LwReading) from_csv = lw_test_read (csv, NULL);

      ck_assert (lw_design_equal (from_file->design, design));
      lw_test_assert_same_board (from_csv->design, design);
      ck_assert_int_eq (from_csv->design->columns, design->columns);
      ck_assert_str_eq (from_csv->design->title, design->title);
      ck_assert_uint_eq (from_file->warnings->len + from_csv->warnings->len, 0);
    }
}
END_TEST

START_TEST (test_the_largest_design_round_trips)
{
  g_autoptr (LwDesign) design = lw_test_large_design (1, LW_MAX_SQUARES, LW_MAX_JUMPS, 500);
  g_autoptr (GBytes) file = lw_board_file_write (design);
  g_autoptr (GBytes) csv = lw_csv_write_design (design);
  g_autoptr (LwReading) from_file = lw_test_read (file, NULL);
  g_autoptr (LwReading) from_csv = lw_test_read (csv, NULL);

  lw_test_assert_same_board (from_file->design, design);
  lw_test_assert_same_board (from_csv->design, design);
}
END_TEST

START_TEST (test_board_csv_keeps_a_title_from_running)
{
  g_autoptr (LwDesign) plain = lw_test_design (30, "17>4 3>22", "");
  LwDesignFields fields = *plain;
  g_autoptr (GBytes) csv = NULL;
  g_autofree char *text = NULL;

  fields.title = "=1+1";
  csv = lw_csv_write_design (lw_test_keep (&fields));
  text = dup_text (csv);
  ck_assert_str_eq (text, "title,\"'=1+1\",\nsquares,30,\ntype,from,to\nsnake,17,4\nladder,3,22\n");
}
END_TEST

START_TEST (test_tables_become_safe_csv_at_full_precision)
{
  g_autoptr (GPtrArray) tables = lw_table_list_new ();
  LwTable *boards = lw_table_new ("Boards", (const char *const[]){ "Name", "@Mean", NULL });
  LwTable *facts = lw_table_new_facts ("-Facts");
  g_autoptr (GBytes) one = NULL;
  g_autoptr (GBytes) two = NULL;
  g_autofree char *one_text = NULL;
  g_autofree char *two_text = NULL;

  lw_table_take_text (boards, g_strdup (" =cmd|\"x\", y"));
  lw_table_take_figure (boards, -1 / 3.0, g_strdup ("−0.3"));
  lw_table_take_text (boards, g_strdup ("Walled"));
  lw_table_take_figure (boards, INFINITY, g_strdup ("–"));
  g_ptr_array_add (tables, boards);
  one = lw_csv_write_tables (tables);
  one_text = dup_text (one);
  ck_assert_str_eq (one_text,
                    "Name,'@Mean\n\"' =cmd|\"\"x\"\", y\",-0.3333333333333333\nWalled,\n");

  lw_table_take_fact (facts, "Games", 1e12, g_strdup ("a lot"), "games");
  g_ptr_array_add (tables, facts);
  two = lw_csv_write_tables (tables);
  two_text = dup_text (two);
  ck_assert (g_str_has_prefix (two_text, "Boards\nName,"));
  ck_assert (g_str_has_suffix (two_text, "\n\n'-Facts\nGames,1000000000000,games\n"));
}
END_TEST

START_TEST (test_special_squares_and_the_goal_round_trip)
{
  LwRandom random;

  lw_random_init (&random, 8, 0);
  for (int i = 0; i < 200; i++)
    {
      g_autoptr (LwDesign) design = lw_test_random_party (&random, 60);
      g_autoptr (GBytes) file = lw_board_file_write (design);
      g_autoptr (LwReading) reading = lw_test_read (file, NULL);
      gboolean is_new = design->goal != 0 || lw_design_count_specials (design) > 0;

      ck_assert (lw_design_equal (reading->design, design));
      ck_assert_uint_eq (reading->warnings->len, 0);
      ck_assert_ptr_nonnull (g_strstr_len (g_bytes_get_data (file, NULL),
                                           (gssize) g_bytes_get_size (file),
                                           is_new ? "\"version\": 2," : "\"version\": 1,"));
    }
}
END_TEST

static const LwTarget characters[] = {
  { .feel = LW_TARGET_FEEL_LIVELY },
  { .feel = LW_TARGET_FEEL_GENTLE },
  { .max_fall = 8 },
  { .safe_from = 25 },
};

START_TEST (test_a_target_with_character_needs_format_2)
{
  LwDesignFields fields = lw_design_fields_default (30);
  g_autoptr (LwDesign) design = NULL;
  g_autoptr (GBytes) file = NULL;
  g_autoptr (LwReading) reading = NULL;
  g_autofree char *text = NULL;

  fields.target = characters[_i];
  design = lw_design_new (&fields);
  file = lw_board_file_write (design);
  text = dup_text (file);
  reading = lw_test_read (file, NULL);

  lw_assert_contains (text, "\"version\": 2,");
  ck_assert (lw_design_equal (reading->design, design));
  ck_assert_uint_eq (reading->warnings->len, 0);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, test_files_are_written_back_byte_for_byte, 0,
                       G_N_ELEMENTS (pinned_files));
  tcase_add_test (tests, test_every_key_of_format_1_keeps_its_meaning);
  tcase_add_loop_test (tests, test_broken_files_are_refused_and_never_imported, 0,
                       G_N_ELEMENTS (refusals));
  tcase_add_test (tests, test_no_truncated_file_is_read);
  tcase_add_test (tests, test_unknown_keys_and_repeats_are_warned_of);
  tcase_add_test (tests, test_impossible_jumps_are_left_to_the_validator);
  tcase_add_test (tests, test_options_override_the_file);
  tcase_add_loop_test (tests, test_any_encoding_reads_like_a_clean_file, 0, G_N_ELEMENTS (savings));
  tcase_add_test (tests, test_random_designs_round_trip);
  tcase_add_loop_test (tests, test_a_target_with_character_needs_format_2, 0,
                       G_N_ELEMENTS (characters));
  tcase_add_test (tests, test_the_largest_design_round_trips);
  tcase_add_test (tests, test_board_csv_keeps_a_title_from_running);
  tcase_add_test (tests, test_tables_become_safe_csv_at_full_precision);
  tcase_add_test (tests, test_special_squares_and_the_goal_round_trip);
}
