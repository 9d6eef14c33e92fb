/* Pieces that several results are made of. Each function returns a new reference. */

#pragma once

#include "formats/results/lw-json.h"

/* @value, or null unless it is finite. */
json_t *lw_json_real (double value);

/* The whole number @value, or null unless it is finite. Past 2^53 it is written as a real. */
json_t *lw_json_whole (double value);

/* A number of throws, or null for the 0 that stands for none. */
json_t *lw_json_throws_or_null (int throws);

/* A list of the @n_values integers in @values. */
json_t *lw_json_integers (const int *values, int n_values);

/* A list of the squares in a GArray of int. */
json_t *lw_json_squares (const GArray *squares);

/* The name of a file, with any bytes that are not UTF-8 replaced. */
json_t *lw_json_file_name (const char *file);
