/* The one tokeniser. Every importer reads its tokens, and none reads the text. */

#pragma once

#include "formats/import/lw-vocabulary-private.h"

typedef enum
{
  LW_TOKEN_NEWLINE,
  LW_TOKEN_NUMBER,     /* a whole number: 51, -10, 51.0 */
  LW_TOKEN_NOT_NUMBER, /* begins like one: 1O, 2.5, a date */
  LW_TOKEN_WORD,
  LW_TOKEN_SEPARATOR, /* comma, semicolon, tab or bar */
  LW_TOKEN_ARROW,     /* any arrow, or a dash that is not a sign */
  LW_TOKEN_COLON,     /* or an equals sign */
  LW_TOKEN_OPEN,
  LW_TOKEN_CLOSE,
  LW_TOKEN_OTHER,
} LwTokenType;

typedef struct
{
  guint32 offset; /* in the text */
  gint32 line;
  /* A number's value, a word's LwMeanings, '>' or '-' for an arrow or a dash, or the character. */
  gint32 value;
  guint16 length; /* in bytes, cut short at the type's limit */
  guint8 type;
  guint8 has_sign : 1;
  guint8 quoted : 1;
} LwToken;

/* The tokens from `first` up to but not including `end`. */
typedef struct
{
  const LwToken *first;
  const LwToken *end;
} LwSpan;

/* Returns the tokens of @text, which is valid UTF-8, without its comments, spaces and quotes: a
 * GArray of LwToken that begins and ends with a newline, so that any other token has neighbours.
 * Fails only with LW_ERROR_LIMIT. */
GArray *lw_tokenise (const char *text, GError **error);

/* Returns what the words of @span say. */
LwLabel lw_span_get_label (LwSpan span);

/* Returns how many tokens of @type there are in @span. */
int lw_span_count (LwSpan span, LwTokenType type);

/* Returns the first token of @type in @span, or its end. */
const LwToken *lw_span_find (LwSpan span, LwTokenType type);

/* Returns the text of @span, which is not empty, fit to quote. The caller frees it. */
char *lw_span_dup_excerpt (LwSpan span, const char *text);

/* Returns the span of @token alone. */
static inline LwSpan
lw_span_of (const LwToken *token)
{
  return (LwSpan){ token, token + 1 };
}

/* Whether @token is a word with any of @meanings. */
static inline gboolean
lw_token_means (const LwToken *token, guint meanings)
{
  return token->type == LW_TOKEN_WORD && (token->value & meanings) != 0;
}

/* Whether @token can stand between the two numbers of a jump. */
static inline gboolean
lw_token_connects (const LwToken *token)
{
  return token->type == LW_TOKEN_ARROW || token->type == LW_TOKEN_COLON
         || lw_token_means (token, LW_WORD_TO);
}
