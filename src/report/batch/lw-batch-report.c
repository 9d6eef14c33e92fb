/* A batch of simulated games in everyday words. */

#include "config.h"

#include "report/batch/lw-batch-report.h"

#include "report/lw-number.h"
#include "report/lw-wording.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_DECIMALS 5

/* ngettext() takes an unsigned long, which may have 32 bits. The last digits settle every plural
 * form, provided that the number stays large. */
static gulong
for_plural (gint64 count)
{
  return count < 1000000 ? count : 1000000 + count % 1000000;
}

/* Two decimals, or as many more as it takes to tell the ends of the interval from the mean. */
static int
count_decimals (LwBatch *batch)
{
  double margin = batch->ci95_high - batch->mean;

  if (isnan (margin) || margin == 0)
    return 2;
  return (int) CLAMP (ceil (-log10 (margin)), 2, MAX_DECIMALS);
}

/* A speed changes all the time, so three digits of it are plenty. */
static char *
word_speed (double games_per_second)
{
  double unit = pow (10, MAX (0, floor (log10 (games_per_second)) - 2));

  return lw_number_decimal (round (games_per_second / unit) * unit, 0);
}

static char *
word_time_left (double seconds)
{
  gint64 whole_seconds = (gint64) ceil (seconds);
  gint64 minutes = (whole_seconds + 30) / 60;
  gint64 hours = (minutes + 30) / 60;
  g_autofree char *number = NULL;

  if (whole_seconds < 100)
    {
      number = lw_number_count (whole_seconds);
      return g_strdup_printf (ngettext ("%s second left", "%s seconds left", whole_seconds),
                              number);
    }
  if (minutes < 100)
    {
      number = lw_number_count (minutes);
      return g_strdup_printf (ngettext ("%s minute left", "%s minutes left", minutes), number);
    }
  number = lw_number_count (hours);
  return g_strdup_printf (ngettext ("%s hour left", "%s hours left", for_plural (hours)), number);
}

char *
lw_batch_report_average (LwBatch *batch)
{
  g_autofree char *mean = NULL;

  if (batch->finished == 0)
    return g_strdup (_ ("No game was finished"));

  mean = lw_number_decimal (batch->mean, count_decimals (batch));
  /* Translators: %s is an average with decimals, such as 39.23. */
  return g_strdup_printf (_ ("%s throws a game"), mean);
}

char *
lw_batch_report_minutes (LwBatch *batch, double seconds_per_throw)
{
  g_autofree char *minutes =
      lw_number_decimal (lw_throws_to_minutes (batch->mean, seconds_per_throw), 1);

  return batch->finished > 0 ? lw_wording_minutes (minutes, batch->options.players) : NULL;
}

static char *
word_basis (LwBatch *batch)
{
  g_autofree char *games = lw_number_count (batch->finished);

  if (batch->options.players == 1)
    return g_strdup_printf (ngettext ("Average of %s game for one player.",
                                      "Average of %s games for one player.",
                                      for_plural (batch->finished)),
                            games);
  return g_strdup_printf (ngettext ("Average of %s game, counting the throws of all %d players.",
                                    "Average of %s games, counting the throws of all %d players.",
                                    for_plural (batch->finished)),
                          games, batch->options.players);
}

char *
lw_batch_report_interval (LwBatch *batch)
{
  g_autofree char *low = lw_number_decimal (batch->ci95_low, count_decimals (batch));
  g_autofree char *high = lw_number_decimal (batch->ci95_high, count_decimals (batch));
  g_autofree char *basis = NULL;

  if (batch->finished == 0)
    return NULL;

  basis = word_basis (batch);
  if (batch->finished == 1)
    return g_steal_pointer (&basis);
  /* Translators: the first %s is a sentence, such as "Average of 1,000 games for one player." */
  return g_strdup_printf (_ ("%s 95%% interval: %s to %s."), basis, low, high);
}

static char *
word_stopped (LwBatch *batch)
{
  g_autofree char *games = lw_number_count (batch->games);
  g_autofree char *wanted = lw_number_count (batch->options.games);

  return g_strdup_printf (ngettext ("Partial result: the run was stopped after %s of %s game.",
                                    "Partial result: the run was stopped after %s of %s games.",
                                    for_plural (batch->options.games)),
                          games, wanted);
}

static char *
word_left_out (LwBatch *batch)
{
  g_autofree char *games = lw_number_count (batch->unfinished);
  g_autofree char *share = lw_number_percent ((double) batch->unfinished / (double) batch->games);

  return g_strdup_printf (
      /* Translators: the second %s is a percentage. */
      ngettext ("%s unfinished game (%s) was left out, so the average is misleading.",
                "%s unfinished games (%s) were left out, so the average is misleading.",
                for_plural (batch->unfinished)),
      games, share);
}

static char *
word_hopeless (LwBatch *batch)
{
  g_autofree char *games = lw_number_count (batch->hopeless);

  return g_strdup_printf (ngettext ("%s game was stopped because nobody could win it.",
                                    "%s games were stopped because nobody could win them.",
                                    for_plural (batch->hopeless)),
                          games);
}

static char *
word_too_long (LwBatch *batch)
{
  gint64 count = batch->unfinished - batch->hopeless;
  g_autofree char *games = lw_number_count (count);
  g_autofree char *limit = lw_number_count (batch->options.max_throws);

  return g_strdup_printf (ngettext ("%s game was not won by throw %s.",
                                    "%s games were not won by throw %s.", for_plural (count)),
                          games, limit);
}

GStrv
lw_batch_report_warnings (LwBatch *batch, gboolean running)
{
  GPtrArray *sentences = g_ptr_array_new ();

  if (batch->partial && !running)
    g_ptr_array_add (sentences, word_stopped (batch));
  if (batch->kernel == NULL)
    g_ptr_array_add (sentences, g_strdup (_ ("This board can never be won.")));
  if (batch->unfinished > 0 && batch->finished > 0)
    g_ptr_array_add (sentences, word_left_out (batch));
  if (batch->hopeless > 0)
    g_ptr_array_add (sentences, word_hopeless (batch));
  if (batch->unfinished > batch->hopeless)
    g_ptr_array_add (sentences, word_too_long (batch));

  g_ptr_array_add (sentences, NULL);
  return (GStrv) g_ptr_array_free (sentences, FALSE);
}

char *
lw_batch_report_progress (LwBatch *batch)
{
  g_autofree char *games = lw_number_count (batch->games);
  g_autofree char *wanted = lw_number_count (batch->options.games);
  g_autofree char *played = g_strdup_printf (
      ngettext ("%s of %s game", "%s of %s games", for_plural (batch->options.games)), games,
      wanted);
  g_autofree char *speed = NULL;
  g_autofree char *time_left = NULL;

  if (isnan (batch->games_per_second) || !batch->partial)
    return g_steal_pointer (&played);

  speed = word_speed (batch->games_per_second);
  time_left = word_time_left (batch->seconds_left);
  /* Translators: such as "500 of 1,000 games", "200" and "3 seconds left". */
  return g_strdup_printf (_ ("%s, %s a second, %s"), played, speed, time_left);
}

static void
add_throws (LwTable *table, const char *label, double throws, int decimals)
{
  lw_table_take_fact (table, label, throws, lw_number_decimal (throws, decimals),
                      isnan (throws) ? NULL : _ ("throws"));
}

static void
add_count (LwTable *table, const char *label, gint64 count)
{
  lw_table_take_fact (table, label, (double) count, lw_number_count (count), NULL);
}

static void
add_count_cell (LwTable *table, gint64 count)
{
  lw_table_take_figure (table, (double) count, lw_number_count (count));
}

/* Adds the cells for @games, and for their share of the finished games. */
static void
add_share_cells (LwTable *table, LwBatch *batch, gint64 games)
{
  double share = batch->finished > 0 ? (double) games / (double) batch->finished : NAN;

  add_count_cell (table, games);
  lw_table_take_figure (table, share, lw_number_percent (share));
}

LwTable *
lw_batch_report_throws (LwBatch *batch, double seconds_per_throw)
{
  int players = batch->options.players;
  int decimals = count_decimals (batch);
  gboolean any = batch->finished > 0;
  double minutes = lw_throws_to_minutes (batch->mean, seconds_per_throw);
  g_autofree char *pace = lw_wording_pace (seconds_per_throw);
  /* Translators: %d is from 2 to 8. */
  g_autofree char *title = g_strdup_printf (_ ("Simulated games, all %d players together"),
                                            players);
  LwTable *table = lw_table_new_facts (players == 1 ? _ ("Simulated games, one player") : title);

  add_throws (table, _ ("Average"), batch->mean, decimals);
  /* xgettext:no-c-format */
  add_throws (table, _ ("95% interval, from"), batch->ci95_low, decimals);
  /* xgettext:no-c-format */
  add_throws (table, _ ("95% interval, to"), batch->ci95_high, decimals);
  add_throws (table, _ ("Fewest"), any ? (double) batch->min : NAN, 0);
  add_throws (table, _ ("Median"), any ? (double) batch->median : NAN, 0);
  add_throws (table, _ ("Most"), any ? (double) batch->max : NAN, 0);
  add_throws (table, _ ("Spread"), batch->sd, 2);
  lw_table_take_fact (table, _ ("Playing time"), minutes, lw_number_decimal (minutes, 1),
                      any ? _ ("minutes") : NULL);
  table->note = g_strjoin (" ", lw_wording_spread_note (), pace, NULL);
  return table;
}

LwTable *
lw_batch_report_wins (LwBatch *batch)
{
  const char *headings[] = { _ ("Seat"), _ ("Games"), _ ("Share"), NULL };
  LwTable *table;

  if (batch->options.players == 1)
    return NULL;

  table = lw_table_new (_ ("Wins by seat"), headings);
  for (int seat = 0; seat < batch->options.players; seat++)
    {
      add_count_cell (table, seat + 1);
      add_share_cells (table, batch, batch->wins[seat]);
    }
  return table;
}

LwTable *
lw_batch_report_run (LwBatch *batch, gboolean speed)
{
  LwTable *table = lw_table_new_facts (_ ("This run"));

  add_count (table, _ ("Games played"), batch->games);
  add_count (table, _ ("Games finished"), batch->finished);
  /* Not grouped, so that it can be typed back in. */
  lw_table_take_fact (table, _ ("Seed"), (double) batch->options.seed,
                      g_strdup_printf ("%" G_GUINT64_FORMAT, batch->options.seed), NULL);

  if (speed && !isnan (batch->games_per_second))
    {
      lw_table_take_fact (table, _ ("Seconds taken"), batch->seconds,
                          lw_number_decimal (batch->seconds, 3), NULL);
      lw_table_take_fact (table, _ ("Games a second"), batch->games_per_second,
                          word_speed (batch->games_per_second), NULL);
    }
  return table;
}

GPtrArray *
lw_batch_report_tables (LwBatch *batch, double seconds_per_throw, gboolean speed)
{
  GPtrArray *tables = lw_table_list_new ();
  LwTable *wins = lw_batch_report_wins (batch);

  g_ptr_array_add (tables, lw_batch_report_throws (batch, seconds_per_throw));
  if (wins != NULL)
    g_ptr_array_add (tables, wins);
  g_ptr_array_add (tables, lw_batch_report_run (batch, speed));
  return tables;
}

LwTable *
lw_batch_report_histogram (LwBatch *batch)
{
  const char *headings[] = { _ ("Throws"), _ ("Games"), _ ("Share"), NULL };
  LwTable *table = lw_table_new (_ ("Simulated games by length"), headings);

  for (int length = batch->min; length <= batch->max; length++)
    if (batch->histogram[length] > 0)
      {
        add_count_cell (table, length);
        add_share_cells (table, batch, batch->histogram[length]);
      }
  return table;
}
