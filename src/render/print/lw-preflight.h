/* The checks before printing: what will come out worse than the designer expects. */

#pragma once

#include "render/art/layout/lw-layout.h"
#include "render/print/lw-print-options.h"

/* Returns a line for each fault of @design, printed with @options, or NULL if there is none: a
 * missing font, a coarse picture, small type, words on a fold and captions that are too long.
 * @layout is the board's, with squares of @square_mm, or NULL for the report. The caller frees it.
 * It is not for the main thread. */
char *lw_preflight (LwDesign *design,
                    const LwPrintOptions *options,
                    LwLayout *layout,
                    double square_mm);
