/* The general kernel: any board, any rules and any number of players, straight from the chain.
 *
 * A throw is a few look-ups that wait for each other. So it is played for a whole group of games
 * before the next, which lets the processor overlap them, and with no branch but for a win. */

#include "analysis/simulation/lw-kernel-private.h"

#include <string.h>

/* The vector extension of GCC and Clang, which compiles for every processor. */
typedef gint32 FourStates __attribute__ ((vector_size (4 * sizeof (gint32))));

static gboolean
prepare (LwSetup *setup)
{
  return TRUE;
}

static void
line_up (const LwSetup *setup, gpointer line, int n_games)
{
  LwGeneralGame *games = line;

  for (int i = 0; i < n_games; i++)
    {
      games[i] = (LwGeneralGame){ .number = i };
      for (int seat = 0; seat < LW_MAX_PLAYERS; seat++)
        games[i].states[seat] = setup->chain->start;
    }
}

/* Sends those of four pieces that are on @square back to @start. */
static inline void
capture (gint32 *states, gint32 square, gint32 start)
{
  FourStates pieces;
  FourStates caught;

  memcpy (&pieces, states, sizeof pieces);
  caught = pieces == square;
  pieces = (pieces & ~caught) | (start & caught);
  memcpy (states, &pieces, sizeof pieces);
}

/* Plays throw @index of the leg for a group. It is inlined once for each value of @exposed, the
 * seats to search for a piece to capture, so that no game pays for a rule that it does not have. */
G_ALWAYS_INLINE static inline void
play_throw (const LwSetup *setup,
            LwGeneralGame *games,
            int n_games,
            const guint16 *hands,
            int index,
            int exposed,
            LwLeg *leg)
{
  const LwChain chain = *setup->chain;
  const LwDeal *deal = &setup->deal;
  const guint16 *row = hands + (gsize) (index / deal->hand_throws) * LW_GROUP_GAMES;
  int in_hand = index % deal->hand_throws;
  guint8 seats[LW_MAX_PLAYERS + 1];

  for (int seat = 0; seat <= LW_MAX_PLAYERS; seat++)
    seats[seat] = seat < setup->options.players ? seat : 0;

  for (int i = 0; i < n_games; i++)
    {
      LwGeneralGame *game = &games[i];
      gsize seat = game->seat;
      const LwStep *step =
          &lw_chain_get_steps (&chain, game->states[seat])[deal->outcomes[row[i]][in_hand]];
      gint32 next = step->next;

      /* A waiting piece's state is its square, and none is -1. */
      for (int first = 0; first < exposed; first += 4)
        capture (&game->states[first], chain.states[next].square | (step->captures - 1),
                 chain.start);
      game->states[seat] = next;
      game->seat = seats[seat + step->ends_turn];

      if (G_UNLIKELY (next == chain.squares))
        {
          /* The game plays on to the end of the leg. From the start, it seldom comes here again. */
          if (!game->won)
            {
              leg->wins[index][seat]++;
              leg->winners[index] = game->number;
            }
          game->won = TRUE;
          game->states[seat] = chain.start;
        }
    }
}

static void
play_group (const LwSetup *setup,
            LwGeneralGame *games,
            int n_games,
            const guint16 *hands,
            LwLeg *leg)
{
  for (int index = 0; index < LW_LEG_THROWS; index++)
    {
      if (!setup->chain->capture || setup->options.players == 1)
        play_throw (setup, games, n_games, hands, index, 0, leg);
      else if (setup->options.players <= 4)
        play_throw (setup, games, n_games, hands, index, 4, leg);
      else
        play_throw (setup, games, n_games, hands, index, LW_MAX_PLAYERS, leg);
    }
}

static gboolean
is_hopeless (const LwSetup *setup, const LwGeneralGame *game)
{
  return setup->reach->winnable != LW_WINNABLE_ALWAYS
         && lw_reach_is_hopeless (setup->reach, setup->chain, game->states, setup->options.players);
}

static int
play_leg (const LwSetup *setup, gpointer line, int n_games, LwDealer *dealer, LwLeg *leg)
{
  LwGeneralGame *games = line;
  int n_left = 0;

  lw_dealer_deal_leg (dealer, n_games);
  for (int first = 0; first < n_games; first += LW_GROUP_GAMES)
    {
      int end = MIN (first + LW_GROUP_GAMES, n_games);

      play_group (setup, &games[first], end - first, lw_dealer_get_hands (dealer, first), leg);
      for (int i = first; i < end; i++)
        {
          LwGeneralGame game = games[i];

          games[n_left] = game;
          n_left += !(game.won | is_hopeless (setup, &games[i]));
        }
    }
  return n_left;
}

const LwKernel lw_kernel_general = {
  .name = "general",
  .game_size = sizeof (LwGeneralGame),
  .prepare = prepare,
  .line_up = line_up,
  .play_leg = play_leg,
};
