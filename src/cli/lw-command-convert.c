/* ladderworks-cli convert: a board in any form to a board file or CSV. */

#include "config.h"

#include "cli/lw-command.h"
#include "cli/lw-options.h"
#include "cli/lw-output.h"
#include "cli/lw-print-arguments.h"
#include "cli/lw-terminal.h"
#include "cli/lw-usage.h"
#include "core/lw-error.h"
#include "formats/lw-caption-table.h"
#include "formats/lw-file.h"
#include "formats/lw-reading.h"
#include "formats/results/lw-json.h"
#include "render/art/images/lw-picture.h"

/* Sets *@file to the one that the option @name gives, if it does, unless OUT would replace that. */
static gboolean
find_file (const LwArguments *arguments,
           const char *name,
           const LwOutput *output,
           GFile **file,
           GError **error)
{
  const char *path = lw_arguments_get (arguments, name);
  g_autoptr (GFile) out = output->path != NULL ? g_file_new_for_path (output->path) : NULL;

  if (path == NULL)
    return TRUE;
  if (path[0] == '\0')
    return lw_usage_fail (error, _ ("Name a file after --%s."), name);

  *file = g_file_new_for_path (path);
  if (out == NULL || !lw_file_is_same (*file, out))
    return TRUE;
  g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
               _ ("OUT is the file of --%s, so it is not overwritten."), name);
  return FALSE;
}

/* Sets *@image, unless @file is NULL. */
static gboolean
read_image (GFile *file, LwImage **image, GError **error)
{
  if (file == NULL)
    return TRUE;

  *image = lw_file_read_image (file, NULL, error);
  if (*image == NULL)
    return FALSE;
  if (lw_picture_check (*image, error))
    return TRUE;
  lw_file_blame (file, error);
  return FALSE;
}

/* The options for the board and the rules are not meant for @file, so it is read as it is. */
static LwDesign *
take_look (LwDesign *design, GFile *file, GError **error)
{
  g_autoptr (GBytes) source = lw_file_read (file, NULL, error);
  g_autoptr (LwReading) reading = NULL;

  if (source == NULL)
    return NULL;
  reading = lw_reading_attempt (source, NULL, error);
  if (reading != NULL && reading->form == LW_FORM_NATIVE)
    return lw_design_with_look_of (design, reading->design);

  if (reading != NULL)
    g_set_error_literal (error, LW_ERROR, LW_ERROR_INVALID,
                         _ ("It is not a board file, so it has no look."));
  lw_file_blame (file, error);
  return NULL;
}

/* Returns @design with the look that @arguments ask for. An image goes over a look that is taken.
 */
static LwDesign *
dress (LwDesign *design, const LwArguments *arguments, const LwOutput *output, GError **error)
{
  g_autoptr (GFile) model_file = NULL;
  g_autoptr (GFile) background_file = NULL;
  g_autoptr (GFile) logo_file = NULL;
  g_autoptr (LwImage) background = NULL;
  g_autoptr (LwImage) logo = NULL;
  g_autoptr (LwDesign) base = NULL;
  LwDesignFields fields;

  if (!find_file (arguments, "look-from", output, &model_file, error)
      || !find_file (arguments, "background", output, &background_file, error)
      || !find_file (arguments, "logo", output, &logo_file, error)
      || !read_image (background_file, &background, error) || !read_image (logo_file, &logo, error))
    return NULL;
  base = model_file != NULL ? take_look (design, model_file, error) : lw_design_ref (design);
  if (base == NULL)
    return NULL;

  fields = *base;
  if (background != NULL)
    fields.look.background = background;
  if (logo != NULL)
    fields.look.logo = logo;
  return lw_design_new (&fields);
}

/* Returns @design with the table of --captions, if there is one, and tells what that did. */
static LwDesign *
add_captions (LwDesign *design,
              const LwArguments *arguments,
              const LwOutput *output,
              GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (LwCaptionTable) table = NULL;
  g_autofree char *name = NULL;
  g_autofree char *summary = NULL;
  LwDesignFields fields = *design;

  if (!find_file (arguments, "captions", output, &file, error))
    return NULL;
  if (file == NULL)
    return lw_design_ref (design);
  table = lw_caption_table_load (file, design,
                                 &(LwCaptionOptions){ .check_picture = lw_picture_check }, error);
  if (table == NULL)
    return NULL;

  name = lw_file_dup_name (file);
  summary = lw_caption_table_summarise (table);
  lw_terminal_tell ("%s: %s", name, summary);
  for (guint i = 0; i < table->notes->len; i++)
    lw_terminal_tell ("%s: %s", name, (const char *) table->notes->pdata[i]);
  for (guint i = 0; i < table->warnings->len; i++)
    lw_terminal_warn (name, table->warnings->pdata[i]);
  fields.captions = table->captions;
  return lw_design_new (&fields);
}

static LwExit
run (const LwArguments *arguments, GError **error)
{
  g_autoptr (LwInput) input = NULL;
  g_autoptr (LwDesign) sized = NULL;
  g_autoptr (LwDesign) dressed = NULL;
  g_autoptr (LwDesign) design = NULL;
  g_autoptr (GBytes) contents = NULL;
  LwOutput output;

  if (!lw_output_choose (&output, arguments, lw_design_format_names, LW_NO_FORMAT, error)
      || !lw_print_arguments_check (arguments, error))
    return LW_EXIT_USAGE;
  input = lw_input_read_first (arguments, error);
  if (input == NULL
      || !lw_output_check (&output, input, output.format == LW_DESIGN_FORMAT_BOARD, error))
    return LW_EXIT_REFUSED;

  sized = lw_print_arguments_apply (arguments, input->design, error);
  dressed = sized != NULL ? dress (sized, arguments, &output, error) : NULL;
  design = dressed != NULL ? add_captions (dressed, arguments, &output, error) : NULL;
  contents = design != NULL ? lw_output_encode_design (&output, design, error) : NULL;
  if (contents == NULL || !lw_output_write (&output, contents, error))
    return LW_EXIT_REFUSED;
  if (lw_options_want_json (arguments))
    lw_terminal_take_json (lw_json_from_output (output.path, contents));
  return LW_EXIT_DONE;
}

static const char *const examples[] = {
  "jumps.csv -o board.ladders",
  "garden.ladders -o garden.csv",
  "classic.ladders --finish bounce -o bounce.ladders",
  "thirty.ladders --captions quiz.xlsx -o quiz.ladders",
  "garden.ladders --logo logo.svg -o branded.ladders",
  "garden.ladders --product quad-fold -o boxed.ladders",
  NULL,
};

static const GOptionEntry options[] = {
  LW_OPTION_OUTPUT,
  LW_OPTION_FORMAT ("ladders|csv"),
  LW_OPTION ("captions", "TABLE", N_ ("Captions, answers and pictures, from CSV or a workbook")),
  LW_OPTION ("background", "IMAGE", N_ ("A PNG, JPEG or SVG image under the squares")),
  LW_OPTION ("logo", "IMAGE", N_ ("An image in the frame")),
  LW_OPTION ("look-from", "BOARD", N_ ("Take the theme and look of this board file")),
  LW_OPTIONS_PRINT,
  G_OPTION_ENTRY_NULL,
};

const LwCommand lw_command_convert = {
  .name = "convert",
  .synopsis = "FILE -o OUT",
  .summary = N_ ("Save a board as a board file or as CSV"),
  .description = N_ ("Saves a board as .ladders or .csv, by the extension of OUT. The options for "
                     "the board, the rules and printing are saved with it."),
  .examples = examples,
  .options = options,
  .min_files = 1,
  .max_files = 1,
  .run = run,
};
