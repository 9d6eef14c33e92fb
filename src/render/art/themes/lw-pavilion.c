/* The heaven of the painted theme: a marble pavilion over the goal, between the sun and the moon.
 * Lengths are in heights of the sky, with the origin on the top of the squares. */

#include <math.h>

#include "render/art/themes/lw-motifs-private.h"

#define LINE 0.013
#define MERLON 0.2

/* How far the pavilion reaches to each side, alone and with its two kiosks. */
#define REACH 0.75
#define WIDE_REACH 1.55

#define MAX_SKY_WIDTH 200

static void
paint_part (cairo_t *cr, LwRgb colour)
{
  lw_draw_outlined (cr, colour, LW_PIGMENT_SOOT, LINE);
}

/* An arch of five cusps, open to the ground. */
static void
trace_arch (cairo_t *cr, double half_width)
{
  static const LwPoint arch[] = {
    { -1, 0 },        { -1, -0.1 },     { -1, -0.1 },    { -1, -0.2 },     { -1.16, -0.25 },
    { -1, -0.31 },    { -0.76, -0.29 }, { -0.8, -0.36 }, { -0.56, -0.39 }, { -0.38, -0.35 },
    { -0.36, -0.41 }, { -0.1, -0.41 },  { 0, -0.45 },    { 0.1, -0.41 },   { 0.36, -0.41 },
    { 0.38, -0.35 },  { 0.56, -0.39 },  { 0.8, -0.36 },  { 0.76, -0.29 },  { 1, -0.31 },
    { 1.16, -0.25 },  { 1, -0.2 },      { 1, -0.1 },     { 1, -0.1 },      { 1, 0 },
  };

  cairo_save (cr);
  cairo_scale (cr, half_width, 1);
  lw_draw_curves (cr, arch, G_N_ELEMENTS (arch));
  cairo_close_path (cr);
  cairo_restore (cr);
}

static void
paint_dome (cairo_t *cr, LwRgb colour)
{
  static const LwPoint dome[] = {
    { -0.34, 0 },     { -0.5, -0.16 }, { -0.4, -0.34 }, { -0.17, -0.41 }, { -0.08, -0.44 },
    { -0.02, -0.46 }, { 0, -0.51 },    { 0.02, -0.46 }, { 0.08, -0.44 },  { 0.17, -0.41 },
    { 0.4, -0.34 },   { 0.5, -0.16 },  { 0.34, 0 },
  };

  lw_draw_line (cr, (LwPoint){ 0, -0.5 }, (LwPoint){ 0, -0.68 });
  lw_draw_stroke (cr, LW_PIGMENT_GOLD, 1.5 * LINE);
  lw_draw_circle (cr, (LwPoint){ 0, -0.545 }, 0.042);
  lw_draw_circle (cr, (LwPoint){ 0, -0.615 }, 0.026);
  paint_part (cr, LW_PIGMENT_GOLD);

  /* Narrower copies make the ribs. */
  for (int rib = 0; rib < 4; rib++)
    {
      static const double widths[] = { 1, 0.8, 0.52, 0.18 };

      cairo_save (cr);
      cairo_scale (cr, widths[rib], 1);
      lw_draw_curves (cr, dome, G_N_ELEMENTS (dome));
      cairo_restore (cr);
      paint_part (cr, lw_rgb_mix (colour, LW_WHITE, rib % 2 * 0.35));
    }
}

/* A domed kiosk, @size times as large as the one over the goal. */
static void
paint_kiosk (cairo_t *cr, double x, double size, LwRgb dome)
{
  static const LwPoint eaves[] = { { -0.7, -0.5 }, { -0.52, -0.6 }, { 0.52, -0.6 }, { 0.7, -0.5 } };

  cairo_save (cr);
  cairo_translate (cr, x, 0);
  cairo_scale (cr, size, size);

  cairo_rectangle (cr, -0.53, -0.5, 1.06, 0.5);
  paint_part (cr, LW_IVORY);
  trace_arch (cr, 0.37);
  paint_part (cr, LW_PIGMENT_VERMILION);
  for (int side = -1; side <= 1; side += 2)
    lw_draw_circle (cr, (LwPoint){ 0.42 * side, -0.41 }, 0.035);
  paint_part (cr, LW_PIGMENT_GREEN);
  lw_motif_paint_lotus (cr, (LwPoint){ 0, -0.18 }, 0.2);

  lw_draw_polygon (cr, eaves, G_N_ELEMENTS (eaves));
  paint_part (cr, LW_PIGMENT_GOLD);
  for (int i = -5; i <= 5; i++)
    lw_draw_line (cr, (LwPoint){ 0.7 * i / 6, -0.5 }, (LwPoint){ 0.52 * i / 6, -0.6 });
  lw_draw_stroke (cr, LW_PIGMENT_SOOT, 0.6 * LINE);
  cairo_rectangle (cr, -0.4, -0.67, 0.8, 0.07);
  paint_part (cr, LW_IVORY);
  cairo_translate (cr, 0, -0.67);
  paint_dome (cr, dome);
  cairo_restore (cr);
}

static void
paint_parapet (cairo_t *cr, double left, double right)
{
  int count = MAX (1, (int) lround ((right - left) / MERLON));
  double step = (right - left) / count;

  cairo_move_to (cr, left, 0);
  for (int i = 0; i < count; i++)
    {
      double x = left + (i + 0.5) * step;

      cairo_line_to (cr, x - 0.5 * step, -0.05);
      cairo_line_to (cr, x - 0.34 * step, -0.05);
      cairo_curve_to (cr, x - 0.55 * step, -0.14, x - 0.1 * step, -0.15, x, -0.19);
      cairo_curve_to (cr, x + 0.1 * step, -0.15, x + 0.55 * step, -0.14, x + 0.34 * step, -0.05);
    }
  cairo_line_to (cr, right, -0.05);
  cairo_line_to (cr, right, 0);
  cairo_close_path (cr);
  paint_part (cr, LW_IVORY);
}

/* Spreads clouds and stars from @left to @right, with the @sun or the moon, or both, among them. */
static void
paint_weather (cairo_t *cr, double left, double right, gboolean sun, gboolean moon)
{
  int count = (int) ((right - left) / 1.15);
  double step = (right - left) / MAX (count, 1);
  int sun_at = moon ? count / 4 : count / 2;
  int moon_at = count - 1 - (sun ? count / 4 : count / 2);

  for (int i = 0; i < count; i++)
    {
      double x = left + (i + 0.5) * step;

      if (sun && i == sun_at)
        lw_motif_paint_sun (cr, (LwPoint){ x, -0.59 }, 0.34);
      else if (moon && i == moon_at)
        lw_motif_paint_moon (cr, (LwPoint){ x, -0.61 }, 0.32);
      else
        lw_motif_paint_cloud (cr, (LwPoint){ x, i % 2 == 0 ? -0.52 : -0.66 }, 0.46);

      lw_draw_star (cr, (LwPoint){ x - 0.42 * step, i % 2 == 0 ? -0.8 : -0.36 }, 4, 0.06, 0.02);
      lw_draw_star (cr, (LwPoint){ x + 0.36 * step, i % 2 == 0 ? -0.86 : -0.32 }, 4, 0.04, 0.015);
      lw_draw_fill (cr, LW_PIGMENT_GOLD);
    }
}

void
lw_pavilion_paint (const LwCanvas *canvas, LwRect sky)
{
  const LwGeometry *geometry = &canvas->geometry;
  cairo_t *cr = canvas->cr;
  LwRect row = lw_geometry_get_top_row (geometry);
  LwPoint goal = lw_geometry_get_place (geometry, geometry->goal, LW_PLACE_MIDDLE);
  gboolean on_top = lw_geometry_get_cell (geometry, geometry->goal).row == geometry->rows - 1;
  double width = sky.width / sky.height;
  double x = fmin (fmax ((goal.x - sky.x) / sky.height, 0.55), width - 0.55);
  gboolean wide = x - WIDE_REACH > (row.x - sky.x) / sky.height
                  && x + WIDE_REACH < (row.x + row.width - sky.x) / sky.height;
  double reach = wide ? WIDE_REACH : REACH;

  cairo_save (cr);
  cairo_translate (cr, sky.x, sky.y + sky.height);
  cairo_scale (cr, sky.height, sky.height);
  if (canvas->scene->design->look.background == NULL && width < MAX_SKY_WIDTH)
    {
      /* The wider side of the pavilion has both lights, unless each side has room for one. */
      gboolean left = on_top && x - reach > 1.2;
      gboolean right = !on_top || width - x - reach > 1.2;

      if (left)
        paint_weather (cr, 0, x - reach, TRUE, !right);
      if (right)
        paint_weather (cr, on_top ? x + reach : 0, width, !left, TRUE);
      paint_parapet (cr, (row.x - sky.x) / sky.height, (row.x + row.width - sky.x) / sky.height);
    }
  for (int side = -1; side <= 1 && on_top && wide; side += 2)
    paint_kiosk (cr, x + side * 1.08, 0.6, LW_IVORY);
  if (on_top)
    paint_kiosk (cr, x, 0.96, LW_PIGMENT_GOLD);
  cairo_restore (cr);
}
