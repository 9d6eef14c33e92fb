/* LwCardField. */

#include "config.h"

#include "ui/captions/lw-card-field.h"

#include <glib/gi18n.h>

#include "core/lw-text.h"
#include "model/lw-card-edits.h"
#include "model/lw-property.h"
#include "ui/common/lw-widgets.h"

#define LINE_BREAKS "\t\r\n"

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

static gboolean
is_title (LwCardField *self)
{
  return self->square == LW_CARD_FIELD_TITLE;
}

static const char *
get_saved_text (LwCardField *self)
{
  LwDesign *design = lw_document_get_design (self->document);
  LwCard card = lw_captions_get_card (design->captions, self->square);
  const char *text = is_title (self) ? design->title : *lw_card_text (&card, self->part);

  return text != NULL ? text : "";
}

static void
select_if_focused (LwCardField *self)
{
  gboolean focused = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  gtk_editable_select_region (GTK_EDITABLE (self), 0, focused ? -1 : 0);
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
  select_if_focused (self);
  self->updating = FALSE;
}

static void
follow_document (LwCardField *self)
{
  g_signal_emit (self, signals[REFUSED], 0, NULL);
  if (self->updating)
    return;
  g_free (self->original);
  self->original = g_strdup (get_saved_text (self));
  show_saved_text (self);
}

static void
save (LwCardField *self, const char *text)
{
  LwDesignFields retitled = *lw_document_get_design (self->document);

  retitled.title = text;
  self->updating = TRUE;
  if (is_title (self))
    lw_document_apply_in_streak (self->document, &retitled, self, NULL);
  else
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
  LwDesignFields retitled = *lw_document_get_design (self->document);
  LwCard card = { self->square };

  position = CLAMP (position, 0, (int) g_utf8_strlen (whole->str, -1));
  g_string_insert (whole, g_utf8_offset_to_pointer (whole->str, position) - whole->str, inserted);
  retitled.title = *lw_card_text (&card, self->part) = whole->str;
  return is_title (self) ? lw_design_fields_check (&retitled, error) : lw_card_check (&card, error);
}

static void
on_insert_text (LwCardField *self,
                const char *text,
                int length,
                int *position,
                GtkEditable *editable)
{
  g_autofree char *inserted = length < 0 ? g_strdup (text) : g_strndup (text, length);
  gboolean is_list = !is_title (self) && lw_text_is_list (inserted);
  g_autoptr (GError) error = NULL;

  if (self->updating
      || (strpbrk (inserted, LINE_BREAKS) == NULL
          && check_insertion (self, inserted, *position, &error)))
    return;

  g_signal_stop_emission_by_name (editable, "insert-text");
  if (!is_list && error == NULL)
    {
      /* A spreadsheet copies one cell with a line ending. */
      gtk_editable_insert_text (editable, g_strchomp (g_strdelimit (inserted, LINE_BREAKS, ' ')),
                                -1, position);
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
  select_if_focused (self);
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
  if (square == LW_CARD_FIELD_TITLE)
    return g_strdup (_ ("Title"));
  return g_strdup_printf (part == LW_CARD_CAPTION  ? _ ("Caption of square %d")
                          : part == LW_CARD_ANSWER ? _ ("Answer of square %d")
                                                   : _ ("Picture of square %d"),
                          square);
}
