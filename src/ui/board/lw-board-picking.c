/* Which artwork of an LwBoardView is under the pointer. */

#include "ui/board/lw-board-view-private.h"

int
lw_board_view_get_jump_at_pointer (LwBoardView *self)
{
  LwScene scene;
  LwPoint point;

  g_return_val_if_fail (LW_IS_BOARD_VIEW (self), LW_NO_JUMP);

  scene = lw_board_parts_get_scene (&self->parts, self->transform.scale);
  return lw_board_pointer_find (self, &point) ? lw_scene_find_jump (&scene, point) : LW_NO_JUMP;
}

gboolean
lw_board_view_is_over_body (LwBoardView *self, int index)
{
  return index != LW_NO_JUMP && lw_board_view_get_jump_at_pointer (self) == index
         && self->hovered != self->parts.design->jumps[index].from
         && self->hovered != self->parts.design->jumps[index].to;
}
