/* Exported files, as poppler and libxml2 read them. */

#include "support/lw-test.h"

#include <gio/gio.h>

#include "core/lw-error.h"
#include "render/print/lw-export.h"
#include "render/print/lw-tiling-private.h"

static LwPrintOptions
a4 (void)
{
  LwPrintOptions options = lw_print_options_default ();

  options.paper = LW_PAPER_A4;
  return options;
}

static GBytes *
make_file (LwDesign *design, LwExportFormat format, const LwPrintOptions *options)
{
  g_autoptr (GError) error = NULL;
  GBytes *file = lw_export (design, format, options, NULL, &error);

  lw_assert_ok (error);
  return file;
}

/* Returns what @command prints when it is fed @file. It must not complain. */
static char *
inspect (GBytes *file, const char *command)
{
  g_auto (GStrv) arguments = g_strsplit (command, " ", -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) out = NULL;
  g_autoptr (GBytes) complaints = NULL;
  g_autoptr (GSubprocess)
      process = g_subprocess_newv ((const char *const *) arguments,
                                   G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                       | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                                   &error);

  lw_assert_ok (error);
  g_subprocess_communicate (process, file, NULL, &out, &complaints, &error);
  lw_assert_ok (error);
  ck_assert_msg (g_bytes_get_size (complaints) == 0, "%s: %.*s", command,
                 (int) MIN (200, g_bytes_get_size (complaints)),
                 (const char *) g_bytes_get_data (complaints, NULL));
  ck_assert (g_subprocess_get_successful (process));
  return g_strndup (g_bytes_get_data (out, NULL), g_bytes_get_size (out));
}

/* Returns the number that follows @label in @text. */
static double
find_number (const char *text, const char *label)
{
  ck_assert_msg (strstr (text, label) != NULL, "no \"%s\"", label);
  return g_ascii_strtod (strstr (text, label) + strlen (label), NULL);
}

static int
count_matches (const char *text, const char *pattern)
{
  g_auto (GStrv) parts = g_regex_split_simple (pattern, text, G_REGEX_MULTILINE, 0);

  return (int) g_strv_length (parts) - 1;
}

/* Unlike lw_assert_contains(), this does not quote pages of text. */
#define assert_says(text, part) ck_assert_msg (strstr ((text), (part)) != NULL, "no \"%s\"", (part))

static const struct
{
  LwPaper paper;
  int sheets;
  double board_mm;
  int pages;
  LwPoint millimetres;
} layouts[] = {
  { LW_PAPER_A4, 1, 0, 1, { 210, 297 } },         { LW_PAPER_A3, 1, 0, 1, { 297, 420 } },
  { LW_PAPER_LETTER, 1, 0, 1, { 215.9, 279.4 } }, { LW_PAPER_A4, 2, 0, 2, { 297, 210 } },
  { LW_PAPER_A4, 4, 0, 4, { 210, 297 } },         { LW_PAPER_LETTER, 9, 0, 9, { 215.9, 279.4 } },
  { LW_PAPER_A4, 9, 150, 1, { 210, 297 } },       { LW_PAPER_A4, 1, 400, 6, { 210, 297 } },
};

START_TEST (pdf_has_the_pages_and_paper_asked_for)
{
  g_autoptr (LwDesign) design = lw_test_design (100, "51>41 40>52", "");
  LwPrintOptions options = a4 ();
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *info = NULL;

  options.paper = layouts[_i].paper;
  options.sheets = layouts[_i].sheets;
  options.print.width_mm = layouts[_i].board_mm;
  pdf = make_file (design, LW_EXPORT_PDF, &options);
  info = inspect (pdf, "pdfinfo -");
  ck_assert_double_eq (find_number (info, "Pages:"), layouts[_i].pages);
  lw_assert_near (find_number (info, "Page size:") / LW_POINTS_PER_MM, layouts[_i].millimetres.x,
                  1e-4);
  lw_assert_near (find_number (strstr (info, "Page size:"), " x ") / LW_POINTS_PER_MM,
                  layouts[_i].millimetres.y, 1e-4);
}
END_TEST

/* Returns where the word @number begins, in millimetres, in the output of pdftotext -bbox. */
static double
find_word_x (const char *boxes, int number)
{
  g_autofree char *word = g_strdup_printf (">%d</word>", number);
  const char *end = strstr (boxes, word);

  ck_assert_ptr_nonnull (end);
  return find_number (g_strrstr_len (boxes, end - boxes, "<word"), "xMin=\"") / LW_POINTS_PER_MM;
}

/* In its own shape, and twice as wide as high. */
START_TEST (an_exact_size_is_exact_on_paper)
{
  g_autoptr (LwDesign) design = lw_test_design (100, "", "");
  LwPrintOptions options = { LW_PAPER_BOARD,
                             1,
                             .print.width_mm = 400,
                             .print.bleed_mm = 3,
                             .print.crop_marks = TRUE,
                             .pixels = 99,
                             .print.height_mm = 200 * (_i - 1) };
  g_autoptr (LwDesign) sized = lw_design_with_print (design, &options.print);
  LwGeometry geometry = lw_geometry_of (sized);
  g_autoptr (GBytes) pdf = make_file (design, LW_EXPORT_PDF, &options);
  g_autofree char *info = inspect (pdf, "pdfinfo -");
  g_autofree char *boxes = inspect (pdf, "pdftotext -bbox - -");

  ck_assert_double_eq (find_number (info, "Pages:"), 1);
  lw_assert_near (find_number (info, "Page size:") / LW_POINTS_PER_MM, 400.0 + 2 * (3 + 7), 1e-4);
  lw_assert_near (find_word_x (boxes, 29) - find_word_x (boxes, 22),
                  7 * 400 * geometry.square.x / geometry.width, 1e-3);
}
END_TEST

/* Whatever the shape, the sheets hold all of the board, and none of them is spare. */
START_TEST (sheets_cover_the_board)
{
  static const int counts[] = { 1, 2, 4, 9 };
  LwRandom random;

  lw_random_init (&random, 6, 0);
  for (int i = 0; i < 2000; i++)
    {
      LwGeometry geometry = { .width = 2 + lw_random_below (&random, 40),
                              .height = 2 + lw_random_below (&random, 40) };
      LwPrintOptions options = { .paper = lw_random_below (&random, LW_PAPER_BOARD),
                                 .sheets = counts[lw_random_below (&random, 4)],
                                 .print.bleed_mm = lw_random_below (&random, LW_MAX_BLEED_MM + 1) };
      double edge = LW_SHEET_MARGIN + options.print.bleed_mm - 1e-6;
      LwTiling tiling;
      LwRect last;

      ck_assert (lw_tiling_plan (&tiling, &geometry, &options, NULL));
      last = lw_tiling_get_board_on (&tiling, tiling.across * tiling.down - 1);
      ck_assert_int_le (tiling.across * tiling.down, options.sheets);
      ck_assert (tiling.board.x >= edge && tiling.board.y >= edge);
      ck_assert (last.x + last.width <= tiling.paper.x - edge);
      ck_assert (last.y + last.height <= tiling.paper.y - edge);
      ck_assert (MIN (last.x + last.width, last.y + last.height) > edge + LW_SHEET_OVERLAP);
    }
}
END_TEST

START_TEST (the_board_is_vector_and_its_text_is_text)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("garden");
  LwPrintOptions options = a4 ();
  g_autoptr (GBytes) pdf = NULL;
  g_autoptr (GBytes) untitled = NULL;
  g_autofree char *text = NULL;
  g_autofree char *untitled_text = NULL;
  g_autofree char *images = NULL;

  options.sheets = 2;
  pdf = make_file (design, LW_EXPORT_PDF, &options);
  text = inspect (pdf, "pdftotext - -");
  images = inspect (pdf, "pdfimages -list -");
  ck_assert_int_eq (count_matches (images, "\\bimage\\b"), 0);
  assert_says (text, design->title);
  assert_says (text, "Sheet 2 of 2: row 2 from the top, column 1 from the left");
  for (int square = 1; square <= 100; square++)
    {
      g_autofree char *number = g_strdup_printf ("\\b%d\\b", square);

      ck_assert_int_ge (count_matches (text, number), 1);
    }

  options.title = FALSE;
  untitled = make_file (design, LW_EXPORT_PDF, &options);
  untitled_text = inspect (untitled, "pdftotext - -");
  ck_assert_ptr_null (strstr (untitled_text, design->title));
}
END_TEST

static const struct
{
  const char *rules;
  const char *words;
} kits[] = {
  { "", "Die to make" },
  { "dice=4d6 again=doubles third=cancel enter_on=6,7 chain=true capture=true", "Dice to make" },
  { "dice=1d15", "Spinner" },
  { "dice=2d100 again=doubles third=restart chain=true capture=true", "Spin 2 times" },
  { "dice=0,1,1,77,100", "77" },
};

START_TEST (cut_outs_fit_one_page_and_match_the_dice)
{
  g_autoptr (LwDesign) design = lw_test_design (9, "", kits[_i].rules);
  LwPrintOptions options = { LW_PAPER_LETTER, 1, .title = TRUE, .cut_outs = TRUE, .pixels = 99 };
  g_autoptr (GBytes) pdf = make_file (design, LW_EXPORT_PDF, &options);
  g_autofree char *text = inspect (pdf, "pdftotext -f 2 - -");

  ck_assert_int_eq (count_matches (text, "\f"), 1);
  assert_says (text, "How to play");
  assert_says (text, "Pieces");
  assert_says (text, kits[_i].words);
}
END_TEST

/* Takes @design. */
static char *
read_report (LwDesign *design)
{
  g_autoptr (LwDesign) taken = design;
  LwPrintOptions options = a4 ();
  g_autoptr (GBytes) pdf = NULL;

  options.report = TRUE;
  pdf = make_file (taken, LW_EXPORT_PDF, &options);
  return inspect (pdf, "pdftotext -layout - -");
}

START_TEST (the_report_has_every_part)
{
  static const char *const parts[] = {
    "Design report",
    "Brief",
    "The board meets the brief.",
    "Rules",
    "39.2",
    "How long games take",
    "How often each square is visited",
    "Shortest route: 7 throws",
    "Chances by seat",
    "Snake",
    "Page 1 of",
  };
  g_autofree char *text = read_report (lw_test_load_board ("classic"));

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    assert_says (text, parts[i]);
}
END_TEST

START_TEST (the_report_lists_specials_and_names_the_goal)
{
  g_autofree char *party = read_report (lw_test_design (30, "5:again 9:miss2 14:go11", "goal=28"));
  g_autofree char *plain = read_report (lw_test_design (30, "", ""));

  assert_says (party, "3 special squares, goal on square 28");
  assert_says (party, "Special squares, in a game of one player");
  assert_says (party, "throw once more");
  ck_assert_int_eq (count_matches (plain, "(?i)special|goal|once more"), 0);
}
END_TEST

/* The count in an arrow is text, so it shows where the sign stands. */
START_TEST (the_rules_show_each_sign_beside_its_sentence)
{
  g_autoptr (LwDesign)
      design = lw_test_design (100, "5:again 9:miss2 30:go67 31:go70 90:go49 95:go0", "");
  LwPrintOptions options = { LW_PAPER_LETTER, 1, .title = TRUE, .cut_outs = TRUE, .pixels = 99 };
  g_autoptr (GBytes) pdf = make_file (design, LW_EXPORT_PDF, &options);
  g_autofree char *text = inspect (pdf, "pdftotext -layout -f 2 - -");

  ck_assert_int_eq (count_matches (text, "\f"), 1);
  ck_assert_int_eq (count_matches (text, "37\\s+41\\s+If you land on a square that sends"), 1);
  ck_assert_int_eq (count_matches (text, "39"), 0);
}
END_TEST

START_TEST (the_report_says_when_its_heat_map_is_logarithmic)
{
  g_autofree char *swamped = read_report (lw_test_load_board ("garden"));
  g_autofree char *even = read_report (lw_test_load_board ("classic"));

  assert_says (swamped, "The colours are on a logarithmic scale");
  assert_says (swamped, "Logarithmic scale");
  ck_assert_ptr_null (strstr (even, "ogarithmic"));
}
END_TEST

START_TEST (the_report_owns_up_to_faults)
{
  g_autoptr (LwDesign) walled = lw_test_load_board ("walled");
  g_autofree char *text =
      read_report (lw_design_with_jump (walled, 0, &(LwJump){ LW_SNAKE, 3, 2 }));
  g_autofree char *never = read_report (lw_design_ref (walled));

  assert_says (text, "The board does not meet the brief.");
  assert_says (never, "this board can never be won");
  ck_assert_int_eq (count_matches (never, "(?i)\\b(?:nan|inf)\\b"), 0);
}
END_TEST

START_TEST (a_long_table_runs_over_pages)
{
  g_autofree char *text = read_report (lw_test_large_design (1, 300, 100, 8));

  ck_assert_int_eq (count_matches (text, "^ *(?:Snake|Ladder) +\\d+ +\\d+ "), 100);
  ck_assert_int_ge (count_matches (text, "^.*From +To +Times taken"), 3);
}
END_TEST

static const char *const awkward_texts[] = {
  "<b>Snakes</b> & ]]> \"Ladders\"",
  "100%s) /Author (x \\",
  "मोक्ष पट سلم וסולמות 蛇 \xef\xbf\xbe\xef\xb7\x90",
};

START_TEST (users_text_stays_text)
{
  const char *words = awkward_texts[_i];
  LwDesignFields fields = lw_design_fields_default (4);
  LwPrintOptions options = a4 ();
  g_autoptr (LwCaptions) captions = NULL;
  g_autoptr (LwDesign) design = NULL;
  g_autoptr (GBytes) svg = NULL;
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *info = NULL;
  g_autofree char *text = NULL;

  ck_assert (lw_test_put_captions (NULL, 2, &words, 1, &captions, NULL));
  fields.title = words;
  fields.captions = captions;
  design = lw_design_new (&fields);
  svg = make_file (design, LW_EXPORT_SVG, &options);
  g_free (inspect (svg, "xmllint --noout -"));

  options.report = options.cut_outs = TRUE;
  pdf = make_file (design, LW_EXPORT_PDF, &options);
  info = inspect (pdf, "pdfinfo -");
  text = inspect (pdf, "pdftotext -l 1 - -");
  ck_assert_int_eq (count_matches (info, "^Author:"), 0);
  assert_says (info, g_str_is_ascii (words) ? words : "मोक्ष पट");
  assert_says (text, g_str_is_ascii (words) ? words : "Design report");
}
END_TEST

START_TEST (pictures_have_the_size_asked_for)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("thirty");
  LwGeometry geometry = lw_geometry_of (design);
  LwPrintOptions options = { .sheets = 1, .print.width_mm = 254, .title = TRUE, .pixels = 321 };
  g_autoptr (GBytes) svg = make_file (design, LW_EXPORT_SVG, &options);
  g_autoptr (GBytes) png = make_file (design, LW_EXPORT_PNG, &options);
  g_autofree char *width = inspect (svg, "xmllint --xpath string(/*/@width) -");
  g_autofree char *images = inspect (svg, "xmllint --xpath count(//*[name()='image']) -");
  const guint32 *header = g_bytes_get_data (png, NULL);

  ck_assert_str_eq (g_strchomp (width), "254mm");
  ck_assert_str_eq (g_strchomp (images), "0");
  ck_assert_mem_eq (header, "\x89PNG", 4);
  ck_assert_uint_eq (GUINT32_FROM_BE (header[4]), 321);
  ck_assert_double_eq (GUINT32_FROM_BE (header[5]), round (321 * geometry.height / geometry.width));
}
END_TEST

static const struct
{
  LwExportFormat format;
  int columns;
  LwPrintOptions options;
  LwError code;
  const char *reason;
} refusals[] = {
  { LW_EXPORT_PDF, 10, { .sheets = 3, .pixels = 99 }, LW_ERROR_INVALID, "1, 2, 4 or 9" },
  { LW_EXPORT_PDF, 10, { .sheets = 1, .print.width_mm = 1e9 }, LW_ERROR_INVALID, "20 to 5,000 mm" },
  { LW_EXPORT_PDF, 10, { .sheets = 1, .print.width_mm = NAN }, LW_ERROR_INVALID, "20 to 5,000 mm" },
  { LW_EXPORT_PDF, 10, { .sheets = 1, .print.bleed_mm = -1 }, LW_ERROR_INVALID, "bleed" },
  { LW_EXPORT_PNG, 10, { .sheets = 1, .pixels = 1000000 }, LW_ERROR_INVALID, "16 to 10,000" },
  { LW_EXPORT_SVG, 10, { .sheets = 1, .report = TRUE }, LW_ERROR_INVALID, "as PDF" },
  { LW_EXPORT_PDF,
    10,
    { .sheets = 1, .print.width_mm = 4000, .pixels = 99 },
    LW_ERROR_LIMIT,
    "sheets" },
  { LW_EXPORT_SVG,
    1,
    { .sheets = 1, .print.width_mm = 400, .pixels = 99 },
    LW_ERROR_LIMIT,
    "mm high" },
  { LW_EXPORT_PNG, 1, { .sheets = 1, .pixels = 9000 }, LW_ERROR_LIMIT, "pixels high" },
};

START_TEST (absurd_requests_are_refused)
{
  LwDesignFields fields = lw_design_fields_default (100);
  g_autoptr (LwDesign) design = NULL;
  g_autoptr (GError) error = NULL;

  fields.columns = refusals[_i].columns;
  design = lw_design_new (&fields);
  ck_assert_ptr_null (lw_export (design, refusals[_i].format, &refusals[_i].options, NULL, &error));
  ck_assert (g_error_matches (error, LW_ERROR, refusals[_i].code));
  lw_assert_contains (error->message, refusals[_i].reason);
}
END_TEST

static gboolean
count_down (double fraction, gpointer data)
{
  return --*(int *) data >= 0;
}

/* Stops the work at its first chance, then ever later, until it gets through. */
START_TEST (any_export_can_be_cancelled)
{
  g_autoptr (LwDesign) design = lw_test_design (9, "8>2 3>7", "");
  LwPrintOptions options = { .sheets = 1, .report = _i == LW_EXPORT_PDF, .pixels = 200 };
  g_autoptr (GBytes) file = NULL;

  for (int patience = 0; file == NULL; patience = 2 * patience + 1)
    {
      int left = patience;
      g_autoptr (GError) error = NULL;

      file = lw_export (design, _i, &options, &(LwProgress){ count_down, &left }, &error);
      ck_assert ((file == NULL) == (left < 0));
      ck_assert (file != NULL || g_error_matches (error, LW_ERROR, LW_ERROR_CANCELLED));
    }
}
END_TEST

typedef struct
{
  double stop_at;
  double last;
  gboolean stopped;
} Watch;

static gboolean
stop_at_fraction (double fraction, gpointer data)
{
  Watch *watch = data;

  ck_assert (!watch->stopped);
  ck_assert_double_ge (fraction, watch->last);
  ck_assert_double_le (fraction, 1);
  watch->last = fraction;
  watch->stopped = fraction >= watch->stop_at;
  return !watch->stopped;
}

/* One page each of PDF, SVG and PNG, and then the report. */
START_TEST (progress_rises_to_the_end_and_can_stop_even_there)
{
  static const double stops[] = { 0.1, 0.7, 1, INFINITY };
  g_autoptr (LwDesign) design = lw_test_load_board ("thirty");
  LwPrintOptions options = { .sheets = 1, .report = _i > LW_EXPORT_PNG, .pixels = 600 };

  for (guint i = 0; i < G_N_ELEMENTS (stops); i++)
    {
      Watch watch = { stops[i] };
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) file = lw_export (design, options.report ? LW_EXPORT_PDF : _i, &options,
                                           &(LwProgress){ stop_at_fraction, &watch }, &error);

      ck_assert_double_ge (watch.last, MIN (stops[i], 1));
      ck_assert ((file != NULL) == (stops[i] > 1));
      ck_assert (file != NULL || g_error_matches (error, LW_ERROR, LW_ERROR_CANCELLED));
    }
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, pdf_has_the_pages_and_paper_asked_for, 0, G_N_ELEMENTS (layouts));
  tcase_add_loop_test (tests, an_exact_size_is_exact_on_paper, 1, 3);
  tcase_add_test (tests, sheets_cover_the_board);
  tcase_add_test (tests, the_board_is_vector_and_its_text_is_text);
  tcase_add_loop_test (tests, cut_outs_fit_one_page_and_match_the_dice, 0, G_N_ELEMENTS (kits));
  tcase_add_test (tests, the_report_has_every_part);
  tcase_add_test (tests, the_report_lists_specials_and_names_the_goal);
  tcase_add_test (tests, the_rules_show_each_sign_beside_its_sentence);
  tcase_add_test (tests, the_report_says_when_its_heat_map_is_logarithmic);
  tcase_add_test (tests, the_report_owns_up_to_faults);
  tcase_add_test (tests, a_long_table_runs_over_pages);
  tcase_add_loop_test (tests, users_text_stays_text, 0, G_N_ELEMENTS (awkward_texts));
  tcase_add_test (tests, pictures_have_the_size_asked_for);
  tcase_add_loop_test (tests, absurd_requests_are_refused, 0, G_N_ELEMENTS (refusals));
  tcase_add_loop_test (tests, any_export_can_be_cancelled, LW_EXPORT_PDF, LW_EXPORT_PNG + 1);
  tcase_add_loop_test (tests, progress_rises_to_the_end_and_can_stop_even_there, 0, 4);
}
