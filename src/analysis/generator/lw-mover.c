/* The ways in which a search changes a placement. */

#include "analysis/generator/lw-mover-private.h"

#include "analysis/generator/lw-aim-private.h"

/* A place that costs this much more than the best so far is not given its slim chance. */
#define HOPELESS 7

/* Untangling places every jump this often, but less on a board of very many. */
#define MAX_SWEEPS 20
#define MIN_SWEEPS 3
#define UNTANGLING_MOVES 6000
#define UNTANGLING_STARTS 4
#define GREAT_STARTS 8

/* How many more sweeps are spent on the jumps that still have a flaw. */
#define FLAW_SWEEPS 30

/* How far apart, in squares, two ends may be to be traded. */
#define TRADING_RANGE 12
#define TRADING_TRIES 8

LwMover *
lw_mover_new (LwPlacement *placement, guint64 seed)
{
  LwMover *mover = g_new0 (LwMover, 1);

  mover->placement = placement;
  mover->heat = 1;
  mover->tidiness = lw_tidiness_new (placement);
  mover->variety = lw_variety_new (placement);
  mover->moves = g_array_new (FALSE, FALSE, sizeof (LwJump));
  lw_random_init (&mover->random, seed, 0);
  return mover;
}

void
lw_mover_free (LwMover *mover)
{
  lw_tidiness_free (mover->tidiness);
  lw_variety_free (mover->variety);
  g_array_unref (mover->moves);
  g_free (mover);
}

static double
draw_exponential (LwMover *mover)
{
  return G_MINFLOAT - lw_portable_log (1 - lw_random_unit (&mover->random));
}

gboolean
lw_mover_tolerates (LwMover *mover, double rise)
{
  return rise < mover->heat * draw_exponential (mover);
}

static double
get_untidiness (LwMover *mover, int index)
{
  LwJump jump = mover->placement->jumps[index];

  return lw_tidiness_cost (mover->tidiness, index, jump, INFINITY)
         + lw_variety_cost (mover->variety, index, jump, mover->firmness);
}

static void
move (LwMover *mover, int index, LwJump jump)
{
  mover->untidiness -= get_untidiness (mover, index);
  lw_placement_move (mover->placement, index, jump);
  mover->untidiness += get_untidiness (mover, index);
}

/* Makes one of the listed moves, unless staying at @stay_cost wins. Adding Gumbel noise to each
 * cost and taking the least picks in proportion to exp(-cost), in one pass and with no exp(). */
static gboolean
choose_move (LwMover *mover, int index, double stay_cost, LwPlayCost play_cost, gpointer data)
{
  double least = stay_cost + mover->heat * lw_portable_log (draw_exponential (mover));
  gboolean tidy = mover->placement->frame->target.tidy;
  double hopeless = HOPELESS * mover->heat;
  const LwJump *chosen = NULL;

  for (guint i = 0; i < mover->moves->len; i++)
    {
      const LwJump *jump = &g_array_index (mover->moves, LwJump, i);
      double cost;

      /* The cheapest test comes first: a jump's own shape rules out most of them. */
      if (tidy && (mover->steep_only || least < LW_FLAW_COST / 2)
          && lw_tidiness_cost (mover->tidiness, index, *jump, -1) >= LW_FLAW_COST)
        continue;
      cost = lw_variety_cost (mover->variety, index, *jump, mover->firmness);
      cost += play_cost != NULL ? play_cost (jump, data) : 0;
      if (!(cost < least + hopeless))
        continue;
      cost += lw_tidiness_cost (mover->tidiness, index, *jump, least + hopeless - cost);
      if (cost >= least + hopeless)
        continue;
      cost += mover->heat * lw_portable_log (draw_exponential (mover));
      if (cost < least)
        {
          least = cost;
          chosen = jump;
        }
    }
  if (chosen != NULL)
    move (mover, index, *chosen);
  return chosen != NULL;
}

/* The starts are evenly spaced from a random one, so none comes up twice. */
static void
list_random_starts (LwMover *mover, int index, int n_starts)
{
  /* Nothing starts on the last square while that is the goal. */
  int n_squares = mover->placement->frame->squares - (mover->placement->frame->goal == 0);
  int offset = lw_random_below (&mover->random, n_squares);

  n_starts = MIN (n_starts, n_squares);
  for (int i = 0; i < n_starts; i++)
    lw_placement_list_moves (mover->placement, index, LW_END_FROM,
                             1 + (offset + i * n_squares / n_starts) % n_squares, mover->moves);
}

gboolean
lw_mover_replace (LwMover *mover, int index, int n_starts, LwPlayCost play_cost, gpointer data)
{
  const LwJump *present = &mover->placement->jumps[index];
  double stay_cost = get_untidiness (mover, index) + (play_cost ? play_cost (present, data) : 0);

  g_array_set_size (mover->moves, 0);
  lw_placement_list_moves (mover->placement, index, LW_END_FROM, present->from, mover->moves);
  if (index >= mover->placement->n_locked + mover->n_held)
    {
      lw_placement_list_moves (mover->placement, index, LW_END_TO, present->to, mover->moves);
      list_random_starts (mover, index, n_starts);
    }
  return choose_move (mover, index, stay_cost, play_cost, data);
}

static LwJump
replace_square (LwJump jump, int old_square, int new_square)
{
  return lw_jump_between (jump.from == old_square ? new_square : jump.from,
                          jump.to == old_square ? new_square : jump.to);
}

static gboolean
is_held (const LwMover *mover, int square)
{
  int owner = mover->placement->owners[square];

  return owner < mover->placement->n_locked + mover->n_held
         && mover->placement->jumps[owner].from == square;
}

static gboolean
try_trade (LwMover *mover)
{
  LwPlacement *placement = mover->placement;
  int index = lw_placement_pick (placement, &mover->random);
  LwJump jump = placement->jumps[index];
  int square = lw_random_below (&mover->random, 2) == 0 ? jump.from : jump.to;
  int other_square = square - TRADING_RANGE
                     + lw_random_below (&mover->random, 2 * TRADING_RANGE + 1);
  int other_index;
  LwJump other;

  if (other_square < 1 || other_square > placement->frame->squares)
    return FALSE;
  other_index = placement->owners[other_square];
  if (other_index < placement->n_locked || other_index == index || is_held (mover, square)
      || is_held (mover, other_square))
    return FALSE;

  jump = replace_square (jump, square, other_square);
  other = replace_square (placement->jumps[other_index], other_square, square);
  if (!lw_placement_suits (placement, index, jump)
      || !lw_placement_suits (placement, other_index, other))
    return FALSE;
  move (mover, index, jump);
  move (mover, other_index, other);
  return TRUE;
}

gboolean
lw_mover_trade (LwMover *mover)
{
  /* On a tidy board most trades make a crossing, so they are not worth looking hard for. */
  int tries = mover->placement->frame->target.tidy ? 1 : TRADING_TRIES;

  for (int i = 0; i < tries; i++)
    if (try_trade (mover))
      return TRUE;
  return FALSE;
}

/* A lifted jump goes back where it was if there is no better place, or no time to look for one. */
static void
lay (LwMover *mover, int index, int n_starts, const LwProgress *progress)
{
  LwPlacement *placement = mover->placement;

  if (index != LW_NO_JUMP && lw_placement_is_lifted (placement, index)
      && !(lw_progress_update (progress, 0)
           && lw_mover_replace (mover, index, n_starts, NULL, NULL)))
    lw_placement_move (placement, index, placement->jumps[index]);
}

/* Lays the jumps on an empty board, as a person would: the great ones, then snakes and ladders by
 * turns. Long ones come first, since that is the quota that costs most, and would find no room
 * later. */
static void
lay_out (LwMover *mover, const LwProgress *progress)
{
  LwPlacement *placement = mover->placement;

  for (int index = placement->n_locked; index < placement->n_jumps; index++)
    lw_placement_lift (placement, index);

  mover->steep_only = TRUE;
  for (LwJumpKind kind = 0; kind < LW_N_JUMP_KINDS; kind++)
    lay (mover, placement->great[kind], GREAT_STARTS, progress);
  for (int low = placement->n_locked, high = placement->n_jumps - 1; low <= high; low++, high--)
    {
      lay (mover, low, UNTANGLING_STARTS, progress);
      lay (mover, high, UNTANGLING_STARTS, progress);
    }
  mover->steep_only = FALSE;
}

static void
untangle (LwMover *mover, const LwProgress *progress)
{
  const LwPlacement *placement = mover->placement;
  int sweeps = CLAMP (UNTANGLING_MOVES / MAX (placement->n_jumps, 1), MIN_SWEEPS, MAX_SWEEPS);
  gboolean flawed = TRUE;

  lay_out (mover, progress);
  for (int sweep = 0; sweep < sweeps || (flawed && sweep < sweeps + FLAW_SWEEPS); sweep++)
    {
      flawed = FALSE;
      for (int index = placement->n_locked; index < placement->n_jumps; index++)
        {
          gboolean has_flaw = get_untidiness (mover, index) >= LW_FLAW_COST;

          if (!lw_progress_update (progress, 0))
            return;

          /* At first any sideways place beats a crossing, and there are far too many to judge. */
          mover->steep_only = sweep < sweeps;
          if (sweep < sweeps || has_flaw)
            lw_mover_replace (mover, index, UNTANGLING_STARTS, NULL, NULL);
          mover->steep_only = FALSE;
          flawed |= has_flaw;
        }
    }
}

gboolean
lw_mover_scatter (LwMover *mover, const LwProgress *placing, const LwProgress *tidying)
{
  mover->n_held = 0;
  if (!lw_placement_scatter (mover->placement, &mover->random, placing))
    return FALSE;
  if (mover->placement->frame->target.tidy)
    untangle (mover, tidying);
  return TRUE;
}

void
lw_mover_resume (LwMover *mover, LwDesign *design)
{
  mover->n_held = 0;
  lw_placement_restore (mover->placement, design->jumps);
}

/* Moves the jump at @index to start on @square, if that is free and a jump can start there. */
static gboolean
move_start (LwMover *mover, int index, int square)
{
  g_array_set_size (mover->moves, 0);
  lw_placement_list_moves (mover->placement, index, LW_END_FROM, square, mover->moves);
  return choose_move (mover, index, G_MAXDOUBLE, NULL, NULL);
}

static double
cost_of_avoiding (const LwJump *jump, gpointer data)
{
  const LwRange *squares = data;

  return lw_range_holds (*squares, jump->from) || lw_range_holds (*squares, jump->to) ? INFINITY
                                                                                      : 0;
}

/* Moves the jump at @index to anywhere that has neither end on @squares. */
static void
move_away (LwMover *mover, int index, LwRange squares)
{
  g_array_set_size (mover->moves, 0);
  list_random_starts (mover, index, 2 * UNTANGLING_STARTS);
  choose_move (mover, index, G_MAXDOUBLE, cost_of_avoiding, &squares);
}

/* The lower its foot, the more room there is to make a bridge hard to get to. */
static double
cost_of_bridge (const LwJump *jump, gpointer data)
{
  const LwRange *wall = data;

  return jump->to > wall->max ? jump->from : INFINITY;
}

void
lw_mover_build_wall (LwMover *mover)
{
  const LwPlacement *placement = mover->placement;
  int width = lw_dice_get_highest (&placement->frame->rules.dice);
  int half = (placement->frame->squares - width) / 2;
  int first = placement->n_locked;
  int last = placement->n_jumps - 1;
  LwRange wall;

  /* The unlocked snakes come before the unlocked ladders. */
  if (width == 0 || first + width > last || placement->jumps[first + width - 1].kind != LW_SNAKE
      || placement->jumps[last].kind != LW_LADDER)
    return;

  wall.min = half + 1 + lw_random_below (&mover->random, half);
  wall.max = wall.min + width - 1;
  for (int square = wall.min; square <= wall.max; square++)
    if (placement->owners[square] >= first)
      move_away (mover, placement->owners[square], wall);

  /* From the bottom up, so that no tail takes a square that a head needs. */
  for (int i = 0; i < width; i++)
    move_start (mover, first + i, wall.min + i);
  mover->n_held = width;

  g_array_set_size (mover->moves, 0);
  for (int from = MAX (wall.max + 1 - placement->longest, 1); from < wall.min; from++)
    lw_placement_list_moves (placement, last, LW_END_FROM, from, mover->moves);
  choose_move (mover, last, G_MAXDOUBLE, cost_of_bridge, &wall);
}

/* A trap is either a dead end, which a jump that starts there cures, or the stretch below a wall of
 * snakes, which moving one of them cures. Which it is is left to chance. */
void
lw_mover_open_trap (LwMover *mover, int trap)
{
  const LwPlacement *placement = mover->placement;
  int reach = lw_dice_get_highest (&placement->frame->rules.dice);
  int square = trap;

  if (lw_random_below (&mover->random, 2) == 0)
    square += lw_random_below (&mover->random, MIN (reach, placement->frame->squares - trap) + 1);

  if (placement->owners[square] >= placement->n_locked)
    move_away (mover, placement->owners[square], (LwRange){ square, square });
  else if (trap == 0 || !move_start (mover, lw_placement_pick (placement, &mover->random), trap))
    move_away (mover, lw_placement_pick (placement, &mover->random), (LwRange){ trap, trap });
}
