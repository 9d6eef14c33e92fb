/* What the Compare window shares with the file of its actions. */

#pragma once

#include <adwaita.h>

#include "model/lw-pin-loader.h"
#include "model/lw-pin-store.h"
#include "ui/chart/lw-chart-view.h"
#include "ui/compare/lw-compare-grid.h"
#include "ui/compare/lw-compare-window.h"

#define LW_TYPE_COMPARE_WINDOW (lw_compare_window_get_type ())
G_DECLARE_FINAL_TYPE (LwCompareWindow, lw_compare_window, LW, COMPARE_WINDOW, AdwWindow)

struct _LwCompareWindow
{
  AdwWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkWidget *progress;
  GtkStack *stack;
  GtkWidget *add_button;
  GtkWidget *offer;
  GtkLabel *offer_label;
  GtkWidget *offer_current;
  GtkWidget *offer_saved;
  LwCompareGrid *grid;
  GtkSpinButton *players;
  GtkSpinButton *seconds;
  GtkCheckButton *own;
  GtkLabel *refusal;
  GtkLabel *note;
  LwChartView *chart;

  GtkApplication *application;
  LwPinStore *store;
  LwPins *pins;        /* the store's */
  LwPinLoader *loader; /* NULL until the store is loaded */
  const LwEditors *editors;
  AdwToast *toast; /* the latest */
};

/* lw-compare-actions.c. Shows the plain @message in a toast. */
void lw_compare_window_tell (gpointer window, const char *message);

/* Installs the "compare." actions and their keys. */
void lw_compare_window_install_actions (GtkWidgetClass *widget_class);

/* Enables the actions that apply, and offers the current board, as it is now and as last saved,
 * where that would be a new one. */
void lw_compare_window_update_actions (LwCompareWindow *self);

/* Whether the board of @workspace is neither empty nor pinned. */
gboolean lw_compare_window_lacks (LwCompareWindow *self, const LwWorkspace *workspace);

/* Pins the design of @workspace, or tells why not. */
void lw_compare_window_pin (LwCompareWindow *self, const LwWorkspace *workspace);

/* lw-rename-dialog.c. Asks for another name for the one of @pins at @index. */
void lw_rename_dialog_present (GtkWindow *parent, LwPins *pins, int index);
