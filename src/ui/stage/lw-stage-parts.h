/* What LwStage puts on and around the board. */

#pragma once

#include "render/art/lw-shading.h"
#include "ui/stage/lw-stage.h"

/* LwHeadline: the strip under the board, with the exact figures as they are right now. */
#define LW_TYPE_HEADLINE (lw_headline_get_type ())
G_DECLARE_FINAL_TYPE (LwHeadline, lw_headline, LW, HEADLINE, GtkGrid)

/* Ties the strip to @workspace, which outlives it. Called once. */
void lw_headline_bind (LwHeadline *self, const LwWorkspace *workspace);

/* LwCaptionPopover edits captions and answers on the board itself. Enter moves to the next square,
 * a pasted list fills many, and Escape takes back what was typed on this one and leaves. */
#define LW_TYPE_CAPTION_POPOVER (lw_caption_popover_get_type ())
G_DECLARE_FINAL_TYPE (LwCaptionPopover, lw_caption_popover, LW, CAPTION_POPOVER, GtkPopover)

/* Returns a popover, to be parented to an ancestor of @view. @document outlives it. */
LwCaptionPopover *lw_caption_popover_new (LwBoardView *view, LwDocument *document);

/* Opens on the square of the view's keyboard cursor. */
void lw_caption_popover_begin (LwCaptionPopover *self);

/* LwSquareMenu gives a square an effect, and leads to its caption and to what starts on it. */
#define LW_TYPE_SQUARE_MENU (lw_square_menu_get_type ())
G_DECLARE_FINAL_TYPE (LwSquareMenu, lw_square_menu, LW, SQUARE_MENU, GObject)

/* Returns a menu whose popover belongs to @parent, an ancestor of @view. @workspace outlives it. */
LwSquareMenu *lw_square_menu_new (GtkWidget *parent,
                                  LwBoardView *view,
                                  const LwWorkspace *workspace);

/* Opens beside @square. If @editing jumps, it offers effects, and selects the one that starts
 * there. */
void lw_square_menu_open (LwSquareMenu *self, int square, gboolean editing);

/* Gives @view the marks that suit @page and what is being done in @workspace. */
void lw_marking_update (LwBoardView *view, LwPage page, const LwWorkspace *workspace);

/* Return what a key, or a press where the pointer is, takes hold of with @modifiers held. */
LwGrip lw_grips_find_by_keys (GdkModifierType modifiers);
LwGrip lw_grips_find_at_pointer (LwBoardView *view,
                                 const LwWorkspace *workspace,
                                 GdkModifierType modifiers);

/* Lets @view bend the snake that is selected in @workspace, and show by the pointer's shape what
 * can be dragged. */
void lw_grips_bind (LwBoardView *view, const LwWorkspace *workspace);

/* Fills @stack with every line of guidance, so that it is as high as the longest needs. */
void lw_prompt_fill (GtkStack *stack);

/* Shows the line that suits @page and what is being done in @workspace. */
void lw_prompt_update (GtkStack *stack, LwPage page, const LwWorkspace *workspace);

/* LwCallout: a refusal, shown beside the square where it happened. It floats in a GtkOverlay, and
 * clicks pass through all but its button, so it is never in the way of the next try. */
#define LW_TYPE_CALLOUT (lw_callout_get_type ())
G_DECLARE_FINAL_TYPE (LwCallout, lw_callout, LW, CALLOUT, GtkWidget)

/* Shows @reason next to @target, in the overlay's coordinates. If only the brief is in the way, it
 * offers to open that. */
void lw_callout_show (LwCallout *self, const GError *reason, GdkRectangle target);

/* Hides the callout. */
void lw_callout_dismiss (LwCallout *self);

/* The handler, swapped, for the overlay's "get-child-position". */
gboolean lw_callout_find_place (LwCallout *self,
                                GtkWidget *child,
                                GdkRectangle *place,
                                GtkWidget *overlay);

/* LwOverlayBar: the choice of overlay, its legend and slider, and the zoom buttons.
 *
 *   what-if-toggled ()    the user has switched shading by hints on or off */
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
