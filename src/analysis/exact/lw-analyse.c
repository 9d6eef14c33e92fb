/* Works out the figures of a design, one part after another, from a single solver. */

#include "analysis/exact/lw-analyse.h"

#include "analysis/exact/lw-figures-private.h"
#include "analysis/exact/lw-moments-private.h"
#include "analysis/exact/lw-what-if.h"
#include "analysis/simulation/lw-simulation.h"
#include "core/lw-error.h"

/* In multiplications: a few milliseconds. */
#define WORK_BETWEEN_UPDATES 4000000

/* The shares of the progress, where all parts are asked for. */
#define CHAIN_SHARE 0.05
#define SOLVER_SHARE 0.15
#define LENGTHS_SHARE 0.35
#define PLAYERS_SHARE 0.15
#define PRICES_SHARE 0.3
#define FEEL_SHARE 0.2
#define PLAYERS_PRICES_SHARE 0.5

/* A distribution runs out after about this many means: e to the -20 is its remainder. */
#define MEANS_IN_DISTRIBUTION 20

/* Solving a board again costs about as much as this many throws of its distribution. */
#define THROWS_PER_SOLVE 20

/* The game of all players is priced on boards up to this size, whose chain times their mean throws
 * is at most this: a few milliseconds for each price. */
#define MAX_PRICED_SQUARES 400
#define MAX_PRICING_WORK 5e5

/* Under capture, for each price. */
#define PRICING_GAMES 200000

/* What the parts share. */
typedef struct
{
  LwFiguresDraft *figures;
  LwChain *chain;
  LwReach *reach;
  LwSolver *solver;
  double *throws_left; /* by state */
  double *hope;        /* by state: the chance of winning; NULL if a game is always won */

  const LwFiguresWatcher *watcher;
  LwFiguresParts shown; /* the part whose wait the watcher has been told of */
  gint64 awaited_since;
  const LwProgress *progress;
  LwStages stages;
  double all_shares;
  double shares_begun;
} Work;

static void
work_clear (Work *work)
{
  g_clear_pointer (&work->figures, lw_figures_unref);
  g_clear_pointer (&work->chain, lw_chain_free);
  g_clear_pointer (&work->reach, lw_reach_free);
  g_clear_pointer (&work->solver, lw_solver_free);
  g_free (work->throws_left);
  g_free (work->hope);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Work, work_clear)

static void
collect_findings (const Work *work, LwFiguresDraft *figures)
{
  if (figures->known & LW_FIGURES_TRAFFIC)
    lw_findings_collect (figures, work->chain, work->reach);
}

static void
show_so_far (Work *work)
{
  LwFiguresDraft *so_far = lw_figures_copy (work->figures);

  collect_findings (work, so_far);
  work->shown = so_far->awaited;
  work->watcher->show (so_far, work->watcher->data);
  lw_figures_unref (so_far);
}

static gboolean
report_progress (double fraction, gpointer data)
{
  Work *work = data;
  gboolean going_on = lw_progress_update (work->progress, fraction);

  if (work->watcher != NULL && (work->figures->awaited & ~work->shown) != 0
      && (!going_on || g_get_monotonic_time () - work->awaited_since >= work->watcher->patience))
    show_so_far (work);
  return going_on;
}

static const LwProgress *
begin_stage (Work *work, double share)
{
  work->shares_begun += share;
  return lw_stages_begin (&work->stages, work->shares_begun / work->all_shares);
}

static double
find_finish_chance (Work *work)
{
  const LwChain *chain = work->chain;

  if (work->reach->winnable == LW_WINNABLE_ALWAYS)
    return 1;

  work->hope = g_new0 (double, chain->n_states);
  work->hope[chain->win] = 1;
  lw_solver_collect (work->solver, work->hope);
  return isfinite (work->hope[chain->start]) ? MIN (work->hope[chain->start], 1) : NAN;
}

static void
search_board (LwFiguresDraft *figures, const LwChain *chain)
{
  g_autoptr (LwBoard) board = lw_board_new (figures->design);
  g_auto (LwSearch) search = lw_search_breadth_first (chain);

  figures->route = lw_search_get_route (&search, chain, board);

  /* From the back, so that the earliest of a square's states counts. */
  for (int i = search.n_reached - 1; i >= 0; i--)
    figures->squares[chain->states[search.queue[i]].square].least_throws =
        search.arrivals[search.queue[i]].throws;
}

static gboolean
find_headline (Work *work, GError **error)
{
  LwFiguresDraft *figures = work->figures;
  LwMoments moments = { NAN, NAN };

  work->chain = lw_chain_new_for_design (figures->design, begin_stage (work, CHAIN_SHARE), error);
  if (work->chain == NULL)
    return FALSE;
  work->reach = lw_reach_new (work->chain);
  work->solver = lw_solver_new (work->chain, LW_TO_END_OF_GAME, begin_stage (work, SOLVER_SHARE),
                                error);
  if (work->solver == NULL)
    return FALSE;

  work->throws_left = lw_solver_count_throws (work->solver);
  if (work->reach->winnable == LW_WINNABLE_ALWAYS)
    moments = lw_moments_from_solver (work->chain, work->solver, work->throws_left);

  figures->n_steps = work->chain->n_states * work->chain->n_outcomes;
  figures->winnable = work->reach->winnable;
  figures->finish_chance = find_finish_chance (work);
  figures->mean = moments.mean;
  figures->sd = moments.sd;
  search_board (figures, work->chain);
  return TRUE;
}

static gboolean
find_traffic (Work *work, GError **error)
{
  lw_traffic_count (work->figures, work->chain, work->reach, work->solver, work->throws_left);
  return TRUE;
}

static gboolean
find_lengths (Work *work, GError **error)
{
  LwFiguresDraft *figures = work->figures;
  LwTraceInput input = { .chain = work->chain,
                         .ticks_left = work->throws_left,
                         .hope = work->hope,
                         .progress = begin_stage (work, LENGTHS_SHARE) };

  figures->curve = lw_trace (&input, error);
  if (figures->curve == NULL)
    return FALSE;
  figures->distribution = lw_survival_list_chances (figures->curve, LW_MAX_DISTRIBUTION,
                                                    &figures->n_distribution);
  if (isnan (figures->mean))
    return TRUE;

  figures->mode = figures->curve->mode;
  for (int i = 0; i < LW_N_PERCENTILES; i++)
    figures->percentiles[i] = lw_survival_find_percentile (figures->curve, 1,
                                                           lw_percentile_levels[i] / 100.0);
  return TRUE;
}

/* Plays the games unless that has been done or tried. If they are too long, there is no playtest.
 */
static gboolean
run_playtest (Work *work, const LwProgress *progress, GError **error)
{
  LwFiguresDraft *figures = work->figures;
  LwPlayersFigures *together = &figures->players;
  g_autoptr (GError) cause = NULL;

  if (figures->playtest != NULL || together->too_long || together->count == 1
      || figures->winnable != LW_WINNABLE_ALWAYS)
    return TRUE;

  if (together->simulated
      || together->throws_mean * LW_MIN_PLAYTEST_GAMES <= LW_MAX_PLAYTEST_THROWS)
    figures->playtest = lw_playtest_new (work->chain, together->count, progress, &cause);
  if (g_error_matches (cause, LW_ERROR, LW_ERROR_CANCELLED))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  together->too_long = figures->playtest == NULL;
  return TRUE;
}

static void
take_playtest (LwPlayersFigures *together, const LwPlaytest *playtest)
{
  memcpy (together->win_chance, playtest->win_chance, together->count * sizeof (double));
  together->error = playtest->error;
  together->rounds_mean = playtest->rounds_mean;
  together->throws_mean = playtest->throws_mean;
  together->throws_p10 = lw_playtest_get_percentile (playtest, 10);
  together->throws_median = lw_playtest_get_percentile (playtest, 50);
  together->throws_p90 = lw_playtest_get_percentile (playtest, 90);
}

static gboolean
find_players (Work *work, GError **error)
{
  LwFiguresDraft *figures = work->figures;
  LwPlayersFigures together = figures->players;
  const LwProgress *progress = begin_stage (work, PLAYERS_SHARE);

  if (together.simulated)
    {
      if (!run_playtest (work, progress, error))
        return FALSE;
      if (figures->playtest != NULL)
        take_playtest (&figures->players, figures->playtest);
    }
  else if (!isnan (figures->mean))
    {
      /* Into a copy, since a watcher may look meanwhile. */
      if (!lw_seats_play (&together, work->chain, work->solver, figures->curve, progress, error))
        return FALSE;
      figures->players = together;
      figures->curve_gives_players = together.count == 1 || work->chain->one_throw_turns;
    }
  return TRUE;
}

static gboolean
find_feel (Work *work, GError **error)
{
  LwFiguresDraft *figures = work->figures;

  if (!run_playtest (work, begin_stage (work, FEEL_SHARE), error))
    return FALSE;
  if (figures->playtest != NULL)
    {
      figures->players.feel = figures->playtest->feel;
      figures->players.classic_feel = lw_playtest_get_classic_feel (figures->players.count);
    }
  return TRUE;
}

gboolean
lw_analyse_can_price_players (LwFigures *figures)
{
  return figures->players.count > 1 && !isnan (figures->players.throws_mean)
         && figures->design->squares <= MAX_PRICED_SQUARES
         && figures->n_steps * figures->mean <= MAX_PRICING_WORK;
}

double
lw_analyse_players_mean (LwDesign *design, int players, const LwProgress *progress)
{
  gboolean simulated = players > 1 && design->rules.capture;
  g_autoptr (LwFigures) figures = lw_analyse (
      design, players, simulated ? LW_FIGURES_HEADLINE : LW_FIGURES_PLAYERS, progress, NULL);
  LwBatchOptions options = lw_batch_options_default (PRICING_GAMES);
  g_autoptr (LwBatch) batch = NULL;

  if (figures == NULL || !simulated)
    return figures != NULL ? figures->players.throws_mean : NAN;

  /* No feel is needed, so the kernels can play these, many times as fast as a playtest. */
  options.players = players;
  options.threads = 1;
  if (figures->mean * players * PRICING_GAMES <= LW_MAX_PLAYTEST_THROWS)
    batch = lw_simulation_run (design, &options, progress, NULL, NULL);
  return batch != NULL && batch->finished == PRICING_GAMES ? batch->mean : NAN;
}

static gboolean
find_players_prices (Work *work, GError **error)
{
  LwDesign *design = work->figures->design;
  int players = work->figures->players.count;
  g_autofree double *added = g_new (double, design->n_jumps);
  double with;

  if (!lw_analyse_can_price_players (work->figures))
    return TRUE;

  with = lw_analyse_players_mean (design, players, begin_stage (work, 0));
  for (int index = 0; index < design->n_jumps; index++)
    {
      g_autoptr (LwDesign) without = lw_design_with_jump (design, index, NULL);
      const LwProgress *progress = begin_stage (work, PLAYERS_PRICES_SHARE / design->n_jumps);

      added[index] = lw_jump_leads_away (&design->jumps[index])
                         ? with - lw_analyse_players_mean (without, players, progress)
                         : NAN;
      if (!lw_progress_check (progress, 1, error))
        return FALSE;
    }

  for (int index = 0; index < design->n_jumps; index++)
    work->figures->jumps[index].players_added = added[index];
  return TRUE;
}

static gboolean
find_prices (Work *work, GError **error)
{
  LwDesign *design = work->figures->design;
  g_autoptr (LwWhatIf) what_if = lw_what_if_new_borrowing (design, work->chain, work->solver);
  g_autofree int *jump_on = g_new0 (int, design->squares + 1);
  g_autofree LwMeans *means = g_new0 (LwMeans, design->n_jumps);
  gint64 work_done = 0;

  /* From 1, so that 0 is no jump. Prices are quickest in the order of the squares. */
  for (int index = 0; index < design->n_jumps; index++)
    jump_on[design->jumps[index].from] = index + 1;

  for (int square = 1; square <= design->squares; square++)
    if (jump_on[square] > 0)
      {
        const LwProgress *progress = begin_stage (work, PRICES_SHARE / design->n_jumps);
        int index = jump_on[square] - 1;

        means[index] = lw_jump_leads_away (&design->jumps[index])
                           ? (LwMeans){ lw_what_if_price (what_if, square, square, progress), NAN }
                           : lw_what_if_remove_effect (what_if, square, progress);
        work_done += (gint64) THROWS_PER_SOLVE * lw_solver_get_cost (work->solver);
        if ((work_done > WORK_BETWEEN_UPDATES || work->stages.stopped)
            && !lw_progress_check (progress, 1, error))
          return FALSE;
      }

  for (int index = 0; index < design->n_jumps; index++)
    {
      work->figures->jumps[index].mean_without = means[index].throws;
      work->figures->jumps[index].turns_without = means[index].turns;
    }
  return TRUE;
}

/* Works out @part by @find, if it is one of those that are @wanted and not yet known. */
static gboolean
add_part (Work *work,
          LwFiguresParts part,
          LwFiguresParts wanted,
          gboolean (*find) (Work *work, GError **error),
          GError **error)
{
  if ((part & wanted & ~work->figures->known) == 0)
    return TRUE;

  work->figures->awaited = part;
  work->awaited_since = g_get_monotonic_time ();
  if (!find (work, error))
    return FALSE;
  work->figures->known |= part;
  work->figures->awaited = 0;
  return TRUE;
}

/* Either the prices or the lengths can take minutes, and the other should not wait behind it. */
static gboolean
prices_come_first (const Work *work)
{
  double mean = isnan (work->figures->mean) ? INFINITY : work->figures->mean;

  return THROWS_PER_SOLVE * work->figures->design->n_jumps
         < MIN (MEANS_IN_DISTRIBUTION * mean, LW_MAX_DISTRIBUTION);
}

LwFigures *
lw_analyse_watched (LwDesign *design,
                    int players,
                    LwFiguresParts parts,
                    const LwFiguresWatcher *watcher,
                    const LwProgress *progress,
                    GError **error)
{
  g_auto (Work) work = { .watcher = watcher, .progress = progress };
  const LwProgress reporter = { report_progress, &work };

  g_return_val_if_fail (players >= 1 && players <= LW_MAX_PLAYERS, NULL);

  if (parts & (LW_FIGURES_FEEL | LW_FIGURES_PLAYERS_PRICES))
    parts |= LW_FIGURES_PLAYERS;
  if (parts & LW_FIGURES_PLAYERS)
    parts |= LW_FIGURES_LENGTHS;
  work.all_shares = CHAIN_SHARE + SOLVER_SHARE + (parts & LW_FIGURES_LENGTHS ? LENGTHS_SHARE : 0)
                    + (parts & LW_FIGURES_PLAYERS ? PLAYERS_SHARE : 0)
                    + (parts & LW_FIGURES_PRICES ? PRICES_SHARE : 0)
                    + (parts & LW_FIGURES_FEEL ? FEEL_SHARE : 0)
                    + (parts & LW_FIGURES_PLAYERS_PRICES ? PLAYERS_PRICES_SHARE : 0);
  lw_stages_init (&work.stages, &reporter);
  work.figures = lw_figures_new_unknown (design, players);

  if (!find_headline (&work, error)
      || !add_part (&work, LW_FIGURES_TRAFFIC, parts, find_traffic, error)
      || (prices_come_first (&work)
          && !add_part (&work, LW_FIGURES_PRICES, parts, find_prices, error))
      || !add_part (&work, LW_FIGURES_LENGTHS, parts, find_lengths, error)
      || !add_part (&work, LW_FIGURES_PLAYERS, parts, find_players, error)
      || !add_part (&work, LW_FIGURES_FEEL, parts, find_feel, error)
      || !add_part (&work, LW_FIGURES_PRICES, parts, find_prices, error)
      || !add_part (&work, LW_FIGURES_PLAYERS_PRICES, parts, find_players_prices, error)
      || !lw_stages_advance (&work.stages, 1, error))
    return NULL;

  collect_findings (&work, work.figures);
  return g_steal_pointer (&work.figures);
}

LwFigures *
lw_analyse (LwDesign *design,
            int players,
            LwFiguresParts parts,
            const LwProgress *progress,
            GError **error)
{
  return lw_analyse_watched (design, players, parts, NULL, progress, error);
}

double *
lw_analyse_whereabouts (LwDesign *design, int throws, const LwProgress *progress, GError **error)
{
  g_autoptr (LwChain) chain = NULL;
  g_autoptr (LwStepper) stepper = NULL;
  g_autofree double *chances = NULL;
  int between_updates;
  LwStages stages;

  g_return_val_if_fail (throws >= 0 && throws <= LW_MAX_DISTRIBUTION, NULL);

  lw_stages_init (&stages, progress);
  chain = lw_chain_new_for_design (design, lw_stages_begin (&stages, CHAIN_SHARE), error);
  if (chain == NULL)
    return NULL;

  stepper = lw_stepper_new (chain, NULL);
  between_updates = 1 + WORK_BETWEEN_UPDATES / lw_stepper_get_cost (stepper);
  chances = g_new0 (double, design->squares + 1);
  for (int thrown = 0; thrown < throws; thrown++)
    {
      if (thrown % between_updates == 0
          && !lw_stages_advance (&stages, (double) thrown / throws, error))
        return NULL;
      chances[chain->states[chain->win].square] += lw_stepper_step (stepper).chance;
    }

  for (int state = 0; state < chain->n_states; state++)
    chances[chain->states[state].square] += lw_stepper_get_mass (stepper)[state];
  return g_steal_pointer (&chances);
}
