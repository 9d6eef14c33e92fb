/* Rows of text cells from a workbook. */

#pragma once

#include "formats/import/sheets/lw-sheet.h"

/* What the parts of a workbook that are read may unpack to. */
#define LW_MAX_UNPACKED_BYTES ((gsize) 32 * 1024 * 1024)

/* Whether @source is a workbook, or at least is packed as one is. */
gboolean lw_sheets_recognise_workbook (GBytes *source);

/* Returns the sheets of an .xlsx, .ods or .fods workbook in their order. A
 * formula gives its last result. Fails with LW_ERROR_LIMIT past the limit
 * above or those of an LwBook. Each element is an LwSheet. */
GPtrArray *lw_sheets_read (GBytes *source, GError **error);
