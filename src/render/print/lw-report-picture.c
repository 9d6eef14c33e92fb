/* The pictures in the design report. Lengths are in points. */

#include "render/print/lw-report-picture-private.h"

#include <math.h>

#include "render/art/lw-scene.h"
#include "render/print/lw-chart-paint.h"
#include "render/print/lw-type-private.h"
#include "report/lw-number.h"

/* A report is read, not played on. Sparing a large board its finest ornament makes the file much
 * smaller and quicker to write. */
#define DOTS_PER_POINT 2.0

#define LEGEND_WIDTH 200.0
#define FONT_SIZE 8.5
#define GAP 8.0
#define PERCENT_WIDTH 44.0

static void
paint_scene (LwScene scene, cairo_t *cr, LwRect area)
{
  LwGeometry geometry = lw_geometry_of (scene.design);
  LwTransform transform = lw_geometry_fit (&geometry, area);

  scene.square_pixels = transform.scale * DOTS_PER_POINT;
  lw_transform_apply (&transform, cr);
  lw_scene_paint (&scene, cr);
}

static LwShading *
shade_visits (LwFigures *figures)
{
  int squares = figures->design->squares;
  g_autofree double *visits = g_new (double, squares + 1);

  visits[0] = NAN;
  for (int square = 1; square <= squares; square++)
    visits[square] = figures->squares[square].visits;
  return lw_shading_new ((LwShadingScale){ .kind = LW_SHADING_SEQUENTIAL }, visits, squares);
}

void
lw_report_picture_board (cairo_t *cr, LwRect area, gpointer data)
{
  LwFigures *figures = data;

  paint_scene ((LwScene){ .design = figures->design }, cr, area);
}

void
lw_report_picture_heat_map (cairo_t *cr, LwRect area, gpointer data)
{
  LwFigures *figures = data;
  g_autoptr (LwShading) visits = shade_visits (figures);

  paint_scene ((LwScene){ .design = figures->design, .shading = visits }, cr, area);
}

void
lw_report_picture_route (cairo_t *cr, LwRect area, gpointer data)
{
  LwFigures *figures = data;

  paint_scene ((LwScene){ .design = figures->design, .route = figures->route }, cr, area);
}

void
lw_report_picture_heat_legend (cairo_t *cr, LwRect area, gpointer data)
{
  g_autoptr (LwShading) visits = shade_visits (data);

  area.x += (area.width - LEGEND_WIDTH) / 2;
  area.width = LEGEND_WIDTH;
  lw_shading_paint_legend (visits, LW_STYLE_LIGHT, cr, area);
}

void
lw_report_picture_chart (cairo_t *cr, LwRect area, gpointer data)
{
  g_autoptr (LwChart) chart = lw_chart_new (NULL, &(LwCompared){ .figures = data }, 1);
  LwChartLook look = { .ink = LW_INK_TEXT, .font_size = FONT_SIZE };

  lw_chart_paint (chart, &look, LW_NO_BIN, cr, area);
}

void
lw_report_picture_seats (cairo_t *cr, LwRect area, gpointer data)
{
  LwFigures *figures = data;
  g_autoptr (PangoLayout) layout = lw_type_new_layout (NULL);
  LwType type = { .size = 9, .ink = LW_INK_TEXT, .bold = TRUE };
  double row = area.height / figures->table.players;
  double longest = area.width - row - 2 * GAP - PERCENT_WIDTH;
  double best = 0;

  for (int seat = 0; seat < figures->table.players; seat++)
    best = MAX (best, figures->table.win_chance[seat]);

  for (int seat = 0; seat < figures->table.players; seat++)
    {
      g_autofree char *percent = lw_number_percent (figures->table.win_chance[seat]);
      double top = area.y + seat * row;
      double length = longest * figures->table.win_chance[seat] / best;
      double text_height = lw_type_set (layout, type, percent, LW_TYPE_UNLIMITED).y;
      LwPoint at = { area.x + row + 2 * GAP + length, top + (row - text_height) / 2 };

      lw_pawn_paint (seat, figures->design->theme, cr, (LwRect){ area.x, top, row, row });
      cairo_rectangle (cr, area.x + row + GAP, top + row / 4, length, row / 2);
      lw_draw_fill (cr, LW_INK_BAR);
      lw_type_show (layout, type, percent, cr, at, LW_TYPE_UNLIMITED);
    }
}
