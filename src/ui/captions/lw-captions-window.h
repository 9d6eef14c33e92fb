/* LwCaptionsWindow: the captions, answers and pictures of a board as a table, with import and
 * export. It is not modal, so that the board can be watched and edited beside it. */

#pragma once

#include <adwaita.h>

#include "model/lw-document.h"

#define LW_TYPE_CAPTIONS_WINDOW (lw_captions_window_get_type ())
G_DECLARE_FINAL_TYPE (LwCaptionsWindow, lw_captions_window, LW, CAPTIONS_WINDOW, AdwWindow)

/* Shows and returns the one table of @parent, which edits @document and uses @parent's actions to
 * undo and to save. */
LwCaptionsWindow *lw_captions_window_present (GtkApplicationWindow *parent, LwDocument *document);

/* Imports @file, or else @text as if it were pasted on the caption of @square. */
void lw_captions_window_import (LwCaptionsWindow *self, GFile *file, const char *text, int square);
