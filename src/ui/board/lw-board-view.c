/* LwBoardView: the type, its properties, signals and methods. The files beside it do the work. */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/board/lw-board-view-private.h"
#include "ui/common/lw-widgets.h"

#define MINIMUM_SIZE 120
#define NATURAL_SIZE 640
#define ZOOM_STEP 1.4

G_DEFINE_FINAL_TYPE_WITH_CODE (LwBoardView,
                               lw_board_view,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_ZOOM = 1,
  PROP_CAN_ZOOM_IN,
  PROP_CAN_ZOOM_OUT,
  /* In pairs, in the order of GtkOrientation. */
  PROP_HADJUSTMENT,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static void
lw_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LwBoardView *self = LW_BOARD_VIEW (object);

  switch (id)
    {
    case PROP_ZOOM:
      g_value_set_double (value, self->zoom);
      break;
    case PROP_CAN_ZOOM_IN:
      g_value_set_boolean (value, self->zoom < self->max_zoom);
      break;
    case PROP_CAN_ZOOM_OUT:
      g_value_set_boolean (value, self->zoom > 1);
      break;
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      g_value_set_object (value, self->adjustments[id - PROP_HADJUSTMENT]);
      break;
    case PROP_HSCROLL_POLICY:
    case PROP_VSCROLL_POLICY:
      g_value_set_enum (value, self->policies[id - PROP_HSCROLL_POLICY]);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
lw_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LwBoardView *self = LW_BOARD_VIEW (object);

  switch (id)
    {
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      lw_board_viewport_set_adjustment (self, id - PROP_HADJUSTMENT, g_value_get_object (value));
      break;
    case PROP_HSCROLL_POLICY:
    case PROP_VSCROLL_POLICY:
      self->policies[id - PROP_HSCROLL_POLICY] = g_value_get_enum (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
lw_board_view_dispose (GObject *object)
{
  LwBoardView *self = LW_BOARD_VIEW (object);

  lw_board_layers_dispose (self);
  lw_board_viewport_dispose (self);
  g_ptr_array_set_size (self->cells, 0);
  lw_widget_remove_children (GTK_WIDGET (self));

  G_OBJECT_CLASS (lw_board_view_parent_class)->dispose (object);
}

static void
lw_board_view_finalize (GObject *object)
{
  LwBoardView *self = LW_BOARD_VIEW (object);

  lw_board_picture_free (self->picture);
  g_ptr_array_unref (self->cells);

  G_OBJECT_CLASS (lw_board_view_parent_class)->finalize (object);
}

static void
lw_board_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  *minimum = MINIMUM_SIZE;
  *natural = NATURAL_SIZE;
  *minimum_baseline = *natural_baseline = -1;
}

static void
lw_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LwBoardView *self = LW_BOARD_VIEW (widget);

  lw_board_viewport_update (self);
  lw_board_cursor_allocate (self);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

static void
lw_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwBoardView *self = LW_BOARD_VIEW (widget);

  if (self->parts.design == NULL)
    return;

  lw_board_layers_snapshot (self, snapshot);
  lw_board_cursor_snapshot (self, snapshot);
}

static gboolean
lw_board_view_grab_focus (GtkWidget *widget)
{
  return lw_board_cursor_grab_focus (LW_BOARD_VIEW (widget));
}

static void
lw_board_view_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  if ((gtk_widget_get_state_flags (widget) ^ previous)
      & (GTK_STATE_FLAG_FOCUS_WITHIN | GTK_STATE_FLAG_FOCUS_VISIBLE))
    gtk_widget_queue_draw (widget);

  GTK_WIDGET_CLASS (lw_board_view_parent_class)->state_flags_changed (widget, previous);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  g_object_class_install_property (
      object_class, PROP_ZOOM, g_param_spec_double ("zoom", NULL, NULL, 1, G_MAXDOUBLE, 1, flags));
  g_object_class_install_property (object_class, PROP_CAN_ZOOM_IN,
                                   g_param_spec_boolean ("can-zoom-in", NULL, NULL, TRUE, flags));
  g_object_class_install_property (object_class, PROP_CAN_ZOOM_OUT,
                                   g_param_spec_boolean ("can-zoom-out", NULL, NULL, FALSE, flags));
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

/* Adds a signal with the first @n_parameters of a square and a @detail. */
static void
add_signal (const char *name, guint n_parameters, GType detail)
{
  g_signal_new (name, LW_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                n_parameters, G_TYPE_INT, detail);
}

static void
lw_board_view_class_init (LwBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = lw_board_view_get_property;
  object_class->set_property = lw_board_view_set_property;
  object_class->dispose = lw_board_view_dispose;
  object_class->finalize = lw_board_view_finalize;
  widget_class->measure = lw_board_view_measure;
  widget_class->size_allocate = lw_board_view_size_allocate;
  widget_class->snapshot = lw_board_view_snapshot;
  widget_class->grab_focus = lw_board_view_grab_focus;
  widget_class->state_flags_changed = lw_board_view_state_flags_changed;

  install_properties (object_class);
  add_signal ("pressed", 2, GDK_TYPE_MODIFIER_TYPE);
  add_signal ("hovered", 1, G_TYPE_NONE);
  add_signal ("pointer-moved", 2, G_TYPE_BOOLEAN);
  add_signal ("released", 2, G_TYPE_BOOLEAN);
  add_signal ("cancelled", 0, G_TYPE_NONE);
  add_signal ("activated", 2, GDK_TYPE_MODIFIER_TYPE);
  add_signal ("menu-wanted", 1, G_TYPE_NONE);
  add_signal ("cursor-moved", 1, G_TYPE_NONE);

  gtk_widget_class_set_css_name (widget_class, "boardview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
lw_board_view_init (LwBoardView *self)
{
  self->zoom = 1;
  self->max_zoom = G_MAXDOUBLE;
  self->transform.scale = 1;
  lw_board_layers_init (self);
  lw_board_pointer_init (self);
  lw_board_cursor_init (self);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
}

/* Follows a change of the design. */
static void
lay_out (LwBoardView *self)
{
  LwDesign *design = self->parts.design;
  LwGeometry before = self->geometry;

  lw_board_layers_end_spring (self);
  self->geometry = design != NULL ? lw_geometry_of (design) : (LwGeometry){ 0 };
  lw_board_picture_invalidate (self->picture);
  if (before.columns != self->geometry.columns || before.rows != self->geometry.rows
      || before.sized != self->geometry.sized
      || (before.sized
          && (before.width != self->geometry.width || before.height != self->geometry.height)))
    {
      g_clear_pointer (&self->preview_node, gsk_render_node_unref);
      lw_board_picture_reshape (self->picture, design);
      lw_board_view_zoom_to_fit (self);
    }
  lw_board_viewport_update (self);
  lw_board_cursor_update_design (self);
}

void
lw_board_view_set_design (LwBoardView *self, LwDesign *design)
{
  g_return_if_fail (LW_IS_BOARD_VIEW (self));

  if (lw_board_parts_set_design (&self->parts, design))
    lay_out (self);
}

const LwGeometry *
lw_board_view_get_geometry (LwBoardView *self)
{
  g_return_val_if_fail (LW_IS_BOARD_VIEW (self), NULL);

  return &self->geometry;
}

const LwTransform *
lw_board_view_get_transform (LwBoardView *self)
{
  g_return_val_if_fail (LW_IS_BOARD_VIEW (self), NULL);

  return &self->transform;
}

LwScene
lw_board_view_get_scene (LwBoardView *self)
{
  g_return_val_if_fail (LW_IS_BOARD_VIEW (self), (LwScene){ 0 });

  return lw_board_parts_get_scene (&self->parts, self->transform.scale);
}

void
lw_board_view_set_shading (LwBoardView *self, LwShading *shading)
{
  g_return_if_fail (LW_IS_BOARD_VIEW (self));

  if (lw_board_parts_set_shading (&self->parts, shading))
    lw_board_picture_invalidate (self->picture);
}

void
lw_board_view_set_route (LwBoardView *self, GArray *route)
{
  g_return_if_fail (LW_IS_BOARD_VIEW (self));

  if (lw_board_parts_set_route (&self->parts, route))
    lw_board_picture_invalidate (self->picture);
}

void
lw_board_view_set_marks (LwBoardView *self, const LwMarks *marks)
{
  g_return_if_fail (LW_IS_BOARD_VIEW (self));

  lw_board_layers_set_marks (self, marks);
}

void
lw_board_view_spring_back (LwBoardView *self)
{
  g_return_if_fail (LW_IS_BOARD_VIEW (self));

  lw_board_layers_spring_back (self);
}

/* Keeps up with a piece that is about to leave the view, unless the user is looking elsewhere. */
static void
follow_pawn (LwBoardView *self, const LwPawn *before, const LwPawn *now)
{
  if (now->active && lw_point_distance (before->at, now->at) > 0
      && lw_rect_overlaps (lw_rect_around (before->at, 0), lw_board_viewport_get_visible (self)))
    lw_board_viewport_reveal (self, lw_rect_around (now->at, 1));
}

void
lw_board_view_set_pawns (LwBoardView *self, const LwPawn *pawns, int n_pawns)
{
  g_return_if_fail (LW_IS_BOARD_VIEW (self));
  g_return_if_fail (n_pawns >= 0 && n_pawns <= LW_MAX_PLAYERS);

  if (n_pawns > 0 || self->n_pawns > 0)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  for (int i = 0; i < n_pawns; i++)
    {
      if (i < self->n_pawns)
        follow_pawn (self, &self->pawns[i], &pawns[i]);
      self->pawns[i] = pawns[i];
    }
  self->n_pawns = n_pawns;
}

void
lw_board_view_zoom_in (LwBoardView *self)
{
  g_return_if_fail (LW_IS_BOARD_VIEW (self));

  lw_board_viewport_zoom (self, self->zoom * ZOOM_STEP, lw_board_viewport_get_middle (self));
}

void
lw_board_view_zoom_out (LwBoardView *self)
{
  g_return_if_fail (LW_IS_BOARD_VIEW (self));

  lw_board_viewport_zoom (self, self->zoom / ZOOM_STEP, lw_board_viewport_get_middle (self));
}

void
lw_board_view_zoom_to_fit (LwBoardView *self)
{
  g_return_if_fail (LW_IS_BOARD_VIEW (self));

  lw_board_viewport_zoom (self, 1, (LwPoint){ 0, 0 });
}

int
lw_board_view_get_cursor_square (LwBoardView *self)
{
  g_return_val_if_fail (LW_IS_BOARD_VIEW (self), LW_NO_SQUARE);

  return self->cursor;
}

void
lw_board_view_set_cursor_square (LwBoardView *self, int square)
{
  g_return_if_fail (LW_IS_BOARD_VIEW (self));

  lw_board_cursor_go_to (self, square);
}
