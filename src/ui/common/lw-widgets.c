/* Small things that many widgets need. */

#include "config.h"

#include "ui/common/lw-widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

#include "core/lw-error.h"
#include "core/lw-text.h"

/* Longer than an expander takes to open. */
#define REVEAL_MICROSECONDS 400000
#define REVEAL_MARGIN 18

typedef struct
{
  gint64 deadline;
  int late_frames;
} Reveal;

GtkWidget *
lw_label_new_paragraph (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars", 30,
                                   NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

void
lw_label_show_text (GtkLabel *label, const char *text)
{
  /* GTK would measure even the same text again. */
  if (!g_str_equal (gtk_label_get_text (label), text != NULL ? text : ""))
    gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
lw_label_take_text (GtkLabel *label, char *text)
{
  lw_label_show_text (label, text);
  g_free (text);
}

void
lw_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
lw_widget_show_or_pass_focus (GtkWidget *widget, gboolean shown, GtkWidget *heir)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (!shown && focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget))
      && !gtk_widget_grab_focus (heir))
    gtk_widget_child_focus (heir, GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (widget, shown);
}

void
lw_widget_remove_children (GtkWidget *widget)
{
  while (gtk_widget_get_first_child (widget) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (widget));
}

void
lw_widget_set_accessible_name (GtkWidget *widget, const char *name)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  /* GTK 4.8 would read out both. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  /* These only wrap the control that takes the focus. */
  if (((GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget)) && GTK_IS_BUTTON (child))
      || (GTK_IS_BOX (widget) && GTK_IS_SPIN_BUTTON (child)))
    lw_widget_set_accessible_name (child, name);
}

/* Returns a name for a control that GTK leaves without one, or NULL. */
static const char *
find_own_name (GtkWidget *widget)
{
  g_autoptr (GList) labels = gtk_widget_list_mnemonic_labels (widget);

  if (GTK_IS_EXPANDER (widget))
    return gtk_expander_get_label (GTK_EXPANDER (widget));
  if (ADW_IS_PREFERENCES_ROW (widget))
    return adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget));
  if (GTK_IS_TEXT_VIEW (widget) && labels == NULL)
    return gtk_window_get_title (GTK_WINDOW (gtk_widget_get_root (widget)));
  if (GTK_IS_MENU_BUTTON (widget) && gtk_menu_button_get_label (GTK_MENU_BUTTON (widget)) != NULL)
    return gtk_menu_button_get_label (GTK_MENU_BUTTON (widget));
  if ((GTK_IS_BUTTON (widget) && gtk_button_get_label (GTK_BUTTON (widget)) == NULL)
      || GTK_IS_MENU_BUTTON (widget) || GTK_IS_ENTRY (widget) || GTK_IS_DROP_DOWN (widget)
      || GTK_IS_RANGE (widget))
    return gtk_widget_get_tooltip_text (widget);
  return NULL;
}

/* Returns the control that @widget, a row or a label, gives its words to, or NULL. */
static GtkWidget *
find_labelled (GtkWidget *widget)
{
  GtkWidget *control = NULL;

  if (ADW_IS_ACTION_ROW (widget))
    return adw_action_row_get_activatable_widget (ADW_ACTION_ROW (widget));
  if (GTK_IS_LABEL (widget))
    control = gtk_label_get_mnemonic_widget (GTK_LABEL (widget));

  /* The label inside a button is left to name_after_label(). */
  return control != NULL && !gtk_widget_is_ancestor (widget, control) ? control : NULL;
}

/* GTK 4.8 reads the underscore of a mnemonic aloud, and misses a label that is set as a child. */
static void
name_after_label (GtkButton *button)
{
  GtkWidget *label = gtk_button_get_child (button);

  if (GTK_IS_LABEL (label))
    lw_widget_set_accessible_name (GTK_WIDGET (button), gtk_label_get_text (GTK_LABEL (label)));
}

void
lw_widget_name_controls (GtkWidget *widget)
{
  const char *name = find_own_name (widget);
  GtkWidget *labelled = find_labelled (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    lw_widget_name_controls (child);

  /* Every icon here only decorates something that has a name. */
  if (GTK_IS_IMAGE (widget))
    gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  /* A closed expander's child is not among its children. */
  if (GTK_IS_EXPANDER (widget))
    lw_widget_name_controls (gtk_expander_get_child (GTK_EXPANDER (widget)));
  if (GTK_IS_BUTTON (widget) && GTK_IS_LABEL (gtk_button_get_child (GTK_BUTTON (widget))))
    {
      g_signal_handlers_disconnect_by_func (widget, name_after_label, NULL);
      g_signal_connect (widget, "notify::label", G_CALLBACK (name_after_label), NULL);
      name_after_label (GTK_BUTTON (widget));
    }
  if (name != NULL && *name != '\0')
    lw_widget_set_accessible_name (widget, name);
  if (labelled != NULL)
    lw_widget_set_accessible_name (labelled,
                                   name != NULL ? name : gtk_label_get_text (GTK_LABEL (widget)));
}

/* Keeps as much of an opening expander in view as fits, from its top down. */
static void
follow_expander (GtkWidget *expander)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (expander, GTK_TYPE_VIEWPORT);
  GtkAdjustment *adjustment;
  graphene_rect_t bounds;
  double top;

  if (viewport == NULL || !gtk_widget_compute_bounds (expander, viewport, &bounds))
    return;

  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;
  gtk_adjustment_clamp_page (adjustment, top, top + bounds.size.height + REVEAL_MARGIN);
}

/* It goes on until it has seen the last layout, however slowly the frames come. */
static gboolean
on_expander_tick (GtkWidget *expander, GdkFrameClock *clock, gpointer data)
{
  Reveal *reveal = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  follow_expander (expander);
  if (reveal->deadline == 0)
    reveal->deadline = now + REVEAL_MICROSECONDS;
  reveal->late_frames += now > reveal->deadline;
  return reveal->late_frames < 2;
}

static void
on_expanded (GtkWidget *expander)
{
  gboolean expanded;

  g_object_get (expander, "expanded", &expanded, NULL);
  if (expanded && gtk_widget_get_mapped (expander))
    gtk_widget_add_tick_callback (expander, on_expander_tick, g_new0 (Reveal, 1), g_free);
}

void
lw_widget_reveal_expanders (GtkWidget *widget)
{
  if (GTK_IS_EXPANDER (widget) || ADW_IS_EXPANDER_ROW (widget))
    {
      g_signal_handlers_disconnect_by_func (widget, on_expanded, NULL);
      g_signal_connect (widget, "notify::expanded", G_CALLBACK (on_expanded), NULL);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    lw_widget_reveal_expanders (child);
}

gboolean
lw_widget_should_animate (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && adw_get_enable_animations (widget);
}

gboolean
lw_entry_is_blank (GtkEditable *entry)
{
  g_autofree char *text = lw_text_clean (gtk_editable_get_text (entry));

  return *text == '\0';
}

gboolean
lw_entry_read (GtkEditable *entry, gint64 min, gint64 max, gint64 *value, GError **error)
{
  g_autofree char *text = lw_text_ungroup_digits (gtk_editable_get_text (entry));
  gboolean valid = lw_text_to_integer (text, min, max, value, error);

  lw_widget_set_css_class (GTK_WIDGET (entry), "error", !valid);
  return valid;
}

gboolean
lw_entry_read_optional (GtkEditable *entry,
                        gint64 min,
                        gint64 max,
                        gint64 if_blank,
                        gint64 *value,
                        GError **error)
{
  if (!lw_entry_is_blank (entry))
    return lw_entry_read (entry, min, max, value, error);

  gtk_widget_remove_css_class (GTK_WIDGET (entry), "error");
  *value = if_blank;
  return TRUE;
}

gboolean
lw_entry_read_int (GtkEditable *entry, int min, int max, int if_blank, int *value, GError **error)
{
  gint64 number;

  if (!lw_entry_read_optional (entry, min, max, if_blank, &number, error))
    return FALSE;

  *value = (int) number;
  return TRUE;
}

gboolean
lw_entry_read_decimal (GtkEditable *entry, double *value, GError **error)
{
  g_autofree char *typed = lw_text_clean (gtk_editable_get_text (entry));
  /* "1,000" is a thousand, unless the comma is the locale's decimal mark. */
  g_autofree char *text = strstr (typed, localeconv ()->decimal_point) != NULL
                              ? g_strdup (typed)
                              : lw_text_ungroup_digits (typed);
  double number = lw_text_to_number (g_strdelimit (text, ",", '.'));
  gboolean valid = !isnan (number);

  lw_widget_set_css_class (GTK_WIDGET (entry), "error", !valid);
  if (valid)
    *value = number;
  else
    g_set_error (error, LW_ERROR, LW_ERROR_INVALID, _ ("“%s” is not a number."), typed);
  return valid;
}

void
lw_entry_show_int (GtkEditable *entry, int value, int if_blank)
{
  g_autofree char *text = value != if_blank ? g_strdup_printf ("%d", value) : g_strdup ("");

  if (!g_str_equal (text, gtk_editable_get_text (entry)))
    gtk_editable_set_text (entry, text);
}

void
lw_list_store_resize (GListStore *store, guint count)
{
  guint old_count = g_list_model_get_n_items (G_LIST_MODEL (store));
  guint kept = MIN (count, old_count);
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  while (kept + added->len < count)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  if (count != old_count)
    g_list_store_splice (store, kept, old_count - kept, added->pdata, added->len);
}

void
lw_list_box_clear (GtkListBox *list)
{
  while (gtk_list_box_get_row_at_index (list, 0) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (gtk_list_box_get_row_at_index (list, 0)));
}

gpointer
lw_widget_find_part (GtkWidget *widget, GType type)
{
  gpointer found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = lw_widget_find_part (child, type);
  return found;
}
