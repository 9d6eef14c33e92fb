/* Reading our own board file. */

#pragma once

#include "formats/lw-board-file.h"
#include "formats/lw-reading.h"

/* The formats that brought special squares, and the look with its images, answers and bends. */
#define LW_SPECIALS_VERSION 2
#define LW_LOOK_VERSION 2

/* The keys of the two lists of jumps, and of their counts in a brief, by LwJumpKind. */
extern const char *const lw_board_file_jump_keys[LW_N_JUMP_KINDS];

/* Whether @text is meant as a board file, however broken it is. */
gboolean lw_board_file_recognise (const char *text);

/* Returns how large @input, or input that begins so, may be: LW_MAX_BOARD_FILE_BYTES if it is past
 * LW_MAX_FILE_BYTES and could be a board file, and otherwise that. */
gsize lw_board_file_find_limit (GBytes *input);

/* Sets the design of @reading from @text, and adds to its warnings. Jumps are not judged. */
gboolean lw_board_file_read (LwReading *reading, const char *text, GError **error);
