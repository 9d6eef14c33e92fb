/* Dictionaries, lists and calls from any language with brackets. There is no grammar: each pair of
 * brackets is a group of items, and a group is read by what its items turn out to be.
 *
 * A whole program is full of pairs that are not jumps. So the first pass listens only to groups
 * with no name or with one such as "snakes" or "board", and the second, to every group, is made
 * only if the first finds nothing. */

#include "config.h"

#include <glib/gi18n.h>

#include "formats/import/lw-brackets-private.h"
#include "formats/import/lw-context-private.h"
#include "formats/import/lw-statements-private.h"

#define MAX_SKIPPED_GROUPS 16

typedef struct
{
  LwSketch *sketch;
  const LwToken *at;
  const LwToken *end;
  GArray *skipped;                       /* of LwSpan: what might have been jumps */
  const LwToken *lists[LW_N_JUMP_KINDS]; /* the name under which each kind was last listed */
} Parser;

typedef struct
{
  LwContext context;
  guint first_entry;
  LwSpan bare; /* from the first number with no label to the last */
  int n_bare;
  LwField fields[3]; /* labelled numbers: two ends, and a distance */
  int n_fields;
  LwSpan strange;           /* from the first number whose label means nothing to us to the last */
  LwLabel name;             /* of the current item */
  const LwToken *last_word; /* of that name, or NULL */
} Group;

static gboolean read_group (Parser *parser, LwContext context, GError **error);

/* Whether @token is part of a string with words in it, unlike the numbers in "51" and "51-41". */
static gboolean
is_in_prose (const LwToken *token)
{
  return token->quoted
         && ((token[-1].quoted && token[-1].type == LW_TOKEN_WORD)
             || (token[1].quoted && token[1].type == LW_TOKEN_WORD));
}

static LwImportResult
read_grid (Parser *parser, LwContext context, GError **error)
{
  g_autoptr (GArray) rows = NULL;
  const LwToken *close;
  LwImportResult result;

  if (!context.heeded || context.is_row || context.section.kind != LW_NO_KIND
      || parser->sketch->entries->len > 0 || parser->sketch->reading->form != LW_FORM_CODE)
    return LW_IMPORT_OTHER_FORM;

  rows = g_array_new (FALSE, FALSE, sizeof (LwSpan));
  close = lw_brackets_list_rows (parser->at, rows);
  if (close == NULL || lw_span_count ((LwSpan){ parser->at, close }, LW_TOKEN_NUMBER) <= 2)
    return LW_IMPORT_OTHER_FORM;

  result = lw_import_grid (parser->sketch, (const LwSpan *) rows->data, (int) rows->len, error);
  if (result == LW_IMPORT_DONE)
    parser->at = close + 1;
  return result;
}

static void
skip (Parser *parser, LwSpan span)
{
  if (parser->skipped->len < MAX_SKIPPED_GROUPS)
    g_array_append_val (parser->skipped, span);
}

/* Two lists under one name are two boards, or a board and its correction. */
static gboolean
check_only_list (Parser *parser, const LwToken *word, GError **error)
{
  const char *text = parser->sketch->text;

  const LwToken **earlier;

  if (word == NULL || !lw_token_means (word, LW_WORD_PLURAL) || word[1].type != LW_TOKEN_COLON)
    return TRUE;

  earlier = &parser->lists[lw_label_get_kind (lw_span_get_label (lw_span_of (word)))];
  if (*earlier != NULL && (*earlier)->length == word->length
      && strncmp (text + (*earlier)->offset, text + word->offset, word->length) == 0)
    return lw_refuse (error, word->line,
                      _ ("This repeats the list on line %d. Import one board at a time."),
                      (*earlier)->line);
  *earlier = word;
  return TRUE;
}

static gboolean
read_nested (Parser *parser, Group *group, const LwToken *key, GError **error)
{
  LwContext context = lw_context_derive (&group->context, group->name, parser->at);
  guint before = parser->sketch->entries->len;
  LwImportResult result;

  context.key = key;
  parser->sketch->may_be_empty |= context.section.kind != LW_NO_KIND;
  result = read_grid (parser, context, error);
  if (result != LW_IMPORT_OTHER_FORM)
    return result == LW_IMPORT_DONE;
  return read_group (parser, context, error)
         && (parser->sketch->entries->len == before
             || check_only_list (parser, group->last_word, error));
}

/* Reads "moves[2] = 21", whose bracket is the current token. */
static gboolean
read_assignment (Parser *parser, const Group *group, GError **error)
{
  const LwToken *open = parser->at;
  LwContext context = lw_context_derive (&group->context, group->name, parser->at);

  parser->at += 5;
  if (open[4].value == -1 && context.section.kind == LW_NO_KIND)
    return TRUE;
  if (context.heeded && open[-1].type == LW_TOKEN_WORD)
    return lw_sketch_add_pair (parser->sketch, context.section.kind, open + 1, open + 4,
                               context.section.role, error);
  skip (parser, (LwSpan){ open, parser->at });
  return TRUE;
}

static gboolean
is_assignment (const LwToken *open)
{
  return open->value == '[' && open[1].type == LW_TOKEN_NUMBER && open[2].type == LW_TOKEN_CLOSE
         && open[3].type == LW_TOKEN_COLON && open[4].type == LW_TOKEN_NUMBER;
}

static const LwToken *
skip_newlines (const Parser *parser, const LwToken *token)
{
  return token->type == LW_TOKEN_NEWLINE && token + 1 < parser->end ? token + 1 : token;
}

/* Reads "51: 41" or "51: {...}", whose key is the current token. */
static gboolean
read_keyed (Parser *parser, Group *group, GError **error)
{
  const LwContext *context = &group->context;
  const LwToken *key = parser->at;
  const LwToken *value = skip_newlines (parser, key + 2);

  parser->at = value;
  if (lw_token_is_bracket (value, LW_TOKEN_OPEN))
    return read_nested (parser, group, key, error);
  if (value->type != LW_TOKEN_NUMBER || is_in_prose (value))
    return !context->heeded || group->context.open == NULL
           || lw_sketch_refuse_span (parser->sketch, lw_span_of (value), error);

  parser->at++;
  if (context->heeded
      && (group->context.open != NULL || !lw_label_has (group->name, LW_WORD_UNKNOWN)))
    return lw_sketch_add_pair (parser->sketch, context->section.kind, key, value,
                               context->section.role, error);
  skip (parser, (LwSpan){ key, parser->at });
  return TRUE;
}

/* Reads "from: 51" or "size = 100", whose number is the current token. */
static gboolean
read_labelled (Parser *parser, Group *group, GError **error)
{
  const LwToken *number = parser->at++;
  LwLabel name = group->name;

  if (name.role != LW_ROLE_NONE && !lw_label_has (name, LW_WORD_UNKNOWN | LW_WORD_SIZE))
    {
      if (lw_label_has (name, LW_WORD_KIND) && group->context.is_row)
        group->context.section.kind = lw_label_get_kind (name);
      if (group->n_fields < (int) G_N_ELEMENTS (group->fields))
        group->fields[group->n_fields++] = (LwField){ number, name.role };
      return TRUE;
    }

  if (group->strange.first == NULL)
    group->strange.first = number;
  group->strange.end = number + 1;

  /* Within a list of jumps, a size is a jump's. */
  if (!lw_statement_fits (name, number) || group->context.is_row
      || (number[1].type == LW_TOKEN_NUMBER || number[1].type == LW_TOKEN_OTHER))
    return TRUE;
  return lw_statement_note (parser->sketch, name, number, error);
}

static gboolean
read_number (Parser *parser, Group *group, GError **error)
{
  const LwToken *number = parser->at;
  const LwToken *before = number - 1;

  if (is_in_prose (number))
    parser->at++;
  else if (lw_token_connects (number + 1) && !lw_token_means (number + 1, LW_WORD_UNKNOWN))
    return read_keyed (parser, group, error);
  else if (group->last_word != NULL
           && (before->type == LW_TOKEN_COLON
               || (before->type == LW_TOKEN_WORD && !before->quoted)))
    return read_labelled (parser, group, error);
  else
    {
      if (group->n_bare++ == 0)
        group->bare.first = number;
      group->bare.end = ++parser->at;
    }
  return TRUE;
}

/* A word is part of the item's name, unless it is a value: "type: snake", "title: Garden". */
static void
read_word (Parser *parser, Group *group)
{
  const LwToken *word = parser->at++;
  const LwToken *next = word + 1;
  gboolean ends_item = next->type == LW_TOKEN_SEPARATOR || next->type == LW_TOKEN_CLOSE
                       || next->type == LW_TOKEN_NEWLINE;

  lw_label_add (&group->name, word->value);
  group->last_word = word;

  if (lw_token_means (word, LW_WORD_TITLE) && next->type == LW_TOKEN_COLON && next[1].quoted
      && !group->context.is_row)
    lw_statement_note_title (parser->sketch, parser->sketch->text + next->offset + 1, TRUE);
  if (lw_token_means (word, LW_WORD_KIND) && ends_item && !(next->quoted && word->quoted)
      && group->context.open != NULL && (group->context.is_row || group->context.key != NULL)
      && (group->name.meanings == (guint) word->value || lw_label_has (group->name, LW_WORD_TYPE)))
    group->context.section.kind = lw_label_get_kind (lw_span_get_label (lw_span_of (word)));
}

static gboolean
add_fields (Parser *parser, const Group *group, GError **error)
{
  const LwField *fields = group->fields;
  LwField ends[2] = { { group->context.key, LW_ROLE_FROM } };
  int n_ends = group->context.key != NULL && group->n_fields == 1 ? 1 : 0;

  /* Given both ends and a distance, the ends are enough. */
  for (int i = 0; i < group->n_fields && n_ends < 2; i++)
    {
      if (group->n_fields < 3 || !lw_role_is_distance (fields[i].role))
        ends[n_ends++] = fields[i];
    }
  if (n_ends < 2)
    return lw_sketch_refuse_single (fields[0].number, error);
  return lw_sketch_add_fields (parser->sketch, group->context.section.kind, ends[0], ends[1],
                               error);
}

static gboolean
add_bare_numbers (Parser *parser, const Group *group, GError **error)
{
  const LwContext *context = &group->context;
  LwSketch *sketch = parser->sketch;
  const LwToken *first = group->bare.first;

  if (context->role != LW_ROLE_NONE)
    return lw_sketch_add_halves (sketch, context->section.kind, group->bare, context->role, error);
  if (group->n_bare == 1 && context->key != NULL)
    return lw_sketch_add_pair (sketch, context->section.kind, context->key, first,
                               context->section.role, error);
  /* A lone number is an index or a length, as in "int moves[30]", unless jumps are all round it. */
  if (group->n_bare == 1 && !context->is_row && sketch->entries->len == group->first_entry)
    return TRUE;
  if (group->n_bare == 1 || sketch->entries->len > group->first_entry)
    return lw_sketch_refuse_single (first, error);
  if (group->n_bare > 2 && context->is_row)
    return lw_import_refuse_columns (group->bare, error);
  return lw_sketch_add_pairs (sketch, context->section.kind, group->bare, context->section.role,
                              error);
}

static gboolean
close_group (Parser *parser, const Group *group, GError **error)
{
  const LwContext *context = &group->context;
  const LwField *field = &group->fields[0];
  gboolean is_leaf = parser->sketch->entries->len == group->first_entry;
  gboolean is_item = context->is_row || context->key != NULL || group->n_fields > 1;

  if (group->n_fields > 0 && is_leaf && is_item && context->heeded && group->context.open != NULL)
    return add_fields (parser, group, error);

  /* Anywhere but in a jump, "start" is the rule. */
  if (group->n_fields > 0 && field->role == LW_ROLE_FROM && (guint) field->number->value <= 1
      && context->section.kind == LW_NO_KIND && !(is_leaf && is_item))
    parser->sketch->start = (LwStated){ field->number->value, field->number->line };

  if (group->n_bare > 0 && context->heeded && group->context.open != NULL)
    return add_bare_numbers (parser, group, error);
  if (group->n_bare > 1)
    skip (parser, group->bare);
  else if (group->n_fields > 1 && is_leaf)
    skip (parser, (LwSpan){ field->number, group->fields[1].number + 1 });
  else if (context->is_row && context->heeded && is_leaf && group->strange.first != NULL)
    skip (parser, group->strange);
  return TRUE;
}

/* Ends an item. A name with its colon carries over a line's end, as in YAML. */
static void
end_item (Parser *parser, Group *group)
{
  const LwToken *token = parser->at++;

  if (token->quoted || (token->type == LW_TOKEN_NEWLINE && token[-1].type == LW_TOKEN_COLON))
    return;
  group->name = (LwLabel){ 0 };
  group->last_word = NULL;
}

static gboolean
read_token (Parser *parser, Group *group, GError **error)
{
  const LwToken *token = parser->at;

  if (lw_token_is_bracket (token, LW_TOKEN_OPEN))
    return is_assignment (token) ? read_assignment (parser, group, error)
                                 : read_nested (parser, group, NULL, error);
  if (token->type == LW_TOKEN_NUMBER)
    return read_number (parser, group, error);
  if (token->type == LW_TOKEN_NOT_NUMBER && group->context.heeded && group->context.open != NULL
      && !is_in_prose (token) && (group->last_word == NULL || group->name.role > LW_ROLE_PLACE))
    return lw_sketch_refuse_span (parser->sketch, lw_span_of (token), error);

  if (token->type == LW_TOKEN_WORD)
    read_word (parser, group);
  else if (token->type == LW_TOKEN_SEPARATOR || token->type == LW_TOKEN_NEWLINE)
    end_item (parser, group);
  else
    parser->at++;
  return TRUE;
}

static gboolean
read_items (Parser *parser, Group *group, GError **error)
{
  group->first_entry = parser->sketch->entries->len;
  while (parser->at < parser->end && !lw_token_is_bracket (parser->at, LW_TOKEN_CLOSE))
    {
      if (!read_token (parser, group, error))
        return FALSE;
    }
  return close_group (parser, group, error);
}

/* Reads the group that opens at the current token, and moves past its end. */
static gboolean
read_group (Parser *parser, LwContext context, GError **error)
{
  Group group = { .context = context };
  gboolean done;

  parser->at++;
  done = read_items (parser, &group, error);
  parser->at++;
  return done;
}

static gboolean
make_pass (LwSketch *sketch, LwSpan all, gboolean heeds_all, GArray *skipped, GError **error)
{
  Parser parser = { sketch, all.first, all.end, skipped };
  Group whole = { .context = { .section = LW_NO_SECTION, .heeded = TRUE, .heeds_all = heeds_all } };

  g_array_set_size (skipped, 0);
  g_array_set_size (sketch->marks, 0);
  return read_items (&parser, &whole, error);
}

LwImportResult
lw_import_code (LwSketch *sketch, LwSpan all, GError **error)
{
  g_autoptr (GArray) skipped = g_array_new (FALSE, FALSE, sizeof (LwSpan));

  if (all.first == all.end || !lw_brackets_look_like_code (all))
    return LW_IMPORT_OTHER_FORM;

  sketch->reading->form = LW_FORM_CODE;
  if (!lw_brackets_check (all, error) || !make_pass (sketch, all, FALSE, skipped, error))
    return LW_IMPORT_REFUSED;
  if (sketch->entries->len == 0 && skipped->len > 0 && sketch->reading->form == LW_FORM_CODE
      && !make_pass (sketch, all, TRUE, skipped, error))
    return LW_IMPORT_REFUSED;

  for (guint i = 0; i < skipped->len; i++)
    lw_sketch_warn_skipped (sketch, g_array_index (skipped, LwSpan, i));
  return LW_IMPORT_DONE;
}
