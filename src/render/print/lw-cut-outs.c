/* The page that makes a printed board a whole game: the rules, pieces that stand up, and dice
 * made of paper: nets that fold into cubes, or a spinner. Lengths are in points. */

#include "config.h"

#include "render/print/lw-page-kinds-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/art/lw-palette-private.h"
#include "render/art/lw-pieces.h"

#define FOLD_INK 0x626262

#define PIECES_HEIGHT 150.0
#define PIECE_WIDTH 48.0
#define FOOT_HEIGHT 20.0

#define MIN_DICE_HEIGHT 190.0
#define MAX_DICE_HEIGHT 330.0
#define ADVICE_HEIGHT 32.0

#define CUBE_FACES 6
#define MAX_CUBE_SIDE 68.0

/* In faces. A net is a cross of four by three, with tabs on its right, top and bottom. */
#define TAB 0.28
#define NET_WIDTH (4 + TAB)
#define NET_HEIGHT (3 + 2 * TAB)
#define NET_GAP 0.3

#define MAX_UPRIGHT_SECTORS 24
#define SPOKE_WIDTH 0.3

/* The edges of a face, clockwise. */
enum
{
  TOP = 1 << 0,
  RIGHT = 1 << 1,
  BOTTOM = 1 << 2,
  LEFT = 1 << 3,
};

/* In the order of a die's faces, so that opposite ones add up to seven. An edge is a fold between
 * two faces, has a tab, or is cut. A fold is listed as drawn on one of its faces and as joined on
 * the other. */
static const struct
{
  LwPoint centre;
  guint folds;
  guint joined;
  guint tabs;
} net[CUBE_FACES] = {
  { { 0.5, 1.5 }, .joined = RIGHT },
  { { 1.5, 1.5 }, .folds = TOP | RIGHT | BOTTOM | LEFT },
  { { 1.5, 0.5 }, .joined = BOTTOM, .tabs = LEFT | TOP | RIGHT },
  { { 1.5, 2.5 }, .joined = TOP, .tabs = LEFT | BOTTOM | RIGHT },
  { { 3.5, 1.5 }, .joined = LEFT, .tabs = RIGHT },
  { { 2.5, 1.5 }, .folds = RIGHT, .joined = LEFT },
};

static void
stroke_cut (cairo_t *cr)
{
  lw_draw_stroke (cr, LW_BLACK, 0.7);
}

static void
stroke_fold (cairo_t *cr)
{
  static const double dashes[] = { 3, 2.5 };

  cairo_save (cr);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  lw_draw_stroke (cr, FOLD_INK, 0.5);
  cairo_restore (cr);
}

/* Whether the faces of @dice can be shared out evenly over a cube. Other dice get a spinner. */
static gboolean
are_cubes (const LwDice *dice)
{
  return CUBE_FACES % dice->n_faces == 0;
}

static int
get_highest_face (const LwDice *dice)
{
  return lw_dice_get_highest (dice) / dice->count;
}

/* Paints the four edges of @face, which is centred on the origin. */
static void
paint_edges (int face, double side, cairo_t *cr)
{
  double half = side / 2;
  double tab = TAB * side;

  for (guint edge = TOP; edge <= LEFT; edge <<= 1)
    {
      if (net[face].tabs & edge)
        {
          cairo_move_to (cr, -half, -half);
          cairo_line_to (cr, -half + tab, -half - tab);
          cairo_line_to (cr, half - tab, -half - tab);
          cairo_line_to (cr, half, -half);
          lw_draw_set_colour (cr, LW_INK_GLUE, 1);
          cairo_fill_preserve (cr);
          stroke_cut (cr);
        }
      if (!(net[face].joined & edge))
        {
          cairo_move_to (cr, -half, -half);
          cairo_line_to (cr, half, -half);
          if ((net[face].tabs | net[face].folds) & edge)
            stroke_fold (cr);
          else
            stroke_cut (cr);
        }
      cairo_rotate (cr, G_PI_2);
    }
}

static void
paint_net (LwDesign *design, cairo_t *cr, LwPoint corner, double side)
{
  const LwDice *dice = &design->rules.dice;
  LwRect inside = { -0.44 * side, -0.44 * side, 0.88 * side, 0.88 * side };

  for (int face = 0; face < CUBE_FACES; face++)
    {
      cairo_save (cr);
      cairo_translate (cr, corner.x + net[face].centre.x * side,
                       corner.y + (net[face].centre.y + TAB) * side);
      lw_die_paint (dice->faces[face % dice->n_faces], get_highest_face (dice), design, cr, inside);
      paint_edges (face, side, cr);
      cairo_restore (cr);
    }
}

static double
fit_side (int across, int down, LwRect area)
{
  double side = MIN (area.width / (across * (NET_WIDTH + NET_GAP) - NET_GAP),
                     area.height / (down * (NET_HEIGHT + NET_GAP) - NET_GAP));

  return MIN (side, MAX_CUBE_SIDE);
}

static void
paint_nets (LwDesign *design, cairo_t *cr, LwRect area)
{
  const LwDice *dice = &design->rules.dice;
  gboolean two_rows = dice->count > 2 && fit_side (2, 2, area) > fit_side (dice->count, 1, area);
  int across = two_rows ? 2 : dice->count;
  double side = fit_side (across, two_rows ? 2 : 1, area);
  double left = area.x + (area.width - (across * (NET_WIDTH + NET_GAP) - NET_GAP) * side) / 2;

  for (int die = 0; die < dice->count; die++)
    {
      int column = die % across;
      int row = die / across;
      LwPoint corner = { left + column * (NET_WIDTH + NET_GAP) * side,
                         area.y + row * (NET_HEIGHT + NET_GAP) * side };

      paint_net (design, cr, corner, side);
    }
}

/* The sectors have the colours of the squares. With three or more of them, the last never repeats
 * that of its neighbour, the first. */
static LwRgb
get_sector_colour (int sector, int n_sectors, const LwPalette *palette)
{
  int index = sector % palette->n_tiles;

  return palette->tiles[sector == n_sectors - 1 && index == 0 && palette->n_tiles > 2 ? 1 : index];
}

/* Numbers stay upright while there is room, and lie along their sectors once those are narrow. */
static void
paint_sector_number (const LwDice *dice,
                     int sector,
                     double radius,
                     LwRgb ink,
                     PangoLayout *layout,
                     cairo_t *cr)
{
  g_autofree char *number = g_strdup_printf ("%d", dice->faces[sector]);
  gboolean upright = dice->n_faces <= MAX_UPRIGHT_SECTORS;
  double angle = 2 * G_PI * (sector + 0.5) / dice->n_faces - G_PI_2;
  double distance = radius * (dice->n_faces <= 8 ? 0.66 : upright ? 0.8 : 0.88);
  double arc = 2 * G_PI * distance / dice->n_faces;
  LwType type = {
    .size = MIN (0.26 * radius, arc * (upright ? 0.55 : 0.72)),
    .ink = ink,
    .bold = TRUE,
    .align = PANGO_ALIGN_CENTER,
  };
  double height = lw_type_set (layout, type, number, LW_TYPE_UNLIMITED).y;

  cairo_save (cr);
  cairo_translate (cr, distance * cos (angle), distance * sin (angle));
  if (!upright)
    cairo_rotate (cr, cos (angle) < 0 ? angle + G_PI : angle);
  lw_type_show (layout, type, number, cr, (LwPoint){ 0, -height / 2 }, LW_TYPE_UNLIMITED);
  cairo_restore (cr);
}

static void
paint_spinner (LwDesign *design, cairo_t *cr, LwRect area)
{
  const LwDice *dice = &design->rules.dice;
  LwPalette palette = lw_palette_for (design, LW_STYLE_LIGHT);
  g_autoptr (PangoLayout) layout = lw_type_new_layout (palette.font);
  double radius = MIN (area.width, area.height) / 2;
  double sweep = 2 * G_PI / dice->n_faces;

  cairo_translate (cr, area.x + area.width / 2, area.y + radius);
  for (int sector = 0; sector < dice->n_faces; sector++)
    {
      LwRgb colour = get_sector_colour (sector, dice->n_faces, &palette);
      LwRgb ink = lw_palette_get_ink (&palette, colour);

      cairo_move_to (cr, 0, 0);
      cairo_arc (cr, 0, 0, radius, sector * sweep - G_PI_2, (sector + 1) * sweep - G_PI_2);
      cairo_close_path (cr);
      lw_draw_outlined (cr, colour, ink, SPOKE_WIDTH);
      paint_sector_number (dice, sector, radius, ink, layout, cr);
    }

  lw_draw_circle (cr, (LwPoint){ 0, 0 }, radius);
  stroke_cut (cr);
  lw_draw_circle (cr, (LwPoint){ 0, 0 }, 0.16 * radius);
  lw_draw_outlined (cr, LW_WHITE, LW_BLACK, SPOKE_WIDTH);
  lw_draw_circle (cr, (LwPoint){ 0, 0 }, 1.6);
  lw_draw_fill (cr, LW_BLACK);
}

/* A net for each die, or one spinner. Every face is as likely as it is on the real dice. */
static void
paint_dice (cairo_t *cr, LwRect area, gpointer data)
{
  LwDesign *design = data;
  const LwDice *dice = &design->rules.dice;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (are_cubes (dice))
    paint_nets (design, cr, area);
  else
    paint_spinner (design, cr, area);
  cairo_restore (cr);
}

/* A strip that folds into a tent: a foot, a side, the other side upside down, and a foot. */
static void
paint_piece (int seat, LwDesign *design, cairo_t *cr, LwRect strip)
{
  double side = strip.height / 2 - FOOT_HEIGHT;
  double size = 0.84 * MIN (strip.width, side);

  cairo_save (cr);
  cairo_translate (cr, strip.x + strip.width / 2, strip.y + strip.height / 2);
  for (int half = 0; half < 2; half++)
    {
      lw_pawn_paint (seat, design, cr, (LwRect){ -size / 2, (side - size) / 2, size, size });
      cairo_rectangle (cr, -strip.width / 2, side, strip.width, FOOT_HEIGHT);
      lw_draw_fill (cr, LW_INK_GLUE);
      cairo_move_to (cr, -strip.width / 2, side);
      cairo_rel_line_to (cr, strip.width, 0);
      stroke_fold (cr);
      cairo_rotate (cr, G_PI);
    }
  cairo_move_to (cr, -strip.width / 2, 0);
  cairo_rel_line_to (cr, strip.width, 0);
  stroke_fold (cr);
  cairo_restore (cr);

  cairo_rectangle (cr, strip.x, strip.y, strip.width, strip.height);
  stroke_cut (cr);
}

static void
paint_pieces (cairo_t *cr, LwRect area, gpointer data)
{
  LwDesign *design = data;
  double pitch = (area.width - PIECE_WIDTH) / (LW_MAX_PLAYERS - 1);

  for (int seat = 0; seat < LW_MAX_PLAYERS; seat++)
    paint_piece (seat, design, cr,
                 (LwRect){ area.x + seat * pitch, area.y, PIECE_WIDTH, area.height });
}

static void
add_dice (LwFlow *flow, LwDesign *design)
{
  const LwDice *dice = &design->rules.dice;

  if (are_cubes (dice))
    {
      lw_flow_add_heading (flow, ngettext ("Die to make", "Dice to make", dice->count),
                           ADVICE_HEIGHT + MIN_DICE_HEIGHT);
      lw_flow_add_text (flow, LW_TYPE_NOTE,
                        _ ("Cut along the solid lines, fold along the dashed ones, and glue the "
                           "grey tabs inside."));
    }
  else
    {
      g_autofree char *spins
          /* Translators: %d is 2, 3 or 4. */
          = g_strdup_printf (_ ("Spin %d times for each throw, once for each die."), dice->count);

      lw_flow_add_heading (flow, _ ("Spinner"), 2 * ADVICE_HEIGHT + MIN_DICE_HEIGHT);
      lw_flow_add_text (flow, LW_TYPE_NOTE,
                        _ ("Hold a paper clip on the middle with the point of a pencil, and flick "
                           "it round."));
      if (dice->count > 1)
        lw_flow_add_text (flow, LW_TYPE_NOTE, spins);
    }
  lw_flow_add_picture (flow, MIN (lw_flow_get_room (flow).height, MAX_DICE_HEIGHT), paint_dice,
                       (gpointer) design);
}

void
lw_cut_outs_add (LwFlow *flow, LwDesign *design)
{
  LwType title = LW_TYPE_TITLE;

  lw_banner_dress (flow, design, LW_TYPE_BODY.size);
  title.one_line = TRUE;
  if (*design->title != '\0')
    lw_flow_add_text (flow, title, design->title);
  lw_flow_add_heading (flow, _ ("How to play"), 0);
  lw_leaflet_add (flow, design);

  lw_flow_add_heading (flow, _ ("Pieces"), ADVICE_HEIGHT + PIECES_HEIGHT);
  lw_flow_add_text (
      flow, LW_TYPE_NOTE,
      _ ("Cut out a strip, fold it into a tent, and glue one grey end on the other."));
  lw_flow_add_picture (flow, PIECES_HEIGHT, paint_pieces, (gpointer) design);

  add_dice (flow, design);
}
