/* The page that makes a printed board a whole game. */

#pragma once

#include "core/lw-design.h"
#include "render/print/lw-flow-private.h"

/* Adds the rules of @design, and pieces and dice to cut out. @design must outlive @flow. */
void lw_cut_outs_add (LwFlow *flow, LwDesign *design);
