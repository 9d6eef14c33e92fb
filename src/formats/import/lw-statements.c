/* What an input says of the board as a whole. Every word of a statement must be one that we know,
 * which is what keeps the numbers in "Garden board 2026" and "FONT_SIZE = 12" from being sizes. */

#include "formats/import/lw-statements-private.h"

#include "core/lw-text.h"

#define HARMLESS_WORDS (LW_WORD_FILLER | LW_WORD_JUMPS | LW_WORD_COUNT | LW_WORD_N | LW_WORD_CALL)
/* "Snakes 2026" is a title. */
#define MAX_STATED_COUNT (LW_MAX_JUMPS / 2)
/* A wider "width" is in pixels. */
#define MAX_STATED_SIDE 100

typedef enum
{
  SUBJECT_NONE,
  SUBJECT_SIZE,
  SUBJECT_COLUMNS,
  SUBJECT_ROWS,
  SUBJECT_COUNT,
  SUBJECT_N,
} Subject;

static Subject
get_subject (LwLabel label, const LwToken *number)
{
  guint subject = label.meanings & ~HARMLESS_WORDS;

  if (subject == LW_WORD_SIZE)
    return SUBJECT_SIZE;
  if (number->value < 0)
    return SUBJECT_NONE;
  if (subject == LW_WORD_COLUMNS)
    return SUBJECT_COLUMNS;
  if (subject == LW_WORD_ROWS)
    return SUBJECT_ROWS;
  if (subject == 0 && lw_label_has (label, LW_WORD_N))
    return SUBJECT_N;
  if (lw_label_get_kind (label) != LW_NO_KIND && (subject & ~LW_WORD_KIND) == LW_WORD_PLURAL
      && number->value <= MAX_STATED_COUNT)
    return SUBJECT_COUNT;
  return SUBJECT_NONE;
}

gboolean
lw_statement_fits (LwLabel label, const LwToken *number)
{
  return get_subject (label, number) != SUBJECT_NONE;
}

/* Whether @number is the first of "10 x 10". */
static gboolean
begins_product (const LwToken *number)
{
  const LwToken *sign = number + 1;

  return ((sign->type == LW_TOKEN_WORD && sign->length == 1 && sign->value == LW_WORD_FILLER)
          || (sign->type == LW_TOKEN_OTHER && sign->value == 0xd7))
         && sign[1].type == LW_TOKEN_NUMBER;
}

static gboolean
note_size (LwSketch *sketch, const LwToken *number, GError **error)
{
  gint64 product;

  if (!begins_product (number))
    return lw_sketch_state (&sketch->squares, number->value, number->line, error);

  product = (gint64) number->value * number[2].value;
  return lw_sketch_state (&sketch->squares, CLAMP (product, 0, G_MAXINT), number->line, error)
         && lw_sketch_state (&sketch->columns, number->value, number->line, error);
}

gboolean
lw_statement_note (LwSketch *sketch, LwLabel label, const LwToken *number, GError **error)
{
  switch (get_subject (label, number))
    {
    case SUBJECT_SIZE:
      return note_size (sketch, number, error);
    case SUBJECT_COLUMNS:
      /* Our own CSV states the size first, and may have any number of columns. */
      return (number->value > MAX_STATED_SIDE && number->value > sketch->squares.value)
             || lw_sketch_state (&sketch->columns, number->value, number->line, error);
    case SUBJECT_ROWS:
      return number->value > MAX_STATED_SIDE
             || lw_sketch_state (&sketch->rows, number->value, number->line, error);
    case SUBJECT_COUNT:
      return lw_sketch_state (&sketch->counts[lw_label_get_kind (label)], number->value,
                              number->line, error);
    case SUBJECT_N:
      return lw_sketch_add_mark (sketch, number, error);
    default:
      g_return_val_if_reached (FALSE);
    }
}

/* Takes the next number out of @rest, with the words that belong to it: those before it, and those
 * after it if it has none or is the last. Returns NULL when there is no number left. */
static const LwToken *
take_statement (LwSpan *rest, LwLabel *label)
{
  const LwToken *number = lw_span_find (*rest, LW_TOKEN_NUMBER);
  LwSpan words = { rest->first, number };
  const LwToken *next;

  if (number == rest->end)
    return NULL;

  rest->first = number + (begins_product (number) ? 3 : 1);
  next = lw_span_find (*rest, LW_TOKEN_NUMBER);
  if (next == rest->end || (lw_span_get_label (words).meanings & ~LW_WORD_FILLER) == 0)
    words.end = rest->first = next;
  *label = lw_span_get_label (words);
  return number;
}

/* Returns the colon or separator in "Title: Garden", or NULL if @line is not of that form. */
static const LwToken *
find_title_mark (LwSpan line)
{
  const LwToken *mark = line.first + 1;

  if (!lw_token_means (line.first, LW_WORD_TITLE))
    return NULL;
  if (mark->type == LW_TOKEN_COLON)
    return mark;
  if (mark->type != LW_TOKEN_SEPARATOR)
    return NULL;

  /* With more cells it is the heading of a column. */
  for (const LwToken *token = mark + 1; token < line.end; token++)
    {
      if (token->type == LW_TOKEN_SEPARATOR && token->value == mark->value && !token->quoted)
        return NULL;
    }
  return mark;
}

gboolean
lw_statement_fills_line (LwSpan line)
{
  const LwToken *number;
  gboolean any = FALSE;
  LwLabel label;

  if (find_title_mark (line) != NULL)
    return TRUE;

  while ((number = take_statement (&line, &label)) != NULL)
    {
      if (!lw_statement_fits (label, number))
        return FALSE;
      any = TRUE;
    }
  return any;
}

gboolean
lw_statement_note_line (LwSketch *sketch, LwSpan line, GError **error)
{
  const LwToken *mark = find_title_mark (line);
  const LwToken *number;
  LwLabel label;

  if (mark != NULL)
    {
      g_clear_pointer (&sketch->title, g_free);
      lw_statement_note_title (sketch, sketch->text + mark->offset + 1,
                               mark->type == LW_TOKEN_COLON);
      return TRUE;
    }

  while ((number = take_statement (&line, &label)) != NULL)
    {
      if (!lw_statement_note (sketch, label, number, error))
        return FALSE;
    }
  return TRUE;
}

/* More than the longest title can take up. */
#define MAX_TITLE_BYTES (8 * LW_MAX_TITLE_LENGTH)

static void
append_quoted (GString *title, const char *text, gboolean escapes)
{
  const char quote = *text;

  for (const char *c = text + 1; *c != '\0' && title->len < MAX_TITLE_BYTES; c++)
    {
      if ((*c == quote || (*c == '\\' && escapes)) && c[1] == quote)
        c++;
      else if (*c == quote)
        break;
      g_string_append_c (title, *c);
    }
}

static void
append_bare (GString *title, const char *text)
{
  for (const char *c = text; *c != '\0' && *c != '\n' && title->len < MAX_TITLE_BYTES; c++)
    g_string_append_c (title, *c);
  while (title->len > 0 && strchr (",;:\t| ", title->str[title->len - 1]) != NULL)
    g_string_truncate (title, title->len - 1);
}

void
lw_statement_note_title (LwSketch *sketch, const char *text, gboolean escapes)
{
  g_autoptr (GString) title = NULL;

  if (sketch->title != NULL)
    return;

  title = g_string_new (NULL);
  text += strspn (text, " ,;\t");
  if (*text == '"' || (*text == '\'' && escapes))
    append_quoted (title, text, escapes);
  else
    append_bare (title, text);

  /* A leading apostrophe only keeps a spreadsheet from running the cell. */
  sketch->title = lw_text_clean (title->str + (!escapes && title->str[0] == '\''));
  if (g_utf8_strlen (sketch->title, -1) > LW_MAX_TITLE_LENGTH)
    *sketch->title = '\0';
}
