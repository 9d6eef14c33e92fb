/* LwPlayback. It rolls as `ladderworks-cli play` does, so a seed gives the same game in both. */

#include "model/lw-playback.h"

#include "core/lw-text.h"
#include "model/lw-property.h"
#include "model/lw-record.h"
#include "model/lw-shelf.h"
#include "model/lw-survey.h"

struct _LwPlayback
{
  GObject parent_instance;

  LwDocument *document;
  LwRecord *record; /* of the game that is shown, with any throw in motion */
  LwShelf *shelf;
  guint board_number; /* of the board that the shelf belongs to */
  LwBoard *board;
  LwPlaybackState state;
  LwPlayer seats[LW_MAX_PLAYERS];
  gint64 chosen_seed;
  GArray *script; /* of LwThrow, in a replay */

  LwSurvey *survey;
  gboolean skip_wanted; /* once the survey is made */
};

static guint thrown_signal;
static guint changed_signal;
static guint rewritten_signal;
static guint players_changed_signal;
static guint interrupted_signal;
static guint replaying_signal;

G_DEFINE_FINAL_TYPE (LwPlayback, lw_playback, G_TYPE_OBJECT)

static gboolean
last_deed_is (LwPlayback *self, LwDeedKind kind)
{
  return self->record->n_done > 0 && lw_record_has (self->record, self->record->n_done - 1, kind);
}

/* Whether the computer has the turn in a game with people. A table of computers is only watched. */
static gboolean
is_computers_turn (LwPlayback *self)
{
  gboolean any_person = FALSE;

  for (int seat = 0; seat < self->state.game.players; seat++)
    any_person |= !self->seats[seat].computer;
  return any_person && self->seats[lw_playback_state_get_seat (&self->state)].computer;
}

static gboolean
is_won_in_play (LwPlayback *self)
{
  return self->state.game.winner != LW_NO_WINNER && self->state.card == 0
         && !last_deed_is (self, LW_DEED_WATCHED);
}

static void
emit_changed (LwPlayback *self)
{
  LwPlaybackState *state = &self->state;
  /* The computer replies, but does not begin a game, end a pause, or undo a taking back. */
  gboolean replies = self->record->n_done > 0 && !lw_playback_can_redo (self)
                     && !last_deed_is (self, LW_DEED_WATCHED) && is_computers_turn (self);

  state->due = !state->over && state->card == 0 && (state->running || replies);
  state->cheered = is_won_in_play (self);
  state->replay = self->script != NULL;
  state->seed = self->record->seed;
  state->by_seed = self->record->by_seed;
  g_signal_emit (self, changed_signal, 0);
}

static void
judge_game (LwPlayback *self)
{
  LwPlaybackState *state = &self->state;
  int limit = self->script != NULL ? (int) self->script->len : LW_DEFAULT_MAX_THROWS;

  state->hopeless = lw_survey_finds_hopeless (self->survey, &state->game);
  state->over = state->hopeless || state->game.winner != LW_NO_WINNER
                || state->game.throws >= limit;
  state->running &= !state->over;
  if (state->over)
    state->sitter = LW_NOBODY;
}

static LwPlay
play (LwGame *game, const LwThrow *thrown, gboolean returned)
{
  return returned ? lw_game_play_and_return (game, thrown) : lw_game_play (game, thrown);
}

/* Works out what @thrown will do, on a copy of the game. */
static void
begin_motion (LwPlayback *self, const LwThrow *thrown, gboolean returned)
{
  LwGame game = self->state.game;

  self->state.play = play (&game, thrown, returned);
  self->state.moving = TRUE;
  self->state.card = 0;
}

/* Throws fair dice, or takes the next throw of a replay. Unless it is @watched, that is the doing
 * of whoever has the seat. */
static void
begin_throw (LwPlayback *self, gboolean watched)
{
  const LwGame *game = &self->state.game;
  LwDeed deed = { self->seats[game->seat].computer ? LW_DEED_COMPUTER : LW_DEED_PERSON };

  if (watched || self->script != NULL)
    deed.kind = LW_DEED_WATCHED;
  deed.thrown = self->script != NULL
                    ? g_array_index (self->script, LwThrow, game->throws)
                    : lw_dice_roll (&game->board->rules.dice, &self->record->random);
  lw_record_add (self->record, deed);
  begin_motion (self, &deed.thrown, FALSE);
}

static void
turn_up_card (LwPlayback *self)
{
  self->state.card = lw_move_find_card (&self->state.play.move, self->record->design->captions,
                                        self->state.card);
}

/* Begins the next of the turns that are sat out after the last throw, if one is left. */
static void
seat_next_sitter (LwPlayback *self)
{
  LwPlaybackState *state = &self->state;
  LwLogEntry entry = g_array_index (state->log, LwLogEntry, state->log->len - 1);

  state->sitter = LW_NOBODY;
  if (state->over || ++entry.sat_out == entry.play.n_sat_out)
    return;

  state->sitter = lw_play_get_sitter (&entry.play, state->game.players, entry.sat_out);
  g_array_append_val (state->log, entry);
}

static void
end_throw (LwPlayback *self)
{
  LwLogEntry entry = { self->state.play, self->state.game.throws + 1, LW_NOBODY };

  if (!self->state.moving)
    return;

  play (&self->state.game, &self->state.play.thrown, self->state.play.returned);
  g_array_append_val (self->state.log, entry);
  self->state.moving = FALSE;
  if (last_deed_is (self, LW_DEED_PERSON) && !self->state.running)
    turn_up_card (self);
  judge_game (self);
  seat_next_sitter (self);
}

/* Goes on to the point at which somebody can throw. */
static void
hurry (LwPlayback *self)
{
  end_throw (self);
  self->state.card = 0;
  while (self->state.sitter != LW_NOBODY)
    seat_next_sitter (self);
}

/* Plays the record from the start up to its cursor, and leaves the last throw in motion. */
static void
play_record (LwPlayback *self)
{
  const LwRecord *record = self->record;
  LwPlaybackState *state = &self->state;

  self->skip_wanted = FALSE;
  *state = (LwPlaybackState){
    .game = lw_game_begin (self->board, record->design->players),
    .log = g_array_set_size (state->log, 0),
    .sitter = LW_NOBODY,
    .speed = state->speed,
  };
  state->game.seats = self->seats;
  g_signal_emit (self, rewritten_signal, 0);
  judge_game (self);

  for (guint i = 0; i < record->n_done; i++)
    if (!lw_record_has (record, i, LW_DEED_RETURN))
      {
        hurry (self);
        begin_motion (self, &g_array_index (record->deeds, LwDeed, i).thrown,
                      i + 1 < record->n_done && lw_record_has (record, i + 1, LW_DEED_RETURN));
      }
}

/* A card is up again if the game was shelved with it up, or its sending back was taken back. */
static void
show_record (LwPlayback *self)
{
  play_record (self);
  if (self->record->at_card || lw_record_has (self->record, self->record->n_done, LW_DEED_RETURN))
    end_throw (self);
  else
    hurry (self);
  self->record->at_card = FALSE;
  emit_changed (self);
}

static void
on_surveyed (gpointer owner)
{
  LwPlayback *self = owner;

  if (!self->state.moving)
    judge_game (self);
  if (self->skip_wanted)
    lw_playback_skip (self);
  else
    emit_changed (self);
}

/* Shelves the game that is shown, and takes @record, of the document's game, in its place. If that
 * is NULL a new one begins, with the throws of @script unless that is NULL too. */
static void
replace_game (LwPlayback *self, LwRecord *record, GArray *script)
{
  LwDesign *design = lw_document_get_design (self->document);
  guint64 seed = self->chosen_seed != LW_FRESH_SEED ? (guint64) self->chosen_seed
                                                    : lw_random_fresh_seed ();

  if (self->record != NULL)
    {
      self->record->at_card = self->state.card != 0;
      lw_shelf_put (self->shelf, self->record, is_won_in_play (self), design);
    }
  self->record = record != NULL ? record : lw_record_new (design, seed);
  lw_design_set (&self->record->design, design);
  g_clear_pointer (&self->script, g_array_unref);
  self->script = script != NULL ? g_array_ref (script) : NULL;
  show_record (self);
}

static void
on_design_changed (LwPlayback *self)
{
  LwDesign *design = lw_document_get_design (self->document);
  gboolean in_progress = self->state.play.thrown.count > 0 && !self->state.over;
  g_autoptr (LwBoard) old_board = NULL;
  LwRecord *resumed;

  /* The games of another file are no way back for this one. */
  if (self->board_number != lw_document_get_board_number (self->document))
    {
      self->board_number = lw_document_get_board_number (self->document);
      g_clear_pointer (&self->record, lw_record_free);
      lw_shelf_clear (self->shelf);
    }

  if (self->record != NULL && lw_design_same_game (design, self->record->design))
    {
      lw_design_set (&self->record->design, design);
      if (self->state.card != 0 && !lw_captions_show (design->captions, self->state.card))
        lw_playback_close_card (self);
      return;
    }

  old_board = self->board;
  self->board = lw_board_new (design);
  g_clear_pointer (&self->survey, lw_survey_free);
  self->survey = lw_survey_new (design, on_surveyed, self);

  resumed = lw_shelf_take_interrupted (self->shelf, design);
  replace_game (self, resumed, NULL);
  if (in_progress && resumed == NULL)
    g_signal_emit (self, interrupted_signal, 0);
}

static void
lw_playback_finalize (GObject *object)
{
  LwPlayback *self = LW_PLAYBACK (object);

  lw_survey_free (self->survey);
  g_clear_pointer (&self->script, g_array_unref);
  g_array_unref (self->state.log);
  lw_board_free (self->board);
  lw_record_free (self->record);
  lw_shelf_free (self->shelf);
  for (int seat = 0; seat < LW_MAX_PLAYERS; seat++)
    g_free (self->seats[seat].name);
  g_object_unref (self->document);

  G_OBJECT_CLASS (lw_playback_parent_class)->finalize (object);
}

static void
lw_playback_class_init (LwPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_playback_finalize;

  thrown_signal = lw_signal_plain (klass, "thrown");
  changed_signal = lw_signal_plain (klass, "changed");
  rewritten_signal = lw_signal_plain (klass, "rewritten");
  players_changed_signal = lw_signal_plain (klass, "players-changed");
  interrupted_signal = lw_signal_plain (klass, "interrupted");
  replaying_signal = lw_signal_plain (klass, "replaying");
}

static void
lw_playback_init (LwPlayback *self)
{
  self->chosen_seed = LW_FRESH_SEED;
  self->state.log = g_array_new (FALSE, FALSE, sizeof (LwLogEntry));
  self->state.speed = 1;
  self->shelf = lw_shelf_new ();
  for (int seat = 0; seat < LW_MAX_PLAYERS; seat++)
    self->seats[seat].name = g_strdup ("");
}

LwPlayback *
lw_playback_new (LwDocument *document)
{
  LwPlayback *self = g_object_new (LW_TYPE_PLAYBACK, NULL);

  self->document = g_object_ref (document);
  lw_observe (document, "notify::design", on_design_changed, self);
  on_design_changed (self);
  return self;
}

const LwPlaybackState *
lw_playback_get_state (LwPlayback *self)
{
  return &self->state;
}

void
lw_playback_set_player (LwPlayback *self, int seat, const char *name, gboolean computer)
{
  g_return_if_fail (seat >= 0 && seat < LW_MAX_PLAYERS);

  g_free (self->seats[seat].name);
  self->seats[seat] = (LwPlayer){ lw_text_shorten (name, LW_MAX_PLAYER_NAME_LENGTH), computer };
  g_signal_emit (self, players_changed_signal, 0);
  g_signal_emit (self, rewritten_signal, 0);
  emit_changed (self);
}

void
lw_playback_throw (LwPlayback *self)
{
  LwPlaybackState *state = &self->state;
  gboolean was_sitting = state->sitter != LW_NOBODY;

  lw_survey_ask (self->survey);
  if (state->card != 0)
    {
      lw_playback_close_card (self);
      return;
    }

  end_throw (self);
  if (was_sitting)
    seat_next_sitter (self);
  else if (!state->over && state->sitter == LW_NOBODY && state->card == 0)
    {
      begin_throw (self, state->running);
      g_signal_emit (self, thrown_signal, 0);
    }
  emit_changed (self);
}

gboolean
lw_playback_throw_typed (LwPlayback *self, const char *text, GError **error)
{
  LwPlaybackState *state = &self->state;
  LwDeed deed = { LW_DEED_PERSON };

  if (!lw_rules_parse_throw (&self->board->rules, text, &deed.thrown, error))
    return FALSE;

  lw_survey_ask (self->survey);
  g_clear_pointer (&self->script, g_array_unref);
  end_throw (self);
  state->running = FALSE;
  judge_game (self);
  if (state->card == 0)
    for (hurry (self); !state->over && is_computers_turn (self); hurry (self))
      begin_throw (self, FALSE);
  if (!state->over && state->card == 0)
    {
      lw_record_add (self->record, deed);
      self->record->by_seed = FALSE;
      begin_motion (self, &deed.thrown, FALSE);
      g_signal_emit (self, thrown_signal, 0);
    }
  emit_changed (self);
  return TRUE;
}

void
lw_playback_close_card (LwPlayback *self)
{
  if (self->state.card != 0)
    turn_up_card (self);
  /* To go on is to let the answer stand, so its sending back is no longer there to redo. */
  if (self->state.card == 0 && lw_record_has (self->record, self->record->n_done, LW_DEED_RETURN))
    g_array_set_size (self->record->deeds, self->record->n_done);
  emit_changed (self);
}

void
lw_playback_send_back (LwPlayback *self)
{
  if (self->state.card == 0)
    return;

  lw_record_add (self->record, (LwDeed){ LW_DEED_RETURN });
  play_record (self);
  g_signal_emit (self, thrown_signal, 0);
  emit_changed (self);
}

gboolean
lw_playback_can_take_back (LwPlayback *self)
{
  const LwShelved *last = lw_shelf_get_last (self->shelf);

  return self->record->n_done > 0
         || (last != NULL && last->record->n_done > 0
             && lw_design_same_game (last->record->design, self->record->design));
}

void
lw_playback_take_back (LwPlayback *self)
{
  if (self->record->n_done > 0)
    {
      lw_record_step_back (self->record);
      show_record (self);
    }
  else if (lw_playback_can_take_back (self))
    replace_game (self, lw_shelf_take (self->shelf, lw_shelf_get_last (self->shelf)->record), NULL);
}

gboolean
lw_playback_can_redo (LwPlayback *self)
{
  return self->record->n_done < self->record->deeds->len;
}

void
lw_playback_redo (LwPlayback *self)
{
  if (!lw_playback_can_redo (self))
    return;

  lw_record_step_forward (self->record);
  show_record (self);
}

gboolean
lw_playback_can_go_back (LwPlayback *self, gboolean *other_design)
{
  const LwShelved *last = lw_shelf_get_last (self->shelf);

  if (last == NULL || last->won || last->record->design->players == 1
      || lw_record_has_people (self->record, self->record->n_done))
    return FALSE;
  if (other_design != NULL)
    *other_design = !lw_design_same_game (last->record->design, self->record->design);
  return TRUE;
}

/* Gives @document what decides the game of @then. Words and looks stay as they are now. */
static gboolean
restore_game (LwDocument *document, LwDesign *then, GError **error)
{
  LwDesignFields fields = *lw_document_get_design (document);

  fields.squares = then->squares;
  fields.columns = then->columns;
  fields.goal = then->goal;
  fields.rules = then->rules;
  fields.jumps = then->jumps;
  fields.n_jumps = then->n_jumps;
  fields.players = then->players;
  return lw_document_apply (document, &fields, error);
}

gboolean
lw_playback_go_back (LwPlayback *self, GError **error)
{
  gboolean other_design;
  LwRecord *wanted;

  if (!lw_playback_can_go_back (self, &other_design))
    return TRUE;

  wanted = lw_shelf_get_last (self->shelf)->record;
  if (other_design && !restore_game (self->document, wanted->design, error))
    return FALSE;
  /* An interrupted game has come back with its design. */
  if (self->record != wanted)
    replace_game (self, lw_shelf_take (self->shelf, wanted), NULL);
  return TRUE;
}

gboolean
lw_playback_is_precious (LwPlayback *self)
{
  if (lw_record_has_people (self->record, self->record->deeds->len))
    return self->state.game.players > 1 && !is_won_in_play (self);
  return lw_playback_can_go_back (self, NULL);
}

void
lw_playback_settle (LwPlayback *self)
{
  end_throw (self);
  emit_changed (self);
}

void
lw_playback_set_running (LwPlayback *self, gboolean running)
{
  if (running && self->state.over)
    replace_game (self, NULL, NULL);

  self->state.running = running && !self->state.over;
  if (self->state.running)
    self->state.card = 0;
  if (self->state.running && !self->state.moving)
    lw_playback_throw (self);
  else
    emit_changed (self);
}

void
lw_playback_set_speed (LwPlayback *self, double speed)
{
  g_return_if_fail (speed > 0);

  self->state.speed = speed;
}

void
lw_playback_skip (LwPlayback *self)
{
  self->skip_wanted = !lw_survey_ask (self->survey);
  if (self->skip_wanted)
    return;

  for (hurry (self); !self->state.over; hurry (self))
    begin_throw (self, TRUE);
  emit_changed (self);
}

void
lw_playback_restart (LwPlayback *self)
{
  replace_game (self, NULL, NULL);
}

void
lw_playback_set_seed (LwPlayback *self, gint64 seed)
{
  g_return_if_fail (seed >= LW_FRESH_SEED && seed <= LW_MAX_SEED);

  self->chosen_seed = seed;
  replace_game (self, NULL, NULL);
}

void
lw_playback_replay (LwPlayback *self, GArray *throws)
{
  replace_game (self, NULL, throws);
  g_signal_emit (self, replaying_signal, 0);
  lw_playback_set_running (self, TRUE);
}
