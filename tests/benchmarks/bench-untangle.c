/* What Untangle makes of easy, hard and huge boards, and in how much processor time. The baseline
 * is one solve of the same board. */

#include <stdio.h>
#include <time.h>

#include "analysis/exact/lw-analyse.h"
#include "analysis/generator/lw-untangle.h"
#include "support/lw-test-designs.h"

#define SOLVES 20

static double
get_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

/* Takes @board. */
static void
measure (const char *name, LwDesign *board, const char *rules, int players)
{
  static const char *const obstacles[] = { "", "length", "room", "time" };
  g_autoptr (LwDesign) taken = board;
  g_autoptr (LwDesign) ruled = lw_test_with_rules (taken, rules);
  LwDesignFields fields = *ruled;
  g_autoptr (LwUntangling) result = NULL;
  double began = get_seconds ();
  double solve;
  double spent;

  for (int i = 0; i < SOLVES; i++)
    lw_figures_unref (lw_analyse (ruled, 1, LW_FIGURES_HEADLINE, NULL, NULL));
  solve = (get_seconds () - began) / SOLVES;

  fields.players = players;
  began = get_seconds ();
  result = lw_untangle (lw_test_keep (&fields), LW_UNTANGLE_SECONDS, NULL, NULL);
  spent = get_seconds () - began;
  printf ("%-28s %5d of %5d crossings in %4d moves, length %+.3f%%, %.2f s = %6.0f solves %s\n",
          name, result->n_removed, result->n_removed + result->n_left, result->n_moved,
          100 * (result->length_after / result->length_before - 1), spent, spent / solve,
          obstacles[result->obstacle]);
}

int
main (void)
{
  measure ("classic", lw_test_load_board ("classic"), "", 1);
  measure ("classic, 4 players", lw_test_load_board ("classic"), "", 4);
  measure ("classic, 4 with capture", lw_test_load_board ("classic"), "capture=true", 4);
  measure ("classic, third six cancels", lw_test_load_board ("classic"),
           "again=highest third=cancel", 1);
  measure ("quickest-known", lw_test_load_board ("quickest-known"), "", 1);
  measure ("slowest-known", lw_test_load_board ("slowest-known"), "", 1);
  measure ("900 squares, 80 jumps", lw_test_large_design (1, 900, 80, 90), "", 1);
  measure ("10,000 squares, 2,000 jumps", lw_test_large_design (1, 10000, 2000, 300), "", 1);
  return 0;
}
