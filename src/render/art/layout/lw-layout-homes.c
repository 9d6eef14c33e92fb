/* Where the ends of jumps would be with nothing in the way but each other and their own squares'
 * captions. */

#include <math.h>

#include "render/art/layout/lw-layout-private.h"

/* Between ends on one square. */
#define SPACING 0.42

/* An end that shares its square with a card lies this far from the top or the bottom edge, and this
 * share of the way across. */
#define BY_CARD 0.2
#define ACROSS_BY_CARD 0.66

/* A caption that leaves this much height can have an end under it. */
#define ROOM_UNDER_CAPTION 0.3

typedef struct
{
  int square;
  LwPoint heading; /* in which its jump leaves it */
  int start;       /* of its jump */
  LwPoint *at;
} End;

static int
compare_ends (gconstpointer a, gconstpointer b)
{
  const End *one = a;
  const End *other = b;

  if (one->square != other->square)
    return one->square - other->square;
  if (one->heading.x != other->heading.x)
    return one->heading.x < other->heading.x ? -1 : 1;
  return one->start - other->start;
}

/* Returns the ends by square, and from left to right within one, so that they do not cross. */
static GArray *
list_ends (struct _LwLayout *layout)
{
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (End));

  for (int i = 0; i < layout->n_curves; i++)
    {
      LwCurve *curve = &layout->curves[i];
      LwPoint back = { -curve->direction.x, -curve->direction.y };
      End both[] = { { curve->jump.from, curve->direction, curve->jump.from, &curve->from },
                     { curve->jump.to, back, curve->jump.from, &curve->to } };

      g_array_append_vals (ends, both, 2);
    }
  g_array_sort (ends, compare_ends);
  return ends;
}

/* Puts each caption that has room for an end under it into @captions, by square. */
static void
find_short_captions (const LwPlan *plan, LwSlot **captions)
{
  for (guint i = 0; i < plan->slots->len; i++)
    {
      LwSlot *slot = &g_array_index (plan->slots, LwSlot, i);

      if (slot->label.kind == LW_LABEL_CAPTION
          && slot->room.height - slot->label.box.height >= ROOM_UNDER_CAPTION)
        captions[slot->label.square] = slot;
    }
}

/* Places the @end of @rank among the @count on its square. One whose jump runs down from it goes
 * under a short @caption, which rises, so that the jump need not cross it. */
static void
place_end (const LwPlan *plan, const End *end, int rank, int count, LwSlot *caption)
{
  const LwGeometry *geometry = &plan->layout->geometry;
  LwRect rect = lw_geometry_get_square (geometry, end->square);
  LwPoint home = lw_geometry_get_anchor (geometry, end->square);
  double width = fmin (SPACING * (count - 1), 0.6 * rect.width);

  if (lw_captions_show (plan->design->captions, end->square))
    {
      home = (LwPoint){ rect.x + ACROSS_BY_CARD * rect.width, rect.y + BY_CARD };
      width /= 2;
    }
  if (caption != NULL && end->heading.y > 0)
    {
      home = (LwPoint){ rect.x + rect.width / 2, rect.y + rect.height - BY_CARD };
      caption->label.box.y = caption->room.y;
    }
  if (count > 1)
    home.x += width * ((double) rank / (count - 1) - 0.55);
  if (count > 2)
    home.y += rank % 2 == 0 ? 0.06 : -0.06;
  *end->at = home;
}

void
lw_layout_spread_ends (LwPlan *plan)
{
  struct _LwLayout *layout = plan->layout;
  g_autoptr (GArray) array = list_ends (layout);
  g_autofree LwSlot **captions = g_new0 (LwSlot *, layout->geometry.squares + 1);
  const End *ends = (const End *) (gconstpointer) array->data;
  int n_ends = (int) array->len;

  find_short_captions (plan, captions);
  for (int first = 0, count = 0; first < n_ends; first += count)
    {
      count = 1;
      while (first + count < n_ends && ends[first + count].square == ends[first].square)
        count++;
      for (int rank = 0; rank < count; rank++)
        place_end (plan, &ends[first + rank], rank, count, captions[ends[first].square]);
    }
  for (int i = 0; i < layout->n_curves; i++)
    {
      LwCurve *curve = &layout->curves[i];

      *curve = lw_curve_between (&layout->geometry, &curve->jump, curve->from, curve->to);
    }
}
