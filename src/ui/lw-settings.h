/* What is remembered from one start to the next: the window's size, recent files and players. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-playback.h"

/* Returns new settings. If the schema is installed nowhere, as in a build folder, the result is
 * NULL: the functions below accept that, and remember nothing. */
GSettings *lw_settings_new (void);

/* Give @window the size that was last stored, and store its size. */
void lw_settings_restore_size (GSettings *settings, GtkWindow *window);
void lw_settings_store_size (GSettings *settings, GtkWindow *window);

/* Puts @file first among the recent files or, unless it is @usable, takes it off them. */
void lw_settings_note_file (GSettings *settings, GFile *file, gboolean usable);

/* Keeps @menu filled with an item for each recent file, which activates win.open-uri. */
void lw_settings_bind_recent (GSettings *settings, GMenu *menu);

/* Gives @playback the players that were last named, and stores any change to them. */
void lw_settings_bind_players (GSettings *settings, LwPlayback *playback);
