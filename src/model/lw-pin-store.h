/* LwPinStore keeps the pins, their names and their seating under the user's state folder, from one
 * run to the next. All its reading and writing is done on workers.
 *
 * Signals: "loaded" once, when the kept boards have been pinned, and "failed" (const char
 * *message).
 */

#pragma once

#include "model/lw-pins.h"

#define LW_TYPE_PIN_STORE (lw_pin_store_get_type ())
G_DECLARE_FINAL_TYPE (LwPinStore, lw_pin_store, LW, PIN_STORE, GObject)

/* Returns a store that has begun to load. Every change after that is written, and
 * lw_job_wait_for_all() sees the last one to the disk. */
LwPinStore *lw_pin_store_new (void);

/* Returns the pins, borrowed. Nothing is to be pinned until they are loaded. Those that were
 * kept have no figures until lw_pins_solve() is called. */
LwPins *lw_pin_store_get_pins (LwPinStore *self);

/* Whether "loaded" has been emitted. */
gboolean lw_pin_store_is_loaded (LwPinStore *self);
