/* LwBatchSection: the part of Results that runs many games and says what they came to. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"

#define LW_TYPE_BATCH_SECTION (lw_batch_section_get_type ())
G_DECLARE_FINAL_TYPE (LwBatchSection, lw_batch_section, LW, BATCH_SECTION, GtkBox)

/* Ties it to @workspace, which outlives it. Called once. */
void lw_batch_section_bind (LwBatchSection *self, const LwWorkspace *workspace);
