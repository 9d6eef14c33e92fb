/* LwTableView lays out a short LwTable: its title, its cells on a card, and its note. */

#pragma once

#include <gtk/gtk.h>

#include "report/lw-table.h"

#define LW_TYPE_TABLE_VIEW (lw_table_view_get_type ())
G_DECLARE_FINAL_TYPE (LwTableView, lw_table_view, LW, TABLE_VIEW, GtkBox)

/* Shows @table and frees it. NULL hides the view. Of a long table, only the first rows show. */
void lw_table_view_take_table (LwTableView *self, LwTable *table);
