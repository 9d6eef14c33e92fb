/* A chart as plain data, with all its words, for lw-chart-paint.h to draw. It is ref-counted, and
 * does not change once it is made. */

#pragma once

#include "analysis/simulation/lw-batch.h"
#include "report/figures/lw-comparison.h"

#define LW_CHART_MAX_LINES 8
#define LW_CHART_MAX_SERIES (LW_CHART_MAX_LINES + 1)
#define LW_CHART_MAX_STOPS 100

/* In place of the seconds that a throw takes. */
#define LW_CHART_IN_THROWS 0.0

/* In place of the index of a stop. */
#define LW_NO_STOP (-1)

typedef struct
{
  char *title;
  double low; /* the values that it must reach */
  double high;
  gboolean logarithmic; /* only the x axis can be */
  gboolean percent;     /* only the y axis can be */
} LwChartAxis;

typedef enum
{
  LW_CHART_BARS, /* a point for each stop; they come first, if at all */
  LW_CHART_LINE,
  LW_CHART_BAND,  /* a line, in a band from each point's low to its high */
  LW_CHART_LEVEL, /* one point, at whose height a line crosses the chart; it comes last */
} LwChartMark;

typedef struct
{
  double x;
  double y;
  double low;
  double high;
} LwChartPoint;

typedef struct
{
  char *name;
  char *summary; /* a sentence for those who cannot see it */
  LwChartMark mark;
  GArray *points; /* of LwChartPoint, from left to right */
  double mean;    /* to be marked on the x axis, or NAN */
} LwChartSeries;

/* A place on the x axis at which the pointer and the keys stop, to read the chart out. */
typedef struct
{
  double x;
  double from; /* the stretch that belongs to it, which ends where the next begins */
  double to;
  char *heading;                   /* "31 to 32 throws" */
  char *rows[LW_CHART_MAX_SERIES]; /* "4.1% of games, 45.2% over by then", by series */
} LwChartStop;

typedef struct
{
  const char *name;
  const char *if_empty; /* stands in for a chart without stops */
  LwChartAxis x;
  LwChartAxis y;
  int n_series;
  LwChartSeries series[LW_CHART_MAX_SERIES];
  int n_stops;
  LwChartStop stops[LW_CHART_MAX_STOPS];
} LwChart;

typedef struct
{
  const char *name;
  const LwAverage *points; /* with ever more games; any without a mean are passed over */
  int n_points;
} LwAverageRun;

/* Returns the chart of how long games take: @batch, which may be NULL, as bars, and up to
 * LW_CHART_MAX_LINES @boards as lines. A board whose name is NULL is called "Exact" or "Expected".
 * The lengths are the minutes of all players at @seconds_per_throw or, with LW_CHART_IN_THROWS, the
 * throws of one, whose @batch it must then be. Without a batch, the pace may be LW_OWN_PACE, and
 * they are throws too if the minutes of any board are unknown. The stops are bins that cover 99 in
 * 100 of the games that end, on a logarithmic axis if long games would swamp the rest. */
LwChart *lw_chart_new_lengths (LwBatch *batch,
                               const LwCompared *boards,
                               int n_boards,
                               double seconds_per_throw);

/* Returns the chart of how the averages of up to LW_CHART_MAX_LINES @runs settle, with a line at
 * @exact_mean unless that is NAN. Everything is copied. */
LwChart *lw_chart_new_averages (const LwAverageRun *runs, int n_runs, double exact_mean);

/* Take and drop a reference. */
LwChart *lw_chart_ref (LwChart *chart);
void lw_chart_unref (LwChart *chart);

/* Returns all that there is to say of @stop, or of the whole chart for LW_NO_STOP, a line to a
 * series. The caller frees it. */
char *lw_chart_describe (const LwChart *chart, int stop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwChart, lw_chart_unref)
