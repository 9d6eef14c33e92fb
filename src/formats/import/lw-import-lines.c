/* Reads text line by line. Statements are noted and titles set aside. If what is left is all
 * numbers it may be a grid or counted lists. Otherwise each line is a heading, a row of a table or
 * a sentence, and one input may mix them. */

#include "formats/import/lw-importers-private.h"
#include "formats/import/lw-lines-private.h"

typedef struct
{
  LwSketch *sketch;
  const LwLines *lines;
  LwHeader header;
  LwSection section;
  LwField waiting;
  int first_bare_row; /* of those that are still to be read, up to the current line */
  int rows;
  int sentences;
} Reader;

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

static gboolean
has_label (LwSpan row)
{
  return lw_span_count (row, LW_TOKEN_NUMBER) >= LW_LEAST_LABELLED_CELLS
         && (lw_span_find (row, LW_TOKEN_NUMBER)[-1].type == LW_TOKEN_COLON
             || lw_label_has (lw_line_get_opening (row), LW_WORD_JUMPS | LW_WORD_DISTANCE));
}

/* Tries the forms that are nothing but numbers, on the lines from @body on. */
static LwImportResult
read_numbers (Reader *reader, int body, GError **error)
{
  const LwSpan *rows = &g_array_index (reader->lines->spans, LwSpan, body);
  int n_rows = (int) reader->lines->spans->len - body;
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
         || lw_import_bare_rows (reader->sketch,
                                 &g_array_index (reader->lines->spans, LwSpan, first),
                                 index - first, reader->lines->delimiter, reader->section, error);
}

/* Whether @line is a row of a table that lies on its side: "from, 3, 13, 18". */
static gboolean
is_half_list (LwSpan line)
{
  LwLabel opening = lw_line_get_opening (line);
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
  lw_cells_split (&cells, line, reader->lines->delimiter);
  return (cells.delimited && lw_cells_count_numbers (&cells) >= 2) || !lw_import_is_sentence (line);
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
  return lw_label_has (label, LW_WORD_UNKNOWN) && reader->rows > 0
         && reader->lines->delimiter != '\0' && lw_span_count (line, LW_TOKEN_SEPARATOR) == 0
         && !lw_lines_is_named_data (reader->lines, line);
}

static gboolean
read_line (Reader *reader, int index, GError **error)
{
  LwSketch *sketch = reader->sketch;
  LwSpan line = lw_lines_get (reader->lines, index);
  LwHeader header = lw_lines_read_header (reader->lines, index);
  LwImportResult result = LW_IMPORT_OTHER_FORM;

  if (header.n_pairs > 0)
    {
      reader->header = header;
      sketch->may_be_empty = TRUE;
      lw_import_warn_of_columns (sketch, &header, line, reader->lines->delimiter);
      return TRUE;
    }
  if (is_footer (reader, line))
    {
      lw_sketch_warn_skipped (sketch, line);
      return TRUE;
    }

  if (reader->header.n_pairs > 0)
    result = lw_import_row (sketch, &reader->header, line, reader->lines->delimiter,
                            reader->section.kind, error);
  reader->rows += result == LW_IMPORT_DONE;
  if (result != LW_IMPORT_OTHER_FORM)
    return result == LW_IMPORT_DONE;

  if (is_half_list (line))
    return lw_sketch_add_halves (sketch,
                                 lw_label_has (lw_line_get_opening (line), LW_WORD_KIND)
                                     ? lw_label_get_kind (lw_line_get_opening (line))
                                     : reader->section.kind,
                                 line, lw_line_get_opening (line).role, error);
  if (!lw_import_is_sentence (line))
    return read_other_line (reader, line, error);

  reader->sentences++;
  if (lw_label_has (lw_line_get_opening (line), LW_WORD_KIND))
    reader->section = LW_NO_SECTION;
  return lw_import_sentence (sketch, line, reader->section, &reader->waiting, error);
}

static gboolean
read_body (Reader *reader, int body, GError **error)
{
  int n_lines = (int) reader->lines->spans->len;

  reader->first_bare_row = body;
  for (int i = body; i < n_lines; i++)
    {
      LwSpan line = lw_lines_get (reader->lines, i);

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
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (LwSpan));
  LwLines lines = { .sketch = sketch, .spans = spans };
  Reader reader = { .sketch = sketch, .lines = &lines, .section = LW_NO_SECTION };
  LwImportResult result;
  int body;

  if (!lw_lines_gather (&lines, all, error))
    return FALSE;
  if (spans->len == 0)
    return TRUE;

  body = lw_lines_find_body (&lines);
  for (int i = 0; i < body; i++)
    {
      lw_lines_read_preamble (&lines, i);
      if (lw_span_count (lw_lines_get (&lines, i), LW_TOKEN_NUMBER) == 0)
        read_heading (&reader, lw_lines_get (&lines, i));
    }

  result = read_numbers (&reader, body, error);
  return result == LW_IMPORT_OTHER_FORM ? read_body (&reader, body, error)
                                        : result == LW_IMPORT_DONE;
}
