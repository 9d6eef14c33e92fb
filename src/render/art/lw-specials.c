/* Special squares on the board: where a sign stands in its square, and the way that a go leads.
 * Signs lie over the snakes and ladders, so that nothing hides what a square does. */

#include <math.h>

#include "render/art/lw-painters-private.h"
#include "render/art/lw-sign-private.h"

/* The side of a square, in pixels, from which a sign's words can be read, and under which there are
 * no numbers to keep clear of. */
#define WORDS_PIXELS 44
#define NUMBERS_PIXELS 18

/* A sign keeps this far inside its square. To get off a seam it tries so many places across and
 * down, and shrinks to no less than this. */
#define MARGIN 0.06
#define PLACES 9
#define SMALLEST_PERCENT 50

gboolean
lw_specials_have_words (const LwScene *scene)
{
  return scene->square_pixels <= 0 || scene->square_pixels >= WORDS_PIXELS;
}

/* Returns the largest sign that fits between two shares of the height of @rect, and lies as near
 * its middle as the number at the top left allows, which ends at @number. */
static LwRect
fit_sign (LwRect rect, double top, double bottom, LwPoint number)
{
  double radius = fmin ((bottom - top) * rect.height / 2, 0.42);

  while (TRUE)
    {
      double y = fmin (bottom * rect.height - radius, rect.height / 2 + 0.15);
      double below = fmax (y - number.y, 0);
      double x = below < radius ? number.x + sqrt (radius * radius - below * below) : 0;

      x = fmax (x, rect.width / 2);
      if (x + radius <= rect.width - MARGIN || radius < 0.18)
        return lw_rect_around (
            (LwPoint){ rect.x + fmin (x, rect.width - MARGIN - radius), rect.y + y }, radius);
      radius -= 0.005;
    }
}

/* Returns the largest sign near @home, and no lower in @rect, that is clear of the creases of
 * @layout and leaves the @number room to be. If it would have to be too small, it stays. */
static LwRect
step_off_creases (LwLayout *layout, LwRect rect, LwRect home, LwPoint number)
{
  LwRect corner = { rect.x + 0.1, rect.y + 0.1, number.x - 0.1, number.y - 0.1 };
  LwRect room = lw_rect_grow (rect, -MARGIN);
  LwRect best = home;
  double nearest = INFINITY;

  if (lw_layout_is_creased (layout, layout->creases->len, corner))
    corner.width = rect.width;
  else if (!lw_layout_is_creased (layout, layout->creases->len, home))
    return home;

  room.height = home.y + home.height - room.y;
  for (int percent = 100; percent >= SMALLEST_PERCENT && isinf (nearest); percent -= 10)
    for (int i = 0; i < PLACES * PLACES; i++)
      {
        int row = i / PLACES;
        double side = home.width * percent / 100;
        LwRect sign = { room.x + (room.width - side) * (i % PLACES) / (PLACES - 1),
                        room.y + (room.height - side) * row / (PLACES - 1), side, side };
        double distance = lw_point_distance (lw_rect_get_centre (sign), lw_rect_get_centre (home));

        if (distance < nearest && !lw_rect_overlaps (sign, corner)
            && !lw_layout_is_creased (layout, layout->creases->len, sign))
          {
            nearest = distance;
            best = sign;
          }
      }
  return best;
}

LwRect
lw_specials_place_sign (const LwScene *scene, const LwGeometry *geometry, int square)
{
  LwRect rect = lw_geometry_get_square (geometry, square);
  double pixels = scene->square_pixels > 0 ? scene->square_pixels : INFINITY;
  gboolean captioned = lw_captions_show (scene->design->captions, square)
                       || square == scene->design->rules.start;
  gboolean valued = lw_shading_is_scale (scene->shading);
  LwPoint number = { square < 100 ? 0.43 : 0.54, 0.3 };
  LwRect sign;

  if (pixels < NUMBERS_PIXELS)
    return lw_rect_around (lw_rect_get_centre (rect), 0.44);
  if (pixels < LW_FULL_PIXELS || (pixels < WORDS_PIXELS && !captioned && !valued))
    return fit_sign (rect, 0.1, 0.95, (LwPoint){ number.x + 0.08, number.y + 0.02 });
  if (pixels >= WORDS_PIXELS && captioned && !valued)
    sign = fit_sign (rect, 0.07, LW_WORDS_OVER_CAPTION, number);
  else
    sign = fit_sign (rect, 0.12, valued || captioned ? 0.68 : LW_WORDS_UNDER_SIGN, number);
  return scene->layout != NULL ? step_off_creases (scene->layout, rect, sign, number) : sign;
}

void
lw_specials_paint_sign (const LwCanvas *canvas, const LwJump *jump, LwRect area)
{
  if (canvas->detail != LW_DETAIL_SKETCH)
    {
      lw_sign_paint (jump, &canvas->geometry, &canvas->palette, canvas->lettering, canvas->cr,
                     area);
      return;
    }
  /* A diamond, since a blob is a snake's head. */
  lw_draw_star (canvas->cr, lw_rect_get_centre (area), 4, 0.34, 0);
  lw_draw_fill (canvas->cr, lw_palette_get_ink (&canvas->palette, lw_palette_get_special_tile (
                                                                      &canvas->palette, jump)));
}

/* Start wears the house of the signs that lead to it, so that a child can match the two. */
static void
paint_home (const LwCanvas *canvas)
{
  const LwGeometry *geometry = &canvas->geometry;
  int start = lw_geometry_get_first (geometry);
  double size = geometry->has_pad ? geometry->pad_scale : 1;
  LwRect rect = lw_geometry_get_square (geometry, start);
  LwPoint corner = { rect.x + rect.width - (geometry->has_pad ? 0.02 : 0.25) * size,
                     rect.y + (geometry->has_pad ? 0.08 : 0.25) * size };

  if (canvas->detail != LW_DETAIL_FULL || canvas->specials[start] != NULL)
    return;
  for (int square = 1; square <= geometry->squares; square++)
    if (canvas->specials[square] != NULL && lw_sign_leads_home (geometry, canvas->specials[square]))
      {
        lw_specials_paint_sign (canvas, canvas->specials[square],
                                lw_rect_around (corner, 0.16 * size));
        return;
      }
}

void
lw_specials_paint (const LwCanvas *canvas, gboolean covered_only)
{
  if (!covered_only)
    paint_home (canvas);
  for (int square = 1; square <= canvas->geometry.squares; square++)
    if (canvas->specials[square] != NULL && (!covered_only || canvas->covered[square])
        && lw_canvas_shows_square (canvas, square))
      {
        lw_canvas_begin_jump (canvas, canvas->specials[square]);
        lw_specials_paint_sign (canvas, canvas->specials[square],
                                lw_specials_place_sign (canvas->scene, &canvas->geometry, square));
        lw_svg_end_group (canvas->cr);
      }
}

void
lw_specials_trace_way (LwCanvas *canvas, const LwJump *jump)
{
  const LwGeometry *geometry = &canvas->geometry;
  int step = lw_sign_leads_home (geometry, jump) ? jump->to - jump->from
             : jump->to > jump->from             ? 1
                                                 : -1;

  cairo_new_sub_path (canvas->cr);
  for (int square = jump->from; square != jump->to + step; square += step)
    {
      LwPoint point = lw_geometry_get_anchor (geometry, square);

      cairo_line_to (canvas->cr, point.x, point.y);
      canvas->covered[square] = TRUE;
    }
  if (ABS (step) > 1)
    {
      LwCurve line = lw_curve_of (geometry, jump);

      lw_canvas_cover_curve (canvas, &line);
    }
}

LwRect
lw_specials_get_bounds (const LwGeometry *geometry, const LwJump *jump)
{
  LwRect ends = lw_rect_union (lw_geometry_get_square (geometry, jump->from),
                               lw_geometry_get_square (geometry, jump->to));

  /* A way that changes rows runs out to the side of the board. */
  if (ends.height > 1.5 * geometry->square.y)
    return lw_rect_union (ends, (LwRect){ geometry->grid.x, ends.y, geometry->grid.width, 0 });
  return ends;
}
