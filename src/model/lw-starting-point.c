/* Starting points for the generator, and what they change of a design. */

#include "config.h"

#include "model/lw-starting-point.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/generator/lw-generator.h"
#include "core/lw-error.h"
#include "core/lw-grid.h"
#include "report/lw-wording.h"

#define ORDINARY_FACES 6

/* With fewer squares than this to a jump, a board is too crowded to be drawn tidily. */
#define LEAST_SQUARES_PER_JUMP 4

/* How much wider or narrower than a square a board may be, in columns. */
#define MOST_SPARE_COLUMNS 2

/* Small children tire of waiting for the exact throw, and at a party a bounce off the end keeps the
 * lead changing. The family and the party meet the standard brief. The minutes are near what such a
 * board takes by itself: a fifth more is met only by lining the snakes up in a wall. */
const LwStartingPoint lw_starting_points[LW_N_STARTING_POINTS] = {
  { N_ ("For small children"), .squares = 40, .n_dice = 1, .finish = LW_FINISH_PASS, .players = 3,
    .seconds_per_throw = 15, .minutes = 5, .feel = LW_TARGET_FEEL_GENTLE, .max_fall = 10,
    .safe_share = 0.2 },
  { N_ ("For the family"), .squares = 100, .n_dice = 1, .finish = LW_FINISH_EXACT, .players = 4,
    .seconds_per_throw = 10, .minutes = 15, .feel = LW_TARGET_FEEL_ANY, .max_fall = 25,
    .safe_share = 0.04 },
  { N_ ("For a party"), .squares = 100, .n_dice = 2, .finish = LW_FINISH_BOUNCE, .players = 6,
    .seconds_per_throw = 10, .minutes = 10, .feel = LW_TARGET_FEEL_LIVELY },
};

/* Short falls want short rows. A snake that cannot span two of them has to stand upright, and all
 * would look the same. */
static int
choose_columns (int squares, int max_fall)
{
  int least = lw_grid_default_columns (squares);

  if (max_fall != 0)
    least = CLAMP (max_fall / 2, least - MOST_SPARE_COLUMNS, least);

  for (int columns = least; columns <= least + MOST_SPARE_COLUMNS; columns++)
    if (squares % columns == 0)
      return columns;
  return least;
}

static LwRules
adapt_rules (LwRules rules, LwFinish finish, LwDice dice)
{
  LwRules usual = lw_rules_default ();

  rules.finish = finish;
  rules.dice = dice;
  if (rules.again == LW_AGAIN_DOUBLES && dice.count == 1)
    rules.again = usual.again;
  if (!lw_rules_check (&rules, NULL))
    rules.enter_on = usual.enter_on;
  return rules;
}

static gboolean
brief_allows (const LwDesignFields *fields)
{
  const LwBrief *brief = &fields->brief;
  int n_jumps = lw_generator_default_count (fields, LW_SNAKE)
                + lw_generator_default_count (fields, LW_LADDER);

  return (brief->squares == 0 || brief->squares == fields->squares)
         && (fields->target.max_fall == 0 || brief->length.min < fields->target.max_fall)
         && n_jumps * LEAST_SQUARES_PER_JUMP <= fields->squares;
}

LwDesign *
lw_starting_point_apply (const LwStartingPoint *point,
                         LwDesign *design,
                         int squares,
                         const LwDice *dice)
{
  g_autofree LwJump *kept = g_new (LwJump, design->n_jumps);
  int n_safe = (int) round (point->safe_share * squares);
  LwDesignFields fields = *design;

  fields.jumps = kept;
  fields.n_jumps = 0;
  for (int i = 0; i < design->n_jumps; i++)
    if (lw_generator_keeps (&design->jumps[i]))
      kept[fields.n_jumps++] = design->jumps[i];

  fields.squares = squares;
  if (squares != design->squares)
    fields.columns = choose_columns (squares, point->max_fall);
  if (squares != design->squares || point->finish == LW_FINISH_PASS)
    fields.goal = 0;
  fields.rules = adapt_rules (design->rules, point->finish,
                              dice != NULL ? *dice : lw_dice_make (point->n_dice, ORDINARY_FACES));
  fields.players = point->players;
  fields.seconds_per_throw = point->seconds_per_throw;

  fields.target = lw_design_fields_default (squares).target;
  fields.target.kind = LW_TARGET_MINUTES;
  fields.target.value = MAX (round (point->minutes * squares / point->squares), 1);
  fields.target.feel = point->feel;
  fields.target.max_fall = point->max_fall;
  fields.target.safe_from = n_safe > 0 ? MAX (lw_design_get_goal (&fields) - n_safe, 0) + 1 : 0;
  if (!brief_allows (&fields))
    fields.brief = lw_brief_preset (LW_BRIEF_FREE);
  return lw_design_new (&fields);
}

gboolean
lw_starting_point_check_fit (LwDesign *design, GError **error)
{
  for (const LwJump *jump = design->jumps; jump < design->jumps + design->n_jumps; jump++)
    if (jump->from > design->squares || jump->to > design->squares
        || jump->from == lw_design_get_goal (design))
      {
        g_autofree char *name = lw_wording_jump (design, jump);

        /* Translators: in both, %s is like "Snake from 51 to 41" or "“Miss a turn” on 7". */
        g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
                     lw_jump_is_special (jump)
                         ? _ ("%s does not fit on %d squares. Ask for more, or remove it first.")
                         : _ ("%s is locked, and does not fit on %d squares. Ask for more, or "
                              "unlock it first."),
                     name, design->squares);
        return FALSE;
      }
  return TRUE;
}

char *
lw_starting_point_word_changes (LwDesign *before, LwDesign *after)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *rules = lw_wording_rules (&after->rules);
  g_autofree char *brief = lw_wording_brief (&before->brief);

  if (after->squares != before->squares)
    g_ptr_array_add (sentences, g_strdup_printf (_ ("The board goes from %d squares to %d."),
                                                 before->squares, after->squares));
  if (after->goal != before->goal)
    g_ptr_array_add (sentences, g_strdup (_ ("The goal moves to the last square.")));
  if (after->squares < before->squares && lw_captions_get_last (after->captions) > after->squares)
    g_ptr_array_add (sentences, g_strdup (_ ("Captions and pictures past its end are hidden.")));
  if (!lw_rules_play_alike (&after->rules, &before->rules))
    g_ptr_array_add (sentences, g_strdup_printf (_ ("The rules become: %s."), rules));
  if (!lw_brief_equal (&after->brief, &before->brief))
    g_ptr_array_add (sentences, g_strdup_printf (_ ("The brief (%s) is dropped."), brief));

  if (sentences->len == 0)
    return g_strdup (_ ("The size, the rules and the brief stay as they are."));
  return g_strjoinv (" ", (GStrv) sentences->pdata);
}
