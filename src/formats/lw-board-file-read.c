/* Reads format 1. */

#include "config.h"

#include "formats/lw-board-file-private.h"

#include <glib/gi18n.h>

#include "core/lw-grid.h"
#include "core/lw-text.h"
#include "formats/lw-jump-list-private.h"
#include "formats/lw-members-private.h"
#include "formats/lw-reading-private.h"
#include "formats/lw-refusal-private.h"

#define SPACE " \t\n"

/* Returns what follows @quoted_key and its colon in @text, or NULL. */
static const char *
find_value (const char *text, const char *quoted_key)
{
  const char *after = strstr (text, quoted_key);

  if (after == NULL)
    return NULL;
  after += strlen (quoted_key);
  after += strspn (after, SPACE);
  return *after == ':' ? after + 1 + strspn (after + 1, SPACE) : NULL;
}

/* The importers would find the jumps in a damaged file and drop its rules, so any one of three
 * signs is enough. */
gboolean
lw_board_file_recognise (const char *text)
{
  const char *format = find_value (text, "\"format\"");

  if (format != NULL && g_str_has_prefix (format, "\"ladderworks"))
    return TRUE;
  if (text[strspn (text, SPACE)] != '{')
    return FALSE;
  return strstr (text, LW_BOARD_FILE_FORMAT) != NULL
         || (find_value (text, "\"version\"") != NULL && find_value (text, "\"brief\"") != NULL);
}

/* Warns of each member that is still in @object, which may be NULL. */
static gboolean
warn_of_rest (LwReading *reading, json_t *object)
{
  for (void *member = json_object_iter (object); member != NULL;
       member = json_object_iter_next (object, member))
    {
      g_autofree char *key = lw_text_excerpt (json_object_iter_key (member));

      lw_reading_warn (reading, 0, _ ("The unknown key “%s” was ignored."), key);
    }
  return TRUE;
}

static gboolean
read_signature (json_t *root, GError **error)
{
  static const char *const required[] = { "format", "version", NULL };
  static const char *const formats[] = { LW_BOARD_FILE_FORMAT, NULL };
  int format = 0;
  int version = 0;

  if (!lw_members_require (root, required, error)
      || !lw_members_take_choice (root, "format", formats, &format, error)
      || !lw_members_take_integer (root, "version", &version, error))
    return FALSE;

  if (version > LW_BOARD_FILE_VERSION)
    return lw_refuse (error, 0,
                      _ ("This board file has version %d, which needs a newer Ladderworks. This "
                         "one reads version %d."),
                      version, LW_BOARD_FILE_VERSION);
  if (version < 1)
    return lw_refuse (error, 0, _ ("There is no version %d of the board file."), version);
  return TRUE;
}

static gboolean
read_size (LwReading *reading, json_t *root, LwDesignFields *fields, GError **error)
{
  if (!lw_members_take_integer (root, "squares", &fields->squares, error))
    return FALSE;
  if (reading->options.squares != 0)
    fields->squares = reading->options.squares;

  fields->columns = lw_grid_default_columns (CLAMP (fields->squares, 1, LW_MAX_SQUARES));
  return lw_members_take_integer (root, "columns", &fields->columns, error);
}

static gboolean
read_range (LwReading *reading, json_t *brief, const char *key, LwRange *range, GError **error)
{
  g_autoptr (json_t) object = NULL;

  return lw_members_take (brief, key, JSON_OBJECT, &object, error)
         && lw_members_take_integer (object, "min", &range->min, error)
         && lw_members_take_integer (object, "max", &range->max, error)
         && warn_of_rest (reading, object);
}

static gboolean
read_brief (LwReading *reading, json_t *root, LwBrief *brief, GError **error)
{
  g_autoptr (json_t) value = json_incref (json_object_get (root, "brief"));

  json_object_del (root, "brief");
  if (!json_is_object (value))
    {
      g_autofree char *name = lw_members_dup_text (value);

      return lw_brief_parse (brief, name, error);
    }

  for (int kind = 0; kind < LW_N_JUMP_KINDS; kind++)
    {
      if (!read_range (reading, value, lw_board_file_jump_keys[kind], &brief->count[kind], error))
        return FALSE;
    }
  return lw_members_take_integer (value, "squares", &brief->squares, error)
         && read_range (reading, value, "length", &brief->length, error)
         && lw_members_take_flag (value, "share", &brief->share, error)
         && warn_of_rest (reading, value);
}

static gboolean
read_rules (LwReading *reading, json_t *root, LwRules *rules, GError **error)
{
  g_autoptr (json_t) object = NULL;

  if (!lw_members_take (root, "rules", JSON_OBJECT, &object, error))
    return FALSE;

  for (const char *const *key = lw_rule_keys; *key != NULL; key++)
    {
      json_t *value = json_object_get (object, *key);
      g_autofree char *text = value != NULL ? lw_members_dup_text (value) : NULL;

      if (text != NULL && !lw_rules_set (rules, *key, text, error))
        return FALSE;
      json_object_del (object, *key);
    }
  return warn_of_rest (reading, object);
}

static gboolean
read_target (LwReading *reading, json_t *root, LwTarget *target, GError **error)
{
  g_autoptr (json_t) object = NULL;
  int kind = target->kind;

  if (!lw_members_take (root, "target", JSON_OBJECT, &object, error)
      || !lw_members_take_choice (object, "kind", lw_target_names, &kind, error))
    return FALSE;

  target->kind = kind;
  return lw_members_take_number (object, "value", &target->value, error)
         && lw_members_take_number (object, "tolerance", &target->tolerance, error)
         && lw_members_take_number (object, "max_sd", &target->max_sd, error)
         && lw_members_take_integer (object, "min_shortest", &target->min_shortest, error)
         && lw_members_take_flag (object, "tidy", &target->tidy, error)
         && warn_of_rest (reading, object);
}

static gboolean
read_preferences (json_t *root, LwDesignFields *fields, GError **error)
{
  int theme = fields->theme;

  if (!lw_members_take_choice (root, "theme", lw_theme_names, &theme, error))
    return FALSE;

  fields->theme = theme;
  return lw_members_take_integer (root, "players", &fields->players, error)
         && lw_members_take_integer (root, "seconds_per_throw", &fields->seconds_per_throw, error);
}

static gboolean
read_jump (LwReading *reading, json_t *entry, LwJump *jump, GError **error)
{
  static const char *const required[] = { "from", "to", NULL };

  return lw_members_require (entry, required, error)
         && lw_members_take_integer (entry, "from", &jump->from, error)
         && lw_members_take_integer (entry, "to", &jump->to, error)
         && lw_members_take_flag (entry, "locked", &jump->locked, error)
         && warn_of_rest (reading, entry);
}

static gboolean
read_jumps (LwReading *reading, json_t *root, LwJumpKind kind, LwJumpList *list, GError **error)
{
  const char *key = lw_board_file_jump_keys[kind];
  g_autoptr (json_t) entries = NULL;

  if (!lw_members_take (root, key, JSON_ARRAY, &entries, error))
    return FALSE;

  for (gsize i = 0; i < json_array_size (entries); i++)
    {
      g_autoptr (GError) cause = NULL;
      LwJump jump = { .kind = kind };

      if (!read_jump (reading, json_array_get (entries, i), &jump, &cause))
        /* Translators: a place in a list, the list's key, then a sentence about that entry. */
        return lw_refuse (error, 0, _ ("Entry %d of “%s”: %s"), (int) i + 1, key, cause->message);
      if (!lw_jump_list_add (list, jump, 0, reading, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_captions (json_t *root, LwCaptions **captions, GError **error)
{
  g_autoptr (json_t) object = NULL;
  g_autofree const char **texts = g_new0 (const char *, LW_MAX_SQUARES);
  int last = 0;

  if (!lw_members_take (root, "captions", JSON_OBJECT, &object, error))
    return FALSE;

  for (void *member = json_object_iter (object); member != NULL;
       member = json_object_iter_next (object, member))
    {
      const char *text = json_string_value (json_object_iter_value (member));
      gint64 square;

      if (text == NULL
          || !lw_text_to_integer (json_object_iter_key (member), 1, LW_MAX_SQUARES, &square, NULL))
        {
          g_autofree char *key = lw_text_excerpt (json_object_iter_key (member));

          return lw_refuse (
              error, 0, _ ("The caption “%s” must be a square’s number with text in quotes."), key);
        }
      texts[square - 1] = text;
      last = MAX (last, (int) square);
    }
  return last == 0 || lw_captions_replace (NULL, 1, texts, last, captions, error);
}

gboolean
lw_board_file_read (LwReading *reading, const char *text, GError **error)
{
  static const char *const required[] = { "squares", "brief", "snakes", "ladders", NULL };
  g_autoptr (json_t) root = lw_members_parse (text, error);
  g_autoptr (json_t) title = NULL;
  g_autoptr (LwJumpList) list = lw_jump_list_new ();
  g_autoptr (LwCaptions) captions = NULL;
  LwDesignFields fields = lw_design_fields_default (LW_MIN_SQUARES);

  /* The version comes first: a newer file may break any other expectation. */
  if (root == NULL || !read_signature (root, error) || !lw_members_require (root, required, error)
      || !lw_members_take (root, "title", JSON_STRING, &title, error)
      || !read_size (reading, root, &fields, error)
      || !read_brief (reading, root, &fields.brief, error)
      || !read_rules (reading, root, &fields.rules, error)
      || !read_target (reading, root, &fields.target, error)
      || !read_preferences (root, &fields, error)
      || !read_jumps (reading, root, LW_SNAKE, list, error)
      || !read_jumps (reading, root, LW_LADDER, list, error)
      || !read_captions (root, &captions, error))
    return FALSE;

  warn_of_rest (reading, root);
  if (reading->options.zero_based)
    lw_reading_warn (reading, 0,
                     _ ("A board file is always numbered from 1, so it was not shifted."));

  fields.title = title != NULL ? json_string_value (title) : "";
  fields.jumps = (const LwJump *) list->jumps->data;
  fields.n_jumps = (int) list->jumps->len;
  fields.captions = captions;
  return lw_reading_check_case (reading, error) && lw_reading_set_design (reading, fields, error);
}
