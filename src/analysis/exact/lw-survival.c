/* Keeps a curve, and reads figures off it. */

#include "analysis/exact/lw-survival-private.h"

#include <float.h>
#include <math.h>

LwSurvival *
lw_survival_new (void)
{
  LwSurvival *curve = g_atomic_rc_box_new0 (LwSurvival);

  curve->ticks = g_array_new (FALSE, FALSE, sizeof (LwTick));
  curve->runs = g_array_new (FALSE, FALSE, sizeof (LwRun));
  curve->mode = NAN;
  return curve;
}

LwSurvival *
lw_survival_ref (LwSurvival *curve)
{
  return g_atomic_rc_box_acquire (curve);
}

static void
clear_curve (gpointer data)
{
  LwSurvival *curve = data;

  g_array_unref (curve->ticks);
  g_array_unref (curve->runs);
}

void
lw_survival_unref (LwSurvival *curve)
{
  g_atomic_rc_box_release_full (curve, clear_curve);
}

void
lw_survival_add_run (LwSurvival *curve, int length, double repeats, double decay)
{
  LwRun run = { curve->end, repeats, decay, (int) curve->ticks->len - length, length };

  g_array_append_val (curve->runs, run);
  curve->end += length * repeats;
}

gboolean
lw_survival_offer_mode (LwSurvival *curve, double number, double chance)
{
  if (chance <= curve->mode_chance * (1 + LW_SURVIVAL_TIE))
    return FALSE;
  curve->mode = number;
  curve->mode_chance = chance;
  return TRUE;
}

/* Returns the tick that follows the first @ticks, which must be less than curve->end. */
static LwTick
find_tick (const LwSurvival *curve, double ticks)
{
  const LwRun *run = &g_array_index (curve->runs, LwRun, 0);
  LwTick tick;
  double scale;

  for (guint n_runs = curve->runs->len; n_runs > 1; n_runs -= n_runs / 2)
    if (run[n_runs / 2].begin <= ticks)
      run += n_runs / 2;

  ticks -= run->begin;
  if (ticks < run->length)
    return *lw_survival_get_tick (curve, run, (int) ticks);

  tick = *lw_survival_get_tick (curve, run, (int) fmod (ticks, run->length));
  scale = exp (-run->decay * floor (ticks / run->length));
  return (LwTick){ tick.left * scale, tick.chance * scale, tick.extra_throws * scale };
}

static double
get_left (const LwSurvival *curve, double ticks)
{
  if (ticks < curve->end)
    return find_tick (curve, ticks).left;
  return curve->complete || ticks == curve->end ? curve->left : NAN;
}

/* The first seats have had one tick more than the others. */
double
lw_survival_get_left_for (const LwSurvival *curve, int players, double ticks)
{
  double rounds = floor (ticks / players);
  double ahead = fmod (ticks, players);

  return pow (get_left (curve, rounds + 1), ahead)
         * pow (get_left (curve, rounds), players - ahead);
}

double
lw_survival_find_percentile (const LwSurvival *curve, int players, double share)
{
  double target = (1 - share) * (1 + LW_SURVIVAL_TIE);
  double too_few = 0;
  double enough = 1;

  /* What is not known counts as enough here, and is caught at the end. */
  while (lw_survival_get_left_for (curve, players, enough) > target)
    {
      if (enough > DBL_MAX / 4)
        return NAN;
      too_few = enough;
      enough *= 2;
    }

  for (;;)
    {
      double middle = floor ((too_few + enough) / 2);

      if (middle <= too_few || middle >= enough)
        return isnan (lw_survival_get_left_for (curve, players, enough)) ? NAN : enough;
      if (lw_survival_get_left_for (curve, players, middle) > target)
        too_few = middle;
      else
        enough = middle;
    }
}

double *
lw_survival_list_chances (const LwSurvival *curve, int most, int *n_chances)
{
  GArray *chances = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < most && i < curve->end; i++)
    {
      LwTick tick = find_tick (curve, i);

      if (tick.left < LW_SURVIVAL_REMAINDER)
        break;
      g_array_append_val (chances, tick.chance);
    }
  *n_chances = (int) chances->len;
  return (double *) g_array_free (chances, FALSE);
}
