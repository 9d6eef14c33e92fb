/* The importers. Each notes what it finds in a sketch, and fails on what contradicts itself. */

#pragma once

#include "formats/import/lw-header-private.h"
#include "formats/import/lw-sketch-private.h"

/* The answer of an importer that first has to see whether the input is in its form. */
typedef enum
{
  LW_IMPORT_REFUSED, /* with an error */
  LW_IMPORT_DONE,
  LW_IMPORT_OTHER_FORM, /* nothing was noted */
} LwImportResult;

/* Returns the answer for an input that was in the right form, and was @done or else refused. */
static inline LwImportResult
lw_import_result (gboolean done)
{
  return done ? LW_IMPORT_DONE : LW_IMPORT_REFUSED;
}

/* Fills in @reading from @text, which is in any form but the board file's. */
gboolean lw_import (LwReading *reading, const char *text, GError **error);

/* Reads dictionaries, lists and calls from @all the tokens of a program or of JSON. */
LwImportResult lw_import_code (LwSketch *sketch, LwSpan all, GError **error);

/* Reads @all the tokens line by line: statements and titles, then any of the forms below. */
gboolean lw_import_lines (LwSketch *sketch, LwSpan all, GError **error);

/* Reads an array of offsets or a matrix from @n_rows spans that hold nothing else. */
LwImportResult lw_import_grid (LwSketch *sketch, const LwSpan *rows, int n_rows, GError **error);

/* Reads counted lists from @n_rows lines of nothing but numbers. */
LwImportResult lw_import_counted (LwSketch *sketch, const LwSpan *rows, int n_rows, GError **error);

/* What a heading says of the lines below it. */
typedef struct
{
  int kind;    /* or LW_NO_KIND */
  LwRole role; /* of the second number of a pair: a distance, or LW_ROLE_NONE */
} LwSection;

#define LW_NO_SECTION ((LwSection){ LW_NO_KIND, LW_ROLE_NONE })

/* Returns what @label, a heading or a variable's name, says of the pairs under it. */
static inline LwSection
lw_section_of (LwLabel label)
{
  gboolean distances = lw_role_is_distance (label.role) && !lw_label_has (label, LW_WORD_VAGUE);

  return (LwSection){ lw_label_get_kind (label), distances ? label.role : LW_ROLE_NONE };
}

/* Reads @line as a row under @header, unless it has nothing in the columns that matter. */
LwImportResult lw_import_row (LwSketch *sketch,
                              const LwHeader *header,
                              LwSpan line,
                              char delimiter,
                              int section_kind,
                              GError **error);

/* Warns of the columns in the @line of @header that seem to matter and yet are not used. */
void lw_import_warn_of_columns (const LwSketch *sketch,
                                const LwHeader *header,
                                LwSpan line,
                                char delimiter);

/* Fails for a @row whose columns cannot be told apart. */
gboolean lw_import_refuse_columns (LwSpan row, GError **error);

/* Reads @n_rows neighbouring rows that have no header. */
gboolean lw_import_bare_rows (LwSketch *sketch,
                              const LwSpan *rows,
                              int n_rows,
                              char delimiter,
                              LwSection section,
                              GError **error);

/* Whether @line joins two numbers with an arrow, a colon or a word such as "to" or "back", or
 * labels one as a start or an end. */
gboolean lw_import_is_sentence (LwSpan line);

/* Reads such a @line. A start whose end is on a later line, as in YAML, waits in @waiting. */
gboolean lw_import_sentence (LwSketch *sketch,
                             LwSpan line,
                             LwSection section,
                             LwField *waiting,
                             GError **error);
