/* LwCallout: a refusal, shown beside the square where it happened. It floats in a GtkOverlay, and
 * clicks pass through all but its button, so it is never in the way of the next try. */

#pragma once

#include <gtk/gtk.h>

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
