/* Reads the parts of a board file that hold text by square, the look and the images. */

#pragma once

#include "formats/lw-members-private.h"
#include "formats/lw-reading.h"

/* Takes "captions", "answers", "pictures", "look" and "images" out of @root. *@captions is the
 * caller's, and so is @look, until lw_look_clear(). On failure neither is set. */
gboolean lw_board_file_read_look (LwReading *reading,
                                  json_t *root,
                                  LwCaptions **captions,
                                  LwLook *look,
                                  GError **error);
