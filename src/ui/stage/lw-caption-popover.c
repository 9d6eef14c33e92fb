/* LwCaptionPopover. */

#include "config.h"

#include "ui/stage/lw-stage-parts.h"

#include <glib/gi18n.h>

#include "model/lw-card-edits.h"
#include "ui/captions/lw-card-field.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"

/* The table of captions has room for all. */
#define MAX_WARNINGS_SHOWN 3

struct _LwCaptionPopover
{
  GtkPopover parent_instance;

  GtkLabel *heading;
  LwCardField *caption;
  LwCardField *answer;
  GtkLabel *note;

  LwBoardView *view;
  LwDocument *document;
  int square;       /* being edited */
  LwDesign *before; /* as it was when that began */
};

G_DEFINE_FINAL_TYPE (LwCaptionPopover, lw_caption_popover, GTK_TYPE_POPOVER)

static void
show_problem (LwCaptionPopover *self, const char *problem)
{
  gtk_label_set_text (self->note,
                      problem != NULL ? problem : _ ("Enter moves on. Paste a list to fill many."));
  lw_widget_set_css_class (GTK_WIDGET (self->note), "error", problem != NULL);
}

static int
count_squares (LwCaptionPopover *self)
{
  return lw_document_get_design (self->document)->squares;
}

static void
go_to (LwCaptionPopover *self, int square)
{
  g_autofree char *heading = lw_card_field_word_name (square, LW_CARD_CAPTION);

  self->square = square;
  lw_design_set (&self->before, lw_document_get_design (self->document));
  lw_board_view_set_cursor_square (self->view, square);
  lw_board_view_point_at (self->view, GTK_POPOVER (self), square);

  gtk_label_set_text (self->heading, heading);
  lw_card_field_edit (self->answer, self->document, square, LW_CARD_ANSWER);
  gtk_editable_set_position (GTK_EDITABLE (self->answer), 0);
  lw_card_field_edit (self->caption, self->document, square, LW_CARD_CAPTION);
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->caption));
}

static void
move_on (LwCaptionPopover *self)
{
  if (self->square < count_squares (self))
    go_to (self, self->square + 1);
  else
    gtk_popover_popdown (GTK_POPOVER (self));
}

static void
on_imported (gpointer owner, const LwCaptionTable *table, const GError *error)
{
  LwCaptionPopover *self = owner;
  g_autoptr (GString) note = NULL;
  g_autofree char *summary = NULL;
  guint n_warnings;

  if (table == NULL)
    {
      show_problem (self, error->message);
      return;
    }

  summary = lw_caption_table_summarise (table);
  note = g_string_new (summary);
  n_warnings = table->warnings->len;
  for (guint i = 0; i < MIN (n_warnings, MAX_WARNINGS_SHOWN); i++)
    g_string_append (g_string_append_c (note, '\n'), table->warnings->pdata[i]);
  if (n_warnings > MAX_WARNINGS_SHOWN)
    g_string_append (g_string_append_c (note, '\n'),
                     _ ("Paste the list into the table of captions to see all that was left out."));

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    go_to (self, MIN (table->last_square + 1, count_squares (self)));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", summary);
  gtk_label_set_text (self->note, note->str);
  lw_widget_set_css_class (GTK_WIDGET (self->note), "error", n_warnings > 0);
}

static void
import_list (LwCaptionPopover *self, const char *text, LwCardField *field)
{
  LwCaptionOptions options = { self->square,
                               field == self->answer ? LW_CARD_ANSWER : LW_CARD_CAPTION };

  lw_card_edits_import (self->document, &(LwCaptionSource){ NULL, text, options }, on_imported,
                        self);
}

static void
lw_caption_popover_closed (GtkPopover *popover)
{
  gtk_widget_grab_focus (GTK_WIDGET (LW_CAPTION_POPOVER (popover)->view));
}

/* A click elsewhere keeps what was typed, and Escape does not. */
static gboolean
on_key_pressed (LwCaptionPopover *self, guint key)
{
  LwCard card = lw_captions_get_card (self->before->captions, self->square);

  /* Each in the streak of its field, so that typing into one alone leaves no undo step. */
  if (key == GDK_KEY_Escape)
    {
      lw_card_edits_set_text (self->document, self->square, LW_CARD_ANSWER, card.answer,
                              self->answer, NULL);
      lw_card_edits_set_text (self->document, self->square, LW_CARD_CAPTION, card.caption,
                              self->caption, NULL);
    }
  return GDK_EVENT_PROPAGATE;
}

static void
lw_caption_popover_finalize (GObject *object)
{
  lw_design_set (&LW_CAPTION_POPOVER (object)->before, NULL);

  G_OBJECT_CLASS (lw_caption_popover_parent_class)->finalize (object);
}

static void
lw_caption_popover_class_init (LwCaptionPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_caption_popover_finalize;
  GTK_POPOVER_CLASS (klass)->closed = lw_caption_popover_closed;

  g_type_ensure (LW_TYPE_CARD_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("stage/lw-caption-popover.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwCaptionPopover, heading);
  gtk_widget_class_bind_template_child (widget_class, LwCaptionPopover, caption);
  gtk_widget_class_bind_template_child (widget_class, LwCaptionPopover, answer);
  gtk_widget_class_bind_template_child (widget_class, LwCaptionPopover, note);
  gtk_widget_class_bind_template_callback (widget_class, move_on);
  gtk_widget_class_bind_template_callback (widget_class, import_list);
  gtk_widget_class_bind_template_callback (widget_class, show_problem);
}

static void
lw_caption_popover_init (LwCaptionPopover *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

LwCaptionPopover *
lw_caption_popover_new (LwBoardView *view, LwDocument *document)
{
  LwCaptionPopover *self = g_object_new (LW_TYPE_CAPTION_POPOVER, NULL);

  self->view = view;
  self->document = document;
  return self;
}

void
lw_caption_popover_begin (LwCaptionPopover *self)
{
  go_to (self, MAX (lw_board_view_get_cursor_square (self->view), 1));
}
