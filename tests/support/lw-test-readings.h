/* Reading boards in Check tests. Each function fails the test if things go the other way. */

#pragma once

#include "formats/lw-reading.h"

/* Return the reading of an input that must be accepted. @options may be NULL. */
LwReading *lw_test_read (GBytes *source, const LwReadOptions *options);
LwReading *lw_test_read_text (const char *text, const LwReadOptions *options);

/* Return the error for an input that must be refused. */
GError *lw_test_refuse (GBytes *source, const LwReadOptions *options);
GError *lw_test_refuse_text (const char *text, const LwReadOptions *options);

/* Returns the notes and warnings of @reading, one to a line. The caller frees it. */
char *lw_test_join_remarks (const LwReading *reading);

/* Returns the jumps of @design by rising start, as "3>22 17>4". The caller frees it. */
char *lw_test_list_jumps (LwDesign *design);

/* Asserts that size and jumps are the same, in whatever order. */
void lw_test_assert_same_board (LwDesign *design, LwDesign *expected);
