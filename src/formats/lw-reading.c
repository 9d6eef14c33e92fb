/* A reading, and filling it in. */

#include "config.h"

#include "formats/lw-reading-private.h"

#include <glib/gi18n.h>

#include "formats/lw-refusal-private.h"

#define MAX_WARNINGS 10

void
lw_reading_note (LwReading *reading, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (reading->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

gboolean
lw_reading_has_warned_enough (const LwReading *reading)
{
  return reading->warnings->len > MAX_WARNINGS;
}

void
lw_reading_warn (LwReading *reading, int line, const char *format, ...)
{
  g_autofree char *sentence = NULL;
  va_list arguments;

  if (reading->warnings->len == MAX_WARNINGS)
    g_ptr_array_add (reading->warnings, g_strdup (_ ("Further warnings are not shown.")));
  if (lw_reading_has_warned_enough (reading))
    return;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_ptr_array_add (reading->warnings, lw_sentence_at_line (line, sentence));
}

void
lw_reading_note_case (LwReading *reading)
{
  lw_reading_note (reading, _ ("This is board %d of the %d in the input."),
                   MAX (reading->options.case_number, 1), reading->n_cases);
}

gboolean
lw_reading_check_case (const LwReading *reading, GError **error)
{
  if (reading->options.case_number <= reading->n_cases)
    return TRUE;
  return lw_refuse (error, 0,
                    ngettext ("There is no case %d: the input holds %d board.",
                              "There is no case %d: the input holds %d boards.", reading->n_cases),
                    reading->options.case_number, reading->n_cases);
}

gboolean
lw_reading_set_design (LwReading *reading, LwDesignFields fields, GError **error)
{
  if (reading->options.has_start)
    fields.rules.start = reading->options.start;
  if (!lw_design_fields_check (&fields, error))
    return FALSE;

  reading->design = lw_design_new (&fields);
  return TRUE;
}

LwReading *
lw_reading_begin (GBytes *source, const LwReadOptions *options)
{
  LwReading *reading = g_atomic_rc_box_new0 (LwReading);

  reading->form = LW_FORM_NATIVE;
  reading->notes = g_ptr_array_new_with_free_func (g_free);
  reading->warnings = g_ptr_array_new_with_free_func (g_free);
  reading->choices = g_ptr_array_new_with_free_func (g_free);
  reading->n_cases = 1;
  reading->source = source != NULL ? g_bytes_ref (source) : NULL;
  if (options != NULL)
    reading->options = *options;
  return reading;
}

static void
clear_reading (gpointer data)
{
  LwReading *reading = data;

  g_clear_pointer (&reading->design, lw_design_unref);
  g_ptr_array_unref (reading->notes);
  g_ptr_array_unref (reading->warnings);
  g_ptr_array_unref (reading->choices);
  g_clear_error (&reading->refusal);
  g_free (reading->etag);
  g_clear_pointer (&reading->source, g_bytes_unref);
}

LwReading *
lw_reading_ref (LwReading *reading)
{
  return g_atomic_rc_box_acquire (reading);
}

void
lw_reading_unref (LwReading *reading)
{
  g_atomic_rc_box_release_full (reading, clear_reading);
}
