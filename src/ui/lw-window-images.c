/* LwWindow: what is dropped or pasted, and the actions on images. An image goes into a slot,
 * a list of questions to the captions, and anything else is opened as a board. */

#include "ui/common/lw-image-loader.h"
#include "ui/look/lw-image-well.h"
#include "ui/lw-window-commands.h"
#include "ui/lw-window-private.h"

#define HOLDS_IMAGE_KEY "lw-holds-image"

static void
take_other (GtkWidget *window, const GValue *value)
{
  lw_window_open_value (LW_WINDOW (window), value);
}

static gboolean
read_slot (LwWindow *self, GVariant *parameter, int *slot)
{
  *slot = g_variant_get_int32 (parameter);
  return lw_slot_exists (*slot, lw_workspace_get_design (self->workspace));
}

static void
choose_image (LwWindow *self, GVariant *parameter)
{
  LwImageTaker taker = { GTK_WIDGET (self), self->workspace->document };

  if (read_slot (self, parameter, &taker.slot))
    lw_image_loader_choose (&taker);
}

static void
paste_image (LwWindow *self, GVariant *parameter)
{
  LwImageTaker taker = { GTK_WIDGET (self), self->workspace->document };

  if (read_slot (self, parameter, &taker.slot))
    lw_image_loader_paste (&taker);
}

static void
remove_image (LwWindow *self, GVariant *parameter)
{
  int slot;

  if (read_slot (self, parameter, &slot))
    lw_slot_fill (slot, self->workspace->document, (LwImage *[]){ NULL }, 1, NULL);
}

static int
find_slot_at_pointer (LwWindow *self)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (self)));
  GdkDevice *pointer = seat != NULL ? gdk_seat_get_pointer (seat) : NULL;
  LwPoint point;
  LwPoint inset;

  if (pointer == NULL
      || !gdk_surface_get_device_position (gtk_native_get_surface (GTK_NATIVE (self)), pointer,
                                           &point.x, &point.y, NULL))
    return LW_SLOT_BACKGROUND;

  gtk_native_get_surface_transform (GTK_NATIVE (self), &inset.x, &inset.y);
  gtk_widget_translate_coordinates (GTK_WIDGET (self), GTK_WIDGET (self->marker), point.x - inset.x,
                                    point.y - inset.y, &point.x, &point.y);
  return lw_slot_marker_find (self->marker, point.x, point.y);
}

/* What is marked on the screen comes before where the pointer happens to be. */
static int
find_slot_for_paste (LwWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *well = focus != NULL ? gtk_widget_get_ancestor (focus, LW_TYPE_IMAGE_WELL) : NULL;
  int square = lw_look_panel_get_square (self->look_panel);

  if (well != NULL)
    return lw_image_well_get_slot (LW_IMAGE_WELL (well));
  return square != LW_SLOT_NONE ? square : find_slot_at_pointer (self);
}

static void
paste (LwWindow *self)
{
  lw_image_loader_paste (&(LwImageTaker){ GTK_WIDGET (self), self->workspace->document,
                                          find_slot_for_paste (self), take_other });
}

static void
on_previewed (GObject *drop, GAsyncResult *result, gpointer data)
{
  const GValue *value = gdk_drop_read_value_finish (GDK_DROP (drop), result, NULL);

  for (const GSList *file = value != NULL ? g_value_get_boxed (value) : NULL; file != NULL;
       file = file->next)
    if (lw_image_loader_is_image (file->data))
      g_object_set_data (drop, HOLDS_IMAGE_KEY, drop);
}

static GdkDragAction
on_drag_motion (LwWindow *self, GdkDrop *drop, double x, double y)
{
  gboolean holds_image = g_object_get_data (G_OBJECT (drop), HOLDS_IMAGE_KEY) != NULL
                         || lw_image_loader_has_data (gdk_drop_get_formats (drop));

  lw_slot_marker_set_target (self->marker, holds_image ? &(LwPoint){ x, y } : NULL);
  return GDK_ACTION_COPY;
}

/* Only an image has a place to light up, so the files are looked at before they are dropped. */
static GdkDragAction
on_drag_enter (LwWindow *self, GdkDrop *drop, double x, double y)
{
  if (!lw_image_loader_has_data (gdk_drop_get_formats (drop)))
    gdk_drop_read_value_async (drop, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL, on_previewed,
                               NULL);
  return on_drag_motion (self, drop, x, y);
}

static void
on_drag_leave (LwWindow *self)
{
  lw_slot_marker_set_target (self->marker, NULL);
}

static gboolean
accepts (LwWindow *self, GdkDrop *drop)
{
  return (gdk_drop_get_actions (drop) & GDK_ACTION_COPY) != 0
         && lw_image_loader_can_read (gdk_drop_get_formats (drop));
}

static gboolean
on_drop (LwWindow *self, GdkDrop *drop, double x, double y)
{
  int slot = lw_slot_marker_find (self->marker, x, y);

  /* GTK 4.8 ends neither the hover nor its outline at a drop. */
  on_drag_leave (self);
  gtk_widget_unset_state_flags (GTK_WIDGET (self->toasts), GTK_STATE_FLAG_DROP_ACTIVE);
  lw_image_loader_drop (
      &(LwImageTaker){ GTK_WIDGET (self), self->workspace->document, slot, take_other }, drop);
  return TRUE;
}

void
lw_window_set_up_images (LwWindow *self)
{
  static const LwAction actions[] = {
    { "choose-image", G_CALLBACK (choose_image), "i" },
    { "paste-image", G_CALLBACK (paste_image), "i" },
    { "remove-image", G_CALLBACK (remove_image), "i" },
    { "paste", G_CALLBACK (paste) },
    { NULL },
  };
  GtkDropTargetAsync *target = gtk_drop_target_async_new (NULL, GDK_ACTION_COPY);

  lw_window_add_actions (self, actions, self);

  lw_observe (target, "accept", accepts, self);
  lw_observe (target, "drag-enter", on_drag_enter, self);
  lw_observe (target, "drag-motion", on_drag_motion, self);
  lw_observe (target, "drag-leave", on_drag_leave, self);
  lw_observe (target, "drop", on_drop, self);
  /* The marker covers all of this widget, so that their coordinates are the same. */
  gtk_widget_add_controller (GTK_WIDGET (self->toasts), GTK_EVENT_CONTROLLER (target));
}
