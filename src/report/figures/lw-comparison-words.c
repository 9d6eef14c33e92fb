/* What a comparison says besides its table: names, rules, and where a board stands out. Declared in
 * lw-comparison.h. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-text.h"
#include "report/figures/lw-comparison.h"
#include "report/lw-wording.h"

/* Room for " (10)". */
#define NUMBER_LENGTH 5

/* How far ahead of the next a board must be, for players to notice. */
#define CLEAR_LEAD 1.1

static char *
make_stem (const char *file_name)
{
  g_autofree char *stem = g_strdup (file_name != NULL ? file_name : "");
  char *dot = strrchr (stem, '.');

  if (dot != NULL && dot != stem && strchr (dot, G_DIR_SEPARATOR) == NULL)
    *dot = '\0';
  return lw_text_shorten (stem, LW_MAX_NAME_LENGTH);
}

char *
lw_comparison_name (const char *title, const char *file_name, const char *const *taken)
{
  g_autofree char *titled = lw_text_shorten (title, LW_MAX_NAME_LENGTH);
  g_autofree char *stem = make_stem (file_name);
  const char *best = *titled != '\0' ? titled : *stem != '\0' ? stem : _ ("Untitled board");
  g_autofree char *root = lw_text_shorten (best, LW_MAX_NAME_LENGTH - NUMBER_LENGTH);
  char *name;

  /* "garden" beside "Garden" would tell nobody which is which. */
  if (g_strv_contains (taken, best) && *stem != '\0' && g_ascii_strcasecmp (stem, best) != 0
      && !g_strv_contains (taken, stem))
    return g_steal_pointer (&stem);

  name = g_strdup (best);
  for (int number = 2; g_strv_contains (taken, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s (%d)", root, number);
    }
  return name;
}

char *
lw_comparison_rules (const LwCompared *boards, int n_boards)
{
  g_autofree gboolean *said = g_new0 (gboolean, n_boards);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < n_boards; i++)
    {
      const LwRules *rules = &boards[i].figures->design->rules;
      g_autofree char *words = lw_wording_rules (rules);
      g_autoptr (GString) names = g_string_new (NULL);
      int n_alike = 0;

      for (int k = i; k < n_boards; k++)
        if (!said[k] && lw_rules_play_alike (&boards[k].figures->design->rules, rules))
          {
            g_string_append_printf (names, "%s%s", n_alike++ > 0 ? ", " : "", boards[k].name);
            said[k] = TRUE;
          }
      if (n_alike == n_boards)
        g_string_printf (text, _ ("Rules: %s."), words);
      else if (n_alike > 0)
        /* Translators: the names of one or more boards, and then their rules. */
        g_string_append_printf (g_string_append (text, i > 0 ? " " : ""), _ ("Rules of %s: %s."),
                                names->str, words);
    }
  return g_string_free (text, FALSE);
}

typedef enum
{
  QUICKEST,
  LONGEST,
  LIVELIEST,
  GENTLEST,
  N_DISTINCTIONS,
} Distinction;

/* Higher is further ahead. NAN if it is not known. */
static double
score (const LwCompared *board, Distinction distinction, double seconds_per_throw)
{
  const LwPlayersFigures *together = &board->figures->players;
  double seconds = together->throws_mean * lw_compared_get_pace (board, seconds_per_throw);
  const double scores[N_DISTINCTIONS] = { 1 / seconds, seconds, together->feel.lead_changes,
                                          1 / together->feel.worst_fall };

  return scores[distinction];
}

char *
lw_comparison_distinctions (const LwCompared *boards,
                            int n_boards,
                            int index,
                            double seconds_per_throw)
{
  /* Translators: each of the four is said of one board among several. */
  const char *words[N_DISTINCTIONS] = { C_ ("board", "Quickest"), C_ ("board", "Longest game"),
                                        C_ ("board", "Most changes of lead"),
                                        C_ ("board", "Gentlest falls") };
  GString *text = g_string_new (NULL);

  for (Distinction distinction = 0; distinction < N_DISTINCTIONS; distinction++)
    {
      double own = score (&boards[index], distinction, seconds_per_throw);
      int n_behind = 0;

      for (int i = 0; i < n_boards; i++)
        n_behind += own > CLEAR_LEAD * score (&boards[i], distinction, seconds_per_throw);
      if (n_boards > 1 && n_behind == n_boards - 1)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", words[distinction]);
    }
  return g_string_free (text, FALSE);
}
