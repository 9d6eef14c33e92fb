/* LwDesignPanel. Its buttons are actions of the window. */

#include "config.h"

#include "ui/panels/lw-panels.h"

#include <glib/gi18n.h>

#include "core/lw-board.h"
#include "report/figures/lw-findings-report.h"
#include "report/lw-wording.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"
#include "ui/panels/lw-panel-parts.h"

#define CELLS_IN_SUMMARY 6

struct _LwDesignPanel
{
  GtkBox parent_instance;

  GtkLabel *snake_count;
  GtkLabel *ladder_count;
  GtkProgressBar *snake_bar;
  GtkProgressBar *ladder_bar;
  GtkLabel *brief_status;
  GtkLabel *unwinnable;
  LwUntangleBar *untangle;
  GtkStack *contents;
  LwJumpList *list;
  GtkWidget *reset_bend;
  LwSuggestPopover *suggest;
  GtkLabel *board_summary;
  GtkLabel *rules_summary;
  GtkLabel *array_summary;

  const LwWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (LwDesignPanel, lw_design_panel, GTK_TYPE_BOX)

static void
show_count (LwDesign *design, LwJumpKind kind, GtkLabel *label, GtkProgressBar *bar)
{
  int count = lw_design_count (design, kind);
  int most = design->brief.count[kind].max;

  if (most < LW_MAX_JUMPS)
    lw_label_take_text (
        label, g_strdup_printf (kind == LW_SNAKE ? _ ("Snakes %d of %d") : _ ("Ladders %d of %d"),
                                count, most));
  else
    lw_label_take_text (label, lw_wording_count (kind, (LwRange){ count, count }));

  gtk_widget_set_visible (GTK_WIDGET (bar), most < LW_MAX_JUMPS);
  gtk_progress_bar_set_fraction (bar, count < most ? (double) count / most : 1);
}

/* "+37, 0, 0, +10, …" */
static char *
word_first_cells (LwDesign *design)
{
  g_autoptr (LwBoard) board = lw_board_new (design);
  GString *text = g_string_new (NULL);

  for (int square = 1; square <= MIN (board->squares, CELLS_IN_SUMMARY); square++)
    g_string_append_printf (text, board->cells[square] != 0 ? "%+d, " : "%d, ",
                            board->cells[square]);
  return g_string_free (g_string_append (text, "…"), FALSE);
}

static void
on_design_changed (LwDesignPanel *self)
{
  LwDesign *design = lw_workspace_get_design (self->workspace);
  const GPtrArray *breaches = lw_document_get_breaches (self->workspace->document);
  g_autofree char *brief = lw_wording_brief (&design->brief);

  show_count (design, LW_SNAKE, self->snake_count, self->snake_bar);
  show_count (design, LW_LADDER, self->ladder_count, self->ladder_bar);
  lw_label_take_text (self->brief_status, lw_wording_brief_status (design, breaches));
  lw_widget_set_css_class (GTK_WIDGET (self->brief_status), "success", breaches->len == 0);
  gtk_stack_set_visible_child_name (self->contents, design->n_jumps > 0 ? "list" : "empty");

  lw_label_show_text (self->board_summary, brief);
  lw_label_take_text (self->rules_summary, lw_wording_rules (&design->rules));
  lw_label_take_text (self->array_summary, word_first_cells (design));
}

static void
on_figures_changed (LwDesignPanel *self)
{
  LwFigures *figures = lw_live_figures_get_current (self->workspace->figures);
  g_autoptr (GPtrArray) findings = NULL;
  const char *warning = NULL;

  if (figures != NULL && figures->winnable != LW_WINNABLE_ALWAYS)
    {
      findings = lw_findings_report_list (figures);
      warning = findings->len > 0 ? ((LwWordedFinding *) findings->pdata[0])->sentence : "";
    }

  lw_label_take_text (self->unwinnable,
                      warning != NULL
                          ? g_strjoin (" ", _ ("This board cannot always be won."), warning, NULL)
                          : NULL);
}

static void
on_editor_changed (LwDesignPanel *self)
{
  const LwJump *snake = lw_editor_get_snake (self->workspace->editor);

  gtk_widget_set_visible (self->reset_bend, snake != NULL && snake->bend != 0);
}

static void
reset_bend (LwDesignPanel *self)
{
  /* A click by key or screen reader comes a moment late. */
  if (lw_editor_get_snake (self->workspace->editor) != NULL)
    lw_document_bend_snake (self->workspace->document,
                            lw_editor_get_selected (self->workspace->editor), 0, NULL);
}

static void
lw_design_panel_class_init (LwDesignPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LW_TYPE_JUMP_LIST);
  g_type_ensure (LW_TYPE_SUGGEST_POPOVER);
  g_type_ensure (LW_TYPE_UNTANGLE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("panels/lw-design-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, snake_count);
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, ladder_count);
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, snake_bar);
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, ladder_bar);
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, brief_status);
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, unwinnable);
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, untangle);
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, contents);
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, list);
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, reset_bend);
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, suggest);
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, board_summary);
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, rules_summary);
  gtk_widget_class_bind_template_child (widget_class, LwDesignPanel, array_summary);
  gtk_widget_class_bind_template_callback (widget_class, reset_bend);
}

static void
lw_design_panel_init (LwDesignPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->array_summary), GTK_TEXT_DIR_LTR);
}

void
lw_design_panel_bind (LwDesignPanel *self, const LwWorkspace *workspace)
{
  self->workspace = workspace;
  lw_jump_list_bind (self->list, workspace);
  lw_suggest_popover_bind (self->suggest, workspace);
  lw_untangle_bar_bind (self->untangle, workspace);
  lw_observe (workspace->document, "notify::design", on_design_changed, self);
  lw_observe (workspace->editor, "changed", on_editor_changed, self);
  lw_observe (workspace->figures, "changed", on_figures_changed, self);
  on_design_changed (self);
  on_figures_changed (self);
}
