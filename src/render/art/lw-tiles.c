/* The squares themselves: tiles, the arrows from each to the next, the start and the finish. */

#include <math.h>

#include "render/art/lw-painters-private.h"

#define GUTTER 0.022
#define CORNER 0.1

/* More small squares than this, in full colour, would shimmer and drown the jumps. */
#define CALM_FROM_SQUARES 400

static LwRgb
get_own_colour (const LwCanvas *canvas, int square)
{
  const LwPalette *palette = &canvas->palette;
  LwCell cell = lw_geometry_get_cell (&canvas->geometry, square);
  /* Two colours make a chequer. Five, shifted by a knight's move, never touch their like. */
  int shift = palette->n_tiles > 2 ? 2 : 1;
  LwRgb colour;

  if (canvas->specials[square] != NULL)
    return lw_palette_get_coat (palette, canvas->specials[square], FALSE).body;
  if (square == canvas->geometry.goal)
    return palette->finish;
  if (square == canvas->scene->design->rules.start)
    return palette->start;
  colour = palette->tiles[(cell.column + shift * cell.row) % palette->n_tiles];
  if (canvas->detail != LW_DETAIL_FULL && canvas->geometry.squares > CALM_FROM_SQUARES)
    return lw_rgb_mix (colour, palette->ground, 0.45);
  return colour;
}

LwRgb
lw_tiles_get_colour (const LwCanvas *canvas, int square)
{
  const LwShading *shading = canvas->scene->shading;

  if (shading == NULL)
    return get_own_colour (canvas, square);
  if (!lw_shading_has_value (shading, square))
    return lw_rgb_mix (get_own_colour (canvas, square), canvas->palette.plain_tile,
                       lw_shading_is_scale (shading) ? 1 : 0.85);
  if (lw_shading_is_scale (shading))
    return lw_shading_get_colour (shading, square, canvas->palette.style);
  return lw_rgb_mix (get_own_colour (canvas, square), canvas->palette.accent,
                     canvas->palette.style & LW_STYLE_DARK ? 0.2 : 0);
}

LwRgb
lw_tiles_get_ink (const LwCanvas *canvas, int square)
{
  return lw_palette_get_ink (&canvas->palette, lw_tiles_get_colour (canvas, square));
}

/* Lays the ground under the full rows, and under a short top row. */
static void
paint_ground (const LwCanvas *canvas)
{
  const LwGeometry *geometry = &canvas->geometry;
  LwRect top_row = lw_geometry_get_top_row (geometry);
  LwRect rest = geometry->grid;

  rest.y += geometry->square.y;
  rest.height -= geometry->square.y;
  if (geometry->rows > 1)
    {
      top_row.height += geometry->square.y;
      lw_draw_rounded (canvas->cr, lw_rect_grow (rest, GUTTER), CORNER + 2 * GUTTER);
    }
  lw_draw_rounded (canvas->cr, lw_rect_grow (top_row, GUTTER), CORNER + 2 * GUTTER);
  lw_draw_fill (canvas->cr, canvas->palette.ground);
}

/* Ruled tiles share their lines, and small ones have no room for a gap. */
static double
get_gutter (const LwCanvas *canvas)
{
  return canvas->detail == LW_DETAIL_FULL && !canvas->palette.ruled ? GUTTER : 0;
}

static void
trace_tile (const LwCanvas *canvas, LwRect rect)
{
  double gutter = get_gutter (canvas);

  lw_draw_rounded (canvas->cr, lw_rect_grow (rect, -gutter), gutter > 0 ? CORNER : 0);
}

/* Sets a square off by more than its colour alone. */
static void
paint_ring (const LwCanvas *canvas, LwRect rect, LwRgb colour, double width)
{
  width = fmin (lw_canvas_at_least (canvas, width, 1), 0.25);
  lw_draw_rounded (canvas->cr, lw_rect_grow (rect, -GUTTER - width / 2), CORNER - width / 2);
  lw_draw_stroke (canvas->cr, colour, width);
}

static void
paint_legal_sign (const LwCanvas *canvas, int square, LwRect rect)
{
  paint_ring (canvas, rect, canvas->palette.accent, 0.03);
  lw_draw_circle (canvas->cr, lw_geometry_get_anchor (&canvas->geometry, square), 0.07);
  lw_draw_fill (canvas->cr, canvas->palette.accent);
}

void
lw_tiles_paint_one (const LwCanvas *canvas, int square)
{
  const LwPalette *palette = &canvas->palette;
  const LwShading *shading = canvas->scene->shading;
  LwRect rect = lw_geometry_get_square (&canvas->geometry, square);
  LwRgb colour = lw_tiles_get_colour (canvas, square);

  trace_tile (canvas, rect);
  if (palette->ruled)
    {
      /* Fine rules are grey, lest a dense board turn black. */
      double fade = canvas->detail == LW_DETAIL_FULL ? 0 : 0.6;

      lw_draw_outlined (canvas->cr, colour, lw_rgb_mix (palette->ink, palette->ground, fade),
                        fmin (0.55 * palette->line, 0.1));
    }
  else
    lw_draw_fill (canvas->cr, colour);

  /* Without colour, a heavier line tells a special square. */
  if (palette->line_art && canvas->specials[square] != NULL && canvas->detail == LW_DETAIL_FULL)
    paint_ring (canvas, rect, palette->ink, palette->line);
  if (shading != NULL && !lw_shading_is_scale (shading) && lw_shading_has_value (shading, square))
    paint_legal_sign (canvas, square, rect);
  if (shading != NULL && lw_shading_is_newest (shading, square)
      && canvas->detail != LW_DETAIL_SKETCH)
    paint_ring (canvas, rect, palette->ink, 0.035);
}

/* Lets the tile of @square point into the next, like a jigsaw piece, to show the way. */
static void
paint_arrow (const LwCanvas *canvas, int square)
{
  const double size = 0.1;
  const LwPalette *palette = &canvas->palette;
  cairo_t *cr = canvas->cr;
  LwPoint here = lw_geometry_get_place (&canvas->geometry, square, LW_PLACE_MIDDLE);
  LwPoint next = lw_geometry_get_place (&canvas->geometry, square + 1, LW_PLACE_MIDDLE);
  double edge = lw_point_distance (here, next) / 2 - get_gutter (canvas);

  cairo_save (cr);
  cairo_translate (cr, here.x, here.y);
  cairo_rotate (cr, atan2 (next.y - here.y, next.x - here.x));

  /* The fill covers the inner half of the line. */
  cairo_move_to (cr, edge, -size);
  cairo_line_to (cr, edge + 1.15 * size, 0);
  cairo_line_to (cr, edge, size);
  lw_draw_set_colour (cr, palette->ruled ? palette->ink : palette->ground, 1);
  cairo_set_line_width (cr, palette->ruled ? 1.1 * palette->line : 3.4 * GUTTER);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, edge - 0.04, size + 0.03);
  cairo_line_to (cr, edge - 0.04, -size - 0.03);
  lw_draw_fill (cr, lw_tiles_get_colour (canvas, square));
  cairo_restore (cr);
}

/* The pad is a tab that points up at square 1. */
static void
paint_pad (const LwCanvas *canvas)
{
  const LwPalette *palette = &canvas->palette;
  cairo_t *cr = canvas->cr;
  LwRect rect = lw_geometry_get_square (&canvas->geometry, 0);
  double size = canvas->geometry.pad_scale;
  double tip = lw_geometry_get_place (&canvas->geometry, 1, LW_PLACE_MIDDLE).x;

  lw_draw_rounded (cr, lw_rect_grow (rect, -0.03 * size), CORNER * size);
  cairo_move_to (cr, tip, rect.y - 0.13 * size);
  cairo_line_to (cr, tip + 0.17 * size, rect.y + 0.06 * size);
  cairo_line_to (cr, fmax (tip - 0.17 * size, rect.x + 0.04 * size), rect.y + 0.06 * size);
  cairo_close_path (cr);
  lw_draw_set_colour (cr, palette->title, 1);
  cairo_set_line_width (cr, (palette->line_art ? 0.04 : 0.06) * size);
  cairo_stroke_preserve (cr);
  lw_draw_fill (cr, lw_tiles_get_colour (canvas, 0));
}

static void
paint_rays (const LwCanvas *canvas, LwRect rect, LwPoint centre)
{
  const int rays = 12;
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  trace_tile (canvas, rect);
  cairo_clip (cr);
  for (int i = 0; i < rays; i++)
    {
      cairo_move_to (cr, centre.x, centre.y);
      cairo_arc (cr, centre.x, centre.y, fmax (rect.width, rect.height), 2 * G_PI * i / rays,
                 2 * G_PI * (i + 0.5) / rays);
    }
  lw_draw_fill (cr, lw_rgb_mix (canvas->palette.finish, LW_WHITE, 0.42));
  cairo_restore (cr);
}

static LwPoint
place_star (const LwCanvas *canvas)
{
  return lw_geometry_get_place (&canvas->geometry, canvas->geometry.goal,
                                canvas->detail == LW_DETAIL_FULL ? LW_PLACE_EMBLEM
                                                                 : LW_PLACE_MIDDLE);
}

static void
paint_star (const LwCanvas *canvas)
{
  const LwPalette *palette = &canvas->palette;
  double radius = canvas->detail == LW_DETAIL_FULL ? 0.21 : 0.42;

  lw_draw_star (canvas->cr, place_star (canvas), 5, radius, 0.5 * radius);
  if (palette->line_art)
    lw_draw_outlined (canvas->cr, palette->ground, palette->ink, fmin (palette->line, 0.1));
  else
    lw_draw_outlined (canvas->cr, palette->star, LW_WHITE, 0.025);
}

static void
paint_finish (const LwCanvas *canvas)
{
  if (lw_canvas_has_depth (canvas) && canvas->scene->shading == NULL)
    paint_rays (canvas, lw_geometry_get_square (&canvas->geometry, canvas->geometry.goal),
                place_star (canvas));
  if (canvas->geometry.goal == canvas->geometry.squares)
    paint_star (canvas);
}

/* Paints a chequered band, two checks wide, whose middle runs along the edge of @rect. */
static void
paint_chequers (const LwCanvas *canvas, LwRect rect)
{
  cairo_t *cr = canvas->cr;
  double wanted = fmin (lw_canvas_at_least (canvas, 0.05, 1.5), 0.25);
  int across = (int) lround (rect.width / wanted);
  int down = (int) lround (rect.height / wanted);
  LwPoint check = { rect.width / across, rect.height / down };

  lw_draw_rounded (cr, rect, 0);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  lw_draw_set_colour (cr, lw_palette_of (canvas->palette.theme, LW_STYLE_LIGHT).ink, 1);
  cairo_set_line_width (cr, 2.3 * wanted);
  cairo_stroke (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  for (int row = -1; row <= down; row++)
    for (int column = -1; column <= across; column++)
      if ((row + column) % 2 == 0
          && (row < 1 || row >= down - 1 || column < 1 || column >= across - 1))
        cairo_rectangle (cr, rect.x + column * check.x, rect.y + row * check.y, check.x, check.y);
  lw_draw_fill (cr, LW_WHITE);
}

/* Nobody looks for the finish in the midst of the board, so there it has a frame of its own. */
void
lw_tiles_paint_goal (const LwCanvas *canvas)
{
  int goal = canvas->geometry.goal;

  if (goal == canvas->geometry.squares || !lw_canvas_shows_square (canvas, goal))
    return;

  paint_chequers (canvas, lw_rect_grow (lw_geometry_get_square (&canvas->geometry, goal), 0.01));
  paint_star (canvas);
}

void
lw_tiles_paint (const LwCanvas *canvas)
{
  int last = canvas->geometry.squares;
  gboolean arrows = canvas->detail == LW_DETAIL_FULL && canvas->scene->shading == NULL;

  paint_ground (canvas);

  /* Backwards, so that each arrow lies over the tile that it points into. */
  for (int square = last; square > 0; square--)
    {
      if (!lw_canvas_shows_square (canvas, square))
        continue;
      if (!lw_canvas_go_on (canvas, LW_PASS_TILES, last - square, last))
        return;
      lw_tiles_paint_one (canvas, square);
      /* An arrow would bite into a sign or its words. */
      if (arrows && square != last && canvas->specials[square + 1] == NULL)
        paint_arrow (canvas, square);
      if (square == canvas->geometry.goal)
        paint_finish (canvas);
    }
  if (canvas->geometry.has_pad)
    paint_pad (canvas);
}
