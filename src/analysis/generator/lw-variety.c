/* Variety: what a tidy board needs as a whole.
 *
 * Each jump has a few traits, such as being short or leaning left. A quota says how many jumps must
 * have a trait, and each one missing is a fault. Beyond that, a jump pays a little for every other
 * that is like it, which keeps the board clear of its quotas and so leaves the search room to move.
 */

#include "analysis/generator/lw-variety-private.h"

#include <string.h>

/* Each third of the lengths has at least one jump in this many, and each lean about as many. */
#define JUMPS_PER_QUOTA 5

/* Each half of the board has about one snake, and one ladder, in this many. */
#define JUMPS_PER_HALF 4

#define MAX_GREAT 2

/* For being like all the other jumps in one trait. */
#define SAMENESS_COST 10.0

/* For each third by which a snake on a gentle board is longer than short. */
#define HARSHNESS_COST 70.0

typedef enum
{
  SHORT,
  MIDDLING,
  LONG,
  LEANS_LEFT,
  LEANS_RIGHT,
  IN_LOWER_HALF,
  IN_UPPER_HALF,
  IN_LEFT_HALF,
  IN_RIGHT_HALF,
  OVERLONG, /* beyond the usual lengths */
  GREAT,
  N_TRAITS,
} Trait;

typedef guint Traits; /* a bit for each Trait */

/* The traits that are best shared out evenly among snakes, and among ladders. */
#define EVEN_TRAITS ((1u << (LEANS_RIGHT + 1)) - 1)

/* In place of a kind: snakes and ladders together. */
#define BOTH_KINDS LW_N_JUMP_KINDS

/* The more room a jump needs, the sooner it must get it. */
static const int urgencies[N_TRAITS] = { [LONG] = 2, [GREAT] = 4 };

struct _LwVariety
{
  const LwPlacement *placement;
  int sizes[BOTH_KINDS + 1];
  int quotas[BOTH_KINDS + 1][N_TRAITS];

  guint version;
  LwSegment *segments; /* by jump, as last seen */
  Traits *traits;      /* by jump */
  int counts[BOTH_KINDS + 1][N_TRAITS];

  /* What it costs the jump at @priced to have each trait, and to lack it. */
  int priced;
  double firmness;
  double lacking_all;
  double prices[N_TRAITS];
};

/* A gentle board has short snakes, unless the target itself says how long a fall may be. */
static gboolean
shortens_snakes (const LwPlacement *placement)
{
  const LwTarget *target = &placement->frame->target;

  return target->feel == LW_TARGET_FEEL_GENTLE && target->max_fall == 0;
}

static void
set_quotas (LwVariety *variety)
{
  const LwPlacement *placement = variety->placement;
  int n_jumps = variety->sizes[BOTH_KINDS];
  int *quotas = variety->quotas[BOTH_KINDS];

  if (n_jumps >= 3 && placement->usual_lengths.max - placement->usual_lengths.min >= 2)
    quotas[SHORT] = quotas[MIDDLING] = quotas[LONG] = (n_jumps + JUMPS_PER_QUOTA - 1)
                                                      / JUMPS_PER_QUOTA;
  if (n_jumps >= 3 && placement->frame->columns > 1)
    quotas[LEANS_LEFT] = quotas[LEANS_RIGHT] = MAX (n_jumps / JUMPS_PER_QUOTA, 1);

  /* Ladders see to the longer quotas of a gentle board, which leaves its snakes free to shrink. */
  if (shortens_snakes (placement))
    for (Trait third = MIDDLING; third <= LONG; third++)
      if (variety->sizes[LW_LADDER] >= (third == LONG ? 1 : 2) * quotas[third])
        variety->quotas[LW_LADDER][third] = quotas[third];

  for (LwJumpKind kind = 0; kind < LW_N_JUMP_KINDS; kind++)
    {
      quotas[GREAT] += placement->great[kind] != LW_NO_JUMP;
      for (Trait half = IN_LOWER_HALF; variety->sizes[kind] >= 3 && half <= IN_RIGHT_HALF; half++)
        if (half <= IN_UPPER_HALF || placement->frame->columns > 1)
          variety->quotas[kind][half] = (variety->sizes[kind] + JUMPS_PER_HALF / 2)
                                        / JUMPS_PER_HALF;
    }
}

LwVariety *
lw_variety_new (const LwPlacement *placement)
{
  LwVariety *variety = g_new0 (LwVariety, 1);

  variety->placement = placement;
  variety->segments = g_new0 (LwSegment, placement->n_jumps);
  variety->traits = g_new0 (Traits, placement->n_jumps);
  variety->priced = LW_NO_JUMP;
  for (int i = 0; i < placement->n_jumps; i++)
    if (!lw_jump_is_special (&placement->jumps[i]))
      {
        variety->sizes[placement->jumps[i].kind]++;
        variety->sizes[BOTH_KINDS]++;
      }
  set_quotas (variety);
  return variety;
}

void
lw_variety_free (LwVariety *variety)
{
  g_free (variety->segments);
  g_free (variety->traits);
  g_free (variety);
}

/* Returns @below, or the trait after it, by the sign of @side; neither for 0. */
static Traits
choose_side (int side, Trait below)
{
  return side == 0 ? 0 : 1u << (below + (side > 0));
}

static Traits
find_traits (const LwPlacement *placement, LwJump jump)
{
  LwCell low = placement->cells[MIN (jump.from, jump.to)];
  LwCell high = placement->cells[MAX (jump.from, jump.to)];
  LwRange usual = placement->usual_lengths;
  int length = ABS (jump.to - jump.from);
  int third = 3 * (length - usual.min) / MAX (usual.max - usual.min + 1, 1);
  int top_row = placement->cells[placement->frame->squares].row;

  return 1u << CLAMP (third, SHORT, LONG) | choose_side (high.column - low.column, LEANS_LEFT)
         | choose_side (low.row + high.row - top_row, IN_LOWER_HALF)
         | choose_side (low.column + high.column - (placement->frame->columns - 1), IN_LEFT_HALF)
         | (Traits) (length > usual.max) << OVERLONG
         | (Traits) lw_range_holds (placement->great_lengths, length) << GREAT;
}

static int
has (Traits traits, Trait trait)
{
  return (traits >> trait) & 1;
}

static void
recount (LwVariety *variety, int index)
{
  const LwPlacement *placement = variety->placement;
  LwJump jump = placement->jumps[index];
  Traits traits = lw_placement_is_lifted (placement, index) ? 0 : find_traits (placement, jump);

  for (Trait trait = 0; trait < N_TRAITS; trait++)
    {
      int change = has (traits, trait) - has (variety->traits[index], trait);

      variety->counts[jump.kind][trait] += change;
      variety->counts[BOTH_KINDS][trait] += change;
    }
  variety->traits[index] = traits;
  variety->segments[index] = placement->segments[index];
}

static void
follow (LwVariety *variety)
{
  const LwPlacement *placement = variety->placement;

  if (variety->version == placement->version)
    return;

  variety->version = placement->version;
  variety->priced = LW_NO_JUMP;
  for (int i = 0; i < placement->n_jumps; i++)
    if (memcmp (&variety->segments[i], &placement->segments[i], sizeof (LwSegment)) != 0
        && !lw_jump_is_special (&placement->jumps[i]))
      recount (variety, i);
}

static void
set_prices (LwVariety *variety, int index, double firmness)
{
  LwJumpKind kind = variety->placement->jumps[index].kind;
  gboolean gentle = shortens_snakes (variety->placement);

  variety->priced = index;
  variety->firmness = firmness;
  variety->lacking_all = 0;
  for (Trait trait = 0; trait < N_TRAITS; trait++)
    {
      int others = variety->counts[BOTH_KINDS][trait] - has (variety->traits[index], trait);
      int of_its_kind = variety->counts[kind][trait] - has (variety->traits[index], trait);
      int needs = (others < variety->quotas[BOTH_KINDS][trait])
                  + (of_its_kind < variety->quotas[kind][trait]);
      double worth = needs * firmness * MAX (urgencies[trait], 1);
      double price = has (EVEN_TRAITS, trait) * SAMENESS_COST * of_its_kind / variety->sizes[kind];

      if (trait <= LONG && kind == LW_SNAKE && gentle)
        price = HARSHNESS_COST * (trait - SHORT);
      variety->lacking_all += worth;
      variety->prices[trait] = price - worth
                               + (trait == OVERLONG && others >= MAX_GREAT ? firmness : 0);
    }
}

double
lw_variety_cost (LwVariety *variety, int index, LwJump jump, double firmness)
{
  double cost;

  if (!variety->placement->frame->target.tidy)
    return 0;

  follow (variety);
  if (variety->priced != index || variety->firmness != firmness)
    set_prices (variety, index, firmness);

  cost = variety->lacking_all;
  for (Traits traits = find_traits (variety->placement, jump); traits != 0; traits &= traits - 1)
    cost += variety->prices[__builtin_ctz (traits)];
  return cost;
}

int
lw_variety_count_faults (LwVariety *variety)
{
  int faults;

  if (!variety->placement->frame->target.tidy)
    return 0;

  follow (variety);
  faults = MAX (variety->counts[BOTH_KINDS][OVERLONG] - MAX_GREAT, 0);
  for (int kind = 0; kind <= BOTH_KINDS; kind++)
    for (Trait trait = 0; trait < N_TRAITS; trait++)
      faults += MAX (variety->quotas[kind][trait] - variety->counts[kind][trait], 0);
  return faults;
}
