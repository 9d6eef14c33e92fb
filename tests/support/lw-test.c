/* main() of every Check program. */

#include "support/lw-test.h"

#include <locale.h>

int
main (int argc, char **argv)
{
  g_autofree char *name = g_path_get_basename (argv[0]);
  Suite *suite = suite_create (name);
  TCase *tests = tcase_create ("all");
  SRunner *runner = srunner_create (suite);
  gboolean passed;

  setlocale (LC_ALL, "");
  lw_test_add_all (tests);
  suite_add_tcase (suite, tests);
  srunner_run_all (runner, CK_ENV);
  passed = srunner_ntests_run (runner) > 0 && srunner_ntests_failed (runner) == 0;
  srunner_free (runner);
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
