/* Scratch files for Check tests. */

#pragma once

#include <gio/gio.h>

/* A checked fixture: gives each test an empty folder, which also holds the user's state folder. */
void lw_test_files_set_up (void);
void lw_test_files_tear_down (void);

/* Return @name in that folder. The fixture owns the result. */
GFile *lw_test_file (const char *name);
const char *lw_test_path (const char *name);

/* Makes @name hold @text. */
void lw_test_put (const char *name, const char *text);

/* Asserts that @name holds @text. */
void lw_test_assert_holds (const char *name, const char *text);

/* Returns the number of entries in the folder @name, or 0 if there is no such folder. */
int lw_test_count_entries (const char *name);

/* Makes writes past @bytes fail as on a full disk, until it is called with 0. Check logs to a file,
 * so assert nothing meanwhile. */
void lw_test_limit_file_size (gsize bytes);
