/* What one edit costs the main thread of a real window, from the edit until its figures and its
 * picture are shown. The baseline is the same edit on a board with two jumps. */

#include <time.h>

#include "core/lw-locale.h"
#include "photographs.h"
#include "support/lw-test-designs.h"
#include "ui/lw-application.h"
#include "ui/lw-window.h"

#define EDITS 9
#define HASTY_EDITS_A_SECOND 3
#define MAX_JUMP_LENGTH 30

static GtkWidget *window;
static const LwWorkspace *workspace;
static int n_frames;
static double woke;    /* the processor time when the main loop last looked for events */
static double longest; /* that it has gone without */

static double
get_thread_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * (double) now.tv_sec + (double) now.tv_nsec / 1e6;
}

static int
poll_and_time (GPollFD *descriptors, guint count, int timeout)
{
  int n_ready;

  longest = MAX (longest, get_thread_milliseconds () - woke);
  n_ready = g_poll (descriptors, count, timeout);
  woke = get_thread_milliseconds ();
  return n_ready;
}

static void
count_frame (void)
{
  n_frames++;
}

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
run_for (guint milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add_once (milliseconds, raise_flag, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
}

/* A frame can start a job and a job a frame, so this waits until there is neither. */
static void
settle (void)
{
  int frames_before;

  do
    {
      frames_before = n_frames;
      lw_job_wait_for_all ();
      run_for (60);
    }
  while (n_frames != frames_before);
}

/* Takes the first jump away, or puts it back. Either changes every figure in the list. */
static void
edit (void)
{
  if (lw_document_get_edited (workspace->document))
    lw_document_undo (workspace->document);
  else
    lw_editor_commit (workspace->editor, 0, NULL, NULL);
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
find_median (double values[EDITS])
{
  qsort (values, EDITS, sizeof (double), compare_doubles);
  return values[EDITS / 2];
}

typedef struct
{
  double whole;
  double longest;
} Cost;

static Cost
measure (void)
{
  double wholes[EDITS];
  double stretches[EDITS];

  for (int i = 0; i < EDITS; i++)
    {
      double began = get_thread_milliseconds ();

      longest = 0;
      edit ();
      settle ();
      wholes[i] = get_thread_milliseconds () - began;
      stretches[i] = longest;
    }
  return (Cost){ find_median (wholes), find_median (stretches) };
}

/* Returns how many of the edits were followed by a frame before the next. */
static int
edit_in_haste (void)
{
  int n_shown = 0;

  for (int i = 0; i < EDITS; i++)
    {
      int frames_before = n_frames;
      gboolean due = FALSE;

      g_timeout_add_once (1000 / HASTY_EDITS_A_SECOND, raise_flag, &due);
      edit ();
      while (!due)
        g_main_context_iteration (NULL, TRUE);
      n_shown += n_frames > frames_before;
    }
  settle ();
  return n_shown;
}

/* Returns the cost. A @baseline of 0 makes this the baseline. */
static double
report (LwDesign *design, const char *remark, double baseline)
{
  Cost cost;

  lw_storage_begin (workspace->storage, design);
  settle ();
  cost = measure ();
  g_print ("%5d squares %4d jumps %-14s edit %5.1f ms (%4.1f x), longest stretch %4.1f ms   "
           "in haste %d of %d shown\n",
           design->squares, design->n_jumps, remark, cost.whole,
           baseline > 0 ? cost.whole / baseline : 1, cost.longest, edit_in_haste (), EDITS);
  return cost.whole;
}

static double
report_size (int squares, int n_jumps, const char *remark, double baseline)
{
  g_autoptr (LwDesign) design = lw_test_large_design (1, squares, n_jumps, MAX_JUMP_LENGTH);

  return report (design, remark, baseline);
}

static void
report_photographs (double baseline)
{
  g_autoptr (LwDesign) plain = lw_test_large_design (1, 100, 2, MAX_JUMP_LENGTH);
  g_autoptr (LwDesign) design = add_photographs (plain);

  report (design, "40 MB of JPEG", baseline);
}

/* Nearly every jump is then a problem to be listed and flagged. */
static void
report_off_brief (double baseline)
{
  g_autoptr (LwDesign)
      loose = lw_test_large_design (1, LW_MAX_SQUARES, LW_MAX_JUMPS, MAX_JUMP_LENGTH);
  g_autoptr (LwDesign) design = NULL;
  LwDesignFields fields = *loose;

  fields.brief.length.min = MAX_JUMP_LENGTH;
  design = lw_design_new (&fields);
  report (design, "off the brief", baseline);
}

int
main (void)
{
  g_autoptr (LwApplication) application = NULL;
  double baseline;

  lw_locale_set_up ();
  application = lw_application_new ();
  g_application_register (G_APPLICATION (application), NULL, NULL);
  window = GTK_WIDGET (lw_window_present_new (GTK_APPLICATION (application)));
  workspace = lw_window_get_workspace (LW_WINDOW (window));

  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", count_frame, NULL);
  g_main_context_set_poll_func (NULL, poll_and_time);

  baseline = report_size (100, 2, "", 0);
  report_photographs (baseline);
  report_size (1000, 20, "", baseline);
  report_size (1000, 200, "", baseline);
  report_size (LW_MAX_SQUARES, LW_MAX_JUMPS, "", baseline);
  report_off_brief (baseline);
  gtk_widget_activate_action (window, "win.page", "i", 2);
  report_size (LW_MAX_SQUARES, LW_MAX_JUMPS, "on Results", baseline);
  return EXIT_SUCCESS;
}
