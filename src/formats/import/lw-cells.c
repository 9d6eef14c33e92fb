/* Lines as rows of cells. */

#include "formats/import/lw-cells-private.h"

/* In order of preference, since commas also occur inside cells. */
static const char delimiters[] = "\t;|,";

static gboolean
is_delimiter (const LwToken *token, char delimiter)
{
  return token->type == LW_TOKEN_SEPARATOR && token->value == delimiter && !token->quoted;
}

/* A tab that indents a line or pads a comma splits nothing. */
static gboolean
splits (LwSpan line, char delimiter)
{
  gboolean after_content = FALSE;

  for (const LwToken *token = line.first; token < line.end; token++)
    {
      if (is_delimiter (token, delimiter)
          && (delimiter != '\t' || (after_content && token[1].type != LW_TOKEN_SEPARATOR)))
        return TRUE;
      if (!is_delimiter (token, '\t'))
        after_content = token->type != LW_TOKEN_SEPARATOR;
    }
  return FALSE;
}

char
lw_cells_choose_delimiter (const LwSpan *lines, int n_lines)
{
  char best = '\0';
  int best_score = 0;

  for (const char *delimiter = delimiters; *delimiter != '\0'; delimiter++)
    {
      int score = 0;

      /* Rows of numbers outvote titles. */
      for (int i = 0; i < n_lines; i++)
        {
          if (splits (lines[i], *delimiter))
            score += lw_span_count (lines[i], LW_TOKEN_NUMBER) >= 2 ? 4 : 1;
        }
      if (score > best_score)
        {
          best = *delimiter;
          best_score = score;
        }
    }
  return best;
}

static void
add_cell (LwCells *cells, const LwToken *first, const LwToken *end)
{
  while (first < end && first->type == LW_TOKEN_SEPARATOR)
    first++;
  while (first < end && end[-1].type == LW_TOKEN_SEPARATOR)
    end--;
  if (cells->n_cells < LW_MAX_CELLS)
    cells->cells[cells->n_cells++] = (LwSpan){ first, end };
}

void
lw_cells_split (LwCells *cells, LwSpan line, char delimiter)
{
  const LwToken *start = line.first;

  cells->n_cells = 0;
  for (const LwToken *token = line.first; token < line.end; token++)
    {
      if (is_delimiter (token, delimiter))
        {
          add_cell (cells, start, token);
          start = token + 1;
        }
    }

  cells->delimited = start != line.first;
  if (cells->delimited)
    {
      add_cell (cells, start, line.end);
      return;
    }

  for (const LwToken *token = line.first; token < line.end; token++)
    {
      if (!lw_cell_is_empty (lw_span_of (token)))
        add_cell (cells, token, token + 1);
    }
}

LwSpan
lw_cells_get (const LwCells *cells, int column)
{
  return column >= 0 && column < cells->n_cells ? cells->cells[column] : (LwSpan){ 0 };
}

const LwToken *
lw_cell_get_number (LwSpan cell, LwToken *scratch)
{
  const LwToken *first = cell.first;

  if (first == cell.end || first->type != LW_TOKEN_NUMBER)
    return NULL;
  if (cell.end - first == 1)
    return first;
  if (cell.end - first != 3 || first[1].type != LW_TOKEN_SEPARATOR || first[1].value != ','
      || first[2].type != LW_TOKEN_NUMBER || first[2].offset != first[1].offset + 1)
    return NULL;

  *scratch = *first;
  if (first[2].length != 3)
    return first[2].value == 0 ? scratch : NULL;
  if (first->value == 0 || ABS (first->value) > 10 || first[2].has_sign)
    return NULL;
  scratch->value = first->value * 1000 + (first->value < 0 ? -first[2].value : first[2].value);
  return scratch;
}

gboolean
lw_cell_is_empty (LwSpan cell)
{
  for (const LwToken *token = cell.first; token < cell.end; token++)
    {
      if (token->type == LW_TOKEN_NUMBER || token->type == LW_TOKEN_NOT_NUMBER
          || token->type == LW_TOKEN_WORD)
        return FALSE;
    }
  return TRUE;
}

int
lw_cells_find_kind (const LwCells *cells)
{
  LwLabel all = { 0 };

  for (int i = 0; i < cells->n_cells; i++)
    {
      LwLabel label = lw_span_get_label (cells->cells[i]);

      if (!lw_label_has (label, LW_WORD_UNKNOWN))
        all.meanings |= label.meanings;
    }
  return lw_label_get_kind (all);
}

int
lw_cells_count_numbers (const LwCells *cells)
{
  LwToken scratch;
  int count = 0;

  for (int i = 0; i < cells->n_cells; i++)
    count += lw_cell_get_number (cells->cells[i], &scratch) != NULL;
  return count;
}
