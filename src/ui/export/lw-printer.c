/* Sends pages to a printer.
 *
 * A worker records the pages while GTK shows that it is preparing, and each is then played back
 * when GTK asks for it. GTK's deferred drawing will not do: on Cancel it starts one more page, and
 * frees the context under whoever is drawing that. */

#include "config.h"

#include "ui/export/lw-printer.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/lw-job.h"
#include "model/storage/lw-output.h"
#include "ui/common/lw-alert.h"

#define PRINTOUT_KEY "lw-printout"
#define SETTINGS_KEY "lw-print-settings"

/* GTK asks without a pause whether the pages are ready, which would take a processor. */
#define NAP_MICROSECONDS 2000

/* Kept by the operation. */
typedef struct
{
  LwPages *pages;
  LwJob *recorder;
  GPtrArray *recordings; /* of cairo_surface_t, by page; NULL until all are made */
  LwPrintedFunc printed;
} Printout;

/* A printer picks its tray by the paper's name, so a standard size must go by its own. */
static GtkPaperSize *
make_paper (double width, double height)
{
  static const char *const names[] = { GTK_PAPER_NAME_A4, GTK_PAPER_NAME_A3,
                                       GTK_PAPER_NAME_LETTER };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      GtkPaperSize *paper = gtk_paper_size_new (names[i]);

      if (fabs (gtk_paper_size_get_width (paper, GTK_UNIT_POINTS) - width) < 1
          && fabs (gtk_paper_size_get_height (paper, GTK_UNIT_POINTS) - height) < 1)
        return paper;
      gtk_paper_size_free (paper);
    }
  return gtk_paper_size_new_custom ("custom_board", _ ("As large as the board"), width, height,
                                    GTK_UNIT_POINTS);
}

static void
set_up_page (GtkPageSetup *setup, LwPoint size)
{
  GtkPaperSize *paper = make_paper (MIN (size.x, size.y), MAX (size.x, size.y));

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_page_setup_set_orientation (setup, size.x > size.y ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                         : GTK_PAGE_ORIENTATION_PORTRAIT);
  gtk_paper_size_free (paper);
}

static void
on_request_page_setup (Printout *printout, GtkPrintContext *context, int page, GtkPageSetup *setup)
{
  set_up_page (setup, lw_pages_get_size (printout->pages, page));
}

static gpointer
record_pages (gconstpointer request, LwJobRun *run, GError **error)
{
  LwPages *pages = request;
  const LwProgress *progress = lw_job_run_get_progress (run);
  GPtrArray *recordings = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  /* The work is only ever stopped by being discarded, so nobody sees a short list. */
  for (int page = 0; page < lw_pages_count (pages) && lw_progress_update (progress, 0); page++)
    {
      LwPoint size = lw_pages_get_size (pages, page);
      cairo_surface_t *recording = cairo_recording_surface_create (
          CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, ceil (size.x), ceil (size.y) });
      cairo_t *cr = cairo_create (recording);

      lw_pages_paint (pages, page, LW_PRINTER_DOTS_PER_POINT, cr, progress);
      cairo_destroy (cr);
      g_ptr_array_add (recordings, recording);
    }
  return recordings;
}

static void
keep_recordings (gpointer owner, gconstpointer request, gpointer recordings, const GError *error)
{
  Printout *printout = owner;

  printout->recordings = g_ptr_array_ref (recordings);
}

static const LwJobKind recording_pages = {
  .work = record_pages,
  .deliver = keep_recordings,
  .free_request = (GDestroyNotify) lw_pages_unref,
  .free_result = (GDestroyNotify) g_ptr_array_unref,
};

static void
on_begin_print (Printout *printout)
{
  lw_job_start (printout->recorder, (gpointer) lw_pages_ref (printout->pages));
}

static gboolean
on_paginate (Printout *printout)
{
  if (printout->recordings == NULL)
    g_usleep (NAP_MICROSECONDS);
  return printout->recordings != NULL;
}

static void
on_draw_page (Printout *printout, GtkPrintContext *context, int page)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  cairo_set_source_surface (cr, g_ptr_array_index (printout->recordings, page), 0, 0);
  cairo_paint (cr);
}

static void
on_end_print (Printout *printout)
{
  lw_job_discard (printout->recorder);
  g_clear_pointer (&printout->recordings, g_ptr_array_unref);
}

static void
free_printout (gpointer data)
{
  Printout *printout = data;

  on_end_print (printout);
  lw_job_release (printout->recorder);
  lw_pages_unref (printout->pages);
  g_free (printout);
}

GtkPrintOperation *
lw_printer_new_operation (LwPages *pages, const char *name)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  Printout *printout = g_new0 (Printout, 1);

  printout->pages = lw_pages_ref (pages);
  printout->recorder = lw_job_new (&recording_pages, printout);

  set_up_page (setup, lw_pages_get_size (pages, 0));
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_job_name (operation, name);
  gtk_print_operation_set_n_pages (operation, lw_pages_count (pages));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  /* The pages have margins of their own. */
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_show_progress (operation, TRUE);
  gtk_print_operation_set_allow_async (operation, TRUE);

  g_object_set_data_full (G_OBJECT (operation), PRINTOUT_KEY, printout, free_printout);
  g_signal_connect_swapped (operation, "begin-print", G_CALLBACK (on_begin_print), printout);
  g_signal_connect_swapped (operation, "paginate", G_CALLBACK (on_paginate), printout);
  g_signal_connect_swapped (operation, "request-page-setup", G_CALLBACK (on_request_page_setup),
                            printout);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (on_draw_page), printout);
  g_signal_connect_swapped (operation, "end-print", G_CALLBACK (on_end_print), printout);
  return operation;
}

/* Print to File is an export too. */
static void
check_destination (GtkPrintOperation *operation, GtkPrintContext *context, GtkWindow *dialog)
{
  const char *uri = gtk_print_settings_get (gtk_print_operation_get_print_settings (operation),
                                            GTK_PRINT_SETTINGS_OUTPUT_URI);
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL || lw_output_check_result (file, &error))
    return;

  gtk_print_operation_cancel (operation);
  lw_alert_show_error (dialog, _ ("Could Not Print"), error);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *dialog)
{
  Printout *printout = g_object_get_data (G_OBJECT (operation), PRINTOUT_KEY);
  GtkWindow *window = gtk_window_get_transient_for (dialog);
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    {
      gtk_print_operation_get_error (operation, &error);
      lw_alert_show_error (dialog, _ ("Could Not Print"), error);
    }
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY && window != NULL)
    {
      g_object_set_data_full (G_OBJECT (window), SETTINGS_KEY,
                              g_object_ref (gtk_print_operation_get_print_settings (operation)),
                              g_object_unref);
      printout->printed (dialog);
    }
}

void
lw_printer_print (GtkWindow *dialog, LwPages *pages, const char *name, LwPrintedFunc printed)
{
  g_autoptr (GtkPrintOperation) operation = lw_printer_new_operation (pages, name);
  Printout *printout = g_object_get_data (G_OBJECT (operation), PRINTOUT_KEY);
  GObject *window = G_OBJECT (gtk_window_get_transient_for (dialog));

  printout->printed = printed;
  gtk_print_operation_set_print_settings (operation, g_object_get_data (window, SETTINGS_KEY));
  g_signal_connect_object (operation, "begin-print", G_CALLBACK (check_destination), dialog, 0);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), dialog, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, dialog, NULL);
}
