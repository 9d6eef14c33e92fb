/* The shelf of games. */

#include "model/lw-shelf.h"

#define MOST_GAMES 16

struct _LwShelf
{
  LwShelved games[MOST_GAMES];
  int n_games;
};

LwShelf *
lw_shelf_new (void)
{
  return g_new0 (LwShelf, 1);
}

static LwRecord *
take (LwShelf *shelf, int index)
{
  LwRecord *record = shelf->games[index].record;

  memmove (shelf->games + index, shelf->games + index + 1,
           (--shelf->n_games - index) * sizeof (LwShelved));
  return record;
}

void
lw_shelf_clear (LwShelf *shelf)
{
  while (shelf->n_games > 0)
    lw_record_free (take (shelf, 0));
}

void
lw_shelf_free (LwShelf *shelf)
{
  lw_shelf_clear (shelf);
  g_free (shelf);
}

void
lw_shelf_put (LwShelf *shelf, LwRecord *record, gboolean won, LwDesign *next)
{
  if (!lw_record_has_people (record, record->deeds->len))
    {
      lw_record_free (record);
      return;
    }

  if (shelf->n_games == MOST_GAMES)
    lw_record_free (take (shelf, 0));
  shelf->games[shelf->n_games++] = (LwShelved){ record, won,
                                                !lw_design_same_game (record->design, next) };
}

const LwShelved *
lw_shelf_get_last (LwShelf *shelf)
{
  return shelf->n_games > 0 ? &shelf->games[shelf->n_games - 1] : NULL;
}

LwRecord *
lw_shelf_take (LwShelf *shelf, LwRecord *record)
{
  int index = 0;

  while (shelf->games[index].record != record)
    index++;
  return take (shelf, index);
}

LwRecord *
lw_shelf_take_interrupted (LwShelf *shelf, LwDesign *design)
{
  for (int i = shelf->n_games - 1; i >= 0; i--)
    if (shelf->games[i].interrupted && lw_design_same_game (shelf->games[i].record->design, design))
      return take (shelf, i);
  return NULL;
}
