/* The board of a printout as an SVG. */

#pragma once

#include "render/art/svg/lw-svg.h"
#include "render/print/lw-pages.h"

/* Returns the one page of lw_pages_new_picture(), which was made from @design, or NULL with the
 * reason in *@status. A large board is always compact. If @progress says stop, the drawing is left
 * unfinished. */
GString *lw_svg_page_write (LwPages *pages,
                            LwDesign *design,
                            LwSvgFlags flags,
                            const LwProgress *progress,
                            cairo_status_t *status);
