/* The reader of captions: lists and tables as people save them, and the way back out. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "core/lw-error.h"
#include "formats/lw-caption-table.h"
#include "formats/lw-csv.h"
#include "formats/lw-reading.h"
#include "support/lw-test.h"

#define SQUARES 40
#define DRAWING "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 1 1\"/>"

static LwDesign *
make_design (LwCaptions *captions)
{
  LwDesignFields fields = lw_design_fields_default (SQUARES);

  fields.captions = captions;
  return lw_design_new (&fields);
}

static LwCaptionTable *
read_onto (LwCaptions *captions, const char *text, LwCaptionOptions options, GError **error)
{
  g_autoptr (GBytes) source = g_bytes_new (text, strlen (text));
  g_autoptr (LwDesign) design = make_design (captions);

  return lw_caption_table_read (source, design, &options, error);
}

static LwCaptionTable *
read_text (const char *text, LwCaptionOptions options)
{
  g_autoptr (GError) error = NULL;
  LwCaptionTable *table = read_onto (NULL, text, options, &error);

  lw_assert_ok (error);
  return table;
}

/* Returns "12 caption=answer+|" for each card, with the plus for a picture. */
static char *
spell (const LwCaptions *captions)
{
  GString *text = g_string_new (NULL);

  for (int square = 1; square <= lw_captions_get_last (captions); square++)
    {
      LwCard card = lw_captions_get_card (captions, square);

      if (!lw_card_is_blank (&card))
        g_string_append_printf (text, "%d %s%s%s%s|", square, card.caption ? card.caption : "",
                                card.answer ? "=" : "", card.answer ? card.answer : "",
                                card.picture ? "+" : "");
    }
  return g_string_free (text, FALSE);
}

static char *
join (const GPtrArray *sentences)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sentences->len; i++)
    g_string_append_printf (text, "%s\n", (const char *) sentences->pdata[i]);
  return g_string_free (text, FALSE);
}

#define QUIZ "3 What is red, round and sweet?=An apple|12 Größe?=1,000|"

/* A text, and its cards. None has a warning. */
static const char *const clean[][2] = {
  /* One table, as it is saved. */
  { "square,question,answer\n3,\"What is red, round and sweet?\",An apple\n12,Größe?,\"1,000\"\n",
    QUIZ },
  { "square,question,answer\n3,What is red, round and sweet?,An apple\n12,Größe?,1,000", QUIZ },
  { "square, question, answer\n3, What is red, round and sweet?, An apple\n12, Größe?, \"1,000\"",
    QUIZ },
  { "\xef\xbb\xbf"
    "ANSWER;Square No.;Caption\r\nAn apple;3;What is red, round and "
    "sweet?\r\n1,000;12.0;Größe?\r\n",
    QUIZ },
  { "Feld;Frage;L\xf6sung\r3;What is red, round and sweet?;An apple\r12;Gr\xf6\xdf"
    "e?;1,000\r",
    QUIZ },
  { "Mi juego\n\nN.º\tCasilla\tPregunta\tRespuesta\n\t3\t\"What is red,\nround and sweet?\"\tAn "
    "apple\n\n\t12\tGröße?\t1,000\n",
    QUIZ },
  { "sep=^\n3^What is red, round and sweet?^An apple\n12^Größe?^1,000", QUIZ },
  { "| # | Question | Answer |\n|---|---|---|\n| 3 | What is red, round and sweet? | An apple |\n"
    "| 12 | Größe? | 1,000 |",
    QUIZ },
  { "3,What is red, round and sweet?,An apple\n12,Größe?,\"1,000\"\n", QUIZ },
  { "3;What is red, round and sweet?;An apple;;\n12;Größe?;1,000;;\n;;;;\n", QUIZ },
  /* The same, as it is pasted. */
  { "3\tWhat is red, round and sweet?\tAn apple\n12\tGröße?\t1,000\n", QUIZ },
  { "Questions\n3.\tWhat is red, round and sweet?\tAn apple\n12.\tGröße?\t1,000\n", QUIZ },
  { "3. What is red, round and sweet?\tAn apple\n12) Größe?\t1,000\n", QUIZ },
  { "3. What is red,\nround and sweet?\nAnswer: An apple\n\nSquare 12: Größe?\nA: 1,000", QUIZ },
  /* Lists. */
  { "Stop, look, listen\nWait; then go\n", "1 Stop, look, listen|2 Wait; then go|" },
  { "caption\nStop, look\n\nWait, then go\n", "1 Stop, look|3 Wait, then go|" },
  { "caption,,\n\"Stop, look\",,\nWait,,\n", "1 Stop, look|2 Wait|" },
  { "Who?\n\nWhat?\n\nWhy?\n", "1 Who?|2 What?|3 Why?|" },
  { "```csv\n# Exported today\ncaption\nWho?\nWhat?\n```\n", "1 Who?|2 What?|" },
  { "1. Which?\n\ta) This\n\tb) That\n2. Why?", "1 Which? a) This b) That|2 Why?|" },
  { "• Who?\n• What?", "1 Who?|2 What?|" },
  { "•\tWho?\n•\tWhat?", "1 Who?|2 What?|" },
  { "cat\tdog\tbird\tfish\n", "1 cat|2 dog|3 bird|4 fish|" },
  { "Who?\tMe\nWhat?\nWhen?\nWhy?\t12", "1 Who?=Me|2 What?|3 When?|4 Why?=12|" },
  { "Who?,Me\nWhat, then?,That", "1 Who?=Me|2 What, then?=That|" },
  { "१२\tसाँप\n٣\tما هذا؟", "3 ما هذا؟|12 साँप|" },
  { "\"Emma\" is by whom?\n'Tis true\n", "1 \"Emma\" is by whom?|2 'Tis true|" },
  { "Start\nGo on\nAnswer me!", "1 Start|2 Go on|3 Answer me!|" },
  { "Start, and good luck\nQuestion 1", "1 Start, and good luck|2 Question 1|" },
  /* Sums are neither squares nor cells. */
  { "5\n10\n15", "1 5|2 10|3 15|" },
  { "12 - 5\n12: 4 = ?\n12.5 + 1", "1 12 - 5|2 12: 4 = ?|3 12.5 + 1|" },
  { "1,000 m\n2,500 g\n3,000 ml", "1 1,000 m|2 2,500 g|3 3,000 ml|" },
  { "2, 4, 6, ?\n3, 6, 9, ?\n5, 10, ?", "1 2, 4, 6, ?|2 3, 6, 9, ?|3 5, 10, ?|" },
  { "4,3 + 4,7\n5,2 + 2,4\n9,8 - 1,7", "4 3 + 4=7|5 2 + 2=4|9 8 - 1=7|" },
  { "square,caption,answer\n1,Well done, go on\n2,What is 1,000 + 1?,1001",
    "1 Well done, go on|2 What is 1,000 + 1?=1001|" },
  /* Headings that are known in part. */
  { "ID,Vocabulary,Answer\n2,cat,Katze\n5,dog,Hund", "2 cat=Katze|5 dog=Hund|" },
  { "square\tanswer\n7\tParis", "7 =Paris|" },
  /* Squares as a spreadsheet may format them. */
  { "3E+00\ta\n1.2E+01\tb\n1,30e+01\tc\n14.0\td", "3 a|12 b|13 c|14 d|" },
  /* An empty column is the captions', unless questions follow it. */
  { "7\t\tParis\n8\t\tRome", "7 =Paris|8 =Rome|" },
  { "7,,Paris,\n8,,Rome,\n9,,,", "7 =Paris|8 =Rome|" },
  { "7.\t\tWho?\n8.\t\tWhy?", "7 Who?|8 Why?|" },
  { "7\t\tName it\tParis", "7 Name it=Paris|" },
};

START_TEST (a_table_reads_the_same_however_it_is_written)
{
  g_autoptr (LwCaptionTable) table = read_text (clean[_i][0], (LwCaptionOptions){ 0 });

  lw_assert_takes (spell (table->captions), clean[_i][1]);
  lw_assert_takes (join (table->warnings), "");
}
END_TEST

/* A text, its cards, and its warnings. */
static const char *const flawed[][3] = {
  { "square,caption\n3,a\n3,b\n4,c", "3 a|4 c|",
    "Row 3: Square 3 is already in row 2, so this row was left out.\n" },
  { "0\ta\n2\tb\n41\tc\n42", "2 b|",
    "Row 1: The board has squares 1 to 40, so the row for square 0 was left out.\n"
    "Row 3: The board has squares 1 to 40, so the row for square 41 was left out.\n" },
  { "square;caption\n1O;a\n;b\n2;c", "2 c|",
    "Row 2: “1O” is not the number of a square, so the row was left out.\n"
    "Row 3: “b” has no square, and was left out.\n" },
  { "square;caption\n1.25E+01;a\n2;b", "2 b|",
    "Row 2: “1.25E+01” is not the number of a square, so the row was left out.\n" },
  { "My quiz\n\n1. a\n2. b", "1 a|2 b|", "Row 1: “My quiz” has no square, and was left out.\n" },
  { "square,question,points\n1,a,5", "1 a|", "Row 1: The column “points” was not used.\n" },
  { "1\ta\tb\tc", "1 a=b|", "Row 1: The column with “c” was not used.\n" },
  { "1\ta\tcat.png", "1 a|",
    "Row 1: To get the picture “cat.png”, import the table’s file as captions.\n" },
};

START_TEST (what_is_left_out_is_named_with_its_row)
{
  g_autoptr (LwCaptionTable) table = read_text (flawed[_i][0], (LwCaptionOptions){ 0 });

  lw_assert_takes (spell (table->captions), flawed[_i][1]);
  lw_assert_takes (join (table->warnings), flawed[_i][2]);
}
END_TEST

START_TEST (one_long_caption_does_not_stop_the_other_39)
{
  g_autofree char *lengthy = g_strnfill (LW_MAX_CAPTION_LENGTH, 'x');
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (LwCaptionTable) table = NULL;

  for (int square = 1; square <= SQUARES; square++)
    g_string_append_printf (text, "%s%s\n", square == 17 ? "x, " : "", lengthy);
  table = read_text (text->str, (LwCaptionOptions){ 0 });

  lw_assert_takes (lw_caption_table_summarise (table), "Read 39 captions.");
  lw_assert_takes (join (table->warnings),
                   "Row 17: The caption of square 17 is too long: the limit is 500 characters.\n");
  ck_assert_ptr_null (lw_captions_get (table->captions, 17));
  ck_assert_str_eq (lw_captions_get (table->captions, SQUARES), lengthy);
}
END_TEST

START_TEST (a_list_begins_at_the_cursor_and_ends_with_the_board)
{
  g_autoptr (LwCaptionTable)
      table = read_text ("a\nb\nc\nd", (LwCaptionOptions){ 39, LW_CARD_ANSWER });

  lw_assert_takes (spell (table->captions), "39 =a|40 =b|");
  lw_assert_takes (join (table->warnings),
                   "Row 3: The board ends at square 40, so 2 rows from here on were left out.\n");
  ck_assert_int_eq (table->last_square, 40);
}
END_TEST

START_TEST (only_the_cells_of_the_table_change)
{
  g_autoptr (LwCaptionTable) old = read_text ("1\ta\tA\n2\tb\tB\n3\tc\tC", (LwCaptionOptions){ 0 });
  g_autoptr (LwCaptionTable) table = read_onto (old->captions, "square,caption\n1,new\n2,\n",
                                                (LwCaptionOptions){ 0 }, NULL);

  lw_assert_takes (spell (table->captions), "1 new=A|2 =B|3 c=C|");
  lw_assert_takes (
      lw_caption_table_summarise (table),
      "Read 1 caption. 1 empty cell cleared what was there. 1 other square keeps its caption.");
}
END_TEST

static const char *const refused[][2] = {
  { "", "There are no captions" },
  { "square,caption\n1,\n", "There are no captions" },
  { "99\ta", "No captions could be read. Row 1: The board has squares 1 to 40" },
  { "%PDF-1.7", "not a table of captions" },
  { "{\"format\": \"ladderworks-board\", \"version\": 1}", "This is a board" },
};

START_TEST (what_holds_no_captions_is_refused)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (read_onto (NULL, refused[_i][0], (LwCaptionOptions){ 0 }, &error));
  lw_assert_contains (error->message, refused[_i][1]);
}
END_TEST

static const char *const questions[] = {
  "1. What is 3 + 4?\n2. What is 20 - 5?\n3. Which snake is the longest?",
  "1. Name a fruit.\n2. Count to 10.\n3. Sing a song\n4. Hop on one leg",
  "Who was first?\nAnswer: 1,000\nWhy?\na) 4\nb) 5",
  "square,question,answer\n3,\"Red, round?\",Apple\n12,Half of 14?,7",
  "3\tFaith\n12\tसाँप",
};

static const char *const no_questions[] = {
  "Why?",
  "1. Snake from 51 to 41\n2. Ladder from 3 to 22\n3. Snake from 30 to 7",
  "51: snake to 41\n3 - ladder to 22",
  "from,to,question\n51,41,Why?\n3,22,Who?",
  "snake\t51\t41\tWhy?\nladder\t3\t22\tWho?",
  "51,snake,41\n3,ladder,22",
  "Where are the snakes?\n51-41, 30-7\nAnd the ladders?\n3-22",
  "{\"format\": \"ladderworks-board\", \"captions\": {\n\"\": \"Who?\",\n\"\": \"Why?\",\n",
};

static gboolean
is_recognised (const char *text)
{
  g_autoptr (GBytes) source = g_bytes_new_static (text, strlen (text));

  return lw_caption_table_recognise (source);
}

START_TEST (a_list_of_questions_is_told_from_a_board)
{
  for (gsize i = 0; i < G_N_ELEMENTS (questions); i++)
    ck_assert_msg (is_recognised (questions[i]), "%s", questions[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (no_questions); i++)
    ck_assert_msg (!is_recognised (no_questions[i]), "%s", no_questions[i]);
}
END_TEST

START_TEST (too_many_rows_are_refused)
{
  g_autofree char *gap = g_strnfill (LW_MAX_CAPTION_ROWS, '\n');
  g_autofree char *text = g_strconcat (gap, "a", NULL);
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (read_onto (NULL, text, (LwCaptionOptions){ 0 }, &error));
  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_LIMIT));
}
END_TEST

/* Each of these works in a folder of its own, which has a folder "table" in it. */
static char *
enter_folder (void)
{
  char *top = g_dir_make_tmp ("captions-XXXXXX", NULL);

  ck_assert (g_chdir (top) == 0 && g_mkdir_with_parents ("table/more", 0700) == 0);
  return top;
}

static void
remove_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_folder (child);
    }
  g_remove (path);
}

static LwCaptionTable *
load (const char *text)
{
  g_autoptr (GFile) file = g_file_new_for_path ("table/quiz.csv");
  g_autoptr (LwDesign) design = make_design (NULL);

  g_file_set_contents ("table/quiz.csv", text, -1, NULL);
  return lw_caption_table_load (file, design, &(LwCaptionOptions){ 0 }, NULL);
}

START_TEST (pictures_come_from_the_folder_of_the_table_alone)
{
  g_autofree char *top = enter_folder ();
  g_autofree char *text = g_strdup_printf (
      "square,caption,picture\n1,a,cat.svg\n2,b,more\\dog.svg\n3,c,gone.png\n4,d,../secret.svg\n"
      "5,e,link.svg\n6,f,%s/secret.svg\n7,g,quiz.csv\n8,,cat.svg\n9,i,more\n",
      top);
  g_autoptr (LwCaptionTable) table = NULL;
  const char *const *warnings;

  g_file_set_contents ("table/cat.svg", DRAWING, -1, NULL);
  g_file_set_contents ("table/more/dog.svg", DRAWING " ", -1, NULL);
  g_file_set_contents ("secret.svg", DRAWING, -1, NULL);
  ck_assert_int_eq (symlink ("../secret.svg", "table/link.svg"), 0);
  table = load (text);
  remove_folder (top);

  lw_assert_takes (spell (table->captions), "1 a+|2 b+|3 c|4 d|5 e|6 f|7 g|8 +|9 i|");
  ck_assert_uint_eq (table->warnings->len, 6);
  warnings = (const char *const *) table->warnings->pdata;
  ck_assert_str_eq (warnings[0], "Row 4: There is no picture “gone.png” in the table’s folder.");
  for (int i = 1; i <= 3; i++)
    lw_assert_contains (warnings[i], "must be a file in the table’s folder");
  lw_assert_contains (warnings[4], "Row 8: Could not read “quiz.csv”.");
}
END_TEST

START_TEST (an_exported_table_reads_back_the_same)
{
  g_autofree char *top = enter_folder ();
  g_autoptr (GBytes) drawing = g_bytes_new_static (DRAWING, strlen (DRAWING));
  g_autoptr (LwImage) picture = lw_image_new (drawing, NULL);
  const LwCard cards[] = {
    { 1, "=1+1", "-2" },
    { 2, "'Tis, \"so\"; they say", "@home?" },
    { 3, "'=quoted", "'" },
    { 4, "7. Mai", "1,000" },
    { 5, "caption", "answer" },
    { 6, NULL, "साँप" },
    { SQUARES, NULL, NULL, picture },
  };
  g_autofree char *name = lw_csv_name_picture ("=A/B", picture);
  g_autofree char *path = g_build_filename ("table", name, NULL);
  g_autoptr (LwCaptions) captions = NULL;
  g_autoptr (LwDesign) design = NULL;
  g_autoptr (LwCaptionTable) table = NULL;
  g_autoptr (GBytes) csv = NULL;
  g_autofree char *text = NULL;

  lw_captions_put (NULL, cards, G_N_ELEMENTS (cards), &captions, NULL);
  design = make_design (captions);
  csv = lw_csv_write_captions (design, "=A/B");
  text = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
  g_file_set_contents (path, DRAWING, -1, NULL);
  table = load (text);
  remove_folder (top);

  lw_assert_contains (text, "square,caption,answer,picture\n1,'=1+1,'-2,\n");
  lw_assert_contains (text, "\n40,,,'=A-B-");
  ck_assert (lw_captions_equal (table->captions, captions));
  lw_assert_takes (join (table->warnings), "");
}
END_TEST

/* A board, its cards, and part of its warnings. */
static const char *const boards[][3] = {
  { "from,to,caption\n51,41,\"Greed, again\"\n3,22,Faith\n", "3 Faith|51 Greed, again|", "" },
  { "type;von;nach;Frage;Antwort\nsnake;51;41;What is 3 + 4?;7\nladder;3;22;;\n",
    "51 What is 3 + 4?=7|", "" },
  { "Snakes\nstart,end,caption\n51,41,Greed\n\nLadders\ncaption,start,end\nFaith,3,22\n",
    "3 Faith|51 Greed|", "" },
  { "from,to,caption\n51,41,Well, well\n3,22,Faith\n", "3 Faith|51 Well, well|", "" },
  { "name,from,to\nGreed,51,41\nFaith,3,22\n", "", "" },
  { "name,from,to,answer\nGreed,51,41,No\n", "51 Greed=No|", "" },
  { "from,to,picture\n51,41,a.png\n3,22,\n", "", "Row 2: To get the picture “a.png”" },
  { "top,bottom,type,question\n51,41,snake,Why?\n", "", "Line 1: “question” was not kept." },
  { "from to caption\n51 41 Greed\n3 22 Faith\n", "", "Line 1: “caption” was not kept." },
  { "{\"snakes\": [{\"from\": 51, \"to\": 41, \"caption\": \"Greed\"}]}", "",
    "“caption” was not kept." },
};

START_TEST (an_imported_board_keeps_its_captions_or_says_so)
{
  g_autoptr (GBytes) source = g_bytes_new (boards[_i][0], strlen (boards[_i][0]));
  g_autoptr (GError) error = NULL;
  g_autoptr (LwReading) reading = lw_reading_new (source, NULL, &error);
  g_autofree char *warnings = NULL;

  lw_assert_ok (error);
  warnings = join (reading->warnings);
  ck_assert_int_ne (lw_design_find_start (reading->design, 51), LW_NO_JUMP);
  lw_assert_takes (spell (reading->design->captions), boards[_i][1]);
  if (*boards[_i][2] == '\0')
    ck_assert_str_eq (warnings, "");
  lw_assert_contains (warnings, boards[_i][2]);
}
END_TEST

START_TEST (captions_move_up_with_a_board_numbered_from_0)
{
  static const char text[] = "from,to,caption\n0,21,Faith\n50,40,Greed\n";
  g_autoptr (GBytes) source = g_bytes_new_static (text, strlen (text));
  g_autoptr (LwReading)
      reading = lw_reading_new (source, &(LwReadOptions){ .zero_based = TRUE }, NULL);

  lw_assert_takes (spell (reading->design->captions), "1 Faith|51 Greed|");
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, a_table_reads_the_same_however_it_is_written, 0,
                       G_N_ELEMENTS (clean));
  tcase_add_loop_test (tests, what_is_left_out_is_named_with_its_row, 0, G_N_ELEMENTS (flawed));
  tcase_add_test (tests, one_long_caption_does_not_stop_the_other_39);
  tcase_add_test (tests, a_list_begins_at_the_cursor_and_ends_with_the_board);
  tcase_add_test (tests, only_the_cells_of_the_table_change);
  tcase_add_loop_test (tests, what_holds_no_captions_is_refused, 0, G_N_ELEMENTS (refused));
  tcase_add_test (tests, a_list_of_questions_is_told_from_a_board);
  tcase_add_test (tests, too_many_rows_are_refused);
  tcase_add_test (tests, pictures_come_from_the_folder_of_the_table_alone);
  tcase_add_test (tests, an_exported_table_reads_back_the_same);
  tcase_add_loop_test (tests, an_imported_board_keeps_its_captions_or_says_so, 0,
                       G_N_ELEMENTS (boards));
  tcase_add_test (tests, captions_move_up_with_a_board_numbered_from_0);
}
