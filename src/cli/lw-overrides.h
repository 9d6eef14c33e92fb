/* The options that take the place of what a file says. Every failure is an LW_USAGE_ERROR. */

#pragma once

#include "cli/lw-arguments.h"
#include "formats/lw-reading.h"

/* Gives what the reader must know, and checks each of the other options by itself, so that a slip
 * is found before anything is read. */
gboolean lw_overrides_prepare (const LwArguments *arguments,
                               LwReadOptions *options,
                               GError **error);

/* Returns @design with the brief, columns, rules, players and pace of @arguments. Its size is left
 * to the reader. Fails if they make no sense together. */
LwDesign *lw_overrides_apply (const LwArguments *arguments, LwDesign *design, GError **error);

/* Returns the players for which to print or generate @design, a result of lw_overrides_apply():
 * those of --players, or else its own if it is for several, or else two. */
int lw_overrides_count_players (const LwArguments *arguments, LwDesign *design);
