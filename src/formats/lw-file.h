/* Bounded reads and atomic writes. They block, and their messages name the file. */

#pragma once

#include <gio/gio.h>

#include "core/lw-image.h"

/* Reads @stream to its end. Fails with LW_ERROR_LIMIT as soon as it passes LW_MAX_FILE_BYTES, or
 * LW_MAX_BOARD_FILE_BYTES if it is a board file, so an endless stream is safe. */
GBytes *lw_file_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error);

/* Reads all of @file, within the same limit. */
GBytes *lw_file_read (GFile *file, GCancellable *cancellable, GError **error);

/* Read the image in @stream or @file, within LW_MAX_IMAGE_BYTES, as lw_image_new() does. */
LwImage *lw_file_read_image_stream (GInputStream *stream,
                                    GCancellable *cancellable,
                                    GError **error);
LwImage *lw_file_read_image (GFile *file, GCancellable *cancellable, GError **error);

/* Rewords an @error that is already set as a failure to read @file. */
void lw_file_blame (GFile *file, GError **error);

/* Returns the tag of a file that holds @contents. It is a checksum, since a modification time can
 * miss a quick change and report one that changed nothing. The caller frees it. */
char *lw_file_make_etag (GBytes *contents);

/* Makes @file hold @contents, or fails and leaves it whole. Symbolic links are followed and kept,
 * and so are permissions; a device or a pipe is simply written to. Unless @etag is NULL, an
 * existing file that has another tag is refused with G_IO_ERROR_WRONG_ETAG. */
gboolean lw_file_write (GFile *file,
                        GBytes *contents,
                        const char *etag,
                        GCancellable *cancellable,
                        GError **error);

/* Fails now as lw_file_write() would for want of a folder or of permission, so that no slow work is
 * done in vain. */
gboolean lw_file_check_writable (GFile *file, GError **error);

/* Whether @a and @b are one file, perhaps under two names. */
gboolean lw_file_is_same (GFile *a, GFile *b);

/* Returns the last part of @file's name, fit to show. It does not block. The caller frees it. */
char *lw_file_dup_name (GFile *file);

/* Returns a file name from @title and @extension, such as ".pdf", that common file systems accept.
 * The caller frees it. */
char *lw_file_make_name (const char *title, const char *extension);
