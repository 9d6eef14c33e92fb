/* The mean throws that one player needs: the cheapest exact figure. For the spread as well, ask
 * lw_figures_new() for the headline. */

#pragma once

#include "core/lw-chain.h"
#include "core/lw-progress.h"

/* Returns the mean throws of a game on @chain. It is NAN if the game cannot always be won, if it is
 * too large to compute, if @progress stops the work, or if the chain is past the solver's limit. */
double lw_moments_find_mean (const LwChain *chain, const LwProgress *progress);
