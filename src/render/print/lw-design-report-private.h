/* The design report, which an analyst hands to the manufacturer. */

#pragma once

#include "analysis/exact/lw-figures.h"
#include "render/print/lw-flow-private.h"

/* Adds the report on @figures, which are of full depth and must outlive @flow. Returns FALSE if
 * @progress stops the work. */
gboolean lw_design_report_add (LwFlow *flow, LwFigures *figures, const LwProgress *progress);
