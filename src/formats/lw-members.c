/* Takes typed members out of JSON objects. */

#include "config.h"

#include "formats/lw-members-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-locale.h"
#include "core/lw-text.h"
#include "formats/lw-decimal.h"
#include "formats/lw-reading-private.h"
#include "formats/lw-refusal-private.h"

/* Jansson needs some 250 bytes for an empty object, so values are counted before it sees them. The
 * fullest board has about 65,000. */
#define MAX_VALUES 100000

static gboolean
check_limits (const char *text, GError **error)
{
  gboolean in_string = FALSE;
  int values = 0;
  int depth = 0;
  int line = 1;

  for (const char *c = text; *c != '\0'; c++)
    {
      line += *c == '\n';
      if (*c == '"')
        in_string = !in_string;
      else if (in_string)
        c += *c == '\\' && c[1] != '\0';
      else
        {
          depth += (*c == '[' || *c == '{') - (*c == ']' || *c == '}');
          values += *c == ',' || *c == '[' || *c == '{';
        }

      if (depth > LW_MAX_NESTING)
        return lw_refuse_too_deep (error, line);
      if (values > MAX_VALUES)
        return lw_refuse_too_many_values (error, MAX_VALUES);
    }
  return TRUE;
}

/* Whole numbers are read as reals too, so that none is too large to be quoted in a refusal. */
static json_t *
load (const char *text, json_error_t *cause)
{
  G_GNUC_UNUSED g_auto (LwNeutralLocale) neutral = lw_locale_enter_neutral ();

  return json_loads (text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, cause);
}

/* Some of Jansson's remarks are meant for programmers, and name its flags and types. */
static char *
word_damage (const json_error_t *cause)
{
  switch (json_error_code (cause))
    {
    case json_error_null_character:
    case json_error_null_byte_in_key:
      return g_strdup (_ ("text may not hold the character \\u0000"));
    case json_error_numeric_overflow:
      return g_strdup (_ ("a number is too large to be read"));
    default:
      return lw_text_clean (cause->text);
    }
}

json_t *
lw_members_parse (const char *text, GError **error)
{
  g_autofree char *detail = NULL;
  json_error_t cause;
  json_t *root;

  if (!check_limits (text, error))
    return NULL;

  root = load (text, &cause);
  if (root != NULL)
    return root;

  detail = word_damage (&cause);
  /* Translators: %s is a remark, perhaps in English from the JSON library. */
  lw_refuse (error, MAX (cause.line, 0), _ ("The board file is damaged: %s."), detail);
  return NULL;
}

gboolean
lw_members_require (json_t *object, const char *const *keys, GError **error)
{
  for (; *keys != NULL; keys++)
    {
      if (json_object_get (object, *keys) == NULL)
        return lw_refuse (error, 0, _ ("The key “%s” is missing."), *keys);
    }
  return TRUE;
}

static json_t *
take (json_t *object, const char *key)
{
  json_t *member = json_incref (json_object_get (object, key));

  json_object_del (object, key);
  return member;
}

gboolean
lw_members_take (json_t *object, const char *key, json_type type, json_t **value, GError **error)
{
  g_autoptr (json_t) member = take (object, key);

  if (member == NULL)
    return TRUE;
  if (json_typeof (member) == type)
    {
      *value = g_steal_pointer (&member);
      return TRUE;
    }
  if (type == JSON_OBJECT)
    return lw_refuse (error, 0, _ ("“%s” must be an object in braces."), key);
  if (type == JSON_ARRAY)
    return lw_refuse (error, 0, _ ("“%s” must be a list in square brackets."), key);
  return lw_refuse (error, 0, _ ("“%s” must be text in quotes."), key);
}

gboolean
lw_members_take_number (json_t *object, const char *key, double *value, GError **error)
{
  g_autoptr (json_t) member = take (object, key);

  if (member == NULL)
    return TRUE;
  if (!json_is_number (member))
    return lw_refuse (error, 0, _ ("“%s” must be a number, without quotes."), key);
  *value = json_number_value (member);
  return TRUE;
}

gboolean
lw_members_take_whole (json_t *object, const char *key, double *value, GError **error)
{
  return lw_members_take_number (object, key, value, error)
         && (*value == floor (*value)
             || lw_refuse (error, 0, _ ("“%s” must be a whole number."), key));
}

gboolean
lw_members_take_flag (json_t *object, const char *key, gboolean *value, GError **error)
{
  g_autoptr (json_t) member = take (object, key);

  if (member == NULL)
    return TRUE;
  if (!json_is_boolean (member))
    /* Translators: leave the words true and false in English. */
    return lw_refuse (error, 0, _ ("“%s” must be true or false."), key);
  *value = json_is_true (member);
  return TRUE;
}

static void
append_scalar (GString *out, json_t *value)
{
  if (json_is_string (value))
    g_string_append (out, json_string_value (value));
  else if (json_is_number (value))
    lw_decimal_append (out, json_number_value (value));
  else if (json_is_boolean (value))
    g_string_append (out, json_is_true (value) ? "true" : "false");
  else
    g_string_append (out, json_is_null (value) ? "null" : "…");
}

char *
lw_members_take_as_text (json_t *object, const char *key)
{
  g_autoptr (json_t) value = take (object, key);
  GString *out = g_string_new (NULL);

  if (!json_is_array (value))
    append_scalar (out, value);
  for (gsize i = 0; i < json_array_size (value); i++)
    {
      g_string_append (out, i > 0 ? "," : "");
      append_scalar (out, json_array_get (value, i));
    }
  return g_string_free (out, FALSE);
}

gboolean
lw_members_warn_of_rest (json_t *object, LwReading *reading)
{
  for (void *member = json_object_iter (object); member != NULL;
       member = json_object_iter_next (object, member))
    {
      g_autofree char *key = lw_text_excerpt (json_object_iter_key (member));

      lw_reading_warn (reading, 0, _ ("The unknown key “%s” was ignored."), key);
    }
  return TRUE;
}
