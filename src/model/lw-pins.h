/* LwPins: the designs that are pinned for comparison, and their figures, which it finds on a
 * worker.
 *
 * Signals: "changed" when the list or a name does, and "solved" when figures or the seating do. */

#pragma once

#include <gio/gio.h>

#include "model/lw-job.h"
#include "report/figures/lw-comparison.h"

#define LW_MAX_PINS 8

typedef struct
{
  char *name; /* unlike that of any other pin */
  LwDesign *design;
  GFile *file;        /* the board file that it came from, or NULL */
  LwFigures *figures; /* NULL until it is solved */
  char *failure;      /* why it cannot be solved, or NULL */
} LwPin;

/* Who plays the boards. */
typedef struct
{
  int players;
  double seconds_per_throw;
  gboolean own; /* each design's own players and pace count, in place of those */
} LwSeating;

#define LW_TYPE_PINS (lw_pins_get_type ())
G_DECLARE_FINAL_TYPE (LwPins, lw_pins, LW, PINS, GObject)

/* Returns an empty list, for two players at the default pace. */
LwPins *lw_pins_new (void);

/* Pins @design, which has no impossible problem, before the pin at @index, or last if there is
 * none. It is named as lw_comparison_name() would, after @title or @file_name. @file may be NULL.
 * Fails with LW_ERROR_LIMIT if the list is full, or LW_ERROR_INVALID if it is there already. */
gboolean lw_pins_insert (LwPins *self,
                         int index,
                         LwDesign *design,
                         const char *title,
                         const char *file_name,
                         GFile *file,
                         GError **error);

/* Pins @design last, after @title or the name of @file. */
gboolean lw_pins_add (LwPins *self,
                      LwDesign *design,
                      const char *title,
                      GFile *file,
                      GError **error);

/* Returns the index of the pin that holds @design, or LW_MAX_PINS. */
int lw_pins_find (LwPins *self, LwDesign *design);

/* Fails with LW_ERROR_INVALID if @name is blank, too long or that of any pin but the one at @index.
 */
gboolean lw_pins_check_name (LwPins *self, int index, const char *name, GError **error);

/* Gives the pin at @index a @name that passes that check. */
void lw_pins_rename (LwPins *self, int index, const char *name);

/* Removes @count pins, from @index on. */
void lw_pins_remove (LwPins *self, int index, int count);

/* Puts the pins that were last removed back in their place. Fails as adding does, and then keeps
 * those that found no room for another try. */
gboolean lw_pins_restore (LwPins *self, GError **error);

/* Return the number of pins, and one of them, borrowed until the list changes. */
int lw_pins_count (LwPins *self);
const LwPin *lw_pins_get (LwPins *self, int index);

/* The seating that the pins are compared for. */
LwSeating lw_pins_get_seating (LwPins *self);
void lw_pins_set_seating (LwPins *self, LwSeating seating);

/* Returns its seconds a throw, or LW_OWN_PACE. */
double lw_pins_get_pace (LwPins *self);

/* Fills @boards with the pins that have figures, in order, and returns how many there are. They are
 * all for one seating, though not for the latest while the job is busy. */
int lw_pins_list_solved (LwPins *self, LwCompared boards[LW_MAX_PINS]);

/* Returns the comparison of those pins for the caller, or NULL if there are none. */
LwTable *lw_pins_tabulate (LwPins *self);

/* Returns the job that solves the pins, to watch or to discard. Borrowed. */
LwJob *lw_pins_get_job (LwPins *self);

/* Starts solving whatever is out of date. Every change does this by itself. */
void lw_pins_solve (LwPins *self);
