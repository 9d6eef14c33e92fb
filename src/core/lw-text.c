/* Users' text on its way in. */

#include "config.h"

#include "core/lw-text.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-error.h"

#define EXCERPT_LENGTH 40

/* The controls that end a change of writing direction. */
#define POP_FORMATTING 0x202c
#define POP_ISOLATE 0x2069

/* Controls move a terminal's cursor, separators break a line, and cairo and XML both refuse
 * Unicode's non-characters. */
static gboolean
is_unprintable (gunichar character)
{
  GUnicodeType type = g_unichar_type (character);

  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR
         || type == G_UNICODE_PARAGRAPH_SEPARATOR || (character & 0xfffe) == 0xfffe
         || (character >= 0xfdd0 && character <= 0xfdef);
}

/* Returns the control that ends what @character begins, or 0. Embeddings and overrides are ended by
 * one control, and isolates by another. */
static gunichar
get_direction_closer (gunichar character)
{
  if (character >= 0x202a && character <= 0x202e && character != POP_FORMATTING)
    return POP_FORMATTING;
  return character >= 0x2066 && character <= 0x2068 ? POP_ISOLATE : 0;
}

/* Zeroes each change of direction in @characters that is not properly closed, and each end that
 * closes nothing. Either would act on the sentence in which the text is quoted. */
static void
drop_loose_directions (gunichar *characters, glong length)
{
  g_autofree glong *open = g_new (glong, length);
  glong n_open = 0;

  for (glong i = 0; i < length; i++)
    if (get_direction_closer (characters[i]) != 0)
      open[n_open++] = i;
    else if (n_open > 0 && characters[i] == get_direction_closer (characters[open[n_open - 1]]))
      n_open--;
    else if (characters[i] == POP_FORMATTING || characters[i] == POP_ISOLATE)
      characters[i] = 0;

  while (n_open > 0)
    characters[open[--n_open]] = 0;
}

char *
lw_text_clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_sized_new (strlen (valid));
  glong length;
  g_autofree gunichar *characters = g_utf8_to_ucs4_fast (valid, -1, &length);

  drop_loose_directions (characters, length);
  for (glong i = 0; i < length; i++)
    if (characters[i] != 0)
      g_string_append_unichar (clean, is_unprintable (characters[i]) ? ' ' : characters[i]);
  return g_strstrip (g_string_free (clean, FALSE));
}

char *
lw_text_shorten (const char *text, int length)
{
  g_autofree char *clean = lw_text_clean (text);

  if (g_utf8_strlen (clean, -1) <= length)
    return g_steal_pointer (&clean);

  /* The cut may fall inside a change of direction. */
  *g_utf8_offset_to_pointer (clean, length) = '\0';
  return lw_text_clean (clean);
}

char *
lw_text_excerpt (const char *text)
{
  g_autofree char *clean = lw_text_clean (text);
  g_autofree char *start = lw_text_shorten (clean, EXCERPT_LENGTH);

  return g_strconcat (start, g_str_equal (start, clean) ? "" : "…", NULL);
}

gboolean
lw_text_to_integer (const char *text, gint64 min, gint64 max, gint64 *value, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_autofree char *excerpt = NULL;

  if (g_ascii_string_to_signed (trimmed, 10, min, max, value, NULL))
    return TRUE;

  excerpt = lw_text_excerpt (text);
  g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
               _ ("“%s” is not a whole number from %lld to %lld."), excerpt, (long long) min,
               (long long) max);
  return FALSE;
}

double
lw_text_to_number (const char *text)
{
  char *end;
  double number = g_ascii_strtod (text, &end);

  /* strtod() also reads hexadecimal, which nobody means. */
  return end != text && *end == '\0' && strpbrk (text, "xX") == NULL && isfinite (number) ? number
                                                                                          : NAN;
}

char *
lw_text_ungroup_digits (const char *text)
{
  GString *digits;

  if (!g_regex_match_simple ("^\\s*[1-9][0-9]{0,2}([,.'’\\h])[0-9]{3}(\\1[0-9]{3})*\\s*$", text, 0,
                             0))
    return g_strdup (text);

  digits = g_string_new (NULL);
  for (; *text != '\0'; text++)
    if (g_ascii_isdigit (*text))
      g_string_append_c (digits, *text);
  return g_string_free (digits, FALSE);
}

gboolean
lw_text_is_list (const char *text)
{
  const char *rest = text + strcspn (text, "\t\r\n");

  return rest[strspn (rest, " \t\r\n")] != '\0';
}

int
lw_text_to_choice (const char *key, const char *text, const char *const *names, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_autofree char *excerpt = NULL;
  g_autofree char *valid = NULL;

  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (trimmed, names[i]))
      return i;

  excerpt = lw_text_excerpt (text);
  valid = g_strjoinv (", ", (char **) names);
  g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
               /* Translators: a value, the name of a setting, and a list of values. */
               _ ("“%s” is not a value of “%s”. The valid ones are: %s."), excerpt, key, valid);
  return -1;
}
