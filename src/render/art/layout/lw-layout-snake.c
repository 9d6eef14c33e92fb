/* The way that a snake takes between its head and its tail.
 *
 * To each of its poses is added the cheapest detour: a spline whose knots, evenly spaced from head
 * to tail, are each a whole number of steps to one side. A piece of the spline depends almost
 * wholly on three knots in a row, so dynamic programming over a knot and its rise from the last
 * finds the best. */

#include <math.h>

#include "render/art/layout/lw-layout-private.h"

#define KNOT_SPACING 0.33
#define STEP 0.075

/* In steps: the most that a knot lies aside, rises from the last, and that the rise changes. */
#define MOST_ASIDE 13
#define MOST_RISE 6
#define MOST_TURN 4
#define N_ASIDES (2 * MOST_ASIDE + 1)
#define N_RISES (2 * MOST_RISE + 1)

/* Obstacles are weighed at so many places in each piece, to the nearest half step. */
#define N_SAMPLES 2
#define N_HALF_STEPS (4 * MOST_ASIDE + 1)

/* What a snake pays to leave its own pose: for another, for a knot's steps aside and for its turn,
 * both squared, and for curvature past its least radius. */
#define POSE_COST 0.22
#define ASIDE_COST 0.003
#define TURN_COST 0.011
#define KINK_COST 0.3
#define LEAST_RADIUS 0.33

/* A tongue counts as so much of a body. */
#define TONGUE_LENGTH 0.6

static const LwWeights weights = {
  [LW_OBSTACLE_MIDDLE] = 22, [LW_OBSTACLE_NUMBER] = 2.8, [LW_OBSTACLE_WORDS] = 7,
  [LW_OBSTACLE_SIGN] = 6,    [LW_OBSTACLE_PICTURE] = 3,  [LW_OBSTACLE_LADDER] = 1.7,
  [LW_OBSTACLE_SNAKE] = 2.4, [LW_OBSTACLE_END] = 7,      [LW_OBSTACLE_EDGE] = 6,
  [LW_OBSTACLE_STUCK] = 22,
};

/* The shape that a piece takes for one rise before its knot and one after. */
typedef struct
{
  double cost;           /* negative until known */
  double length;         /* that each sample stands for */
  int shifts[N_SAMPLES]; /* of the samples from the knot, in half steps */
} Shape;

/* The piece of a pose that lies about one knot. Costs are worked out as they are needed. */
typedef struct
{
  LwPoint samples[N_SAMPLES];
  LwPoint before; /* from the last knot's point of the pose to this one's */
  LwPoint after;  /* and on to the next */
  double radius;
  double sample_costs[N_SAMPLES][N_HALF_STEPS]; /* negative until known */
  Shape shapes[N_RISES][N_RISES];
} Piece;

/* The cheapest way to each place and rise of one knot, and the rise of the knot before. */
typedef struct
{
  double costs[N_ASIDES][N_RISES];
  gint8 earlier[N_ASIDES][N_RISES];
} Stage;

typedef struct
{
  LwObstacles *obstacles;
  const LwCurve *curve;
  LwPoint step; /* to the right */
  int n_knots;
  double limit; /* nothing that costs this much is of interest */
  Stage *stages;
} Search;

static LwPoint
subtract (LwPoint a, LwPoint b)
{
  return (LwPoint){ a.x - b.x, a.y - b.y };
}

static LwPoint
step_aside (const Search *search, LwPoint point, double steps)
{
  return (LwPoint){ point.x + steps * search->step.x, point.y + steps * search->step.y };
}

static void
init_piece (Piece *piece, const Search *search, int knot)
{
  const LwCurve *curve = search->curve;
  double share = (knot + 0.5) / search->n_knots;
  double spacing = 1.0 / search->n_knots;
  LwPoint at = lw_curve_get_share (curve, share);

  piece->before = subtract (at, lw_curve_get_share (curve, share - spacing));
  piece->after = subtract (lw_curve_get_share (curve, share + spacing), at);
  piece->radius = lw_curve_get_room (curve, share * curve->length);
  for (int i = 0; i < N_SAMPLES; i++)
    {
      piece->samples[i] = lw_curve_get_share (curve, (knot + (i + 0.5) / N_SAMPLES) * spacing);
      for (int j = 0; j < N_HALF_STEPS; j++)
        piece->sample_costs[i][j] = -1;
    }
  for (int i = 0; i < N_RISES * N_RISES; i++)
    piece->shapes[i / N_RISES][i % N_RISES].cost = -1;
}

static void
measure_shape (Shape *shape, const Piece *piece, const Search *search, int rise, int next_rise)
{
  LwPoint in = step_aside (search, piece->before, rise);
  LwPoint out = step_aside (search, piece->after, next_rise);
  double length = (sqrt (in.x * in.x + in.y * in.y) + sqrt (out.x * out.x + out.y * out.y)) / 2;
  double angle = fabs (atan2 (in.x * out.y - in.y * out.x, in.x * out.x + in.y * out.y));
  double kink = fmax (angle / length - 1 / (LEAST_RADIUS * sqrt (search->curve->girth)), 0);

  shape->length = length / N_SAMPLES;
  shape->cost = TURN_COST * (next_rise - rise) * (next_rise - rise) + KINK_COST * kink * kink;
  for (int i = 0; i < N_SAMPLES; i++)
    {
      double part = (i + 0.5) / N_SAMPLES;

      shape->shifts[i] =
          (int) floor (part * part * next_rise - (1 - part) * (1 - part) * rise + 0.499);
    }
}

/* Returns what @piece costs with its knot @aside, @rise above the last and @next_rise below the
 * next; or at least @limit. */
static double
weigh_piece (Piece *piece, const Search *search, int aside, int rise, int next_rise, double limit)
{
  Shape *shape = &piece->shapes[rise + MOST_RISE][next_rise + MOST_RISE];
  double cost;

  if (shape->cost < 0)
    measure_shape (shape, piece, search, rise, next_rise);
  cost = shape->cost + ASIDE_COST * aside * aside;

  for (int i = 0; i < N_SAMPLES && cost < limit; i++)
    {
      int place = 2 * (aside + MOST_ASIDE) + shape->shifts[i];
      double *known = &piece->sample_costs[i][CLAMP (place, 0, N_HALF_STEPS - 1)];

      if (*known < 0)
        *known = lw_obstacles_weigh (
            search->obstacles, weights,
            step_aside (search, piece->samples[i], place / 2.0 - MOST_ASIDE), piece->radius);
      cost += *known * shape->length;
    }
  return cost;
}

/* The spline is 0 between two knots that mirror each other. So it is at both ends, and in the
 * middle of a snake that the designer has bent. */
static gboolean
is_pinned_after (const Search *search, int knot)
{
  return knot == search->n_knots - 1
         || (search->curve->jump.bend != 0 && knot == search->n_knots / 2 - 1);
}

/* Tries every way on from one place and rise of @knot. */
static void
go_on (const Search *search, Piece *piece, int knot, int aside, int rise)
{
  double so_far = search->stages[knot].costs[aside + MOST_ASIDE][rise + MOST_RISE];
  Stage *next = &search->stages[knot + 1];
  int lowest = MAX (MAX (rise - MOST_TURN, -MOST_RISE), -MOST_ASIDE - aside);
  int highest = MIN (MIN (rise + MOST_TURN, MOST_RISE), MOST_ASIDE - aside);

  if (is_pinned_after (search, knot))
    {
      lowest = MAX (lowest, -2 * aside);
      highest = MIN (highest, -2 * aside);
    }
  for (int next_rise = lowest; next_rise <= highest; next_rise++)
    {
      int row = aside + next_rise + MOST_ASIDE;
      double *least = &next->costs[row][next_rise + MOST_RISE];
      double cost = so_far;

      if (cost < *least)
        cost += weigh_piece (piece, search, aside, rise, next_rise, *least - so_far);
      if (cost < *least)
        {
          *least = cost;
          next->earlier[row][next_rise + MOST_RISE] = (gint8) rise;
        }
    }
}

/* Fills @knots with the best detour and returns its cost, unless that is the limit or more. */
static double
find_detour (const Search *search, float *knots)
{
  const Stage *last = &search->stages[search->n_knots];
  double least = search->limit;
  int aside = 0;
  int rise;
  Piece piece;

  for (int knot = 0; knot <= search->n_knots; knot++)
    for (int row = 0; row < N_ASIDES; row++)
      for (int column = 0; column < N_RISES; column++)
        search->stages[knot].costs[row][column] = search->limit;
  for (int first = -MOST_RISE / 2; first <= MOST_RISE / 2; first++)
    search->stages[0].costs[first + MOST_ASIDE][2 * first + MOST_RISE] = 0;

  for (int knot = 0; knot < search->n_knots; knot++)
    {
      init_piece (&piece, search, knot);
      for (int row = 0; row < N_ASIDES; row++)
        for (int column = 0; column < N_RISES; column++)
          if (search->stages[knot].costs[row][column] < search->limit)
            go_on (search, &piece, knot, row - MOST_ASIDE, column - MOST_RISE);
    }

  for (int end = -MOST_RISE / 2; end <= MOST_RISE / 2; end++)
    if (last->costs[end + MOST_ASIDE][2 * end + MOST_RISE] < least)
      {
        least = last->costs[end + MOST_ASIDE][2 * end + MOST_RISE];
        aside = end;
      }
  rise = 2 * aside;
  for (int knot = search->n_knots; knot > 0 && least < search->limit; knot--)
    {
      int earlier = (int) search->stages[knot].earlier[aside + MOST_ASIDE][rise + MOST_RISE];

      aside -= rise;
      rise = earlier;
      knots[knot - 1] = (float) (aside * STEP);
    }
  return least;
}

void
lw_layout_route_snake (LwPlan *plan, int index, int n_poses)
{
  LwCurve *best = &plan->layout->curves[index];
  LwCurve curve = *best;
  int n_knots = 2 * MAX (1, (int) lround (curve.span / KNOT_SPACING / 2));
  g_autofree Stage *stages = g_new0 (Stage, MIN (n_knots, LW_MAX_KNOTS) + 1);
  Search search = { plan->obstacles,
                    &curve,
                    { -STEP * curve.direction.y, STEP * curve.direction.x },
                    n_knots,
                    .stages = stages };
  double least = G_MAXFLOAT;

  /* A snake that is being bent must not flip from one pose to another. */
  n_poses = n_knots > LW_MAX_KNOTS ? 0 : curve.jump.bend != 0 ? 1 : n_poses;
  lw_obstacles_replace (plan->obstacles, index);
  for (int pose = 0; pose < n_poses; pose++)
    {
      double price = pose == 0 ? 0 : POSE_COST * (1 + 0.1 * pose);
      float knots[LW_MAX_KNOTS] = { 0 };
      double cost;

      search.limit = least - price;
      if (search.limit <= 0)
        break;
      lw_curve_set_pose (&curve, &plan->layout->geometry, pose);
      cost = find_detour (&search, knots);
      if (cost >= search.limit)
        continue;

      /* The way that its neck leaves decides which way it faces. */
      lw_curve_set_detour (&curve, knots, n_knots);
      cost += TONGUE_LENGTH
              * lw_obstacles_weigh (plan->obstacles, weights, lw_curve_get_tongue (&curve),
                                    LW_TONGUE_RADIUS);
      if (cost < search.limit)
        {
          least = cost + price;
          *best = curve;
        }
    }
  lw_layout_add_curve (plan, index, TRUE);
}
