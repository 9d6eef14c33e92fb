/* What `generate` is asked for, put together from its options and the file to keep. */

#pragma once

#include "analysis/generator/lw-generator.h"
#include "cli/lw-input.h"

/* Reads the target, the counts, the seed and the time into @request, and gives the target in
 * @target. The request has no design yet. Fails with an LW_USAGE_ERROR. */
gboolean lw_generate_request_read (const LwArguments *arguments,
                                   LwGeneratorRequest *request,
                                   LwTarget *target,
                                   GError **error);

/* Returns the design to search from, with @target: that of @kept, or an empty one if that is NULL.
 * A file with no locks has all its jumps locked. */
LwDesign *lw_generate_request_make_design (const LwArguments *arguments,
                                           const LwInput *kept,
                                           const LwTarget *target,
                                           GError **error);

/* Returns @found with only those locks that the file of @kept had. */
LwDesign *lw_generate_request_restore_locks (LwDesign *found, const LwInput *kept);
