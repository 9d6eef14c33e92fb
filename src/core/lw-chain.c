/* Building the chain, by asking the move function about every state and outcome. */

#include "config.h"

#include "core/lw-chain.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"

#define STEPS_BETWEEN_UPDATES (1 << 18)

static guint
hash_piece (gconstpointer piece)
{
  const guint8 *bytes = piece;
  guint hash = 0;

  for (gsize i = 0; i < sizeof (LwPiece); i++)
    hash = 257 * hash + bytes[i];
  return hash;
}

static gboolean
pieces_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (LwPiece)) == 0;
}

int
lw_chain_find_state (const LwChain *chain, LwPiece piece)
{
  if (lw_piece_is_plain (piece))
    return piece.square;
  return GPOINTER_TO_INT (g_hash_table_lookup (chain->mid_turn, &piece));
}

/* Returns the state of a mid-turn @piece, adding it to @pieces, which are by state, if it is new.
 */
static int
add_state (LwChain *chain, GArray *pieces, LwPiece piece)
{
  int state;

  if (chain->mid_turn == NULL)
    chain->mid_turn = g_hash_table_new_full (hash_piece, pieces_equal, g_free, NULL);

  state = lw_chain_find_state (chain, piece);
  if (state == 0)
    {
      state = (int) pieces->len;
      g_array_append_val (pieces, piece);
      g_hash_table_insert (chain->mid_turn, g_memdup2 (&piece, sizeof piece),
                           GINT_TO_POINTER (state));
    }
  return state;
}

static void
fill_steps (LwChain *chain, const LwBoard *board, GArray *pieces, int state)
{
  LwPiece piece = g_array_index (pieces, LwPiece, state);
  LwStep *steps = chain->steps + (gsize) state * chain->n_outcomes;

  for (int i = 0; i < chain->n_outcomes; i++)
    {
      LwMove move = state == chain->win
                        ? (LwMove){ .next = piece, .landed = LW_NOT_LANDED, .turns = 1 }
                        : lw_move (board, piece, chain->chances[i].outcome, NULL);

      steps[i] = (LwStep){ lw_piece_is_plain (move.next) ? move.next.square
                                                         : add_state (chain, pieces, move.next),
                           (gint16) move.landed, move.turns, move.captures };
      chain->any_capture |= move.captures;
      chain->any_wait |= move.turns > 1;
      chain->one_throw_turns &= move.turns == 1;
    }
}

static gboolean
check_size (const LwChain *chain, const GArray *pieces, int most_steps, GError **error)
{
  if ((gint64) pieces->len * chain->n_outcomes <= most_steps)
    return TRUE;

  g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
               _ ("These rules on %d squares allow more different moves than the limit of %'d. Use "
                  "smaller dice, fewer squares or another rule for the third throw."),
               chain->squares, most_steps);
  return FALSE;
}

/* Asks about every state in turn. The answers may name new states, which join the end of the list
 * and are asked about in the next pass. */
static gboolean
explore (LwChain *chain,
         const LwBoard *board,
         GArray *pieces,
         int most_steps,
         const LwProgress *progress,
         GError **error)
{
  int steps_to_update = STEPS_BETWEEN_UPDATES;

  while (chain->n_states < (int) pieces->len)
    {
      int n_known = (int) pieces->len;

      chain->steps = g_renew (LwStep, chain->steps, (gsize) n_known * chain->n_outcomes);
      for (; chain->n_states < n_known; chain->n_states++)
        {
          fill_steps (chain, board, pieces, chain->n_states);
          steps_to_update -= chain->n_outcomes;
          if (steps_to_update > 0)
            continue;

          steps_to_update = STEPS_BETWEEN_UPDATES;
          if (!check_size (chain, pieces, most_steps, error)
              || !lw_progress_check (progress, (double) chain->n_states / pieces->len, error))
            return FALSE;
        }
      if (!check_size (chain, pieces, most_steps, error))
        return FALSE;
    }
  return TRUE;
}

LwChain *
lw_chain_new (const LwBoard *board, const LwProgress *progress, GError **error)
{
  return lw_chain_new_within (board, LW_MAX_CHAIN_STEPS, progress, error);
}

LwChain *
lw_chain_new_within (const LwBoard *board,
                     int most_steps,
                     const LwProgress *progress,
                     GError **error)
{
  g_autoptr (LwChain) chain = g_new0 (LwChain, 1);
  GArray *pieces = g_array_sized_new (FALSE, FALSE, sizeof (LwPiece), board->squares + 1);
  LwChance chances[LW_MAX_OUTCOMES];
  gboolean finished;

  chain->squares = board->squares;
  chain->start = board->rules.start;
  chain->win = board->goal;
  chain->one_throw_turns = TRUE;
  chain->n_outcomes = lw_rules_list_chances (&board->rules, chances, &chain->n_rolls);
  chain->chances = g_memdup2 (chances, chain->n_outcomes * sizeof *chances);

  g_array_set_size (pieces, board->squares + 1);
  for (int square = 0; square <= board->squares; square++)
    g_array_index (pieces, LwPiece, square) = (LwPiece){ .square = square };

  finished = explore (chain, board, pieces, most_steps, progress, error);
  chain->first_waiting = chain->n_states;
  chain->states = (LwPiece *) g_array_free (pieces, FALSE);
  return finished ? g_steal_pointer (&chain) : NULL;
}

LwChain *
lw_chain_new_for_design (LwDesign *design, const LwProgress *progress, GError **error)
{
  g_autoptr (LwBoard) board = lw_board_new (design);

  return lw_chain_new (board, progress, error);
}

LwChain *
lw_chain_new_with_waits (const LwChain *chain)
{
  LwChain *slow = g_memdup2 (chain, sizeof *chain);
  gsize n_steps = (gsize) chain->n_states * chain->n_outcomes;
  /* By state: where the wait for it begins. Whoever rests on a square waits equally long. */
  g_autofree int *wait_for = g_new0 (int, chain->n_states);
  GArray *states = g_array_new (FALSE, FALSE, sizeof (LwPiece));
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (LwStep));

  g_array_append_vals (states, chain->states, chain->n_states);
  g_array_append_vals (steps, chain->steps, n_steps);
  for (gsize i = 0; i < n_steps; i++)
    {
      LwStep step = chain->steps[i];

      if (step.turns <= 1)
        continue;
      if (wait_for[step.next] == 0)
        {
          wait_for[step.next] = (int) states->len;
          for (int left = step.turns - 1; left > 0; left--)
            {
              LwStep on = { left > 1 ? (int) states->len + 1 : step.next, LW_NOT_LANDED, 1 };

              g_array_append_val (states, chain->states[step.next]);
              for (int outcome = 0; outcome < chain->n_outcomes; outcome++)
                g_array_append_val (steps, on);
            }
        }
      g_array_index (steps, LwStep, i) = (LwStep){ wait_for[step.next], step.landed, 1 };
    }

  slow->n_states = (int) states->len;
  slow->any_wait = FALSE;
  slow->chances = g_memdup2 (chain->chances, chain->n_outcomes * sizeof *chain->chances);
  slow->states = (LwPiece *) g_array_free (states, FALSE);
  slow->steps = (LwStep *) g_array_free (steps, FALSE);
  slow->mid_turn = NULL;
  return slow;
}

void
lw_chain_free (LwChain *chain)
{
  g_clear_pointer (&chain->mid_turn, g_hash_table_unref);
  g_free (chain->chances);
  g_free (chain->states);
  g_free (chain->steps);
  g_free (chain);
}
