/* Peak memory. getrusage() will not do: its figure includes that of the process that forked us. */

#include "support/lw-test-memory.h"

#include <glib.h>

double
lw_test_get_peak_megabytes (void)
{
  g_autofree char *status = NULL;
  const char *line;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  line = strstr (status, "VmHWM:");
  g_assert (line != NULL);
  return g_ascii_strtod (line + strlen ("VmHWM:"), NULL) * 1024 / 1e6;
}
