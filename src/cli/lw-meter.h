/* Slow work on the command line: its progress on a terminal, and Ctrl+C.
 *
 * While a meter runs, Ctrl+C asks the work to stop, so that the command can print what it has. At
 * any other time it ends the program at once, with the same exit status. */

#pragma once

#include "core/lw-progress.h"

typedef struct
{
  LwProgress progress; /* to hand to the work */

  /*< private >*/
  const char *label;
  char *detail;
  gint64 next_update;
  gboolean shown;
} LwMeter;

/* Takes over Ctrl+C. */
void lw_meter_init (void);

/* Starts a meter for the work that @label, which is borrowed, names. Quick work never shows it. */
LwMeter *lw_meter_start (const char *label);

/* Shows @detail in place of the percentage and the label from now on, and takes it. */
void lw_meter_take_detail (LwMeter *meter, char *detail);

/* Wipes @meter from the terminal and frees it. */
void lw_meter_stop (LwMeter *meter);

/* Whether Ctrl+C was pressed while a meter ran. */
gboolean lw_meter_was_interrupted (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwMeter, lw_meter_stop)
