/* The brackets in a program's text. */

#pragma once

#include "formats/import/lw-tokens-private.h"

/* Whether the numbers are mostly in brackets, or something is assigned to or from brackets. */
gboolean lw_brackets_look_like_code (LwSpan all);

/* Fails unless every bracket has its partner, within the limit of nesting. */
gboolean lw_brackets_check (LwSpan all, GError **error);

/* Lists the rows of the group at @open, if it holds only numbers or only groups of numbers.
 * Returns its closing bracket, or NULL if it is not of that sort. */
const LwToken *lw_brackets_list_rows (const LwToken *open, GArray *rows);

/* Whether @token is a bracket of @type, outside any string. */
static inline gboolean
lw_token_is_bracket (const LwToken *token, LwTokenType type)
{
  return token->type == type && !token->quoted;
}
