/* How long the generator, the hints and Suggest take, and how far the generator gets. Times are of
 * the processor, on one core. Exits with failure if a figure falls short of its mark.
 *
 * Arguments name the sections to run. With none, all are run. */

#include "analysis/exact/lw-moments-private.h"
#include "analysis/generator/lw-generator.h"
#include "analysis/generator/lw-hints.h"
#include "analysis/generator/lw-suggest.h"
#include "support/lw-test-designs.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#define N_SEEDS 5
#define N_FEEL_SEEDS 8
#define EXTREME_SECONDS 30
#define FRAME_SECONDS 0.016

typedef struct
{
  double seconds;
  double mean;
  gboolean reached;
  int faults;
  LwFeel feel; /* for several players */
} Run;

static double
now (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static LwDesign *
make_design (LwBriefPreset preset, int squares, LwTarget target)
{
  LwDesignFields fields = lw_design_fields_default (squares);

  fields.brief = lw_brief_preset (preset);
  fields.target = target;
  return lw_design_new (&fields);
}

static Run
run (LwGeneratorRequest request, int seed)
{
  double began = now ();
  g_autoptr (GPtrArray) candidates = NULL;
  const LwCandidate *best;

  request.seed = seed;
  candidates = lw_generate (&request, NULL, NULL);
  best = g_ptr_array_index (candidates, 0);
  return (Run){ now () - began, best->mean, best->reached, best->faults,
                best->figures != NULL ? best->figures->players.feel : (LwFeel){ 0 } };
}

static gboolean
judge (gboolean met, const char *mark)
{
  g_print ("  (%s: %s)\n", mark, met ? "met" : "MISSED");
  return met;
}

static gboolean
time_standard_means (void)
{
  gboolean met = TRUE;
  int n_faulty = 0;

  g_print ("%-44s", "tidy, each mean from 20 to 100, worst s");
  for (int seed = 1; seed <= N_SEEDS; seed++)
    {
      double worst = 0;

      for (int mean = 20; mean <= 100; mean++)
        {
          g_autoptr (LwDesign) design = make_design (
              LW_BRIEF_STANDARD, 100, (LwTarget){ LW_TARGET_MEAN, mean, 0.05, .tidy = TRUE });
          Run result = run (lw_generator_request_default (design), seed);

          worst = MAX (worst, result.seconds);
          met &= result.reached && result.seconds < 1;
          n_faulty += result.faults > 0;
        }
      g_print (" %10.3f", worst);
    }
  met = judge (met, "under 1 s");
  g_print ("%-44s %10d", "of those, not varied or with an idle jump", n_faulty);
  return judge (n_faulty == 0, "none") && met;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Prints and returns the median of the double at @offset in @runs, beside its range. */
static double
show_median (const char *name, const Run *runs, gsize offset)
{
  double values[N_FEEL_SEEDS];
  double median;

  for (int i = 0; i < N_FEEL_SEEDS; i++)
    values[i] = G_STRUCT_MEMBER (double, &runs[i], offset);
  qsort (values, N_FEEL_SEEDS, sizeof (double), compare_numbers);
  median = (values[(N_FEEL_SEEDS - 1) / 2] + values[N_FEEL_SEEDS / 2]) / 2;
  g_print ("  %-30s %7.3f  (%.3f to %.3f)\n", name, median, values[0], values[N_FEEL_SEEDS - 1]);
  return median;
}

static gboolean
measure_feel (LwTargetFeel wanted, const char *name, LwFeel *median)
{
  LwDesignFields fields = lw_design_fields_default (100);
  LwGeneratorRequest request;
  Run runs[N_FEEL_SEEDS];
  gboolean met = TRUE;

  fields.brief = lw_brief_preset (LW_BRIEF_STANDARD);
  fields.players = 4;
  fields.target = (LwTarget){ LW_TARGET_MINUTES, 15, 0.05, .tidy = TRUE, .feel = wanted };
  request = lw_generator_request_default (lw_test_keep (&fields));
  request.seconds = EXTREME_SECONDS;
  for (int i = 0; i < N_FEEL_SEEDS; i++)
    {
      runs[i] = run (request, 1 + i);
      met &= runs[i].reached && runs[i].faults == 0 && runs[i].seconds < 5;
    }

  g_print ("%s, 15 minutes for 4 players, median of seeds 1 to %d:\n", name, N_FEEL_SEEDS);
  median->lead_changes = show_median ("lead changes", runs, offsetof (Run, feel.lead_changes));
  median->early_leader_wins = show_median ("the first past half-way wins", runs,
                                           offsetof (Run, feel.early_leader_wins));
  median->worst_fall = show_median ("worst fall", runs, offsetof (Run, feel.worst_fall));
  median->idle_throws = show_median ("throws that make no move", runs,
                                     offsetof (Run, feel.idle_throws));
  show_median ("seconds", runs, offsetof (Run, seconds));
  return judge (met, "each tidy, varied and under 5 s");
}

static gboolean
measure_feels (void)
{
  LwFeel feel;
  gboolean met = measure_feel (LW_TARGET_FEEL_ANY, "Any feel", &feel);

  met &= measure_feel (LW_TARGET_FEEL_LIVELY, "Lively", &feel);
  met &= judge (feel.lead_changes >= 5.3, "5.3 lead changes or more");
  met &= judge (feel.early_leader_wins <= 0.36, "the first past half-way wins 36% or less");
  met &= measure_feel (LW_TARGET_FEEL_GENTLE, "Gentle", &feel);
  met &= judge (feel.worst_fall <= 17, "a worst fall of 17 or less");
  met &= judge (feel.idle_throws <= 1, "1 throw or less makes no move");
  return met;
}

static gboolean
time_request (const char *name, LwGeneratorRequest request)
{
  gboolean met = TRUE;

  g_print ("%-44s", name);
  for (int seed = 1; seed <= N_SEEDS; seed++)
    {
      Run result = run (request, seed);

      g_print (" %10.3f", result.seconds);
      met &= result.reached;
    }
  return judge (met, "under 10 s");
}

static gboolean
time_hard_targets (void)
{
  g_autoptr (LwDesign)
      puzzle = make_design (LW_BRIEF_FREE, 100, (LwTarget){ LW_TARGET_MEAN, 66.978705, 5e-7 });
  g_autoptr (LwDesign) large = make_design (LW_BRIEF_FREE, LW_MAX_SQUARES,
                                            (LwTarget){ LW_TARGET_MEAN, 3000, 0.05, .tidy = TRUE });
  LwGeneratorRequest request = lw_generator_request_default (puzzle);
  gboolean met;

  request.counts[LW_SNAKE] = 7;
  request.counts[LW_LADDER] = 3;
  met = time_request ("Ponder This, 66.978705 to six decimals, s", request);
  return time_request ("tidy, 10,000 squares, mean 3,000, s", lw_generator_request_default (large))
         && met;
}

static gboolean
reach_extreme (LwTargetKind kind)
{
  g_autoptr (LwDesign) design = make_design (LW_BRIEF_STANDARD, 100, (LwTarget){ kind });
  LwGeneratorRequest request = lw_generator_request_default (design);
  gboolean quickest = kind == LW_TARGET_QUICKEST;
  gboolean met = TRUE;

  request.seconds = EXTREME_SECONDS;
  g_print ("%-44s", quickest ? "quickest in 30 s, throws" : "slowest in 30 s, throws");
  for (int seed = 1; seed <= N_SEEDS; seed++)
    {
      double mean = run (request, seed).mean;

      g_print (" %10.*f", quickest ? 4 : 0, mean);
      met &= quickest ? mean <= 10.5 : mean > 1e6;
    }
  return judge (met, quickest ? "10.5 or less" : "past a million");
}

/* The baseline for hints: builds and solves the board once for each square. */
static double
time_solving_every_square (LwDesign *design, int to)
{
  double began = now ();

  for (int from = 1; from < design->squares; from++)
    if (from != to && lw_design_find_start (design, from) == LW_NO_JUMP)
      {
        LwJump jump = lw_jump_between (from, to);
        g_autoptr (LwDesign) edited = lw_design_with_jump (design, LW_NO_JUMP, &jump);
        g_autoptr (LwChain) chain = lw_chain_new_for_design (edited, NULL, NULL);

        lw_moments_find_mean (chain, NULL);
      }
  return now () - began;
}

static gboolean
time_hints_and_suggest (void)
{
  LwDesign *design;
  const int repeats = 200;
  g_autoptr (LwDesign) garden = lw_test_load_board ("garden");
  LwDesignFields fields = *garden;
  double hints = 0;
  double baseline = 0;
  double began;

  fields.target = (LwTarget){ LW_TARGET_MEAN, 35, 0.05 };
  design = lw_test_keep (&fields);
  began = now ();
  for (int i = 0; i < repeats; i++)
    g_array_unref (lw_suggest (design, NULL, NULL));
  g_print ("Suggest on garden: %.2f ms\n", 1e3 * (now () - began) / repeats);

  fields.brief = lw_brief_preset (LW_BRIEF_FREE);
  design = lw_test_keep (&fields);
  for (int i = 0; i < repeats; i++)
    {
      g_autofree LwJump *places = g_new (LwJump, design->squares + 1);

      for (int square = 0; square <= design->squares; square++)
        places[square] = lw_jump_between (square, 45);
      began = now ();
      g_free (lw_hints_compute (design, LW_NO_JUMP, places, NULL, NULL));
      hints += (now () - began) / repeats;
      baseline += time_solving_every_square (design, 45) / repeats;
    }
  g_print ("Hints for every square of garden: %.3f ms, %.1f times as fast as solving each",
           1e3 * hints, baseline / hints);
  return judge (hints < FRAME_SECONDS, "within a frame");
}

/* The largest chains, and the slowest figures of several players, against a limit of one second. */
static gboolean
time_overruns (void)
{
  static const char *const rules[] = { "dice=4d100",
                                       "dice=4d100 finish=pass again=doubles third=restart",
                                       "dice=2d10 again=doubles third=cancel finish=bounce" };
  double worst = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (LwDesign) empty = lw_test_design (10000, "", rules[i]);
      LwDesignFields fields = *empty;
      LwGeneratorRequest request;
      g_autoptr (GPtrArray) candidates = NULL;
      gint64 began = g_get_monotonic_time ();

      fields.players = 8;
      fields.target = (LwTarget){ LW_TARGET_MINUTES, 300, 0.05, .tidy = TRUE };
      request = lw_generator_request_default (lw_test_keep (&fields));
      request.seconds = 1;
      candidates = lw_generate (&request, NULL, NULL);
      worst = MAX (worst, (double) (g_get_monotonic_time () - began) / G_USEC_PER_SEC - 1);
    }
  g_print ("10,000 squares, big dice, 8 players: %.2f s past the time allowed, at worst", worst);
  return judge (worst < 2, "2 s");
}

static gboolean
reach_quickest (void)
{
  return reach_extreme (LW_TARGET_QUICKEST);
}

static gboolean
reach_slowest (void)
{
  return reach_extreme (LW_TARGET_SLOWEST);
}

static const struct
{
  const char *name;
  gboolean (*run) (void);
} sections[] = {
  { "hints", time_hints_and_suggest }, { "overruns", time_overruns },
  { "feel", measure_feels },           { "means", time_standard_means },
  { "hard", time_hard_targets },       { "quickest", reach_quickest },
  { "slowest", reach_slowest },
};

static gboolean
is_section (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    if (g_str_equal (name, sections[i].name))
      return TRUE;

  g_printerr ("There is no section \"%s\". Choose from:", name);
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    g_printerr (" %s", sections[i].name);
  g_printerr ("\n");
  return FALSE;
}

int
main (int argc, char **argv)
{
  gboolean met = TRUE;

  for (int i = 1; i < argc; i++)
    if (!is_section (argv[i]))
      return EXIT_FAILURE;

  g_print ("A row of figures is for seeds 1 to %d.\n", N_SEEDS);
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    if (argc == 1 || g_strv_contains ((const char *const *) argv + 1, sections[i].name))
      {
        g_print ("\n[%s]\n", sections[i].name);
        met &= sections[i].run ();
      }
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
