/* The ornaments of the colourful, calm and line-art themes: lights round the frame, stars, and a
 * chequered finish. */

#include <math.h>

#include "render/art/lw-painters-private.h"
#include "render/art/themes/lw-artist-private.h"

#define TITLE_STARS 3
#define FLAGS_TO_A_SWAG 7
#define MOST_SWAGS 20 /* on each half */

/* Studs the line from @from to @to with beads like fairground lights. */
static void
paint_beads (const LwCanvas *canvas, LwPoint from, LwPoint to)
{
  const LwPalette *palette = &canvas->palette;
  double margin = canvas->geometry.border;
  int count = 2 * MAX (1, (int) lround (lw_point_distance (from, to) / (2.2 * margin)));

  for (int i = 0; i <= count; i++)
    {
      LwPoint centre = lw_point_mix (from, to, (double) i / count);
      gboolean large = i % 2 == 0;

      if (!lw_rect_overlaps (lw_rect_around (centre, margin), canvas->visible))
        continue;
      if (palette->theme == LW_THEME_CALM && large)
        lw_draw_star (canvas->cr, centre, 4, 0.22 * margin, 0.09 * margin);
      else
        lw_draw_circle (canvas->cr, centre, (large ? 0.16 : 0.08) * margin);

      if (palette->line_art)
        lw_draw_stroke (canvas->cr, palette->trim, margin / 22);
      else
        lw_draw_fill (canvas->cr,
                      large ? palette->trim : lw_rgb_mix (palette->frame, palette->title, 0.55));
    }
}

static void
paint_lights (const LwCanvas *canvas)
{
  LwRect grid = canvas->geometry.grid;
  LwRect line = lw_rect_grow (canvas->geometry.field, 0.52 * canvas->geometry.border);
  LwPoint top_left = { line.x, line.y };
  LwPoint top_right = { line.x + line.width, line.y };

  if (canvas->geometry.border < 5 * canvas->pixel)
    return;

  paint_beads (canvas, top_left, top_right);
  paint_beads (canvas, top_left, (LwPoint){ top_left.x, grid.y + grid.height });
  paint_beads (canvas, top_right, (LwPoint){ top_right.x, grid.y + grid.height });
}

static void
paint_star (const LwCanvas *canvas, LwPoint centre, double radius)
{
  const LwPalette *palette = &canvas->palette;

  lw_draw_star (canvas->cr, centre, 5, radius, 0.48 * radius);
  lw_draw_outlined (canvas->cr, palette->line_art ? palette->frame : palette->trim, palette->trim,
                    radius / 7);
}

/* Scatters stars over the part of a short top row that has no squares. */
static void
paint_sky (const LwCanvas *canvas)
{
  const LwGeometry *geometry = &canvas->geometry;

  for (int place = geometry->squares + 1; place <= geometry->rows * geometry->columns; place++)
    {
      double high = place % 2 == 0 ? 0.36 : 0.6;

      if (!lw_rect_overlaps (lw_geometry_get_square (geometry, place), canvas->visible))
        continue;
      paint_star (canvas, lw_geometry_get_point (geometry, place, (LwPoint){ 0.36, high }), 0.15);
      paint_star (canvas, lw_geometry_get_point (geometry, place, (LwPoint){ 0.76, 0.94 - high }),
                  0.065);
    }
}

static void
paint_sprig (const LwCanvas *canvas, LwPoint centre, double pitch, gboolean large)
{
  const LwPalette *palette = &canvas->palette;
  LwRgb colour = lw_rgb_mix (palette->frame, large ? palette->trim : palette->title,
                             large ? 0.7 : 0.3);

  if (large)
    lw_draw_star (canvas->cr, centre, palette->theme == LW_THEME_CALM ? 4 : 5, 0.13 * pitch,
                  0.06 * pitch);
  else
    lw_draw_circle (canvas->cr, centre, 0.035 * pitch);
  if (palette->line_art)
    lw_draw_stroke (canvas->cr, palette->trim, 0.012 * pitch);
  else
    lw_draw_fill (canvas->cr, colour);
}

/* Returns the point of a string of bunting that is so many @flags from its left end. */
static LwPoint
follow_string (LwRect eaves, double flags, int count)
{
  double across = fmod (flags / FLAGS_TO_A_SWAG, 1);

  return (LwPoint){ eaves.x + eaves.width * flags / count,
                    eaves.y + 1.3 * eaves.height * across * (1 - across) };
}

/* Hangs flags in the colours of the squares along the top. */
static void
paint_bunting (const LwCanvas *canvas)
{
  const LwPalette *palette = &canvas->palette;
  LwRect eaves = canvas->geometry.field;
  int count;

  eaves.height = canvas->geometry.eaves;
  if (eaves.height < canvas->geometry.border || eaves.height < 4 * canvas->pixel)
    return;

  count = 2 * FLAGS_TO_A_SWAG
          * (int) CLAMP (round (eaves.width / (FLAGS_TO_A_SWAG * 1.15 * eaves.height)), 1,
                         MOST_SWAGS);
  for (int i = 0; i < count; i++)
    {
      LwPoint flag[3] = { follow_string (eaves, i + 0.08, count),
                          follow_string (eaves, i + 0.92, count) };

      flag[2] = lw_point_mix (flag[0], flag[1], 0.5);
      flag[2] = (LwPoint){ flag[2].x - 0.7 * (flag[1].y - flag[0].y),
                           flag[2].y + 0.52 * eaves.height };
      lw_draw_polygon (canvas->cr, flag, G_N_ELEMENTS (flag));
      if (palette->line_art)
        lw_draw_stroke (canvas->cr, palette->trim, eaves.height / 45);
      else
        lw_draw_fill (canvas->cr, palette->tiles[i % palette->n_tiles]);
    }
  for (int i = 0; i <= count; i++)
    {
      LwPoint point = follow_string (eaves, i, count);

      cairo_line_to (canvas->cr, point.x, point.y);
    }
  lw_draw_stroke (canvas->cr, palette->trim, eaves.height / 30);
}

static void
paint_border (const LwCanvas *canvas)
{
  if (canvas->scene->design->look.background != NULL)
    return;

  paint_lights (canvas);
  paint_bunting (canvas);
  if (canvas->detail != LW_DETAIL_SKETCH)
    paint_sky (canvas);
}

static void
paint_flourish (const LwCanvas *canvas, LwRect title, LwRect room)
{
  double band = room.height;
  LwPoint centre = lw_rect_get_centre (title);

  if (lw_artist_paint_plaque (canvas, title, room))
    return;

  for (int i = 0; i < TITLE_STARS; i++)
    {
      double away = title.width / 2 + band * (0.4 + 0.36 * i - 0.03 * i * i);
      double radius = band * (0.14 - 0.035 * i);

      if (away + radius > room.width / 2)
        break;
      paint_star (canvas, (LwPoint){ centre.x - away, centre.y }, radius);
      paint_star (canvas, (LwPoint){ centre.x + away, centre.y }, radius);
    }
}

static void
paint_finish_star (const LwCanvas *canvas)
{
  const LwPalette *palette = &canvas->palette;
  double radius = canvas->detail == LW_DETAIL_FULL ? 0.21 : 0.42;

  lw_draw_star (canvas->cr, lw_artist_place_emblem (canvas), 5, radius, 0.5 * radius);
  if (palette->line_art)
    lw_draw_outlined (canvas->cr, palette->ground, palette->ink, fmin (palette->line, 0.1));
  else
    lw_draw_outlined (canvas->cr, palette->star, LW_WHITE, 0.025);
}

static void
paint_finish (const LwCanvas *canvas)
{
  lw_artist_paint_rays (canvas, lw_geometry_get_square (&canvas->geometry, canvas->geometry.goal),
                        lw_artist_place_emblem (canvas), 12);
  if (canvas->geometry.goal == canvas->geometry.squares)
    paint_finish_star (canvas);
}

static void
paint_goal (const LwCanvas *canvas, LwRect rect)
{
  lw_artist_paint_chequers (canvas, lw_rect_grow (rect, 0.01));
  paint_finish_star (canvas);
}

const LwArtist lw_fairground_artist = {
  .corner = 0.8,
  .paint_border = paint_border,
  .paint_sprig = paint_sprig,
  .paint_flourish = paint_flourish,
  .paint_finish = paint_finish,
  .paint_goal = paint_goal,
  .paint_snake = lw_snake_paint,
  .paint_ladder = lw_ladder_paint,
};
