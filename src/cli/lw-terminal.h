/* Standard output and standard error. Text for people is shown in the locale's encoding; JSON and
 * CSV are always UTF-8. */

#pragma once

#include <jansson.h>

#include "core/lw-design.h"
#include "report/lw-table.h"

/* Sets up the locale and the translations. */
void lw_terminal_init (void);

/* Flushes standard output. Fails if any of it could not be written, as on a full disk. */
gboolean lw_terminal_finish (GError **error);

/* Prints text for people on standard output. */
void lw_terminal_print (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints @text as a line, and frees it. */
void lw_terminal_take_line (char *text);

/* Prints the title of @design, what it holds and the rules in force, then a blank line. */
void lw_terminal_print_heading (LwDesign *design);

/* Returns the line that gives the seed of a run as it must be typed. The caller frees it. */
char *lw_terminal_word_seed (guint64 seed);

/* Prints @tables, a list of LwTable, in columns or as CSV. */
void lw_terminal_print_tables (const GPtrArray *tables, gboolean as_csv);

/* Prints @json, and drops the reference to it. */
void lw_terminal_take_json (json_t *json);

/* Writes @bytes to standard output as they are. */
void lw_terminal_write (GBytes *bytes);

/* Prints a line on standard error. */
void lw_terminal_tell (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints @sentence on standard error as a warning, behind the name of a file unless that is NULL.
 */
void lw_terminal_warn (const char *file, const char *sentence);

/* Shows @text, cut to fit, on the line of standard error that the next call overwrites. An empty
 * text wipes it. Does nothing unless standard error is a terminal. */
void lw_terminal_show_status (const char *text);
