/* What can be done in a window. Each part builds on LwWindow, which knows none of them, and the
 * application gives them to every new window. */

#pragma once

#include "ui/lw-window.h"

/* Add the actions, and what goes with them, of lw-window-actions.c, -images.c, -open.c, -play.c and
 * -save.c. */
void lw_window_set_up_actions (LwWindow *self);
void lw_window_set_up_images (LwWindow *self);
void lw_window_set_up_opening (LwWindow *self);
void lw_window_set_up_playing (LwWindow *self);
void lw_window_set_up_saving (LwWindow *self);

/* Reads @file, and shows it in a window that is then claimed, after a preview if it is an import.
 * A failure is reported over @self and changes nothing. The application is busy meanwhile. */
void lw_window_open_file (LwWindow *self, GFile *file);

/* Opens what was dropped or pasted: a GdkFileList or the text of a board. NULL is anything else. */
void lw_window_open_value (LwWindow *self, const GValue *value);

/* Shows @design for editing: as @file if that still holds it, and otherwise as unsaved work. @file
 * may be NULL. */
void lw_window_open_design (LwWindow *self, LwDesign *design, GFile *file);

/* Looks for drafts and, if there are any, asks over a window of @application what to do with them.
 */
void lw_recovery_offer (GtkApplication *application);
