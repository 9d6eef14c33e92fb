/* Options that several commands have, each worded and read in one place. */

#include "config.h"

#include "cli/lw-options.h"

#include "core/lw-limits.h"
#include "core/lw-random.h"

const GOptionEntry lw_general_options[] = {
  LW_FLAG ("json", N_ ("Print one JSON object, the same in every locale")),
  LW_FLAG_WITH_LETTER ("help", 'h', N_ ("Show this help")),
  G_OPTION_ENTRY_NULL,
};

const GOptionEntry lw_board_options[] = {
  LW_OPTION ("brief", "standard|custom|free", N_ ("What the design must meet")),
  LW_OPTION ("squares", "N", N_ ("The number of squares")),
  LW_OPTION ("columns", "N", N_ ("The number of squares in a row")),
  LW_FLAG ("zero-based", N_ ("An imported board is numbered from 0: shift it up by one")),
  LW_OPTION ("case", "K", N_ ("Which board to import from a file that holds several")),
  G_OPTION_ENTRY_NULL,
};

/* Named as in lw_rule_keys, with dashes for underscores. */
const GOptionEntry lw_rule_options[] = {
  LW_OPTION ("start", "0|1", N_ ("Begin off the board, or on square 1")),
  LW_OPTION ("finish", "exact|bounce|pass", N_ ("What a throw past the last square does")),
  LW_OPTION ("dice", "DICE", N_ ("Dice such as 1d6 or 2d6, or the faces of one die: 1,1,2,3")),
  LW_OPTION ("again", "never|highest|doubles", N_ ("What earns another throw")),
  LW_OPTION ("third",
             "allowed|forfeit|cancel|restart",
             N_ ("What the third such throw in a row does")),
  LW_OPTION ("enter-on",
             "TOTALS",
             N_ ("Only these totals, such as 1,6, bring a piece on; '' turns this off")),
  LW_FLAG ("chain", N_ ("A jump that ends where another starts takes that one too")),
  LW_FLAG ("no-chain", N_ ("A throw takes one jump at most")),
  LW_FLAG ("capture", N_ ("Landing on another piece sends it back to the start")),
  LW_FLAG ("no-capture", N_ ("Pieces share squares")),
  G_OPTION_ENTRY_NULL,
};

gboolean
lw_options_get_players (const LwArguments *arguments, int *players, GError **error)
{
  return lw_arguments_get_int (arguments, "players", 1, LW_MAX_PLAYERS, players, error);
}

gboolean
lw_options_get_seed (const LwArguments *arguments, guint64 *seed, GError **error)
{
  gint64 value = (gint64) lw_random_fresh_seed ();

  if (!lw_arguments_get_int64 (arguments, "seed", 0, LW_MAX_SEED, &value, error))
    return FALSE;
  *seed = value;
  return TRUE;
}

gboolean
lw_options_get_max_throws (const LwArguments *arguments, int *max_throws, GError **error)
{
  *max_throws = LW_DEFAULT_MAX_THROWS;
  return lw_arguments_get_int (arguments, "max-throws", 1, LW_MAX_THROWS, max_throws, error);
}

gboolean
lw_options_want_json (const LwArguments *arguments)
{
  return lw_arguments_get_flag (arguments, "json", FALSE);
}

gboolean
lw_options_want_csv (const LwArguments *arguments)
{
  return lw_arguments_get_flag (arguments, "csv", FALSE);
}
