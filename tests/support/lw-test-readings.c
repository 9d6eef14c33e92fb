/* Reading boards in Check tests. */

#include "support/lw-test-readings.h"

#include "support/lw-test.h"

/* Check cannot pass on a long message. */
#define QUOTED_BYTES 600

static char *
quote (GBytes *source)
{
  return g_strndup (g_bytes_get_data (source, NULL), MIN (g_bytes_get_size (source), QUOTED_BYTES));
}

LwReading *
lw_test_read (GBytes *source, const LwReadOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = quote (source);
  LwReading *reading = lw_reading_new (source, options, &error);

  if (reading == NULL)
    ck_abort_msg ("%s\nwas refused: %s", text, error->message);
  return reading;
}

LwReading *
lw_test_read_text (const char *text, const LwReadOptions *options)
{
  g_autoptr (GBytes) source = g_bytes_new (text, strlen (text));

  return lw_test_read (source, options);
}

GError *
lw_test_refuse (GBytes *source, const LwReadOptions *options)
{
  GError *error = NULL;
  g_autoptr (LwReading) reading = lw_reading_new (source, options, &error);
  g_autofree char *text = quote (source);

  if (reading != NULL)
    ck_abort_msg ("%s\nwas read as %s", text, lw_test_list_jumps (reading->design));
  ck_assert_ptr_nonnull (error);
  return error;
}

GError *
lw_test_refuse_text (const char *text, const LwReadOptions *options)
{
  g_autoptr (GBytes) source = g_bytes_new (text, strlen (text));

  return lw_test_refuse (source, options);
}

static void
append_line (gpointer sentence, gpointer out)
{
  g_string_append_printf (out, "%s\n", (const char *) sentence);
}

char *
lw_test_join_remarks (const LwReading *reading)
{
  GString *out = g_string_new (NULL);

  g_ptr_array_foreach (reading->notes, append_line, out);
  g_ptr_array_foreach (reading->warnings, append_line, out);
  return g_string_free (out, FALSE);
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return ((const LwJump *) a)->from - ((const LwJump *) b)->from;
}

char *
lw_test_list_jumps (LwDesign *design)
{
  g_autoptr (GArray) jumps = g_array_new (FALSE, FALSE, sizeof (LwJump));
  GString *out = g_string_new (NULL);

  g_array_append_vals (jumps, design->jumps, design->n_jumps);
  g_array_sort (jumps, compare_starts);
  for (guint i = 0; i < jumps->len; i++)
    {
      const LwJump *jump = &g_array_index (jumps, LwJump, i);

      g_string_append_printf (out, "%s%d>%d", i > 0 ? " " : "", jump->from, jump->to);
    }
  return g_string_free (out, FALSE);
}

void
lw_test_assert_same_board (LwDesign *design, LwDesign *expected)
{
  g_autofree char *jumps = lw_test_list_jumps (design);
  g_autofree char *expected_jumps = lw_test_list_jumps (expected);

  ck_assert_int_eq (design->squares, expected->squares);
  ck_assert_str_eq (jumps, expected_jumps);
}
