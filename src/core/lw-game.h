/* One game: turn order and capture. It is handed its throws, so it knows nothing of chance. */

#pragma once

#include "core/lw-captions.h"
#include "core/lw-reach.h"

#define LW_NO_WINNER (-1)

/* Who is in a seat. It makes no difference to the game. */
typedef struct
{
  char *name; /* "" for none */
  gboolean computer;
} LwPlayer;

/* Seats count from 0 here, and from 1 wherever users see them. */
typedef struct
{
  const LwBoard *board;  /* borrowed */
  const LwPlayer *seats; /* by seat and borrowed, or NULL if nobody has a name */
  int players;
  int seat; /* who throws next */
  int winner;
  int throws; /* of all players */
  int round;  /* from 1 */
  LwPiece pieces[LW_MAX_PLAYERS];
  guint8 waits[LW_MAX_PLAYERS]; /* the turns that each player has yet to sit out */
} LwGame;

/* What one throw did. */
typedef struct
{
  int seat;
  LwThrow thrown;
  LwPiece from;
  LwMove move;
  guint captured; /* a bit for each seat that was sent back to the start */
  /* The turns that were then sat out before anybody could throw again: they go round the table,
   * beginning with the next seat. */
  int n_sat_out;
  gboolean returned; /* see lw_game_play_and_return() */
} LwPlay;

/* Returns a game about to begin on @board, which must outlive it. */
LwGame lw_game_begin (const LwBoard *board, int players);

/* Plays @thrown for the seat whose turn it is. The game must not be won yet. */
LwPlay lw_game_play (LwGame *game, const LwThrow *thrown);

/* The same for a player who then gave a wrong answer. The throw counts, but the piece returns to
 * where it came from, nothing that it did on the way holds, and the turn is over. */
LwPlay lw_game_play_and_return (LwGame *game, const LwThrow *thrown);

/* Returns the next square with a caption or a picture among those on which @move landed and came to
 * rest: the first if @after is 0, and otherwise the one after that. It is 0 if there is none. */
int lw_move_find_card (const LwMove *move, const LwCaptions *captions, int after);

/* Returns the seat that sat out turn @index, from 0, of those that followed @play. */
static inline int
lw_play_get_sitter (const LwPlay *play, int players, int index)
{
  return (play->seat + 1 + index) % players;
}

/* Returns the path of the piece in @play on @board: a GArray of LwLeg for the caller. */
GArray *lw_play_trace (const LwPlay *play, const LwBoard *board);

/* Whether nobody can win any more, given the chain of the game's board and its reach. */
gboolean lw_game_is_hopeless (const LwGame *game, const LwChain *chain, const LwReach *reach);

/* Whether a game that people follow should be given up: it is hopeless, and no row of extra throws
 * is being counted. */
gboolean lw_game_should_give_up (const LwGame *game, const LwChain *chain, const LwReach *reach);
