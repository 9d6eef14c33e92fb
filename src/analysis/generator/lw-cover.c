/* Draws a cover by choosing what stays: first the locked jumps, and then, again and again, the jump
 * that crosses the fewest of those still open. All that it crosses must move. */

#include "analysis/generator/lw-cover-private.h"

typedef struct
{
  GArray *others; /* of int: the jumps that it crosses; NULL once it is settled, or if none */
  double rank;    /* how many of them are open, plus its noise */
} Node;

static void
join (Node *node, int other)
{
  if (node->others == NULL)
    node->others = g_array_new (FALSE, FALSE, sizeof (int));
  g_array_append_val (node->others, other);
  node->rank++;
}

static void
add_to_cover (Node *nodes, int index, GArray *cover)
{
  g_autoptr (GArray) others = g_steal_pointer (&nodes[index].others);

  g_array_append_val (cover, index);
  for (guint i = 0; i < others->len; i++)
    nodes[g_array_index (others, int, i)].rank--;
}

static void
leave_in_place (LwDesign *design, Node *nodes, int index, GArray *cover)
{
  g_autoptr (GArray) others = g_steal_pointer (&nodes[index].others);

  for (guint i = 0; others != NULL && i < others->len; i++)
    {
      int other = g_array_index (others, int, i);

      if (nodes[other].others != NULL && !design->jumps[other].locked)
        add_to_cover (nodes, other, cover);
    }
}

static int
find_least_open (const Node *nodes, int n_nodes)
{
  int least = LW_NO_JUMP;

  for (int i = 0; i < n_nodes; i++)
    if (nodes[i].others != NULL && (least == LW_NO_JUMP || nodes[i].rank < nodes[least].rank))
      least = i;
  return least;
}

GArray *
lw_cover_draw (LwDesign *design, const GArray *crossings, double noise, LwRandom *random)
{
  g_autofree Node *nodes = g_new0 (Node, design->n_jumps);
  GArray *cover = g_array_new (FALSE, FALSE, sizeof (int));
  int least;

  for (guint i = 0; i < crossings->len; i++)
    {
      LwCrossing crossing = g_array_index (crossings, LwCrossing, i);

      join (&nodes[crossing.first], crossing.second);
      join (&nodes[crossing.second], crossing.first);
    }
  for (int i = 0; i < design->n_jumps; i++)
    {
      nodes[i].rank += noise * lw_random_unit (random);
      if (design->jumps[i].locked)
        leave_in_place (design, nodes, i, cover);
    }
  while ((least = find_least_open (nodes, design->n_jumps)) != LW_NO_JUMP)
    leave_in_place (design, nodes, least, cover);
  return cover;
}
