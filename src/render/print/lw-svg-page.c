/* The board of a printout as an SVG. */

#include "render/print/lw-svg-page.h"

#include "render/print/lw-tiling-private.h"
#include "report/lw-wording.h"

/* Nobody edits more squares than this one by one. */
#define MOST_EDITED_SQUARES 400

GString *
lw_svg_page_write (LwPages *pages,
                   LwDesign *design,
                   LwSvgFlags flags,
                   const LwProgress *progress,
                   cairo_status_t *status)
{
  LwPoint size = lw_pages_get_size (pages, 0);
  cairo_t *cr = lw_svg_begin (
      (LwPoint){ size.x / LW_POINTS_PER_MM, size.y / LW_POINTS_PER_MM }, lw_wording_title (design),
      design->squares > MOST_EDITED_SQUARES ? flags | LW_SVG_COMPACT : flags);

  cairo_scale (cr, 1 / LW_POINTS_PER_MM, 1 / LW_POINTS_PER_MM);
  lw_pages_paint (pages, 0, LW_PRINTER_DOTS_PER_POINT, cr, progress);
  return lw_svg_finish (cr, status);
}
