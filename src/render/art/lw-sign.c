/* The signs of special squares: a die in a turning arrow, a sleeper, an arrow with a count, and a
 * house. Each is a sticker with a pale rim, which sets it off from any tile, snake or heat map. All
 * are drawn in the square from -1 to 1. */

#include "render/art/lw-sign-private.h"

#include <math.h>

#define LINE 0.06
#define RIM 0.26
#define SNORE 0.26
#define MOON_RAYS 16
#define ORIGIN ((LwPoint){ 0, 0 })

typedef struct
{
  cairo_t *cr;
  LwRgb own; /* the colour of the effect */
  LwRgb bright;
  LwRgb paper;
  LwRgb ink;
  gboolean painted; /* the sleeper is the moon, and the house a shrine */
} Pen;

static void
paint_rim (const Pen *pen)
{
  lw_draw_outlined (pen->cr, pen->paper, pen->paper, RIM);
}

/* Fills the current path, and outlines it as one shape even where its parts overlap. */
static void
paint_shape (const Pen *pen, LwRgb colour)
{
  lw_draw_set_colour (pen->cr, pen->ink, 1);
  cairo_set_line_width (pen->cr, 2 * LINE);
  lw_draw_stroke_and_keep (pen->cr);
  lw_draw_fill (pen->cr, colour);
}

/* Runs clockwise nearly all the way round, with its head at the top. */
static void
trace_turning_arrow (cairo_t *cr)
{
  const double tail = -0.5;
  const double neck = 1.5 * G_PI;

  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0.05, 0.83, tail, neck);
  cairo_line_to (cr, 0, -0.96);
  cairo_line_to (cr, 0.44, -0.66);
  cairo_line_to (cr, 0, -0.4);
  cairo_arc_negative (cr, 0, 0.05, 0.62, neck, tail);
  cairo_close_path (cr);
}

static void
paint_again (const Pen *pen)
{
  cairo_t *cr = pen->cr;

  lw_draw_circle (cr, (LwPoint){ 0, 0.05 }, 0.83);
  paint_rim (pen);
  trace_turning_arrow (cr);
  paint_rim (pen);

  cairo_save (cr);
  cairo_translate (cr, 0, 0.09);
  cairo_rotate (cr, -0.22);
  lw_draw_rounded (cr, lw_rect_around (ORIGIN, 0.33), 0.1);
  paint_shape (pen, pen->own);
  for (int pip = 0; pip < 9; pip += 2)
    {
      int row = pip / 3;

      lw_draw_circle (cr, (LwPoint){ 0.18 * (pip % 3 - 1), 0.18 * (row - 1) }, 0.075);
    }
  lw_draw_fill (cr, pen->own != pen->paper ? pen->paper : pen->ink);
  cairo_restore (cr);

  trace_turning_arrow (cr);
  paint_shape (pen, pen->bright);
}

static void
trace_nightcap (cairo_t *cr)
{
  cairo_move_to (cr, -0.68, -0.2);
  cairo_curve_to (cr, -0.66, -0.9, 0.1, -1.05, 0.5, -0.78);
  cairo_curve_to (cr, 0.72, -0.62, 0.82, -0.4, 0.82, -0.1);
  cairo_line_to (cr, 0.54, -0.2);
  cairo_curve_to (cr, 0.2, -0.4, -0.34, -0.4, -0.68, -0.2);
  cairo_close_path (cr);
}

/* Returns the middle of a snore. They lie in a row, one for each turn, to be counted. */
static LwPoint
place_snore (int turn)
{
  return (LwPoint){ -0.66 + 2.25 * SNORE * turn, 0.72 };
}

static void
paint_miss (const Pen *pen, int turns)
{
  cairo_t *cr = pen->cr;
  const LwPoint face = { -0.07, 0.04 };
  const LwPoint bobble = { 0.8, 0.02 };

  cairo_translate (cr, 0, -0.08);
  lw_draw_circle (cr, face, 0.66);
  if (pen->painted)
    lw_draw_star (cr, face, MOON_RAYS, 0.84, 0.68);
  else
    {
      trace_nightcap (cr);
      lw_draw_circle (cr, bobble, 0.13);
    }
  for (int turn = 0; turn < turns; turn++)
    lw_draw_circle (cr, place_snore (turn), SNORE);
  paint_rim (pen);

  if (pen->painted)
    {
      lw_draw_star (cr, face, MOON_RAYS, 0.84, 0.68);
      paint_shape (pen, pen->bright);
      lw_draw_circle (cr, face, 0.58);
      paint_shape (pen, pen->paper);
    }
  else
    {
      lw_draw_circle (cr, face, 0.66);
      paint_shape (pen, pen->bright);
      trace_nightcap (cr);
      paint_shape (pen, lw_rgb_mix (pen->own, pen->paper, 0.4));
      lw_draw_circle (cr, bobble, 0.13);
      paint_shape (pen, pen->paper);
    }

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, face.x + 0.28 * side, -0.06, 0.17, 0.35, G_PI - 0.35);
    }
  lw_draw_stroke (cr, pen->ink, 0.08);
  lw_draw_circle (cr, (LwPoint){ face.x, 0.31 }, 0.085);
  lw_draw_fill (cr, pen->ink);

  for (int turn = 0; turn < turns; turn++)
    {
      LwPoint centre = place_snore (turn);

      lw_draw_circle (cr, centre, SNORE);
      lw_draw_fill (cr, pen->ink);
      cairo_move_to (cr, centre.x - 0.1, centre.y - 0.11);
      cairo_rel_line_to (cr, 0.2, 0);
      cairo_rel_line_to (cr, -0.2, 0.22);
      cairo_rel_line_to (cr, 0.2, 0);
      lw_draw_stroke (cr, pen->paper, 0.075);
    }
}

static void
paint_home (const Pen *pen)
{
  static const LwPoint roof[] = { { 0, -0.86 }, { 0.88, -0.04 }, { -0.88, -0.04 } };
  const LwRect walls = { -0.6, -0.1, 1.2, 0.88 };
  const LwRect chimney = { 0.36, -0.76, 0.22, 0.5 };
  cairo_t *cr = pen->cr;

  lw_draw_polygon (cr, roof, G_N_ELEMENTS (roof));
  lw_draw_rounded (cr, walls, 0);
  lw_draw_rounded (cr, chimney, 0);
  paint_rim (pen);

  lw_draw_rounded (cr, walls, 0);
  lw_draw_rounded (cr, chimney, 0);
  paint_shape (pen, pen->paper);
  lw_draw_polygon (cr, roof, G_N_ELEMENTS (roof));
  paint_shape (pen, pen->bright);
  lw_draw_rounded (cr, (LwRect){ -0.38, 0.22, 0.3, 0.56 }, 0);
  paint_shape (pen, pen->own);
  lw_draw_rounded (cr, (LwRect){ 0.16, 0.22, 0.24, 0.24 }, 0);
  paint_shape (pen, pen->bright);
}

static void
paint_shrine (const Pen *pen)
{
  static const LwPoint dome[] = { { -0.5, -0.04 }, { -0.85, -0.6 }, { -0.15, -0.62 }, { 0, -0.88 },
                                  { 0.15, -0.62 }, { 0.85, -0.6 },  { 0.5, -0.04 } };
  static const LwPoint door[] = { { -0.26, 0.8 }, { -0.3, 0.4 }, { -0.26, 0.42 }, { 0, 0.26 },
                                  { 0.26, 0.42 }, { 0.3, 0.4 },  { 0.26, 0.8 } };
  const LwRect walls = { -0.56, 0, 1.12, 0.8 };
  const LwRect eaves = { -0.78, -0.06, 1.56, 0.13 };
  cairo_t *cr = pen->cr;

  lw_draw_curves (cr, dome, G_N_ELEMENTS (dome));
  lw_draw_rounded (cr, walls, 0);
  lw_draw_rounded (cr, eaves, 0);
  paint_rim (pen);

  lw_draw_rounded (cr, walls, 0);
  paint_shape (pen, pen->paper);
  lw_draw_curves (cr, dome, G_N_ELEMENTS (dome));
  paint_shape (pen, pen->bright);
  lw_draw_rounded (cr, eaves, 0);
  paint_shape (pen, pen->bright);
  lw_draw_curves (cr, door, G_N_ELEMENTS (door));
  paint_shape (pen, pen->own);
}

/* Each traces an arrow that ends pointing to the right, and returns where its count goes. */
static LwPoint
trace_straight_arrow (cairo_t *cr)
{
  static const LwPoint outline[] = { { -0.86, -0.44 }, { 0.1, -0.44 }, { 0.1, -0.84 }, { 0.94, 0 },
                                     { 0.1, 0.84 },    { 0.1, 0.44 },  { -0.86, 0.44 } };

  lw_draw_polygon (cr, outline, G_N_ELEMENTS (outline));
  return (LwPoint){ -0.16, 0 };
}

/* This one begins upwards. */
static LwPoint
trace_bent_arrow (cairo_t *cr)
{
  cairo_move_to (cr, -0.8, 0.88);
  cairo_line_to (cr, -0.8, 0.16);
  cairo_curve_to (cr, -0.8, -0.32, -0.44, -0.6, 0, -0.6);
  cairo_line_to (cr, 0.26, -0.6);
  cairo_line_to (cr, 0.26, -0.92);
  cairo_line_to (cr, 0.94, -0.28);
  cairo_line_to (cr, 0.26, 0.36);
  cairo_line_to (cr, 0.26, 0.04);
  cairo_curve_to (cr, 0.12, 0.04, 0.06, 0.1, 0.06, 0.24);
  cairo_line_to (cr, 0.06, 0.88);
  cairo_close_path (cr);
  return (LwPoint){ -0.36, 0.32 };
}

/* Returns the way from @square to the @next, on the page, with a length of 1. */
static LwPoint
get_step (const LwGeometry *geometry, int square, int next)
{
  LwCell from = lw_geometry_get_cell (geometry, square);
  LwCell to = lw_geometry_get_cell (geometry, next);

  return (LwPoint){ to.column - from.column, from.row - to.row };
}

/* The arrow shows how the piece sets off: along its row, or round the corner into the next. */
static void
paint_go (const Pen *pen,
          const LwJump *jump,
          const LwGeometry *geometry,
          const LwLettering *lettering)
{
  cairo_t *cr = pen->cr;
  int count = ABS (jump->to - jump->from);
  int next = jump->from + (jump->to > jump->from ? 1 : -1);
  LwPoint first = get_step (geometry, jump->from, next);
  LwPoint second = count > 1 ? get_step (geometry, next, 2 * next - jump->from) : first;
  gboolean bent = first.y != 0 && second.x != 0;
  cairo_matrix_t turn = bent ? (cairo_matrix_t){ .xx = second.x, .yy = -first.y }
                             : (cairo_matrix_t){ first.x, first.y, -first.y, first.x };
  double room = bent || first.y != 0 ? 0.8 : 1.25;
  double size = fmin (0.95, room / lw_lettering_measure_number (lettering, count, 1).width);
  LwPoint (*trace) (cairo_t *) = bent ? trace_bent_arrow : trace_straight_arrow;
  LwPoint centre;

  cairo_save (cr);
  cairo_transform (cr, &turn);
  trace (cr);
  paint_rim (pen);
  centre = trace (cr);
  paint_shape (pen, pen->bright);
  cairo_restore (cr);

  cairo_matrix_transform_point (&turn, &centre.x, &centre.y);
  lw_lettering_show_number (lettering, cr, count, size, centre, pen->ink);
}

void
lw_sign_paint (const LwJump *jump,
               const LwGeometry *geometry,
               const LwPalette *palette,
               const LwLettering *lettering,
               cairo_t *cr,
               LwRect area)
{
  LwCoat coat = lw_palette_get_coat (palette, jump, FALSE);
  LwRgb paper = palette->theme == LW_THEME_PAINTED ? LW_IVORY : LW_WHITE;
  Pen pen = { cr,           coat.body,
              coat.pattern, palette->line_art ? palette->ground : paper,
              coat.outline, palette->theme == LW_THEME_PAINTED };

  lw_draw_enter_square (cr, area);
  if (jump->kind == LW_AGAIN)
    paint_again (&pen);
  else if (jump->kind == LW_MISS)
    paint_miss (&pen, CLAMP (jump->turns, 1, LW_MAX_MISSED_TURNS));
  else if (lw_sign_leads_home (geometry, jump))
    (pen.painted ? paint_shrine : paint_home) (&pen);
  else
    paint_go (&pen, jump, geometry, lettering);
  cairo_restore (cr);
}
