/* The crossings of a design. */

#include "analysis/generator/lw-crossings.h"

#include "analysis/generator/lw-segment-private.h"

GArray *
lw_crossings_list (LwDesign *design, guint limit)
{
  g_autofree LwSegment *segments = lw_segment_list (design);
  GArray *crossings = g_array_new (FALSE, FALSE, sizeof (LwCrossing));

  for (int second = 0; second < design->n_jumps; second++)
    for (int first = 0; first < second && !lw_jump_is_special (&design->jumps[second]); first++)
      if (lw_box_is_near (&segments[first].box, &segments[second].box, 0)
          && !lw_jump_is_special (&design->jumps[first])
          && lw_segment_touches (&segments[first], &segments[second]))
        {
          LwCrossing crossing = { first, second };

          if (crossings->len == limit)
            return crossings;
          g_array_append_val (crossings, crossing);
        }
  return crossings;
}
