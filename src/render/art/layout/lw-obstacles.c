/* What has been laid out so far. Each cell of a grid lists the shapes that could matter in it, so
 * a question reads one short list. */

#include "render/art/layout/lw-obstacles-private.h"

#include <math.h>

#define CELL 0.25

/* The cells reach this far past the squares, which takes in the start pad. */
#define SURROUND 1.5

/* Things like to keep this far apart, and mind no more once they overlap by DEEP. */
#define AIR 0.055
#define DEEP 0.3
#define DEPTH_COST 5
#define NEAR_COST 0.14

/* The weight of what must never be touched, while it is only near. */
#define NEAR_NEVER 3

/* A box is weighed as its corners, and discs of at most this radius between them. */
#define GRAIN 0.06

typedef struct
{
  LwPoint a; /* the ends of a line, or two corners of a box */
  LwPoint b;
  double radius; /* 0 for a box */
  LwObstacleKind kind;
  int owner;
  gboolean gone;
  LwPoint low; /* two corners of a box that holds it and the air round it */
  LwPoint high;
  LwPoint pace; /* the share of a line that one step across, or down, takes a point along it */
} Shape;

typedef struct
{
  guint shape;
  guint next; /* 0 at the end of a list */
} Link;

struct _LwObstacles
{
  LwRect grid;
  LwRect area; /* that the cells cover */
  int across;
  int down;
  guint *cells; /* the first link of each */
  GArray *links;
  GArray *shapes;
  GArray *firsts; /* by owner: its first shape, which the others follow */
  int owner;
};

LwObstacles *
lw_obstacles_new (const LwGeometry *geometry)
{
  LwObstacles *obstacles = g_new0 (LwObstacles, 1);

  obstacles->grid = geometry->grid;
  obstacles->area = lw_rect_grow (geometry->grid, SURROUND);
  obstacles->across = (int) (obstacles->area.width / CELL) + 1;
  obstacles->down = (int) (obstacles->area.height / CELL) + 1;
  obstacles->cells = g_new0 (guint, (gsize) obstacles->across * obstacles->down);
  obstacles->links = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Link)), 1);
  obstacles->shapes = g_array_new (FALSE, FALSE, sizeof (Shape));
  obstacles->firsts = g_array_new (FALSE, TRUE, sizeof (guint));
  return obstacles;
}

void
lw_obstacles_free (LwObstacles *obstacles)
{
  g_free (obstacles->cells);
  g_array_unref (obstacles->links);
  g_array_unref (obstacles->shapes);
  g_array_unref (obstacles->firsts);
  g_free (obstacles);
}

void
lw_obstacles_replace (LwObstacles *obstacles, int owner)
{
  guint *first;

  g_array_set_size (obstacles->firsts, MAX (obstacles->firsts->len, (guint) owner + 1));
  first = &g_array_index (obstacles->firsts, guint, owner);
  for (guint i = *first; i < obstacles->shapes->len; i++)
    {
      Shape *shape = &g_array_index (obstacles->shapes, Shape, i);

      if (shape->owner != owner)
        break;
      shape->gone = TRUE;
    }
  *first = obstacles->shapes->len;
  obstacles->owner = owner;
}

/* Half of a layout's time is spent here, so it neither calls nor divides. */
static inline double
get_distance (const Shape *shape, LwPoint point)
{
  double x = point.x - shape->a.x;
  double y = point.y - shape->a.y;

  if (shape->radius > 0)
    {
      double share = CLAMP (x * shape->pace.x + y * shape->pace.y, 0, 1);

      x -= share * (shape->b.x - shape->a.x);
      y -= share * (shape->b.y - shape->a.y);
      return sqrt (x * x + y * y) - shape->radius;
    }
  x = MAX (-x, point.x - shape->b.x);
  y = MAX (-y, point.y - shape->b.y);
  return x > 0 && y > 0 ? sqrt (x * x + y * y) : MAX (x, y);
}

static int
find_cell (double place, int n_cells)
{
  return (int) CLAMP (place / CELL, 0, n_cells - 1);
}

static void
add_shape (LwObstacles *obstacles, Shape shape)
{
  LwRect area = obstacles->area;
  double reach = shape.radius + AIR;
  LwPoint low = { fmin (shape.a.x, shape.b.x) - reach, fmin (shape.a.y, shape.b.y) - reach };
  LwPoint high = { fmax (shape.a.x, shape.b.x) + reach, fmax (shape.a.y, shape.b.y) + reach };
  int left = find_cell (low.x - area.x - LW_MAX_WEIGHED, obstacles->across);
  int right = find_cell (high.x - area.x + LW_MAX_WEIGHED, obstacles->across);
  int top = find_cell (low.y - area.y - LW_MAX_WEIGHED, obstacles->down);
  int bottom = find_cell (high.y - area.y + LW_MAX_WEIGHED, obstacles->down);

  shape.owner = obstacles->owner;
  shape.low = low;
  shape.high = high;
  for (int row = top; row <= bottom; row++)
    for (int column = left; column <= right; column++)
      {
        guint *first = &obstacles->cells[row * obstacles->across + column];
        Link link = { obstacles->shapes->len, *first };
        LwPoint middle = { area.x + (column + 0.5) * CELL, area.y + (row + 0.5) * CELL };

        if (get_distance (&shape, middle) > LW_MAX_WEIGHED + AIR + CELL / G_SQRT2)
          continue;
        *first = obstacles->links->len;
        g_array_append_val (obstacles->links, link);
      }
  g_array_append_val (obstacles->shapes, shape);
}

void
lw_obstacles_add_box (LwObstacles *obstacles, LwObstacleKind kind, LwRect box)
{
  add_shape (obstacles,
             (Shape){ { box.x, box.y }, { box.x + box.width, box.y + box.height }, 0, kind });
}

void
lw_obstacles_add_line (LwObstacles *obstacles,
                       LwObstacleKind kind,
                       LwPoint a,
                       LwPoint b,
                       double radius)
{
  double squared = pow (lw_point_distance (a, b), 2) + 1e-18;

  add_shape (obstacles, (Shape){ a, b, radius, kind,
                                 .pace = { (b.x - a.x) / squared, (b.y - a.y) / squared } });
}

static double
get_cost (double gap)
{
  if (gap >= 0)
    return gap < AIR ? NEAR_COST * (1 - gap / AIR) : 0;
  return LW_TOUCH_COST + MIN (-gap, DEEP) * DEPTH_COST;
}

static gboolean
is_far (const Shape *shape, LwPoint centre, double radius)
{
  return centre.x + radius < shape->low.x || centre.x - radius > shape->high.x
         || centre.y + radius < shape->low.y || centre.y - radius > shape->high.y;
}

double
lw_obstacles_weigh (LwObstacles *obstacles, const LwWeights weights, LwPoint centre, double radius)
{
  Link *links = &g_array_index (obstacles->links, Link, 0);
  LwRect grid = obstacles->grid;
  double inside = MIN (MIN (centre.x - grid.x, grid.x + grid.width - centre.x),
                       MIN (centre.y - grid.y, grid.y + grid.height - centre.y));
  double total = weights[LW_OBSTACLE_EDGE] * (get_cost (inside - radius) + 5 * MAX (-inside, 0));
  double worst = 0;
  int owner = -1;
  int cell = find_cell (centre.y - obstacles->area.y, obstacles->down) * obstacles->across
             + find_cell (centre.x - obstacles->area.x, obstacles->across);

  /* An owner's shapes follow each other in a list, and only the worst of them counts. */
  for (guint *link = &obstacles->cells[cell]; *link != 0;)
    {
      const Shape *shape = &g_array_index (obstacles->shapes, Shape, links[*link].shape);
      double gap;
      double cost;

      /* What is gone is dropped from a list when it is next read. */
      if (shape->gone)
        {
          *link = links[*link].next;
          continue;
        }
      link = &links[*link].next;
      if (weights[shape->kind] == 0 || is_far (shape, centre, radius))
        continue;
      if (shape->owner != owner)
        {
          total += worst;
          worst = 0;
          owner = shape->owner;
        }
      gap = get_distance (shape, centre) - radius;
      cost = get_cost (gap)
             * (gap >= 0 && weights[shape->kind] == LW_NEVER ? NEAR_NEVER : weights[shape->kind]);
      worst = MAX (worst, cost);
    }
  return total + worst;
}

double
lw_obstacles_weigh_box (LwObstacles *obstacles, const LwWeights weights, LwRect box, double limit)
{
  double radius = fmin (GRAIN, fmin (box.width, box.height) / 2);
  LwRect centres = lw_rect_grow (box, -radius);
  int across = MAX (2, (int) ceil (centres.width / (2 * GRAIN)));
  int down = MAX (2, (int) ceil (centres.height / (2 * GRAIN)));
  /* In a line of type the top and bottom rows meet, and the middle one is needed only at its ends.
   */
  gboolean low = centres.height <= 2 * GRAIN;
  double worst = 0;
  double total = 0;
  double round_it = hypot (box.width, box.height) / 2;

  /* Most boxes have nothing near them. */
  if (round_it <= LW_MAX_WEIGHED
      && lw_obstacles_weigh (obstacles, weights, lw_rect_get_centre (box), round_it) == 0)
    return 0;

  for (int row = 0; row <= down; row++)
    for (int column = 0; column <= across && worst < limit; column += row == 1 && low ? across : 1)
      {
        LwPoint centre = { centres.x + centres.width * column / across,
                           centres.y + centres.height * row / down };
        LwPoint corner = { box.x + (column > 0) * box.width, box.y + (row > 0) * box.height };
        double cost = row % down == 0 && column % across == 0
                          ? lw_obstacles_weigh (obstacles, weights, corner, 0)
                          : lw_obstacles_weigh (obstacles, weights, centre, radius);

        worst = MAX (worst, cost);
        total += cost;
      }
  return worst + total / ((down + 1) * (across + 1)) / 2;
}
