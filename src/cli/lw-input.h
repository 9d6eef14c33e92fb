/* A command's FILE: read in any form, with the options that override it. */

#pragma once

#include <gio/gio.h>

#include "cli/lw-arguments.h"
#include "core/lw-design.h"

typedef enum
{
  LW_INPUT_POSSIBLE, /* refuse a board that cannot be set up */
  LW_INPUT_ANY,      /* take it, so that its problems can be listed */
} LwInputDemand;

typedef struct
{
  LwDesign *design;
  char *name;        /* of the file, fit to show */
  GFile *file;       /* NULL for standard input */
  gboolean imported; /* from anything but a board file */
} LwInput;

/* Reads @path, or standard input for "-", and tells what was recognised and assumed on standard
 * error. A bad option, or one that makes no sense with the file, fails with an LW_USAGE_ERROR. Any
 * other message begins with the file's name. */
LwInput *lw_input_read (const LwArguments *arguments,
                        const char *path,
                        LwInputDemand demand,
                        GError **error);

/* Reads the first of the files in @arguments, which must be a possible board. */
LwInput *lw_input_read_first (const LwArguments *arguments, GError **error);

/* Frees @input. */
void lw_input_free (LwInput *input);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwInput, lw_input_free)
