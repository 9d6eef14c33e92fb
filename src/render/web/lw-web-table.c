/* The rules as the page's script gets them: the chain, the way and the words of each of its steps,
 * and which throws are which outcome. */

#include "config.h"

#include "render/web/lw-web-private.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"
#include "report/lw-game-wording.h"

/* Jumps that follow on from each other make long stories of few moves. */
#define MAX_LEGS (4 * LW_MAX_WEB_MOVES)

typedef struct
{
  LwDesign *design;
  LwBoard *board;
  LwChain *chain;
  json_t *stories;
  GHashTable *known; /* from a square and the words of a story to its index, plus 1 */
  guint n_legs;
} Table;

static void
clear_table (Table *table)
{
  lw_board_free (table->board);
  g_clear_pointer (&table->chain, lw_chain_free);
  json_decref (table->stories);
  g_hash_table_unref (table->known);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, clear_table)

static const char *
name_manner (const LwLeg *leg)
{
  if (lw_leg_is_walked (leg))
    return "walk";
  return leg->kind == LW_LEG_JUMP ? "slide" : "leap";
}

static json_t *
make_story (const Table *table, const char *words, const LwMove *move, const GArray *path)
{
  json_t *legs = json_array ();
  json_t *cards = json_array ();

  for (const LwLeg *leg = (LwLeg *) path->data; leg < (LwLeg *) path->data + path->len; leg++)
    if (leg->to != leg->from)
      json_array_append_new (legs, json_pack ("[si]", name_manner (leg), leg->to));
  for (int card = 0; (card = lw_move_find_card (move, table->design->captions, card)) != 0;)
    json_array_append_new (cards, json_integer (card));
  return json_pack ("{ss so so}", "words", words, "legs", legs, "cards", cards);
}

/* Returns the index of the story of a step. States on one square mostly share theirs. */
static int
add_story (Table *table, int state, int outcome)
{
  LwPlay play = { .from = table->chain->states[state] };
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (LwLeg));
  g_autofree char *words = NULL;
  g_autofree char *key = NULL;
  int index;

  play.move = lw_move (table->board, play.from, table->chain->chances[outcome].outcome, path);
  words = lw_wording_path (&play, path);
  key = g_strdup_printf ("%d %s", play.from.square, words);
  index = GPOINTER_TO_INT (g_hash_table_lookup (table->known, key)) - 1;
  if (index >= 0)
    return index;

  index = (int) json_array_size (table->stories);
  json_array_append_new (table->stories, make_story (table, words, &play.move, path));
  g_hash_table_insert (table->known, g_steal_pointer (&key), GINT_TO_POINTER (index + 1));
  table->n_legs += path->len;
  return index;
}

static json_t *
list_steps (Table *table, int state)
{
  const LwStep *steps = lw_chain_get_steps (table->chain, state);
  json_t *list = json_array ();

  for (int i = 0; state != table->chain->win && i < table->chain->n_outcomes; i++)
    json_array_append_new (list, json_pack ("[iiii]", steps[i].next, steps[i].turns,
                                            steps[i].captures, add_story (table, state, i)));
  return list;
}

static json_t *
find_outcome (const Table *table, const LwThrow *thrown)
{
  LwOutcome outcome = lw_rules_judge (&table->board->rules, thrown);
  const LwChance *chance = table->chain->chances;

  while (chance->outcome.total != outcome.total
         || chance->outcome.earns_another != outcome.earns_another)
    chance++;
  return json_integer (chance - table->chain->chances);
}

/* There can be 10^8 throws, but all that a rule can see in one is its total, and whether its dice
 * are alike. */
static json_t *
describe_dice (const Table *table)
{
  const LwRules *rules = &table->board->rules;
  json_t *faces = json_array ();
  json_t *alike = json_object ();
  json_t *mixed = json_object ();
  json_t *totals = json_object ();

  for (int i = 0; i < rules->dice.n_faces; i++)
    {
      int face = rules->dice.faces[i];

      json_array_append_new (faces, json_integer (face));
      lw_web_set_by_number (
          alike, face,
          find_outcome (table, &(LwThrow){ rules->dice.count, { face, face, face, face } }));
    }

  for (int total = 0; total <= lw_dice_get_highest (&rules->dice); total++)
    {
      g_autofree char *text = g_strdup_printf ("%d", total);
      json_t *values;
      LwThrow thrown;

      if (lw_rules_find_throw (rules, (LwOutcome){ total, FALSE }, &thrown))
        lw_web_set_by_number (mixed, total, find_outcome (table, &thrown));
      if (!lw_rules_parse_throw (rules, text, &thrown, NULL))
        continue;
      lw_web_set_by_number (totals, total, values = json_array ());
      for (int i = 0; i < thrown.count; i++)
        json_array_append_new (values, json_integer (thrown.values[i]));
    }
  return json_pack ("{si so so so so}", "count", rules->dice.count, "faces", faces, "alike", alike,
                    "mixed", mixed, "totals", totals);
}

static gboolean
check_legs (const Table *table, GError **error)
{
  if (table->n_legs <= MAX_LEGS)
    return TRUE;

  g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
               _ ("Its moves take more snakes and ladders in all than the limit of %'d. Let fewer "
                  "of them follow on from each other."),
               MAX_LEGS);
  return FALSE;
}

static json_t *
fill_table (Table *table, const LwProgress *progress, GError **error)
{
  g_autoptr (json_t) squares = json_array ();
  g_autoptr (json_t) steps = json_array ();

  table->chain = lw_chain_new_within (table->board, LW_MAX_WEB_MOVES, progress, error);
  if (table->chain == NULL)
    return NULL;

  for (int state = 0; state < table->chain->n_states; state++)
    {
      json_array_append_new (squares, json_integer (table->chain->states[state].square));
      json_array_append_new (steps, list_steps (table, state));
      if (!check_legs (table, error) || !lw_progress_check (progress, 0, error))
        return NULL;
    }
  return json_pack ("{si si sO sO sO so}", "start", table->chain->start, "win", table->chain->win,
                    "squares", squares, "steps", steps, "stories", table->stories, "dice",
                    describe_dice (table));
}

json_t *
lw_web_table_new (LwDesign *design, const LwProgress *progress, GError **error)
{
  g_auto (Table) table = {
    .design = design,
    .board = lw_board_new (design),
    .stories = json_array (),
    .known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };
  json_t *filled = fill_table (&table, progress, error);

  if (error != NULL && g_error_matches (*error, LW_ERROR, LW_ERROR_LIMIT))
    g_prefix_error (error, "%s ", _ ("This game is too large for a web page."));
  return filled;
}
