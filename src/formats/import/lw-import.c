/* The way into the importers.
 *
 *   text -> tokens -> code, or lines (grid, counted lists, tables, sentences) -> sketch -> design
 */

#include "formats/import/lw-importers-private.h"

gboolean
lw_import (LwReading *reading, const char *text, GError **error)
{
  g_autoptr (GArray) tokens = lw_tokenise (text, error);
  g_autoptr (LwSketch) sketch = lw_sketch_new (reading, text);
  LwImportResult result;
  LwSpan all;

  if (tokens == NULL)
    return FALSE;

  all.first = &g_array_index (tokens, LwToken, 1);
  all.end = &g_array_index (tokens, LwToken, tokens->len);
  result = lw_import_code (sketch, all, error);
  if (result == LW_IMPORT_REFUSED
      || (result == LW_IMPORT_OTHER_FORM && !lw_import_lines (sketch, all, error)))
    return FALSE;
  return lw_sketch_finish (sketch, error);
}
