/* Reads a board file of any format. */

#include "config.h"

#include "formats/lw-board-file-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-grid.h"
#include "core/lw-text.h"
#include "formats/lw-board-file-look-private.h"
#include "formats/lw-jump-list-private.h"
#include "formats/lw-members-private.h"
#include "formats/lw-reading-private.h"
#include "formats/lw-refusal-private.h"

typedef struct
{
  LwReading *reading;
  GStringChunk *texts; /* what the fields borrow until they are a design */
  int version;
} Source;

static gboolean
read_signature (json_t *root, int *known_version, GError **error)
{
  static const char *const required[] = { "format", "version", NULL };
  static const char *const formats[] = { LW_BOARD_FILE_FORMAT, NULL };
  g_autofree char *format = NULL;
  double version = 0;

  if (!lw_members_require (root, required, error))
    return FALSE;
  format = lw_members_take_as_text (root, "format");
  if (lw_text_to_choice ("format", format, formats, error) < 0
      || !lw_members_take_whole (root, "version", &version, error))
    return FALSE;

  if (version > LW_BOARD_FILE_VERSION)
    return lw_refuse (error, 0,
                      _ ("This board file has version %.15g, which needs a newer Ladderworks. This "
                         "one reads up to version %d."),
                      version, LW_BOARD_FILE_VERSION);
  if (version < 1)
    return lw_refuse (error, 0, _ ("There is no version %.15g of the board file."), version);
  *known_version = (int) version;
  return TRUE;
}

/* Whether @object has @key, which came with format @since. An older file means nothing by it, and
 * never did, so there it is left out. */
static gboolean
has_key (Source *source, json_t *object, const char *key, int since)
{
  if (json_object_get (object, key) != NULL && since > source->version)
    {
      lw_reading_warn (source->reading, 0,
                       _ ("The key “%s” was ignored, since it needs “version”: %d."), key, since);
      json_object_del (object, key);
    }
  return json_object_get (object, key) != NULL;
}

static gboolean
read_integer (json_t *object, const char *key, const LwParam *param, int *value, GError **error)
{
  double number = *value;

  /* Lesser breaches wait for the check of the whole design, since an option may replace them. */
  if (!lw_members_take_whole (object, key, &number, error)
      || ((fabs (number) > G_MAXINT || param->may_be_unset)
          && !lw_limits_check (number, param->limits, _ (param->label), error)))
    return FALSE;
  *value = (int) number;
  return TRUE;
}

static gboolean
read_range (LwReading *reading,
            json_t *object,
            const LwParam *param,
            LwRange *range,
            GError **error)
{
  g_autoptr (json_t) ends = NULL;

  return lw_members_take (object, param->key, JSON_OBJECT, &ends, error)
         && read_integer (ends, "min", param, &range->min, error)
         && read_integer (ends, "max", param, &range->max, error)
         && lw_members_warn_of_rest (ends, reading);
}

/* The text stays in the keeping of @source. */
static gboolean
read_text (Source *source, json_t *object, const char *key, const char **text, GError **error)
{
  g_autoptr (json_t) string = NULL;

  if (!lw_members_take (object, key, JSON_STRING, &string, error))
    return FALSE;
  if (string != NULL)
    *text = g_string_chunk_insert (source->texts, json_string_value (string));
  return TRUE;
}

static gboolean read_params (Source *source,
                             json_t *object,
                             const LwParam *params,
                             gpointer owner,
                             GError **error);

static gboolean
read_group (Source *source, json_t *object, const LwParam *param, gpointer group, GError **error)
{
  g_autoptr (json_t) members = NULL;

  /* A brief may be the name of a preset. */
  if (param->members == lw_brief_params && !json_is_object (json_object_get (object, param->key)))
    {
      g_autofree char *name = lw_members_take_as_text (object, param->key);

      return lw_brief_parse (group, name, error);
    }
  return lw_members_take (object, param->key, JSON_OBJECT, &members, error)
         && read_params (source, members, param->members, group, error)
         && lw_members_warn_of_rest (members, source->reading);
}

static gboolean
read_param (Source *source, json_t *object, const LwParam *param, gpointer owner, GError **error)
{
  gpointer value = G_STRUCT_MEMBER_P (owner, param->offset);
  g_autofree char *text = NULL;

  switch (param->type)
    {
    case LW_PARAM_INTEGER:
      return read_integer (object, param->key, param, value, error);
    case LW_PARAM_NUMBER:
      return lw_members_take_number (object, param->key, value, error);
    case LW_PARAM_TEXT:
      return read_text (source, object, param->key, value, error);
    case LW_PARAM_RANGE:
      return read_range (source->reading, object, param, value, error);
    case LW_PARAM_GROUP:
      return read_group (source, object, param, value, error);
    case LW_PARAM_FLAG:
    case LW_PARAM_CHOICE:
    case LW_PARAM_DICE:
    case LW_PARAM_TOTALS:
    default:
      text = lw_members_take_as_text (object, param->key);
      return lw_param_parse (param, owner, text, error);
    }
}

static gboolean
read_params (Source *source, json_t *object, const LwParam *params, gpointer owner, GError **error)
{
  for (const LwParam *param = params; param->key != NULL; param++)
    {
      if (param->required
          && !lw_members_require (object, (const char *[]){ param->key, NULL }, error))
        return FALSE;
      if (has_key (source, object, param->key, param->since)
          && !read_param (source, object, param, owner, error))
        return FALSE;
      /* A product sets the rest of its group, which the file may then change. */
      if (param == lw_print_params)
        *(LwPrintSettings *) owner =
            lw_print_settings_for_product (LW_PARAM_VALUE (LwProduct, param, owner));
    }
  return TRUE;
}

static gboolean
read_settings (Source *source, json_t *root, LwDesignFields *fields, GError **error)
{
  gboolean has_columns = json_object_get (root, "columns") != NULL;

  if (!read_params (source, root, lw_design_params, fields, error))
    return FALSE;
  if (source->reading->options.squares != 0)
    fields->squares = source->reading->options.squares;
  if (!has_columns)
    fields->columns = lw_grid_default_columns (CLAMP (fields->squares, 1, LW_MAX_SQUARES));
  return TRUE;
}

/* The validator names a square that is off the board, however far. */
static gboolean
read_square (json_t *entry, const char *key, int *square, GError **error)
{
  double number = 0;

  if (!lw_members_take_whole (entry, key, &number, error))
    return FALSE;
  *square = (int) CLAMP (number, -LW_FAR_OFF, LW_FAR_OFF);
  return TRUE;
}

static gboolean
read_bend (Source *source, json_t *entry, LwJump *jump, GError **error)
{
  double bend = 0;

  if (jump->kind == LW_SNAKE && has_key (source, entry, "bend", LW_LOOK_VERSION)
      && (!lw_members_take_whole (entry, "bend", &bend, error)
          || !lw_limits_check (bend, (LwRange){ -LW_MAX_BEND, LW_MAX_BEND }, _ ("Bend"), error)))
    return FALSE;
  jump->bend = (int) bend;
  return TRUE;
}

static gboolean
read_jump (Source *source, json_t *entry, LwJump *jump, GError **error)
{
  static const char *const required[] = { "from", "to", NULL };

  return lw_members_require (entry, required, error)
         && read_square (entry, "from", &jump->from, error)
         && read_square (entry, "to", &jump->to, error)
         && lw_members_take_flag (entry, "locked", &jump->locked, error)
         && read_bend (source, entry, jump, error)
         && lw_members_warn_of_rest (entry, source->reading);
}

static gboolean
refuse_entry (GError **error, gsize index, const char *key, const GError *cause)
{
  /* Translators: a place in a list, the list's key, then a sentence about that entry. */
  return lw_refuse (error, 0, _ ("Entry %d of “%s”: %s"), (int) index + 1, key, cause->message);
}

static gboolean
read_jumps (Source *source, json_t *root, LwJumpKind kind, LwJumpList *list, GError **error)
{
  const char *key = lw_board_file_jump_keys[kind];
  g_autoptr (json_t) entries = NULL;

  if (!lw_members_take (root, key, JSON_ARRAY, &entries, error))
    return FALSE;

  for (gsize i = 0; i < json_array_size (entries); i++)
    {
      g_autoptr (GError) cause = NULL;
      LwJump jump = { .kind = kind };

      if (!read_jump (source, json_array_get (entries, i), &jump, &cause))
        return refuse_entry (error, i, key, cause);
      if (!lw_jump_list_add (list, jump, 0, source->reading, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_special (LwReading *reading, json_t *entry, LwJump *jump, GError **error)
{
  g_autofree char *name = NULL;
  double turns = 1;
  int effect;

  if (!lw_members_require (entry, (const char *[]){ "square", "effect", NULL }, error)
      || !read_square (entry, "square", &jump->from, error))
    return FALSE;
  name = lw_members_take_as_text (entry, "effect");
  effect = lw_text_to_choice ("effect", name, lw_effect_names, error);
  if (effect < 0)
    return FALSE;

  jump->kind = LW_GO + effect;
  jump->to = jump->from;
  if (jump->kind == LW_GO
      && (!lw_members_require (entry, (const char *[]){ "to", NULL }, error)
          || !read_square (entry, "to", &jump->to, error)))
    return FALSE;
  if (jump->kind == LW_MISS
      && (!lw_members_take_whole (entry, "turns", &turns, error)
          || !lw_limits_check (turns, (LwRange){ 1, LW_MAX_MISSED_TURNS }, _ ("Turns to miss"),
                               error)))
    return FALSE;
  jump->turns = jump->kind == LW_MISS ? (int) turns : 0;
  return lw_members_take_flag (entry, "locked", &jump->locked, error)
         && lw_members_warn_of_rest (entry, reading);
}

/* They follow the snakes and ladders in @jumps, a GArray of LwJump. */
static gboolean
read_specials (Source *source, json_t *root, GArray *jumps, GError **error)
{
  g_autoptr (json_t) entries = NULL;
  guint first = jumps->len;

  if (has_key (source, root, "specials", LW_SPECIALS_VERSION)
      && (!lw_members_take (root, "specials", JSON_ARRAY, &entries, error)
          || !lw_limits_check ((double) json_array_size (entries), LW_ANY_COUNT,
                               _ ("Special squares"), error)))
    return FALSE;

  for (gsize i = 0; i < json_array_size (entries); i++)
    {
      g_autoptr (GError) cause = NULL;
      LwJump jump = { 0 };
      guint twin = first;

      if (!read_special (source->reading, json_array_get (entries, i), &jump, &cause))
        return refuse_entry (error, i, "specials", cause);

      while (twin < jumps->len
             && lw_jump_compare (&g_array_index (jumps, LwJump, twin), &jump) != 0)
        twin++;
      if (twin < jumps->len)
        lw_reading_warn (source->reading, 0,
                         _ ("The effect on square %d is listed twice, and was kept once."),
                         jump.from);
      else
        g_array_append_val (jumps, jump);
    }
  return TRUE;
}

/* Captions are as old as the format, and the rest came with the look. */
static gboolean
read_look (Source *source, json_t *root, LwCaptions **captions, LwLook *look, GError **error)
{
  static const char *const keys[] = { "answers", "pictures", "look", "images" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    has_key (source, root, keys[i], LW_LOOK_VERSION);
  return lw_board_file_read_look (source->reading, root, captions, look, error);
}

gboolean
lw_board_file_read (LwReading *reading, const char *text, GError **error)
{
  static const char *const required[] = { "snakes", "ladders", NULL };
  g_autoptr (json_t) root = lw_members_parse (text, error);
  g_autoptr (GStringChunk) texts = g_string_chunk_new (LW_MAX_TITLE_LENGTH);
  g_autoptr (LwJumpList) list = lw_jump_list_new ();
  g_autoptr (LwCaptions) captions = NULL;
  g_auto (LwLook) look = { 0 };
  Source source = { reading, texts };
  LwDesignFields fields = lw_design_fields_default (LW_MIN_SQUARES);

  /* The version comes first: a newer file may break any other expectation. */
  if (root == NULL || !read_signature (root, &source.version, error)
      || !read_settings (&source, root, &fields, error)
      || !lw_members_require (root, required, error)
      || !read_jumps (&source, root, LW_SNAKE, list, error)
      || !read_jumps (&source, root, LW_LADDER, list, error)
      || !read_specials (&source, root, list->jumps, error)
      || !read_look (&source, root, &captions, &look, error))
    return FALSE;

  lw_members_warn_of_rest (root, reading);
  if (reading->options.zero_based)
    lw_reading_warn (reading, 0,
                     _ ("A board file is always numbered from 1, so it was not shifted."));

  fields.jumps = (const LwJump *) list->jumps->data;
  fields.n_jumps = (int) list->jumps->len;
  fields.captions = captions;
  fields.look = look;
  return lw_reading_check_case (reading, error) && lw_reading_set_design (reading, fields, error);
}
