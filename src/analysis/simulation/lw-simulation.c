/* A run: workers take blocks in turn and hand in their scores, while the thread that began it
 * reports on them. A block depends only on its number, so it does not matter who plays it. */

#include "analysis/simulation/lw-simulation.h"

#include "analysis/simulation/lw-plain-private.h"
#include "analysis/simulation/lw-tally-private.h"

#define PROGRESS_INTERVAL (10 * G_TIME_SPAN_MILLISECOND)
#define SNAPSHOT_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

/* A worker hands in its sheet about this often, so that threads seldom meet at the lock. */
#define SHIFT_DURATION (2 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  LwDesign *design;
  const LwSetup *setup;
  gint64 began;
  GPtrArray *threads;

  int next_block; /* atomic */
  int stop;       /* atomic */

  GMutex lock; /* guards what follows */
  GCond complete;
  LwTally tally;
} Run;

G_STATIC_ASSERT (LW_MAX_GAMES / LW_BLOCK_GAMES < G_MAXINT / 2);

static gboolean
is_complete (const Run *run)
{
  return run->tally.totals.games == run->setup->options.games;
}

/* Plays blocks for a while, and returns whether there may be more. */
static gboolean
work_shift (Run *run, LwBlock *block, LwScoreSheet *sheet)
{
  gint64 n_blocks = lw_block_count (run->setup->options.games);
  gint64 end = g_get_monotonic_time () + SHIFT_DURATION;

  do
    {
      int number = g_atomic_int_add (&run->next_block, 1);

      if (number >= n_blocks || g_atomic_int_get (&run->stop))
        return FALSE;
      lw_block_begin (block, number);
      lw_score_sheet_play (sheet, block, &run->stop);
    }
  while (g_get_monotonic_time () < end);
  return TRUE;
}

static void
hand_in (Run *run, LwScoreSheet *sheet)
{
  g_mutex_lock (&run->lock);
  lw_tally_collect (&run->tally, sheet);
  if (is_complete (run))
    g_cond_signal (&run->complete);
  g_mutex_unlock (&run->lock);
}

static gpointer
work (gpointer data)
{
  Run *run = data;
  g_autoptr (LwBlock) block = lw_block_new (run->setup);
  g_auto (LwScoreSheet) sheet = { 0 };
  gboolean more = TRUE;

  lw_score_sheet_init (&sheet);
  while (more)
    {
      more = work_shift (run, block, &sheet);
      hand_in (run, &sheet);
    }
  return NULL;
}

typedef struct
{
  Run *run;
  LwScoreSheet sheet;
  gint64 block;
} PlainWorker;

/* Like the kernels, it does not ask whether a game is hopeless if the limit cut its burst short. */
static void
note_plain_game (const LwGame *game, gpointer data)
{
  PlainWorker *worker = data;
  const LwSetup *setup = worker->run->setup;
  gboolean won = game->winner != LW_NO_WINNER;

  lw_score_sheet_add (&worker->sheet, worker->block,
                      (LwGameResult){ won ? game->throws : 0, game->winner },
                      !won && game->throws % setup->deal.burst_throws == 0
                          && lw_game_is_hopeless (game, setup->chain, setup->reach));
  if (worker->sheet.totals.games == lw_block_count_games (setup->options.games, worker->block))
    {
      hand_in (worker->run, &worker->sheet);
      worker->block++;
    }
}

static gpointer
work_plainly (gpointer data)
{
  PlainWorker worker = { data };
  Run *run = data;
  double average;

  lw_score_sheet_init (&worker.sheet);
  average = lw_plain_average (run->setup, &(LwScorer){ note_plain_game, &worker, &run->stop });
  lw_score_sheet_clear (&worker.sheet);

  g_mutex_lock (&run->lock);
  run->tally.plain_average = average;
  g_mutex_unlock (&run->lock);
  return NULL;
}

/* If the system grants fewer threads than were asked for, those do all the work. */
static gboolean
start_workers (Run *run, GError **error)
{
  const LwBatchOptions *options = &run->setup->options;
  gboolean plain = options->kernel == LW_KERNEL_PLAIN;
  gint64 wanted = plain ? 1 : options->threads;

  if (wanted == 0)
    wanted = MIN (g_get_num_processors (), LW_MAX_THREADS);
  wanted = MIN (wanted, lw_block_count (options->games));

  for (int i = 0; i < wanted; i++)
    {
      GThread *thread = g_thread_try_new ("simulation", plain ? work_plainly : work, run,
                                          i == 0 ? error : NULL);

      if (thread == NULL)
        break;
      g_ptr_array_add (run->threads, thread);
    }
  return run->threads->len > 0;
}

static LwBatch *
take_snapshot (Run *run)
{
  const LwKernel *kernel = run->setup->kernel;

  return lw_batch_new (run->design, &run->setup->options, &run->tally,
                       kernel != NULL ? kernel->name : "plain",
                       (double) (g_get_monotonic_time () - run->began) / G_TIME_SPAN_SECOND);
}

/* Returns when the workers are done, or have been told to stop. The callbacks run unlocked. */
static void
supervise (Run *run, const LwProgress *progress, const LwBatchWatcher *watcher)
{
  gint64 next_snapshot = run->began + SNAPSHOT_INTERVAL;
  gint64 wanted = run->setup->options.games;
  gint64 played = 0;
  gboolean done = FALSE;

  while (!done && lw_progress_update (progress, (double) played / (double) wanted))
    {
      g_autoptr (LwBatch) snapshot = NULL;

      g_mutex_lock (&run->lock);
      if (!is_complete (run))
        g_cond_wait_until (&run->complete, &run->lock, g_get_monotonic_time () + PROGRESS_INTERVAL);
      played = run->tally.totals.games;
      done = is_complete (run);
      if (!done && watcher != NULL && g_get_monotonic_time () >= next_snapshot)
        {
          next_snapshot = g_get_monotonic_time () + SNAPSHOT_INTERVAL;
          snapshot = take_snapshot (run);
        }
      g_mutex_unlock (&run->lock);

      if (snapshot != NULL)
        watcher->show (snapshot, watcher->data);
    }
  g_atomic_int_set (&run->stop, TRUE);
}

static LwBatch *
play_batch (Run *run, const LwProgress *progress, const LwBatchWatcher *watcher, GError **error)
{
  /* Every game is hopeless before its first throw. */
  if (run->setup->reach->winnable == LW_WINNABLE_NEVER)
    {
      run->tally.totals.games = run->setup->options.games;
      run->tally.totals.hopeless = run->setup->options.games;
      return lw_batch_new (run->design, &run->setup->options, &run->tally, NULL, 0);
    }

  if (!start_workers (run, error))
    return NULL;
  supervise (run, progress, watcher);
  for (guint i = 0; i < run->threads->len; i++)
    g_thread_join (g_ptr_array_index (run->threads, i));
  return take_snapshot (run);
}

LwBatch *
lw_simulation_run (LwDesign *design,
                   const LwBatchOptions *options,
                   const LwProgress *progress,
                   const LwBatchWatcher *watcher,
                   GError **error)
{
  g_autoptr (LwSetup) setup = NULL;
  Run run = { .design = design, .began = g_get_monotonic_time () };
  LwStages stages;
  LwBatch *batch;

  g_return_val_if_fail (options->games >= 1 && options->games <= LW_MAX_GAMES, NULL);
  g_return_val_if_fail (options->players >= 1 && options->players <= LW_MAX_PLAYERS, NULL);
  g_return_val_if_fail (options->max_throws >= 1 && options->max_throws <= LW_MAX_THROWS, NULL);
  g_return_val_if_fail (options->threads >= 0 && options->threads <= LW_MAX_THREADS, NULL);
  g_return_val_if_fail (options->kernel <= LW_KERNEL_PLAIN, NULL);

  lw_stages_init (&stages, progress);
  setup = lw_setup_new (design, options, lw_stages_begin (&stages, 0), error);
  if (setup == NULL)
    return NULL;

  run.setup = setup;
  run.threads = g_ptr_array_new ();
  g_mutex_init (&run.lock);
  g_cond_init (&run.complete);
  lw_tally_init (&run.tally);
  if (options->with_averages)
    run.tally.opening = lw_simulation_list_games (design, options, LW_SMALL_BLOCK_GAMES,
                                                  &stages.current, NULL);

  batch = play_batch (&run, lw_stages_begin (&stages, 1), watcher, error);

  lw_tally_clear (&run.tally);
  g_cond_clear (&run.complete);
  g_mutex_clear (&run.lock);
  g_ptr_array_unref (run.threads);
  return batch;
}
