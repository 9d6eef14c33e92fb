/* LwCaptionGrid: a row for each square of a document, with a cursor as in a spreadsheet. The cell
 * under the cursor is always ready to be typed into.
 *
 * Signal: "field-made" (the LwCardField of the cell that the cursor has entered). */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-document.h"

#define LW_TYPE_CAPTION_GRID (lw_caption_grid_get_type ())
G_DECLARE_FINAL_TYPE (LwCaptionGrid, lw_caption_grid, LW, CAPTION_GRID, GtkWidget)

/* Shows and edits @document from now on. */
void lw_caption_grid_bind (LwCaptionGrid *self, LwDocument *document);

/* Moves the cursor and the focus to @part of the square nearest @square, and scrolls there. */
void lw_caption_grid_go_to (LwCaptionGrid *self, int square, LwCardPart part);

/* Return where the cursor is. */
int lw_caption_grid_get_square (LwCaptionGrid *self);
LwCardPart lw_caption_grid_get_part (LwCaptionGrid *self);

/* Returns the square of the row at a point of the grid, or 0. */
int lw_caption_grid_pick (LwCaptionGrid *self, double x, double y);

/* Marks the row of @square as the one that a drop would go to, or with 0 the cursor's again. */
void lw_caption_grid_mark (LwCaptionGrid *self, int square);
