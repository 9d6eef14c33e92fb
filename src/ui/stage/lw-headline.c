/* LwHeadline. A solve that is over at once shows no progress: that would only flicker. */

#include "config.h"

#include "ui/stage/lw-stage-parts.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"
#include "report/figures/lw-figures-report.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-widgets.h"

#define PATIENCE_MILLISECONDS 300

/* Between phrases. A dot would be left hanging wherever a narrow window breaks the line. */
#define SEPARATOR "\u2003 "

struct _LwHeadline
{
  GtkGrid parent_instance;

  GtkLabel *figures;
  GtkLabel *note;
  GtkWidget *stop_button; /* shown, with the progress, once a solve is slow */
  GtkProgressBar *progress;
  GtkWidget *resume_button;

  const LwWorkspace *workspace;
  LwLiveFigures *live;
  guint patience;
};

G_DEFINE_FINAL_TYPE (LwHeadline, lw_headline, GTK_TYPE_GRID)

/* Under the minutes of several players, it gives one player's average and shortest route. */
static char *
word_note (LwHeadline *self, LwFigures *figures, gboolean under_minutes)
{
  const GError *error = lw_live_figures_get_error (self->live);
  const LwProposal *proposal = lw_editor_get_proposal (self->workspace->editor);
  const char *scope = _ ("Exact, for one player");
  g_auto (GStrv) phrases = under_minutes ? lw_figures_report_headline (figures) : NULL;

  if (error != NULL)
    return g_strdup (error->message);

  if (proposal != NULL && proposal->design != NULL)
    scope = _ ("Preview, for one player");
  else if (gtk_widget_get_visible (self->stop_button) && figures != NULL && figures->awaited != 0)
    return g_strdup (lw_figures_report_awaited (figures));
  return under_minutes ? g_strjoin (SEPARATOR, scope, phrases[0], phrases[1], NULL)
                       : g_strdup (scope);
}

/* Even the same line again would have the whole window laid out afresh. */
static void
show_line (LwHeadline *self, const char *line, PangoAttrList *attributes)
{
  if (g_str_equal (line, gtk_label_get_text (self->figures)))
    return;

  gtk_label_set_text (self->figures, line);
  gtk_label_set_attributes (self->figures, attributes);
}

/* The first phrase stands out. In a narrow window the line breaks between them, not within one. */
static void
show_phrases (LwHeadline *self, GStrv phrases)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autofree char *line = g_strjoinv (SEPARATOR, phrases);
  PangoAttribute *plain = pango_attr_weight_new (PANGO_WEIGHT_NORMAL);
  guint start = 0;

  plain->start_index = strlen (phrases[0]);
  pango_attr_list_insert (attributes, plain);
  for (int i = 0; phrases[i] != NULL; i++)
    {
      PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

      whole->start_index = start;
      whole->end_index = start + strlen (phrases[i]);
      start = whole->end_index + strlen (SEPARATOR);
      pango_attr_list_insert (attributes, whole);
    }
  show_line (self, line, attributes);
}

static void
update (LwHeadline *self)
{
  const GError *error = lw_live_figures_get_error (self->live);
  gboolean slow = gtk_widget_get_visible (self->stop_button);
  /* Figures from before an edit bridge a moment, but must not pass for the present ones. */
  LwFigures *figures = slow ? lw_live_figures_get_current (self->live) : NULL;
  double pace = lw_workspace_get_design (self->workspace)->seconds_per_throw;
  g_auto (GStrv) box = NULL;
  g_auto (GStrv) alone = NULL;
  gboolean has_box;

  if (figures != NULL || !slow)
    figures = lw_live_figures_get_newest (self->live);
  if (figures != NULL)
    box = lw_figures_report_box (figures, pace);
  has_box = box != NULL && box[0] != NULL;

  if (figures != NULL)
    show_phrases (self, has_box ? box : (alone = lw_figures_report_headline (figures)));
  else
    show_line (self, error != NULL ? _ ("No figures") : _ ("Working out the figures…"), NULL);

  lw_label_take_text (self->note, word_note (self, figures, has_box));
  gtk_widget_set_visible (self->resume_button,
                          g_error_matches (error, LW_ERROR, LW_ERROR_CANCELLED));
}

/* The bar moves no more often than this, since each move costs a frame. */
static gboolean
show_progress (gpointer data)
{
  LwHeadline *self = data;
  double fraction;

  g_object_get (lw_live_figures_get_job (self->live), "fraction", &fraction, NULL);
  gtk_progress_bar_set_fraction (self->progress, fraction);
  gtk_widget_set_visible (self->stop_button, TRUE);
  update (self);
  return G_SOURCE_CONTINUE;
}

static void
on_busy_changed (LwHeadline *self)
{
  g_clear_handle_id (&self->patience, g_source_remove);
  gtk_widget_set_visible (self->stop_button, FALSE);
  if (lw_job_is_busy (lw_live_figures_get_job (self->live)))
    self->patience = g_timeout_add (PATIENCE_MILLISECONDS, show_progress, self);
}

static void
stop (LwHeadline *self)
{
  lw_job_stop (lw_live_figures_get_job (self->live));
}

static void
resume (LwHeadline *self)
{
  lw_live_figures_resume (self->live);
}

static void
lw_headline_dispose (GObject *object)
{
  g_clear_handle_id (&LW_HEADLINE (object)->patience, g_source_remove);

  G_OBJECT_CLASS (lw_headline_parent_class)->dispose (object);
}

static void
lw_headline_class_init (LwHeadlineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_headline_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, LW_RESOURCE ("stage/lw-headline.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwHeadline, figures);
  gtk_widget_class_bind_template_child (widget_class, LwHeadline, note);
  gtk_widget_class_bind_template_child (widget_class, LwHeadline, stop_button);
  gtk_widget_class_bind_template_child (widget_class, LwHeadline, progress);
  gtk_widget_class_bind_template_child (widget_class, LwHeadline, resume_button);
  gtk_widget_class_bind_template_callback (widget_class, stop);
  gtk_widget_class_bind_template_callback (widget_class, resume);
}

static void
lw_headline_init (LwHeadline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
lw_headline_bind (LwHeadline *self, const LwWorkspace *workspace)
{
  LwJob *job = lw_live_figures_get_job (workspace->figures);

  self->workspace = workspace;
  self->live = workspace->figures;
  lw_observe (job, "notify::busy", on_busy_changed, self);
  lw_observe (self->live, "changed", update, self);
  lw_observe (workspace->document, "notify::design", update, self);
  on_busy_changed (self);
  update (self);
}
