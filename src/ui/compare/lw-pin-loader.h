/* Reads files on a worker and pins them, one after the other, so that they keep their order. */

#pragma once

#include <gtk/gtk.h>

#include "ui/compare/lw-pins.h"

typedef struct _LwPinLoader LwPinLoader;

/* Shows the plain text @message in passing. */
typedef void (*LwRemarkFunc) (GtkWindow *window, const char *message);

/* Returns a loader whose dialogs stand over @window. It must be freed when that is destroyed. */
LwPinLoader *lw_pin_loader_new (GtkWindow *window, LwPins *pins, LwRemarkFunc remark);

/* Frees @loader, and drops the files that are still waiting. */
void lw_pin_loader_free (LwPinLoader *loader);

/* Pins the board in @file, or says why not. Anything but a board file is shown in the import
 * preview first. */
void lw_pin_loader_add (LwPinLoader *loader, GFile *file);
