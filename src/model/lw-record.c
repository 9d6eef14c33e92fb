/* The record of a game. */

#include "model/lw-record.h"

LwRecord *
lw_record_new (LwDesign *design, guint64 seed)
{
  LwRecord record = {
    .design = lw_design_ref (design),
    .deeds = g_array_new (FALSE, FALSE, sizeof (LwDeed)),
    .seed = seed,
    .by_seed = TRUE,
  };

  lw_random_init (&record.random, seed, 0);
  return g_memdup2 (&record, sizeof record);
}

void
lw_record_free (LwRecord *record)
{
  lw_design_unref (record->design);
  g_array_unref (record->deeds);
  g_free (record);
}

void
lw_record_add (LwRecord *record, LwDeed deed)
{
  /* The dice are not wound back, or everybody would know the next throw. */
  record->by_seed &= record->n_done == record->deeds->len && deed.kind != LW_DEED_RETURN;
  g_array_append_val (g_array_set_size (record->deeds, record->n_done++), deed);
}

gboolean
lw_record_has (const LwRecord *record, guint index, LwDeedKind kind)
{
  return index < record->deeds->len && g_array_index (record->deeds, LwDeed, index).kind == kind;
}

/* Returns the index of the first throw by a person, or the number of deeds. */
static guint
find_first_person (const LwRecord *record)
{
  guint index = 0;

  while (index < record->deeds->len && !lw_record_has (record, index, LW_DEED_PERSON))
    index++;
  return index;
}

gboolean
lw_record_has_people (const LwRecord *record, guint count)
{
  return find_first_person (record) < count;
}

/* Whether the deed at @index came about by itself, after what a person did. */
static gboolean
follows_on (const LwRecord *record, guint index, guint first_person)
{
  return index > first_person
         && (lw_record_has (record, index, LW_DEED_COMPUTER)
             || (lw_record_has (record, index, LW_DEED_WATCHED)
                 && lw_record_has (record, index - 1, LW_DEED_WATCHED)));
}

void
lw_record_step_back (LwRecord *record)
{
  guint first_person = find_first_person (record);

  while (record->n_done > 0 && follows_on (record, --record->n_done, first_person))
    continue;
}

void
lw_record_step_forward (LwRecord *record)
{
  guint first_person = find_first_person (record);

  while (record->n_done < record->deeds->len && follows_on (record, ++record->n_done, first_person))
    continue;
}
