/* The one path of a jump. It is a formula rather than a list of points, so it costs little to make
 * and any stretch of it can be drawn alone. */

#include "render/art/layout/lw-curve-private.h"

#include <math.h>

#include "render/art/lw-palette-private.h"

#define STEPS_TO_A_BEND 5
#define UNEVEN_STEP 0.15

/* Towards the tail a snake swings less far, by this share. */
#define DAMPING 0.3

/* A sine has sharp crests. Hurrying through them by this share makes them round, as a snake's are,
 * and the pace along the path nearly even. */
#define ROUNDING 0.36

#define SNAKE_HALF_WIDTH 0.128
#define LADDER_HALF_WIDTH 0.2
#define OUTLINE 0.025
#define TONGUE_REACH 0.38

/* Of a hood, which is widest a third of the way down, and by how much it widens each side. */
#define HOOD_LENGTH 0.85
#define HOOD_SPREAD 0.135

/* Returns a number from 0 to 1 that looks random but is fixed by the ends of @jump. */
static double
get_quirk (const LwJump *jump, double irrational)
{
  return fmod ((jump->from + G_LN2 * jump->to) * 7 * irrational, 1);
}

/* Past each end the knots are mirrored, which makes the detour 0 there. */
static double
get_knot (const LwCurve *curve, int index)
{
  if (index < 0)
    return -curve->knots[-1 - index];
  return index < curve->n_knots ? curve->knots[index]
                                : -curve->knots[2 * curve->n_knots - 1 - index];
}

static double
get_detour (const LwCurve *curve, double share)
{
  double place = share * curve->n_knots - 0.5;
  int index = CLAMP ((int) floor (place), -1, curve->n_knots - 1);
  double part = place - index;
  double rest = 1 - part;

  return (rest * rest * rest * get_knot (curve, index - 1)
          + (4 - 3 * part * part * (1 + rest)) * get_knot (curve, index)
          + (4 - 3 * rest * rest * (1 + part)) * get_knot (curve, index + 1)
          + part * part * part * get_knot (curve, index + 2))
         / 6;
}

/* Returns how far ahead of the start, in x, and to the right, in y, the path is at @share. */
static LwPoint
get_local (const LwCurve *curve, double share)
{
  LwPoint local = { share * curve->span, 0 };
  double phase = G_PI * curve->bends * share * (1 + curve->quickening * (share - 1));
  double wave;

  if (curve->jump.kind != LW_SNAKE)
    return local;

  wave = sin (phase);
  local.x -= ROUNDING * fabs (curve->sway) * wave * cos (phase);
  local.y = curve->sway * (1 - DAMPING * share) * wave;
  if (curve->meander != 0)
    local.y += curve->meander * sin (2 * G_PI * share);
  if (curve->arch != 0)
    local.y += curve->arch * sin (G_PI * share);
  if (curve->n_knots > 0)
    local.y += get_detour (curve, share);
  return local;
}

LwPoint
lw_curve_get_share (const LwCurve *curve, double share)
{
  LwPoint local = get_local (curve, share);
  LwPoint ahead = curve->direction;

  return (LwPoint){ curve->from.x + local.x * ahead.x - local.y * ahead.y,
                    curve->from.y + local.x * ahead.y + local.y * ahead.x };
}

static gboolean
is_uneven (const LwCurve *curve)
{
  return curve->strides[LW_CURVE_STRIDES] > 0;
}

/* Finds the length and the strides, so that a pattern keeps its pace through any detour. */
static void
measure (LwCurve *curve)
{
  enum
  {
    STEPS = 3 * LW_CURVE_STRIDES
  };
  double lengths[STEPS + 1] = { 0 };
  LwPoint before = curve->from;
  int step = 0;

  for (int i = 1; i <= STEPS; i++)
    {
      LwPoint point = lw_curve_get_share (curve, (double) i / STEPS);

      lengths[i] = lengths[i - 1] + fmax (lw_point_distance (before, point), 1e-9);
      before = point;
    }
  curve->length = lengths[STEPS];
  for (int i = 1; i <= LW_CURVE_STRIDES; i++)
    {
      double along = curve->length * i / LW_CURVE_STRIDES;

      while (step < STEPS - 1 && lengths[step + 1] < along)
        step++;
      curve->strides[i] =
          (float) ((step + (along - lengths[step]) / (lengths[step + 1] - lengths[step])) / STEPS);
    }
}

int
lw_curve_get_most_bend (const LwCurve *curve)
{
  return MIN ((int) (20 + 45 * curve->span), LW_MAX_BEND);
}

void
lw_curve_set_bend (LwCurve *curve, int bend)
{
  int most = lw_curve_get_most_bend (curve);

  curve->jump.bend = bend;
  curve->arch = 0;
  if (bend != 0)
    curve->arch = CLAMP (bend, -most, most) / 100.0 - get_local (curve, 0.5).y;
  measure (curve);
}

void
lw_curve_set_detour (LwCurve *curve, const float *knots, int n_knots)
{
  curve->n_knots = n_knots;
  memcpy (curve->knots, knots, n_knots * sizeof *knots);
  lw_curve_set_bend (curve, curve->jump.bend);
}

/* Returns how far the middle of @curve is from the edge of the squares. */
static double
get_elbow_room (const LwCurve *curve, LwRect grid)
{
  LwPoint middle = lw_point_mix (curve->from, curve->to, 0.5);

  return fmin (fmin (middle.x - grid.x, grid.x + grid.width - middle.x),
               fmin (middle.y - grid.y, grid.y + grid.height - middle.y));
}

void
lw_curve_set_pose (LwCurve *curve, const LwGeometry *geometry, int pose)
{
  static const int more_bends[LW_N_POSES / 2] = { 0, 1, -1 };
  const LwJump *jump = &curve->jump;
  double wanted = fmin (0.46 + 0.06 * curve->span, 1.9) + 0.34 * get_quirk (jump, G_SQRT2);
  double room = fmax (get_elbow_room (curve, geometry->grid) - 0.15, 0.28);
  gboolean level = fabs (curve->direction.y) < 0.6;
  double bend;

  curve->bends = MAX (2, (int) lround (curve->span / wanted) + more_bends[pose / 2]);
  bend = curve->span / curve->bends;
  curve->sway = bend * (0.27 + 0.13 * get_quirk (jump, G_E)) * fmin (0.35 + 0.75 * curve->girth, 1);
  curve->sway = fmin (curve->sway, fmin (room, 0.5));
  curve->quickening = 0.08 + 0.26 * get_quirk (jump, G_PI);
  curve->meander = CLAMP (0.11 * (curve->span - 3.5), 0, fmin (room - curve->sway, 0.7))
                   * (2 * get_quirk (jump, G_LN10) - 1);

  /* A head is drawn from the side, so the neck should leave it backwards and downwards. A steep
   * snake therefore swings towards the level first, and a flat one towards the upright. */
  if ((fabs (curve->direction.x) < 0.15 ? jump->from % 4 < 2 : (curve->direction.x > 0) != level)
      != (pose % 2 == 1))
    curve->sway = -curve->sway;

  curve->n_knots = 0;
  curve->strides[LW_CURVE_STRIDES] = 0;
  curve->length = hypot (curve->span, 1.9 * curve->bends * curve->sway);
  if (jump->bend != 0)
    lw_curve_set_bend (curve, jump->bend);
}

LwCurve
lw_curve_between (const LwGeometry *geometry, const LwJump *jump, LwPoint from, LwPoint to)
{
  LwCurve curve = { .jump = *jump, .from = from, .to = to, .direction = { 0, 1 }, .bends = 1 };
  double span = lw_point_distance (from, to);
  /* Its size owes nothing to where in their squares the ends have been put. */
  double apart = lw_point_distance (lw_geometry_get_anchor (geometry, jump->from),
                                    lw_geometry_get_anchor (geometry, jump->to));
  LwPalette palette = lw_palette_of (geometry->theme, LW_STYLE_LIGHT);
  double girth = fmin (geometry->girth / palette.build, palette.girth);

  curve.length = curve.span = fmax (span, 1e-3);
  if (span > 1e-3)
    curve.direction = (LwPoint){ (to.x - from.x) / span, (to.y - from.y) / span };
  curve.girth = girth * fmin (0.84 + 0.05 * apart, jump->kind == LW_SNAKE ? 1.1 : 0.95);
  curve.build = palette.build;
  curve.hood = palette.hooded ? fmin (HOOD_LENGTH * curve.girth, 0.55 * curve.span) : 0;
  if (jump->kind == LW_SNAKE)
    lw_curve_set_pose (&curve, geometry, 0);
  return curve;
}

LwCurve
lw_curve_of (const LwGeometry *geometry, const LwJump *jump)
{
  return lw_curve_between (geometry, jump, lw_geometry_get_anchor (geometry, jump->from),
                           lw_geometry_get_anchor (geometry, jump->to));
}

gboolean
lw_curve_exists (const LwGeometry *geometry, const LwJump *jump)
{
  return !lw_jump_is_special (jump) && lw_geometry_has_square (geometry, jump->from)
         && lw_geometry_has_square (geometry, jump->to) && jump->from != jump->to;
}

static double
find_share (const LwCurve *curve, double along)
{
  double place = along / curve->length * LW_CURVE_STRIDES;
  int index = (int) CLAMP (place, 0, LW_CURVE_STRIDES - 1);

  if (!is_uneven (curve))
    return along / curve->length;
  return curve->strides[index]
         + (place - index) * (curve->strides[index + 1] - curve->strides[index]);
}

LwCurvePoint
lw_curve_get_point (const LwCurve *curve, double along)
{
  double share = find_share (curve, along);
  LwPoint at = lw_curve_get_share (curve, share);
  LwPoint next = lw_curve_get_share (curve, share + 1e-5 / curve->span);
  LwPoint ahead = { next.x - at.x, next.y - at.y };
  double norm = sqrt (ahead.x * ahead.x + ahead.y * ahead.y);

  return (LwCurvePoint){ at, { -ahead.y / norm, ahead.x / norm } };
}

LwPoint
lw_curve_get_offset (const LwCurve *curve, double along, double aside)
{
  LwCurvePoint point = lw_curve_get_point (curve, along);

  return (LwPoint){ point.at.x + aside * point.right.x, point.at.y + aside * point.right.y };
}

/* A snake is slim at the neck, fullest soon after, and tapers over the last stretch to a tip. */
double
lw_curve_get_half_width (const LwCurve *curve, double along)
{
  double taper = fmin (0.7 * curve->length, 2.8 * curve->girth);
  double left = CLAMP ((curve->length - along) / taper, 0, 1);
  double neck = CLAMP (along / 0.9, 0, 1);
  double hood = along < curve->hood ? fmax (along, 0) / curve->hood : 0;

  if (curve->jump.kind != LW_SNAKE)
    return curve->girth * curve->build
           * (LADDER_HALF_WIDTH - 0.025 * along / fmax (curve->length, 1));
  return SNAKE_HALF_WIDTH * curve->girth * curve->build * (0.8 + 0.2 * neck * (2 - neck))
             * (0.03 + 0.97 * left * (1.85 - 0.85 * left))
         + HOOD_SPREAD * curve->girth * 6.75 * hood * (1 - hood) * (1 - hood);
}

double
lw_curve_get_room (const LwCurve *curve, double along)
{
  return lw_curve_get_half_width (curve, along) + OUTLINE;
}

LwPoint
lw_curve_get_tongue (const LwCurve *curve)
{
  LwPoint right = lw_curve_get_point (curve, 0.1).right;

  return (LwPoint){ curve->from.x + (right.y > 0 ? -1 : 1) * TONGUE_REACH * curve->girth,
                    curve->from.y + 0.1 * right.x };
}

/* Returns how far the artwork can be from the point of the straight line that has its share. */
static double
get_reach (const LwCurve *curve)
{
  double detour = 0;

  for (int i = 0; i < curve->n_knots; i++)
    detour = fmax (detour, fabsf (curve->knots[i]));
  return LW_CURVE_REACH + fabs (curve->sway) + fabs (curve->meander) + fabs (curve->arch) + detour;
}

/* Narrows @stretch to where one coordinate, @origin + along * @step, is from @low to @high. */
static LwStretch
clip_axis (LwStretch stretch, double origin, double step, double low, double high)
{
  if (fabs (step) < 1e-9)
    return origin >= low && origin <= high ? stretch : (LwStretch){ 1, 0 };

  low = (low - origin) / step;
  high = (high - origin) / step;
  return (LwStretch){ fmax (stretch.begin, fmin (low, high)),
                      fmin (stretch.end, fmax (low, high)) };
}

LwStretch
lw_curve_clip (const LwCurve *curve, LwRect rect)
{
  LwRect near = lw_rect_grow (rect, get_reach (curve));
  LwPoint step = { (curve->to.x - curve->from.x) / curve->length,
                   (curve->to.y - curve->from.y) / curve->length };
  LwStretch whole = { 0, curve->length };
  LwStretch stretch = clip_axis (whole, curve->from.x, step.x, near.x, near.x + near.width);

  stretch = clip_axis (stretch, curve->from.y, step.y, near.y, near.y + near.height);
  return is_uneven (curve) && stretch.begin <= stretch.end ? whole : stretch;
}

LwRect
lw_curve_get_bounds (const LwCurve *curve)
{
  double reach = get_reach (curve);

  return lw_rect_union (lw_rect_around (curve->from, reach), lw_rect_around (curve->to, reach));
}

double
lw_curve_get_distance (const LwCurve *curve, LwPoint point)
{
  const double step = 0.1;
  LwStretch near = lw_curve_clip (curve, lw_rect_around (point, 0));
  LwPoint before = curve->from;
  double least = LW_CURVE_REACH;

  for (int i = 0; near.begin <= near.end && near.begin + (i - 1) * step < near.end; i++)
    {
      double along = fmin (near.begin + i * step, near.end);
      LwPoint at = lw_curve_get_share (curve, find_share (curve, along));

      least = fmin (least, lw_point_distance_to_line (point, i > 0 ? before : at, at));
      before = at;
    }
  return least;
}

/* Continues the current path of @cr with a smooth line through @points. It is a Catmull-Rom spline:
 * at each point the line runs parallel to the chord between its neighbours. */
static void
trace_through (const LwPoint *points, int n_points, cairo_t *cr)
{
  cairo_line_to (cr, points[0].x, points[0].y);
  for (int i = 0; i + 1 < n_points; i++)
    {
      LwPoint before = points[MAX (i - 1, 0)];
      LwPoint from = points[i];
      LwPoint to = points[i + 1];
      LwPoint after = points[MIN (i + 2, n_points - 1)];

      cairo_curve_to (cr, from.x + (to.x - before.x) / 6, from.y + (to.y - before.y) / 6,
                      to.x - (after.x - from.x) / 6, to.y - (after.y - from.y) / 6, to.x, to.y);
    }
}

void
lw_curve_trace (const LwCurve *curve, LwStretch stretch, cairo_t *cr)
{
  double span = stretch.end - stretch.begin;
  int steps = 1;
  g_autofree LwPoint *points = NULL;

  if (span < 0)
    return;

  if (curve->jump.kind == LW_SNAKE)
    steps += (int) (is_uneven (curve) ? span / UNEVEN_STEP
                                      : STEPS_TO_A_BEND * curve->bends * span / curve->length);
  points = g_new0 (LwPoint, steps + 1);
  for (int i = 0; i <= steps; i++)
    points[i] = lw_curve_get_share (curve, find_share (curve, stretch.begin + span * i / steps));
  cairo_new_sub_path (cr);
  trace_through (points, steps + 1, cr);
}
