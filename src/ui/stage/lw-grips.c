/* Taking hold of the selected jump by its artwork: its body, and a snake's handle for bending. */

#include "ui/stage/lw-stage-parts.h"

LwGrip
lw_grips_find_by_keys (GdkModifierType modifiers)
{
  if (modifiers & GDK_CONTROL_MASK)
    return LW_GRIP_WHOLE;
  return modifiers & GDK_SHIFT_MASK ? LW_GRIP_NEW : LW_GRIP_SQUARE;
}

static LwGrip
find_artwork (LwBoardView *view, LwEditor *editor)
{
  if (lw_editor_get_gesture (editor) != NULL)
    return LW_GRIP_SQUARE;
  return lw_board_view_is_over_body (view) ? LW_GRIP_BODY : LW_GRIP_SQUARE;
}

LwGrip
lw_grips_find_at_pointer (LwBoardView *view,
                          const LwWorkspace *workspace,
                          GdkModifierType modifiers)
{
  LwGrip grip = lw_grips_find_by_keys (modifiers);

  return grip != LW_GRIP_SQUARE ? grip : find_artwork (view, workspace->editor);
}

static void
update_pointer_shape (LwBoardView *view, LwEditor *editor)
{
  const LwGesture *gesture = lw_editor_get_gesture (editor);
  GdkCursor *shown = gtk_widget_get_cursor (GTK_WIDGET (view));
  const char *name = find_artwork (view, editor) != LW_GRIP_SQUARE ? "grab" : NULL;

  if (lw_editor_holds_bend (editor) || (gesture != NULL && gesture->whole))
    name = "grabbing";
  if (g_strcmp0 (name, shown != NULL ? gdk_cursor_get_name (shown) : NULL) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (view), name);
}

static void
on_pointer_moved (LwEditor *editor, int square, gboolean drags, LwBoardView *view)
{
  update_pointer_shape (view, editor);
}

void
lw_grips_bind (LwBoardView *view, const LwWorkspace *workspace)
{
  lw_observe (view, "pointer-moved", on_pointer_moved, workspace->editor);
  lw_observe (workspace->editor, "changed", update_pointer_shape, view);
}
