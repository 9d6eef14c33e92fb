/* A design's target, as something to steer by: one number, the miss, that is least for the board
 * that is wanted. A miss of 0.01 is a game that is 1% too long or too short. */

#pragma once

#include "analysis/generator/lw-generator.h"

#include <math.h>

typedef struct
{
  LwTarget target;
  int players; /* who share the game that the target speaks of */
  double rate; /* of the target's unit to a throw each */

  /* Set by lw_aim_for_shape(): the mean throws of one player that would meet the target, and the
   * leeway. Both are 0 for the quickest and the slowest board. */
  double mean;
  double tolerance;
} LwAim;

/* Returns the natural logarithm of a positive @x to four digits, and better near 1. Unlike log() it
 * gives the same bits on every system, so a seed leads a search the same way everywhere. */
static inline double
lw_portable_log (double x)
{
  int exponent = 0;
  double z;

  if (x < G_SQRT2 / 2 || x > G_SQRT2)
    {
      x = frexp (x * G_SQRT2, &exponent) * G_SQRT2;
      exponent--;
    }
  z = (x - 1) / (x + 1);
  return exponent * G_LN2 + z * (2 + z * z * (2.0 / 3));
}

/* Returns the aim of @design, which must have a target. */
LwAim lw_aim_for_design (LwDesign *design);

/* Returns @aim shaped for boards whose games are shaped like those of one with this @mean and @sd.
 * The shape matters only to minutes for several players. */
LwAim lw_aim_for_shape (const LwAim *aim, double mean, double sd);

/* Corrects the rate of @aim by the exact minutes of @candidate. */
void lw_aim_calibrate (LwAim *aim, const LwCandidate *candidate);

/* Whether @mean is near enough to a shaped @aim. It never is for the quickest or the slowest
 * board. */
static inline gboolean
lw_aim_is_hit (const LwAim *aim, double mean)
{
  return fabs (mean - aim->mean) <= aim->tolerance;
}

/* Returns the part of the miss of a shaped @aim that is due to @mean. It is infinite for NAN. */
static inline double
lw_aim_miss_mean (const LwAim *aim, double mean)
{
  if (!(mean > 0 && mean < G_MAXFLOAT))
    return INFINITY;
  if (aim->target.kind == LW_TARGET_QUICKEST)
    return lw_portable_log (mean);
  if (aim->target.kind == LW_TARGET_SLOWEST)
    return -lw_portable_log (mean);
  return fabs (lw_portable_log (mean / aim->mean));
}

/* Returns the part of the miss that is due to the cap and the floor: 0 if both are kept. */
double lw_aim_miss_limits (const LwAim *aim, double sd, double shortest);

/* Returns the whole miss of @candidate, which needs no calibration. */
double lw_candidate_get_miss (const LwCandidate *candidate);

/* Orders candidates, the best first: those that reach the target, then tidy ones, then the nearest.
 * Two that hit a target in throws or minutes are equal. */
int lw_candidate_compare (const LwCandidate *a, const LwCandidate *b);

/* Solves @design in full and judges it by its own target. Its figures are NAN if it cannot always
 * be won. Fails with LW_ERROR_LIMIT or LW_ERROR_CANCELLED. The minutes of several players can take
 * far longer than the rest: they are under @for_minutes, and are NAN if that stops them. */
LwCandidate *lw_candidate_new (LwDesign *design,
                               const LwProgress *progress,
                               const LwProgress *for_minutes,
                               GError **error);

/* Gives @candidate its minutes, whatever its target, and its figures, unless @progress stops that.
 */
void lw_candidate_describe (LwCandidate *candidate, const LwProgress *progress);

/* Returns how well @candidate has the feel of its target by a playtest: the higher the better. It
 * is 0 for any feel, and NAN if the games are too long or @progress stops them. */
double lw_candidate_rate_feel (LwCandidate *candidate, const LwProgress *progress);

/* Frees @candidate. */
void lw_candidate_free (LwCandidate *candidate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwCandidate, lw_candidate_free)
