/* The kinds of page that lw-pages.c puts together. */

#pragma once

#include "analysis/exact/lw-figures.h"
#include "render/art/layout/lw-layout.h"
#include "render/print/lw-flow-private.h"
#include "render/print/lw-tiling-private.h"

/* lw-sheet.c: paints @sheet of @design, laid out by @tiling. The units of @cr are points. Detail
 * too fine for @dots_per_mm is left out. */
void lw_sheet_paint (LwDesign *design,
                     LwLayout *layout,
                     const LwTiling *tiling,
                     int sheet,
                     double dots_per_mm,
                     cairo_t *cr,
                     const LwProgress *progress);

/* lw-design-report.c: adds the report on @figures, which are of full depth and must outlive @flow.
 * Returns FALSE if @progress stops the work. */
gboolean lw_design_report_add (LwFlow *flow, LwFigures *figures, const LwProgress *progress);

/* lw-cut-outs.c: adds the rules of @design, and pieces and dice to cut out. @design must outlive
 * @flow. */
void lw_cut_outs_add (LwFlow *flow, LwDesign *design);

/* lw-leaflet.c. Adds the rules of @design, which must outlive @flow, as a numbered list. */
void lw_leaflet_add (LwFlow *flow, LwDesign *design);

/* Returns the finished leaflet of @design, which must outlive it, on @paper in millimetres. Fails
 * as lw_analyse() does. */
LwFlow *lw_leaflet_new (LwDesign *design,
                        LwPoint paper,
                        const LwProgress *progress,
                        GError **error);

/* lw-questions.c. Adds to @flows a finished one with the questions of @design, which must outlive
 * them, and one with the answers; either only if there are any. Those that @layout, which may be
 * NULL, shows as question marks are marked. Returns FALSE if @progress stops the work. */
gboolean lw_questions_add (GPtrArray *flows,
                           LwDesign *design,
                           LwLayout *layout,
                           LwPoint paper,
                           const LwProgress *progress);

/* lw-banner.c. Gives the empty @flow the font and colour of @design, and a @text_size. */
void lw_banner_dress (LwFlow *flow, LwDesign *design, double text_size);

/* Adds a banner of @height with the title and logo of @design, and the @subject of the page. */
void lw_banner_add (LwFlow *flow, LwDesign *design, const char *subject, double height);

/* Return a colour of @design that can be read on white paper, and a pale one to go behind it. */
LwRgb lw_banner_get_accent (LwDesign *design);
LwRgb lw_banner_get_tint (LwDesign *design);

/* An LwFlowPainter that shows all of the LwImage @image. */
void lw_banner_paint_image (cairo_t *cr, LwRect area, gpointer image);
