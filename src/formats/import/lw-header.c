/* A table's header. Headings are gathered from left to right into pairs of columns, a new pair
 * beginning where the kind changes or a place in the last is already filled. */

#include "formats/import/lw-header-private.h"

typedef struct
{
  int n_columns;
  gboolean delimited;
  LwLabel labels[LW_MAX_CELLS];
} Headings;

static const LwColumn no_column = { LW_NO_COLUMN, LW_ROLE_NONE };

/* Where only spaces part the headings, "Snake head" and "Start square" are one each. */
static gboolean
continues_heading (LwLabel heading, LwLabel word)
{
  if (lw_label_has (heading, LW_WORD_UNKNOWN | LW_WORD_TYPE)
      || lw_label_has (word, LW_WORD_UNKNOWN | LW_WORD_TYPE | LW_WORD_KIND))
    return FALSE;
  if (heading.role == LW_ROLE_NONE)
    return !lw_label_has (heading, LW_WORD_COUNT);
  return word.role == LW_ROLE_NONE ? !lw_label_has (word, LW_WORD_COUNT)
                                   : word.role == LW_ROLE_PLACE;
}

static void
read_headings (Headings *headings, LwSpan line, char delimiter)
{
  LwCells cells;

  lw_cells_split (&cells, line, delimiter);
  if (!cells.delimited)
    lw_cells_split (&cells, line, ',');

  headings->n_columns = 0;
  headings->delimited = cells.delimited;
  for (int i = 0; i < cells.n_cells; i++)
    {
      LwLabel label = lw_span_get_label (cells.cells[i]);

      if (!cells.delimited && i > 0
          && continues_heading (headings->labels[headings->n_columns - 1], label))
        lw_label_add (&headings->labels[headings->n_columns - 1], label.meanings);
      else
        headings->labels[headings->n_columns++] = label;
    }
}

static gboolean
is_only_a_kind (LwLabel label)
{
  return lw_label_get_kind (label) != LW_NO_KIND && label.role == LW_ROLE_NONE
         && !lw_label_has (label, LW_WORD_UNKNOWN | LW_WORD_COUNT | LW_WORD_TYPE);
}

/* Spreads "Snakes,,Ladders," over the headings below it. */
static void
take_kinds_from_above (Headings *headings, LwSpan above, char delimiter)
{
  guint kind = 0;
  LwCells cells;

  lw_cells_split (&cells, above, delimiter);
  if (!cells.delimited || (lw_span_get_label (above).meanings & LW_WORD_KIND) != LW_WORD_KIND)
    return;

  for (int i = 0; i < headings->n_columns; i++)
    {
      LwLabel label = lw_span_get_label (lw_cells_get (&cells, i));

      if (label.meanings != 0)
        kind = is_only_a_kind (label) ? label.meanings & LW_WORD_KIND : 0;
      if (!lw_label_has (headings->labels[i], LW_WORD_KIND))
        headings->labels[i].meanings |= kind;
    }
}

static gboolean
has_role (const Headings *headings, LwRole role)
{
  for (int i = 0; i < headings->n_columns; i++)
    {
      if (headings->labels[i].role == role && !lw_label_has (headings->labels[i], LW_WORD_UNKNOWN))
        return TRUE;
    }
  return FALSE;
}

/* A head is where a jump starts, unless it is a ladder's and the ladder has a foot. */
static gboolean
is_ladder_head (const Headings *headings, LwLabel label)
{
  if (label.role != LW_ROLE_FROM || !lw_label_has (label, LW_WORD_HIGH)
      || lw_label_get_kind (label) != LW_LADDER)
    return FALSE;

  for (int i = 0; i < headings->n_columns; i++)
    {
      if (lw_label_has (headings->labels[i], LW_WORD_LOW)
          && lw_label_get_kind (headings->labels[i]) == LW_LADDER)
        return TRUE;
    }
  return FALSE;
}

/* Returns the role of a heading. Unless @lenient, one with unknown words has none, which keeps
 * "Time to climb" out of a table that has a "To". */
static LwRole
get_role (const Headings *headings, int index, gboolean lenient)
{
  LwLabel label = headings->labels[index];
  gboolean unknown = lw_label_has (label, LW_WORD_UNKNOWN);

  if (lw_label_has (label, LW_WORD_TYPE)
      || (unknown && !lenient && lw_label_get_kind (label) == LW_NO_KIND))
    return LW_ROLE_NONE;
  if (is_ladder_head (headings, label))
    return LW_ROLE_HIGH;
  if (label.role > LW_ROLE_PLACE)
    return label.role;
  /* "Start, Squares". */
  if (lenient && (label.meanings & ~LW_WORD_FILLER) == LW_WORD_SIZE)
    return LW_ROLE_DISTANCE;
  if (has_role (headings, LW_ROLE_FROM))
    return LW_ROLE_NONE;
  /* "Snake, Length", and "Where, Distance". */
  if ((is_only_a_kind (label) && !has_role (headings, LW_ROLE_PLACE)
       && !has_role (headings, LW_ROLE_HIGH))
      || (lenient && unknown && headings->n_columns == 2))
    return LW_ROLE_PLACE;
  return label.role;
}

static gboolean
is_second_only (LwRole role)
{
  return role == LW_ROLE_TO || lw_role_is_distance (role);
}

/* Puts @column in @pair if it has room for one of its role. */
static gboolean
fill (LwColumnPair *pair, LwColumn column)
{
  LwColumn *slot = pair->first.index == LW_NO_COLUMN ? &pair->first : &pair->second;

  if (lw_role_is_distance (column.role))
    slot = &pair->length;
  else if (column.role == pair->first.role)
    return FALSE;

  if (slot->index != LW_NO_COLUMN)
    return FALSE;
  *slot = column;
  return TRUE;
}

static void
place_column (LwHeader *header, LwColumn column, int kind)
{
  /* A heading with no kind goes with its neighbour; one with a kind, with the last of that kind. */
  int last = header->n_pairs - 1;

  while (last >= 0 && kind != LW_NO_KIND && header->pairs[last].kind != kind)
    last--;
  if ((last >= 0 && fill (&header->pairs[last], column)) || header->n_pairs == LW_MAX_COLUMN_PAIRS)
    return;

  header->pairs[header->n_pairs] = (LwColumnPair){ kind, no_column, no_column, no_column };
  fill (&header->pairs[header->n_pairs++], column);
}

/* Completes @pair, with the start that all lists share if need be. Returns whether it is whole. */
static gboolean
complete (LwHeader *header, LwColumnPair *pair, LwColumn shared_start)
{
  if (pair->second.index == LW_NO_COLUMN)
    {
      gboolean has_start = pair->first.index != LW_NO_COLUMN && !is_second_only (pair->first.role);

      pair->second = has_start || pair->first.index == LW_NO_COLUMN ? pair->length : pair->first;
      pair->length = no_column;
      if (!has_start)
        pair->first = shared_start;
      header->shares_start |= !has_start && shared_start.index != LW_NO_COLUMN;
    }
  return pair->first.index != LW_NO_COLUMN && pair->second.index != LW_NO_COLUMN
         && MAX (pair->first.role, pair->second.role) > LW_ROLE_PLACE;
}

static void
keep_whole_pairs (LwHeader *header)
{
  const LwColumnPair *first = &header->pairs[0];
  gboolean lends_start = first->kind == LW_NO_KIND && first->second.index == LW_NO_COLUMN
                         && !is_second_only (first->first.role);
  LwColumn shared_start = lends_start ? first->first : no_column;
  int kept = 0;

  for (int i = 0; i < header->n_pairs; i++)
    {
      if (complete (header, &header->pairs[i], shared_start))
        header->pairs[kept++] = header->pairs[i];
    }
  header->n_pairs = kept;
}

static LwHeader
gather (const Headings *headings, gboolean lenient)
{
  LwHeader header = { .n_columns = headings->n_columns, .kind_column = LW_NO_COLUMN };
  int announced_kind = LW_NO_KIND;

  for (int i = 0; i < headings->n_columns; i++)
    {
      LwLabel label = headings->labels[i];
      LwColumn column = { i, get_role (headings, i, lenient) };
      int kind = lw_label_get_kind (label);

      if (column.role != LW_ROLE_NONE)
        place_column (&header, column, kind != LW_NO_KIND ? kind : announced_kind);
      else if (is_only_a_kind (label))
        announced_kind = kind;
      else if (header.kind_column == LW_NO_COLUMN && !lw_label_has (label, LW_WORD_UNKNOWN)
               && lw_label_has (label, LW_WORD_TYPE | LW_WORD_KIND)
               && !lw_label_has (label, LW_WORD_COUNT))
        header.kind_column = i;
    }
  if (header.n_pairs > 0)
    keep_whole_pairs (&header);
  return header;
}

LwHeader
lw_header_read (LwSpan line, LwSpan above, char delimiter)
{
  Headings headings;
  LwHeader header = { 0 };

  if (lw_span_get_label (line).role == LW_ROLE_NONE || lw_span_count (line, LW_TOKEN_NUMBER) > 1)
    return header;

  read_headings (&headings, line, delimiter);
  if (!headings.delimited && lw_span_count (line, LW_TOKEN_NUMBER) > 0)
    return header;

  take_kinds_from_above (&headings, above, delimiter);
  header = gather (&headings, FALSE);
  return header.n_pairs == 0 && headings.delimited ? gather (&headings, TRUE) : header;
}

gboolean
lw_header_uses (const LwHeader *header, int column)
{
  for (int i = 0; i < header->n_pairs; i++)
    {
      const LwColumnPair *pair = &header->pairs[i];

      if (column == pair->first.index || column == pair->second.index
          || column == pair->length.index)
        return TRUE;
    }
  return FALSE;
}
