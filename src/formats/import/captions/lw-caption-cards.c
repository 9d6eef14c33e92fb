/* Putting the rows of a table on the squares, and naming each that cannot go there. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"
#include "core/lw-text.h"
#include "formats/import/captions/lw-caption-reader-private.h"
#include "report/lw-number.h"

#define MAX_WARNINGS 50

void
lw_caption_table_free (LwCaptionTable *table)
{
  lw_captions_unref (table->captions);
  g_ptr_array_unref (table->notes);
  g_ptr_array_unref (table->warnings);
  g_free (table);
}

LwCaptionReader
lw_caption_reader_begin (LwDesign *design, const LwCaptionOptions *options)
{
  LwCaptionTable table = { lw_captions_ref (design->captions),
                           .notes = g_ptr_array_new_with_free_func (g_free),
                           .warnings = g_ptr_array_new_with_free_func (g_free) };

  return (LwCaptionReader){ *options, design, .table = g_memdup2 (&table, sizeof table) };
}

void
lw_caption_reader_clear (LwCaptionReader *reader)
{
  g_clear_pointer (&reader->table, lw_caption_table_free);
  g_clear_pointer (&reader->pictures, g_hash_table_unref);
}

void
lw_caption_reader_note (LwCaptionReader *reader, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (reader->table->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static int
number_row (const LwCaptionReader *reader, guint index)
{
  return (int) index + MAX (reader->first_line, 1);
}

static void G_GNUC_PRINTF (3, 4)
    warn (LwCaptionReader *reader, guint index, const char *format, ...)
{
  g_autofree char *sentence = NULL;
  va_list arguments;

  if (++reader->n_warnings > MAX_WARNINGS)
    return;
  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_ptr_array_add (reader->table->warnings,
                   /* Translators: the row of a table, then a sentence about it. */
                   g_strdup_printf (_ ("Row %d: %s"), number_row (reader, index), sentence));
}

/* Names the first cell of each column that has no use. Beside jumps, most columns have another. */
static void
warn_of_unused (LwCaptionReader *reader, const LwSheet *sheet, const LwCaptionColumns *columns)
{
  gboolean done[LW_SAMPLE_COLUMNS + 1] = { FALSE }; /* the last stands for all further ones */

  for (int i = 0; i < LW_N_COLUMNS; i++)
    if (columns->of[i] != LW_NO_COLUMN)
      done[columns->of[i]] = TRUE;

  for (guint row = columns->header + 1; row < sheet->rows->len; row++)
    for (guint column = 0; column < lw_sheet_count_cells (sheet, row); column++)
      {
        const char *cell = lw_sheet_get_cell (sheet, row, column);
        const char *heading = lw_sheet_get_cell (sheet, columns->header, column);
        gboolean headed = !lw_caption_words_are_blank (heading);
        g_autofree char *excerpt = NULL;

        if (done[MIN (column, LW_SAMPLE_COLUMNS)] || lw_caption_words_are_blank (cell))
          continue;
        done[MIN (column, LW_SAMPLE_COLUMNS)] = TRUE;
        excerpt = lw_text_excerpt (headed ? heading : cell);
        if (reader->first_line > 0 ? !lw_caption_words_head_cards (heading)
                                   : g_strcmp0 (lw_caption_words_skip_bullet (cell), "") == 0)
          continue;
        if (headed)
          warn (reader, columns->header, _ ("The column “%s” was not used."), excerpt);
        else
          warn (reader, row, _ ("The column with “%s” was not used."), excerpt);
      }
}

static const char *
get_first_text (const LwCaptionRow *row)
{
  for (int part = 0; part < LW_N_CARD_PARTS; part++)
    if (row->cells[part] != NULL && *row->cells[part] != '\0')
      return row->cells[part];
  return "";
}

static void
warn_of_bad_square (LwCaptionReader *reader, const LwCaptionRow *row)
{
  g_autofree char *excerpt = lw_text_excerpt (get_first_text (row));

  if (*row->bad_square == '\0' && *excerpt != '\0')
    warn (reader, row->index, _ ("“%s” has no square, and was left out."), excerpt);
  else if (*row->bad_square != '\0' && (*excerpt != '\0' || reader->first_line == 0))
    warn (reader, row->index, _ ("“%s” is not the number of a square, so the row was left out."),
          row->bad_square);
}

/* Whether @row is the first for a square of the board. @takers has that row for each, or NULL. */
static gboolean
claim_square (LwCaptionReader *reader, const LwCaptionRow *row, const LwCaptionRow **takers)
{
  gboolean blank = lw_caption_row_is_blank (row);
  int squares = reader->design->squares;

  if (row->bad_square != NULL)
    warn_of_bad_square (reader, row);
  else if (row->square < 1 || row->square > squares)
    {
      if (!blank)
        warn (reader, row->index,
              _ ("The board has squares 1 to %d, so the row for square %d was left out."), squares,
              row->square);
    }
  else if (takers[row->square] == NULL || lw_caption_row_is_blank (takers[row->square]))
    {
      takers[row->square] = row;
      return TRUE;
    }
  else if (!blank)
    warn (reader, row->index, _ ("Square %d is already in row %d, so this row was left out."),
          row->square, number_row (reader, takers[row->square]->index));
  return FALSE;
}

static gboolean
has_part (LwCard card, LwCardPart part)
{
  return part == LW_CARD_PICTURE ? card.picture != NULL : *lw_card_text (&card, part) != NULL;
}

static gboolean
set_part (LwCaptionReader *reader, LwCard *card, LwCardPart part, const char *text, GError **error)
{
  LwCard alone = { card->square };

  if (part != LW_CARD_PICTURE)
    {
      *lw_card_text (&alone, part) = text;
      if (!lw_card_check (&alone, error))
        return FALSE;
      *lw_card_text (card, part) = text;
      return TRUE;
    }

  if (*text != '\0' && (alone.picture = lw_caption_pictures_find (reader, text, error)) == NULL)
    return FALSE;
  card->picture = alone.picture;
  return TRUE;
}

static LwCard
make_card (LwCaptionReader *reader, const LwCaptionRow *row)
{
  LwCaptionTable *table = reader->table;
  const LwCard old = lw_captions_get_card (table->captions, row->square);
  LwCard card = old;

  for (int part = 0; part < LW_N_CARD_PARTS; part++)
    {
      const char *text = row->cells[part];
      g_autoptr (GError) error = NULL;

      if (text == NULL)
        continue;
      if (!set_part (reader, &card, part, text, &error))
        warn (reader, row->index, "%s", error->message);
      else if (*text != '\0')
        table->n_read[part]++;
      else
        table->n_cleared += has_part (old, part);
    }
  table->last_square = row->square;
  return card;
}

/* One warning serves for all of a list that runs off the board. */
static void
cut_to_board (LwCaptionReader *reader, GArray *rows)
{
  const LwCaptionRow *first = NULL;
  int n_cut = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const LwCaptionRow *row = &g_array_index (rows, LwCaptionRow, i);

      if (row->square > reader->design->squares && !lw_caption_row_is_blank (row) && n_cut++ == 0)
        first = row;
    }
  if (first == NULL)
    return;
  warn (reader, first->index,
        ngettext ("The board ends at square %d, so %d row from here on was left out.",
                  "The board ends at square %d, so %d rows from here on were left out.", n_cut),
        reader->design->squares, n_cut);
  g_array_set_size (rows, first - (const LwCaptionRow *) rows->data);
}

static gboolean
put_rows (LwCaptionReader *reader, GArray *rows, GError **error)
{
  g_autofree const LwCaptionRow **takers = g_new0 (const LwCaptionRow *,
                                                   reader->design->squares + 1);
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (LwCard));
  LwCaptions *captions;

  for (guint i = 0; i < rows->len; i++)
    {
      LwCaptionRow *row = &g_array_index (rows, LwCaptionRow, i);

      if (g_cancellable_set_error_if_cancelled (reader->options.cancellable, error))
        return FALSE;
      row->square += reader->shift;
      if (claim_square (reader, row, takers))
        {
          LwCard card = make_card (reader, row);

          g_array_append_val (cards, card);
        }
    }
  for (int square = 1; square <= reader->design->squares; square++)
    reader->table->n_kept += takers[square] == NULL
                             && lw_captions_get (reader->design->captions, square) != NULL;

  if (!lw_captions_put (reader->table->captions, (const LwCard *) cards->data, (int) cards->len,
                        &captions, error))
    return FALSE;
  lw_captions_unref (reader->table->captions);
  reader->table->captions = captions;
  return TRUE;
}

static void
note_assumptions (LwCaptionReader *reader,
                  const LwSheet *sheet,
                  const LwCaptionColumns *columns,
                  const LwCaptionRows *gathered)
{
  guint n_above = 0;

  for (int row = 0; row < columns->header; row++)
    n_above += lw_caption_columns_count_filled (sheet, row);
  if (n_above > 0)
    lw_caption_reader_note (reader, _ ("The table begins with the headings in row %d."),
                            number_row (reader, columns->header));
  if (gathered->in_order)
    lw_caption_reader_note (reader, _ ("No squares are named, so they were filled from %d up."),
                            MAX (reader->options.first_square, 1));
  if (gathered->n_gaps > 0)
    lw_caption_reader_note (reader,
                            ngettext ("%d empty row stands for an empty square.",
                                      "%d empty rows stand for empty squares.", gathered->n_gaps),
                            gathered->n_gaps);
  if (gathered->spaced)
    lw_caption_reader_note (reader, _ ("The empty line after each row was passed over."));
}

gboolean
lw_caption_reader_read (LwCaptionReader *reader, const LwSheet *sheet, GError **error)
{
  g_autoptr (GArray) rows = NULL;
  LwCaptionColumns columns;
  LwCaptionRows gathered;
  int n_unshown;

  if (sheet->rows->len > LW_MAX_CAPTION_ROWS)
    {
      g_autofree char *limit = lw_number_count (LW_MAX_CAPTION_ROWS);

      g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
                   _ ("The table has more than the limit of %s rows."), limit);
      return FALSE;
    }

  columns = lw_caption_columns_find (sheet, reader->options.part);
  gathered = lw_caption_rows_gather (sheet, &columns, MAX (reader->options.first_square, 1));
  rows = gathered.rows;
  note_assumptions (reader, sheet, &columns, &gathered);
  warn_of_unused (reader, sheet, &columns);
  if (gathered.in_order)
    cut_to_board (reader, rows);
  if (!put_rows (reader, rows, error))
    return FALSE;

  n_unshown = reader->n_warnings - MAX_WARNINGS;
  if (n_unshown > 0)
    g_ptr_array_add (reader->table->warnings,
                     g_strdup_printf (ngettext ("There is %d more warning.",
                                                "There are %d more warnings.", n_unshown),
                                      n_unshown));
  return TRUE;
}
