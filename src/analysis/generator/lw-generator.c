/* The generator: makes attempts until it has enough boards or time is up, and keeps the best. */

#include "config.h"

#include "analysis/generator/lw-generator.h"

#include "analysis/generator/lw-attempt-private.h"
#include "analysis/generator/lw-obstacles-private.h"
#include "core/lw-error.h"

#include <glib/gi18n.h>

/* Once the target is reached, this many attempts for each candidate wanted are the most that are
 * spent on finding others. A tiny board may have no others. */
#define ATTEMPTS_PER_CANDIDATE 4

/* How far past its time a search may go to have something to show. See LwAttempt. */
#define OVERTIME_SECONDS 0.8
#define LAST_CALL_SECONDS 1.4

/* If time runs out within this many attempts, while they still hold out for variety and feel, one
 * more goes for the target alone. It may double the time, up to so many seconds. */
#define CHOOSY_ATTEMPTS 5
#define MAX_DASH_SECONDS 0.4

/* Two boards count as different if at least this share of their unlocked jumps is. */
#define LEAST_DIFFERENCE 0.25

/* While the target is out of reach, attempts come in cycles. Every third goes on from the best
 * board. If the target is slower than that by this factor, the others begin with a wall, but for
 * one in a cycle, in case a wall is the wrong idea. */
#define ATTEMPTS_PER_RESUMPTION 3
#define ATTEMPTS_PER_CYCLE 6
#define UNWALLED_ATTEMPT 4
#define FAR_SLOWER 1.1

/* A search that has still not reached its target leaves this share of its time, up to so many
 * seconds, for finding out why. Each trial has a few attempts, which do not hold out for variety.
 */
#define INQUIRY_SHARE 0.25
#define MAX_INQUIRY_SECONDS 1.5
#define TRIAL_ATTEMPTS 3

typedef struct
{
  const LwGeneratorRequest *request;
  LwStages stages;
  gint64 began;
  GPtrArray *candidates; /* the best first */
  gboolean is_trial;     /* whether all that matters is if the target can be reached */
  gboolean has_suspects; /* whether a miss would call for an inquiry */
  int n_missed;          /* attempts that fell short */
  int n_on_target;       /* attempts that reached a target in throws or minutes */
} Search;

static gboolean
has_time_until (Search *search, double extra_seconds)
{
  double seconds = (double) (g_get_monotonic_time () - search->began) / G_USEC_PER_SEC;
  double found = (double) search->n_on_target / search->request->n_candidates;

  return lw_stages_advance (&search->stages, MAX (seconds / search->request->seconds, found), NULL)
         && seconds < search->request->seconds + extra_seconds;
}

static gboolean
has_time (double inner_fraction, gpointer data)
{
  Search *search = data;
  gboolean needs_inquiry = search->has_suspects && search->n_missed > 0 && search->n_on_target == 0;
  double inquiry_seconds = MIN (INQUIRY_SHARE * search->request->seconds, MAX_INQUIRY_SECONDS);

  return has_time_until (search, needs_inquiry ? -inquiry_seconds : 0);
}

static gboolean
has_time_to_dash (double inner_fraction, gpointer data)
{
  Search *search = data;

  return has_time_until (search, MIN (search->request->seconds, MAX_DASH_SECONDS));
}

static gboolean
has_overtime (double inner_fraction, gpointer search)
{
  return has_time_until (search, OVERTIME_SECONDS);
}

static gboolean
has_last_call (double inner_fraction, gpointer search)
{
  return has_time_until (search, LAST_CALL_SECONDS);
}

static gboolean
are_alike (LwDesign *a, LwDesign *b)
{
  int n_unlocked = 0;
  int n_different = 0;

  for (int i = 0; i < a->n_jumps; i++)
    {
      int match = lw_design_find_start (b, a->jumps[i].from);

      n_unlocked += !lw_generator_keeps (&a->jumps[i]);
      n_different += match == LW_NO_JUMP || b->jumps[match].to != a->jumps[i].to;
    }
  return n_different < LEAST_DIFFERENCE * n_unlocked;
}

/* Takes @candidate into the list, unless that has a board like it that is as good. */
static void
offer (Search *search, LwCandidate *candidate)
{
  GPtrArray *candidates = search->candidates;
  guint place = 0;

  for (; place < candidates->len; place++)
    {
      const LwCandidate *other = g_ptr_array_index (candidates, place);

      if (lw_candidate_compare (candidate, other) < 0)
        break;
      if (are_alike (candidate->design, other->design))
        {
          lw_candidate_free (candidate);
          return;
        }
    }

  for (guint i = candidates->len; i > place; i--)
    if (are_alike (candidate->design,
                   ((LwCandidate *) g_ptr_array_index (candidates, i - 1))->design))
      g_ptr_array_remove_index (candidates, i - 1);
  if (candidate->reached && lw_target_has_value (&candidate->design->target))
    search->n_on_target++;
  g_ptr_array_insert (candidates, (int) place, candidate);
  g_ptr_array_set_size (candidates, MIN ((int) candidates->len, search->request->n_candidates));
}

static void
plan_next (const Search *search, LwAttempt *attempt)
{
  const LwCandidate *best = search->candidates->len > 0 ? search->candidates->pdata[0] : NULL;
  gboolean struggling = best != NULL && search->n_on_target == 0;

  attempt->resumed = struggling && attempt->effort % ATTEMPTS_PER_RESUMPTION == 0 ? best->design
                                                                                  : NULL;
  attempt->walled = struggling && attempt->resumed == NULL
                    && attempt->effort % ATTEMPTS_PER_CYCLE != UNWALLED_ATTEMPT
                    && (attempt->aim->target.kind == LW_TARGET_SLOWEST
                        || lw_aim_for_shape (attempt->aim, best->mean, best->sd).mean
                               > FAR_SLOWER * best->mean);
}

static gboolean
dash_if_needed (Search *search, LwAttempt attempt, GError **error)
{
  LwCandidate *candidate;

  if (search->n_on_target > 0 || search->n_missed > CHOOSY_ATTEMPTS || search->candidates->len == 0
      || !lw_target_has_value (&attempt.aim->target) || has_time (0, search)
      || !has_time_to_dash (0, search))
    return TRUE;

  attempt.hasty = TRUE;
  attempt.effort = 0;
  attempt.timed = &(LwProgress){ has_time_to_dash, search };
  if (!lw_attempt_run (&attempt, &candidate, error))
    return FALSE;
  if (candidate != NULL)
    {
      candidate->cut_short = candidate->reached;
      offer (search, candidate);
    }
  return TRUE;
}

static gboolean
make_attempts (Search *search, GError **error)
{
  const LwGeneratorRequest *request = search->request;
  g_autoptr (LwPlacement) placement = lw_placement_new (request);
  g_autoptr (LwMover) mover = lw_mover_new (placement, request->seed);
  LwAim aim = lw_aim_for_design (request->design);
  LwAttempt attempt = { mover,
                        &aim,
                        .hasty = search->is_trial,
                        .timed = &(LwProgress){ has_time, search },
                        .overtime = &(LwProgress){ has_overtime, search },
                        .last_call = &(LwProgress){ has_last_call, search } };
  int n_attempts = 0;
  int spare_attempts = ATTEMPTS_PER_CANDIDATE * request->n_candidates;

  do
    {
      int n_on_target = search->n_on_target;
      LwCandidate *candidate;

      if (!lw_attempt_run (&attempt, &candidate, error))
        return FALSE;
      if (candidate != NULL)
        offer (search, candidate);
      attempt.effort += search->n_on_target == n_on_target;
      search->n_missed = attempt.effort;
      plan_next (search, &attempt);
      spare_attempts -= search->n_on_target > 0;
    }
  while (placement->n_locked < placement->n_jumps && search->n_on_target < request->n_candidates
         && spare_attempts > 0 && ++n_attempts != request->max_attempts && has_time (0, search));
  return dash_if_needed (search, attempt, error);
}

static GPtrArray *
new_candidates (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) lw_candidate_free);
}

static gboolean
make_trial (const LwGeneratorRequest *eased, gpointer whole)
{
  g_autoptr (GPtrArray) candidates = new_candidates ();
  LwProgress progress = { has_overtime, whole };
  LwGeneratorRequest request = *eased;
  Search trial = { &request, .began = g_get_monotonic_time (), .candidates = candidates,
                   .is_trial = TRUE };

  request.seconds = G_MAXFLOAT;
  request.n_candidates = 1;
  request.max_attempts = TRIAL_ATTEMPTS;
  lw_stages_init (&trial.stages, &progress);
  return has_overtime (0, whole) && make_attempts (&trial, NULL) && trial.n_on_target > 0;
}

/* Adds what people want to know about the boards, and the search did not need to. */
static void
explain (Search *search)
{
  GPtrArray *candidates = search->candidates;
  LwCandidate *best = candidates->pdata[0];

  for (guint i = 0; i < candidates->len; i++)
    lw_candidate_describe (candidates->pdata[i], &(LwProgress){ has_last_call, search });
  if (!lw_target_has_value (&best->design->target) || best->reached)
    return;

  lw_obstacles_find (best, search->request, make_trial, search,
                     &(LwProgress){ has_overtime, search });
  for (guint i = 1; i < candidates->len; i++)
    {
      LwCandidate *other = candidates->pdata[i];

      other->obstacles = best->obstacles;
      other->obstacles_combine = best->obstacles_combine;
    }
}

GPtrArray *
lw_generate (const LwGeneratorRequest *request, const LwProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) candidates = new_candidates ();
  Search search = { .request = request,
                    .began = g_get_monotonic_time (),
                    .candidates = candidates };

  g_return_val_if_fail (request->design->target.kind != LW_TARGET_NONE, NULL);
  g_return_val_if_fail (request->n_candidates >= 1 && request->n_candidates <= LW_MAX_CANDIDATES,
                        NULL);
  g_return_val_if_fail (request->seconds > 0, NULL);

  search.has_suspects = lw_target_has_value (&request->design->target)
                        && lw_obstacles_suspect (request->design) != 0;
  lw_stages_init (&search.stages, progress);
  if (!lw_generator_request_check (request, error) || !make_attempts (&search, error))
    return NULL;
  if (candidates->len > 0)
    explain (&search);
  if (!lw_stages_advance (&search.stages, 1, error))
    return NULL;

  if (candidates->len == 0)
    {
      g_set_error_literal (
          error, LW_ERROR, LW_ERROR_INVALID,
          _ ("No board that meets the brief and can always be won was found in the "
             "time. Allow more, or check the dice, the counts, the limits on snakes and any locked "
             "jumps."));
      return NULL;
    }
  return g_steal_pointer (&candidates);
}
