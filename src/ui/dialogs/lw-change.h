/* Applying a change of size, brief or rules that may make jumps impossible. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-document.h"

/* Applies @fields, which have passed lw_design_fields_check(), and closes @dialog. If jumps would
 * become impossible, it first names them and offers to remove them in the same undo step. */
void lw_change_apply (GtkWindow *dialog, LwDocument *document, const LwDesignFields *fields);
