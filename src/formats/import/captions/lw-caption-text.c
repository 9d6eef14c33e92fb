/* Splitting text into cells without splitting a sentence. Commas and semicolons part cells only in
 * text that shows itself to be a table, and there the ones that read as punctuation are put back.
 */

#include "formats/import/captions/lw-caption-reader-private.h"

/* From the one that is least likely to be punctuation. */
#define SEPARATORS "\t|;,"

/* Fewer rows than this can look like a table by chance. */
#define LEAST_ROWS_FOR_PATTERN 3

/* Whether a comma between these two may be that of "1,000" or "2,5". */
static gboolean
is_inside_number (const char *before, const char *after)
{
  return *before != '\0' && g_ascii_isdigit (before[strlen (before) - 1])
         && g_ascii_isdigit (*after);
}

/* Whether @row, of two cells or more, is not just a sentence. @previous is the square before. */
static gboolean
is_table_row (const LwSheet *sheet, guint row, char separator, int *previous)
{
  const char *first = lw_sheet_get_cell (sheet, row, 0);
  const char *second = lw_sheet_get_cell (sheet, row, 1);
  gboolean has_pattern = sheet->rows->len >= LEAST_ROWS_FOR_PATTERN;
  int last = *previous;

  /* A tab that only indents a line parts nothing. */
  if (separator == '\t')
    return lw_caption_columns_count_filled (sheet, row) > 1;
  if (separator == '|' || *first == '\0' || lw_caption_words_ask (first)
      || lw_caption_words_ask (
          lw_sheet_get_cell (sheet, row, lw_sheet_count_cells (sheet, row) - 2)))
    return TRUE;
  if (!lw_caption_words_read_square (first, previous))
    return *second != ' '
           && (separator != ',' || (has_pattern && !is_inside_number (first, second)));
  if (separator != ',' || !g_ascii_isdigit (second[strspn (second, " ")]))
    return TRUE;
  /* "12,3 + 4,7" is a row, but not "1,000 metres" or "2, 4, 6, and then?". */
  return has_pattern && *previous > last && *second != ' ' && strspn (second, "0123456789") != 3;
}

/* A spreadsheet ends each line with separators if it once had more columns. */
static gboolean
is_padded (const char *text, char separator)
{
  int n_lines = 0;

  for (const char *end = strchr (text, '\n'); end != NULL; end = strchr (end + 1, '\n'))
    if (end > text && end[-1] == separator)
      n_lines++;
    else if (end > text && end[-1] != '\n')
      return FALSE;
  return n_lines >= LEAST_ROWS_FOR_PATTERN;
}

static gboolean
looks_like_table (const LwSheet *sheet, char separator)
{
  int n_rows = 0;
  int n_parted = 0;
  int previous = 0;

  for (guint row = 0; row < sheet->rows->len && n_rows < LW_SAMPLE_ROWS; row++)
    {
      guint n_cells = lw_sheet_count_cells (sheet, row);

      /* A square with nothing after it says nothing either way. */
      n_rows += n_cells > 1
                || (n_cells == 1
                    && !lw_caption_words_read_square (lw_sheet_get_cell (sheet, row, 0), NULL));
      n_parted += n_cells > 1 && is_table_row (sheet, row, separator, &previous);
    }
  /* No sentence has a tab, so one is enough: only some questions may have answers. */
  return separator == '\t' ? n_parted > 0 : 2 * n_parted > n_rows;
}

/* One is too few, since "Start, and good luck" is a caption. */
static gboolean
has_headings (const LwSheet *sheet)
{
  LwCaptionColumns columns = lw_caption_columns_find (sheet, LW_CARD_CAPTION);
  int n_known = 0;

  for (guint i = 0; columns.header >= 0 && i < LW_SAMPLE_COLUMNS; i++)
    n_known += lw_caption_words_read_heading (lw_sheet_get_cell (sheet, columns.header, i)).column
               != LW_NO_COLUMN;
  return n_known > 1;
}

/* Headings are the surest sign, since the cells below them may hold any other separator. */
static char
choose_separator (const char *text)
{
  char by_cells = '\n';

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      g_autoptr (LwSheet) sheet = strchr (text, *separator) != NULL
                                      ? lw_sheet_parse (text, *separator, NULL)
                                      : NULL;

      if (sheet != NULL && has_headings (sheet))
        return *separator;
      if (sheet != NULL && by_cells == '\n'
          && (looks_like_table (sheet, *separator) || is_padded (text, *separator)))
        by_cells = *separator;
    }
  return by_cells;
}

/* How one sheet is mended. */
typedef struct
{
  LwSheet *sheet;
  char separator;
  guint width;    /* of its header, or 0 */
  gboolean tight; /* its true separators have no space after them */
} Mending;

static guint
count_surplus (const Mending *mending, guint row)
{
  guint n_cells = lw_sheet_count_cells (mending->sheet, row);

  return mending->width > 0 && n_cells > mending->width ? n_cells - mending->width : 0;
}

/* A question that begins in @column runs on to its question mark. */
static void
complete_question (const Mending *mending, guint row, guint column)
{
  guint n_cells = MIN (lw_sheet_count_cells (mending->sheet, row), LW_SAMPLE_ROWS);
  gboolean spaced = TRUE;

  for (guint end = column; end < n_cells; end++)
    {
      const char *cell = lw_sheet_get_cell (mending->sheet, row, end);

      if (end > column)
        spaced &= *cell == ' '
                  || (mending->width == 0
                      && is_inside_number (lw_sheet_get_cell (mending->sheet, row, end - 1), cell));
      if (!lw_caption_words_ask (cell))
        continue;
      if (end > column && (spaced || end - column <= count_surplus (mending, row)))
        lw_sheet_join_cells (mending->sheet, row, column, end, mending->separator);
      return;
    }
}

/* Joins the cells from @column on that read as one sentence, where the row has too many or the
 * table is otherwise written without spaces. */
static void
join_clauses (const Mending *mending, guint row, guint column)
{
  LwSheet *sheet = mending->sheet;

  for (int step = 0; column + 1 < lw_sheet_count_cells (sheet, row) && step < LW_SAMPLE_ROWS;
       step++)
    {
      const char *cell = lw_sheet_get_cell (sheet, row, column);
      const char *next = lw_sheet_get_cell (sheet, row, column + 1);
      gboolean runs_on = *next == ' ' && !lw_caption_words_ask (cell)
                         && !lw_caption_words_are_blank (cell)
                         && !lw_caption_words_are_blank (next);
      gboolean moves_nothing = mending->width == 0
                               || column + 2 == lw_sheet_count_cells (sheet, row);

      if (count_surplus (mending, row) > 0 ? runs_on || is_inside_number (cell, next)
                                           : runs_on && mending->tight && moves_nothing)
        lw_sheet_join_cells (sheet, row, column, column + 1, mending->separator);
      else
        column++;
    }
}

static void
mend_sentences (LwSheet *sheet, char separator)
{
  LwCaptionColumns columns = lw_caption_columns_find (sheet, LW_CARD_CAPTION);
  int caption = columns.of[LW_CARD_CAPTION];
  int first = caption != LW_NO_COLUMN ? caption : columns.of[LW_CARD_ANSWER];
  Mending mending = { sheet, separator };

  if (columns.header >= 0 && lw_caption_columns_count_filled (sheet, columns.header) > 1)
    mending.width = lw_sheet_count_cells (sheet, columns.header);
  for (guint row = columns.header + 1; first != LW_NO_COLUMN && row < sheet->rows->len; row++)
    {
      /* "1, Stop, look" has a space after its true comma too, and is still one caption. */
      mending.tight = mending.width > 0
                          ? *lw_sheet_get_cell (sheet, columns.header, 1) != ' '
                          : separator == ',' || *lw_sheet_get_cell (sheet, row, first) != ' ';
      complete_question (&mending, row, first);
      join_clauses (&mending, row, first);
    }
}

/* One row that is copied from a spreadsheet, too long for a question and its answer. */
static gboolean
is_list_in_a_row (const LwSheet *sheet)
{
  LwCaptionColumns columns = lw_caption_columns_find (sheet, LW_CARD_CAPTION);

  return sheet->rows->len == 1 && lw_sheet_count_cells (sheet, 0) > 2 && columns.header < 0
         && columns.of[LW_COLUMN_SQUARE] == LW_NO_COLUMN
         && columns.of[LW_CARD_PICTURE] == LW_NO_COLUMN;
}

LwSheet *
lw_caption_text_split (const char *text, GError **error)
{
  char stated = lw_sheet_find_stated_separator (text);
  char separator = stated != '\0' ? stated : choose_separator (text);
  LwSheet *sheet = lw_sheet_parse (text, separator, error);

  if (sheet != NULL && separator == '\t' && is_list_in_a_row (sheet))
    {
      g_autofree char *lines = g_strdelimit (g_strdup (text), "\t", '\n');

      lw_sheet_free (sheet);
      return lw_sheet_parse (lines, '\n', error);
    }
  if (sheet != NULL && (separator == ',' || separator == ';')
      && sheet->rows->len <= LW_MAX_CAPTION_ROWS)
    mend_sentences (sheet, separator);
  return sheet;
}
