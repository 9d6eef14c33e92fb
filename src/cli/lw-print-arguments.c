/* The options for a board's print settings. A product goes over the file's settings, and every
 * other option over the product, in whatever order they were typed. */

#include "config.h"

#include "cli/lw-print-arguments.h"

#include <glib/gi18n.h>
#include <math.h>

#include "cli/lw-usage.h"
#include "core/lw-grid.h"
#include "core/lw-text.h"

/* Reads "3" or "3x4.5" into @numbers, and returns how many there are, or 0 if it is neither. */
static int
parse_pair (const char *text, double numbers[2])
{
  g_auto (GStrv) parts = g_regex_split_simple ("[xX]|×", text, G_REGEX_RAW, 0);
  int count = (int) g_strv_length (parts);

  for (int i = 0; i < count; i++)
    if (i > 1 || isnan (numbers[i] = lw_text_to_number (g_strstrip (parts[i]))))
      return 0;
  return count;
}

static gboolean
refuse (const char *option, const char *text, const char *advice, GError **error)
{
  g_autofree char *excerpt = lw_text_excerpt (text);

  return lw_usage_fail (error, _ ("--%s: “%s” cannot be read. %s"), option, excerpt, advice);
}

static gboolean
read_product (const LwArguments *arguments, LwDesignFields *fields, GError **error)
{
  int product = -1;

  if (!lw_arguments_get_choice (arguments, "product", lw_print_params->choices, &product, error))
    return FALSE;
  if (product >= 0)
    fields->print = lw_print_settings_for_product (product);
  /* It lies the way that the squares do. */
  if (product == LW_PRODUCT_BI_FOLD && fields->columns > lw_grid_default_columns (fields->squares))
    lw_print_settings_turn (&fields->print);
  return TRUE;
}

static gboolean
read_size (const char *text, LwPrintSettings *print, GError **error)
{
  gboolean inches = g_str_has_suffix (text, "in");
  g_autofree char *bare = g_strndup (text, strlen (text) - (inches ? strlen ("in") : 0));
  double size[2] = { 0, 0 };
  int count = parse_pair (bare, size);

  if (count == 0 || size[0] <= 0 || size[count - 1] <= 0)
    return refuse ("board-mm", text, _ ("Write a size like 400, 457.2x457.2 or 18x18in."), error);

  /* To a micrometre, so that 18 inches are saved as 457.2. */
  for (int i = 0; inches && i < count; i++)
    size[i] = round (size[i] * LW_MM_PER_INCH * 1000) / 1000;
  if (count == 1 && lw_print_settings_has_shape (print))
    size[1] = print->height_mm * (size[0] / print->width_mm);
  if ((size[0] - size[1]) * (print->width_mm - print->height_mm) < 0
      && print->product != LW_PRODUCT_NONE)
    lw_print_settings_turn (print);
  if (size[0] != print->width_mm || size[1] != print->height_mm)
    print->product = LW_PRODUCT_NONE;

  /* A width alone is a poster for a printer's sheets, and a whole size is for a print shop. */
  if (print->width_mm == 0 || (count == 2 && !lw_print_settings_has_shape (print)))
    print->tiled = count == 1;
  print->width_mm = size[0];
  print->height_mm = size[1];
  return TRUE;
}

static gboolean
is_fold_count (double number)
{
  return number >= 0 && number <= LW_MAX_FOLDS && number == floor (number);
}

static gboolean
read_folds (const char *text, LwPrintSettings *print, GError **error)
{
  double counts[2] = { 0, 0 };
  g_autofree char *advice = g_strdup_printf (
      _ ("Write the vertical and the horizontal folds like 2x1, each from 0 to %d."), LW_MAX_FOLDS);

  if (parse_pair (text, counts) != 2 || !is_fold_count (counts[0]) || !is_fold_count (counts[1]))
    return refuse ("folds", text, advice, error);
  print->folds[LW_FOLD_VERTICAL] = (int) counts[0];
  print->folds[LW_FOLD_HORIZONTAL] = (int) counts[1];
  return TRUE;
}

LwDesign *
lw_print_arguments_apply (const LwArguments *arguments, LwDesign *design, GError **error)
{
  const char *size = lw_arguments_get (arguments, "board-mm");
  const char *folds = lw_arguments_get (arguments, "folds");
  const char *paragraph = lw_arguments_get (arguments, "paragraph");
  LwDesignFields fields = *design;
  LwPrintSettings *print = &fields.print;

  /* A board that is fitted to sheets is a proof, for which a maker's settings are not meant. */
  if (lw_arguments_get (arguments, "sheets") != NULL && print->width_mm > 0)
    *print = (LwPrintSettings){ 0 };
  if (!read_product (arguments, &fields, error) || (size != NULL && !read_size (size, print, error))
      || (folds != NULL && !read_folds (folds, print, error))
      || !lw_arguments_get_real (arguments, "bleed-mm", LW_FROM_ZERO, &print->bleed_mm, error)
      || !lw_arguments_get_real (arguments, "safe-mm", LW_FROM_ZERO, &print->safe_mm, error)
      || !lw_arguments_get_int (arguments, "dpi", LW_MIN_DPI, LW_MAX_DPI, &print->dpi, error))
    return NULL;

  print->crop_marks = lw_arguments_get_flag (arguments, "crop-marks", print->crop_marks);
  if (paragraph != NULL)
    fields.paragraph = paragraph;
  if (lw_design_fields_check (&fields, error))
    return lw_design_new (&fields);
  lw_usage_blame (error, NULL);
  return NULL;
}

gboolean
lw_print_arguments_check (const LwArguments *arguments, GError **error)
{
  LwDesignFields fields = lw_design_fields_default (LW_MIN_SQUARES);
  g_autoptr (LwDesign) trial = NULL;

  /* Every margin and fold is allowed at this size. */
  fields.print.width_mm = fields.print.height_mm = LW_MAX_BOARD_MM;
  trial = lw_print_arguments_apply (arguments, &fields, error);
  return trial != NULL;
}
