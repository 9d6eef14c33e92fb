/* What `generate` is asked for, put together from its options and the file to keep. */

#include "config.h"

#include "cli/lw-generate-request.h"

#include "cli/lw-options.h"
#include "cli/lw-overrides.h"
#include "cli/lw-terminal.h"
#include "cli/lw-usage.h"

static gboolean
read_aim (const LwArguments *arguments, LwTarget *target, GError **error)
{
  const char *mean = lw_arguments_get (arguments, "mean");

  if (!lw_arguments_exclude (arguments, "mean", "minutes", error))
    return FALSE;
  if (mean == NULL && lw_arguments_get (arguments, "minutes") == NULL)
    return lw_usage_fail (error, _ ("Say what to aim for, with --mean or --minutes."));

  if (mean == NULL)
    target->kind = LW_TARGET_MINUTES;
  else if (g_str_equal (mean, "min"))
    target->kind = LW_TARGET_QUICKEST;
  else if (g_str_equal (mean, "max"))
    target->kind = LW_TARGET_SLOWEST;
  else
    target->kind = LW_TARGET_MEAN;

  return lw_arguments_get_real (arguments, target->kind == LW_TARGET_MEAN ? "mean" : "minutes",
                                LW_ABOVE_ZERO, &target->value, error);
}

static gboolean
read_character (const LwArguments *arguments, LwTarget *target, GError **error)
{
  const LwParam *feel = lw_params_find (lw_params_find (lw_design_params, "target")->members,
                                        "feel");
  int choice = LW_TARGET_FEEL_ANY;

  if (!lw_arguments_get_choice (arguments, "feel", feel->choices, &choice, error))
    return FALSE;
  target->feel = choice;
  return lw_arguments_get_int (arguments, "max-fall", 1, LW_MAX_SQUARES, &target->max_fall, error)
         && lw_arguments_get_int (arguments, "safe-from", 1, LW_MAX_SQUARES, &target->safe_from,
                                  error);
}

gboolean
lw_generate_request_read (const LwArguments *arguments,
                          LwGeneratorRequest *request,
                          LwTarget *target,
                          GError **error)
{
  int *counts = request->counts;

  *target = (LwTarget){
    .tolerance = LW_DEFAULT_TOLERANCE,
    .tidy = lw_arguments_get_flag (arguments, "tidy", TRUE),
  };
  *request = lw_generator_request_default (NULL);

  return read_aim (arguments, target, error) && read_character (arguments, target, error)
         && lw_arguments_get_real (arguments, "tolerance", LW_FROM_ZERO, &target->tolerance, error)
         && lw_arguments_get_real (arguments, "max-sd", LW_ABOVE_ZERO, &target->max_sd, error)
         && lw_arguments_get_int (arguments, "min-shortest", 0, LW_MAX_SQUARES,
                                  &target->min_shortest, error)
         && lw_arguments_get_int (arguments, "snakes", 0, LW_MAX_JUMPS, &counts[LW_SNAKE], error)
         && lw_arguments_get_int (arguments, "ladders", 0, LW_MAX_JUMPS, &counts[LW_LADDER], error)
         && lw_arguments_get_real (arguments, "seconds", LW_ABOVE_ZERO, &request->seconds, error)
         && lw_options_get_seed (arguments, &request->seed, error);
}

/* Of snakes and ladders: special squares stay in any case. */
static int
count_locks (LwDesign *design)
{
  int locks = 0;

  for (int i = 0; i < design->n_jumps; i++)
    locks += design->jumps[i].locked && !lw_jump_is_special (&design->jumps[i]);
  return locks;
}

static LwDesign *
with_every_lock (LwDesign *design, gboolean locked)
{
  g_autofree LwJump *jumps = g_new (LwJump, design->n_jumps);
  LwDesignFields fields = *design;

  for (int i = 0; i < design->n_jumps; i++)
    {
      jumps[i] = design->jumps[i];
      if (!lw_jump_is_special (&jumps[i]))
        jumps[i].locked = locked;
    }
  fields.jumps = jumps;
  return lw_design_new (&fields);
}

static LwDesign *
make_empty_design (const LwArguments *arguments, GError **error)
{
  LwBrief standard = lw_brief_preset (LW_BRIEF_STANDARD);
  g_autoptr (LwDesign) empty = NULL;
  LwDesignFields fields;
  LwReadOptions size;

  if (!lw_overrides_prepare (arguments, &size, error))
    return NULL;
  fields = lw_design_fields_default (size.squares > 0 ? size.squares : standard.squares);
  fields.brief = standard;
  empty = lw_design_new (&fields);
  return lw_overrides_apply (arguments, empty, error);
}

static LwDesign *
make_kept_design (const LwInput *kept)
{
  int locks = count_locks (kept->design);

  if (locks == kept->design->n_jumps - lw_design_count_specials (kept->design))
    return lw_design_ref (kept->design);

  /* Whoever lists a few jumps in a file, with no way to lock them, means them all. */
  if (locks == 0)
    {
      lw_terminal_tell ("%s: %s", kept->name, _ ("No jump is locked, so all of them are kept."));
      return with_every_lock (kept->design, TRUE);
    }
  lw_terminal_tell ("%s: %s", kept->name, _ ("Only the locked jumps are kept."));
  return lw_design_ref (kept->design);
}

LwDesign *
lw_generate_request_make_design (const LwArguments *arguments,
                                 const LwInput *kept,
                                 const LwTarget *target,
                                 GError **error)
{
  g_autoptr (LwDesign) base = kept != NULL ? make_kept_design (kept)
                                           : make_empty_design (arguments, error);
  LwDesignFields fields;

  if (base == NULL)
    return NULL;
  fields = *base;
  fields.target = *target;
  if (target->kind == LW_TARGET_MINUTES || target->feel != LW_TARGET_FEEL_ANY)
    fields.players = lw_overrides_count_players (arguments, base);
  if (!lw_design_fields_check (&fields, error))
    {
      lw_usage_blame (error, NULL);
      return NULL;
    }
  return lw_design_new (&fields);
}

LwDesign *
lw_generate_request_restore_locks (LwDesign *found, const LwInput *kept)
{
  if (kept != NULL && count_locks (kept->design) == 0)
    return with_every_lock (found, FALSE);
  return lw_design_ref (found);
}
