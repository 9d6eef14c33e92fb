/* LwCaptionGrid. Its model holds only placeholders, and a cell reads its square from the document.
 * GTK 4.8's column view moves the focus by rows, so the cursor and its keys are ours. */

#include "config.h"

#include "ui/captions/lw-caption-grid.h"

#include <glib/gi18n.h>

#include "model/lw-property.h"
#include "ui/captions/lw-caption-cell.h"
#include "ui/captions/lw-card-field.h"
#include "ui/common/lw-widgets.h"

#define COLUMN_KEY "lw-column"

struct _LwCaptionGrid
{
  GtkWidget parent_instance;

  LwDocument *document;
  GtkColumnView *view;
  GtkSingleSelection *selection;
  GListStore *rows;
  GHashTable *cells; /* the LwCaptionCells that are bound */

  int square; /* of the cursor */
  LwCardPart part;
  LwCardField *field; /* in the cursor's cell, or NULL */
};

static guint field_made_signal;

G_DEFINE_FINAL_TYPE (LwCaptionGrid, lw_caption_grid, GTK_TYPE_WIDGET)

static int
count_squares (LwCaptionGrid *self)
{
  return (int) g_list_model_get_n_items (G_LIST_MODEL (self->rows));
}

static LwCaptionCell *
find_cell (LwCaptionGrid *self, int square, int column)
{
  GHashTableIter iter;
  gpointer cell;

  g_hash_table_iter_init (&iter, self->cells);
  while (g_hash_table_iter_next (&iter, &cell, NULL))
    if (lw_caption_cell_get_square (cell) == square && lw_caption_cell_get_column (cell) == column)
      return cell;
  return NULL;
}

static LwCaptionCell *
get_holder (LwCardField *field)
{
  return field != NULL ? LW_CAPTION_CELL (gtk_widget_get_parent (GTK_WIDGET (field))) : NULL;
}

static void
move_down (LwCaptionGrid *self)
{
  lw_caption_grid_go_to (self, self->square + 1, self->part);
}

static LwCardField *
lend_field (LwCaptionGrid *self, LwCaptionCell *cell)
{
  LwCardField *field = g_object_new (LW_TYPE_CARD_FIELD, "width-chars", 1, "max-width-chars", 1,
                                     "valign", GTK_ALIGN_CENTER, NULL);

  lw_card_field_edit (field, self->document, self->square, self->part);
  gtk_editable_select_region (GTK_EDITABLE (field), 0, -1);
  g_signal_emit (self, field_made_signal, 0, field);
  lw_observe (field, "activate", move_down, self);
  lw_caption_cell_set_field (cell, GTK_WIDGET (field));
  return field;
}

void
lw_caption_grid_go_to (LwCaptionGrid *self, int square, LwCardPart part)
{
  g_autoptr (LwCaptionCell) left = NULL;
  LwCaptionCell *cell;

  self->square = CLAMP (square, 1, count_squares (self));
  self->part = part;
  lw_caption_grid_mark (self, 0);
  /* The column view's last child is its list, which binds the row at once. */
  gtk_widget_activate_action (gtk_widget_get_last_child (GTK_WIDGET (self->view)),
                              "list.scroll-to-item", "u", self->square - 1);
  cell = find_cell (self, self->square, part);
  if (cell == NULL)
    return;

  /* A row that was out of sight would be deaf until the next frame, and a quick key be lost. */
  gtk_widget_set_child_visible (gtk_widget_get_parent (gtk_widget_get_parent (GTK_WIDGET (cell))),
                                TRUE);

  /* The old field goes only once the focus has left it. */
  if (cell != get_holder (self->field))
    {
      g_set_object (&left, get_holder (self->field));
      self->field = part != LW_CARD_PICTURE ? lend_field (self, cell) : NULL;
    }
  if (self->field != NULL)
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->field));
  else
    gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (cell)));
  if (left != NULL)
    lw_caption_cell_set_field (left, NULL);
}

/* Goes @steps cells on in reading order, and returns FALSE if that is past an end of the table. */
static gboolean
step (LwCaptionGrid *self, int steps)
{
  int index = (self->square - 1) * LW_N_CARD_PARTS + (int) self->part + steps;

  if (index < 0 || index >= count_squares (self) * LW_N_CARD_PARTS)
    return FALSE;
  lw_caption_grid_go_to (self, index / LW_N_CARD_PARTS + 1, index % LW_N_CARD_PARTS);
  return TRUE;
}

/* Returns how many rows @key moves the cursor, or 0. */
static int
count_rows_moved (LwCaptionGrid *self, guint key)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
  int page = (int) (count_squares (self) * gtk_adjustment_get_page_size (scroll)
                    / MAX (gtk_adjustment_get_upper (scroll), 1));

  switch (key)
    {
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return -1;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return 1;
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Up:
      return -MAX (page, 1);
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Page_Down:
      return MAX (page, 1);
    default:
      return 0;
    }
}

/* Has the keys that the field and its input method leave, before the column view can. */
static gboolean
on_key_pressed (LwCaptionGrid *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean control = (modifiers & GDK_CONTROL_MASK) != 0;
  int rows = count_rows_moved (self, key);

  if (rows != 0)
    lw_caption_grid_go_to (self, self->square + rows * (control ? LW_MAX_SQUARES : 1), self->part);
  else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    return !control && step (self, modifiers & GDK_SHIFT_MASK ? -1 : 1);
  else if (key == GDK_KEY_Escape)
    return self->field != NULL && lw_card_field_revert (self->field);
  else if (self->field == NULL && (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.remove-image", "i", self->square);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* GTK takes the focus from a row that is scrolled out of sight. A key brings both back. */
static gboolean
return_to_cursor (LwCaptionGrid *self,
                  guint key,
                  guint code,
                  GdkModifierType modifiers,
                  GtkEventControllerKey *keys)
{
  LwCaptionCell *cell = find_cell (self, self->square, self->part);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (cell != NULL && focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (cell)))
    return GDK_EVENT_PROPAGATE;

  lw_caption_grid_go_to (self, self->square, self->part);
  if (!on_key_pressed (self, key, code, modifiers) && self->field != NULL)
    gtk_event_controller_key_forward (
        keys, GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->field))));
  return GDK_EVENT_STOP;
}

static LwCaptionCell *
pick_cell (LwCaptionGrid *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  return picked != NULL ? LW_CAPTION_CELL (gtk_widget_get_ancestor (picked, LW_TYPE_CAPTION_CELL))
                        : NULL;
}

/* Clicks in the field and on buttons go on to them. No other may give a row the focus. */
static void
on_pressed (LwCaptionGrid *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  LwCaptionCell *cell = pick_cell (self, x, y);
  int column;

  if (cell == NULL || gtk_widget_get_ancestor (picked, LW_TYPE_CARD_FIELD) != NULL)
    return;

  if (gtk_widget_get_ancestor (picked, GTK_TYPE_BUTTON) == NULL)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  column = lw_caption_cell_get_column (cell);
  lw_caption_grid_go_to (self, lw_caption_cell_get_square (cell),
                         column == LW_CELL_SQUARE ? LW_CARD_CAPTION : column);
  /* A click is for mending a text, which the first key must not replace. */
  if (self->field != NULL)
    gtk_editable_set_position (GTK_EDITABLE (self->field), -1);
}

static void
set_up_cell (LwCaptionGrid *self, GtkListItem *item, GObject *factory)
{
  GtkWidget *cell =
      GTK_WIDGET (lw_caption_cell_new (GPOINTER_TO_INT (g_object_get_data (factory, COLUMN_KEY))));
  GtkEventController *keys = gtk_event_controller_key_new ();

  lw_observe (keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller (cell, keys);
  gtk_list_item_set_child (item, cell);
}

static void
bind_cell (LwCaptionGrid *self, GtkListItem *item)
{
  LwCaptionCell *cell = LW_CAPTION_CELL (gtk_list_item_get_child (item));

  g_hash_table_add (self->cells, cell);
  lw_caption_cell_show (cell, lw_document_get_design (self->document),
                        (int) gtk_list_item_get_position (item) + 1);
}

static void
unbind_cell (LwCaptionGrid *self, GtkListItem *item)
{
  LwCaptionCell *cell = LW_CAPTION_CELL (gtk_list_item_get_child (item));

  g_hash_table_remove (self->cells, cell);
  if (cell != get_holder (self->field))
    return;
  if (gtk_widget_get_focus_child (GTK_WIDGET (cell)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  self->field = NULL;
  lw_caption_cell_set_field (cell, NULL);
}

static void
add_column (LwCaptionGrid *self, int id, const char *title)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (title, factory);

  g_object_set_data (G_OBJECT (factory), COLUMN_KEY, GINT_TO_POINTER (id));
  lw_observe (factory, "setup", set_up_cell, self);
  lw_observe (factory, "bind", bind_cell, self);
  lw_observe (factory, "unbind", unbind_cell, self);
  gtk_column_view_column_set_expand (column, id == LW_CARD_CAPTION || id == LW_CARD_ANSWER);
  gtk_column_view_append_column (self->view, column);
}

static void
on_design_changed (LwCaptionGrid *self)
{
  LwDesign *design = lw_document_get_design (self->document);
  GHashTableIter iter;
  gpointer cell;

  lw_list_store_resize (self->rows, design->squares);
  g_hash_table_iter_init (&iter, self->cells);
  while (g_hash_table_iter_next (&iter, &cell, NULL))
    lw_caption_cell_show (cell, design, lw_caption_cell_get_square (cell));
  if (self->square > design->squares)
    lw_caption_grid_go_to (self, design->squares, self->part);
}

/* The whole grid is one stop for the focus. */
static gboolean
lw_caption_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  LwCaptionGrid *self = LW_CAPTION_GRID (widget);

  if (gtk_widget_get_focus_child (widget) != NULL || gtk_widget_is_focus (widget))
    return FALSE;
  lw_caption_grid_go_to (self, self->square, self->part);
  return TRUE;
}

static void
lw_caption_grid_dispose (GObject *object)
{
  LW_CAPTION_GRID (object)->field = NULL;
  lw_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (lw_caption_grid_parent_class)->dispose (object);
}

static void
lw_caption_grid_finalize (GObject *object)
{
  LwCaptionGrid *self = LW_CAPTION_GRID (object);

  g_clear_object (&self->document);
  g_hash_table_unref (self->cells);

  G_OBJECT_CLASS (lw_caption_grid_parent_class)->finalize (object);
}

static void
lw_caption_grid_class_init (LwCaptionGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_caption_grid_dispose;
  G_OBJECT_CLASS (klass)->finalize = lw_caption_grid_finalize;
  widget_class->focus = lw_caption_grid_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);

  field_made_signal = g_signal_new ("field-made", LW_TYPE_CAPTION_GRID, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, LW_TYPE_CARD_FIELD);
}

static void
lw_caption_grid_init (LwCaptionGrid *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->square = 1;
  self->cells = g_hash_table_new (NULL, NULL);
  self->rows = g_list_store_new (G_TYPE_OBJECT);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->rows));
  self->view = GTK_COLUMN_VIEW (gtk_column_view_new (GTK_SELECTION_MODEL (self->selection)));
  g_object_set (self->view, "reorderable", FALSE, "show-row-separators", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "cards");
  lw_widget_set_accessible_name (GTK_WIDGET (self->view), _ ("Captions, answers and pictures"));
  add_column (self, LW_CELL_SQUARE, _ ("Square"));
  add_column (self, LW_CARD_CAPTION, _ ("Caption"));
  add_column (self, LW_CARD_ANSWER, _ ("Answer"));
  add_column (self, LW_CARD_PICTURE, _ ("Picture"));
  gtk_widget_set_parent (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                       "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
                         GTK_WIDGET (self));

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  lw_observe (click, "pressed", on_pressed, self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  lw_observe (keys, "key-pressed", return_to_cursor, self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
lw_caption_grid_bind (LwCaptionGrid *self, LwDocument *document)
{
  self->document = g_object_ref (document);
  lw_observe (document, "notify::design", on_design_changed, self);
  on_design_changed (self);
}

int
lw_caption_grid_get_square (LwCaptionGrid *self)
{
  return self->square;
}

LwCardPart
lw_caption_grid_get_part (LwCaptionGrid *self)
{
  return self->part;
}

int
lw_caption_grid_pick (LwCaptionGrid *self, double x, double y)
{
  LwCaptionCell *cell = pick_cell (self, x, y);

  return cell != NULL ? lw_caption_cell_get_square (cell) : 0;
}

void
lw_caption_grid_mark (LwCaptionGrid *self, int square)
{
  gtk_single_selection_set_selected (self->selection, (square > 0 ? square : self->square) - 1);
}
