/* What to print or export, and how large. */

#include "config.h"

#include "render/print/lw-print-options.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "core/lw-error.h"
#include "report/lw-number.h"

#define DEFAULT_PIXELS 2000
#define LETTER_WIDTH_MM 216

const char *const lw_paper_names[] = { "a4", "a3", "letter", "board", NULL };

/* Only the GNU C library knows the locale's paper. It returns the number in place of a pointer. */
static LwPaper
get_locale_paper (void)
{
#ifdef __GLIBC__
  union
  {
    const char *pointer;
    unsigned int millimetres;
  } width = { .pointer = nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.millimetres == LETTER_WIDTH_MM)
    return LW_PAPER_LETTER;
#endif
  return LW_PAPER_A4;
}

LwPrintOptions
lw_print_options_default (void)
{
  return (LwPrintOptions){
    .paper = get_locale_paper (),
    .sheets = 1,
    .title = TRUE,
    .pixels = DEFAULT_PIXELS,
  };
}

LwPrintOptions
lw_print_options_for_design (LwDesign *design)
{
  LwPrintOptions options = lw_print_options_default ();

  options.print = design->print;
  if (design->print.width_mm > 0 && !design->print.tiled)
    options.paper = LW_PAPER_BOARD;
  return options;
}

/* Returns why @options are refused, or NULL. */
static char *
find_fault (const LwPrintOptions *options)
{
  int sheets = options->sheets;

  if (sheets != 1 && sheets != 2 && sheets != 4 && sheets != 9)
    return g_strdup (_ ("A board can be fitted to 1, 2, 4 or 9 sheets."));

  if (options->pixels < LW_MIN_PIXELS || options->pixels > LW_MAX_PIXELS)
    {
      g_autofree char *most = lw_number_count (LW_MAX_PIXELS);

      return g_strdup_printf (_ ("The picture must be %d to %s pixels wide."), LW_MIN_PIXELS, most);
    }
  return NULL;
}

gboolean
lw_print_options_check (const LwPrintOptions *options, GError **error)
{
  g_autofree char *fault = NULL;

  if (!lw_print_settings_check (&options->print, error))
    return FALSE;

  fault = find_fault (options);
  if (fault != NULL)
    g_set_error_literal (error, LW_ERROR, LW_ERROR_INVALID, fault);
  return fault == NULL;
}
