/* One game: turn order and capture. */

#include "core/lw-game.h"

LwGame
lw_game_begin (const LwBoard *board, int players)
{
  LwGame game = { .board = board, .players = players, .winner = LW_NO_WINNER };

  g_assert (players >= 1 && players <= LW_MAX_PLAYERS);

  for (int seat = 0; seat < players; seat++)
    game.pieces[seat].square = board->rules.start;
  return game;
}

LwPlay
lw_game_play (LwGame *game, const LwThrow *thrown)
{
  const LwRules *rules = &game->board->rules;
  LwPiece *piece = &game->pieces[game->seat];
  LwPlay play = { .seat = game->seat, .thrown = *thrown, .from = piece->square };

  g_assert (game->winner == LW_NO_WINNER);

  play.move = lw_move (game->board, *piece, lw_rules_judge (rules, thrown));
  *piece = play.move.next;
  game->throws++;

  for (int seat = 0; play.move.captures && seat < game->players; seat++)
    if (seat != play.seat && game->pieces[seat].square == piece->square)
      {
        game->pieces[seat].square = rules->start;
        play.captured |= 1U << seat;
      }

  if (piece->square == game->board->squares)
    game->winner = play.seat;
  else if (play.move.ends_turn)
    game->seat = (game->seat + 1) % game->players;
  return play;
}

gboolean
lw_game_is_hopeless (const LwGame *game, const LwChain *chain, const LwReach *reach)
{
  int states[LW_MAX_PLAYERS];

  if (game->pieces[game->seat].extra_throws > 0)
    return FALSE;

  for (int seat = 0; seat < game->players; seat++)
    states[seat] = game->pieces[seat].square;
  return lw_reach_is_hopeless (reach, chain, states, game->players);
}
