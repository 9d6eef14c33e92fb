/* Outlines text line by line. Each line is a statement, a header, a heading, a row, a sentence or
 * an aside, and neighbouring rows of one sort make a list. */

#include "config.h"

#include <glib/gi18n.h>

#include "formats/import/outline/lw-line-private.h"

#define LEAST_DATE_BYTES 5
#define MOST_NAMES 20

static const LwName no_name = { .standing = LW_STANDING_SURE, .kind = LW_NO_KIND };

typedef struct
{
  LwOutline *outline;
  GArray *spans; /* of LwSpan, a line or a sentence each */
  LwTally tally;
  int index;
  LwLine *line;
  LwLine *window[3]; /* the lines before, at and after `index` */

  LwHeader header;
  LwName section;
  gboolean foreign; /* the heading above says that these rows are about something else */
  LwList *list;     /* the one that is growing, or NULL */
  LwRow record;     /* lines such as "from: 51" and "type: snake" that belong together */
  LwField members[3];
  int n_rows;
  int n_named;  /* rows that only their shape makes jumps */
  int n_worded; /* rows with words that do not say what the numbers are */
  int n_questions;
} Reader;

static LwSpan
get_span (const Reader *reader, int index)
{
  return (guint) index < reader->spans->len ? g_array_index (reader->spans, LwSpan, index)
                                            : (LwSpan){ 0 };
}

static LwList *
get_list (Reader *reader, LwForm form)
{
  if (reader->list == NULL || reader->list->form != form)
    reader->list = lw_outline_add_list (reader->outline, reader->section, form,
                                        reader->line->span.first);
  return reader->list;
}

static void
blame (Reader *reader, LwFault fault, LwSpan span)
{
  lw_outline_blame (reader->outline, fault, span, &get_list (reader, LW_FORM_TABLE)->fault);
}

/* The first line is the title, unless it has several cells or is a label with its colon. */
static gboolean
take_title (Reader *reader)
{
  LwOutline *outline = reader->outline;
  LwSpan span = reader->line->span;
  const char *start = outline->text + span.first->offset;

  if (reader->index > 0 || outline->title != NULL || reader->line->delimited
      || span.end[-1].type == LW_TOKEN_COLON
      || (span.end->type != LW_TOKEN_NEWLINE && get_span (reader, 1).first != NULL
          && lw_span_count (get_span (reader, 1), LW_TOKEN_NUMBER) > 0))
    return FALSE;
  while (start > outline->text && start[-1] != '\n')
    start--;
  lw_facts_note_title (outline, start, FALSE);
  if (*outline->title != '\0')
    lw_reading_note (outline->remarks, _ ("“%s” was taken for the title."), outline->title);
  return *outline->title != '\0';
}

/* No number is dropped without a word. */
static void
set_aside (Reader *reader)
{
  const LwLine *line = reader->line;
  gboolean is_question = line->n_numbers > 0 && lw_aside_is_question (line);

  reader->n_questions += is_question;
  if ((is_question || !take_title (reader)) && line->n_numbers > 0
      && !lw_facts_note_prose (reader->outline, line->span))
    g_array_append_val (reader->outline->asides, line->span);
}

/* With no partner, "Start: 1" is the rule and "Finish: 64" the last square. So are both together.
 */
static void
close_record (Reader *reader)
{
  LwRow record = reader->record;
  const LwField *members = reader->members;
  gboolean are_rules = record.n_fields > 0
                       && lw_kind_or (record.kind, reader->section.kind) == LW_NO_KIND
                       && record.span.first->type == LW_TOKEN_WORD && reader->n_rows == 0
                       && members->value <= 1
                       && lw_label_has (lw_span_get_label (record.span), LW_WORD_LAST);

  reader->record = (LwRow){ .kind = LW_NO_KIND };
  if (record.n_fields > 1 && !are_rules
      && lw_list_add_labelled (reader->outline, get_list (reader, LW_FORM_SENTENCES), record,
                               members, NULL)
             > 0)
    reader->n_rows++;
  else
    for (int i = 0; i < record.n_fields; i++)
      if (lw_kind_or (record.kind, reader->section.kind) == LW_NO_KIND
          && record.span.first->type == LW_TOKEN_WORD
          && (members[i].role == LW_ROLE_TO
              || (members[i].role == LW_ROLE_FROM && (guint) members[i].value <= 1)))
        lw_facts_add (reader->outline->facts,
                      members[i].role == LW_ROLE_TO ? LW_FACT_LAST : LW_FACT_START,
                      members[i].value, record.span);
      else
        blame (reader, LW_FAULT_ONE_END, record.span);
}

/* Reads "from: 51" or "type: snake". A record ends at a bullet, or where a key comes again. */
static void
read_member (Reader *reader)
{
  const LwLine *line = reader->line;
  LwRow *record = &reader->record;
  gboolean again = line->n_numbers == 0 ? record->kind != LW_NO_KIND
                                        : record->n_fields == G_N_ELEMENTS (reader->members);

  for (int i = 0; i < record->n_fields && line->n_numbers > 0; i++)
    again |= reader->members[i].role == line->opening.role
             || (record->n_fields == 2 && !lw_role_is_distance (line->opening.role)
                 && !lw_role_is_distance (reader->members[1].role));
  if (again || (line->span.first->type == LW_TOKEN_ARROW && record->n_fields > 1))
    close_record (reader);
  record->span = (LwSpan){ record->span.first != NULL ? record->span.first : line->span.first,
                           line->span.end };
  record->kind = lw_kind_or (lw_label_get_kind (line->label), record->kind);
  if (line->n_numbers > 0)
    reader->members[record->n_fields++] = lw_field_of (line->number, line->opening.role);
}

/* Several cells above numbers are a header in words that we do not know, or not one of jumps. */
static void
read_unknown_header (Reader *reader, const LwLine *below)
{
  int n_numbers = below->n_number_cells;

  for (int i = 0; i < reader->line->n_cells; i++)
    n_numbers -= !lw_line_get_cell (below, i).field.blank
                 && lw_label_has (reader->line->cells[i].label, LW_WORD_FOREIGN | LW_WORD_QUESTION);
  reader->foreign = n_numbers < 2;
  reader->outline->doubtful = TRUE;
  if (!reader->foreign)
    lw_reading_warn (
        reader->outline->remarks, reader->line->span.first->line,
        _ ("These headings were not understood. Check that the columns were read rightly."));
}

/* A kind holds for the lines below only in a true heading, not in "My favourite snake board". A
 * heading of something else, such as "Bonus squares", ends a section of snakes or ladders. */
static void
read_heading (Reader *reader)
{
  const LwLine *line = reader->line;
  gboolean unknown = lw_label_has (line->label, LW_WORD_UNKNOWN);
  gboolean has_kind = lw_label_has (line->label, LW_WORD_KIND);
  gboolean has_colon = line->span.end[-1].type == LW_TOKEN_COLON;
  LwName name = { line->span, LW_STANDING_SURE,
                  has_kind ? lw_label_get_kind (line->label) : reader->section.kind,
                  lw_label_get_firm_role (line->label) };

  close_record (reader);
  reader->list = NULL;
  reader->foreign = unknown && name.role <= LW_ROLE_PLACE
                    && ((has_colon && lw_token_means (line->span.end - 2, LW_WORD_FOREIGN))
                        || (!has_kind && name.kind != LW_NO_KIND && reader->n_rows > 0
                            && (reader->tally.meanings & LW_WORD_KIND) == LW_WORD_KIND));
  if (unknown && !take_title (reader) && line->delimited && reader->header.n_pairs == 0
      && reader->window[2]->n_number_cells >= 2)
    read_unknown_header (reader, reader->window[2]);
  if (has_kind || name.role > LW_ROLE_PLACE)
    reader->section = unknown && !has_colon ? no_name : name;
  if (has_kind && reader->header.fields->kind != LW_NO_KIND)
    reader->header.n_pairs = 0;
}

static void
read_named_list (Reader *reader)
{
  const LwLine *line = reader->line;
  LwName name = { { line->span.first, line->number },
                  LW_STANDING_SURE,
                  lw_kind_or (lw_label_get_kind (line->opening), reader->section.kind),
                  lw_label_get_firm_role (line->opening) };

  while (name.words.end[-1].type != LW_TOKEN_WORD)
    name.words.end--;
  reader->list = lw_outline_add_list (reader->outline, name, LW_FORM_TABLE, line->span.first);
  reader->list->flat = TRUE;
  lw_list_add_numbers (g_steal_pointer (&reader->list), (LwSpan){ line->number, line->span.end },
                       LW_NO_KIND);
}

/* Takes the cells that are whole numbers, or else all numbers, as in "Snake 51, 41" and
 * "3,22 40,52". What comes after a mistyped end must not be taken in its place. */
static void
read_bare_row (Reader *reader)
{
  const LwLine *line = reader->line;
  gboolean by_cells = line->n_cells < LW_MAX_CELLS && line->n_number_cells >= 2;
  LwField fields[LW_MAX_CELLS];
  int n_fields = 0;

  for (const LwLineCell *cell = line->cells; cell < line->cells + line->n_cells; cell++)
    {
      if (!cell->field.blank)
        fields[n_fields++] = cell->field;
      else if (lw_span_count (cell->span, LW_TOKEN_NOT_NUMBER) > 0
                   ? n_fields == 1 || line->n_number_cells < 2
                   : !cell->empty && n_fields == 1
                         && (line->n_numbers == 1
                             || (cell->span.first->type == LW_TOKEN_NUMBER
                                 && cell->label.meanings != 0)))
        blame (reader, LW_FAULT_NOT_NUMBER, cell->span);
      by_cells &= lw_span_count (cell->span, LW_TOKEN_NUMBER)
                  < MAX (cell->span.end - cell->span.first, 2);
    }
  if (line->n_numbers < 2)
    blame (reader, LW_FAULT_ONE_END, line->span);
  else if (by_cells)
    lw_list_add_row (get_list (reader, LW_FORM_TABLE), line->span, lw_line_find_kind (line), fields,
                     n_fields);
  else
    lw_list_add_numbers (get_list (reader, LW_FORM_TABLE), line->span,
                         lw_label_get_kind (line->label));
}

/* Returns how many lines of players' names follow, if the line is the @count of them. */
static int
count_names (const Reader *reader, int count)
{
  int n_lines = 0;

  for (; n_lines < MIN (count, MOST_NAMES) && reader->section.role <= LW_ROLE_PLACE; n_lines++)
    {
      LwSpan span = get_span (reader, reader->index + 1 + n_lines);
      LwLabel label = lw_span_get_label (span);

      if (label.meanings == 0 || lw_label_has (label, LW_WORD_PLURAL | LW_WORD_FROM)
          || lw_span_count (span, LW_TOKEN_NUMBER) > 1)
        break;
    }
  return n_lines == count
             ? n_lines
             : n_lines > 0 && lw_span_count (reader->window[2]->span, LW_TOKEN_WORD) == count;
}

/* A number alone is a count, a size or a cell. */
static void
read_lone_number (Reader *reader)
{
  const LwToken *number = reader->line->number;
  int n_names = count_names (reader, number->value);

  reader->index += n_names;
  if (n_names > 0)
    g_array_append_vals (reader->outline->asides,
                         &(LwSpan){ number, get_span (reader, reader->index).end }, 1);
  else
    lw_list_add_numbers (get_list (reader, LW_FORM_TABLE), lw_span_of (number), LW_NO_KIND);
}

/* Prose that does not parse is only prose. */
static void
read_sentence (Reader *reader)
{
  const LwLine *line = reader->line;
  guint n_rows;

  if (lw_label_has (line->opening, LW_WORD_KIND) && reader->section.words.first != NULL)
    {
      reader->section = no_name;
      reader->list = NULL;
    }
  n_rows = get_list (reader, LW_FORM_SENTENCES)->rows->len;
  if (lw_sentence_read (reader->outline, reader->list, line))
    return;

  g_array_set_size (reader->list->fields, 2 * n_rows);
  g_array_set_size (reader->list->rows, n_rows);
  if (!lw_aside_is_ruled_out (line))
    set_aside (reader);
  else if (line->spoilt != line->span.end)
    blame (reader, LW_FAULT_NOT_NUMBER, lw_span_of (line->spoilt));
  else
    blame (reader, LW_FAULT_UNPAIRED, line->span);
}

static void
read_data (Reader *reader)
{
  const LwLine *line = reader->line;
  LwSpan rest = { line->span.first + lw_token_is (line->span.first, LW_TOKEN_ARROW, '-'),
                  line->span.end };

  close_record (reader);
  if (line->n_numbers == 1 && rest.end - rest.first == 1)
    {
      read_lone_number (reader);
      return;
    }

  reader->n_rows++;
  reader->n_worded += lw_label_has (line->label, LW_WORD_UNKNOWN | LW_WORD_CALL | LW_WORD_COUNT);
  reader->outline->names_jumps |= lw_kind_or (lw_line_find_kind (line), reader->section.kind)
                                      != LW_NO_KIND
                                  && line->n_number_cells >= 2;
  reader->n_named += lw_label_has (line->opening, LW_WORD_UNKNOWN)
                     && lw_kind_or (lw_label_get_kind (line->label), reader->section.kind)
                            == LW_NO_KIND;
  if (lw_line_is_named_list (line))
    read_named_list (reader);
  else if (lw_sentence_recognise (line) && !(line->delimited && line->n_number_cells >= 2))
    read_sentence (reader);
  else
    read_bare_row (reader);
}

/* Rows that only their shape made jumps are none, above a header or among questions. */
static void
drop_named_rows (Reader *reader)
{
  GPtrArray *lists = reader->outline->lists;

  for (guint i = 0; i < lists->len; i++)
    g_array_append_val (reader->outline->asides, ((LwList *) lists->pdata[i])->span);
  g_ptr_array_set_size (lists, 0);
  reader->list = NULL;
  reader->n_rows = reader->n_named = 0;
}

static void
begin_table (Reader *reader, const LwHeader *header)
{
  close_record (reader);
  if (reader->n_named > 0 && reader->n_named == reader->n_rows)
    drop_named_rows (reader);
  g_array_append_val (reader->outline->headers, reader->line->span);
  reader->header = *header;
  reader->list = NULL;
  reader->foreign = FALSE;
  reader->outline->names_jumps = TRUE;
}

static gboolean
is_aside (const Reader *reader, gboolean is_table_row)
{
  const LwLine *line = reader->line;
  LwLabel label = reader->section.kind != LW_NO_KIND ? line->opening : line->label;

  if (is_table_row && line->delimited)
    return (line->opening.meanings == LW_WORD_COUNT
            && line->span.first->length > 2) /* "Total, 20" */
           || lw_aside_is_stray (line, lw_line_get_cell (line, reader->header.kind_column).label,
                                 &reader->tally);
  if (reader->foreign && !lw_label_has (line->label, LW_WORD_KIND))
    return TRUE;
  if (line->label.meanings == 0) /* a sum, or a date above the rest */
    return lw_aside_is_question (line)
           || (line->n_numbers == 0 && reader->list == NULL
               && line->spoilt->length >= LEAST_DATE_BYTES);
  return lw_aside_is_remark (line) || lw_aside_is_stray (line, label, &reader->tally)
         || (reader->header.n_pairs > 0 && line->delimited && !lw_sentence_recognise (line));
}

static void
read_line (Reader *reader)
{
  LwLine *line = reader->line;
  LwHeader header = lw_table_read_header (reader->outline, reader->window);
  gboolean is_row = reader->header.n_pairs > 0 && !reader->foreign
                    && lw_table_has_row (&reader->header, line);
  gboolean has_digits = line->n_numbers > 0 || line->spoilt != line->span.end;
  gboolean has_value = lw_span_count (line->span, LW_TOKEN_COLON) > 0
                       && line->span.end[-1].type != LW_TOKEN_COLON;
  gboolean is_member = has_digits ? line->n_numbers == 1 && line->spoilt == line->span.end
                                        && lw_label_get_firm_role (line->opening) != LW_ROLE_NONE
                                  : has_value && lw_label_has (line->label, LW_WORD_TYPE);
  /* A row that is mistyped must not pass for a title or a remark. */
  LwSpan slip = lw_aside_find_slip (line,
                                    reader->window[reader->window[2]->n_number_cells >= 2 ? 2 : 0]);

  if (header.n_pairs > 0)
    begin_table (reader, &header);
  else if (!is_row && !has_digits && !is_member && (!has_value || reader->index == 0))
    read_heading (reader);
  else if (slip.first != NULL && reader->header.n_pairs == 0 && !reader->foreign)
    blame (reader, LW_FAULT_NOT_NUMBER, slip);
  else if (!is_row && !has_digits ? !is_member : is_aside (reader, is_row))
    set_aside (reader);
  else if (is_row)
    lw_table_read_row (reader->outline, get_list (reader, LW_FORM_TABLE), &reader->header, line);
  else if (is_member)
    read_member (reader);
  else
    read_data (reader);
  reader->n_rows += is_row;
}

/* One row of numbers is a run, and so is one column under a heading. */
static void
mark_flat (gpointer data, gpointer unused)
{
  LwList *list = data;
  gboolean is_row = list->rows->len == 1
                    && lw_span_count (lw_list_row (list, 0)->span, LW_TOKEN_WORD) == 0;
  gboolean has_ends = list->name.role > LW_ROLE_PLACE && !lw_role_is_distance (list->name.role);

  if (list->rows->len > 0 && !lw_list_row (list, 0)->paired)
    list->flat |= (is_row && (has_ends || list->fields->len > 2U + (list->name.kind == LW_NO_KIND)))
                  || (list->name.role > LW_ROLE_PLACE && list->rows->len == list->fields->len);
}

void
lw_outline_lines (LwOutline *outline, LwSpan all)
{
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (LwSpan));
  g_autofree LwLine *lines = g_new (LwLine, 3);
  Reader reader = { outline, spans, .section = no_name, .record.kind = LW_NO_KIND };
  char delimiter = lw_lines_gather (outline, all, spans, &reader.tally);

  for (int next = 0; reader.index < (int) spans->len && outline->remarks->refusal == NULL;
       reader.index++)
    {
      for (next = MAX (next, reader.index); next < reader.index + 3; next++)
        lw_line_split (&lines[next % 3], get_span (&reader, next - 1), delimiter);
      for (int i = 0; i < 3; i++)
        reader.window[i] = &lines[(reader.index + i) % 3];
      reader.line = reader.window[1];
      read_line (&reader);
    }
  close_record (&reader);

  outline->doubtful |= reader.n_named > 0 && reader.n_named == reader.n_rows;
  if (reader.n_rows > 0 && reader.n_worded == reader.n_rows && !outline->names_jumps
      && (reader.n_questions > 0 || (int) outline->asides->len > reader.n_rows))
    drop_named_rows (&reader);
  g_ptr_array_foreach (outline->lists, mark_flat, NULL);
}
