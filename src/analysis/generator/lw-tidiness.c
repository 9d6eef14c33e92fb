/* Tidiness: how much a jump spoils the look of a layout.
 *
 * A jump pays for its own shape and place, and for each neighbour that it crosses, grazes or
 * crowds. Crowding works like a repulsion between the middles of jumps, and is what spreads them
 * over the board. */

#include "analysis/generator/lw-tidiness-private.h"

#include <math.h>

#define SIDEWAYS_COST LW_FLAW_COST
#define POINTLESS_COST LW_FLAW_COST
#define CROSSING_COST (10 * LW_FLAW_COST)
#define GRAZING_COST 30.0  /* as the gap between two lines closes from one cell to none */
#define CROWDING_COST 30.0 /* as two middles close from the crowding range to nothing */
#define EDGE_COST 26.0     /* makes up for the neighbours that a jump lacks beyond an edge */
#define FINISH_COST 3.0    /* a ladder to the last square covers the finish */
#define STUBBY_COST 20.0   /* as a jump shrinks from the spacing to nothing */
#define OVERLONG_COST 4.0  /* for each row too many */
#define UPRIGHT_COST 1.5   /* a board of upright jumps looks like a fence */
#define UNUSED_COST 20.0   /* for starting where pieces begin, since they do not take it */

/* In squares. A shorter jump at the turn of a row looks upright, but does next to nothing. */
#define LEAST_USEFUL_LENGTH 3

/* In spacings. Jumps of one kind keep further apart, which mixes snakes with ladders. */
#define CROWDING_RANGE 1.5
#define SAME_KIND_CROWDING_RANGE 2.2
#define EDGE_RANGE 1.3

struct _LwTidiness
{
  const LwLayout *layout;
  int range; /* cells beyond which jumps do not affect each other */

  /* The jumps within range of a part of the board, kept while costs are asked for in that part. */
  LwBox focus;
  guint version;
  int *neighbours;
  int n_neighbours;
};

LwTidiness *
lw_tidiness_new (const LwLayout *layout)
{
  LwTidiness *tidiness = g_new0 (LwTidiness, 1);

  tidiness->layout = layout;
  tidiness->range = (int) ceil (SAME_KIND_CROWDING_RANGE * layout->spacing);
  tidiness->neighbours = g_new (int, layout->fields.n_jumps);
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
  const LwLayout *layout = tidiness->layout;
  int margin = layout->tidy_rows;

  if (tidiness->version == layout->version && range_contains (tidiness->focus.rows, box->rows)
      && range_contains (tidiness->focus.columns, box->columns))
    return;

  tidiness->version = layout->version;
  tidiness->focus = (LwBox){ { box->columns.min - margin, box->columns.max + margin },
                             { box->rows.min - margin, box->rows.max + margin } };
  tidiness->n_neighbours = 0;
  for (int i = 0; i < layout->fields.n_jumps; i++)
    if (lw_box_is_near (&layout->lines[i].box, &tidiness->focus, tidiness->range))
      tidiness->neighbours[tidiness->n_neighbours++] = i;
}

/* Falls smoothly from 1 to 0 as @share goes from 0 to 1, and stays there. */
static double
fade (double share)
{
  return share < 1 ? (1 - share) * (1 - share) : 0;
}

static double
shape_cost (const LwLayout *layout, const LwLine *line)
{
  int across = line->box.columns.max - line->box.columns.min;
  int up = line->box.rows.max - line->box.rows.min;
  double full_length = MIN (1.1 * layout->spacing, layout->tidy_rows);

  if (across >= up)
    return SIDEWAYS_COST + across - up;
  return STUBBY_COST * fade (sqrt (across * across + up * up) / full_length)
         + OVERLONG_COST * MAX (up - layout->tidy_rows, 0) + (across == 0 ? UPRIGHT_COST : 0);
}

/* For a jump that spans @span of the @size columns, or rows. */
static double
edge_cost (const LwLayout *layout, LwRange span, int size)
{
  double middle = (span.min + span.max + 1) / 2.0;
  double range = EDGE_RANGE * layout->spacing;

  return EDGE_COST * (fade (middle / range) + fade ((size - middle) / range));
}

static double
place_cost (const LwLayout *layout, LwJump jump, const LwLine *line)
{
  const LwDesignFields *fields = &layout->fields;

  return edge_cost (layout, line->box.columns, fields->columns)
         + edge_cost (layout, line->box.rows, layout->cells[fields->squares].row + 1)
         + (jump.from == fields->rules.start ? UNUSED_COST : 0)
         + (jump.to == fields->squares ? FINISH_COST : 0)
         + (ABS (jump.to - jump.from) < LEAST_USEFUL_LENGTH ? POINTLESS_COST : 0);
}

static double
contact_cost (const LwTidiness *tidiness, int index, const LwLine *line, double limit)
{
  double cost = 0;

  for (int i = 0; i < tidiness->n_neighbours && cost <= limit; i++)
    {
      const LwLine *other = &tidiness->layout->lines[tidiness->neighbours[i]];

      if (lw_box_is_near (&line->box, &other->box, 0) && tidiness->neighbours[i] != index)
        cost += lw_line_touches (line, other)
                    ? CROSSING_COST
                    : GRAZING_COST * fade (lw_line_gap_squared (line, other));
    }
  return cost;
}

static double
crowding_cost (const LwTidiness *tidiness, int index, const LwLine *line)
{
  const LwLayout *layout = tidiness->layout;
  double cost = 0;

  for (int i = 0; i < tidiness->n_neighbours; i++)
    {
      int neighbour = tidiness->neighbours[i];
      const LwLine *other = &layout->lines[neighbour];
      gboolean same_kind = layout->jumps[neighbour].kind == layout->jumps[index].kind;
      /* All three are doubled, which keeps the middles whole. */
      double range = 2 * layout->spacing * (same_kind ? SAME_KIND_CROWDING_RANGE : CROWDING_RANGE);
      int across = line->from.column + line->to.column - other->from.column - other->to.column;
      int up = line->from.row + line->to.row - other->from.row - other->to.row;

      if (across * across + up * up < range * range && neighbour != index)
        cost += CROWDING_COST * fade (sqrt (across * across + up * up) / range);
    }
  return cost;
}

double
lw_tidiness_cost (LwTidiness *tidiness, int index, LwJump jump, double limit)
{
  const LwLayout *layout = tidiness->layout;
  LwLine line;
  double cost;

  if (!layout->fields.target.tidy)
    return 0;

  line = lw_line_between (layout->cells[jump.from], layout->cells[jump.to]);
  cost = shape_cost (layout, &line);
  if (cost > limit)
    return cost;

  focus_on (tidiness, &line.box);
  cost += contact_cost (tidiness, index, &line, limit - cost);
  if (cost > limit)
    return cost;
  return cost + place_cost (layout, jump, &line) + crowding_cost (tidiness, index, &line);
}
