/* What an input says of the board as a whole: its size, its columns, its title, how many snakes. */

#pragma once

#include "formats/import/lw-sketch-private.h"

/* Whether @number under @label is such a statement: "board size: 100", "10 snakes", "N = 30". */
gboolean lw_statement_fits (LwLabel label, const LwToken *number);

/* Notes a statement that fits. Fails if it contradicts an earlier one. */
gboolean lw_statement_note (LwSketch *sketch, LwLabel label, const LwToken *number, GError **error);

/* Whether @line holds nothing but statements, or is a title that says so. */
gboolean lw_statement_fills_line (LwSpan line);

/* Notes all that is on such a line. */
gboolean lw_statement_note_line (LwSketch *sketch, LwSpan line, GError **error);

/* Takes the cell or the quoted string that begins at @text as the title, unless there is one
 * already or it is too long. @escapes says that a backslash escapes, as in a program. */
void lw_statement_note_title (LwSketch *sketch, const char *text, gboolean escapes);
