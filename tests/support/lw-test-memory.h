/* Peak memory, for benchmarks. */

#pragma once

/* Returns the most memory that this program has held, in millions of bytes. Linux only. */
double lw_test_get_peak_megabytes (void);
