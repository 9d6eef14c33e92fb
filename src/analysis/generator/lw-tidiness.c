/* Tidiness: how much a jump spoils the look of a placement.
 *
 * A jump pays for its own shape and place, and for each neighbour that it crosses, grazes or
 * crowds. Crowding works like a repulsion between the middles of jumps, and is what spreads them
 * over the board. */

#include "analysis/generator/lw-tidiness-private.h"

#include <math.h>

#define SIDEWAYS_COST LW_FLAW_COST
#define POINTLESS_COST LW_FLAW_COST
#define CROSSING_COST (10 * LW_FLAW_COST)
#define GRAZING_COST 200.0 /* as the gap between two segments closes from one cell to none */
#define CROWDING_COST 30.0 /* as two middles close from the crowding range to nothing */
#define EDGE_COST 22.0     /* makes up for the neighbours lacking beyond an edge */
#define FINISH_COST 3.0    /* a jump to the goal covers the finish */
#define STUBBY_COST 14.0   /* as a jump shrinks from the spacing to nothing */
#define OVERLONG_COST 1.0  /* for too many rows */
#define UPRIGHT_COST 4.0   /* for each row: a board of upright jumps looks like a fence */
#define PARALLEL_COST 6.0  /* as two jumps that lie alike close in the same way */
#define PARADE_COST 5.0    /* for starting in a row with others */
#define UNUSED_COST 20.0   /* for starting where pieces begin, since they do not take it */

/* For starting near two jumps of the same kind and shape, on a board with a feel. That is most
 * easily had by a row of snakes that are all alike, and its tolls far outweigh the costs above. */
#define TRIPLET_COST 400.0

/* A jump looks the less upright, the nearer it comes to this many columns for each row. Only so
 * many of its rows count. */
#define SWEEPING_SLANT 0.8
#define UPRIGHT_ROWS 5

/* In squares. */
#define PARADE_RANGE 3

/* In spacings. Jumps of one kind keep further apart, which mixes snakes with ladders. */
#define CROWDING_RANGE 1.5
#define SAME_KIND_CROWDING_RANGE 2.2
#define EDGE_RANGE 1.3
#define FULL_LENGTH 1.1 /* a shorter jump looks stubby */

struct _LwTidiness
{
  const LwPlacement *placement;
  int range; /* cells beyond which jumps do not affect each other */

  /* The jumps within range of a part of the board, kept while costs are asked for in that part. */
  LwBox focus;
  guint version;
  int *neighbours;
  int n_neighbours;
};

LwTidiness *
lw_tidiness_new (const LwPlacement *placement)
{
  LwTidiness *tidiness = g_new0 (LwTidiness, 1);

  tidiness->placement = placement;
  tidiness->range = (int) ceil (SAME_KIND_CROWDING_RANGE * placement->spacing);
  tidiness->neighbours = g_new (int, placement->n_jumps);
  return tidiness;
}

void
lw_tidiness_free (LwTidiness *tidiness)
{
  g_free (tidiness->neighbours);
  g_free (tidiness);
}

static gboolean
range_contains (LwRange outer, LwRange inner)
{
  return outer.min <= inner.min && inner.max <= outer.max;
}

static void
focus_on (LwTidiness *tidiness, const LwBox *box)
{
  const LwPlacement *placement = tidiness->placement;
  int margin = placement->tidy_rows;

  if (tidiness->version == placement->version && range_contains (tidiness->focus.rows, box->rows)
      && range_contains (tidiness->focus.columns, box->columns))
    return;

  tidiness->version = placement->version;
  tidiness->focus = (LwBox){ { box->columns.min - margin, box->columns.max + margin },
                             { box->rows.min - margin, box->rows.max + margin } };
  tidiness->n_neighbours = 0;
  for (int i = 0; i < placement->n_jumps; i++)
    if (lw_box_is_near (&placement->segments[i].box, &tidiness->focus, tidiness->range))
      tidiness->neighbours[tidiness->n_neighbours++] = i;
}

/* Falls smoothly from 1 to 0 as @share goes from 0 to 1, and stays there. */
static double
fade (double share)
{
  return share < 1 ? (1 - share) * (1 - share) : 0;
}

static double
shape_cost (const LwPlacement *placement, const LwSegment *segment)
{
  int across = segment->box.columns.max - segment->box.columns.min;
  int up = segment->box.rows.max - segment->box.rows.min;
  double full_length = MIN (FULL_LENGTH * placement->spacing, placement->tidy_rows);

  if (across >= up)
    return SIDEWAYS_COST + across - up;
  return STUBBY_COST * fade (sqrt (across * across + up * up) / full_length)
         + OVERLONG_COST * CLAMP (up - placement->tidy_rows, 0, 1)
         + UPRIGHT_COST * MIN (up, UPRIGHT_ROWS) * fade (across / (SWEEPING_SLANT * up));
}

/* For a jump that spans @span of the @size columns, or rows. */
static double
edge_cost (const LwPlacement *placement, LwRange span, int size)
{
  double middle = (span.min + span.max + 1) / 2.0;
  double range = EDGE_RANGE * placement->spacing;

  return EDGE_COST * (fade (middle / range) + fade ((size - middle) / range));
}

static double
place_cost (const LwPlacement *placement, LwJump jump, const LwSegment *segment)
{
  LwDesign *frame = placement->frame;

  return edge_cost (placement, segment->box.columns, frame->columns)
         + edge_cost (placement, segment->box.rows, placement->cells[frame->squares].row + 1)
         + (jump.from == frame->rules.start ? UNUSED_COST : 0)
         + (jump.to == lw_design_get_goal (frame) ? FINISH_COST : 0)
         + (ABS (jump.to - jump.from) < LW_LEAST_USEFUL_LENGTH ? POINTLESS_COST : 0);
}

static double
contact_cost (const LwTidiness *tidiness, int index, const LwSegment *segment, double limit)
{
  double cost = 0;

  for (int i = 0; i < tidiness->n_neighbours && cost <= limit; i++)
    {
      const LwSegment *other = &tidiness->placement->segments[tidiness->neighbours[i]];

      if (!lw_box_is_near (&segment->box, &other->box, 0) || tidiness->neighbours[i] == index)
        continue;

      /* Running over the sign of a special square is the closest graze, but no flaw. */
      if (lw_segment_touches (segment, other)
          && !lw_jump_is_special (&tidiness->placement->jumps[tidiness->neighbours[i]]))
        cost += CROSSING_COST;
      else
        cost += GRAZING_COST * fade (lw_segment_gap_squared (segment, other));
    }
  return cost;
}

static gboolean
are_parallel (const LwSegment *a, const LwSegment *b)
{
  return (a->to.column - a->from.column) * (b->to.row - b->from.row)
         == (a->to.row - a->from.row) * (b->to.column - b->from.column);
}

static double
crowding_cost (const LwTidiness *tidiness, int index, const LwSegment *segment)
{
  const LwPlacement *placement = tidiness->placement;
  double cost = 0;

  for (int i = 0; i < tidiness->n_neighbours; i++)
    {
      int neighbour = tidiness->neighbours[i];
      const LwSegment *other = &placement->segments[neighbour];
      gboolean same_kind = placement->jumps[neighbour].kind == placement->jumps[index].kind;
      /* All three are doubled, which keeps the middles whole. */
      double range = 2 * placement->spacing
                     * (same_kind ? SAME_KIND_CROWDING_RANGE : CROWDING_RANGE);
      int across = segment->from.column + segment->to.column - other->from.column
                   - other->to.column;
      int up = segment->from.row + segment->to.row - other->from.row - other->to.row;

      if (across * across + up * up < range * range && neighbour != index
          && !lw_jump_is_special (&placement->jumps[neighbour]))
        cost += (CROWDING_COST + are_parallel (segment, other) * PARALLEL_COST)
                * fade (sqrt (across * across + up * up) / range);
    }
  return cost;
}

static gboolean
have_one_shape (const LwSegment *a, const LwSegment *b)
{
  return are_parallel (a, b) && a->to.row - a->from.row == b->to.row - b->from.row;
}

/* Each jump of its kind that starts close by costs more than the last. */
static double
parade_cost (const LwPlacement *placement, int index, LwJump jump, const LwSegment *segment)
{
  int last = MIN (jump.from + PARADE_RANGE, placement->frame->squares);
  int others = 0;
  int twins = 0;

  for (int square = MAX (jump.from - PARADE_RANGE, 1); square <= last; square++)
    {
      int owner = placement->owners[square];

      if (owner == LW_NO_JUMP || owner == index || placement->jumps[owner].from != square
          || placement->jumps[owner].kind != jump.kind)
        continue;
      others++;
      twins += have_one_shape (segment, &placement->segments[owner]);
    }
  return PARADE_COST * others * others
         + (twins > 1 && placement->frame->target.feel != LW_TARGET_FEEL_ANY ? TRIPLET_COST : 0);
}

double
lw_tidiness_cost (LwTidiness *tidiness, int index, LwJump jump, double limit)
{
  const LwPlacement *placement = tidiness->placement;
  LwSegment segment;
  double cost;

  if (!placement->frame->target.tidy)
    return 0;

  segment = lw_segment_between (placement->cells[jump.from], placement->cells[jump.to]);
  cost = shape_cost (placement, &segment);
  if (cost > limit)
    return cost;

  focus_on (tidiness, &segment.box);
  cost += contact_cost (tidiness, index, &segment, limit - cost);
  if (cost > limit)
    return cost;
  return cost + place_cost (placement, jump, &segment)
         + parade_cost (placement, index, jump, &segment)
         + crowding_cost (tidiness, index, &segment);
}
