/* LwThumbnail: a small picture of a design, in the desktop's style, or of an image. It is painted
 * on a worker, and only while it is in sight. */

#pragma once

#include <gtk/gtk.h>

#include "core/lw-design.h"
#include "render/art/images/lw-picture.h"

#define LW_TYPE_THUMBNAIL (lw_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (LwThumbnail, lw_thumbnail, LW, THUMBNAIL, GtkWidget)

/* Returns a picture of @design, @size pixels square. Screen readers call it by the design's title.
 */
GtkWidget *lw_thumbnail_new (LwDesign *design, int size);

/* Shows @design instead. The old picture stays until the new one is ready. */
void lw_thumbnail_set_design (LwThumbnail *self, LwDesign *design);

/* Returns an empty picture that fills the room that it is given, and that screen readers skip. */
GtkWidget *lw_thumbnail_new_for_images (void);

/* Shows @image in such a one, or nothing for NULL. */
void lw_thumbnail_set_image (LwThumbnail *self, LwImage *image, LwFit fit);
