/* LwPawnIcon. The style sheet gives it its size. */

#include "ui/play/lw-play-parts.h"

struct _LwPawnIcon
{
  GtkWidget parent_instance;

  LwDesign *design;
  int seat;
};

G_DEFINE_FINAL_TYPE (LwPawnIcon, lw_pawn_icon, GTK_TYPE_WIDGET)

static void
lw_pawn_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwPawnIcon *self = LW_PAWN_ICON (widget);
  LwRect area = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  cairo_t *cr;

  if (self->design == NULL)
    return;

  cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) area.width, (float) area.height));
  lw_pawn_paint_in_play (self->seat, self->design, cr, area);
  cairo_destroy (cr);
}

static void
lw_pawn_icon_finalize (GObject *object)
{
  lw_design_set (&LW_PAWN_ICON (object)->design, NULL);

  G_OBJECT_CLASS (lw_pawn_icon_parent_class)->finalize (object);
}

static void
lw_pawn_icon_class_init (LwPawnIconClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_pawn_icon_finalize;
  widget_class->snapshot = lw_pawn_icon_snapshot;

  gtk_widget_class_set_css_name (widget_class, "pawn");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
lw_pawn_icon_init (LwPawnIcon *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
lw_pawn_icon_show (LwPawnIcon *self, LwDesign *design, int seat)
{
  if (design == self->design && seat == self->seat)
    return;

  lw_design_set (&self->design, design);
  self->seat = seat;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
