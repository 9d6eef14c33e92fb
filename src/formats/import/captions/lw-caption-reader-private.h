/* The parts of the reader of captions. Each uses only those above it:
 *
 *   words     what a heading or a square's number says
 *   columns   which column of a sheet holds what
 *   text      where separated text is split into a sheet, and where it is not
 *   rows      a sheet becomes rows, each with its square
 *   pictures  a name becomes an image
 *   cards     the rows are checked and put on the squares */

#pragma once

#include "formats/import/sheets/lw-sheet.h"
#include "formats/lw-caption-table.h"

/* A column holds an LwCardPart, or the squares. */
#define LW_COLUMN_SQUARE LW_N_CARD_PARTS
#define LW_N_COLUMNS (LW_COLUMN_SQUARE + 1)
#define LW_NO_COLUMN (-1)

/* Begins the lines around a table in Markdown. */
#define LW_FENCE "```"

/* How much of a sheet is looked at to tell its shape. */
#define LW_SAMPLE_ROWS 500
#define LW_SAMPLE_COLUMNS 26

typedef struct
{
  int column;    /* what it heads, or LW_NO_COLUMN */
  gboolean firm; /* "square" is, and gives way to none; "number" and "name" are not */
} LwHeading;

/* Returns what @cell says as a heading, in any of the languages that we know. */
LwHeading lw_caption_words_read_heading (const char *cell);

/* Whether @cell is the firm heading of captions, answers or pictures. */
gboolean lw_caption_words_head_cards (const char *cell);

/* Whether @cell is a number, as in "12", "12.", "12.0", "1.2E+01" or "Square 12". Sets @square,
 * unless that is NULL. */
gboolean lw_caption_words_read_square (const char *cell, int *square);

/* Return what follows the number in "12. Why?", the label in "Answer: Because" or the bullet in
 * "• Why?". Each gives NULL for a @line that has none. */
const char *lw_caption_words_skip_number (const char *line, int *square);
const char *lw_caption_words_skip_answer_label (const char *line);
const char *lw_caption_words_skip_bullet (const char *line);

/* Whether @cell has nothing but space. */
gboolean lw_caption_words_are_blank (const char *cell);

/* Whether @cell ends with a question mark. */
gboolean lw_caption_words_ask (const char *cell);

/* Returns what @line speaks for: 2 for captions if it is a question or a numbered sentence, and
 * else -1 for each of its numbers, of which a jump has two. */
int lw_caption_words_weigh_line (const char *line);

typedef struct
{
  int of[LW_N_COLUMNS]; /* where each is in the sheet, or LW_NO_COLUMN */
  int header;           /* the row of the headings, or -1 */
} LwCaptionColumns;

/* Returns the columns of @sheet, by their headings or else by what they hold. A single column of
 * text without a heading holds @lone. */
LwCaptionColumns lw_caption_columns_find (const LwSheet *sheet, LwCardPart lone);

/* Returns how many cells of @row are not blank. */
guint lw_caption_columns_count_filled (const LwSheet *sheet, guint row);

/* Returns the sheet in @text, parted by whatever separator it shows, or as one column. */
LwSheet *lw_caption_text_split (const char *text, GError **error);

typedef struct
{
  guint index; /* in the sheet */
  int square;
  char *bad_square;             /* what stands in place of a number, or NULL */
  char *cells[LW_N_CARD_PARTS]; /* cleaned; NULL for what the row says nothing about */
} LwCaptionRow;

/* Whether @row has no caption, answer or picture. */
gboolean lw_caption_row_is_blank (const LwCaptionRow *row);

typedef struct
{
  GArray *rows;      /* of LwCaptionRow */
  gboolean in_order; /* they name no squares, and were dealt one to each */
  gboolean spaced;   /* empty rows were taken for spacing, and given no square */
  int n_gaps;        /* empty rows that were given one */
} LwCaptionRows;

/* Returns the rows of @sheet. Those that name no squares begin at @first_square. */
LwCaptionRows lw_caption_rows_gather (const LwSheet *sheet,
                                      const LwCaptionColumns *columns,
                                      int first_square);

typedef struct
{
  LwCaptionOptions options;
  LwDesign *design;
  /* For the captions in a table of jumps: the line that it begins on, and what its squares are
   * short by. Both are 0 for a table of captions. */
  int first_line;
  int shift;

  LwCaptionTable *table;
  GHashTable *pictures; /* what came of each name so far, or NULL */
  gsize picture_bytes;
  int n_warnings;
} LwCaptionReader;

/* Returns the picture called @name, borrowed from @reader, or fails with the reason. */
LwImage *lw_caption_pictures_find (LwCaptionReader *reader, const char *name, GError **error);

/* Begin and end a reader, which borrows its arguments. Its `table` may be stolen. */
LwCaptionReader lw_caption_reader_begin (LwDesign *design, const LwCaptionOptions *options);
void lw_caption_reader_clear (LwCaptionReader *reader);

/* Adds a sentence to the notes. */
void lw_caption_reader_note (LwCaptionReader *reader, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds @sheet to the table. Fails only past LW_MAX_CAPTION_ROWS, or if it is cancelled. */
gboolean lw_caption_reader_read (LwCaptionReader *reader, const LwSheet *sheet, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwCaptionReader, lw_caption_reader_clear)
