/* The captions that come with an imported board. Its outline says where the tables are, and the
 * reader of captions goes over them again. */

#include "config.h"

#include "formats/import/lw-import-captions-private.h"

#include <glib/gi18n.h>

#include "formats/import/captions/lw-caption-reader-private.h"

/* Each takes time in proportion to the board, and people have one or two. */
#define MOST_TABLES 8

/* Whether @token is a word that heads captions, answers or pictures. */
static gboolean
heads_cards (const LwOutline *outline, const LwToken *token)
{
  g_autofree char *word = NULL;

  if (!lw_token_means (token, LW_WORD_UNKNOWN))
    return FALSE;
  word = g_strndup (outline->text + token->offset, token->length);
  return lw_caption_words_head_cards (word);
}

static const LwToken *
find_heading (const LwOutline *outline, LwSpan header)
{
  for (const LwToken *token = header.first; token < header.end; token++)
    if (heads_cards (outline, token))
      return token;
  return NULL;
}

static const char *
find_line_start (const LwOutline *outline, const LwToken *token)
{
  const char *at = outline->text + token->offset;

  while (at > outline->text && at[-1] != '\n')
    at--;
  return at;
}

/* Reads the table under header number @index, and returns whether that was possible. */
static gboolean
read_table (LwCaptionReader *reader, const LwOutline *outline, guint index)
{
  const LwSpan *header = &g_array_index (outline->headers, LwSpan, index);
  const char *start = find_line_start (outline, header->first);
  const char *end = index + 1 < outline->headers->len ? find_line_start (outline, header[1].first)
                                                      : start + strlen (start);
  g_autofree char *text = g_strndup (start, end - start);
  g_autoptr (LwSheet) sheet = lw_caption_text_split (text, NULL);
  LwCaptionColumns columns;
  gboolean has_cards = FALSE;

  if (sheet == NULL)
    return FALSE;
  columns = lw_caption_columns_find (sheet, LW_CARD_CAPTION);
  for (guint i = 0; i < LW_SAMPLE_COLUMNS; i++)
    has_cards |= lw_caption_words_head_cards (lw_sheet_get_cell (sheet, 0, i));
  reader->first_line = header->first->line;
  return has_cards && columns.header == 0 && columns.of[LW_COLUMN_SQUARE] != LW_NO_COLUMN
         && lw_caption_words_read_heading (
                lw_sheet_get_cell (sheet, 0, columns.of[LW_COLUMN_SQUARE]))
                .firm
         && lw_caption_reader_read (reader, sheet, NULL);
}

/* Returns the first key such as "caption": in a program's records, or NULL. */
static const LwToken *
find_key (const LwOutline *outline)
{
  const LwToken *tokens = (const LwToken *) outline->tokens->data;

  for (guint i = 0; i + 2 < MIN (outline->tokens->len, LW_MAX_SQUARES); i++)
    if (tokens[i + 1].type == LW_TOKEN_COLON && tokens[i + 2].quoted
        && heads_cards (outline, &tokens[i]))
      return &tokens[i];
  return NULL;
}

static void
warn_of_loss (LwReading *reading, const LwOutline *outline, const LwToken *heading)
{
  lw_reading_warn (reading, heading->line,
                   _ ("“%s” was not kept. Put captions in a table with a column “square”, and "
                      "import that as captions."),
                   lw_outline_quote (outline, lw_span_of (heading)));
}

void
lw_import_captions (LwReading *reading, const LwOutline *outline)
{
  g_autoptr (LwDesign) design = lw_design_ref (reading->design);
  g_auto (LwCaptionReader) reader = lw_caption_reader_begin (design, &(LwCaptionOptions){ 0 });
  const LwToken *key = reading->form != LW_FORM_TABLE ? find_key (outline) : NULL;
  LwDesignFields fields = *design;
  int n_tables = 0;

  if (key != NULL)
    warn_of_loss (reading, outline, key);
  reader.shift = reading->options.zero_based != FALSE;
  for (guint i = 0; i < outline->headers->len && !lw_reading_has_warned_enough (reading); i++)
    {
      const LwToken *heading = find_heading (outline, g_array_index (outline->headers, LwSpan, i));

      if (heading != NULL && (++n_tables > MOST_TABLES || !read_table (&reader, outline, i)))
        warn_of_loss (reading, outline, heading);
    }
  for (guint i = 0; i < reader.table->warnings->len; i++)
    lw_reading_warn (reading, 0, "%s", (const char *) reader.table->warnings->pdata[i]);
  if (reader.table->captions == NULL)
    return;

  lw_reading_note (reading, _ ("Each caption was put on the square where its row starts."));
  fields.captions = reader.table->captions;
  lw_design_unref (reading->design);
  reading->design = lw_design_new (&fields);
}
