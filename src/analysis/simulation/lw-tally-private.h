/* Counting games. All that a seed promises is sums, minima and maxima of integers, so the order in
 * which blocks come in cannot matter. */

#pragma once

#include "analysis/simulation/lw-block-private.h"

/* A game of an extreme length. Among equals it is the one in the earliest block. */
typedef struct
{
  int length; /* 0 before any game is finished */
  gint64 block;
} LwRecord;

typedef struct
{
  gint64 games;
  gint64 hopeless;
  gint64 wins[LW_MAX_PLAYERS];
  LwRecord shortest;
  LwRecord longest;
} LwScores;

/* The blocks that one thread has played and not yet handed in. Lengths are kept as a list, since a
 * histogram for each thread could take 8 MB. */
typedef struct
{
  LwScores totals;
  GArray *lengths;
} LwScoreSheet;

/* Enough of some finished games for their average and its interval. */
typedef struct
{
  gint64 games;
  gint64 throws;
  double squared_throws;
} LwSums;

/* Blocks are summed in stretches that grow with their numbers: eight to each doubling. */
#define LW_N_STRETCHES 200

/* The blocks that have been handed in. */
typedef struct
{
  LwScores totals;
  GArray *histogram; /* of gint64, by length, up to the longest */
  LwSums stretches[LW_N_STRETCHES];
  GArray *opening;      /* of LwGameResult: the first block, if averages are wanted; else NULL */
  double plain_average; /* what lw_plain_average() came to, or 0 */
} LwTally;

/* Set up an empty sheet, and free what it holds. */
void lw_score_sheet_init (LwScoreSheet *sheet);
void lw_score_sheet_clear (LwScoreSheet *sheet);

/* Plays @block, which has just begun, to its end and adds it to @sheet. If the atomic *@stop is set
 * meanwhile, nothing is added: half a block would hold only its short games. */
void lw_score_sheet_play (LwScoreSheet *sheet, LwBlock *block, const int *stop);

/* Adds one game of @block to @sheet. */
void lw_score_sheet_add (LwScoreSheet *sheet, gint64 block, LwGameResult result, gboolean hopeless);

/* Adds @games of @throws each to @sums. */
static inline void
lw_sums_add (LwSums *sums, int throws, int games)
{
  sums->games += games;
  sums->throws += (gint64) games * throws;
  sums->squared_throws += (double) games * throws * throws;
}

/* Set up an empty tally, and free what it holds. */
void lw_tally_init (LwTally *tally);
void lw_tally_clear (LwTally *tally);

/* Adds @sheet to @tally, and empties it. */
void lw_tally_collect (LwTally *tally, LwScoreSheet *sheet);

/* Returns the batch that @tally comes to. @kernel is a static string, or NULL. */
LwBatch *lw_batch_new (LwDesign *design,
                       const LwBatchOptions *options,
                       const LwTally *tally,
                       const char *kernel,
                       double seconds);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwScoreSheet, lw_score_sheet_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwTally, lw_tally_clear)
