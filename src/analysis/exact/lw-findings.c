/* Picks out traps, idle jumps, jumps that do the opposite of what they seem to, and what spoils
 * the end of a game. */

#include "analysis/exact/lw-figures-private.h"

#include <math.h>

/* Nor is a share of the mean this small more than rounding. */
#define LEAST_RELATIVE_EFFECT 1e-9

/* A late fall starts in the last eighth of the way, and loses a quarter of it or more. */
#define LATE_SHARE 0.875
#define LONG_FALL_SHARE 0.25

/* With one die and nothing to help, a piece waits 3.9 throws. That is worth a word only in a short
 * game, where it is this share of all throws. */
#define LONG_WAIT 4
#define NOTICEABLE_WAIT 2
#define NOTICEABLE_WAIT_SHARE 0.2

gboolean
lw_is_late_fall (LwDesign *design, const LwJump *jump)
{
  int goal = lw_design_get_goal (design);

  return jump->from >= LATE_SHARE * goal && jump->from < goal
         && jump->from - jump->to >= LONG_FALL_SHARE * goal;
}

static gboolean
applies (LwFindingKind kind, LwFigures *figures, int index)
{
  gboolean taken = figures->jumps[index].can_be_taken;
  const LwJump *jump = &figures->design->jumps[index];
  double effect = figures->mean - figures->jumps[index].mean_without;
  double least = MAX (LW_LEAST_EFFECT, LEAST_RELATIVE_EFFECT * figures->mean);

  if (kind == LW_FINDING_NEVER_TAKEN)
    return !taken;
  if (kind == LW_FINDING_RARELY_TAKEN)
    return taken && figures->jumps[index].uses < LW_RARE_USES;
  if (kind == LW_FINDING_LATE_FALL)
    return figures->jumps[index].uses >= LW_RARE_USES && lw_is_late_fall (figures->design, jump);
  if (kind == LW_FINDING_LADDER_LENGTHENS)
    return jump->kind == LW_LADDER && effect >= least;
  return jump->kind == LW_SNAKE && effect <= -least;
}

static void
add_jump_finding (GArray *findings, LwFindingKind kind, LwDesign *design, int index)
{
  const LwJump *jump = &design->jumps[index];
  int ends[] = { MIN (jump->from, jump->to), MAX (jump->from, jump->to) };
  LwFinding finding = { kind, index, g_array_new (FALSE, FALSE, sizeof (int)) };

  g_array_append_vals (finding.squares, ends, lw_jump_leads_away (jump) ? 2 : 1);
  g_array_append_val (findings, finding);
}

static void
add_long_wait (LwFiguresDraft *figures)
{
  LwFinding finding = { LW_FINDING_LONG_WAIT, LW_NO_JUMP };

  if (isnan (figures->mean)
      || figures->overshoots
             < CLAMP (NOTICEABLE_WAIT_SHARE * figures->mean, NOTICEABLE_WAIT, LONG_WAIT))
    return;

  finding.squares = g_array_new (FALSE, FALSE, sizeof (int));
  for (int square = 0; square <= figures->design->squares; square++)
    if (figures->squares[square].overshoots > 0)
      g_array_append_val (finding.squares, square);
  g_array_append_val (figures->findings, finding);
}

void
lw_findings_collect (LwFiguresDraft *figures, const LwChain *chain, const LwReach *reach)
{
  GArray *findings = figures->findings;

  if (figures->winnable != LW_WINNABLE_ALWAYS)
    {
      LwFinding trap = { LW_FINDING_TRAP, LW_NO_JUMP, lw_reach_list_traps (reach, chain) };

      g_array_append_val (findings, trap);
    }

  for (LwFindingKind kind = LW_FINDING_NEVER_TAKEN; kind <= LW_FINDING_LATE_FALL; kind++)
    for (int index = 0; index < figures->design->n_jumps; index++)
      if (applies (kind, figures, index))
        add_jump_finding (findings, kind, figures->design, index);
  add_long_wait (figures);
}
