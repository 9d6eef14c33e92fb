/* The squares themselves: tiles, the arrows from each to the next, the start and the finish. */

#include <math.h>

#include "render/art/lw-painters-private.h"
#include "render/art/themes/lw-artist-private.h"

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
    return lw_palette_get_special_tile (palette, canvas->specials[square]);
  if (square == canvas->geometry.goal)
    return palette->finish;
  if (square == canvas->scene->design->rules.start)
    return palette->start;
  if (palette->along_path)
    return palette->tiles[(square - 1) % palette->n_tiles];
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
    return lw_shading_get_colour (shading, square, canvas->scene->style);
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
  /* Ruled tiles have no gaps, but the frame would show in the seams between them. */
  double gutter = lw_artist_of (canvas)->paint_rules != NULL ? 0 : LW_GUTTER;
  double corner = gutter > 0 ? LW_TILE_CORNER + 2 * gutter : 0;

  rest.y += geometry->square.y;
  rest.height -= geometry->square.y;
  if (geometry->rows > 1)
    {
      top_row.height += geometry->square.y;
      lw_draw_rounded (canvas->cr, lw_rect_grow (rest, gutter), corner);
    }
  lw_draw_rounded (canvas->cr, lw_rect_grow (top_row, gutter), corner);
  lw_draw_fill (canvas->cr, canvas->palette.ground);
}

/* Sets a square off by more than its colour alone. */
static void
paint_ring (const LwCanvas *canvas, LwRect rect, LwRgb colour, double width)
{
  width = fmin (lw_canvas_at_least (canvas, width, 1), 0.25);
  lw_draw_rounded (canvas->cr, lw_rect_grow (rect, -LW_GUTTER - width / 2),
                   LW_TILE_CORNER - width / 2);
  lw_draw_stroke (canvas->cr, colour, width);
}

static void
paint_legal_sign (const LwCanvas *canvas, int square, LwRect rect)
{
  paint_ring (canvas, rect, canvas->palette.accent, 0.03);
  lw_draw_circle (canvas->cr, lw_geometry_get_anchor (&canvas->geometry, square), 0.07);
  lw_draw_fill (canvas->cr, canvas->palette.accent);
}

/* Whether the background shows through the squares. A heat map would be misread over it. */
static gboolean
shows_background (const LwCanvas *canvas)
{
  return canvas->palette.see_through && !lw_shading_is_scale (canvas->scene->shading);
}

/* The squares that play a part in the game stay solid. */
static double
get_opacity (const LwCanvas *canvas, int square)
{
  if (!shows_background (canvas) || canvas->specials[square] != NULL
      || square == canvas->geometry.goal || square == canvas->scene->design->rules.start)
    return 1;
  return canvas->palette.opacity;
}

static void
paint_outline (const LwCanvas *canvas, int square, LwRect rect, LwRgb colour)
{
  const LwPalette *palette = &canvas->palette;
  const LwArtist *artist = lw_artist_of (canvas);

  /* Rules of any colour could be lost on a picture, unless the square's own is beside them. */
  if (palette->ruled && shows_background (canvas))
    {
      lw_artist_trace_tile (canvas, lw_rect_grow (rect, -LW_GUTTER));
      lw_draw_stroke (canvas->cr, colour, 2 * LW_GUTTER);
    }

  if (artist->paint_rules != NULL
      && (canvas->detail == LW_DETAIL_FULL
          || (canvas->detail == LW_DETAIL_PLAIN && canvas->geometry.squares <= CALM_FROM_SQUARES)))
    artist->paint_rules (canvas, square);
  else if (palette->ruled)
    {
      /* Fine rules are grey, lest a dense board turn black. */
      double fade = canvas->detail == LW_DETAIL_FULL ? 0 : 0.6;

      lw_artist_trace_tile (canvas, rect);
      lw_draw_stroke (canvas->cr, lw_rgb_mix (palette->rule, palette->ground, fade),
                      fmin (0.55 * palette->line, 0.1));
    }
  else if (shows_background (canvas))
    {
      /* A pale line within a dark one shows on any picture, however clear the squares are. */
      LwRgb ink = lw_palette_get_ink (palette, colour);
      gboolean dark = lw_rgb_get_luminance (colour) < lw_rgb_get_luminance (ink);
      double width = fmin (palette->line, 0.1);

      lw_artist_trace_tile (canvas, rect);
      lw_draw_set_colour (canvas->cr, dark ? colour : ink, 0.3);
      cairo_set_line_width (canvas->cr, 2 * width);
      lw_draw_stroke_and_keep (canvas->cr);
      lw_draw_stroke (canvas->cr, dark ? ink : colour, width);
    }
}

void
lw_tiles_paint_one (const LwCanvas *canvas, int square)
{
  const LwPalette *palette = &canvas->palette;
  const LwShading *shading = canvas->scene->shading;
  LwRect rect = lw_geometry_get_square (&canvas->geometry, square);
  LwRgb colour = lw_tiles_get_colour (canvas, square);

  lw_artist_trace_tile (canvas, rect);
  lw_draw_set_colour (canvas->cr, colour, get_opacity (canvas, square));
  lw_draw_fill_path (canvas->cr);
  paint_outline (canvas, square, rect, colour);

  /* Without colour, a heavier line tells a special square. */
  if ((palette->line_art || palette->theme == LW_THEME_LESSON) && canvas->specials[square] != NULL
      && canvas->detail == LW_DETAIL_FULL)
    paint_ring (canvas, rect, palette->rule, palette->line);
  if (shading != NULL && !lw_shading_is_scale (shading) && lw_shading_has_value (shading, square))
    paint_legal_sign (canvas, square, rect);
  if (shading != NULL && lw_shading_is_newest (shading, square)
      && canvas->detail != LW_DETAIL_SKETCH)
    paint_ring (canvas, rect, palette->ink, 0.035);
}

/* Saves the context, and puts the origin in the middle of @square, with x towards the next. Returns
 * how far away the edge between them is. */
static double
face_next_square (const LwCanvas *canvas, int square)
{
  LwPoint here = lw_geometry_get_place (&canvas->geometry, square, LW_PLACE_MIDDLE);
  LwPoint next = lw_geometry_get_place (&canvas->geometry, square + 1, LW_PLACE_MIDDLE);

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, here.x, here.y);
  cairo_rotate (canvas->cr, atan2 (next.y - here.y, next.x - here.x));
  return lw_point_distance (here, next) / 2;
}

/* An arrow would bite into a sign or its words. */
static gboolean
has_arrow (const LwCanvas *canvas, int square)
{
  return canvas->detail == LW_DETAIL_FULL && canvas->scene->shading == NULL
         && square != canvas->geometry.squares && canvas->specials[square + 1] == NULL;
}

/* The tile of @square points into the next, like a jigsaw piece, to show the way. Traces the two
 * sides of that point, or the @whole of it. */
static void
trace_jigsaw_arrow (const LwCanvas *canvas, int square, gboolean whole)
{
  /* Words come close to the edges of a square. */
  double size = canvas->geometry.captioned ? 0.038 : 0.1;
  cairo_t *cr = canvas->cr;
  double edge = face_next_square (canvas, square) - lw_artist_get_gutter (canvas);

  cairo_move_to (cr, edge, -size);
  cairo_line_to (cr, edge + 1.15 * size, 0);
  cairo_line_to (cr, edge, size);
  if (whole)
    {
      cairo_line_to (cr, edge - 0.04, size + 0.03);
      cairo_line_to (cr, edge - 0.04, -size - 0.03);
    }
  cairo_restore (cr);
}

/* The arrow's fill will cover the inner half of the line. */
static void
stroke_jigsaw_sides (const LwCanvas *canvas)
{
  const LwPalette *palette = &canvas->palette;

  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_BUTT);
  lw_draw_stroke (canvas->cr, palette->ruled ? palette->rule : palette->ground,
                  palette->ruled ? 1.1 * palette->line : 3.4 * LW_GUTTER);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
}

static void
paint_jigsaw_arrow (const LwCanvas *canvas, int square)
{
  trace_jigsaw_arrow (canvas, square, FALSE);
  stroke_jigsaw_sides (canvas);
  trace_jigsaw_arrow (canvas, square, TRUE);
  lw_draw_fill (canvas->cr, lw_tiles_get_colour (canvas, square));
}

/* Where that would break a rule or hide a picture, a small arrowhead stands on the edge. */
static void
paint_arrowhead (const LwCanvas *canvas, int square)
{
  static const LwPoint head[] = { { -0.04, -0.062 }, { 0.058, 0 }, { -0.04, 0.062 } };
  const LwPalette *palette = &canvas->palette;
  cairo_t *cr = canvas->cr;
  LwRgb tile = lw_tiles_get_colour (canvas, square + 1);
  /* Words come close to the edges of a square. */
  double size = shows_background (canvas) ? 0.9 : canvas->geometry.captioned ? 0.6 : 0.8;

  cairo_translate (cr, face_next_square (canvas, square), 0);
  cairo_scale (cr, size, size);
  lw_draw_polygon (cr, head, G_N_ELEMENTS (head));
  lw_draw_set_colour (cr, tile, 1);
  cairo_set_line_width (cr, 0.05);
  lw_draw_stroke_and_keep (cr);
  lw_draw_fill (cr, palette->ruled ? palette->rule : lw_palette_get_ink (palette, tile));
  cairo_restore (cr);
}

static void
paint_arrow (const LwCanvas *canvas, int square)
{
  if (shows_background (canvas) || lw_artist_of (canvas)->paint_rules != NULL)
    paint_arrowhead (canvas, square);
  else
    paint_jigsaw_arrow (canvas, square);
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

  lw_draw_rounded (cr, lw_rect_grow (rect, -0.03 * size), LW_TILE_CORNER * size);
  cairo_move_to (cr, tip, rect.y - 0.13 * size);
  cairo_line_to (cr, tip + 0.17 * size, rect.y + 0.06 * size);
  cairo_line_to (cr, fmax (tip - 0.17 * size, rect.x + 0.04 * size), rect.y + 0.06 * size);
  cairo_close_path (cr);
  /* The painted pad lies on a pond, whatever the frame. */
  lw_draw_set_colour (cr, palette->theme == LW_THEME_PAINTED ? LW_IVORY : palette->title, 1);
  cairo_set_line_width (cr, (palette->ruled ? 0.04 : 0.06) * size);
  lw_draw_stroke_and_keep (cr);
  lw_draw_fill (cr, lw_tiles_get_colour (canvas, 0));
}

/* Nobody looks for the finish in the midst of the board, so there it has a frame of its own. */
void
lw_tiles_paint_goal (const LwCanvas *canvas)
{
  int goal = canvas->geometry.goal;

  if (goal != canvas->geometry.squares && lw_canvas_shows_square (canvas, goal))
    lw_artist_of (canvas)->paint_goal (canvas, lw_geometry_get_square (&canvas->geometry, goal));
}

/* Most of the time of a large PDF goes on spelling out points and colours. So there, plain tiles
 * are rectangles that a pen rounds, and all of one colour are one path. */
static gboolean
suits_batches (const LwCanvas *canvas)
{
  return cairo_surface_get_type (cairo_get_target (canvas->cr)) == CAIRO_SURFACE_TYPE_PDF
         && canvas->geometry.squares > CALM_FROM_SQUARES && canvas->detail == LW_DETAIL_FULL
         && canvas->scene->shading == NULL && !canvas->palette.ruled
         && !canvas->palette.see_through;
}

/* Paints the tiles, or else the insides of their @arrows. */
static void
paint_by_colour (const LwCanvas *canvas, gboolean arrows)
{
  int last = canvas->geometry.squares;
  g_autofree guint8 *done = g_new0 (guint8, last + 1);

  for (int first = 1; first <= last; first++)
    {
      LwRgb colour = get_own_colour (canvas, first);

      if (done[first])
        continue;
      for (int square = first; square <= last; square++)
        if (!done[square] && get_own_colour (canvas, square) == colour)
          {
            LwRect rect = lw_geometry_get_square (&canvas->geometry, square);
            gboolean shown = lw_canvas_shows_square (canvas, square);

            done[square] = TRUE;
            if (shown && !arrows)
              lw_draw_rounded (canvas->cr, lw_rect_grow (rect, -LW_GUTTER - LW_TILE_CORNER), 0);
            else if (shown && has_arrow (canvas, square))
              trace_jigsaw_arrow (canvas, square, TRUE);
          }
      if (arrows)
        lw_draw_fill (canvas->cr, colour);
      else
        lw_draw_outlined (canvas->cr, colour, colour, 2 * LW_TILE_CORNER);
    }
}

static void
paint_in_batches (const LwCanvas *canvas)
{
  paint_by_colour (canvas, FALSE);
  if (lw_canvas_shows_square (canvas, canvas->geometry.goal))
    lw_artist_of (canvas)->paint_finish (canvas);
  for (int square = 1; square <= canvas->geometry.squares; square++)
    if (lw_canvas_shows_square (canvas, square) && has_arrow (canvas, square))
      trace_jigsaw_arrow (canvas, square, FALSE);
  stroke_jigsaw_sides (canvas);
  paint_by_colour (canvas, TRUE);
}

static void
paint_one_by_one (const LwCanvas *canvas)
{
  int last = canvas->geometry.squares;

  /* Backwards, so that each arrow lies over the tile that it points into. */
  for (int square = last; square > 0; square--)
    {
      if (!lw_canvas_shows_square (canvas, square))
        continue;
      if (!lw_canvas_go_on (canvas, LW_PASS_TILES, last - square, last))
        return;
      lw_svg_begin_repeat (canvas->cr,
                           lw_geometry_get_place (&canvas->geometry, square, LW_PLACE_MIDDLE));
      lw_tiles_paint_one (canvas, square);
      if (has_arrow (canvas, square))
        paint_arrow (canvas, square);
      lw_svg_end_repeat (canvas->cr);
      if (square == canvas->geometry.goal)
        lw_artist_of (canvas)->paint_finish (canvas);
    }
}

void
lw_tiles_paint (const LwCanvas *canvas)
{
  if (!shows_background (canvas))
    paint_ground (canvas);
  if (suits_batches (canvas))
    paint_in_batches (canvas);
  else
    paint_one_by_one (canvas);
  if (canvas->geometry.has_pad)
    paint_pad (canvas);
}
