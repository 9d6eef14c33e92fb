/* One game: turn order and capture. */

#include "core/lw-game.h"

LwGame
lw_game_begin (const LwBoard *board, int players)
{
  LwGame game = { .board = board, .players = players, .winner = LW_NO_WINNER, .round = 1 };

  g_assert (players >= 1 && players <= LW_MAX_PLAYERS);

  for (int seat = 0; seat < players; seat++)
    game.pieces[seat].square = board->rules.start;
  return game;
}

/* Ends the turn of a player who must then sit out @turns_to_miss more, and goes on to the first who
 * need not wait. Returns how many turns were sat out on the way. A wait is the player's and not the
 * piece's, so being captured does not end it. */
static int
pass_turn (LwGame *game, int turns_to_miss)
{
  game->waits[game->seat] = turns_to_miss;
  for (int n_sat_out = 0;; n_sat_out++)
    {
      game->seat = (game->seat + 1) % game->players;
      game->round += game->seat == 0;
      if (game->waits[game->seat] == 0)
        return n_sat_out;
      game->waits[game->seat]--;
    }
}

LwPlay
lw_game_play (LwGame *game, const LwThrow *thrown)
{
  const LwRules *rules = &game->board->rules;
  LwPiece *piece = &game->pieces[game->seat];
  LwPlay play = { .seat = game->seat, .thrown = *thrown, .from = *piece };

  g_assert (game->winner == LW_NO_WINNER);

  /* The rules say where the throw takes the piece, jumps included. */
  play.move = lw_move (game->board, *piece, lw_rules_judge (rules, thrown), NULL);
  *piece = play.move.next;
  game->throws++;

  /* Any other piece on that square may have to begin again. */
  for (int seat = 0; play.move.captures && seat < game->players; seat++)
    if (seat != play.seat && game->pieces[seat].square == piece->square)
      {
        game->pieces[seat].square = rules->start;
        play.captured |= 1U << seat;
      }

  /* The game is over, or the next player has a turn, or the same one throws again. */
  if (play.move.wins)
    game->winner = play.seat;
  else if (play.move.turns > 0)
    play.n_sat_out = pass_turn (game, play.move.turns - 1);
  return play;
}

LwPlay
lw_game_play_and_return (LwGame *game, const LwThrow *thrown)
{
  LwPiece *piece = &game->pieces[game->seat];
  LwPlay play = { .seat = game->seat, .thrown = *thrown, .from = *piece, .returned = TRUE };

  play.move = (LwMove){ .next.square = piece->square, .landed = LW_NOT_LANDED, .turns = 1 };
  *piece = play.move.next;
  game->throws++;
  play.n_sat_out = pass_turn (game, 0);
  return play;
}

int
lw_move_find_card (const LwMove *move, const LwCaptions *captions, int after)
{
  int rest = move->next.square;

  if (move->landed == LW_NOT_LANDED || after == rest)
    return 0;
  if (after == 0 && lw_captions_show (captions, move->landed))
    return move->landed;
  return lw_captions_show (captions, rest) ? rest : 0;
}

GArray *
lw_play_trace (const LwPlay *play, const LwBoard *board)
{
  GArray *path = lw_move_trace (board, play->from, lw_rules_judge (&board->rules, &play->thrown));
  LwLeg last = g_array_index (path, LwLeg, path->len - 1);

  if (!play->returned)
    return path;

  if (last.kind == LW_LEG_AGAIN || last.kind == LW_LEG_MISS)
    g_array_set_size (path, path->len - 1);
  return g_array_append_vals (path, &(LwLeg){ LW_LEG_RETURN, last.to, play->from.square }, 1);
}

gboolean
lw_game_is_hopeless (const LwGame *game, const LwChain *chain, const LwReach *reach)
{
  int states[LW_MAX_PLAYERS];

  for (int seat = 0; seat < game->players; seat++)
    states[seat] = lw_chain_find_state (chain, game->pieces[seat]);
  return lw_reach_is_hopeless (reach, chain, states, game->players);
}

gboolean
lw_game_should_give_up (const LwGame *game, const LwChain *chain, const LwReach *reach)
{
  return lw_piece_is_plain (game->pieces[game->seat]) && lw_game_is_hopeless (game, chain, reach);
}
