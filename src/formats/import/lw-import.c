/* The one place that chooses among the readings of a text.
 *
 * Each selection of lists is read in each of the ways that fit it best. If that gives one legal
 * board, it is the answer. If it gives several, only the user can choose. If it gives none, the
 * first attempt says why. */

#include "config.h"

#include "formats/import/lw-import-private.h"

#include <glib/gi18n.h>

#include "formats/import/lw-import-captions-private.h"
#include "formats/import/readings/lw-sketch-private.h"

#define MOST_SHOWN 3

/* One selection, with each of its lists read in its way number `turn`, or else in its last. */
typedef struct
{
  const GArray *units;
  int turn;
  int n_turns;     /* the most ways that any of its lists has */
  const char *way; /* the description of the way in such a list */
} Attempt;

static void
read_unit (LwSketch *sketch, LwUnit unit, Attempt *attempt)
{
  g_autoptr (GError) misfit = unit.list->fault != NULL ? g_error_copy (unit.list->fault) : NULL;
  LwOffers offers = { 0 };
  const LwWay *way;

  if (misfit == NULL)
    {
      lw_offer_rows (&offers, sketch, unit, &misfit);
      lw_offer_runs (&offers, sketch, unit, &misfit);
      lw_offer_counted (&offers, sketch, unit);
      lw_offer_grid (&offers, sketch, unit);
    }
  if (offers.n_ways == 0)
    {
      sketch->error = g_steal_pointer (&misfit);
      return;
    }

  way = &offers.ways[MIN (attempt->turn, offers.n_ways - 1)];
  attempt->way = offers.n_ways > 1 ? way->description : attempt->way;
  attempt->n_turns = MAX (attempt->n_turns, offers.n_ways);
  way->read (sketch, unit, way->variant);
  if (unit.list->whole && unit.partner == NULL
      && (unit.list->name.standing == LW_STANDING_MENTIONED
          || (unit.list->name.standing == LW_STANDING_UNKNOWN && sketch->left_out->len > 0)))
    lw_reading_warn (sketch->reading, unit.list->span.first->line,
                     _ ("“%s” was taken for jumps, though its name may mean something else."),
                     lw_outline_quote (sketch->outline, unit.list->name.words));
}

/* Leaves out the lists that are not among @units, and takes the form of most of the others. */
static void
account_for_lists (LwSketch *sketch, const GArray *units)
{
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);
  guint weights[LW_FORM_CODE + 1] = { 0 };

  for (guint i = 0; i < units->len; i++)
    {
      g_hash_table_add (used, (gpointer) g_array_index (units, LwUnit, i).list);
      g_hash_table_add (used, (gpointer) g_array_index (units, LwUnit, i).partner);
    }
  for (guint i = 0; i < sketch->outline->lists->len; i++)
    {
      const LwList *list = sketch->outline->lists->pdata[i];

      if (g_hash_table_contains (used, list))
        weights[list->form] += list->fields->len;
      else if (list->rows->len > 0 || list->fault != NULL)
        g_array_append_val (sketch->left_out, list->span);
    }
  sketch->reading->form = weights[LW_FORM_CODE] > 0                             ? LW_FORM_CODE
                          : weights[LW_FORM_SENTENCES] > weights[LW_FORM_TABLE] ? LW_FORM_SENTENCES
                                                                                : LW_FORM_TABLE;
}

/* Two rows of two are nearly always two jumps, but the user must hear if they could also be starts
 * above ends. Words, round brackets or a list of another length leave no such doubt. */
static void
note_two_by_two (LwSketch *sketch, const GArray *units)
{
  const LwList *list = g_array_index (units, LwUnit, 0).list;
  const LwRow *row = lw_list_row (list, 0);
  const LwField *fields = lw_list_fields (list, 0);

  if (list->fields->len != 4 || list->flat || row->paired || fields[1].has_sign
      || g_array_index (sketch->entries, LwEntry, 0).second.value != fields[1].value
      || (row->n_fields == 2 && lw_token_is (row->span.first - 1, LW_TOKEN_OPEN, '('))
      || lw_span_count (row->span, LW_TOKEN_WORD) > 0)
    return;
  if (row->kind == LW_NO_KIND || (row->kind == LW_SNAKE) == (fields[2].value < fields[0].value))
    lw_reading_note (
        sketch->reading,
        _ ("%d was paired with %d. If both are starts, write each jump as in “%d to %d”."),
        fields[0].value, fields[1].value, fields[0].value, fields[2].value);
}

static gpointer
copy_text (gconstpointer text, gpointer unused)
{
  return g_strdup (text);
}

static LwReading *
make_attempt (const LwOutline *outline,
              const LwReadOptions *options,
              Attempt *attempt,
              GError **error)
{
  g_autoptr (LwReading) reading = lw_reading_begin (NULL, options);
  g_autoptr (GArray) entries = g_array_sized_new (FALSE, FALSE, sizeof (LwEntry), 1);
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (LwMark));
  g_autoptr (GArray) facts = g_array_copy (outline->facts);
  g_autoptr (GArray) left_out = g_array_copy (outline->asides);
  LwSketch sketch = { outline,
                      reading,
                      NULL,
                      entries,
                      marks,
                      facts,
                      left_out,
                      .alone = attempt->units->len == 1,
                      .zero_based = options->zero_based != FALSE,
                      .may_be_empty = outline->names_jumps };

  g_ptr_array_extend (reading->notes, outline->remarks->notes, copy_text, NULL);
  g_ptr_array_extend (reading->warnings, outline->remarks->warnings, copy_text, NULL);
  account_for_lists (&sketch, attempt->units);
  for (guint i = 0; i < attempt->units->len && sketch.error == NULL; i++)
    read_unit (&sketch, g_array_index (attempt->units, LwUnit, i), attempt);
  if (sketch.error == NULL && entries->len > 0 && entries->len == 2 * attempt->units->len)
    note_two_by_two (&sketch, attempt->units);
  lw_sketch_finish (&sketch);
  if (sketch.error == NULL)
    return g_steal_pointer (&reading);
  g_propagate_error (error, sketch.error);
  return NULL;
}

/* Returns what sets a reading apart, and its first jumps: "Each row is a jump: 3 → 22, 40 → 52". */
static char *
describe (const LwOutline *outline, const Attempt *attempt, gboolean has_rivals, LwDesign *design)
{
  GString *text = g_string_new (attempt->way);

  for (guint i = 0; has_rivals && i < MIN (attempt->units->len, MOST_SHOWN + 1); i++)
    {
      const LwList *list = g_array_index (attempt->units, LwUnit, i).list;

      g_string_append_printf (
          g_string_append (text, text->len > 0 ? ", " : ""), _ ("“%s” (line %d)"),
          lw_outline_quote (outline, list->whole ? list->name.words : list->span),
          list->span.first->line);
    }
  for (int i = 0; i < MIN (design->n_jumps, MOST_SHOWN); i++)
    g_string_append_printf (text, "%s %d\u00a0→\u00a0%d", i > 0 ? "," : ":", design->jumps[i].from,
                            design->jumps[i].to);
  return g_string_free (g_string_append (text, design->n_jumps > MOST_SHOWN ? ",\u00a0…" : ""),
                        FALSE);
}

static gboolean
is_same_board (gconstpointer a, gconstpointer b)
{
  return lw_design_equal (((const LwReading *) a)->design, ((const LwReading *) b)->design);
}

static LwReading *
choose (const LwOutline *outline, const LwReadOptions *options, GError **error)
{
  g_autoptr (GPtrArray) selections = lw_select (outline);
  g_autoptr (GPtrArray) legal = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_reading_unref);
  g_autoptr (GPtrArray) choices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (LwReading) first = NULL;
  g_autoptr (GError) first_error = NULL;
  LwReading *chosen;

  for (guint i = 0; i < selections->len; i++)
    for (Attempt attempt = { selections->pdata[i], 0, 1 }; attempt.turn < attempt.n_turns;
         attempt.turn++)
      {
        gboolean is_first = i == 0 && attempt.turn == 0;
        g_autoptr (LwReading)
            reading = make_attempt (outline, options, &attempt, is_first ? &first_error : NULL);

        if (reading != NULL && reading->refusal == NULL
            && !g_ptr_array_find_with_equal_func (legal, reading, is_same_board, NULL))
          {
            g_ptr_array_add (choices,
                             describe (outline, &attempt, selections->len > 1, reading->design));
            g_ptr_array_add (legal, lw_reading_ref (reading));
          }
        if (is_first)
          first = g_steal_pointer (&reading);
      }

  if (legal->len == 0 && first == NULL)
    g_propagate_error (error, g_steal_pointer (&first_error));
  if (legal->len == 0)
    return g_steal_pointer (&first);
  if (options->choice > (int) legal->len)
    {
      lw_refuse (error, 0, _ ("There is no reading %d: the last is %u."), options->choice,
                 legal->len);
      return NULL;
    }

  chosen = legal->pdata[MAX (options->choice, 1) - 1];
  if (legal->len > 1)
    g_ptr_array_extend (chosen->choices, choices, copy_text, NULL);
  if (legal->len > 1 && options->choice == 0)
    lw_refuse (&chosen->refusal, 0,
               ngettext ("This can be read in %u way. Choose it.",
                         "This can be read in %u ways, which give different boards. Choose one.",
                         legal->len),
               legal->len);
  return lw_reading_ref (chosen);
}

LwReading *
lw_import_text (const char *text,
                const LwReadOptions *options,
                LwLikeness *likeness,
                GError **error)
{
  g_autoptr (LwOutline) outline = lw_outline_new (text);
  LwReading *reading = NULL;

  if (outline->remarks->refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&outline->remarks->refusal));
  else
    reading = choose (outline, options, error);
  if (reading != NULL)
    lw_import_captions (reading, outline);

  *likeness = outline->names_jumps && outline->lists->len > 0 ? LW_LIKENESS_SURE : LW_LIKENESS_NONE;
  if (*likeness == LW_LIKENESS_NONE && reading != NULL
      && (reading->refusal == NULL || reading->choices->len > 0))
    *likeness = outline->doubtful ? LW_LIKENESS_SHAPE : LW_LIKENESS_SURE;
  return reading;
}
