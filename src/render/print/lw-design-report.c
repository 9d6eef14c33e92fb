/* The design report. The first page answers the manufacturer's questions at a glance; the brief,
 * the rules and the figures follow, then the maps. A long table of jumps is left to the end. */

#include "config.h"

#include "render/print/lw-page-kinds-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/lw-validator.h"
#include "render/art/lw-scene.h"
#include "render/chart/lw-chart-paint.h"
#include "render/print/lw-small-print.h"
#include "report/figures/lw-figures-report.h"
#include "report/figures/lw-findings-report.h"
#include "report/lw-wording.h"

/* In points. */
#define TILE_HEIGHT 46.0
#define TILE_GAP 8.0
#define CHART_HEIGHT 210.0
#define HEAT_MAP_HEIGHT 530.0
#define ROUTE_HEIGHT 440.0
#define SEAT_HEIGHT 22.0
#define LEGEND_HEIGHT 32.0
#define TWO_LINES 40.0

#define MAX_PROBLEMS_LISTED 10
#define MAX_JUMPS_BEFORE_MAPS 30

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
  g_autoptr (LwLayout) layout = lw_small_print_lay_out (scene.design);

  scene.layout = layout;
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

/* The pictures are LwFlowPainters whose data is the LwFigures. */
static void
paint_board (cairo_t *cr, LwRect area, gpointer data)
{
  LwFigures *figures = data;

  paint_scene ((LwScene){ .design = figures->design }, cr, area);
}

static void
paint_heat_map (cairo_t *cr, LwRect area, gpointer data)
{
  LwFigures *figures = data;
  g_autoptr (LwShading) visits = shade_visits (figures);

  paint_scene ((LwScene){ .design = figures->design, .shading = visits }, cr, area);
}

static void
paint_route (cairo_t *cr, LwRect area, gpointer data)
{
  LwFigures *figures = data;

  paint_scene ((LwScene){ .design = figures->design, .route = figures->route }, cr, area);
}

static void
paint_heat_legend (cairo_t *cr, LwRect area, gpointer data)
{
  g_autoptr (LwShading) visits = shade_visits (data);

  area.x += (area.width - LEGEND_WIDTH) / 2;
  area.width = LEGEND_WIDTH;
  lw_shading_paint_legend (visits, LW_STYLE_LIGHT, cr, area);
}

static void
paint_lengths (LwFigures *figures, double seconds_per_throw, cairo_t *cr, LwRect area)
{
  g_autoptr (LwChart) chart = lw_chart_new_lengths (NULL, &(LwCompared){ .figures = figures }, 1,
                                                    seconds_per_throw);
  LwChartLook look = { .ink = LW_INK_TEXT, .font_size = FONT_SIZE };

  lw_chart_paint (chart, &look, LW_NO_STOP, cr, area);
}

static void
paint_throws (cairo_t *cr, LwRect area, gpointer data)
{
  paint_lengths (data, LW_CHART_IN_THROWS, cr, area);
}

static void
paint_minutes (cairo_t *cr, LwRect area, gpointer data)
{
  LwFigures *figures = data;

  paint_lengths (figures, figures->design->seconds_per_throw, cr, area);
}

/* A row for each seat: its piece, and its chance of winning as a bar. */
static void
paint_seats (cairo_t *cr, LwRect area, gpointer data)
{
  LwFigures *figures = data;
  g_autoptr (PangoLayout) layout = lw_type_new_layout (NULL);
  g_autoptr (LwTable) chances = lw_figures_report_seats (figures);
  LwType type = { .size = 9, .ink = LW_INK_TEXT, .bold = TRUE };
  double row = area.height / figures->players.count;
  double longest = area.width - row - 2 * GAP - PERCENT_WIDTH;
  double best = 0;

  for (int seat = 0; seat < figures->players.count; seat++)
    best = MAX (best, figures->players.win_chance[seat]);

  for (int seat = 0; seat < figures->players.count; seat++)
    {
      const char *percent = lw_table_get_cell (chances, seat, 1)->text;
      double top = area.y + seat * row;
      double length = longest * figures->players.win_chance[seat] / best;
      double text_height = lw_type_set (layout, type, percent, LW_TYPE_UNLIMITED).y;
      LwPoint at = { area.x + row + 2 * GAP + length, top + (row - text_height) / 2 };

      lw_pawn_paint (seat, figures->design, cr, (LwRect){ area.x, top, row, row });
      cairo_rectangle (cr, area.x + row + GAP, top + row / 4, length, row / 2);
      lw_draw_fill (cr, LW_INK_BAR);
      lw_type_show (layout, type, percent, cr, at, LW_TYPE_UNLIMITED);
    }
}

/* Returns the height of the board if it is as wide as the text, but at most @limit. */
static double
get_board_height (const LwFlow *flow, LwFigures *figures, double limit)
{
  LwGeometry geometry = lw_geometry_of (figures->design);

  return MIN (limit, lw_flow_get_room (flow).width * geometry.height / geometry.width);
}

/* Takes @taken, and sets them in a row of tiles. */
static void
add_tiles (LwFlow *flow, GStrv taken, double size)
{
  g_auto (GStrv) phrases = taken;
  LwType type = { .size = size, .ink = LW_INK_ACCENT, .bold = TRUE, .align = PANGO_ALIGN_CENTER };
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
  lw_flow_advance (flow, n_tiles > 0 ? TILE_HEIGHT + TILE_GAP : 0);
}

/* "100 squares, 10 snakes, 9 ladders": the brief that asks for just what @design has, and then
 * what a brief does not speak of. */
static char *
word_contents (LwDesign *design)
{
  LwBrief contents = lw_brief_preset (LW_BRIEF_FREE);
  int n_specials = lw_design_count_specials (design);
  g_autofree char *brief = NULL;
  GString *text;

  contents.squares = design->squares;
  for (int kind = 0; kind < LW_N_JUMP_KINDS; kind++)
    contents.count[kind].min = contents.count[kind].max = lw_design_count (design, kind);
  brief = lw_wording_brief (&contents);
  text = g_string_new (brief);
  if (n_specials > 0)
    g_string_append_printf (g_string_append (text, ", "),
                            ngettext ("%d special square", "%d special squares", n_specials),
                            n_specials);
  if (lw_design_get_goal (design) != design->squares)
    /* Translators: ends a list such as "72 squares, 10 snakes, 10 ladders". */
    g_string_append_printf (g_string_append (text, ", "), _ ("goal on square %d"), design->goal);
  return g_string_free (text, FALSE);
}

static void
add_front (LwFlow *flow, LwFigures *figures)
{
  LwDesign *design = figures->design;
  g_autofree char *rules = lw_wording_rules (&design->rules);
  g_autofree char *contents = word_contents (design);
  LwType kicker = { .size = 11, .ink = LW_INK_ACCENT, .bold = TRUE };
  LwType subtitle = { .size = 11, .ink = LW_INK_QUIET };
  LwType title = LW_TYPE_TITLE;

  if (g_utf8_strlen (design->title, -1) > LW_MAX_TITLE_LENGTH / 3)
    title.size *= 0.6;
  lw_flow_add_text (flow, kicker, _ ("Design report"));
  lw_flow_advance (flow, -TILE_GAP);
  lw_flow_add_text (flow, title, lw_wording_title (design));
  lw_flow_advance (flow, -TILE_GAP / 2);
  lw_flow_add_text (flow, subtitle, contents);
  lw_flow_advance (flow, -TILE_GAP / 2);
  lw_flow_add_text (flow, subtitle, rules);
  lw_flow_advance (flow, TILE_GAP);
  if (design->players > 1)
    add_tiles (flow, lw_figures_report_box (figures, design->seconds_per_throw), 14);
  add_tiles (flow, lw_figures_report_headline (figures), 11.5);
  if (design->players > 1)
    lw_flow_add_text (flow, LW_TYPE_NOTE, _ ("The throws are those of one player alone."));
  lw_flow_advance (flow, TILE_GAP);
  lw_flow_add_picture (flow, get_board_height (flow, figures, lw_flow_get_room (flow).height),
                       paint_board, (gpointer) figures);
}

static void
add_brief (LwFlow *flow, LwDesign *design)
{
  g_autoptr (GPtrArray) problems = lw_validate (design, LW_PROBLEMS_BRIEF);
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
  lw_flow_add_list (flow, messages);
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
  g_autoptr (GPtrArray) findings = lw_findings_report_list (figures);
  g_autofree const char **sentences = g_new0 (const char *, findings->len + 1);

  if (findings->len == 0)
    return;
  for (guint i = 0; i < findings->len; i++)
    sentences[i] = ((LwWordedFinding *) g_ptr_array_index (findings, i))->sentence;
  lw_flow_add_heading (flow, _ ("Findings"), TWO_LINES);
  lw_flow_add_list (flow, sentences);
}

static void
add_seats (LwFlow *flow, LwFigures *figures)
{
  g_autoptr (LwTable) table = lw_figures_report_seats (figures);
  double height = figures->players.count * SEAT_HEIGHT;

  lw_flow_add_heading (flow, table->title, height);
  lw_flow_add_picture (flow, height, paint_seats, (gpointer) figures);
}

static void
add_figures (LwFlow *flow, LwFigures *figures)
{
  add_section (flow, lw_figures_report_one (figures), NULL);
  if (figures->finish_chance > 0)
    {
      lw_flow_add_heading (flow, _ ("How long games take"), CHART_HEIGHT);
      lw_flow_add_picture (flow, CHART_HEIGHT, paint_throws, (gpointer) figures);
    }
  add_section (flow, lw_figures_report_players (figures, figures->design->seconds_per_throw), NULL);
  if (figures->design->players > 1
      && lw_figures_players_chance_between (figures, 1, figures->players.throws_p90) > 0)
    {
      lw_flow_add_heading (flow, _ ("Playing time"), CHART_HEIGHT);
      lw_flow_add_picture (flow, CHART_HEIGHT, paint_minutes, (gpointer) figures);
    }
  add_section (flow, lw_figures_report_feel (figures), NULL);
  if (!isnan (figures->players.win_chance[0]))
    add_seats (flow, figures);
  add_findings (flow, figures);
}

static void
add_heat_map (LwFlow *flow, LwFigures *figures)
{
  double height = get_board_height (flow, figures, HEAT_MAP_HEIGHT);
  g_autoptr (LwShading) visits = shade_visits (figures);

  lw_flow_add_heading (flow, _ ("How often each square is visited"),
                       2 * TWO_LINES + height + LEGEND_HEIGHT);
  lw_flow_add_text (flow, LW_TYPE_NOTE,
                    _ ("The average number of throws in a game that leave one player’s piece on "
                       "the square."));
  if (lw_shading_is_logarithmic (visits))
    lw_flow_add_text (
        flow, LW_TYPE_NOTE,
        _ ("The colours are on a logarithmic scale: each step multiplies the visits."));
  if (figures->winnable != LW_WINNABLE_ALWAYS)
    lw_flow_add_text (flow, LW_TYPE_NOTE,
                      _ ("A piece can come back to the grey squares for ever."));
  lw_flow_add_picture (flow, height, paint_heat_map, (gpointer) figures);
  lw_flow_add_picture (flow, LEGEND_HEIGHT, paint_heat_legend, (gpointer) figures);
}

static gboolean
add_route (LwFlow *flow, LwFigures *figures, const LwProgress *progress)
{
  g_autoptr (LwTable) table = lw_wording_route (figures->design, figures->route);
  double height = get_board_height (flow, figures, ROUTE_HEIGHT);

  if (figures->route->len == 0)
    {
      lw_flow_add_text (flow, LW_TYPE_BODY, table->title);
      return TRUE;
    }
  lw_flow_add_heading (flow, table->title, height + 2 * TWO_LINES);
  lw_flow_add_picture (flow, height, paint_route, (gpointer) figures);
  lw_flow_advance (flow, TILE_GAP);
  return lw_flow_add_table (flow, table, progress, 1);
}

static gboolean
add_jumps (LwFlow *flow, LwFigures *figures, const LwProgress *progress)
{
  return add_section (flow, lw_figures_report_jumps (figures), progress)
         && add_section (flow, lw_figures_report_specials (figures), progress);
}

gboolean
lw_design_report_add (LwFlow *flow, LwFigures *figures, const LwProgress *progress)
{
  gboolean few_jumps = figures->design->n_jumps <= MAX_JUMPS_BEFORE_MAPS;

  if (figures->design->theme == LW_THEME_LINE_ART)
    lw_flow_keep_to_grey (flow);
  add_front (flow, figures);
  add_brief (flow, figures->design);
  lw_flow_add_heading (flow, _ ("Rules"), TWO_LINES);
  lw_leaflet_add (flow, figures->design);
  add_figures (flow, figures);
  if (few_jumps)
    add_jumps (flow, figures, NULL);
  add_heat_map (flow, figures);
  return add_route (flow, figures, progress) && (few_jumps || add_jumps (flow, figures, progress));
}
