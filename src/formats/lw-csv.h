/* CSV for spreadsheets: UTF-8, commas, and numbers that are the same in every locale. Text that a
 * spreadsheet would run as a formula is written behind an apostrophe. */

#pragma once

#include "analysis/simulation/lw-batch.h"
#include "report/lw-table.h"

/* Returns the title, size, snakes and ladders of @design, in a form that lw_reading_new() reads
 * back. */
GBytes *lw_csv_write_design (LwDesign *design);

/* Returns @tables, a list of LwTable, with figures at full precision and nothing for one that does
 * not exist. A single table begins with its headings; several each have their title above them,
 * their note below, and an empty row between them. */
GBytes *lw_csv_write_tables (const GPtrArray *tables);

/* Returns "square,caption,answer,picture" and a row for each square of @design, which
 * lw_caption_table_read() reads back. Its pictures are called as lw_csv_name_picture() says. */
GBytes *lw_csv_write_captions (LwDesign *design, const char *stem);

/* Returns the name of the file for @picture, which begins with @stem. The rest comes from its
 * content, so that writing it replaces no other picture. The caller frees it. */
char *lw_csv_name_picture (const char *stem, LwImage *picture);

/* Returns the text of @cell without the apostrophe that these writers put before it, if any. */
const char *lw_csv_skip_apostrophe (const char *cell);

/* As many as a spreadsheet holds. */
#define LW_MAX_CSV_GAMES 1000000

/* Returns "game,throws,winner" and a row for each of @games, a GArray of LwGameResult. Games and
 * seats count from 1, and an unfinished game has only its number. */
GBytes *lw_csv_write_games (const GArray *games);
