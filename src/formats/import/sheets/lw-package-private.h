/* A workbook is a package of XML parts. The readers of both sorts give the text of each cell: a
 * plain number as it is stored, and a date, a time, a share, a fraction or a price as it is shown.
 * Comments, drawings and formulas are passed over. */

#pragma once

#include "formats/import/sheets/lw-sheet.h"

/* Returns the parts of the zip file in @source that may hold cells, as GBytes by name. Fails with
 * LW_ERROR_LIMIT once they come to more than @limit bytes. */
GHashTable *lw_workbook_unpack (GBytes *source, gsize limit, GError **error);

/* Runs @parser over @part, which may be NULL if it is missing. Only an LW_ERROR of the parser's is
 * passed on: any other means that the workbook is damaged. */
gboolean lw_workbook_parse (GBytes *part,
                            const GMarkupParser *parser,
                            gpointer data,
                            GError **error);

/* Whether @name, less its prefix, is @wanted. */
gboolean lw_workbook_name_is (const char *name, const char *wanted);

/* Returns the value of the attribute whose name, less its prefix, is @wanted, or else "". */
const char *lw_workbook_get_attribute (const char **keys, const char **values, const char *wanted);

/* Returns the code of the number format that Excel knows by @id, or NULL. */
const char *lw_cell_format_get_built_in (gsize id);

/* Returns the number @stored as the format @code, which may be NULL, shows it. Days are counted
 * from 1900, or else @from_1904. The caller frees it. */
char *lw_cell_format_show (const char *code, const char *stored, gboolean from_1904);

/* Adds the sheets of an Excel workbook with these @parts to @book. */
gboolean lw_xlsx_read (GHashTable *parts, LwBook *book, GError **error);

/* Adds the sheets in the @content of an OpenDocument spreadsheet to @book. */
gboolean lw_ods_read (GBytes *content, LwBook *book, GError **error);
