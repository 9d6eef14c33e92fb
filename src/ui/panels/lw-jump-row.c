/* What a row of the jump list says. */

#include "config.h"

#include "ui/panels/lw-jump-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/exact/lw-analyse.h"
#include "core/lw-validator.h"
#include "report/figures/lw-figures-report.h"
#include "report/lw-number.h"
#include "report/lw-wording.h"

const char *
lw_jump_row_find_breach (const LwWorkspace *workspace, int index)
{
  const GPtrArray *breaches = lw_document_get_breaches (workspace->document);

  for (guint i = 0; i < breaches->len; i++)
    {
      const LwProblem *problem = breaches->pdata[i];

      if (problem->jump == index || problem->other_jump == index)
        return problem->message;
    }
  return NULL;
}

/* "Snake 51 → 41" or "12: Miss a turn" */
static char *
word_name (LwDesign *design, const LwJump *jump, gboolean breaches)
{
  const char *warning = breaches ? " ⚠" : "";
  g_autofree char *effect = NULL;

  if (!lw_jump_is_special (jump))
    return g_strdup_printf ("%s %d → %d%s", lw_wording_jump_kind (jump->kind), jump->from, jump->to,
                            warning);
  effect = lw_jump_word_effect (jump, design->rules.start);
  return g_strdup_printf ("%d: %s%s", jump->from, effect, warning);
}

gboolean
lw_jump_row_is_in_minutes (const LwWorkspace *workspace)
{
  LwFigures *figures = lw_live_figures_get_current (workspace->figures);

  /* Until that is known, the heading stays as it most likely will. */
  if (figures == NULL || !(figures->known & LW_FIGURES_PLAYERS))
    return lw_workspace_get_design (workspace)->players > 1;
  return lw_analyse_can_price_players (figures);
}

/* Writes @value with @write and @decimals, or in three digits where it is larger, so that the
 * columns stay narrow on the slowest boards. The tooltip has the figure in full. */
static char *
word_briefly (char *(*write) (double, int), double value, int decimals)
{
  g_autofree char *digits = NULL;
  int thousands;

  if (!isfinite (value) || fabs (value) < 999.5)
    return write (value, fabs (value) < 99.95 ? decimals : 0);

  thousands = MAX ((int) log10 (fabs (value) / 0.9995) / 3, 1);
  if (thousands > 3)
    return g_strdup_printf ("%.0e", value);

  value /= pow (1000, thousands);
  digits = write (value, fabs (value) < 9.95);
  /* Translators: a number of thousands, millions or thousand millions, in a narrow column. */
  return g_strdup_printf (thousands == 1   ? _ ("%sk")
                          : thousands == 2 ? _ ("%sM")
                                           : _ ("%sG"),
                          digits);
}

/* The column is of throws or minutes, so turns are named. */
static char *
word_added (LwFigures *figures, int index)
{
  g_autofree char *added = word_briefly (lw_number_signed,
                                         lw_figures_report_get_added (figures, index), 1);

  if (lw_jump_leads_away (&figures->design->jumps[index]))
    return g_steal_pointer (&added);
  /* Translators: %s is a signed number with a decimal, in a narrow column. */
  return g_strdup_printf (C_ ("added", "%s turns"), added);
}

char *
lw_jump_row_word (const LwWorkspace *workspace, int index, LwJumpColumn column)
{
  LwDesign *design = lw_workspace_get_design (workspace);
  const LwJump *jump = &design->jumps[index];
  LwFiguresParts needed = LW_FIGURES_TRAFFIC;
  LwFigures *figures;

  if (column == LW_COLUMN_ADDED)
    needed = lw_jump_row_is_in_minutes (workspace) && lw_jump_leads_away (jump)
                 ? LW_FIGURES_PLAYERS_PRICES
                 : LW_FIGURES_PRICES;
  if (column == LW_COLUMN_JUMP)
    return word_name (design, jump, lw_jump_row_find_breach (workspace, index) != NULL);
  if (column == LW_COLUMN_LENGTH && jump->kind == LW_GO && jump->to != design->rules.start)
    /* Translators: the square to which a special square leads, in a narrow column. */
    return g_strdup_printf (C_ ("square", "to %d"), jump->to);
  if (column == LW_COLUMN_LENGTH)
    return lw_jump_is_special (jump) ? g_strdup ("") : lw_wording_jump_length (jump);

  /* A dash would say that there is no such figure, and this one is only still to come. */
  figures = lw_live_figures_get_current (workspace->figures);
  if (figures == NULL || !(figures->known & needed))
    return g_strdup ("");
  if (column == LW_COLUMN_TAKEN)
    return word_briefly (lw_number_decimal, figures->jumps[index].uses, 2);
  if (needed == LW_FIGURES_PLAYERS_PRICES)
    return word_briefly (lw_number_signed,
                         lw_design_to_minutes (design, figures->jumps[index].players_added), 1);
  return word_added (figures, index);
}
