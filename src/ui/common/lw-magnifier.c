/* LwMagnifier. CSS cannot size type by the window, but a transform can, and text stays sharp. */

#include "ui/common/lw-magnifier.h"

#include "ui/common/lw-widgets.h"

#define SHRINKING 0.94
#define LEAST_SCALE 0.1

struct _LwMagnifier
{
  GtkWidget parent_instance;

  int width;
  int height;
};

G_DEFINE_FINAL_TYPE (LwMagnifier, lw_magnifier, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
lw_magnifier_get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (gtk_widget_get_first_child (widget));
}

static void
lw_magnifier_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  if (LW_MAGNIFIER (widget)->width == 0)
    gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, for_size, minimum,
                        natural, NULL, NULL);
}

static gboolean
fits (GtkWidget *child, int width, int height)
{
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  if (least > width)
    return FALSE;
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  return least <= height;
}

static void
lw_magnifier_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LwMagnifier *self = LW_MAGNIFIER (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);
  double scale = 1;

  if (self->width > 0)
    {
      scale = MAX (MIN ((double) width / self->width, (double) height / self->height), LEAST_SCALE);
      while (scale > LEAST_SCALE && !fits (child, (int) (width / scale), (int) (height / scale)))
        scale *= SHRINKING;
    }
  gtk_widget_allocate (child, (int) (width / scale), (int) (height / scale), -1,
                       gsk_transform_scale (NULL, (float) scale, (float) scale));
}

static void
lw_magnifier_dispose (GObject *object)
{
  lw_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (lw_magnifier_parent_class)->dispose (object);
}

static void
lw_magnifier_class_init (LwMagnifierClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_magnifier_dispose;
  widget_class->get_request_mode = lw_magnifier_get_request_mode;
  widget_class->measure = lw_magnifier_measure;
  widget_class->size_allocate = lw_magnifier_size_allocate;
}

static void
lw_magnifier_init (LwMagnifier *self)
{
}

void
lw_magnifier_set_room (LwMagnifier *self, int width, int height)
{
  if (width == self->width && height == self->height)
    return;

  self->width = width;
  self->height = height;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
