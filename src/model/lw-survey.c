/* The survey of a design. */

#include "model/lw-survey.h"

#include "model/lw-job.h"

typedef struct
{
  LwChain *chain;
  LwReach *reach;
} Findings;

struct _LwSurvey
{
  LwDesign *design; /* until the work has it */
  LwJob *job;
  Findings findings;
  LwSurveyFunc made;
  gpointer owner;
};

static void
clear_findings (Findings *findings)
{
  g_clear_pointer (&findings->reach, lw_reach_free);
  g_clear_pointer (&findings->chain, lw_chain_free);
}

static void
free_findings (gpointer findings)
{
  clear_findings (findings);
  g_free (findings);
}

static gpointer
work (gconstpointer design, LwJobRun *run, GError **error)
{
  Findings findings = { lw_chain_new_for_design (design, lw_job_run_get_progress (run), error) };

  if (findings.chain == NULL)
    return NULL;

  findings.reach = lw_reach_new (findings.chain);
  return g_memdup2 (&findings, sizeof findings);
}

static void
deliver (gpointer owner, gconstpointer design, gpointer result, const GError *error)
{
  LwSurvey *survey = owner;
  Findings *findings = result;

  if (findings != NULL)
    survey->findings = (Findings){ g_steal_pointer (&findings->chain),
                                   g_steal_pointer (&findings->reach) };
  survey->made (survey->owner);
}

static const LwJobKind surveying = { work, deliver, (GDestroyNotify) lw_design_unref,
                                     free_findings };

LwSurvey *
lw_survey_new (LwDesign *design, LwSurveyFunc made, gpointer owner)
{
  LwSurvey *survey = g_new (LwSurvey, 1);

  *survey = (LwSurvey){ lw_design_ref (design), lw_job_new (&surveying, survey), .made = made,
                        .owner = owner };
  return survey;
}

void
lw_survey_free (LwSurvey *survey)
{
  lw_job_release (survey->job);
  clear_findings (&survey->findings);
  lw_design_set (&survey->design, NULL);
  g_free (survey);
}

gboolean
lw_survey_ask (LwSurvey *survey)
{
  if (survey->design != NULL)
    lw_job_start (survey->job, (gpointer) g_steal_pointer (&survey->design));
  return !lw_job_is_busy (survey->job);
}

gboolean
lw_survey_finds_hopeless (LwSurvey *survey, const LwGame *game)
{
  return survey->findings.chain != NULL
         && lw_game_should_give_up (game, survey->findings.chain, survey->findings.reach);
}
