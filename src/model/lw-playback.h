/* LwPlayback: the game that is being played or watched on a document's board.
 *
 * A throw is decided at once, and is then *in motion* until whoever shows it calls
 * lw_playback_settle(). Pacing is that caller's business too. A turn that is sat out is a step of
 * the game like a throw, and lasts until the next step is asked for.
 *
 * A game in which a person has thrown is never lost to a new one. It goes on a shelf, from which
 * it comes back when it is asked for, or when the design is again the one that it was played on.
 *
 *   thrown ()           a throw, or the return of a piece, has begun its motion
 *   changed ()          anything that can be read here is different
 *   rewritten ()        so is what the log had already; "changed" follows
 *   players-changed ()  a player has another name or kind
 *   interrupted ()      a game in progress was restarted, because the design changed
 *   replaying ()        a recorded game has been set up */

#pragma once

#include "core/lw-game.h"
#include "model/lw-document.h"

#define LW_TYPE_PLAYBACK (lw_playback_get_type ())
G_DECLARE_FINAL_TYPE (LwPlayback, lw_playback, LW, PLAYBACK, GObject)

/* How long the dice roll before a piece moves, at a natural pace. */
#define LW_ROLL_SECONDS 0.45

/* In place of a seed: draw a fresh one each time. */
#define LW_FRESH_SEED (-1)

/* In place of a seat, or of the index of a turn that is sat out. */
#define LW_NOBODY (-1)

/* A throw, or a turn that was sat out after it. */
typedef struct
{
  LwPlay play;
  int number;  /* of the throw, from 1 */
  int sat_out; /* which of the turns after it, from 0; LW_NOBODY for the throw itself */
} LwLogEntry;

typedef struct
{
  LwGame game;       /* after the last throw that has settled */
  GArray *log;       /* of LwLogEntry: those throws, and the turns sat out so far */
  int sitter;        /* the seat that is sitting out a turn, or LW_NOBODY */
  gboolean moving;   /* whether `play` is in motion */
  LwPlay play;       /* the newest throw; its dice have a count of 0 before the first */
  int card;          /* the square whose card a person has landed on and not put away, or 0 */
  gboolean running;  /* the game is being watched: every throw follows by itself */
  gboolean due;      /* the next step should follow by itself, as it also does for the computer */
  gboolean over;     /* won, hopeless, or at the limit on throws */
  gboolean hopeless; /* nobody can win any more */
  gboolean cheered;  /* it was won in play rather than watched, and no card is left to answer */
  gboolean replay;   /* the throws are those of a recorded game, and the seed means nothing */
  gboolean by_seed;  /* no throw was typed, replaced or sent back, so the seed repeats the game */
  guint64 seed;
  double speed; /* 1 is a natural pace */
} LwPlaybackState;

/* Returns a game about to begin on the board of @document. */
LwPlayback *lw_playback_new (LwDocument *document);

/* Returns the state, which lives as long as @self. */
const LwPlaybackState *lw_playback_get_state (LwPlayback *self);

/* Returns the seat whose turn it is in @state, to throw, to answer or to sit out. */
static inline int
lw_playback_state_get_seat (const LwPlaybackState *state)
{
  if (state->card != 0)
    return state->play.seat;
  return state->sitter != LW_NOBODY ? state->sitter : state->game.seat;
}

/* Gives @seat a @name, which is cleaned and cut to LW_MAX_PLAYER_NAME_LENGTH, and says who plays
 * it. */
void lw_playback_set_player (LwPlayback *self, int seat, const char *name, gboolean computer);

/* Puts a card away, or ends the turn that is being sat out, if there is one. Otherwise it settles
 * any throw in motion, and makes the next unless the game is over, somebody must now sit out, or a
 * card has come up. */
void lw_playback_throw (LwPlayback *self);

/* Plays what real dice showed, written as for lw_rules_parse_throw(), for the next person to throw.
 * Whatever comes before that is hurried, but a card is not passed over: then nothing is played.
 * Fails with the reason, and changes nothing, if the dice cannot give it. */
gboolean lw_playback_throw_typed (LwPlayback *self, const char *text, GError **error);

/* Puts the card away. The next comes up, if the throw met another. */
void lw_playback_close_card (LwPlayback *self);

/* Puts the card away after a wrong answer: see lw_game_play_and_return(). */
void lw_playback_send_back (LwPlayback *self);

/* Takes back the last thing that somebody did, as lw_record_step_back() counts them. At the start
 * of a game it brings back the one before, if that was on this design and is not at its own start.
 * The design is never changed. */
void lw_playback_take_back (LwPlayback *self);
gboolean lw_playback_can_take_back (LwPlayback *self);

/* Does again what was taken back. */
void lw_playback_redo (LwPlayback *self);
gboolean lw_playback_can_redo (LwPlayback *self);

/* Whether an unfinished game of several players is on the shelf, and no person has begun this one.
 * If so, *@other_design (nullable) says whether the design has changed since. */
gboolean lw_playback_can_go_back (LwPlayback *self, gboolean *other_design);

/* Brings that game back. If need be it gives the design the size, jumps, rules and players that it
 * had then, as one undo step, and fails as lw_document_apply() does. */
gboolean lw_playback_go_back (LwPlayback *self, GError **error);

/* Whether an unfinished game of several players, a person among them, would be lost with @self. */
gboolean lw_playback_is_precious (LwPlayback *self);

/* Ends the motion of the newest throw, which then counts. */
void lw_playback_settle (LwPlayback *self);

/* Starts or pauses. Starting a game that is over begins a new one. */
void lw_playback_set_running (LwPlayback *self, gboolean running);

/* Sets the pace, a positive factor. */
void lw_playback_set_speed (LwPlayback *self, double speed);

/* Plays the game out with no motion. That may have to wait a moment for a worker. */
void lw_playback_skip (LwPlayback *self);

/* Begins a new game. */
void lw_playback_restart (LwPlayback *self);

/* Begins a new game, and uses @seed or LW_FRESH_SEED for it and for those that follow. */
void lw_playback_set_seed (LwPlayback *self, gint64 seed);

/* Begins to run the game of @throws, a GArray of LwThrow for the present design. */
void lw_playback_replay (LwPlayback *self, GArray *throws);
