/* The one reader of captions, answers and pictures: from CSV as people save it, from a workbook, or
 * from a pasted list. What is wrong with one row never stops the others. */

#pragma once

#include <gio/gio.h>

#include "core/lw-design.h"

/* Five for each square of the largest board, which leaves room for answers and empty lines. */
#define LW_MAX_CAPTION_ROWS 50000

/* All zero reads a list of captions from square 1 up, with no pictures. */
typedef struct
{
  int first_square; /* where a list that names no squares begins */
  LwCardPart part;  /* what a single column of text without a heading holds */

  GFile *folder; /* that the table is in, and that no picture may lie outside; NULL if pasted */
  /* Fails for a picture that cannot be drawn. May be NULL. */
  gboolean (*check_picture) (LwImage *picture, GError **error);
  GCancellable *cancellable;
} LwCaptionOptions;

typedef struct
{
  /* Those of the design, with the table's in their place. An empty cell clears what its square had.
   * A square or a column that the table lacks, and a cell that is refused, change nothing. */
  LwCaptions *captions;
  int n_read[LW_N_CARD_PARTS];
  int n_cleared;
  int n_kept;          /* squares that the table lacks, and that have a caption from before */
  int last_square;     /* that of the last row that was taken, or 0 */
  GPtrArray *notes;    /* of sentences: what was assumed */
  GPtrArray *warnings; /* of sentences: what was left out, each with its row */
} LwCaptionTable;

/* Reads the table in @source onto @design. It blocks. Fails with an LW_ERROR if @source is no
 * table, is past a limit, or has nothing that can be used. */
LwCaptionTable *lw_caption_table_read (GBytes *source,
                                       LwDesign *design,
                                       const LwCaptionOptions *options,
                                       GError **error);

/* The same for @file, whose folder takes the place of that in @options. Errors name the file. */
LwCaptionTable *lw_caption_table_load (GFile *file,
                                       LwDesign *design,
                                       const LwCaptionOptions *options,
                                       GError **error);

/* Whether @source has more questions and numbered sentences than it could have jumps, and so is
 * meant as captions and not as a board. It blocks. */
gboolean lw_caption_table_recognise (GBytes *source);

/* Returns what @table did: "Read 40 captions, 38 answers." The caller frees it. */
char *lw_caption_table_summarise (const LwCaptionTable *table);

/* Frees @table. */
void lw_caption_table_free (LwCaptionTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwCaptionTable, lw_caption_table_free)
