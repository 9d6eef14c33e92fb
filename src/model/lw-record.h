/* The record of a game: what was done in it and by whom, with a cursor for taking things back. A
 * position is never stored. It is found by playing the record again. */

#pragma once

#include "core/lw-design.h"

typedef enum
{
  LW_DEED_PERSON,   /* a throw that a person made or typed */
  LW_DEED_COMPUTER, /* a throw of the computer in its own seat */
  LW_DEED_WATCHED,  /* a throw of a game that is running or skipped, whoever has the seat */
  LW_DEED_RETURN,   /* no throw: the piece of the deed before is sent back */
} LwDeedKind;

typedef struct
{
  LwDeedKind kind;
  LwThrow thrown;
} LwDeed;

typedef struct
{
  LwDesign *design;
  GArray *deeds; /* of LwDeed */
  guint n_done;  /* those after them were taken back */
  guint64 seed;
  LwRandom random;
  gboolean by_seed; /* the seed alone would give the same game again */
  gboolean at_card; /* it was put aside while a card was up */
} LwRecord;

/* Returns the record of a game about to begin on @design, whose dice come from @seed. */
LwRecord *lw_record_new (LwDesign *design, guint64 seed);

/* Frees @record. */
void lw_record_free (LwRecord *record);

/* Adds @deed at the cursor, in place of what was taken back. */
void lw_record_add (LwRecord *record, LwDeed deed);

/* Whether there is a deed at @index, done or taken back, and it is of @kind. */
gboolean lw_record_has (const LwRecord *record, guint index, LwDeedKind kind);

/* Whether a person threw any of the first @count deeds. */
gboolean lw_record_has_people (const LwRecord *record, guint count);

/* Move the cursor over one thing that somebody chose to do. The computer's replies go with the
 * throw before them, and a stretch of watching in a game between people is one thing. Each does
 * nothing at its end of the record. */
void lw_record_step_back (LwRecord *record);
void lw_record_step_forward (LwRecord *record);
