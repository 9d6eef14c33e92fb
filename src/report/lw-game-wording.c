/* A game in everyday words. */

#include "config.h"

#include "report/lw-game-wording.h"

#include <glib/gi18n.h>

#include "report/lw-number.h"

/* The formats are checked where they are marked for translation, by msgfmt. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

static const struct
{
  const char *key;
  const char *text;
} phrases[LW_N_PHRASES] = {
  [LW_PHRASE_PLAYER] = { "player", N_ ("Player %d") },
  /* Translators: the name of a player that the computer plays. */
  [LW_PHRASE_COMPUTER] = { "computer", N_ ("Computer %d") },
  /* Translators: here and below, %s is a name such as "Ana" or "Player 2". */
  [LW_PHRASE_TURN] = { "turn", N_ ("%s’s turn") },
  /* Translators: the same for a name that was typed, which may be a team's. */
  [LW_PHRASE_YOUR_TURN] = { "yourTurn", N_ ("Your turn, %s") },
  [LW_PHRASE_THROWS_AGAIN] = { "throwsAgain", N_ ("%s throws again") },
  /* Translators: "Ana threw 3+4". */
  [LW_PHRASE_THREW] = { "threw", N_ ("%s threw %s") },
  /* Translators: this and the next two end a sentence such as "Ana threw 4: from 3 to 7, …". */
  [LW_PHRASE_CAPTURES] = { "captures", N_ ("sends %s back") },
  [LW_PHRASE_RETURNS] = { "returns", N_ ("is sent back to %d") },
  [LW_PHRASE_RETURNS_TO_START] = { "returnsToStart", N_ ("is sent back to Start") },
  [LW_PHRASE_SITS_OUT] = { "sitsOut", N_ ("%s sits out a turn") },
  [LW_PHRASE_WINS] = { "wins", N_ ("%s won!") },
  /* Translators: the heading of a card with a question. */
  [LW_PHRASE_CARD] = { "card", N_ ("%s landed on %d") },
};

const char *
lw_phrase (LwPhrase phrase)
{
  return _ (phrases[phrase].text);
}

const char *
lw_phrase_get_key (LwPhrase phrase)
{
  return phrases[phrase].key;
}

static gboolean
is_named (const LwGame *game, int seat)
{
  return game->seats != NULL && *game->seats[seat].name != '\0';
}

gboolean
lw_wording_names_players (const LwGame *game)
{
  return game->players > 1 || is_named (game, 0);
}

char *
lw_wording_player (const LwGame *game, int seat)
{
  gboolean computer = game->seats != NULL && game->seats[seat].computer;

  if (is_named (game, seat))
    return g_strdup (game->seats[seat].name);
  return g_strdup_printf (lw_phrase (computer ? LW_PHRASE_COMPUTER : LW_PHRASE_PLAYER), seat + 1);
}

/* Returns the name for a sentence. One in Arabic or Hebrew would turn the words round it about, so
 * it is isolated, after a mark of the sentence's own direction. */
static char *
quote_player (const LwGame *game, int seat)
{
  g_autofree char *name = lw_wording_player (game, seat);

  /* The pattern is compiled at each call, which a game of a million throws would feel. */
  if (g_str_is_ascii (name) || !g_regex_match_simple ("[\\p{Arabic}\\p{Hebrew}]", name, 0, 0))
    return g_steal_pointer (&name);
  return g_strconcat ("\u200e\u2068", name, "\u2069", NULL);
}

char *
lw_wording_of_player (LwPhrase phrase, const LwGame *game, int seat, int square)
{
  g_autofree char *name = quote_player (game, seat);

  if (phrase == LW_PHRASE_TURN && is_named (game, seat))
    phrase = LW_PHRASE_YOUR_TURN;
  return g_strdup_printf (lw_phrase (phrase), name, square);
}

static void
append_leg (GString *text, const LwPlay *play, const LwLeg *leg)
{
  int missed = play->move.turns - 1;

  if (lw_leg_is_of_square (leg))
    g_string_append (text, ", ");
  switch (leg->kind)
    {
    case LW_LEG_FORWARD:
      if (leg->from == 0)
        g_string_append_printf (text, _ ("from Start to %d"), leg->to);
      else
        g_string_append_printf (text, _ ("from %d to %d"), leg->from, leg->to);
      break;
    case LW_LEG_BOUNCE:
      g_string_append_printf (text, _ ("from %d to the end and back to %d"), play->from.square,
                              leg->to);
      break;
    case LW_LEG_ENTER:
      g_string_append (text, _ ("enters on square 1"));
      break;
    case LW_LEG_JUMP:
      g_string_append_printf (
          text, leg->to < leg->from ? _ ("down a snake to %d") : _ ("up a ladder to %d"), leg->to);
      break;
    case LW_LEG_GO:
      if (leg->to == 0)
        g_string_append (text, _ ("goes back to Start"));
      else
        g_string_append_printf (
            text, leg->to < leg->from ? _ ("goes back to %d") : _ ("goes on to %d"), leg->to);
      break;
    case LW_LEG_AGAIN:
      g_string_append (text, _ ("throws again"));
      break;
    case LW_LEG_MISS:
      g_string_append_printf (text, ngettext ("must miss %d turn", "must miss %d turns", missed),
                              missed);
      break;
    case LW_LEG_TOO_FAR:
      g_string_append_printf (text, _ ("too far, stays on %d"), leg->to);
      break;
    case LW_LEG_WAITING:
      g_string_append (text, _ ("waits to enter"));
      break;
    case LW_LEG_PENALTY:
      g_string_append_printf (text, _ ("third in a row, the turn ends on %d"), leg->to);
      break;
    case LW_LEG_RETURN:
      g_string_append (text, ", ");
      if (leg->to == 0)
        g_string_append (text, lw_phrase (LW_PHRASE_RETURNS_TO_START));
      else
        g_string_append_printf (text, lw_phrase (LW_PHRASE_RETURNS), leg->to);
      break;
    case LW_LEG_BLANK:
    default:
      g_string_append_printf (text, _ ("stays on %d"), leg->to);
    }
}

char *
lw_wording_path (const LwPlay *play, const GArray *path)
{
  const LwLeg *legs = &g_array_index (path, LwLeg, 0);
  GString *text = g_string_new (NULL);

  /* A bounce is told in one breath with the leg before it. */
  for (guint i = 0; i < path->len; i++)
    if (i + 1 == path->len || legs[i + 1].kind != LW_LEG_BOUNCE)
      append_leg (text, play, &legs[i]);
  return g_string_free (text, FALSE);
}

static char *
word_throw (const LwThrow *thrown)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < thrown->count; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? "+" : "", thrown->values[i]);
  return g_string_free (text, FALSE);
}

static char *
word_play (const LwGame *game, const LwPlay *play, char gap)
{
  g_autofree char *name = quote_player (game, play->seat);
  g_autofree char *thrown = word_throw (&play->thrown);
  g_autoptr (GArray) path = lw_play_trace (play, game->board);
  g_autofree char *way = lw_wording_path (play, path);
  GString *text = g_string_new (NULL);

  if (lw_wording_names_players (game))
    g_string_append_printf (text, lw_phrase (LW_PHRASE_THREW), name, thrown);
  else
    g_string_append_printf (text, _ ("Threw %s"), thrown);
  g_string_append_printf (text, ":%c%s", gap, way);

  for (int seat = 0; seat < game->players; seat++)
    if (play->captured & 1U << seat)
      {
        g_autofree char *capture = lw_wording_of_player (LW_PHRASE_CAPTURES, game, seat, 0);

        g_string_append_printf (text, ", %s", capture);
      }
  return g_string_free (text, FALSE);
}

char *
lw_wording_play (const LwGame *game, const LwPlay *play)
{
  return word_play (game, play, ' ');
}

char *
lw_wording_play_in_lines (const LwGame *game, const LwPlay *play)
{
  return word_play (game, play, '\n');
}

char *
lw_wording_landing (const LwGame *game, int seat, int square)
{
  if (!lw_wording_names_players (game))
    return g_strdup_printf (_ ("Square %d"), square);
  return lw_wording_of_player (LW_PHRASE_CARD, game, seat, square);
}

char *
lw_wording_sat_out (const LwGame *game, const LwPlay *play, int index)
{
  if (!lw_wording_names_players (game))
    return g_strdup (_ ("Sits out a turn"));
  return lw_wording_of_player (LW_PHRASE_SITS_OUT, game,
                               lw_play_get_sitter (play, game->players, index), 0);
}

char *
lw_wording_game_end (const LwGame *game)
{
  g_autofree char *throws = lw_number_count (game->throws);
  g_autofree char *winner = NULL;

  if (game->winner == LW_NO_WINNER)
    return g_strdup_printf (
        ngettext ("Not won after %s throw.", "Not won after %s throws.", game->throws), throws);
  if (!lw_wording_names_players (game))
    return g_strdup_printf (ngettext ("Won in %s throw.", "Won in %s throws.", game->throws),
                            throws);

  winner = quote_player (game, game->winner);
  return g_strdup_printf (
      ngettext ("%s won after %s throw in all.", "%s won after %s throws in all.", game->throws),
      winner, throws);
}
