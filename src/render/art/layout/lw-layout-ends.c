/* Where in its squares a jump ends. That settles all of a ladder, and the head and tail of a snake.
 */

#include <math.h>

#include "render/art/layout/lw-layout-private.h"

/* An end tries its home, and so many places across and down its square. */
#define SPOTS_ACROSS 5
#define N_SPOTS (SPOTS_ACROSS * SPOTS_ACROSS + 1)

#define STEP 0.16
#define OUTLINE 0.025
#define HEAD_RADIUS 0.27
#define TAIL_RADIUS 0.12
#define BEYOND_REACH 0.75

/* An end keeps inside its square by the first, and a ladder by the second in the way that it runs,
 * at a girth of 1, so that nobody asks which square it is on. */
#define MARGIN 0.25
#define LADDER_MARGIN 0.34

/* A snake cannot turn aside within this distance of an end. */
#define STUB 0.4

/* Before it has a route, so much of a snake is taken to lie straight, lest it hide another's end.
 */
#define NECK 0.7

/* A jump is hemmed in if others lie on it for this far, and for this share of its length. A
 * ladder is then drawn slimmer, to fit beside one of them or two. */
#define HEMMED_NEAR 0.3
#define HEMMED_LENGTH 1.25
#define HEMMED_SHARE 0.3
#define GIRTH_BESIDE_ONE 0.7
#define GIRTH_BESIDE_TWO 0.54

/* A ladder that leaves a label no room slims to this share, down to the least girth. */
#define SLIMMING 0.8
#define LEAST_GIRTH 0.4

/* What an end pays for the square of its distance from home, at a girth of 1. */
#define HOMESICKNESS 2.4

static const LwWeights end_weights = {
  [LW_OBSTACLE_MIDDLE] = 4, [LW_OBSTACLE_NUMBER] = 1.2, [LW_OBSTACLE_WORDS] = 3,
  [LW_OBSTACLE_SIGN] = 3,   [LW_OBSTACLE_PICTURE] = 1,  [LW_OBSTACLE_LADDER] = 1.6,
  [LW_OBSTACLE_END] = 4,    [LW_OBSTACLE_BEYOND] = 0.5, [LW_OBSTACLE_NECK] = 1.6,
  [LW_OBSTACLE_STUCK] = 10,
};

static const LwWeights path_weights = {
  [LW_OBSTACLE_MIDDLE] = 3.6, [LW_OBSTACLE_NUMBER] = 0.9,  [LW_OBSTACLE_WORDS] = 1.8,
  [LW_OBSTACLE_SIGN] = 2.5,   [LW_OBSTACLE_PICTURE] = 1.2, [LW_OBSTACLE_LADDER] = 2.2,
  [LW_OBSTACLE_END] = 4.5,    [LW_OBSTACLE_STUCK] = 20,
};

typedef struct
{
  LwPoint at;
  double cost;
} Spot;

static double
get_end_radius (const LwCurve *curve, LwJumpEnd end)
{
  if (curve->jump.kind == LW_LADDER)
    return lw_curve_get_room (curve, 0) + OUTLINE;
  return end == LW_END_FROM ? HEAD_RADIUS * curve->girth + OUTLINE : TAIL_RADIUS;
}

static void
add_body (LwObstacles *obstacles, const LwCurve *curve)
{
  int steps = (int) ceil (curve->length / STEP);
  LwPoint before = curve->from;

  lw_obstacles_add_line (obstacles, LW_OBSTACLE_SNAKE, curve->from, lw_curve_get_tongue (curve),
                         LW_TONGUE_RADIUS);
  for (int i = 1; i <= steps; i++)
    {
      double along = curve->length * i / steps;
      LwPoint at = lw_curve_get_point (curve, along).at;

      lw_obstacles_add_line (obstacles, LW_OBSTACLE_SNAKE, before, at,
                             lw_curve_get_room (curve, along - STEP / 2));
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
                             lw_curve_get_room (curve, 0));
      lw_obstacles_add_line (obstacles, LW_OBSTACLE_BEYOND,
                             lw_curve_get_point (curve, -BEYOND_REACH).at,
                             lw_curve_get_point (curve, curve->length + BEYOND_REACH).at, 0.01);
    }
  else if (whole)
    add_body (obstacles, curve);
  else
    lw_obstacles_add_line (obstacles, LW_OBSTACLE_NECK, curve->from,
                           lw_point_mix (curve->from, curve->to, fmin (NECK / curve->span, 1)),
                           lw_curve_get_room (curve, NECK));
}

static int
compare_spots (const void *a, const void *b)
{
  const Spot *one = a;
  const Spot *other = b;

  return (one->cost > other->cost) - (one->cost < other->cost);
}

/* Returns where in @square an end of @curve, of @radius, may lie. */
static LwRect
get_room (const LwPlan *plan, const LwCurve *curve, int square, double radius)
{
  LwRect rect = lw_geometry_get_square (&plan->layout->geometry, square);
  double scale = sqrt (curve->girth * curve->build);
  double least = curve->jump.kind == LW_LADDER ? radius : fmax (radius + 0.02, MARGIN * scale);
  double along = curve->jump.kind == LW_LADDER ? LADDER_MARGIN * scale : 0;
  LwPoint margin = { least + fmax (along - least, 0) * sqrt (fabs (curve->direction.x)),
                     least + fmax (along - least, 0) * sqrt (fabs (curve->direction.y)) };

  return (LwRect){ rect.x + margin.x, rect.y + margin.y, rect.width - 2 * margin.x,
                   rect.height - 2 * margin.y };
}

/* Lists the places for an @end of @curve, the cheapest first. Each lies well inside its square. */
static void
list_spots (const LwPlan *plan, const LwCurve *curve, LwJumpEnd end, Spot spots[N_SPOTS])
{
  int square = end == LW_END_FROM ? curve->jump.from : curve->jump.to;
  LwPoint home = end == LW_END_FROM ? curve->from : curve->to;
  double radius = get_end_radius (curve, end);
  LwRect room = get_room (plan, curve, square, radius);

  for (int i = 0; i < N_SPOTS; i++)
    {
      int row = i / SPOTS_ACROSS;
      LwPoint at = { room.x + room.width * (i % SPOTS_ACROSS) / (SPOTS_ACROSS - 1),
                     room.y + room.height * row / (SPOTS_ACROSS - 1) };

      /* The start pad has its own word, which no obstacle stands for. */
      if (row == SPOTS_ACROSS || square == 0)
        at = home;
      /* The last term settles ties, which qsort() would leave to chance. */
      spots[i] = (Spot){ at,
                         lw_obstacles_weigh (plan->obstacles, end_weights, at, radius)
                             + HOMESICKNESS * curve->girth * pow (lw_point_distance (at, home), 2)
                             + 1e-9 * i };
    }
  qsort (spots, N_SPOTS, sizeof *spots, compare_spots);
}

/* Returns what the straight way between @ends costs @curve, or at least @limit. */
static double
weigh_way (const LwPlan *plan, const LwCurve *curve, const LwPoint ends[2], double limit)
{
  double span = lw_point_distance (ends[0], ends[1]);
  double radius = lw_curve_get_room (curve, curve->length / 2);
  int steps = MAX (1, (int) ceil (span / STEP));
  double cost = 0;

  for (int i = 0; i < steps && cost < limit; i++)
    {
      double share = (i + 0.5) / steps;

      if (curve->jump.kind == LW_LADDER || fmin (share, 1 - share) * span < STUB)
        cost += lw_obstacles_weigh (plan->obstacles, path_weights,
                                    lw_point_mix (ends[0], ends[1], share), radius)
                * span / steps;
    }
  return cost;
}

static void
place_curve (LwPlan *plan, int index)
{
  const LwCurve *at_home = &plan->at_home[index];
  LwCurve *curve = &plan->layout->curves[index];
  /* No saving is worth a jump too short to make out. */
  double shortest = fmin (0.8, at_home->span);
  LwPoint best[2] = { curve->from, curve->to };
  double least = INFINITY;
  Spot starts[N_SPOTS];
  Spot ends[N_SPOTS];

  lw_obstacles_replace (plan->obstacles, index);
  list_spots (plan, at_home, LW_END_FROM, starts);
  list_spots (plan, at_home, LW_END_TO, ends);
  for (int i = 0; i < N_SPOTS; i++)
    for (int j = 0; j < N_SPOTS && starts[i].cost + ends[j].cost < least; j++)
      {
        LwPoint way[2] = { starts[i].at, ends[j].at };
        double cost = starts[i].cost + ends[j].cost;

        cost += 20 * fmax (shortest - lw_point_distance (way[0], way[1]), 0);
        cost += weigh_way (plan, curve, way, least - cost);
        if (cost < least)
          {
            least = cost;
            memcpy (best, way, sizeof best);
          }
      }
  *curve = lw_curve_between (&plan->layout->geometry, &curve->jump, best[0], best[1]);
  curve->girth = at_home->girth;
  lw_layout_add_curve (plan, index, FALSE);
}

static double
get_hemmed_girth (const LwCurve *curve, const LwCurve *curves, int n_curves)
{
  int steps = (int) ceil (curve->span / STEP);
  double enough = fmax (HEMMED_LENGTH, HEMMED_SHARE * curve->span) / STEP;
  int beside_one = 0;
  int beside_two = 0;

  for (int i = 0; i < steps; i++)
    {
      LwPoint at = lw_point_mix (curve->from, curve->to, (i + 0.5) / steps);
      int others = 0;

      for (const LwCurve *other = curves; other < curves + n_curves && others < 2; other++)
        others += other != curve
                  && lw_point_distance_to_line (at, other->from, other->to) < HEMMED_NEAR;
      beside_one += others >= 1;
      beside_two += others >= 2;
    }
  if (beside_two >= enough)
    return GIRTH_BESIDE_TWO;
  return beside_one >= enough ? GIRTH_BESIDE_ONE : INFINITY;
}

int
lw_layout_place_ends (LwPlan *plan)
{
  int n_curves = plan->layout->n_curves;
  LwCurve *curves = plan->layout->curves;
  int n_hemmed = 0;

  /* Each makes way for where the others would be, so the first does not take all the room. */
  for (int i = 0; i < n_curves; i++)
    {
      double girth = get_hemmed_girth (&curves[i], curves, n_curves);

      n_hemmed += isfinite (girth) != 0;
      if (curves[i].jump.kind == LW_LADDER)
        curves[i].girth = fmin (curves[i].girth, girth / curves[i].build);
      lw_layout_add_curve (plan, i, FALSE);
    }
  plan->at_home = g_memdup2 (curves, n_curves * sizeof *curves);

  /* The second time, the first know where the last have gone. */
  for (int i = 0; i < 2 * n_curves; i++)
    place_curve (plan, i % n_curves);
  return n_hemmed;
}

static gboolean
lies_on_stuck (const LwPlan *plan, const LwCurve *curve)
{
  static const LwWeights weights = { [LW_OBSTACLE_STUCK] = 1 };
  int steps = (int) ceil (2 * curve->length / STEP);

  for (int i = 0; i <= steps; i++)
    {
      double along = curve->length * i / steps;
      double radius = i % steps == 0 ? get_end_radius (curve, i == 0 ? LW_END_FROM : LW_END_TO)
                                     : lw_curve_get_room (curve, along);

      if (lw_obstacles_weigh (plan->obstacles, weights, lw_curve_get_point (curve, along).at,
                              radius)
          >= LW_TOUCH_COST)
        return TRUE;
    }
  return FALSE;
}

gboolean
lw_layout_relieve (LwPlan *plan, int index)
{
  LwCurve *curve = &plan->layout->curves[index];

  if (!lies_on_stuck (plan, curve))
    return FALSE;
  if (curve->jump.kind == LW_LADDER)
    curve->girth = fmax (SLIMMING * curve->girth, fmin (curve->girth, LEAST_GIRTH / curve->build));
  plan->at_home[index].girth = curve->girth;
  place_curve (plan, index);
  return TRUE;
}
