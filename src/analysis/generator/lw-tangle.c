/* Finds the best place for one jump of a board that is being untangled. Places are tried from its
 * home outwards, so most are ruled out by their distance alone, and few need a price. */

#include "analysis/generator/lw-tangle-private.h"

#include "analysis/exact/lw-what-if.h"
#include "analysis/generator/lw-blemish-private.h"
#include "core/lw-validator.h"

#define CROSSING_COST 1000.0
#define MOVING_COST 50.0    /* for leaving home at all */
#define GRAZING_COST 8.0    /* as the gap to another jump or a sign closes from one cell to none */
#define RESIZING_COST 3.0   /* for growing or shrinking by a factor of e */
#define FLATTENING_COST 4.0 /* for coming to run sideways, and again for lying in one row */
#define IDLE_COST 12.0      /* for being seldom taken, or doing the opposite of what it seems to */
#define MISS_COST 5.0       /* for a length at the edge of the tolerance */

/* An end looks at this many of the squares within REACH cells of its home. A board of many jumps
 * cannot afford to look as far for each. */
#define REACH 12
#define MAX_NEAR 128
#define MAX_NEAR_AMONG_MANY 48
#define MANY_JUMPS 100

/* Up to this many steps in the chain, places are priced exactly, and beyond it by estimate. */
#define MAX_EXACT_STEPS 4000
#define PRICE_TOLERANCE 1e-4

typedef struct
{
  int square;
  LwCell cell;
  double distance; /* from home, in cells */
} Spot;

/* The search for one jump's place. */
typedef struct
{
  LwTangle *tangle;
  int index;
  double pull;
  double noise;
  LwRandom *random;
  const GArray *neighbours;
  LwWhatIf *what_if; /* NULL to estimate */

  LwJump best;
  double best_cost;
  double best_mean;
} Search;

static double
get_distance (LwCell a, LwCell b)
{
  return sqrt ((a.column - b.column) * (a.column - b.column) + (a.row - b.row) * (a.row - b.row));
}

static int
compare_offsets (gconstpointer a, gconstpointer b)
{
  double first = get_distance (*(const LwCell *) a, (LwCell){ 0 });
  double second = get_distance (*(const LwCell *) b, (LwCell){ 0 });

  return (first > second) - (first < second);
}

LwTangle *
lw_tangle_new (LwDesign *home,
               const LwProgress *at_first,
               const LwProgress *progress,
               GError **error)
{
  LwEstimator *estimator = lw_estimator_new (home, at_first, error);
  LwTangle *tangle;

  if (estimator == NULL)
    return NULL;

  tangle = g_new (LwTangle, 1);
  *tangle = (LwTangle){
    .design = lw_design_ref (home),
    .mean = estimator->mean,
    .aim = estimator->mean,
    .lifted = g_new0 (gboolean, home->n_jumps),
    .home = home,
    .progress = progress,
    .segments = lw_segment_list (home),
    .estimator = estimator,
    .exact = estimator->plain && estimator->n_steps <= MAX_EXACT_STEPS,
    .offsets = g_array_new (FALSE, FALSE, sizeof (LwCell)),
  };
  for (LwCell offset = { .row = -REACH }; offset.row <= REACH; offset.row++)
    for (offset.column = -REACH; offset.column <= REACH; offset.column++)
      g_array_append_val (tangle->offsets, offset);
  g_array_sort (tangle->offsets, compare_offsets);
  return tangle;
}

void
lw_tangle_free (LwTangle *tangle)
{
  lw_design_unref (tangle->design);
  lw_estimator_free (tangle->estimator);
  g_array_unref (tangle->offsets);
  g_free (tangle->segments);
  g_free (tangle->lifted);
  g_free (tangle);
}

gboolean
lw_tangle_reset (LwTangle *tangle, LwDesign *design)
{
  lw_design_set (&tangle->design, design);
  g_free (tangle->segments);
  tangle->segments = lw_segment_list (design);
  memset (tangle->lifted, 0, design->n_jumps * sizeof (gboolean));
  return lw_tangle_solve (tangle);
}

gboolean
lw_tangle_solve (LwTangle *tangle)
{
  LwEstimator *estimator;

  if (isnan (tangle->aim))
    return TRUE;

  estimator = lw_estimator_new (tangle->design, tangle->progress, NULL);
  if (estimator == NULL)
    return FALSE;
  lw_estimator_free (tangle->estimator);
  tangle->estimator = estimator;
  tangle->mean = estimator->mean;
  return !isnan (tangle->mean);
}

/* Returns the jumps, other than that at @index, that lie within @margin cells of @box. */
static GArray *
list_neighbours (const LwTangle *tangle, int index, const LwBox *box, int margin)
{
  GArray *neighbours = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < tangle->design->n_jumps; i++)
    if (i != index && !tangle->lifted[i] && lw_box_is_near (&tangle->segments[i].box, box, margin))
      g_array_append_val (neighbours, i);
  return neighbours;
}

/* Once the cost passes @limit, the rest is left out. Grazes count only for a jump that has @moved.
 */
static double
get_contact_cost (const LwTangle *tangle,
                  const GArray *neighbours,
                  const LwSegment *segment,
                  gboolean moved,
                  double limit)
{
  double cost = 0;

  for (guint i = 0; i < neighbours->len && cost < limit; i++)
    {
      int index = g_array_index (neighbours, int, i);
      const LwSegment *other = &tangle->segments[index];

      if (!lw_box_is_near (&segment->box, &other->box, 0))
        continue;
      if (!lw_jump_is_special (&tangle->design->jumps[index])
          && lw_segment_touches (segment, other))
        cost += CROSSING_COST;
      else if (moved)
        cost += GRAZING_COST * pow (fmax (1 - lw_segment_gap_squared (segment, other), 0), 2);
    }
  return cost;
}

static int
get_flatness (const LwSegment *segment)
{
  int up = segment->box.rows.max - segment->box.rows.min;

  return (segment->box.columns.max - segment->box.columns.min > up) + (up == 0);
}

/* Returns the cost of the jump at @index being @jump, on @segment, and so unlike what it was. */
static double
get_change_cost (const LwTangle *tangle, int index, const LwJump *jump, const LwSegment *segment)
{
  const LwJump *home = &tangle->home->jumps[index];
  LwSegment old = lw_segment_of (home, tangle->home->columns);

  return MOVING_COST + get_distance (old.from, segment->from) + get_distance (old.to, segment->to)
         + RESIZING_COST * fabs (log ((double) (jump->to - jump->from) / (home->to - home->from)))
         + FLATTENING_COST * MAX (get_flatness (segment) - get_flatness (&old), 0)
         + IDLE_COST * lw_blemish_is_idle (tangle->estimator, jump);
}

static gboolean
is_moved (const LwTangle *tangle, int index, const LwJump *jump)
{
  return lw_jump_compare (jump, &tangle->home->jumps[index]) != 0;
}

double
lw_tangle_get_cost (const LwTangle *tangle, double miss, int *n_moved)
{
  double cost = MISS_COST * miss;

  *n_moved = 0;
  for (int i = 0; i < tangle->design->n_jumps; i++)
    if (is_moved (tangle, i, &tangle->design->jumps[i]))
      {
        const LwSegment *segment = &tangle->segments[i];
        g_autoptr (GArray) neighbours = list_neighbours (tangle, i, &segment->box, 0);

        cost += get_change_cost (tangle, i, &tangle->design->jumps[i], segment)
                + fmod (get_contact_cost (tangle, neighbours, segment, TRUE, INFINITY),
                        CROSSING_COST);
        (*n_moved)++;
      }
  return cost;
}

static double
price (const Search *search, const LwJump *jump)
{
  const LwTangle *tangle = search->tangle;

  if (isnan (tangle->aim))
    return NAN;
  if (search->what_if != NULL)
    return lw_what_if_price (search->what_if, jump->from, jump->to, tangle->progress);
  return tangle->mean + lw_estimator_get_effect (tangle->estimator, jump)
         - lw_estimator_get_effect (tangle->estimator, &tangle->design->jumps[search->index]);
}

static void
consider (Search *search, const LwJump *jump, const LwSegment *segment)
{
  const LwTangle *tangle = search->tangle;
  gboolean moved = is_moved (tangle, search->index, jump);
  double cost = moved ? MOVING_COST : 0;
  double contact = get_contact_cost (tangle, search->neighbours, segment, moved,
                                     search->best_cost - cost);
  double mean;
  double miss;

  if (cost + contact >= search->best_cost)
    return;

  cost = contact + (moved ? get_change_cost (tangle, search->index, jump, segment) : 0);
  if (search->noise > 0)
    cost += search->noise * lw_random_unit (search->random);
  if (cost >= search->best_cost)
    return;

  mean = price (search, jump);
  miss = lw_tangle_get_miss (mean, tangle->aim);
  cost += miss <= 1 ? MIN (MISS_COST, search->pull) * miss : search->pull * miss;
  if (cost < search->best_cost)
    {
      search->best = *jump;
      search->best_cost = cost;
      search->best_mean = mean;
    }
}

/* Fills @spots with @square and those near it, the nearest first, and returns how many. */
static int
list_spots (const LwTangle *tangle, int square, Spot spots[MAX_NEAR])
{
  LwDesign *home = tangle->home;
  LwCell centre = lw_grid_cell_of (square, home->columns);
  int most = home->n_jumps > MANY_JUMPS ? MAX_NEAR_AMONG_MANY : MAX_NEAR;
  int n_spots = 0;

  /* A small board runs out of squares long before the offsets end. */
  most = MIN (most, home->squares + (square == 0));
  for (guint i = 0; i < tangle->offsets->len && n_spots < most; i++)
    {
      LwCell offset = g_array_index (tangle->offsets, LwCell, i);
      LwCell cell = { centre.column + offset.column, centre.row + offset.row };
      int there = lw_grid_square_at (cell, home->squares, home->columns);

      /* Sending a piece off the board is the designer's choice to make. */
      if (there > 0 || there == square)
        spots[n_spots++] = (Spot){ there, cell, get_distance (centre, cell) };
    }
  return n_spots;
}

static void
consider_all (Search *search)
{
  const LwTangle *tangle = search->tangle;
  g_autoptr (LwValidator) validator = lw_validator_new (tangle->design, search->index);
  const LwJump *home = &tangle->home->jumps[search->index];
  LwJump jump = *home;
  Spot starts[MAX_NEAR];
  Spot ends[MAX_NEAR];
  int n_starts = list_spots (tangle, jump.from, starts);
  int n_ends = list_spots (tangle, jump.to, ends);

  for (int i = 0; i < n_starts && lw_progress_update (tangle->progress, 0); i++)
    for (int j = 0; j < n_ends; j++)
      {
        LwSegment segment = lw_segment_between (starts[i].cell, ends[j].cell);

        if (i + j > 0 && MOVING_COST + starts[i].distance + ends[j].distance >= search->best_cost)
          break;
        jump.from = starts[i].square;
        jump.to = ends[j].square;
        if ((jump.to < jump.from) == (jump.kind == LW_SNAKE)
            && !lw_blemish_breaks_limits (&tangle->home->target, home, &jump)
            && lw_validator_allows (validator, &jump, NULL))
          consider (search, &jump, &segment);
      }
}

gboolean
lw_tangle_move (LwTangle *tangle, int index, double pull, double noise, LwRandom *random)
{
  g_autoptr (LwDesign) before = lw_design_ref (tangle->design);
  LwSegment home = lw_segment_of (&tangle->home->jumps[index], before->columns);
  g_autoptr (GArray) neighbours = list_neighbours (tangle, index, &home.box, REACH);
  g_autoptr (LwWhatIf) what_if = NULL;
  Search search = { tangle,
                    index,
                    pull,
                    noise,
                    random,
                    neighbours,
                    .best = before->jumps[index],
                    .best_cost = INFINITY,
                    .best_mean = tangle->mean };

  if (tangle->exact && !isnan (tangle->aim))
    search.what_if = what_if = lw_what_if_new (before, index, tangle->progress, NULL);
  if (what_if != NULL)
    lw_what_if_set_tolerance (what_if, PRICE_TOLERANCE);

  consider (&search, &before->jumps[index], &tangle->segments[index]);
  consider_all (&search);
  tangle->lifted[index] = FALSE;
  if (lw_jump_compare (&search.best, &before->jumps[index]) == 0)
    return FALSE;

  lw_design_unref (tangle->design);
  tangle->design = lw_design_with_jump (before, index, &search.best);
  tangle->segments[index] = lw_segment_of (&search.best, before->columns);
  tangle->mean = search.best_mean;
  return TRUE;
}
