/* Offering back the work that a crash left unsaved. */

#pragma once

#include <gtk/gtk.h>

/* Looks for drafts and, if there are any, asks over a window of @application what to do with them.
 */
void lw_recovery_offer (GtkApplication *application);
