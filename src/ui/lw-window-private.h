/* What LwWindow shows to its commands alone. */

#pragma once

#include "ui/look/lw-look-panel.h"
#include "ui/look/lw-slot-marker.h"
#include "ui/lw-window.h"
#include "ui/panels/lw-panels.h"
#include "ui/play/lw-play-panel.h"
#include "ui/stage/lw-stage.h"

struct _LwWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *header;
  AdwWindowTitle *title;
  GMenu *recent_menu;
  AdwToastOverlay *toasts;
  GtkGrid *columns;
  LwStage *stage;
  GtkWidget *divider;
  GtkWidget *switcher;
  GtkStack *pages;
  GtkStack *design_page; /* the design panel, or the entry panel in its place */
  LwDesignPanel *design_panel;
  LwPlayPanel *play_panel;
  LwResultsPanel *results_panel;
  LwLookPanel *look_panel;
  LwSlotMarker *marker;

  LwWorkspace *workspace;
  GSettings *settings;        /* may be NULL */
  GCancellable *until_closed; /* cancelled when the window closes */
  LwEntryPanel *entry_panel;  /* made when it is first wanted */
  LwPage page;
  gboolean presenting;   /* the window shows nothing but the game */
  gboolean fills_screen; /* as the desktop last said */
  guint key_down;        /* the code of the key that last acted on the game, until it comes up */
  gboolean asking_to_close;
  gboolean close_when_saved;
};

typedef struct
{
  const char *name;
  GCallback activate; /* takes the target, and a GVariant if there is a parameter */
  const char *parameter_type;
} LwAction;

/* Adds @actions, which end with one that has no name, to act on the object @target. */
void lw_window_add_actions (LwWindow *self, const LwAction *actions, gpointer target);

/* Enables the action @name, or disables it. */
void lw_window_enable_action (LwWindow *self, const char *name, gboolean enabled);

/* Shows the plain @text for a moment. */
void lw_window_toast (LwWindow *self, const char *text);

/* Turns to @page. */
void lw_window_show_page (LwWindow *self, LwPage page);
