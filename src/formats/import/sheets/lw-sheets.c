/* Tells the sorts of workbook from each other and from text. */

#include "config.h"

#include "formats/import/sheets/lw-sheets.h"

#include <glib/gi18n.h>

#include "formats/import/sheets/lw-package-private.h"
#include "formats/lw-refusal-private.h"

#define ZIP_SIGNATURE "PK\x03\x04"
#define SAMPLE_BYTES 256

static gboolean
is_packed (GBytes *source)
{
  return g_bytes_get_size (source) >= strlen (ZIP_SIGNATURE)
         && memcmp (g_bytes_get_data (source, NULL), ZIP_SIGNATURE, strlen (ZIP_SIGNATURE)) == 0;
}

gboolean
lw_sheets_recognise_workbook (GBytes *source)
{
  gsize length;
  const char *data = g_bytes_get_data (source, &length);

  return is_packed (source)
         || (length > 0 && *data == '<'
             && g_strstr_len (data, (gssize) MIN (length, SAMPLE_BYTES), "<office:document ")
                    != NULL);
}

static gboolean
read_workbook (GBytes *source, LwBook *book, GError **error)
{
  g_autoptr (GHashTable) parts = NULL;

  if (!is_packed (source))
    return lw_ods_read (source, book, error);

  parts = lw_workbook_unpack (source, LW_MAX_UNPACKED_BYTES, error);
  if (parts == NULL)
    return FALSE;
  if (g_hash_table_contains (parts, "xl/workbook.xml"))
    return lw_xlsx_read (parts, book, error);
  if (g_hash_table_contains (parts, "content.xml"))
    return lw_ods_read (g_hash_table_lookup (parts, "content.xml"), book, error);
  return lw_refuse (error, 0,
                    _ ("This is an archive or an office document, but not an .xlsx or .ods "
                       "workbook. Copy what you need from it and paste that."));
}

GPtrArray *
lw_sheets_read (GBytes *source, GError **error)
{
  LwBook book = lw_book_begin ();
  g_autoptr (GPtrArray) sheets = book.sheets;

  return read_workbook (source, &book, error) ? g_steal_pointer (&sheets) : NULL;
}
