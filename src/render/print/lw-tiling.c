/* How large the board is printed, and how it is spread over sheets.
 *
 * Each sheet carries the picture inside its margins, and repeats a strip of its neighbour's. So n
 * sheets in a row cover n * (paper - 2 margins - overlap) + overlap. What they could cover beyond
 * the board, with its bleed and crop marks, lets the seams move to the lines between the squares.
 */

#include "config.h"

#include "render/print/lw-tiling-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-error.h"
#include "report/lw-number.h"

/* Keeps rounding from adding a sheet to a board that was made to fit exactly. */
#define SLACK 1e-9

LwPoint
lw_tiling_get_paper_size (LwPaper paper)
{
  static const LwPoint sizes[] = {
    [LW_PAPER_A4] = { 210, 297 },
    [LW_PAPER_A3] = { 297, 420 },
    [LW_PAPER_LETTER] = { 215.9, 279.4 },
  };

  return sizes[paper == LW_PAPER_BOARD ? lw_print_options_default ().paper : paper];
}

static LwPoint
turn (LwPoint size)
{
  return (LwPoint){ size.y, size.x };
}

static double
get_stride (double paper)
{
  return paper - 2 * LW_SHEET_MARGIN - LW_SHEET_OVERLAP;
}

static double
get_cover (double paper, int sheets)
{
  return sheets * get_stride (paper) + LW_SHEET_OVERLAP;
}

static int
count_sheets (double paper, double length)
{
  return MAX (1, (int) ceil ((length - LW_SHEET_OVERLAP) / get_stride (paper) - SLACK));
}

/* Returns the room that bleed and crop marks take on each side of the board. */
static double
get_surround (const LwPrintOptions *options)
{
  return options->print.bleed_mm
         + (options->print.crop_marks ? LW_CROP_MARK_GAP + LW_CROP_MARK_LENGTH : 0);
}

/* Returns the largest unit with which the board fits some block of the options' sheets. */
static double
fit_unit (const LwGeometry *geometry, const LwPrintOptions *options, LwPoint paper)
{
  double surround = 2 * get_surround (options);
  double best = 0;

  for (int across = 1; across <= options->sheets; across++)
    {
      double width = get_cover (paper.x, across) - surround;
      double height = get_cover (paper.y, options->sheets / across) - surround;

      best = MAX (best, MIN (width / geometry->width, height / geometry->height));
    }
  return best;
}

double
lw_tiling_choose_unit (const LwGeometry *geometry, const LwPrintOptions *options)
{
  LwPoint paper = lw_tiling_get_paper_size (options->paper);

  if (options->print.width_mm > 0)
    return options->print.width_mm / geometry->width;
  if (options->paper == LW_PAPER_BOARD)
    return LW_USUAL_BOARD_MM / MAX (geometry->width, geometry->height);
  return MAX (fit_unit (geometry, options, paper), fit_unit (geometry, options, turn (paper)));
}

gboolean
lw_tiling_plan_whole (LwTiling *tiling,
                      const LwGeometry *geometry,
                      const LwPrintOptions *options,
                      GError **error)
{
  double unit = lw_tiling_choose_unit (geometry, options);
  double surround = get_surround (options);
  LwRect board = { surround, surround, geometry->width * unit, geometry->height * unit };

  if (board.height > LW_MAX_BOARD_MM)
    {
      g_autofree char *height = lw_number_decimal (board.height, 0);
      g_autofree char *most = lw_number_count (LW_MAX_BOARD_MM);

      g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
                   _ ("At that width the board would be %s mm high. The limit is %s mm."), height,
                   most);
      return FALSE;
    }

  *tiling = (LwTiling){
    .paper = { board.width + 2 * surround, board.height + 2 * surround },
    .across = 1,
    .down = 1,
    .unit = unit,
    .board = board,
    .bleed = options->print.bleed_mm,
    .crop_marks = options->print.crop_marks,
    .guides = options->guides,
  };
  return TRUE;
}

/* Returns the one sheet of @whole spread over as few sheets of @paper as will hold it. */
static LwTiling
spread (const LwTiling *whole, LwPoint paper)
{
  LwTiling tiling = *whole;

  tiling.paper = paper;
  tiling.margin = LW_SHEET_MARGIN;
  tiling.across = count_sheets (paper.x, whole->paper.x);
  tiling.down = count_sheets (paper.y, whole->paper.y);
  return tiling;
}

/* A board and its sheets in one direction. */
typedef struct
{
  double paper;
  int sheets;
  double length; /* of the board */
  double first;  /* line between squares */
  double pitch;  /* from one such line to the next */
} Run;

/* Fills @seams, and returns where the board begins on the first sheet. Each seam but the last goes
 * as far on as it can, which leaves the next the most choice. */
static double
place_seams (Run run, double surround, double *seams)
{
  double stride = get_stride (run.paper);
  double before = LW_SHEET_OVERLAP / 2 - surround;
  double end = run.length - before;

  if (run.sheets == 1)
    return (run.paper - run.length) / 2;

  for (int i = 0; i < run.sheets - 1; i++)
    {
      int to_come = run.sheets - 1 - i;
      double least = end - to_come * stride;
      double most = before + stride;
      double liked = to_come > 1 ? most : (least + most) / 2;
      double line = run.first + run.pitch * round ((liked - run.first) / run.pitch);

      if (line > most + SLACK)
        line -= run.pitch;
      before = seams[i] = line >= least - SLACK && line > before + stride / 2 ? line : liked;
    }
  return run.paper - LW_SHEET_MARGIN - LW_SHEET_OVERLAP / 2 - seams[0];
}

gboolean
lw_tiling_plan (LwTiling *tiling,
                const LwGeometry *geometry,
                const LwPrintOptions *options,
                GError **error)
{
  LwPoint paper = lw_tiling_get_paper_size (options->paper);
  LwTiling upright;
  LwTiling turned;
  double unit;

  if (!lw_tiling_plan_whole (tiling, geometry, options, error))
    return FALSE;
  if (options->paper == LW_PAPER_BOARD)
    return TRUE;

  upright = spread (tiling, paper);
  turned = spread (tiling, turn (paper));
  *tiling = turned.across * turned.down < upright.across * upright.down ? turned : upright;
  if (tiling->across * tiling->down > LW_MAX_SHEETS)
    {
      g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
                   /* Translators: both numbers are always in the hundreds. */
                   _ ("At that width the board would take %d sheets. The limit is %d."),
                   tiling->across * tiling->down, LW_MAX_SHEETS);
      return FALSE;
    }

  unit = tiling->unit;
  tiling->board.x = place_seams ((Run){ tiling->paper.x, tiling->across, tiling->board.width,
                                        geometry->grid.x * unit, geometry->square.x * unit },
                                 get_surround (options), tiling->seams_across);
  tiling->board.y = place_seams ((Run){ tiling->paper.y, tiling->down, tiling->board.height,
                                        geometry->grid.y * unit, geometry->square.y * unit },
                                 get_surround (options), tiling->seams_down);
  return TRUE;
}

GArray *
lw_tiling_list_seams (const LwTiling *tiling)
{
  GArray *seams = g_array_new (FALSE, FALSE, sizeof (LwRect));
  double unit = tiling->unit;

  for (int i = 0; i < tiling->across - 1; i++)
    g_array_append_vals (
        seams, &(LwRect){ tiling->seams_across[i] / unit, 0, 0, tiling->board.height / unit }, 1);
  for (int i = 0; i < tiling->down - 1; i++)
    g_array_append_vals (
        seams, &(LwRect){ 0, tiling->seams_down[i] / unit, tiling->board.width / unit, 0 }, 1);
  return seams;
}

LwRect
lw_tiling_get_board_on (const LwTiling *tiling, int sheet)
{
  int column = sheet % tiling->across;
  int row = sheet / tiling->across;
  LwRect board = tiling->board;

  if (column > 0)
    board.x = tiling->margin + LW_SHEET_OVERLAP / 2 - tiling->seams_across[column - 1];
  if (row > 0)
    board.y = tiling->margin + LW_SHEET_OVERLAP / 2 - tiling->seams_down[row - 1];
  return board;
}
