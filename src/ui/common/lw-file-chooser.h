/* Asking for files, and saving a result to one. */

#pragma once

#include <gtk/gtk.h>

/* Called once for each file that was chosen, or once with NULL if none was. It is not called if
 * @parent goes first. */
typedef void (*LwChosenFunc) (GtkWindow *parent, GFile *file, gpointer data);

/* Asks for one or more boards to read. @data must live as long as @parent. */
void lw_file_chooser_open (GtkWindow *parent, LwChosenFunc chosen, gpointer data);

/* Asks where to save a file. The name offered is @title, made fit for one, with @extension such as
 * ".pdf", in @folder unless that is NULL. A name typed without an extension gets it,
 * unless that would name a file that the user was not warned about. */
void lw_file_chooser_save (GtkWindow *parent,
                           const char *title,
                           const char *extension,
                           GFile *folder,
                           LwChosenFunc chosen,
                           gpointer data);

/* Asks in the same way, writes @contents there on a worker, and tells the user if that fails. */
void lw_file_chooser_save_bytes (GtkWindow *parent,
                                 const char *title,
                                 const char *extension,
                                 GBytes *contents);
