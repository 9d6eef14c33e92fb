/* The lines of an input, and where its titles end and its body begins. */

#include "config.h"

#include "formats/import/lw-lines-private.h"

#include <glib/gi18n.h>

#include "formats/import/lw-importers-private.h"
#include "formats/import/lw-statements-private.h"

gboolean
lw_lines_gather (LwLines *lines, LwSpan all, GError **error)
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

          if (!lw_statement_note_line (lines->sketch, line, error))
            return FALSE;
          while (word < line.end && !lw_token_means (word, LW_WORD_KIND))
            word++;
          if (word == line.end || lw_span_count (line, LW_TOKEN_NUMBER) != 1
              || lw_token_means (line.first, LW_WORD_TITLE))
            continue;
          line = lw_span_of (word);
        }
      g_array_append_val (lines->spans, line);
    }
  lines->delimiter = lw_cells_choose_delimiter ((const LwSpan *) lines->spans->data,
                                                (int) lines->spans->len);
  return TRUE;
}

/* Returns the line at @index, or an empty span if there is none. */
static LwSpan
peek (const LwLines *lines, int index)
{
  return (guint) index < lines->spans->len ? lw_lines_get (lines, index) : (LwSpan){ 0 };
}

LwHeader
lw_lines_read_header (const LwLines *lines, int index)
{
  LwSpan line = lw_lines_get (lines, index);
  LwHeader header = lw_header_read (line, peek (lines, index - 1), lines->delimiter);
  LwCells cells;

  if (header.n_pairs == 0)
    return header;

  /* A row has a number in a cell of its own, and "From garden to sea" has too many words. */
  lw_cells_split (&cells, line, lines->delimiter);
  if (lw_cells_count_numbers (&cells) > 0)
    header.n_pairs = 0;
  if (!cells.delimited && lw_label_has (lw_span_get_label (line), LW_WORD_UNKNOWN))
    {
      LwSpan below = peek (lines, index + 1);

      lw_cells_split (&cells, below, lines->delimiter);
      if (cells.n_cells < header.n_columns || lw_span_count (below, LW_TOKEN_NUMBER) < 2)
        header.n_pairs = 0;
    }
  return header;
}

LwLabel
lw_line_get_opening (LwSpan line)
{
  return lw_span_get_label ((LwSpan){ line.first, lw_span_find (line, LW_TOKEN_NUMBER) });
}

/* Whether @line is data on the face of it: it has numbers, and no word of a title before them. */
static gboolean
is_plainly_data (LwSpan line)
{
  LwLabel opening = lw_line_get_opening (line);
  LwLabel all = lw_span_get_label (line);
  int n_numbers = lw_span_count (line, LW_TOKEN_NUMBER);

  if (n_numbers == 0 || lw_label_has (opening, LW_WORD_UNKNOWN)
      || (opening.meanings & LW_WORD_KIND) == LW_WORD_KIND)
    return FALSE;
  if (n_numbers == 1)
    return !lw_label_has (all, LW_WORD_UNKNOWN | LW_WORD_JUMPS | LW_WORD_PLURAL)
           || lw_import_is_sentence (line) || lw_span_count (line, LW_TOKEN_NOT_NUMBER) > 0;

  /* "Board 5 to 7 years" and "10 x 10 garden" are titles. */
  if (lw_label_has (opening, LW_WORD_JUMPS))
    return n_numbers > 2 || (lw_import_is_sentence (line) && !lw_label_has (all, LW_WORD_UNKNOWN));
  return opening.meanings != 0 || !lw_token_means (line.first + 1, LW_WORD_FILLER | LW_WORD_UNKNOWN)
         || lw_import_is_sentence (line);
}

gboolean
lw_lines_is_named_data (const LwLines *lines, LwSpan line)
{
  LwLabel label = lw_span_get_label (line);
  LwCells cells;

  if (lw_span_count (line, LW_TOKEN_NUMBER) < 2)
    return FALSE;
  if (lw_span_count (line, LW_TOKEN_NUMBER) >= LW_LEAST_LABELLED_CELLS
      || (lw_label_has (label, LW_WORD_TO | LW_WORD_BACK | LW_WORD_FORWARD)
          && lw_label_get_kind (label) != LW_NO_KIND))
    return TRUE;

  for (const LwToken *token = line.first; token < line.end; token++)
    {
      if (token->type == LW_TOKEN_ARROW && token->value == '>')
        return TRUE;
    }
  lw_cells_split (&cells, line, lines->delimiter);
  return cells.delimited && lw_cells_count_numbers (&cells) >= 2;
}

int
lw_lines_find_body (const LwLines *lines)
{
  int n_lines = (int) lines->spans->len;
  int named = n_lines;
  int numbered = n_lines;

  for (int i = 0; i < n_lines; i++)
    {
      LwSpan line = lw_lines_get (lines, i);

      if (lw_lines_read_header (lines, i).n_pairs > 0)
        return i;
      if (is_plainly_data (line))
        return MIN (i, named);
      if (named == n_lines && lw_lines_is_named_data (lines, line))
        named = i;
      if (numbered == n_lines && lw_span_count (line, LW_TOKEN_NUMBER) >= 2)
        numbered = i;
    }
  return named < n_lines ? named : numbered;
}

/* Whether the line at @index is the board's title. Several cells are a header in words that we do
 * not know, and a colon ends a label. */
static gboolean
is_title (const LwLines *lines, int index)
{
  LwSpan line = lw_lines_get (lines, index);
  LwCells cells;

  lw_cells_split (&cells, line, lines->delimiter);
  return index == 0 && lines->sketch->title == NULL && !cells.delimited
         && line.end[-1].type != LW_TOKEN_COLON
         && (lw_label_has (lw_span_get_label (line), LW_WORD_UNKNOWN)
             || lw_span_count (line, LW_TOKEN_NUMBER) > 0);
}

static gboolean
is_unknown_header (const LwLines *lines, int index)
{
  LwSpan line = lw_lines_get (lines, index);
  LwCells cells;

  lw_cells_split (&cells, line, lines->delimiter);
  return cells.delimited && lw_span_count (line, LW_TOKEN_NUMBER) == 0
         && lw_label_has (lw_span_get_label (line), LW_WORD_UNKNOWN)
         && lw_span_count (peek (lines, index + 1), LW_TOKEN_NUMBER) >= 2;
}

void
lw_lines_read_preamble (const LwLines *lines, int index)
{
  LwSketch *sketch = lines->sketch;
  LwSpan line = lw_lines_get (lines, index);
  const char *start = sketch->text + line.first->offset;
  int n_numbers = lw_span_count (line, LW_TOKEN_NUMBER);
  gboolean titled = is_title (lines, index);

  if (n_numbers > 0 && !titled)
    lw_sketch_warn_skipped (sketch, line);
  if (is_unknown_header (lines, index))
    lw_reading_warn (
        sketch->reading, line.first->line,
        _ ("These headings were not understood. Check that the columns were read rightly."));
  if (!titled)
    return;

  while (start > sketch->text && start[-1] != '\n')
    start--;
  lw_statement_note_title (sketch, start, FALSE);
  if (*sketch->title != '\0')
    lw_reading_note (sketch->reading, _ ("“%s” was taken for the title."), sketch->title);
}
