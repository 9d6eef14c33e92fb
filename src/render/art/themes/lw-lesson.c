/* The lesson theme: a clean sheet that leaves the squares to words and pictures. All that matters
 * is a line, so it survives a photocopier. Walls between the rows make the path a corridor. */

#include <math.h>

#include "render/art/themes/lw-artist-private.h"

#define WALL 0.03
#define DIVIDER 0.009

/* The sheet is white, so on a screen a faint line shows where it ends. */
static void
paint_border (const LwCanvas *canvas)
{
  const LwPalette *palette = &canvas->palette;
  const LwGeometry *geometry = &canvas->geometry;
  double border = geometry->border;
  LwRect sheet = lw_rect_grow (geometry->field, 0.55 * border);

  if (canvas->scene->design->look.background != NULL)
    return;

  sheet.height -= 0.75 * border;
  lw_draw_rounded (canvas->cr, sheet, 0.5 * border);
  lw_draw_stroke (canvas->cr, lw_rgb_mix (palette->trim, palette->frame, 0.45),
                  lw_canvas_at_least (canvas, border / 28, 0.7));
}

/* Spare room is marked like squared paper. */
static void
paint_sprig (const LwCanvas *canvas, LwPoint centre, double pitch, gboolean large)
{
  lw_draw_star (canvas->cr, centre, 4, (large ? 0.09 : 0.05) * pitch, 0.02 * pitch);
  lw_draw_fill (canvas->cr, lw_rgb_mix (canvas->palette.trim, canvas->palette.frame, 0.4));
}

/* A dotted rule runs out from each end of the title, as in an exercise book. */
static void
paint_flourish (const LwCanvas *canvas, LwRect title, LwRect room)
{
  double gap = 0.3 * room.height;
  double length = fmin ((room.width - title.width) / 2 - 1.5 * gap, 4 * room.height);
  const double dots[] = { 0, 0.11 * room.height };
  LwPoint centre = lw_rect_get_centre (title);

  if (lw_artist_paint_plaque (canvas, title, room) || length < gap)
    return;

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (canvas->cr, centre.x + side * (title.width / 2 + gap), centre.y);
      cairo_rel_line_to (canvas->cr, side * length, 0);
    }
  cairo_set_dash (canvas->cr, dots, G_N_ELEMENTS (dots), 0);
  lw_draw_stroke (canvas->cr, canvas->palette.trim, 0.035 * room.height);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
}

static void
paint_rules (const LwCanvas *canvas, int square)
{
  const LwGeometry *geometry = &canvas->geometry;
  LwRect rect = lw_geometry_get_square (geometry, square);
  LwPoint middle = lw_rect_get_centre (rect);
  const LwPoint corners[] = { { rect.x, rect.y },
                              { rect.x + rect.width, rect.y },
                              { rect.x + rect.width, rect.y + rect.height },
                              { rect.x, rect.y + rect.height } };

  for (int edge = 0; edge < 4; edge++)
    {
      LwPoint from = corners[edge];
      LwPoint to = corners[(edge + 1) % 4];
      int beyond = lw_geometry_find_square (
          geometry, lw_point_mix (middle, lw_point_mix (from, to, 0.5), 1.1));
      gboolean open = beyond > 0 && ABS (beyond - square) == 1;

      lw_draw_line (canvas->cr, from, to);
      lw_draw_stroke (canvas->cr, canvas->palette.rule,
                      lw_canvas_at_least (canvas, open ? DIVIDER : WALL, open ? 0.4 : 1.2));
    }
}

/* A chequered flag. */
static void
paint_emblem (const LwCanvas *canvas)
{
  const double check = 0.38;
  cairo_t *cr = canvas->cr;

  lw_draw_enter_square (cr, lw_rect_around (lw_artist_place_emblem (canvas),
                                            canvas->detail == LW_DETAIL_FULL ? 0.2 : 0.42));
  cairo_translate (cr, -0.7, -0.95);
  cairo_rotate (cr, 0.1);
  cairo_rectangle (cr, 0, 0, 4 * check, 3 * check);
  lw_draw_line (cr, (LwPoint){ 0, -0.1 }, (LwPoint){ 0, 1.8 });
  lw_draw_outlined (cr, canvas->palette.plate, canvas->palette.ink, 0.1);
  for (int row = 0; row < 3; row++)
    for (int column = row % 2; column < 4; column += 2)
      cairo_rectangle (cr, column * check, row * check, check, check);
  lw_draw_fill (cr, canvas->palette.ink);
  cairo_restore (cr);
}

static void
paint_finish (const LwCanvas *canvas)
{
  if (canvas->geometry.goal == canvas->geometry.squares)
    paint_emblem (canvas);
}

static void
paint_goal (const LwCanvas *canvas, LwRect rect)
{
  lw_artist_paint_chequers (canvas, rect);
  paint_emblem (canvas);
}

const LwArtist lw_lesson_artist = {
  .corner = 0.8,
  .paint_border = paint_border,
  .paint_sprig = paint_sprig,
  .paint_flourish = paint_flourish,
  .paint_rules = paint_rules,
  .paint_finish = paint_finish,
  .paint_goal = paint_goal,
  .paint_snake = lw_slim_snake_paint,
  .paint_ladder = lw_slim_ladder_paint,
};
