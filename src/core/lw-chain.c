/* Building the chain, by asking the move function about every state and outcome. */

#include "config.h"

#include "core/lw-chain.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"

/* Returns a bound on the states. A turn can be on any square after one extra throw or two. If it
 * must also remember where it began, each beginning leads to a square for each earning outcome,
 * and then for each pair of them. */
static gint64
bound_states (const LwBoard *board, const LwChance *chances, int n_outcomes)
{
  gint64 squares = board->squares + 1;
  gint64 earning = 0;

  for (int i = 0; i < n_outcomes; i++)
    earning += chances[i].outcome.earns_another;

  if (earning == 0 || board->rules.third == LW_THIRD_ALLOWED)
    return squares;
  if (board->rules.third != LW_THIRD_CANCEL)
    return 3 * squares;
  return squares * (1 + MIN (earning, squares) + MIN (earning * earning, squares));
}

/* Returns the state of a mid-turn @piece, adding it to the chain if it is new. */
static int
find_mid_turn_state (LwChain *chain, GHashTable **known, LwPiece piece)
{
  int width = chain->squares + 1;
  gpointer key =
      GINT_TO_POINTER ((piece.extra_throws * width + piece.turn_start) * width + piece.square);
  int state;

  if (*known == NULL)
    *known = g_hash_table_new (NULL, NULL);

  state = GPOINTER_TO_INT (g_hash_table_lookup (*known, key));
  if (state == 0)
    {
      state = chain->n_states++;
      chain->states[state] = piece;
      g_hash_table_insert (*known, key, GINT_TO_POINTER (state));
    }
  return state;
}

static void
fill_steps (LwChain *chain, const LwBoard *board)
{
  g_autoptr (GHashTable) mid_turn_states = NULL;
  LwStep *step = chain->steps;

  for (int square = 0; square <= chain->squares; square++)
    chain->states[chain->n_states++] = (LwPiece){ .square = square };

  /* The list of states grows while it is walked. */
  for (int state = 0; state < chain->n_states; state++)
    for (int i = 0; i < chain->n_outcomes; i++, step++)
      {
        LwMove move;

        if (state == chain->squares)
          {
            *step = (LwStep){ .next = state, .landed = LW_NOT_LANDED, .ends_turn = TRUE };
            continue;
          }

        move = lw_move (board, chain->states[state], chain->chances[i].outcome);
        *step = (LwStep){ move.next.square, (gint16) move.landed, move.ends_turn, move.captures };
        if (move.next.extra_throws > 0)
          step->next = find_mid_turn_state (chain, &mid_turn_states, move.next);
      }
}

LwChain *
lw_chain_new (const LwBoard *board, GError **error)
{
  LwChance chances[LW_MAX_OUTCOMES];
  int n_rolls;
  int n_outcomes = lw_rules_list_chances (&board->rules, chances, &n_rolls);
  gint64 max_states = bound_states (board, chances, n_outcomes);
  LwChain *chain;

  if (max_states * n_outcomes > LW_MAX_CHAIN_STEPS)
    {
      g_set_error (
          error, LW_ERROR, LW_ERROR_LIMIT,
          _ ("These rules on %d squares allow up to %'lld different moves, and the limit is "
             "%'d. Use smaller dice, fewer squares or another rule for the third throw."),
          board->squares, (long long) max_states * n_outcomes, LW_MAX_CHAIN_STEPS);
      return NULL;
    }

  chain = g_new (LwChain, 1);
  *chain = (LwChain){
    .squares = board->squares,
    .start = board->rules.start,
    .n_outcomes = n_outcomes,
    .n_rolls = n_rolls,
    .capture = board->rules.capture,
    .chances = g_memdup2 (chances, n_outcomes * sizeof *chances),
    .states = g_new (LwPiece, max_states),
    .steps = g_new (LwStep, max_states * n_outcomes),
  };
  fill_steps (chain, board);
  return chain;
}

LwChain *
lw_chain_new_for_design (LwDesign *design, GError **error)
{
  g_autoptr (LwBoard) board = lw_board_new (design);

  return lw_chain_new (board, error);
}

void
lw_chain_free (LwChain *chain)
{
  g_free (chain->chances);
  g_free (chain->states);
  g_free (chain->steps);
  g_free (chain);
}
