/* How long the largest inputs take to read or refuse, and whether that is in proportion to their
 * size. The baseline picks the numbers out of the same text with strtol(). */

#include <time.h>

#include "formats/lw-reading.h"
#include "support/lw-test-memory.h"

#define REPEATS 3

static const struct
{
  const char *name;
  const char *opening; /* or NULL for the number of repeats */
  const char *repeated;
} inputs[] = {
  { "contest cases", NULL, "2\n32 62\n42 68\n2\n95 13\n97 25\n" },
  { "rows past the limit", "from,to\n", "32,62\n" },
  { "one endless sentence", "", "snake from 51 to 41, " },
  { "one endless array", "", "0 " },
  { "lines of one number", "", "1\n" },
  { "prose", "", "There is no board in these words.\n" },
  { "deep nesting", "", "[" },
  { "board file of empty objects", "{\"format\": \"ladderworks-board\", \"x\": [", "{}," },
};

static GBytes *
make_input (gsize index, gsize size)
{
  gsize repeats = (size - 64) / strlen (inputs[index].repeated);
  GString *text = g_string_sized_new (size);

  if (inputs[index].opening == NULL)
    g_string_printf (text, "%zu\n", repeats);
  else
    g_string_assign (text, inputs[index].opening);
  while (repeats-- > 0)
    g_string_append (text, inputs[index].repeated);
  return g_string_free_to_bytes (text);
}

static void
read_board (GBytes *source)
{
  g_autoptr (LwReading) reading = lw_reading_new (source, NULL, NULL);
}

static void
pick_numbers (GBytes *source)
{
  char *end;

  for (const char *at = g_bytes_get_data (source, NULL); *at != '\0'; at = end + (end == at))
    g_assert_cmpint (strtol (at, &end, 10), >=, 0);
}

/* Returns the least milliseconds of processor time that @work takes. */
static double
time_work (void (*work) (GBytes *), GBytes *source)
{
  double best = G_MAXDOUBLE;

  for (int i = 0; i < REPEATS; i++)
    {
      clock_t start = clock ();

      work (source);
      best = MIN (best, 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC);
    }
  return best;
}

int
main (void)
{
  g_print ("%-30s %9s %9s %11s\n", "", "1 MiB", "4 MiB", "x baseline");
  for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++)
    {
      g_autoptr (GBytes) quarter = make_input (i, LW_MAX_FILE_BYTES / 4);
      g_autoptr (GBytes) whole = make_input (i, LW_MAX_FILE_BYTES);
      double milliseconds = time_work (read_board, whole);

      g_print ("%-30s %6.0f ms %6.0f ms %11.1f\n", inputs[i].name, time_work (read_board, quarter),
               milliseconds, milliseconds / time_work (pick_numbers, whole));
    }

  g_print ("Peak memory: %.0f MB\n", lw_test_get_peak_megabytes ());
  return 0;
}
