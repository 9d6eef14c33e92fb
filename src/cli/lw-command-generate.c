/* ladderworks-cli generate: searches for a board that plays as asked. */

#include "config.h"

#include "cli/lw-command.h"
#include "cli/lw-generate-request.h"
#include "cli/lw-meter.h"
#include "cli/lw-options.h"
#include "cli/lw-output.h"
#include "cli/lw-terminal.h"
#include "cli/lw-usage.h"
#include "core/lw-error.h"
#include "formats/results/lw-json.h"
#include "report/figures/lw-figures-report.h"
#include "report/search/lw-search-wording.h"

/* An impossible request is the options' fault, unless the kept file is refused without them. */
static gboolean
check_request (const LwGeneratorRequest *request, const LwInput *kept, GError **error)
{
  LwGeneratorRequest plain = lw_generator_request_default (request->design);

  if (lw_generator_request_check (request, error))
    return TRUE;
  if (kept == NULL || lw_generator_request_check (&plain, NULL))
    return lw_usage_blame (error, NULL);
  g_prefix_error (error, "%s: ", kept->name);
  return FALSE;
}

static GPtrArray *
search (const LwGeneratorRequest *request, GError **error)
{
  g_autoptr (LwMeter) meter = lw_meter_start (_ ("Searching…"));

  return lw_generate (request, &meter->progress, error);
}

/* Any other verdict is a warning. */
static gboolean
is_plain_success (const LwCandidate *candidate)
{
  return candidate->reached && !candidate->cut_short;
}

static void
print_candidate (const LwCandidate *candidate, guint64 seed)
{
  g_autoptr (GPtrArray) tables = lw_table_list_new ();

  g_ptr_array_add (tables, lw_wording_candidate (candidate));
  if (candidate->figures != NULL && candidate->design->target.feel != LW_TARGET_FEEL_ANY)
    g_ptr_array_add (tables, lw_figures_report_feel (candidate->figures));
  lw_terminal_print_heading (candidate->design);
  lw_terminal_print_tables (tables, FALSE);
  lw_terminal_print ("\n");
  if (is_plain_success (candidate))
    lw_terminal_take_line (lw_wording_candidate_verdict (candidate, FALSE));
  lw_terminal_take_line (lw_terminal_word_seed (seed));
}

static LwExit
deliver (const LwArguments *arguments,
         const LwCandidate *candidate,
         guint64 seed,
         const LwInput *kept,
         const LwOutput *output,
         GError **error)
{
  g_autoptr (LwDesign) design = lw_generate_request_restore_locks (candidate->design, kept);
  g_autoptr (GBytes) contents = lw_output_encode_design (output, design, error);
  g_autofree char *verdict = lw_wording_candidate_verdict (candidate, FALSE);
  g_autofree char *seed_line = lw_terminal_word_seed (seed);

  if (contents == NULL || !lw_output_write (output, contents, error))
    return LW_EXIT_REFUSED;

  if (lw_options_want_json (arguments))
    lw_terminal_take_json (lw_json_from_candidate (candidate, seed));
  else if (output->path != NULL)
    print_candidate (candidate, seed);
  else
    lw_terminal_tell ("%s", seed_line);

  if (!is_plain_success (candidate))
    lw_terminal_warn (NULL, verdict);
  return candidate->reached ? LW_EXIT_DONE : LW_EXIT_MISSED;
}

static LwExit
run (const LwArguments *arguments, GError **error)
{
  const char *keep = lw_arguments_get (arguments, "keep");
  g_autoptr (LwInput) kept = NULL;
  g_autoptr (LwDesign) design = NULL;
  g_autoptr (GPtrArray) candidates = NULL;
  LwGeneratorRequest request;
  LwTarget target;
  LwOutput output;

  if (!lw_output_choose (&output, arguments, lw_design_format_names, LW_DESIGN_FORMAT_BOARD, error)
      || !lw_generate_request_read (arguments, &request, &target, error))
    return LW_EXIT_USAGE;
  if (keep != NULL)
    {
      kept = lw_input_read (arguments, keep, LW_INPUT_POSSIBLE, error);
      if (kept == NULL)
        return LW_EXIT_REFUSED;
    }
  request.design = design = lw_generate_request_make_design (arguments, kept, &target, error);
  if (design == NULL || !check_request (&request, kept, error)
      || !lw_output_check (&output, kept, output.format == LW_DESIGN_FORMAT_BOARD, error))
    return LW_EXIT_REFUSED;

  candidates = search (&request, error);
  if (candidates != NULL)
    return deliver (arguments, candidates->pdata[0], request.seed, kept, &output, error);
  if (!g_error_matches (*error, LW_ERROR, LW_ERROR_INVALID))
    return LW_EXIT_REFUSED;

  /* The request was sound, so the time ran out with no board at all. */
  if (lw_options_want_json (arguments))
    lw_terminal_take_json (lw_json_from_candidate (NULL, request.seed));
  return LW_EXIT_MISSED;
}

static const char *const examples[] = {
  "-o new.ladders --mean 35",
  "-o party.ladders --minutes 15 --feel lively",
  "-o quick.ladders --mean min --seconds 30 --no-tidy",
  "-o done.ladders --keep half.ladders --mean 40",
  "-o a.ladders --brief free --squares 30 --minutes 10",
  NULL,
};

static const GOptionEntry options[] = {
  LW_OPTION_OUTPUT,
  LW_OPTION_FORMAT ("ladders|csv"),
  LW_OPTION ("mean",
             "X|min|max",
             N_ ("Aim for this average of throws for one player, or for the quickest or the "
                 "slowest board")),
  LW_OPTION ("minutes", "X", N_ ("Aim for this average of minutes for all the players")),
  LW_OPTION ("tolerance", "D", N_ ("How near to the target is near enough (default: 0.05)")),
  LW_OPTION ("snakes", "A", N_ ("How many snakes (default: by the brief)")),
  LW_OPTION ("ladders", "B", N_ ("How many ladders (default: by the brief)")),
  LW_OPTION ("max-sd", "X", N_ ("The greatest spread allowed, in throws")),
  LW_OPTION ("min-shortest", "K", N_ ("No game may be won in fewer throws than this")),
  LW_OPTION ("feel",
             "any|lively|gentle",
             N_ ("A lead that often changes hands, or short falls and few wasted throws")),
  LW_OPTION ("max-fall", "K", N_ ("No snake may be longer than this")),
  LW_OPTION ("safe-from", "S", N_ ("No snake’s head may be on this square or above")),
  LW_OPTION ("keep",
             "FILE",
             N_ ("Build on this board. Its locked jumps stay, or all its jumps if none is locked")),
  LW_FLAG ("no-tidy", N_ ("Let jumps cross, lean and crowd")),
  LW_OPTION_SEED,
  LW_OPTION ("seconds", "T", N_ ("The longest that the search may take (default: 10)")),
  LW_OPTION_SAVED_PLAYERS,
  LW_OPTION_SECONDS_PER_THROW,
  G_OPTION_ENTRY_NULL,
};

const LwCommand lw_command_generate = {
  .name = "generate",
  .synopsis = "-o OUT --mean X|min|max",
  .summary = N_ ("Make a board that plays as you ask"),
  .description = N_ (
      "Searches for a board that meets the brief, can always be won and plays as you "
      "ask. If the target is missed, the nearest board is saved and the exit status "
      "is 3. The brief is the standard one unless --brief or --keep gives another."),
  .examples = examples,
  .options = options,
  .run = run,
};
