/* The brackets in a program's text. */

#include "config.h"

#include "formats/import/lw-brackets-private.h"

#include <glib/gi18n.h>

#include "formats/lw-refusal-private.h"

gboolean
lw_brackets_look_like_code (LwSpan all)
{
  int depth = 0;
  int inside = 0;
  int unclosed = 0; /* numbers after a bracket that may never close, as in a title */

  if (lw_token_is_bracket (all.first, LW_TOKEN_OPEN)
      && (all.first->value == '{' || all.first[1].type == LW_TOKEN_OPEN))
    return TRUE;

  for (const LwToken *token = all.first; token < all.end; token++)
    {
      if (lw_token_is_bracket (token, LW_TOKEN_OPEN))
        {
          if (token->value != '(' && token[-1].type == LW_TOKEN_COLON)
            return TRUE;
          depth++;
        }
      else if (lw_token_is_bracket (token, LW_TOKEN_CLOSE))
        {
          if (token->value == ']' && token[1].type == LW_TOKEN_COLON && token[1].value == '=')
            return TRUE;
          depth = MAX (depth - 1, 0);
          inside += unclosed;
          unclosed = 0;
        }
      else if (token->type == LW_TOKEN_NUMBER)
        unclosed += depth > 0;
    }

  if (lw_token_is_bracket (all.first, LW_TOKEN_OPEN) && all.first->value == '[')
    inside += unclosed;
  return 2 * inside > lw_span_count (all, LW_TOKEN_NUMBER) || depth > LW_MAX_NESTING;
}

gboolean
lw_brackets_check (LwSpan all, GError **error)
{
  static const char openers[] = "([{";
  static const char closers[] = ")]}";
  const LwToken *open[LW_MAX_NESTING];
  const LwToken *unmatched = NULL;
  int depth = 0;

  for (const LwToken *token = all.first; token < all.end && unmatched == NULL; token++)
    {
      if (lw_token_is_bracket (token, LW_TOKEN_OPEN))
        {
          if (depth == LW_MAX_NESTING)
            return lw_refuse_too_deep (error, token->line);
          open[depth++] = token;
        }
      else if (lw_token_is_bracket (token, LW_TOKEN_CLOSE))
        {
          if (depth == 0
              || closers[strchr (openers, open[depth - 1]->value) - openers] != token->value)
            unmatched = token;
          depth--;
        }
    }

  if (unmatched == NULL && depth > 0)
    unmatched = open[depth - 1];
  return unmatched == NULL
         || lw_refuse (error, unmatched->line,
                       _ ("The bracket “%c” has no partner, so part of the text may be missing."),
                       unmatched->value);
}

const LwToken *
lw_brackets_list_rows (const LwToken *open, GArray *rows)
{
  const LwToken *row = NULL;
  const LwToken *token;
  int loose = 0;

  for (token = open + 1; token->type != LW_TOKEN_CLOSE || row != NULL; token++)
    {
      if (token->type == LW_TOKEN_OPEN && row == NULL && !token->quoted)
        row = token + 1;
      else if (token->type == LW_TOKEN_CLOSE && !token->quoted)
        {
          LwSpan span = { g_steal_pointer (&row), token };

          g_array_append_val (rows, span);
        }
      else if (token->type == LW_TOKEN_NUMBER)
        loose += row == NULL;
      else if (token->type != LW_TOKEN_SEPARATOR && token->type != LW_TOKEN_NEWLINE
               && (token->type != LW_TOKEN_OTHER || token->value != '.'))
        return NULL;
    }

  if (token->quoted || (loose > 0) == (rows->len > 0))
    return NULL;
  if (loose > 0)
    g_array_append_vals (rows, &(LwSpan){ open + 1, token }, 1);
  return token;
}
