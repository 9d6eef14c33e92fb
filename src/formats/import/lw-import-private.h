/* The way into the importers, for any form but the board file's.
 *
 *   sheets/    a workbook becomes rows of cells, and those become text
 *   text/      markup is unwrapped, and the text becomes tokens
 *   outline/   the tokens become named lists and tables, facts and asides
 *   readings/  lists are selected, and each way of reading one explains all its numbers or declines
 *   captions/  rows of cells become captions, answers and pictures
 *   here       one reading is chosen, or the user is asked
 *
 * Each of these uses only those above it. */

#pragma once

#include "formats/lw-reading.h"

/* How much a text looks like a board, whether or not it can be read. */
typedef enum
{
  LW_LIKENESS_NONE,
  LW_LIKENESS_SHAPE, /* it has rows with two numbers, under words that we do not know */
  LW_LIKENESS_SURE,
} LwLikeness;

/* Return the reading of plain @text or of a @workbook, as lw_reading_attempt() does, but with no
 * source yet. */
LwReading *lw_import_text (const char *text,
                           const LwReadOptions *options,
                           LwLikeness *likeness,
                           GError **error);
LwReading *lw_import_workbook (GBytes *workbook, const LwReadOptions *options, GError **error);
