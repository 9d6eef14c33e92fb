/* The cached picture of the board layer. It is painted on a worker thread, and the old picture
 * stands in until the new one is ready, so no edit, zoom or scroll holds up a frame. */

#pragma once

#include <gtk/gtk.h>

#include "ui/board/lw-board-parts-private.h"

typedef struct _LwBoardPicture LwBoardPicture;

/* Returns an empty picture for @widget, which it redraws whenever a painting is ready. It
 * then gives the widget's @parts the layout that was painted. */
LwBoardPicture *lw_board_picture_new (GtkWidget *widget, LwBoardParts *parts);

/* Frees @picture, and abandons any painting under way. */
void lw_board_picture_free (LwBoardPicture *picture);

/* Notes that the parts have changed. */
void lw_board_picture_invalidate (LwBoardPicture *picture);

/* Notes that the board is now @design, which is of another shape, or NULL. */
void lw_board_picture_reshape (LwBoardPicture *picture, LwDesign *design);

/* Whether what is shown has yet to catch up with the parts. */
gboolean lw_board_picture_is_stale (const LwBoardPicture *picture);

/* Shows the best picture to hand of @parts under @transform, whose origin is a whole pixel, and
 * sets about a better one if need be. */
void lw_board_picture_snapshot (LwBoardPicture *picture,
                                GtkSnapshot *snapshot,
                                const LwBoardParts *parts,
                                const LwTransform *transform);

/* Returns a node that shows the image @surface in @bounds, of the kind that suits a @hardware
 * renderer or else the software one. The surface must not be painted on again. */
GskRenderNode *lw_board_picture_wrap (cairo_surface_t *surface,
                                      const graphene_rect_t *bounds,
                                      gboolean hardware);
