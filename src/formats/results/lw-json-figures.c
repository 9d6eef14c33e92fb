/* Exact figures as JSON. */

#include "formats/results/lw-json-private.h"

#include <math.h>

static const char *const winnable_names[] = {
  [LW_WINNABLE_ALWAYS] = "always",
  [LW_WINNABLE_SOMETIMES] = "sometimes",
  [LW_WINNABLE_NEVER] = "never",
};

static const char *const finding_codes[] = {
  [LW_FINDING_TRAP] = "trap",
  [LW_FINDING_NEVER_TAKEN] = "never-taken",
  [LW_FINDING_RARELY_TAKEN] = "rarely-taken",
  [LW_FINDING_LADDER_LENGTHENS] = "ladder-lengthens",
  [LW_FINDING_SNAKE_SHORTENS] = "snake-shortens",
  [LW_FINDING_LATE_FALL] = "late-fall",
  [LW_FINDING_LONG_WAIT] = "long-wait",
};

static json_t *
make_reals (const double *values, int n_values)
{
  json_t *list = json_array ();

  for (int i = 0; i < n_values; i++)
    json_array_append_new (list, lw_json_real (values[i]));
  return list;
}

/* Means over a game are given only if every game ends, even those that would stay finite. */
static json_t *
make_mean (LwFigures *figures, double value)
{
  return figures->winnable == LW_WINNABLE_ALWAYS ? lw_json_real (value) : json_null ();
}

static json_t *
make_throws (LwFigures *figures)
{
  json_t *percentiles = json_object ();

  for (int i = 0; i < LW_N_PERCENTILES; i++)
    {
      g_autofree char *level = g_strdup_printf ("%d", lw_percentile_levels[i]);

      json_object_set_new (percentiles, level, lw_json_whole (figures->percentiles[i]));
    }
  return json_pack ("{so so so so}", "mean", lw_json_real (figures->mean), "sd",
                    lw_json_real (figures->sd), "mode", lw_json_whole (figures->mode),
                    "percentiles", percentiles);
}

static json_t *
make_feel (const LwFeel *feel)
{
  if (isnan (feel->lead_changes))
    return json_null ();
  return json_pack ("{sf sf sf sf sf}", "lead_changes", feel->lead_changes, "early_leader_wins",
                    feel->early_leader_wins, "close_finish", feel->close_finish, "idle_throws",
                    feel->idle_throws, "worst_fall", feel->worst_fall);
}

static json_t *
make_players (const LwPlayersFigures *together, double seconds_per_throw)
{
  double pace = lw_throws_to_minutes (1, seconds_per_throw);
  json_t *players = json_object ();

  json_object_set_new (players, "count", json_integer (together->count));
  json_object_set_new (players, "rounds_mean", lw_json_real (together->rounds_mean));
  json_object_set_new (players, "win_chance",
                       isfinite (together->win_chance[0])
                           ? make_reals (together->win_chance, together->count)
                           : json_null ());
  json_object_set_new (players, "throws_mean", lw_json_real (together->throws_mean));
  json_object_set_new (players, "minutes_mean", lw_json_real (pace * together->throws_mean));
  json_object_set_new (players, "minutes_median", lw_json_real (pace * together->throws_median));
  json_object_set_new (players, "minutes_p90", lw_json_real (pace * together->throws_p90));
  json_object_set_new (players, "minutes_p10", lw_json_real (pace * together->throws_p10));
  json_object_set_new (players, "simulated", json_boolean (together->simulated));
  json_object_set_new (players, "error", lw_json_real (together->error));
  json_object_set_new (players, "too_long", json_boolean (together->too_long));
  json_object_set_new (players, "feel", make_feel (&together->feel));
  return players;
}

static json_t *
make_jumps (LwFigures *figures)
{
  json_t *list = json_array ();

  for (int i = 0; i < figures->design->n_jumps; i++)
    {
      const LwJump *jump = &figures->design->jumps[i];

      if (!lw_jump_is_special (jump))
        json_array_append_new (list, json_pack ("{si si so so}", "from", jump->from, "to", jump->to,
                                                "uses", make_mean (figures, figures->jumps[i].uses),
                                                "mean_without",
                                                lw_json_real (figures->jumps[i].mean_without)));
    }
  return list;
}

static json_t *
make_specials (LwFigures *figures)
{
  json_t *list = json_array ();

  for (int i = 0; i < figures->design->n_jumps; i++)
    {
      const LwJump *jump = &figures->design->jumps[i];
      json_t *special;

      if (!lw_jump_is_special (jump))
        continue;
      special = json_pack ("{si ss}", "square", jump->from, "effect",
                           lw_effect_names[jump->kind - LW_GO]);
      if (jump->kind != LW_AGAIN)
        json_object_set_new (special, jump->kind == LW_GO ? "to" : "turns",
                             json_integer (jump->kind == LW_GO ? jump->to : jump->turns));
      json_object_set_new (special, "uses", make_mean (figures, figures->jumps[i].uses));
      json_object_set_new (special, "mean_without", lw_json_real (figures->jumps[i].mean_without));
      if (jump->kind != LW_GO)
        json_object_set_new (special, "turns_without",
                             lw_json_real (figures->jumps[i].turns_without));
      json_array_append_new (list, special);
    }
  return list;
}

static json_t *
make_squares (LwFigures *figures)
{
  json_t *list = json_array ();

  for (int square = 1; square <= figures->design->squares; square++)
    {
      const LwSquareFigures *here = &figures->squares[square];
      json_t *left = square == lw_design_get_goal (figures->design)
                         ? json_real (0)
                         : make_mean (figures, here->throws_left);

      json_array_append_new (list,
                             json_pack ("{si so so}", "square", square, "visits",
                                        make_mean (figures, here->visits), "throws_left", left));
    }
  return list;
}

static json_t *
make_findings (const GArray *findings)
{
  json_t *list = json_array ();

  for (guint i = 0; i < findings->len; i++)
    {
      const LwFinding *finding = &g_array_index (findings, LwFinding, i);

      json_array_append_new (list, json_pack ("{ss so}", "code", finding_codes[finding->kind],
                                              "squares", lw_json_squares (finding->squares)));
    }
  return list;
}

json_t *
lw_json_from_figures (LwFigures *figures, double seconds_per_throw)
{
  json_t *result = json_object ();

  json_object_set_new (result, "winnable", json_string (winnable_names[figures->winnable]));
  json_object_set_new (result, "finish_chance", lw_json_real (figures->finish_chance));
  json_object_set_new (result, "shortest", lw_json_throws_or_null ((int) figures->route->len));
  json_object_set_new (result, "capture_left_out", json_boolean (figures->design->rules.capture));
  json_object_set_new (result, "throws", make_throws (figures));
  json_object_set_new (result, "turns",
                       json_pack ("{so}", "mean", lw_json_real (figures->turns_mean)));
  json_object_set_new (result, "players", make_players (&figures->players, seconds_per_throw));
  json_object_set_new (result, "findings", make_findings (figures->findings));
  json_object_set_new (result, "jumps", make_jumps (figures));
  json_object_set_new (result, "specials", make_specials (figures));
  json_object_set_new (result, "squares", make_squares (figures));
  json_object_set_new (result, "distribution",
                       make_reals (figures->distribution, figures->n_distribution));
  return result;
}

json_t *
lw_json_from_compared (const char *file, LwFigures *figures, double seconds_per_throw)
{
  json_t *result = json_pack ("{so}", "file", lw_json_file_name (file));

  json_object_update_new (result, lw_json_from_figures (figures, seconds_per_throw));
  return result;
}
