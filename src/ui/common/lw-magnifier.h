/* LwMagnifier shows its one child as large as there is room for, to be read across a room. */

#pragma once

#include <gtk/gtk.h>

#define LW_TYPE_MAGNIFIER (lw_magnifier_get_type ())
G_DECLARE_FINAL_TYPE (LwMagnifier, lw_magnifier, LW, MAGNIFIER, GtkWidget)

/* Scales the child so that it has @width and @height of its own pixels, or as many more as it
 * needs. The magnifier then asks for no room itself. With zeros, as at first, it does nothing. */
void lw_magnifier_set_room (LwMagnifier *self, int width, int height);
