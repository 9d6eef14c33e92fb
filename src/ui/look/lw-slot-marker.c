/* LwSlotMarker. It paints over the board's cached picture, so a hovering drag repaints nothing. */

#include "ui/look/lw-slot-marker.h"

#include "model/lw-property.h"
#include "render/art/lw-draw.h"
#include "ui/look/lw-image-well.h"

#define CORNER 8
#define RING_WIDTH 3
#define HALO_WIDTH 7
#define TINT_ALPHA 0.4
#define VEIL_ALPHA 0.65
#define TAG_PADDING 12

struct _LwSlotMarker
{
  GtkWidget parent_instance;

  LwBoardView *view;
  int selected;
  gboolean has_target;
  LwPoint target;
};

G_DEFINE_FINAL_TYPE (LwSlotMarker, lw_slot_marker, GTK_TYPE_WIDGET)

static GtkWidget *
pick (LwSlotMarker *self, LwPoint point, GType type)
{
  GtkWidget *under = gtk_widget_pick (gtk_widget_get_parent (GTK_WIDGET (self)), point.x, point.y,
                                      GTK_PICK_DEFAULT);

  return under != NULL ? gtk_widget_get_ancestor (under, type) : NULL;
}

static LwRect
get_bounds (LwSlotMarker *self, gpointer widget)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (widget, GTK_WIDGET (self), &bounds))
    return (LwRect){ 0 };
  return (LwRect){ bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height };
}

/* From board units to the marker's. */
static LwTransform
get_transform (LwSlotMarker *self)
{
  LwTransform transform = *lw_board_view_get_transform (self->view);
  LwRect view = get_bounds (self, self->view);

  transform.origin.x += view.x;
  transform.origin.y += view.y;
  return transform;
}

static LwRect
get_whole_board (const LwGeometry *geometry)
{
  return (LwRect){ 0, 0, geometry->width, geometry->height };
}

/* Tints and outlines @rect, less @hole unless that is NULL. */
static void
paint_place (cairo_t *cr, const GdkRGBA *accent, LwRect rect, const LwRect *hole, double tint)
{
  lw_draw_rounded (cr, rect, MIN (CORNER, rect.width / 4));
  if (hole != NULL)
    {
      cairo_new_sub_path (cr);
      lw_draw_rounded (cr, *hole, CORNER);
    }
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_source_rgba (cr, accent->red, accent->green, accent->blue, tint);
  cairo_fill_preserve (cr);

  /* The white shows on a dark board, and the accent on a light one. */
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, HALO_WIDTH);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, accent);
  cairo_set_line_width (cr, RING_WIDTH);
  cairo_stroke (cr);
}

static void
paint_tag (LwSlotMarker *self, cairo_t *cr, const GdkRGBA *accent, int slot, LwPoint centre)
{
  g_autofree char *name = lw_slot_dup_name (slot);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), name);
  int width;
  int height;
  LwRect text;

  pango_layout_get_pixel_size (layout, &width, &height);
  text = (LwRect){ centre.x - width / 2.0, centre.y - height / 2.0, width, height };
  lw_draw_rounded (cr, lw_rect_grow (text, TAG_PADDING), CORNER);
  gdk_cairo_set_source_rgba (cr, accent);
  cairo_fill_preserve (cr);
  lw_draw_stroke (cr, LW_WHITE, RING_WIDTH);
  cairo_move_to (cr, text.x, text.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
paint_on_board (LwSlotMarker *self, cairo_t *cr, const GdkRGBA *accent, int slot, double tint)
{
  const LwGeometry *geometry = lw_board_view_get_geometry (self->view);
  LwTransform transform = get_transform (self);
  LwRect grid = lw_transform_from_board (&transform, geometry->grid);
  LwRect view = get_bounds (self, self->view);
  LwRect place = grid;

  if (slot == LW_SLOT_LOGO)
    place = lw_transform_from_board (&transform, get_whole_board (geometry));
  else if (slot != LW_SLOT_BACKGROUND)
    place = lw_transform_from_board (&transform, lw_geometry_get_square (geometry, slot));

  cairo_save (cr);
  cairo_rectangle (cr, view.x, view.y, view.width, view.height);
  cairo_clip (cr);
  if (slot == LW_SLOT_LOGO)
    {
      /* A tint alone is lost on a blue frame, so the squares recede. */
      lw_draw_rounded (cr, grid, CORNER);
      cairo_set_source_rgba (cr, 1, 1, 1, VEIL_ALPHA);
      cairo_fill (cr);
    }
  paint_place (cr, accent, place, slot == LW_SLOT_LOGO ? &grid : NULL, tint);
  if (slot < 0)
    paint_tag (self, cr, accent, slot, lw_rect_get_centre (view));
  cairo_restore (cr);
}

static void
lw_slot_marker_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwSlotMarker *self = LW_SLOT_MARKER (widget);
  GtkWidget *well;
  GdkRGBA accent;
  cairo_t *cr;

  if (self->selected == LW_SLOT_NONE && !self->has_target)
    return;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &accent);
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                       (float) gtk_widget_get_height (widget)));
  well = pick (self, self->target, LW_TYPE_IMAGE_WELL);
  if (!self->has_target)
    paint_on_board (self, cr, &accent, self->selected, 0);
  else if (well != NULL)
    paint_place (cr, &accent, get_bounds (self, well), NULL, TINT_ALPHA);
  else
    paint_on_board (self, cr, &accent, lw_slot_marker_find (self, self->target.x, self->target.y),
                    TINT_ALPHA);
  cairo_destroy (cr);
}

static void
lw_slot_marker_class_init (LwSlotMarkerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = lw_slot_marker_snapshot;
  gtk_widget_class_set_css_name (widget_class, "slotmarker");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
lw_slot_marker_init (LwSlotMarker *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

static void
follow_board (LwSlotMarker *self)
{
  if (self->selected != LW_SLOT_NONE)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lw_slot_marker_bind (LwSlotMarker *self, LwDocument *document, LwBoardView *view)
{
  GtkAdjustment *adjustments[] = { gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (view)),
                                   gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)) };

  self->view = view;
  lw_observe (document, "notify::design", follow_board, self);
  for (gsize i = 0; i < G_N_ELEMENTS (adjustments); i++)
    lw_observe (adjustments[i], "notify", follow_board, self);
}

int
lw_slot_marker_find (LwSlotMarker *self, double x, double y)
{
  GtkWidget *well = pick (self, (LwPoint){ x, y }, LW_TYPE_IMAGE_WELL);
  const LwGeometry *geometry = lw_board_view_get_geometry (self->view);
  LwTransform transform = get_transform (self);
  LwPoint point = lw_transform_to_board (&transform, (LwPoint){ x, y });
  int square;

  if (well != NULL)
    return lw_image_well_get_slot (LW_IMAGE_WELL (well));
  if (pick (self, (LwPoint){ x, y }, LW_TYPE_BOARD_VIEW) == NULL
      || !lw_rect_overlaps (lw_rect_around (point, 0), get_whole_board (geometry)))
    return LW_SLOT_BACKGROUND;

  square = lw_geometry_find_square (geometry, point);
  return square > 0 ? square : LW_SLOT_LOGO;
}

void
lw_slot_marker_set_selected (LwSlotMarker *self, int square)
{
  self->selected = square;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lw_slot_marker_set_target (LwSlotMarker *self, const LwPoint *point)
{
  self->has_target = point != NULL;
  if (point != NULL)
    self->target = *point;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
