/* Sentences and lists: "Snake: from 26 to 0, from 20 to 8", "2. 51 -> 41", "at 40 go forward 12".
 * Each number takes its role from the words since the number before, and two numbers make a jump.
 * Every number must be accounted for: as an end, a distance, a count or an item's place. */

#include "formats/import/lw-importers-private.h"

typedef struct
{
  LwSketch *sketch;
  LwSpan line;
  int n_numbers;
  LwSection section;
  LwField *waiting;
  guint first_entry;     /* the first that comes from this line */
  gboolean kinds_follow; /* "51 -> 41 (snake)" */
  int kind;
} Sentence;

/* Returns the role that the tokens between two numbers give to the second. */
static LwRole
get_role (LwSpan gap)
{
  LwLabel label = lw_span_get_label (gap);

  if (label.role == LW_ROLE_PLACE && lw_span_count (gap, LW_TOKEN_ARROW) > 0)
    return LW_ROLE_NONE;
  return label.role;
}

static gboolean
connects (LwSpan gap)
{
  for (const LwToken *token = gap.first; token < gap.end; token++)
    {
      if (lw_token_connects (token))
        return TRUE;
    }
  return lw_span_get_label (gap).role > LW_ROLE_PLACE;
}

/* Returns the tokens after @number, up to the next number or the end of @line. */
static LwSpan
get_gap_after (const LwToken *number, LwSpan line)
{
  return (LwSpan){ number + 1, lw_span_find ((LwSpan){ number + 1, line.end }, LW_TOKEN_NUMBER) };
}

gboolean
lw_import_is_sentence (LwSpan line)
{
  const LwToken *number = lw_span_find (line, LW_TOKEN_NUMBER);

  if (number == line.end)
    return FALSE;
  if (lw_span_get_label ((LwSpan){ line.first, number }).role > LW_ROLE_PLACE
      && number[-1].type != LW_TOKEN_SEPARATOR)
    return TRUE;

  for (LwSpan gap = get_gap_after (number, line); gap.end != line.end;
       gap = get_gap_after (gap.end, line))
    {
      if (connects (gap) && lw_span_count (gap, LW_TOKEN_SEPARATOR) < 2)
        return TRUE;
    }
  return FALSE;
}

static LwEntry *
get_last_entry (const Sentence *sentence)
{
  GArray *entries = sentence->sketch->entries;

  return entries->len > sentence->first_entry ? &g_array_index (entries, LwEntry, entries->len - 1)
                                              : NULL;
}

static void
take_kind (Sentence *sentence, LwSpan gap)
{
  LwLabel label = lw_span_get_label (gap);
  LwEntry *last = get_last_entry (sentence);

  /* In "a snake at 51 slides to 41" and "a ladder at 3 slides up to 22", the first word holds. */
  if (!lw_label_has (label, LW_WORD_KIND)
      || (sentence->waiting->number != NULL && !sentence->kinds_follow))
    return;
  if (sentence->kinds_follow && sentence->waiting->number == NULL && last != NULL)
    last->kind = lw_label_get_kind (label);
  else
    sentence->kind = lw_label_get_kind (label);
}

/* Whether @number, which follows a whole jump, only repeats how long that is. */
static gboolean
repeats_length (const Sentence *sentence, const LwToken *number, LwRole role)
{
  const LwEntry *last = get_last_entry (sentence);
  LwSpan after = get_gap_after (number, sentence->line);

  return last != NULL && ABS (number->value) == ABS (last->second - last->from)
         && (lw_role_is_distance (role) || number->has_sign || number[-1].type == LW_TOKEN_OPEN
             || lw_token_means (after.first, LW_WORD_SIZE | LW_WORD_DISTANCE));
}

/* Whether @number is the 10 of "10 snakes:" or of "Snakes (10):". */
static gboolean
is_count (const LwToken *number)
{
  if (lw_token_means (number + 1, LW_WORD_PLURAL))
    return number[2].type == LW_TOKEN_COLON;
  return number[-1].type == LW_TOKEN_OPEN && number[1].type == LW_TOKEN_CLOSE
         && lw_token_means (number - 2, LW_WORD_PLURAL);
}

/* Whether @number is an item's place in the list, as in "2. 51-41" or "Snake 2: 51 to 41". It is
 * if a whole jump follows that it cannot be a part of. */
static gboolean
is_ordinal (const Sentence *sentence, const LwToken *number, LwRole role)
{
  LwSpan gap = get_gap_after (number, sentence->line);
  gboolean introduced = lw_token_means (number - 1, LW_WORD_KIND | LW_WORD_COUNT)
                        || number[-1].type == LW_TOKEN_OTHER;
  LwSpan next_gap;

  if (role != LW_ROLE_NONE || gap.end == sentence->line.end || number->has_sign
      || (!introduced && get_last_entry (sentence) != NULL))
    return FALSE;
  if (get_role (gap) != LW_ROLE_NONE)
    return get_role (gap) != LW_ROLE_TO && !lw_role_is_distance (get_role (gap))
           && get_gap_after (gap.end, sentence->line).end != sentence->line.end;

  next_gap = get_gap_after (gap.end, sentence->line);
  if (next_gap.end == sentence->line.end
      || (gap.first->type == LW_TOKEN_ARROW && gap.first->value == '>'))
    return FALSE;
  if (connects (next_gap))
    return lw_span_count (next_gap, LW_TOKEN_SEPARATOR) == 0
           && (!connects (gap) || !lw_role_is_distance (get_role (next_gap)));
  return introduced && sentence->n_numbers == 3;
}

static gboolean
end_jump (Sentence *sentence, LwField second, GError **error)
{
  LwField first = *sentence->waiting;
  int kind = sentence->kind;

  if (second.role == LW_ROLE_PLACE && first.role <= LW_ROLE_PLACE)
    return lw_sketch_refuse_single (first.number, error);
  if (second.role == LW_ROLE_NONE)
    second.role = sentence->section.role;
  if (first.role == LW_ROLE_NONE && second.role == LW_ROLE_NONE)
    first.role = LW_ROLE_FROM;

  *sentence->waiting = (LwField){ 0 };
  if (sentence->kinds_follow)
    sentence->kind = sentence->section.kind;
  if (first.role == LW_ROLE_FROM && second.role == LW_ROLE_FROM)
    return lw_sketch_refuse_single (first.number, error);
  return lw_sketch_add_fields (sentence->sketch, kind, first, second, error);
}

static gboolean
take_number (Sentence *sentence, const LwToken *number, LwSpan gap, GError **error)
{
  LwField field = { number, get_role (gap) };

  if (sentence->waiting->number != NULL)
    {
      /* In "3, 4 -> 14" and "3 apples, 4 pears" the 3 has no partner, and must not take the 4. */
      if (!connects (gap) && !number->has_sign
          && (lw_token_connects (number + 1)
              || lw_span_count (gap, LW_TOKEN_SEPARATOR) != gap.end - gap.first))
        return lw_sketch_refuse_single (sentence->waiting->number, error);
      return end_jump (sentence, field, error);
    }

  if (is_count (number))
    {
      const LwToken *word = number[1].type == LW_TOKEN_WORD ? number + 1 : number - 2;
      int kind = lw_label_get_kind (lw_span_get_label (lw_span_of (word)));

      return lw_sketch_state (&sentence->sketch->counts[kind], number->value, number->line, error);
    }
  if (repeats_length (sentence, number, field.role) || is_ordinal (sentence, number, field.role))
    return TRUE;

  /* The "down" of "Snakes go down: 51-41" is not about the 51. */
  if (lw_role_is_distance (field.role)
      && get_role (get_gap_after (number, sentence->line)) != LW_ROLE_FROM)
    field.role = LW_ROLE_NONE;
  *sentence->waiting = field;
  return TRUE;
}

gboolean
lw_import_sentence (LwSketch *sketch,
                    LwSpan line,
                    LwSection section,
                    LwField *waiting,
                    GError **error)
{
  const LwToken *spoilt = lw_span_find (line, LW_TOKEN_NOT_NUMBER);
  LwSpan gap = { line.first, lw_span_find (line, LW_TOKEN_NUMBER) };
  LwLabel opening = lw_span_get_label (gap);
  Sentence sentence = {
    .sketch = sketch,
    .line = line,
    .n_numbers = lw_span_count (line, LW_TOKEN_NUMBER),
    .section = section,
    .waiting = waiting,
    .first_entry = sketch->entries->len,
    .kinds_follow = !lw_label_has (opening, LW_WORD_KIND) && !is_count (gap.end),
    .kind = section.kind,
  };

  if (spoilt != line.end)
    return lw_sketch_refuse_span (sketch, lw_span_of (spoilt), error);
  if (gap.end[-1].type == LW_TOKEN_COLON && lw_section_of (opening).role != LW_ROLE_NONE)
    sentence.section.role = lw_section_of (opening).role;

  for (take_kind (&sentence, gap); gap.end != line.end; take_kind (&sentence, gap))
    {
      if (!take_number (&sentence, gap.end, gap, error))
        return FALSE;
      gap = get_gap_after (gap.end, line);
    }

  /* Only a labelled number on a line of its own may wait for the next. */
  if (waiting->number != NULL && (waiting->role == LW_ROLE_NONE || sentence.n_numbers > 1))
    return lw_sketch_refuse_single (waiting->number, error);
  return TRUE;
}
