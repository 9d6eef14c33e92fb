/* The dialog that exports or prints a design, with a preview. It opens with what was last chosen
 * for the same window, or with the board's own print settings. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-document.h"

/* Opens it over @parent, to save the current design of @document as PDF, SVG or PNG. */
void lw_export_dialog_present (GtkWindow *parent, LwDocument *document);

/* The same, but it goes on to the system's print dialog. */
void lw_print_dialog_present (GtkWindow *parent, LwDocument *document);
