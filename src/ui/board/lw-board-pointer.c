/* Mouse and touch on an LwBoardView. One drag gesture serves clicks too, since a click gesture
 * beside it would report every press twice. */

#include <math.h>

#include "ui/board/lw-board-view-private.h"

/* The zoom of one click of the wheel, and the pixels of a touchpad that count as one. */
#define WHEEL_ZOOM 1.2
#define PIXELS_TO_A_CLICK 25

/* In pixels: how far a press may slip and still be a click. */
#define SLIP 4

/* A drag scrolls within this many pixels of an edge: on the edge itself by so many a second, and
 * ever faster as far again beyond it. A late frame counts for no more than so many seconds. */
#define EDGE_ZONE 36
#define EDGE_SPEED 500
#define LONGEST_FRAME 0.1

gboolean
lw_board_pointer_find (LwBoardView *self, LwPoint *point)
{
  GtkWidget *widget = GTK_WIDGET (self);
  LwPoint pointer = self->pointer;

  /* What is dragged past the edge waits there for the board to scroll under it. */
  if (self->pressing && self->zoom > 1)
    pointer = (LwPoint){ CLAMP (pointer.x, 0, gtk_widget_get_width (widget) - 1),
                         CLAMP (pointer.y, 0, gtk_widget_get_height (widget) - 1) };
  *point = lw_transform_to_board (&self->transform, pointer);
  return self->has_pointer && self->parts.design != NULL
         && gtk_widget_contains (widget, pointer.x, pointer.y);
}

static void
update_hovered (LwBoardView *self)
{
  LwPoint point;
  int square = lw_board_pointer_find (self, &point)
                   ? lw_geometry_find_square (&self->geometry, point)
                   : LW_NO_SQUARE;

  if (square == self->hovered)
    return;

  self->hovered = square;
  self->dragged = self->pressing;
  g_signal_emit_by_name (self, "hovered", square);
}

static void
move_pointer (LwBoardView *self, double x, double y)
{
  self->has_pointer = TRUE;
  self->pointer = (LwPoint){ x, y };
  update_hovered (self);
  g_signal_emit_by_name (self, "pointer-moved", self->hovered, self->pressing && self->pulling);
}

/* Returns the pixels a second by which a pointer @at so far along a view of @size scrolls it. */
static double
get_edge_speed (double at, int size)
{
  double depth = at < size / 2.0 ? fmin (at - EDGE_ZONE, 0) : fmax (at - size + EDGE_ZONE, 0);

  return EDGE_SPEED * CLAMP (depth / EDGE_ZONE, -2, 2);
}

static gboolean
scroll_at_edge (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LwBoardView *self = LW_BOARD_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = CLAMP ((double) (now - self->edge_time) / G_USEC_PER_SEC, 0, LONGEST_FRAME);
  LwPoint speed = { get_edge_speed (self->pointer.x, gtk_widget_get_width (widget)),
                    get_edge_speed (self->pointer.y, gtk_widget_get_height (widget)) };

  if (!self->pressing || !self->pulling || (speed.x == 0 && speed.y == 0))
    {
      self->edge_tick = 0;
      return G_SOURCE_REMOVE;
    }

  self->edge_time = now;
  lw_board_viewport_scroll (self, (LwPoint){ speed.x * seconds, speed.y * seconds });
  move_pointer (self, self->pointer.x, self->pointer.y);
  return G_SOURCE_CONTINUE;
}

/* Events in a popover that points at a square pass through the view too. */
static gboolean
is_own_event (LwBoardView *self, gpointer controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  return event == NULL
         || gdk_event_get_surface (event)
                == gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));
}

static void
on_motion (LwBoardView *self, double x, double y, GtkEventController *controller)
{
  /* GTK repeats the last motion after a layout. That must not undo what the arrow keys did. */
  if (self->keyboard_used && self->has_pointer && x == self->pointer.x && y == self->pointer.y)
    return;
  if (is_own_event (self, controller))
    move_pointer (self, x, y);
}

static void
on_leave (LwBoardView *self)
{
  if (self->pressing)
    return;

  self->has_pointer = FALSE;
  update_hovered (self);
}

static void
on_press (LwBoardView *self, double x, double y, GtkEventController *gesture)
{
  if (!is_own_event (self, gesture))
    return;

  move_pointer (self, x, y);
  self->pressing = TRUE;
  self->dragged = FALSE;
  self->pulling = FALSE;
  self->keyboard_used = FALSE;
  if (self->hovered != LW_NO_SQUARE)
    lw_board_cursor_place (self, self->hovered);
  lw_board_cursor_grab_focus (self);
  g_signal_emit_by_name (self, "pressed", self->hovered,
                         gtk_event_controller_get_current_event_state (gesture)
                             & gtk_accelerator_get_default_mod_mask ());
}

static void
on_drag (LwBoardView *self, double right, double down, GtkGestureDrag *gesture)
{
  LwPoint start;

  if (!self->pressing || !gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y))
    return;

  self->pulling |= hypot (right, down) > SLIP;
  move_pointer (self, start.x + right, start.y + down);
  if (self->zoom > 1 && self->edge_tick == 0)
    {
      self->edge_time = g_get_monotonic_time ();
      self->edge_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_at_edge, NULL,
                                                      NULL);
    }
}

static void
on_release (LwBoardView *self, double right, double down, GtkGestureDrag *gesture)
{
  if (!self->pressing)
    return;

  on_drag (self, right, down, gesture);
  self->pressing = FALSE;
  g_signal_emit_by_name (self, "released", self->hovered, self->dragged);
}

static void
cancel_press (LwBoardView *self)
{
  if (!self->pressing)
    return;

  self->pressing = FALSE;
  g_signal_emit_by_name (self, "cancelled");
}

static void
ask_for_menu (LwBoardView *self, double x, double y, GtkGesture *gesture)
{
  if (!is_own_event (self, gesture))
    return;

  cancel_press (self);
  move_pointer (self, x, y);
  if (self->hovered == LW_NO_SQUARE)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  lw_board_cursor_place (self, self->hovered);
  lw_board_cursor_grab_focus (self);
  g_signal_emit_by_name (self, "menu-wanted", self->hovered);
}

static void
on_secondary_press (LwBoardView *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  ask_for_menu (self, x, y, gesture);
}

static void
add_menu_gestures (LwBoardView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *hold = gtk_gesture_long_press_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_secondary_press), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (ask_for_menu), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (hold));
}

static void
on_pan_begin (LwBoardView *self)
{
  self->pan_offset = (LwPoint){ 0, 0 };
}

static void
on_pan (LwBoardView *self, double right, double down)
{
  lw_board_viewport_scroll (self,
                            (LwPoint){ self->pan_offset.x - right, self->pan_offset.y - down });
  self->pan_offset = (LwPoint){ right, down };
}

static gboolean
on_scroll (LwBoardView *self, double right, double down, GtkEventControllerScroll *controller)
{
  GdkModifierType held =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));

  if (!(held & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE)
    down /= PIXELS_TO_A_CLICK;
  lw_board_viewport_zoom (self, self->zoom * pow (WHEEL_ZOOM, -down), self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (LwBoardView *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  cancel_press (self);
  self->pinch_zoom = self->zoom;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (LwBoardView *self, double scale, GtkGesture *gesture)
{
  LwPoint centre;

  if (gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y))
    lw_board_viewport_zoom (self, self->pinch_zoom * scale, centre);
}

void
lw_board_pointer_init (LwBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pan = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  self->hovered = LW_NO_SQUARE;
  add_menu_gestures (self);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (widget, motion);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_press), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_release), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_press), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (pan), GDK_BUTTON_MIDDLE);
  g_signal_connect_swapped (pan, "drag-begin", G_CALLBACK (on_pan_begin), self);
  g_signal_connect_swapped (pan, "drag-update", G_CALLBACK (on_pan), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pan));

  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (widget, scroll);

  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
}
