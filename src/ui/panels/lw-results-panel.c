/* LwResultsPanel: its two sections, and the actions that copy and save results. */

#include "config.h"

#include "ui/panels/lw-panels.h"

#include <glib/gi18n.h>

#include "analysis/simulation/lw-simulation.h"
#include "formats/lw-csv.h"
#include "formats/results/lw-json.h"
#include "report/batch/lw-batch-report.h"
#include "report/figures/lw-figures-report.h"
#include "report/lw-wording.h"
#include "ui/common/lw-file-chooser.h"
#include "ui/common/lw-resources.h"
#include "ui/panels/lw-panel-parts.h"

/* Listing games plays them again, and cannot be stopped. This many throws take a few seconds. */
#define MAX_LISTED_THROWS 2e9

struct _LwResultsPanel
{
  GtkBox parent_instance;

  LwBatchSection *batch;
  LwFiguresSection *figures;

  const LwWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (LwResultsPanel, lw_results_panel, GTK_TYPE_BOX)

static LwBatch *
get_current_batch (LwResultsPanel *self)
{
  LwRunner *runner = self->workspace->runner;

  return lw_runner_is_out_of_date (runner) ? NULL : lw_runner_get_batch (runner);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwResultsPanel *self = LW_RESULTS_PANEL (widget);
  LwDesign *design = lw_workspace_get_design (self->workspace);
  LwFigures *figures = lw_live_figures_get_current (self->workspace->figures);
  g_autoptr (GPtrArray)
      tables = figures != NULL ? lw_figures_report_summary (figures, design->seconds_per_throw)
                               : lw_table_list_new ();
  g_autofree char *body = NULL;
  g_autofree char *text = NULL;

  if (figures != NULL)
    g_ptr_array_add (tables, lw_wording_route (figures->design, figures->route));
  if (get_current_batch (self) != NULL)
    g_ptr_array_extend_and_steal (
        tables,
        lw_batch_report_tables (get_current_batch (self), design->seconds_per_throw, FALSE));

  body = lw_table_list_print (tables);
  text = g_strconcat (lw_wording_title (design), "\n\n", body, NULL);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  gtk_widget_activate_action (widget, "win.toast", "s", _ ("Results copied"));
}

/* What is saved: the batch if there is one, and otherwise the figures. */
typedef struct
{
  LwBatch *batch;
  LwFigures *figures;
  double seconds_per_throw;
  gboolean each_game;
} Result;

static GBytes *
take_csv (GPtrArray *tables, LwTable *last)
{
  g_autoptr (GPtrArray) owned = tables;

  g_ptr_array_add (owned, last);
  return lw_csv_write_tables (owned);
}

static GBytes *
write_result (gconstpointer data, const char *extension)
{
  const Result *result = data;
  LwBatch *batch = result->batch;
  LwFigures *figures = result->figures;

  if (result->each_game)
    {
      g_autoptr (GArray) games = lw_simulation_list_games (batch->design, &batch->options,
                                                           LW_MAX_CSV_GAMES, NULL, NULL);

      return lw_csv_write_games (games);
    }
  if (g_str_equal (extension, "json"))
    return lw_json_take_bytes (batch != NULL
                                   ? lw_json_from_batch (batch)
                                   : lw_json_from_figures (figures, result->seconds_per_throw));
  if (batch != NULL)
    return take_csv (lw_batch_report_tables (batch, result->seconds_per_throw, FALSE),
                     lw_batch_report_histogram (batch));
  return take_csv (lw_figures_report_summary (figures, result->seconds_per_throw),
                   lw_figures_report_squares (figures));
}

static void
free_result (gpointer data)
{
  Result *result = data;

  g_clear_pointer (&result->batch, lw_batch_unref);
  g_clear_pointer (&result->figures, lw_figures_unref);
  g_free (result);
}

/* Takes @result. @format is the one to offer, but a name that is typed has the last word. */
static void
save (LwResultsPanel *self, const char *what, GVariant *format, Result result)
{
  static const LwResultKind kind = { write_result, free_result };
  LwDesign *design = lw_workspace_get_design (self->workspace);
  const char *offered = g_variant_get_string (format, NULL);
  const char *other = g_str_equal (offered, "csv") ? "json" : "csv";
  const char *extensions[] = { offered, result.each_game ? NULL : other, NULL };
  g_autofree char *name = g_strjoin (" – ", lw_wording_title (design), what, NULL);

  result.seconds_per_throw = design->seconds_per_throw;
  lw_file_chooser_save_result (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), name,
                               extensions, &kind, g_memdup2 (&result, sizeof result));
}

static void
save_figures (GtkWidget *widget, const char *action, GVariant *format)
{
  LwResultsPanel *self = LW_RESULTS_PANEL (widget);
  LwFigures *figures = lw_live_figures_get_current (self->workspace->figures);

  /* Translators: part of a file name. */
  save (self, _ ("exact figures"), format, (Result){ .figures = lw_figures_ref (figures) });
}

static void
save_batch (GtkWidget *widget, const char *action, GVariant *format)
{
  LwResultsPanel *self = LW_RESULTS_PANEL (widget);

  /* Translators: part of a file name. */
  save (self, _ ("simulated games"), format,
        (Result){ .batch = lw_batch_ref (get_current_batch (self)) });
}

static void
save_each_game (GtkWidget *widget, const char *action, GVariant *format)
{
  LwResultsPanel *self = LW_RESULTS_PANEL (widget);
  LwBatch *batch = get_current_batch (self);
  double throws = (batch->finished > 0 ? batch->mean * (double) batch->finished : 0)
                  + (double) (batch->games - batch->finished) * batch->options.max_throws;

  if (batch->games < batch->options.games || batch->games > LW_MAX_CSV_GAMES)
    gtk_widget_activate_action (widget, "win.toast", "s",
                                _ ("Only a complete run of up to a million games can be listed"));
  else if (throws > MAX_LISTED_THROWS)
    gtk_widget_activate_action (widget, "win.toast", "s",
                                _ ("These games are too long to list so many of them"));
  else
    /* Translators: part of a file name. */
    save (self, _ ("each game"), format,
          (Result){ .batch = lw_batch_ref (batch), .each_game = TRUE });
}

static void
update_actions (LwResultsPanel *self)
{
  LwFigures *figures = lw_live_figures_get_current (self->workspace->figures);
  gboolean complete = figures != NULL && (figures->known & LW_FIGURES_FULL) == LW_FIGURES_FULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "results.copy",
                                 figures != NULL || get_current_batch (self) != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "results.save-figures", complete);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "results.save-batch",
                                 get_current_batch (self) != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "results.save-each-game",
                                 get_current_batch (self) != NULL);
}

static void
lw_results_panel_class_init (LwResultsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "results.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "results.save-figures", "s", save_figures);
  gtk_widget_class_install_action (widget_class, "results.save-batch", "s", save_batch);
  gtk_widget_class_install_action (widget_class, "results.save-each-game", "s", save_each_game);

  g_type_ensure (LW_TYPE_BATCH_SECTION);
  g_type_ensure (LW_TYPE_FIGURES_SECTION);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("panels/lw-results-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwResultsPanel, batch);
  gtk_widget_class_bind_template_child (widget_class, LwResultsPanel, figures);
}

static void
lw_results_panel_init (LwResultsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
lw_results_panel_bind (LwResultsPanel *self, const LwWorkspace *workspace)
{
  self->workspace = workspace;
  lw_batch_section_bind (self->batch, workspace);
  lw_figures_section_bind (self->figures, workspace);
  lw_observe (workspace->figures, "changed", update_actions, self);
  lw_observe (workspace->runner, "changed", update_actions, self);
  update_actions (self);
}
