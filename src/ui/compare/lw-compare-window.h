/* The Compare window. An application has one, and its pins outlast it being closed. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-document.h"

/* What comparing needs from the windows in which boards are edited. */
typedef struct
{
  /* Returns the design in the one that was last active, borrowed. */
  LwDesign *(*get_current) (GtkApplication *application);

  /* Opens a pinned @design. @file is the board file that it came from, or NULL. */
  void (*open) (GtkApplication *application, LwDesign *design, GFile *file);
} LwEditors;

/* Shows the window of the application of @parent, and pins the design of @document unless its board
 * is empty, it is there already, or there is no room. @editors must be static. */
void lw_compare_window_present (GtkWindow *parent, LwDocument *document, const LwEditors *editors);
