/* Sets a table of results into a flow. */

#pragma once

#include "core/lw-progress.h"
#include "render/print/lw-flow-private.h"
#include "report/lw-table.h"

/* Adds the rows and the note of @table, but not its title. The headings are repeated on every page.
 * Returns FALSE if @progress, which is told of @fraction, stops the work. */
gboolean lw_flow_add_table (LwFlow *flow,
                            const LwTable *table,
                            const LwProgress *progress,
                            double fraction);

/* Returns how much of @table should stay on one page: all of a short table, or its first rows. */
double lw_flow_table_get_keep (const LwTable *table);
