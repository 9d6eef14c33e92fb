/* Works out the exact figures of a design, one depth after another, from a single solver. */

#include "analysis/exact/lw-figures.h"

#include "analysis/exact/lw-findings-private.h"
#include "analysis/exact/lw-moments-private.h"
#include "analysis/exact/lw-seats-private.h"
#include "analysis/exact/lw-trace-private.h"
#include "analysis/exact/lw-traffic-private.h"
#include "analysis/exact/lw-what-if-private.h"
#include "analysis/lw-route.h"
#include "core/lw-error.h"

#define WORK_BETWEEN_UPDATES 4000000

const int lw_percentile_levels[LW_N_PERCENTILES] = { 5, 25, 50, 75, 90, 95, 99 };

typedef struct _LwFigures Figures;

/* What the stages share. */
typedef struct
{
  Figures *figures;
  LwChain *chain;
  LwReach *reach;
  LwSolver *solver;
  double *throws_left; /* by state */
  double *hope;        /* by state: the chance of winning; NULL if a game is always won */

  const LwProgress *whole;
  LwProgress stage; /* its 0 to 1 is stage_begin to stage_end of the whole */
  double stage_begin;
  double stage_end;
  double done;
  gboolean cancelled;
} Work;

static void
work_clear (Work *work)
{
  g_clear_pointer (&work->chain, lw_chain_free);
  g_clear_pointer (&work->reach, lw_reach_free);
  g_clear_pointer (&work->solver, lw_solver_free);
  g_free (work->throws_left);
  g_free (work->hope);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Work, work_clear)

static gboolean
update_stage (double fraction, gpointer data)
{
  Work *work = data;
  double done = work->stage_begin + fraction * (work->stage_end - work->stage_begin);

  work->done = MAX (work->done, done);
  work->cancelled = work->cancelled || !lw_progress_update (work->whole, work->done);
  return !work->cancelled;
}

/* Returns the progress of a stage that takes the whole work on to @end. */
static const LwProgress *
begin_stage (Work *work, double end)
{
  work->stage = (LwProgress){ update_stage, work };
  work->stage_begin = work->stage_end;
  work->stage_end = end;
  return &work->stage;
}

static Figures *
figures_new_unknown (LwDesign *design, int players, LwFiguresDepth depth)
{
  Figures *figures = g_atomic_rc_box_new0 (Figures);

  figures->design = lw_design_ref (design);
  figures->depth = depth;
  figures->mode = NAN;
  figures->turns_mean = NAN;
  figures->table = lw_seats_unknown (players);
  figures->findings = lw_findings_new ();
  figures->jumps = g_new (LwJumpFigures, design->n_jumps);
  figures->squares = g_new (LwSquareFigures, design->squares + 1);
  for (int i = 0; i < LW_N_PERCENTILES; i++)
    figures->percentiles[i] = NAN;
  for (int i = 0; i < design->n_jumps; i++)
    figures->jumps[i] = (LwJumpFigures){ NAN, NAN };
  for (int square = 0; square <= design->squares; square++)
    figures->squares[square] = (LwSquareFigures){ NAN, NAN };
  return figures;
}

static void
figures_clear (gpointer data)
{
  Figures *figures = data;

  lw_design_unref (figures->design);
  g_clear_pointer (&figures->route, g_array_unref);
  g_clear_pointer (&figures->curve, lw_survival_free);
  g_array_unref (figures->findings);
  g_free (figures->distribution);
  g_free (figures->jumps);
  g_free (figures->squares);
}

static double
find_finish_chance (Work *work)
{
  const LwChain *chain = work->chain;

  if (work->reach->winnable == LW_WINNABLE_ALWAYS)
    return 1;

  work->hope = g_new0 (double, chain->n_states);
  work->hope[chain->squares] = 1;
  lw_solver_collect (work->solver, work->hope);
  return isfinite (work->hope[chain->start]) ? MIN (work->hope[chain->start], 1) : NAN;
}

static gboolean
find_headline (Work *work, GError **error)
{
  Figures *figures = work->figures;
  const LwProgress *progress = begin_stage (work, figures->depth == LW_FIGURES_HEADLINE ? 1 : 0.2);
  LwMoments moments = { NAN, NAN };

  work->chain = lw_chain_new_for_design (figures->design, error);
  if (work->chain == NULL)
    return FALSE;
  work->solver = lw_solver_new (work->chain, LW_TO_END_OF_GAME, progress, error);
  if (work->solver == NULL)
    return FALSE;

  work->reach = lw_reach_new (work->chain);
  work->throws_left = lw_solver_count_throws (work->solver);
  if (work->reach->winnable == LW_WINNABLE_ALWAYS)
    moments = lw_moments_from_solver (work->chain, work->solver, work->throws_left);

  figures->winnable = work->reach->winnable;
  figures->finish_chance = find_finish_chance (work);
  figures->route = lw_route_find (work->chain);
  figures->mean = moments.mean;
  figures->sd = moments.sd;
  return TRUE;
}

static gboolean
find_lengths (Work *work, GError **error)
{
  Figures *figures = work->figures;
  g_autofree double *turns_left = NULL;
  LwTraceInput input = { .chain = work->chain,
                         .ticks_left = work->throws_left,
                         .hope = work->hope,
                         .progress = begin_stage (work, 0.55) };

  figures->curve = lw_trace (&input, error);
  if (figures->curve == NULL)
    return FALSE;
  figures->distribution = lw_survival_list_chances (figures->curve, LW_MAX_DISTRIBUTION,
                                                    &figures->n_distribution);
  if (isnan (figures->mean))
    return TRUE;

  turns_left = lw_seats_count_turns (work->chain, work->solver);
  figures->turns_mean = turns_left[work->chain->start];
  figures->mode = figures->curve->mode;
  for (int i = 0; i < LW_N_PERCENTILES; i++)
    figures->percentiles[i] = lw_survival_find_percentile (figures->curve, 1,
                                                           lw_percentile_levels[i] / 100.0);
  return lw_seats_play (&figures->table, work->chain, work->solver, figures->curve,
                        begin_stage (work, 0.7), error);
}

static gboolean
price_removals (Work *work, GError **error)
{
  Figures *figures = work->figures;
  LwDesign *design = figures->design;
  g_autoptr (LwWhatIf) what_if = lw_what_if_new_borrowing (design, work->chain, work->solver);
  g_autofree int *jump_on = g_new0 (int, design->squares + 1);
  double begin = work->stage_end;
  int n_priced = 0;

  /* From 1, so that 0 is no jump. Prices are quickest in the order of the squares. */
  for (int index = 0; index < design->n_jumps; index++)
    jump_on[design->jumps[index].from] = index + 1;

  for (int square = 1; square < design->squares; square++)
    if (jump_on[square] > 0)
      {
        const LwProgress *progress =
            begin_stage (work, begin + (1 - begin) * ++n_priced / design->n_jumps);

        figures->jumps[jump_on[square] - 1].mean_without = lw_what_if_price (what_if, square,
                                                                             square, progress);
        if (!lw_progress_update (progress, 1))
          {
            lw_error_set_cancelled (error);
            return FALSE;
          }
      }
  return TRUE;
}

static gboolean
find_details (Work *work, GError **error)
{
  Figures *figures = work->figures;
  g_autofree guint8 *taken = lw_traffic_count (figures, work->chain, work->reach, work->solver,
                                               work->throws_left);

  if (figures->depth == LW_FIGURES_FULL && !price_removals (work, error))
    return FALSE;
  lw_findings_collect (figures->findings, figures, work->chain, work->reach, taken);
  return TRUE;
}

LwFigures *
lw_figures_new (LwDesign *design,
                int players,
                LwFiguresDepth depth,
                const LwProgress *progress,
                GError **error)
{
  g_auto (Work) work = { .whole = progress };

  g_return_val_if_fail (players >= 1 && players <= LW_MAX_PLAYERS, NULL);

  work.figures = figures_new_unknown (design, players, depth);
  if (find_headline (&work, error)
      && (depth == LW_FIGURES_HEADLINE
          || (find_lengths (&work, error) && find_details (&work, error))))
    return work.figures;

  lw_figures_unref (work.figures);
  return NULL;
}

LwFigures *
lw_figures_ref (LwFigures *figures)
{
  return g_atomic_rc_box_acquire ((Figures *) figures);
}

void
lw_figures_unref (LwFigures *figures)
{
  g_atomic_rc_box_release_full ((Figures *) figures, figures_clear);
}

double
lw_figures_chance_between (LwFigures *figures, double first, double last)
{
  double chance;

  if (figures->curve == NULL)
    return NAN;

  chance = lw_survival_get_left (figures->curve, MAX (ceil (first) - 1, 0))
           - lw_survival_get_left (figures->curve, MAX (floor (last), 0));
  return chance < 0 ? 0 : chance;
}

double *
lw_figures_locate (LwDesign *design, int throws, const LwProgress *progress, GError **error)
{
  g_autoptr (LwChain) chain = NULL;
  g_autoptr (LwStepper) stepper = NULL;
  g_autofree double *chances = NULL;
  int between_updates;

  g_return_val_if_fail (throws >= 0 && throws <= LW_MAX_DISTRIBUTION, NULL);

  chain = lw_chain_new_for_design (design, error);
  if (chain == NULL)
    return NULL;

  stepper = lw_stepper_new (chain, NULL);
  between_updates = 1 + WORK_BETWEEN_UPDATES / lw_stepper_get_cost (stepper);
  chances = g_new0 (double, design->squares + 1);
  for (int thrown = 0; thrown < throws; thrown++)
    {
      if (thrown % between_updates == 0 && !lw_progress_update (progress, (double) thrown / throws))
        {
          lw_error_set_cancelled (error);
          return NULL;
        }
      chances[design->squares] += lw_stepper_step (stepper).chance;
    }

  for (int state = 0; state < chain->n_states; state++)
    chances[chain->states[state].square] += lw_stepper_get_mass (stepper)[state];
  return g_steal_pointer (&chances);
}
