/* LwThumbnail: a small picture of a design, painted on a worker in the desktop's style, and only
 * while it is in sight. */

#pragma once

#include <gtk/gtk.h>

#include "core/lw-design.h"

#define LW_TYPE_THUMBNAIL (lw_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (LwThumbnail, lw_thumbnail, LW, THUMBNAIL, GtkWidget)

/* Returns a picture of @design, @size pixels square. Screen readers call it by the design's title.
 */
GtkWidget *lw_thumbnail_new (LwDesign *design, int size);

/* Shows @design instead. The old picture stays until the new one is ready. */
void lw_thumbnail_set_design (LwThumbnail *self, LwDesign *design);
