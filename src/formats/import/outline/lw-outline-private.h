/* An outline: the named lists and tables in a text, and what it says of the board as a whole. It
 * records what was typed and what the words around it say. Which lists are the board, and how their
 * numbers pair up, is left to the readings. */

#pragma once

#include "formats/import/text/lw-tokens-private.h"
#include "formats/lw-reading-private.h"
#include "formats/lw-refusal-private.h"

#define LW_MAX_LISTS (3 * LW_MAX_SQUARES)
#define LW_MAX_LABELLED 24

/* A number, and what its heading or the words before it say that it is. */
typedef struct
{
  int value;
  int line;
  guint8 role; /* an LwRole */
  gint8 kind;  /* or LW_NO_KIND */
  guint8 has_sign : 1;
  guint8 blank : 1; /* an empty cell */
} LwField;

typedef struct
{
  LwSpan span;
  guint first; /* among its list's fields */
  int n_fields;
  int kind;        /* as the row says, or else its list; or LW_NO_KIND */
  gboolean paired; /* words or marks tie its two fields together */
} LwRow;

/* How surely a list's name says that it holds jumps. */
typedef enum
{
  LW_STANDING_FOREIGN,   /* snake_colours, range (1, 101) */
  LW_STANDING_UNKNOWN,   /* hops */
  LW_STANDING_MENTIONED, /* snake_wiggles */
  LW_STANDING_LIKELY,    /* classic_snakes */
  LW_STANDING_SURE,      /* snakes, starts, board, or no name at all */
} LwStanding;

typedef struct
{
  LwSpan words; /* empty if it has none */
  LwStanding standing;
  int kind;    /* or LW_NO_KIND */
  LwRole role; /* of all its numbers, as in "heads = [...]", or of the second of each pair */
} LwName;

typedef struct
{
  LwName name;
  LwSpan span; /* with its name */
  LwForm form; /* LW_FORM_TABLE, LW_FORM_SENTENCES or LW_FORM_CODE */
  GArray *rows;
  GArray *fields;
  gboolean flat;   /* one run of numbers, which nothing ties in pairs */
  gboolean zipped; /* its rows are columns, as in "zip ([3, 40], [22, 52])" */
  gboolean whole;  /* assigned at once, so that another of its kind is a rival and not its rest */
  GError *fault;   /* why it cannot be read, which matters only if it is wanted */
} LwList;

typedef enum
{
  LW_FACT_SNAKES = LW_SNAKE, /* how many there are */
  LW_FACT_LADDERS = LW_LADDER,
  LW_FACT_SQUARES,
  LW_FACT_SIZE, /* the squares, or those along a side */
  LW_FACT_LAST, /* the last square, if that holds the jumps */
  LW_FACT_HINT, /* the same, if it is also close to them */
  LW_FACT_N,    /* the same, or the number of jumps */
  LW_FACT_COLUMNS,
  LW_FACT_ROWS,
  LW_FACT_LONG_SIDE, /* a width or a height that may well be in pixels */
  LW_FACT_START,
  LW_FACT_NONE,
} LwSubject;

/* A number that is stated of the whole board. */
typedef struct
{
  LwSubject subject;
  int value;
  LwSpan span;
} LwFact;

typedef struct
{
  const char *text;
  GArray *tokens;
  GPtrArray *lists;   /* of LwList, in the order of the text */
  GArray *facts;      /* of LwFact */
  GArray *asides;     /* of LwSpan: numbers outside any list */
  GArray *headers;    /* of LwSpan: the line above each table */
  LwReading *remarks; /* the notes and warnings that every reading will have, or a refusal of all */
  int branch_line;    /* of the first jump in a "switch" or an "if", which is not read; or 0 */
  GStringChunk *quotes;
  char *title;
  gboolean names_jumps; /* a header or a name speaks of jumps, so it may be a board with none */
  gboolean doubtful;    /* its rows may be about something else */
} LwOutline;

/* The faults that several parts can find. */
typedef enum
{
  LW_FAULT_NOT_NUMBER,
  LW_FAULT_ONE_END,
  LW_FAULT_UNPAIRED,
  LW_FAULT_COLUMNS,
  LW_FAULT_SUM,
} LwFault;

/* Make and free the outline of @text, which is borrowed. */
LwOutline *lw_outline_new (const char *text);
void lw_outline_free (LwOutline *outline);

/* Fill in @outline from @all its tokens: the dictionaries, lists and calls of a program, JSON or
 * TOML; or tables, written lists and sentences, which one text may mix. */
void lw_outline_code (LwOutline *outline, LwSpan all);
void lw_outline_lines (LwOutline *outline, LwSpan all);

/* Returns the text of @span, cut short and fit to show. The outline keeps it. */
const char *lw_outline_quote (const LwOutline *outline, LwSpan span);

/* Sets @error to a @fault in @span, unless it is set already. */
void lw_outline_blame (const LwOutline *outline, LwFault fault, LwSpan span, GError **error);

/* Returns a new list in @outline that begins with @first. */
LwList *lw_outline_add_list (LwOutline *outline, LwName name, LwForm form, const LwToken *first);

/* Add a row of @fields, of the numbers in @span, or of two fields that belong together. */
LwRow *lw_list_add_row (LwList *list, LwSpan span, int kind, const LwField *fields, int n_fields);
void lw_list_add_numbers (LwList *list, LwSpan span, int kind);
void lw_list_add_pair (LwList *list, LwSpan span, int kind, LwField a, LwField b);

/* Adds the pairs among up to LW_MAX_LABELLED @fields that have roles: the cells of a table's row,
 * or the members of a record. Returns how many their roles make. With no @list it only counts.
 * @used, unless NULL, gets a bit for each field in a pair. */
int lw_list_add_labelled (LwOutline *outline,
                          LwList *list,
                          LwRow row,
                          const LwField *fields,
                          guint *used);

/* Returns the field of a @number, which is NULL for an empty cell. */
LwField lw_field_of (const LwToken *number, LwRole role);

/* Notes what @number under @label states, if anything. @first is where its words begin. */
void lw_facts_note (LwOutline *outline, LwLabel label, const LwToken *first, const LwToken *number);

/* Notes "rows, cols = 8, 9", "rows = cols = 8", or "rows, cols" above "8, 9", if the line at @first
 * is such. Returns the newline after its numbers, or else NULL. */
const LwToken *lw_facts_note_tuple (LwOutline *outline, const LwToken *first);

/* Notes all that is on @line and returns TRUE, if that is only statements or a title that says so.
 */
gboolean lw_facts_note_line (LwOutline *outline, LwSpan line);

/* The same for a size in a @line of prose: "The first on square 64 wins". */
gboolean lw_facts_note_prose (LwOutline *outline, LwSpan line);

/* Takes the cell or the quoted string that begins at @text as the title, unless there is one
 * already or it is too long. @escapes says that a backslash escapes, as in a program. */
void lw_facts_note_title (LwOutline *outline, const char *text, gboolean escapes);

#define lw_facts_add(facts, ...) g_array_append_vals (facts, &(LwFact){ __VA_ARGS__ }, 1)

/* The row at @index, and its fields, which those of the later rows follow. */
#define lw_list_row(list, index) (&g_array_index ((list)->rows, LwRow, index))
#define lw_list_fields(list, index)                                                                \
  (&g_array_index ((list)->fields, LwField, lw_list_row (list, index)->first))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwOutline, lw_outline_free)
