/* A batch, and the statistics of its histogram. */

#include "analysis/simulation/lw-tally-private.h"

#include <float.h>
#include <math.h>

/* The 95% interval reaches this many standard errors to either side of the mean, once there are so
 * many games that their spread is as good as known. */
#define CONFIDENCE 0.95
#define NORMAL_WIDTH 1.96
#define MANY_GAMES 1000

/* Points lie about this share of the games apart, which is even on a logarithmic axis. */
#define GAMES_PER_SKIPPED_POINT 16

/* The throws of all games must fit in an integer. */
G_STATIC_ASSERT (LW_MAX_GAMES <= G_MAXINT64 / LW_MAX_THROWS);

const char *const lw_kernel_choice_names[] = { "auto", "portable", "general", "plain", NULL };

LwBatchOptions
lw_batch_options_default (gint64 games)
{
  return (LwBatchOptions){ .games = games, .players = 1, .max_throws = LW_DEFAULT_MAX_THROWS };
}

/* Returns the chance that Student's t, with @freedom degrees of freedom, lies within
 * ±sqrt (@freedom) tan (@angle). For whole degrees of freedom this is a finite series in the
 * cosine: Abramowitz and Stegun, 26.7.3 and 26.7.4. */
static double
find_student_coverage (int freedom, double angle)
{
  gboolean odd = freedom % 2 == 1;
  double cosine = cos (angle);
  double term = odd ? cosine : 1;
  double sum = 0;

  for (int power = odd; power <= freedom - 2; power += 2)
    {
      sum += term;
      term *= cosine * cosine * (power + 1) / (power + 2);
    }
  return odd ? (angle + sin (angle) * sum) / G_PI_2 : sin (angle) * sum;
}

/* A few games can only guess at their own spread, so their interval must be wider. */
static double
find_interval_width (gint64 games)
{
  double low = 0;
  double high = G_PI_2;

  if (games < 2 || games >= MANY_GAMES)
    return NORMAL_WIDTH;

  for (int halvings = 0; halvings < DBL_MANT_DIG; halvings++)
    {
      double middle = (low + high) / 2;

      if (find_student_coverage ((int) games - 1, middle) < CONFIDENCE)
        low = middle;
      else
        high = middle;
    }
  return sqrt ((double) games - 1) * tan (high);
}

/* Appends the average of @sums, if they have more games than the last one. */
static void
add_average (GArray *averages, const LwSums *sums)
{
  double games = (double) sums->games;
  double mean = (double) sums->throws / games;
  double variance = MAX (sums->squared_throws - games * mean * mean, 0) / (games - 1);
  double margin = sums->games > 1 ? find_interval_width (sums->games) * sqrt (variance / games)
                                  : NAN;
  LwAverage average = { sums->games, mean, mean - margin, mean + margin };

  if (sums->games
      > (averages->len > 0 ? g_array_index (averages, LwAverage, averages->len - 1).games : 0))
    g_array_append_val (averages, average);
}

/* Game by game in the first block, though not every one is worth a point, and then by stretches of
 * blocks. The opening waits for its block to be handed in. */
static void
list_averages (GArray *averages, const LwTally *tally)
{
  LwSums sums = { 0 };
  gint64 next_point = 1;

  for (guint i = 0; tally->stretches[0].games > 0 && i < tally->opening->len; i++)
    {
      int throws = g_array_index (tally->opening, LwGameResult, i).throws;

      lw_sums_add (&sums, throws, throws > 0);
      if (sums.games < next_point)
        continue;
      add_average (averages, &sums);
      next_point += 1 + next_point / GAMES_PER_SKIPPED_POINT;
    }

  sums = (LwSums){ 0 };
  for (int i = 0; i < LW_N_STRETCHES; i++)
    {
      sums.games += tally->stretches[i].games;
      sums.throws += tally->stretches[i].throws;
      sums.squared_throws += tally->stretches[i].squared_throws;
      add_average (averages, &sums);
    }
}

/* The squares are summed about the mean, so that nothing cancels. */
static void
describe_lengths (struct _LwBatch *batch)
{
  double games = (double) batch->finished;
  gint64 throws = 0;
  double squares = 0;
  double margin;

  for (int length = batch->min; length <= batch->max; length++)
    throws += batch->histogram[length] * length;
  batch->mean = batch->finished > 0 ? (double) throws / games : NAN;
  batch->median = lw_batch_get_percentile (batch, 50);

  for (int length = batch->min; length <= batch->max; length++)
    squares += (double) batch->histogram[length] * (length - batch->mean) * (length - batch->mean);
  batch->sd = batch->finished > 1 ? sqrt (squares / (games - 1)) : NAN;

  margin = find_interval_width (batch->finished) * batch->sd / sqrt (games);
  batch->ci95_low = batch->mean - margin;
  batch->ci95_high = batch->mean + margin;
}

static void
describe_speed (struct _LwBatch *batch)
{
  gboolean known = batch->kernel != NULL && batch->games > 0 && batch->seconds > 0;
  gint64 games_left = batch->options.games - batch->games;

  batch->games_per_second = known ? (double) batch->games / batch->seconds : NAN;
  batch->seconds_left = batch->partial ? (double) games_left / batch->games_per_second : 0;
}

LwBatch *
lw_batch_new (LwDesign *design,
              const LwBatchOptions *options,
              const LwTally *tally,
              const char *kernel,
              double seconds)
{
  const LwScores *totals = &tally->totals;
  struct _LwBatch *batch = g_atomic_rc_box_new0 (struct _LwBatch);

  batch->design = lw_design_ref (design);
  batch->options = *options;
  batch->partial = totals->games < options->games;
  batch->games = totals->games;
  for (int seat = 0; seat < LW_MAX_PLAYERS; seat++)
    {
      batch->wins[seat] = totals->wins[seat];
      batch->finished += totals->wins[seat];
    }
  batch->unfinished = batch->games - batch->finished;
  batch->hopeless = totals->hopeless;

  batch->min = totals->shortest.length;
  batch->min_block = totals->shortest.block;
  batch->max = totals->longest.length;
  batch->max_block = totals->longest.block;
  batch->histogram = g_memdup2 (tally->histogram->data, tally->histogram->len * sizeof (gint64));
  describe_lengths (batch);
  if (tally->plain_average > 0)
    batch->mean = tally->plain_average;
  batch->averages = g_array_new (FALSE, FALSE, sizeof (LwAverage));
  if (tally->opening != NULL)
    list_averages (batch->averages, tally);

  batch->kernel = kernel;
  batch->seconds = seconds;
  describe_speed (batch);
  return batch;
}

LwBatch *
lw_batch_ref (LwBatch *batch)
{
  return g_atomic_rc_box_acquire ((gpointer) batch);
}

static void
clear_batch (gpointer data)
{
  LwBatch *batch = data;

  lw_design_unref (batch->design);
  g_free ((gpointer) batch->histogram);
  g_array_unref (batch->averages);
}

void
lw_batch_unref (LwBatch *batch)
{
  g_atomic_rc_box_release_full ((gpointer) batch, clear_batch);
}

int
lw_batch_get_percentile (LwBatch *batch, int percent)
{
  gint64 ended = 0;

  for (int length = batch->min; length < batch->max; length++)
    {
      ended += batch->histogram[length];
      if (ended * 100 >= batch->finished * percent)
        return length;
    }
  return batch->max;
}
