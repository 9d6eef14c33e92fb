/* Designs for tests and benchmarks. Mistakes in their arguments abort. */

#pragma once

#include "core/lw-design.h"

/* Returns a design under the free brief, from @jumps such as "51>41 40>52" and @rules such as
 * "finish=bounce dice=2d6". Either may be empty. Specials are written "13:go11 6:again 7:miss2",
 * and "goal=68" passes for a rule. */
LwDesign *lw_test_design (int squares, const char *jumps, const char *rules);

/* Returns a design of @fields that lasts as long as the program. */
LwDesign *lw_test_keep (const LwDesignFields *fields);

/* Sets the rule @key as lw_param_parse() does. */
gboolean lw_test_set_rule (LwRules *rules, const char *key, const char *text, GError **error);

/* Returns @design with @rules, written as above, on top of its own. */
LwDesign *lw_test_with_rules (LwDesign *design, const char *rules);

/* Returns @design made to fill a width and height in millimetres, or in its own shape for 0. */
LwDesign *lw_test_with_size (LwDesign *design, double width, double height);

/* Returns a possible design of up to @max_squares with random jumps and rules. It need not be
 * winnable. */
LwDesign *lw_test_random_design (LwRandom *random, int max_squares);

/* The same with some special squares, and often with a goal below the last square. */
LwDesign *lw_test_random_party (LwRandom *random, int max_squares);

/* Returns a design of @squares with @n_jumps random jumps of up to @max_length, under the default
 * rules. No two ends share a square. */
LwDesign *lw_test_large_design (guint64 seed, int squares, int n_jumps, int max_length);

/* Returns the path of @name below tests/cases. The caller frees it. */
char *lw_test_case_path (const char *name);

/* Returns the contents of @name below tests/cases. */
GBytes *lw_test_read_case (const char *name);

/* Returns the design in tests/cases/boards/@name.ladders. */
LwDesign *lw_test_load_board (const char *name);

/* Returns the image in tests/cases/images/@name. */
LwImage *lw_test_load_image (const char *name);

/* Returns an empty drawing of @size bytes, which is at least 100. */
LwImage *lw_test_image_of_size (gsize size);

/* lw_captions_put() for @n_texts captions alone, from @first_square up. Answers and pictures stay.
 */
gboolean lw_test_put_captions (const LwCaptions *captions,
                               int first_square,
                               const char *const *texts,
                               int n_texts,
                               LwCaptions **result,
                               GError **error);
