/* Where everything lies, in board units. lw-geometry-plan.c gives a board its shape. */

#include "render/art/lw-geometry.h"

#include <math.h>

gboolean
lw_geometry_same_squares (const LwGeometry *a, const LwGeometry *b)
{
  return a->squares == b->squares && a->columns == b->columns && a->has_pad == b->has_pad
         && lw_point_distance (a->square, b->square) == 0 && a->grid.x == b->grid.x
         && a->grid.y == b->grid.y;
}

int
lw_geometry_get_first (const LwGeometry *geometry)
{
  return geometry->has_pad ? 0 : 1;
}

gboolean
lw_geometry_has_square (const LwGeometry *geometry, int square)
{
  return square >= lw_geometry_get_first (geometry) && square <= geometry->squares;
}

gboolean
lw_geometry_has_special (const LwGeometry *geometry, const LwJump *jump)
{
  return lw_jump_is_special (jump) && jump->from > 0 && jump->from <= geometry->squares
         && (jump->kind != LW_GO
             || (jump->to != jump->from && lw_geometry_has_square (geometry, jump->to)));
}

LwCell
lw_geometry_get_cell (const LwGeometry *geometry, int square)
{
  return lw_grid_cell_of (square, geometry->columns);
}

LwRect
lw_geometry_get_square (const LwGeometry *geometry, int square)
{
  LwPoint size = geometry->square;
  LwCell cell = lw_geometry_get_cell (geometry, square);

  if (square == 0)
    return geometry->pad;
  return (LwRect){ geometry->grid.x + cell.column * size.x,
                   geometry->band.y - size.y - cell.row * size.y, size.x, size.y };
}

LwRect
lw_geometry_get_top_row (const LwGeometry *geometry)
{
  int first = (geometry->rows - 1) * geometry->columns + 1;

  return lw_rect_union (lw_geometry_get_square (geometry, first),
                        lw_geometry_get_square (geometry, geometry->squares));
}

LwRect
lw_geometry_get_spare (const LwGeometry *geometry, LwSide side)
{
  LwRect field = geometry->field;
  LwRect grid = geometry->grid;
  double right = grid.x + grid.width;
  /* A pavilion's spire rises out of its sky. */
  double kept = fmax (1.3 * geometry->sky,
                      geometry->ornament >= LW_SIGNPOSTS_FROM ? geometry->border : 0);
  double top = field.y + geometry->eaves;
  const LwRect strips[] = {
    [LW_SIDE_BELOW] = geometry->band,
    [LW_SIDE_ABOVE] = { field.x, top, field.width, fmax (grid.y - kept - top, 0) },
    [LW_SIDE_LEFT] = { field.x, grid.y, fmax (grid.x - field.x, 0), grid.height },
    [LW_SIDE_RIGHT] = { right, grid.y, fmax (field.x + field.width - right, 0), grid.height },
  };

  return strips[side];
}

LwPoint
lw_geometry_get_point (const LwGeometry *geometry, int square, LwPoint shares)
{
  LwRect rect = lw_geometry_get_square (geometry, square);

  return (LwPoint){ rect.x + shares.x * rect.width, rect.y + shares.y * rect.height };
}

LwPoint
lw_geometry_get_place (const LwGeometry *geometry, int square, LwPlace place)
{
  /* What hugs an edge keeps its distance from it in any shape: that is the offset. */
  static const struct
  {
    LwPoint shares;
    LwPoint offset;
  } places[] = {
    [LW_PLACE_MIDDLE] = { { 0.5, 0.5 } },
    [LW_PLACE_NUMBER] = { { 0, 0 }, { 0.085, 0.1 } },
    [LW_PLACE_CAPTION] = { { 0.5, 1 }, { 0, -0.055 } },
    [LW_PLACE_BADGE] = { { 1, 0 }, { -0.2, 0.2 } },
    [LW_PLACE_EMBLEM] = { { 0.71, 0.47 } },
    [LW_PLACE_ASIDE] = { { 0, 0.54 }, { 0.21, 0 } },
    [LW_PLACE_CORNER] = { { 1, 0 }, { -0.2, 0.13 } },
  };
  LwPoint point = lw_geometry_get_point (geometry, square, places[place].shares);

  /* A card needs the middle of the square. */
  if (place == LW_PLACE_EMBLEM && geometry->goal_has_card)
    point.y = lw_geometry_get_square (geometry, square).y + 0.28;
  return (LwPoint){ point.x + places[place].offset.x, point.y + places[place].offset.y };
}

LwRect
lw_geometry_get_emblem (const LwGeometry *geometry)
{
  return lw_rect_around (lw_geometry_get_place (geometry, geometry->goal, LW_PLACE_EMBLEM), 0.18);
}

LwPoint
lw_geometry_get_anchor (const LwGeometry *geometry, int square)
{
  if (square == 0)
    return lw_geometry_get_place (geometry, 0, LW_PLACE_MIDDLE);

  /* Clear of the number at the top left, and as far as can be of a caption under it. */
  return lw_geometry_get_point (
      geometry, square, geometry->captioned ? (LwPoint){ 0.6, 0.4 } : (LwPoint){ 0.55, 0.61 });
}

int
lw_geometry_find_square (const LwGeometry *geometry, LwPoint point)
{
  double column = floor ((point.x - geometry->grid.x) / geometry->square.x);
  double row = geometry->rows - 1 - floor ((point.y - geometry->grid.y) / geometry->square.y);

  if (column >= 0 && column < geometry->columns && row >= 0 && row < geometry->rows)
    return lw_grid_square_at ((LwCell){ (int) column, (int) row }, geometry->squares,
                              geometry->columns);
  if (geometry->has_pad
      && lw_rect_overlaps (lw_geometry_get_square (geometry, 0), lw_rect_around (point, 0)))
    return 0;
  return LW_NO_SQUARE;
}

int
lw_geometry_find_neighbour (const LwGeometry *geometry, int square, int right, int up)
{
  LwCell cell = lw_geometry_get_cell (geometry, square);
  int found;

  /* The pad has nothing beside it. */
  cell.column += square > 0 ? right : 0;
  cell.row = CLAMP (cell.row + up, -1, geometry->rows - 1);
  if (cell.row < 0)
    return cell.column == 0 && geometry->has_pad ? 0 : cell.column + 1;

  found = lw_grid_square_at (cell, geometry->squares, geometry->columns);
  if (found > 0)
    return found;
  /* Above is the empty part of a short top row. */
  return up > 0 ? geometry->squares : square;
}

LwTransform
lw_geometry_fit (const LwGeometry *geometry, LwRect area)
{
  /* Never 0, which could not be inverted. */
  double scale = fmax (fmin (area.width / geometry->width, area.height / geometry->height), 1e-4);
  LwPoint centre = lw_rect_get_centre (area);

  return (LwTransform){
    .scale = scale,
    .origin = { centre.x - scale * geometry->width / 2, centre.y - scale * geometry->height / 2 },
  };
}

void
lw_transform_apply (const LwTransform *transform, cairo_t *cr)
{
  cairo_translate (cr, transform->origin.x, transform->origin.y);
  cairo_scale (cr, transform->scale, transform->scale);
}

LwPoint
lw_transform_to_board (const LwTransform *transform, LwPoint point)
{
  return (LwPoint){ (point.x - transform->origin.x) / transform->scale,
                    (point.y - transform->origin.y) / transform->scale };
}

LwRect
lw_transform_from_board (const LwTransform *transform, LwRect rect)
{
  double scale = transform->scale;

  return (LwRect){ transform->origin.x + scale * rect.x, transform->origin.y + scale * rect.y,
                   scale * rect.width, scale * rect.height };
}

LwPoint
lw_point_mix (LwPoint from, LwPoint to, double share)
{
  return (LwPoint){ from.x + share * (to.x - from.x), from.y + share * (to.y - from.y) };
}

double
lw_point_distance (LwPoint a, LwPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

double
lw_point_distance_to_line (LwPoint point, LwPoint a, LwPoint b)
{
  LwPoint line = { b.x - a.x, b.y - a.y };
  LwPoint off = { point.x - a.x, point.y - a.y };
  double share = (off.x * line.x + off.y * line.y) / (line.x * line.x + line.y * line.y + 1e-18);

  share = CLAMP (share, 0, 1);
  off = (LwPoint){ off.x - share * line.x, off.y - share * line.y };
  return sqrt (off.x * off.x + off.y * off.y);
}

LwRect
lw_rect_around (LwPoint centre, double radius)
{
  return (LwRect){ centre.x - radius, centre.y - radius, 2 * radius, 2 * radius };
}

LwPoint
lw_rect_get_centre (LwRect rect)
{
  return (LwPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

LwRect
lw_rect_grow (LwRect rect, double margin)
{
  return (LwRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                   rect.height + 2 * margin };
}

LwRect
lw_rect_union (LwRect a, LwRect b)
{
  double left = fmin (a.x, b.x);
  double top = fmin (a.y, b.y);

  if (a.width <= 0 || b.width <= 0)
    return a.width <= 0 ? b : a;
  return (LwRect){ left, top, fmax (a.x + a.width, b.x + b.width) - left,
                   fmax (a.y + a.height, b.y + b.height) - top };
}

gboolean
lw_rect_overlaps (LwRect a, LwRect b)
{
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height
         && b.y <= a.y + a.height;
}
