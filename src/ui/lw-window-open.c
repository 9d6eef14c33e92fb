/* LwWindow: the ways in which a board, or its look, gets into a window. None of them drops another.
 */

#include "config.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"
#include "formats/lw-board-file.h"
#include "model/storage/lw-load.h"
#include "ui/captions/lw-captions-window.h"
#include "ui/common/lw-alert.h"
#include "ui/common/lw-file-chooser.h"
#include "ui/common/lw-resources.h"
#include "ui/dialogs/lw-dialogs.h"
#include "ui/import/lw-import-dialog.h"
#include "ui/lw-settings.h"
#include "ui/lw-window-commands.h"
#include "ui/lw-window-private.h"

#define MAX_WARNINGS_SHOWN 8

typedef struct
{
  LwWindow *window; /* to be touched only while until_closed is not cancelled */
  GCancellable *until_closed;
  GApplication *application;
  GFile *file;      /* or NULL */
  char *text;       /* that was pasted, or NULL */
  LwDesign *wanted; /* the board to show whatever the file holds, or NULL */
} Opening;

static LwWindow *
begin_design (LwWindow *self, LwDesign *design)
{
  LwWindow *window = lw_window_claim (self);

  lw_storage_begin (window->workspace->storage, design);
  return window;
}

static void
begin_brief (GtkWindow *parent, const LwBrief *brief)
{
  g_autoptr (LwDesign) design = lw_design_new_for_brief (brief);
  LwWindow *window = begin_design (LW_WINDOW (parent), design);

  lw_window_show_page (window, LW_PAGE_DESIGN);
  /* With no size in the brief, the size is the first thing to choose. */
  if (brief->squares == 0)
    lw_board_dialog_present (GTK_WINDOW (window), window->workspace->document);
}

static void
new_board (LwWindow *self, GVariant *preset)
{
  const char *name = g_variant_get_string (preset, NULL);
  LwBrief brief;

  if (g_str_equal (name, "custom"))
    lw_custom_dialog_present (GTK_WINDOW (self), begin_brief);
  else if (lw_brief_parse (&brief, name, NULL))
    begin_brief (GTK_WINDOW (self), &brief);
}

static void
open_example (LwWindow *self, GVariant *name)
{
  g_autofree char *path = g_strdup_printf (LW_RESOURCE ("examples/%s.ladders"),
                                           g_variant_get_string (name, NULL));
  g_autoptr (GBytes) source = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (LwReading) reading = source != NULL ? lw_reading_new (source, NULL, NULL) : NULL;

  g_return_if_fail (reading != NULL);

  begin_design (self, reading->design);
}

static void
show_warnings (LwWindow *self, const GPtrArray *warnings)
{
  g_autoptr (GString) body = g_string_new (NULL);

  for (guint i = 0; i < MIN (warnings->len, MAX_WARNINGS_SHOWN); i++)
    g_string_append_printf (body, "%s%s", i > 0 ? "\n" : "", (const char *) warnings->pdata[i]);
  lw_alert_ask (GTK_WINDOW (self),
                &(LwQuestion){ _ ("Opened with Warnings"), body->str, { _ ("_Close") } }, NULL,
                NULL, NULL);
}

static void
adopt (const LwReading *reading, GFile *file, gpointer data)
{
  LwWindow *window = lw_window_claim (data);

  lw_storage_adopt (window->workspace->storage, reading, file);
  if (file != NULL)
    lw_settings_note_file (window->settings, file, TRUE);

  /* An import's warnings were in its preview. */
  if (reading->form == LW_FORM_NATIVE && reading->warnings->len > 0)
    show_warnings (window, reading->warnings);
}

static Opening *
opening_new (LwWindow *self, GFile *file)
{
  Opening opening = { self, g_object_ref (self->until_closed),
                      g_object_ref (G_APPLICATION (gtk_window_get_application (GTK_WINDOW (self)))),
                      file != NULL ? g_object_ref (file) : NULL };

  g_application_mark_busy (opening.application);
  return g_memdup2 (&opening, sizeof opening);
}

static void
opening_free (Opening *opening)
{
  g_object_unref (opening->until_closed);
  g_application_unmark_busy (opening->application);
  g_object_unref (opening->application);
  g_clear_object (&opening->file);
  g_free (opening->text);
  lw_design_set (&opening->wanted, NULL);
  g_free (opening);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Opening, opening_free)

/* The file may have changed on disk. Unsaved edits come first, and saving them will ask. */
static void
open_again (LwWindow *self, const LwReading *reading, GFile *file)
{
  gtk_window_present (GTK_WINDOW (self));
  if (!lw_window_is_at_rest (self))
    lw_window_toast (self, _ ("This file is already being edited here"));
  else if (!lw_design_equal (reading->design, lw_workspace_get_design (self->workspace)))
    lw_storage_adopt (self->workspace->storage, reading, file);
}

static LwWindow *
open_unsaved (LwWindow *self, LwDesign *design)
{
  LwWindow *window = lw_window_claim (self);

  lw_document_reset (window->workspace->document, design, TRUE);
  return window;
}

/* Whether opening a file that gave @reading, and is open in @holder, shows @design. Either may be
 * NULL. */
static gboolean
would_show (const LwReading *reading, LwWindow *holder, LwDesign *design)
{
  if (reading == NULL || reading->form != LW_FORM_NATIVE)
    return FALSE;
  if (holder != NULL && !lw_window_is_at_rest (holder))
    return lw_design_equal (design, lw_workspace_get_design (holder->workspace));
  return lw_design_equal (design, reading->design);
}

static void
on_loaded (LwReading *reading, const GError *error, gpointer data)
{
  g_autoptr (Opening) opening = data;
  LwWindow *self = opening->window;
  LwWindow *holder;

  if (g_cancellable_is_cancelled (opening->until_closed))
    return;

  holder = lw_window_find_holder (self, opening->file);
  if (opening->wanted != NULL && !would_show (reading, holder, opening->wanted))
    lw_window_toast (open_unsaved (self, opening->wanted),
                     _ ("The board has changed since it was compared, so this is a copy"));
  else if (g_error_matches (error, LW_LOAD_ERROR, LW_LOAD_ERROR_CAPTIONS))
    lw_captions_window_import (
        lw_captions_window_present (GTK_APPLICATION_WINDOW (self), self->workspace->document),
        opening->file, opening->text, MAX (lw_look_panel_get_square (self->look_panel), 1));
  else if (reading == NULL)
    {
      if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        lw_settings_note_file (self->settings, opening->file, FALSE);
      lw_alert_show_error (GTK_WINDOW (self), _ ("Could Not Open the Board"), error);
    }
  else if (reading->form != LW_FORM_NATIVE)
    lw_import_dialog_present (GTK_WINDOW (self), lw_reading_ref (reading), opening->file, adopt,
                              self);
  else if (holder != NULL)
    open_again (holder, reading, opening->file);
  else
    adopt (reading, opening->file, self);
}

void
lw_window_open_file (LwWindow *self, GFile *file)
{
  lw_load_file (file, self->until_closed, on_loaded, opening_new (self, file));
}

void
lw_window_open_design (LwWindow *self, LwDesign *design, GFile *file)
{
  Opening *opening;

  if (file == NULL)
    {
      open_unsaved (self, design);
      return;
    }

  opening = opening_new (self, file);
  opening->wanted = lw_design_ref (design);
  lw_load_file (file, self->until_closed, on_loaded, opening);
}

static void
on_file_chosen (GtkWindow *window, GFile *file, gpointer data)
{
  if (file != NULL)
    lw_window_open_file (LW_WINDOW (window), file);
}

static void
choose_files (LwWindow *self)
{
  lw_file_chooser_open (GTK_WINDOW (self), on_file_chosen, NULL);
}

static void
open_uri (LwWindow *self, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  lw_window_open_file (self, file);
}

static void
open_offered (LwWindow *self, GFile *file, const char *text)
{
  Opening *opening = opening_new (self, file);

  opening->text = g_strdup (text);
  lw_load_offered (file, text, self->until_closed, on_loaded, opening);
}

void
lw_window_open_value (LwWindow *self, const GValue *value)
{
  if (value == NULL)
    lw_window_toast (self, _ ("The clipboard holds neither a board nor an image"));
  else if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
      open_offered (self, link->data, NULL);
  else if (g_value_get_string (value) != NULL)
    open_offered (self, NULL, g_value_get_string (value));
}

static gboolean
take_look (LwDocument *document, const LwReading *reading, GError **error)
{
  g_autoptr (LwDesign) design = NULL;

  if (reading->form != LW_FORM_NATIVE)
    {
      g_set_error_literal (error, LW_ERROR, LW_ERROR_INVALID,
                           _ ("Only a board that Ladderworks saved has a look."));
      return FALSE;
    }
  design = lw_design_with_look_of (lw_document_get_design (document), reading->design);
  return lw_board_file_check_size (design, error) && lw_document_apply (document, design, error);
}

static void
on_look_loaded (LwReading *reading, const GError *error, gpointer data)
{
  g_autoptr (Opening) opening = data;
  g_autoptr (GError) refusal = NULL;

  if (g_cancellable_is_cancelled (opening->until_closed))
    return;

  if (reading == NULL || !take_look (opening->window->workspace->document, reading, &refusal))
    lw_alert_show_error (GTK_WINDOW (opening->window), _ ("Could Not Take the Look"),
                         reading == NULL ? error : refusal);
}

static void
on_look_chosen (GtkWindow *window, GFile *file, gpointer data)
{
  LwWindow *self = LW_WINDOW (window);

  if (file != NULL)
    lw_load_file (file, self->until_closed, on_look_loaded, opening_new (self, file));
}

static void
choose_look (LwWindow *self)
{
  lw_file_chooser_open_one (GTK_WINDOW (self), _ ("Open a Board to Take Its Look"), _ ("Boards"),
                            (const char *[]){ "ladders", NULL }, on_look_chosen, NULL);
}

void
lw_window_set_up_opening (LwWindow *self)
{
  static const LwAction actions[] = {
    { "new", G_CALLBACK (new_board), "s" },    { "example", G_CALLBACK (open_example), "s" },
    { "open", G_CALLBACK (choose_files) },     { "open-uri", G_CALLBACK (open_uri), "s" },
    { "take-look", G_CALLBACK (choose_look) }, { NULL },
  };

  lw_window_add_actions (self, actions, self);
}
