/* What every Check program shares: main() and a few assertions. */

#pragma once

#include <check.h>
#include <math.h>

#include "support/lw-test-designs.h"

/* Each test program defines this, to add its tests to the one case that main() runs. */
void lw_test_add_all (TCase *tests);

#define lw_assert_ok(error) ck_assert_msg ((error) == NULL, "%s", (error) ? (error)->message : "")

#define lw_assert_contains(text, part)                                                             \
  ck_assert_msg (strstr ((text), (part)) != NULL, "\"%s\" lacks \"%s\"", (text), (part))

#define lw_assert_near(value, expected, relative)                                                  \
  ck_assert_msg (fabs ((value) - (expected)) <= (relative) *fabs (expected),                       \
                 "%s is %.17g, not %.17g", #value, (double) (value), (double) (expected))

/* Asserts that @text, which is then freed, is @expected. */
#define lw_assert_takes(text, expected)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *taken = (text);                                                               \
    ck_assert_pstr_eq (taken, (expected));                                                         \
  }                                                                                                \
  G_STMT_END
