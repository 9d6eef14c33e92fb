/* Reads a board on a worker thread, touching no document. */

#pragma once

#include <gio/gio.h>

#include "formats/lw-reading.h"

#define LW_LOAD_ERROR (g_quark_from_static_string ("lw-load-error"))
#define LW_LOAD_ERROR_CAPTIONS 0

/* Receives a reading or an error, both borrowed. A reading in LW_FORM_NATIVE is fit for
 * lw_storage_adopt(); any other is for the import preview, and may carry a refusal. A file's errors
 * name the file. It is called once, even after a cancel. */
typedef void (*LwLoadedFunc) (LwReading *reading, const GError *error, gpointer data);

/* Starts reading @file. @cancellable may be NULL. */
void lw_load_file (GFile *file, GCancellable *cancellable, LwLoadedFunc loaded, gpointer data);

/* The same for what was dropped or pasted: @file, or else @text. A list of questions fails with
 * LW_LOAD_ERROR_CAPTIONS, which is not for showing. */
void lw_load_offered (GFile *file,
                      const char *text,
                      GCancellable *cancellable,
                      LwLoadedFunc loaded,
                      gpointer data);
