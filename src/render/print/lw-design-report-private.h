/* The design report, which an analyst hands to the manufacturer. */

#pragma once

#include "core/lw-design.h"
#include "core/lw-progress.h"
#include "render/print/lw-flow-private.h"

/* What the report's pictures show. */
typedef struct _LwDesignReport LwDesignReport;

/* Solves @design, for its players or at least two, and adds the report to @flow. The result must
 * outlive the painting of @flow. Fails as lw_figures_new() does. */
LwDesignReport *lw_design_report_add (LwFlow *flow,
                                      LwDesign *design,
                                      const LwProgress *progress,
                                      GError **error);

/* Frees @report. */
void lw_design_report_free (LwDesignReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwDesignReport, lw_design_report_free)
