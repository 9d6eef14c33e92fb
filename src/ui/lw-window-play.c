/* LwWindow: what the Play page makes of the whole window. Undo takes back a throw there, keys throw
 * wherever the focus is, and the game can fill the screen. */

#include "ui/common/lw-widgets.h"
#include "ui/lw-settings.h"
#include "ui/lw-window-commands.h"
#include "ui/lw-window-private.h"

static gboolean
is_playing (LwWindow *self)
{
  return self->page == LW_PAGE_PLAY;
}

static void
step_back (LwWindow *self)
{
  if (is_playing (self))
    lw_playback_take_back (self->workspace->playback);
  else
    lw_document_undo (self->workspace->document);
}

static void
step_forward (LwWindow *self)
{
  if (is_playing (self))
    lw_playback_redo (self->workspace->playback);
  else
    lw_document_redo (self->workspace->document);
}

static void
update_steps (LwWindow *self)
{
  LwPlayback *playback = self->workspace->playback;
  GActionGroup *actions = G_ACTION_GROUP (self);

  lw_window_enable_action (self, "step-back",
                           is_playing (self) ? lw_playback_can_take_back (playback)
                                             : g_action_group_get_action_enabled (actions, "undo"));
  lw_window_enable_action (self, "step-forward",
                           is_playing (self) ? lw_playback_can_redo (playback)
                                             : g_action_group_get_action_enabled (actions, "redo"));
}

static void
set_presenting (LwWindow *self, gboolean presenting)
{
  GtkWidget *board = GTK_WIDGET (lw_stage_get_view (self->stage));

  if (presenting == self->presenting)
    return;

  if (presenting)
    {
      lw_window_show_page (self, LW_PAGE_PLAY);
      lw_board_view_zoom_to_fit (lw_stage_get_view (self->stage));
    }
  self->presenting = presenting;
  lw_widget_show_or_pass_focus (self->header, !presenting, board);
  lw_widget_show_or_pass_focus (self->switcher, !presenting, board);
  gtk_widget_set_visible (self->divider, !presenting);
  lw_widget_set_css_class (gtk_widget_get_parent (self->switcher), "side-panel", !presenting);
  gtk_grid_set_column_homogeneous (self->columns, presenting);
  lw_stage_set_presenting (self->stage, presenting);
  lw_play_panel_set_presenting (self->play_panel, presenting);
  g_object_set (self, "fullscreened", presenting, NULL);
}

static void
toggle_presenting (LwWindow *self)
{
  set_presenting (self, !self->presenting);
}

/* The desktop has its own ways to leave a full screen. */
static void
on_fullscreen_changed (LwWindow *self)
{
  gboolean was_full = self->fills_screen;

  self->fills_screen = gtk_window_is_fullscreen (GTK_WINDOW (self));
  if (was_full && !self->fills_screen)
    set_presenting (self, FALSE);
}

/* The focus leaves the page's tab, where Space would do nothing. */
static void
on_page_changed (LwWindow *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  if (!is_playing (self))
    set_presenting (self, FALSE);
  else if (focus != NULL && gtk_widget_is_ancestor (focus, self->switcher))
    gtk_widget_child_focus (GTK_WIDGET (self->play_panel), GTK_DIR_TAB_FORWARD);
  update_steps (self);
}

static gboolean
escape (LwWindow *self)
{
  if (lw_playback_get_state (self->workspace->playback)->card != 0)
    lw_playback_close_card (self->workspace->playback);
  else if (self->presenting)
    set_presenting (self, FALSE);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* This comes before the widget with the focus, so that no field keeps Ctrl+Z for itself. */
static gboolean
on_key_pressed (LwWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));
  /* Many keyboards need Shift for the digits. */
  GdkModifierType held = state & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK;
  gboolean used;

  if (!is_playing (self) || (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER)))
    return GDK_EVENT_PROPAGATE;

  if (held == GDK_CONTROL_MASK && gdk_keyval_to_lower (keyval) == GDK_KEY_z)
    {
      (state & GDK_SHIFT_MASK ? step_forward : step_back) (self);
      return GDK_EVENT_STOP;
    }
  if (held != 0)
    return GDK_EVENT_PROPAGATE;

  /* A key that is held down would play the game away. */
  if (keycode == self->key_down)
    return GDK_EVENT_STOP;
  used = keyval == GDK_KEY_Escape ? escape (self)
                                  : lw_play_panel_take_key (self->play_panel, keyval);
  self->key_down = used ? keycode : 0;
  return used;
}

static void
on_key_released (LwWindow *self)
{
  self->key_down = 0;
}

void
lw_window_set_up_playing (LwWindow *self)
{
  static const LwAction actions[] = {
    { "step-back", G_CALLBACK (step_back) },
    { "step-forward", G_CALLBACK (step_forward) },
    { "present", G_CALLBACK (toggle_presenting) },
    { NULL },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  lw_window_add_actions (self, actions, self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  lw_observe (keys, "key-pressed", on_key_pressed, self);
  lw_observe (keys, "key-released", on_key_released, self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  lw_settings_bind_players (self->settings, self->workspace->playback);
  lw_observe (self->workspace->playback, "changed", update_steps, self);
  lw_observe (self->workspace->document, "notify", update_steps, self);
  lw_observe (self->pages, "notify::visible-child", on_page_changed, self);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_fullscreen_changed), NULL);
  update_steps (self);
}
