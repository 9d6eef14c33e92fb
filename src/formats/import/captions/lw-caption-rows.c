/* From a sheet to rows that each have a square: from its column, from the number that a caption
 * begins with, or from its place in the list. */

#include "core/lw-text.h"
#include "formats/import/captions/lw-caption-reader-private.h"
#include "formats/lw-csv.h"

/* Two captions with a gap between them are more likely meant so than double-spaced. */
#define LEAST_SPACED_ROWS 3
/* A numbered question may take this many lines, with its choices and its answer. */
#define MOST_LINES_TO_A_NUMBER 7

#define row_at(rows, index) (&g_array_index (rows, LwCaptionRow, index))

static void
clear_row (gpointer data)
{
  LwCaptionRow *row = data;

  g_free (row->bad_square);
  for (int part = 0; part < LW_N_CARD_PARTS; part++)
    g_free (row->cells[part]);
}

static GArray *
new_rows (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (LwCaptionRow));

  g_array_set_clear_func (rows, clear_row);
  return rows;
}

gboolean
lw_caption_row_is_blank (const LwCaptionRow *row)
{
  for (int part = 0; part < LW_N_CARD_PARTS; part++)
    if (row->cells[part] != NULL && *row->cells[part] != '\0')
      return FALSE;
  return TRUE;
}

static void
replace_text (char **slot, char *text)
{
  g_free (*slot);
  *slot = text;
}

/* The headings again, as on each page of a printout, or a rule or a fence of Markdown. */
static gboolean
is_furniture (const LwSheet *sheet, const LwCaptionColumns *columns, guint row)
{
  guint n_cells = lw_sheet_count_cells (sheet, row);
  gboolean repeats = columns->header >= 0 && n_cells > 1;
  gboolean rules = repeats && row == columns->header + 1U;

  for (guint i = 0; i < n_cells && (repeats || rules); i++)
    {
      const char *cell = lw_sheet_get_cell (sheet, row, i);

      repeats &= g_str_equal (cell, lw_sheet_get_cell (sheet, columns->header, i));
      rules &= cell[strspn (cell, "-: ")] == '\0';
    }
  return repeats || rules
         || (n_cells == 1 && g_str_has_prefix (lw_sheet_get_cell (sheet, row, 0), LW_FENCE));
}

static LwCaptionRow
read_row (const LwSheet *sheet, const LwCaptionColumns *columns, guint index)
{
  LwCaptionRow row = { index };

  for (int part = 0; part < LW_N_CARD_PARTS; part++)
    if (columns->of[part] != LW_NO_COLUMN)
      {
        g_autofree char *text = lw_text_clean (lw_sheet_get_cell (sheet, index, columns->of[part]));

        row.cells[part] = g_strdup (lw_csv_skip_apostrophe (text));
      }
  if (columns->of[LW_COLUMN_SQUARE] != LW_NO_COLUMN)
    {
      const char *cell = lw_sheet_get_cell (sheet, index, columns->of[LW_COLUMN_SQUARE]);

      if (!lw_caption_words_read_square (cell, &row.square))
        row.bad_square = lw_text_excerpt (cell);
    }
  return row;
}

/* Gives each line such as "Answer: Paris" to the question above it. */
static GArray *
attach_answers (GArray *lines)
{
  GArray *rows = new_rows ();
  guint n_to_question = 0; /* rows up to and with the last question that has no answer */

  for (LwCaptionRow *line = row_at (lines, 0); line < row_at (lines, lines->len); line++)
    {
      const char *answer = lw_caption_words_skip_answer_label (line->cells[LW_CARD_CAPTION]);

      if (answer != NULL && n_to_question > 0)
        {
          row_at (rows, n_to_question - 1)->cells[LW_CARD_ANSWER] = g_strdup (answer);
          g_array_set_size (rows, n_to_question);
          n_to_question = 0;
          continue;
        }
      n_to_question = lw_caption_row_is_blank (line) ? n_to_question : rows->len + 1;
      g_array_append_val (rows, *line);
      *line = (LwCaptionRow){ 0 };
    }
  g_array_unref (lines);
  return rows;
}

/* Most lines have a number, or the list begins with one and goes on with rising ones. */
static gboolean
is_numbered (const GArray *rows, LwCardPart part)
{
  int n_lines = 0;
  int n_numbered = 0;
  int n_rising = 0;
  int previous = 0;
  int square;

  for (guint i = 0; i < rows->len; i++)
    {
      const char *text = row_at (rows, i)->cells[part];

      n_lines += *text != '\0';
      if (lw_caption_words_skip_number (text, &square) == NULL)
        continue;
      n_numbered++;
      n_rising += square > previous && (n_rising > 0 || n_lines <= 2);
      previous = square;
    }
  return 2 * n_numbered > n_lines
         || (n_rising > 1 && n_rising == n_numbered
             && n_lines <= MOST_LINES_TO_A_NUMBER * n_numbered);
}

/* Takes the squares off the front of the texts. A line without one continues the line above. */
static void
take_numbers (GArray *rows, LwCardPart part, gboolean is_list)
{
  LwCaptionRow *open = NULL;

  for (LwCaptionRow *row = row_at (rows, 0); row < row_at (rows, rows->len); row++)
    {
      char **text = &row->cells[part];
      const char *rest = lw_caption_words_skip_number (*text, &row->square);

      if (rest != NULL)
        {
          replace_text (text, g_strdup (rest));
          open = is_list ? row : NULL;
          continue;
        }

      row->bad_square = g_strdup ("");
      /* Once it is too long, more would only take time. */
      if (open == NULL || **text == '\0'
          || g_utf8_strlen (open->cells[part], -1) > LW_MAX_CAPTION_LENGTH)
        {
          open = NULL;
          continue;
        }
      replace_text (&open->cells[part], g_strjoin (" ", open->cells[part], *text, NULL));
      g_clear_pointer (text, g_free);
      if (part == LW_CARD_CAPTION && row->cells[LW_CARD_ANSWER] != NULL)
        replace_text (&open->cells[LW_CARD_ANSWER], g_steal_pointer (&row->cells[LW_CARD_ANSWER]));
    }
}

static void
drop_bullets (GArray *rows, LwCardPart part)
{
  for (LwCaptionRow *row = row_at (rows, 0); row < row_at (rows, rows->len); row++)
    if (*row->cells[part] != '\0' && lw_caption_words_skip_bullet (row->cells[part]) == NULL)
      return;
  for (LwCaptionRow *row = row_at (rows, 0); row < row_at (rows, rows->len); row++)
    if (*row->cells[part] != '\0')
      replace_text (&row->cells[part], g_strdup (lw_caption_words_skip_bullet (row->cells[part])));
}

/* Whether exactly one empty row follows each of the others, as in text from a word processor. */
static gboolean
is_double_spaced (const GArray *rows)
{
  guint first = 0;

  while (first < rows->len && lw_caption_row_is_blank (row_at (rows, first)))
    first++;
  for (guint i = first; i < rows->len; i++)
    if (lw_caption_row_is_blank (row_at (rows, i)) != ((i - first) % 2 == 1))
      return FALSE;
  return rows->len - first >= 2 * LEAST_SPACED_ROWS - 1;
}

static void
deal (LwCaptionRows *gathered, int square)
{
  GArray *rows = gathered->rows;

  gathered->in_order = TRUE;
  gathered->spaced = is_double_spaced (rows);
  for (LwCaptionRow *row = row_at (rows, 0); row < row_at (rows, rows->len); row++)
    if (gathered->spaced && lw_caption_row_is_blank (row))
      row->bad_square = g_strdup ("");
    else
      {
        gathered->n_gaps += lw_caption_row_is_blank (row);
        row->square = square++;
      }
}

LwCaptionRows
lw_caption_rows_gather (const LwSheet *sheet, const LwCaptionColumns *columns, int first_square)
{
  const int *of = columns->of;
  LwCardPart part = of[LW_CARD_CAPTION] != LW_NO_COLUMN ? LW_CARD_CAPTION : LW_CARD_ANSWER;
  gboolean is_list = of[LW_CARD_PICTURE] == LW_NO_COLUMN
                     && (of[LW_CARD_CAPTION] == LW_NO_COLUMN || of[LW_CARD_ANSWER] == LW_NO_COLUMN);
  LwCaptionRows gathered = { new_rows () };
  guint end = sheet->rows->len;

  while (end > 0 && lw_caption_columns_count_filled (sheet, end - 1) == 0)
    end--;
  for (guint index = columns->header + 1; index < end; index++)
    if (!is_furniture (sheet, columns, index))
      {
        LwCaptionRow row = read_row (sheet, columns, index);

        g_array_append_val (gathered.rows, row);
      }
  if (of[LW_COLUMN_SQUARE] != LW_NO_COLUMN || gathered.rows->len == 0)
    return gathered;

  if (is_list && of[LW_CARD_CAPTION] != LW_NO_COLUMN)
    gathered.rows = attach_answers (gathered.rows);
  if (of[part] != LW_NO_COLUMN)
    drop_bullets (gathered.rows, part);
  if (of[part] != LW_NO_COLUMN && is_numbered (gathered.rows, part))
    take_numbers (gathered.rows, part, is_list);
  else
    deal (&gathered, first_square);
  return gathered;
}
