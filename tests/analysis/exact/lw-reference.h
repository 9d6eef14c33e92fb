/* Textbook answers to check the exact figures against. They share only the chain with them. */

#pragma once

#include "core/lw-chain.h"

/* Solves (I - Q) x = @rewards in place, by dense Gaussian elimination with row swaps, over the
 * states flagged in @included. The others are worth 0. NULL includes all but the win. */
void lw_reference_solve (const LwChain *chain, const guint8 *included, double *rewards);

/* Moves @mass, by state, on by one throw, and returns the chance of winning on it. */
double lw_reference_throw (const LwChain *chain, double *mass);

/* Returns the chance that a game lasts longer than @throws, by squaring the chain's matrix in
 * extended precision. */
double lw_reference_left (const LwChain *chain, guint64 throws);
