/* Our own board file, formats 1 and 2. lw-reading.h reads it. */

#pragma once

#include "core/lw-design.h"

#define LW_BOARD_FILE_EXTENSION ".ladders"
#define LW_BOARD_FILE_FORMAT "ladderworks-board"
#define LW_BOARD_FILE_VERSION 2 /* the newest */

/* Returns the file of @design, in the lowest format that holds it: one jump to a line, defaults
 * left out, the same in every locale. */
GBytes *lw_board_file_write (LwDesign *design);

/* The same, but images are only named. Whoever reads it supplies them in LwReadOptions. */
GBytes *lw_board_file_write_without_images (LwDesign *design);

/* Fails with LW_ERROR_LIMIT, giving the sizes, if the file of @design would be too large to open.
 * Ask it of a design that has gained an image, and before saving. It reads no image, so it is
 * quick. */
gboolean lw_board_file_check_size (LwDesign *design, GError **error);
