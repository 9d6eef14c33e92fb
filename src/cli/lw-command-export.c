/* ladderworks-cli export: a board to print or to play in a browser, or its design report. */

#include "config.h"

#include "cli/lw-command.h"
#include "cli/lw-meter.h"
#include "cli/lw-options.h"
#include "cli/lw-output.h"
#include "cli/lw-overrides.h"
#include "cli/lw-print-arguments.h"
#include "cli/lw-terminal.h"
#include "cli/lw-usage.h"
#include "formats/results/lw-json.h"
#include "render/print/lw-export.h"

/* In place of an LwTheme. */
#define THEME_OF_FILE (-1)

#define MOST_SHEETS 9

static gboolean
check_combination (const LwArguments *arguments, LwExportFormat format, GError **error)
{
  static const char *const rivals[][2] = {
    { "sheets", "board-mm" }, { "sheets", "product" }, { "dpi", "pixels" },
    { "report", "product" },  { "report", "guides" },  { "report", "folds" },
    { "report", "safe-mm" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rivals); i++)
    if (!lw_arguments_exclude (arguments, rivals[i][0], rivals[i][1], error))
      return FALSE;
  if (format != LW_EXPORT_SVG && lw_arguments_get_flag (arguments, "outlines", FALSE))
    return lw_usage_fail (error,
                          _ ("--outlines is only for SVG. A PDF carries its fonts with it."));
  return lw_print_arguments_check (arguments, error);
}

/* Reads all but the print settings. */
static gboolean
read_options (const LwArguments *arguments, LwPrintOptions *options, GError **error)
{
  int paper = options->paper;

  if (!lw_arguments_get_choice (arguments, "paper", lw_paper_names, &paper, error)
      || !lw_arguments_get_int (arguments, "sheets", 1, MOST_SHEETS, &options->sheets, error)
      || !lw_arguments_get_int (arguments, "pixels", LW_MIN_PIXELS, LW_MAX_PIXELS, &options->pixels,
                                error))
    return FALSE;

  options->paper = paper;
  options->title = lw_arguments_get_flag (arguments, "title", options->title);
  options->cut_outs = lw_arguments_get_flag (arguments, "cut-outs", FALSE);
  options->leaflet = lw_arguments_get_flag (arguments, "leaflet", FALSE);
  options->questions = lw_arguments_get_flag (arguments, "questions", FALSE);
  options->report = lw_arguments_get_flag (arguments, "report", FALSE);
  options->guides = lw_arguments_get_flag (arguments, "guides", FALSE);
  options->outlines = lw_arguments_get_flag (arguments, "outlines", FALSE);
  return TRUE;
}

/* Gives @options the print settings of @design, where no option says otherwise. */
static void
adopt_settings (const LwArguments *arguments, LwDesign *design, LwPrintOptions *options)
{
  options->print = design->print;
  if (lw_arguments_get (arguments, "paper") == NULL)
    options->paper = lw_print_options_for_design (design).paper;
  if (lw_arguments_get (arguments, "pixels") != NULL)
    options->print.dpi = 0;
}

static LwDesign *
dress_design (const LwArguments *arguments, LwDesign *design, int theme, GError **error)
{
  LwDesignFields fields = *design;

  fields.players = lw_overrides_count_players (arguments, design);
  if (theme != THEME_OF_FILE)
    fields.theme = theme;
  return lw_print_arguments_apply (arguments, &fields, error);
}

static void
warn_by_line (const char *name, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    lw_terminal_warn (name, lines[i]);
}

static GBytes *
draw (LwDesign *design,
      LwExportFormat format,
      const LwPrintOptions *options,
      char **warning,
      GError **error)
{
  g_autoptr (LwMeter) meter = lw_meter_start (_ ("Drawing…"));

  return lw_export_and_warn (design, format, options, &meter->progress, warning, error);
}

static LwExit
run (const LwArguments *arguments, GError **error)
{
  LwPrintOptions options = lw_print_options_default ();
  g_autoptr (LwInput) input = NULL;
  g_autoptr (LwDesign) design = NULL;
  g_autoptr (GBytes) contents = NULL;
  g_autofree char *warning = NULL;
  int theme = THEME_OF_FILE;
  LwOutput output;

  if (!lw_output_choose (&output, arguments, lw_export_extensions, LW_NO_FORMAT, error)
      || !check_combination (arguments, output.format, error)
      || !read_options (arguments, &options, error)
      || !lw_arguments_get_choice (
          arguments, "theme", lw_params_find (lw_design_params, "theme")->choices, &theme, error)
      || !lw_export_check (output.format, &options, error))
    {
      lw_usage_blame (error, NULL);
      return LW_EXIT_USAGE;
    }
  input = lw_input_read_first (arguments, error);
  if (input == NULL || !lw_output_check (&output, input, FALSE, error))
    return LW_EXIT_REFUSED;

  design = dress_design (arguments, input->design, theme, error);
  if (design == NULL)
    return LW_EXIT_USAGE;
  adopt_settings (arguments, design, &options);
  contents = draw (design, output.format, &options, &warning, error);
  /* Ctrl+C can come after the drawing's last look for it. */
  if (contents != NULL && lw_meter_was_interrupted ())
    return LW_EXIT_INTERRUPTED;
  if (contents == NULL || !lw_output_write (&output, contents, error))
    return LW_EXIT_REFUSED;
  if (warning != NULL)
    warn_by_line (input->name, warning);
  if (lw_options_want_json (arguments))
    lw_terminal_take_json (lw_json_from_output (output.path, contents));
  return LW_EXIT_DONE;
}

static const char *const examples[] = {
  "garden.ladders -o garden.pdf",
  "garden.ladders -o report.pdf --report --players 4",
  "garden.ladders -o large.pdf --paper a3 --board-mm 400",
  "garden.ladders -o box.pdf --product bi-fold --leaflet",
  "thirty.ladders -o thirty.png --theme line-art",
  "quiz.ladders -o quiz.html --players 4",
  NULL,
};

static const GOptionEntry options[] = {
  LW_OPTION_OUTPUT,
  LW_OPTION_FORMAT ("pdf|svg|png|html"),
  LW_FLAG ("report", N_ ("Write the design report in place of the board")),
  LW_OPTION ("paper",
             "a4|a3|letter|board",
             N_ ("The paper, or one sheet as large as the board (default: by locale)")),
  LW_OPTION ("sheets", "1|2|4|9", N_ ("Fit the board to this many sheets (default: 1)")),
  LW_OPTIONS_PRINT,
  LW_FLAG ("guides", N_ ("Draw the trim, the safe margin and the folds")),
  LW_FLAG ("outlines", N_ ("Turn the lettering of an SVG into shapes")),
  LW_FLAG ("leaflet", N_ ("Add a rules leaflet for the box")),
  LW_FLAG ("questions", N_ ("Add the questions by square, and an answer key")),
  LW_FLAG ("cut-outs", N_ ("Add a page with the rules, pieces, and a die or spinner")),
  LW_FLAG ("no-title", N_ ("Leave the title off the board")),
  LW_OPTION ("theme",
             "colourful|calm|line-art|painted|lesson",
             N_ ("The artwork (default: the file’s)")),
  LW_OPTION ("pixels", "N", N_ ("The width of a PNG")),
  LW_OPTION_SAVED_PLAYERS,
  LW_OPTION_SECONDS_PER_THROW,
  G_OPTION_ENTRY_NULL,
};

const LwCommand lw_command_export = {
  .name = "export",
  .synopsis = "FILE -o OUT",
  .summary = N_ ("Make a PDF, SVG, PNG or playable web page of a board"),
  .description = N_ ("Draws a board as .pdf, .svg or .png, by the extension of OUT, or makes an "
                     ".html page that plays its game. Only a PDF can "
                     "hold further pages. The size and print settings that a board has saved "
                     "are the defaults."),
  .examples = examples,
  .options = options,
  .min_files = 1,
  .max_files = 1,
  .run = run,
};
