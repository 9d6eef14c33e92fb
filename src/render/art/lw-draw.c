/* Colours, shapes and text, beyond what cairo has. */

#include "render/art/lw-draw.h"

#include <math.h>

#include "render/art/svg/lw-svg-ink-private.h"

enum
{
  RED = 16,
  GREEN = 8,
  BLUE = 0,
};

static double
get_channel (LwRgb colour, int shift)
{
  return ((colour >> shift) & 0xff) / 255.0;
}

LwRgb
lw_rgb_mix (LwRgb from, LwRgb to, double share)
{
  LwRgb mixed = 0;

  for (int shift = BLUE; shift <= RED; shift += 8)
    {
      double value = get_channel (from, shift) * (1 - share) + get_channel (to, shift) * share;

      mixed |= (LwRgb) lround (255 * value) << shift;
    }
  return mixed;
}

/* Undoes the curve of sRGB. */
static double
get_light (LwRgb colour, int shift)
{
  double value = get_channel (colour, shift);

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

double
lw_rgb_get_luminance (LwRgb colour)
{
  return 0.2126 * get_light (colour, RED) + 0.7152 * get_light (colour, GREEN)
         + 0.0722 * get_light (colour, BLUE);
}

double
lw_rgb_get_contrast (LwRgb a, LwRgb b)
{
  double ratio = (lw_rgb_get_luminance (a) + 0.05) / (lw_rgb_get_luminance (b) + 0.05);

  return fmax (ratio, 1 / ratio);
}

LwRgb
lw_rgb_get_ink (LwRgb background)
{
  /* Eyes prefer white a little past where the contrast ratios are equal. */
  return lw_rgb_get_luminance (background) > 0.24 ? 0x11131c : LW_WHITE;
}

void
lw_draw_set_colour (cairo_t *cr, LwRgb colour, double alpha)
{
  cairo_set_source_rgba (cr, get_channel (colour, RED), get_channel (colour, GREEN),
                         get_channel (colour, BLUE), alpha);
}

void
lw_draw_fill_path (cairo_t *cr)
{
  if (lw_svg_is_writing (cr))
    lw_svg_fill (cr);
  else
    cairo_fill_preserve (cr);
  cairo_new_path (cr);
}

void
lw_draw_stroke_and_keep (cairo_t *cr)
{
  if (lw_svg_is_writing (cr))
    lw_svg_stroke (cr, NULL);
  else
    cairo_stroke_preserve (cr);
}

void
lw_draw_stroke_path (cairo_t *cr)
{
  lw_draw_stroke_and_keep (cr);
  cairo_new_path (cr);
}

void
lw_draw_begin_clip (cairo_t *cr)
{
  if (lw_svg_is_writing (cr))
    lw_svg_begin_clip (cr);
  cairo_save (cr);
  cairo_clip (cr);
}

void
lw_draw_end_clip (cairo_t *cr)
{
  cairo_restore (cr);
  lw_svg_end_group (cr);
}

void
lw_draw_fill (cairo_t *cr, LwRgb colour)
{
  lw_draw_set_colour (cr, colour, 1);
  lw_draw_fill_path (cr);
}

void
lw_draw_stroke (cairo_t *cr, LwRgb colour, double width)
{
  lw_draw_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, width);
  lw_draw_stroke_path (cr);
}

void
lw_draw_outlined (cairo_t *cr, LwRgb fill, LwRgb outline, double width)
{
  if (lw_svg_is_writing (cr))
    {
      lw_draw_set_colour (cr, outline, 1);
      cairo_set_line_width (cr, width);
      lw_svg_stroke (cr, &fill);
      cairo_new_path (cr);
      return;
    }
  lw_draw_set_colour (cr, fill, 1);
  cairo_fill_preserve (cr);
  lw_draw_stroke (cr, outline, width);
}

void
lw_draw_circle (cairo_t *cr, LwPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
lw_draw_rounded (cairo_t *cr, LwRect rect, double radius)
{
  /* One Bézier curve to a corner is cheaper than cairo_arc(), and as round to the eye. */
  double corner = fmin (radius, fmin (rect.width, rect.height) / 2);
  double handle = 0.4477 * corner;
  double left = rect.x;
  double top = rect.y;
  double right = rect.x + rect.width;
  double bottom = rect.y + rect.height;

  if (corner <= 0)
    {
      cairo_rectangle (cr, left, top, rect.width, rect.height);
      return;
    }
  cairo_move_to (cr, right - corner, top);
  cairo_curve_to (cr, right - handle, top, right, top + handle, right, top + corner);
  cairo_line_to (cr, right, bottom - corner);
  cairo_curve_to (cr, right, bottom - handle, right - handle, bottom, right - corner, bottom);
  cairo_line_to (cr, left + corner, bottom);
  cairo_curve_to (cr, left + handle, bottom, left, bottom - handle, left, bottom - corner);
  cairo_line_to (cr, left, top + corner);
  cairo_curve_to (cr, left, top + handle, left + handle, top, left + corner, top);
  cairo_close_path (cr);
}

void
lw_draw_star (cairo_t *cr, LwPoint centre, int points, double outer, double inner)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * points; i++)
    {
      double radius = i % 2 == 0 ? outer : inner;
      double angle = G_PI * i / points;

      if (radius > 0)
        cairo_line_to (cr, centre.x + radius * sin (angle), centre.y - radius * cos (angle));
    }
  cairo_close_path (cr);
}

void
lw_draw_line (cairo_t *cr, LwPoint from, LwPoint to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

void
lw_draw_polygon (cairo_t *cr, const LwPoint *points, int n_points)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  cairo_close_path (cr);
}

void
lw_draw_curves (cairo_t *cr, const LwPoint *points, int n_points)
{
  cairo_move_to (cr, points[0].x, points[0].y);
  for (const LwPoint *at = points + 1; at + 2 < points + n_points; at += 3)
    cairo_curve_to (cr, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
}

void
lw_draw_enter_square (cairo_t *cr, LwRect area)
{
  /* A scale of 0 would put the caller's context in error for good. */
  double radius = fmax (fmin (area.width, area.height) / 2, 1e-3);
  LwPoint centre = lw_rect_get_centre (area);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, radius, radius);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

PangoLayout *
lw_draw_new_layout (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *layout;

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);

  layout = pango_layout_new (context);
  g_object_unref (context);
  return layout;
}
