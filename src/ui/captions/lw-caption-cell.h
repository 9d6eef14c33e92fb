/* LwCaptionCell: one cell of the captions table. GTK keeps some 200 rows alive, so a cell is cheap
 * until it is used: the one with the cursor is lent a field, or takes the focus itself.
 *
 * Its buttons activate "captions.choose-picture" and "win.remove-image" with the square. */

#pragma once

#include <gtk/gtk.h>

#include "core/lw-design.h"

/* A cell shows an LwCardPart, or this: the square's number, and what starts or ends there. */
#define LW_CELL_SQUARE LW_N_CARD_PARTS

#define LW_TYPE_CAPTION_CELL (lw_caption_cell_get_type ())
G_DECLARE_FINAL_TYPE (LwCaptionCell, lw_caption_cell, LW, CAPTION_CELL, GtkWidget)

/* Returns a cell for @column, which shows no square yet. */
LwCaptionCell *lw_caption_cell_new (int column);

/* Shows @square of @design. */
void lw_caption_cell_show (LwCaptionCell *self, LwDesign *design, int square);

/* Return what the cell shows. */
int lw_caption_cell_get_column (LwCaptionCell *self);
int lw_caption_cell_get_square (LwCaptionCell *self);

/* Puts @field in place of the text of a cell, or with NULL drops the one that it has. */
void lw_caption_cell_set_field (LwCaptionCell *self, GtkWidget *field);
