/* One sheet of the board. In this file cairo's units are millimetres.
 *
 * Neighbouring sheets meet along a seam in the middle of their overlap. Whatever marks a seam lies
 * outside the board, or on the strip that is cut off or covered, so the finished board is clean. */

#include "config.h"

#include "render/print/lw-page-kinds-private.h"

#include <glib/gi18n.h>

#include "render/art/lw-scene.h"
#include "render/art/lw-type-private.h"

#define HAIRLINE 0.12
#define SEAM_LINE 0.25
#define SEAM_TOLERANCE 2.0 /* past this, the spare strip is paled */
#define TARGET_RADIUS 1.6
#define TARGET_REACH 2.8
#define LABEL_INDENT 12.0 /* keeps the label clear of the targets */

static void
paint_artwork (LwDesign *design,
               LwLayout *layout,
               const LwTiling *tiling,
               LwRect board,
               double dots_per_mm,
               cairo_t *cr,
               const LwProgress *progress)
{
  LwTransform transform = { tiling->unit, { board.x, board.y } };
  LwScene scene = {
    .design = design,
    .square_pixels = tiling->unit * dots_per_mm,
    .bleed = tiling->bleed / tiling->unit,
    .guides = tiling->guides,
    .progress = progress,
    .layout = layout,
  };

  cairo_save (cr);
  lw_transform_apply (&transform, cr);
  lw_scene_paint (&scene, cr);
  cairo_restore (cr);
}

static void
paint_crop_marks (LwRect board, double bleed, cairo_t *cr)
{
  double gap = bleed + LW_CROP_MARK_GAP;

  for (int corner = 0; corner < 4; corner++)
    {
      gboolean right = corner % 2 == 1;
      gboolean bottom = corner >= 2;
      LwPoint at = { board.x + (right ? board.width : 0), board.y + (bottom ? board.height : 0) };
      LwPoint outwards = { right ? 1 : -1, bottom ? 1 : -1 };

      cairo_move_to (cr, at.x + outwards.x * gap, at.y);
      cairo_rel_line_to (cr, outwards.x * LW_CROP_MARK_LENGTH, 0);
      cairo_move_to (cr, at.x, at.y + outwards.y * gap);
      cairo_rel_line_to (cr, 0, outwards.y * LW_CROP_MARK_LENGTH);
    }
  lw_draw_stroke (cr, LW_BLACK, HAIRLINE);
}

static void
add_target (cairo_t *cr, double x, double y)
{
  lw_draw_circle (cr, (LwPoint){ x, y }, TARGET_RADIUS);
  cairo_move_to (cr, x - TARGET_REACH, y);
  cairo_rel_line_to (cr, 2 * TARGET_REACH, 0);
  cairo_move_to (cr, x, y - TARGET_REACH);
  cairo_rel_line_to (cr, 0, 2 * TARGET_REACH);
}

/* Marks the upright seam at @x, from @top to @bottom, with a target past each end. The sheet is cut
 * along a seam on its left, and covered up to one on its right. */
static void
paint_seam (cairo_t *cr, double x, double top, double bottom, gboolean cut)
{
  static const double dashes[] = { 2, 1.2 };
  double outwards = cut ? -1 : 1;
  double line_x = x + outwards * SEAM_LINE / 2;

  cairo_save (cr);
  lw_draw_set_colour (cr, LW_WHITE, 0.6);
  cairo_rectangle (cr, x + outwards * SEAM_TOLERANCE, top,
                   outwards * (LW_SHEET_OVERLAP / 2 - SEAM_TOLERANCE), bottom - top);
  cairo_fill (cr);

  add_target (cr, x, top - TARGET_REACH - 0.5);
  add_target (cr, x, bottom + TARGET_REACH + 0.5);
  lw_draw_stroke (cr, LW_BLACK, HAIRLINE);

  cairo_move_to (cr, line_x, top);
  cairo_line_to (cr, line_x, bottom);
  cairo_set_dash (cr, dashes, cut ? G_N_ELEMENTS (dashes) : 0, 0);
  lw_draw_stroke (cr, LW_BLACK, SEAM_LINE);
  cairo_restore (cr);
}

/* Returns the part of the paper that carries the picture on @sheet. */
static LwRect
get_window (const LwTiling *tiling, int sheet, LwRect board)
{
  int column = sheet % tiling->across;
  int row = sheet / tiling->across;
  LwPoint end = { tiling->paper.x - tiling->margin, tiling->paper.y - tiling->margin };

  if (column < tiling->across - 1)
    end.x = board.x + tiling->seams_across[column] + LW_SHEET_OVERLAP / 2;
  if (row < tiling->down - 1)
    end.y = board.y + tiling->seams_down[row] + LW_SHEET_OVERLAP / 2;
  return (LwRect){ tiling->margin, tiling->margin, end.x - tiling->margin, end.y - tiling->margin };
}

/* Marks the upright seams in the @window of a sheet in @column of @n_columns, beside @artwork. */
static void
paint_seams (LwRect window, LwRect artwork, int column, int n_columns, cairo_t *cr)
{
  double top = MAX (window.y, artwork.y);
  double bottom = MIN (window.y + window.height, artwork.y + artwork.height);

  if (column > 0)
    paint_seam (cr, window.x + LW_SHEET_OVERLAP / 2, top, bottom, TRUE);
  if (column < n_columns - 1)
    paint_seam (cr, window.x + window.width - LW_SHEET_OVERLAP / 2, top, bottom, FALSE);
}

static LwRect
transpose (LwRect rect)
{
  return (LwRect){ rect.y, rect.x, rect.height, rect.width };
}

static void
paint_all_seams (const LwTiling *tiling, int sheet, LwRect board, cairo_t *cr)
{
  static const cairo_matrix_t swap_axes = { .xy = 1, .yx = 1 };
  LwRect window = get_window (tiling, sheet, board);
  LwRect artwork = lw_rect_grow (board, tiling->bleed);

  paint_seams (window, artwork, sheet % tiling->across, tiling->across, cr);

  cairo_save (cr);
  cairo_transform (cr, &swap_axes);
  paint_seams (transpose (window), transpose (artwork), sheet / tiling->across, tiling->down, cr);
  cairo_restore (cr);
}

/* Says in the top margin which sheet this is, and in the bottom one how to join it. */
static void
paint_labels (const LwTiling *tiling, int sheet, cairo_t *cr)
{
  g_autoptr (PangoLayout) layout = lw_type_new_layout (NULL);
  g_autofree char *place = g_strdup_printf (
      _ ("Sheet %d of %d: row %d from the top, column %d from the left"), sheet + 1,
      tiling->across * tiling->down, sheet / tiling->across + 1, sheet % tiling->across + 1);
  const char *advice = _ (
      "Print at 100%. Cut along the dashed lines, and glue each cut edge to the solid line "
      "on the sheet before.");
  LwType type = { .size = 7, .ink = LW_BLACK, .one_line = TRUE, .align = PANGO_ALIGN_CENTER };
  double left = (tiling->margin + LABEL_INDENT) * LW_POINTS_PER_MM;
  double width = tiling->paper.x * LW_POINTS_PER_MM - 2 * left;
  double top = (tiling->margin - 5) * LW_POINTS_PER_MM;
  double bottom = (tiling->paper.y - tiling->margin + 1.5) * LW_POINTS_PER_MM;

  lw_type_show (layout, type, advice, cr, (LwPoint){ left, bottom }, width);
  type.bold = TRUE;
  lw_type_show (layout, type, place, cr, (LwPoint){ left, top }, width);
}

void
lw_sheet_paint (LwDesign *design,
                LwLayout *layout,
                const LwTiling *tiling,
                int sheet,
                double dots_per_mm,
                cairo_t *cr,
                const LwProgress *progress)
{
  LwRect board = lw_tiling_get_board_on (tiling, sheet);
  gboolean tiled = tiling->across * tiling->down > 1;

  cairo_save (cr);
  cairo_scale (cr, LW_POINTS_PER_MM, LW_POINTS_PER_MM);

  cairo_save (cr);
  if (tiled)
    {
      lw_draw_rounded (cr, get_window (tiling, sheet, board), 0);
      cairo_clip (cr);
    }
  paint_artwork (design, layout, tiling, board, dots_per_mm, cr, progress);
  if (tiling->crop_marks)
    paint_crop_marks (board, tiling->bleed, cr);
  cairo_restore (cr);

  paint_all_seams (tiling, sheet, board, cr);
  cairo_restore (cr);

  if (tiled)
    paint_labels (tiling, sheet, cr);
}
