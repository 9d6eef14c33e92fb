/* Writes format 1. The layout is ours, since no JSON library puts one jump on a line. */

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

static void
add_number_unless (Block *block, const char *key, double value, double usual)
{
  if (value != usual)
    lw_decimal_append (block_add (block, key), value);
}

static void
add_flag_unless (Block *block, const char *key, gboolean value, gboolean usual)
{
  if (!value != !usual)
    g_string_append (block_add (block, key), value ? "true" : "false");
}

static void
add_range_unless (Block *block, const char *key, LwRange range, LwRange usual)
{
  if (!lw_range_equal (range, usual))
    g_string_append_printf (block_add (block, key), "{\"min\": %d, \"max\": %d}", range.min,
                            range.max);
}

static void
add_brief (Block *file, const LwBrief *brief)
{
  const LwBrief usual = lw_brief_preset (LW_BRIEF_FREE);
  Block block;

  if (lw_brief_get_name (brief) != NULL)
    {
      add_text (file, "brief", lw_brief_get_name (brief));
      return;
    }

  block = block_add_block (file, "brief", '{');
  add_number_unless (&block, "squares", brief->squares, usual.squares);
  for (int kind = 0; kind < LW_N_JUMP_KINDS; kind++)
    add_range_unless (&block, lw_board_file_jump_keys[kind], brief->count[kind], usual.count[kind]);
  add_range_unless (&block, "length", brief->length, usual.length);
  add_flag_unless (&block, "share", brief->share, usual.share);
  block_close (&block, '}');
}

static void
add_rule (Block *block, const char *key, const char *text)
{
  if (g_str_equal (key, "enter_on"))
    {
      g_auto (GStrv) totals = g_strsplit (text, ",", -1);
      g_autofree char *spaced = g_strjoinv (", ", totals);

      g_string_append_printf (block_add (block, key), "[%s]", spaced);
    }
  else if (g_str_equal (key, "start") || g_str_equal (text, "true") || g_str_equal (text, "false"))
    g_string_append (block_add (block, key), text);
  else
    add_text (block, key, text);
}

static void
add_rules (Block *file, const LwRules *rules)
{
  const LwRules usual = lw_rules_default ();
  Block block;

  if (lw_rules_equal (rules, &usual))
    return;

  block = block_add_block (file, "rules", '{');
  for (const char *const *key = lw_rule_keys; *key != NULL; key++)
    {
      g_autofree char *text = lw_rules_get (rules, *key);
      g_autofree char *usual_text = lw_rules_get (&usual, *key);

      if (!g_str_equal (text, usual_text))
        add_rule (&block, *key, text);
    }
  block_close (&block, '}');
}

static void
add_target (Block *file, const LwTarget *target, const LwTarget *usual)
{
  gsize rollback = file->out->len;
  Block block = block_add_block (file, "target", '{');

  if (target->kind != usual->kind)
    add_text (&block, "kind", lw_target_names[target->kind]);
  add_number_unless (&block, "value", target->value, usual->value);
  add_number_unless (&block, "tolerance", target->tolerance, usual->tolerance);
  add_number_unless (&block, "max_sd", target->max_sd, usual->max_sd);
  add_number_unless (&block, "min_shortest", target->min_shortest, usual->min_shortest);
  add_flag_unless (&block, "tidy", target->tidy, usual->tidy);
  block_close (&block, '}');
  if (block.empty)
    g_string_truncate (file->out, rollback);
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

GBytes *
lw_board_file_write (LwDesign *design)
{
  const LwDesignFields usual = lw_design_fields_default (design->squares);
  Block file = block_open (g_string_new (NULL), 1, '{');

  add_text (&file, "format", LW_BOARD_FILE_FORMAT);
  lw_decimal_append (block_add (&file, "version"), LW_BOARD_FILE_VERSION);
  if (*design->title != '\0')
    add_text (&file, "title", design->title);
  lw_decimal_append (block_add (&file, "squares"), design->squares);
  add_number_unless (&file, "columns", design->columns, usual.columns);
  add_brief (&file, &design->brief);
  add_rules (&file, &design->rules);
  if (design->theme != usual.theme)
    add_text (&file, "theme", lw_theme_names[design->theme]);
  add_number_unless (&file, "players", design->players, usual.players);
  add_number_unless (&file, "seconds_per_throw", design->seconds_per_throw,
                     usual.seconds_per_throw);
  add_target (&file, &design->target, &usual.target);
  add_jumps (&file, design, LW_SNAKE);
  add_jumps (&file, design, LW_LADDER);
  add_captions (&file, design->captions);
  block_close (&file, '}');

  g_string_append_c (file.out, '\n');
  return g_string_free_to_bytes (file.out);
}
