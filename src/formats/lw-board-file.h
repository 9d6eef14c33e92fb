/* Our own board file, format 1. lw-reading.h reads it. */

#pragma once

#include "core/lw-design.h"

#define LW_BOARD_FILE_EXTENSION ".ladders"
#define LW_BOARD_FILE_FORMAT "ladderworks-board"
#define LW_BOARD_FILE_VERSION 1

/* Returns the file of @design: one jump to a line, defaults left out, the same in every locale. */
GBytes *lw_board_file_write (LwDesign *design);
