/* The crossings of a design. */

#include "analysis/generator/lw-crossings.h"

#include "analysis/generator/lw-segment-private.h"

/* Counts up to @limit, and adds each to @list and @n_locked unless they are NULL. */
static guint
find_crossings (LwDesign *design, guint limit, GArray *list, int *n_locked)
{
  g_autofree LwSegment *segments = lw_segment_list (design);
  const LwJump *jumps = design->jumps;
  guint count = 0;

  for (int second = 0; second < design->n_jumps && count < limit; second++)
    for (int first = 0; first < second && count < limit; first++)
      if (lw_box_is_near (&segments[first].box, &segments[second].box, 0)
          && !lw_jump_is_special (&jumps[first]) && !lw_jump_is_special (&jumps[second])
          && lw_segment_touches (&segments[first], &segments[second]))
        {
          count++;
          if (list != NULL)
            g_array_append_vals (list, &(LwCrossing){ first, second }, 1);
          if (n_locked != NULL)
            *n_locked += jumps[first].locked && jumps[second].locked;
        }
  return count;
}

GArray *
lw_crossings_list (LwDesign *design, guint limit)
{
  GArray *crossings = g_array_new (FALSE, FALSE, sizeof (LwCrossing));

  find_crossings (design, limit, crossings, NULL);
  return crossings;
}

int
lw_crossings_count (LwDesign *design, int *n_locked)
{
  return (int) find_crossings (design, G_MAXUINT, NULL, n_locked);
}
