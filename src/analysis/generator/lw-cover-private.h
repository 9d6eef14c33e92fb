/* Covers: sets of unlocked jumps that hold one of the two in every crossing that has an unlocked
 * one. Whatever removes those crossings moves all the jumps of some cover. */

#pragma once

#include "analysis/generator/lw-crossings.h"
#include "core/lw-random.h"

/* Returns a cover of the @crossings of @design, from which no jump could be left out: a GArray of
 * indexes for the caller. With a @noise of 1 it is the smallest or nearly so, and chance only
 * breaks ties. With more, any such cover can come. */
GArray *lw_cover_draw (LwDesign *design, const GArray *crossings, double noise, LwRandom *random);
