/* Noting things in a sketch. */

#include "config.h"

#include "formats/import/lw-sketch-private.h"

#include <glib/gi18n.h>

/* Repeats and plain squares are entries too, so there may be more of them than jumps. */
#define MAX_ENTRIES (10 * LW_MAX_SQUARES)

LwSketch *
lw_sketch_new (LwReading *reading, const char *text)
{
  LwSketch *sketch = g_new0 (LwSketch, 1);

  sketch->reading = reading;
  sketch->text = text;
  sketch->entries = g_array_new (FALSE, FALSE, sizeof (LwEntry));
  sketch->marks = g_array_new (FALSE, FALSE, sizeof (LwMark));
  return sketch;
}

void
lw_sketch_free (LwSketch *sketch)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sketch->halves); i++)
    g_clear_pointer (&sketch->halves[i].numbers, g_ptr_array_unref);
  g_array_unref (sketch->entries);
  g_array_unref (sketch->marks);
  g_free (sketch->title);
  g_free (sketch);
}

gboolean
lw_sketch_refuse_span (const LwSketch *sketch, LwSpan span, GError **error)
{
  g_autofree char *excerpt = lw_span_dup_excerpt (span, sketch->text);

  return lw_refuse (error, span.first->line,
                    _ ("“%s” is not the whole number of a square or a distance."), excerpt);
}

gboolean
lw_sketch_refuse_single (const LwToken *number, GError **error)
{
  return lw_refuse (error, number->line,
                    _ ("%d stands alone, but a snake or a ladder needs two numbers."),
                    number->value);
}

gboolean
lw_sketch_refuse_square (int square, int line, GError **error)
{
  g_set_error (error, LW_ERROR, LW_ERROR_LIMIT, _ ("Square %d is past the limit of %d squares."),
               square, LW_MAX_SQUARES);
  return lw_refuse_at (error, line);
}

void
lw_sketch_warn_skipped (const LwSketch *sketch, LwSpan span)
{
  g_autofree char *excerpt = NULL;

  if (lw_reading_has_warned_enough (sketch->reading))
    return;

  excerpt = lw_span_dup_excerpt (span, sketch->text);
  lw_reading_warn (sketch->reading, span.first->line,
                   _ ("“%s” was left out, as it does not look like a snake or a ladder."), excerpt);
}

gboolean
lw_sketch_add (LwSketch *sketch, LwEntry entry, GError **error)
{
  if (sketch->entries->len == MAX_ENTRIES)
    return lw_refuse_too_many_jumps (error);

  g_array_append_val (sketch->entries, entry);
  return TRUE;
}

/* Returns how strongly @role claims to be the start of a jump of @kind. */
static int
rank_as_start (LwRole role, int kind)
{
  int high = kind == LW_NO_KIND ? 0 : kind == LW_SNAKE ? 2 : -2;

  switch (role)
    {
    case LW_ROLE_FROM:
      return 3;
    case LW_ROLE_HIGH:
      return high;
    case LW_ROLE_LOW:
      return -high;
    case LW_ROLE_NONE:
    case LW_ROLE_PLACE:
      return 0;
    default:
      return -3;
    }
}

gboolean
lw_sketch_add_fields (LwSketch *sketch, int kind, LwField a, LwField b, GError **error)
{
  const LwToken *present = a.number != NULL ? a.number : b.number;
  int preference = rank_as_start (a.role, kind) - rank_as_start (b.role, kind);
  LwField start = preference >= 0 ? a : b;
  LwField other = preference >= 0 ? b : a;
  LwEntry entry = { .kind = kind, .role = other.role, .blank = other.number == NULL };

  if (present == NULL)
    return TRUE;
  if (start.number == NULL)
    return lw_sketch_refuse_single (present, error);
  if (preference == 0 && MIN (a.role, b.role) > LW_ROLE_PLACE)
    return lw_refuse (error, present->line,
                      _ ("It is not clear where this jump starts. Say whether it is a snake or a "
                         "ladder, or use “from” and “to”."));

  entry.line = start.number->line;
  entry.from = start.number->value;
  if (other.role != LW_ROLE_NONE && !lw_role_is_distance (other.role))
    entry.role = LW_ROLE_TO;
  if (other.number != NULL)
    {
      entry.second = other.number->value;
      entry.has_sign = other.number->has_sign;
    }
  return lw_sketch_add (sketch, entry, error);
}

gboolean
lw_sketch_add_pair (LwSketch *sketch,
                    int kind,
                    const LwToken *from,
                    const LwToken *second,
                    LwRole role,
                    GError **error)
{
  return lw_sketch_add_fields (sketch, kind, (LwField){ from, LW_ROLE_FROM },
                               (LwField){ second, role }, error);
}

gboolean
lw_sketch_add_pairs (LwSketch *sketch, int kind, LwSpan span, LwRole role, GError **error)
{
  const LwToken *from = NULL;

  for (const LwToken *token = span.first; token < span.end; token++)
    {
      if (token->type != LW_TOKEN_NUMBER)
        continue;
      if (from != NULL && !lw_sketch_add_pair (sketch, kind, from, token, role, error))
        return FALSE;
      from = from == NULL ? token : NULL;
    }
  return from == NULL || lw_sketch_refuse_single (from, error);
}

static GPtrArray *
list_numbers (LwSpan span)
{
  GPtrArray *numbers = g_ptr_array_new ();

  for (const LwToken *token = span.first; token < span.end; token++)
    {
      if (token->type == LW_TOKEN_NUMBER)
        g_ptr_array_add (numbers, (gpointer) token);
    }
  return numbers;
}

gboolean
lw_sketch_add_halves (LwSketch *sketch, int kind, LwSpan span, LwRole role, GError **error)
{
  LwHalfList *waiting = &sketch->halves[kind - LW_NO_KIND];
  g_autoptr (GPtrArray) numbers = list_numbers (span);
  g_autoptr (GPtrArray) earlier = g_steal_pointer (&waiting->numbers);

  if (earlier == NULL)
    {
      *waiting = (LwHalfList){ g_steal_pointer (&numbers), role };
      return TRUE;
    }
  if (earlier->len != numbers->len)
    return lw_refuse (error, span.first->line,
                      _ ("The lists of starts and ends differ in length: %u and %u."), earlier->len,
                      numbers->len);

  for (guint i = 0; i < numbers->len; i++)
    {
      if (!lw_sketch_add_fields (sketch, kind, (LwField){ earlier->pdata[i], waiting->role },
                                 (LwField){ numbers->pdata[i], role }, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
lw_sketch_add_mark (LwSketch *sketch, const LwToken *number, GError **error)
{
  LwMark mark = { number, sketch->entries->len };

  if (sketch->marks->len == MAX_ENTRIES)
    return lw_refuse_too_many_values (error, MAX_ENTRIES);

  g_array_append_val (sketch->marks, mark);
  return TRUE;
}

gboolean
lw_sketch_state (LwStated *stated, int value, int line, GError **error)
{
  if (stated->line != 0 && stated->value != value)
    return lw_refuse (error, line, _ ("%d contradicts the %d on line %d."), value, stated->value,
                      stated->line);

  *stated = (LwStated){ value, line };
  return TRUE;
}
