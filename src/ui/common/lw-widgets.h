/* Small things that many widgets need. */

#pragma once

#include <gtk/gtk.h>

/* Returns a wrapping label for the plain @text, with @css_class unless that is NULL. */
GtkWidget *lw_label_new_paragraph (const char *text, const char *css_class);

/* Sets the plain text of @label, and hides it if @text is NULL or empty. */
void lw_label_show_text (GtkLabel *label, const char *text);

/* The same, and frees @text. */
void lw_label_take_text (GtkLabel *label, char *text);

/* Adds or removes a style class. */
void lw_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean present);

/* Shows or hides @widget. If it goes with the focus in it, @heir takes that, or a control in it. */
void lw_widget_show_or_pass_focus (GtkWidget *widget, gboolean shown, GtkWidget *heir);

/* Removes all children of a widget that owns them through gtk_widget_set_parent(), or of a box. */
void lw_widget_remove_children (GtkWidget *widget);

/* Sets what a screen reader calls @widget. */
void lw_widget_set_accessible_name (GtkWidget *widget, const char *name);

/* Names the controls below @widget for screen readers, where GTK 4.8 does not: after the row that
 * they stand in, the label whose mnemonic they are, or their tooltip. */
void lw_widget_name_controls (GtkWidget *widget);

/* Makes the expanders below @widget scroll what they open into view. */
void lw_widget_reveal_expanders (GtkWidget *widget);

/* Whether the system wants things to move, and @widget is on screen to do so. */
gboolean lw_widget_should_animate (GtkWidget *widget);

/* Whether nothing but spaces has been typed into @entry. */
gboolean lw_entry_is_blank (GtkEditable *entry);

/* Reads a whole number from @min to @max as people type it, digit groups and all. A failure has the
 * text of lw_text_to_integer(), and marks @entry until it is read again. */
gboolean lw_entry_read (GtkEditable *entry, gint64 min, gint64 max, gint64 *value, GError **error);

/* The same, but a blank entry gives @if_blank. */
gboolean lw_entry_read_optional (GtkEditable *entry,
                                 gint64 min,
                                 gint64 max,
                                 gint64 if_blank,
                                 gint64 *value,
                                 GError **error);

/* The same again, for an int. */
gboolean lw_entry_read_int (GtkEditable *entry,
                            int min,
                            int max,
                            int if_blank,
                            int *value,
                            GError **error);

/* Reads a number with a decimal point or a decimal comma, and fails and marks likewise. */
gboolean lw_entry_read_decimal (GtkEditable *entry, double *value, GError **error);

/* Shows @value, or nothing if it is @if_blank. */
void lw_entry_show_int (GtkEditable *entry, int value, int if_blank);

/* Makes @store hold @count placeholders, for a list view whose rows go by their position. */
void lw_list_store_resize (GListStore *store, guint count);

/* Removes all rows. */
void lw_list_box_clear (GtkListBox *list);

/* Returns the first widget of @type within @widget, or NULL. It is for the parts of GTK's own
 * widgets, which another release may not have. */
gpointer lw_widget_find_part (GtkWidget *widget, GType type);
