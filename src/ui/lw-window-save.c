/* LwWindow: saving, and closing without losing work. */

#include "config.h"

#include <glib/gi18n.h>

#include "report/lw-wording.h"
#include "ui/common/lw-alert.h"
#include "ui/common/lw-file-chooser.h"
#include "ui/lw-settings.h"
#include "ui/lw-window-commands.h"
#include "ui/lw-window-private.h"

static void write_to (LwWindow *self, GFile *file, gboolean overwrite);

static void
on_file_chosen (GtkWindow *window, GFile *file, gpointer data)
{
  LwWindow *self = LW_WINDOW (window);

  /* The chooser has asked about overwriting. */
  if (file != NULL)
    write_to (self, file, TRUE);
  else
    self->close_when_saved = FALSE;
}

static void
save_as (LwWindow *self)
{
  /* A board file is JSON, so that name does not mislead. */
  static const char *const extensions[] = { "ladders", "json", NULL };
  g_autofree char *name = lw_storage_dup_suggested_stem (self->workspace->storage);
  g_autoptr (GFile) folder = lw_storage_dup_suggested_folder (self->workspace->storage);

  lw_file_chooser_save (GTK_WINDOW (self), name, extensions, folder, on_file_chosen, NULL);
}

static void
save (LwWindow *self)
{
  if (lw_storage_get_file (self->workspace->storage) != NULL)
    write_to (self, NULL, FALSE);
  else
    save_as (self);
}

static void
on_conflict_answered (GtkWindow *window, LwAnswer answer, gpointer data)
{
  LwWindow *self = LW_WINDOW (window);

  if (answer == LW_ANSWER_DESTRUCTIVE)
    write_to (self, NULL, TRUE);
  else if (answer == LW_ANSWER_SUGGESTED)
    save_as (self);
  else
    self->close_when_saved = FALSE;
}

static void
on_written (GFile *file, const GError *error, gpointer data)
{
  g_autoptr (LwWindow) self = data;
  gboolean is_open = !g_cancellable_is_cancelled (self->until_closed);
  /* The window may have gone on to another board meanwhile. */
  GFile *own = lw_storage_get_file (self->workspace->storage);
  gboolean is_own = is_open && own != NULL && g_file_equal (own, file);

  if (error == NULL)
    {
      lw_settings_note_file (self->settings, file, TRUE);
      if (self->close_when_saved && is_open)
        gtk_window_close (GTK_WINDOW (self));
      self->close_when_saved = FALSE;
    }
  else if (is_own && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    lw_alert_ask (GTK_WINDOW (self),
                  &(LwQuestion){ _ ("The File Has Changed on Disk"),
                                 _ ("Something else has changed it since you opened or saved it. "
                                    "Overwriting loses those changes."),
                                 { NULL, _ ("_Overwrite"), _ ("Save _As…") } },
                  on_conflict_answered, NULL, NULL);
  else
    {
      self->close_when_saved = FALSE;
      lw_alert_show_error (is_open ? GTK_WINDOW (self) : NULL, _ ("Could Not Save"), error);
    }
  g_application_release (g_application_get_default ());
}

static void
write_to (LwWindow *self, GFile *file, gboolean overwrite)
{
  /* Closing the last window must not cut the save short. */
  g_application_hold (g_application_get_default ());
  lw_storage_save (self->workspace->storage, file, overwrite, on_written, g_object_ref (self));
}

static void
close_for_good (LwWindow *self)
{
  g_cancellable_cancel (self->until_closed);
  lw_workspace_stop_work (self->workspace);
  lw_storage_close (self->workspace->storage);
  lw_settings_store_size (self->settings, GTK_WINDOW (self));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_close_answered (GtkWindow *window, LwAnswer answer, gpointer data)
{
  LwWindow *self = LW_WINDOW (window);

  self->asking_to_close = FALSE;
  self->close_when_saved = answer == LW_ANSWER_SUGGESTED;
  if (answer == LW_ANSWER_SUGGESTED)
    save (self);
  else if (answer == LW_ANSWER_DESTRUCTIVE)
    close_for_good (self);
}

static void
ask_to_save (LwWindow *self)
{
  g_autofree char *body = g_strdup_printf (
      lw_playback_is_precious (self->workspace->playback)
          ? _ ("“%s” has changes that will be lost unless you save them. The unfinished game ends "
               "either way.")
          : _ ("“%s” has changes that will be lost unless you save them."),
      lw_wording_title (lw_workspace_get_design (self->workspace)));

  lw_alert_ask (GTK_WINDOW (self),
                &(LwQuestion){ _ ("Save Changes?"), body, { NULL, _ ("_Discard"), _ ("_Save") } },
                on_close_answered, NULL, NULL);
}

static void
ask_to_end_game (LwWindow *self)
{
  lw_alert_ask (
      GTK_WINDOW (self),
      &(LwQuestion){ _ ("End the Game?"),
                     _ ("The game is not finished, and is not kept when the window closes."),
                     { NULL, _ ("_End the Game") } },
      on_close_answered, NULL, NULL);
}

static gboolean
on_close_request (LwWindow *self)
{
  gboolean edited = lw_document_get_edited (self->workspace->document);
  /* Whoever chose to save first has been told of the game. */
  gboolean playing = lw_playback_is_precious (self->workspace->playback) && !self->close_when_saved;

  if (!edited && !playing)
    close_for_good (self);
  else if (!self->asking_to_close)
    {
      self->asking_to_close = TRUE;
      (edited ? ask_to_save : ask_to_end_game) (self);
    }
  return GDK_EVENT_STOP;
}

void
lw_window_set_up_saving (LwWindow *self)
{
  static const LwAction actions[] = {
    { "save", G_CALLBACK (save) },
    { "save-as", G_CALLBACK (save_as) },
    { NULL },
  };

  lw_window_add_actions (self, actions, self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
  lw_observe (self->workspace->storage, "draft-failed", lw_window_toast, self);
}
