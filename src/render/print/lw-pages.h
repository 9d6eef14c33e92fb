/* The pages of a printout, as an immutable, ref-counted value. The preview, the printer and every
 * exported file are painted from these, on any thread. */

#pragma once

#include "render/art/lw-scene.h"
#include "render/print/lw-print-options.h"

/* For lw_pages_paint(): a printer's 300 dots to the inch. */
#define LW_PRINTER_DOTS_PER_POINT (300.0 / 72)

typedef const struct _LwPages LwPages;

/* Lays @design, which must have no impossible problem, out as @options ask: the board's sheets or
 * the report, and then any leaflet, cut-outs and questions. It is not for the main thread. Fails as
 * lw_print_options_check() does, with LW_ERROR_LIMIT if the board would be too large, or with
 * LW_ERROR_CANCELLED. */
LwPages *lw_pages_new (LwDesign *design,
                       const LwPrintOptions *options,
                       const LwProgress *progress,
                       GError **error);

/* Returns a single page that holds the board at the size that @options give it, and little else.
 * Fails as lw_pages_new() does. */
LwPages *lw_pages_new_picture (LwDesign *design, const LwPrintOptions *options, GError **error);

/* The same for a screen. Of @options only the title and the board's shape count, and there is
 * nothing to warn of or to describe. */
LwPages *lw_pages_new_screen (LwDesign *design, const LwPrintOptions *options, GError **error);

/* Returns the board of @pages with its layout, borrowed from them. */
LwScene lw_pages_get_scene (LwPages *pages);

/* Take and drop a reference. */
LwPages *lw_pages_ref (LwPages *pages);
void lw_pages_unref (LwPages *pages);

/* Returns the number of pages, at least 1. */
int lw_pages_count (LwPages *pages);

/* Returns the width and height of @page, from 0, in points. */
LwPoint lw_pages_get_size (LwPages *pages, int page);

/* Returns whether the board is whole on page 0, and if so sets *@trim to where it is cut and
 * *@bleed to where its colour ends, in points. */
gboolean lw_pages_get_trim (LwPages *pages, LwRect *trim, LwRect *bleed);

/* Returns a sentence for the caller with the size of a square and of the board, or NULL if the
 * pages are a report. */
char *lw_pages_describe (LwPages *pages);

/* Returns what lw_preflight() says of the board, or NULL. */
const char *lw_pages_get_warning (LwPages *pages);

/* Paints @page, but not its paper, on @cr, whose units are points. Detail too fine for
 * @dots_per_point is left out. A page that @progress stops is left unfinished. */
void lw_pages_paint (LwPages *pages,
                     int page,
                     double dots_per_point,
                     cairo_t *cr,
                     const LwProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwPages, lw_pages_unref)
