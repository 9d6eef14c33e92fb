/* The import preview: draws what was read, says what was assumed, and lets the user correct it. */

#pragma once

#include <gtk/gtk.h>

#include "formats/lw-reading.h"

/* Receives the @reading that the user accepted, which has no refusal, and the @file that it came
 * from, or NULL. Both are borrowed. */
typedef void (*LwImportFunc) (const LwReading *reading, GFile *file, gpointer data);

/* Takes @reading, which may carry a refusal, and shows it over @parent. @file may be NULL.
 * @accepted is called only if the user imports the board, and never once @parent is gone. */
void lw_import_dialog_present (GtkWindow *parent,
                               LwReading *reading,
                               GFile *file,
                               LwImportFunc accepted,
                               gpointer data);
