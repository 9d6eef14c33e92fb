/* ladderworks-cli simulate: many games, and what they came to. */

#include "config.h"

#include "analysis/simulation/lw-simulation.h"
#include "cli/lw-command.h"
#include "cli/lw-input.h"
#include "cli/lw-meter.h"
#include "cli/lw-options.h"
#include "cli/lw-output.h"
#include "cli/lw-terminal.h"
#include "cli/lw-usage.h"
#include "formats/lw-csv.h"
#include "formats/results/lw-json.h"
#include "report/batch/lw-batch-report.h"

static gboolean
read_options (const LwArguments *arguments, LwBatchOptions *options, GError **error)
{
  int kernel = options->kernel;

  if (!lw_arguments_require (arguments, "games", error)
      || !lw_arguments_get_int64 (arguments, "games", 1, LW_MAX_GAMES, &options->games, error)
      || !lw_options_get_players (arguments, &options->players, error)
      || !lw_options_get_seed (arguments, &options->seed, error)
      || !lw_options_get_max_throws (arguments, &options->max_throws, error)
      || !lw_arguments_get_int (arguments, "threads", 1, LW_MAX_THREADS, &options->threads, error)
      || !lw_arguments_get_choice (arguments, "kernel", lw_kernel_choice_names, &kernel, error))
    return FALSE;
  options->kernel = kernel;
  return TRUE;
}

static gboolean
check_each_game (const char *path, gint64 games, GError **error)
{
  if (path != NULL && (*path == '\0' || g_str_equal (path, "-")))
    return lw_usage_fail (error, _ ("--each-game needs the name of a file."));
  return path == NULL || games <= LW_MAX_CSV_GAMES
         || lw_usage_fail (error, _ ("--each-game lists up to %'d games, not %'lld."),
                           LW_MAX_CSV_GAMES, (long long) games);
}

static gboolean
write_each_game (LwBatch *batch, const LwOutput *output, GError **error)
{
  g_autoptr (LwMeter) meter = lw_meter_start (_ ("Listing the games…"));
  g_autoptr (GArray) games = lw_simulation_list_games (batch->design, &batch->options,
                                                       LW_MAX_CSV_GAMES, &meter->progress, error);
  g_autoptr (GBytes) rows = games != NULL ? lw_csv_write_games (games) : NULL;

  g_clear_pointer (&meter, lw_meter_stop);
  return rows != NULL && lw_output_write (output, rows, error);
}

static void
show_snapshot (LwBatch *snapshot, gpointer meter)
{
  lw_meter_take_detail (meter, lw_batch_report_progress (snapshot));
}

static LwBatch *
simulate (LwDesign *design, const LwBatchOptions *options, GError **error)
{
  g_autoptr (LwMeter) meter = lw_meter_start ("");
  LwBatchWatcher watcher = { show_snapshot, meter };

  return lw_simulation_run (design, options, &meter->progress, &watcher, error);
}

static void
print_batch (LwBatch *batch, const LwArguments *arguments)
{
  gboolean as_csv = lw_options_want_csv (arguments);
  g_autoptr (GPtrArray) tables = lw_batch_report_tables (
      batch, batch->design->seconds_per_throw, lw_arguments_get_flag (arguments, "timing", FALSE));

  if (as_csv)
    g_ptr_array_add (tables, lw_batch_report_histogram (batch));
  else
    lw_terminal_print_heading (batch->design);
  lw_terminal_print_tables (tables, as_csv);
}

static LwExit
run (const LwArguments *arguments, GError **error)
{
  LwBatchOptions options = lw_batch_options_default (1);
  g_autoptr (LwInput) input = NULL;
  g_autoptr (LwBatch) batch = NULL;
  g_auto (GStrv) warnings = NULL;
  LwOutput each_game = { lw_arguments_get (arguments, "each-game") };

  if (!read_options (arguments, &options, error)
      || !check_each_game (each_game.path, options.games, error)
      || !lw_arguments_exclude (arguments, "json", "timing", error))
    return LW_EXIT_USAGE;
  input = lw_input_read_first (arguments, error);
  if (input == NULL || !lw_output_check (&each_game, input, FALSE, error))
    return LW_EXIT_REFUSED;
  batch = simulate (input->design, &options, error);
  if (batch == NULL)
    return LW_EXIT_REFUSED;

  if (lw_options_want_json (arguments))
    lw_terminal_take_json (lw_json_from_batch (batch));
  else
    print_batch (batch, arguments);
  warnings = lw_batch_report_warnings (batch, FALSE);
  for (int i = 0; warnings[i] != NULL; i++)
    lw_terminal_warn (NULL, warnings[i]);
  return each_game.path == NULL || write_each_game (batch, &each_game, error) ? LW_EXIT_DONE
                                                                              : LW_EXIT_REFUSED;
}

static const char *const examples[] = {
  "classic.ladders --games 1000000",
  "classic.ladders --games 50000 --players 4 --capture",
  "garden.ladders --games 10000 --seed 7 --csv",
  NULL,
};

static const GOptionEntry options[] = {
  LW_OPTION ("games", "G", N_ ("How many games to play, up to a million million")),
  LW_OPTION_GAME_PLAYERS,
  LW_OPTION_SEED,
  LW_OPTION_MAX_THROWS,
  LW_OPTION_SECONDS_PER_THROW,
  LW_OPTION ("each-game", "OUT", N_ ("Also write a row of CSV for each game, up to a million")),
  LW_OPTION ("threads", "T", N_ ("How many threads to use (default: one for each processor)")),
  LW_OPTION ("kernel",
             "auto|portable|general|plain",
             N_ ("Which code plays the games (default: auto)")),
  LW_FLAG ("timing", N_ ("Also show the time taken and the games a second")),
  LW_OPTION_CSV,
  G_OPTION_ENTRY_NULL,
};

const LwCommand lw_command_simulate = {
  .name = "simulate",
  .synopsis = "FILE --games G",
  .summary = N_ ("Play many games and average them"),
  .description = N_ ("Plays many games throw by throw, and shows how long they took and who won. A "
                     "seed gives the same result on every machine, whatever the threads or the "
                     "kernel. Ctrl+C stops early and shows the games played so far."),
  .examples = examples,
  .options = options,
  .min_files = 1,
  .max_files = 1,
  .run = run,
};
