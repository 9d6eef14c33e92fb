/* LwCompareWindow: the grid and the chart that follow the pins, and the ways in for files. */

#include "config.h"

#include "ui/compare/lw-compare-window-private.h"

#include <glib/gi18n.h>

#include "ui/common/lw-alert.h"
#include "ui/common/lw-fields.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"
#include "ui/import/lw-import-dialog.h"

#define STORE_KEY "lw-pin-store"
#define WINDOW_KEY "lw-compare-window"

G_DEFINE_FINAL_TYPE (LwCompareWindow, lw_compare_window, ADW_TYPE_WINDOW)

/* The window is none of the application's, which are all editors, and it goes with the last. */
static void
on_editor_removed (LwCompareWindow *self)
{
  if (gtk_application_get_windows (self->application) == NULL)
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
show_figures (LwCompareWindow *self)
{
  g_autoptr (LwTable) table = lw_pins_tabulate (self->pins);
  LwCompared boards[LW_MAX_PINS];
  int n_boards = lw_pins_list_solved (self->pins, boards);
  gboolean in_minutes = FALSE;

  for (int i = 0; i < n_boards; i++)
    in_minutes |= boards[i].figures->design->players > 1 && boards[i].figures->players.count > 1;

  lw_compare_grid_show_table (self->grid, self->pins, table);
  lw_label_show_text (self->note, table != NULL ? table->note : NULL);
  lw_chart_view_show (self->chart, NULL, boards, n_boards,
                      in_minutes ? lw_pins_get_pace (self->pins) : LW_CHART_IN_THROWS);
  lw_compare_window_update_actions (self);
}

static void
show_pins (LwCompareWindow *self)
{
  gtk_stack_set_visible_child_name (self->stack,
                                    lw_pins_count (self->pins) > 0 ? "boards" : "empty");
  lw_compare_grid_show_pins (self->grid, self->pins);
  show_figures (self);
}

static void
on_seating_changed (LwCompareWindow *self)
{
  lw_pins_set_seating (self->pins, (LwSeating){ gtk_spin_button_get_value_as_int (self->players),
                                                gtk_spin_button_get_value (self->seconds),
                                                gtk_check_button_get_active (self->own) });
}

static void
on_load_failed (gpointer self, const GError *error)
{
  lw_alert_show_error (self, _ ("Could Not Open the Board"), error);
}

static void
on_imported (const LwReading *reading, GFile *file, gpointer self)
{
  lw_pin_loader_accept (LW_COMPARE_WINDOW (self)->loader, reading, file);
}

static void
preview_import (gpointer self, LwReading *reading, GFile *file)
{
  lw_import_dialog_present (self, lw_reading_ref (reading), file, on_imported, self);
}

static const LwPinLoaderEvents loader_events = { on_load_failed, preview_import,
                                                 lw_compare_window_tell };

static gboolean
on_drop (LwCompareWindow *self, const GValue *value)
{
  if (self->loader == NULL)
    return FALSE;
  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    lw_pin_loader_add (self->loader, link->data);
  return TRUE;
}

static void
lw_compare_window_map (GtkWidget *widget)
{
  lw_widget_name_controls (widget);

  GTK_WIDGET_CLASS (lw_compare_window_parent_class)->map (widget);
}

/* Nothing is solved or read for a window that is gone, though it may be freed only later. */
static void
lw_compare_window_unrealize (GtkWidget *widget)
{
  LwCompareWindow *self = LW_COMPARE_WINDOW (widget);

  g_object_set_data (G_OBJECT (self->application), WINDOW_KEY, NULL);
  g_signal_handlers_disconnect_by_data (self->application, self);
  g_signal_handlers_disconnect_by_data (self->store, self);
  g_signal_handlers_disconnect_by_data (self->pins, self);
  g_signal_handlers_disconnect_by_func (self, lw_compare_window_update_actions, NULL);
  lw_job_discard (lw_pins_get_job (self->pins));
  g_clear_pointer (&self->loader, lw_pin_loader_free);

  GTK_WIDGET_CLASS (lw_compare_window_parent_class)->unrealize (widget);
}

static void
lw_compare_window_dispose (GObject *object)
{
  LwCompareWindow *self = LW_COMPARE_WINDOW (object);

  g_clear_weak_pointer (&self->toast);

  G_OBJECT_CLASS (lw_compare_window_parent_class)->dispose (object);

  g_clear_object (&self->store);
}

static void
lw_compare_window_class_init (LwCompareWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_compare_window_dispose;
  widget_class->map = lw_compare_window_map;
  widget_class->unrealize = lw_compare_window_unrealize;
  lw_compare_window_install_actions (widget_class);

  g_type_ensure (LW_TYPE_CHART_VIEW);
  g_type_ensure (LW_TYPE_COMPARE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("compare/lw-compare-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, add_button);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, offer);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, offer_label);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, offer_current);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, offer_saved);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, grid);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, players);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, seconds);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, own);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, refusal);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, note);
  gtk_widget_class_bind_template_child (widget_class, LwCompareWindow, chart);
}

static void
lw_compare_window_init (LwCompareWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

static LwPinStore *
ensure_store (GtkApplication *application)
{
  if (g_object_get_data (G_OBJECT (application), STORE_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (application), STORE_KEY, lw_pin_store_new (), g_object_unref);
  return g_object_get_data (G_OBJECT (application), STORE_KEY);
}

static void
set_up_spin (LwCompareWindow *self, GtkSpinButton *spin, double min, double max, double value)
{
  gtk_spin_button_configure (spin, gtk_adjustment_new (value, min, max, 1, 5, 0), 1,
                             min < 1 ? 1 : 0);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_seating_changed), self);
  g_object_bind_property (self->own, "active", spin, "sensitive",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
}

static void
follow_pins (LwCompareWindow *self)
{
  LwSeating seating = lw_pins_get_seating (self->pins);

  self->loader = lw_pin_loader_new (self->pins, &loader_events, self);
  gtk_check_button_set_active (self->own, seating.own);
  g_signal_connect_swapped (self->own, "toggled", G_CALLBACK (on_seating_changed), self);
  set_up_spin (self, self->players, 1, LW_MAX_PLAYERS, seating.players);
  set_up_spin (self, self->seconds, LW_MIN_SECONDS_PER_THROW, LW_MAX_SECONDS_PER_THROW,
               seating.seconds_per_throw);
  lw_fields_guard (gtk_widget_get_parent (GTK_WIDGET (self->players)),
                   (LwRefusalFunc) lw_label_show_text, self->refusal);

  g_signal_connect_swapped (self->pins, "changed", G_CALLBACK (show_pins), self);
  g_signal_connect_swapped (self->pins, "solved", G_CALLBACK (show_figures), self);
  /* The board may have been edited or saved while another window was in front. */
  g_signal_connect (self, "notify::is-active", G_CALLBACK (lw_compare_window_update_actions), NULL);

  lw_pins_solve (self->pins);
  show_pins (self);
}

/* Only until there are two boards to compare. Pins are kept from run to run, and a look at them is
 * not to add another version each time. */
static void
pin_first_boards (LwCompareWindow *self, const LwWorkspace *workspace)
{
  if (lw_pins_count (self->pins) < 2 && lw_compare_window_lacks (self, workspace))
    lw_compare_window_pin (self, workspace);
  lw_compare_window_update_actions (self);
}

static void
on_store_loaded (LwCompareWindow *self)
{
  follow_pins (self);
  pin_first_boards (self, self->editors->get_current (self->application));
}

static LwCompareWindow *
compare_window_new (GtkApplication *application, const LwEditors *editors)
{
  LwCompareWindow *self = g_object_new (LW_TYPE_COMPARE_WINDOW, NULL);

  self->application = application;
  self->editors = editors;
  self->store = g_object_ref (ensure_store (application));
  self->pins = lw_pin_store_get_pins (self->store);

  g_object_bind_property (lw_pins_get_job (self->pins), "busy", self->progress, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (lw_pins_get_job (self->pins), "fraction", self->progress, "fraction",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (self->store, "loaded", G_CALLBACK (on_store_loaded), self);
  g_signal_connect_swapped (self->store, "failed", G_CALLBACK (lw_compare_window_tell), self);
  g_object_set_data (G_OBJECT (application), WINDOW_KEY, self);
  g_signal_connect_data (application, "window-removed", G_CALLBACK (on_editor_removed), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  if (lw_pin_store_is_loaded (self->store))
    follow_pins (self);
  else
    lw_compare_window_update_actions (self);
  return self;
}

void
lw_compare_window_present (GtkWindow *parent,
                           const LwWorkspace *workspace,
                           const LwEditors *editors)
{
  GtkApplication *application = gtk_window_get_application (parent);
  LwCompareWindow *self = g_object_get_data (G_OBJECT (application), WINDOW_KEY);

  if (self == NULL)
    self = compare_window_new (application, editors);
  if (lw_pin_store_is_loaded (self->store))
    pin_first_boards (self, workspace);
  gtk_window_present (GTK_WINDOW (self));
}
