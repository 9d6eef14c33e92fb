/* The actions of the Compare window: pinning, naming and removing boards, and saving the result. */

#include "config.h"

#include "ui/compare/lw-compare-window-private.h"

#include <glib/gi18n.h>

#include "core/lw-text.h"
#include "formats/lw-csv.h"
#include "formats/lw-file.h"
#include "render/print/lw-comparison-page.h"
#include "ui/common/lw-file-chooser.h"
#include "ui/common/lw-widgets.h"

G_STATIC_ASSERT (LW_MAX_PINS <= LW_MAX_BOARDS_ON_PAGE);

/* Replaces any earlier toast, whose Undo would no longer mean what it says. */
void
lw_compare_window_tell (gpointer window, const char *message)
{
  LwCompareWindow *self = window;
  g_autofree char *markup = g_markup_escape_text (message, -1);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

static char *
dup_file_name (const LwWorkspace *workspace)
{
  GFile *file = lw_storage_get_file (workspace->storage);

  return file != NULL ? lw_file_dup_name (file) : NULL;
}

gboolean
lw_compare_window_lacks (LwCompareWindow *self, const LwWorkspace *workspace)
{
  LwDesign *design = lw_workspace_get_design (workspace);

  return (design->n_jumps > 0 || design->goal != 0)
         && lw_pins_find (self->pins, design) == LW_MAX_PINS;
}

void
lw_compare_window_pin (LwCompareWindow *self, const LwWorkspace *workspace)
{
  LwDesign *design = lw_workspace_get_design (workspace);
  g_autofree char *file_name = dup_file_name (workspace);
  g_autoptr (GError) error = NULL;

  /* The first design sets the table, unless it is for one player, which says nothing of seats. */
  if (lw_pins_count (self->pins) == 0)
    {
      if (design->players > 1)
        gtk_spin_button_set_value (self->players, design->players);
      gtk_spin_button_set_value (self->seconds, design->seconds_per_throw);
    }
  if (!lw_pins_insert (self->pins, LW_MAX_PINS, design, design->title, file_name, NULL, &error))
    lw_compare_window_tell (self, error->message);
}

static void
pin_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwCompareWindow *self = LW_COMPARE_WINDOW (widget);

  /* The offer is about to go. */
  if (gtk_widget_has_focus (self->offer_current))
    gtk_widget_grab_focus (self->add_button);
  lw_compare_window_pin (self, self->editors->get_current (self->application));
}

/* Returns the name of the board in @workspace if what its file holds is another board, and not
 * pinned. Otherwise NULL. */
static char *
name_saved_board (LwCompareWindow *self, const LwWorkspace *workspace)
{
  LwDesign *saved = lw_document_get_saved (workspace->document);
  g_autofree char *file_name = dup_file_name (workspace);

  if (file_name == NULL || !lw_document_get_edited (workspace->document)
      || (saved != NULL && lw_pins_find (self->pins, saved) != LW_MAX_PINS))
    return NULL;
  return lw_comparison_name (saved != NULL ? saved->title : "", file_name,
                             (const char *[]){ NULL });
}

/* It goes before the board as it is now, so that the marks show what the edits changed. */
static void
pin_saved_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwCompareWindow *self = LW_COMPARE_WINDOW (widget);
  const LwWorkspace *workspace = self->editors->get_current (self->application);
  LwDesign *saved = lw_document_get_saved (workspace->document);
  g_autofree char *name = name_saved_board (self, workspace);
  g_autofree char *start = NULL;
  g_autofree char *title = NULL;
  g_autoptr (GError) error = NULL;

  gtk_widget_grab_focus (self->add_button);
  gtk_widget_set_visible (self->offer, FALSE);
  if (name == NULL)
    return;

  /* Of a board that was recovered after a crash, only its file knows how it was saved. */
  if (saved == NULL)
    {
      lw_pin_loader_add (self->loader, lw_storage_get_file (workspace->storage));
      return;
    }

  start = lw_text_shorten (name, LW_MAX_NAME_LENGTH * 2 / 3);
  /* Translators: %s is the name of a board. */
  title = g_strdup_printf (_ ("%s (saved)"), start);
  if (!lw_pins_insert (self->pins, lw_pins_find (self->pins, lw_workspace_get_design (workspace)),
                       saved, title, NULL, NULL, &error))
    lw_compare_window_tell (self, error->message);
}

static void
on_file_chosen (GtkWindow *window, GFile *file, gpointer data)
{
  if (file != NULL)
    lw_pin_loader_add (LW_COMPARE_WINDOW (window)->loader, file);
}

static void
add_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  lw_file_chooser_open (GTK_WINDOW (widget), on_file_chosen, NULL);
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwCompareWindow *self = LW_COMPARE_WINDOW (widget);
  const LwPin *pin = lw_pins_get (self->pins, g_variant_get_int32 (parameter));

  self->editors->open (self->application, pin->design, pin->file);
}

static void
rename_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  lw_rename_dialog_present (GTK_WINDOW (widget), LW_COMPARE_WINDOW (widget)->pins,
                            g_variant_get_int32 (parameter));
}

static void
remove_pins (LwCompareWindow *self, int index, int count, const char *message)
{
  lw_compare_window_tell (self, message);
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  adw_toast_set_action_name (self->toast, "compare.restore");
  lw_widget_name_controls (GTK_WIDGET (self->toasts));
  gtk_widget_grab_focus (self->add_button);
  lw_pins_remove (self->pins, index, count);
}

static void
remove_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwCompareWindow *self = LW_COMPARE_WINDOW (widget);
  int index = g_variant_get_int32 (parameter);
  g_autofree char *message = g_strdup_printf (_ ("Removed “%s”"),
                                              lw_pins_get (self->pins, index)->name);

  remove_pins (self, index, 1, message);
}

static void
clear_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwCompareWindow *self = LW_COMPARE_WINDOW (widget);

  remove_pins (self, 0, lw_pins_count (self->pins), _ ("Removed all boards"));
}

static void
restore_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwCompareWindow *self = LW_COMPARE_WINDOW (widget);
  g_autoptr (GError) error = NULL;

  if (!lw_pins_restore (self->pins, &error))
    lw_compare_window_tell (self, error->message);
}

/* The comparison as it stands, for a worker to write. It owns its names and figures. */
typedef struct
{
  LwCompared boards[LW_MAX_PINS];
  int n_boards;
  double seconds_per_throw;
  LwPaper paper;
} Snapshot;

static Snapshot *
take_snapshot (LwPins *pins)
{
  Snapshot *snapshot = g_new (Snapshot, 1);

  snapshot->n_boards = lw_pins_list_solved (pins, snapshot->boards);
  snapshot->seconds_per_throw = lw_pins_get_pace (pins);
  snapshot->paper = lw_print_options_default ().paper;
  for (LwCompared *board = snapshot->boards; board < snapshot->boards + snapshot->n_boards; board++)
    *board = (LwCompared){ g_strdup (board->name), lw_figures_ref (board->figures) };
  return snapshot;
}

static void
free_snapshot (gpointer data)
{
  Snapshot *snapshot = data;

  for (int i = 0; i < snapshot->n_boards; i++)
    {
      g_free ((char *) snapshot->boards[i].name);
      lw_figures_unref (snapshot->boards[i].figures);
    }
  g_free (snapshot);
}

static GBytes *
write_snapshot (gconstpointer data, const char *extension)
{
  const Snapshot *snapshot = data;
  g_autoptr (GPtrArray) tables = lw_table_list_new ();

  if (g_str_equal (extension, "pdf"))
    return lw_comparison_page_write (snapshot->boards, snapshot->n_boards,
                                     snapshot->seconds_per_throw, snapshot->paper);
  g_ptr_array_add (tables, lw_comparison_table (snapshot->boards, snapshot->n_boards,
                                                snapshot->seconds_per_throw));
  return lw_csv_write_tables (tables);
}

/* The action only says which extension is offered. */
static void
save_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const LwResultKind kind = { write_snapshot, free_snapshot };
  gboolean page = g_str_equal (action, "compare.save-page");

  lw_file_chooser_save_result (GTK_WINDOW (widget), _ ("Comparison"),
                               (const char *[]){ page ? "pdf" : "csv", page ? "csv" : "pdf", NULL },
                               &kind, take_snapshot (LW_COMPARE_WINDOW (widget)->pins));
}

static void
copy_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) tables = lw_table_list_new ();
  g_autofree char *text = NULL;

  g_ptr_array_add (tables, lw_pins_tabulate (LW_COMPARE_WINDOW (widget)->pins));
  text = lw_table_list_print (tables);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  lw_compare_window_tell (widget, _ ("Results copied"));
}

void
lw_compare_window_update_actions (LwCompareWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean loaded = self->loader != NULL;
  LwCompared boards[LW_MAX_PINS];
  gboolean solved = lw_pins_list_solved (self->pins, boards) > 0
                    && !lw_job_is_busy (lw_pins_get_job (self->pins));
  const LwWorkspace *current = loaded && gtk_application_get_windows (self->application) != NULL
                                   ? self->editors->get_current (self->application)
                                   : NULL;
  g_autofree char *saved = current != NULL ? name_saved_board (self, current) : NULL;
  gboolean lacks = current != NULL && lw_compare_window_lacks (self, current);

  gtk_widget_action_set_enabled (widget, "compare.pin", loaded);
  gtk_widget_action_set_enabled (widget, "compare.add", loaded);
  gtk_widget_action_set_enabled (widget, "compare.clear", lw_pins_count (self->pins) > 0);
  gtk_widget_action_set_enabled (widget, "compare.copy", solved);
  gtk_widget_action_set_enabled (widget, "compare.save", solved);
  gtk_widget_action_set_enabled (widget, "compare.save-page", solved);
  gtk_widget_action_set_enabled (widget, "compare.pin-saved", saved != NULL);
  gtk_widget_set_visible (self->offer, lacks || saved != NULL);
  gtk_widget_set_visible (self->offer_current, lacks);
  gtk_widget_set_visible (self->offer_saved, saved != NULL);
  if (lacks)
    gtk_label_set_text (self->offer_label,
                        _ ("The board that you are editing is not among these."));
  else if (saved != NULL)
    lw_label_take_text (self->offer_label,
                        g_strdup_printf (_ ("“%s” has changed since it was saved."), saved));
}

void
lw_compare_window_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "compare.pin", NULL, pin_action);
  gtk_widget_class_install_action (widget_class, "compare.add", NULL, add_action);
  gtk_widget_class_install_action (widget_class, "compare.open", "i", open_action);
  gtk_widget_class_install_action (widget_class, "compare.remove", "i", remove_action);
  gtk_widget_class_install_action (widget_class, "compare.restore", NULL, restore_action);
  gtk_widget_class_install_action (widget_class, "compare.copy", NULL, copy_action);
  gtk_widget_class_install_action (widget_class, "compare.save", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "compare.save-page", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "compare.pin-saved", NULL, pin_saved_action);
  gtk_widget_class_install_action (widget_class, "compare.rename", "i", rename_action);
  gtk_widget_class_install_action (widget_class, "compare.clear", NULL, clear_action);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "compare.add",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "compare.restore",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "compare.copy",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "compare.save",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, GDK_CONTROL_MASK,
                                       "compare.save-page", NULL);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}
