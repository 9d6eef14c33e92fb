/* Suggest: the single changes that bring a design nearest to its target.
 *
 * Every change is priced by its mean, and the best are kept on a shortlist. These are then solved
 * in full, which settles their minutes, spread and shortest route, and so their final order. */

#include "config.h"

#include "analysis/generator/lw-suggest.h"

#include "analysis/exact/lw-what-if.h"
#include "analysis/generator/lw-aim-private.h"
#include "analysis/generator/lw-blemish-private.h"
#include "core/lw-error.h"
#include "core/lw-validator.h"

#include <glib/gi18n.h>

/* Exact prices take a solve for every few starts that are tried if the low-rank formula holds, and
 * one for each change if not. Past this many steps in all, changes are only estimated. */
#define STARTS_PER_SOLVE 4
#define MAX_PRICING_STEPS 2e8

/* The shortlist is as long as this much work allows, in steps of the chain times throws. */
#define SHORTLIST_WORK 1e7
#define USUAL_THROWS 40
#define MIN_SHORTLIST (2 * LW_MAX_SUGGESTIONS)
#define MAX_SHORTLIST 400

/* For a tidy board the list is at first this many times as long, since some will leave a jump idle.
 */
#define TIDY_RESERVE 6

/* A larger board has new jumps tried on only this many evenly spaced squares. */
#define MAX_NEW_STARTS 1000

/* The share of the progress bar that pricing takes. */
#define PRICING_SHARE 0.6

typedef struct
{
  LwSuggestion suggestion;
  double miss;
} Entry;

typedef struct
{
  LwDesign *design;
  LwAim aim;
  LwStages stages;
  const LwEstimator *estimator;
  const LwSegment *segments;
  gboolean exact;
  gboolean low_rank;
  GArray *shortlist; /* of Entry, the least miss first */
  guint shortlist_length;
} Survey;

/* What prices the changes to one jump, or the new jumps. */
typedef struct
{
  int index;
  const LwValidator *validator;
  LwWhatIf *what_if; /* NULL to estimate */
} Subject;

static void
rank (GArray *entries, guint length, const LwSuggestion *suggestion, double miss)
{
  guint place = entries->len;

  while (place > 0 && miss < g_array_index (entries, Entry, place - 1).miss)
    place--;
  if (place < length && isfinite (miss))
    {
      Entry entry = { *suggestion, miss };

      g_array_insert_val (entries, place, entry);
      g_array_set_size (entries, MIN (entries->len, length));
    }
}

static guint
get_room (const Survey *survey)
{
  return survey->shortlist_length * (survey->design->target.tidy ? TIDY_RESERVE : 1);
}

/* Whether the change to @jump is untidy as far as can be told without solving the board. */
static gboolean
looks_untidy (const Survey *survey, int index, const LwJump *jump)
{
  const LwJump *old = index == LW_NO_JUMP ? NULL : &survey->design->jumps[index];

  return survey->design->target.tidy && jump != NULL
         && (lw_blemish_lies_flat (survey->design, old, jump)
             || lw_blemish_is_idle (survey->estimator, jump)
             || lw_blemish_adds_crossing (survey->design, survey->segments, index, jump));
}

/* Considers putting @jump in the place of the subject, or removing that if @jump is NULL. */
static void
consider (Survey *survey, const Subject *subject, const LwJump *jump)
{
  const LwJump *old = subject->index == LW_NO_JUMP ? NULL : &survey->design->jumps[subject->index];
  LwSuggestion suggestion = { .index = subject->index, .removes = jump == NULL };
  GArray *shortlist = survey->shortlist;
  double miss;

  if (subject->what_if == NULL)
    suggestion.mean = lw_estimator_estimate (
        survey->estimator,
        (jump != NULL ? lw_estimator_get_effect (survey->estimator, jump) : 0)
            - (old != NULL ? lw_estimator_get_effect (survey->estimator, old) : 0));
  else if (jump == NULL)
    suggestion.mean = lw_what_if_get_mean (subject->what_if);
  else
    suggestion.mean = lw_what_if_price (subject->what_if, jump->from, jump->to,
                                        &survey->stages.current);

  suggestion.jump = jump != NULL ? *jump : survey->design->jumps[subject->index];
  miss = lw_aim_miss_mean (&survey->aim, suggestion.mean);
  if ((shortlist->len < get_room (survey)
       || miss < g_array_index (shortlist, Entry, shortlist->len - 1).miss)
      && !looks_untidy (survey, subject->index, jump))
    rank (shortlist, get_room (survey), &suggestion, miss);
}

/* Considers every place for the subject that has its @fixed_end on @square. */
static void
consider_other_ends (Survey *survey, const Subject *subject, LwJumpEnd fixed_end, int square)
{
  const LwJump *old = subject->index == LW_NO_JUMP ? NULL : &survey->design->jumps[subject->index];

  for (int other = 0; other <= survey->design->squares && !survey->stages.stopped; other++)
    {
      LwJump jump = old != NULL ? lw_jump_move_end (*old, fixed_end, other)
                                : lw_jump_with_ends (fixed_end, square, other);

      if (old != NULL && lw_jump_compare (&jump, old) == 0)
        continue;
      if (!lw_validator_allows (subject->validator, &jump, NULL)
          || lw_blemish_breaks_limits (&survey->design->target, old, &jump))
        continue;
      consider (survey, subject, &jump);
      if (survey->exact && !survey->low_rank)
        lw_progress_update (&survey->stages.current, 0);
    }
}

static gboolean
survey_jump (Survey *survey, int index, GError **error)
{
  LwDesign *design = survey->design;
  g_autoptr (LwValidator) validator = lw_validator_new (design, index);
  g_autoptr (LwWhatIf) what_if = NULL;
  Subject subject = { index, validator };

  if (survey->exact)
    {
      subject.what_if = what_if = lw_what_if_new (design, index, &survey->stages.current, error);
      if (what_if == NULL)
        return FALSE;
    }

  if (index == LW_NO_JUMP)
    {
      int stride = 1 + (design->squares - 1) / MAX_NEW_STARTS;

      for (int from = design->squares - (design->goal == 0);
           from > 0 && lw_progress_update (&survey->stages.current, 0); from -= stride)
        consider_other_ends (survey, &subject, LW_END_FROM, from);
    }
  else
    {
      const LwJump *jump = &design->jumps[index];

      /* A special that leads nowhere changes turns rather than throws, so there is no telling by
       * the mean where it should go. Its removal is settled by the full solve. */
      if (lw_jump_leads_away (jump))
        {
          consider_other_ends (survey, &subject, LW_END_FROM, jump->from);
          consider_other_ends (survey, &subject, LW_END_TO, jump->to);
        }
      if (lw_jump_is_special (jump)
          || lw_design_count (design, jump->kind) > design->brief.count[jump->kind].min)
        consider (survey, &subject, NULL);
    }
  return TRUE;
}

/* Decides how thorough the survey can afford to be. */
static gboolean
plan (Survey *survey, GError **error)
{
  LwDesign *design = survey->design;
  const LwEstimator *estimator = survey->estimator;
  const LwTarget *target = &design->target;
  double lengths = MIN (design->brief.length.max - design->brief.length.min + 1, design->squares);
  gboolean for_several = target->kind == LW_TARGET_MINUTES && design->players > 1;
  double throws = for_several && estimator->mean > USUAL_THROWS ? estimator->mean : USUAL_THROWS;
  double solves;

  survey->low_rank = estimator->plain && !isnan (estimator->mean);
  solves = survey->low_rank ? (design->n_jumps * lengths + design->squares) / STARTS_PER_SOLVE
                            : (design->n_jumps + design->squares) * lengths;
  survey->exact = solves * estimator->n_steps <= MAX_PRICING_STEPS;
  if (!survey->exact && isnan (estimator->mean))
    {
      g_set_error_literal (error, LW_ERROR, LW_ERROR_LIMIT,
                           _ ("This board has no average, and is too large to try every change. "
                              "First make sure that it can always be won."));
      return FALSE;
    }

  survey->shortlist_length = MIN_SHORTLIST;
  if (!survey->exact || for_several || target->max_sd > 0 || target->min_shortest > 0)
    survey->shortlist_length = (guint) CLAMP (SHORTLIST_WORK / estimator->n_steps / throws,
                                              MIN_SHORTLIST, MAX_SHORTLIST);
  /* Each then takes a playtest. */
  if (for_several && design->rules.capture)
    survey->shortlist_length = MIN (survey->shortlist_length, 2 * MIN_SHORTLIST);
  return TRUE;
}

static gboolean
fill_shortlist (Survey *survey, GError **error)
{
  LwDesign *design = survey->design;

  if (design->target.kind == LW_TARGET_MINUTES)
    {
      g_autoptr (LwCandidate) present = lw_candidate_new (design, &survey->stages.current,
                                                          &survey->stages.current, error);

      if (present == NULL)
        return FALSE;
      lw_aim_calibrate (&survey->aim, present);
    }
  survey->aim = lw_aim_for_shape (&survey->aim, survey->estimator->mean, survey->estimator->sd);

  for (int index = LW_NO_JUMP; index < design->n_jumps; index++)
    {
      if (index != LW_NO_JUMP && design->jumps[index].locked)
        continue;
      if (!survey_jump (survey, index, error)
          || !lw_stages_advance (&survey->stages,
                                 PRICING_SHARE * (index + 2) / (design->n_jumps + 1), error))
        return FALSE;
    }
  return TRUE;
}

/* Whether @changed has an idle jump that is new, has moved, or was not idle before. */
static gboolean
leaves_idle (Survey *survey, LwDesign *changed)
{
  g_autoptr (LwEstimator) estimator = lw_estimator_new (changed, &survey->stages.current, NULL);

  for (int i = 0; estimator != NULL && i < changed->n_jumps; i++)
    if (lw_blemish_is_idle (estimator, &changed->jumps[i]))
      {
        int old = lw_design_find_id (survey->design, changed->jumps[i].id);

        if (old == LW_NO_JUMP
            || lw_jump_compare (&survey->design->jumps[old], &changed->jumps[i]) != 0
            || !(isnan (survey->estimator->mean)
                 || lw_blemish_is_idle (survey->estimator, &changed->jumps[i])))
          return TRUE;
      }
  return FALSE;
}

/* Cuts the shortlist down to its length, dropping first what would leave a tidy board less so. */
static void
weed_shortlist (Survey *survey)
{
  GArray *shortlist = survey->shortlist;
  guint kept = 0;

  for (guint i = 0;
       i < shortlist->len && kept < survey->shortlist_length && !survey->stages.stopped; i++)
    {
      Entry entry = g_array_index (shortlist, Entry, i);
      g_autoptr (LwDesign) changed = lw_suggestion_apply (&entry.suggestion, survey->design);

      if (!survey->design->target.tidy || !leaves_idle (survey, changed))
        g_array_index (shortlist, Entry, kept++) = entry;
    }
  g_array_set_size (shortlist, kept);
}

static GArray *
confirm_shortlist (Survey *survey, GError **error)
{
  g_autoptr (GArray) best = g_array_new (FALSE, FALSE, sizeof (Entry));
  GArray *suggestions;

  for (guint i = 0; i < survey->shortlist->len; i++)
    {
      LwSuggestion *suggestion = &g_array_index (survey->shortlist, Entry, i).suggestion;
      g_autoptr (LwDesign) changed = lw_suggestion_apply (suggestion, survey->design);
      g_autoptr (LwCandidate) solved = lw_candidate_new (changed, &survey->stages.current,
                                                         &survey->stages.current, error);
      double fraction = PRICING_SHARE + (1 - PRICING_SHARE) * (i + 1) / survey->shortlist->len;

      if (solved == NULL || !lw_stages_advance (&survey->stages, fraction, error))
        return NULL;
      suggestion->mean = solved->mean;
      suggestion->minutes = solved->minutes;
      rank (best, LW_MAX_SUGGESTIONS, suggestion, lw_candidate_get_miss (solved));
    }

  suggestions = g_array_new (FALSE, FALSE, sizeof (LwSuggestion));
  for (guint i = 0; i < best->len; i++)
    g_array_append_val (suggestions, g_array_index (best, Entry, i).suggestion);
  return suggestions;
}

GArray *
lw_suggest (LwDesign *design, const LwProgress *progress, GError **error)
{
  g_autoptr (GArray) shortlist = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (LwEstimator) estimator = NULL;
  g_autofree LwSegment *segments = lw_segment_list (design);
  Survey survey = { .design = design, .aim = lw_aim_for_design (design), .shortlist = shortlist };

  g_return_val_if_fail (design->target.kind != LW_TARGET_NONE, NULL);

  lw_stages_init (&survey.stages, progress);
  survey.estimator = estimator = lw_estimator_new (design, &survey.stages.current, error);
  survey.segments = segments;
  if (estimator == NULL || !plan (&survey, error) || !fill_shortlist (&survey, error))
    return NULL;

  weed_shortlist (&survey);
  return lw_stages_advance (&survey.stages, PRICING_SHARE, error)
             ? confirm_shortlist (&survey, error)
             : NULL;
}

LwDesign *
lw_suggestion_apply (const LwSuggestion *suggestion, LwDesign *design)
{
  return lw_design_with_jump (design, suggestion->index,
                              suggestion->removes ? NULL : &suggestion->jump);
}
