/* How a piece moves during one throw, as a list of phases that each take their time. */

#include "render/art/lw-motion.h"

#include <math.h>

#include "render/art/layout/lw-layout-private.h"
#include "render/art/lw-sign-private.h"

#define HOP_SECONDS 0.2
#define LONGEST_WALK_SECONDS 2.4
#define NUDGE_SECONDS 0.55
#define LEAP_SECONDS 0.7
#define PAUSE_SECONDS 0.18
#define READING_SECONDS 0.4
#define NOD_SECONDS 0.7

typedef enum
{
  PHASE_HOP,   /* through the air */
  PHASE_NUDGE, /* towards the next square, and back with a shudder */
  PHASE_PAUSE, /* or a shuffle within one square */
  PHASE_JUMP,  /* along a ladder or a snake */
  PHASE_GLIDE, /* over the squares in their order, without touching them */
  PHASE_NOD,   /* sinking where it stands */
} PhaseKind;

typedef struct
{
  PhaseKind kind;
  double seconds;
  LwPoint from;
  LwPoint to;
  LwCurve curve; /* of PHASE_JUMP, and the jump alone of PHASE_GLIDE */
} Phase;

struct _LwMotion
{
  int seat;
  LwGeometry geometry;
  GArray *phases;
  double seconds;
};

static Phase *
add_phase (LwMotion *motion, PhaseKind kind, double seconds, int from, int to)
{
  Phase phase = { kind, seconds, lw_geometry_get_anchor (&motion->geometry, from),
                  lw_geometry_get_anchor (&motion->geometry, to) };

  g_array_append_val (motion->phases, phase);
  motion->seconds += seconds;
  return &g_array_index (motion->phases, Phase, motion->phases->len - 1);
}

/* A long walk is hurried. */
static double
find_hop_seconds (const GArray *path)
{
  int hops = 0;

  for (const LwLeg *leg = (LwLeg *) path->data; leg < (LwLeg *) path->data + path->len; leg++)
    hops += lw_leg_is_walked (leg) ? ABS (leg->to - leg->from) : 0;
  return fmin (HOP_SECONDS, LONGEST_WALK_SECONDS / MAX (hops, 1));
}

/* The piece waits for the sign to be read, and then goes the way that it points. */
static void
add_go (LwMotion *motion, const LwLeg *leg)
{
  LwJump go = { LW_GO, leg->from, leg->to };
  double seconds = fmin (0.4 + 0.09 * ABS (go.to - go.from), LONGEST_WALK_SECONDS);

  add_phase (motion, PHASE_PAUSE, READING_SECONDS, go.from, go.from);
  if (lw_sign_leads_home (&motion->geometry, &go))
    add_phase (motion, PHASE_HOP, 1.5 * LEAP_SECONDS, go.from, go.to);
  else
    add_phase (motion, PHASE_GLIDE, seconds, go.from, go.to)->curve.jump = go;
}

/* The piece steps from where it stands to the end of the jump, and off again at the other. */
static void
add_jump (LwMotion *motion, const LwScene *scene, const LwLeg *leg)
{
  const LwJump *jump = &scene->design->jumps[lw_design_find_start (scene->design, leg->from)];
  LwCurve curve = lw_layout_find_curve (scene->layout, &motion->geometry, jump);

  add_phase (motion, PHASE_PAUSE, PAUSE_SECONDS, leg->from, leg->from)->to = curve.from;
  add_phase (motion, PHASE_JUMP, fmin (0.45 + 0.16 * curve.span, 2), leg->from, leg->to)->curve =
      curve;
  add_phase (motion, PHASE_PAUSE, PAUSE_SECONDS, leg->to, leg->to)->from = curve.to;
}

/* Any other kind of leg that leads somewhere is a single leap. */
static void
add_leg (LwMotion *motion, const LwScene *scene, const LwLeg *leg, double hop_seconds)
{
  int direction = leg->to > leg->from ? 1 : -1;

  if (lw_leg_is_walked (leg))
    for (int square = leg->from; square != leg->to; square += direction)
      add_phase (motion, PHASE_HOP, hop_seconds, square, square + direction);
  else if (leg->kind == LW_LEG_JUMP)
    add_jump (motion, scene, leg);
  else if (leg->kind == LW_LEG_GO)
    add_go (motion, leg);
  else if (leg->kind == LW_LEG_AGAIN)
    for (int skip = 0; skip < 2; skip++)
      add_phase (motion, PHASE_HOP, HOP_SECONDS, leg->to, leg->to);
  else if (leg->kind == LW_LEG_MISS)
    add_phase (motion, PHASE_NOD, NOD_SECONDS, leg->to, leg->to);
  else if (leg->to != leg->from)
    add_phase (motion, PHASE_HOP, LEAP_SECONDS, leg->from, leg->to);
}

LwMotion *
lw_motion_new (const LwScene *scene, const LwPlay *play)
{
  g_autoptr (LwBoard) board = lw_board_new (scene->design);
  g_autoptr (GArray) path = lw_play_trace (play, board);
  double hop_seconds = find_hop_seconds (path);
  LwMotion *motion = g_new0 (LwMotion, 1);

  motion->seat = play->seat;
  motion->geometry = lw_geometry_of (scene->design);
  motion->phases = g_array_new (FALSE, FALSE, sizeof (Phase));

  /* A piece that is sent back has been seen to go the rest of the way. */
  for (guint i = play->returned ? path->len - 1 : 0; i < path->len; i++)
    add_leg (motion, scene, &g_array_index (path, LwLeg, i), hop_seconds);
  if (motion->phases->len == 0)
    add_phase (motion, PHASE_NUDGE, NUDGE_SECONDS, play->from.square, play->from.square + 1);
  return motion;
}

void
lw_motion_free (LwMotion *motion)
{
  g_array_unref (motion->phases);
  g_free (motion);
}

double
lw_motion_get_seconds (const LwMotion *motion)
{
  return motion->seconds;
}

/* Returns the point that lies a @share of the way along the squares that @go passes. */
static LwPoint
follow_squares (const LwGeometry *geometry, const LwJump *go, double share)
{
  double place = go->from + share * (go->to - go->from);
  int square = MIN ((int) place, MAX (go->from, go->to) - 1);

  return lw_point_mix (lw_geometry_get_anchor (geometry, square),
                       lw_geometry_get_anchor (geometry, square + 1), place - square);
}

static void
follow_phase (const LwGeometry *geometry, const Phase *phase, double time, LwPawn *pawn)
{
  double eased = time * time * (3 - 2 * time);

  switch (phase->kind)
    {
    case PHASE_HOP:
      pawn->at = lw_point_mix (phase->from, phase->to, eased);
      pawn->lift = 4 * time * (1 - time)
                   * fmin (0.16 + 0.08 * lw_point_distance (phase->from, phase->to), 0.7);
      break;
    case PHASE_NUDGE:
      pawn->at = lw_point_mix (phase->from, phase->to,
                               0.42 * sin (4 * G_PI * time) * (1 - time) * (1 - time));
      break;
    case PHASE_PAUSE:
      pawn->at = lw_point_mix (phase->from, phase->to, eased);
      break;
    case PHASE_JUMP:
      pawn->at = lw_curve_get_point (&phase->curve, eased * phase->curve.length).at;
      break;
    case PHASE_GLIDE:
      pawn->at = follow_squares (geometry, &phase->curve.jump, eased);
      pawn->lift = 0.14 * fmin (8 * fmin (time, 1 - time), 1);
      break;
    case PHASE_NOD:
      pawn->at = phase->from;
      pawn->lift = -0.5 * eased * (1 - eased);
      break;
    }
}

LwPawn
lw_motion_get_pawn (const LwMotion *motion, double progress)
{
  LwPawn pawn = { .seat = motion->seat, .active = TRUE };
  const Phase *phase = &g_array_index (motion->phases, Phase, 0);
  const Phase *last = phase + motion->phases->len - 1;
  double seconds = fmax (progress, 0) * motion->seconds;

  for (; phase < last && seconds > phase->seconds; phase++)
    seconds -= phase->seconds;
  follow_phase (&motion->geometry, phase, progress >= 1 ? 1 : fmin (seconds / phase->seconds, 1),
                &pawn);
  return pawn;
}
