/* The shelf: the last games between people that gave way to another, newest last. */

#pragma once

#include "model/lw-record.h"

typedef struct _LwShelf LwShelf;

typedef struct
{
  LwRecord *record;
  gboolean won;
  gboolean interrupted; /* it waits for its design to come back */
} LwShelved;

/* Returns an empty shelf. */
LwShelf *lw_shelf_new (void);

/* Free the games of @shelf, and itself as well. */
void lw_shelf_clear (LwShelf *shelf);
void lw_shelf_free (LwShelf *shelf);

/* Takes @record, which gives way to a game on @next. It is kept only if a person threw in it. */
void lw_shelf_put (LwShelf *shelf, LwRecord *record, gboolean won, LwDesign *next);

/* Returns the newest game, or NULL. */
const LwShelved *lw_shelf_get_last (LwShelf *shelf);

/* Hands over @record, which must be on the shelf. */
LwRecord *lw_shelf_take (LwShelf *shelf, LwRecord *record);

/* Hands over the newest record that waits for the game of @design, or returns NULL. */
LwRecord *lw_shelf_take_interrupted (LwShelf *shelf, LwDesign *design);
