/* Reads a board on a worker thread, touching no document. */

#pragma once

#include <gio/gio.h>

#include "formats/lw-reading.h"

/* Starts reading @file. */
void lw_load_file_async (GFile *file,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer data);

/* Starts reading @source, such as pasted text. @options may be NULL. */
void lw_load_bytes_async (GBytes *source,
                          const LwReadOptions *options,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer data);

/* Returns the result of either. A reading in LW_FORM_NATIVE is fit for lw_storage_adopt(); any
 * other is for the import preview, and may carry a refusal. A file's errors name the file. */
LwReading *lw_load_finish (GAsyncResult *result, GError **error);
