/* Print settings, and the products that set them all at once. */

#include "config.h"

#include "core/lw-print-settings.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"

#define PRODUCT_DPI 300
#define PRODUCT_MARGIN_MM 3.175 /* an eighth of an inch, for the bleed and the safe margin */

const LwParam lw_print_params[] = {
  { LW_PARAM ("product", LW_PARAM_CHOICE, LwPrintSettings, product),
    .choices = { "none", "square-10", "bi-fold", "quad-fold", "quad-fold-20", "six-fold" } },
  { LW_PARAM ("width_mm", LW_PARAM_NUMBER, LwPrintSettings, width_mm) },
  { LW_PARAM ("height_mm", LW_PARAM_NUMBER, LwPrintSettings, height_mm) },
  { LW_PARAM ("bleed_mm", LW_PARAM_NUMBER, LwPrintSettings, bleed_mm) },
  { LW_PARAM ("safe_mm", LW_PARAM_NUMBER, LwPrintSettings, safe_mm) },
  { LW_PARAM ("vertical_folds", LW_PARAM_INTEGER, LwPrintSettings, folds[LW_FOLD_VERTICAL]),
    .limits = { 0, LW_MAX_FOLDS }, .label = N_ ("Vertical folds") },
  { LW_PARAM ("horizontal_folds", LW_PARAM_INTEGER, LwPrintSettings, folds[LW_FOLD_HORIZONTAL]),
    .limits = { 0, LW_MAX_FOLDS }, .label = N_ ("Horizontal folds") },
  { LW_PARAM ("dpi", LW_PARAM_INTEGER, LwPrintSettings, dpi), .may_be_unset = TRUE,
    .limits = { LW_MIN_DPI, LW_MAX_DPI }, .label = N_ ("Dots to the inch") },
  { LW_PARAM ("crop_marks", LW_PARAM_FLAG, LwPrintSettings, crop_marks) },
  { LW_PARAM ("tiled", LW_PARAM_FLAG, LwPrintSettings, tiled) },
  { NULL },
};

LwPrintSettings
lw_print_settings_for_product (LwProduct product)
{
  static const LwPrintSettings products[LW_N_PRODUCTS] = {
    [LW_PRODUCT_SQUARE_10] = { 254, 254, .folds = { 0, 0 } },
    [LW_PRODUCT_BI_FOLD] = { 228.6, 457.2, .folds = { 0, 1 } },
    [LW_PRODUCT_QUAD_FOLD] = { 457.2, 457.2, .folds = { 1, 1 } },
    [LW_PRODUCT_QUAD_FOLD_20] = { 508, 508, .folds = { 1, 1 } },
    [LW_PRODUCT_SIX_FOLD] = { 685.8, 457.2, .folds = { 2, 1 } },
  };
  LwPrintSettings settings = products[product];

  if (product != LW_PRODUCT_NONE)
    {
      settings.product = product;
      settings.bleed_mm = settings.safe_mm = PRODUCT_MARGIN_MM;
      settings.dpi = PRODUCT_DPI;
    }
  return settings;
}

void
lw_print_settings_turn (LwPrintSettings *settings)
{
  LwPrintSettings before = *settings;

  settings->width_mm = before.height_mm;
  settings->height_mm = before.width_mm;
  settings->folds[LW_FOLD_VERTICAL] = before.folds[LW_FOLD_HORIZONTAL];
  settings->folds[LW_FOLD_HORIZONTAL] = before.folds[LW_FOLD_VERTICAL];
}

int
lw_print_settings_list_folds (const LwPrintSettings *settings,
                              LwFoldDirection direction,
                              double mm[LW_MAX_FOLDS])
{
  double length = direction == LW_FOLD_VERTICAL ? settings->width_mm : settings->height_mm;
  int count = settings->folds[direction];

  for (int i = 0; i < count; i++)
    mm[i] = length * (i + 1) / (count + 1);
  return count;
}

static gboolean
is_side (double mm)
{
  return mm >= LW_MIN_BOARD_MM && mm <= LW_MAX_BOARD_MM;
}

/* Returns why @settings are refused, or NULL. The comparisons are written so that NAN fails. */
static char *
find_fault (const LwPrintSettings *settings)
{
  gboolean folded = settings->folds[LW_FOLD_VERTICAL] + settings->folds[LW_FOLD_HORIZONTAL] > 0;

  G_STATIC_ASSERT (LW_MIN_BOARD_MM == 20 && LW_MAX_BOARD_MM == 5000);
  if ((settings->width_mm != 0 || settings->height_mm != 0) && !is_side (settings->width_mm))
    return g_strdup (_ ("The board must be 20 to 5,000 mm wide."));
  if (settings->height_mm != 0 && !is_side (settings->height_mm))
    return g_strdup (_ ("The board must be 20 to 5,000 mm high."));
  if (!(settings->bleed_mm >= 0 && settings->bleed_mm <= LW_MAX_BLEED_MM))
    return g_strdup_printf (_ ("The bleed must be 0 to %d mm."), LW_MAX_BLEED_MM);
  if (!(settings->safe_mm >= 0 && settings->safe_mm <= LW_MAX_SAFE_MM))
    return g_strdup_printf (_ ("The safe margin must be 0 to %d mm."), LW_MAX_SAFE_MM);
  if (!lw_print_settings_has_shape (settings) && (folded || settings->safe_mm > 0))
    return g_strdup (_ ("Folds and a safe margin need a product, or a width and a height."));
  if (4 * settings->safe_mm > MIN (settings->width_mm, settings->height_mm))
    return g_strdup (_ ("The safe margin can be at most a quarter of the board’s shorter side."));
  return NULL;
}

gboolean
lw_print_settings_check (const LwPrintSettings *settings, GError **error)
{
  g_autofree char *fault = NULL;

  if (!lw_params_check (lw_print_params, settings, error))
    return FALSE;

  fault = find_fault (settings);
  if (fault != NULL)
    g_set_error_literal (error, LW_ERROR, LW_ERROR_INVALID, fault);
  return fault == NULL;
}
