/* LwCaptionsWindow: the commands around the grid, and the report of what an import did. */

#include "config.h"

#include "ui/captions/lw-captions-window.h"

#include <glib/gi18n.h>

#include "formats/lw-csv.h"
#include "model/lw-card-edits.h"
#include "model/lw-property.h"
#include "model/storage/lw-output.h"
#include "render/art/images/lw-picture.h"
#include "report/lw-wording.h"
#include "ui/captions/lw-caption-grid.h"
#include "ui/common/lw-file-chooser.h"
#include "ui/common/lw-image-loader.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"

#define WINDOW_KEY "lw-captions-window"
#define EVERY_PART ((1U << LW_N_CARD_PARTS) - 1)

struct _LwCaptionsWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  LwCaptionGrid *grid;
  GtkWidget *report;
  GtkLabel *headline;
  GtkLabel *details;
  GtkWidget *details_scroller;

  LwDocument *document;
  LwCaptions *reported; /* what the report speaks of; it goes when undo takes that away */
  gboolean is_refusal;  /* the report is about typing, and goes when that goes on */
};

G_DEFINE_FINAL_TYPE (LwCaptionsWindow, lw_captions_window, ADW_TYPE_WINDOW)

static void
hide_report (LwCaptionsWindow *self)
{
  gtk_widget_set_visible (self->report, FALSE);
  g_clear_pointer (&self->reported, lw_captions_unref);
  self->is_refusal = FALSE;
}

static void
show_report (LwCaptionsWindow *self, const char *headline, const char *details, gboolean warns)
{
  hide_report (self);
  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->details, details);
  gtk_widget_set_visible (self->details_scroller, *details != '\0');
  /* Only warnings can be many, and a scrollbar takes more room than one line. */
  g_object_set (self->details_scroller, "vscrollbar-policy",
                warns ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, NULL);
  lw_widget_set_css_class (self->report, "warns", warns);
  gtk_widget_set_visible (self->report, TRUE);
}

static void
on_refused (LwCaptionsWindow *self, const char *reason)
{
  if (reason != NULL)
    {
      show_report (self, reason, "", TRUE);
      self->is_refusal = TRUE;
    }
  else if (self->is_refusal)
    hide_report (self);
}

static void
append_line (gpointer line, gpointer text)
{
  g_string_append (g_string_append (text, ((GString *) text)->len > 0 ? "\n" : ""), line);
}

static void
on_imported (gpointer owner, const LwCaptionTable *table, const GError *error)
{
  LwCaptionsWindow *self = owner;
  g_autoptr (GString) details = g_string_new (NULL);
  g_autofree char *summary = NULL;

  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  if (table == NULL)
    {
      show_report (self, _ ("Nothing was changed."), error->message, TRUE);
      return;
    }

  summary = lw_caption_table_summarise (table);
  g_ptr_array_foreach (table->warnings, append_line, details);
  g_ptr_array_foreach (table->notes, append_line, details);
  show_report (self, summary, details->str, table->warnings->len > 0);
  self->reported = lw_captions_ref (table->captions);
}

/* A pasted list begins at the cursor, and a file on square 1. */
static void
import (LwCaptionsWindow *self, GFile *file, const char *text)
{
  LwCaptionSource source = { file, text, { .check_picture = lw_picture_check } };

  if (file == NULL)
    {
      source.options.first_square = lw_caption_grid_get_square (self->grid);
      source.options.part = lw_caption_grid_get_part (self->grid);
    }
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
  lw_card_edits_import (self->document, &source, on_imported, self);
}

static void
import_text (LwCaptionsWindow *self, const char *text)
{
  import (self, NULL, text);
}

static void
import_file (GtkWindow *window, GFile *file, gpointer data)
{
  if (file != NULL)
    import (LW_CAPTIONS_WINDOW (window), file, NULL);
}

static void
listen_to_field (LwCaptionsWindow *self, GtkWidget *field)
{
  lw_observe (field, "refused", on_refused, self);
  lw_observe (field, "list-pasted", import_text, self);
}

static void
take_table (GtkWidget *widget, const GValue *value)
{
  LwCaptionsWindow *self = LW_CAPTIONS_WINDOW (widget);

  if (value != NULL && G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
      import_file (GTK_WINDOW (self), link->data, NULL);
  else if (value != NULL && g_value_get_string (value) != NULL)
    import_text (self, g_value_get_string (value));
  else
    show_report (self, _ ("There is no list, table or picture to paste."), "", TRUE);
}

static LwImageTaker
make_taker (LwCaptionsWindow *self, int square)
{
  return (LwImageTaker){ GTK_WIDGET (self), self->document, square, take_table };
}

static void
choose_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const char *const suffixes[] = { "csv", "tsv", "txt", "md", "xlsx", "ods", "fods", NULL };

  lw_file_chooser_open_one (GTK_WINDOW (widget), _ ("Open Captions"), _ ("Tables and lists"),
                            suffixes, import_file, NULL);
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwCaptionsWindow *self = LW_CAPTIONS_WINDOW (widget);
  LwImageTaker taker = make_taker (self, lw_caption_grid_get_square (self->grid));

  lw_image_loader_paste (&taker);
}

static void
choose_picture (GtkWidget *widget, const char *action, GVariant *square)
{
  LwImageTaker taker = make_taker (LW_CAPTIONS_WINDOW (widget), g_variant_get_int32 (square));

  lw_image_loader_choose (&taker);
}

static void
clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const char *const parts[] = { "captions", "answers", "pictures" };
  LwCaptionsWindow *self = LW_CAPTIONS_WINDOW (widget);
  const char *what = g_variant_get_string (parameter, NULL);
  int square = lw_caption_grid_get_square (self->grid);
  guint cleared = EVERY_PART;

  for (guint part = 0; part < G_N_ELEMENTS (parts); part++)
    cleared = g_str_equal (what, parts[part]) ? 1U << part : cleared;
  lw_card_edits_clear (self->document,
                       g_str_equal (what, "square") ? (LwRange){ square, square }
                                                    : (LwRange){ 1, LW_MAX_SQUARES },
                       cleared);
}

static GBytes *
write_table (gconstpointer design, const char *extension)
{
  return lw_csv_write_captions (design, lw_wording_title (design));
}

static gboolean
write_pictures (gconstpointer result, GFile *folder, GError **error)
{
  LwDesign *design = result;
  g_autoptr (GHashTable) written = g_hash_table_new (g_str_hash, g_str_equal);

  for (int square = 1; square <= design->squares; square++)
    {
      LwImage *picture = lw_captions_get_card (design->captions, square).picture;
      g_autofree char *name = NULL;
      g_autoptr (GFile) file = NULL;

      if (picture == NULL || !g_hash_table_add (written, (gpointer) picture->id))
        continue;
      name = lw_csv_name_picture (lw_wording_title (design), picture);
      file = g_file_get_child (folder, name);
      if (!lw_output_write_result (file, picture->bytes, NULL, error))
        return FALSE;
    }
  return TRUE;
}

static void
export_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const LwResultKind kind = { write_table, (GDestroyNotify) lw_design_unref,
                                     write_pictures };
  static const char *const extensions[] = { "csv", NULL };
  LwDesign *design = lw_document_get_design (LW_CAPTIONS_WINDOW (widget)->document);
  /* Translators: the name of a file, from the title of a board. */
  g_autofree char *name = g_strdup_printf (_ ("%s captions"), lw_wording_title (design));

  lw_file_chooser_save_result (GTK_WINDOW (widget), name, extensions, &kind,
                               (gpointer) lw_design_ref (design));
}

/* A field pastes text by itself, and hands on a list. Files and pictures it would not take. */
static gboolean
paste_unless_text (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GdkContentFormats *formats = gdk_clipboard_get_formats (gtk_widget_get_clipboard (widget));

  if (GTK_IS_TEXT (gtk_window_get_focus (GTK_WINDOW (widget)))
      && gdk_content_formats_contain_gtype (formats, G_TYPE_STRING)
      && !gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    return FALSE;
  return gtk_widget_activate_action (widget, "captions.paste", NULL);
}

static GdkDragAction
on_drag_motion (LwCaptionsWindow *self, GdkDrop *drop, double x, double y)
{
  lw_caption_grid_mark (self->grid, lw_caption_grid_pick (self->grid, x, y));
  return GDK_ACTION_COPY;
}

static void
on_drag_left (LwCaptionsWindow *self)
{
  lw_caption_grid_mark (self->grid, 0);
}

static gboolean
on_dropped (LwCaptionsWindow *self, GdkDrop *drop, double x, double y)
{
  int picked = lw_caption_grid_pick (self->grid, x, y);
  LwImageTaker taker = make_taker (self,
                                   picked > 0 ? picked : lw_caption_grid_get_square (self->grid));

  lw_caption_grid_go_to (self->grid, taker.slot, lw_caption_grid_get_part (self->grid));
  lw_image_loader_drop (&taker, drop);
  return TRUE;
}

static void
on_design_changed (LwCaptionsWindow *self)
{
  LwDesign *design = lw_document_get_design (self->document);

  adw_window_title_set_subtitle (self->title, lw_wording_title (design));
  if (self->reported != NULL && lw_document_can_redo (self->document)
      && !lw_captions_equal (self->reported, design->captions))
    hide_report (self);
}

static void
lw_captions_window_finalize (GObject *object)
{
  LwCaptionsWindow *self = LW_CAPTIONS_WINDOW (object);

  g_clear_object (&self->document);
  lw_captions_unref (self->reported);

  G_OBJECT_CLASS (lw_captions_window_parent_class)->finalize (object);
}

static void
lw_captions_window_class_init (LwCaptionsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_captions_window_finalize;

  gtk_widget_class_install_action (widget_class, "captions.import", NULL, choose_table);
  gtk_widget_class_install_action (widget_class, "captions.paste", NULL, paste);
  gtk_widget_class_install_action (widget_class, "captions.export", NULL, export_table);
  gtk_widget_class_install_action (widget_class, "captions.clear", "s", clear);
  gtk_widget_class_install_action (widget_class, "captions.choose-picture", "i", choose_picture);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (LW_TYPE_CAPTION_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("captions/lw-captions-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwCaptionsWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LwCaptionsWindow, grid);
  gtk_widget_class_bind_template_child (widget_class, LwCaptionsWindow, report);
  gtk_widget_class_bind_template_child (widget_class, LwCaptionsWindow, headline);
  gtk_widget_class_bind_template_child (widget_class, LwCaptionsWindow, details);
  gtk_widget_class_bind_template_child (widget_class, LwCaptionsWindow, details_scroller);
  gtk_widget_class_bind_template_callback (widget_class, hide_report);
  gtk_widget_class_bind_template_callback (widget_class, listen_to_field);
}

/* They come before a field's own keys. */
static GtkEventController *
make_shortcuts (void)
{
  static const char *const actions[][2] = {
    { "<Control>z", "win.undo" },        { "<Control><Shift>z|<Control>y", "win.redo" },
    { "<Control>s", "win.save" },        { "<Control>o", "captions.import" },
    { "<Control>e", "captions.export" }, { "<Control>w", "window.close" },
  };
  GtkShortcutController *shortcuts = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_shortcut_controller_add_shortcut (
        shortcuts, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i][0]),
                                     gtk_named_action_new (actions[i][1])));
  gtk_shortcut_controller_add_shortcut (
      shortcuts, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                                   gtk_callback_action_new (paste_unless_text, NULL, NULL)));
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (shortcuts), GTK_PHASE_CAPTURE);
  return GTK_EVENT_CONTROLLER (shortcuts);
}

static void
lw_captions_window_init (LwCaptionsWindow *self)
{
  GtkEventController *drops =
      GTK_EVENT_CONTROLLER (gtk_drop_target_async_new (NULL, GDK_ACTION_COPY));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_controller (GTK_WIDGET (self), make_shortcuts ());

  /* Or the field would take a file's address for text. */
  gtk_event_controller_set_propagation_phase (drops, GTK_PHASE_CAPTURE);
  lw_observe (drops, "drag-motion", on_drag_motion, self);
  lw_observe (drops, "drag-leave", on_drag_left, self);
  lw_observe (drops, "drop", on_dropped, self);
  gtk_widget_add_controller (GTK_WIDGET (self->grid), drops);
}

LwCaptionsWindow *
lw_captions_window_present (GtkApplicationWindow *parent, LwDocument *document)
{
  LwCaptionsWindow *self = g_object_get_data (G_OBJECT (parent), WINDOW_KEY);

  if (self == NULL)
    {
      self = g_object_new (LW_TYPE_CAPTIONS_WINDOW, "transient-for", parent, NULL);
      self->document = g_object_ref (document);
      g_object_set_data (G_OBJECT (parent), WINDOW_KEY, self);
      gtk_widget_insert_action_group (GTK_WIDGET (self), "win", G_ACTION_GROUP (parent));
      /* That keeps the parent from being disposed, so its going must be seen another way. */
      lw_observe (parent, "unrealize", gtk_window_destroy, self);
      lw_widget_name_controls (GTK_WIDGET (self));
      lw_caption_grid_bind (self->grid, document);
      lw_observe (document, "notify::design", on_design_changed, self);
      on_design_changed (self);
    }
  hide_report (self);
  gtk_window_present (GTK_WINDOW (self));
  lw_caption_grid_go_to (self->grid, lw_caption_grid_get_square (self->grid), LW_CARD_CAPTION);
  return self;
}

void
lw_captions_window_import (LwCaptionsWindow *self, GFile *file, const char *text, int square)
{
  lw_caption_grid_go_to (self->grid, square, LW_CARD_CAPTION);
  import (self, file, text);
}
