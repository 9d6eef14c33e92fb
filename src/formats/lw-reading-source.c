/* The one way in: decodes the input and hands it to the board file's reader or to the importers. */

#include "config.h"

#include <glib/gi18n.h>

#include "formats/import/lw-import-private.h"
#include "formats/import/sheets/lw-sheets.h"
#include "formats/import/text/lw-markup-private.h"
#include "formats/lw-board-file-private.h"
#include "formats/lw-encoding-private.h"
#include "formats/lw-reading-private.h"
#include "formats/lw-refusal-private.h"

static LwReading *
import_text (const char *text, const LwReadOptions *options, GError **error)
{
  g_autoptr (LwSheet) sheet = NULL;
  g_autofree char *plain = NULL;
  char separator = lw_sheet_find_stated_separator (text);
  LwLikeness likeness;

  if (lw_markup_recognise (text))
    plain = lw_markup_to_brackets (text, error);
  else if (separator == '\0')
    return lw_import_text (text, options, &likeness, error);
  else if ((sheet = lw_sheet_parse (text, separator, error)) != NULL)
    plain = lw_sheet_to_text (sheet);
  return plain != NULL ? lw_import_text (plain, options, &likeness, error) : NULL;
}

static LwReading *
read_text (GBytes *source, const LwReadOptions *options, GError **error)
{
  g_autoptr (LwReading) reading = NULL;
  gboolean guessed;
  g_autofree char *text = lw_encoding_decode (source, &guessed, error);

  if (text == NULL)
    return NULL;

  lw_markup_remove_fences (text, lw_board_file_recognise);
  if (lw_board_file_recognise (text))
    {
      reading = lw_reading_begin (NULL, options);
      if (!lw_board_file_read (reading, text, error))
        return NULL;
    }
  else if (g_bytes_get_size (source) > LW_MAX_FILE_BYTES)
    lw_refuse_too_large (error, LW_MAX_FILE_BYTES);
  else
    reading = import_text (text, options, error);

  if (reading != NULL && guessed)
    g_ptr_array_insert (
        reading->warnings, 0,
        g_strdup (_ ("The file is not in UTF-8, so its title and captions may read wrongly.")));
  return g_steal_pointer (&reading);
}

LwReading *
lw_reading_attempt (GBytes *source, const LwReadOptions *options, GError **error)
{
  LwReadOptions given = options != NULL ? *options : (LwReadOptions){ 0 };
  gsize limit = lw_board_file_find_limit (source);
  LwReading *reading = NULL;

  if (g_bytes_get_size (source) > limit)
    lw_refuse_too_large (error, limit);
  else if (lw_sheets_recognise_workbook (source))
    reading = lw_import_workbook (source, &given, error);
  else
    reading = read_text (source, &given, error);

  if (reading != NULL)
    reading->source = g_bytes_ref (source);
  return reading;
}

LwReading *
lw_reading_new (GBytes *source, const LwReadOptions *options, GError **error)
{
  g_autoptr (LwReading) reading = lw_reading_attempt (source, options, error);

  if (reading == NULL || reading->refusal == NULL)
    return g_steal_pointer (&reading);

  g_propagate_error (error, g_steal_pointer (&reading->refusal));
  return NULL;
}
