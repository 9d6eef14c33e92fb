/* Taking hold of the selected jump by its artwork: its body, and a snake's handle for bending. */

#include "ui/stage/lw-stage-parts.h"

/* In squares: how far a key moves the handle. */
#define BEND_STEP 0.25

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
  if (lw_board_view_is_over_bend (view))
    return LW_GRIP_BEND;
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
  LwGrip grip = find_artwork (view, editor);
  const char *name = NULL;

  if (lw_editor_holds_bend (editor) || (gesture != NULL && gesture->whole))
    name = "grabbing";
  else if (grip != LW_GRIP_SQUARE)
    name = grip == LW_GRIP_BEND ? "grab" : "move";
  if (g_strcmp0 (name, shown != NULL ? gdk_cursor_get_name (shown) : NULL) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (view), name);
}

static void
on_pointer_moved (LwEditor *editor, int square, gboolean drags, LwBoardView *view)
{
  if (drags && lw_editor_holds_bend (editor))
    lw_editor_pull (editor, lw_board_view_find_bend_at_pointer (view));
  update_pointer_shape (view, editor);
}

static gboolean
on_key_pressed (GtkEventController *keys,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                const LwWorkspace *workspace)
{
  LwBoardView *view = LW_BOARD_VIEW (gtk_event_controller_get_widget (keys));
  GdkModifierType held = state & gtk_accelerator_get_default_mod_mask ();
  const LwJump *snake = lw_editor_get_snake (workspace->editor);
  int index = lw_editor_get_selected (workspace->editor);
  int right = (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right)
              - (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left);
  int down = (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down)
             - (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up);

  if (snake == NULL || lw_editor_get_gesture (workspace->editor) != NULL)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_BackSpace)
    lw_document_bend_snake (workspace->document, index, 0, NULL);
  else if (held == GDK_CONTROL_MASK && (right != 0 || down != 0))
    lw_document_bend_snake (
        workspace->document, index,
        lw_board_view_find_bend_by_step (view, (LwPoint){ BEND_STEP * right, BEND_STEP * down }),
        GUINT_TO_POINTER (snake->id));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
lw_grips_bind (LwBoardView *view, const LwWorkspace *workspace)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), (gpointer) workspace);
  gtk_widget_add_controller (GTK_WIDGET (view), keys);
  /* Bending by keys is one undo step until the user turns to another square or snake. */
  lw_observe (view, "cursor-moved", lw_document_end_streak, workspace->document);
  lw_observe (view, "pressed", lw_document_end_streak, workspace->document);
  lw_observe (view, "pointer-moved", on_pointer_moved, workspace->editor);
  lw_observe (workspace->editor, "changed", update_pointer_shape, view);
}
