/* What-if hints: the mean that the game would have, wherever the jump in hand is dropped. */

#include "analysis/generator/lw-hints.h"

#include "analysis/exact/lw-analyse.h"
#include "analysis/exact/lw-what-if.h"
#include "core/lw-validator.h"

#include <math.h>

double *
lw_hints_compute (LwDesign *design,
                  int index,
                  const LwJump *places,
                  const LwProgress *progress,
                  GError **error)
{
  g_autoptr (LwValidator) validator = NULL;
  g_autoptr (LwWhatIf) what_if = NULL;
  g_autofree double *means = NULL;
  LwStages stages;

  g_return_val_if_fail (index >= LW_NO_JUMP && index < design->n_jumps, NULL);

  lw_stages_init (&stages, progress);
  what_if = lw_what_if_new (design, index, &stages.current, error);
  if (what_if == NULL)
    return NULL;

  validator = lw_validator_new (design, index);
  means = g_new (double, design->squares + 1);
  for (int square = 0; square <= design->squares; square++)
    {
      LwJump jump = places[square];

      means[square] = NAN;
      if (lw_jump_leads_away (&jump) && lw_validator_allows (validator, &jump, NULL))
        means[square] = lw_what_if_price (what_if, jump.from, jump.to, &stages.current);
      if (!lw_stages_advance (&stages, (double) square / design->squares, error))
        return NULL;
    }
  return g_steal_pointer (&means);
}

gboolean
lw_hints_convert_to_minutes (double *means,
                             LwDesign *design,
                             int index,
                             const LwJump *places,
                             const LwProgress *progress,
                             GError **error)
{
  LwStages stages;

  lw_stages_init (&stages, progress);
  for (int square = 0; square <= design->squares; square++)
    if (!isnan (means[square]))
      {
        g_autoptr (LwDesign) edited = lw_design_with_jump (design, index, &places[square]);

        means[square] = lw_design_to_minutes (
            design, lw_analyse_players_mean (edited, design->players, &stages.current));
        if (!lw_stages_advance (&stages, (double) square / design->squares, error))
          return FALSE;
      }
  return TRUE;
}
