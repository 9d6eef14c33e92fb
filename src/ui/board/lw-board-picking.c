/* Where things lie in an LwBoardView: its squares, and the artwork under the pointer. */

#include "ui/board/lw-board-view-private.h"

/* How near the pointer must be to the handle that bends a snake: in squares, but never less than so
 * many pixels. */
#define BEND_REACH 0.26
#define BEND_REACH_PIXELS 8

GdkRectangle
lw_board_view_get_square_rect (LwBoardView *self, int square)
{
  g_return_val_if_fail (LW_IS_BOARD_VIEW (self), (GdkRectangle){ 0 });

  return lw_board_viewport_get_square (self, square);
}

void
lw_board_view_point_at (LwBoardView *self, GtkPopover *popover, int square)
{
  GdkRectangle target = lw_board_view_get_square_rect (self, square);
  graphene_point_t corner;

  if (gtk_widget_compute_point (GTK_WIDGET (self), gtk_widget_get_parent (GTK_WIDGET (popover)),
                                &GRAPHENE_POINT_INIT ((float) target.x, (float) target.y), &corner))
    gtk_popover_set_pointing_to (
        popover, &(GdkRectangle){ (int) corner.x, (int) corner.y, target.width, target.height });
}

int
lw_board_view_get_jump_at_pointer (LwBoardView *self)
{
  LwScene scene;
  LwPoint point;

  g_return_val_if_fail (LW_IS_BOARD_VIEW (self), LW_NO_JUMP);

  scene = lw_board_parts_get_scene (&self->parts, self->transform.scale);
  return lw_board_pointer_find (self, &point) ? lw_scene_find_jump (&scene, point) : LW_NO_JUMP;
}

static gboolean
has_end_on (LwDesign *design, int square)
{
  for (int i = 0; i < design->n_jumps; i++)
    if (design->jumps[i].from == square
        || (design->jumps[i].to == square && !lw_jump_is_special (&design->jumps[i])))
      return TRUE;
  return FALSE;
}

gboolean
lw_board_view_is_over_body (LwBoardView *self)
{
  LwScene scene = lw_board_parts_get_scene (&self->parts, self->transform.scale);
  LwDesignFields alone;
  LwPoint point;

  if (!lw_board_pointer_find (self, &point) || scene.marks->selected == LW_NO_JUMP
      || scene.marks->selected >= scene.design->n_jumps || has_end_on (scene.design, self->hovered))
    return FALSE;

  alone = *scene.design;
  alone.jumps += scene.marks->selected;
  alone.n_jumps = 1;
  scene.design = &alone;
  return lw_scene_find_jump (&scene, point) != LW_NO_JUMP;
}

gboolean
lw_board_view_is_over_bend (LwBoardView *self)
{
  LwScene scene = lw_board_parts_get_scene (&self->parts, self->transform.scale);
  LwPoint handle;
  LwPoint point;

  return lw_board_pointer_find (self, &point)
         && lw_scene_get_bend_handle (&scene, scene.marks->selected, &handle)
         && lw_point_distance (handle, point)
                <= MAX (BEND_REACH, BEND_REACH_PIXELS / scene.square_pixels);
}

int
lw_board_view_find_bend_at_pointer (LwBoardView *self)
{
  LwScene scene = lw_board_parts_get_scene (&self->parts, self->transform.scale);

  return lw_scene_find_bend (&scene, scene.marks->selected,
                             lw_transform_to_board (&self->transform, self->pointer));
}

int
lw_board_view_find_bend_by_step (LwBoardView *self, LwPoint step)
{
  LwScene scene = lw_board_parts_get_scene (&self->parts, self->transform.scale);
  LwPoint handle;

  if (!lw_scene_get_bend_handle (&scene, scene.marks->selected, &handle))
    return 0;
  return lw_scene_find_bend (&scene, scene.marks->selected,
                             (LwPoint){ handle.x + step.x, handle.y + step.y });
}
