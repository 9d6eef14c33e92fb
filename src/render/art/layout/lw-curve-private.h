/* The one path of a jump, which serves drawing, picking and animation: straight for a ladder, and
 * for a snake a wave about the straight line, with the detours that the layout gives it. A place on
 * it is given by how far along it is, from 0 where the jump starts to its length. */

#pragma once

#include "render/art/lw-geometry.h"

/* No artwork reaches further than this from the path. */
#define LW_CURVE_REACH 0.6

/* How many ways there are for a snake to lie between two points. The first is its own. */
#define LW_N_POSES 6

#define LW_TONGUE_RADIUS 0.05

#define LW_MAX_KNOTS 56
#define LW_CURVE_STRIDES 48

typedef struct
{
  LwJump jump;
  LwPoint from;
  LwPoint to;
  LwPoint direction; /* of the straight line, and of length 1 */
  double span;       /* of the straight line */
  double length;     /* of the path */
  double girth;      /* scales the artwork; 1 at its usual size */
  double build;      /* scales its width besides */
  double hood;       /* how far down its neck a cobra's hood reaches; 0 for none */

  /* A snake's pose. Distances are to the right of the straight line, looking from its head. */
  int bends;
  double sway;       /* of the first bend */
  double quickening; /* the share by which bends come quicker towards the tail */
  double meander;    /* of one slow wave from end to end */
  double arch;       /* of the middle, for the designer's bend */
  int n_knots;       /* of the detour, a cubic B-spline that is 0 at both ends */
  float knots[LW_MAX_KNOTS];

  /* The shares of the span at equal distances along an uneven path. All 0 for an even one. */
  float strides[LW_CURVE_STRIDES + 1];
} LwCurve;

/* A place on a curve. */
typedef struct
{
  LwPoint at;
  LwPoint right; /* of length 1, square to the curve */
} LwCurvePoint;

/* A stretch of a curve. It is empty if it ends before it begins. */
typedef struct
{
  double begin;
  double end;
} LwStretch;

/* Returns the curve that @jump has with nothing in its way. See lw_layout_find_curve(). */
LwCurve lw_curve_of (const LwGeometry *geometry, const LwJump *jump);

/* Returns the same with its ends pulled to @from and @to. */
LwCurve lw_curve_between (const LwGeometry *geometry, const LwJump *jump, LwPoint from, LwPoint to);

/* Whether @jump is a snake or a ladder with both ends on the board, so that it has a curve. */
gboolean lw_curve_exists (const LwGeometry *geometry, const LwJump *jump);

/* Gives a snake another @pose, from 0 to LW_N_POSES - 1, without a detour. */
void lw_curve_set_pose (LwCurve *curve, const LwGeometry *geometry, int pose);

/* Gives a snake the detour of @n_knots @knots, which are two or more. */
void lw_curve_set_detour (LwCurve *curve, const float *knots, int n_knots);

/* Arches a snake so that its middle lies where @bend, as in LwJump, puts it. */
void lw_curve_set_bend (LwCurve *curve, int bend);

/* Returns the greatest bend that a snake of this span can take without a kink. */
int lw_curve_get_most_bend (const LwCurve *curve);

/* Returns the point of the path that lies about a @share of the way along the straight line. */
LwPoint lw_curve_get_share (const LwCurve *curve, double share);

/* Returns the place that is @along the curve. */
LwCurvePoint lw_curve_get_point (const LwCurve *curve, double along);

/* Returns the point that is @along the curve and @aside to the right of it. */
LwPoint lw_curve_get_offset (const LwCurve *curve, double along, double aside);

/* Returns how far a snake's body, or a ladder's rails, reach to each side, without the outline. */
double lw_curve_get_half_width (const LwCurve *curve, double along);

/* Returns the same with the outline. */
double lw_curve_get_room (const LwCurve *curve, double along);

/* Returns about where the tip of a snake's tongue is. */
LwPoint lw_curve_get_tongue (const LwCurve *curve);

/* Returns the stretch whose artwork could show in @rect. */
LwStretch lw_curve_clip (const LwCurve *curve, LwRect rect);

/* Returns a rectangle that holds all the artwork. */
LwRect lw_curve_get_bounds (const LwCurve *curve);

/* Returns how far @point is from the path, or at least LW_CURVE_REACH if it is further. */
double lw_curve_get_distance (const LwCurve *curve, LwPoint point);

/* Adds @stretch to the current path of @cr, as a new sub-path. */
void lw_curve_trace (const LwCurve *curve, LwStretch stretch, cairo_t *cr);
