/* The rules leaflet that goes in the box, and its list of the rules in force, which the cut-outs
 * and the report have too. Lengths are in points. */

#include "config.h"

#include "render/print/lw-page-kinds-private.h"

#include <glib/gi18n.h>

#include "analysis/exact/lw-analyse.h"
#include "render/art/lw-scene.h"
#include "render/art/lw-sign-private.h"
#include "report/figures/lw-figures-report.h"
#include "report/lw-wording.h"

#define SIGN_SIDE 26.0
#define SIGN_PITCH 30.0

#define GAP 12.0
#define HAIRLINE 0.4
#define FACT_HEIGHT 46.0
#define ICON_SIDE 28.0
#define BOARD_SHARE 0.52 /* of the width of the page, at most */
#define PIECE_SHARE 0.2  /* of the height of the board */

/* The board is a keepsake here, not a thing to play on. */
#define BOARD_DOTS_PER_POINT 4.0

/* A leaflet takes the first of these sizes with which it fits on one page, or else the last. */
typedef struct
{
  double banner;
  double board;
  double text;
} Sizes;

static const Sizes sizes[] = {
  { 136, 270, 13.5 }, { 124, 255, 13 },  { 120, 240, 12 }, { 112, 205, 11.5 },
  { 104, 170, 11 },   { 96, 140, 10.5 }, { 84, 116, 10 },  { 72, 100, 9 },
};

/* The looks that a go can have. Any other effect has one. */
enum
{
  FORWARD,
  BACK,
  HOME,
  N_LOOKS,
};

/* The signs that one sentence explains. */
typedef struct
{
  LwDesign *design;
  const LwJump *jumps[N_LOOKS];
  int count;
} Key;

static Key
find_signs (LwDesign *design, const char *sentence)
{
  LwGeometry geometry = lw_geometry_of (design);
  gboolean seen[N_LOOKS] = { FALSE };
  Key key = { design };

  for (int i = 0; i < design->n_jumps; i++)
    {
      const LwJump *jump = &design->jumps[i];
      int look = lw_sign_leads_home (&geometry, jump) ? HOME
                 : jump->to < jump->from              ? BACK
                                                      : FORWARD;

      if (lw_geometry_has_special (&geometry, jump) && !seen[look]
          && g_str_equal (sentence, lw_wording_effect_rule (jump->kind)))
        {
          seen[look] = TRUE;
          key.jumps[key.count++] = jump;
        }
    }
  return key;
}

static void
paint_signs (cairo_t *cr, LwRect area, gpointer data)
{
  const Key *key = data;
  LwGeometry geometry = lw_geometry_of (key->design);
  LwPalette palette = lw_palette_for (key->design, LW_STYLE_LIGHT);
  g_autoptr (LwLettering) lettering = lw_lettering_new_in (palette.font);

  for (int i = 0; i < key->count; i++)
    {
      LwRect tile = { area.x + i * SIGN_PITCH, area.y, SIGN_SIDE, SIGN_SIDE };

      lw_draw_rounded (cr, tile, SIGN_SIDE / 8);
      lw_draw_fill (cr, lw_palette_get_special_tile (&palette, key->jumps[i]));
      lw_sign_paint (key->jumps[i], &geometry, &palette, lettering, cr,
                     lw_rect_grow (tile, -SIGN_SIDE / 10));
    }
}

void
lw_leaflet_add (LwFlow *flow, LwDesign *design)
{
  g_auto (GStrv) rules = lw_wording_rules_leaflet (design);

  for (int i = 0; rules[i] != NULL; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i + 1);
      Key key = find_signs (design, rules[i]);
      LwPoint size = { key.count * SIGN_PITCH, key.count > 0 ? SIGN_SIDE : 0 };

      lw_flow_add_item (flow, number, rules[i], size, paint_signs,
                        key.count > 0 ? g_memdup2 (&key, sizeof key) : NULL);
    }
}

/* The players that the box is for. A board that names none is for two. */
static int
count_players (LwDesign *design)
{
  return MAX (2, design->players);
}

/* The pictures are LwFlowPainters whose data is the design. */
static void
paint_board (cairo_t *cr, LwRect area, gpointer data)
{
  cairo_scale (cr, 1 / BOARD_DOTS_PER_POINT, 1 / BOARD_DOTS_PER_POINT);
  lw_scene_paint_thumbnail (data, LW_STYLE_LIGHT, cr,
                            lw_transform_from_board (&(LwTransform){ BOARD_DOTS_PER_POINT }, area));
}

static LwRect
get_place_in_row (LwRect area, int index, int count)
{
  double side = MIN (area.height, area.width / count);

  return (LwRect){ area.x + index * side, area.y + (area.height - side) / 2, side, side };
}

static void
paint_pieces (cairo_t *cr, LwRect area, gpointer data)
{
  int count = count_players (data);

  for (int seat = 0; seat < count; seat++)
    lw_pawn_paint (seat, data, cr, get_place_in_row (area, seat, count));
}

static void
paint_dice (cairo_t *cr, LwRect area, gpointer data)
{
  LwDesign *design = data;
  const LwDice *dice = &design->rules.dice;
  int highest = lw_dice_get_highest (dice) / dice->count;

  for (int die = 0; die < dice->count; die++)
    lw_die_paint (die == 0 ? highest : dice->faces[(dice->n_faces - 1) * die / dice->count],
                  highest, design, cr,
                  lw_rect_grow (get_place_in_row (area, die, dice->count), -2));
}

static void
paint_people (cairo_t *cr, LwRect area, gpointer data)
{
  lw_draw_enter_square (cr, area);
  for (int side = -1; side <= 1; side += 2)
    {
      lw_draw_circle (cr, (LwPoint){ 0.5 * side, -0.36 }, 0.29);
      cairo_new_sub_path (cr);
      cairo_arc (cr, 0.5 * side, 0.5, 0.45, G_PI, 0);
      cairo_rel_line_to (cr, 0, 0.18);
      cairo_rel_line_to (cr, -0.9, 0);
    }
  lw_draw_fill (cr, lw_banner_get_accent (data));
  cairo_restore (cr);
}

static void
paint_clock (cairo_t *cr, LwRect area, gpointer data)
{
  lw_draw_enter_square (cr, area);
  lw_draw_circle (cr, (LwPoint){ 0, 0 }, 0.78);
  cairo_move_to (cr, 0, -0.46);
  cairo_line_to (cr, 0, 0);
  cairo_line_to (cr, 0.33, 0.22);
  lw_draw_stroke (cr, lw_banner_get_accent (data), 0.17);
  cairo_restore (cr);
}

/* Puts an icon and one or two @lines on a tinted @panel. */
static void
place_fact (LwFlow *flow,
            LwDesign *design,
            LwRect panel,
            LwFlowPainter icon,
            const char *const *lines)
{
  LwType type = {
    .size = 13, .ink = lw_banner_get_accent (design), .bold = TRUE, .one_line = TRUE
  };
  LwType note = { .size = 9, .ink = LW_INK_QUIET, .one_line = TRUE };
  LwRect picture = { panel.x + GAP, panel.y + (panel.height - ICON_SIDE) / 2, ICON_SIDE,
                     ICON_SIDE };
  double width = panel.width - ICON_SIDE - 2.5 * GAP;
  double first = lw_flow_measure (flow, type, lines[0], width).y;
  double second = lines[1] != NULL ? lw_flow_measure (flow, note, lines[1], width).y : 0;
  LwPoint at = { picture.x + ICON_SIDE + GAP, panel.y + (panel.height - first - second) / 2 };

  lw_flow_place_panel (flow, lw_banner_get_tint (design), panel, 2 * GAP / 3);
  lw_flow_place_picture (flow, picture, icon, (gpointer) design);
  lw_flow_place_text (flow, type, lines[0], at, width);
  if (lines[1] != NULL)
    lw_flow_place_text (flow, note, lines[1], (LwPoint){ at.x, at.y + first }, width);
}

/* A game that may never end has no @minutes. */
static void
add_facts (LwFlow *flow, LwDesign *design, GStrv minutes)
{
  int count = count_players (design);
  /* Translators: %d is from 3 to 8. */
  g_autofree char *range = g_strdup_printf (_ ("2 to %d players"), count);
  LwRect panel = lw_flow_get_room (flow);

  panel.height = FACT_HEIGHT;
  if (minutes[0] != NULL)
    panel.width = (panel.width - GAP) / 2;
  place_fact (flow, design, panel, paint_people,
              (const char *const[]){ count > 2 ? range : _ ("2 players"), NULL });
  panel.x += panel.width + GAP;
  if (minutes[0] != NULL)
    place_fact (flow, design, panel, paint_clock, (const char *const *) minutes);
  lw_flow_advance (flow, FACT_HEIGHT + GAP);
}

/* Adds one thing in the box to @column, under a hairline, and any picture of it. */
static void
place_content (LwFlow *flow,
               LwDesign *design,
               LwRect *column,
               const char *text,
               LwFlowPainter painter)
{
  LwType type = lw_flow_get_body_type (flow);
  double padding = column->height / 7;

  lw_flow_place_fill (flow, LW_INK_RULE, (LwRect){ column->x, column->y, column->width, HAIRLINE });
  column->y += padding;
  lw_flow_place_text (flow, type, text, (LwPoint){ column->x, column->y }, column->width);
  column->y += lw_flow_measure (flow, type, text, column->width).y + padding;
  if (painter == NULL)
    return;

  lw_flow_place_picture (flow, *column, painter, (gpointer) design);
  column->y += column->height + padding;
}

/* The board stands at the right, beside the list. */
static void
add_contents (LwFlow *flow, LwDesign *design, double height)
{
  g_autofree char *board = g_strdup_printf (
      ngettext ("a board of %d square", "a board of %d squares", design->squares), design->squares);
  g_autofree char *pieces = g_strdup_printf (
      ngettext ("%d piece", "%d pieces", count_players (design)), count_players (design));
  g_autofree char *dice = lw_wording_dice (&design->rules.dice);
  LwGeometry geometry = lw_geometry_of (design);
  LwRect room = lw_flow_get_room (flow);
  LwRect picture = { 0, room.y + GAP / 2, BOARD_SHARE * room.width, height };
  LwRect column;

  picture.width = MIN (picture.width, height * geometry.width / geometry.height);
  picture.height = picture.width * geometry.height / geometry.width;
  picture.x = room.x + room.width - picture.width;
  lw_flow_place_picture (flow, picture, paint_board, (gpointer) design);
  lw_flow_advance (flow, -GAP);
  lw_flow_add_heading (flow, _ ("In the box"), 0);

  column = lw_flow_get_room (flow);
  column.width -= picture.width + 2 * GAP;
  column.height = PIECE_SHARE * height;
  place_content (flow, design, &column, board, NULL);
  place_content (flow, design, &column, pieces, paint_pieces);
  place_content (flow, design, &column, dice, paint_dice);
  lw_flow_advance (flow, MAX (column.y - GAP / 2, picture.y + picture.height)
                             - lw_flow_get_room (flow).y);
}

static LwFlow *
set_leaflet (LwDesign *design, LwPoint paper, GStrv minutes, const Sizes *size)
{
  LwFlow *flow = lw_flow_new (paper, NULL);
  LwType type;

  lw_banner_dress (flow, design, size->text);
  lw_banner_add (flow, design, _ ("Rules of the game"), size->banner);
  add_facts (flow, design, minutes);
  type = lw_flow_get_body_type (flow);
  type.own_direction = TRUE;
  lw_flow_advance (flow, GAP / 2);
  if (*design->paragraph != '\0')
    {
      lw_flow_add_text (flow, type, design->paragraph);
      lw_flow_advance (flow, GAP);
    }
  add_contents (flow, design, size->board);
  lw_flow_add_heading (flow, _ ("How to play"), 2 * SIGN_SIDE);
  lw_leaflet_add (flow, design);
  lw_flow_finish (flow);
  return flow;
}

LwFlow *
lw_leaflet_new (LwDesign *design, LwPoint paper, const LwProgress *progress, GError **error)
{
  g_autoptr (LwFigures)
      figures = lw_analyse (design, count_players (design), LW_FIGURES_PLAYERS, progress, error);
  g_auto (GStrv) minutes = NULL;
  LwFlow *flow = NULL;

  if (figures == NULL)
    return NULL;

  minutes = lw_figures_report_box (figures, design->seconds_per_throw);
  for (guint i = 0; i < G_N_ELEMENTS (sizes) && (i == 0 || lw_flow_count_pages (flow) > 1); i++)
    {
      g_clear_pointer (&flow, lw_flow_free);
      flow = set_leaflet (design, paper, minutes, &sizes[i]);
    }
  return flow;
}
