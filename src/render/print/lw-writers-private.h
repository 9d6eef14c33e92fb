/* What cairo cannot write into a file by itself: a PDF's boxes and a PNG's resolution. */

#pragma once

#include "render/print/lw-pages.h"

/* lw-pdf-boxes.c. Returns @pdf, whose first page is @size, with @trim and @bleed as that page's
 * TrimBox and BleedBox. They are in points from its top left corner. No stream is decoded or
 * changed. Fails with LW_ERROR_LIMIT. */
GBytes *lw_pdf_add_boxes (GBytes *pdf, LwPoint size, LwRect trim, LwRect bleed, GError **error);

/* lw-png.c. Appends the first of @pages to @file as a PNG of @width by @height, which states the
 * resolution that gives the page its size. If it is @opaque, the paper is white. It never holds all
 * the pixels at once. Returns CAIRO_STATUS_WRITE_ERROR if @progress stops it. */
cairo_status_t lw_png_write (GByteArray *file,
                             LwPages *pages,
                             int width,
                             int height,
                             gboolean opaque,
                             const LwProgress *progress);
