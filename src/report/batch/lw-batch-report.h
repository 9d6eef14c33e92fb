/* A batch of simulated games in everyday words. The caller frees every result, and all of it is
 * plain text. Everything here also takes a snapshot, and a batch with no finished game. */

#pragma once

#include "analysis/simulation/lw-batch.h"
#include "report/lw-table.h"

/* "39.23 throws a game", or "No game was finished". */
char *lw_batch_report_average (LwBatch *batch);

/* "12.6 minutes for 4 players"; NULL with no finished game. */
char *lw_batch_report_minutes (LwBatch *batch, double seconds_per_throw);

/* "Average of 1,000,000 games for one player. 95% interval: 39.18 to 39.27." It says whose throws
 * are counted, and is NULL with no finished game. */
char *lw_batch_report_interval (LwBatch *batch);

/* What must stand beside the average, as sentences: that the run was stopped early, and that games
 * were left out. Empty if all is well. While @running, being partial is not worth a warning. */
GStrv lw_batch_report_warnings (LwBatch *batch, gboolean running);

/* "12,000,000 of 1,000,000,000 games, 150,000,000 a second, 7 seconds left" */
char *lw_batch_report_progress (LwBatch *batch);

/* Facts: the average and its interval; the fewest, median and most throws; the spread; the minutes.
 * The title says whether they are for one player or for the whole table. */
LwTable *lw_batch_report_throws (LwBatch *batch, double seconds_per_throw);

/* Each seat's wins and share of the finished games, or NULL for one player. */
LwTable *lw_batch_report_wins (LwBatch *batch);

/* Facts: games played and finished, and the seed. With @speed also the time taken and the games a
 * second, which differ from run to run. */
LwTable *lw_batch_report_run (LwBatch *batch, gboolean speed);

/* The three tables above, as a list from lw_table_list_new(). */
GPtrArray *lw_batch_report_tables (LwBatch *batch, double seconds_per_throw, gboolean speed);

/* How many games had each length that occurred, for CSV and as the chart's figures in text. */
LwTable *lw_batch_report_histogram (LwBatch *batch);
