/* A game in everyday words, for the terminal, the window and the web page. The caller frees what is
 * not const, and all of it is plain text. */

#pragma once

#include "core/lw-game.h"

/* What the page's script has to put together by itself. */
typedef enum
{
  LW_PHRASE_PLAYER,           /* a seat's number */
  LW_PHRASE_COMPUTER,         /* likewise */
  LW_PHRASE_TURN,             /* a name */
  LW_PHRASE_YOUR_TURN,        /* a name */
  LW_PHRASE_THROWS_AGAIN,     /* a name */
  LW_PHRASE_THREW,            /* a name and a throw */
  LW_PHRASE_CAPTURES,         /* a name */
  LW_PHRASE_RETURNS,          /* a square */
  LW_PHRASE_RETURNS_TO_START, /* nothing */
  LW_PHRASE_SITS_OUT,         /* a name */
  LW_PHRASE_WINS,             /* a name */
  LW_PHRASE_CARD,             /* a name and a square */
  LW_N_PHRASES,
} LwPhrase;

/* Returns @phrase as a format for what is listed beside it. */
const char *lw_phrase (LwPhrase phrase);

/* Returns what a script calls @phrase. */
const char *lw_phrase_get_key (LwPhrase phrase);

/* The name in @seat, or else "Player 2" or "Computer 2". */
char *lw_wording_player (const LwGame *game, int seat);

/* "Player 2’s turn": a @phrase that takes a name, said of @seat. It may take a @square too. */
char *lw_wording_of_player (LwPhrase phrase, const LwGame *game, int seat, int square);

/* "from 47 to 51, down a snake to 41", for the @path that lw_play_trace() gives for @play. */
char *lw_wording_path (const LwPlay *play, const GArray *path);

/* "Threw 4: from 47 to 51, down a snake to 41", naming the player if there are several or if they
 * have a name. */
char *lw_wording_play (const LwGame *game, const LwPlay *play);

/* The same, with the throw on a line of its own. */
char *lw_wording_play_in_lines (const LwGame *game, const LwPlay *play);

/* "Ana landed on 7", or "Square 7" for a lone player without a name. */
char *lw_wording_landing (const LwGame *game, int seat, int square);

/* "Player 2 sits out a turn", for turn @index of those that were sat out after @play. */
char *lw_wording_sat_out (const LwGame *game, const LwPlay *play, int index);

/* "Player 2 won after 57 throws in all.", or that the game is not won. */
char *lw_wording_game_end (const LwGame *game);

/* Whether sentences about @game say who is meant. */
gboolean lw_wording_names_players (const LwGame *game);
