/* The way into the reader of captions: finds the sheet that holds them, in a workbook or in text.
 */

#include "config.h"

#include <glib/gi18n.h>

#include "core/lw-text.h"
#include "formats/import/captions/lw-caption-reader-private.h"
#include "formats/import/sheets/lw-sheets.h"
#include "formats/lw-board-file-private.h"
#include "formats/lw-board-file.h"
#include "formats/lw-encoding-private.h"
#include "formats/lw-file.h"
#include "formats/lw-refusal-private.h"
#include "report/lw-number.h"

/* Two questions or numbered sentences, and no jumps against them. */
#define LEAST_WEIGHT 4
/* A caption, its answer and the name of a picture, in any script. */
#define MAX_LINE_BYTES (10 * LW_MAX_CAPTION_LENGTH)

/* Headings of captions count for most, and any text for more than none. */
static int
rate_sheet (const LwSheet *sheet)
{
  LwCaptionColumns columns = lw_caption_columns_find (sheet, LW_CARD_CAPTION);

  return (sheet->rows->len > 0) + (columns.of[LW_COLUMN_SQUARE] != LW_NO_COLUMN)
         + 2 * (columns.header >= 0);
}

static LwSheet *
read_workbook (GBytes *source, LwCaptionReader *reader, GError **error)
{
  g_autoptr (GPtrArray) sheets = lw_sheets_read (source, error);
  g_autofree char *name = NULL;
  guint best = 0;
  int best_rating = 0;

  if (sheets == NULL)
    return NULL;
  if (sheets->len == 0)
    return lw_sheet_parse ("", '\n', error);

  for (guint i = 0; i < sheets->len; i++)
    {
      int rating = rate_sheet (sheets->pdata[i]);

      best = rating > best_rating ? i : best;
      best_rating = MAX (best_rating, rating);
    }
  name = lw_text_excerpt (((LwSheet *) sheets->pdata[best])->name);
  if (sheets->len > 1)
    lw_caption_reader_note (reader, _ ("Taken from the sheet “%s”."), name);
  return g_ptr_array_steal_index (sheets, best);
}

static LwSheet *
read_text (GBytes *source, LwCaptionReader *reader, GError **error)
{
  gboolean guessed;
  g_autofree char *text = lw_encoding_decode (source, &guessed, NULL);

  if (text == NULL)
    lw_refuse (error, 0,
               _ ("This is not a table of captions. Save it as .xlsx, .ods or CSV, or copy its "
                  "cells and paste them."));
  else if (lw_board_file_recognise (text))
    lw_refuse (error, 0,
               _ ("This is a board, not a table of captions. Open it and export its captions."));
  else
    {
      if (guessed)
        lw_caption_reader_note (reader, _ ("The file is not in UTF-8, so check its accents."));
      return lw_caption_text_split (text, error);
    }
  return NULL;
}

static LwSheet *
read_sheet (GBytes *source, LwCaptionReader *reader, GError **error)
{
  if (g_bytes_get_size (source) > LW_MAX_FILE_BYTES)
    {
      lw_refuse_too_large (error, LW_MAX_FILE_BYTES);
      return NULL;
    }
  return lw_sheets_recognise_workbook (source) ? read_workbook (source, reader, error)
                                               : read_text (source, reader, error);
}

static gboolean
check_result (const LwCaptionTable *table, LwDesign *design, GError **error)
{
  const int *n_read = table->n_read;
  LwDesignFields fields = *design;

  fields.captions = table->captions;
  if (n_read[LW_CARD_CAPTION] + n_read[LW_CARD_ANSWER] + n_read[LW_CARD_PICTURE] > 0)
    return lw_board_file_check_size (&fields, error);
  if (table->warnings->len > 0)
    return lw_refuse (error, 0, "%s %s", _ ("No captions could be read."),
                      (const char *) table->warnings->pdata[0]);
  return lw_refuse (error, 0,
                    _ ("There are no captions in this. Give one to a line, or use the columns "
                       "“square”, “caption”, “answer” and “picture”."));
}

LwCaptionTable *
lw_caption_table_read (GBytes *source,
                       LwDesign *design,
                       const LwCaptionOptions *options,
                       GError **error)
{
  g_auto (LwCaptionReader) reader = lw_caption_reader_begin (design, options);
  g_autoptr (LwSheet) sheet = read_sheet (source, &reader, error);

  return sheet != NULL && lw_caption_reader_read (&reader, sheet, error)
                 && check_result (reader.table, design, error)
             ? g_steal_pointer (&reader.table)
             : NULL;
}

gboolean
lw_caption_table_recognise (GBytes *source)
{
  g_autoptr (LwDesign) blank = lw_design_new ((LwDesignFields[]){ lw_design_fields_default (100) });
  g_auto (LwCaptionReader) reader = lw_caption_reader_begin (blank, &(LwCaptionOptions){ 0 });
  g_autoptr (LwSheet) sheet = read_sheet (source, &reader, NULL);
  g_autofree char *text = sheet != NULL ? lw_sheet_to_text (sheet) : g_strdup ("");
  g_auto (GStrv) lines = g_strsplit (text, "\n", LW_SAMPLE_ROWS + 1);
  int weight = 0;

  for (int i = 0; i < LW_SAMPLE_ROWS && lines[i] != NULL; i++)
    {
      if (strlen (lines[i]) > MAX_LINE_BYTES)
        return FALSE;
      weight += lw_caption_words_weigh_line (lines[i]);
    }
  return weight >= LEAST_WEIGHT;
}

LwCaptionTable *
lw_caption_table_load (GFile *file,
                       LwDesign *design,
                       const LwCaptionOptions *options,
                       GError **error)
{
  g_autoptr (GBytes) source = lw_file_read (file, options->cancellable, error);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  LwCaptionOptions beside = *options;
  LwCaptionTable *table;

  if (source == NULL)
    return NULL;
  beside.folder = folder;
  table = lw_caption_table_read (source, design, &beside, error);
  if (table == NULL)
    lw_file_blame (file, error);
  return table;
}

char *
lw_caption_table_summarise (const LwCaptionTable *table)
{
  const int *n = table->n_read;
  const char *const formats[] = {
    ngettext ("%s caption", "%s captions", n[LW_CARD_CAPTION]),
    ngettext ("%s answer", "%s answers", n[LW_CARD_ANSWER]),
    ngettext ("%s picture", "%s pictures", n[LW_CARD_PICTURE]),
  };
  g_autoptr (GString) counts = g_string_new (NULL);
  GString *summary = g_string_new (NULL);

  for (int part = 0; part < LW_N_CARD_PARTS; part++)
    if (n[part] > 0)
      {
        g_autofree char *count = lw_number_count (n[part]);

        g_string_append_printf (counts, "%s%s", counts->len > 0 ? ", " : "", formats[part]);
        g_string_replace (counts, "%s", count, 1);
      }
  /* Translators: %s is a list such as "40 captions, 38 answers". */
  g_string_printf (summary, _ ("Read %s."), counts->str);
  if (table->n_cleared > 0)
    g_string_append_printf (g_string_append_c (summary, ' '),
                            ngettext ("%d empty cell cleared what was there.",
                                      "%d empty cells cleared what was there.", table->n_cleared),
                            table->n_cleared);
  if (table->n_kept > 0)
    g_string_append_printf (g_string_append_c (summary, ' '),
                            ngettext ("%d other square keeps its caption.",
                                      "%d other squares keep their captions.", table->n_kept),
                            table->n_kept);
  return g_string_free (summary, FALSE);
}
