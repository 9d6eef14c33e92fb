/* The lines of an input, and where its titles end and its body begins. */

#pragma once

#include "formats/import/lw-header-private.h"
#include "formats/import/lw-sketch-private.h"

/* "Board: 0 0 19 0 0 0" is a labelled array, where fewer numbers could be a named jump. */
#define LW_LEAST_LABELLED_CELLS 6

typedef struct
{
  LwSketch *sketch;
  GArray *spans; /* of LwSpan, none empty */
  char delimiter;
} LwLines;

/* Lists the lines that say anything. Of a statement, only its words are kept, and only if they head
 * a list, as in "Snakes: 10". */
gboolean lw_lines_gather (LwLines *lines, LwSpan all, GError **error);

/* Reads the line at @index as a header, which has no pairs if it is none. */
LwHeader lw_lines_read_header (const LwLines *lines, int index);

/* Returns what the words before the first number of @line say. */
LwLabel lw_line_get_opening (LwSpan line);

/* Whether @line looks like data in spite of unknown words: "Greed, 51, 41" or "Greed 51 -> 41". */
gboolean lw_lines_is_named_data (const LwLines *lines, LwSpan line);

/* Returns the first line that is not a title. Above a header, anything with words is one. */
int lw_lines_find_body (const LwLines *lines);

/* Reads a line above the body. No number in it is dropped without a word. */
void lw_lines_read_preamble (const LwLines *lines, int index);

/* Returns the line at @index. */
static inline LwSpan
lw_lines_get (const LwLines *lines, int index)
{
  return g_array_index (lines->spans, LwSpan, index);
}
