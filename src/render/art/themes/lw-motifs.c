/* The motifs of the painted theme. All are drawn in the square from -1 to 1. */

#include "render/art/themes/lw-motifs-private.h"

#include <math.h>

#define LINE 0.045
#define ORIGIN ((LwPoint){ 0, 0 })

/* Adds a pointed petal that grows from the origin, at @angle from the upright. */
static void
trace_petal (cairo_t *cr, double angle, double length, double width)
{
  static const LwPoint petal[] = { { 0, 0 },     { -1.3, -0.3 }, { -1, -0.72 }, { 0, -1 },
                                   { 1, -0.72 }, { 1.3, -0.3 },  { 0, 0 } };

  cairo_save (cr);
  cairo_rotate (cr, angle);
  cairo_scale (cr, width, length);
  lw_draw_curves (cr, petal, G_N_ELEMENTS (petal));
  cairo_close_path (cr);
  cairo_restore (cr);
}

void
lw_motif_paint_lotus (cairo_t *cr, LwPoint centre, double radius)
{
  lw_draw_enter_square (cr, lw_rect_around (centre, radius));
  cairo_translate (cr, 0, 0.6);
  /* From the outermost pair in, so that each lies over the last. */
  for (int pair = 3; pair >= 0; pair--)
    for (int side = pair > 0 ? -1 : 1; side <= 1; side += 2)
      {
        double angle = side * 0.5 * pair;
        double length = 1.42 - 0.13 * pair;

        trace_petal (cr, angle, length, 0.4 - 0.03 * pair);
        lw_draw_outlined (cr, LW_PIGMENT_ROSE, LW_PIGMENT_SOOT, LINE);
        trace_petal (cr, angle, 0.76 * length, 0.26 - 0.02 * pair);
        lw_draw_fill (cr, lw_rgb_mix (LW_IVORY, LW_PIGMENT_ROSE, 0.12 * pair));
      }
  cairo_arc (cr, 0, -0.06, 0.22, 0, G_PI);
  cairo_close_path (cr);
  lw_draw_outlined (cr, LW_PIGMENT_GREEN, LW_PIGMENT_SOOT, LINE);
  cairo_restore (cr);
}

void
lw_motif_paint_rosette (cairo_t *cr, LwPoint centre, double radius, LwRgb petals, LwRgb eye)
{
  const int count = 8;

  lw_draw_enter_square (cr, lw_rect_around (centre, radius));
  for (int i = 0; i < count; i++)
    trace_petal (cr, 2 * G_PI * i / count, 1, 0.29);
  lw_draw_outlined (cr, petals, LW_PIGMENT_SOOT, LINE);
  lw_draw_circle (cr, ORIGIN, 0.3);
  lw_draw_outlined (cr, eye, LW_PIGMENT_SOOT, LINE);
  cairo_restore (cr);
}

void
lw_motif_paint_leaf (cairo_t *cr, LwPoint centre, double radius, double angle)
{
  lw_draw_enter_square (cr, lw_rect_around (centre, radius));
  cairo_rotate (cr, angle);
  cairo_translate (cr, 0, 1);
  trace_petal (cr, 0, 2, 0.52);
  lw_draw_line (cr, ORIGIN, (LwPoint){ 0, -1.3 });
  lw_draw_outlined (cr, LW_PIGMENT_GREEN, LW_PIGMENT_SOOT, 1.5 * LINE);
  cairo_restore (cr);
}

void
lw_motif_paint_lily_pad (cairo_t *cr, LwPoint centre, double radius)
{
  const int veins = 11;

  lw_draw_enter_square (cr, lw_rect_around (centre, radius));
  cairo_scale (cr, 1, 0.6);
  cairo_move_to (cr, 0, 0);
  cairo_arc (cr, 0, 0, 1, 1.25, 0.9);
  cairo_close_path (cr);
  lw_draw_outlined (cr, LW_PIGMENT_GREEN, LW_PIGMENT_SOOT, LINE);
  for (int i = 1; i < veins; i++)
    {
      double angle = 1.07 + 2 * G_PI * i / veins;

      lw_draw_line (cr, ORIGIN, (LwPoint){ 0.8 * cos (angle), 0.8 * sin (angle) });
    }
  lw_draw_stroke (cr, lw_rgb_mix (LW_PIGMENT_GREEN, LW_IVORY, 0.45), LINE);
  cairo_restore (cr);
}

void
lw_motif_paint_sun (cairo_t *cr, LwPoint centre, double radius)
{
  lw_draw_enter_square (cr, lw_rect_around (centre, radius));
  lw_draw_star (cr, ORIGIN, 16, 1, 0.62);
  lw_draw_fill (cr, LW_PIGMENT_GOLD);
  lw_draw_circle (cr, ORIGIN, 0.58);
  lw_draw_outlined (cr, LW_PIGMENT_VERMILION, LW_PIGMENT_SOOT, LINE);
  lw_motif_paint_rosette (cr, ORIGIN, 0.46, LW_PIGMENT_GOLD, LW_IVORY);
  cairo_restore (cr);
}

void
lw_motif_paint_moon (cairo_t *cr, LwPoint centre, double radius)
{
  lw_draw_enter_square (cr, lw_rect_around (centre, radius));
  cairo_rotate (cr, 0.9);
  cairo_arc (cr, 0, 0, 0.8, -2.3, 2.3);
  cairo_arc_negative (cr, -0.265, 0, 0.654, 1.993, -1.993);
  cairo_close_path (cr);
  lw_draw_outlined (cr, LW_IVORY, LW_PIGMENT_SOOT, LINE);
  cairo_restore (cr);
}

void
lw_motif_paint_cloud (cairo_t *cr, LwPoint centre, double radius)
{
  /* The middle of each curl along the cloud, which is also about how large it is. */
  static const LwPoint curls[] = { { -0.52, 0.15 }, { 0.5, 0.17 }, { 0.18, 0.25 }, { -0.2, 0.3 } };
  const LwRgb body = lw_rgb_mix (LW_PIGMENT_INDIGO, LW_IVORY, 0.3);
  const LwRgb edge = lw_rgb_mix (LW_PIGMENT_INDIGO, LW_IVORY, 0.85);

  lw_draw_enter_square (cr, lw_rect_around (centre, radius));
  cairo_translate (cr, 0, 0.25);
  for (gsize i = 0; i < G_N_ELEMENTS (curls); i++)
    {
      double size = curls[i].y;

      lw_draw_circle (cr, (LwPoint){ curls[i].x, -size }, size);
      lw_draw_fill (cr, body);
      cairo_arc (cr, curls[i].x, -size, size, G_PI_2, 2 * G_PI);
      cairo_arc (cr, curls[i].x + 0.42 * size, -size, 0.58 * size, 0, G_PI);
      cairo_arc (cr, curls[i].x + 0.12 * size, -size, 0.28 * size, G_PI, 2 * G_PI);
      lw_draw_stroke (cr, edge, 0.7 * LINE);
    }
  lw_draw_line (cr, (LwPoint){ -1, 0 }, (LwPoint){ 1, 0 });
  lw_draw_stroke (cr, edge, 0.7 * LINE);
  cairo_restore (cr);
}
