/* The one tokeniser. It makes a single pass, and whatever looks ahead remembers how far it got, so
 * that no input takes more than linear time. */

#include "formats/import/lw-tokens-private.h"

#include <math.h>

#include "formats/lw-refusal-private.h"

/* 40 MB of tokens, and more than 4 MiB of contest cases make. */
#define MAX_TOKENS 2500000
/* Keeps sums of numbers within an int. */
#define MAX_NUMBER 999999999
#define DIGITS "0123456789"

typedef struct
{
  const char *text;
  const char *at;
  int line;
  GArray *tokens;

  const char *opening_quote;
  const char *closing_quote;  /* NULL outside quotes */
  const char *unclosed[2];    /* for " and ': a quote before here has no partner */
  const char *line_end;       /* of the line that `decimal_commas` is about */
  gboolean decimal_commas;    /* "51,0;41,0" */
  gboolean no_comment_closer; /* no star and slash is left in the text */
} Scanner;

static LwToken *
get_last (const Scanner *scanner)
{
  return &g_array_index (scanner->tokens, LwToken, scanner->tokens->len - 1);
}

static char
get_previous (const Scanner *scanner)
{
  return scanner->at > scanner->text ? scanner->at[-1] : '\n';
}

static gboolean
is_one_of (char c, const char *characters)
{
  return c != '\0' && strchr (characters, c) != NULL;
}

/* Makes a token of the text up to @end, and moves there. */
static LwToken *
emit (Scanner *scanner, LwTokenType type, int value, const char *end)
{
  LwToken token = {
    .offset = scanner->at - scanner->text,
    .line = scanner->line,
    .value = value,
    .length = MIN (end - scanner->at, G_MAXUINT16),
    .type = type,
    .quoted = scanner->closing_quote != NULL,
  };

  g_array_append_val (scanner->tokens, token);
  scanner->at = end;
  return get_last (scanner);
}

static void
skip_to (Scanner *scanner, const char *end)
{
  for (; scanner->at < end; scanner->at++)
    scanner->line += *scanner->at == '\n';
}

static const char *
find_line_end (const char *at)
{
  return at + strcspn (at, "\n");
}

/* Empty cells at the end of a line, and empty lines, leave no tokens. */
static void
end_line (Scanner *scanner)
{
  while (get_last (scanner)->type == LW_TOKEN_SEPARATOR && !get_last (scanner)->quoted)
    g_array_set_size (scanner->tokens, scanner->tokens->len - 1);
  if (get_last (scanner)->type != LW_TOKEN_NEWLINE)
    emit (scanner, LW_TOKEN_NEWLINE, '\n', scanner->at);
}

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

/* Returns the end of what a spreadsheet or a program writes for a number it lacks, or NULL. Taken
 * for a word or a comment, it would make the cells after it slip by one. */
static const char *
find_missing_value_end (const char *at)
{
  static const char *const values[] = { "#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!",
                                        "NaN",     "nan",  "null",   "inf",   "n/a",   "N/A" };

  for (gsize i = 0; is_one_of (*at, "#Nni") && i < G_N_ELEMENTS (values); i++)
    {
      if (strncmp (at, values[i], strlen (values[i])) == 0
          && !g_ascii_isalnum (at[strlen (values[i])]))
        return at + strlen (values[i]);
    }
  return NULL;
}

static gboolean
hash_begins_comment (const Scanner *scanner)
{
  const char *next = scanner->at + 1;
  LwTokenType last = get_last (scanner)->type;

  if (find_missing_value_end (scanner->at) != NULL)
    return FALSE;
  /* The heading of a column of row numbers. */
  if (is_one_of (next[strspn (next, " ")], ",;|") || (*next == '\t' && is_heading (next)))
    return FALSE;
  if (last == LW_TOKEN_NEWLINE)
    return !g_str_has_prefix (next, "define") && !is_heading (next);
  /* "Snake #2", "Square #", and a colour in a cell. */
  if (last == LW_TOKEN_WORD)
    return !g_ascii_isdigit (*next) && !is_one_of (*next, "\t\n");
  return !is_one_of (get_previous (scanner), ",;\t") || !g_ascii_isalnum (*next);
}

/* Returns the end of a Python docstring that begins at @at, or NULL. */
static const char *
find_docstring_end (const char *at)
{
  const char *closer = at[1] == *at && at[2] == *at ? strchr (at + 3, *at) : NULL;

  return closer != NULL && closer[1] == *at && closer[2] == *at ? closer + 3 : NULL;
}

/* Returns the end of a comment that begins here, or NULL. */
static const char *
find_comment_end (Scanner *scanner)
{
  const char *at = scanner->at;
  const char *closer;

  if (*at == '"' || *at == '\'')
    return get_previous (scanner) == '\n' ? find_docstring_end (at) : NULL;
  if (*at == '#')
    return hash_begins_comment (scanner) ? find_line_end (at) : NULL;
  /* After a colon, two slashes are part of an address. */
  if (*at == '/' && at[1] == '/' && get_previous (scanner) != ':')
    return find_line_end (at);
  if (*at != '/' || at[1] != '*' || scanner->no_comment_closer)
    return NULL;

  for (closer = at + 2; *closer != '\0' && (*closer != '*' || closer[1] != '/');)
    closer++;
  scanner->no_comment_closer = *closer == '\0';
  return scanner->no_comment_closer ? NULL : closer + 2;
}

/* Returns the partner of the quote here, or NULL if it is stray or an apostrophe. A cell of CSV
 * doubles its quotes and may span lines; a program's string escapes them. */
static const char *
find_closing_quote (Scanner *scanner)
{
  const char quote = *scanner->at;
  const char **unclosed = &scanner->unclosed[quote == '\''];
  LwTokenType last = get_last (scanner)->type;
  gboolean escapes = last == LW_TOKEN_COLON || last == LW_TOKEN_OPEN;
  const char *c;

  if (scanner->at < *unclosed || g_ascii_isalnum (get_previous (scanner)))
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

/* Returns the end of the zeros after a comma at @at, or NULL unless they are all its digits. */
static const char *
skip_zero_decimals (const char *at)
{
  gsize zeros = *at == ',' ? strspn (at + 1, "0") : 0;

  return zeros > 0 && zeros < 3 && !g_ascii_isdigit (at[1 + zeros]) ? at + 1 + zeros : NULL;
}

/* Whether this line is split by semicolons or tabs, and has several numbers that end in ",0". */
static gboolean
has_decimal_commas (Scanner *scanner)
{
  gboolean split = FALSE;
  int count = 0;

  if (scanner->at < scanner->line_end)
    return scanner->decimal_commas;

  scanner->line_end = find_line_end (scanner->at);
  for (const char *c = scanner->at + 1; c < scanner->line_end; c++)
    {
      split = split || ((*c == ';' || *c == '\t') && c + 1 < scanner->line_end);
      count += g_ascii_isdigit (c[-1]) && skip_zero_decimals (c) != NULL;
    }
  scanner->decimal_commas = split && count >= 2;
  return scanner->decimal_commas;
}

/* Returns the end of a date such as 2026-03-01 or a time such as 10:30:00 at @at, or NULL. */
static const char *
find_date_end (const char *at)
{
  const char *first = at + strspn (at, DIGITS);
  const char *second = *first != '\0' ? first + 1 + strspn (first + 1, DIGITS) : first;

  if (!is_one_of (*first, "-/:.") || second == first + 1 || *second != *first
      || !g_ascii_isdigit (second[1]))
    return NULL;
  return second + strspn (second, DIGITS "-/:.");
}

/* Digits of any script count. */
static gboolean
is_digit (const char *at)
{
  return (guchar) *at < 0x80 ? g_ascii_isdigit (*at) : g_unichar_isdigit (g_utf8_get_char (at));
}

/* Returns the end of the digits at @at, with their fraction and exponent, and sets @value. */
static const char *
parse_number (const char *at, double *value)
{
  const char *end = at;
  char *float_end;

  for (*value = 0; is_digit (end); end = g_utf8_next_char (end))
    *value = *value * 10 + g_unichar_digit_value (g_utf8_get_char (end));
  if (!g_ascii_isdigit (*at)
      || !(*end == '.' ? g_ascii_isdigit (end[1]) : is_one_of (*end, "eE") && end[1] == '+'))
    return end;

  *value = g_ascii_strtod (at, &float_end);
  return float_end;
}

static void
scan_number (Scanner *scanner, const char *digits, int sign)
{
  const char *date_end = find_date_end (digits);
  double value = NAN;
  const char *end = date_end != NULL ? date_end : parse_number (digits, &value);
  const char *zeros_end = skip_zero_decimals (end);

  if (zeros_end != NULL
      && (scanner->closing_quote != NULL
              ? zeros_end == scanner->closing_quote && is_one_of (get_previous (scanner), "\"")
              : has_decimal_commas (scanner)))
    end = zeros_end;

  /* "10x10" is two numbers, but "1O" is none. */
  if (g_ascii_isalpha (*end) && !(g_ascii_tolower (*end) == 'x' && g_ascii_isdigit (end[1])))
    {
      while (g_ascii_isalnum (*end))
        end++;
      value = NAN;
    }

  if (value <= MAX_NUMBER && value == floor (value))
    emit (scanner, LW_TOKEN_NUMBER, (int) (sign < 0 ? -value : value), end)->has_sign = sign != 0;
  else
    emit (scanner, LW_TOKEN_NOT_NUMBER, 0, end);
}

static gboolean
is_letter (const char *at)
{
  return (guchar) *at < 0x80
             ? g_ascii_isalpha (*at)
             : g_unichar_isalpha (g_utf8_get_char (at)) || g_unichar_ismark (g_utf8_get_char (at));
}

/* A word ends where camelCase begins another. */
static void
scan_word (Scanner *scanner)
{
  const char *end = g_utf8_next_char (scanner->at);

  if (g_ascii_isdigit (get_previous (scanner)) && g_ascii_tolower (*scanner->at) == 'x')
    {
      emit (scanner, LW_TOKEN_WORD, LW_WORD_FILLER, end);
      return;
    }

  while ((is_letter (end) || g_ascii_isdigit (*end))
         && !(g_ascii_isupper (*end) && g_ascii_islower (end[-1])))
    end = g_utf8_next_char (end);
  emit (scanner, LW_TOKEN_WORD, (int) lw_vocabulary_look_up (scanner->at, end - scanner->at), end);

  /* The ending of "snake's" is no word. */
  if (g_str_has_prefix (end, "'s") && end != scanner->closing_quote && !is_letter (end + 2))
    scanner->at += strlen ("'s");
  else if (g_str_has_prefix (end, "’s"))
    scanner->at += strlen ("’s");
}

static gboolean
is_dash (gunichar c)
{
  return c == '-' || (c >= 0x2010 && c <= 0x2015) || c == 0x2212;
}

static gboolean
follows_number (const Scanner *scanner)
{
  const LwToken *last = get_last (scanner);

  return last->type == LW_TOKEN_NUMBER
         && scanner->text + last->offset + last->length == scanner->at;
}

/* A minus is a sign if it touches the digits after it and nothing before it. */
static void
scan_dash (Scanner *scanner, const char *next)
{
  char previous = get_previous (scanner);

  if (is_digit (next) && !g_ascii_isalnum (previous) && !follows_number (scanner)
      && !is_one_of (previous, ")]"))
    {
      scan_number (scanner, next, -1);
      return;
    }

  while (is_dash (g_utf8_get_char (next)))
    next = g_utf8_next_char (next);
  if (*next == '>')
    emit (scanner, LW_TOKEN_ARROW, '>', next + 1);
  else
    emit (scanner, LW_TOKEN_ARROW, '-', next);
}

static void
scan_symbol (Scanner *scanner, gunichar c, const char *next)
{
  gboolean leftwards = c == 0x2190 || c == 0x21d0 || c == 0x27f5 || c == 0x2b05;
  gboolean arrow = (c >= 0x2190 && c <= 0x21ff) || (c >= 0x2794 && c <= 0x27be)
                   || (c >= 0x27f5 && c <= 0x27ff) || (c >= 0x2b05 && c <= 0x2b0d);

  if (leftwards)
    emit (scanner, LW_TOKEN_NOT_NUMBER, 0, next);
  else if (arrow)
    emit (scanner, LW_TOKEN_ARROW, '>', next);
  else if (is_dash (c))
    scan_dash (scanner, next);
  else if (c == 0x1f40d || c == 0x1fa9c) /* the emoji */
    emit (scanner, LW_TOKEN_WORD, c == 0x1f40d ? LW_WORD_SNAKE : LW_WORD_LADDER, next);
  else if (g_unichar_isspace (c) || g_unichar_iszerowidth (c) || (c >= 0x2018 && c <= 0x201f))
    scanner->at = next;
  else
    emit (scanner, LW_TOKEN_OTHER, (int) c, next);
}

static void
scan_equals (Scanner *scanner)
{
  const char *end = scanner->at + strspn (scanner->at, "=");

  if (*end == '>')
    emit (scanner, LW_TOKEN_ARROW, '>', end + 1);
  else
    emit (scanner, end == scanner->at + 1 ? LW_TOKEN_COLON : LW_TOKEN_OTHER, '=', end);
}

static void
scan_punctuation (Scanner *scanner)
{
  const char c = *scanner->at;
  const char *next = g_utf8_next_char (scanner->at);

  if (is_one_of (c, ",;\t|"))
    emit (scanner, LW_TOKEN_SEPARATOR, c, next);
  else if (is_one_of (c, "[{("))
    emit (scanner, LW_TOKEN_OPEN, c, next);
  else if (is_one_of (c, "]})"))
    emit (scanner, LW_TOKEN_CLOSE, c, next);
  else if (is_one_of (c, "_*`"))
    scanner->at = next; /* joins names, and stresses words in Markdown */
  else if (c == ':')
    emit (scanner, LW_TOKEN_COLON, c, next);
  else if (c == '=')
    scan_equals (scanner);
  else if (c == '>')
    emit (scanner, LW_TOKEN_ARROW, c, next);
  else if (c == '<' && *next == '-')
    emit (scanner, LW_TOKEN_NOT_NUMBER, 0, next + 1); /* never to be read left to right */
  else if (c == '+' && is_digit (next) && !g_ascii_isalnum (get_previous (scanner)))
    scan_number (scanner, next, 1);
  else
    scan_symbol (scanner, g_utf8_get_char (scanner->at), next);
}

static void
scan_quote (Scanner *scanner)
{
  if (scanner->closing_quote == NULL)
    {
      scanner->opening_quote = scanner->at;
      scanner->closing_quote = find_closing_quote (scanner);
    }
  else if (scanner->closing_quote == scanner->at)
    {
      /* A cell of nothing but quotes or stars is still a cell. */
      if (!get_last (scanner)->quoted && scanner->at > scanner->opening_quote + 1)
        emit (scanner, LW_TOKEN_OTHER, *scanner->at, scanner->at);
      scanner->closing_quote = NULL;
    }
  scanner->at++;
}

static void
scan_next (Scanner *scanner)
{
  const char c = *scanner->at;
  const char *comment_end = scanner->closing_quote == NULL ? find_comment_end (scanner) : NULL;

  if (comment_end != NULL)
    skip_to (scanner, comment_end);
  else if (c == ' ' || c == '\n')
    {
      if (c == '\n' && scanner->closing_quote == NULL)
        end_line (scanner);
      skip_to (scanner, scanner->at + 1);
    }
  else if (find_missing_value_end (scanner->at) != NULL)
    emit (scanner, LW_TOKEN_NOT_NUMBER, 0, find_missing_value_end (scanner->at));
  else if (is_digit (scanner->at))
    scan_number (scanner, scanner->at, 0);
  else if (c == '"' || c == '\'')
    scan_quote (scanner);
  else if (is_letter (scanner->at) && !g_unichar_iszerowidth (g_utf8_get_char (scanner->at)))
    scan_word (scanner);
  else
    scan_punctuation (scanner);
}

GArray *
lw_tokenise (const char *text, GError **error)
{
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (LwToken));
  Scanner scanner = {
    .text = text,
    .at = text,
    .line = 1,
    .tokens = tokens,
    .unclosed = { text, text },
    .line_end = text,
  };

  emit (&scanner, LW_TOKEN_NEWLINE, '\n', text);
  while (*scanner.at != '\0' && tokens->len <= MAX_TOKENS)
    scan_next (&scanner);
  if (tokens->len > MAX_TOKENS)
    {
      lw_refuse_too_many_values (error, MAX_TOKENS);
      return NULL;
    }

  end_line (&scanner);
  return g_steal_pointer (&tokens);
}
