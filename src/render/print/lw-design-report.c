/* The design report. The first page answers the manufacturer's questions at a glance; the brief,
 * the rules and the figures follow, then the maps, and the long table of jumps comes last. */

#include "config.h"

#include "render/print/lw-design-report-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-error.h"
#include "core/lw-validator.h"
#include "render/art/lw-scene.h"
#include "render/print/lw-chart-paint.h"
#include "render/print/lw-flow-table-private.h"
#include "render/print/lw-pages.h"
#include "report/figures/lw-figures-report.h"
#include "report/figures/lw-findings-report.h"
#include "report/lw-wording.h"

/* In points. */
#define TILE_HEIGHT 46.0
#define TILE_GAP 8.0
#define CHART_HEIGHT 210.0
#define MAP_HEIGHT 400.0
#define LEGEND_WIDTH 200.0
#define LEGEND_HEIGHT 32.0
#define TWO_LINES 40.0

#define MAX_PROBLEMS_LISTED 10

struct _LwDesignReport
{
  LwFigures *figures;
  LwDesignFields untitled; /* the design, as its pictures show it */
  LwChart *chart;
  LwShading *visits;
};

void
lw_design_report_free (LwDesignReport *report)
{
  lw_figures_unref (report->figures);
  lw_chart_free (report->chart);
  lw_shading_unref (report->visits);
  g_free (report);
}

static void
paint_scene (LwScene scene, cairo_t *cr, LwRect area)
{
  LwGeometry geometry = lw_geometry_of (scene.design);
  LwTransform transform = lw_geometry_fit (&geometry, area);

  scene.square_pixels = transform.scale * LW_PRINTER_DOTS_PER_POINT;
  lw_transform_apply (&transform, cr);
  lw_scene_paint (&scene, cr);
}

static void
paint_board (cairo_t *cr, LwRect area, gpointer data)
{
  const LwDesignReport *report = data;

  paint_scene ((LwScene){ .design = &report->untitled }, cr, area);
}

static void
paint_heat_map (cairo_t *cr, LwRect area, gpointer data)
{
  const LwDesignReport *report = data;

  paint_scene ((LwScene){ .design = &report->untitled, .shading = report->visits }, cr, area);
}

static void
paint_heat_legend (cairo_t *cr, LwRect area, gpointer data)
{
  const LwDesignReport *report = data;

  area.x += (area.width - LEGEND_WIDTH) / 2;
  area.width = LEGEND_WIDTH;
  lw_shading_paint_legend (report->visits, LW_STYLE_LIGHT, cr, area);
}

static void
paint_route (cairo_t *cr, LwRect area, gpointer data)
{
  const LwDesignReport *report = data;

  paint_scene ((LwScene){ .design = &report->untitled, .route = report->figures->route }, cr, area);
}

static void
paint_chart (cairo_t *cr, LwRect area, gpointer data)
{
  const LwDesignReport *report = data;
  LwChartLook look = { .ink = LW_INK_TEXT, .font_size = 8.5 };

  lw_chart_paint (report->chart, &look, LW_NO_BIN, cr, area);
}

/* Returns the height of the board if it is as wide as the text, but at most @limit. */
static double
get_board_height (const LwFlow *flow, const LwDesignReport *report, double limit)
{
  LwGeometry geometry = lw_geometry_of (&report->untitled);

  return MIN (limit, lw_flow_get_room (flow).width * geometry.height / geometry.width);
}

static void
add_headline (LwFlow *flow, LwFigures *figures)
{
  g_auto (GStrv) phrases = lw_figures_report_headline (figures);
  LwType type = { .size = 11.5, .ink = LW_INK_ACCENT, .bold = TRUE, .align = PANGO_ALIGN_CENTER };
  int n_tiles = (int) g_strv_length (phrases);
  LwRect tile = lw_flow_get_room (flow);

  tile.width = (tile.width + TILE_GAP) / MAX (1, n_tiles) - TILE_GAP;
  tile.height = TILE_HEIGHT;
  for (int i = 0; i < n_tiles; i++)
    {
      double width = tile.width - 2 * TILE_GAP;
      double height = lw_flow_measure (flow, type, phrases[i], width).y;

      lw_flow_place_fill (flow, LW_INK_TINT, tile);
      lw_flow_place_text (flow, type, phrases[i],
                          (LwPoint){ tile.x + TILE_GAP, tile.y + (tile.height - height) / 2 },
                          width);
      tile.x += tile.width + TILE_GAP;
    }
  lw_flow_advance (flow, TILE_HEIGHT + 2 * TILE_GAP);
}

static void
add_front (LwFlow *flow, LwDesignReport *report)
{
  LwDesign *design = report->figures->design;
  g_autofree char *rules = lw_wording_rules (&design->rules);
  LwType kicker = { .size = 11, .ink = LW_INK_ACCENT, .bold = TRUE };
  LwType subtitle = { .size = 11, .ink = LW_INK_QUIET };
  LwType title = LW_TYPE_TITLE;

  if (g_utf8_strlen (design->title, -1) > LW_MAX_TITLE_LENGTH / 3)
    title.size *= 0.6;
  lw_flow_add_text (flow, kicker, _ ("Design report"));
  lw_flow_advance (flow, -TILE_GAP);
  lw_flow_add_text (flow, title, lw_wording_title (design));
  lw_flow_advance (flow, -TILE_GAP / 2);
  lw_flow_add_text (flow, subtitle, rules);
  lw_flow_advance (flow, TILE_GAP);
  add_headline (flow, report->figures);
  lw_flow_add_picture (flow, get_board_height (flow, report, lw_flow_get_room (flow).height),
                       paint_board, report);
}

static void
add_brief (LwFlow *flow, LwDesign *design)
{
  g_autoptr (GPtrArray) problems = lw_validate (design, LW_PROBLEMS_BRIEF, NULL);
  g_autofree char *brief = lw_wording_brief (&design->brief);
  g_autofree char *more = NULL;
  const char *messages[MAX_PROBLEMS_LISTED + 2] = { NULL };
  guint n_listed = MIN (problems->len, MAX_PROBLEMS_LISTED);
  LwType verdict = LW_TYPE_BODY;

  for (guint i = 0; i < n_listed; i++)
    messages[i] = ((LwProblem *) g_ptr_array_index (problems, i))->message;
  if (problems->len > n_listed)
    messages[n_listed] = more = g_strdup_printf (ngettext ("There is %u more problem.",
                                                           "There are %u more problems.",
                                                           problems->len - n_listed),
                                                 problems->len - n_listed);

  verdict.bold = TRUE;
  lw_flow_add_heading (flow, _ ("Brief"), TWO_LINES);
  lw_flow_add_text (flow, LW_TYPE_BODY, brief);
  lw_flow_add_text (flow, verdict,
                    problems->len == 0 ? _ ("The board meets the brief.")
                                       : _ ("The board does not meet the brief."));
  lw_flow_add_list (flow, messages, FALSE);
}

static void
add_rules (LwFlow *flow, LwDesign *design)
{
  g_auto (GStrv) rules = lw_wording_rules_leaflet (design);

  lw_flow_add_heading (flow, _ ("Rules"), TWO_LINES);
  lw_flow_add_list (flow, (const char *const *) rules, TRUE);
}

/* Takes @table. One with no rows is left out. */
static gboolean
add_section (LwFlow *flow, LwTable *table, const LwProgress *progress)
{
  g_autoptr (LwTable) taken = table;

  if (lw_table_count_rows (taken) == 0)
    return TRUE;
  lw_flow_add_heading (flow, taken->title, lw_flow_table_get_keep (taken));
  return lw_flow_add_table (flow, taken, progress, 1);
}

static void
add_findings (LwFlow *flow, LwFigures *figures)
{
  g_autoptr (LwTable) table = lw_findings_report_table (figures);
  int n_findings = lw_table_count_rows (table);
  g_autofree const char **sentences = g_new0 (const char *, n_findings + 1);

  if (n_findings == 0)
    return;
  for (int i = 0; i < n_findings; i++)
    sentences[i] = lw_table_get_cell (table, i, 0)->text;
  lw_flow_add_heading (flow, table->title, TWO_LINES);
  lw_flow_add_list (flow, sentences, FALSE);
}

static void
add_figures (LwFlow *flow, LwDesignReport *report)
{
  LwFigures *figures = report->figures;

  add_section (flow, lw_figures_report_player (figures), NULL);
  if (report->chart->n_bins > 0)
    {
      lw_flow_add_heading (flow, _ ("How long games take"), CHART_HEIGHT);
      lw_flow_add_picture (flow, CHART_HEIGHT, paint_chart, report);
    }
  if (figures->winnable == LW_WINNABLE_ALWAYS)
    {
      add_section (flow, lw_figures_report_table (figures, figures->design->seconds_per_throw),
                   NULL);
      add_section (flow, lw_figures_report_seats (figures), NULL);
    }
  add_findings (flow, figures);
}

static void
add_heat_map (LwFlow *flow, LwDesignReport *report)
{
  double height = get_board_height (flow, report, INFINITY);

  height = MIN (height, 1.3 * MAP_HEIGHT);
  lw_flow_add_heading (flow, _ ("How often each square is visited"),
                       TWO_LINES + height + LEGEND_HEIGHT);
  lw_flow_add_text (flow, LW_TYPE_NOTE,
                    _ ("The average number of throws in a game that leave one player’s piece on "
                       "the square."));
  lw_flow_add_picture (flow, height, paint_heat_map, report);
  lw_flow_add_picture (flow, LEGEND_HEIGHT, paint_heat_legend, report);
}

static gboolean
add_route (LwFlow *flow, LwDesignReport *report, const LwProgress *progress)
{
  g_autoptr (LwTable) table = lw_wording_route (report->figures->route);
  double height = get_board_height (flow, report, MAP_HEIGHT);

  if (report->figures->route->len == 0)
    {
      lw_flow_add_text (flow, LW_TYPE_BODY, table->title);
      return TRUE;
    }
  lw_flow_add_heading (flow, table->title, height + 2 * TWO_LINES);
  lw_flow_add_picture (flow, height, paint_route, report);
  lw_flow_advance (flow, TILE_GAP);
  return lw_flow_add_table (flow, table, progress, 1);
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

LwDesignReport *
lw_design_report_add (LwFlow *flow, LwDesign *design, const LwProgress *progress, GError **error)
{
  LwFigures *figures = lw_figures_new (design, MAX (2, design->players), LW_FIGURES_FULL, progress,
                                       error);
  g_autoptr (LwDesignReport) report = NULL;

  if (figures == NULL)
    return NULL;

  report = g_new0 (LwDesignReport, 1);
  report->figures = figures;
  report->untitled = *figures->design;
  report->untitled.title = "";
  report->chart = lw_chart_new (NULL, &(LwCompared){ .figures = figures }, 1);
  report->visits = shade_visits (figures);

  add_front (flow, report);
  add_brief (flow, design);
  add_rules (flow, design);
  add_figures (flow, report);
  add_heat_map (flow, report);
  if (!add_route (flow, report, progress)
      || !add_section (flow, lw_figures_report_jumps (figures), progress))
    {
      lw_error_set_cancelled (error);
      return NULL;
    }
  return g_steal_pointer (&report);
}
