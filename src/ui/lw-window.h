/* LwWindow: the main window. There is one for each document. */

#pragma once

#include <adwaita.h>

#include "model/lw-workspace.h"

#define LW_TYPE_WINDOW (lw_window_get_type ())
G_DECLARE_FINAL_TYPE (LwWindow, lw_window, LW, WINDOW, AdwApplicationWindow)

/* Shows a new window of @application with an empty standard board, and returns it. */
LwWindow *lw_window_present_new (GtkApplication *application);

/* Returns a window to put another board in: @self if it holds neither edits nor a file, so that
 * nothing is ever dropped, and otherwise a new one. */
LwWindow *lw_window_claim (LwWindow *self);

/* Returns the window's workspace, which lives as long as it does. */
const LwWorkspace *lw_window_get_workspace (LwWindow *self);

/* Reads @file, and shows it in a window that is then claimed, after a preview if it is an import.
 * A failure is reported over @self and changes nothing. */
void lw_window_open_file (LwWindow *self, GFile *file);
