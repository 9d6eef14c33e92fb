/* Sends pages to a printer. */

#include "config.h"

#include "ui/export/lw-printer.h"

#include <glib/gi18n.h>
#include <math.h>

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
on_request_page_setup (LwPages *pages, GtkPrintContext *context, int page, GtkPageSetup *setup)
{
  set_up_page (setup, lw_pages_get_size (pages, page));
}

typedef struct
{
  LwPages *pages; /* both kept by the operation */
  cairo_t *cr;
  int page;
} Drawing;

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Drawing *drawing = data;

  lw_pages_paint (drawing->pages, drawing->page, LW_PRINTER_DOTS_PER_POINT, drawing->cr);
  g_task_return_boolean (task, TRUE);
}

static void
on_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkPrintOperation) operation = data;

  gtk_print_operation_draw_page_finish (operation);
  g_application_release (g_application_get_default ());
}

/* A large board takes seconds, and GTK leaves the context alone until a deferred page is done. */
static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, LwPages *pages)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_drawn, g_object_ref (operation));
  Drawing drawing = { pages, gtk_print_context_get_cairo_context (context), page };

  g_application_hold (g_application_get_default ());
  gtk_print_operation_set_defer_drawing (operation);
  g_task_set_task_data (task, g_memdup2 (&drawing, sizeof drawing), g_free);
  g_task_run_in_thread (task, draw_in_thread);
}

GtkPrintOperation *
lw_printer_new_operation (LwPages *pages, const char *name)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  gpointer kept = (gpointer) lw_pages_ref (pages);

  set_up_page (setup, lw_pages_get_size (pages, 0));
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_job_name (operation, name);
  gtk_print_operation_set_n_pages (operation, lw_pages_count (pages));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  /* The pages have margins of their own. */
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_show_progress (operation, TRUE);
  gtk_print_operation_set_allow_async (operation, TRUE);

  g_object_set_data_full (G_OBJECT (operation), "pages", kept, (GDestroyNotify) lw_pages_unref);
  g_signal_connect_swapped (operation, "request-page-setup", G_CALLBACK (on_request_page_setup),
                            kept);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), kept);
  return operation;
}
