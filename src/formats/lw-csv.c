/* CSV for spreadsheets, after RFC 4180. */

#include "formats/lw-csv.h"

#include <math.h>

#include "core/lw-grid.h"
#include "formats/lw-decimal.h"
#include "formats/lw-file.h"

/* Whether a spreadsheet would run @text. An apostrophe of the text's own counts too, so that a
 * reader can always take the first one off. */
static gboolean
needs_apostrophe (const char *text)
{
  const char *first = text + strspn (text, " ");

  return *first != '\0' && strchr ("=+-@\t\r'", *first) != NULL;
}

const char *
lw_csv_skip_apostrophe (const char *cell)
{
  return cell + (*cell == '\'' && needs_apostrophe (cell + 1));
}

static void
append_text_as (GString *out, const char *text, gboolean quoted)
{
  if (quoted)
    g_string_append_c (out, '"');
  if (needs_apostrophe (text))
    g_string_append_c (out, '\'');
  for (const char *c = text; *c != '\0'; c++)
    {
      if (*c == '"')
        g_string_append_c (out, '"');
      g_string_append_c (out, *c);
    }
  if (quoted)
    g_string_append_c (out, '"');
}

static void
append_text (GString *out, const char *text)
{
  /* Spreadsheets in many countries split cells at semicolons. */
  append_text_as (out, text, strpbrk (text, "\",;\t\r\n") != NULL);
}

static void
append_text_row (GString *out, const char *text)
{
  if (text == NULL || *text == '\0')
    return;
  append_text (out, text);
  g_string_append_c (out, '\n');
}

static void
append_cell (GString *out, const LwTableCell *cell)
{
  if (isfinite (cell->value))
    lw_decimal_append (out, cell->value);
  else if (!cell->figure && cell->text != NULL)
    append_text (out, cell->text);
}

static void
append_table (GString *out, const LwTable *table)
{
  for (int column = 0; table->headings != NULL && column < table->n_columns; column++)
    {
      append_text (out, table->headings[column]);
      g_string_append_c (out, column + 1 < table->n_columns ? ',' : '\n');
    }
  for (int row = 0; row < lw_table_count_rows (table); row++)
    {
      for (int column = 0; column < table->n_columns; column++)
        {
          append_cell (out, lw_table_get_cell (table, row, column));
          g_string_append_c (out, column + 1 < table->n_columns ? ',' : '\n');
        }
    }
}

GBytes *
lw_csv_write_tables (const GPtrArray *tables)
{
  GString *out = g_string_new (NULL);
  gboolean several = tables->len > 1;

  for (guint i = 0; i < tables->len; i++)
    {
      const LwTable *table = g_ptr_array_index (tables, i);

      if (i > 0)
        g_string_append_c (out, '\n');
      append_text_row (out, several ? table->title : NULL);
      append_table (out, table);
      append_text_row (out, several ? table->note : NULL);
    }
  return g_string_free_to_bytes (out);
}

GBytes *
lw_csv_write_design (LwDesign *design)
{
  GString *out = g_string_new (NULL);

  if (*design->title != '\0')
    {
      g_string_append (out, "title,");
      /* In quotes, nothing in a title can be read back as a comment or a list. */
      append_text_as (out, design->title, TRUE);
      g_string_append (out, ",\n");
    }
  g_string_append_printf (out, "squares,%d,\n", design->squares);
  if (design->columns != lw_grid_default_columns (design->squares))
    g_string_append_printf (out, "columns,%d,\n", design->columns);

  g_string_append (out, "type,from,to\n");
  for (int i = 0; i < design->n_jumps; i++)
    {
      const LwJump *jump = &design->jumps[i];

      if (!lw_jump_is_special (jump))
        g_string_append_printf (out, "%s,%d,%d\n", jump->kind == LW_SNAKE ? "snake" : "ladder",
                                jump->from, jump->to);
    }
  return g_string_free_to_bytes (out);
}

char *
lw_csv_name_picture (const char *stem, LwImage *picture)
{
  static const char *const extensions[] = {
    [LW_IMAGE_PNG] = "png", [LW_IMAGE_JPEG] = "jpg", [LW_IMAGE_SVG] = "svg"
  };
  g_autofree char *ending = g_strdup_printf ("-%s.%s", picture->id, extensions[picture->format]);

  return lw_file_make_name (stem, ending);
}

GBytes *
lw_csv_write_captions (LwDesign *design, const char *stem)
{
  GString *out = g_string_new ("square,caption,answer,picture\n");

  for (int square = 1; square <= design->squares; square++)
    {
      LwCard card = lw_captions_get_card (design->captions, square);
      g_autofree char *name = card.picture != NULL ? lw_csv_name_picture (stem, card.picture)
                                                   : NULL;
      const char *cells[] = { card.caption, card.answer, name };

      g_string_append_printf (out, "%d", square);
      for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
        append_text (g_string_append_c (out, ','), cells[i] != NULL ? cells[i] : "");
      g_string_append_c (out, '\n');
    }
  return g_string_free_to_bytes (out);
}

GBytes *
lw_csv_write_games (const GArray *games)
{
  GString *out = g_string_new ("game,throws,winner\n");

  for (guint i = 0; i < games->len; i++)
    {
      LwGameResult game = g_array_index (games, LwGameResult, i);

      if (game.throws > 0)
        g_string_append_printf (out, "%u,%d,%d\n", i + 1, game.throws, game.winner + 1);
      else
        g_string_append_printf (out, "%u,,\n", i + 1);
    }
  return g_string_free_to_bytes (out);
}
