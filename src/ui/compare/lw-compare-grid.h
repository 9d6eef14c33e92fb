/* LwCompareGrid: a column for each pin, with its picture, name and buttons above its figures.
 *
 * The buttons activate "compare.rename", "compare.open" and "compare.remove" with the index of
 * their pin. Any child that a template attaches at the top of the first column stays there. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-pins.h"

#define LW_TYPE_COMPARE_GRID (lw_compare_grid_get_type ())
G_DECLARE_FINAL_TYPE (LwCompareGrid, lw_compare_grid, LW, COMPARE_GRID, GtkGrid)

/* Makes a column for each of @pins. Call lw_compare_grid_show_table() next. */
void lw_compare_grid_show_pins (LwCompareGrid *self, LwPins *pins);

/* Fills the columns from @table, the result of lw_pins_tabulate(). */
void lw_compare_grid_show_table (LwCompareGrid *self, LwPins *pins, const LwTable *table);
