/* Designs and routes in everyday words. */

#include "config.h"

#include "report/lw-wording.h"

#include <glib/gi18n.h>

#include "core/lw-validator.h"
#include "report/lw-number.h"

#define MAX_BREACHES_SHOWN 2

const char *
lw_wording_title (LwDesign *design)
{
  return *design->title != '\0' ? design->title : _ ("Untitled board");
}

const char *
lw_wording_printed_title (LwDesign *design)
{
  /* Translators: the name of the game, printed on a board that has no title. */
  return *design->title != '\0' ? design->title : _ ("Snakes & Ladders");
}

const char *
lw_wording_jump_kind (LwJumpKind kind)
{
  if (kind >= LW_N_JUMP_KINDS)
    return C_ ("kind of jump", "Special");
  return kind == LW_SNAKE ? _ ("Snake") : _ ("Ladder");
}

char *
lw_wording_jump (LwDesign *design, const LwJump *jump)
{
  g_autofree char *effect = NULL;

  if (lw_jump_is_special (jump))
    /* Translators: %s is the words on a special square, such as "Miss a turn". */
    return g_strdup_printf (_ ("“%s” on %d"),
                            effect = lw_jump_word_effect (jump, design->rules.start), jump->from);
  return g_strdup_printf (jump->kind == LW_SNAKE ? _ ("Snake from %d to %d")
                                                 : _ ("Ladder from %d to %d"),
                          jump->from, jump->to);
}

char *
lw_wording_jump_length (const LwJump *jump)
{
  /* Translators: what a special square does, in a narrow column. */
  if (jump->kind == LW_AGAIN)
    return g_strdup (C_ ("effect", "again"));
  if (jump->kind == LW_MISS)
    return g_strdup_printf (C_ ("effect", "miss %d"), jump->turns);

  /* Translators: how many squares a snake or a ladder moves a piece. */
  return g_strdup_printf (jump->to < jump->from ? _ ("back %d") : _ ("up %d"),
                          ABS (jump->to - jump->from));
}

char *
lw_wording_square (LwDesign *design, int square)
{
  const char *caption = lw_captions_get (design->captions, square);
  GString *text = g_string_new (NULL);

  if (square == 0)
    g_string_append (text, _ ("Start"));
  else
    g_string_append_printf (text, _ ("Square %d"), square);
  if (square != 0 && square == design->goal)
    g_string_append_printf (text, ", %s", _ ("the goal"));

  for (int i = 0; i < design->n_jumps; i++)
    {
      const LwJump *jump = &design->jumps[i];
      gboolean snake = jump->kind == LW_SNAKE;

      if (lw_jump_is_special (jump))
        {
          g_autofree char *effect = jump->from == square
                                        ? lw_jump_word_effect (jump, design->rules.start)
                                        : NULL;

          if (effect != NULL)
            g_string_append_printf (text, ", %s", effect);
        }
      else if (jump->from == square)
        g_string_append_printf (g_string_append (text, ", "),
                                snake ? _ ("head of a snake to %d") : _ ("foot of a ladder to %d"),
                                jump->to);
      else if (jump->to == square)
        g_string_append_printf (
            g_string_append (text, ", "),
            snake ? _ ("tail of a snake from %d") : _ ("top of a ladder from %d"), jump->from);
    }

  if (caption != NULL)
    g_string_append_printf (text, ": %s", caption);
  return g_string_free (text, FALSE);
}

char *
lw_wording_count (LwJumpKind kind, LwRange count)
{
  if (count.min != count.max && count.max == LW_MAX_JUMPS)
    return g_strdup_printf (kind == LW_SNAKE ? _ ("%d or more snakes") : _ ("%d or more ladders"),
                            count.min);
  if (count.min != count.max)
    return g_strdup_printf (kind == LW_SNAKE ? _ ("%d to %d snakes") : _ ("%d to %d ladders"),
                            count.min, count.max);
  return g_strdup_printf (kind == LW_SNAKE ? ngettext ("%d snake", "%d snakes", count.min)
                                           : ngettext ("%d ladder", "%d ladders", count.min),
                          count.min);
}

char *
lw_wording_brief (const LwBrief *brief)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (brief->squares != 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%d square", "%d squares", brief->squares),
                                             brief->squares));
  for (int kind = 0; kind < LW_N_JUMP_KINDS; kind++)
    if (!lw_range_equal (brief->count[kind], LW_ANY_COUNT))
      g_ptr_array_add (parts, lw_wording_count (kind, brief->count[kind]));
  if (brief->length.max == LW_ANY_LENGTH.max && brief->length.min > 1)
    g_ptr_array_add (parts, g_strdup_printf (_ ("each at least %d long"), brief->length.min));
  else if (!lw_range_equal (brief->length, LW_ANY_LENGTH))
    g_ptr_array_add (
        parts, g_strdup_printf (_ ("each %d to %d long"), brief->length.min, brief->length.max));
  if (!brief->share)
    g_ptr_array_add (parts, g_strdup (_ ("no two ends on one square")));

  return parts->len > 0 ? g_strjoinv (", ", (char **) parts->pdata)
                        : g_strdup (_ ("No restrictions"));
}

/* Returns NULL if no jump is missing. */
static char *
word_missing (LwDesign *design)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  for (int kind = 0; kind < LW_N_JUMP_KINDS; kind++)
    {
      int missing = design->brief.count[kind].min - lw_design_count (design, kind);

      if (missing > 0)
        g_ptr_array_add (parts, lw_wording_count (kind, (LwRange){ missing, missing }));
    }

  if (parts->len == 2)
    /* Translators: "3 snakes" and "1 ladder". */
    return g_strdup_printf (_ ("The brief still needs %s and %s."), (char *) parts->pdata[0],
                            (char *) parts->pdata[1]);
  /* Translators: %s is "3 snakes" or "1 ladder". */
  return parts->len == 1
             ? g_strdup_printf (_ ("The brief still needs %s."), (char *) parts->pdata[0])
             : NULL;
}

char *
lw_wording_brief_status (LwDesign *design, const GPtrArray *breaches)
{
  LwBrief unrestricted = lw_brief_preset (LW_BRIEF_FREE);
  g_autofree char *missing = word_missing (design);
  gboolean too_many = FALSE;
  int n_others = 0;
  GString *text;

  if (breaches->len == 0)
    return lw_brief_equal (&design->brief, &unrestricted) ? NULL
                                                          : g_strdup (_ ("The brief is met."));

  for (int kind = 0; kind < LW_N_JUMP_KINDS; kind++)
    too_many |= lw_design_count (design, kind) > design->brief.count[kind].max;

  /* Counts that are merely short make one sentence, as that is how every board begins. */
  text = g_string_new (too_many ? NULL : missing);
  for (guint i = 0; i < breaches->len; i++)
    {
      const LwProblem *problem = breaches->pdata[i];

      if ((problem->code != LW_PROBLEM_COUNT || too_many) && n_others++ < MAX_BREACHES_SHOWN)
        g_string_append_printf (text, " %s", problem->message);
    }

  n_others -= MAX_BREACHES_SHOWN;
  if (n_others > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("There is %d more problem.", "There are %d more problems.", n_others), n_others);
  return g_strchug (g_string_free (text, FALSE));
}

char *
lw_wording_pace (double seconds_per_throw)
{
  g_autofree char *seconds = lw_number_as_typed (seconds_per_throw);

  /* Translators: %s may have decimals. */
  return seconds_per_throw == 1 ? g_strdup (_ ("At 1 second a throw."))
                                : g_strdup_printf (_ ("At %s seconds a throw."), seconds);
}

const char *
lw_wording_spread_note (void)
{
  return _ ("The spread is the standard deviation.");
}

char *
lw_wording_minutes (const char *number, int players)
{
  /* Translators: %s is a number, perhaps with decimals. */
  return g_strdup_printf (
      ngettext ("%s minutes for %d player", "%s minutes for %d players", players), number, players);
}

/* Names the jumps that the piece takes in @step. */
static char *
word_shortcut (LwDesign *design, const LwRouteStep *step)
{
  const GArray *path = step->path;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < path->len; i++)
    {
      const LwLeg *leg = &g_array_index (path, LwLeg, i);
      g_autofree char *name = NULL;

      if (!lw_leg_is_of_square (leg))
        continue;
      name = lw_wording_jump (design, &design->jumps[lw_design_find_start (design, leg->from)]);
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", name);
    }
  return g_string_free (text, FALSE);
}

LwTable *
lw_wording_route (LwDesign *design, const GArray *route)
{
  const char *headings[] = { _ ("Throw"), _ ("Dice"), _ ("From"), _ ("To"), _ ("By way of"), NULL };
  g_autofree char *title = NULL;
  LwTable *table;

  if (route->len == 0)
    return lw_table_new (_ ("There is no shortest route: this board can never be won."), headings);

  title = g_strdup_printf (
      ngettext ("Shortest route: %u throw", "Shortest route: %u throws", route->len), route->len);
  table = lw_table_new (title, headings);
  for (guint i = 0; i < route->len; i++)
    {
      const LwRouteStep *step = &g_array_index (route, LwRouteStep, i);
      const int figures[] = { (int) i + 1, step->outcome.total, step->from, step->to };

      for (gsize column = 0; column < G_N_ELEMENTS (figures); column++)
        lw_table_take_figure (table, figures[column], g_strdup_printf ("%d", figures[column]));
      lw_table_take_text (table, word_shortcut (design, step));
    }
  return table;
}
