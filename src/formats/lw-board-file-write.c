/* Writes a board file. The layout is ours, since no JSON library puts one jump on a line. */

#include "config.h"

#include "formats/lw-board-file-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-error.h"
#include "formats/lw-data-uri-private.h"
#include "formats/lw-decimal.h"

#define FORMAT_1_CAPTION_LENGTH 80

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

static gboolean
is_bent (const LwJump *jump)
{
  return jump->kind == LW_SNAKE && jump->bend != 0;
}

static void
add_jumps (Block *file, LwDesign *design, LwJumpKind kind)
{
  Block block = block_add_block (file, lw_board_file_jump_keys[kind], '[');

  for (int i = 0; i < design->n_jumps; i++)
    {
      const LwJump *jump = &design->jumps[i];

      if (jump->kind != kind)
        continue;
      g_string_append_printf (block_add (&block, NULL), "{\"from\": %d, \"to\": %d", jump->from,
                              jump->to);
      if (is_bent (jump))
        g_string_append_printf (block.out, ", \"bend\": %d", jump->bend);
      g_string_append (block.out, jump->locked ? ", \"locked\": true}" : "}");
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

typedef enum
{
  CAPTIONS,
  ANSWERS,
  PICTURES,
} CardPart;

static void
add_cards (Block *file, const char *name, const LwCaptions *captions, CardPart part)
{
  Block block = { NULL };

  for (int square = 1; square <= lw_captions_get_last (captions); square++)
    {
      LwCard card = lw_captions_get_card (captions, square);
      const char *texts[] = { card.caption, card.answer,
                              card.picture != NULL ? card.picture->id : NULL };
      char key[16];

      if (texts[part] == NULL)
        continue;
      if (block.out == NULL)
        block = block_add_block (file, name, '{');
      g_snprintf (key, sizeof key, "%d", square);
      add_text (&block, key, texts[part]);
    }
  if (block.out != NULL)
    block_close (&block, '}');
}

static void
append_colour (GString *out, LwColour colour)
{
  g_string_append_printf (out, "\"#%06x\"", colour & 0xffffff);
}

static void
add_colours (Block *parent, const LwLook *look)
{
  Block block = block_add_block (parent, "colours", '{');

  if (look->frame != 0)
    append_colour (block_add (&block, "frame"), look->frame);
  if (look->text != 0)
    append_colour (block_add (&block, "text"), look->text);
  for (int i = 0; i < look->n_squares; i++)
    {
      g_string_append (i == 0 ? block_add (&block, "squares") : block.out, i == 0 ? "[" : ", ");
      append_colour (block.out, look->squares[i]);
    }
  g_string_append (block.out, look->n_squares > 0 ? "]" : "");
  block_close (&block, '}');
}

static void
add_look (Block *file, const LwLook *look, const LwLook *usual)
{
  Block block;

  if (lw_look_equal (look, usual))
    return;

  block = block_add_block (file, "look", '{');
  if (*look->font != '\0')
    add_text (&block, "font", look->font);
  if (look->frame != 0 || look->text != 0 || look->n_squares > 0)
    add_colours (&block, look);
  if (look->background != NULL)
    add_text (&block, "background", look->background->id);
  if (look->opacity != usual->opacity)
    lw_decimal_append (block_add (&block, "opacity"), look->opacity);
  if (look->logo != NULL)
    add_text (&block, "logo", look->logo->id);
  block_close (&block, '}');
}

/* With a @left_out, their bytes are only counted there. */
static void
add_images (Block *file, LwDesign *design, gsize *left_out)
{
  g_autoptr (GPtrArray) images = lw_design_list_images (design);
  Block block;

  if (images->len == 0)
    return;

  block = block_add_block (file, "images", '{');
  for (guint i = 0; i < images->len; i++)
    {
      LwImage *image = g_ptr_array_index (images, i);

      g_string_append_printf (block_add (&block, image->id), "\"data:%s;base64,",
                              lw_image_get_mime_type (image));
      if (left_out != NULL)
        *left_out += lw_data_uri_measure_base64 (image->bytes);
      else
        lw_data_uri_append_base64 (block.out, image->bytes);
      g_string_append_c (block.out, '"');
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

/* Whether @design has a theme, a look, a bend or a card that format 1 has not. */
static gboolean
needs_look_version (LwDesign *design, const LwLook *usual)
{
  gboolean needs = design->theme > LW_THEME_LINE_ART || !lw_look_equal (&design->look, usual);

  for (int i = 0; i < design->n_jumps; i++)
    needs |= is_bent (&design->jumps[i]);
  for (int square = 1; square <= lw_captions_get_last (design->captions); square++)
    {
      LwCard card = lw_captions_get_card (design->captions, square);

      needs |= card.answer != NULL || card.picture != NULL
               || (card.caption != NULL
                   && g_utf8_strlen (card.caption, -1) > FORMAT_1_CAPTION_LENGTH);
    }
  return needs;
}

/* A board that uses nothing new still opens in every earlier release. Its size need not be asked:
 * the fullest board of format 1 is under 3.5 MiB, and that format may have 4. */
static int
find_version (LwDesign *design, const LwDesignFields *usual)
{
  /* Format 1 has only whole seconds. */
  gboolean whole_seconds = design->seconds_per_throw == (int) design->seconds_per_throw;
  int version = lw_design_count_specials (design) > 0 || !whole_seconds ? LW_SPECIALS_VERSION : 1;
  int of_params = find_params_version (lw_design_params, design, usual);

  if (needs_look_version (design, &usual->look))
    version = MAX (version, LW_LOOK_VERSION);
  return MAX (version, of_params);
}

static GString *
write_file (LwDesign *design, gboolean with_images, gsize *left_out)
{
  LwDesignFields usual = lw_design_fields_default (design->squares);
  Block file = block_open (g_string_new (NULL), 1, '{');

  add_text (&file, "format", LW_BOARD_FILE_FORMAT);
  lw_decimal_append (block_add (&file, "version"), find_version (design, &usual));
  /* Of a product, only the name and what differs from it are written. */
  usual.print = lw_print_settings_for_product (design->print.product);
  usual.print.product = LW_PRODUCT_NONE;
  add_params (&file, lw_design_params, design, &usual);
  add_jumps (&file, design, LW_SNAKE);
  add_jumps (&file, design, LW_LADDER);
  add_specials (&file, design);
  add_cards (&file, "captions", design->captions, CAPTIONS);
  add_cards (&file, "answers", design->captions, ANSWERS);
  add_cards (&file, "pictures", design->captions, PICTURES);
  add_look (&file, &design->look, &usual.look);
  if (with_images)
    add_images (&file, design, left_out);
  block_close (&file, '}');

  return g_string_append_c (file.out, '\n');
}

GBytes *
lw_board_file_write (LwDesign *design)
{
  return g_string_free_to_bytes (write_file (design, TRUE, NULL));
}

GBytes *
lw_board_file_write_without_images (LwDesign *design)
{
  return g_string_free_to_bytes (write_file (design, FALSE, NULL));
}

gboolean
lw_board_file_check_size (LwDesign *design, GError **error)
{
  gsize of_images = 0;
  g_autoptr (GString) rest = write_file (design, TRUE, &of_images);
  gsize size = rest->len + of_images;

  if (size <= LW_MAX_BOARD_FILE_BYTES)
    return TRUE;

  /* Rounded up, so that it never reads as the limit itself. */
  g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
               _ ("With its images the board would take %.1f MiB, and the limit is %d MiB. Use "
                  "smaller images, or fewer."),
               ceil (10.0 * (double) size / LW_MIB) / 10, (int) (LW_MAX_BOARD_FILE_BYTES / LW_MIB));
  return FALSE;
}
