/* The one way in: reads a board in any form that we know, recognised by its content. */

#pragma once

#include "core/lw-design.h"

typedef enum
{
  LW_FORM_NATIVE,    /* our own board file; every other form is an import */
  LW_FORM_TABLE,     /* columns of from and to */
  LW_FORM_DISTANCES, /* columns of a square and a distance */
  LW_FORM_ARRAY,     /* one signed offset for each square */
  LW_FORM_SENTENCES, /* "Snake from 51 to 41", "51 -> 41" */
  LW_FORM_CODE,      /* dictionaries and lists from a program */
  LW_FORM_COUNTED,   /* lists that each begin with their length */
  LW_FORM_MATRIX,    /* the board as it looks, with -1 for a plain square */
  LW_FORM_PARALLEL,  /* the starts in one list or row, and the ends in another */
} LwForm;

/* What the user knows better than the input. All zero takes the input as it is. */
typedef struct
{
  gboolean zero_based; /* an import is numbered from 0: shift it up by one and start on 1 */
  int squares;         /* overrides the size, of a board file too; 0 for no override */
  gboolean has_start;  /* whether `start` overrides the start rule, of a board file too */
  int start;
  int case_number;    /* which of several boards, from 1; 0 for the first */
  int choice;         /* which of several readings, from 1; 0 leaves that open */
  GHashTable *images; /* LwImages by id, that a board file may name without holding them; or NULL */
} LwReadOptions;

typedef struct
{
  LwDesign *design;
  LwForm form;
  GPtrArray *notes;    /* of sentences: what was recognised and assumed; none for a board file */
  GPtrArray *warnings; /* of sentences: what was left out or looks wrong */
  int n_cases;         /* how many boards the input holds */
  GPtrArray
      *choices; /* of phrases, one for each reading if several give legal boards; else empty */

  gboolean proposes_zero_based; /* a 0 appears among the squares as they were typed */
  gboolean size_in_doubt;       /* the size is assumed, and every number is below half of it */
  gboolean size_disputed;       /* the stated sizes contradict each other, or the jumps */
  GError *refusal;              /* only from lw_reading_attempt() */

  GBytes *source; /* the input and the options, for reading it again differently */
  LwReadOptions options;
  char *etag; /* of the input, if a worker has put it in the place of that; or NULL */
} LwReading;

/* Reads @source, a workbook or text in any common encoding, in time proportional to its size.
 * @options may be NULL.
 *
 * A board file is returned even if its jumps are impossible, so that all its problems can be
 * listed: call lw_validate_possible() before using it. An import with an impossible jump is refused
 * with an LW_PROBLEM_ERROR, and other input with an LW_ERROR. Messages name the line where there is
 * one, but never the file. */
LwReading *lw_reading_new (GBytes *source, const LwReadOptions *options, GError **error);

/* The same, but an import that other options might mend is returned too, with the error in
 * `refusal`: an LW_PROBLEM_ERROR for an impossible jump, or an LW_ERROR if its size is
 * disputed or one of its `choices` has to be made. Its design is then only fit for showing. */
LwReading *lw_reading_attempt (GBytes *source, const LwReadOptions *options, GError **error);

/* Take and drop a reference, from any thread. */
LwReading *lw_reading_ref (LwReading *reading);
void lw_reading_unref (LwReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwReading, lw_reading_unref)
