/* LwTableView: a grid of labels. */

#include "config.h"

#include "ui/common/lw-table-view.h"

#include <glib/gi18n.h>

#include "ui/common/lw-widgets.h"

#define MAX_ROWS 40

struct _LwTableView
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (LwTableView, lw_table_view, GTK_TYPE_BOX)

static void
attach_cell (GtkGrid *grid, const LwTable *table, int row, int column)
{
  const LwTableCell *cell = lw_table_get_cell (table, MAX (row, 0), column);
  GtkWidget *label = lw_label_new_paragraph (row < 0 ? table->headings[column] : cell->text, NULL);
  gboolean is_unit = table->headings == NULL && column == table->n_columns - 1;

  /* Words give way to figures, and neither is broken in the middle. */
  gtk_label_set_wrap (GTK_LABEL (label), row < 0 || !cell->figure);
  gtk_label_set_wrap_mode (GTK_LABEL (label), PANGO_WRAP_WORD);
  gtk_label_set_xalign (GTK_LABEL (label), cell->figure ? 1 : 0);
  gtk_widget_set_hexpand (label, table->headings != NULL || column == 0);
  if (table->headings != NULL && column > 0 && !cell->figure)
    gtk_widget_set_margin_start (label, 8);
  lw_widget_set_css_class (label, "numeric", cell->figure);
  lw_widget_set_css_class (label, "dim-label", row < 0 || is_unit);
  gtk_grid_attach (grid, label, column, row + 1, 1, 1);
}

static GtkWidget *
lay_out_cells (const LwTable *table)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 8, NULL);
  int n_rows = lw_table_count_rows (table);

  for (int row = table->headings != NULL ? -1 : 0; row < MIN (n_rows, MAX_ROWS); row++)
    for (int column = 0; column < table->n_columns; column++)
      attach_cell (grid, table, row, column);

  if (n_rows > MAX_ROWS)
    {
      g_autofree char *more = g_strdup_printf (ngettext ("%d more", "%d more", n_rows - MAX_ROWS),
                                               n_rows - MAX_ROWS);

      gtk_grid_attach (grid, lw_label_new_paragraph (more, "dim-label"), 0, MAX_ROWS + 1,
                       table->n_columns, 1);
    }

  gtk_widget_add_css_class (GTK_WIDGET (grid), "card");
  gtk_widget_add_css_class (GTK_WIDGET (grid), "padded");
  return GTK_WIDGET (grid);
}

static void
lw_table_view_class_init (LwTableViewClass *klass)
{
}

static void
lw_table_view_init (LwTableView *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, "hexpand", FALSE,
                NULL);
}

void
lw_table_view_take_table (LwTableView *self, LwTable *table)
{
  lw_widget_remove_children (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), table != NULL);
  if (table == NULL)
    return;

  if (table->title != NULL)
    gtk_box_append (GTK_BOX (self), lw_label_new_paragraph (table->title, "heading"));
  if (lw_table_count_rows (table) > 0)
    gtk_box_append (GTK_BOX (self), lay_out_cells (table));
  if (table->note != NULL)
    gtk_box_append (GTK_BOX (self), lw_label_new_paragraph (table->note, "footnote"));
  lw_table_free (table);
}
