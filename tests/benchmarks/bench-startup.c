/* From starting the process to the window's first frame, the memory by then, and the processor time
 * of an idle second. The baseline is an empty libadwaita window. Each start is a child process. */

#include <stdio.h>
#include <time.h>

#include "core/lw-locale.h"
#include "support/lw-test-memory.h"
#include "ui/lw-application.h"

#define STARTS 7
#define SETTLE_MILLISECONDS 1000

/* Written to the parent as it is. */
typedef struct
{
  gint64 first_frame; /* monotonic microseconds */
  double peak_megabytes;
  double idle_milliseconds;
} Start;

static Start start;

static double
get_cpu_milliseconds (void)
{
  return 1e3 * (double) clock () / CLOCKS_PER_SEC;
}

static void
end_idling (gpointer data)
{
  start.idle_milliseconds += get_cpu_milliseconds ();
  fwrite (&start, sizeof start, 1, stdout);
  g_application_quit (g_application_get_default ());
}

static void
begin_idling (gpointer data)
{
  start.peak_megabytes = lw_test_get_peak_megabytes ();
  start.idle_milliseconds = -get_cpu_milliseconds ();
  g_timeout_add_once (1000, end_idling, NULL);
}

static void
on_painted (GdkFrameClock *clock)
{
  start.first_frame = g_get_monotonic_time ();
  g_signal_handlers_disconnect_by_func (clock, on_painted, NULL);
  g_timeout_add_once (SETTLE_MILLISECONDS, begin_idling, NULL);
}

static void
on_activated (GtkApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  if (window == NULL)
    {
      window = GTK_WINDOW (adw_application_window_new (application));
      gtk_window_set_default_size (window, 1120, 800);
      gtk_window_present (window);
    }
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                    G_CALLBACK (on_painted), NULL);
}

static int
be_child (const char *kind)
{
  g_autoptr (GApplication) application = NULL;

  lw_locale_set_up ();
  if (g_str_equal (kind, "empty"))
    application = G_APPLICATION (adw_application_new ("org.ladderworks.Empty", 0));
  else
    application = G_APPLICATION (lw_application_new ());
  g_signal_connect_after (application, "activate", G_CALLBACK (on_activated), NULL);
  return g_application_run (application, 0, NULL);
}

static int
compare_starts (const void *a, const void *b)
{
  return (int) (((const Start *) a)->first_frame - ((const Start *) b)->first_frame);
}

/* Returns the start whose time is the median, with first_frame counted from its beginning. */
static Start
measure (const char *program, const char *kind)
{
  Start starts[STARTS];

  for (int i = 0; i < STARTS; i++)
    {
      gint64 began = g_get_monotonic_time ();
      g_autoptr (GSubprocess)
          child = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, kind, NULL);
      g_autoptr (GBytes) output = NULL;

      g_assert_true (g_subprocess_communicate (child, NULL, NULL, &output, NULL, NULL));
      g_assert_cmpuint (g_bytes_get_size (output), ==, sizeof (Start));
      starts[i] = *(const Start *) g_bytes_get_data (output, NULL);
      starts[i].first_frame -= began;
    }
  qsort (starts, STARTS, sizeof (Start), compare_starts);
  return starts[STARTS / 2];
}

static void
print_start (const char *name, Start measured, Start baseline)
{
  g_print ("%-12s first frame %4.0f ms (%.1f x)   memory %3.0f MB (%.1f x)   idle second %.1f ms\n",
           name, (double) measured.first_frame / 1e3,
           (double) measured.first_frame / (double) baseline.first_frame, measured.peak_megabytes,
           measured.peak_megabytes / baseline.peak_megabytes, measured.idle_milliseconds);
}

int
main (int argc, char **argv)
{
  Start baseline;

  if (argc > 1)
    return be_child (argv[1]);

  baseline = measure (argv[0], "empty");
  print_start ("empty window", baseline, baseline);
  print_start ("Ladderworks", measure (argv[0], "ladderworks"), baseline);
  return EXIT_SUCCESS;
}
