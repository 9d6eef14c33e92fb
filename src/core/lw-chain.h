/* The chain: every state that a piece can be in, and where each outcome leads from it.
 *
 * It is the move function written out as a Markov chain, so its readers need know no rules. States
 * 0 to squares are plain: a piece on that square that remembers nothing, whether or not a game can
 * get there. Any states after them are in mid-turn. */

#pragma once

#include "core/lw-move.h"
#include "core/lw-progress.h"

/* See LwMove. */
typedef struct
{
  gint32 next;
  gint16 landed;
  guint8 turns;
  guint8 captures;
} LwStep;

typedef struct
{
  int squares;
  int start; /* the state in which a game begins */
  int win;   /* the state in which it is won */
  int n_states;
  int first_waiting; /* n_states, but see lw_chain_new_with_waits() */
  int n_outcomes;
  int n_rolls;              /* an outcome's chance is its ways out of these */
  gboolean any_capture;     /* whether some step captures */
  gboolean one_throw_turns; /* whether every step uses up exactly one turn */
  gboolean any_wait;        /* whether some step uses up more than one */
  LwChance *chances;        /* by outcome */
  LwPiece *states;          /* by state */
  LwStep *steps;            /* see lw_chain_get_steps() */

  /*< private >*/
  GHashTable *mid_turn; /* from an LwPiece to its state; NULL if all are plain */
} LwChain;

/* Builds the chain of @board. Fails with LW_ERROR_LIMIT rather than grow past LW_MAX_CHAIN_STEPS
 * steps, or with LW_ERROR_CANCELLED. */
LwChain *lw_chain_new (const LwBoard *board, const LwProgress *progress, GError **error);

/* The same within @most_steps, which is no more than that. */
LwChain *lw_chain_new_within (const LwBoard *board,
                              int most_steps,
                              const LwProgress *progress,
                              GError **error);

/* The same as lw_chain_new(), straight from a design that has no impossible problem. */
LwChain *lw_chain_new_for_design (LwDesign *design, const LwProgress *progress, GError **error);

/* Returns @chain for those who count in single turns: no step uses up more than one. Each turn that
 * is sat out is a state of its own, from first_waiting on, whose steps all lead on alike and stand
 * for no throw. */
LwChain *lw_chain_new_with_waits (const LwChain *chain);

/* Frees @chain. */
void lw_chain_free (LwChain *chain);

/* Returns the state of @piece, which moves on the chain's board have made. */
int lw_chain_find_state (const LwChain *chain, LwPiece piece);

/* Returns the steps out of @state, one for each outcome. Those of the win lead to itself. */
static inline const LwStep *
lw_chain_get_steps (const LwChain *chain, int state)
{
  return chain->steps + (gsize) state * chain->n_outcomes;
}

/* Returns the chance of @outcome. */
static inline double
lw_chain_get_chance (const LwChain *chain, int outcome)
{
  return (double) chain->chances[outcome].ways / chain->n_rolls;
}

/* Whether every state is plain, so that a state's number is its square. */
static inline gboolean
lw_chain_is_plain (const LwChain *chain)
{
  return chain->n_states == chain->squares + 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwChain, lw_chain_free)
