/* A command's OUT: a file that is replaced whole or not at all, or standard output. */

#include "config.h"

#include "cli/lw-output.h"

#include <glib/gi18n.h>

#include "cli/lw-meter.h"
#include "cli/lw-options.h"
#include "cli/lw-terminal.h"
#include "cli/lw-usage.h"
#include "core/lw-error.h"
#include "core/lw-text.h"
#include "formats/lw-board-file.h"
#include "formats/lw-csv.h"
#include "formats/lw-file.h"

const char *const lw_design_format_names[] = { "ladders", "csv", NULL };

static int
find_extension (const char *path, const char *const *formats, int otherwise)
{
  const char *dot = strrchr (path, '.');

  for (int i = 0; dot != NULL && formats[i] != NULL; i++)
    if (g_ascii_strcasecmp (dot + 1, formats[i]) == 0)
      return i;
  return otherwise;
}

gboolean
lw_output_choose (LwOutput *output,
                  const LwArguments *arguments,
                  const char *const *formats,
                  int assumed,
                  GError **error)
{
  const char *path = lw_arguments_get (arguments, "output");
  g_autofree char *extensions = NULL;

  if (path == NULL || path[0] == '\0')
    return lw_usage_fail (error, _ ("Name the file to write with -o OUT."));

  if (g_str_equal (path, "-"))
    *output = (LwOutput){ NULL, 0 };
  else
    *output = (LwOutput){ path, find_extension (path, formats, assumed) };
  if (output->path == NULL && lw_options_want_json (arguments))
    return lw_usage_fail (error, _ ("With --json, OUT cannot be standard output too."));
  if (!lw_arguments_get_choice (arguments, "format", formats, &output->format, error))
    return FALSE;
  if (output->format != LW_NO_FORMAT)
    return TRUE;

  extensions = g_strjoinv (", .", (char **) formats);
  /* Translators: %s is a list of extensions that lacks its first dot: "pdf, .svg, .png". */
  return lw_usage_fail (error, _ ("OUT must end in one of these: .%s"), extensions);
}

/* Standard input may have been redirected from @file. A terminal or a pipe loses nothing. */
static gboolean
was_read (GFile *file, const LwInput *input)
{
  g_autoptr (GFile) source = input->file != NULL ? g_object_ref (input->file)
                                                 : g_file_new_for_path ("/dev/stdin");

  return g_file_test (g_file_peek_path (file), G_FILE_TEST_IS_REGULAR)
         && lw_file_is_same (file, source);
}

gboolean
lw_output_check (const LwOutput *output,
                 const LwInput *input,
                 gboolean is_board_file,
                 GError **error)
{
  g_autofree char *folder = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GFile) file = NULL;

  if (output->path == NULL)
    return TRUE;

  folder = g_path_get_dirname (output->path);
  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    {
      name = lw_text_clean (folder);
      g_set_error (error, LW_ERROR, LW_ERROR_INVALID, _ ("There is no folder “%s”."), name);
      return FALSE;
    }

  file = g_file_new_for_path (output->path);
  if (!lw_file_check_writable (file, error))
    return FALSE;

  /* Only a board file can be written back over itself with nothing lost. */
  if (input == NULL || (is_board_file && !input->imported) || !was_read (file, input))
    return TRUE;
  name = lw_text_clean (output->path);
  g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
               _ ("The board was read from “%s”, so that file is not overwritten."), name);
  return FALSE;
}

gboolean
lw_output_write (const LwOutput *output, GBytes *contents, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (LwMeter) meter = NULL;

  /* Ctrl+C may have come too late for the work to see it. */
  if (lw_meter_was_interrupted ())
    {
      lw_error_set_cancelled (error);
      return FALSE;
    }

  if (output->path == NULL)
    {
      lw_terminal_write (contents);
      return TRUE;
    }

  /* Holds Ctrl+C back, so that no temporary file is left behind. A pipe or a device needs none,
   * and may block for ever. */
  if (!g_file_test (output->path, G_FILE_TEST_EXISTS)
      || g_file_test (output->path, G_FILE_TEST_IS_REGULAR))
    meter = lw_meter_start ("");
  file = g_file_new_for_path (output->path);
  return lw_file_write (file, contents, NULL, NULL, error);
}

static void
warn_of_csv (LwDesign *design)
{
  const LwDesignFields usual = lw_design_fields_default (design->squares);
  gboolean bent = FALSE;

  for (int i = 0; i < design->n_jumps; i++)
    bent |= design->jumps[i].bend != 0;

  if (!lw_rules_play_alike (&design->rules, &usual.rules) || design->captions != NULL)
    lw_terminal_warn (NULL, _ ("CSV keeps the size and the jumps, but no rules or captions, and no "
                               "answers or pictures."));
  if (design->goal != 0 || lw_design_count_specials (design) > 0)
    lw_terminal_warn (NULL,
                      _ ("CSV keeps no goal and no special squares, so it holds another game."));
  if (design->theme != usual.theme || !lw_look_equal (&design->look, &usual.look) || bent)
    lw_terminal_warn (NULL,
                      _ ("CSV keeps no look: no theme, font, colours, background, logo or bends."));
  if (!lw_params_equal (lw_print_params, &design->print, &usual.print)
      || *design->paragraph != '\0')
    lw_terminal_warn (NULL, _ ("CSV keeps no print settings, and no paragraph for the leaflet."));
}

GBytes *
lw_output_encode_design (const LwOutput *output, LwDesign *design, GError **error)
{
  if (output->format == LW_DESIGN_FORMAT_BOARD)
    return lw_board_file_check_size (design, error) ? lw_board_file_write (design) : NULL;

  warn_of_csv (design);
  return lw_csv_write_design (design);
}
