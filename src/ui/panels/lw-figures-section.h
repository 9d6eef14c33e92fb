/* LwFiguresSection: the part of Results with the exact figures, findings and shortest route. */

#pragma once

#include <gtk/gtk.h>

#include "model/lw-workspace.h"

#define LW_TYPE_FIGURES_SECTION (lw_figures_section_get_type ())
G_DECLARE_FINAL_TYPE (LwFiguresSection, lw_figures_section, LW, FIGURES_SECTION, GtkBox)

/* Ties it to @workspace, which outlives it. Called once. */
void lw_figures_section_bind (LwFiguresSection *self, const LwWorkspace *workspace);
