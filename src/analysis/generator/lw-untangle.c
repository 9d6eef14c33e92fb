/* Untangle: chooses which jumps may move, and keeps the best outcome.
 *
 * No outcome can move fewer jumps than the smallest cover of the crossings has. So an attempt lifts
 * such a cover, puts its jumps down clear of the rest, and moves them again under a rising pull
 * until the length is back. Only while that fails are more jumps lifted, and after a success the
 * search tries again with one fewer. Where not all can be had, or there is too much for one
 * attempt, other attempts chip away at what the best outcome has left. */

#include "analysis/generator/lw-untangle.h"

#include "analysis/exact/lw-analyse.h"
#include "analysis/generator/lw-cover-private.h"
#include "analysis/generator/lw-tangle-private.h"

/* The most jumps that one attempt lifts, and that it adds to a part of a cover to mend the length.
 */
#define MAX_LIFTED 32
#define MAX_HELPERS 3

/* Covers that are drawn to find the smallest, and to find one that is small enough for an attempt.
 */
#define FIRST_DRAWS 300
#define DRAWS 40
#define COVER_NOISE 6

/* Attempts before one more jump may be lifted. */
#define ATTEMPTS_A_SIZE 4

/* Attempts in a row without fewer crossings or moves, after which the search ends: if neither can
 * be bettered, and otherwise. It is making headway as long as there have been fewer than the first.
 */
#define POLISHING_ATTEMPTS 40
#define PATIENCE 600

#define FIRST_PULL 0.1
#define PULL_FACTOR 4
#define MAX_SWEEPS 9

/* One is drawn for the first sweep of an attempt. */
static const double noises[] = { 0, 2, 6, 1, 30, 3, 100 };

typedef struct
{
  int crossings;
  int n_moved;
  double cost;
} Score;

typedef struct
{
  LwUntangling *best;
  Score score; /* of the best */
  LwTangle *tangle;
  LwRandom random;
  GArray *crossings; /* at home */
  int least_cover;
  int fewest_seen; /* crossings, whatever became of the length */
  int n_attempts;
  int n_fruitless;

  const LwProgress *progress;
  gint64 began;
  double seconds;
  gboolean stopped;
} Search;

static gboolean
go_on (double fraction, gpointer data)
{
  Search *search = data;
  double share = (double) (g_get_monotonic_time () - search->began) / G_USEC_PER_SEC
                 / search->seconds;

  search->stopped |= share >= 1 || !lw_progress_update (search->progress, share);
  return !search->stopped;
}

static int
compare_counts (Score a, Score b)
{
  return a.crossings != b.crossings ? a.crossings - b.crossings : a.n_moved - b.n_moved;
}

static gboolean
is_better (Score a, Score b)
{
  return compare_counts (a, b) != 0 ? compare_counts (a, b) < 0 : a.cost < b.cost;
}

static gboolean
is_complete (const Search *search)
{
  return search->score.crossings == search->best->n_locked;
}

static double
measure_minutes (LwDesign *design, const LwProgress *progress)
{
  return lw_design_to_minutes (design, lw_analyse_players_mean (design, design->players, progress));
}

/* Keeps the solved tangle if it is the best yet. Returns whether it keeps the length, as far as was
 * worth finding out. */
static gboolean
judge (Search *search)
{
  LwTangle *tangle = search->tangle;
  LwDesign *design = tangle->design;
  LwUntangling *best = search->best;
  double length = tangle->mean;
  double miss = lw_tangle_get_miss (length, tangle->aim);
  Score score = { lw_crossings_count (design, NULL) };

  search->fewest_seen = MIN (search->fewest_seen, score.crossings);
  score.cost = lw_tangle_get_cost (tangle, 0, &score.n_moved);
  if (miss > 1 || !is_better (score, search->score))
    return miss <= 1;

  /* Minutes are steered by the mean, in the proportion in which the two were last found. */
  if (best->in_minutes)
    {
      length = measure_minutes (design, &(LwProgress){ go_on, search });
      miss = lw_tangle_get_miss (length, best->length_before);
      if (!isnan (length))
        tangle->aim = tangle->mean * best->length_before / length;
    }
  score.cost = lw_tangle_get_cost (tangle, miss, &score.n_moved);
  if (miss <= 1 && is_better (score, search->score))
    {
      if (compare_counts (score, search->score) < 0)
        search->n_fruitless = 0;
      search->score = score;
      best->length_after = length;
      lw_design_set (&best->after, design);
    }
  return miss <= 1;
}

static void
shuffle (Search *search, GArray *indexes)
{
  for (int i = (int) indexes->len - 1; i > 0; i--)
    {
      int *other = &g_array_index (indexes, int, lw_random_below (&search->random, i + 1));
      int index = *other;

      *other = g_array_index (indexes, int, i);
      g_array_index (indexes, int, i) = index;
    }
}

/* Lifts the jumps of @chosen, and others at random until it holds @size or there are no more. */
static void
lift (Search *search, GArray *chosen, int size)
{
  LwTangle *tangle = search->tangle;
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < chosen->len; i++)
    tangle->lifted[g_array_index (chosen, int, i)] = TRUE;
  for (int i = 0; i < tangle->design->n_jumps; i++)
    if (!tangle->lifted[i] && !tangle->design->jumps[i].locked
        && !lw_jump_is_special (&tangle->design->jumps[i]))
      g_array_append_val (others, i);

  shuffle (search, others);
  for (guint i = 0; i < others->len && (int) chosen->len < size; i++)
    {
      g_array_append_val (chosen, g_array_index (others, int, i));
      tangle->lifted[g_array_index (others, int, i)] = TRUE;
    }
}

/* Beginning with @design, moves those in @chosen and as many others as make @size. */
static void
attempt (Search *search, LwDesign *design, GArray *chosen, int size)
{
  double noise = noises[lw_random_below (&search->random, G_N_ELEMENTS (noises))];
  double pull = FIRST_PULL;
  gboolean kept = FALSE;

  if (!lw_tangle_reset (search->tangle, design))
    return;

  shuffle (search, chosen);
  lift (search, chosen, size);
  for (int sweep = 0; sweep < MAX_SWEEPS; sweep++)
    {
      gboolean changed = FALSE;

      for (guint i = 0; i < chosen->len && !search->stopped; i++)
        changed |= lw_tangle_move (search->tangle, g_array_index (chosen, int, i), pull,
                                   sweep == 0 ? noise : 0, &search->random);
      if (changed ? !lw_tangle_solve (search->tangle) : kept)
        return;
      if (changed)
        kept = judge (search);
      pull *= PULL_FACTOR;
    }
}

static GArray *
draw_cover (Search *search, LwDesign *design, const GArray *crossings)
{
  return lw_cover_draw (design, crossings, 1 + lw_random_below (&search->random, COVER_NOISE),
                        &search->random);
}

/* Returns how many jumps an attempt from home may lift. */
static int
choose_size (Search *search)
{
  int spare = search->best->before->n_jumps - search->least_cover;

  if (is_complete (search))
    return MAX (search->least_cover,
                search->score.n_moved - (lw_random_below (&search->random, 4) > 0));
  return search->least_cover
         + lw_random_below (&search->random, 1 + MIN (search->n_attempts / ATTEMPTS_A_SIZE, spare));
}

static void
attempt_from_home (Search *search)
{
  int size = choose_size (search);

  for (int i = 0; i < DRAWS; i++)
    {
      g_autoptr (GArray) cover = draw_cover (search, search->best->before, search->crossings);

      if ((int) cover->len <= size)
        {
          attempt (search, search->best->before, cover, size);
          return;
        }
    }
}

static void
attempt_from_best (Search *search)
{
  g_autoptr (LwDesign) design = lw_design_ref (search->best->after);
  g_autoptr (GArray) crossings = lw_crossings_list (design, G_MAXUINT);
  g_autoptr (GArray)
      cover = lw_cover_draw (design, crossings, search->n_fruitless, &search->random);

  /* The bites get smaller as they fail. */
  shuffle (search, cover);
  g_array_set_size (cover,
                    MIN (cover->len, 1U + ((MAX_LIFTED - 1U) >> MIN (search->n_fruitless, 8))));
  attempt (search, design, cover,
           (int) cover->len + lw_random_below (&search->random, 1 + MAX_HELPERS));
}

static void
find_least_cover (Search *search)
{
  search->least_cover = G_MAXINT;
  for (int i = 0; i < FIRST_DRAWS && (i == 0 || search->least_cover <= 2 * MAX_LIFTED); i++)
    {
      g_autoptr (GArray) cover = draw_cover (search, search->best->before, search->crossings);

      search->least_cover = MIN (search->least_cover, (int) cover->len);
    }
}

static gboolean
is_over (const Search *search)
{
  if (is_complete (search) && (search->least_cover == 0 || search->least_cover > MAX_LIFTED))
    return TRUE;
  if (is_complete (search) && search->score.n_moved <= search->least_cover)
    return search->n_fruitless >= POLISHING_ATTEMPTS;
  return search->n_fruitless >= PATIENCE;
}

/* While crossings are left, attempts from home take turns with others, and the more jumps they lift
 * the rarer their turn. */
static gboolean
is_time_to_begin_again (const Search *search)
{
  return search->n_attempts < ATTEMPTS_A_SIZE
         || search->n_attempts % (2 + search->least_cover / 2) == 0;
}

static void
run (Search *search)
{
  for (find_least_cover (search); !is_over (search) && go_on (0, search); search->n_attempts++)
    {
      search->n_fruitless++;
      if (search->least_cover <= MAX_LIFTED
          && (is_complete (search) || is_time_to_begin_again (search)))
        attempt_from_home (search);
      else
        attempt_from_best (search);
    }
}

/* Settles which length is kept, and notes how things stand. */
static gboolean
begin (Search *search, GError **error)
{
  LwUntangling *best = search->best;
  LwDesign *design = best->before;

  best->length_before = search->tangle->mean;
  if (design->players > 1)
    {
      g_autoptr (LwFigures) figures = lw_analyse (design, design->players, LW_FIGURES_PLAYERS,
                                                  search->progress, error);
      double minutes;

      if (figures == NULL)
        return FALSE;
      minutes = lw_analyse_can_price_players (figures) ? measure_minutes (design, search->progress)
                                                       : NAN;
      best->in_minutes = !isnan (minutes);
      if (best->in_minutes)
        best->length_before = minutes;
    }
  best->length_after = best->length_before;
  search->score.crossings = search->fewest_seen = lw_crossings_count (design, &best->n_locked);
  return TRUE;
}

static LwObstacle
find_obstacle (const Search *search)
{
  if (is_complete (search))
    return LW_OBSTACLE_NONE;
  if (search->stopped && search->n_fruitless < POLISHING_ATTEMPTS)
    return LW_OBSTACLE_TIME;
  return search->fewest_seen < search->score.crossings ? LW_OBSTACLE_LENGTH : LW_OBSTACLE_ROOM;
}

LwUntangling *
lw_untangle (LwDesign *design, double seconds, const LwProgress *progress, GError **error)
{
  g_autoptr (LwUntangling) best = g_new0 (LwUntangling, 1);
  g_autoptr (GArray) crossings = lw_crossings_list (design, G_MAXUINT);
  g_autoptr (LwTangle) tangle = NULL;
  Search search = { .best = best, .crossings = crossings, .seconds = seconds };
  LwProgress timed = { go_on, &search };
  LwStages stages;

  best->before = lw_design_ref (design);
  best->after = lw_design_ref (design);
  lw_random_init (&search.random, 0, 0);
  lw_stages_init (&stages, progress);
  search.progress = &stages.current;
  search.tangle = tangle = lw_tangle_new (design, search.progress, &timed, error);
  if (tangle == NULL || !begin (&search, error))
    return NULL;

  search.progress = lw_stages_begin (&stages, 1);
  search.began = g_get_monotonic_time ();
  run (&search);
  if (!lw_stages_advance (&stages, 1, error))
    return NULL;

  best->n_moved = search.score.n_moved;
  best->n_left = search.score.crossings;
  best->n_removed = (int) crossings->len - best->n_left;
  best->obstacle = find_obstacle (&search);
  return g_steal_pointer (&best);
}

void
lw_untangling_free (LwUntangling *untangling)
{
  lw_design_unref (untangling->before);
  lw_design_unref (untangling->after);
  g_free (untangling);
}
