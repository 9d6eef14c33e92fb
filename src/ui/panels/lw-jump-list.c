/* LwJumpList. Its model holds only placeholders. A cell reads the jump for its position, and is
 * filled again in place after a change, which keeps the scroll position and the focus.
 *
 * GTK keeps some 200 rows alive, and a change of text is dear. So cells are filled once a frame at
 * most, those far out of sight stay blank, and a tooltip is worded only when it is asked for. */

#include "config.h"

#include "ui/panels/lw-panel-parts.h"

#include <glib/gi18n.h>

#include "report/figures/lw-figures-report.h"
#include "report/lw-wording.h"
#include "ui/common/lw-widgets.h"
#include "ui/panels/lw-jump-row.h"

#define COLUMN_KEY "lw-column"
#define SHOWN_KEY "lw-shown-jump"

/* The rows that are filled beyond each edge of the view. */
#define SPARE_ROWS 4

/* A new row has no height to scroll by until the frame after the one that lays it out. */
#define REVEAL_FRAMES 2

struct _LwJumpList
{
  GtkBox parent_instance;

  const LwWorkspace *workspace;
  GtkColumnView *view;
  GtkColumnViewColumn *added;
  GtkSingleSelection *selection;
  GListStore *rows;
  GArray *order;     /* of int: the index of the jump in each row */
  GHashTable *cells; /* the GtkListItems that are bound */
  LwRange filled;    /* the rows that have text */
  guint tick;
  int reveals; /* frames in which the selected row is still to be scrolled to */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LwJumpList, lw_jump_list, GTK_TYPE_BOX)

static int
get_index (LwJumpList *self, guint row)
{
  return row < self->order->len ? g_array_index (self->order, int, row) : LW_NO_JUMP;
}

static LwJumpColumn
get_column (GtkListItem *cell)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (cell), COLUMN_KEY));
}

/* Returns the jump in the row of @cell. The rows may not have heard of the last change yet. */
static int
find_jump (LwJumpList *self, GtkListItem *cell)
{
  int index = get_index (self, gtk_list_item_get_position (cell));

  return index < lw_workspace_get_design (self->workspace)->n_jumps ? index : LW_NO_JUMP;
}

static void
fill_label (LwJumpList *self, GtkWidget *label, int index, LwJumpColumn column)
{
  g_autofree char *text = index != LW_NO_JUMP ? lw_jump_row_word (self->workspace, index, column)
                                              : g_strdup ("");
  const LwJump *jump;

  if (!g_str_equal (text, gtk_label_get_text (GTK_LABEL (label))))
    gtk_label_set_text (GTK_LABEL (label), text);
  if (index == LW_NO_JUMP)
    return;

  /* The words of a special give way, so that the last columns stay in sight. */
  jump = &lw_workspace_get_design (self->workspace)->jumps[index];
  if (column == LW_COLUMN_ADDED)
    lw_widget_set_css_class (label, "caption", !lw_jump_leads_away (jump));
  if (column == LW_COLUMN_JUMP)
    {
      gtk_label_set_ellipsize (GTK_LABEL (label), lw_jump_is_special (jump) ? PANGO_ELLIPSIZE_MIDDLE
                                                                            : PANGO_ELLIPSIZE_NONE);
      lw_widget_set_css_class (label, "error",
                               lw_jump_row_find_breach (self->workspace, index) != NULL);
    }
}

/* Also names the row, which a screen reader can reach while it is out of sight. */
static void
fill_lock (GtkWidget *button, LwDesign *design, int index)
{
  const LwJump *jump = &design->jumps[index];
  GtkWidget *row = gtk_widget_get_parent (gtk_widget_get_parent (button));
  const LwJump *shown = g_object_get_data (G_OBJECT (button), SHOWN_KEY);
  const char *icon = jump->locked ? "changes-prevent-symbolic" : "changes-allow-symbolic";
  g_autofree char *name = NULL;
  g_autofree char *purpose = NULL;

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), jump->locked);
  if (g_strcmp0 (icon, gtk_button_get_icon_name (GTK_BUTTON (button))) != 0)
    gtk_button_set_icon_name (GTK_BUTTON (button), icon);
  if (row == NULL || (shown != NULL && lw_jump_compare (shown, jump) == 0))
    return;

  name = lw_wording_jump (design, jump);
  /* Translators: %s is "Snake from 51 to 41". */
  purpose = g_strdup_printf (_ ("Lock: %s"), name);
  lw_widget_set_accessible_name (button, purpose);
  lw_widget_set_accessible_name (row, name);
  g_object_set_data_full (G_OBJECT (button), SHOWN_KEY, g_memdup2 (jump, sizeof *jump), g_free);
}

static void
fill_cell (LwJumpList *self, GtkListItem *cell)
{
  GtkWidget *child = gtk_list_item_get_child (cell);
  gboolean in_sight = lw_range_holds (self->filled, (int) gtk_list_item_get_position (cell));
  int index = find_jump (self, cell);
  gboolean was_updating = self->updating;

  self->updating = TRUE;
  if (get_column (cell) != LW_COLUMN_LOCK)
    fill_label (self, child, in_sight ? index : LW_NO_JUMP, get_column (cell));
  else if (index != LW_NO_JUMP)
    fill_lock (child, lw_workspace_get_design (self->workspace), index);
  self->updating = was_updating;
}

/* All rows are equally high. Before the first layout, there are none to measure. */
static LwRange
find_rows_in_sight (LwJumpList *self)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
  double rows_per_pixel = self->order->len / MAX (gtk_adjustment_get_upper (scroll), 1);
  double top = gtk_adjustment_get_value (scroll);

  return (LwRange){ (int) (top * rows_per_pixel) - SPARE_ROWS,
                    (int) ((top + gtk_adjustment_get_page_size (scroll)) * rows_per_pixel)
                        + SPARE_ROWS };
}

static gboolean
fill_cells (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LwJumpList *self = LW_JUMP_LIST (widget);
  GHashTableIter iter;
  gpointer cell;
  guint row = gtk_single_selection_get_selected (self->selection);

  /* The column view's last child is its list. */
  if (self->reveals > 0 && row != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (gtk_widget_get_last_child (GTK_WIDGET (self->view)),
                                "list.scroll-to-item", "u", row);
  gtk_column_view_column_set_title (
      self->added, lw_jump_row_is_in_minutes (self->workspace) ? _ ("Minutes") : _ ("Throws"));
  self->filled = find_rows_in_sight (self);
  g_hash_table_iter_init (&iter, self->cells);
  while (g_hash_table_iter_next (&iter, &cell, NULL))
    fill_cell (self, cell);

  self->reveals = MAX (self->reveals - 1, 0);
  if (self->reveals > 0)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
queue_fill (LwJumpList *self)
{
  if (self->tick == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), fill_cells, NULL, NULL);
}

static void
on_scrolled (LwJumpList *self)
{
  LwRange rows = find_rows_in_sight (self);

  if (ABS (rows.min - self->filled.min) > 1 || ABS (rows.max - self->filled.max) > 1)
    queue_fill (self);
}

static gboolean
on_query_tooltip (GtkWidget *label,
                  int x,
                  int y,
                  gboolean by_keyboard,
                  GtkTooltip *tooltip,
                  GtkListItem *cell)
{
  LwJumpList *self = LW_JUMP_LIST (gtk_widget_get_ancestor (label, LW_TYPE_JUMP_LIST));
  LwFigures *figures = lw_live_figures_get_current (self->workspace->figures);
  int index = find_jump (self, cell);
  g_autofree char *text = NULL;

  if (index != LW_NO_JUMP && get_column (cell) == LW_COLUMN_JUMP)
    text = g_strdup (lw_jump_row_find_breach (self->workspace, index));
  else if (index != LW_NO_JUMP && figures != NULL)
    text = lw_figures_report_jump (figures, index);
  gtk_tooltip_set_text (tooltip, text);
  return text != NULL && *text != '\0';
}

static void
on_lock_toggled (GtkToggleButton *button, GtkListItem *cell)
{
  LwJumpList *self =
      LW_JUMP_LIST (gtk_widget_get_ancestor (GTK_WIDGET (button), LW_TYPE_JUMP_LIST));

  if (self != NULL && !self->updating)
    lw_document_lock_jump (self->workspace->document,
                           get_index (self, gtk_list_item_get_position (cell)),
                           gtk_toggle_button_get_active (button));
}

static void
set_up_cell (gpointer column_pointer, GtkListItem *cell)
{
  LwJumpColumn column = GPOINTER_TO_INT (column_pointer);
  GtkWidget *child;

  if (column == LW_COLUMN_LOCK)
    {
      child = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "tooltip-text",
                            _ ("Keep when generating or suggesting"), NULL);
      g_signal_connect_object (child, "toggled", G_CALLBACK (on_lock_toggled), cell, 0);
    }
  else
    {
      child = g_object_new (GTK_TYPE_LABEL, "xalign", column >= LW_COLUMN_TAKEN ? 1.0 : 0.0,
                            "has-tooltip", column != LW_COLUMN_LENGTH, NULL);
      g_signal_connect_object (child, "query-tooltip", G_CALLBACK (on_query_tooltip), cell, 0);
      gtk_widget_add_css_class (child, column == LW_COLUMN_LENGTH ? "dim-label" : "numeric");
      /* Or a sign would follow its number in right-to-left languages. */
      if (column >= LW_COLUMN_TAKEN)
        gtk_widget_set_direction (child, GTK_TEXT_DIR_LTR);
    }
  g_object_set_data (G_OBJECT (cell), COLUMN_KEY, column_pointer);
  gtk_list_item_set_child (cell, child);
}

static void
bind_cell (LwJumpList *self, GtkListItem *cell)
{
  g_hash_table_add (self->cells, cell);
  fill_cell (self, cell);
  queue_fill (self);
}

static void
unbind_cell (LwJumpList *self, GtkListItem *cell)
{
  g_hash_table_remove (self->cells, cell);
}

static void
add_column (LwJumpList *self, LwJumpColumn id, const char *title)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) column = NULL;

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_cell), GINT_TO_POINTER (id));
  lw_observe (factory, "bind", bind_cell, self);
  lw_observe (factory, "unbind", unbind_cell, self);
  column = gtk_column_view_column_new (title, factory);
  gtk_column_view_column_set_expand (column, id == LW_COLUMN_JUMP);
  gtk_column_view_append_column (self->view, column);
  if (id == LW_COLUMN_ADDED)
    self->added = column;
}

static void
on_editor_changed (LwJumpList *self)
{
  int selected = lw_editor_get_selected (self->workspace->editor);
  guint row = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; i < self->order->len; i++)
    if (get_index (self, i) == selected)
      row = i;
  if (row == gtk_single_selection_get_selected (self->selection))
    return;

  self->updating = TRUE;
  gtk_single_selection_set_selected (self->selection, row);
  self->updating = FALSE;
  self->reveals = REVEAL_FRAMES;
  queue_fill (self);
}

static void
on_row_selected (LwJumpList *self)
{
  if (!self->updating)
    lw_editor_select (self->workspace->editor,
                      get_index (self, gtk_single_selection_get_selected (self->selection)));
}

static void
on_row_activated (LwJumpList *self, guint row)
{
  lw_editor_select (self->workspace->editor, get_index (self, row));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-jump", NULL);
}

/* Snakes from the top of the board down, then ladders and then specials from the bottom up. */
static int
compare_rows (gconstpointer a, gconstpointer b, gpointer jumps)
{
  const LwJump *first = (const LwJump *) jumps + *(const int *) a;
  const LwJump *second = (const LwJump *) jumps + *(const int *) b;

  if (MIN (first->kind, LW_GO) != MIN (second->kind, LW_GO))
    return first->kind < second->kind ? -1 : 1;
  return first->kind == LW_SNAKE ? second->from - first->from : first->from - second->from;
}

static void
on_design_changed (LwJumpList *self)
{
  LwDesign *design = lw_workspace_get_design (self->workspace);

  g_array_set_size (self->order, 0);
  for (int i = 0; i < design->n_jumps; i++)
    g_array_append_val (self->order, i);
  g_array_sort_with_data (self->order, compare_rows, (gpointer) design->jumps);

  self->updating = TRUE;
  lw_list_store_resize (self->rows, design->n_jumps);
  self->updating = FALSE;
  queue_fill (self);
  on_editor_changed (self);
}

static void
lw_jump_list_finalize (GObject *object)
{
  LwJumpList *self = LW_JUMP_LIST (object);

  g_array_unref (self->order);
  g_hash_table_unref (self->cells);

  G_OBJECT_CLASS (lw_jump_list_parent_class)->finalize (object);
}

static void
lw_jump_list_class_init (LwJumpListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_jump_list_finalize;
}

static void
lw_jump_list_init (LwJumpList *self)
{
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hexpand", TRUE, NULL);

  self->order = g_array_new (FALSE, FALSE, sizeof (int));
  self->cells = g_hash_table_new (NULL, NULL);
  self->rows = g_list_store_new (G_TYPE_OBJECT);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->rows));
  g_object_set (self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);

  self->view = GTK_COLUMN_VIEW (gtk_column_view_new (GTK_SELECTION_MODEL (self->selection)));
  gtk_column_view_set_reorderable (self->view, FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "jumps");
  lw_widget_set_accessible_name (GTK_WIDGET (self->view),
                                 _ ("Snakes, ladders and special squares"));
  add_column (self, LW_COLUMN_JUMP, _ ("On the board"));
  add_column (self, LW_COLUMN_LENGTH, _ ("Length"));
  /* Translators: a short column heading: how often a snake or ladder is used in a game. */
  add_column (self, LW_COLUMN_TAKEN, _ ("Taken"));
  add_column (self, LW_COLUMN_ADDED, _ ("Throws"));
  add_column (self, LW_COLUMN_LOCK, _ ("Lock"));

  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), GTK_WIDGET (self->view));
  gtk_widget_add_css_class (scroller, "ruled");
  gtk_box_append (GTK_BOX (self), scroller);
}

void
lw_jump_list_bind (LwJumpList *self, const LwWorkspace *workspace)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));

  self->workspace = workspace;
  lw_observe (workspace->document, "notify::design", on_design_changed, self);
  lw_observe (workspace->editor, "changed", on_editor_changed, self);
  lw_observe (workspace->figures, "changed", queue_fill, self);
  lw_observe (scroll, "changed", on_scrolled, self);
  lw_observe (scroll, "value-changed", on_scrolled, self);
  g_signal_connect (self, "map", G_CALLBACK (queue_fill), NULL);
  lw_observe (self->selection, "selection-changed", on_row_selected, self);
  lw_observe (self->view, "activate", on_row_activated, self);
  on_design_changed (self);
}
