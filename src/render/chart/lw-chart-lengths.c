/* The chart of how long games take: their lengths sorted into bins, and those bins in words. Shares
 * are of all games, whether they end or not. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/chart/lw-chart-private.h"
#include "report/lw-number.h"

/* Even a game of three throws gets an axis that looks like one. */
#define MIN_BINS 10

/* Doubles count whole throws exactly up to here. */
#define MAX_THROWS 0x1p52

/* The axis turns logarithmic if it would be this many times as long as some typical game, half of
 * whose like would then be squeezed into the first few bins. */
#define SWAMPING 25

/* The lengths that a chart must show. */
typedef struct
{
  double first;
  double last;
  double least_median;
} Span;

/* Bin i holds the games of edges[i] + 1 to edges[i + 1] throws. */
typedef struct
{
  int count;
  double edges[LW_CHART_MAX_STOPS + 1];
  gboolean in_minutes; /* then the throws are those of all players */
  double scale;        /* what a throw is worth on the axis */
  gboolean own_pace;   /* then those are the slowest board's throws, and others' are worth less */
} Bins;

static double
get_chance (const Bins *bins, LwFigures *figures, double first, double last)
{
  double chance = 0;

  if (last >= first
      && (figures->known & (bins->in_minutes ? LW_FIGURES_PLAYERS : LW_FIGURES_LENGTHS)))
    chance = bins->in_minutes ? lw_figures_players_chance_between (figures, first, last)
                              : lw_figures_chance_between (figures, first, last);
  return isfinite (chance) ? chance : 0;
}

/* Returns how many of the bins' throws one throw of @figures is worth. */
static double
get_worth (const Bins *bins, LwFigures *figures)
{
  return bins->own_pace ? figures->design->seconds_per_throw / 60 / bins->scale : 1;
}

/* Returns the share of games that end between two edges. A throw that lies across an edge is shared
 * out, or bins would hold now more throws and now fewer, and the line would be jagged. */
static double
get_share (const Bins *bins, LwFigures *figures, double low_edge, double high_edge)
{
  double low = low_edge / get_worth (bins, figures);
  double high = high_edge / get_worth (bins, figures);

  return get_chance (bins, figures, floor (low) + 1, floor (high))
         - (low - floor (low)) * get_chance (bins, figures, floor (low) + 1, ceil (low))
         + (high - floor (high)) * get_chance (bins, figures, floor (high) + 1, ceil (high));
}

/* Returns the throws within which @share of the games that end have ended. The figures' own
 * percentiles will not do: a board that cannot always be won has none. */
static double
find_quantile (const Bins *bins, LwFigures *figures, double share)
{
  double wanted = share * figures->finish_chance;
  double low = 0;
  double high = 1;

  while (high < MAX_THROWS && get_chance (bins, figures, 1, high) < wanted)
    high *= 2;
  while (high - low > 1)
    {
      double middle = floor ((low + high) / 2);

      if (get_chance (bins, figures, 1, middle) < wanted)
        low = middle;
      else
        high = middle;
    }
  return ceil (high * get_worth (bins, figures));
}

static gboolean
has_lengths (const Bins *bins, LwFigures *figures)
{
  if (bins->in_minutes)
    return figures->winnable == LW_WINNABLE_ALWAYS && get_chance (bins, figures, 1, MAX_THROWS) > 0;
  return (figures->known & LW_FIGURES_LENGTHS) && figures->finish_chance > 0;
}

static Span
find_span (const Bins *bins, LwBatch *batch, const LwCompared *boards, int n_boards)
{
  Span span = { INFINITY, 0, INFINITY };

  if (batch != NULL && batch->finished > 0)
    span = (Span){ batch->min, lw_batch_get_percentile (batch, 99), batch->median };

  for (int i = 0; i < n_boards; i++)
    {
      LwFigures *figures = boards[i].figures;

      if (has_lengths (bins, figures))
        {
          span.first = fmin (span.first, find_quantile (bins, figures, 0.001));
          span.last = fmax (span.last, find_quantile (bins, figures, 0.99));
          span.least_median = fmin (span.least_median, find_quantile (bins, figures, 0.5));
        }
    }
  return span;
}

/* They begin at 0 unless that would leave half of the axis empty. Rounding both ends can add two
 * bins, and the last length gets one to spare. */
static void
choose_equal_bins (Bins *bins, Span span)
{
  double first = span.first > span.last / 2 && span.last > MIN_BINS ? span.first - 1 : 0;
  double width = lw_chart_round_step (MAX (1, (span.last - first) / (LW_CHART_MAX_STOPS - 3)));
  double origin = floor (first / width) * width;

  bins->count = MAX (MIN_BINS, (int) ceil ((span.last - origin) / width) + 1);
  for (int i = 0; i <= bins->count; i++)
    bins->edges[i] = origin + i * width;
}

/* Ten bins to a factor of ten, or five where that would be too many. Their edges are round numbers,
 * each about as much above the one before, and no bin is narrower than a throw. */
static void
choose_widening_bins (Bins *bins, Span span)
{
  static const double tenths[] = { 1, 1.25, 1.6, 2, 2.5, 3.15, 4, 5, 6.3, 8 };
  int stride = 10 * log10 (span.last / span.first) < LW_CHART_MAX_STOPS - 3 ? 1 : 2;

  for (int step = 0; bins->edges[bins->count] < span.last; step += stride)
    {
      int power = step / 10;
      double edge = round (tenths[step % 10] * pow (10, power));

      if (edge < span.first)
        bins->edges[0] = edge;
      else if (edge > bins->edges[bins->count])
        bins->edges[++bins->count] = edge;
    }
}

/* "31 to 32 throws" */
static char *
word_bin (double first, double last)
{
  g_autofree char *from = lw_number_decimal (first, 0);
  g_autofree char *to = lw_number_decimal (last, 0);

  if (first == last)
    return g_strdup_printf (ngettext ("%s throw", "%s throws", (gulong) last), to);
  return g_strdup_printf (_ ("%s to %s throws"), from, to);
}

/* "5.2 to 5.5 minutes", with the decimals that tell the two apart. */
static char *
word_minutes (double from, double to)
{
  int decimals = CLAMP ((int) ceil (-log10 (to - from)), 1, 3);
  g_autofree char *low = lw_number_decimal (from, decimals);
  g_autofree char *high = lw_number_decimal (to, decimals);

  return g_strdup_printf (_ ("%s to %s minutes"), low, high);
}

/* A stop reaches half a throw past its lengths, so that a bar one throw wide is centred on it. */
static void
add_stops (LwChart *chart, const Bins *bins)
{
  const double *edges = bins->edges;
  double margin = chart->x.logarithmic ? 0 : 0.5;

  chart->n_stops = bins->count;
  for (int i = 0; i < bins->count; i++)
    {
      LwChartStop *stop = &chart->stops[i];

      stop->from = (edges[i] + 0.5) * bins->scale;
      stop->to = (edges[i + 1] + 0.5) * bins->scale;
      stop->x = chart->x.logarithmic ? sqrt (stop->from * stop->to) : (stop->from + stop->to) / 2;
      stop->heading = bins->in_minutes
                          ? word_minutes (edges[i] * bins->scale, edges[i + 1] * bins->scale)
                          : word_bin (edges[i] + 1, edges[i + 1]);
    }
  chart->x.low = (edges[0] + 0.5 - margin) * bins->scale;
  chart->x.high = (edges[bins->count] + 0.5 + margin) * bins->scale;
}

static char *
word_shares_title (const LwChart *chart, const Bins *bins)
{
  double bin_width = bins->edges[1] - bins->edges[0];
  g_autofree char *width = lw_number_as_typed (bins->in_minutes ? bin_width * bins->scale * 60
                                                                : bin_width);

  if (chart->x.logarithmic)
    /* Translators: a chart's axis. The further right, the more lengths of game are in a step. */
    return g_strdup (_ ("Share of games, in ever wider steps"));
  if (bins->in_minutes && bin_width > 0)
    /* Translators: a chart's axis. "s" is for seconds. */
    return g_strdup_printf (_ ("Share of games, in steps of %s s"), width);
  if (bin_width > 1)
    /* Translators: a chart's axis. %s is 2 or more. */
    return g_strdup_printf (_ ("Share of games, in steps of %s throws"), width);
  return g_strdup (_ ("Share of games"));
}

static char *
word_summary (const LwChart *chart, const double *shares, double mean)
{
  g_autofree char *average = lw_number_decimal (mean, 1);
  int peak = 0;

  for (int bin = 1; bin < chart->n_stops; bin++)
    if (shares[bin] > shares[peak])
      peak = bin;
  if (shares[peak] == 0)
    return g_strdup (_ ("No game ends."));

  if (isnan (mean))
    /* Translators: %s is a length such as "31 to 32 throws". */
    return g_strdup_printf (_ ("Most often %s."), chart->stops[peak].heading);
  /* Translators: the first %s is a length such as "31 to 32 throws", the second a number. */
  return g_strdup_printf (_ ("Most often %s, and %s on average."), chart->stops[peak].heading,
                          average);
}

/* Gives the chart's last series its @shares, by bin, and the share @over before the first. */
static void
fill_series (LwChart *chart, const double *shares, double over, double mean)
{
  int index = chart->n_series - 1;
  LwChartSeries *series = &chart->series[index];

  series->mean = mean;
  series->summary = word_summary (chart, shares, mean);
  for (int bin = 0; bin < chart->n_stops; bin++)
    {
      LwChartPoint point = { chart->stops[bin].x, shares[bin] };
      g_autofree char *share = lw_number_percent (shares[bin]);
      g_autofree char *sum = lw_number_percent (MIN (over + shares[bin], 1));

      over += shares[bin];
      g_array_append_val (series->points, point);
      chart->y.high = MAX (chart->y.high, shares[bin]);
      /* Translators: both are percentages: the games of this length, and those of at most this. */
      chart->stops[bin].rows[index] = g_strdup_printf (_ ("%s of games, %s over by then"), share,
                                                       sum);
    }
}

static void
add_bars (LwChart *chart, const Bins *bins, LwBatch *batch)
{
  double shares[LW_CHART_MAX_STOPS] = { 0 };
  int throws = batch->min;

  for (int bin = 0; bin < bins->count && batch->finished > 0; bin++)
    for (; throws <= batch->max && throws <= bins->edges[bin + 1]; throws++)
      shares[bin] += (double) batch->histogram[throws] / (double) batch->games;
  lw_chart_add_series (chart, _ ("Games played"), LW_CHART_BARS);
  fill_series (chart, shares, 0, batch->mean * bins->scale);
}

static void
add_line (LwChart *chart, const Bins *bins, const LwCompared *board)
{
  LwFigures *figures = board->figures;
  double mean = bins->in_minutes ? figures->players.throws_mean : figures->mean;
  /* Translators: in a chart's legend, the line beside the games that were played. */
  const char *name = bins->in_minutes ? C_ ("chart", "Expected") : C_ ("chart", "Exact");
  double shares[LW_CHART_MAX_STOPS] = { 0 };

  for (int bin = 0; bin < bins->count; bin++)
    shares[bin] = get_share (bins, figures, bins->edges[bin], bins->edges[bin + 1]);
  lw_chart_add_series (chart, board->name != NULL ? board->name : name, LW_CHART_LINE);
  fill_series (chart, shares, get_share (bins, figures, 0, bins->edges[0]),
               mean * get_worth (bins, figures) * bins->scale);
}

LwChart *
lw_chart_new_lengths (LwBatch *batch,
                      const LwCompared *boards,
                      int n_boards,
                      double seconds_per_throw)
{
  gboolean in_minutes = seconds_per_throw != LW_CHART_IN_THROWS;
  Bins bins = { .in_minutes = in_minutes,
                .scale = in_minutes ? lw_throws_to_minutes (1, seconds_per_throw) : 1 };
  LwChart *chart;
  Span span;

  g_return_val_if_fail (n_boards >= 0 && n_boards <= LW_CHART_MAX_LINES, NULL);

  bins.own_pace = seconds_per_throw == LW_OWN_PACE;
  for (int i = 0; i < n_boards && in_minutes; i++)
    bins.scale = MAX (bins.scale, lw_compared_get_pace (&boards[i], seconds_per_throw) / 60);

  /* Throws say more than a line along the floor, where only the minutes are unknown. */
  for (int i = 0; i < n_boards && batch == NULL; i++)
    if (!has_lengths (&bins, boards[i].figures))
      bins = (Bins){ .scale = 1 };
  span = find_span (&bins, batch, boards, n_boards);
  chart = lw_chart_new (_ ("How long games take"), _ ("No finished games to show"));
  chart->x.logarithmic = span.last > LW_CHART_MAX_STOPS && span.last > SWAMPING * span.least_median;
  if (chart->x.logarithmic)
    choose_widening_bins (&bins, span);
  else if (span.last > 0)
    choose_equal_bins (&bins, span);
  add_stops (chart, &bins);
  chart->x.title = g_strdup (bins.in_minutes ? _ ("Minutes in a game, for the whole table")
                                             : _ ("Throws in a game, for one player"));
  /* Never of no height. */
  chart->y = (LwChartAxis){ word_shares_title (chart, &bins), 0, 1e-12, .percent = TRUE };

  if (batch != NULL)
    add_bars (chart, &bins, batch);
  for (int i = 0; i < n_boards; i++)
    if (!bins.in_minutes || has_lengths (&bins, boards[i].figures))
      add_line (chart, &bins, &boards[i]);
  return chart;
}
