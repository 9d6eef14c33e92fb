/* Obstacles: which demand keeps a search from its target. */

#include "analysis/generator/lw-obstacles-private.h"

LwObstacles
lw_obstacles_suspect (LwDesign *design)
{
  const LwTarget *target = &design->target;
  LwObstacles suspects = 0;

  suspects |= target->max_sd > 0 ? LW_OBSTACLE_SPREAD : 0;
  suspects |= target->min_shortest > 0 ? LW_OBSTACLE_SHORTEST : 0;
  suspects |= target->max_fall > 0 ? LW_OBSTACLE_MAX_FALL : 0;
  suspects |= target->safe_from > 0 ? LW_OBSTACLE_SAFE_FROM : 0;
  suspects |= target->tolerance < LW_DEFAULT_TOLERANCE ? LW_OBSTACLE_TOLERANCE : 0;
  suspects |= target->tidy ? LW_OBSTACLE_TIDINESS : 0;
  for (int i = 0; i < design->n_jumps; i++)
    if (design->jumps[i].locked && !lw_jump_is_special (&design->jumps[i]))
      suspects |= LW_OBSTACLE_LOCKS;
  return suspects;
}

/* A feel gives way to the length in any case, and would only make the trial slow. */
static LwDesign *
give_up (LwDesign *design, LwObstacles demands)
{
  g_autofree LwJump *jumps = g_memdup2 (design->jumps, design->n_jumps * sizeof (LwJump));
  LwDesignFields fields = *design;
  LwTarget *target = &fields.target;

  target->feel = LW_TARGET_FEEL_ANY;
  if (demands & LW_OBSTACLE_SPREAD)
    target->max_sd = 0;
  if (demands & LW_OBSTACLE_SHORTEST)
    target->min_shortest = 0;
  if (demands & LW_OBSTACLE_MAX_FALL)
    target->max_fall = 0;
  if (demands & LW_OBSTACLE_SAFE_FROM)
    target->safe_from = 0;
  if (demands & LW_OBSTACLE_TOLERANCE)
    target->tolerance = LW_DEFAULT_TOLERANCE;
  if (demands & LW_OBSTACLE_TIDINESS)
    target->tidy = FALSE;
  for (int i = 0; (demands & LW_OBSTACLE_LOCKS) && i < design->n_jumps; i++)
    jumps[i].locked = FALSE;
  fields.jumps = jumps;
  return lw_design_new (&fields);
}

typedef struct
{
  const LwGeneratorRequest *request;
  LwTrial trial;
  gpointer data;
} Inquiry;

static gboolean
is_reached_without (const Inquiry *inquiry, LwObstacles demands)
{
  g_autoptr (LwDesign) design = give_up (inquiry->request->design, demands);
  LwGeneratorRequest eased = *inquiry->request;

  /* The default counts depend on the locks. */
  for (LwJumpKind kind = 0; kind < LW_N_JUMP_KINDS; kind++)
    eased.counts[kind] = lw_generator_request_get_count (inquiry->request, kind);
  eased.design = design;
  return inquiry->trial (&eased, inquiry->data);
}

/* Returns as few of @demands as it takes to give up together. Tidiness is the first to be put back.
 */
static LwObstacles
narrow_down (const Inquiry *inquiry, LwObstacles demands)
{
  for (guint demand = LW_OBSTACLE_TIDINESS; demand != 0; demand >>= 1)
    {
      LwObstacles others = demands & ~demand;
      gboolean several = (others & (others - 1)) != 0;

      if (others != demands && several && is_reached_without (inquiry, others))
        demands = others;
    }
  return demands;
}

void
lw_obstacles_find (LwCandidate *nearest,
                   const LwGeneratorRequest *request,
                   LwTrial trial,
                   gpointer data,
                   const LwProgress *progress)
{
  const Inquiry inquiry = { request, trial, data };
  LwObstacles suspects = lw_obstacles_suspect (request->design);
  gboolean several = (suspects & (suspects - 1)) != 0;

  for (guint demand = 1; demand <= suspects; demand <<= 1)
    if ((suspects & demand) && is_reached_without (&inquiry, demand))
      nearest->obstacles |= demand;
  if (nearest->obstacles != 0)
    return;

  nearest->obstacles_combine = several && is_reached_without (&inquiry, suspects);
  if (nearest->obstacles_combine)
    nearest->obstacles = narrow_down (&inquiry, suspects);
  else if (lw_progress_update (progress, 0))
    nearest->obstacles = LW_OBSTACLE_BOARD;
}
