/* What the names around a pair of brackets say of the group of items inside it. */

#include "formats/import/lw-context-private.h"

/* Whether a call of @function could make or store a jump. "range(1, 101)" does
 * not, whatever it is assigned to. */
static gboolean
is_jump_call (const LwContext *outer, const LwToken *function)
{
  if (lw_token_means (function, LW_WORD_CALL | LW_WORD_KIND))
    return TRUE;
  return lw_token_means (function, LW_WORD_JUMPS) && !lw_token_means (function, LW_WORD_VAGUE)
         && outer->named;
}

/* Whether the numbers in the group at @open are to be taken for jumps. */
static gboolean
is_heeded (const LwContext *outer, LwLabel name, const LwToken *open, gboolean is_call)
{
  gboolean unknown = lw_label_has (name, LW_WORD_UNKNOWN) || name.role == LW_ROLE_PLACE;

  if (is_call && !is_jump_call (outer, open - 1))
    return FALSE;
  /* "board_size = [10, 10]" and "snake_colour = (0, 128, 0)". */
  if (lw_label_has (name, LW_WORD_SIZE | LW_WORD_COUNT) && !lw_label_has (name, LW_WORD_KIND)
      && open[1].type == LW_TOKEN_NUMBER)
    return FALSE;
  if (unknown && !is_call && open->value == '(' && open[1].type == LW_TOKEN_NUMBER
      && open[-1].type == LW_TOKEN_COLON)
    return FALSE;

  if (outer->heeds_all || lw_label_has (name, LW_WORD_KIND | LW_WORD_JUMPS)
      || (!is_call && name.role > LW_ROLE_PLACE))
    return TRUE;
  return outer->heeded && (!unknown || (outer->named && open[-1].type != LW_TOKEN_COLON));
}

LwContext
lw_context_derive (const LwContext *outer, LwLabel name, const LwToken *open)
{
  const LwToken *before = open - 1;
  gboolean is_call = open->value == '(' && before->type == LW_TOKEN_WORD;
  gboolean is_first_argument = before == outer->open && before->value == '('
                               && before[-1].type == LW_TOKEN_WORD;
  LwContext context = *outer;

  context.heeded = is_heeded (outer, name, open, is_call);
  context.open = open;
  context.is_row = name.meanings == 0 && outer->open != NULL && !is_first_argument;
  context.role = lw_label_has (name, LW_WORD_VAGUE) || is_call ? LW_ROLE_NONE : name.role;
  context.named |= lw_label_has (name, LW_WORD_KIND | LW_WORD_JUMPS);
  if (lw_label_has (name, LW_WORD_KIND))
    context.section.kind = lw_label_get_kind (name);
  if (lw_section_of (name).role != LW_ROLE_NONE && !is_call)
    context.section.role = name.role;
  return context;
}
