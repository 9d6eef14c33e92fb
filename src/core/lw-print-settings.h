/* Print settings: the size at which a board is made, and what its maker needs to know. They are
 * part of a design. All zero is a board with no size of its own, which is fitted to the paper. */

#pragma once

#include "core/lw-param.h"

#define LW_MM_PER_INCH 25.4

#define LW_MIN_BOARD_MM 20
#define LW_MAX_BOARD_MM 5000
#define LW_MAX_BLEED_MM 25
#define LW_MAX_SAFE_MM 50
#define LW_MIN_DPI 10
#define LW_MAX_DPI 2400
#define LW_MAX_FOLDS 5 /* in each direction */

/* The Game Crafter's published boards. */
typedef enum
{
  LW_PRODUCT_NONE,
  LW_PRODUCT_SQUARE_10,
  LW_PRODUCT_BI_FOLD,
  LW_PRODUCT_QUAD_FOLD,
  LW_PRODUCT_QUAD_FOLD_20,
  LW_PRODUCT_SIX_FOLD,
} LwProduct;

#define LW_N_PRODUCTS (LW_PRODUCT_SIX_FOLD + 1)

typedef enum
{
  LW_FOLD_VERTICAL, /* runs from top to bottom, and so divides the width */
  LW_FOLD_HORIZONTAL,
} LwFoldDirection;

typedef struct
{
  double width_mm;     /* once cut out, frame included; 0 to go by the paper */
  double height_mm;    /* 0 for whatever the width makes it */
  double bleed_mm;     /* how far the colour runs on past the cut */
  double safe_mm;      /* how far inside the cut all that must be read stays; needs a height */
  int folds[2];        /* how many, by LwFoldDirection; they need a height */
  int dpi;             /* of a PNG; 0 to go by its width in pixels */
  gboolean crop_marks; /* at the corners of the board */
  gboolean tiled;      /* whether export starts from a printer's paper, though there is a width */
  LwProduct product;   /* what the rest started from. It is only a name: go by the numbers. */
} LwPrintSettings;

/* Describes an LwPrintSettings. The product comes first. */
extern const LwParam lw_print_params[];

/* Returns the size, bleed, safe margin, folds and resolution of @product, as it is published. */
LwPrintSettings lw_print_settings_for_product (LwProduct product);

/* Whether both width and height are set, so that the board must fill them. */
static inline gboolean
lw_print_settings_has_shape (const LwPrintSettings *settings)
{
  return settings->height_mm > 0;
}

/* Turns @settings by a quarter, with their folds. */
void lw_print_settings_turn (LwPrintSettings *settings);

/* Fills @mm with the distance of each fold in @direction from the left or top cut, in rising order,
 * and returns how many there are. The panels are equal. */
int lw_print_settings_list_folds (const LwPrintSettings *settings,
                                  LwFoldDirection direction,
                                  double mm[LW_MAX_FOLDS]);

/* Fails with the reason if a number is outside its range, or they make no sense together. */
gboolean lw_print_settings_check (const LwPrintSettings *settings, GError **error);
