/* Where in its squares a jump ends. That settles all of a ladder, and the head and tail of a snake.
 */

#include <math.h>

#include "render/art/lw-layout-private.h"

/* An end tries its home, and so many places across and down its square. */
#define SPOTS_ACROSS 5
#define N_SPOTS (SPOTS_ACROSS * SPOTS_ACROSS + 1)

#define STEP 0.16
#define OUTLINE 0.025
#define HEAD_RADIUS 0.27
#define TAIL_RADIUS 0.1
#define TONGUE_REACH 0.38
#define BEYOND_REACH 0.75

/* An end keeps this far inside its square, at a girth of 1, so that nobody asks which it is on. */
#define LADDER_MARGIN 0.32
#define SNAKE_MARGIN 0.27

/* A snake cannot turn aside within this distance of an end. */
#define STUB 0.4

/* Ladders that lie on each other for this far are drawn slimmer, to fit side by side. */
#define SHARED_LENGTH 1.3
#define SLIM_GIRTH 0.68

/* What an end pays for the square of its distance from home. */
#define HOMESICKNESS 2.2

static const LwWeights end_weights = {
  [LW_OBSTACLE_NUMBER] = 1.2, [LW_OBSTACLE_WORDS] = 3,    [LW_OBSTACLE_SIGN] = 3,
  [LW_OBSTACLE_PICTURE] = 1,  [LW_OBSTACLE_LADDER] = 1.6, [LW_OBSTACLE_END] = 4,
  [LW_OBSTACLE_BEYOND] = 0.5,
};

static const LwWeights path_weights = {
  [LW_OBSTACLE_NUMBER] = 0.9,  [LW_OBSTACLE_WORDS] = 1.8,  [LW_OBSTACLE_SIGN] = 2.5,
  [LW_OBSTACLE_PICTURE] = 1.2, [LW_OBSTACLE_LADDER] = 2.2, [LW_OBSTACLE_END] = 3,
};

typedef struct
{
  int square;
  double heading; /* the x of the direction in which its jump leaves it */
  int start;      /* of its jump */
  LwPoint *at;
} End;

typedef struct
{
  LwPoint at;
  double cost;
} Spot;

static int
compare_ends (gconstpointer a, gconstpointer b)
{
  const End *one = a;
  const End *other = b;

  if (one->square != other->square)
    return one->square - other->square;
  if (one->heading != other->heading)
    return one->heading < other->heading ? -1 : 1;
  return one->start - other->start;
}

/* Returns the home of the end of @rank among the @count on @square: in a row, so that they do not
 * cross. Over a card they keep to the right of the number. */
static LwPoint
get_home (const LwPlan *plan, int square, int rank, int count)
{
  const LwGeometry *geometry = &plan->layout->geometry;
  LwRect rect = lw_geometry_get_square (geometry, square);
  LwPoint home = lw_geometry_get_anchor (geometry, square);
  double width = fmin (0.42 * (count - 1), 0.6 * rect.width);

  if (lw_geometry_shows_card (plan->design, square))
    {
      home = (LwPoint){ rect.x + 0.66 * rect.width, rect.y + 0.2 };
      width /= 2;
    }
  if (count > 1)
    home.x += width * ((double) rank / (count - 1) - 0.55);
  if (count > 2)
    home.y += rank % 2 == 0 ? 0.14 : -0.04;
  return home;
}

void
lw_layout_spread_ends (LwPlan *plan)
{
  struct _LwLayout *layout = plan->layout;
  g_autoptr (GArray) array = g_array_new (FALSE, FALSE, sizeof (End));
  const End *ends;

  for (int i = 0; i < layout->n_curves; i++)
    {
      LwCurve *curve = &layout->curves[i];
      End both[] = { { curve->jump.from, curve->direction.x, curve->jump.from, &curve->from },
                     { curve->jump.to, -curve->direction.x, curve->jump.from, &curve->to } };

      g_array_append_vals (array, both, 2);
    }
  g_array_sort (array, compare_ends);
  ends = (const End *) (gconstpointer) array->data;

  for (int first = 0, count = 0; first < 2 * layout->n_curves; first += count)
    {
      count = 1;
      while (first + count < 2 * layout->n_curves
             && ends[first + count].square == ends[first].square)
        count++;
      for (int rank = 0; rank < count; rank++)
        *ends[first + rank].at = get_home (plan, ends[first].square, rank, count);
    }
  for (int i = 0; i < layout->n_curves; i++)
    {
      LwCurve *curve = &layout->curves[i];

      *curve = lw_curve_between (&layout->geometry, &curve->jump, curve->from, curve->to);
    }
}

static double
get_end_radius (const LwCurve *curve, LwJumpEnd end)
{
  if (curve->jump.kind == LW_LADDER)
    return lw_curve_get_half_width (curve, 0) + 1.5 * OUTLINE;
  return end == LW_END_FROM ? HEAD_RADIUS * curve->girth + OUTLINE : TAIL_RADIUS;
}

static void
add_body (LwObstacles *obstacles, const LwCurve *curve)
{
  int steps = (int) ceil (curve->length / STEP);
  LwCurvePoint neck = lw_curve_get_point (curve, 0.1);
  double facing = neck.right.y > 0 ? -1 : 1;
  LwPoint tongue = { curve->from.x + facing * TONGUE_REACH * curve->girth,
                     curve->from.y + 0.1 * neck.right.x };
  LwPoint before = curve->from;

  lw_obstacles_add_line (obstacles, LW_OBSTACLE_SNAKE, curve->from, tongue, 0.05);
  for (int i = 1; i <= steps; i++)
    {
      double along = curve->length * i / steps;
      LwPoint at = lw_curve_get_point (curve, along).at;

      lw_obstacles_add_line (obstacles, LW_OBSTACLE_SNAKE, before, at,
                             lw_curve_get_half_width (curve, along - STEP / 2) + OUTLINE);
      before = at;
    }
}

void
lw_layout_add_curve (LwPlan *plan, int index, gboolean whole)
{
  const LwCurve *curve = &plan->layout->curves[index];
  LwObstacles *obstacles = plan->obstacles;

  lw_obstacles_replace (obstacles, index);
  lw_obstacles_add_line (obstacles, LW_OBSTACLE_END, curve->from, curve->from,
                         get_end_radius (curve, LW_END_FROM));
  lw_obstacles_add_line (obstacles, LW_OBSTACLE_END, curve->to, curve->to,
                         get_end_radius (curve, LW_END_TO));
  if (curve->jump.kind == LW_LADDER)
    {
      lw_obstacles_add_line (obstacles, LW_OBSTACLE_LADDER, curve->from, curve->to,
                             lw_curve_get_half_width (curve, 0) + OUTLINE);
      lw_obstacles_add_line (obstacles, LW_OBSTACLE_BEYOND,
                             lw_curve_get_point (curve, -BEYOND_REACH).at,
                             lw_curve_get_point (curve, curve->length + BEYOND_REACH).at, 0.01);
    }
  else if (whole)
    add_body (obstacles, curve);
}

static int
compare_spots (const void *a, const void *b)
{
  const Spot *one = a;
  const Spot *other = b;

  return (one->cost > other->cost) - (one->cost < other->cost);
}

/* Lists the places for an @end of @curve, the cheapest first. Each lies well inside its square. */
static void
list_spots (const LwPlan *plan, const LwCurve *curve, LwJumpEnd end, Spot spots[N_SPOTS])
{
  int square = end == LW_END_FROM ? curve->jump.from : curve->jump.to;
  LwPoint home = end == LW_END_FROM ? curve->from : curve->to;
  double radius = get_end_radius (curve, end);
  double margin = curve->jump.kind == LW_LADDER
                      ? LADDER_MARGIN * sqrt (curve->girth)
                      : fmax (radius + 0.02, SNAKE_MARGIN * sqrt (curve->girth));
  LwRect room = lw_rect_grow (lw_geometry_get_square (&plan->layout->geometry, square), -margin);

  for (int i = 0; i < N_SPOTS; i++)
    {
      int row = i / SPOTS_ACROSS;
      LwPoint at = { room.x + room.width * (i % SPOTS_ACROSS) / (SPOTS_ACROSS - 1),
                     room.y + room.height * row / (SPOTS_ACROSS - 1) };

      /* The start pad has its own word, which no obstacle stands for. */
      if (row == SPOTS_ACROSS || square == 0)
        at = home;
      /* The last term settles ties, which qsort() would leave to chance. */
      spots[i] = (Spot){ at, lw_obstacles_weigh (plan->obstacles, end_weights, at, radius)
                                 + HOMESICKNESS * pow (lw_point_distance (at, home), 2)
                                 + 1e-9 * i };
    }
  qsort (spots, N_SPOTS, sizeof *spots, compare_spots);
}

/* Returns what the straight way from @from to @to costs @curve, or at least @limit. */
static double
weigh_way (const LwPlan *plan,
           const LwWeights weights,
           const LwCurve *curve,
           const LwPoint ends[2],
           double limit)
{
  double span = lw_point_distance (ends[0], ends[1]);
  double radius = lw_curve_get_half_width (curve, 0) + OUTLINE;
  int steps = MAX (1, (int) ceil (span / STEP));
  double cost = 0;

  for (int i = 0; i < steps && cost < limit; i++)
    {
      double share = (i + 0.5) / steps;

      if (curve->jump.kind == LW_LADDER || fmin (share, 1 - share) * span < STUB)
        cost += lw_obstacles_weigh (plan->obstacles, weights,
                                    lw_point_mix (ends[0], ends[1], share), radius)
                * span / steps;
    }
  return cost;
}

static void
place_curve (LwPlan *plan, int index)
{
  LwCurve *curve = &plan->layout->curves[index];
  double girth = curve->girth;
  /* No saving is worth a jump too short to make out. */
  double shortest = fmin (0.8, curve->span);
  LwPoint best[2] = { curve->from, curve->to };
  double least = INFINITY;
  Spot starts[N_SPOTS];
  Spot ends[N_SPOTS];

  lw_obstacles_replace (plan->obstacles, index);
  list_spots (plan, curve, LW_END_FROM, starts);
  list_spots (plan, curve, LW_END_TO, ends);
  for (int i = 0; i < N_SPOTS; i++)
    for (int j = 0; j < N_SPOTS && starts[i].cost + ends[j].cost < least; j++)
      {
        LwPoint way[2] = { starts[i].at, ends[j].at };
        double cost = starts[i].cost + ends[j].cost;

        cost += 20 * fmax (shortest - lw_point_distance (way[0], way[1]), 0);
        cost += weigh_way (plan, path_weights, curve, way, least - cost);
        if (cost < least)
          {
            least = cost;
            memcpy (best, way, sizeof best);
          }
      }
  *curve = lw_curve_between (&plan->layout->geometry, &curve->jump, best[0], best[1]);
  curve->girth = girth;
  lw_layout_add_curve (plan, index, FALSE);
}

static void
slim_if_shared (LwPlan *plan, int index)
{
  static const LwWeights ladders = { [LW_OBSTACLE_LADDER] = 1 };
  LwCurve *curve = &plan->layout->curves[index];
  int steps = (int) ceil (curve->span / STEP);
  int shared = 0;

  lw_obstacles_replace (plan->obstacles, index);
  for (int i = 0; i < steps && shared * STEP < SHARED_LENGTH; i++)
    {
      LwPoint at = lw_curve_get_share (curve, (i + 0.5) / steps);

      shared = lw_obstacles_weigh (plan->obstacles, ladders, at, 0.1) > 0 ? shared + 1 : 0;
    }
  if (shared * STEP >= SHARED_LENGTH)
    curve->girth = fmin (curve->girth, SLIM_GIRTH);
  lw_layout_add_curve (plan, index, FALSE);
}

void
lw_layout_place_ends (LwPlan *plan)
{
  int n_curves = plan->layout->n_curves;

  /* Each makes way for where the others would be, so the first does not take all the room. */
  for (int i = 0; i < n_curves; i++)
    lw_layout_add_curve (plan, i, FALSE);
  for (int i = 0; i < n_curves && plan->layout->curves[i].jump.kind == LW_LADDER; i++)
    slim_if_shared (plan, i);
  for (int i = 0; i < n_curves; i++)
    place_curve (plan, i);
}
