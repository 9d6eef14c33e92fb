/* The chain: every state that a piece can be in, and where each outcome leads from it.
 *
 * It is the move function written out as a table, so its readers need know no rules. States 0 to
 * squares are a piece on that square with nothing remembered of its turn, whether or not a game can
 * get there. State `squares` is the win. Any states after it are in mid-turn, and exist only when
 * a third throw in a row is punished. */

#pragma once

#include "core/lw-move.h"

/* See LwMove. */
typedef struct
{
  gint32 next;
  gint16 landed;
  guint8 ends_turn;
  guint8 captures;
} LwStep;

typedef struct
{
  int squares;
  int start; /* the state in which a game begins */
  int n_states;
  int n_outcomes;
  int n_rolls;       /* an outcome's chance is its ways out of these */
  gboolean capture;  /* whether the capture rule is on */
  LwChance *chances; /* by outcome */
  LwPiece *states;   /* by state */
  LwStep *steps;     /* see lw_chain_get_steps() */
} LwChain;

/* Builds the chain of @board. Fails with LW_ERROR_LIMIT, before allocating, if it could have more
 * than LW_MAX_CHAIN_STEPS steps. */
LwChain *lw_chain_new (const LwBoard *board, GError **error);

/* The same, straight from a design that has no impossible problem. */
LwChain *lw_chain_new_for_design (LwDesign *design, GError **error);

/* Frees @chain. */
void lw_chain_free (LwChain *chain);

/* Returns the steps out of @state, one for each outcome. Those of the win lead to itself. */
static inline const LwStep *
lw_chain_get_steps (const LwChain *chain, int state)
{
  return chain->steps + (gsize) state * chain->n_outcomes;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwChain, lw_chain_free)
