/* The three kinds of page that lw-pages.c puts together. */

#pragma once

#include "analysis/exact/lw-figures.h"
#include "render/art/layout/lw-layout.h"
#include "render/print/lw-flow-private.h"
#include "render/print/lw-tiling-private.h"

/* lw-sheet.c: paints @sheet of @design, laid out by @tiling. The units of @cr are points. Detail
 * too fine for
 * @dots_per_mm is left out. */
void lw_sheet_paint (LwDesign *design,
                     LwLayout *layout,
                     const LwTiling *tiling,
                     int sheet,
                     double dots_per_mm,
                     cairo_t *cr,
                     const LwProgress *progress);

/* lw-design-report.c: adds the report on @figures, which are of full depth and must outlive @flow.
 * Returns FALSE if
 * @progress stops the work. */
gboolean lw_design_report_add (LwFlow *flow, LwFigures *figures, const LwProgress *progress);

/* lw-cut-outs.c: adds the rules of @design, and pieces and dice to cut out. @design must outlive
 * @flow. */
void lw_cut_outs_add (LwFlow *flow, LwDesign *design);

/* lw-leaflet.c. Adds the rules of @design, which must outlive @flow, as a numbered list. */
void lw_leaflet_add (LwFlow *flow, LwDesign *design);
