/* Users' text on its way in: numbers, names from a fixed list, titles and captions. */

#pragma once

#include <glib.h>

/* Returns @text as valid UTF-8 on one line, trimmed, with control characters turned into spaces,
 * and with no change of writing direction left open. It is then harmless on a terminal and inside a
 * sentence. The caller frees it. */
char *lw_text_clean (const char *text);

/* Like lw_text_clean(), and cut to at most @length characters. */
char *lw_text_shorten (const char *text, int length);

/* Like lw_text_clean(), and cut short enough to quote in a message. */
char *lw_text_excerpt (const char *text);

/* Reads a whole decimal number from @min to @max, ignoring space around it. Fails with
 * LW_ERROR_INVALID, quoting the text and the range. */
gboolean lw_text_to_integer (const char *text,
                             gint64 min,
                             gint64 max,
                             gint64 *value,
                             GError **error);

/* Returns the finite number that @text is, written like 2.5 in every locale, or NAN. */
double lw_text_to_number (const char *text);

/* Returns "10000" for "10,000", "10.000" or "10 000", and any text that is not digits in groups of
 * three as it is. The caller frees it. */
char *lw_text_ungroup_digits (const char *text);

/* Whether pasted @text has more than one line or cell, and so is for the reader of captions. */
gboolean lw_text_is_list (const char *text);

/* Returns the index of @text, less space around it, in the NULL-terminated @names, or -1 with an
 * LW_ERROR_INVALID that names @key and lists the valid names. */
int lw_text_to_choice (const char *key, const char *text, const char *const *names, GError **error);
