/* LwCompareGrid. Heads and figures are renewed apart, so new figures never take the focus away. */

#include "config.h"

#include "ui/compare/lw-compare-grid.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/common/lw-thumbnail.h"
#include "ui/common/lw-widgets.h"

#define THUMBNAIL_SIZE 112

/* The width that a column's words wrap at, in characters. */
#define COLUMN_CHARS 20

struct _LwCompareGrid
{
  GtkGrid parent_instance;

  GSList *heads;
  GSList *cells;
};

G_DEFINE_FINAL_TYPE (LwCompareGrid, lw_compare_grid, GTK_TYPE_GRID)

static void
remove_all (LwCompareGrid *self, GSList **widgets)
{
  for (GSList *link = *widgets; link != NULL; link = link->next)
    gtk_grid_remove (GTK_GRID (self), link->data);
  g_clear_slist (widgets, NULL);
}

static void
attach_cell (LwCompareGrid *self, GtkWidget *widget, int column, int row, int width, int height)
{
  gtk_grid_attach (GTK_GRID (self), widget, column, row + 1, width, height);
  self->cells = g_slist_prepend (self->cells, widget);
}

/* Editions differ anywhere in their names, so none is cut short. */
static GtkWidget *
words_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = lw_label_new_paragraph (text, css_class);
  int chars = (int) MIN (g_utf8_strlen (text, -1), COLUMN_CHARS);

  g_object_set (label, "width-chars", chars, "max-width-chars", COLUMN_CHARS, "xalign", 1.0F,
                "yalign", 0.0F, "justify", GTK_JUSTIFY_RIGHT, NULL);
  return label;
}

/* Takes @tooltip. */
static GtkWidget *
button_new (const char *icon, const char *action, int index, char *tooltip)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_tooltip_text (button, tooltip);
  lw_widget_set_accessible_name (button, tooltip);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  g_free (tooltip);
  return button;
}

static GtkWidget *
head_new (const LwPin *pin, int index)
{
  GtkBox *head = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                               "halign", GTK_ALIGN_END, NULL);
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_END, NULL);
  GtkWidget *picture = lw_thumbnail_new (pin->design, THUMBNAIL_SIZE);

  gtk_box_append (buttons, button_new ("document-edit-symbolic", "compare.rename", index,
                                       g_strdup_printf (_ ("Rename “%s”"), pin->name)));
  gtk_box_append (buttons, button_new ("document-open-symbolic", "compare.open", index,
                                       g_strdup_printf (_ ("Open “%s” for Editing"), pin->name)));
  gtk_box_append (buttons, button_new ("edit-delete-symbolic", "compare.remove", index,
                                       g_strdup_printf (_ ("Remove “%s”"), pin->name)));
  gtk_widget_set_halign (picture, GTK_ALIGN_END);
  gtk_box_append (head, picture);
  gtk_box_append (head, GTK_WIDGET (buttons));
  gtk_box_append (head, words_label_new (pin->name, "heading"));
  return GTK_WIDGET (head);
}

void
lw_compare_grid_show_pins (LwCompareGrid *self, LwPins *pins)
{
  remove_all (self, &self->heads);
  for (int i = 0; i < lw_pins_count (pins); i++)
    {
      self->heads = g_slist_prepend (self->heads, head_new (lw_pins_get (pins, i), i));
      gtk_grid_attach (GTK_GRID (self), self->heads->data, i + 1, 0, 1, 1);
    }
}

/* The heading style is larger too, and would make rows uneven. */
static void
embolden (GtkWidget *label)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  gtk_label_set_attributes (GTK_LABEL (label), attributes);
}

/* The arrow says which way a figure differs, and does so without colour. */
static GtkWidget *
figure_label_new (const LwTableCell *cell, const LwTableCell *first)
{
  gboolean has_arrow = cell->marked && !isnan (cell->value - first->value);
  const char *arrow = cell->value > first->value ? "▴ " : "▾ ";
  g_autofree char *text = g_strconcat (has_arrow ? arrow : "", cell->text, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0F, "yalign", 0.0F,
                                   NULL);

  gtk_widget_add_css_class (label, "numeric");
  return label;
}

static GtkWidget *
cell_new (const LwTable *table, int row, int column)
{
  const LwTableCell *cell = lw_table_get_cell (table, row, column);
  GtkWidget *label;

  /* A section repeats the names, for when the heads have scrolled away. */
  if (*cell->text == '\0')
    return words_label_new (table->headings[column], "dim-label");

  label = cell->figure ? figure_label_new (cell, lw_table_get_cell (table, row, 1))
                       : words_label_new (cell->text, NULL);
  lw_widget_set_css_class (label, "accent", cell->marked);
  if (cell->marked)
    embolden (label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  table->headings[column], -1);
  return label;
}

static void
attach_row (LwCompareGrid *self, LwPins *pins, const LwTable *table, int row)
{
  const char *text = lw_table_get_cell (table, row, 0)->text;
  g_auto (GStrv) clauses = NULL;
  g_autofree char *lines = NULL;
  GtkWidget *label;
  int column = 1;

  if (*text == '\0')
    {
      attach_cell (self,
                   g_object_new (GTK_TYPE_SEPARATOR, "margin-top", 4, "margin-bottom", 4, NULL), 0,
                   row, lw_pins_count (pins) + 1, 1);
      return;
    }

  /* A yardstick goes on a line of its own. A label that wrapped would widen the whole grid. */
  clauses = g_strsplit (text, "; ", 2);
  lines = g_strjoinv ("\n", clauses);
  label = g_object_new (GTK_TYPE_LABEL, "label", lines, "xalign", 0.0F, "yalign", 0.0F, NULL);
  if (*lw_table_get_cell (table, row, 1)->text == '\0')
    embolden (label);
  attach_cell (self, label, 0, row, 1, 1);
  for (int i = 0; i < lw_pins_count (pins); i++)
    if (lw_pins_get (pins, i)->figures != NULL)
      attach_cell (self, cell_new (table, row, column++), i + 1, row, 1, 1);
}

void
lw_compare_grid_show_table (LwCompareGrid *self, LwPins *pins, const LwTable *table)
{
  int n_rows = table != NULL ? lw_table_count_rows (table) : 0;

  remove_all (self, &self->cells);
  for (int row = 0; row < n_rows; row++)
    attach_row (self, pins, table, row);
  for (int i = 0; i < lw_pins_count (pins); i++)
    if (lw_pins_get (pins, i)->failure != NULL)
      attach_cell (self, words_label_new (lw_pins_get (pins, i)->failure, "error"), i + 1, 0, 1,
                   MAX (n_rows, 1));
}

static void
lw_compare_grid_finalize (GObject *object)
{
  LwCompareGrid *self = LW_COMPARE_GRID (object);

  g_slist_free (self->heads);
  g_slist_free (self->cells);

  G_OBJECT_CLASS (lw_compare_grid_parent_class)->finalize (object);
}

static void
lw_compare_grid_class_init (LwCompareGridClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_compare_grid_finalize;
}

static void
lw_compare_grid_init (LwCompareGrid *self)
{
}
