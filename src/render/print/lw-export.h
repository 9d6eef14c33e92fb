/* A design as the contents of a PDF, SVG, PNG or HTML file. Saving is left to the caller, so a
 * failed export never touches a file. */

#pragma once

#include "render/print/lw-pages.h"

typedef enum
{
  LW_EXPORT_PDF,  /* every page */
  LW_EXPORT_SVG,  /* the board in one piece, at its printed size */
  LW_EXPORT_PNG,  /* the board in one piece, at the options' dpi or else as wide as their pixels */
  LW_EXPORT_HTML, /* the game, to play in a browser: of the options it heeds only title and shape */
} LwExportFormat;

/* The extensions without their dots, by LwExportFormat, ending in NULL. */
extern const char *const lw_export_extensions[];

/* Fails with LW_ERROR_INVALID if lw_print_options_check() does, or if @options ask for pages that
 * @format cannot hold: all but the board need PDF. */
gboolean lw_export_check (LwExportFormat format, const LwPrintOptions *options, GError **error);

/* Returns the pages that lw_export() would write, for a preview. Fails as that does. */
LwPages *lw_export_plan (LwDesign *design,
                         LwExportFormat format,
                         const LwPrintOptions *options,
                         const LwProgress *progress,
                         GError **error);

/* Returns the file's contents. @design must have no impossible problem. Fails as lw_export_check()
 * does; at once with LW_ERROR_LIMIT if this board would take too many sheets or pixels; or with
 * LW_ERROR_CANCELLED as soon as @progress says stop. May be called from any thread. */
GBytes *lw_export (LwDesign *design,
                   LwExportFormat format,
                   const LwPrintOptions *options,
                   const LwProgress *progress,
                   GError **error);

/* The same, and sets *@warning to what lw_preflight() says, or NULL, for the caller to free. */
GBytes *lw_export_and_warn (LwDesign *design,
                            LwExportFormat format,
                            const LwPrintOptions *options,
                            const LwProgress *progress,
                            char **warning,
                            GError **error);
