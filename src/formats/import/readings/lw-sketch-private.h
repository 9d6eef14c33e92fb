/* A sketch: one attempt at a board from some of an outline's lists.
 *
 * Each way of reading a list looks at its shape, and offers itself only if it gives every number a
 * role. Whether the board then is legal has no say in that: a way that explains less must not stand
 * in for a better one that met a typing mistake. The way that is taken adds the jumps as they were
 * typed, and what those mean together is settled once, by lw_sketch_finish(). */

#pragma once

#include "formats/import/outline/lw-outline-private.h"

#define LW_MAX_WAYS 4

/* A start and a second number, whose role is that of an end, a distance, or none if nothing says.
 */
typedef struct
{
  LwSpan span;
  int kind; /* as declared, or LW_NO_KIND */
  LwField from;
  LwField second;
} LwEntry;

/* A number that stands alone: the length of the list after it, or else the size. */
typedef struct
{
  LwSpan span;
  int value;
  guint position; /* how many entries come before it */
} LwMark;

typedef struct
{
  const LwOutline *outline;
  LwReading *reading;
  GError *error;    /* the first fault that no option could mend */
  GArray *entries;  /* of LwEntry */
  GArray *marks;    /* of LwMark */
  GArray *facts;    /* of LwFact: the outline's, and what the lists imply */
  GArray *left_out; /* of LwSpan */
  gboolean alone;   /* it reads just one list */
  gboolean zero_based;
  gboolean positional; /* the squares are places in a list, so no 0 was typed */
  gboolean may_be_empty;
} LwSketch;

/* A list, or two that may hold the starts and the ends of the same jumps. */
typedef struct
{
  const LwList *list;
  const LwList *partner; /* or NULL */
} LwUnit;

/* How much of a list's shape a way explains. */
typedef enum
{
  LW_FIT_LOOSE = 1, /* any even run of numbers would do */
  LW_FIT_PLAIN,     /* the rows and their widths */
  LW_FIT_CHECKED,   /* also what chance would not give: counts, lengths, a numbering */
} LwFit;

typedef struct
{
  LwFit fit;
  void (*read) (LwSketch *sketch, LwUnit unit, int variant);
  int variant;
  const char *description; /* to offer the user a choice */
} LwWay;

/* The ways that fit best so far. */
typedef struct
{
  int n_ways;
  LwWay ways[LW_MAX_WAYS];
} LwOffers;

/* Returns the sets of lists that could be the board, each a GArray of LwUnit. There is one, which
 * may be empty, unless lists that are named equally well are rivals. */
GPtrArray *lw_select (const LwOutline *outline);

/* Adds @way to @offers, unless a better one is there, and drops any that are worse. */
void lw_offer (LwOffers *offers, LwWay way);

/* Offer a jump to each row; starts and ends in runs; counted lists; and a cell for each square. The
 * first two set @error to why they cannot, if it is a list of their sort. */
void lw_offer_rows (LwOffers *offers, const LwSketch *sketch, LwUnit unit, GError **error);
void lw_offer_runs (LwOffers *offers, const LwSketch *sketch, LwUnit unit, GError **error);
void lw_offer_counted (LwOffers *offers, const LwSketch *sketch, LwUnit unit);
void lw_offer_grid (LwOffers *offers, const LwSketch *sketch, LwUnit unit);

/* Whether @list looks as if it has one cell for each square. */
gboolean lw_grid_recognise (const LwList *list);

/* Returns how many more of the pairs in @fields go up than down. */
int lw_fields_weigh (const LwField *fields, int n_fields);

/* Notes a jump of @kind, or LW_NO_KIND, from two fields in the order that they were typed. Their
 * roles tell which is the start. */
void lw_sketch_add (LwSketch *sketch, LwSpan span, int kind, LwField a, LwField b);

/* Notes the fields of @row as pairs, whose second numbers have @role if that is a distance. */
void lw_sketch_add_pairs (LwSketch *sketch, LwRow row, const LwField *fields, LwRole role);

/* Sets the size and columns in @fields, for a board that needs @least squares and has no number
 * above @highest. Returns the line that states the size, 0 if the options do, or -1 if it is
 * assumed. */
int lw_sketch_settle_size (LwSketch *sketch, int least, int highest, LwDesignFields *fields);

/* Fills in the reading with its design and its notes. What other options might mend becomes the
 * reading's refusal, and anything else the sketch's error. */
void lw_sketch_finish (LwSketch *sketch);
