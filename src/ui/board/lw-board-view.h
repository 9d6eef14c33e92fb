/* LwBoardView shows a scene and reports input in squares. It knows nothing of the model, and
 * changes nothing but its own zoom and keyboard cursor.
 *
 * A square in a signal is 0 on the start pad, and LW_NO_SQUARE off the board.
 *
 *   pressed (int square, GdkModifierType modifiers)    the primary button went down
 *   hovered (int square)                               the pointer reached another square, with
 *                                                      the button down or not
 *   pointer-moved (int square, gboolean drags)         it moved, however little; drags if it has
 *                                                      got away from where it pressed
 *   released (int square, gboolean dragged)            the button came up; dragged if the pointer
 *                                                      ever left the square that was pressed
 *   cancelled ()                                       a press ended without a release
 *   activated (int square, GdkModifierType modifiers)  Enter or Space on the cursor's square
 *   menu-wanted (int square)                           a right click, a long touch or the menu key,
 *                                                      which also put the cursor there
 *   cursor-moved (int square)                          a key moved the cursor
 *
 * Other keys, such as Escape, Delete and F2, bubble up. The read-only property "zoom" is 1 when the
 * whole board fits, and "can-zoom-in" and "can-zoom-out" follow it. The view is a GtkScrollable:
 * put it in a GtkScrolledWindow. A drag near its edge scrolls it.
 * Its CSS name is "boardview". */

#pragma once

#include <gtk/gtk.h>

#include "render/art/lw-scene.h"

#define LW_TYPE_BOARD_VIEW (lw_board_view_get_type ())
G_DECLARE_FINAL_TYPE (LwBoardView, lw_board_view, LW, BOARD_VIEW, GtkWidget)

/* The parts of the scene. Each is copied or ref'ed, and NULL clears it. Setting what is already
 * shown costs nothing. */
void lw_board_view_set_design (LwBoardView *self, LwDesign *design);
void lw_board_view_set_shading (LwBoardView *self, LwShading *shading);
void lw_board_view_set_marks (LwBoardView *self, const LwMarks *marks);
void lw_board_view_set_route (LwBoardView *self, GArray *route);
void lw_board_view_set_pawns (LwBoardView *self, const LwPawn *pawns, int n_pawns);

/* Returns the geometry in which the design is shown, for placing pawns. All zero without one. */
const LwGeometry *lw_board_view_get_geometry (LwBoardView *self);

/* Returns the scene that is shown, without pawns or preview. It borrows until the next change. */
LwScene lw_board_view_get_scene (LwBoardView *self);

/* Returns how that geometry lies in the widget just now. */
const LwTransform *lw_board_view_get_transform (LwBoardView *self);

/* Lets the preview now shown spring back to the hidden jump, or shrink into its still end. Call it
 * just before setting marks without that preview. */
void lw_board_view_spring_back (LwBoardView *self);

/* Zoom by a step about the middle of the view, or until the whole board fits. */
void lw_board_view_zoom_in (LwBoardView *self);
void lw_board_view_zoom_out (LwBoardView *self);
void lw_board_view_zoom_to_fit (LwBoardView *self);

/* Returns the square of the keyboard cursor. A press moves it too. */
int lw_board_view_get_cursor_square (LwBoardView *self);

/* Moves the keyboard cursor to @square and scrolls it into view, without taking the focus or
 * emitting cursor-moved. */
void lw_board_view_set_cursor_square (LwBoardView *self, int square);

/* Returns where @square is in the widget's coordinates. */
GdkRectangle lw_board_view_get_square_rect (LwBoardView *self, int square);

/* Makes @popover, whose parent is an ancestor of the view, point at @square. */
void lw_board_view_point_at (LwBoardView *self, GtkPopover *popover, int square);

/* Returns the index of the jump whose artwork is under the pointer, or LW_NO_JUMP. */
int lw_board_view_get_jump_at_pointer (LwBoardView *self);

/* Whether the pointer is on the selected jump, even where others cover it, and on no end's square.
 */
gboolean lw_board_view_is_over_body (LwBoardView *self);

/* Whether the pointer is on the handle by which the selected snake is bent. */
gboolean lw_board_view_is_over_bend (LwBoardView *self);

/* Return the bend that takes that handle to the pointer, or a @step further in board units. It is 0
 * if no snake is selected. */
int lw_board_view_find_bend_at_pointer (LwBoardView *self);
int lw_board_view_find_bend_by_step (LwBoardView *self, LwPoint step);

/* Returns the style that the desktop asks for, for legends and thumbnails to match the board. */
LwStyle lw_board_view_get_desktop_style (void);
