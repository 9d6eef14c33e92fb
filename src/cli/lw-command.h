/* The commands of ladderworks-cli. Each lives in a file of its own, lw-command-NAME.c. */

#pragma once

#include "cli/lw-arguments.h"

#define LW_PROGRAM_NAME "ladderworks-cli"

/* Scripts rely on these numbers. */
typedef enum
{
  LW_EXIT_DONE = 0,
  LW_EXIT_REFUSED = 1,
  LW_EXIT_USAGE = 2,
  LW_EXIT_MISSED = 3,
  LW_EXIT_INTERRUPTED = 130,
} LwExit;

#define LW_ANY_NUMBER_OF_FILES G_MAXINT

/* The summary and the description are marked with N_(), and translated when they are shown. */
typedef struct
{
  const char *name;
  const char *alias;    /* another spelling, or NULL */
  const char *synopsis; /* what must follow the name */
  const char *summary;  /* a line in the list of commands */
  const char *description;
  const char *const *examples; /* what follows the name in each, ending in NULL */
  const GOptionEntry *options; /* besides those that every command has */
  int min_files;
  int max_files;

  /* Does the work, and may set @error, which is never NULL. An LW_USAGE_ERROR or Ctrl+C overrides
   * the status that it returns. */
  LwExit (*run) (const LwArguments *arguments, GError **error);
} LwCommand;

extern const LwCommand lw_command_analyse;
extern const LwCommand lw_command_check;
extern const LwCommand lw_command_compare;
extern const LwCommand lw_command_convert;
extern const LwCommand lw_command_export;
extern const LwCommand lw_command_generate;
extern const LwCommand lw_command_play;
extern const LwCommand lw_command_shortest;
extern const LwCommand lw_command_simulate;
