/* The table reader, and boards from workbooks. */

#include <archive.h>
#include <archive_entry.h>

#include "core/lw-error.h"
#include "formats/import/sheets/lw-sheets.h"
#include "formats/lw-caption-table.h"
#include "support/lw-test-readings.h"
#include "support/lw-test.h"

#define ROW(cells) "<table:table-row>" cells "</table:table-row>"
#define CELL(text) "<table:table-cell><text:p>" text "</text:p></table:table-cell>"
#define SHEET(name, rows) "<table:table table:name=\"" name "\">" rows "</table:table>"
#define PAIR(a, b) ROW (CELL (a) CELL (b))

/* Returns a zip file of @parts: a name and its content in turn, and then NULL. */
static GBytes *
pack (const char *const *parts)
{
  struct archive *archive = archive_write_new ();
  char *buffer = g_malloc (LW_MAX_FILE_BYTES);
  size_t length;

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  archive_write_open_memory (archive, buffer, LW_MAX_FILE_BYTES, &length);
  for (; *parts != NULL; parts += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, parts[0]);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_write_header (archive, entry);
      archive_write_data (archive, parts[1], strlen (parts[1]));
      archive_entry_free (entry);
    }
  ck_assert_int_eq (archive_write_free (archive), ARCHIVE_OK);
  return g_bytes_new_take (buffer, length);
}

static GBytes *
pack_ods (const char *sheets)
{
  g_autofree char *content = g_strconcat ("<office:spreadsheet>", sheets, "</office:spreadsheet>",
                                          NULL);

  return pack ((const char *[]){ "content.xml", content, NULL });
}

/* Asserts that @sheet is @expected, with bars after its cells. */
static void
assert_sheet (const LwSheet *sheet, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint row = 0; row < sheet->rows->len; row++)
    {
      for (guint column = 0; column < lw_sheet_count_cells (sheet, row); column++)
        g_string_append_printf (found, "%s|", lw_sheet_get_cell (sheet, row, column));
      g_string_append_c (found, '/');
    }
  ck_assert_str_eq (found->str, expected);
}

/* The same for the only sheet in @source. */
static void
assert_cells (GBytes *source, const char *expected)
{
  g_autoptr (GPtrArray) sheets = lw_sheets_read (source, NULL);

  ck_assert (sheets != NULL && sheets->len == 1);
  assert_sheet (sheets->pdata[0], expected);
}

/* A separator, a text and its cells. */
static const char *const texts[][3] = {
  { ",", "square,caption\n3,\"Say \"\"hi\"\", twice\"\n", "square|caption|/3|Say \"hi\", twice|/" },
  { "\t", "3\tWell done, go on\n\n\t\"two\nlines\"", "3|Well done, go on|//|two\nlines|/" },
  { "^", "sep=^\n1^a;b", "/1|a;b|/" },
  { "\n", "Stop, look\nWait, then go\n", "Stop, look|/Wait, then go|/" },
  { ",", "3, \"a, b\" , c", "3|a, b| c|/" },
  { ";", "3;\"Emma\" is by whom?\n4;\"open\n5;x", "3|\"Emma\" is by whom?|/4|\"open|/5|x|/" },
};

START_TEST (test_text_gives_rows_of_cells)
{
  g_autoptr (LwSheet) sheet = lw_sheet_parse (texts[_i][1], *texts[_i][0], NULL);

  assert_sheet (sheet, texts[_i][2]);
}
END_TEST

START_TEST (test_captions_come_from_the_sheet_that_has_them)
{
  g_autoptr (GBytes)
      source = pack_ods (SHEET ("Read me", ROW (CELL ("Fill in the next sheet"))) SHEET (
          "Quiz", PAIR ("Question", "Square") PAIR ("Red, round?", "12") PAIR ("Why?", "7")));
  g_autoptr (LwDesign) design = lw_design_new ((LwDesignFields[]){ lw_design_fields_default (30) });
  g_autoptr (LwCaptionTable)
      table = lw_caption_table_read (source, design, &(LwCaptionOptions){ 0 }, NULL);

  ck_assert_str_eq (lw_captions_get (table->captions, 12), "Red, round?");
  ck_assert_str_eq (lw_captions_get (table->captions, 7), "Why?");
  ck_assert_int_eq (table->n_read[LW_CARD_CAPTION], 2);
  ck_assert_str_eq (table->notes->pdata[0], "Taken from the sheet “Quiz”.");
}
END_TEST

#define SHARED(cell, index) "<c r=\"" cell "\" t=\"s\"><v>" index "</v></c>"
#define NUMBER(cell, value) "<c r=\"" cell "\"><v>" value "</v></c>"

START_TEST (test_captions_come_from_excel)
{
  g_autoptr (GBytes) source = pack ((const char *[]){
      "xl/workbook.xml", "<workbook><sheet name=\"Quiz\" r:id=\"r1\"/></workbook>",
      "xl/_rels/workbook.xml.rels",
      "<Relationships><Relationship Id=\"r1\" Target=\"quiz.xml\"/>"
      "<Relationship Id=\"r2\" Type=\"a/sharedStrings\" Target=\"words.xml\"/></Relationships>",
      "xl/words.xml",
      "<sst><si><t>Square</t></si><si><t>Question</t></si><si><t>Answer</t></si>"
      "<si><t>Red,\nround?</t></si><si><t>Half of 5?</t></si></sst>",
      "xl/quiz.xml",
      "<worksheet><row>" SHARED ("A1", "0") SHARED ("B1", "1")
          SHARED ("C1", "2") "</row>"
                             "<row>" NUMBER ("A2", "3.0") SHARED (
                                 "B2", "3") "</row>"
                                            "<row>" NUMBER ("A3", "1.2E+01") SHARED ("B3", "4")
                                                NUMBER ("C3", "2.5") "</row></worksheet>",
      NULL });
  g_autoptr (LwDesign) design = lw_design_new ((LwDesignFields[]){ lw_design_fields_default (30) });
  g_autoptr (LwCaptionTable)
      table = lw_caption_table_read (source, design, &(LwCaptionOptions){ 0 }, NULL);

  lw_assert_takes (lw_caption_table_summarise (table), "Read 2 captions, 1 answer.");
  ck_assert_str_eq (lw_captions_get (table->captions, 3), "Red, round?");
  ck_assert_str_eq (lw_captions_get_card (table->captions, 12).answer, "2.5");
  ck_assert (lw_caption_table_recognise (source));
}
END_TEST

START_TEST (test_excel_cells_are_found_in_their_places)
{
  g_autoptr (GBytes) source = pack ((const char *[]){
      "xl/worksheets/other.xml",
      "<x:worksheet><x:row r=\"2\"><x:c r=\"B2\" "
      "t=\"s\"><x:v>1</x:v></x:c><x:c><x:f>1+2</x:f><x:v>3</x:v></x:c>"
      "<x:c r=\"XFD2\" s=\"1\"/></x:row><x:row><x:c t=\"inlineStr\"><x:is><x:t>a &amp; "
      "b</x:t></x:is></x:c></x:row></x:worksheet>",
      "xl/workbook.xml",
      "\xef\xbb\xbf<workbook><sheet name=\"One\" sheetId=\"1\" r:id=\"r7\"/></workbook>",
      "xl/_rels/workbook.xml.rels",
      "<Relationships><Relationship Id=\"r7\" Target=\"/xl/worksheets/other.xml\"/>"
      "<Relationship Id=\"r8\" Type=\"a/sharedStrings\" Target=\"words.xml\"/></Relationships>",
      "xl/words.xml",
      "<sst><si><t/></si><si><r><t>Sna</t></r><r><t>ke</t></r><rPh><t>x</t></rPh></si></sst>",
      NULL });

  assert_cells (source, "/|Snake|3|/a & b|/");
}
END_TEST

/* A format's id or its code, what the cell stores, and what was typed. */
static const char *const formatted[][3] = {
  { "20", "0.1354166666666667", "3:15" },
  { "18", "0.625", "3:00 PM" },
  { "46", "1.5", "36:00:00" },
  { "14", "46381", "25 December 2026" },
  { "[$-F800]dddd\\,\\ mmmm\\ dd", "46381", "Friday, December 25" },
  { "dd/mm/yyyy;@", "46085", "04/03/2026" },
  { "14", "-3", "-3" },
  { "9", "0.07", "7%" },
  { "12", "0.25", "1/4" },
  { "13", "-2.3333333333333335", "-2 1/3" },
  { "[$£-809]#,##0.00", "2.5", "£2.50" },
  { "0&quot; cm&quot;", "12", "12 cm" },
  { "0", "0.30000000000000004", "0.3" },
  { "4", "1024", "1024" },
  { "_(* #,##0_)", "41.5", "41.5" },
  { "&quot;open", "7", "7" },
  { "[", "7", "7" },
};

START_TEST (test_excel_numbers_read_as_they_were_typed)
{
  const char *format = formatted[_i][0];
  gboolean is_id = format[strspn (format, "0123456789")] == '\0';
  g_autofree char *styles = g_strdup_printf (
      "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='%s'/></numFmts>"
      "<cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId='%s'/></cellXfs></styleSheet>",
      format, is_id ? format : "164");
  g_autofree char *sheet =
      g_strdup_printf ("<row><c s='1'><v>%s</v></c><c t='b'><v>1</v></c></row>", formatted[_i][1]);
  g_autofree char *expected = g_strconcat (formatted[_i][2], "|TRUE|/", NULL);
  g_autoptr (GBytes) source = pack ((const char *[]){
      "xl/one.xml", sheet, "xl/styles.xml", styles, "xl/workbook.xml", "<sheet r:id='r1'/>",
      "xl/_rels/workbook.xml.rels", "<Relationship Id='r1' Target='one.xml'/>", NULL });

  assert_cells (source, expected);
}
END_TEST

START_TEST (test_an_open_document_fraction_stays_one)
{
  g_autoptr (GBytes) source =
      pack_ods (SHEET ("One", ROW ("<table:table-cell office:value-type='float' "
                                   "office:value='0.25'><text:p>1/4</text:p></table:table-cell>")));

  assert_cells (source, "1/4|/");
}
END_TEST

START_TEST (test_open_document_repeats_are_spelt_out)
{
  g_autoptr (GBytes) source = pack_ods (SHEET (
      "One",
      "<table:table-row table:number-rows-repeated=\"2\"><table:table-cell/>"
      "<table:table-cell table:number-columns-repeated=\"2\" office:value-type=\"float\" "
      "office:value=\"1024\">"
      "<text:p>1,024.00</text:p></table:table-cell></table:table-row>" ROW (
          "<table:table-cell><office:annotation><text:p>7</text:p></office:annotation>"
          "<text:p>a<text:s/><text:span>b</text:span></text:p><text:p>c</text:p></"
          "table:table-cell>") "<table:table-row "
                               "table:number-rows-repeated=\"1048570\"><table:table-cell "
                               "table:number-columns-repeated=\"16384\"/></table:table-row>"));

  assert_cells (source, "|1024|1024|/|1024|1024|/a b\nc|/");
}
END_TEST

static const struct
{
  const char *sheets;
  int case_number;
  const char *jumps; /* NULL if it is refused */
  const char *says;
} books[] = {
  { SHEET ("Notes", ROW (CELL ("Made in 2026"))) SHEET ("Empty", "")
        SHEET ("Garden", PAIR ("3", "22")),
    0, "3>22", "the sheet “Garden”" },
  { SHEET ("Marks", ROW (CELL ("Ann") CELL ("7") CELL ("9")))
        SHEET ("B", PAIR ("from", "to") PAIR ("3", "22")),
    0, "3>22", "the sheet “B”" },
  { SHEET ("A", PAIR ("3", "22")) SHEET ("B", PAIR ("51", "41")), 0, "3>22", "board 1 of the 2" },
  { SHEET ("A", PAIR ("3", "22")) SHEET ("B", PAIR ("51", "41")), 2, "51>41", "the sheet “B”" },
  { SHEET ("Snakes", PAIR ("51", "41")) SHEET ("Ladders", PAIR ("3", "22")), 0, "3>22 51>41",
    "Snakes + Ladders" },
  { SHEET ("A", PAIR ("from", "to") PAIR ("3", "2Z")) SHEET ("B", PAIR ("51", "41")), 0, NULL,
    "Sheet “A”: Line 2: “2Z”" },
  { SHEET ("A", ROW (CELL ("Hello"))) SHEET ("B", ""), 0, NULL, "No sheet of this workbook" },
  { SHEET ("A", "<table:table-row>"), 0, NULL, "damaged" },
  { SHEET ("A",
           "<table:table-row table:number-rows-repeated=\"99999999\">" CELL (
               "1") "</table:table-row>"),
    0, NULL, "1,000,000 cells" },
};

START_TEST (test_the_first_sheet_with_a_board_is_taken)
{
  const LwReadOptions options = { .case_number = books[_i].case_number };
  g_autoptr (GBytes) source = pack_ods (books[_i].sheets);
  g_autoptr (GError) error = books[_i].jumps == NULL ? lw_test_refuse (source, &options) : NULL;
  g_autoptr (LwReading) reading = error == NULL ? lw_test_read (source, &options) : NULL;
  g_autofree char *said = error != NULL ? g_strdup (error->message)
                                        : lw_test_join_remarks (reading);
  g_autofree char *jumps = reading != NULL ? lw_test_list_jumps (reading->design) : NULL;

  lw_assert_contains (said, books[_i].says);
  ck_assert_pstr_eq (jumps, books[_i].jumps);
}
END_TEST

START_TEST (test_the_unpacked_size_is_limited)
{
  g_autofree char *spaces = g_strnfill (LW_MAX_UNPACKED_BYTES, ' ');
  g_autoptr (GBytes) source = pack_ods (spaces);
  g_autoptr (GError) error = lw_test_refuse (source, NULL);

  ck_assert (g_error_matches (error, LW_ERROR, LW_ERROR_LIMIT));
  lw_assert_contains (error->message, "32 MiB");
}
END_TEST

START_TEST (test_other_archives_are_told_what_they_are)
{
  g_autoptr (GBytes) source = pack ((const char *[]){ "word/document.xml", "<p>3 22</p>", NULL });
  g_autoptr (GError) error = lw_test_refuse (source, NULL);

  lw_assert_contains (error->message, "not an .xlsx or .ods");
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_loop_test (tests, test_text_gives_rows_of_cells, 0, G_N_ELEMENTS (texts));
  tcase_add_test (tests, test_captions_come_from_the_sheet_that_has_them);
  tcase_add_test (tests, test_captions_come_from_excel);
  tcase_add_test (tests, test_excel_cells_are_found_in_their_places);
  tcase_add_loop_test (tests, test_excel_numbers_read_as_they_were_typed, 0,
                       G_N_ELEMENTS (formatted));
  tcase_add_test (tests, test_an_open_document_fraction_stays_one);
  tcase_add_test (tests, test_open_document_repeats_are_spelt_out);
  tcase_add_loop_test (tests, test_the_first_sheet_with_a_board_is_taken, 0, G_N_ELEMENTS (books));
  tcase_add_test (tests, test_the_unpacked_size_is_limited);
  tcase_add_test (tests, test_other_archives_are_told_what_they_are);
}
