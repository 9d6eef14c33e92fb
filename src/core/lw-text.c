/* Users' text on its way in. */

#include "config.h"

#include "core/lw-text.h"

#include <glib/gi18n.h>

#include "core/lw-error.h"
#include "core/lw-limits.h"

#define EXCERPT_LENGTH 40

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

char *
lw_text_clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_sized_new (strlen (valid));

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      g_string_append_unichar (clean, is_unprintable (character) ? ' ' : character);
    }
  return g_strstrip (g_string_free (clean, FALSE));
}

char *
lw_text_excerpt (const char *text)
{
  g_autofree char *clean = lw_text_clean (text);

  if (g_utf8_strlen (clean, -1) <= EXCERPT_LENGTH)
    return g_steal_pointer (&clean);

  *g_utf8_offset_to_pointer (clean, EXCERPT_LENGTH) = '\0';
  return g_strconcat (clean, "…", NULL);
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

GStrv
lw_text_split_list (const char *text)
{
  g_autoptr (GString) list = g_string_new (text);
  const char *separators = "\r\n\t";

  g_string_replace (list, "\r\n", "\n", 0);
  g_strchomp (list->str);
  if (strpbrk (list->str, separators) == NULL
      && g_utf8_strlen (list->str, -1) > LW_MAX_CAPTION_LENGTH)
    separators = ",;";
  return g_strsplit_set (list->str, separators, -1);
}

int
lw_text_to_choice (const char *key, const char *text, const char *const *names, GError **error)
{
  g_autofree char *excerpt = NULL;
  g_autofree char *valid = NULL;

  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (text, names[i]))
      return i;

  excerpt = lw_text_excerpt (text);
  valid = g_strjoinv (", ", (char **) names);
  g_set_error (error, LW_ERROR, LW_ERROR_INVALID,
               /* Translators: a value, the name of a setting, and a list of values. */
               _ ("“%s” is not a value of “%s”. The valid ones are: %s."), excerpt, key, valid);
  return -1;
}
