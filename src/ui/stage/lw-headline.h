/* LwHeadline: the strip under the board, with the exact figures as they are right now. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"

#define LW_TYPE_HEADLINE (lw_headline_get_type ())
G_DECLARE_FINAL_TYPE (LwHeadline, lw_headline, LW, HEADLINE, GtkBox)

/* Ties the strip to @workspace, which outlives it. Called once. */
void lw_headline_bind (LwHeadline *self, const LwWorkspace *workspace);
