/* Writes a board file. The layout is ours, since no JSON library puts one jump on a line. */

#include "formats/lw-board-file-private.h"

#include "formats/lw-decimal.h"

const char *const lw_board_file_jump_keys[LW_N_JUMP_KINDS] = { "snakes", "ladders" };

/* A JSON object or list with each member on a line of its own. */
typedef struct
{
  GString *out;
  int depth;
  gboolean empty;
} Block;

static Block
block_open (GString *out, int depth, char bracket)
{
  g_string_append_c (out, bracket);
  return (Block){ .out = out, .depth = depth, .empty = TRUE };
}

/* Begins a member, under @key unless that is NULL. Returns where to write its value. */
static GString *
block_add (Block *block, const char *key)
{
  g_string_append_printf (block->out, "%s\n%*s", block->empty ? "" : ",", 2 * block->depth, "");
  if (key != NULL)
    g_string_append_printf (block->out, "\"%s\": ", key);
  block->empty = FALSE;
  return block->out;
}

static Block
block_add_block (Block *block, const char *key, char bracket)
{
  return block_open (block_add (block, key), block->depth + 1, bracket);
}

static void
block_close (const Block *block, char bracket)
{
  if (!block->empty)
    g_string_append_printf (block->out, "\n%*s", 2 * (block->depth - 1), "");
  g_string_append_c (block->out, bracket);
}

/* The texts of a design are clean of control characters, which leaves two to escape. */
static void
add_text (Block *block, const char *key, const char *text)
{
  GString *out = block_add (block, key);

  g_string_append_c (out, '"');
  for (const char *c = text; *c != '\0'; c++)
    {
      if (*c == '"' || *c == '\\')
        g_string_append_c (out, '\\');
      g_string_append_c (out, *c);
    }
  g_string_append_c (out, '"');
}

/* Names that JSON has a type for, such as 1 and true, are written without quotes. */
static void
add_name (Block *block, const LwParam *param, const char *name)
{
  if (param->type == LW_PARAM_FLAG || name[strspn (name, "0123456789")] == '\0')
    g_string_append (block_add (block, param->key), name);
  else
    add_text (block, param->key, name);
}

static void
add_totals (Block *block, const char *key, const char *text)
{
  g_auto (GStrv) totals = g_strsplit (text, ",", -1);
  g_autofree char *spaced = g_strjoinv (", ", totals);

  g_string_append_printf (block_add (block, key), "[%s]", spaced);
}

static void
add_value (Block *block, const LwParam *param, gconstpointer owner)
{
  g_autofree char *text = NULL;

  if (param->type == LW_PARAM_NUMBER)
    lw_decimal_append (block_add (block, param->key), LW_PARAM_VALUE (double, param, owner));
  else if (param->type == LW_PARAM_TEXT)
    add_text (block, param->key, LW_PARAM_VALUE (const char *, param, owner));
  else if (param->type == LW_PARAM_RANGE)
    g_string_append_printf (block_add (block, param->key), "{\"min\": %d, \"max\": %d}",
                            LW_PARAM_VALUE (LwRange, param, owner).min,
                            LW_PARAM_VALUE (LwRange, param, owner).max);
  else if (param->type == LW_PARAM_TOTALS)
    add_totals (block, param->key, text = lw_param_to_string (param, owner));
  else
    add_name (block, param, text = lw_param_to_string (param, owner));
}

/* Adds those of @params in which @owner differs from @usual. */
static void
add_params (Block *block, const LwParam *params, gconstpointer owner, gconstpointer usual)
{
  for (const LwParam *param = params; param->key != NULL; param++)
    {
      gconstpointer value = G_STRUCT_MEMBER_P (owner, param->offset);

      if (!param->required && lw_param_equal (param, owner, usual))
        continue;

      if (param->type != LW_PARAM_GROUP)
        add_value (block, param, owner);
      else if (param->members == lw_brief_params && lw_brief_get_name (value) != NULL)
        add_text (block, param->key, lw_brief_get_name (value));
      else
        {
          Block group = block_add_block (block, param->key, '{');

          add_params (&group, param->members, value, G_STRUCT_MEMBER_P (usual, param->offset));
          block_close (&group, '}');
        }
    }
}

static void
add_jumps (Block *file, LwDesign *design, LwJumpKind kind)
{
  Block block = block_add_block (file, lw_board_file_jump_keys[kind], '[');

  for (int i = 0; i < design->n_jumps; i++)
    {
      const LwJump *jump = &design->jumps[i];

      if (jump->kind == kind)
        g_string_append_printf (block_add (&block, NULL), "{\"from\": %d, \"to\": %d%s}",
                                jump->from, jump->to, jump->locked ? ", \"locked\": true" : "");
    }
  block_close (&block, ']');
}

static void
add_specials (Block *file, LwDesign *design)
{
  Block block;

  if (lw_design_count_specials (design) == 0)
    return;

  block = block_add_block (file, "specials", '[');
  for (int i = 0; i < design->n_jumps; i++)
    {
      const LwJump *jump = &design->jumps[i];

      if (!lw_jump_is_special (jump))
        continue;
      g_string_append_printf (block_add (&block, NULL), "{\"square\": %d, \"effect\": \"%s\"",
                              jump->from, lw_effect_names[jump->kind - LW_GO]);
      if (jump->kind == LW_GO)
        g_string_append_printf (block.out, ", \"to\": %d", jump->to);
      if (jump->turns > 1)
        g_string_append_printf (block.out, ", \"turns\": %d", jump->turns);
      g_string_append (block.out, jump->locked ? ", \"locked\": true}" : "}");
    }
  block_close (&block, ']');
}

static void
add_captions (Block *file, const LwCaptions *captions)
{
  int last = lw_captions_get_last (captions);
  Block block;

  if (last == 0)
    return;

  block = block_add_block (file, "captions", '{');
  for (int square = 1; square <= last; square++)
    {
      char key[16];

      g_snprintf (key, sizeof key, "%d", square);
      if (lw_captions_get (captions, square) != NULL)
        add_text (&block, key, lw_captions_get (captions, square));
    }
  block_close (&block, '}');
}

/* Returns the newest format among those of @params, and their members, in which @owner differs from
 * @usual. */
static int
find_params_version (const LwParam *params, gconstpointer owner, gconstpointer usual)
{
  int version = 1;

  for (const LwParam *param = params; param->key != NULL; param++)
    {
      if (lw_param_equal (param, owner, usual))
        continue;
      version = MAX (version, param->since);
      if (param->type == LW_PARAM_GROUP)
        {
          int of_members = find_params_version (param->members,
                                                G_STRUCT_MEMBER_P (owner, param->offset),
                                                G_STRUCT_MEMBER_P (usual, param->offset));

          version = MAX (version, of_members);
        }
    }
  return version;
}

/* A board that uses nothing new still opens in every earlier release. */
static int
find_version (LwDesign *design, const LwDesignFields *usual)
{
  /* Format 1 has only whole seconds. */
  gboolean whole_seconds = design->seconds_per_throw == (int) design->seconds_per_throw;
  int version = lw_design_count_specials (design) > 0 || !whole_seconds ? LW_SPECIALS_VERSION : 1;
  int of_params = find_params_version (lw_design_params, design, usual);

  /* It has only the first three themes. */
  if (design->theme > LW_THEME_LINE_ART)
    version = MAX (version, LW_SPECIALS_VERSION);
  return MAX (version, of_params);
}

GBytes *
lw_board_file_write (LwDesign *design)
{
  const LwDesignFields usual = lw_design_fields_default (design->squares);
  Block file = block_open (g_string_new (NULL), 1, '{');

  add_text (&file, "format", LW_BOARD_FILE_FORMAT);
  lw_decimal_append (block_add (&file, "version"), find_version (design, &usual));
  add_params (&file, lw_design_params, design, &usual);
  add_jumps (&file, design, LW_SNAKE);
  add_jumps (&file, design, LW_LADDER);
  add_specials (&file, design);
  add_captions (&file, design->captions);
  block_close (&file, '}');

  g_string_append_c (file.out, '\n');
  return g_string_free_to_bytes (file.out);
}
