/* The controls for what to print or export. Only those that apply are shown.
 *
 * Signal "changed": the user chose something else. */

#pragma once

#include <gtk/gtk.h>

#include "render/print/lw-export.h"

typedef struct
{
  LwExportFormat format;
  LwTheme theme;
  LwPrintOptions options;
} LwExportChoices;

#define LW_TYPE_EXPORT_FORM (lw_export_form_get_type ())
G_DECLARE_FINAL_TYPE (LwExportForm, lw_export_form, LW, EXPORT_FORM, GtkBox)

/* Shows @choices for @design, and its paragraph. A form that is @for_printer offers no format, and
 * keeps to PDF's pages. */
void lw_export_form_fill (LwExportForm *self,
                          LwDesign *design,
                          const LwExportChoices *choices,
                          gboolean for_printer);

/* Returns what is chosen. */
LwExportChoices lw_export_form_read (LwExportForm *self);

/* Returns the paragraph for the leaflet as it was typed, for the caller to free. */
char *lw_export_form_dup_paragraph (LwExportForm *self);
