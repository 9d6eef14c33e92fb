/* Names and formats the figures that sum a design up. */

#include "config.h"

#include "report/figures/lw-facts-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/lw-number.h"

GArray *
lw_facts_of_one (LwFigures *figures)
{
  const double *within = figures->percentiles;
  double shortest = figures->route->len > 0 ? (double) figures->route->len : NAN;
  gboolean always = figures->winnable == LW_WINNABLE_ALWAYS;
  gboolean plain_turns = figures->design->rules.again == LW_AGAIN_NEVER
                         && lw_design_count (figures->design, LW_AGAIN)
                                    + lw_design_count (figures->design, LW_MISS)
                                == 0;
  const LwFact facts[] = {
    { _ ("Chance of finishing"), figures->finish_chance, LW_UNIT_SHARE, 0, always },
    { _ ("Average"), figures->mean, LW_UNIT_THROWS, 2 },
    { _ ("Spread"), figures->sd, LW_UNIT_THROWS, 2 },
    { _ ("Shortest"), shortest, LW_UNIT_THROWS },
    { _ ("Most likely"), figures->mode, LW_UNIT_THROWS },
    { _ ("1 in 20 end within"), within[LW_PERCENTILE_5], LW_UNIT_THROWS },
    { _ ("1 in 4 end within"), within[LW_PERCENTILE_25], LW_UNIT_THROWS },
    { _ ("Half end within"), within[LW_PERCENTILE_50], LW_UNIT_THROWS },
    { _ ("3 in 4 end within"), within[LW_PERCENTILE_75], LW_UNIT_THROWS },
    { _ ("9 in 10 end within"), within[LW_PERCENTILE_90], LW_UNIT_THROWS },
    { _ ("19 in 20 end within"), within[LW_PERCENTILE_95], LW_UNIT_THROWS },
    { _ ("99 in 100 end within"), within[LW_PERCENTILE_99], LW_UNIT_THROWS },
    { _ ("Average"), figures->turns_mean, LW_UNIT_TURNS, 2, plain_turns },
  };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (LwFact)), facts,
                              G_N_ELEMENTS (facts));
}

GArray *
lw_facts_of_players (LwFigures *figures, double seconds_per_throw)
{
  const LwPlayersFigures *together = &figures->players;
  double minutes = lw_throws_to_minutes (1, seconds_per_throw);
  gboolean alone = together->count == 1;
  gboolean about = together->simulated;
  const LwFact facts[] = {
    { _ ("Average"), together->rounds_mean, LW_UNIT_ROUNDS, 1, alone, about },
    { _ ("Average, all players together"), together->throws_mean, LW_UNIT_THROWS, 1, alone, about },
    { _ ("Average"), together->throws_mean * minutes, LW_UNIT_MINUTES, 1, FALSE, about },
    { _ ("Typical game"), together->throws_median * minutes, LW_UNIT_MINUTES, 1, FALSE, about },
    { _ ("1 in 10 end within"), together->throws_p10 * minutes, LW_UNIT_MINUTES, 1, FALSE, about },
    { _ ("9 in 10 end within"), together->throws_p90 * minutes, LW_UNIT_MINUTES, 1, FALSE, about },
  };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (LwFact)), facts,
                              G_N_ELEMENTS (facts));
}

GArray *
lw_facts_of_feel (const LwFeel *feel)
{
  const LwFact facts[] = {
    [LW_FACT_LEAD_CHANGES] = { _ ("Times the lead changes hands"), feel->lead_changes,
                               LW_UNIT_COUNT, 1 },
    [LW_FACT_EARLY_LEADER] = { _ ("The first past half-way wins"), feel->early_leader_wins,
                               LW_UNIT_SHARE, .simulated = TRUE },
    [LW_FACT_CLOSE_FINISH] = { _ ("Another player is one throw from winning"), feel->close_finish,
                               LW_UNIT_SHARE, .simulated = TRUE },
    [LW_FACT_IDLE_THROWS] = { _ ("Throws that make no move"), feel->idle_throws, LW_UNIT_COUNT, 1 },
    [LW_FACT_WORST_FALL] = { _ ("The worst fall"), feel->worst_fall, LW_UNIT_SQUARES },
  };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (LwFact)), facts,
                              G_N_ELEMENTS (facts));
}

char *
lw_fact_format (const LwFact *fact)
{
  /* The tenths of a simulated share are noise. */
  if (fact->unit == LW_UNIT_SHARE)
    return fact->simulated ? lw_number_whole_percent (fact->value)
                           : lw_number_percent (fact->value);
  return fact->simulated ? lw_number_about (fact->value, fact->decimals)
                         : lw_number_decimal (fact->value, fact->decimals);
}

const char *
lw_fact_get_unit (const LwFact *fact)
{
  switch (fact->unit)
    {
    case LW_UNIT_THROWS:
      /* Translators: a unit after a number, or after a label in brackets. */
      return fact->value == 1 && fact->decimals == 0 ? C_ ("unit", "throw") : _ ("throws");
    case LW_UNIT_TURNS:
      return _ ("turns");
    case LW_UNIT_ROUNDS:
      return _ ("rounds");
    case LW_UNIT_MINUTES:
      return _ ("minutes");
    case LW_UNIT_SQUARES:
      return C_ ("unit", "squares");
    case LW_UNIT_COUNT:
    case LW_UNIT_SHARE:
    default:
      return NULL;
    }
}

char *
lw_facts_name_players (int players)
{
  if (players == 1)
    return g_strdup (_ ("Playing time, one player"));
  return g_strdup_printf (_ ("Whole table of %d players"), players);
}

char *
lw_facts_name_feel (int players)
{
  /* Translators: %d is from 2 to 8. */
  return g_strdup_printf (_ ("How it feels for %d players"), players);
}

LwTable *
lw_facts_tabulate (const char *title, GArray *facts)
{
  LwTable *table = lw_table_new_facts (title);

  for (guint i = 0; i < facts->len; i++)
    {
      const LwFact *fact = &g_array_index (facts, LwFact, i);

      if (isfinite (fact->value) && !fact->obvious)
        lw_table_take_fact (table, fact->label, fact->value, lw_fact_format (fact),
                            lw_fact_get_unit (fact));
    }
  g_array_unref (facts);
  return table;
}

const char *
lw_facts_explain_gaps (LwFigures *figures)
{
  if (figures->winnable != LW_WINNABLE_ALWAYS)
    return _ ("Some games never end, so there is no average.");
  if (isnan (figures->mean)
      || ((figures->known & LW_FIGURES_LENGTHS) && isnan (figures->percentiles[LW_PERCENTILE_99])))
    return _ ("Games are so long that some figures cannot be computed.");
  return NULL;
}

void
lw_facts_append_note (LwTable *table, const char *sentence)
{
  g_autofree char *before = NULL;

  if (sentence == NULL)
    return;
  before = table->note;
  table->note = before != NULL ? g_strjoin (" ", before, sentence, NULL) : g_strdup (sentence);
}

const char *
lw_facts_explain_feel (void)
{
  return _ ("The feel comes from simulated games. Classic is played by the default rules.");
}
