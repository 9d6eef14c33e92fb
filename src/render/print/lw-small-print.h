/* The captions that are too long for a printed size, and are shown as question marks. */

#pragma once

#include "render/art/layout/lw-layout.h"
#include "render/print/lw-print-options.h"

/* Returns the layout of @design as it is printed with its own settings. The window
 * shows this one. Like all below, it is not for the main thread. */
LwLayout *lw_small_print_lay_out (LwDesign *design);

/* Returns a sentence that names the squares with a question mark for their caption when @design is
 * printed with the valid @options, or by default if they are NULL. It is NULL if there are none or
 * @options ask for the report. */
char *lw_small_print_warn (LwDesign *design, const LwPrintOptions *options);
