/* Questions about runs of tokens. */

#include "core/lw-text.h"
#include "formats/import/lw-tokens-private.h"

/* More than any excerpt shows. */
#define MAX_EXCERPT_BYTES 400

LwLabel
lw_span_get_label (LwSpan span)
{
  LwLabel label = { 0 };

  for (const LwToken *token = span.first; token < span.end; token++)
    {
      if (token->type == LW_TOKEN_WORD)
        lw_label_add (&label, token->value);
    }
  return label;
}

int
lw_span_count (LwSpan span, LwTokenType type)
{
  int count = 0;

  for (const LwToken *token = span.first; token < span.end; token++)
    count += token->type == type;
  return count;
}

const LwToken *
lw_span_find (LwSpan span, LwTokenType type)
{
  while (span.first < span.end && span.first->type != type)
    span.first++;
  return span.first;
}

char *
lw_span_dup_excerpt (LwSpan span, const char *text)
{
  const LwToken *last = span.end - 1;
  gsize length = last->offset + last->length - span.first->offset;
  g_autofree char *part = g_strndup (text + span.first->offset, MIN (length, MAX_EXCERPT_BYTES));

  return lw_text_excerpt (part);
}
