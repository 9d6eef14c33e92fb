/* Making the outline of a text: as a program, or by its lines. */

#include "config.h"

#include <glib/gi18n.h>

#include "formats/import/outline/lw-outline-private.h"

/* How far from its square the end of a jump may stand in "case 7: return 36". */
#define MOST_BRANCH_TOKENS 8
#define QUOTES_BLOCK_BYTES 512

/* Whether the bracket at @token is sure to be a program's: "= [", "<- c(", "snakes: {", "[2] =", or
 * a section of TOML. */
static gboolean
is_code (const LwToken *token, LwSpan all)
{
  const LwToken *before = token - 1;

  if (token->type == LW_TOKEN_CLOSE)
    return (lw_token_is (token + 1, LW_TOKEN_COLON, '=') && token[-2].type == LW_TOKEN_OPEN)
           || (token->value == ']' && before->type == LW_TOKEN_WORD
               && token[1].type == LW_TOKEN_NEWLINE
               && lw_token_is (token + 3, LW_TOKEN_COLON, '='));
  if (token->value != '(' && before->type == LW_TOKEN_COLON)
    return before->value == '=' || !lw_token_means (before - 1, LW_WORD_FOREIGN);
  if (before->type == LW_TOKEN_NEWLINE)
    return token[1].type == LW_TOKEN_OPEN || (token == all.first && token->value == '{');
  while (token->value == '('
         && (before->type == LW_TOKEN_WORD || lw_token_is (before, LW_TOKEN_OTHER, '.')))
    before--;
  return lw_token_is (before, LW_TOKEN_COLON, '=') && before[-1].type == LW_TOKEN_WORD;
}

/* Notes "case 7: return 36" or "== 7) square = 36" at @token, unless its numbers are a die's. */
static void
note_branch (LwOutline *outline, const LwToken *token, const LwToken *end)
{
  LwSpan span = { token + 2, MIN (end - 1, token + 2 + MOST_BRANCH_TOKENS) };
  const LwToken *to = lw_span_find (span, LW_TOKEN_NUMBER);

  if (to >= span.end || MAX (to->value, token[1].value) <= 6
      || !(lw_token_spells (to - 1, outline->text, "return")
           || (lw_token_is (to - 1, LW_TOKEN_COLON, '=') && to[-2].type != LW_TOKEN_NUMBER)))
    return;
  g_array_append_vals (outline->asides,
                       &(LwSpan){ token - (token[-1].type == LW_TOKEN_WORD), to + 1 }, 1);
  outline->branch_line = outline->branch_line > 0 ? outline->branch_line : token->line;
}

/* Whether the text is to be outlined by its brackets. Notes the forms that are not read. */
static gboolean
is_program (LwOutline *outline, LwSpan all)
{
  const char *text = outline->text;
  gboolean any_code = FALSE;
  int depth = 0;
  int inside = 0;
  int unclosed = 0; /* numbers after a bracket that may never close, as in a title */

  for (const LwToken *token = all.first; token + 1 < all.end; token++)
    {
      int step = lw_token_is_bracket (token, LW_TOKEN_OPEN)
                 - lw_token_is_bracket (token, LW_TOKEN_CLOSE);

      any_code = any_code || depth > LW_MAX_NESTING || (step != 0 && is_code (token, all));
      depth = MAX (depth + step, 0);
      unclosed += token->type == LW_TOKEN_NUMBER && depth > 0;
      inside = step < 0 || all.first->value == '[' ? unclosed : inside;
      if (token[1].type == LW_TOKEN_NUMBER
          && (lw_token_is (token, LW_TOKEN_OTHER, '=') || lw_token_spells (token, text, "case")
              || lw_token_spells (token, text, "when")))
        note_branch (outline, token, all.end);
      if (!token->quoted && lw_token_spells (token, text, "insert")
          && lw_token_spells (token + 1, text, "into"))
        lw_refuse_once (&outline->remarks->refusal, token->line,
                        _ ("This is SQL, which is not read. Export the table as CSV instead."));
    }

  return any_code || outline->branch_line > 0 || 2 * inside > lw_span_count (all, LW_TOKEN_NUMBER);
}

static void
free_list (gpointer data)
{
  LwList *list = data;

  g_array_unref (list->rows);
  g_array_unref (list->fields);
  g_clear_error (&list->fault);
  g_free (list);
}

LwOutline *
lw_outline_new (const char *text)
{
  LwOutline *outline = g_new0 (LwOutline, 1);
  LwSpan all;

  outline->text = text;
  outline->lists = g_ptr_array_new_with_free_func (free_list);
  outline->facts = g_array_new (FALSE, FALSE, sizeof (LwFact));
  outline->asides = g_array_new (FALSE, FALSE, sizeof (LwSpan));
  outline->headers = g_array_new (FALSE, FALSE, sizeof (LwSpan));
  outline->remarks = lw_reading_begin (NULL, NULL);
  outline->quotes = g_string_chunk_new (QUOTES_BLOCK_BYTES);
  outline->tokens = lw_tokenise (text, &all, &outline->remarks->refusal);
  if (outline->remarks->refusal == NULL)
    (is_program (outline, all) ? lw_outline_code : lw_outline_lines) (outline, all);
  return outline;
}

void
lw_outline_free (LwOutline *outline)
{
  g_ptr_array_unref (outline->lists);
  g_array_unref (outline->facts);
  g_array_unref (outline->asides);
  g_array_unref (outline->headers);
  lw_reading_unref (outline->remarks);
  g_clear_pointer (&outline->tokens, g_array_unref);
  g_string_chunk_free (outline->quotes);
  g_free (outline->title);
  g_free (outline);
}
