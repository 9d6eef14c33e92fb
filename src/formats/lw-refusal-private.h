/* The refusals that all readers share. Each returns FALSE, for the caller to return. */

#pragma once

#include "core/lw-error.h"

/* Sets @error to LW_ERROR_INVALID with a sentence, which names @line unless that is 0. */
gboolean lw_refuse (GError **error, int line, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* The same, but an @error that is already set is kept: the first fault is the one to tell. */
void lw_refuse_once (GError **error, int line, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Makes an @error that is already set name @line, unless that is 0. */
gboolean lw_refuse_at (GError **error, int line);

/* Set @error to LW_ERROR_LIMIT, naming the limit. */
gboolean lw_refuse_too_large (GError **error, gsize limit);
gboolean lw_refuse_too_many_jumps (GError **error);
gboolean lw_refuse_too_many_values (GError **error, int limit);
gboolean lw_refuse_square (GError **error, int line, int square);
gboolean lw_refuse_too_deep (GError **error, int line);

/* Brackets may nest this deep in any input. */
#define LW_MAX_NESTING 64

/* Returns @sentence, naming @line unless that is 0. The caller frees it. */
char *lw_sentence_at_line (int line, const char *sentence);
