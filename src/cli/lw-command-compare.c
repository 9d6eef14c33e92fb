/* ladderworks-cli compare: the exact figures of several boards, side by side. */

#include "config.h"

#include "cli/lw-command.h"
#include "cli/lw-options.h"
#include "cli/lw-output.h"
#include "cli/lw-solve.h"
#include "cli/lw-terminal.h"
#include "cli/lw-usage.h"
#include "core/lw-text.h"
#include "formats/lw-csv.h"
#include "formats/lw-file.h"
#include "formats/results/lw-json.h"
#include "render/print/lw-comparison-page.h"

typedef enum
{
  FORMAT_PDF,
  FORMAT_CSV,
} Format;

static const char *const format_names[] = { "pdf", "csv", NULL };
static const char *const paper_names[] = { "a4", "a3", "letter", NULL }; /* by LwPaper */

/* What the options ask for. */
typedef struct
{
  LwOutput output; /* its format is LW_NO_FORMAT if the figures are only printed */
  int paper;
} Wishes;

static gboolean
read_wishes (const LwArguments *arguments, Wishes *wishes, GError **error)
{
  *wishes = (Wishes){ { NULL, LW_NO_FORMAT }, lw_print_options_default ().paper };

  if (!lw_arguments_get_choice (arguments, "paper", paper_names, &wishes->paper, error))
    return FALSE;
  if (lw_arguments_get (arguments, "output") == NULL
      && lw_arguments_get (arguments, "format") == NULL
      && lw_arguments_get (arguments, "paper") == NULL)
    return TRUE;
  if (!lw_arguments_exclude (arguments, "output", "csv", error)
      || !lw_output_choose (&wishes->output, arguments, format_names, LW_NO_FORMAT, error))
    return FALSE;
  if (wishes->output.format == FORMAT_PDF && arguments->files->len > LW_MAX_BOARDS_ON_PAGE)
    return lw_usage_fail (error, _ ("The page holds up to %d boards. CSV holds any number."),
                          LW_MAX_BOARDS_ON_PAGE);
  return TRUE;
}

/* Reads every file before any is solved, so that a refusal comes at once. */
static GPtrArray *
read_inputs (const LwArguments *arguments, const LwOutput *output, GError **error)
{
  g_autoptr (GPtrArray) inputs = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_input_free);
  int from_standard_input = 0;

  for (guint i = 0; i < arguments->files->len; i++)
    from_standard_input += g_str_equal (arguments->files->pdata[i], "-");
  if (from_standard_input > 1)
    {
      lw_usage_fail (error, _ ("Standard input can be read only once."));
      return NULL;
    }

  for (guint i = 0; i < arguments->files->len; i++)
    {
      LwInput *input = lw_input_read (arguments, arguments->files->pdata[i], LW_INPUT_POSSIBLE,
                                      error);

      if (input == NULL)
        return NULL;
      g_ptr_array_add (inputs, input);
      if (!lw_output_check (output, input, FALSE, error))
        return NULL;
    }
  return g_steal_pointer (&inputs);
}

static GStrv
read_names (const char *list, guint n_boards, GError **error)
{
  g_auto (GStrv) names = g_strsplit (list, ",", -1);
  gboolean usable = g_strv_length (names) == n_boards;

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *typed = names[i];

      names[i] = lw_text_shorten (typed, LW_MAX_NAME_LENGTH);
      usable = usable && *names[i] != '\0';
      for (guint k = 0; k < i; k++)
        usable = usable && !g_str_equal (names[k], names[i]);
    }
  if (usable)
    return g_steal_pointer (&names);
  lw_usage_fail (error, _ ("--names needs a different name for each file, with commas between."));
  return NULL;
}

/* A title that several boards have tells none of them apart. */
static char *
name_for_page (const GPtrArray *inputs, const LwInput *input, GStrv taken)
{
  g_autofree char *file_name = input->file != NULL ? lw_file_dup_name (input->file) : NULL;
  const char *title = input->design->title;

  for (guint i = 0; i < inputs->len && file_name != NULL; i++)
    {
      const LwInput *other = inputs->pdata[i];

      if (other != input && g_str_equal (other->design->title, title))
        title = "";
    }
  return lw_comparison_name (title, file_name, (const char *const *) taken);
}

/* Whoever typed the files knows the boards by those, but whoever is handed the page does not. */
static GStrv
name_boards (const LwArguments *arguments, const GPtrArray *inputs, int format, GError **error)
{
  GStrv names;

  if (lw_arguments_get (arguments, "names") != NULL)
    return read_names (lw_arguments_get (arguments, "names"), inputs->len, error);

  names = g_new0 (char *, inputs->len + 1);
  for (guint i = 0; i < inputs->len; i++)
    {
      const LwInput *input = inputs->pdata[i];

      names[i] = format == FORMAT_PDF ? name_for_page (inputs, input, names)
                                      : g_strdup (input->name);
    }
  return names;
}

static void
clear_compared (gpointer compared)
{
  lw_figures_unref (((LwCompared *) compared)->figures);
}

/* Returns a GArray of LwCompared, which borrow their @names. */
static GArray *
solve_all (const LwArguments *arguments, const GPtrArray *inputs, GStrv names, GError **error)
{
  LwFiguresParts parts = lw_options_want_json (arguments) ? LW_FIGURES_FULL
                                                          : LW_FIGURES_GAME | LW_FIGURES_FEEL;
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (LwCompared));

  g_array_set_clear_func (boards, clear_compared);
  for (guint i = 0; i < inputs->len; i++)
    {
      const LwInput *input = inputs->pdata[i];
      LwCompared board = { names[i], lw_solve (arguments, input, parts, error) };

      if (board.figures != NULL)
        g_array_append_val (boards, board);
      if (*error != NULL)
        return NULL;
    }
  return g_steal_pointer (&boards);
}

/* Minutes compare only at one pace, unless each board is to be played as its file says. */
static double
get_pace (const LwArguments *arguments, const LwCompared *boards)
{
  return g_strcmp0 (lw_arguments_get (arguments, "players"), "file") == 0
             ? LW_OWN_PACE
             : boards[0].figures->design->seconds_per_throw;
}

static void
print_json (const LwArguments *arguments, const LwCompared *boards, int n_boards)
{
  json_t *list = json_array ();

  for (int i = 0; i < n_boards; i++)
    json_array_append_new (
        list,
        lw_json_from_compared (arguments->files->pdata[i], boards[i].figures,
                               lw_compared_get_pace (&boards[i], get_pace (arguments, boards))));
  lw_terminal_take_json (json_pack ("{so}", "boards", list));
}

static gboolean
put_out (const LwArguments *arguments,
         const Wishes *wishes,
         const LwCompared *boards,
         int n_boards,
         GError **error)
{
  double pace = get_pace (arguments, boards);
  g_autoptr (GPtrArray) tables = lw_table_list_new ();
  g_autoptr (GBytes) contents = NULL;

  g_ptr_array_add (tables, lw_comparison_table (boards, n_boards, pace));
  if (wishes->output.format == FORMAT_PDF)
    contents = lw_comparison_page_write (boards, n_boards, pace, wishes->paper);
  else if (wishes->output.format == FORMAT_CSV)
    contents = lw_csv_write_tables (tables);
  if (contents != NULL && !lw_output_write (&wishes->output, contents, error))
    return FALSE;

  if (lw_options_want_json (arguments))
    print_json (arguments, boards, n_boards);
  else if (contents == NULL)
    lw_terminal_print_tables (tables, lw_options_want_csv (arguments));
  return TRUE;
}

static LwExit
run (const LwArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) inputs = NULL;
  g_auto (GStrv) names = NULL;
  g_autoptr (GArray) boards = NULL;
  Wishes wishes;

  if (!read_wishes (arguments, &wishes, error))
    return LW_EXIT_USAGE;
  inputs = read_inputs (arguments, &wishes.output, error);
  names = inputs != NULL ? name_boards (arguments, inputs, wishes.output.format, error) : NULL;
  boards = names != NULL ? solve_all (arguments, inputs, names, error) : NULL;
  if (boards == NULL
      || !put_out (arguments, &wishes, &g_array_index (boards, LwCompared, 0), (int) boards->len,
                   error))
    return LW_EXIT_REFUSED;
  return LW_EXIT_DONE;
}

static const char *const examples[] = {
  "garden.ladders classic.ladders",
  "drafts/*.ladders --players 4 --csv",
  "editions/*.ladders --players file -o editions.pdf",
  NULL,
};

static const GOptionEntry options[] = {
  LW_OPTION ("players",
             "P",
             N_ ("Players, 1 to 8, or “file” for each board’s own players and pace (default: 2)")),
  LW_OPTION_SECONDS_PER_THROW,
  LW_OPTION ("names", "A,B…", N_ ("What to call the boards, in the order of their files")),
  LW_OPTION_CSV,
  LW_OPTION_OUTPUT,
  LW_OPTION_FORMAT ("pdf|csv"),
  LW_OPTION ("paper", "a4|a3|letter", N_ ("The paper of a PDF (default: by locale)")),
  G_OPTION_ENTRY_NULL,
};

const LwCommand lw_command_compare = {
  .name = "compare",
  .synopsis = "FILE FILE…",
  .summary = N_ ("Show the figures of several boards side by side"),
  .description = N_ ("Shows the exact figures of any number of boards side by side, and picks out "
                     "where they differ from the first. The options apply to all of them. With -o, "
                     "it saves the table as .csv, or one page with their pictures as .pdf."),
  .examples = examples,
  .options = options,
  .min_files = 1,
  .max_files = LW_ANY_NUMBER_OF_FILES,
  .run = run,
};
