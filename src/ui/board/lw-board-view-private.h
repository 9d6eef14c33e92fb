/* What the files of LwBoardView share. Calls run one way: each file below calls only those above
 * it, and lw-board-view.c calls them all. */

#pragma once

#include <adwaita.h>

#include "ui/board/lw-board-picture-private.h"
#include "ui/board/lw-board-view.h"

struct _LwBoardView
{
  GtkWidget parent_instance;

  /* lw-board-layers.c */
  LwBoardParts parts;
  LwGeometry geometry; /* all zero without a design */
  LwBoardPicture *picture;
  LwPreview preview; /* owns its label */
  GskRenderNode *preview_node;
  AdwAnimation *spring;
  gboolean springing;
  int hidden_after_spring;
  LwPawn pawns[LW_MAX_PLAYERS];
  int n_pawns;

  /* lw-board-viewport.c */
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  GtkScrollablePolicy policies[2];
  double zoom;
  double max_zoom;
  LwTransform transform;

  /* lw-board-pointer.c */
  gboolean has_pointer;
  LwPoint pointer; /* in the widget */
  int hovered;
  gboolean pressing;
  gboolean dragged;
  gboolean pulling; /* the pointer has gone further from the press than a click would */
  guint edge_tick;  /* scrolls while it is */
  gint64 edge_time; /* of the last such frame */
  LwPoint pan_offset;
  double pinch_zoom; /* when the pinch began */

  /* lw-board-cursor.c */
  GPtrArray *cells;
  int first_cell; /* the square of the first */
  int cursor;
  gboolean keyboard_used;
};

/* lw-board-layers.c: the scene. */
void lw_board_layers_init (LwBoardView *self);
void lw_board_layers_dispose (LwBoardView *self);
void lw_board_layers_snapshot (LwBoardView *self, GtkSnapshot *snapshot);
void lw_board_layers_set_marks (LwBoardView *self, const LwMarks *marks);
void lw_board_layers_spring_back (LwBoardView *self);
void lw_board_layers_end_spring (LwBoardView *self);

/* lw-board-viewport.c: zoom and scroll. A NULL @adjustment stands for one of the view's own. */
void lw_board_viewport_set_adjustment (LwBoardView *self,
                                       GtkOrientation orientation,
                                       GtkAdjustment *adjustment);
void lw_board_viewport_dispose (LwBoardView *self);

/* Brings the transform and the adjustments into line with the size of the widget and the board. */
void lw_board_viewport_update (LwBoardView *self);

/* Zooms so that what is at @fixed, in the widget, stays there. */
void lw_board_viewport_zoom (LwBoardView *self, double zoom, LwPoint fixed);

/* Scrolls by @distance pixels. */
void lw_board_viewport_scroll (LwBoardView *self, LwPoint distance);

/* Scrolls as little as brings @rect, in board units, into view. */
void lw_board_viewport_reveal (LwBoardView *self, LwRect rect);

/* Returns the part of the board that is in view. */
LwRect lw_board_viewport_get_visible (LwBoardView *self);

/* Return the middle of the view, and where @square is, in the widget. */
LwPoint lw_board_viewport_get_middle (LwBoardView *self);
GdkRectangle lw_board_viewport_get_square (LwBoardView *self, int square);

/* lw-board-cursor.c: the keyboard, and the squares as a screen reader meets them. */
void lw_board_cursor_init (LwBoardView *self);
void lw_board_cursor_update_design (LwBoardView *self);
void lw_board_cursor_place (LwBoardView *self, int square);
void lw_board_cursor_go_to (LwBoardView *self, int square); /* places it and scrolls to it */
void lw_board_cursor_allocate (LwBoardView *self);
void lw_board_cursor_snapshot (LwBoardView *self, GtkSnapshot *snapshot);
gboolean lw_board_cursor_grab_focus (LwBoardView *self);

/* lw-board-pointer.c: mouse and touch. */
void lw_board_pointer_init (LwBoardView *self);

/* Finds the pointer in board units. Returns FALSE if it is not over the view of a design. */
gboolean lw_board_pointer_find (LwBoardView *self, LwPoint *point);
