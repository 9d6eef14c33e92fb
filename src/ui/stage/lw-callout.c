/* LwCallout. */

#include "config.h"

#include "ui/stage/lw-stage-parts.h"

#include <glib/gi18n.h>

#include "core/lw-validator.h"
#include "ui/common/lw-widgets.h"

#define GAP 6

struct _LwCallout
{
  GtkWidget parent_instance;

  GtkWidget *label;
  GtkWidget *brief_button;
  GdkRectangle target;
};

G_DEFINE_FINAL_TYPE (LwCallout, lw_callout, GTK_TYPE_WIDGET)

static gboolean
lw_callout_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
lw_callout_dispose (GObject *object)
{
  lw_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (lw_callout_parent_class)->dispose (object);
}

static void
lw_callout_class_init (LwCalloutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_callout_dispose;
  widget_class->contains = lw_callout_contains;

  gtk_widget_class_set_css_name (widget_class, "callout");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
}

static void
lw_callout_init (LwCallout *self)
{
  g_object_set (gtk_widget_get_layout_manager (GTK_WIDGET (self)), "orientation",
                GTK_ORIENTATION_VERTICAL, "spacing", GAP, NULL);

  self->label = lw_label_new_paragraph (NULL, NULL);
  gtk_widget_set_can_target (self->label, FALSE);
  gtk_widget_set_parent (self->label, GTK_WIDGET (self));

  self->brief_button = gtk_button_new_with_mnemonic (_ ("Change the _Brief…"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->brief_button), "win.board");
  gtk_widget_set_halign (self->brief_button, GTK_ALIGN_END);
  gtk_widget_set_parent (self->brief_button, GTK_WIDGET (self));

  lw_callout_dismiss (self);
}

void
lw_callout_show (LwCallout *self, const GError *reason, GdkRectangle target)
{
  self->target = target;
  gtk_label_set_text (GTK_LABEL (self->label), reason->message);
  lw_widget_set_accessible_name (GTK_WIDGET (self), reason->message);
  gtk_widget_set_visible (self->brief_button, lw_problem_is_only_brief (reason));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
lw_callout_dismiss (LwCallout *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

gboolean
lw_callout_find_place (LwCallout *self, GtkWidget *child, GdkRectangle *place, GtkWidget *overlay)
{
  const GdkRectangle *target = &self->target;
  int room_x;
  int room_y;

  if (child != GTK_WIDGET (self))
    return FALSE;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &place->width, NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                      NULL);
  room_x = MAX (gtk_widget_get_width (overlay) - place->width, 0);
  room_y = MAX (gtk_widget_get_height (overlay) - place->height, 0);

  /* Centred below the square, or above it if there is no room. */
  place->x = CLAMP (target->x + (target->width - place->width) / 2, 0, room_x);
  place->y = target->y + target->height + GAP;
  if (place->y > room_y)
    place->y = CLAMP (target->y - place->height - GAP, 0, room_y);
  return TRUE;
}
