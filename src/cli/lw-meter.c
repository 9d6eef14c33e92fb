/* Slow work on the command line: its progress on a terminal, and Ctrl+C. */

#include "cli/lw-meter.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "cli/lw-command.h"
#include "cli/lw-terminal.h"

#define FIRST_UPDATE (300 * G_TIME_SPAN_MILLISECOND)
#define BETWEEN_UPDATES (100 * G_TIME_SPAN_MILLISECOND)

/* Atomic, since the signal may arrive on any thread. */
static atomic_bool running;
static atomic_bool interrupted;

static void
on_interrupt (int signal_number)
{
  /* timeout(1) sends its signal twice, and the second must not cut off what the first asked for. */
  if (!running && !interrupted)
    _exit (LW_EXIT_INTERRUPTED);
  interrupted = TRUE;
}

void
lw_meter_init (void)
{
  struct sigaction action = { .sa_handler = on_interrupt, .sa_flags = SA_RESTART };

  sigaction (SIGINT, &action, NULL);
}

static gboolean
update (double fraction, gpointer data)
{
  LwMeter *meter = data;
  gint64 now = g_get_monotonic_time ();

  if (now >= meter->next_update)
    {
      g_autofree char *share = g_strdup_printf ("%3d%%  %s", (int) (100 * fraction), meter->label);

      lw_terminal_show_status (meter->detail != NULL ? meter->detail : share);
      meter->shown = TRUE;
      meter->next_update = now + BETWEEN_UPDATES;
    }
  return !interrupted;
}

LwMeter *
lw_meter_start (const char *label)
{
  LwMeter *meter = g_new0 (LwMeter, 1);

  meter->progress = (LwProgress){ update, meter };
  meter->label = label;
  meter->next_update = g_get_monotonic_time () + FIRST_UPDATE;
  running = TRUE;
  return meter;
}

void
lw_meter_take_detail (LwMeter *meter, char *detail)
{
  g_free (meter->detail);
  meter->detail = detail;
}

void
lw_meter_stop (LwMeter *meter)
{
  running = FALSE;
  if (meter->shown)
    lw_terminal_show_status ("");
  g_free (meter->detail);
  g_free (meter);
}

gboolean
lw_meter_was_interrupted (void)
{
  return interrupted;
}
