/* Where everything lies, in board units: a square is 1 by 1, the origin is the top left corner of
 * the frame, and y runs down. Drawing and hit testing both go through here. */

#pragma once

#include <cairo.h>

#include "core/lw-design.h"

/* In place of a square. Square 0 is the start pad. */
#define LW_NO_SQUARE (-1)

typedef struct
{
  double x;
  double y;
} LwPoint;

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} LwRect;

typedef struct
{
  int squares;
  int columns;
  int rows;
  gboolean has_pad;   /* pieces begin off the board, on a pad below square 1 */
  gboolean captioned; /* jumps and pieces leave room for captions */
  double width;       /* of the whole picture, with its frame and title */
  double height;
  LwRect grid;     /* of the squares alone */
  double ornament; /* the scale of the frame and the start pad: 1 on a board of 100 squares */
} LwGeometry;

/* Maps board units to those of a widget or a page: origin + scale * point. */
typedef struct
{
  double scale; /* the side of a square */
  LwPoint origin;
} LwTransform;

/* Returns the geometry of @design. */
LwGeometry lw_geometry_of (LwDesign *design);

/* Returns the rectangle of @square, from 0 to the last. */
LwRect lw_geometry_get_square (const LwGeometry *geometry, int square);

/* Returns the point in @square at which jumps end and pieces stand. */
LwPoint lw_geometry_get_anchor (const LwGeometry *geometry, int square);

/* Returns the square at @point, 0 on the start pad, or LW_NO_SQUARE. */
int lw_geometry_find_square (const LwGeometry *geometry, LwPoint point);

/* Returns the transform that centres the whole picture in @area, as large as it fits. */
LwTransform lw_geometry_fit (const LwGeometry *geometry, LwRect area);

/* Makes board units the user space of @cr. */
void lw_transform_apply (const LwTransform *transform, cairo_t *cr);

/* Returns @point, of the widget or page, in board units. */
LwPoint lw_transform_to_board (const LwTransform *transform, LwPoint point);

/* Returns @rect, in board units, in those of the widget or page. */
LwRect lw_transform_from_board (const LwTransform *transform, LwRect rect);

/* Returns the point a @share of the way from @from to @to. */
LwPoint lw_point_mix (LwPoint from, LwPoint to, double share);

/* Returns how far @a is from @b. */
double lw_point_distance (LwPoint a, LwPoint b);

/* Returns the square that reaches @radius to each side of @centre. */
LwRect lw_rect_around (LwPoint centre, double radius);

/* Returns the middle of @rect. */
LwPoint lw_rect_get_centre (LwRect rect);

/* Returns @rect with each side moved out by @margin, or in if that is negative. */
LwRect lw_rect_grow (LwRect rect, double margin);

/* Returns the least rectangle that holds @a and @b. One without width counts for nothing. */
LwRect lw_rect_union (LwRect a, LwRect b);

/* Whether @a and @b have a point in common. */
gboolean lw_rect_overlaps (LwRect a, LwRect b);
