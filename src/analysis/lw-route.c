/* The shortest route, by breadth-first search. */

#include "analysis/lw-route.h"

/* How the search first came to a state. */
typedef struct
{
  gboolean seen;
  int previous;
  int outcome;
} Arrival;

/* Every throw costs the same, so the search visits all states that are one throw from the start,
 * then all that are two, and so on. The first arrival in a state is therefore by the fewest throws,
 * and that goes for the win too. Snakes are searched like any other step: going down one can be
 * the quickest way to a ladder. */
static void
search (const LwChain *chain, Arrival *arrivals)
{
  g_autofree int *queue = g_new (int, chain->n_states);
  int length = 0;

  arrivals[chain->start].seen = TRUE;
  queue[length++] = chain->start;
  for (int head = 0; head < length && !arrivals[chain->squares].seen; head++)
    {
      const LwStep *steps = lw_chain_get_steps (chain, queue[head]);

      /* High throws first: of equal routes, that is the one that people would look for. */
      for (int i = chain->n_outcomes - 1; i >= 0; i--)
        if (!arrivals[steps[i].next].seen)
          {
            arrivals[steps[i].next] = (Arrival){ TRUE, queue[head], i };
            queue[length++] = steps[i].next;
          }
    }
}

GArray *
lw_route_find (const LwChain *chain)
{
  g_autofree Arrival *arrivals = g_new0 (Arrival, chain->n_states);
  GArray *route = g_array_new (FALSE, FALSE, sizeof (LwRouteStep));
  int length = 0;

  search (chain, arrivals);
  if (!arrivals[chain->squares].seen)
    return route;

  /* The arrivals lead back from the win, so the route is filled from its end. */
  for (int state = chain->squares; state != chain->start; state = arrivals[state].previous)
    length++;
  g_array_set_size (route, length);
  for (int state = chain->squares; state != chain->start; state = arrivals[state].previous)
    {
      Arrival arrival = arrivals[state];

      g_array_index (route, LwRouteStep, --length) = (LwRouteStep){
        .outcome = chain->chances[arrival.outcome].outcome,
        .from = chain->states[arrival.previous].square,
        .landed = lw_chain_get_steps (chain, arrival.previous)[arrival.outcome].landed,
        .to = chain->states[state].square,
      };
    }
  return route;
}
