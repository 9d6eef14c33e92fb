/* Reachability: where a piece can get to, and from where it can still win. No chances are used, so
 * the answers are exact. */

#pragma once

#include "core/lw-chain.h"

typedef enum
{
  LW_WINNABLE_ALWAYS,
  LW_WINNABLE_SOMETIMES,
  LW_WINNABLE_NEVER,
} LwWinnable;

typedef struct
{
  LwWinnable winnable;
  guint8 *reachable; /* by state: whether a game can get there */
  guint8 *can_win;   /* by state: whether a win is possible from there */

  /*< private >*/
  int *regions;
} LwReach;

/* Searches @chain, in time proportional to its steps. */
LwReach *lw_reach_new (const LwChain *chain);

/* Frees @reach. */
void lw_reach_free (LwReach *reach);

/* Whether a game whose @players pieces are in @states is certain never to be won. */
gboolean lw_reach_is_hopeless (const LwReach *reach,
                               const LwChain *chain,
                               const int *states,
                               int players);

/* Returns the squares, rising, on which a piece can come to rest with no win left: a GArray of int
 * for the caller. */
GArray *lw_reach_list_traps (const LwReach *reach, const LwChain *chain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwReach, lw_reach_free)
