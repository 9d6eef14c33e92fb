/* LwWindow: the actions that edit the board, change the view and open the tools. */

#include "ui/captions/lw-captions-window.h"
#include "ui/compare/lw-compare-window.h"
#include "ui/dialogs/lw-dialogs.h"
#include "ui/export/lw-export-dialog.h"
#include "ui/generator/lw-generate-dialog.h"
#include "ui/lw-window-commands.h"
#include "ui/lw-window-private.h"

static void
undo (LwWindow *self)
{
  lw_document_undo (self->workspace->document);
}

static void
redo (LwWindow *self)
{
  lw_document_redo (self->workspace->document);
}

static void
cancel (LwWindow *self)
{
  lw_editor_cancel (self->workspace->editor);
  lw_look_panel_deselect (self->look_panel);
  if (lw_overlay_get_spotlight (self->workspace->overlay) != NULL)
    lw_overlay_set_spotlight (self->workspace->overlay, NULL);
}

static void
add_snake (LwWindow *self)
{
  lw_jump_dialog_present (GTK_WINDOW (self), self->workspace, LW_SNAKE, LW_NO_JUMP);
}

static void
add_ladder (LwWindow *self)
{
  lw_jump_dialog_present (GTK_WINDOW (self), self->workspace, LW_LADDER, LW_NO_JUMP);
}

static void
add_special (LwWindow *self)
{
  lw_jump_dialog_present (GTK_WINDOW (self), self->workspace, LW_MISS, LW_NO_JUMP);
}

static void
edit_jump (LwWindow *self)
{
  int index = lw_editor_get_selected (self->workspace->editor);

  lw_jump_dialog_present (GTK_WINDOW (self), self->workspace,
                          lw_workspace_get_design (self->workspace)->jumps[index].kind, index);
}

static void
delete_jump (LwWindow *self)
{
  lw_editor_commit (self->workspace->editor, lw_editor_get_selected (self->workspace->editor), NULL,
                    NULL);
}

static void
leave_numbers (LwWindow *self)
{
  gtk_stack_set_visible_child (self->design_page, GTK_WIDGET (self->design_panel));
  gtk_widget_grab_focus (GTK_WIDGET (lw_stage_get_view (self->stage)));
}

static void
enter_numbers (LwWindow *self)
{
  lw_window_show_page (self, LW_PAGE_DESIGN);
  if (self->entry_panel == NULL)
    {
      self->entry_panel = lw_entry_panel_new (self->workspace);
      gtk_stack_add_child (self->design_page, GTK_WIDGET (self->entry_panel));
      lw_observe (self->entry_panel, "closed", leave_numbers, self);
    }
  gtk_stack_set_visible_child (self->design_page, GTK_WIDGET (self->entry_panel));
  lw_entry_panel_resume (self->entry_panel);
}

static void
show_captions (LwWindow *self)
{
  lw_captions_window_present (GTK_APPLICATION_WINDOW (self), self->workspace->document);
}

static void
paste_captions (LwWindow *self, GVariant *parameter)
{
  const char *text;
  int square;

  g_variant_get (parameter, "(i&s)", &square, &text);
  lw_captions_window_import (
      lw_captions_window_present (GTK_APPLICATION_WINDOW (self), self->workspace->document), NULL,
      text, square);
}

static void
edit_caption (LwWindow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->look_panel)))
    {
      lw_look_panel_edit_caption (self->look_panel);
      return;
    }
  lw_window_show_page (self, LW_PAGE_DESIGN);
  lw_stage_edit_captions (self->stage);
}

static void
edit_board (LwWindow *self)
{
  lw_board_dialog_present (GTK_WINDOW (self), self->workspace->document);
}

static void
edit_rules (LwWindow *self)
{
  lw_rules_dialog_present (GTK_WINDOW (self), self->workspace->document);
}

static void
show_array (LwWindow *self)
{
  lw_array_dialog_present (GTK_WINDOW (self), lw_workspace_get_design (self->workspace));
}

static void
generate (LwWindow *self)
{
  lw_generate_dialog_present (GTK_WINDOW (self), self->workspace->document);
}

static const LwWorkspace *
get_current_workspace (GtkApplication *application)
{
  return LW_WINDOW (gtk_application_get_active_window (application))->workspace;
}

static void
open_compared (GtkApplication *application, LwDesign *design, GFile *file)
{
  lw_window_open_design (LW_WINDOW (gtk_application_get_active_window (application)), design, file);
}

static void
compare (LwWindow *self)
{
  static const LwEditors editors = { get_current_workspace, open_compared };

  lw_compare_window_present (GTK_WINDOW (self), self->workspace, &editors);
}

static void
export_board (LwWindow *self)
{
  lw_export_dialog_present (GTK_WINDOW (self), self->workspace->document);
}

static void
print_board (LwWindow *self)
{
  lw_print_dialog_present (GTK_WINDOW (self), self->workspace->document);
}

static void
show_help (LwWindow *self)
{
  lw_help_dialog_present (GTK_WINDOW (self));
}

static void
show_shortcuts (LwWindow *self)
{
  lw_shortcuts_dialog_present (GTK_WINDOW (self));
}

static void
show_about (LwWindow *self)
{
  lw_about_dialog_present (GTK_WINDOW (self));
}

static void
turn_page (LwWindow *self, GVariant *page)
{
  lw_window_show_page (self, CLAMP (g_variant_get_int32 (page), LW_PAGE_DESIGN, LW_PAGE_LOOK));
}

static void
toast (LwWindow *self, GVariant *text)
{
  lw_window_toast (self, g_variant_get_string (text, NULL));
}

static void
update_selection_actions (LwWindow *self)
{
  gboolean selected = lw_editor_get_selected (self->workspace->editor) != LW_NO_JUMP;

  lw_window_enable_action (self, "edit-jump", selected);
  lw_window_enable_action (self, "delete-jump", selected);
}

static void
enable_by (LwWindow *self, const char *action, gpointer source, const char *property)
{
  g_object_bind_property (source, property,
                          g_action_map_lookup_action (G_ACTION_MAP (self), action), "enabled",
                          G_BINDING_SYNC_CREATE);
}

void
lw_window_set_up_actions (LwWindow *self)
{
  static const LwAction actions[] = {
    { "undo", G_CALLBACK (undo) },
    { "redo", G_CALLBACK (redo) },
    { "cancel", G_CALLBACK (cancel) },
    { "add-snake", G_CALLBACK (add_snake) },
    { "add-ladder", G_CALLBACK (add_ladder) },
    { "add-special", G_CALLBACK (add_special) },
    { "edit-jump", G_CALLBACK (edit_jump) },
    { "delete-jump", G_CALLBACK (delete_jump) },
    { "enter-numbers", G_CALLBACK (enter_numbers) },
    { "edit-caption", G_CALLBACK (edit_caption) },
    { "captions", G_CALLBACK (show_captions) },
    { "paste-captions", G_CALLBACK (paste_captions), "(is)" },
    { "board", G_CALLBACK (edit_board) },
    { "rules", G_CALLBACK (edit_rules) },
    { "array", G_CALLBACK (show_array) },
    { "generate", G_CALLBACK (generate) },
    { "compare", G_CALLBACK (compare) },
    { "export", G_CALLBACK (export_board) },
    { "print", G_CALLBACK (print_board) },
    { "help", G_CALLBACK (show_help) },
    { "shortcuts", G_CALLBACK (show_shortcuts) },
    { "about", G_CALLBACK (show_about) },
    { "page", G_CALLBACK (turn_page), "i" },
    { "toast", G_CALLBACK (toast), "s" },
    { NULL },
  };
  static const LwAction view_actions[] = {
    { "zoom-in", G_CALLBACK (lw_board_view_zoom_in) },
    { "zoom-out", G_CALLBACK (lw_board_view_zoom_out) },
    { "zoom-fit", G_CALLBACK (lw_board_view_zoom_to_fit) },
    { NULL },
  };
  LwBoardView *view = lw_stage_get_view (self->stage);

  lw_window_add_actions (self, actions, self);
  lw_window_add_actions (self, view_actions, view);

  enable_by (self, "undo", self->workspace->document, "can-undo");
  enable_by (self, "redo", self->workspace->document, "can-redo");
  enable_by (self, "zoom-in", view, "can-zoom-in");
  enable_by (self, "zoom-out", view, "can-zoom-out");
  enable_by (self, "zoom-fit", view, "can-zoom-out");
  lw_observe (self->workspace->editor, "changed", update_selection_actions, self);
  update_selection_actions (self);
}
