/* LwSlotMarker lies over a window's contents, and outlines the selected square and the slot that a
 * dragged image would go into. It takes no input. */

#pragma once

#include "model/lw-slot.h"
#include "ui/board/lw-board-view.h"

#define LW_TYPE_SLOT_MARKER (lw_slot_marker_get_type ())
G_DECLARE_FINAL_TYPE (LwSlotMarker, lw_slot_marker, LW, SLOT_MARKER, GtkWidget)

/* Ties the marker to @view, which lies under it and shows @document. Called once. */
void lw_slot_marker_bind (LwSlotMarker *self, LwDocument *document, LwBoardView *view);

/* Returns the slot at a point of the marker: that of a well, a square's, the logo's on the frame,
 * and the background's anywhere else. */
int lw_slot_marker_find (LwSlotMarker *self, double x, double y);

/* Outlines @square, or none for LW_SLOT_NONE. */
void lw_slot_marker_set_selected (LwSlotMarker *self, int square);

/* Lights up the slot at a point, or none if @point is NULL. */
void lw_slot_marker_set_target (LwSlotMarker *self, const LwPoint *point);
