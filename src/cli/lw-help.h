/* The text of --help. GOption's own cannot wrap long lines, nor show sections unasked. */

#pragma once

#include "cli/lw-command.h"

/* Prints the list of the NULL-terminated @commands, and what they have in common. */
void lw_help_print_overview (const LwCommand *const *commands);

/* Prints what @command does, its examples and all its options. */
void lw_help_print_command (const LwCommand *command);
