/* LwStage: from the board view's input to the editor, and refusals back to the user. */

#include "report/figures/lw-figures-report.h"
#include "report/lw-wording.h"
#include "ui/stage/lw-stage-private.h"

static gboolean
is_editing (LwStage *self)
{
  return self->page == LW_PAGE_DESIGN;
}

static void
on_pressed (LwStage *self, int square, GdkModifierType modifiers)
{
  lw_callout_dismiss (self->callout);
  if (is_editing (self))
    lw_editor_press (self->workspace->editor, square, (modifiers & GDK_SHIFT_MASK) != 0);
}

static void
on_hovered (LwStage *self, int square)
{
  lw_editor_hover (self->workspace->editor, square);
}

static void
on_released (LwStage *self, int square, gboolean dragged)
{
  lw_editor_release (self->workspace->editor, square, dragged);
}

static void
on_cancelled (LwStage *self)
{
  lw_editor_cancel (self->workspace->editor);
}

static void
on_activated (LwStage *self, int square, GdkModifierType modifiers)
{
  lw_callout_dismiss (self->callout);
  if (is_editing (self))
    lw_editor_activate (self->workspace->editor, square, (modifiers & GDK_SHIFT_MASK) != 0);
  else if (self->page == LW_PAGE_PLAY)
    lw_playback_throw (self->workspace->playback);
}

static void
on_refused (LwStage *self, const GError *reason, int square, gboolean ends_gesture)
{
  lw_callout_show (self->callout, reason, lw_board_view_get_square_rect (self->view, square));
  if (ends_gesture)
    lw_board_view_spring_back (self->view);
}

/* Tells which snake or ladder is under the pointer, which helps where they are tangled. */
static gboolean
on_query_tooltip (LwStage *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  int index = lw_board_view_get_jump_at_pointer (self->view);
  LwFigures *figures = lw_live_figures_get_current (self->workspace->figures);
  g_autofree char *name = NULL;
  g_autofree char *effect = NULL;
  g_autofree char *text = NULL;

  if (by_keyboard || index == LW_NO_JUMP || lw_editor_get_gesture (self->workspace->editor) != NULL)
    return FALSE;

  name = lw_wording_jump (&lw_workspace_get_design (self->workspace)->jumps[index]);
  effect = figures != NULL ? lw_figures_report_jump (figures, index) : NULL;
  text = g_strjoin ("\n", name, effect, NULL);
  gtk_tooltip_set_text (tooltip, g_strchomp (text));
  return TRUE;
}

void
lw_stage_route_input (LwStage *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self->view), TRUE);
  lw_observe (self->view, "query-tooltip", on_query_tooltip, self);
  lw_observe (self->view, "pressed", on_pressed, self);
  lw_observe (self->view, "hovered", on_hovered, self);
  lw_observe (self->view, "cursor-moved", on_hovered, self);
  lw_observe (self->view, "released", on_released, self);
  lw_observe (self->view, "cancelled", on_cancelled, self);
  lw_observe (self->view, "activated", on_activated, self);
  lw_observe (self->workspace->editor, "refused", on_refused, self);

  lw_observe (self->board_overlay, "get-child-position", lw_callout_find_place, self->callout);
  lw_observe (self->workspace->document, "notify::design", lw_callout_dismiss, self->callout);
  lw_observe (self->workspace->editor, "cancelled", lw_callout_dismiss, self->callout);
}
