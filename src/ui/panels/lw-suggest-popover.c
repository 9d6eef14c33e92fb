/* LwSuggestPopover. It searches only while it is open, and again after each change that is made. */

#include "config.h"

#include "ui/panels/lw-panel-parts.h"

#include <glib/gi18n.h>

#include "report/search/lw-search-wording.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"

struct _LwSuggestPopover
{
  GtkPopover parent_instance;

  GtkEditable *value;
  GtkDropDown *unit;
  GtkCheckButton *tidy;
  GtkLabel *status;
  GtkListBox *list;

  const LwWorkspace *workspace;
  LwJob *job;
  GArray *suggestions; /* of LwSuggestion, for the document's design */
};

/* By the choices of unit. */
static const LwTargetKind unit_kinds[] = { LW_TARGET_MEAN, LW_TARGET_MINUTES };

G_DEFINE_FINAL_TYPE (LwSuggestPopover, lw_suggest_popover, GTK_TYPE_POPOVER)

static const LwSuggestion *
get_suggestion (LwSuggestPopover *self, GtkListBoxRow *row)
{
  return &g_array_index (self->suggestions, LwSuggestion, gtk_list_box_row_get_index (row));
}

static void
end_preview (LwSuggestPopover *self)
{
  lw_editor_propose (self->workspace->editor, LW_NO_JUMP, NULL);
}

static void
preview (GtkEventController *controller)
{
  GtkWidget *row = gtk_event_controller_get_widget (controller);
  LwSuggestPopover *self =
      LW_SUGGEST_POPOVER (gtk_widget_get_ancestor (row, LW_TYPE_SUGGEST_POPOVER));
  const LwSuggestion *suggestion;

  if (self == NULL || self->suggestions == NULL)
    return;

  suggestion = get_suggestion (self, GTK_LIST_BOX_ROW (row));
  lw_editor_propose (self->workspace->editor, suggestion->index,
                     suggestion->removes ? NULL : &suggestion->jump);
}

static void
add_row (LwSuggestPopover *self, LwDesign *design, const LwSuggestion *suggestion)
{
  GtkEventController *controllers[] = { gtk_event_controller_motion_new (),
                                        gtk_event_controller_focus_new () };
  g_autofree char *change = lw_wording_suggestion (design, suggestion);
  g_autofree char *result = lw_wording_suggestion_result (design, suggestion);
  g_autofree char *name = g_strjoin (": ", change, result, NULL);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-top",
                              6, "margin-bottom", 6, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (box, lw_label_new_paragraph (result, "heading"));
  gtk_box_append (box, lw_label_new_paragraph (change, "caption"));
  lw_widget_set_accessible_name (row, name);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    {
      g_signal_connect (controllers[i], "enter", G_CALLBACK (preview), NULL);
      lw_observe (controllers[i], "leave", end_preview, self);
      gtk_widget_add_controller (row, controllers[i]);
    }
  gtk_list_box_append (self->list, row);
}

static void
clear_list (LwSuggestPopover *self)
{
  g_clear_pointer (&self->suggestions, g_array_unref);
  /* The popover would close if the focus went with a row. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->value));
  lw_list_box_clear (self->list);
}

static gpointer
suggest (gconstpointer design, LwJobRun *run, GError **error)
{
  return lw_suggest (design, lw_job_run_get_progress (run), error);
}

static void
deliver (gpointer owner, gconstpointer design, gpointer result, const GError *error)
{
  LwSuggestPopover *self = owner;
  g_autofree char *target = lw_wording_target (design);
  GArray *suggestions = result;

  if (error != NULL)
    {
      gtk_label_set_text (self->status, error->message);
      return;
    }
  if (suggestions->len == 0)
    {
      gtk_label_set_text (self->status,
                          ((LwDesign *) design)->target.tidy
                              ? _ ("The brief and the locks leave no tidy change to make.")
                              : _ ("The brief and the locks leave no change to make."));
      return;
    }

  /* Translators: %s is a target, such as "35 throws on average". */
  lw_label_take_text (
      self->status,
      g_strdup_printf (_ ("Nearest to: %s. Point at a change to see it, and click to make it."),
                       target));
  self->suggestions = g_array_ref (suggestions);
  for (guint i = 0; i < suggestions->len; i++)
    add_row (self, design, &g_array_index (suggestions, LwSuggestion, i));
}

static const LwJobKind suggest_kind = { suggest, deliver, (GDestroyNotify) lw_design_unref,
                                        (GDestroyNotify) g_array_unref };

static void
search (LwSuggestPopover *self)
{
  LwDesign *design = lw_workspace_get_design (self->workspace);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gtk_check_button_set_active (self->tidy, design->target.tidy);
  clear_list (self);
  lw_job_discard (self->job);
  if (design->target.kind == LW_TARGET_NONE)
    {
      gtk_label_set_text (self->status, _ ("How long should a game take on average?"));
      return;
    }

  gtk_label_set_text (self->status, _ ("Searching…"));
  lw_job_start (self->job, (gpointer) lw_design_ref (design));
}

static void
set_target (LwSuggestPopover *self)
{
  LwDesignFields fields = *lw_workspace_get_design (self->workspace);
  g_autoptr (GError) error = NULL;

  fields.target.kind = unit_kinds[gtk_drop_down_get_selected (self->unit)];
  if (!lw_entry_read_decimal (self->value, &fields.target.value, &error)
      || !lw_document_apply (self->workspace->document, &fields, &error))
    gtk_label_set_text (self->status, error->message);
  else if (!lw_job_is_busy (self->job))
    search (self);
}

static void
set_tidy (LwSuggestPopover *self)
{
  LwDesignFields fields = *lw_workspace_get_design (self->workspace);

  fields.target.tidy = gtk_check_button_get_active (self->tidy);
  lw_document_apply (self->workspace->document, &fields, NULL);
}

static void
apply_suggestion (LwSuggestPopover *self, GtkListBoxRow *row)
{
  LwSuggestion suggestion = *get_suggestion (self, row);
  g_autoptr (GError) error = NULL;

  if (!lw_editor_commit (self->workspace->editor, suggestion.index,
                         suggestion.removes ? NULL : &suggestion.jump, &error))
    gtk_label_set_text (self->status, error->message);
}

static void
lw_suggest_popover_map (GtkWidget *widget)
{
  LwSuggestPopover *self = LW_SUGGEST_POPOVER (widget);
  LwDesign *design = lw_workspace_get_design (self->workspace);
  const LwTarget *target = &design->target;
  gboolean has_value = lw_target_has_value (target);
  g_autofree char *value = has_value ? g_strdup_printf ("%.10g", target->value) : g_strdup ("");

  GTK_WIDGET_CLASS (lw_suggest_popover_parent_class)->map (widget);

  lw_editor_select (self->workspace->editor, LW_NO_JUMP);
  gtk_editable_set_text (self->value, value);
  gtk_drop_down_set_selected (self->unit,
                              has_value ? target->kind == LW_TARGET_MINUTES : design->players > 1);
  search (self);
}

static void
lw_suggest_popover_closed (GtkPopover *popover)
{
  LwSuggestPopover *self = LW_SUGGEST_POPOVER (popover);

  if (self->job != NULL)
    lw_job_discard (self->job);
  end_preview (self);
}

static void
lw_suggest_popover_dispose (GObject *object)
{
  LwSuggestPopover *self = LW_SUGGEST_POPOVER (object);

  g_clear_pointer (&self->job, lw_job_release);
  g_clear_pointer (&self->suggestions, g_array_unref);

  G_OBJECT_CLASS (lw_suggest_popover_parent_class)->dispose (object);
}

static void
lw_suggest_popover_class_init (LwSuggestPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_suggest_popover_dispose;
  GTK_POPOVER_CLASS (klass)->closed = lw_suggest_popover_closed;
  widget_class->map = lw_suggest_popover_map;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("panels/lw-suggest-popover.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwSuggestPopover, value);
  gtk_widget_class_bind_template_child (widget_class, LwSuggestPopover, unit);
  gtk_widget_class_bind_template_child (widget_class, LwSuggestPopover, tidy);
  gtk_widget_class_bind_template_child (widget_class, LwSuggestPopover, status);
  gtk_widget_class_bind_template_child (widget_class, LwSuggestPopover, list);
  gtk_widget_class_bind_template_callback (widget_class, set_target);
  gtk_widget_class_bind_template_callback (widget_class, set_tidy);
  gtk_widget_class_bind_template_callback (widget_class, apply_suggestion);
}

static void
lw_suggest_popover_init (LwSuggestPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->job = lw_job_new (&suggest_kind, self);
}

void
lw_suggest_popover_bind (LwSuggestPopover *self, const LwWorkspace *workspace)
{
  self->workspace = workspace;
  lw_observe (workspace->document, "notify::design", search, self);
}
