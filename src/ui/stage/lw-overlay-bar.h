/* LwOverlayBar: the choice of overlay, its legend and slider, and the zoom buttons.
 *
 *   what-if-toggled ()    the user has switched shading by hints on or off */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"
#include "render/art/lw-shading.h"

#define LW_TYPE_OVERLAY_BAR (lw_overlay_bar_get_type ())
G_DECLARE_FINAL_TYPE (LwOverlayBar, lw_overlay_bar, LW, OVERLAY_BAR, GtkBox)

/* Ties the bar to @workspace, which outlives it. Called once. */
void lw_overlay_bar_bind (LwOverlayBar *self, const LwWorkspace *workspace);

/* Says whether the board can be edited: only then is What If on offer. */
void lw_overlay_bar_set_editing (LwOverlayBar *self, gboolean editing);

/* Whether legal squares should be shaded by the mean that they would give. */
gboolean lw_overlay_bar_get_what_if (LwOverlayBar *self);

/* Shows the legend of @shading, which may be NULL, and is a gesture's or else the overlay's. */
void lw_overlay_bar_explain (LwOverlayBar *self, LwShading *shading, gboolean of_gesture);
