/* Where everything lies, in board units: the shorter side of a square is 1, the origin is the top
 * left corner of the frame, and y runs down. Drawing, motion and hit testing all ask here, and none
 * of them assumes that a square is square. */

#pragma once

#include <cairo.h>

#include "core/lw-design.h"
#include "core/lw-grid.h"

/* In place of a square. Square 0 is the start pad. */
#define LW_NO_SQUARE (-1)

/* From this scale of ornament, one square is too small to catch the eye, and the frame has
 * signposts. */
#define LW_SIGNPOSTS_FROM 2.5

/* The word on the start pad keeps this far inside it, in its scale. */
#define LW_PAD_INSET 0.11

/* The longer side of a square is at most this. */
#define LW_MOST_OBLONG 1.3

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
  int goal;
  int columns;
  int rows;
  gboolean has_pad;   /* pieces begin off the board, on a pad below square 1 */
  gboolean captioned; /* jumps and pieces leave room for captions and pictures */
  gboolean wordy;     /* a good many squares have them */
  gboolean goal_has_card;
  LwTheme theme;
  double girth;   /* the most that they leave for a jump: 1 without them */
  gboolean sized; /* it fills a width and height, and so may have room to spare */
  double width;   /* of the whole picture as it is cut, with its frame and title */
  double height;
  double safe;      /* the margin inside the cut that holds nothing but the frame's colour */
  double border;    /* the breadth of the frame's ornaments, inside that */
  LwRect field;     /* all that they enclose */
  LwPoint square;   /* its width and height */
  LwRect grid;      /* of the squares alone */
  double sky;       /* the height that is kept above them for a pavilion, or 0 */
  double eaves;     /* and at the top of the field for bunting */
  LwRect band;      /* all of the field below them */
  LwRect pad;       /* in the band, whether or not there is one */
  double ornament;  /* the scale of the frame: 1 on a board of 100 squares */
  double pad_scale; /* likewise, of the start pad */
  LwRect folds[2 * LW_MAX_FOLDS]; /* lines from edge to edge; none runs through a square */
  int n_folds;
} LwGeometry;

typedef enum
{
  LW_SIDE_BELOW,
  LW_SIDE_ABOVE,
  LW_SIDE_LEFT,
  LW_SIDE_RIGHT,
  LW_N_SIDES,
} LwSide;

/* The points of a square at which things are put. */
typedef enum
{
  LW_PLACE_MIDDLE,
  LW_PLACE_NUMBER,  /* the top left corner of its number */
  LW_PLACE_CAPTION, /* the middle of the lower edge of its words */
  LW_PLACE_BADGE,   /* the middle of a mark in its top right corner */
  LW_PLACE_EMBLEM,  /* the middle of a picture beside its number */
  LW_PLACE_ASIDE,   /* under its number, where a piece stands clear of a sign */
  LW_PLACE_CORNER,  /* across from its number, where a piece stands clear of words */
} LwPlace;

/* Maps board units to those of a widget or a page: origin + scale * point. */
typedef struct
{
  double scale; /* the shorter side of a square */
  LwPoint origin;
} LwTransform;

/* Returns the geometry of @design. It fills any width and height in the print settings. */
LwGeometry lw_geometry_of (LwDesign *design);

/* Whether every square lies in the same place in both. */
gboolean lw_geometry_same_squares (const LwGeometry *a, const LwGeometry *b);

/* Returns the lowest square: 0 if there is a start pad, else 1. */
int lw_geometry_get_first (const LwGeometry *geometry);

/* Whether @square is in the picture. */
gboolean lw_geometry_has_square (const LwGeometry *geometry, int square);

/* Whether @jump is a special that can be shown: on a square, and leading to another if to any. */
gboolean lw_geometry_has_special (const LwGeometry *geometry, const LwJump *jump);

/* Returns the column and row of @square. */
LwCell lw_geometry_get_cell (const LwGeometry *geometry, int square);

/* Returns the rectangle of @square, from 0 to the end of the top row, even if that is short. */
LwRect lw_geometry_get_square (const LwGeometry *geometry, int square);

/* Returns the rectangle of the squares in the top row. */
LwRect lw_geometry_get_top_row (const LwGeometry *geometry);

/* Returns the room in the field on one @side of the squares, less what the theme keeps there. It
 * may be empty. The room above and below takes the corners. */
LwRect lw_geometry_get_spare (const LwGeometry *geometry, LwSide side);

/* Returns the point that lies @shares of the way across and down @square. */
LwPoint lw_geometry_get_point (const LwGeometry *geometry, int square, LwPoint shares);

/* Returns @place in @square. */
LwPoint lw_geometry_get_place (const LwGeometry *geometry, int square, LwPlace place);

/* Returns the rectangle of the star on the goal. */
LwRect lw_geometry_get_emblem (const LwGeometry *geometry);

/* Returns the point in @square at which pieces stand, and jumps end if nothing is in the way. */
LwPoint lw_geometry_get_anchor (const LwGeometry *geometry, int square);

/* Returns the square at @point, 0 on the start pad, or LW_NO_SQUARE. */
int lw_geometry_find_square (const LwGeometry *geometry, LwPoint point);

/* Returns the square that lies so many to the @right of @square and @up from it, or else the
 * furthest on the way there. */
int lw_geometry_find_neighbour (const LwGeometry *geometry, int square, int right, int up);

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

/* Returns how far @point is from the straight line that runs from @a to @b and no further. */
double lw_point_distance_to_line (LwPoint point, LwPoint a, LwPoint b);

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
