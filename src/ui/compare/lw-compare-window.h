/* The Compare window. An application has one, and its pins outlast it being closed. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-document.h"

/* Opens a pinned @design for editing. @file is the board file that it came from, or NULL. */
typedef void (*LwOpenDesignFunc) (GtkApplication *application, LwDesign *design, GFile *file);

/* Shows the window of the application of @parent. If nothing is pinned yet, the design of @document
 * is, unless its board is empty. */
void lw_compare_window_present (GtkWindow *parent, LwDocument *document, LwOpenDesignFunc open);
