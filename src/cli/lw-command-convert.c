/* ladderworks-cli convert: a board in any form to a board file or CSV. */

#include "config.h"

#include "cli/lw-command.h"
#include "cli/lw-options.h"
#include "cli/lw-output.h"
#include "cli/lw-terminal.h"
#include "formats/results/lw-json.h"

static LwExit
run (const LwArguments *arguments, GError **error)
{
  g_autoptr (LwInput) input = NULL;
  g_autoptr (GBytes) contents = NULL;
  LwOutput output;

  if (!lw_output_choose (&output, arguments, lw_design_format_names, LW_NO_FORMAT, error))
    return LW_EXIT_USAGE;
  input = lw_input_read_first (arguments, error);
  if (input == NULL
      || !lw_output_check (&output, input, output.format == LW_DESIGN_FORMAT_BOARD, error))
    return LW_EXIT_REFUSED;

  contents = lw_output_encode_design (&output, input->design);
  if (!lw_output_write (&output, contents, error))
    return LW_EXIT_REFUSED;
  if (lw_options_want_json (arguments))
    lw_terminal_take_json (lw_json_from_output (output.path, contents));
  return LW_EXIT_DONE;
}

static const char *const examples[] = {
  "jumps.csv -o board.ladders",
  "garden.ladders -o garden.csv",
  "classic.ladders --finish bounce -o bounce.ladders",
  NULL,
};

static const GOptionEntry options[] = {
  LW_OPTION_OUTPUT,
  LW_OPTION_FORMAT ("ladders|csv"),
  G_OPTION_ENTRY_NULL,
};

const LwCommand lw_command_convert = {
  .name = "convert",
  .synopsis = "FILE -o OUT",
  .summary = N_ ("Save a board as a board file or as CSV"),
  .description = N_ ("Saves a board as .ladders or .csv, by the extension of OUT. The options for "
                     "the board and the rules are saved with it."),
  .examples = examples,
  .options = options,
  .min_files = 1,
  .max_files = 1,
  .run = run,
};
