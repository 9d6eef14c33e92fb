/* LwCardField. */

#include "config.h"

#include "ui/captions/lw-card-field.h"

#include <glib/gi18n.h>

#include "core/lw-text.h"
#include "model/lw-card-edits.h"
#include "model/lw-property.h"
#include "ui/common/lw-widgets.h"

struct _LwCardField
{
  GtkEntry parent_instance;

  LwDocument *document;
  int square;
  LwCardPart part;
  char *original;    /* from before the typing began */
  gboolean updating; /* one of entry and document is being set from the other */
};

enum
{
  REFUSED,
  LIST_PASTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (LwCardField, lw_card_field, GTK_TYPE_ENTRY)

static const char *
get_saved_text (LwCardField *self)
{
  LwCard card = lw_captions_get_card (lw_document_get_design (self->document)->captions,
                                      self->square);
  const char *text = *lw_card_text (&card, self->part);

  return text != NULL ? text : "";
}

/* Leaves the cursor, and a space that has just been typed, if the text is the same otherwise. */
static void
show_saved_text (LwCardField *self)
{
  g_autofree char *shown = lw_text_clean (gtk_editable_get_text (GTK_EDITABLE (self)));

  if (g_str_equal (shown, get_saved_text (self)))
    return;
  self->updating = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self), get_saved_text (self));
  gtk_editable_select_region (GTK_EDITABLE (self), 0, -1);
  self->updating = FALSE;
}

static void
follow_document (LwCardField *self)
{
  if (self->updating)
    return;
  g_free (self->original);
  self->original = g_strdup (get_saved_text (self));
  show_saved_text (self);
}

static void
save (LwCardField *self, const char *text)
{
  self->updating = TRUE;
  lw_card_edits_set_text (self->document, self->square, self->part, text, self, NULL);
  self->updating = FALSE;
}

static void
on_changed (LwCardField *self)
{
  if (!self->updating)
    save (self, gtk_editable_get_text (GTK_EDITABLE (self)));
}

static gboolean
check_insertion (LwCardField *self, const char *inserted, int position, GError **error)
{
  g_autoptr (GString) whole = g_string_new (gtk_editable_get_text (GTK_EDITABLE (self)));
  LwCard card = { self->square };

  position = CLAMP (position, 0, (int) g_utf8_strlen (whole->str, -1));
  g_string_insert (whole, g_utf8_offset_to_pointer (whole->str, position) - whole->str, inserted);
  *lw_card_text (&card, self->part) = whole->str;
  return lw_card_check (&card, error);
}

static void
on_insert_text (LwCardField *self,
                const char *text,
                int length,
                int *position,
                GtkEditable *editable)
{
  g_autofree char *inserted = length < 0 ? g_strdup (text) : g_strndup (text, length);
  gsize line_length = strcspn (inserted, "\t\r\n");
  gboolean is_list = lw_text_is_list (inserted);
  g_autoptr (GError) error = NULL;

  if (self->updating)
    return;
  if (inserted[line_length] == '\0' && check_insertion (self, inserted, *position, &error))
    {
      g_signal_emit (self, signals[REFUSED], 0, NULL);
      return;
    }

  g_signal_stop_emission_by_name (editable, "insert-text");
  if (!is_list && error == NULL)
    {
      /* A spreadsheet copies one cell with a line ending. */
      gtk_editable_insert_text (editable, inserted, (int) line_length, position);
      return;
    }

  /* Pasting has already deleted the selection, which must not be lost. */
  show_saved_text (self);
  g_signal_emit (self, signals[is_list ? LIST_PASTED : REFUSED], 0,
                 is_list ? inserted : error->message);
}

static void
lw_card_field_finalize (GObject *object)
{
  LwCardField *self = LW_CARD_FIELD (object);

  g_clear_object (&self->document);
  g_free (self->original);

  G_OBJECT_CLASS (lw_card_field_parent_class)->finalize (object);
}

static void
lw_card_field_class_init (LwCardFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_card_field_finalize;

  signals[REFUSED] = g_signal_new ("refused", LW_TYPE_CARD_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[LIST_PASTED] = g_signal_new ("list-pasted", LW_TYPE_CARD_FIELD, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
lw_card_field_init (LwCardField *self)
{
  GtkWidget *text = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self)));

  /* The document has the history, and gets Ctrl+Z. */
  gtk_editable_set_enable_undo (GTK_EDITABLE (self), FALSE);
  gtk_widget_action_set_enabled (text, "text.undo", FALSE);
  gtk_widget_action_set_enabled (text, "text.redo", FALSE);
}

void
lw_card_field_edit (LwCardField *self, LwDocument *document, int square, LwCardPart part)
{
  g_autofree char *name = lw_card_field_word_name (square, part);

  if (g_set_object (&self->document, document))
    {
      GtkEditable *text = gtk_editable_get_delegate (GTK_EDITABLE (self));

      lw_observe (document, "notify::design", follow_document, self);
      lw_observe (text, "insert-text", on_insert_text, self);
      lw_observe (text, "changed", on_changed, self);
    }
  self->square = square;
  self->part = part;
  lw_document_end_streak (document);
  follow_document (self);
  gtk_editable_select_region (GTK_EDITABLE (self), 0, -1);
  lw_widget_set_accessible_name (GTK_WIDGET (self), name);
}

gboolean
lw_card_field_revert (LwCardField *self)
{
  if (g_str_equal (self->original, get_saved_text (self)))
    return FALSE;
  save (self, self->original);
  show_saved_text (self);
  return TRUE;
}

char *
lw_card_field_word_name (int square, LwCardPart part)
{
  return g_strdup_printf (part == LW_CARD_CAPTION  ? _ ("Caption of square %d")
                          : part == LW_CARD_ANSWER ? _ ("Answer of square %d")
                                                   : _ ("Picture of square %d"),
                          square);
}
