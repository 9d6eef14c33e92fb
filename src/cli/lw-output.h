/* A command's OUT: a file that is replaced whole or not at all, or standard output. */

#pragma once

#include "cli/lw-input.h"

/* The forms in which a design is written, and their names, ending in NULL. */
typedef enum
{
  LW_DESIGN_FORMAT_BOARD,
  LW_DESIGN_FORMAT_CSV,
} LwDesignFormat;

extern const char *const lw_design_format_names[];

/* In place of a format that is assumed. */
#define LW_NO_FORMAT (-1)

#define LW_OPTION_FORMAT(names) LW_OPTION ("format", names, N_ ("In place of OUT’s extension"))

typedef struct
{
  const char *path; /* borrowed from the arguments; NULL for standard output */
  int format;       /* an index into the names given to lw_output_choose() */
} LwOutput;

/* Reads --output, and picks one of the NULL-terminated @formats by --format or by the extension.
 * Failing both, it is @assumed, or the first for standard output. Fails with an LW_USAGE_ERROR. */
gboolean lw_output_choose (LwOutput *output,
                           const LwArguments *arguments,
                           const char *const *formats,
                           int assumed,
                           GError **error);

/* Fails, before any slow work, if @output cannot be written, or if it is the file of @input
 * and would lose what that holds. @input may be NULL. */
gboolean lw_output_check (const LwOutput *output,
                          const LwInput *input,
                          gboolean is_board_file,
                          GError **error);

/* Writes @contents, unless Ctrl+C has been pressed. */
gboolean lw_output_write (const LwOutput *output, GBytes *contents, GError **error);

/* Returns @design in the LwDesignFormat of @output, with a warning of what that drops. Fails if it
 * is too large for a board file. */
GBytes *lw_output_encode_design (const LwOutput *output, LwDesign *design, GError **error);
