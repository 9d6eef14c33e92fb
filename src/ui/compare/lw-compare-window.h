/* The Compare window. An application has one, and its pins are kept from one run to the next. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"

/* What comparing needs from the windows in which boards are edited. */
typedef struct
{
  /* Returns the workspace of the one that was last active, borrowed. */
  const LwWorkspace *(*get_current) (GtkApplication *application);

  /* Opens a pinned @design. @file is the board file that it came from, or NULL. */
  void (*open) (GtkApplication *application, LwDesign *design, GFile *file);
} LwEditors;

/* Shows the window of the application of @parent, and pins the design of @workspace unless its
 * board is empty, it is there already, or two others are. @editors must be static. */
void lw_compare_window_present (GtkWindow *parent,
                                const LwWorkspace *workspace,
                                const LwEditors *editors);
