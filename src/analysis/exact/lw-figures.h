/* The exact figures of a design, as an immutable, ref-counted value.
 *
 * They describe one player alone, except under `players`, so capture plays no part in them. A
 * figure is NAN if it does not exist, is too large to compute, or belongs to a part that is not
 * known. Counts of throws are doubles holding whole numbers, since they can pass any integer type.
 */

#pragma once

#include "analysis/lw-route.h"
#include "analysis/simulation/lw-playtest.h"
#include "core/lw-reach.h"

/* What is worked out besides the headline: winnable, finish chance, the search, mean and sd. */
typedef enum
{
  LW_FIGURES_HEADLINE = 0,
  LW_FIGURES_TRAFFIC = 1 << 0,        /* turns, visits, throws left, uses, and the findings */
  LW_FIGURES_LENGTHS = 1 << 1,        /* distribution, mode and percentiles */
  LW_FIGURES_PLAYERS = 1 << 2,        /* brings LW_FIGURES_LENGTHS with it */
  LW_FIGURES_PRICES = 1 << 3,         /* mean_without and turns_without */
  LW_FIGURES_FEEL = 1 << 4,           /* brings LW_FIGURES_PLAYERS with it */
  LW_FIGURES_PLAYERS_PRICES = 1 << 5, /* players_added; likewise */

  LW_FIGURES_GAME = LW_FIGURES_TRAFFIC | LW_FIGURES_LENGTHS | LW_FIGURES_PLAYERS,
  LW_FIGURES_FULL = LW_FIGURES_GAME | LW_FIGURES_PRICES | LW_FIGURES_FEEL,
} LwFiguresParts;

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

typedef struct
{
  gboolean can_be_taken;
  double uses;         /* mean times taken in a game, or that a special acts */
  double mean_without; /* the mean throws with this jump removed */
  /* The mean turns with it removed, for a special that does not lead away; NAN for other kinds. */
  double turns_without;
  /* The throws that it adds to the game of all players. NAN for one player, for a special
   * square that leads nowhere, and unless lw_analyse_can_price_players(). */
  double players_added;
} LwJumpFigures;

typedef struct
{
  int least_throws;   /* that bring a piece to rest here, or LW_NOT_REACHED */
  double visits;      /* mean throws that end with the piece resting here */
  double overshoots;  /* those of them that were too high to move it */
  double throws_left; /* mean, beginning a turn here; NAN where no turn can begin */
} LwSquareFigures;

/* The game of all players, true under every rule. Its throws count those of all seats. */
typedef struct
{
  int count;
  gboolean simulated; /* whether these come from a playtest, as they must under capture */
  double error;       /* half the 95% interval of throws_mean; 0 if that is exact */
  gboolean too_long;  /* whether a playtest was given up, which leaves its figures NAN */

  double win_chance[LW_MAX_PLAYERS]; /* by seat, from 0 */
  double rounds_mean;
  double throws_mean;
  /* In a game of many hundreds of rounds with extra throws, these three are estimates: the exact
   * number of turns times the mean throws in a turn. */
  double throws_p10;
  double throws_median;
  double throws_p90;

  /* Always from a playtest, and NAN for one player. */
  LwFeel feel;
  LwFeel classic_feel; /* of the classic board, for as many players */
} LwPlayersFigures;

typedef enum
{
  LW_FINDING_TRAP, /* squares from which nobody can finish */
  LW_FINDING_NEVER_TAKEN,
  LW_FINDING_RARELY_TAKEN, /* less than once in 100 games */
  LW_FINDING_LADDER_LENGTHENS,
  LW_FINDING_SNAKE_SHORTENS,
  LW_FINDING_LATE_FALL, /* a long way back from just before the goal */
  LW_FINDING_LONG_WAIT, /* for the exact throw at the end */
} LwFindingKind;

typedef struct
{
  LwFindingKind kind;
  int jump;        /* index into the design's jumps; LW_NO_JUMP for a trap or a wait */
  GArray *squares; /* of int, rising: the trap, the wait, or the jump's ends */
} LwFinding;

/* Findings call a jump rarely taken below this many uses in a game, and back to front from this
 * many throws, the fewest that show with one decimal. */
#define LW_RARE_USES 0.01
#define LW_LEAST_EFFECT 0.05

/* Whether @jump would be an LW_FINDING_LATE_FALL on @design, if it were taken often enough. */
gboolean lw_is_late_fall (LwDesign *design, const LwJump *jump);

typedef const struct _LwFigures LwFigures;

struct _LwFigures
{
  LwDesign *design;
  LwFiguresParts known;
  LwFiguresParts awaited; /* the one part that was being worked on; 0 in a finished result */

  LwWinnable winnable;
  double finish_chance;
  GArray *route; /* of LwRouteStep; its length is the least throws, and 0 if no win is possible */
  double mean;
  double sd;

  /* Until their parts are known, the arrays are there too, but empty or full of NAN. */
  double mode;
  double percentiles[LW_N_PERCENTILES];
  double turns_mean;
  double overshoots;    /* mean throws that would go past the last square, and so make no move */
  double *distribution; /* the chance of winning on throw 1, 2, …, until under 1e-9 is to come */
  int n_distribution;
  LwPlayersFigures players;
  LwJumpFigures *jumps;     /* in the order of the design's */
  LwSquareFigures *squares; /* by square, 0 to the last */
  GArray *findings;         /* of LwFinding, in the order of their kinds */

  /*< private >*/
  struct _LwSurvival *curve;
  LwPlaytest *playtest;
  int n_steps;                  /* in the chain */
  gboolean curve_gives_players; /* as it does if they throw once a turn and never meet */
};

/* Take and drop a reference, from any thread. */
LwFigures *lw_figures_ref (LwFigures *figures);
void lw_figures_unref (LwFigures *figures);

/* Returns the chance of winning on one of the throws @first to @last, both included, however far
 * past the end of the distribution they lie. It is quick enough to call while drawing. */
double lw_figures_chance_between (LwFigures *figures, double first, double last);

/* The same for the throws of all players. It is exact if they throw once a turn and never meet, and
 * otherwise from the playtest: NAN without one. */
double lw_figures_players_chance_between (LwFigures *figures, double first, double last);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwFigures, lw_figures_unref)
