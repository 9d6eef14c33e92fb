/* What the names around a pair of brackets say of the group of items inside it. */

#pragma once

#include "formats/import/lw-importers-private.h"

typedef struct
{
  const LwToken *open; /* its bracket, or NULL for the whole input */
  LwSection section;
  gboolean heeded;    /* its numbers are taken for jumps */
  gboolean heeds_all; /* whatever its name */
  gboolean named;     /* as jumps, here or further out */
  gboolean is_row;    /* a nameless item of a list */
  LwRole role;        /* of all its numbers, as in "heads = [...]" */
  const LwToken *key; /* the 51 of "51: {to: 41}" */
} LwContext;

/* Returns the context of the group at @open, which is the value or the arguments of an item of
 * @outer that is called @name. */
LwContext lw_context_derive (const LwContext *outer, LwLabel name, const LwToken *open);
