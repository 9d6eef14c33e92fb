/* The options for a board's print settings, which export uses and convert saves. */

#pragma once

#include "cli/lw-arguments.h"
#include "core/lw-design.h"

#define LW_OPTIONS_PRINT                                                                           \
  LW_OPTION ("product", "square-10|bi-fold|quad-fold|quad-fold-20|six-fold|none",                  \
             N_ ("Set the size, bleed, safe margin, folds and resolution at once")),               \
      LW_OPTION ("board-mm", "W|WxH", N_ ("The finished width, or width and height: 457x457")),    \
      LW_OPTION ("bleed-mm", "MM", N_ ("Let the colour run on this far past the cut")),            \
      LW_OPTION ("safe-mm", "MM", N_ ("Keep all words this far inside the cut")),                  \
      LW_OPTION ("folds", "VxH", N_ ("How many vertical and horizontal folds: 1x1")),              \
      LW_OPTION ("dpi", "D", N_ ("The resolution of a PNG")),                                      \
      LW_FLAG ("crop-marks", N_ ("Mark the corners for cutting")),                                 \
      LW_FLAG ("no-crop-marks", N_ ("Leave those marks out")),                                     \
      LW_OPTION ("paragraph", "TEXT", N_ ("Your own words for the rules leaflet"))

/* Returns @design with those options over its own settings, or fails with wrong usage. */
LwDesign *lw_print_arguments_apply (const LwArguments *arguments, LwDesign *design, GError **error);

/* Fails in that way if they would suit no board, so that a file need not be read first. */
gboolean lw_print_arguments_check (const LwArguments *arguments, GError **error);
