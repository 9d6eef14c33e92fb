/* The refusals that all readers share. */

#include "config.h"

#include "formats/lw-refusal-private.h"

#include <glib/gi18n.h>

#include "core/lw-limits.h"
#include "report/lw-number.h"

char *
lw_sentence_at_line (int line, const char *sentence)
{
  /* Translators: a line's number, then a sentence about it. */
  return line > 0 ? g_strdup_printf (_ ("Line %d: %s"), line, sentence) : g_strdup (sentence);
}

gboolean
lw_refuse_at (GError **error, int line)
{
  if (error != NULL && *error != NULL)
    {
      g_autofree char *sentence = (*error)->message;

      (*error)->message = lw_sentence_at_line (line, sentence);
    }
  return FALSE;
}

gboolean
lw_refuse (GError **error, int line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (LW_ERROR, LW_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return lw_refuse_at (error, line);
}

void
lw_refuse_once (GError **error, int line, const char *format, ...)
{
  va_list arguments;

  if (*error != NULL)
    return;
  va_start (arguments, format);
  *error = g_error_new_valist (LW_ERROR, LW_ERROR_INVALID, format, arguments);
  va_end (arguments);
  lw_refuse_at (error, line);
}

gboolean
lw_refuse_too_large (GError **error, gsize limit)
{
  g_set_error (error, LW_ERROR, LW_ERROR_LIMIT, _ ("The input is larger than the limit of %d MiB."),
               (int) (limit / LW_MIB));
  return FALSE;
}

gboolean
lw_refuse_too_many_jumps (GError **error)
{
  g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
               _ ("The board is full: the limit is %d snakes and ladders."), LW_MAX_JUMPS);
  return FALSE;
}

gboolean
lw_refuse_too_many_values (GError **error, int limit)
{
  g_autofree char *values = lw_number_count (limit);
  g_autofree char *squares = lw_number_count (LW_MAX_SQUARES);
  g_autofree char *jumps = lw_number_count (LW_MAX_JUMPS);

  g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
               _ ("The input holds more than %s items. A board can have at most %s squares and %s "
                  "snakes and ladders."),
               values, squares, jumps);
  return FALSE;
}

gboolean
lw_refuse_square (GError **error, int line, int square)
{
  g_set_error (error, LW_ERROR, LW_ERROR_LIMIT, _ ("Square %d is past the limit of %d squares."),
               square, LW_MAX_SQUARES);
  return lw_refuse_at (error, line);
}

gboolean
lw_refuse_too_deep (GError **error, int line)
{
  g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
               _ ("Brackets are nested deeper than the limit of %d."), LW_MAX_NESTING);
  return lw_refuse_at (error, line);
}
