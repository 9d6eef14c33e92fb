/* Targets, suggestions and generated boards in everyday words. */

#include "config.h"

#include "report/search/lw-search-wording.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/lw-number.h"
#include "report/lw-wording.h"

#define MAX_DECIMALS 9

/* Returns enough decimals to tell a figure that is within the tolerance from one that is not. */
static int
count_decimals (const LwTarget *target)
{
  double step = 0.01;
  int decimals = 2;

  for (; lw_target_has_value (target) && step > target->tolerance && decimals < MAX_DECIMALS;
       decimals++)
    step /= 10;
  return decimals;
}

static char *
word_length (LwDesign *design, gboolean in_minutes, const char *number)
{
  if (!in_minutes)
    /* Translators: %s is a number, perhaps with decimals. */
    return g_strdup_printf (_ ("%s throws on average"), number);
  return lw_wording_minutes (number, design->players);
}

static char *
word_result (LwDesign *design, double mean, double minutes, int decimals)
{
  gboolean in_minutes = design->target.kind == LW_TARGET_MINUTES && !isnan (minutes);
  g_autofree char *number = lw_number_decimal (in_minutes ? minutes : mean, decimals);

  if (in_minutes && design->rules.capture && design->players > 1)
    {
      g_free (number);
      number = lw_number_about (minutes, 1);
    }
  return word_length (design, in_minutes, number);
}

char *
lw_wording_target (LwDesign *design)
{
  g_autofree char *value = NULL;

  if (design->target.kind == LW_TARGET_NONE)
    return g_strdup (_ ("No target"));
  if (design->target.kind == LW_TARGET_QUICKEST)
    return g_strdup (_ ("As quick as possible"));
  if (design->target.kind == LW_TARGET_SLOWEST)
    return g_strdup (_ ("As slow as possible"));

  value = lw_number_as_typed (design->target.value);
  return word_length (design, design->target.kind == LW_TARGET_MINUTES, value);
}

static char *
word_moved_end (const LwJump *before, const LwJump *after)
{
  gboolean is_snake = before->kind == LW_SNAKE;

  if (before->from != after->from)
    return g_strdup_printf (is_snake ? _ ("Move the snake’s head from %d to %d")
                                     : _ ("Move the ladder’s foot from %d to %d"),
                            before->from, after->from);
  return g_strdup_printf (is_snake ? _ ("Move the snake’s tail from %d to %d")
                                   : _ ("Move the ladder’s top from %d to %d"),
                          before->to, after->to);
}

char *
lw_wording_suggestion (LwDesign *design, const LwSuggestion *suggestion)
{
  const LwJump *jump = &suggestion->jump;
  gboolean is_snake = jump->kind == LW_SNAKE;

  if (lw_jump_is_special (jump))
    {
      g_autofree char *before = lw_wording_jump (design, &design->jumps[suggestion->index]);
      g_autofree char *after = lw_wording_jump (design, jump);

      /* Translators: each %s is like "“Go back 3” on 40". */
      return suggestion->removes ? g_strdup_printf (_ ("Remove %s"), before)
                                 : g_strdup_printf (_ ("Change %s into %s"), before, after);
    }
  if (suggestion->removes)
    return g_strdup_printf (is_snake ? _ ("Remove the snake from %d to %d")
                                     : _ ("Remove the ladder from %d to %d"),
                            jump->from, jump->to);
  if (suggestion->index == LW_NO_JUMP)
    return g_strdup_printf (is_snake ? _ ("Add a snake from %d to %d")
                                     : _ ("Add a ladder from %d to %d"),
                            jump->from, jump->to);
  return word_moved_end (&design->jumps[suggestion->index], jump);
}

char *
lw_wording_suggestion_result (LwDesign *design, const LwSuggestion *suggestion)
{
  return word_result (design, suggestion->mean, suggestion->minutes,
                      count_decimals (&design->target));
}

LwTable *
lw_wording_candidate (const LwCandidate *candidate)
{
  int decimals = count_decimals (&candidate->design->target);
  LwTable *table = lw_table_new_facts (_ ("Generated board"));

  if (!isnan (candidate->minutes)
      && (candidate->design->target.kind == LW_TARGET_MINUTES || candidate->design->players > 1))
    lw_table_take_fact (table, _ ("Playing time"), candidate->minutes,
                        candidate->minutes_error > 0
                            ? lw_number_about (candidate->minutes, 1)
                            : lw_number_decimal (candidate->minutes, decimals),
                        _ ("minutes"));
  lw_table_take_fact (table, _ ("Average"), candidate->mean,
                      lw_number_decimal (candidate->mean, decimals), _ ("throws"));
  lw_table_take_fact (table, _ ("Spread"), candidate->sd, lw_number_decimal (candidate->sd, 1),
                      _ ("throws"));
  lw_table_take_fact (table, _ ("Shortest game"), candidate->shortest,
                      lw_number_count (candidate->shortest),
                      ngettext ("throw", "throws", candidate->shortest));
  lw_table_take_fact (table, _ ("Crossings"), candidate->crossings,
                      lw_number_count (candidate->crossings), NULL);
  return table;
}

char *
lw_wording_candidate_length (const LwCandidate *candidate)
{
  const LwTarget *target = &candidate->design->target;
  /* Nobody plans a game to the second, unless they have said so by the tolerance. */
  gboolean roughly = target->kind == LW_TARGET_MINUTES && target->tolerance >= LW_DEFAULT_TOLERANCE;

  return word_result (candidate->design, candidate->mean, candidate->minutes,
                      roughly ? 1 : count_decimals (target));
}

char *
lw_wording_candidate_details (const LwCandidate *candidate)
{
  g_autofree char *sd = lw_number_decimal (candidate->sd, 1);
  GString *details = g_string_new (NULL);

  g_string_printf (details, _ ("Spread %s throws\nShortest %d"), sd, candidate->shortest);
  if (candidate->crossings > 0)
    {
      g_string_append_c (details, '\n');
      g_string_append_printf (details,
                              ngettext ("%d crossing", "%d crossings", candidate->crossings),
                              candidate->crossings);
    }
  if (!candidate->reached)
    g_string_append_printf (details, "\n%s", _ ("Misses the target"));
  return g_string_free (details, FALSE);
}
