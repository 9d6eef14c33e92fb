/* The scene of an LwBoardView, shown as three layers. The board is a cached picture. The preview
 * and the pawns are small nodes over it, so a frame repaints only the pixels that they touch. */

#include <math.h>

#include "ui/board/lw-board-view-private.h"

#define SPRING_MILLISECONDS 260

LwStyle
lw_board_view_get_desktop_style (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return (adw_style_manager_get_dark (manager) ? LW_STYLE_DARK : 0)
         | (adw_style_manager_get_high_contrast (manager) ? LW_STYLE_HIGH_CONTRAST : 0);
}

static void
follow_desktop_style (LwBoardView *self)
{
  self->parts.style = lw_board_view_get_desktop_style ();
  lw_board_picture_invalidate (self->picture);
}

static void
set_preview (LwBoardView *self, const LwPreview *preview)
{
  char *label = g_strdup (preview->label);

  if (self->preview.shown || preview->shown)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  g_free ((char *) self->preview.label);
  self->preview = *preview;
  self->preview.label = label;
}

static void
on_spring_moved (double value, gpointer data)
{
  LwBoardView *self = data;

  if (self->springing)
    self->preview.retreat = value;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lw_board_layers_end_spring (LwBoardView *self)
{
  if (!self->springing)
    return;

  self->springing = FALSE;
  adw_animation_reset (self->spring);
  set_preview (self, &LW_MARKS_NONE.preview);
  if (self->parts.marks.hidden != self->hidden_after_spring)
    lw_board_picture_invalidate (self->picture);
  self->parts.marks.hidden = self->hidden_after_spring;
}

void
lw_board_layers_spring_back (LwBoardView *self)
{
  if (!self->preview.shown || self->springing)
    return;

  self->springing = TRUE;
  self->hidden_after_spring = LW_NO_JUMP;
  adw_animation_play (self->spring);
}

void
lw_board_layers_init (LwBoardView *self)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  self->parts.marks = LW_MARKS_NONE;
  self->picture = lw_board_picture_new (GTK_WIDGET (self), &self->parts);
  self->spring =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, SPRING_MILLISECONDS,
                               adw_callback_animation_target_new (on_spring_moved, self, NULL));
  g_signal_connect_swapped (self->spring, "done", G_CALLBACK (lw_board_layers_end_spring), self);

  g_signal_connect_object (manager, "notify::dark", G_CALLBACK (follow_desktop_style), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (manager, "notify::high-contrast", G_CALLBACK (follow_desktop_style),
                           self, G_CONNECT_SWAPPED);
  follow_desktop_style (self);
}

void
lw_board_layers_dispose (LwBoardView *self)
{
  lw_board_layers_end_spring (self);
  set_preview (self, &LW_MARKS_NONE.preview);
  g_clear_object (&self->spring);
  g_clear_pointer (&self->preview_node, gsk_render_node_unref);
  lw_board_picture_reshape (self->picture, NULL);
  lw_board_parts_clear (&self->parts);
}

void
lw_board_layers_set_marks (LwBoardView *self, const LwMarks *marks)
{
  LwMarks wanted = marks != NULL ? *marks : LW_MARKS_NONE;

  if (wanted.preview.shown)
    lw_board_layers_end_spring (self);

  /* A jump stays hidden until its preview has sprung back into its place. */
  if (self->springing)
    {
      self->hidden_after_spring = wanted.hidden;
      wanted.hidden = self->parts.marks.hidden;
    }
  else
    set_preview (self, &wanted.preview);

  if (lw_board_parts_set_marks (&self->parts, &wanted))
    lw_board_picture_invalidate (self->picture);
}

/* Returns a node for the part of @layer that is in view, or NULL. */
static GskRenderNode *
record_layer (LwBoardView *self, const LwScene *scene, LwLayer layer)
{
  LwRect rect = lw_transform_from_board (&self->transform, lw_scene_get_bounds (scene, layer));
  double left = fmax (floor (rect.x) - 1, 0);
  double top = fmax (floor (rect.y) - 1, 0);
  double right = fmin (ceil (rect.x + rect.width) + 1, gtk_widget_get_width (GTK_WIDGET (self)));
  double bottom = fmin (ceil (rect.y + rect.height) + 1, gtk_widget_get_height (GTK_WIDGET (self)));
  GskRenderNode *node;
  cairo_t *cr;

  if (rect.width <= 0 || right <= left || bottom <= top)
    return NULL;

  node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT ((float) left, (float) top, (float) (right - left),
                                                  (float) (bottom - top)));
  cr = gsk_cairo_node_get_draw_context (node);
  lw_transform_apply (&self->transform, cr);
  lw_scene_paint_layer (scene, layer, cr);
  cairo_destroy (cr);
  return node;
}

void
lw_board_layers_snapshot (LwBoardView *self, GtkSnapshot *snapshot)
{
  LwScene scene = lw_board_parts_get_scene (&self->parts, self->transform.scale);
  LwMarks marks = self->parts.marks;
  GskRenderNode *pawns;

  marks.preview = self->preview;
  scene.marks = &marks;
  scene.pawns = self->pawns;
  scene.n_pawns = self->n_pawns;

  lw_board_picture_snapshot (self->picture, snapshot, &self->parts, &self->transform);

  /* A dropped preview lingers until the picture shows its jump, so that nothing blinks. */
  if (self->preview.shown || !lw_board_picture_is_stale (self->picture))
    {
      g_clear_pointer (&self->preview_node, gsk_render_node_unref);
      self->preview_node = record_layer (self, &scene, LW_LAYER_PREVIEW);
    }
  if (self->preview_node != NULL)
    gtk_snapshot_append_node (snapshot, self->preview_node);

  pawns = record_layer (self, &scene, LW_LAYER_PAWNS);
  if (pawns != NULL)
    {
      gtk_snapshot_append_node (snapshot, pawns);
      gsk_render_node_unref (pawns);
    }
}
