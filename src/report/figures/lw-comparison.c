/* The table that sets designs side by side, and picks out where they differ from the first. */

#include "config.h"

#include "report/figures/lw-comparison.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/figures/lw-facts-private.h"
#include "report/figures/lw-figures-report.h"
#include "report/lw-number.h"
#include "report/lw-wording.h"

/* What players would notice: a length that differs by a tenth, or a chance by one game in 100. */
#define NOTABLE_RATIO 0.1
#define NOTABLE_SHARE 0.01

#define MOST_MARKED_IN_DIGEST 4

static gboolean
differs_notably (const LwFact *fact, const LwFact *first)
{
  double gap = fabs (fact->value - first->value);

  if (isnan (gap))
    return !isnan (fact->value) || !isnan (first->value);
  if (fact->unit == LW_UNIT_SHARE)
    return gap >= NOTABLE_SHARE || fact->obvious != first->obvious;
  return gap >= NOTABLE_RATIO * first->value && gap > 0;
}

static void
add_count (LwTable *table, int count)
{
  lw_table_take_figure (table, count, lw_number_count (count));
}

static void
add_layout_rows (LwTable *table, const LwCompared *boards, int n_boards)
{
  gboolean any_goal = FALSE;
  gboolean any_specials = FALSE;

  lw_table_take_text (table, g_strdup (_ ("Squares")));
  for (int i = 0; i < n_boards; i++)
    {
      add_count (table, boards[i].figures->design->squares);
      any_goal |= boards[i].figures->design->goal != 0;
      any_specials |= lw_design_count_specials (boards[i].figures->design) > 0;
    }

  if (any_goal)
    lw_table_take_text (table, g_strdup (_ ("Goal")));
  for (int i = 0; any_goal && i < n_boards; i++)
    add_count (table, lw_design_get_goal (boards[i].figures->design));

  for (LwJumpKind kind = LW_SNAKE; kind <= LW_LADDER; kind++)
    {
      lw_table_take_text (table, g_strdup (kind == LW_SNAKE ? _ ("Snakes") : _ ("Ladders")));
      for (int i = 0; i < n_boards; i++)
        add_count (table, lw_design_count (boards[i].figures->design, kind));
    }

  if (any_specials)
    lw_table_take_text (table, g_strdup (_ ("Special squares")));
  for (int i = 0; any_specials && i < n_boards; i++)
    add_count (table, lw_design_count_specials (boards[i].figures->design));
}

/* Rules that all boards share are said once, in the note, and so are all those of a @digest. */
static void
add_rules (LwTable *table, const LwCompared *boards, int n_boards, gboolean digest)
{
  const LwRules *first = &boards[0].figures->design->rules;
  gboolean alike = TRUE;

  for (int i = 1; i < n_boards; i++)
    alike = alike && lw_rules_play_alike (&boards[i].figures->design->rules, first);
  if (alike || digest)
    {
      table->note = lw_comparison_rules (boards, n_boards);
      return;
    }

  lw_table_take_text (table, g_strdup (_ ("Rules")));
  for (int i = 0; i < n_boards; i++)
    {
      const LwRules *rules = &boards[i].figures->design->rules;

      lw_table_take_text (table, lw_wording_rules (rules))->marked = !lw_rules_play_alike (rules,
                                                                                           first);
    }
}

static const LwFact *
get_fact (const GPtrArray *columns, guint column, guint row)
{
  return &g_array_index ((GArray *) columns->pdata[column], LwFact, row);
}

static void
add_fact_row (LwTable *table, const GPtrArray *columns, guint row, const LwFact *classic)
{
  const LwFact *first = get_fact (columns, 0, row);
  const char *unit = lw_fact_get_unit (&(LwFact){ .unit = first->unit });
  g_autofree char *label = NULL;
  g_autofree char *yardstick = NULL;
  gboolean worth_a_row = FALSE;

  for (guint i = 0; i < columns->len; i++)
    worth_a_row |= !get_fact (columns, i, row)->obvious
                   && !isnan (get_fact (columns, i, row)->value);
  if (!worth_a_row)
    return;

  /* Translators: a label and its unit, as in "Average (throws)". */
  label = unit != NULL ? g_strdup_printf (_ ("%s (%s)"), first->label, unit)
                       : g_strdup (first->label);
  /* Translators: a label, and that figure for the classic board. */
  lw_table_take_text (table, classic != NULL ? g_strdup_printf (
                                 _ ("%s; Classic: %s"), label, yardstick = lw_fact_format (classic))
                                             : g_steal_pointer (&label));
  for (guint i = 0; i < columns->len; i++)
    {
      const LwFact *fact = get_fact (columns, i, row);

      lw_table_take_figure (table, fact->value, lw_fact_format (fact))->marked =
          differs_notably (fact, first);
    }
}

/* Takes @label. An empty row sets the section off. */
static void
add_section (LwTable *table, char *label)
{
  for (int i = 0; i < table->n_columns; i++)
    lw_table_take_text (table, g_strdup (""));
  lw_table_take_text (table, label);
  for (int i = 1; i < table->n_columns; i++)
    lw_table_take_text (table, g_strdup (""));
}

static GArray *
list_players_facts (LwFigures *figures, double seconds_per_throw)
{
  const LwPlayersFigures *together = &figures->players;
  GArray *facts = lw_facts_of_players (figures, seconds_per_throw);
  gboolean alone = together->count == 1;
  const LwFact seats[] = {
    { _ ("First seat wins"), alone ? NAN : together->win_chance[0], LW_UNIT_SHARE, 0, alone,
      together->simulated },
    { _ ("Last seat wins"), alone ? NAN : together->win_chance[together->count - 1], LW_UNIT_SHARE,
      0, alone, together->simulated },
  };

  return g_array_append_vals (facts, seats, G_N_ELEMENTS (seats));
}

/* @classic, which may be NULL, has the same facts for the classic board. */
static void
add_fact_rows (LwTable *table, const GPtrArray *columns, const GArray *classic)
{
  const GArray *first = columns->pdata[0];

  for (guint row = 0; row < first->len; row++)
    add_fact_row (table, columns, row,
                  classic != NULL ? &g_array_index (classic, LwFact, row) : NULL);
}

static gboolean
have_same_players (const LwCompared *boards, int n_boards)
{
  for (int i = 1; i < n_boards; i++)
    if (boards[i].figures->players.count != boards[0].figures->players.count)
      return FALSE;
  return TRUE;
}

static gboolean
is_decisive (const LwFact *fact)
{
  const LwFact decisive[] = {
    { _ ("Chance of finishing"), .unit = LW_UNIT_SHARE },
    { _ ("Average"), .unit = LW_UNIT_THROWS },
    { _ ("Shortest"), .unit = LW_UNIT_THROWS },
    { _ ("Average"), .unit = LW_UNIT_MINUTES },
    { _ ("1 in 10 end within"), .unit = LW_UNIT_MINUTES },
    { _ ("9 in 10 end within"), .unit = LW_UNIT_MINUTES },
    { _ ("First seat wins"), .unit = LW_UNIT_SHARE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (decisive); i++)
    if (fact->unit == decisive[i].unit && g_str_equal (fact->label, decisive[i].label))
      return TRUE;
  return FALSE;
}

/* Returns @facts, cut down if they are for a @digest. Its columns have no room for "about", and its
 * note says what is simulated. */
static GArray *
abridge (GArray *facts, gboolean digest)
{
  for (guint i = 0; digest && i < facts->len; i++)
    {
      LwFact *fact = &g_array_index (facts, LwFact, i);

      fact->obvious |= !is_decisive (fact);
      fact->simulated &= fact->unit == LW_UNIT_SHARE;
    }
  return facts;
}

/* What all boards share is said once: the players in the heading, and the pace in the note. */
static void
add_table_section (LwTable *table, const LwCompared *boards, int n_boards, double seconds_per_throw)
{
  double first_pace = lw_compared_get_pace (&boards[0], seconds_per_throw);
  g_autofree char *shared_pace = lw_wording_pace (first_pace);
  gboolean same_pace = TRUE;

  if (have_same_players (boards, n_boards))
    add_section (table, lw_facts_name_players (boards[0].figures->players.count));
  else
    {
      add_section (table, g_strdup (_ ("Whole table")));
      lw_table_take_text (table, g_strdup (_ ("Players")));
      for (int i = 0; i < n_boards; i++)
        add_count (table, boards[i].figures->players.count);
    }

  for (int i = 1; i < n_boards; i++)
    same_pace = same_pace && lw_compared_get_pace (&boards[i], seconds_per_throw) == first_pace;
  if (same_pace)
    {
      lw_facts_append_note (table, shared_pace);
      return;
    }
  lw_table_take_text (table, g_strdup (_ ("Seconds a throw")));
  for (int i = 0; i < n_boards; i++)
    {
      double pace = lw_compared_get_pace (&boards[i], seconds_per_throw);

      lw_table_take_figure (table, pace, lw_number_as_typed (pace));
    }
}

static void
add_figures (LwTable *table,
             const LwCompared *boards,
             int n_boards,
             double seconds_per_throw,
             gboolean digest)
{
  g_autoptr (GPtrArray) alone = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GPtrArray) together = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  gboolean any_together = FALSE;

  for (int i = 0; i < n_boards; i++)
    {
      double pace = lw_compared_get_pace (&boards[i], seconds_per_throw);

      g_ptr_array_add (alone, abridge (lw_facts_of_one (boards[i].figures), digest));
      g_ptr_array_add (together, abridge (list_players_facts (boards[i].figures, pace), digest));
      any_together |= !isnan (boards[i].figures->players.throws_mean);
    }

  add_section (table, g_strdup (_ ("Exact figures, one player")));
  add_fact_rows (table, alone, NULL);
  if (!digest)
    lw_facts_append_note (table, lw_wording_spread_note ());
  if (!any_together)
    return;
  add_table_section (table, boards, n_boards, seconds_per_throw);
  add_fact_rows (table, together, NULL);
}

static void
add_feel (LwTable *table, const LwCompared *boards, int n_boards, gboolean digest)
{
  g_autoptr (GPtrArray) feels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) classic = NULL;
  gboolean alike = have_same_players (boards, n_boards);

  for (int i = 0; i < n_boards; i++)
    {
      const LwPlayersFigures *together = &boards[i].figures->players;

      g_ptr_array_add (feels, lw_facts_of_feel (&together->feel));
      if (classic == NULL && !isnan (together->classic_feel.lead_changes))
        classic = lw_facts_of_feel (&together->classic_feel);
    }
  if (classic == NULL)
    return;
  /* The classic board feels different for each number of players. */
  add_section (table, alike ? lw_facts_name_feel (boards[0].figures->players.count)
                            : g_strdup (_ ("How it feels")));
  add_fact_rows (table, feels, alike && !digest ? classic : NULL);
  lw_facts_append_note (table, alike && !digest ? lw_facts_explain_feel ()
                                                : _ ("The feel comes from simulated games."));
}

/* Each different one, once. */
static void
add_players_notes (LwTable *table, const LwCompared *boards, int n_boards)
{
  for (int i = 0; i < n_boards; i++)
    {
      const char *note = lw_figures_report_players_note (boards[i].figures);

      if (note != NULL && strstr (table->note, note) == NULL)
        lw_facts_append_note (table, note);
    }
}

static LwTable *
tabulate (const LwCompared *boards, int n_boards, double seconds_per_throw, gboolean digest)
{
  g_autofree const char **headings = NULL;
  LwTable *table;

  g_return_val_if_fail (n_boards >= 1, NULL);

  headings = g_new0 (const char *, n_boards + 2);
  headings[0] = _ ("Board");
  for (int i = 0; i < n_boards; i++)
    headings[i + 1] = boards[i].name;

  table = lw_table_new (_ ("Comparison"), headings);
  add_layout_rows (table, boards, n_boards);
  add_rules (table, boards, n_boards, digest);
  add_figures (table, boards, n_boards, seconds_per_throw, digest);
  add_feel (table, boards, n_boards, digest);
  /* Games for different tables differ in nearly everything, and a page of marks says nothing. */
  if (digest && (n_boards > MOST_MARKED_IN_DIGEST || !have_same_players (boards, n_boards)))
    for (guint i = 0; i < table->cells->len; i++)
      g_array_index (table->cells, LwTableCell, i).marked = FALSE;
  else if (n_boards > 1)
    lw_facts_append_note (table, _ ("Marked figures differ noticeably from the first board’s."));
  add_players_notes (table, boards, n_boards);
  return table;
}

LwTable *
lw_comparison_table (const LwCompared *boards, int n_boards, double seconds_per_throw)
{
  return tabulate (boards, n_boards, seconds_per_throw, FALSE);
}

LwTable *
lw_comparison_digest (const LwCompared *boards, int n_boards, double seconds_per_throw)
{
  return tabulate (boards, n_boards, seconds_per_throw, TRUE);
}
