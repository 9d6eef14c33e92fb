/* The mean and the spread of the throws that one player needs: the cheapest exact figures. */

#pragma once

#include "core/lw-chain.h"
#include "core/lw-progress.h"

/* Both are NAN if the game cannot always be won, or if they are too large to compute. */
typedef struct
{
  double mean;
  double sd;
} LwMoments;

/* Returns the mean throws of a game on @chain. It is NAN as in LwMoments, and also if @progress
 * stops the work or the chain is past the solver's limit. */
double lw_moments_find_mean (const LwChain *chain, const LwProgress *progress);

/* Like lw_moments_find_mean(), with the standard deviation too. */
LwMoments lw_moments_find (const LwChain *chain, const LwProgress *progress);
