/* The shortest route: the least number of throws that can win, and throws that do it. */

#pragma once

#include "core/lw-chain.h"

typedef struct
{
  LwOutcome outcome;
  int from;
  int landed; /* before any jump, or LW_NOT_LANDED */
  int to;     /* where the piece rests */
} LwRouteStep;

/* Returns a shortest route through @chain, a GArray of LwRouteStep for the caller. It is empty if
 * no win is possible. */
GArray *lw_route_find (const LwChain *chain);
