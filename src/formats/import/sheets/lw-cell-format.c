/* Excel's number formats. It stores 3:15 as a share of a day, 25 December as a count of days and
 * 50% as 0.5, and only the cell's format says what was typed. */

#include "formats/import/sheets/lw-package-private.h"

#include <math.h>

#define SECONDS_PER_DAY 86400
#define LAST_DAY 2958465 /* the end of the year 9999 */
#define MOST_DENOMINATOR 999
#define MOST_DECIMALS 15
#define MOST_CODE_BYTES 255

/* The formats that a workbook uses by number, without spelling them out. Dates and times are as
 * the reader's locale has them, so they get one order that nobody can misread. */
static const char *const built_in[] = {
  [2] = "0.00",         [4] = "0.00",        [9] = "0%",
  [10] = "0.00%",       [12] = "# ?/?",      [13] = "# ?/?",
  [14] = "d mmmm yyyy", [15] = "d-mmm-yy",   [16] = "d-mmm",
  [17] = "mmm-yy",      [18] = "h:mm AM/PM", [19] = "h:mm:ss AM/PM",
  [20] = "h:mm",        [21] = "h:mm:ss",    [22] = "d mmmm yyyy h:mm",
  [45] = "mm:ss",       [46] = "[h]:mm:ss",  [47] = "mm:ss",
};

const char *
lw_cell_format_get_built_in (gsize id)
{
  return id < G_N_ELEMENTS (built_in) ? built_in[id] : NULL;
}

static void
append_double (GString *out, const char *format, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (out, g_ascii_formatd (digits, sizeof digits, format, value));
}

static gboolean
append_fraction (GString *out, double value, gboolean mixed)
{
  double whole = mixed ? trunc (value) : 0;
  double rest = whole != 0 ? fabs (value - whole) : value;

  for (int parts = 2; parts <= MOST_DENOMINATOR; parts++)
    if (fabs (rest * parts - round (rest * parts)) < 1e-9)
      {
        if (whole != 0)
          append_double (out, "%.15g", whole);
        append_double (g_string_append (out, whole != 0 ? " " : ""), "%.15g", round (rest * parts));
        g_string_append_printf (out, "/%d", parts);
        return TRUE;
      }
  return FALSE;
}

/* Appends @value for the @length placeholders at @code. Digits that the format would round away are
 * kept, or square 41.5 would be read as 42. */
static void
append_number (GString *out, const char *code, gsize length, double value)
{
  const char *point = memchr (code, '.', length);
  int decimals = point != NULL ? (int) MIN (strspn (point + 1, "0"), MOST_DECIMALS) : 0;
  double scaled = value * pow (10, decimals);
  char format[8];

  if (memchr (code, '/', length) != NULL && value != round (value)
      && append_fraction (out, value, memchr (code, ' ', length) != NULL))
    return;
  g_snprintf (format, sizeof format, "%%.%df", decimals);
  append_double (out, fabs (scaled - round (scaled)) < 1e-6 ? format : "%.15g", value);
}

/* Returns how g_date_time_format() writes the run of @length letters at @at in @code. An m is
 * minutes beside a colon, and months elsewhere. */
static const char *
translate_run (const char *code, const char *at, gsize length)
{
  static const char *const letters = "ymdshn";
  static const char *const fields[][4] = {
    { "%y", "%y", "%Y", "%Y" },  { "%-m", "%m", "%b", "%B" }, { "%-d", "%d", "%a", "%A" },
    { "%-S", "%S", "%S", "%S" }, { "%-H", "%H", "%H", "%H" }, { "%-M", "%M", "%M", "%M" },
  };
  gboolean is_minutes = *at == 'm' && ((at > code && at[-1] == ':') || at[length] == ':');

  if (*at == 'h' && strstr (code, "am/pm") != NULL)
    return "%-I";
  return fields[strchr (letters, is_minutes ? 'n' : *at) - letters][MIN (length, 4) - 1];
}

typedef struct
{
  GString *out;
  const char *code; /* in lower case */
  double value;
  GDateTime *time; /* or NULL if the value cannot be one */
  gboolean has_value;
} Cell;

static void
append_time (Cell *cell, const char *field)
{
  g_autofree char *text = cell->time != NULL ? g_date_time_format (cell->time, field) : NULL;

  g_string_append (cell->out, text != NULL ? text : "");
  cell->has_value |= text != NULL;
}

/* Shows the part of the code that begins at @at, and is @written so. Returns its length. */
static gsize
append_part (Cell *cell, const char *at, const char *written)
{
  gsize length;

  if (*at == '"' || *at == '[')
    {
      length = strcspn (at + 1, *at == '"' ? "\"" : "]");
      if (*at == '"')
        g_string_append_len (cell->out, written + 1, (gssize) length);
      else if (at[1] == '$') /* a currency, and then its locale */
        g_string_append_len (cell->out, written + 2, (gssize) strcspn (at + 2, "-]"));
      else if (at[1] == 'h')
        append_double (cell->out, "%.15g", floor (cell->value * 24 + 1e-9));
      return length + 1 + (at[length + 1] != '\0');
    }
  if (strchr ("\\_*", *at) != NULL && at[1] != '\0') /* an escape, and two kinds of padding */
    {
      length = g_utf8_next_char (at + 1) - (at + 1);
      g_string_append_len (cell->out, written + 1, *at == '\\' ? (gssize) length : 0);
      return 1 + length;
    }
  if (g_str_has_prefix (at, "am/pm"))
    {
      append_time (cell, "%p");
      return strlen ("am/pm");
    }
  if (strchr ("ymdhs", *at) != NULL)
    {
      length = strspn (at, (char[]){ *at, '\0' });
      append_time (cell, translate_run (cell->code, at, length));
      return length;
    }
  if (strchr ("0#?", *at) != NULL && !cell->has_value)
    {
      length = strspn (at, strstr (at, "?/") != NULL ? "#?/ 0123456789" : "0#?,.");
      append_number (cell->out, at, length, cell->value * (strchr (at, '%') != NULL ? 100 : 1));
      cell->has_value = TRUE;
      return length;
    }
  g_string_append_len (cell->out, written, strchr ("0#?", *at) == NULL);
  return 1;
}

char *
lw_cell_format_show (const char *code, const char *stored, gboolean from_1904)
{
  char *end;
  double value = g_ascii_strtod (stored, &end);
  g_autofree char *lower = g_ascii_strdown (code != NULL ? code : "", -1);
  g_autoptr (GDateTime) epoch = from_1904 ? g_date_time_new_utc (1904, 1, 1, 0, 0, 0)
                                          : g_date_time_new_utc (1899, 12, 30, 0, 0, 0);
  g_autoptr (GDateTime) time = NULL;
  Cell cell = { NULL, lower, value };

  if (*end != '\0' || !isfinite (value))
    return g_strdup (stored);
  if (value >= 0 && value <= LAST_DAY)
    cell.time = time = g_date_time_add_seconds (epoch, round (value * SECONDS_PER_DAY));

  cell.out = g_string_new (NULL);
  if (strlen (lower) <= MOST_CODE_BYTES && strstr (lower, "general") == NULL
      && strstr (lower, "e+") == NULL && fabs (value) < 1e15)
    for (gsize at = 0; lower[at] != '\0' && lower[at] != ';';)
      at += append_part (&cell, lower + at, code + at);

  /* A whole number with nothing but zeros to dress it is most likely a square. */
  if (!cell.has_value
      || (value == round (value) && cell.out->str[strspn (cell.out->str, "-0123456789. ")] == '\0'
          && strpbrk (lower, "ymdhs") == NULL))
    append_double (g_string_truncate (cell.out, 0), "%.15g", value);
  return g_strstrip (g_string_free (cell.out, FALSE));
}
