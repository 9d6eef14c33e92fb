/* The options that take the place of what a file says. */

#include "config.h"

#include "cli/lw-overrides.h"

#include "cli/lw-options.h"
#include "cli/lw-usage.h"

static gboolean
override_rules (const LwArguments *arguments, LwRules *rules, GError **error)
{
  for (int i = 0; lw_rule_keys[i] != NULL; i++)
    {
      g_autofree char *option = g_strdelimit (g_strdup (lw_rule_keys[i]), "_", '-');
      const char *text = lw_arguments_get (arguments, option);

      if (text != NULL && !lw_rules_set (rules, lw_rule_keys[i], text, error))
        return lw_usage_blame (error, option);
    }
  return TRUE;
}

static gboolean
override_fields (const LwArguments *arguments, LwDesignFields *fields, GError **error)
{
  const char *brief = lw_arguments_get (arguments, "brief");

  if (brief != NULL && !lw_brief_parse (&fields->brief, brief, error))
    return lw_usage_blame (error, "brief");
  return lw_arguments_get_int (arguments, "columns", 1, LW_MAX_SQUARES, &fields->columns, error)
         && lw_arguments_get_int (arguments, "seconds-per-throw", LW_MIN_SECONDS_PER_THROW,
                                  LW_MAX_SECONDS_PER_THROW, &fields->seconds_per_throw, error)
         && lw_options_get_players (arguments, &fields->players, error)
         && override_rules (arguments, &fields->rules, error);
}

gboolean
lw_overrides_prepare (const LwArguments *arguments, LwReadOptions *options, GError **error)
{
  LwDesignFields trial = lw_design_fields_default (LW_MAX_SQUARES);

  if (!override_fields (arguments, &trial, error))
    return FALSE;

  *options = (LwReadOptions){
    .zero_based = lw_arguments_get_flag (arguments, "zero-based", FALSE),
    .has_start = lw_arguments_get (arguments, "start") != NULL,
    .start = trial.rules.start,
  };
  return lw_arguments_get_int (arguments, "squares", LW_MIN_SQUARES, LW_MAX_SQUARES,
                               &options->squares, error)
         && lw_arguments_get_int (arguments, "case", 1, G_MAXINT, &options->case_number, error);
}

LwDesign *
lw_overrides_apply (const LwArguments *arguments, LwDesign *design, GError **error)
{
  LwDesignFields fields = *design;

  if (!override_fields (arguments, &fields, error))
    return NULL;
  /* The design passed this check as it was, so the options are at fault. */
  if (!lw_design_fields_check (&fields, error))
    {
      lw_usage_blame (error, NULL);
      return NULL;
    }
  return lw_design_new (&fields);
}

int
lw_overrides_count_players (const LwArguments *arguments, LwDesign *design)
{
  if (lw_arguments_get (arguments, "players") != NULL || design->players > 1)
    return design->players;
  return LW_DEFAULT_TABLE_PLAYERS;
}
