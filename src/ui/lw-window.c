/* LwWindow: it constructs the workspace and the widgets, and binds them to each other. */

#include "config.h"

#include <glib/gi18n.h>

#include "formats/lw-file.h"
#include "report/lw-wording.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"
#include "ui/lw-settings.h"
#include "ui/lw-window-private.h"

/* By LwPage. */
static const char *const page_names[] = { "design", "play", "results", "look" };

G_DEFINE_FINAL_TYPE (LwWindow, lw_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (LwWindow *self)
{
  const char *title = lw_wording_title (lw_workspace_get_design (self->workspace));
  GFile *file = lw_storage_get_file (self->workspace->storage);
  g_autofree char *file_name = file != NULL ? lw_file_dup_name (file) : g_strdup ("");
  g_autofree char *shown = lw_document_get_edited (self->workspace->document)
                               /* Translators: %s is the title of a board with unsaved changes. */
                               ? g_strdup_printf (_ ("%s (edited)"), title)
                               : g_strdup (title);

  gtk_window_set_title (GTK_WINDOW (self), shown);
  adw_window_title_set_title (self->title, shown);
  adw_window_title_set_subtitle (self->title, file_name);
}

/* Each page leaves nothing of its own going on behind it. A batch is no such thing: it runs on. */
static void
on_page_changed (LwWindow *self)
{
  const char *name = gtk_stack_get_visible_child_name (self->pages);
  LwOverlay *overlay = self->workspace->overlay;
  LwPage page = LW_PAGE_DESIGN;

  for (LwPage other = 0; other < G_N_ELEMENTS (page_names); other++)
    if (g_strcmp0 (name, page_names[other]) == 0)
      page = other;

  self->page = page;
  lw_editor_select (self->workspace->editor, LW_NO_JUMP);
  lw_overlay_set_spotlight (overlay, NULL);
  if (page != LW_PAGE_PLAY)
    lw_playback_set_running (self->workspace->playback, FALSE);

  /* The shortest route comes and goes with Results, unless another overlay was chosen. */
  if (lw_overlay_get_kind (overlay) <= LW_OVERLAY_ROUTE)
    lw_overlay_set_kind (overlay, page == LW_PAGE_RESULTS ? LW_OVERLAY_ROUTE : LW_OVERLAY_NONE);
  lw_stage_set_page (self->stage, page);
}

static void
on_square_changed (LwWindow *self)
{
  lw_slot_marker_set_selected (self->marker, lw_look_panel_get_square (self->look_panel));
}

static void
on_game_interrupted (LwWindow *self)
{
  /* Then the page says it, and offers the way back. */
  if (self->page != LW_PAGE_PLAY || !lw_playback_can_go_back (self->workspace->playback, NULL))
    lw_window_toast (self, _ ("The board changed, so the game starts again"));
}

static void
on_replaying (LwWindow *self)
{
  lw_window_show_page (self, LW_PAGE_PLAY);
}

static void
lw_window_dispose (GObject *object)
{
  g_cancellable_cancel (LW_WINDOW (object)->until_closed);

  G_OBJECT_CLASS (lw_window_parent_class)->dispose (object);
}

/* The workspace goes last, when no widget is left to look at it. */
static void
lw_window_finalize (GObject *object)
{
  LwWindow *self = LW_WINDOW (object);

  lw_workspace_free (self->workspace);
  g_clear_object (&self->settings);
  g_object_unref (self->until_closed);

  G_OBJECT_CLASS (lw_window_parent_class)->finalize (object);
}

/* These keys are bound here, and not as accelerators, so that an entry gets them first. */
static void
add_bindings (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    GdkModifierType modifiers;
    const char *action;
  } bindings[] = {
    { GDK_KEY_z, GDK_CONTROL_MASK, "win.step-back" },
    { GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.step-forward" },
    { GDK_KEY_y, GDK_CONTROL_MASK, "win.step-forward" },
    { GDK_KEY_v, GDK_CONTROL_MASK, "win.paste" },
    { GDK_KEY_BackSpace, 0, "win.delete-jump" },
    { GDK_KEY_KP_Delete, 0, "win.delete-jump" },
    { GDK_KEY_Delete, 0, "win.delete-jump" }, /* menus name the last */
    { GDK_KEY_Escape, 0, "win.cancel" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (bindings); i++)
    gtk_widget_class_add_binding_action (widget_class, bindings[i].key, bindings[i].modifiers,
                                         bindings[i].action, NULL);
}

static void
lw_window_class_init (LwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = lw_window_finalize;
  add_bindings (widget_class);

  g_type_ensure (LW_TYPE_DESIGN_PANEL);
  g_type_ensure (LW_TYPE_LOOK_PANEL);
  g_type_ensure (LW_TYPE_PLAY_PANEL);
  g_type_ensure (LW_TYPE_RESULTS_PANEL);
  g_type_ensure (LW_TYPE_SLOT_MARKER);
  g_type_ensure (LW_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class, LW_RESOURCE ("lw-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, header);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, columns);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, divider);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, design_page);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, design_panel);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, play_panel);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, results_panel);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, look_panel);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, marker);
}

static void
lw_window_init (LwWindow *self)
{
  LwWorkspace *workspace = self->workspace = lw_workspace_new ();

  self->settings = lw_settings_new ();
  self->until_closed = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  lw_stage_bind (self->stage, workspace);
  lw_design_panel_bind (self->design_panel, workspace);
  lw_play_panel_bind (self->play_panel, workspace);
  lw_results_panel_bind (self->results_panel, workspace);
  lw_look_panel_bind (self->look_panel, workspace->document, lw_stage_get_view (self->stage));
  lw_slot_marker_bind (self->marker, workspace->document, lw_stage_get_view (self->stage));

  lw_observe (self->look_panel, "square-changed", on_square_changed, self);
  lw_observe (self->pages, "notify::visible-child", on_page_changed, self);
  lw_observe (workspace->document, "notify", update_title, self);
  lw_observe (workspace->storage, "notify::file", update_title, self);
  lw_observe (workspace->playback, "interrupted", on_game_interrupted, self);
  lw_observe (workspace->playback, "replaying", on_replaying, self);
  update_title (self);

  lw_settings_restore_size (self->settings, GTK_WINDOW (self));
  lw_settings_bind_recent (self->settings, self->recent_menu);
  lw_widget_name_controls (GTK_WIDGET (self));
  lw_widget_reveal_expanders (GTK_WIDGET (self));
}

LwWindow *
lw_window_present_new (GtkApplication *application)
{
  LwWindow *self = g_object_new (LW_TYPE_WINDOW, "application", application, NULL);
  /* In a group of its own, one window's dialogs do not block the others. */
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (lw_stage_get_view (self->stage)));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

static gboolean
has_modal_dialog (LwWindow *self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == GTK_WINDOW (self)
        && gtk_window_get_modal (link->data) && gtk_widget_get_visible (link->data))
      return TRUE;
  return FALSE;
}

/* An open dialog would go on to apply its changes to the other board. */
gboolean
lw_window_is_at_rest (LwWindow *self)
{
  return !lw_document_get_edited (self->workspace->document) && !has_modal_dialog (self)
         && !lw_playback_is_precious (self->workspace->playback);
}

LwWindow *
lw_window_find_holder (LwWindow *self, GFile *file)
{
  GList *link = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));

  for (; link != NULL && file != NULL; link = link->next)
    {
      GFile *held = lw_storage_get_file (LW_WINDOW (link->data)->workspace->storage);

      if (held != NULL && lw_file_is_same (held, file))
        return link->data;
    }
  return NULL;
}

LwWindow *
lw_window_claim (LwWindow *self)
{
  if (!lw_window_is_at_rest (self) || lw_document_can_redo (self->workspace->document)
      || lw_storage_get_file (self->workspace->storage) != NULL)
    return lw_window_present_new (gtk_window_get_application (GTK_WINDOW (self)));

  gtk_window_present (GTK_WINDOW (self));
  return self;
}

const LwWorkspace *
lw_window_get_workspace (LwWindow *self)
{
  return self->workspace;
}

void
lw_window_add_actions (LwWindow *self, const LwAction *actions, gpointer target)
{
  for (; actions->name != NULL; actions++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (actions->name, (const GVariantType *) actions->parameter_type);

      lw_observe (action, "activate", actions->activate, target);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
}

void
lw_window_enable_action (LwWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
lw_window_toast (LwWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
  lw_widget_name_controls (GTK_WIDGET (self->toasts));
}

void
lw_window_show_page (LwWindow *self, LwPage page)
{
  gtk_stack_set_visible_child_name (self->pages, page_names[page]);
}
