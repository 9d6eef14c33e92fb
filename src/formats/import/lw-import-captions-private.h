/* The captions that come with an imported board. */

#pragma once

#include "formats/import/outline/lw-outline-private.h"

/* Gives the design of @reading the captions and answers in the tables of @outline, each on the
 * square where the jump of its row starts. Those that cannot be kept get a warning. */
void lw_import_captions (LwReading *reading, const LwOutline *outline);
