/* How large the board is printed, and how it is spread over sheets. All is in millimetres. */

#pragma once

#include "render/art/lw-geometry.h"
#include "render/print/lw-print-options.h"

#define LW_POINTS_PER_MM (72 / 25.4)

#define LW_SHEET_MARGIN 12.0  /* beyond the reach of most printers, with room for a label */
#define LW_SHEET_OVERLAP 10.0 /* of the picture, between neighbouring sheets */
#define LW_CROP_MARK_GAP 2.0  /* between the bleed and a crop mark */
#define LW_CROP_MARK_LENGTH 5.0

#define LW_MAX_SHEETS 200

typedef struct
{
  LwPoint paper; /* its width and height, turned as suits the board */
  double margin; /* of each sheet */
  int across;    /* sheets */
  int down;
  double unit;  /* of the board: the shorter side of a square */
  LwRect board; /* once cut out, from the top left corner of the first sheet */
  double bleed;
  gboolean crop_marks;
  gboolean guides;
  /* Where each column or row of sheets meets the next, from the left or the top of the board. */
  double seams_across[LW_MAX_SHEETS];
  double seams_down[LW_MAX_SHEETS];
} LwTiling;

/* Returns the upright width and height of @paper. LW_PAPER_BOARD stands for the locale's. */
LwPoint lw_tiling_get_paper_size (LwPaper paper);

/* Returns the shorter side of a square of @geometry under the valid @options. */
double lw_tiling_choose_unit (const LwGeometry *geometry, const LwPrintOptions *options);

/* Lays a board of @geometry out as the valid @options ask. Fails with LW_ERROR_LIMIT if it would be
 * too high or take too many sheets. */
gboolean lw_tiling_plan (LwTiling *tiling,
                         const LwGeometry *geometry,
                         const LwPrintOptions *options,
                         GError **error);

/* The same, with the board at the same size but on one sheet that is no larger than it needs. */
gboolean lw_tiling_plan_whole (LwTiling *tiling,
                               const LwGeometry *geometry,
                               const LwPrintOptions *options,
                               GError **error);

/* Returns the seams in board units, as lw_layout_new_tiled() takes them. */
GArray *lw_tiling_list_seams (const LwTiling *tiling);

/* Returns where the board lies on @sheet. Sheets count from 0, row by row from the top left. */
LwRect lw_tiling_get_board_on (const LwTiling *tiling, int sheet);
