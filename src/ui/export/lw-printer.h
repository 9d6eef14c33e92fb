/* Sends pages to a printer, through the system's print dialog. */

#pragma once

#include <gtk/gtk.h>

#include "render/print/lw-pages.h"

/* Returns an operation that prints @pages at their true size, each on its own kind of paper, as a
 * job called @name. */
GtkPrintOperation *lw_printer_new_operation (LwPages *pages, const char *name);

typedef void (*LwPrintedFunc) (GtkWindow *dialog);

/* Runs such an operation over @dialog, whose parent window remembers the printer's settings. It
 * shows any error, and calls @printed only once the pages have been sent. */
void lw_printer_print (GtkWindow *dialog, LwPages *pages, const char *name, LwPrintedFunc printed);
