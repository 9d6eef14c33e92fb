/* LwGenerateDialog: the starting points above, the form on one side, and on the other the search or
 * the boards that it found. */

#include "config.h"

#include "ui/generator/lw-generate-dialog.h"

#include <glib/gi18n.h>

#include "model/lw-job.h"
#include "report/lw-wording.h"
#include "report/search/lw-card-wording.h"
#include "report/search/lw-search-wording.h"
#include "ui/common/lw-resources.h"
#include "ui/common/lw-thumbnail.h"
#include "ui/common/lw-widgets.h"
#include "ui/generator/lw-generate-form.h"

#define N_CARDS 4
#define CARDS_IN_ROW 2

/* The smaller leaves room for what a starting point changes. */
#define THUMBNAIL_SIZE 120
#define SMALL_THUMBNAIL_SIZE 96

#define POINT_KEY "lw-starting-point"

struct _LwGenerateDialog
{
  LwDialog parent_instance;

  GtkBox *points;
  GtkLabel *changes;
  LwGenerateForm *form;
  GtkLabel *locks;
  GtkStack *stack;
  GtkLabel *message;
  GtkProgressBar *progress;
  GtkLabel *verdict;
  GtkGrid *cards;
  GtkLabel *footnote;

  LwDocument *document;
  LwJob *job;
  const LwStartingPoint *point; /* or NULL */
};

G_DEFINE_FINAL_TYPE (LwGenerateDialog, lw_generate_dialog, LW_TYPE_DIALOG)

static void
take_board (GtkWidget *card, LwDesign *design)
{
  LwGenerateDialog *self = LW_GENERATE_DIALOG (gtk_widget_get_root (card));
  g_autoptr (GError) error = NULL;

  if (lw_document_apply (self->document, design, &error))
    gtk_window_close (GTK_WINDOW (self));
  else
    gtk_label_set_text (self->verdict, error->message);
}

static void
release_design (gpointer design, GClosure *closure)
{
  lw_design_unref (design);
}

static void
append_line (GtkBox *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "justify", GTK_JUSTIFY_CENTER,
                                   "wrap", TRUE, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);
}

static GtkWidget *
make_card (const LwCandidate *candidate, int size)
{
  g_autofree char *length = lw_wording_candidate_length (candidate);
  g_autofree char *details = lw_wording_card (candidate);
  g_autofree char *figures = lw_wording_candidate_details (candidate);
  g_autofree char *name = g_strjoin (": ", length, details, NULL);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                              "valign", GTK_ALIGN_START, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", figures, NULL);

  gtk_box_append (box, lw_thumbnail_new (candidate->design, size));
  append_line (box, length, "caption-heading");
  append_line (box, details, "caption");
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "candidate");
  lw_widget_set_accessible_name (card, name);
  g_signal_connect_data (card, "clicked", G_CALLBACK (take_board),
                         (gpointer) lw_design_ref (candidate->design), release_design, 0);
  return card;
}

static void
show_boards (LwGenerateDialog *self, const GPtrArray *candidates, guint64 seed)
{
  g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);
  g_autofree char *seed_note = g_strdup_printf (_ ("Seed: %s"), digits);
  const LwCandidate *best = g_ptr_array_index (candidates, 0);
  g_autofree char *verdict = lw_wording_candidate_verdict (best, candidates->len > 1);
  GtkWidget *card;

  while ((card = gtk_widget_get_first_child (GTK_WIDGET (self->cards))) != NULL)
    gtk_grid_remove (self->cards, card);
  for (int i = 0; i < (int) candidates->len; i++)
    gtk_grid_attach (self->cards,
                     make_card (g_ptr_array_index (candidates, i),
                                self->point != NULL ? SMALL_THUMBNAIL_SIZE : THUMBNAIL_SIZE),
                     i % CARDS_IN_ROW, i / CARDS_IN_ROW, 1, 1);

  lw_label_take_text (self->verdict,
                      g_strjoin (" ", verdict, _ ("Click a board to take it."), NULL));
  lw_widget_set_css_class (GTK_WIDGET (self->verdict), "notice", !best->reached);
  lw_label_take_text (
      self->footnote,
      g_strjoin (" · ", seed_note,
                 best->design->target.kind != LW_TARGET_MINUTES ? lw_wording_spread_note () : NULL,
                 NULL));
  gtk_stack_set_visible_child_name (self->stack, "boards");
}

static gpointer
search (gconstpointer request, LwJobRun *run, GError **error)
{
  return lw_generate (request, lw_job_run_get_progress (run), error);
}

static void
show_message (LwGenerateDialog *self, const char *message)
{
  gtk_label_set_text (self->message, message);
  gtk_stack_set_visible_child_name (self->stack, "message");
}

static void
deliver (gpointer owner, gconstpointer data, gpointer candidates, const GError *error)
{
  const LwGeneratorRequest *request = data;

  if (error != NULL)
    show_message (owner, error->message);
  else
    show_boards (owner, candidates, request->seed);
}

static const LwJobKind searching = { search, deliver,
                                     (GDestroyNotify) lw_generate_form_free_request,
                                     (GDestroyNotify) g_ptr_array_unref };

static void
cancel_search (LwGenerateDialog *self)
{
  lw_job_discard (self->job);
  show_message (self, _ ("The search was cancelled."));
}

static void
start_afresh (LwGenerateDialog *self)
{
  lw_job_discard (self->job);
  show_message (self, _ ("Say what game you want, and press Generate to get a choice of boards."));
}

/* Returns the form's request, or shows what is wrong with it. */
static LwGeneratorRequest *
read_request (LwGenerateDialog *self)
{
  g_autoptr (GError) error = NULL;
  LwGeneratorRequest *request = lw_generate_form_read (self->form, &error);

  lw_dialog_set_problem (LW_DIALOG (self), error != NULL ? error->message : NULL);
  return request;
}

/* No board is on offer that would change more, or less, than is said above it. */
static void
show_changes (LwGenerateDialog *self)
{
  LwDesign *design = lw_document_get_design (self->document);
  g_autoptr (LwDesign) board = lw_generate_form_dup_board (self->form);
  g_autofree char *changes = self->point != NULL ? lw_starting_point_word_changes (design, board)
                                                 : NULL;

  if (g_strcmp0 (changes != NULL ? changes : "", gtk_label_get_text (self->changes)) != 0)
    start_afresh (self);
  lw_label_show_text (self->changes, changes);
  lw_widget_set_css_class (GTK_WIDGET (self->changes), "notice",
                           board->squares != design->squares || board->goal != design->goal
                               || !lw_rules_play_alike (&board->rules, &design->rules)
                               || !lw_brief_equal (&board->brief, &design->brief));
}

static void
check (LwGenerateDialog *self)
{
  LwGeneratorRequest *request = read_request (self);

  show_changes (self);
  g_clear_pointer (&request, lw_generate_form_free_request);
}

static void
on_point_toggled (LwGenerateDialog *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  self->point = g_object_get_data (G_OBJECT (button), POINT_KEY);
  start_afresh (self);
  lw_generate_form_fill (self->form, lw_document_get_design (self->document), self->point);
}

/* The first button stands for no starting point, and is left active. */
static void
add_points (LwGenerateDialog *self)
{
  GtkToggleButton *first = NULL;

  for (int i = -1; i < LW_N_STARTING_POINTS; i++)
    {
      const LwStartingPoint *point = i >= 0 ? &lw_starting_points[i] : NULL;
      GtkToggleButton *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label",
                                              point != NULL ? _ (point->name) : _ ("This board"),
                                              "group", first, NULL);

      first = first != NULL ? first : button;
      g_object_set_data (G_OBJECT (button), POINT_KEY, (gpointer) point);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_point_toggled), self);
      gtk_box_append (self->points, GTK_WIDGET (button));
    }
  gtk_toggle_button_set_active (first, TRUE);
}

static void
lw_generate_dialog_confirm (LwDialog *dialog)
{
  LwGenerateDialog *self = LW_GENERATE_DIALOG (dialog);
  LwGeneratorRequest *request = read_request (self);

  if (request == NULL)
    return;

  request->n_candidates = N_CARDS;
  lw_job_start (self->job, request);
  gtk_stack_set_visible_child_name (self->stack, "searching");
}

/* A closed window can outlive its closing, and must not keep a processor busy. */
static void
lw_generate_dialog_unmap (GtkWidget *widget)
{
  LwGenerateDialog *self = LW_GENERATE_DIALOG (widget);

  if (self->job != NULL)
    lw_job_discard (self->job);

  GTK_WIDGET_CLASS (lw_generate_dialog_parent_class)->unmap (widget);
}

static void
lw_generate_dialog_dispose (GObject *object)
{
  g_clear_pointer (&LW_GENERATE_DIALOG (object)->job, lw_job_release);

  G_OBJECT_CLASS (lw_generate_dialog_parent_class)->dispose (object);
}

static void
lw_generate_dialog_finalize (GObject *object)
{
  g_object_unref (LW_GENERATE_DIALOG (object)->document);

  G_OBJECT_CLASS (lw_generate_dialog_parent_class)->finalize (object);
}

static void
lw_generate_dialog_class_init (LwGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_generate_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = lw_generate_dialog_finalize;
  widget_class->unmap = lw_generate_dialog_unmap;
  LW_DIALOG_CLASS (klass)->confirm = lw_generate_dialog_confirm;

  g_type_ensure (LW_TYPE_GENERATE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("generator/lw-generate-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwGenerateDialog, points);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateDialog, changes);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateDialog, form);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateDialog, locks);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateDialog, message);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateDialog, cards);
  gtk_widget_class_bind_template_child (widget_class, LwGenerateDialog, footnote);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, cancel_search);
}

static void
lw_generate_dialog_init (LwGenerateDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->job = lw_job_new (&searching, self);
  g_object_bind_property (self->job, "fraction", self->progress, "fraction", G_BINDING_DEFAULT);
}

void
lw_generate_dialog_present (GtkWindow *parent, LwDocument *document)
{
  LwGenerateDialog *self = g_object_new (LW_TYPE_GENERATE_DIALOG, "transient-for", parent, NULL);

  self->document = g_object_ref (document);
  lw_label_take_text (self->locks, lw_wording_what_stays (lw_document_get_design (document)));
  add_points (self);
  lw_generate_form_focus_length (self->form);
  gtk_window_present (GTK_WINDOW (self));
}
