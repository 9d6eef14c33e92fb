/* Asking for files, and saving a result to one. */

#pragma once

#include <gtk/gtk.h>

/* Called once for each file that was chosen, or once with NULL if none was. It is not called if
 * @parent goes first. */
typedef void (*LwChosenFunc) (GtkWindow *parent, GFile *file, gpointer data);

/* Asks for one or more boards to read. @data must live as long as @parent. */
void lw_file_chooser_open (GtkWindow *parent, LwChosenFunc chosen, gpointer data);

/* The same for one file, under @title. At first it lists those with one of @suffixes, which have no
 * dots and end in NULL, and calls them @kind. */
void lw_file_chooser_open_one (GtkWindow *parent,
                               const char *title,
                               const char *kind,
                               const char *const *suffixes,
                               LwChosenFunc chosen,
                               gpointer data);

/* Asks where to save a file that can have any of @extensions, which have no dots and end in NULL.
 * The name offered is @title, made fit for one, with the first of them, in @folder unless that is
 * NULL.
 *
 * The file is exactly the one that was chosen, since a portal grants no other. A name with another
 * extension is refused. One with none is offered again, completed, and taken if the user insists.
 */
void lw_file_chooser_save (GtkWindow *parent,
                           const char *title,
                           const char *const *extensions,
                           GFile *folder,
                           LwChosenFunc chosen,
                           gpointer data);

/* Returns the index of the one of @extensions that @file has, in any case of letters, or -1. */
int lw_file_chooser_find_extension (GFile *file, const char *const *extensions);

/* How to write one kind of result. */
typedef struct
{
  /* On a worker: returns @result in the format of @extension. */
  GBytes *(*write) (gconstpointer result, const char *extension);
  GDestroyNotify free;
  /* On a worker, unless NULL: writes the files that belong beside it, into @folder. */
  gboolean (*write_beside) (gconstpointer result, GFile *folder, GError **error);
} LwResultKind;

/* Takes the immutable @result, asks where to save it as lw_file_chooser_save() does, writes it in
 * the format that the name says, and tells the user if that fails. @kind must be static. */
void lw_file_chooser_save_result (GtkWindow *parent,
                                  const char *title,
                                  const char *const *extensions,
                                  const LwResultKind *kind,
                                  gpointer result);
