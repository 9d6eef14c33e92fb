/* The board that a search works on. */

#include "analysis/generator/lw-placement-private.h"

#include <math.h>
#include <stdlib.h>

#include "core/lw-validator.h"

/* How often, for each square, scattering tries to place a jump before it gives up. */
#define TRIES_PER_SQUARE 200
#define TRIES_BETWEEN_UPDATES 1000

/* Failed tries in a row after which a jump may push another out of its way. */
#define TRIES_BEFORE_PUSHING 20

/* A tidy jump spans at most this many spacings, and this share of the rows. */
#define TIDY_SPACINGS 1.9
#define TIDY_SHARE_OF_ROWS 0.6

/* However long the brief allows, a tidy jump is at most this many times as long as that. */
#define MAX_STRETCH 2

/* Where the brief sets no lengths, a jump is great if it goes between these shares of the board. */
#define GREAT_FROM 0.45
#define GREAT_UP_TO 0.65

/* The fewest jumps among which there is a great ladder, and a great snake as well. */
#define JUMPS_FOR_A_GREAT_LADDER 4
#define JUMPS_FOR_A_GREAT_SNAKE 12

/* Where a lifted jump lies: too far off to be anyone's neighbour. */
static const LwCell nowhere = { -4 * LW_MAX_SQUARES, -4 * LW_MAX_SQUARES };

static void
set_owner (LwPlacement *placement, int index, int owner)
{
  const LwJump *jump = &placement->jumps[index];
  const int ends[] = { jump->from, jump->to };

  /* While two jumps trade squares, an end may already belong to the other. */
  for (int i = 0; i < lw_jump_count_ends (jump); i++)
    if (owner != LW_NO_JUMP || placement->owners[ends[i]] == index)
      placement->owners[ends[i]] = owner;
}

void
lw_placement_move (LwPlacement *placement, int index, LwJump jump)
{
  set_owner (placement, index, LW_NO_JUMP);
  placement->jumps[index] = jump;
  placement->segments[index] =
      lw_segment_between (placement->cells[jump.from],
                          placement->cells[lw_jump_is_special (&jump) ? jump.from : jump.to]);
  set_owner (placement, index, index);
  placement->version++;
}

void
lw_placement_lift (LwPlacement *placement, int index)
{
  placement->segments[index] = lw_segment_between (nowhere, nowhere);
  placement->version++;
}

gboolean
lw_placement_is_lifted (const LwPlacement *placement, int index)
{
  return placement->segments[index].from.row == nowhere.row;
}

/* Tidy lengths follow the room that each jump has, so they scale with the board. */
static void
choose_lengths (LwPlacement *placement, LwDesign *design)
{
  int rows = lw_grid_count_rows (design->squares, design->columns);
  double room = (double) design->squares
                / MAX (placement->n_jumps - lw_design_count_specials (design), 1);
  LwRange allowed = design->brief.length;
  /* The brief's shortest jump must fit wherever in a row it starts, with a row to spare. */
  int least_rows = allowed.min / design->columns + 2;
  int tidy_length;

  placement->spacing = MAX (sqrt (room), room / MIN (rows, design->columns));
  placement->tidy_rows =
      MAX ((int) MIN (TIDY_SPACINGS * placement->spacing, TIDY_SHARE_OF_ROWS * rows), least_rows);
  tidy_length = (placement->tidy_rows + 1) * design->columns;
  placement->longest = MIN (allowed.max, design->squares - 1);
  if (!design->target.tidy)
    return;

  if (allowed.max < design->squares - 1)
    {
      placement->longest = MIN (allowed.max, MAX_STRETCH * tidy_length);
      placement->usual_lengths = (LwRange){ allowed.min, placement->longest };
      return;
    }
  placement->longest = MIN (placement->longest, tidy_length);
  placement->great_lengths = (LwRange){ (int) (GREAT_FROM * design->squares) + 1,
                                        (int) (GREAT_UP_TO * design->squares) };
  placement->usual_lengths =
      (LwRange){ MAX (allowed.min, LW_LEAST_USEFUL_LENGTH),
                 MIN (placement->tidy_rows * design->columns, placement->great_lengths.min - 1) };
  if (placement->usual_lengths.max < placement->usual_lengths.min)
    placement->usual_lengths.max = placement->longest;
}

/* The unlocked snakes come first, and then the ladders. */
static void
choose_great_jumps (LwPlacement *placement)
{
  const LwTarget *target = &placement->request->target;
  int n_unlocked = placement->n_jumps - placement->n_locked;
  int last = placement->n_jumps - 1;
  gboolean may_fall = target->feel != LW_TARGET_FEEL_GENTLE
                      && (target->max_fall == 0
                          || target->max_fall >= placement->great_lengths.min);

  placement->great[LW_SNAKE] = placement->great[LW_LADDER] = LW_NO_JUMP;
  if (placement->great_lengths.min <= placement->usual_lengths.max
      || n_unlocked < JUMPS_FOR_A_GREAT_LADDER)
    return;
  if (placement->jumps[last].kind == LW_LADDER)
    placement->great[LW_LADDER] = last;
  if (may_fall && placement->jumps[placement->n_locked].kind == LW_SNAKE
      && (n_unlocked >= JUMPS_FOR_A_GREAT_SNAKE || placement->great[LW_LADDER] == LW_NO_JUMP))
    placement->great[LW_SNAKE] = placement->n_locked;
}

static LwDesign *
make_frame (LwDesign *design)
{
  LwDesignFields fields = *design;

  fields.n_jumps = 0;
  fields.brief.share = FALSE;
  return lw_design_new (&fields);
}

LwPlacement *
lw_placement_new (const LwGeneratorRequest *request)
{
  LwDesign *design = request->design;
  LwPlacement *placement = g_new0 (LwPlacement, 1);
  int snakes_wanted = lw_generator_request_get_count (request, LW_SNAKE);
  int n_jumps = snakes_wanted + lw_generator_request_get_count (request, LW_LADDER)
                + lw_design_count_specials (design);

  placement->jumps = g_new0 (LwJump, n_jumps);
  placement->segments = g_new0 (LwSegment, n_jumps);
  placement->cells = g_new0 (LwCell, design->squares + 1);
  placement->owners = g_new0 (int, design->squares + 1);
  placement->n_jumps = n_jumps;
  placement->request = design;
  placement->frame = make_frame (design);
  choose_lengths (placement, design);
  for (int square = 0; square <= design->squares; square++)
    {
      placement->cells[square] = lw_grid_cell_of (square, design->columns);
      placement->owners[square] = LW_NO_JUMP;
    }

  for (int i = 0; i < design->n_jumps; i++)
    if (lw_generator_keeps (&design->jumps[i]))
      {
        lw_placement_move (placement, placement->n_locked++, design->jumps[i]);
        snakes_wanted -= design->jumps[i].kind == LW_SNAKE;
      }
  for (int i = placement->n_locked; i < n_jumps; i++)
    placement->jumps[i].kind = i - placement->n_locked < snakes_wanted ? LW_SNAKE : LW_LADDER;
  choose_great_jumps (placement);
  return placement;
}

void
lw_placement_free (LwPlacement *placement)
{
  lw_design_unref (placement->frame);
  g_free (placement->jumps);
  g_free (placement->segments);
  g_free (placement->cells);
  g_free (placement->owners);
  g_free (placement);
}

static int
get_longest (const LwPlacement *placement, int index)
{
  LwJumpKind kind = placement->jumps[index].kind;
  int max_fall = placement->frame->target.max_fall;
  int longest = placement->longest;

  if (index == placement->great[LW_SNAKE] || index == placement->great[LW_LADDER])
    longest = MAX (longest, placement->great_lengths.max);
  return kind == LW_SNAKE && max_fall > 0 ? MIN (longest, max_fall) : longest;
}

static gboolean
is_allowed (const LwPlacement *placement, const LwJump *jump)
{
  return lw_target_allows (&placement->frame->target, jump)
         && lw_validate_lone_jump (placement->frame, jump);
}

gboolean
lw_placement_suits (const LwPlacement *placement, int index, LwJump jump)
{
  return jump.kind == placement->jumps[index].kind
         && ABS (jump.to - jump.from) <= get_longest (placement, index)
         && is_allowed (placement, &jump);
}

/* Returns a random jump for @index with one end on a free square. It need not suit. Jumps begin
 * short even on an untidy board, since a large board of long jumps is slow to solve. */
static LwJump
draw_jump (const LwPlacement *placement, int index, LwRandom *random)
{
  int longest = MIN (get_longest (placement, index),
                     (placement->tidy_rows + 1) * placement->frame->columns);
  int length = placement->frame->brief.length.min
               + lw_random_below (random, longest - placement->frame->brief.length.min + 1);
  int squares = placement->frame->squares;
  int low = 1 + lw_random_below (random, squares);

  for (int i = 0; i < squares && placement->owners[low] != LW_NO_JUMP; i++)
    low = low % squares + 1;
  if (lw_random_below (random, 2) == 0)
    low -= length;
  return placement->jumps[index].kind == LW_SNAKE ? lw_jump_between (low + length, low)
                                                  : lw_jump_between (low, low + length);
}

/* On a crowded board the last free squares may be no legal distance apart. A jump then takes the
 * square of another, which is placed again in its turn, so the gaps wander until they pair up. */
gboolean
lw_placement_scatter (LwPlacement *placement, LwRandom *random, const LwProgress *progress)
{
  int n_waiting = placement->n_jumps - placement->n_locked;
  g_autofree int *waiting = g_new (int, n_waiting);
  int failures = 0;

  for (int i = 0; i < n_waiting; i++)
    {
      waiting[i] = placement->n_locked + i;
      set_owner (placement, waiting[i], LW_NO_JUMP);
    }
  for (int i = 0; n_waiting > 0 && i < TRIES_PER_SQUARE * placement->frame->squares; i++)
    {
      int *next = &waiting[lw_random_below (random, n_waiting)];
      int index = *next;
      LwJump jump = draw_jump (placement, index, random);
      int in_the_way;

      if (i % TRIES_BETWEEN_UPDATES == TRIES_BETWEEN_UPDATES - 1
          && !lw_progress_update (progress, 0))
        break;
      if (!lw_placement_suits (placement, index, jump))
        continue;
      in_the_way = MAX (placement->owners[jump.from], placement->owners[jump.to]);
      if (in_the_way == LW_NO_JUMP)
        *next = waiting[--n_waiting];
      else if (in_the_way < placement->n_locked || ++failures < TRIES_BEFORE_PUSHING)
        continue;
      else
        {
          set_owner (placement, in_the_way, LW_NO_JUMP);
          *next = in_the_way;
        }
      lw_placement_move (placement, index, jump);
      failures = 0;
    }
  return n_waiting == 0;
}

void
lw_placement_restore (LwPlacement *placement, const LwJump *jumps)
{
  for (int i = placement->n_locked; i < placement->n_jumps; i++)
    if (jumps[i].from != placement->jumps[i].from || jumps[i].to != placement->jumps[i].to)
      lw_placement_move (placement, i, jumps[i]);
}

int
lw_placement_pick (const LwPlacement *placement, LwRandom *random)
{
  return placement->n_locked + lw_random_below (random, placement->n_jumps - placement->n_locked);
}

static gboolean
is_free_for (const LwPlacement *placement, int index, int square)
{
  return placement->owners[square] == LW_NO_JUMP || placement->owners[square] == index;
}

void
lw_placement_list_moves (const LwPlacement *placement,
                         int index,
                         LwJumpEnd fixed_end,
                         int square,
                         GArray *moves)
{
  const LwJump *present = &placement->jumps[index];
  int direction = (present->kind == LW_LADDER) == (fixed_end == LW_END_FROM) ? 1 : -1;
  int shortest = placement->frame->brief.length.min;
  int longest = MIN (get_longest (placement, index),
                     direction > 0 ? placement->frame->squares - square : square);
  guint n_moves = moves->len;

  if (!is_free_for (placement, index, square) || longest < shortest)
    return;

  /* Room is made once, since this is the search's innermost loop. */
  g_array_set_size (moves, n_moves + longest);
  for (int length = shortest; length <= longest; length++)
    {
      int other = square + direction * length;
      LwJump jump = lw_jump_with_ends (fixed_end, square, other);

      if (is_free_for (placement, index, other)
          && (jump.from != present->from || jump.to != present->to)
          && is_allowed (placement, &jump))
        g_array_index (moves, LwJump, n_moves++) = jump;
    }
  g_array_set_size (moves, n_moves);
}

static LwDesign *
dup_with_jumps (const LwPlacement *placement, const LwJump *jumps)
{
  LwDesignFields fields = *placement->request;

  fields.jumps = jumps;
  fields.n_jumps = placement->n_jumps;
  return lw_design_new (&fields);
}

LwDesign *
lw_placement_dup_design (const LwPlacement *placement)
{
  return dup_with_jumps (placement, placement->jumps);
}

LwDesign *
lw_placement_dup_sorted (const LwPlacement *placement)
{
  g_autofree LwJump *jumps = g_memdup2 (placement->jumps, placement->n_jumps * sizeof (LwJump));

  if (placement->n_jumps > placement->n_locked)
    qsort (jumps + placement->n_locked, placement->n_jumps - placement->n_locked, sizeof (LwJump),
           lw_jump_compare);
  return dup_with_jumps (placement, jumps);
}
