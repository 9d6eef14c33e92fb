/* LwCaptionPopover edits captions on the board itself. Enter saves one and moves to the next
 * square, a pasted list fills one square after another, and Escape leaves. */

#pragma once

#include "model/lw-document.h"
#include "ui/board/lw-board-view.h"

#define LW_TYPE_CAPTION_POPOVER (lw_caption_popover_get_type ())
G_DECLARE_FINAL_TYPE (LwCaptionPopover, lw_caption_popover, LW, CAPTION_POPOVER, GtkPopover)

/* Returns a popover, to be parented to an ancestor of @view. @document outlives it. */
LwCaptionPopover *lw_caption_popover_new (LwBoardView *view, LwDocument *document);

/* Opens on the square of the view's keyboard cursor. */
void lw_caption_popover_begin (LwCaptionPopover *self);
