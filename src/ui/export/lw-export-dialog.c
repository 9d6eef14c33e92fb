/* The dialog that exports or prints a design. One worker lays the pages out after every change, and
 * another makes and saves the file. Closing the dialog cancels both. The print settings and the
 * paragraph go into the board with the export, as one undo step. */

#include "config.h"

#include "ui/export/lw-export-dialog.h"

#include <glib/gi18n.h>

#include "formats/lw-file.h"
#include "model/lw-job.h"
#include "model/storage/lw-output.h"
#include "report/lw-wording.h"
#include "ui/common/lw-alert.h"
#include "ui/common/lw-dialog.h"
#include "ui/common/lw-file-chooser.h"
#include "ui/common/lw-resources.h"
#include "ui/export/lw-export-form.h"
#include "ui/export/lw-page-preview.h"
#include "ui/export/lw-printer.h"

/* What the parent window remembers. */
#define REQUEST_KEY "lw-export-request"
#define FOLDER_KEY "lw-export-folder"

#define LW_TYPE_EXPORT_DIALOG (lw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LwExportDialog, lw_export_dialog, LW, EXPORT_DIALOG, LwDialog)

struct _LwExportDialog
{
  LwDialog parent_instance;

  LwExportForm *form;
  LwPagePreview *preview;
  GtkWidget *legend;
  GtkWidget *apply_button;
  GtkWidget *progress;

  LwDocument *document;
  LwDesign *design;
  gboolean for_printer;
  gboolean print_when_planned;
  LwJob *planner;
  LwJob *exporter;
};

G_DEFINE_FINAL_TYPE (LwExportDialog, lw_export_dialog, LW_TYPE_DIALOG)

typedef struct
{
  LwDesign *original; /* as the document had it */
  LwDesign *design;
  LwExportChoices choices;
  GFile *file; /* NULL to plan */
} Request;

static Request *
make_request (LwExportDialog *self)
{
  Request *request = g_new0 (Request, 1);
  g_autofree char *paragraph = lw_export_form_dup_paragraph (self->form);
  LwDesignFields fields = *self->design;

  request->original = lw_design_ref (self->design);
  request->choices = lw_export_form_read (self->form);
  fields.theme = request->choices.theme;
  fields.paragraph = paragraph;
  request->design = lw_design_new (&fields);
  return request;
}

static void
free_request (gpointer data)
{
  Request *request = data;

  lw_design_unref (request->original);
  lw_design_unref (request->design);
  g_clear_object (&request->file);
  g_free (request);
}

static GObject *
get_parent (LwExportDialog *self)
{
  return G_OBJECT (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

static gboolean
same_settings (const LwPrintSettings *a, const LwPrintSettings *b)
{
  return lw_params_equal (lw_print_params, a, b);
}

/* Gives the board the paragraph, and the print settings too if @with_settings. */
static void
apply (LwExportDialog *self, gboolean with_settings)
{
  g_autofree char *paragraph = lw_export_form_dup_paragraph (self->form);
  LwDesignFields fields = *lw_document_get_design (self->document);
  g_autoptr (GError) error = NULL;

  fields.paragraph = paragraph;
  if (with_settings)
    fields.print = lw_export_form_read (self->form).options.print;
  if (lw_document_apply (self->document, &fields, &error))
    gtk_window_close (GTK_WINDOW (self));
  else
    lw_dialog_set_problem (LW_DIALOG (self), error->message);
}

static void
on_apply_clicked (LwExportDialog *self)
{
  apply (self, TRUE);
}

/* A report, a web page, or a proof of a board that has a size of its own, leaves that size alone.
 */
static void
finish (LwExportDialog *self, LwExportFormat format)
{
  LwPrintOptions options = lw_export_form_read (self->form).options;
  gboolean proof = self->design->print.width_mm > 0
                   && (self->for_printer || options.print.width_mm == 0);

  apply (self, !proof && !options.report && format != LW_EXPORT_HTML);
}

static void
show_progress (LwExportDialog *self, gboolean saving)
{
  gtk_widget_set_visible (self->progress, saving);
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), !saving);
  gtk_widget_set_sensitive (self->apply_button, !saving);
  gtk_widget_set_sensitive (gtk_window_get_default_widget (GTK_WINDOW (self)), !saving);
}

static void
on_printed (GtkWindow *window)
{
  finish (LW_EXPORT_DIALOG (window), LW_EXPORT_PDF);
}

static gpointer
plan_pages (gconstpointer data, LwJobRun *run, GError **error)
{
  const Request *request = data;

  if (!lw_design_fields_check (request->design, error))
    return NULL;
  return (gpointer) lw_export_plan (request->design, request->choices.format,
                                    &request->choices.options, lw_job_run_get_progress (run),
                                    error);
}

static void
show_pages (gpointer owner, gconstpointer request, gpointer pages, const GError *error)
{
  LwExportDialog *self = owner;

  if (!lw_job_is_busy (self->exporter))
    lw_dialog_set_problem (LW_DIALOG (self), error != NULL ? error->message : NULL);
  if (self->print_when_planned && pages != NULL)
    lw_printer_print (GTK_WINDOW (self), pages, lw_wording_title (self->design), on_printed);
  else
    lw_page_preview_set_pages (self->preview, pages);
  self->print_when_planned = FALSE;
}

static const LwJobKind planning = {
  .work = plan_pages,
  .deliver = show_pages,
  .free_request = free_request,
  .free_result = (GDestroyNotify) lw_pages_unref,
};

static void
plan (LwExportDialog *self)
{
  Request *request = make_request (self);
  LwPrintOptions *options = &request->choices.options;
  gboolean shaped = !options->report && request->choices.format != LW_EXPORT_HTML
                    && lw_print_settings_has_shape (&options->print);

  g_object_set_data_full (get_parent (self), REQUEST_KEY, make_request (self), free_request);
  gtk_widget_set_visible (self->apply_button, !same_settings (&options->print, &self->design->print)
                                                  || !g_str_equal (request->design->paragraph,
                                                                   self->design->paragraph));
  gtk_widget_set_visible (self->legend, shaped);
  /* The preview has guides whether or not the file will. */
  if (!self->print_when_planned && (shaped || options->print.bleed_mm > 0))
    options->guides = TRUE;
  lw_job_start (self->planner, request);
}

/* Returns the name of the file that was saved. */
static gpointer
save_file (gconstpointer data, LwJobRun *run, GError **error)
{
  const Request *request = data;
  g_autoptr (GBytes) contents = NULL;

  /* Writing would refuse too, but only after the wait. */
  if (lw_output_check_result (request->file, error)
      && lw_file_check_writable (request->file, error))
    contents = lw_export (request->design, request->choices.format, &request->choices.options,
                          lw_job_run_get_progress (run), error);
  if (contents == NULL
      || !lw_output_write_result (request->file, contents, lw_job_run_get_cancellable (run), error))
    return NULL;
  return lw_file_dup_name (request->file);
}

static void
on_saved (gpointer owner, gconstpointer request, gpointer name, const GError *error)
{
  LwExportDialog *self = owner;
  g_autofree char *news = NULL;

  show_progress (self, FALSE);
  if (error != NULL)
    {
      lw_alert_show_error (GTK_WINDOW (self), _ ("Could Not Export"), error);
      return;
    }

  news = g_strdup_printf (_ ("Exported “%s”"), (const char *) name);
  gtk_widget_activate_action (GTK_WIDGET (get_parent (self)), "win.toast", "s", news);
  finish (self, ((const Request *) request)->choices.format);
}

static const LwJobKind saving = {
  .work = save_file,
  .deliver = on_saved,
  .free_request = free_request,
  .free_result = g_free,
};

static void
on_file_chosen (GtkWindow *window, GFile *file, gpointer data)
{
  LwExportDialog *self = LW_EXPORT_DIALOG (window);
  Request *request;
  int format;

  if (file == NULL)
    return;

  request = make_request (self);
  request->file = g_object_ref (file);
  /* Someone who types "board.png" wants a PNG, whatever the form says. */
  format = lw_file_chooser_find_extension (file, lw_export_extensions);
  if (format >= 0)
    request->choices.format = format;
  g_object_set_data_full (get_parent (self), FOLDER_KEY, g_file_get_parent (file), g_object_unref);
  show_progress (self, TRUE);
  lw_job_start (self->exporter, request);
}

static void
choose_file (LwExportDialog *self)
{
  LwExportChoices choices = lw_export_form_read (self->form);
  const char *title = lw_wording_title (self->design);
  g_autoptr (GPtrArray) extensions = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  /* Translators: the name of a file. %s is the title of a board. */
  g_autofree char *report_name = g_strdup_printf (_ ("%s (report)"), title);

  for (LwExportFormat format = 0; lw_export_extensions[format] != NULL; format++)
    if (lw_export_check (format, &choices.options, NULL))
      g_ptr_array_insert (extensions, format == choices.format ? 0 : -1,
                          (gpointer) lw_export_extensions[format]);
  lw_file_chooser_save (GTK_WINDOW (self), choices.options.report ? report_name : title,
                        (const char *const *) extensions->pdata,
                        g_object_get_data (get_parent (self), FOLDER_KEY), on_file_chosen, NULL);
}

static void
lw_export_dialog_confirm (LwDialog *dialog)
{
  LwExportDialog *self = LW_EXPORT_DIALOG (dialog);

  if (self->for_printer)
    {
      self->print_when_planned = TRUE;
      plan (self);
    }
  else
    choose_file (self);
}

/* A window lives on after it has closed for as long as anything refers to it. */
static void
lw_export_dialog_unmap (GtkWidget *widget)
{
  LwExportDialog *self = LW_EXPORT_DIALOG (widget);

  if (!gtk_widget_get_visible (widget))
    {
      lw_job_discard (self->planner);
      lw_job_discard (self->exporter);
    }

  GTK_WIDGET_CLASS (lw_export_dialog_parent_class)->unmap (widget);
}

static void
lw_export_dialog_finalize (GObject *object)
{
  LwExportDialog *self = LW_EXPORT_DIALOG (object);

  lw_job_release (self->planner);
  lw_job_release (self->exporter);
  lw_design_unref (self->design);
  g_object_unref (self->document);

  G_OBJECT_CLASS (lw_export_dialog_parent_class)->finalize (object);
}

static void
lw_export_dialog_class_init (LwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_export_dialog_finalize;
  widget_class->unmap = lw_export_dialog_unmap;
  LW_DIALOG_CLASS (klass)->confirm = lw_export_dialog_confirm;

  g_type_ensure (LW_TYPE_EXPORT_FORM);
  g_type_ensure (LW_TYPE_PAGE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LW_RESOURCE ("export/lw-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, LwExportDialog, form);
  gtk_widget_class_bind_template_child (widget_class, LwExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, LwExportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, LwExportDialog, legend);
  gtk_widget_class_bind_template_child (widget_class, LwExportDialog, apply_button);
  gtk_widget_class_bind_template_callback (widget_class, on_apply_clicked);
  gtk_widget_class_bind_template_callback (widget_class, plan);
}

static void
lw_export_dialog_init (LwExportDialog *self)
{
  self->planner = lw_job_new (&planning, self);
  self->exporter = lw_job_new (&saving, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self->exporter, "fraction", self->progress, "fraction",
                          G_BINDING_DEFAULT);
}

/* What was @last chosen in the window holds, unless the board's own settings have changed since. */
static LwExportChoices
recall (LwDesign *design, const Request *last)
{
  LwPrintOptions own = lw_print_options_for_design (design);
  LwExportChoices choices = last != NULL ? last->choices : (LwExportChoices){ .options = own };

  choices.theme = design->theme;
  if (last != NULL && !same_settings (&last->original->print, &design->print))
    {
      choices.options.print = own.print;
      if (own.paper == LW_PAPER_BOARD || choices.options.paper == LW_PAPER_BOARD)
        choices.options.paper = own.paper;
    }
  return choices;
}

static void
present (GtkWindow *parent, LwDocument *document, gboolean for_printer)
{
  LwExportDialog *self = g_object_new (LW_TYPE_EXPORT_DIALOG, "transient-for", parent, "title",
                                       for_printer ? _ ("Print Preview") : _ ("Export"),
                                       "confirm-label",
                                       for_printer ? _ ("_Print…") : _ ("_Export…"), NULL);
  const Request *last = g_object_get_data (G_OBJECT (parent), REQUEST_KEY);
  LwDesign *design = lw_document_get_design (document);
  LwExportChoices choices = recall (design, last);

  self->document = g_object_ref (document);
  self->design = lw_design_ref (design);
  self->for_printer = for_printer;
  /* A paragraph that was typed and then cancelled is not lost while the board stays as it is. */
  lw_export_form_fill (self->form, last != NULL && last->original == design ? last->design : design,
                       &choices, for_printer);
  gtk_window_present (GTK_WINDOW (self));
}

void
lw_export_dialog_present (GtkWindow *parent, LwDocument *document)
{
  present (parent, document, FALSE);
}

void
lw_print_dialog_present (GtkWindow *parent, LwDocument *document)
{
  present (parent, document, TRUE);
}
