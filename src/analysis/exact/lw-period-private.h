/* The period of a chain: with some dice a piece can only come back every second or third throw. */

#pragma once

#include "core/lw-chain.h"

/* Returns the least number of throws, or with @in_turns of turns, that is a multiple of the period
 * of every part of @chain that a game can circle in. A part that would take it past a few thousand
 * is left out. */
int lw_period_find (const LwChain *chain, gboolean in_turns);
