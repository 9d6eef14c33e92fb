/* The line of guidance above the board. */

#include "config.h"

#include "ui/stage/lw-stage-parts.h"

#include <glib/gi18n.h>

#include "ui/common/lw-widgets.h"

static const struct
{
  const char *name;
  const char *text;
} prompts[] = {
  { "idle", N_ ("Click a square, then another: down makes a snake, up a ladder.") },
  { "placing", N_ ("Now click one of the squares that are lit. Esc cancels.") },
  { "no-room", N_ ("The brief allows no snake or ladder from here. Esc cancels.") },
  { "moving", N_ ("Drop the end on one of the squares that are lit. Esc cancels.") },
  { "moving-whole", N_ ("Take it to one of the squares that are lit. Esc cancels.") },
  { "bending", N_ ("Let go to keep this bend. Esc cancels.") },
  { "selected", N_ ("Drag an end or the whole ladder, or press Delete to remove it.") },
  { "selected-snake", N_ ("Drag an end or the whole snake. The diamond bends it.") },
  { "aiming", N_ ("Choose the square that the piece goes to. Esc cancels.") },
  { "moving-sign", N_ ("Drop the sign on one of the squares that are lit. Esc cancels.") },
  { "selected-sign", N_ ("Drag the sign to move it, or right-click to change it.") },
  { "selected-go", N_ ("Drag the sign or where it leads, or right-click to change it.") },
  { "play", N_ ("Click the die, type a real throw, or press Play and watch.") },
  { "results", N_ ("Run games to see the figures come true.") },
  { "look", N_ ("Click a square for its picture and caption, or drop an image.") },
};

void
lw_prompt_fill (GtkStack *stack)
{
  for (gsize i = 0; i < G_N_ELEMENTS (prompts); i++)
    {
      GtkWidget *label = lw_label_new_paragraph (_ (prompts[i].text), NULL);

      g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
      gtk_stack_add_named (stack, label, prompts[i].name);
    }
}

static const char *
choose_for_gesture (const LwGesture *gesture)
{
  if (lw_jump_is_special (&gesture->jump))
    return gesture->fixed_end == LW_END_FROM ? "aiming" : "moving-sign";
  if (gesture->whole)
    return "moving-whole";
  if (gesture->n_legal == 0)
    return "no-room";
  return gesture->index != LW_NO_JUMP ? "moving" : "placing";
}

static const char *
choose (LwPage page, const LwWorkspace *workspace)
{
  const LwGesture *gesture = lw_editor_get_gesture (workspace->editor);
  int selected = lw_editor_get_selected (workspace->editor);
  const LwJump *jump;

  if (page == LW_PAGE_LOOK)
    return "look";
  if (page != LW_PAGE_DESIGN)
    return page == LW_PAGE_PLAY ? "play" : "results";
  if (gesture != NULL)
    return choose_for_gesture (gesture);
  if (selected == LW_NO_JUMP)
    return "idle";

  jump = &lw_workspace_get_design (workspace)->jumps[selected];
  if (jump->kind == LW_SNAKE)
    return lw_editor_holds_bend (workspace->editor) ? "bending" : "selected-snake";
  if (jump->kind == LW_LADDER)
    return "selected";
  return jump->kind == LW_GO ? "selected-go" : "selected-sign";
}

void
lw_prompt_update (GtkStack *stack, LwPage page, const LwWorkspace *workspace)
{
  const char *chosen = choose (page, workspace);

  gtk_stack_set_visible_child_name (stack, chosen);
  /* GTK 4.8 would read every line of the stack to a screen reader. */
  for (gsize i = 0; i < G_N_ELEMENTS (prompts); i++)
    gtk_accessible_update_state (
        GTK_ACCESSIBLE (gtk_stack_get_child_by_name (stack, prompts[i].name)),
        GTK_ACCESSIBLE_STATE_HIDDEN, !g_str_equal (prompts[i].name, chosen), -1);
}
