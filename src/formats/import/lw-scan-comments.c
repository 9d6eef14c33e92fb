/* Where comments and quotes end. */

#include "formats/import/lw-scanner-private.h"

/* Whether the rest of a line after its hash is "square, distance" or the like. Such a comment must
 * be read, or distances would pass for squares. */
static gboolean
is_heading (const char *at)
{
  guint meanings = 0;

  while (*(at += strspn (at, " \t,;:()")) != '\n' && *at != '\0')
    {
      const char *word = at;

      while (g_ascii_isalpha (*at))
        at++;
      if (at == word)
        return FALSE;
      meanings |= lw_vocabulary_look_up (word, at - word);
    }
  return (meanings & LW_WORD_UNKNOWN) == 0 && (meanings & (LW_WORD_FROM | LW_WORD_PLACE)) != 0
         && (meanings & (LW_WORD_TO | LW_WORD_DISTANCE | LW_WORD_BACK | LW_WORD_FORWARD)) != 0;
}

static gboolean
hash_begins_comment (const LwScanner *scanner)
{
  const char *next = scanner->at + 1;
  LwTokenType last = lw_scanner_get_last (scanner)->type;

  if (lw_find_missing_value_end (scanner->at) != NULL)
    return FALSE;
  /* The heading of a column of row numbers. */
  if (lw_char_is_one_of (next[strspn (next, " ")], ",;|") || (*next == '\t' && is_heading (next)))
    return FALSE;
  if (last == LW_TOKEN_NEWLINE)
    return !g_str_has_prefix (next, "define") && !is_heading (next);
  /* "Snake #2", "Square #", "C#", and a colour in a cell. */
  if (last == LW_TOKEN_WORD)
    return !g_ascii_isdigit (*next) && !lw_char_is_one_of (*next, "\t\n")
           && !g_ascii_isalpha (lw_scanner_get_previous (scanner));
  return !lw_char_is_one_of (lw_scanner_get_previous (scanner), ",;\t") || !g_ascii_isalnum (*next);
}

/* Returns the end of a Python docstring that begins at @at, or NULL. */
static const char *
find_docstring_end (const char *at)
{
  const char *closer = at[1] == *at && at[2] == *at ? strchr (at + 3, *at) : NULL;

  return closer != NULL && closer[1] == *at && closer[2] == *at ? closer + 3 : NULL;
}

const char *
lw_scanner_find_comment_end (LwScanner *scanner)
{
  const char *at = scanner->at;
  const char *closer;

  if (*at == '"' || *at == '\'')
    return lw_scanner_get_previous (scanner) == '\n' ? find_docstring_end (at) : NULL;
  if (*at == '#')
    return hash_begins_comment (scanner) ? lw_find_line_end (at) : NULL;
  /* After a colon, two slashes are part of an address. */
  if (*at == '/' && at[1] == '/' && lw_scanner_get_previous (scanner) != ':')
    return lw_find_line_end (at);
  if (*at != '/' || at[1] != '*' || scanner->no_comment_closer)
    return NULL;

  for (closer = at + 2; *closer != '\0' && (*closer != '*' || closer[1] != '/');)
    closer++;
  scanner->no_comment_closer = *closer == '\0';
  return scanner->no_comment_closer ? NULL : closer + 2;
}

const char *
lw_scanner_find_closing_quote (LwScanner *scanner)
{
  const char quote = *scanner->at;
  const char **unclosed = &scanner->unclosed[quote == '\''];
  LwTokenType last = lw_scanner_get_last (scanner)->type;
  gboolean escapes = last == LW_TOKEN_COLON || last == LW_TOKEN_OPEN;
  const char *c;

  if (scanner->at < *unclosed || g_ascii_isalnum (lw_scanner_get_previous (scanner)))
    return NULL;

  for (c = scanner->at + 1; *c != '\0' && (*c != '\n' || quote == '"'); c++)
    {
      if (c[1] != '\0' && ((*c == quote && c[1] == quote) || (*c == '\\' && escapes)))
        c++;
      else if (*c == quote && !g_ascii_isalnum (c[1]))
        return c;
      else if (*c == quote)
        break;
    }
  *unclosed = c;
  return NULL;
}
