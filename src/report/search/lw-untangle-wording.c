/* What Untangle did, in everyday words. */

#include "config.h"

#include "report/search/lw-untangle-wording.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/lw-number.h"
#include "report/lw-wording.h"

static char *
word_work (const LwUntangling *untangling)
{
  g_autofree char *removed = g_strdup_printf (
      ngettext ("%d crossing", "%d crossings", untangling->n_removed), untangling->n_removed);

  if (untangling->n_moved == 0)
    return g_strdup (_ ("Nothing was moved."));
  /* Translators: %s is "9 crossings". A move is that of one snake or ladder. */
  return g_strdup_printf (
      ngettext ("Removed %s in %d move.", "Removed %s in %d moves.", untangling->n_moved), removed,
      untangling->n_moved);
}

static char *
word_length (const LwUntangling *untangling)
{
  LwDesign *design = untangling->before;
  gboolean simulated = untangling->in_minutes && design->rules.capture;
  g_autofree char *before = lw_number_decimal (untangling->length_before, simulated ? 1 : 2);
  g_autofree char *after = simulated ? lw_number_about (untangling->length_after, 1)
                                     : lw_number_decimal (untangling->length_after, 2);
  g_autofree char *minutes = lw_wording_minutes (after, design->players);

  if (isnan (untangling->length_before))
    return g_strdup (_ ("The board had no average to keep."));
  if (untangling->in_minutes)
    /* Translators: "A game takes 17.21 minutes for 4 players, and took 17.19." */
    return g_strdup_printf (_ ("A game takes %s, and took %s."), minutes, before);
  return g_strdup_printf (_ ("The average is %s throws, and was %s."), after, before);
}

static char *
word_obstacle (const LwUntangling *untangling)
{
  int left = untangling->n_left - untangling->n_locked;
  g_autofree char *tolerance = lw_number_whole_percent (LW_UNTANGLE_TOLERANCE);

  if (untangling->obstacle == LW_OBSTACLE_LENGTH)
    /* Translators: %s is "1%". */
    return g_strdup_printf (
        ngettext ("%d crossing is left: no way was found to remove it and keep the length of the "
                  "game within %s.",
                  "%d crossings are left: no way was found to remove them and keep the length of "
                  "the game within %s.",
                  left),
        left, tolerance);
  if (untangling->obstacle == LW_OBSTACLE_TIME && untangling->n_moved == 0)
    return g_strdup (_ ("The time ran out before any crossing could be removed."));
  if (untangling->obstacle == LW_OBSTACLE_TIME)
    return g_strdup_printf (
        ngettext ("%d crossing is left, as the time ran out. Untangle again to go on.",
                  "%d crossings are left, as the time ran out. Untangle again to go on.", left),
        left);
  return g_strdup_printf (
      ngettext ("%d crossing is left: no free place was found that the brief allows.",
                "%d crossings are left: no free places were found that the brief allows.", left),
      left);
}

static char *
word_locked (int count)
{
  return g_strdup_printf (
      ngettext ("%d crossing stays because both sides are locked. Unlock one to remove it.",
                "%d crossings stay because both sides are locked. Unlock one side of each to "
                "remove them.",
                count),
      count);
}

char *
lw_wording_untangling (const LwUntangling *untangling)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  g_ptr_array_add (sentences, word_work (untangling));
  if (untangling->n_moved > 0)
    g_ptr_array_add (sentences, word_length (untangling));
  if (untangling->obstacle != LW_OBSTACLE_NONE)
    g_ptr_array_add (sentences, word_obstacle (untangling));
  if (untangling->n_locked > 0)
    g_ptr_array_add (sentences, word_locked (untangling->n_locked));
  return g_strjoinv ("\n", (char **) sentences->pdata);
}

char *
lw_wording_untangling_moves (const LwUntangling *untangling)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < untangling->before->n_jumps; i++)
    {
      const LwJump *before = &untangling->before->jumps[i];
      const LwJump *after = &untangling->after->jumps[i];

      if (lw_jump_compare (before, after) == 0)
        continue;
      if (text->len > 0)
        g_string_append_c (text, '\n');
      g_string_append_printf (text,
                              before->kind == LW_SNAKE ? _ ("Snake %d → %d is now %d → %d")
                                                       : _ ("Ladder %d → %d is now %d → %d"),
                              before->from, before->to, after->from, after->to);
    }
  return g_string_free (text, FALSE);
}
