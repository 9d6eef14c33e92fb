/* How large the board is printed, and how it is spread over sheets.
 *
 * Each sheet carries the picture inside its margins, and repeats a strip of its neighbour's. So n
 * sheets in a row cover n * (paper - 2 margins - overlap) + overlap. The board, with its bleed and
 * crop marks, is centred in what the sheets cover together. */

#include "config.h"

#include "render/print/lw-tiling-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-error.h"
#include "report/lw-number.h"

#define MAX_SHEETS 200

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
    .shape = geometry->square,
    .board = board,
    .bleed = options->print.bleed_mm,
    .crop_marks = options->print.crop_marks,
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
  tiling.board.x = tiling.margin + (get_cover (paper.x, tiling.across) - tiling.board.width) / 2;
  tiling.board.y = tiling.margin + (get_cover (paper.y, tiling.down) - tiling.board.height) / 2;
  return tiling;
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

  if (!lw_tiling_plan_whole (tiling, geometry, options, error))
    return FALSE;
  if (options->paper == LW_PAPER_BOARD)
    return TRUE;

  upright = spread (tiling, paper);
  turned = spread (tiling, turn (paper));
  *tiling = turned.across * turned.down < upright.across * upright.down ? turned : upright;
  if (tiling->across * tiling->down > MAX_SHEETS)
    {
      g_set_error (error, LW_ERROR, LW_ERROR_LIMIT,
                   /* Translators: both numbers are always in the hundreds. */
                   _ ("At that width the board would take %d sheets. The limit is %d."),
                   tiling->across * tiling->down, MAX_SHEETS);
      return FALSE;
    }
  return TRUE;
}

LwRect
lw_tiling_get_board_on (const LwTiling *tiling, int sheet)
{
  int column = sheet % tiling->across;
  int row = sheet / tiling->across;
  LwRect board = tiling->board;

  board.x -= column * get_stride (tiling->paper.x);
  board.y -= row * get_stride (tiling->paper.y);
  return board;
}
