/* A sketch: all that an importer has noted of a board, as it was typed. The importers only find
 * things. What they mean together is settled once, by lw_sketch_finish(). */

#pragma once

#include "formats/import/lw-tokens-private.h"
#include "formats/lw-reading-private.h"
#include "formats/lw-refusal-private.h"

/* A number, and what its heading or the words before it say that it is. */
typedef struct
{
  const LwToken *number; /* NULL for an empty cell */
  LwRole role;
} LwField;

/* A start and a second number. */
typedef struct
{
  int line;
  int kind; /* as declared, or LW_NO_KIND */
  int from;
  int second;
  LwRole role; /* of the second: LW_ROLE_TO, a distance, or LW_ROLE_NONE if nothing says */
  gboolean has_sign;
  gboolean blank; /* there is no second number */
} LwEntry;

/* A number that stands alone: the length of the list after it, or else the size. */
typedef struct
{
  const LwToken *number;
  guint position; /* how many entries come before it */
} LwMark;

/* A number that the input states outright. Its line is 0 if it does not. */
typedef struct
{
  int value;
  int line;
} LwStated;

/* Starts or ends that wait for the list of their other halves. */
typedef struct
{
  GPtrArray *numbers; /* of LwToken; NULL if nothing waits */
  LwRole role;
} LwHalfList;

typedef struct
{
  LwReading *reading;
  const char *text;

  GArray *entries; /* of LwEntry */
  GArray *marks;   /* of LwMark */
  LwHalfList halves[LW_N_JUMP_KINDS + 1];
  LwStated squares;
  LwStated columns;
  LwStated rows;
  LwStated start;
  LwStated counts[LW_N_JUMP_KINDS];
  char *title;
  gboolean may_be_empty; /* it has the look of a board even with no jumps */
  gboolean positional;   /* the squares are places in a list, so no 0 was typed */
} LwSketch;

/* Returns an empty sketch of @text, which will fill in @reading. Both are borrowed. */
LwSketch *lw_sketch_new (LwReading *reading, const char *text);

/* Frees @sketch. */
void lw_sketch_free (LwSketch *sketch);

/* Notes @entry. Fails with LW_ERROR_LIMIT if there are far too many. */
gboolean lw_sketch_add (LwSketch *sketch, LwEntry entry, GError **error);

/* Notes a jump of @kind, or LW_NO_KIND, from two fields in the order that they were typed. Their
 * roles tell which is the start. Nothing is noted if both are empty. */
gboolean lw_sketch_add_fields (LwSketch *sketch, int kind, LwField a, LwField b, GError **error);

/* The same for two numbers, of which only the second may have a @role. */
gboolean lw_sketch_add_pair (LwSketch *sketch,
                             int kind,
                             const LwToken *from,
                             const LwToken *second,
                             LwRole role,
                             GError **error);

/* Notes all of the numbers in @span as pairs, or fails if one is left over. */
gboolean lw_sketch_add_pairs (LwSketch *sketch, int kind, LwSpan span, LwRole role, GError **error);

/* Notes the numbers in @span as one half of each of some jumps, such as the snakes' heads. */
gboolean lw_sketch_add_halves (LwSketch *sketch,
                               int kind,
                               LwSpan span,
                               LwRole role,
                               GError **error);

/* Notes a @number that stands alone. */
gboolean lw_sketch_add_mark (LwSketch *sketch, const LwToken *number, GError **error);

/* Sets @stated, one of a sketch's, or fails if it was stated differently before. */
gboolean lw_sketch_state (LwStated *stated, int value, int line, GError **error);

/* Fail, quoting @span where a number should be, or naming a @number that has no partner. */
gboolean lw_sketch_refuse_span (const LwSketch *sketch, LwSpan span, GError **error);
gboolean lw_sketch_refuse_single (const LwToken *number, GError **error);

/* Fails with LW_ERROR_LIMIT for a @square that no board has. */
gboolean lw_sketch_refuse_square (int square, int line, GError **error);

/* Warns that @span, which is not empty, was not read. */
void lw_sketch_warn_skipped (const LwSketch *sketch, LwSpan span);

/* Turns the entries into jumps, settles the size and the numbering, and fills in the reading with
 * its design, its notes and any refusal. */
gboolean lw_sketch_finish (LwSketch *sketch, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwSketch, lw_sketch_free)
