/* What the rules make of throws: which earn another, how likely each is, and how one is written.
 * Declared in lw-rules.h. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"
#include "core/lw-rules.h"
#include "core/lw-text.h"

static gboolean
all_match (const LwThrow *thrown)
{
  for (int i = 1; i < thrown->count; i++)
    if (thrown->values[i] != thrown->values[0])
      return FALSE;
  return TRUE;
}

LwOutcome
lw_rules_judge (const LwRules *rules, const LwThrow *thrown)
{
  LwOutcome outcome = { .total = lw_throw_get_total (thrown) };

  if (rules->again == LW_AGAIN_HIGHEST)
    outcome.earns_another = outcome.total == lw_dice_get_highest (&rules->dice);
  else if (rules->again == LW_AGAIN_DOUBLES)
    outcome.earns_another = all_match (thrown);
  return outcome;
}

/* Returns dice that add up to @total and are as alike as can be. */
static LwThrow
share_evenly (int count, int total)
{
  LwThrow thrown = { .count = count };

  for (int i = 0; i < count; i++)
    thrown.values[i] = (total + i) / count;
  return thrown;
}

int
lw_rules_list_chances (const LwRules *rules, LwChance chances[LW_MAX_OUTCOMES], int *n_rolls)
{
  int highest = lw_dice_get_highest (&rules->dice);
  int ways[LW_MAX_TOTAL + 1];
  int n_chances = 0;

  *n_rolls = lw_dice_count_ways (&rules->dice, ways);
  for (int total = 0; total <= highest; total++)
    {
      LwThrow even = share_evenly (rules->dice.count, total);
      int earning = 0;

      /* Only matching dice earn another throw: one roll of several dice, or any of a single die. */
      if (ways[total] > 0 && lw_rules_judge (rules, &even).earns_another)
        earning = rules->dice.count > 1 ? 1 : ways[total];

      if (ways[total] > earning)
        chances[n_chances++] = (LwChance){ { total, FALSE }, ways[total] - earning };
      if (earning > 0)
        chances[n_chances++] = (LwChance){ { total, TRUE }, earning };
    }
  return n_chances;
}

gboolean
lw_rules_find_throw (const LwRules *rules, LwOutcome outcome, LwThrow *thrown)
{
  const LwDice *dice = &rules->dice;
  LwThrow found = share_evenly (dice->count, outcome.total);

  /* The same total without the doubles. */
  if (dice->count > 1 && !outcome.earns_another && lw_rules_judge (rules, &found).earns_another)
    {
      found.values[0]--;
      found.values[1]++;
    }

  for (int i = 0; i < found.count; i++)
    if (found.values[i] < 0 || found.values[i] > LW_MAX_FACES
        || memchr (dice->faces, found.values[i], dice->n_faces) == NULL)
      return FALSE;
  if (lw_rules_judge (rules, &found).earns_another != outcome.earns_another)
    return FALSE;

  *thrown = found;
  return TRUE;
}

static gboolean
parse_single_dice (const LwDice *dice, GStrv values, LwThrow *thrown)
{
  if ((int) g_strv_length (values) != dice->count)
    return FALSE;

  thrown->count = dice->count;
  for (int i = 0; i < dice->count; i++)
    {
      gint64 value;

      if (!lw_text_to_integer (values[i], 1, dice->n_faces, &value, NULL))
        return FALSE;
      thrown->values[i] = (int) value;
    }
  return TRUE;
}

gboolean
lw_rules_parse_throw (const LwRules *rules, const char *text, LwThrow *thrown, GError **error)
{
  g_auto (GStrv) values = g_strsplit (text, "+", LW_MAX_DICE + 1);
  g_autofree char *excerpt = NULL;
  g_autofree char *dice = NULL;
  int n_readings = 0;
  gint64 total;

  if (lw_text_to_integer (text, 0, LW_MAX_TOTAL, &total, NULL))
    n_readings = lw_rules_find_throw (rules, (LwOutcome){ (int) total, FALSE }, thrown)
                 + lw_rules_find_throw (rules, (LwOutcome){ (int) total, TRUE }, thrown);
  else if (rules->dice.count > 1)
    n_readings = parse_single_dice (&rules->dice, values, thrown);

  if (n_readings == 1)
    return TRUE;

  excerpt = lw_text_excerpt (text);
  dice = lw_dice_to_string (&rules->dice);
  if (n_readings == 0)
    g_set_error (error, LW_ERROR, LW_ERROR_INVALID, _ ("The dice (%s) cannot give the throw “%s”."),
                 dice, excerpt);
  else
    g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
                 _ ("The throw “%s” may or may not be doubles. Give the single dice, as in 3+4."),
                 excerpt);
  return FALSE;
}
