/* LwUntangleBar. What Untangle did stays on show until the design changes again. */

#include "config.h"

#include "ui/panels/lw-panel-parts.h"

#include <glib/gi18n.h>

#include "report/search/lw-untangle-wording.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"

struct _LwUntangleBar
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *offer;
  GtkLabel *count;
  GtkSpinner *spinner;
  GtkButton *button;
  GtkWidget *outcome;
  GtkLabel *summary;
  GtkLabel *moves;

  const LwWorkspace *workspace;
  LwJob *job;
};

G_DEFINE_FINAL_TYPE (LwUntangleBar, lw_untangle_bar, GTK_TYPE_BOX)

static void
update (LwUntangleBar *self)
{
  int count = (int) lw_document_get_crossings (self->workspace->document)->len;
  gboolean busy = lw_job_is_busy (self->job);
  gboolean reports = gtk_widget_get_visible (self->outcome);

  if (count > LW_MANY_CROSSINGS)
    lw_label_take_text (self->count,
                        g_strdup_printf (_ ("More than %d crossings"), LW_MANY_CROSSINGS));
  else
    lw_label_take_text (self->count,
                        g_strdup_printf (ngettext ("%d crossing", "%d crossings", count), count));
  gtk_spinner_set_spinning (self->spinner, busy);
  gtk_button_set_label (self->button, busy ? _ ("Stop") : _ ("Untangle"));
  lw_widget_set_accessible_name (GTK_WIDGET (self->button), gtk_button_get_label (self->button));
  gtk_widget_set_visible (self->offer, count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0 || reports);
  /* A scroll bar is taller than the offer alone. */
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                  reports ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
}

static void
dismiss (LwUntangleBar *self)
{
  gtk_widget_set_visible (self->outcome, FALSE);
  update (self);
}

static gpointer
untangle (gconstpointer design, LwJobRun *run, GError **error)
{
  return lw_untangle (design, LW_UNTANGLE_SECONDS, lw_job_run_get_progress (run), error);
}

static void
deliver (gpointer owner, gconstpointer design, gpointer result, const GError *error)
{
  LwUntangleBar *self = owner;
  const LwUntangling *untangling = result;
  gboolean had_focus = gtk_widget_is_focus (GTK_WIDGET (self->button));

  if (untangling != NULL)
    lw_document_move_jumps (self->workspace->document, untangling->after, NULL);

  lw_label_take_text (self->summary, untangling != NULL ? lw_wording_untangling (untangling)
                                                        : g_strdup (error->message));
  lw_label_take_text (self->moves,
                      untangling != NULL ? lw_wording_untangling_moves (untangling) : NULL);
  gtk_widget_set_visible (self->outcome, TRUE);
  update (self);
  if (had_focus && !gtk_widget_get_visible (self->offer))
    gtk_widget_child_focus (self->outcome, GTK_DIR_TAB_FORWARD);
}

static const LwJobKind untangle_kind = { untangle, deliver, (GDestroyNotify) lw_design_unref,
                                         (GDestroyNotify) lw_untangling_free };

static void
start_or_stop (LwUntangleBar *self)
{
  if (lw_job_is_busy (self->job))
    lw_job_discard (self->job);
  else
    lw_job_start (self->job, (gpointer) lw_design_ref (lw_workspace_get_design (self->workspace)));
  dismiss (self);
}

/* An answer for the design as it was would undo the change. */
static void
on_design_changed (LwUntangleBar *self)
{
  lw_job_discard (self->job);
  dismiss (self);
}

static void
lw_untangle_bar_dispose (GObject *object)
{
  g_clear_pointer (&LW_UNTANGLE_BAR (object)->job, lw_job_release);

  G_OBJECT_CLASS (lw_untangle_bar_parent_class)->dispose (object);
}

static void
lw_untangle_bar_class_init (LwUntangleBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_untangle_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("panels/lw-untangle-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwUntangleBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, LwUntangleBar, offer);
  gtk_widget_class_bind_template_child (widget_class, LwUntangleBar, count);
  gtk_widget_class_bind_template_child (widget_class, LwUntangleBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, LwUntangleBar, button);
  gtk_widget_class_bind_template_child (widget_class, LwUntangleBar, outcome);
  gtk_widget_class_bind_template_child (widget_class, LwUntangleBar, summary);
  gtk_widget_class_bind_template_child (widget_class, LwUntangleBar, moves);
  gtk_widget_class_bind_template_callback (widget_class, start_or_stop);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
lw_untangle_bar_init (LwUntangleBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->job = lw_job_new (&untangle_kind, self);
  /* A window can outlive its closing, and an answer then would leave a draft of its board. */
  lw_observe (self, "unrealize", lw_job_discard, self->job);
}

void
lw_untangle_bar_bind (LwUntangleBar *self, const LwWorkspace *workspace)
{
  self->workspace = workspace;
  lw_observe (workspace->document, "notify::design", on_design_changed, self);
  dismiss (self);
}
