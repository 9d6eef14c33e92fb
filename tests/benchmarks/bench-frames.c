/* What a frame costs on the real board widget with the software renderer: the CPU time of the main
 * thread from the start of a frame until it is drawn. The baseline paints the whole board afresh.
 */

#include <adwaita.h>
#include <math.h>
#include <time.h>

#include "model/lw-job.h"
#include "photographs.h"
#include "render/art/lw-motion.h"
#include "support/lw-test-designs.h"
#include "ui/board/lw-board-view.h"

#define PIXELS 900
#define FRAMES 240
#define PLAYERS 4
#define EXIT_SKIPPED 77

typedef struct _Bench Bench;

/* Changes the scene for one frame. */
typedef void (*Step) (Bench *bench, int frame);

struct _Bench
{
  LwDesign *design;
  LwBoardView *view;
  Step step;
  int frames;
  double began;
  double costs[FRAMES];

  LwGame game;
  LwRandom random;
  LwMotion *motion;
};

static double
get_milliseconds (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return 1e3 * (double) now.tv_sec + 1e-6 * (double) now.tv_nsec;
}

static void
on_frame_begins (Bench *bench)
{
  bench->began = get_milliseconds (CLOCK_THREAD_CPUTIME_ID);
}

static void
on_frame_ends (Bench *bench)
{
  if (bench->frames < FRAMES)
    bench->costs[bench->frames] = get_milliseconds (CLOCK_THREAD_CPUTIME_ID) - bench->began;
  bench->frames++;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Bench *bench = data;

  bench->step (bench, bench->frames);
  return G_SOURCE_CONTINUE;
}

static void
play (Bench *bench, int frame)
{
  const int frames_to_a_throw = 20;
  LwGeometry geometry = lw_geometry_of (bench->design);
  LwPawn pawns[PLAYERS];
  LwPawn moving;

  if (frame % frames_to_a_throw == 0)
    {
      LwThrow thrown = lw_dice_roll (&bench->design->rules.dice, &bench->random);
      LwPlay played = lw_game_play (&bench->game, &thrown);

      g_clear_pointer (&bench->motion, lw_motion_free);
      bench->motion = lw_motion_new (&(LwScene){ bench->design }, &played);
    }
  for (int seat = 0; seat < PLAYERS; seat++)
    pawns[seat] = (LwPawn){ seat,
                            lw_geometry_get_anchor (&geometry, bench->game.pieces[seat].square) };
  moving = lw_motion_get_pawn (bench->motion,
                               (frame % frames_to_a_throw + 1.0) / frames_to_a_throw);
  pawns[moving.seat] = moving;
  lw_board_view_set_pawns (bench->view, pawns, PLAYERS);
}

/* Drags the tail of a snake to another square on every frame, near and far. Now and then new hints
 * shade the board, which repaints all of it. */
static void
drag (Bench *bench, int frame)
{
  g_autofree char *label = g_strdup_printf ("back %d · 41.3 throws", frame % 90 + 1);
  LwMarks marks = LW_MARKS_NONE;
  int tail = 95 - frame % 90;

  if (frame % 60 == 0)
    {
      g_autoptr (LwShading) shading = NULL;
      double means[101];

      for (int square = 0; square <= 100; square++)
        means[square] = 40 + sin (square + frame);
      shading = lw_shading_new ((LwShadingScale){ LW_SHADING_DIVERGING, 40 }, means, 100);
      lw_board_view_set_shading (bench->view, shading);
    }
  marks.hidden = lw_design_find_start (bench->design, 96);
  marks.preview = (LwPreview){ TRUE, lw_jump_between (96, tail), FALSE, tail, label };
  lw_board_view_set_marks (bench->view, &marks);
}

/* What a click costs the widget: it picks a jump, and then shows the board with that one moved,
 * selected and under new hints. */
static void
edit (Bench *bench, int frame)
{
  LwJump jump = bench->design->jumps[frame % bench->design->n_jumps];
  g_autoptr (LwDesign) design = NULL;
  g_autoptr (LwShading) shading = NULL;
  g_autofree double *means = g_new0 (double, bench->design->squares + 1);
  LwMarks marks = LW_MARKS_NONE;

  marks.selected = lw_scene_find_jump (&(LwScene){ bench->design }, (LwPoint){ 5, 5 });
  jump.to += jump.kind == LW_SNAKE ? 1 : -1;
  design = lw_design_with_jump (bench->design, frame % bench->design->n_jumps, &jump);
  shading = lw_shading_new ((LwShadingScale){ LW_SHADING_DIVERGING }, means, design->squares);
  lw_board_view_set_design (bench->view, design);
  lw_board_view_set_shading (bench->view, shading);
  lw_board_view_set_marks (bench->view, &marks);
}

/* An edit of the columns, after which the old picture is of no use. */
static void
reshape (Bench *bench, int frame)
{
  LwDesignFields fields = *bench->design;
  g_autoptr (LwDesign) design = NULL;

  fields.columns += frame / 8 % 2;
  design = lw_design_new (&fields);
  lw_board_view_set_design (bench->view, design);
}

static int
compare_costs (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Returns the median. */
static double
measure (Bench *bench, const char *name, Step step, double baseline, double target)
{
  guint tick = gtk_widget_add_tick_callback (GTK_WIDGET (bench->view), on_tick, bench, NULL);
  double median;

  bench->step = step;
  bench->frames = 0;
  while (bench->frames < FRAMES)
    g_main_context_iteration (NULL, TRUE);
  gtk_widget_remove_tick_callback (GTK_WIDGET (bench->view), tick);

  qsort (bench->costs, FRAMES, sizeof *bench->costs, compare_costs);
  median = bench->costs[FRAMES / 2];
  g_print (
      "%-28s median %5.2f ms, worst %5.2f ms, target %2.0f ms, %5.1f times the baseline's speed\n",
      name, median, bench->costs[FRAMES - 1], target, baseline / median);
  return median;
}

static void
measure_edits (Bench *bench, const char *name, Step step, int squares, int jumps, double baseline)
{
  g_autoptr (LwDesign) design = lw_test_large_design (1, squares, jumps, squares / 10);
  g_autofree char *label = g_strdup_printf ("%s, %d, %d jumps", name, squares, jumps);

  bench->design = design;
  measure (bench, label, step, baseline, 10);
  bench->design = NULL;
}

static double
measure_baseline (LwDesign *design)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PIXELS, PIXELS);
  cairo_t *cr = cairo_create (surface);
  double best = INFINITY;

  for (int i = 0; i < 10; i++)
    {
      double began = get_milliseconds (CLOCK_THREAD_CPUTIME_ID);

      lw_scene_paint_thumbnail (design, LW_STYLE_LIGHT, cr, (LwRect){ 0, 0, PIXELS, PIXELS });
      best = fmin (best, get_milliseconds (CLOCK_THREAD_CPUTIME_ID) - began);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_print ("%-28s best   %5.2f ms\n", "baseline: the board afresh", best);
  return best;
}

static void
stop_waiting (gpointer waiting)
{
  *(gboolean *) waiting = FALSE;
}

static void
wait_a_second (void)
{
  gboolean waiting = TRUE;

  g_timeout_add_once (1000, stop_waiting, &waiting);
  while (waiting)
    g_main_context_iteration (NULL, TRUE);
}

static void
measure_drags (Bench *bench, double baseline)
{
  g_autoptr (LwDesign) dressed = add_photographs (bench->design);
  double plain = measure (bench, "dragging a snake's tail", drag, baseline, 16);
  double heavy;

  lw_board_view_set_design (bench->view, dressed);
  wait_a_second ();
  lw_job_wait_for_all ();
  heavy = measure (bench, "the same, with photographs", drag, baseline, 16);
  g_print ("%-28s %.2f times the cost of a frame without\n", "40 MB of photographs", heavy / plain);
  lw_board_view_set_design (bench->view, bench->design);
}

static void
measure_idle (Bench *bench)
{
  double began;

  wait_a_second ();
  bench->frames = 0;
  began = get_milliseconds (CLOCK_PROCESS_CPUTIME_ID);
  wait_a_second ();
  g_print ("%-28s %d frames, %.2f ms of CPU\n", "an idle second", bench->frames,
           get_milliseconds (CLOCK_PROCESS_CPUTIME_ID) - began);
}

int
main (void)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("garden");
  g_autoptr (LwBoard) board = lw_board_new (design);
  Bench bench = { design, .game = lw_game_begin (board, PLAYERS) };
  GtkWidget *window;
  double baseline;

  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  g_setenv ("GTK_A11Y", "none", TRUE);
  if (!gtk_init_check ())
    return EXIT_SKIPPED;

  adw_init ();
  lw_random_init (&bench.random, 1, 0);
  bench.view = g_object_new (LW_TYPE_BOARD_VIEW, NULL);
  lw_board_view_set_design (bench.view, design);
  window = g_object_new (GTK_TYPE_WINDOW, "child", bench.view, "default-width", PIXELS,
                         "default-height", PIXELS, "decorated", FALSE, NULL);
  gtk_window_present (GTK_WINDOW (window));
  g_object_connect (gtk_widget_get_frame_clock (window), "swapped-signal::before-paint",
                    on_frame_begins, &bench, "swapped-signal::after-paint", on_frame_ends, &bench,
                    NULL);
  wait_a_second ();

  g_print ("Frames of the garden board, %d pixels square\n", PIXELS);
  baseline = measure_baseline (design);
  measure (&bench, "animation, four players", play, baseline, 4);
  lw_board_view_set_pawns (bench.view, NULL, 0);
  measure_drags (&bench, baseline);
  measure_idle (&bench);
  measure_edits (&bench, "edit", edit, 1000, 200, baseline);
  measure_edits (&bench, "edit", edit, LW_MAX_SQUARES, LW_MAX_JUMPS, baseline);
  measure_edits (&bench, "reshape", reshape, 400, 100, baseline);

  lw_motion_free (bench.motion);
  gtk_window_destroy (GTK_WINDOW (window));
  return EXIT_SUCCESS;
}
