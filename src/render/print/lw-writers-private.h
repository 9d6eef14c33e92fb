/* What cairo cannot write into a file by itself: a PDF's boxes and a PNG's resolution. */

#pragma once

#include "render/print/lw-pages.h"

#define LW_POINTS_PER_INCH 72.0

/* lw-pdf-boxes.c. Returns @pdf, whose first page is @size, with @trim and @bleed as that page's
 * TrimBox and BleedBox. They are in points from its top left corner. No stream is decoded or
 * changed. Fails with LW_ERROR_LIMIT. */
GBytes *lw_pdf_add_boxes (GBytes *pdf, LwPoint size, LwRect trim, LwRect bleed, GError **error);

/* lw-png.c. Returns the whole pixels that the first of @pages has at @dpi. */
LwPoint lw_png_measure (LwPages *pages, double dpi);

/* Appends that page to @file as a PNG that states its resolution. A board with bleed is opaque, on
 * white paper. Returns CAIRO_STATUS_WRITE_ERROR if @progress stops it. */
cairo_status_t lw_png_write (GByteArray *file,
                             LwPages *pages,
                             double dpi,
                             const LwProgress *progress);
