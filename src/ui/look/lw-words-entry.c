/* LwWordsEntry. */

#include "config.h"

#include "ui/look/lw-look-parts.h"

#include <glib/gi18n.h>

#include "core/lw-text.h"
#include "ui/common/lw-widgets.h"

struct _LwWordsEntry
{
  GtkBox parent_instance;

  GtkWidget *entry;
  GtkWidget *refusal;

  LwDocument *document;
  int square;
  char *known;   /* the design's words when they were last looked at */
  gboolean busy; /* one of the entry and the design is being made to follow the other */
};

static guint finished_signal;

G_DEFINE_FINAL_TYPE (LwWordsEntry, lw_words_entry, GTK_TYPE_BOX)

static void
show_refusal (LwWordsEntry *self, const GError *error)
{
  lw_label_show_text (GTK_LABEL (self->refusal), error != NULL ? error->message : NULL);
  lw_widget_set_css_class (self->entry, "error", error != NULL);
}

static void
on_design_changed (LwWordsEntry *self)
{
  LwDesign *design = lw_document_get_design (self->document);
  const char *words = self->square == LW_WORDS_TITLE
                          ? design->title
                          : lw_captions_get (design->captions, self->square);

  words = words != NULL ? words : "";
  if (g_strcmp0 (words, self->known) == 0)
    return;

  g_free (self->known);
  self->known = g_strdup (words);
  /* The design trims its words, and a space that has just been typed must stay. */
  if (self->busy)
    return;

  self->busy = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self->entry), words);
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
  self->busy = FALSE;
  show_refusal (self, NULL);
}

static void
on_typed (LwWordsEntry *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  LwDesignFields fields = *lw_document_get_design (self->document);
  g_autoptr (LwCaptions) captions = NULL;
  g_autoptr (GError) error = NULL;

  if (self->busy)
    return;

  if (self->square == LW_WORDS_TITLE)
    fields.title = text;
  else if (lw_captions_replace (fields.captions, self->square, &text, 1, &captions, &error))
    fields.captions = captions;

  self->busy = TRUE;
  if (error == NULL)
    lw_document_apply_in_streak (self->document, &fields, self, &error);
  self->busy = FALSE;
  show_refusal (self, error);
}

/* A list goes to the table of captions, which has room to say what became of it. */
static void
on_insert_text (LwWordsEntry *self, const char *text, int length, int *position, GObject *editable)
{
  g_autofree char *inserted = length < 0 ? g_strdup (text) : g_strndup (text, length);

  if (self->square == LW_WORDS_TITLE || !lw_text_is_list (inserted))
    return;

  g_signal_stop_emission_by_name (editable, "insert-text");
  /* Pasting has already deleted the selection, which must not be lost. */
  lw_words_entry_set_square (self, self->square);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.paste-captions", "(is)", self->square,
                              inserted);
}

static void
on_enter (LwWordsEntry *self)
{
  lw_document_end_streak (self->document);
  if (!gtk_widget_get_visible (self->refusal))
    g_signal_emit (self, finished_signal, 0);
}

static gboolean
lw_words_entry_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LW_WORDS_ENTRY (widget)->entry);
}

static void
lw_words_entry_finalize (GObject *object)
{
  g_free (LW_WORDS_ENTRY (object)->known);

  G_OBJECT_CLASS (lw_words_entry_parent_class)->finalize (object);
}

static void
lw_words_entry_class_init (LwWordsEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_words_entry_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = lw_words_entry_grab_focus;
  finished_signal = lw_signal_plain (klass, "finished");
}

static void
lw_words_entry_init (LwWordsEntry *self)
{
  GtkWidget *text;

  /* Without a history of its own, the entry leaves Ctrl+Z to the document. */
  self->entry = g_object_new (GTK_TYPE_ENTRY, "enable-undo", FALSE, "width-chars", 8, NULL);
  text = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)));
  gtk_widget_action_set_enabled (text, "text.undo", FALSE);
  gtk_widget_action_set_enabled (text, "text.redo", FALSE);

  self->refusal = lw_label_new_paragraph (NULL, "error");
  gtk_widget_add_css_class (self->refusal, "status");

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  gtk_box_append (GTK_BOX (self), self->entry);
  gtk_box_append (GTK_BOX (self), self->refusal);
}

void
lw_words_entry_bind (LwWordsEntry *self, LwDocument *document)
{
  self->document = document;
  lw_words_entry_set_square (self, LW_WORDS_TITLE);
  lw_observe (document, "notify::design", on_design_changed, self);
  lw_observe (self->entry, "changed", on_typed, self);
  lw_observe (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)), "insert-text", on_insert_text,
              self);
  lw_observe (self->entry, "activate", on_enter, self);
  lw_look_end_streaks_at (self->entry, document);
}

void
lw_words_entry_set_square (LwWordsEntry *self, int square)
{
  gboolean is_title = square == LW_WORDS_TITLE;
  g_autofree char *name = is_title ? g_strdup (_ ("Title"))
                                   : g_strdup_printf (_ ("Caption of square %d"), square);

  self->square = square;
  g_clear_pointer (&self->known, g_free);
  lw_document_end_streak (self->document);
  lw_widget_set_accessible_name (self->entry, name);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), is_title ? NULL : _ ("Caption"));
  on_design_changed (self);
}

static gboolean
end_streak_at_press (LwDocument *document, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_BUTTON_PRESS
      || gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN)
    lw_document_end_streak (document);
  return GDK_EVENT_PROPAGATE;
}

void
lw_look_end_streaks_at (GtkWidget *widget, LwDocument *document)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  /* A gesture would have to contend with the widget's own. */
  GtkEventController *events = gtk_event_controller_legacy_new ();

  lw_observe (focus, "leave", lw_document_end_streak, document);
  gtk_widget_add_controller (widget, focus);
  lw_observe (events, "event", end_streak_at_press, document);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, events);
}
