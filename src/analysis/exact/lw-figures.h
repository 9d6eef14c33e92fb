/* The exact figures of a design, as an immutable, ref-counted value.
 *
 * They describe one player alone, except under `table`, and leave out the capture rule. A figure
 * is NAN if it does not exist, is too large to compute, or lies deeper than was asked for. Counts
 * of throws are doubles holding whole numbers, since they can pass any integer type. */

#pragma once

#include "core/lw-progress.h"
#include "core/lw-reach.h"

/* Each depth includes those before it. */
typedef enum
{
  LW_FIGURES_HEADLINE, /* winnable, finish chance, route, mean and sd */
  LW_FIGURES_GAME,     /* all but mean_without and the findings that need it */
  LW_FIGURES_FULL,
} LwFiguresDepth;

typedef enum
{
  LW_PERCENTILE_5,
  LW_PERCENTILE_25,
  LW_PERCENTILE_50,
  LW_PERCENTILE_75,
  LW_PERCENTILE_90,
  LW_PERCENTILE_95,
  LW_PERCENTILE_99,
} LwPercentile;

#define LW_N_PERCENTILES 7

/* 5, 25, 50… by LwPercentile. */
extern const int lw_percentile_levels[LW_N_PERCENTILES];

/* The most entries in a distribution, and the most throws for lw_figures_locate(). */
#define LW_MAX_DISTRIBUTION 100000

typedef struct
{
  double uses;         /* mean times taken in a game */
  double mean_without; /* the mean throws with this jump removed */
} LwJumpFigures;

typedef struct
{
  double visits;      /* mean throws that end with the piece resting here */
  double throws_left; /* mean, beginning a turn here; NAN where no turn can begin */
} LwSquareFigures;

/* A game of several players. Its throws count those of all seats. */
typedef struct
{
  int players;
  double win_chance[LW_MAX_PLAYERS]; /* by seat, from 0 */
  double rounds_mean;
  double throws_mean;
  /* In a game of many hundreds of rounds with extra throws, these two are estimates: the exact
   * number of turns times the mean throws in a turn. */
  double throws_median;
  double throws_p90;
} LwTableFigures;

typedef enum
{
  LW_FINDING_TRAP, /* squares from which nobody can finish */
  LW_FINDING_NEVER_TAKEN,
  LW_FINDING_RARELY_TAKEN, /* less than once in 100 games */
  LW_FINDING_LADDER_LENGTHENS,
  LW_FINDING_SNAKE_SHORTENS,
} LwFindingKind;

typedef struct
{
  LwFindingKind kind;
  int jump;        /* index into the design's jumps; LW_NO_JUMP for a trap */
  GArray *squares; /* of int, rising: the trap, or the jump's ends */
} LwFinding;

typedef const struct _LwFigures LwFigures;

struct _LwFigures
{
  LwDesign *design;
  LwFiguresDepth depth;

  LwWinnable winnable;
  double finish_chance;
  GArray *route; /* of LwRouteStep; its length is the least throws, and 0 if no win is possible */
  double mean;
  double sd;

  /* From LW_FIGURES_GAME on. Before that the arrays are there too, but empty or full of NAN. */
  double mode;
  double percentiles[LW_N_PERCENTILES];
  double turns_mean;
  double *distribution; /* the chance of winning on throw 1, 2, …, until under 1e-9 is to come */
  int n_distribution;
  LwTableFigures table;
  LwJumpFigures *jumps;     /* in the order of the design's */
  LwSquareFigures *squares; /* by square, 0 to the last */
  GArray *findings;         /* of LwFinding, in the order of their kinds */

  /*< private >*/
  struct _LwSurvival *curve;
};

/* Solves @design, which must have no impossible problem, for a table of @players. Fails with
 * LW_ERROR_LIMIT or LW_ERROR_CANCELLED. */
LwFigures *lw_figures_new (LwDesign *design,
                           int players,
                           LwFiguresDepth depth,
                           const LwProgress *progress,
                           GError **error);

/* Take and drop a reference, from any thread. */
LwFigures *lw_figures_ref (LwFigures *figures);
void lw_figures_unref (LwFigures *figures);

/* Returns the chance of winning on one of the throws @first to @last, both included, however far
 * past the end of the distribution they lie. It is quick enough to call while drawing. */
double lw_figures_chance_between (LwFigures *figures, double first, double last);

/* Returns the chance that the piece rests on each square of @design, 0 to the last, after @throws
 * throws (0 to LW_MAX_DISTRIBUTION). A piece that has won stays on the last square. The caller
 * frees the result. Fails as lw_figures_new() does. */
double *lw_figures_locate (LwDesign *design,
                           int throws,
                           const LwProgress *progress,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwFigures, lw_figures_unref)
