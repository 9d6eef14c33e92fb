/* Reads text line by line. Statements are noted and titles set aside. If what is left is all
 * numbers it may be a grid or counted lists. Otherwise each line is a heading, a row of a table or
 * a sentence, and one input may mix them. */

#include "config.h"

#include <glib/gi18n.h>

#include "formats/import/lw-importers-private.h"
#include "formats/import/lw-statements-private.h"

/* "Board: 0 0 19 0 0 0" is a labelled array, where fewer numbers could be a named jump. */
#define LEAST_LABELLED_CELLS 6

typedef struct
{
  LwSketch *sketch;
  GArray *lines; /* of LwSpan, none empty */
  char delimiter;

  LwHeader header;
  LwSection section;
  LwField waiting;
  int first_bare_row; /* of those that are still to be read, up to the current line */
  int rows;
  int sentences;
} Reader;

static LwSpan
get_line (const Reader *reader, int index)
{
  return index >= 0 ? g_array_index (reader->lines, LwSpan, index) : (LwSpan){ 0 };
}

/* Lists the lines that say anything. Of a statement, only its words are kept, and only if they head
 * a list, as in "Snakes: 10". */
static gboolean
gather_lines (Reader *reader, LwSpan all, GError **error)
{
  while (all.first < all.end)
    {
      LwSpan line = { all.first, lw_span_find (all, LW_TOKEN_NEWLINE) };

      all.first = line.end + 1;
      if (lw_cell_is_empty (line))
        continue;
      if (lw_statement_fills_line (line))
        {
          const LwToken *word = line.first;

          if (!lw_statement_note_line (reader->sketch, line, error))
            return FALSE;
          while (word < line.end && !lw_token_means (word, LW_WORD_KIND))
            word++;
          if (word == line.end || lw_span_count (line, LW_TOKEN_NUMBER) != 1
              || lw_token_means (line.first, LW_WORD_TITLE))
            continue;
          line = lw_span_of (word);
        }
      g_array_append_val (reader->lines, line);
    }
  return TRUE;
}

static LwHeader
read_header (const Reader *reader, int index)
{
  LwSpan line = get_line (reader, index);
  LwHeader header = lw_header_read (line, get_line (reader, index - 1), reader->delimiter);
  LwCells cells;

  if (header.n_pairs == 0)
    return header;

  /* A row has a number in a cell of its own, and "From garden to sea" has too many words. */
  lw_cells_split (&cells, line, reader->delimiter);
  for (int i = 0; i < cells.n_cells; i++)
    {
      LwToken scratch;

      if (lw_cell_get_number (cells.cells[i], &scratch) != NULL)
        header.n_pairs = 0;
    }
  if (!cells.delimited && lw_label_has (lw_span_get_label (line), LW_WORD_UNKNOWN))
    {
      LwSpan below = index + 1 < (int) reader->lines->len ? get_line (reader, index + 1) : line;

      lw_cells_split (&cells, below, reader->delimiter);
      if (cells.n_cells < header.n_columns || lw_span_count (below, LW_TOKEN_NUMBER) < 2)
        header.n_pairs = 0;
    }
  return header;
}

static LwLabel
get_opening (LwSpan line)
{
  return lw_span_get_label ((LwSpan){ line.first, lw_span_find (line, LW_TOKEN_NUMBER) });
}

/* Whether @line is data on the face of it: it has numbers, and no word of a title before them. */
static gboolean
is_plainly_data (LwSpan line)
{
  LwLabel opening = get_opening (line);
  int n_numbers = lw_span_count (line, LW_TOKEN_NUMBER);

  if (n_numbers == 0 || lw_label_has (opening, LW_WORD_UNKNOWN)
      || (opening.meanings & LW_WORD_KIND) == LW_WORD_KIND)
    return FALSE;
  if (n_numbers >= 2)
    return opening.meanings == 0
               ? !lw_token_means (line.first + 1, LW_WORD_FILLER | LW_WORD_UNKNOWN)
                     || lw_import_is_sentence (line)
               : !lw_label_has (opening, LW_WORD_JUMPS) || n_numbers > 2
                     || lw_import_is_sentence (line);
  return (lw_span_get_label (line).meanings & (LW_WORD_UNKNOWN | LW_WORD_JUMPS | LW_WORD_PLURAL))
             == 0
         || lw_import_is_sentence (line) || lw_span_count (line, LW_TOKEN_NOT_NUMBER) > 0;
}

/* Whether @line looks like data in spite of unknown words: "Greed, 51, 41" or "Greed 51 -> 41". */
static gboolean
is_named_data (const Reader *reader, LwSpan line)
{
  LwLabel label = lw_span_get_label (line);
  int n_numbers = 0;
  LwCells cells;

  if (lw_span_count (line, LW_TOKEN_NUMBER) < 2)
    return FALSE;
  if (lw_span_count (line, LW_TOKEN_NUMBER) >= LEAST_LABELLED_CELLS
      || (lw_label_has (label, LW_WORD_TO | LW_WORD_BACK | LW_WORD_FORWARD)
          && lw_label_get_kind (label) != LW_NO_KIND))
    return TRUE;

  for (const LwToken *token = line.first; token < line.end; token++)
    {
      if (token->type == LW_TOKEN_ARROW && token->value == '>')
        return TRUE;
    }
  lw_cells_split (&cells, line, reader->delimiter);
  for (int i = 0; cells.delimited && i < cells.n_cells; i++)
    {
      LwToken scratch;

      n_numbers += lw_cell_get_number (cells.cells[i], &scratch) != NULL;
    }
  return n_numbers >= 2;
}

/* Returns the first line that is not a title. Above a header, anything with words is one. */
static int
find_body (const Reader *reader)
{
  int n_lines = (int) reader->lines->len;
  int named = n_lines;
  int numbered = n_lines;

  for (int i = 0; i < n_lines; i++)
    {
      LwSpan line = get_line (reader, i);

      if (read_header (reader, i).n_pairs > 0)
        return i;
      if (is_plainly_data (line))
        return MIN (i, named);
      if (named == n_lines && is_named_data (reader, line))
        named = i;
      if (numbered == n_lines && lw_span_count (line, LW_TOKEN_NUMBER) >= 2)
        numbered = i;
    }
  return named < n_lines ? named : numbered;
}

/* A kind holds for the lines below only in a true heading, not in "My favourite snake board". */
static void
read_heading (Reader *reader, LwSpan line)
{
  LwLabel label = lw_span_get_label (line);
  gboolean is_heading = !lw_label_has (label, LW_WORD_UNKNOWN)
                        || line.end[-1].type == LW_TOKEN_COLON;

  if (!lw_label_has (label, LW_WORD_KIND) && lw_section_of (label).role == LW_ROLE_NONE)
    return;

  reader->section = is_heading ? lw_section_of (label) : LW_NO_SECTION;
  if (reader->header.n_pairs > 0 && reader->header.pairs[0].kind != LW_NO_KIND)
    reader->header.n_pairs = 0;
}

/* Whether the line at @index is the board's title. Several cells are a header in words that we do
 * not know, and a colon ends a label. */
static gboolean
is_title (const Reader *reader, int index)
{
  LwSpan line = get_line (reader, index);
  LwCells cells;

  lw_cells_split (&cells, line, reader->delimiter);
  return index == 0 && reader->sketch->title == NULL && !cells.delimited
         && line.end[-1].type != LW_TOKEN_COLON
         && (lw_label_has (lw_span_get_label (line), LW_WORD_UNKNOWN)
             || lw_span_count (line, LW_TOKEN_NUMBER) > 0);
}

/* Reads a line above the body. No number in it is dropped without a word. */
static void
read_preamble (Reader *reader, int index)
{
  LwSketch *sketch = reader->sketch;
  LwSpan line = get_line (reader, index);
  const char *start = sketch->text + line.first->offset;
  int n_numbers = lw_span_count (line, LW_TOKEN_NUMBER);
  gboolean titled = is_title (reader, index);

  if (n_numbers == 0)
    read_heading (reader, line);
  if (n_numbers > (titled ? 1 : 0))
    lw_sketch_warn_skipped (sketch, line);
  if (!titled)
    return;

  while (start > sketch->text && start[-1] != '\n')
    start--;
  lw_statement_note_title (sketch, start, FALSE);
  if (*sketch->title != '\0')
    lw_reading_note (sketch->reading, _ ("“%s” was taken for the title."), sketch->title);
}

static gboolean
has_label (LwSpan row)
{
  return lw_span_count (row, LW_TOKEN_NUMBER) >= LEAST_LABELLED_CELLS
         && (lw_span_find (row, LW_TOKEN_NUMBER)[-1].type == LW_TOKEN_COLON
             || lw_label_has (get_opening (row), LW_WORD_JUMPS | LW_WORD_DISTANCE));
}

/* Tries the forms that are nothing but numbers, on the lines from @body on. */
static LwImportResult
read_numbers (Reader *reader, int body, GError **error)
{
  const LwSpan *rows = &g_array_index (reader->lines, LwSpan, body);
  int n_rows = (int) reader->lines->len - body;
  gboolean labelled = FALSE;
  LwImportResult result;

  /* Remarks below the numbers are no part of them. */
  while (n_rows > 0 && lw_span_count (rows[n_rows - 1], LW_TOKEN_NUMBER) == 0
         && lw_span_count (rows[n_rows - 1], LW_TOKEN_NOT_NUMBER) == 0)
    n_rows--;

  for (int i = 0; i < n_rows; i++)
    {
      LwSpan row = rows[i];

      if (i == 0 && has_label (row))
        {
          row.first = lw_span_find (row, LW_TOKEN_NUMBER);
          labelled = TRUE;
        }
      for (const LwToken *token = row.first; token < row.end; token++)
        {
          if (token->type == LW_TOKEN_WORD || token->type == LW_TOKEN_NOT_NUMBER
              || lw_token_connects (token))
            return LW_IMPORT_OTHER_FORM;
        }
    }
  if (n_rows == 0)
    return LW_IMPORT_OTHER_FORM;

  result = labelled || reader->section.kind != LW_NO_KIND || reader->section.role != LW_ROLE_NONE
               ? LW_IMPORT_OTHER_FORM
               : lw_import_counted (reader->sketch, rows, n_rows, error);
  return result == LW_IMPORT_OTHER_FORM ? lw_import_grid (reader->sketch, rows, n_rows, error)
                                        : result;
}

/* Reads the bare rows that have piled up before line @index, and begins a new pile after it. */
static gboolean
flush_bare_rows (Reader *reader, int index, GError **error)
{
  int first = reader->first_bare_row;

  reader->first_bare_row = index + 1;
  return index == first
         || lw_import_bare_rows (reader->sketch, &g_array_index (reader->lines, LwSpan, first),
                                 index - first, reader->delimiter, reader->section, error);
}

/* Whether @line is a row of a table that lies on its side: "from, 3, 13, 18". */
static gboolean
is_half_list (LwSpan line)
{
  LwLabel opening = get_opening (line);
  LwSpan numbers = { lw_span_find (line, LW_TOKEN_NUMBER), line.end };

  return opening.role != LW_ROLE_NONE && !lw_label_has (opening, LW_WORD_VAGUE | LW_WORD_UNKNOWN)
         && lw_span_count (numbers, LW_TOKEN_NUMBER) >= 2
         && lw_span_count (numbers, LW_TOKEN_NUMBER) + lw_span_count (numbers, LW_TOKEN_SEPARATOR)
                == numbers.end - numbers.first
         && !(opening.role == LW_ROLE_PLACE && numbers.end[-1].has_sign);
}

/* Whether @line, under no header, is a row of two numbers or more, or a spoilt one. */
static gboolean
is_bare_row (const Reader *reader, LwSpan line)
{
  int n_numbers = lw_span_count (line, LW_TOKEN_NUMBER);
  LwCells cells;

  if (reader->header.n_pairs > 0 || n_numbers == 0 || is_half_list (line))
    return FALSE;
  if (n_numbers == 1)
    return lw_span_count (line, LW_TOKEN_SEPARATOR) > 0 && line.first->type == LW_TOKEN_NUMBER
           && !lw_import_is_sentence (line);

  /* Two cells that are whole numbers outweigh whatever a third says. */
  lw_cells_split (&cells, line, reader->delimiter);
  n_numbers = 0;
  for (int i = 0; cells.delimited && i < cells.n_cells; i++)
    {
      LwToken scratch;

      n_numbers += lw_cell_get_number (cells.cells[i], &scratch) != NULL;
    }
  return n_numbers >= 2 || !lw_import_is_sentence (line);
}

/* Reads a line that is no row and no sentence: a heading, a lone number or a remark. */
static gboolean
read_other_line (Reader *reader, LwSpan line, GError **error)
{
  const LwToken *number = lw_span_find (line, LW_TOKEN_NUMBER);
  const LwToken *spoilt = lw_span_find (line, LW_TOKEN_NOT_NUMBER);
  LwLabel label = lw_span_get_label (line);
  gboolean is_remark = lw_label_has (label, LW_WORD_UNKNOWN | LW_WORD_COUNT);

  if (spoilt != line.end && !is_remark)
    return lw_sketch_refuse_span (reader->sketch, lw_span_of (spoilt), error);
  if (number == line.end)
    read_heading (reader, line);
  else if (is_remark)
    lw_sketch_warn_skipped (reader->sketch, line);
  else if (label.meanings != 0 || lw_span_count (line, LW_TOKEN_NUMBER) > 1
           || line.end - line.first > 1)
    return lw_sketch_refuse_single (number, error);
  else
    return lw_sketch_add_mark (reader->sketch, number, error);
  return TRUE;
}

/* Whether @line sums up a table, or remarks on it in prose: "Total, 20", "Printed on 3 May 2026".
 */
static gboolean
is_footer (const Reader *reader, LwSpan line)
{
  LwSpan opening = { line.first, lw_span_find (line, LW_TOKEN_NUMBER) };
  LwLabel label = lw_span_get_label (opening);

  if (opening.end == line.end || lw_label_has (label, LW_WORD_KIND))
    return FALSE;
  if (label.meanings == LW_WORD_COUNT && line.first->length > 2)
    return TRUE;
  return lw_label_has (label, LW_WORD_UNKNOWN) && reader->rows > 0 && reader->delimiter != '\0'
         && lw_span_count (line, LW_TOKEN_SEPARATOR) == 0 && !is_named_data (reader, line);
}

static gboolean
read_line (Reader *reader, int index, GError **error)
{
  LwSketch *sketch = reader->sketch;
  LwSpan line = get_line (reader, index);
  LwHeader header = read_header (reader, index);
  LwImportResult result = LW_IMPORT_OTHER_FORM;

  if (header.n_pairs > 0)
    {
      reader->header = header;
      sketch->may_be_empty = TRUE;
      return TRUE;
    }
  if (is_footer (reader, line))
    {
      lw_sketch_warn_skipped (sketch, line);
      return TRUE;
    }

  if (reader->header.n_pairs > 0)
    result = lw_import_row (sketch, &reader->header, line, reader->delimiter, reader->section.kind,
                            error);
  reader->rows += result == LW_IMPORT_DONE;
  if (result != LW_IMPORT_OTHER_FORM)
    return result == LW_IMPORT_DONE;

  if (is_half_list (line))
    return lw_sketch_add_halves (sketch,
                                 lw_label_has (get_opening (line), LW_WORD_KIND)
                                     ? lw_label_get_kind (get_opening (line))
                                     : reader->section.kind,
                                 line, get_opening (line).role, error);
  if (!lw_import_is_sentence (line))
    return read_other_line (reader, line, error);

  reader->sentences++;
  if (lw_label_has (get_opening (line), LW_WORD_KIND))
    reader->section = LW_NO_SECTION;
  return lw_import_sentence (sketch, line, reader->section, &reader->waiting, error);
}

static gboolean
read_body (Reader *reader, int body, GError **error)
{
  int n_lines = (int) reader->lines->len;

  reader->first_bare_row = body;
  for (int i = body; i < n_lines; i++)
    {
      LwSpan line = get_line (reader, i);

      if (is_bare_row (reader, line) && !is_footer (reader, line))
        reader->rows++;
      else if (!flush_bare_rows (reader, i, error) || !read_line (reader, i, error))
        return FALSE;
    }
  if (!flush_bare_rows (reader, n_lines, error))
    return FALSE;

  reader->sketch->reading->form = reader->sentences > reader->rows ? LW_FORM_SENTENCES
                                                                   : LW_FORM_TABLE;
  return reader->waiting.number == NULL || lw_sketch_refuse_single (reader->waiting.number, error);
}

gboolean
lw_import_lines (LwSketch *sketch, LwSpan all, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (LwSpan));
  Reader reader = { .sketch = sketch, .lines = lines, .section = LW_NO_SECTION };
  LwImportResult result;
  int body;

  if (!gather_lines (&reader, all, error))
    return FALSE;
  if (lines->len == 0)
    return TRUE;

  reader.delimiter = lw_cells_choose_delimiter ((const LwSpan *) lines->data, (int) lines->len);
  body = find_body (&reader);
  for (int i = 0; i < body; i++)
    read_preamble (&reader, i);

  result = read_numbers (&reader, body, error);
  return result == LW_IMPORT_OTHER_FORM ? read_body (&reader, body, error)
                                        : result == LW_IMPORT_DONE;
}
