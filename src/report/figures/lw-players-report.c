/* The game of several players in words and tables. Declared in lw-figures-report.h. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/figures/lw-facts-private.h"
#include "report/figures/lw-figures-report.h"
#include "report/lw-number.h"
#include "report/lw-wording.h"

/* A game of fewer minutes than this needs a decimal to be told from the next. */
#define FEW_MINUTES 3

GStrv
lw_figures_report_box (LwFigures *figures, double seconds_per_throw)
{
  const LwPlayersFigures *together = &figures->players;
  double pace = lw_throws_to_minutes (1, seconds_per_throw);
  int decimals = together->throws_mean * pace < FEW_MINUTES ? 1 : 0;
  g_autofree char *mean = lw_number_decimal (together->throws_mean * pace, decimals);
  g_autofree char *low = lw_number_decimal (together->throws_p10 * pace, decimals);
  g_autofree char *high = lw_number_decimal (together->throws_p90 * pace, decimals);
  GPtrArray *phrases = g_ptr_array_new_null_terminated (2, NULL, TRUE);

  if (together->count > 1 && !isnan (together->throws_mean))
    /* Translators: %d is the number of players, from 2 to 8. */
    g_ptr_array_add (phrases,
                     g_strdup_printf (_ ("About %s minutes for %d"), mean, together->count));
  if (phrases->len > 0 && !isnan (together->throws_p90))
    /* Translators: these are minutes. */
    g_ptr_array_add (phrases, g_strdup_printf (_ ("8 in 10 games take %s to %s"), low, high));
  return (GStrv) g_ptr_array_free (phrases, FALSE);
}

const char *
lw_figures_report_players_note (LwFigures *figures)
{
  const LwPlayersFigures *together = &figures->players;

  if (together->too_long)
    return together->simulated
               ? _ ("With capture, the whole table’s figures must be simulated, and these games "
                    "are too long to simulate enough of them.")
               : _ ("These games are too long to simulate enough of them to say how they feel.");
  if (together->simulated && figures->winnable == LW_WINNABLE_ALWAYS)
    return _ ("With capture, the whole table’s figures come from simulated games.");
  return NULL;
}

LwTable *
lw_figures_report_players (LwFigures *figures, double seconds_per_throw)
{
  g_autofree char *title = lw_facts_name_players (figures->players.count);
  LwTable *table = lw_facts_tabulate (title, lw_facts_of_players (figures, seconds_per_throw));

  table->note = lw_table_count_rows (table) > 0 ? lw_wording_pace (seconds_per_throw)
                                                : g_strdup (lw_facts_explain_gaps (figures));
  lw_facts_append_note (table, lw_figures_report_players_note (figures));
  return table;
}

LwTable *
lw_figures_report_seats (LwFigures *figures)
{
  const char *headings[] = { _ ("Seat"), _ ("Chance of winning"), NULL };
  LwTable *table = lw_table_new (_ ("Chances by seat"), headings);

  for (int seat = 0; seat < figures->players.count; seat++)
    {
      LwFact chance = { .value = figures->players.win_chance[seat],
                        .unit = LW_UNIT_SHARE,
                        .simulated = figures->players.simulated };

      lw_table_take_figure (table, seat + 1, lw_number_count (seat + 1));
      lw_table_take_figure (table, chance.value, lw_fact_format (&chance));
    }
  return table;
}

/* Takes @value, and words @fact with it. */
static char *
word_feel (LwFeelFact fact, char *value)
{
  g_autofree char *taken = value;

  switch (fact)
    {
    case LW_FACT_LEAD_CHANGES:
      return g_strdup_printf (_ ("The lead changes hands %s times"), taken);
    case LW_FACT_EARLY_LEADER:
      /* Translators: here and in the next, %s is a percentage. */
      return g_strdup_printf (_ ("The first past half-way wins %s of games"), taken);
    case LW_FACT_CLOSE_FINISH:
      return g_strdup_printf (_ ("In %s of games, another player is one throw from winning"),
                              taken);
    case LW_FACT_IDLE_THROWS:
      return g_strdup_printf (_ ("%s throws a game make no move"), taken);
    case LW_FACT_WORST_FALL:
    default:
      return g_strdup_printf (_ ("The worst fall in a game is %s squares"), taken);
    }
}

LwTable *
lw_figures_report_feel (LwFigures *figures)
{
  /* Translators: the heading of a column of figures for the classic board. */
  const char *headings[] = { _ ("This board"), C_ ("board", "Classic"), NULL };
  g_autofree char *title = lw_facts_name_feel (figures->players.count);
  g_autoptr (GArray) own = lw_facts_of_feel (&figures->players.feel);
  g_autoptr (GArray) classic = lw_facts_of_feel (&figures->players.classic_feel);
  LwTable *table = lw_table_new (title, headings);

  for (guint i = 0; i < own->len && !isnan (figures->players.feel.lead_changes); i++)
    {
      const LwFact *yardstick = &g_array_index (classic, LwFact, i);

      lw_table_take_text (table, word_feel (i, lw_fact_format (&g_array_index (own, LwFact, i))));
      lw_table_take_figure (table, yardstick->value, lw_fact_format (yardstick));
    }
  table->note = g_strdup (lw_facts_explain_feel ());
  return table;
}
