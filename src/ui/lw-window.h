/* LwWindow: the main window. There is one for each document. */

#pragma once

#include <adwaita.h>

#include "model/lw-workspace.h"

#define LW_TYPE_WINDOW (lw_window_get_type ())
G_DECLARE_FINAL_TYPE (LwWindow, lw_window, LW, WINDOW, AdwApplicationWindow)

/* Shows a new window of @application with an empty standard board, and returns it. */
LwWindow *lw_window_present_new (GtkApplication *application);

/* Returns a window to put another board in: @self if it holds no edits, file or game, so that
 * nothing is ever dropped, and otherwise a new one. */
LwWindow *lw_window_claim (LwWindow *self);

/* Returns the window's workspace, which lives as long as it does. */
const LwWorkspace *lw_window_get_workspace (LwWindow *self);

/* Returns the window of the same application that has @file open, under any name, or NULL. @file
 * may be NULL. */
LwWindow *lw_window_find_holder (LwWindow *self, GFile *file);

/* Whether another board can take the place of this one with no edit or game lost or misapplied. */
gboolean lw_window_is_at_rest (LwWindow *self);
