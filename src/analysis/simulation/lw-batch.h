/* A batch: what many simulated games came to, as an immutable, ref-counted value. */

#pragma once

#include "core/lw-design.h"

#define LW_MAX_THREADS 256

/* Which code may play the games. It changes the speed, and never the result. */
typedef enum
{
  LW_KERNEL_AUTO,     /* the fastest that suits the game and the processor */
  LW_KERNEL_PORTABLE, /* the fastest that runs on every processor */
  LW_KERNEL_GENERAL,  /* the one that plays every game */
  LW_KERNEL_PLAIN,    /* lw_plain_average(), which the others are held to */
} LwKernelChoice;

/* The names of the choices, by LwKernelChoice, ending in NULL. */
extern const char *const lw_kernel_choice_names[];

typedef struct
{
  gint64 games;   /* 1 to LW_MAX_GAMES */
  int players;    /* 1 to LW_MAX_PLAYERS */
  guint64 seed;   /* 0 to LW_MAX_SEED */
  int max_throws; /* 1 to LW_MAX_THROWS: a game that is not won by then is unfinished */
  int threads;    /* up to LW_MAX_THREADS, or 0 for one to each processor */
  LwKernelChoice kernel;
  gboolean with_averages; /* whether to note how the average settles */
} LwBatchOptions;

/* How one game ended. */
typedef struct
{
  int throws; /* of all players; 0 if it is unfinished */
  int winner; /* the seat, from 0 */
} LwGameResult;

/* The average of the first so many finished games, and its 95% interval: NAN for a single game. */
typedef struct
{
  gint64 games;
  double mean;
  double ci95_low;
  double ci95_high;
} LwAverage;

typedef const struct _LwBatch LwBatch;

/* The length of a game is the throws of all its players. Every figure about lengths covers the
 * finished games only. */
struct _LwBatch
{
  LwDesign *design;       /* that was played */
  LwBatchOptions options; /* that were asked for */
  gboolean partial;       /* whether games is still short of options.games */
  gint64 games;           /* played so far: finished + unfinished */
  gint64 finished;
  gint64 unfinished;           /* not won within max_throws, or stopped as hopeless */
  gint64 hopeless;             /* those of the unfinished that nobody could have won any more */
  gint64 wins[LW_MAX_PLAYERS]; /* by seat, from 0 */

  double mean; /* NAN with no finished game */
  double sd;   /* divides by n - 1; like the interval, NAN with fewer than two finished games */
  double ci95_low;
  double ci95_high;
  int min; /* these three are 0 with no finished game */
  int median;
  int max;
  const gint64 *histogram; /* games by length, from 0 to max */
  /* Of LwAverage, by rising games: a dozen or so to each doubling, up to all that are finished.
   * Empty unless the options ask for them. */
  GArray *averages;

  /* Only these differ between two runs with the same options. */
  const char
      *kernel; /* "avx2", "stride", "seats", "general" or "plain"; NULL if no game needed playing */
  double seconds;
  double games_per_second; /* NAN before the first games are in, or if none needed playing */
  double seconds_left;     /* 0 once complete, else NAN if games_per_second is */

  /*< private >*/
  gint64 min_block;
  gint64 max_block;
};

/* Returns the options for @games of one player, with seed 0 and everything else at its default. */
LwBatchOptions lw_batch_options_default (gint64 games);

/* Take and drop a reference, from any thread. */
LwBatch *lw_batch_ref (LwBatch *batch);
void lw_batch_unref (LwBatch *batch);

/* Returns the least length by which @percent in 100 of the finished games had ended, or 0 if there
 * are none. */
int lw_batch_get_percentile (LwBatch *batch, int percent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwBatch, lw_batch_unref)
