/* Findings as sentences. */

#include "config.h"

#include "report/figures/lw-findings-report.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/lw-number.h"
#include "report/lw-wording.h"

/* More findings of one kind than this share a sentence. */
#define MOST_WORDED_SINGLY 3

static void
worded_finding_free (gpointer data)
{
  LwWordedFinding *finding = data;

  g_free (finding->sentence);
  g_array_unref (finding->squares);
  g_free (finding);
}

static char *
list_squares (const GArray *squares)
{
  return lw_number_list ((const int *) squares->data, (int) squares->len);
}

static char *
word_trap (LwFigures *figures, const GArray *squares)
{
  g_autofree char *dice = lw_wording_dice (&figures->design->rules.dice);
  g_autofree char *list = list_squares (squares);
  /* A trap that is merely very unlikely must not read as 0%, nor a rare escape as 100%. */
  g_autofree char *caught = lw_number_percent (CLAMP (1 - figures->finish_chance, 1e-9, 1 - 1e-9));

  if (figures->winnable == LW_WINNABLE_NEVER)
    /* Translators: %s is the dice, as in "two dice". */
    return g_strdup_printf (_ ("With %s, no game can ever be won."), dice);
  /* Translators: the dice, a list of squares, and a percentage. */
  return g_strdup_printf (
      ngettext (
          "With %s, nobody can finish from %s. %s of one player’s games are caught there.",
          "With %s, nobody can finish from squares %s. %s of one player’s games are caught there.",
          squares->len),
      dice, list, caught);
}

/* Passing can win only where the goal is the last square. */
static char *
word_wait (LwFigures *figures)
{
  g_autofree char *throws = lw_number_decimal (figures->overshoots, 1);

  return g_strdup_printf (figures->design->goal == 0
                              ? _ ("One player wastes %s throws a game waiting for the exact throw "
                                   "at the end. Under the rule "
                                   "that a throw past the last square wins, there is no wait.")
                              : _ ("One player wastes %s throws a game waiting for a low throw at "
                                   "the end. Under the rule that "
                                   "a throw past the last square bounces back, there is no wait."),
                          throws);
}

static char *
word_one (LwFigures *figures, const LwFinding *finding)
{
  const LwJump *jump = &figures->design->jumps[finding->jump];
  gboolean snake = jump->kind == LW_SNAKE;
  g_autofree char *with = lw_number_decimal (figures->mean, 2);
  g_autofree char *without = lw_number_decimal (figures->jumps[finding->jump].mean_without, 2);
  g_autofree char *name = lw_wording_jump (figures->design, jump);

  if (finding->kind == LW_FINDING_LATE_FALL)
    /* Translators: %s is like "Snake from 98 to 60". */
    return g_strdup_printf (
        _ ("%s: a fall of %d squares just before the finish is hard on young players. "
           "Shorten it, or start it lower."),
        name, jump->from - jump->to);
  if (lw_jump_is_special (jump))
    /* Translators: %s is like "“Miss a turn” on 7". */
    return g_strdup_printf (finding->kind == LW_FINDING_NEVER_TAKEN
                                ? _ ("%s can never act.")
                                : _ ("%s acts less than once in 100 games."),
                            name);
  if (finding->kind == LW_FINDING_NEVER_TAKEN)
    return g_strdup_printf (snake ? _ ("The snake from %d to %d can never be taken.")
                                  : _ ("The ladder from %d to %d can never be taken."),
                            jump->from, jump->to);
  if (finding->kind == LW_FINDING_RARELY_TAKEN)
    return g_strdup_printf (
        snake ? _ ("The snake from %d to %d is taken less than once in 100 games.")
              : _ ("The ladder from %d to %d is taken less than once in 100 games."),
        jump->from, jump->to);
  return g_strdup_printf (
      snake ? _ ("The snake from %d to %d makes the game shorter: %s throws with it, %s without.")
            : _ ("The ladder from %d to %d makes the game longer: %s throws with it, %s without."),
      jump->from, jump->to, with, without);
}

static char *
word_many (LwFindingKind kind, const GArray *starts)
{
  g_autofree char *list = list_squares (starts);

  if (kind == LW_FINDING_NEVER_TAKEN)
    /* Translators: here and below, %s is a list of four or more squares. */
    return g_strdup_printf (_ ("The jumps that start on %s can never be taken."), list);
  if (kind == LW_FINDING_RARELY_TAKEN)
    return g_strdup_printf (
        _ ("The jumps that start on %s are each taken less than once in 100 games."), list);
  if (kind == LW_FINDING_LATE_FALL)
    return g_strdup_printf (
        _ ("The falls that start on %s are long, and come just before the finish. Shorten "
           "them, or start them lower."),
        list);
  return g_strdup_printf (kind == LW_FINDING_LADDER_LENGTHENS
                              ? _ ("The ladders that start on %s each make the game longer.")
                              : _ ("The snakes that start on %s each make the game shorter."),
                          list);
}

/* Takes @sentence. */
static void
add_worded (GPtrArray *list, char *sentence, GArray *squares)
{
  LwWordedFinding *worded = g_new (LwWordedFinding, 1);

  worded->sentence = sentence;
  worded->squares = g_array_ref (squares);
  g_ptr_array_add (list, worded);
}

static GArray *
list_flagged (const guint8 *flags, int last_square, guint8 wanted)
{
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (int));

  for (int square = 0; square <= last_square; square++)
    if (flags[square] & wanted)
      g_array_append_val (squares, square);
  return squares;
}

static void
add_merged (GPtrArray *list, LwDesign *design, const LwFinding *findings, guint n_findings)
{
  enum
  {
    START = 1,
    END = 2,
  };
  g_autofree guint8 *flags = g_new0 (guint8, design->squares + 1);
  g_autoptr (GArray) starts = NULL;
  g_autoptr (GArray) squares = NULL;

  for (guint i = 0; i < n_findings; i++)
    {
      flags[design->jumps[findings[i].jump].from] |= START;
      flags[design->jumps[findings[i].jump].to] |= END;
    }
  starts = list_flagged (flags, design->squares, START);
  squares = list_flagged (flags, design->squares, START | END);
  add_worded (list, word_many (findings->kind, starts), squares);
}

static void
add_kind (GPtrArray *list, LwFigures *figures, const LwFinding *findings, guint n_findings)
{
  if (findings->kind == LW_FINDING_TRAP)
    add_worded (list, word_trap (figures, findings->squares), findings->squares);
  else if (findings->kind == LW_FINDING_LONG_WAIT)
    add_worded (list, word_wait (figures), findings->squares);
  else if (n_findings > MOST_WORDED_SINGLY)
    add_merged (list, figures->design, findings, n_findings);
  else
    for (guint i = 0; i < n_findings; i++)
      add_worded (list, word_one (figures, &findings[i]), findings[i].squares);
}

GPtrArray *
lw_findings_report_list (LwFigures *figures)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (worded_finding_free);
  const LwFinding *findings = (const LwFinding *) figures->findings->data;
  guint first = 0;

  for (guint end = 1; end <= figures->findings->len; end++)
    if (end == figures->findings->len || findings[end].kind != findings[first].kind)
      {
        add_kind (list, figures, &findings[first], end - first);
        first = end;
      }
  return list;
}

LwTable *
lw_findings_report_table (LwFigures *figures)
{
  const char *headings[] = { _ ("What stands out"), NULL };
  g_autoptr (GPtrArray) list = lw_findings_report_list (figures);
  LwTable *table = lw_table_new (_ ("Findings"), headings);

  for (guint i = 0; i < list->len; i++)
    {
      LwWordedFinding *finding = list->pdata[i];

      lw_table_take_text (table, g_steal_pointer (&finding->sentence));
    }
  return table;
}
