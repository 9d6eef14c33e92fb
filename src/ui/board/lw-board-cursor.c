/* The keyboard cursor of an LwBoardView, and its squares as a screen reader meets them.
 *
 * GTK 4.8 has no accessible objects without widgets, so an empty child widget lies over each
 * square. Only the one at the cursor can take the focus, which makes the board a single Tab stop.
 * Thousands would swamp a screen reader: a large board has them for the block of squares around
 * the cursor. */

#include "render/art/lw-draw.h"
#include "report/lw-wording.h"
#include "ui/board/lw-board-view-private.h"

#define MAX_CELLS 401
#define PAGE_ROWS 10

static GtkWidget *
get_cursor_cell (LwBoardView *self)
{
  guint index = self->cursor - self->first_cell;

  return index < self->cells->len ? self->cells->pdata[index] : NULL;
}

static gboolean
has_focus (LwBoardView *self)
{
  GtkWidget *child = gtk_widget_get_focus_child (GTK_WIDGET (self));

  return child != NULL && !GTK_IS_POPOVER (child) && gtk_widget_is_focus (child);
}

gboolean
lw_board_cursor_grab_focus (LwBoardView *self)
{
  GtkWidget *cell = get_cursor_cell (self);

  return cell != NULL && gtk_widget_grab_focus (cell);
}

static void
add_cell (LwBoardView *self)
{
  /* A box, because it is the lightest widget that can be made as it is. */
  GtkWidget *cell = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL,
                                  "can-target", FALSE, NULL);

  gtk_widget_set_parent (cell, GTK_WIDGET (self));
  g_ptr_array_add (self->cells, cell);
}

static void
name_cells (LwBoardView *self, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      GtkWidget *cell = self->cells->pdata[i];
      g_autofree char *name = lw_wording_square (self->parts.design, self->first_cell + (int) i);

      /* Each change is a message to the screen reader. */
      if (g_strcmp0 (name, g_object_get_data (G_OBJECT (cell), "name")) == 0)
        continue;
      gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      g_object_set_data_full (G_OBJECT (cell), "name", g_steal_pointer (&name), g_free);
    }
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* Puts the cursor on @square, with @count cells round it. They are named afresh if they move, or if
 * @renamed. */
static void
arrange_cells (LwBoardView *self, int square, guint count, gboolean renamed)
{
  GtkWidget *before = get_cursor_cell (self);
  gboolean focused = has_focus (self);
  int lowest = lw_geometry_get_first (&self->geometry);
  int first;

  self->cursor = CLAMP (square, lowest, self->geometry.squares);
  first = MIN (lowest + (self->cursor - lowest) / MAX_CELLS * MAX_CELLS,
               self->geometry.squares + 1 - (int) count);
  renamed |= first != self->first_cell;
  self->first_cell = first;

  while (self->cells->len < count)
    add_cell (self);
  if (renamed)
    name_cells (self, count);

  gtk_widget_set_focusable (get_cursor_cell (self), TRUE);
  if (focused)
    lw_board_cursor_grab_focus (self);
  if (before != NULL && before != get_cursor_cell (self))
    gtk_widget_set_focusable (before, FALSE);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lw_board_cursor_update_design (LwBoardView *self)
{
  guint count = MIN (self->geometry.squares + 1 - lw_geometry_get_first (&self->geometry),
                     MAX_CELLS);

  if (count > 0)
    arrange_cells (self, self->cursor, count, TRUE);

  /* Only now, when the focus has moved off them. */
  while (self->cells->len > count)
    gtk_widget_unparent (g_ptr_array_steal_index (self->cells, self->cells->len - 1));
}

void
lw_board_cursor_place (LwBoardView *self, int square)
{
  if (self->cells->len > 0)
    arrange_cells (self, square, self->cells->len, FALSE);
}

void
lw_board_cursor_go_to (LwBoardView *self, int square)
{
  if (self->parts.design == NULL)
    return;

  lw_board_cursor_place (self, square);
  lw_board_viewport_reveal (
      self, lw_rect_grow (lw_geometry_get_square (&self->geometry, self->cursor), 0.5));
}

void
lw_board_cursor_allocate (LwBoardView *self)
{
  for (guint i = 0; i < self->cells->len; i++)
    {
      GdkRectangle rect = lw_board_viewport_get_square (self, self->first_cell + (int) i);

      /* GTK insists on measuring before allocating. */
      gtk_widget_measure (self->cells->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (self->cells->pdata[i], &rect, -1);
    }
}

void
lw_board_cursor_snapshot (LwBoardView *self, GtkSnapshot *snapshot)
{
  GdkRectangle square = lw_board_viewport_get_square (self, self->cursor);
  LwRect ring = lw_rect_grow ((LwRect){ square.x, square.y, square.width, square.height }, 0.5);
  gboolean wanted = self->keyboard_used
                    || gtk_widget_get_state_flags (GTK_WIDGET (self))
                           & GTK_STATE_FLAG_FOCUS_VISIBLE;
  cairo_t *cr;

  if (!wanted || !has_focus (self))
    return;

  /* Black within white shows on every theme and shading. */
  cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT ((float) (square.x - 5), (float) (square.y - 5),
                                     (float) (square.width + 10), (float) (square.height + 10)));
  lw_draw_rounded (cr, ring, 0.12 * MIN (ring.width, ring.height));
  lw_draw_stroke (cr, LW_WHITE, 7);
  lw_draw_rounded (cr, ring, 0.12 * MIN (ring.width, ring.height));
  lw_draw_stroke (cr, LW_BLACK, 3);
  cairo_destroy (cr);
}

/* Returns where @keyval leads. The board is never mirrored, so neither are the arrows. */
static int
find_destination (LwBoardView *self, guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return lw_geometry_find_neighbour (&self->geometry, self->cursor, -1, 0);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return lw_geometry_find_neighbour (&self->geometry, self->cursor, 1, 0);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return lw_geometry_find_neighbour (&self->geometry, self->cursor, 0, 1);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return lw_geometry_find_neighbour (&self->geometry, self->cursor, 0, -1);
    case GDK_KEY_Page_Up:
      return lw_geometry_find_neighbour (&self->geometry, self->cursor, 0, PAGE_ROWS);
    case GDK_KEY_Page_Down:
      return lw_geometry_find_neighbour (&self->geometry, self->cursor, 0, -PAGE_ROWS);
    case GDK_KEY_Home:
      return 1;
    case GDK_KEY_End:
      return self->cursor != self->geometry.goal ? self->geometry.goal : self->geometry.squares;
    default:
      return LW_NO_SQUARE;
    }
}

static gboolean
is_activation (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter
         || keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space;
}

static gboolean
on_key_pressed (LwBoardView *self, guint keyval, guint keycode, GdkModifierType state)
{
  GdkModifierType held = state & gtk_accelerator_get_default_mod_mask ();
  int before = self->cursor;
  gboolean wants_menu = keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && held == GDK_SHIFT_MASK);
  GdkModifierType allowed = GDK_SHIFT_MASK | (is_activation (keyval) ? GDK_CONTROL_MASK : 0);
  int destination;

  if (!has_focus (self) || (held & ~allowed) != 0)
    return GDK_EVENT_PROPAGATE;

  destination = is_activation (keyval) || wants_menu ? before : find_destination (self, keyval);
  if (destination == LW_NO_SQUARE)
    return GDK_EVENT_PROPAGATE;

  self->keyboard_used = TRUE;
  lw_board_cursor_go_to (self, destination);
  if (is_activation (keyval))
    g_signal_emit_by_name (self, "activated", self->cursor, held);
  else if (wants_menu)
    g_signal_emit_by_name (self, "menu-wanted", self->cursor);
  else if (self->cursor != before)
    g_signal_emit_by_name (self, "cursor-moved", self->cursor);
  return GDK_EVENT_STOP;
}

void
lw_board_cursor_init (LwBoardView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->cells = g_ptr_array_new ();
  self->cursor = 1;
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
