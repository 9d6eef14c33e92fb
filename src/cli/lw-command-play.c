/* ladderworks-cli play: one game, move by move, with fair dice or with given throws. */

#include "config.h"

#include "cli/lw-command.h"
#include "cli/lw-input.h"
#include "cli/lw-meter.h"
#include "cli/lw-options.h"
#include "cli/lw-terminal.h"
#include "cli/lw-usage.h"
#include "formats/results/lw-json.h"
#include "report/lw-game-wording.h"

/* A game and its record. */
typedef struct
{
  LwGame game;
  GArray *plays; /* of LwPlay */
  int max_throws;
  gboolean hopeless;
} Match;

static gboolean
goes_on (const Match *match)
{
  return match->game.winner == LW_NO_WINNER && match->game.throws < match->max_throws;
}

static void
play_throw (Match *match, const LwThrow *thrown)
{
  LwPlay play = lw_game_play (&match->game, thrown);

  g_array_append_val (match->plays, play);
}

/* Throws that come after the end are still read, so that a slip among them is never missed. */
static gboolean
play_given (Match *match, const char *list, GError **error)
{
  g_auto (GStrv) texts = g_strsplit (list, ",", -1);

  for (int i = 0; texts[i] != NULL; i++)
    {
      LwThrow thrown;

      if (!lw_rules_parse_throw (&match->game.board->rules, texts[i], &thrown, error))
        return lw_usage_blame (error, "throws");
      if (goes_on (match))
        play_throw (match, &thrown);
    }
  return TRUE;
}

static void
play_at_random (Match *match, guint64 seed)
{
  const LwBoard *board = match->game.board;
  g_autoptr (LwMeter) meter = lw_meter_start ("");
  /* Rules with too many states for a chain can still be played, only not given up early. */
  g_autoptr (LwChain) chain = lw_chain_new (board, &meter->progress, NULL);
  g_autoptr (LwReach) reach = chain != NULL ? lw_reach_new (chain) : NULL;
  LwRandom random;

  lw_random_init (&random, seed, 0);
  while (goes_on (match) && !lw_meter_was_interrupted ())
    {
      LwThrow thrown = lw_dice_roll (&board->rules.dice, &random);

      match->hopeless = reach != NULL && lw_game_should_give_up (&match->game, chain, reach);
      if (match->hopeless)
        break;
      play_throw (match, &thrown);
    }
}

static void
print_match (const Match *match, LwDesign *design, const guint64 *seed)
{
  g_autofree char *last_number = g_strdup_printf ("%u", match->plays->len);
  int width = (int) strlen (last_number);

  lw_terminal_print_heading (design);
  for (guint i = 0; i < match->plays->len; i++)
    {
      const LwPlay *play = &g_array_index (match->plays, LwPlay, i);
      g_autofree char *line = lw_wording_play (&match->game, play);

      lw_terminal_print ("  %*u  %s\n", width, i + 1, line);
      for (int turn = 0; turn < play->n_sat_out; turn++)
        {
          lw_terminal_print ("  %*s  ", width, "");
          lw_terminal_take_line (lw_wording_sat_out (&match->game, play, turn));
        }
    }
  if (match->plays->len > 0)
    lw_terminal_print ("\n");
  lw_terminal_take_line (lw_wording_game_end (&match->game));
  if (seed != NULL)
    lw_terminal_take_line (lw_terminal_word_seed (*seed));
}

static void
warn_if_unfinished (const Match *match)
{
  if (match->hopeless)
    lw_terminal_warn (NULL, _ ("The game was stopped, since nobody can win it any more."));
  else if (match->game.winner == LW_NO_WINNER && match->game.throws == match->max_throws)
    lw_terminal_warn (NULL, _ ("The game was stopped at the limit set by --max-throws."));
}

static LwExit
run (const LwArguments *arguments, GError **error)
{
  const char *given = lw_arguments_get (arguments, "throws");
  g_autoptr (GArray) plays = g_array_new (FALSE, FALSE, sizeof (LwPlay));
  g_autoptr (LwInput) input = NULL;
  g_autoptr (LwBoard) board = NULL;
  Match match = { .plays = plays };
  int players = 1;
  guint64 seed;

  if (!lw_arguments_exclude (arguments, "seed", "throws", error)
      || !lw_options_get_players (arguments, &players, error)
      || !lw_options_get_seed (arguments, &seed, error)
      || !lw_options_get_max_throws (arguments, &match.max_throws, error))
    return LW_EXIT_USAGE;
  input = lw_input_read_first (arguments, error);
  if (input == NULL)
    return LW_EXIT_REFUSED;

  board = lw_board_new (input->design);
  match.game = lw_game_begin (board, players);
  if (given == NULL)
    play_at_random (&match, seed);
  else if (!play_given (&match, given, error))
    return LW_EXIT_USAGE;

  if (lw_options_want_json (arguments))
    lw_terminal_take_json (lw_json_from_game (&match.game, plays, given == NULL ? &seed : NULL));
  else
    print_match (&match, input->design, given == NULL ? &seed : NULL);
  warn_if_unfinished (&match);
  return LW_EXIT_DONE;
}

static const char *const examples[] = {
  "garden.ladders --players 3",
  "thirty.ladders --throws 2,6,2",
  "garden.ladders --dice 2d6 --again doubles --throws 3+3,5",
  NULL,
};

static const GOptionEntry options[] = {
  LW_OPTION_GAME_PLAYERS,
  LW_OPTION_SEED,
  LW_OPTION ("throws", "LIST", N_ ("Play these throws in order: 3,6,2, or 3+4,6+6 for two dice")),
  LW_OPTION_MAX_THROWS,
  G_OPTION_ENTRY_NULL,
};

const LwCommand lw_command_play = {
  .name = "play",
  .synopsis = "FILE",
  .summary = N_ ("Play one game and show every move"),
  .description = N_ ("Plays one game and shows every move. With --throws it plays the throws that "
                     "you give, until somebody wins or they run out."),
  .examples = examples,
  .options = options,
  .min_files = 1,
  .max_files = 1,
  .run = run,
};
