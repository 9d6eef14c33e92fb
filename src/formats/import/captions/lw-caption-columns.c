/* Which column of a sheet holds what: by its heading if we know that, and else by its cells. */

#include "formats/import/captions/lw-caption-reader-private.h"

/* A title and some remarks may stand above the headings. */
#define MOST_ROWS_ABOVE 20

static const LwCaptionColumns no_columns = { { LW_NO_COLUMN, LW_NO_COLUMN, LW_NO_COLUMN,
                                               LW_NO_COLUMN },
                                             -1 };

/* What the cells of a column are like. */
typedef struct
{
  int n_filled;
  int n_numbers;
  int n_rising; /* numbers that are above the one before, or above 0 */
  int n_pictures;
  int n_bullets;
  int n_questions;
} Survey;

guint
lw_caption_columns_count_filled (const LwSheet *sheet, guint row)
{
  guint n_filled = 0;

  for (guint column = 0; column < lw_sheet_count_cells (sheet, row); column++)
    n_filled += !lw_caption_words_are_blank (lw_sheet_get_cell (sheet, row, column));
  return n_filled;
}

/* Reads @row as headings. Returns how many columns it names, a firm one counting twice. */
static int
read_header (const LwSheet *sheet, guint row, LwCaptionColumns *columns)
{
  int weights[LW_N_COLUMNS] = { 0 };
  int weight = 0;

  *columns = no_columns;
  columns->header = (int) row;
  for (guint i = 0; i < MIN (lw_sheet_count_cells (sheet, row), LW_SAMPLE_COLUMNS); i++)
    {
      const char *cell = lw_sheet_get_cell (sheet, row, i);
      LwHeading heading = lw_caption_words_read_heading (cell);

      if (lw_caption_words_read_square (cell, NULL))
        return 0;
      if (heading.column == LW_NO_COLUMN || weights[heading.column] > heading.firm)
        continue;
      weight += 1 + heading.firm - weights[heading.column];
      weights[heading.column] = 1 + heading.firm;
      columns->of[heading.column] = (int) i;
    }
  return weight;
}

/* A program's comment, or the fence around a block in Markdown. */
static gboolean
is_preamble (const char *cell)
{
  return g_str_has_prefix (cell, "# ") || g_str_has_prefix (cell, LW_FENCE);
}

/* Two headings make a header of any early row. One is enough where nothing but a title is above. */
static LwCaptionColumns
find_header (const LwSheet *sheet)
{
  LwCaptionColumns lone = no_columns;
  guint n_above = 0;

  for (guint row = 0; row < MIN (sheet->rows->len, LW_SAMPLE_ROWS) && n_above < MOST_ROWS_ABOVE;
       row++)
    {
      LwCaptionColumns columns;
      guint n_filled = lw_caption_columns_count_filled (sheet, row);
      int weight = read_header (sheet, row, &columns);
      gboolean below_title = n_above > 0 && n_above <= 2
                             && lw_caption_columns_count_filled (sheet, row - 1) == 0;
      int n_named = 0;

      for (int i = 0; i < LW_N_COLUMNS; i++)
        n_named += columns.of[i] != LW_NO_COLUMN;
      if (weight > 0 && n_named > 1 && (weight > 2 || n_above == 0))
        return columns;
      if (weight == 2 && (n_above == 0 || below_title) && lone.header < 0
          && (n_filled > 1 || columns.of[LW_COLUMN_SQUARE] == LW_NO_COLUMN))
        lone = columns;
      n_above += n_filled > 0 && !is_preamble (lw_sheet_get_cell (sheet, row, 0));
    }
  return lone;
}

static gboolean
names_picture (const char *cell)
{
  static const char *const extensions[] = { ".png", ".jpg", ".jpeg", ".svg" };
  g_autofree char *name = g_strchomp (g_ascii_strdown (cell, -1));

  for (gsize i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (g_str_has_suffix (name, extensions[i]))
      return TRUE;
  return FALSE;
}

static Survey
survey_column (const LwSheet *sheet, guint first_row, guint column)
{
  Survey survey = { 0 };
  int previous = 0;

  for (guint row = first_row; row < sheet->rows->len && survey.n_filled < LW_SAMPLE_ROWS; row++)
    {
      const char *cell = lw_sheet_get_cell (sheet, row, column);
      const char *after_bullet;
      int number;

      if (lw_caption_words_are_blank (cell))
        continue;
      after_bullet = lw_caption_words_skip_bullet (cell);
      survey.n_filled++;
      survey.n_questions += lw_caption_words_ask (cell);
      survey.n_pictures += names_picture (cell);
      survey.n_bullets += after_bullet != NULL && *after_bullet == '\0';
      if (lw_caption_words_read_square (cell, &number))
        {
          survey.n_numbers++;
          survey.n_rising += number > previous;
          previous = number;
        }
    }
  return survey;
}

static gboolean
is_taken (const LwCaptionColumns *columns, int column)
{
  for (int i = 0; i < LW_N_COLUMNS; i++)
    if (columns->of[i] == column)
      return TRUE;
  return FALSE;
}

/* Gives a use to the columns that no heading explains. Under headings it only finds the squares and
 * the captions, since a column such as "Points" is no answer. */
static void
guess_columns (const LwSheet *sheet, LwCaptionColumns *columns, gboolean headed)
{
  int *of = columns->of;
  gboolean is_first = TRUE;

  for (int column = 0; column < LW_SAMPLE_COLUMNS; column++)
    {
      Survey survey = survey_column (sheet, columns->header + 1, column);
      gboolean holds_squares = headed ? survey.n_rising == survey.n_filled
                                      : 2 * survey.n_numbers >= survey.n_filled;
      int use = LW_NO_COLUMN;

      if (survey.n_bullets == survey.n_filled)
        continue;
      if (is_first && holds_squares)
        use = LW_COLUMN_SQUARE;
      else if (2 * survey.n_pictures > survey.n_filled)
        use = LW_CARD_PICTURE;
      else if (!headed)
        use = of[LW_CARD_CAPTION] == LW_NO_COLUMN ? LW_CARD_CAPTION : LW_CARD_ANSWER;
      else if (of[LW_CARD_PICTURE] == LW_NO_COLUMN && survey.n_numbers < survey.n_filled
               && (of[LW_CARD_ANSWER] == LW_NO_COLUMN || column < of[LW_CARD_ANSWER]))
        use = LW_CARD_CAPTION;

      if (use != LW_NO_COLUMN && of[use] == LW_NO_COLUMN && !is_taken (columns, column))
        of[use] = column;
      is_first = FALSE;
    }
}

/* Whether the one column of text has an empty one between it and the squares, and asks nothing. */
static gboolean
lacks_captions (const LwSheet *sheet, const LwCaptionColumns *columns)
{
  guint first_row = columns->header + 1;
  int squares = columns->of[LW_COLUMN_SQUARE];

  return squares != LW_NO_COLUMN && columns->of[LW_CARD_CAPTION] == squares + 2
         && survey_column (sheet, first_row, squares + 1).n_filled == 0
         && survey_column (sheet, first_row, squares + 2).n_questions == 0;
}

LwCaptionColumns
lw_caption_columns_find (const LwSheet *sheet, LwCardPart lone)
{
  LwCaptionColumns columns = find_header (sheet);
  int *of = columns.of;
  gboolean headed = columns.header >= 0
                    && lw_caption_columns_count_filled (sheet, columns.header) > 1;

  /* A heading by itself, such as "Answers", may be the title of several columns. */
  for (int part = 0; !headed && part < LW_N_CARD_PARTS; part++)
    {
      lone = of[part] != LW_NO_COLUMN ? (LwCardPart) part : lone;
      of[part] = LW_NO_COLUMN;
    }
  guess_columns (sheet, &columns, headed);
  if (headed || of[LW_CARD_ANSWER] != LW_NO_COLUMN)
    return columns;

  /* Numbers with nothing beside them are captions themselves. */
  if (of[LW_CARD_CAPTION] == LW_NO_COLUMN && of[LW_CARD_PICTURE] == LW_NO_COLUMN)
    {
      of[LW_CARD_CAPTION] = of[LW_COLUMN_SQUARE];
      of[LW_COLUMN_SQUARE] = LW_NO_COLUMN;
    }
  if (lone == LW_CARD_ANSWER || lacks_captions (sheet, &columns))
    {
      of[LW_CARD_ANSWER] = of[LW_CARD_CAPTION];
      of[LW_CARD_CAPTION] = LW_NO_COLUMN;
    }
  return columns;
}
