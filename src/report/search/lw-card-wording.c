/* Generated boards in the few words that fit under their pictures. */

#include "config.h"

#include "report/search/lw-card-wording.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/lw-number.h"
#include "report/lw-wording.h"
#include "report/search/lw-search-wording.h"

static void
add_feel (GPtrArray *lines, const LwFeel *feel)
{
  g_autofree char *changes = lw_number_decimal (feel->lead_changes, 1);
  g_autofree char *early = lw_number_whole_percent (feel->early_leader_wins);
  int fall = (int) round (feel->worst_fall);

  /* Translators: these three go under a small picture, so keep each to about 28 characters. */
  g_ptr_array_add (lines, g_strdup_printf (_ ("The lead changes %s times"), changes));
  /* Translators: %s is a percentage of games. */
  g_ptr_array_add (lines, g_strdup_printf (_ ("An early leader wins %s"), early));
  g_ptr_array_add (lines, g_strdup_printf (ngettext ("Worst fall about %d square",
                                                     "Worst fall about %d squares", fall),
                                           fall));
}

char *
lw_wording_card (const LwCandidate *candidate)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *minutes = lw_number_decimal (candidate->minutes, 1);
  const LwFeel *feel = candidate->figures != NULL ? &candidate->figures->players.feel : NULL;
  gboolean has_feel = feel != NULL && !isnan (feel->lead_changes);
  gboolean in_minutes = candidate->design->target.kind == LW_TARGET_MINUTES;

  if (!in_minutes && !isnan (candidate->minutes))
    g_ptr_array_add (lines, lw_wording_minutes (minutes, candidate->design->players));
  if (has_feel)
    add_feel (lines, feel);
  if (!has_feel || !in_minutes || candidate->crossings > 0 || !candidate->reached)
    g_ptr_array_add (lines, lw_wording_candidate_details (candidate));
  return g_strjoinv ("\n", (GStrv) lines->pdata);
}

static char *
word_locks (LwDesign *design)
{
  int n_locked = 0;

  for (int i = 0; i < design->n_jumps; i++)
    n_locked += design->jumps[i].locked && !lw_jump_is_special (&design->jumps[i]);

  if (n_locked > 0)
    return g_strdup_printf (ngettext ("%d locked jump stays. Any others are replaced.",
                                      "%d locked jumps stay. Any others are replaced.", n_locked),
                            n_locked);
  if (design->n_jumps > lw_design_count_specials (design))
    return g_strdup (_ ("Every snake and ladder is replaced. To keep one, lock it in the list."));
  return NULL;
}

char *
lw_wording_what_stays (LwDesign *design)
{
  g_autofree char *locks = word_locks (design);

  if (lw_design_count_specials (design) == 0)
    return g_steal_pointer (&locks);
  return g_strjoin (" ", _ ("Special squares stay where they are."), locks, NULL);
}
