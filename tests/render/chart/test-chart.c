/* Charts: their bins and scales, their words, and where the pointer finds them. */

#include "analysis/exact/lw-analyse.h"
#include "support/lw-test.h"

#include "analysis/simulation/lw-simulation.h"
#include "render/chart/lw-chart-private.h"

static const LwChartLook look = { .font_size = 12 };
static const LwRect area = { 0, 0, 400, 260 };

/* Takes @design. */
static LwFigures *
solve (LwDesign *design)
{
  g_autoptr (LwDesign) taken = design;

  return lw_analyse (taken, 1, LW_FIGURES_GAME, NULL, NULL);
}

static LwBatch *
play (LwDesign *design, int players)
{
  LwBatchOptions options = lw_batch_options_default (20000);

  options.players = players;
  return lw_simulation_run (design, &options, NULL, NULL, NULL);
}

static LwChart *
chart_of (LwBatch *batch, LwFigures *figures)
{
  return lw_chart_new_lengths (batch, &(LwCompared){ .figures = figures }, 1, LW_CHART_IN_THROWS);
}

static double
get_share (const LwChartSeries *series, int bin)
{
  return g_array_index (series->points, LwChartPoint, bin).y;
}

static double
get_width (const LwChart *chart, int bin)
{
  return chart->stops[bin].to - chart->stops[bin].from;
}

static double
sum_shares (const LwChartSeries *series)
{
  double sum = 0;

  for (guint bin = 0; bin < series->points->len; bin++)
    sum += get_share (series, (int) bin);
  return sum;
}

static GBytes *
paint (const LwChart *chart, int bin)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) area.width,
                                                         (int) area.height);
  cairo_t *cr = cairo_create (surface);
  GBytes *pixels;

  lw_chart_paint (chart, &look, bin, cr, area);
  ck_assert_int_eq (cairo_status (cr), CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new (cairo_image_surface_get_data (surface),
                        (gsize) cairo_image_surface_get_stride (surface) * (gsize) area.height);
  cairo_surface_destroy (surface);
  return pixels;
}

static const char *const boards[] = { "thirty", "garden", "quickest-known", "slowest-known",
                                      "one-way-out" };

START_TEST (bins_are_round_and_cover_the_games)
{
  g_autoptr (LwFigures) figures = solve (lw_test_load_board (boards[_i]));
  g_autoptr (LwChart) chart = chart_of (NULL, figures);
  g_autoptr (GBytes) plain = paint (chart, LW_NO_STOP);
  g_autoptr (GBytes) highlighted = paint (chart, chart->n_stops - 1);

  ck_assert (!chart->x.logarithmic);
  ck_assert_int_ge (chart->n_stops, 10);
  ck_assert_int_le (chart->n_stops, LW_CHART_MAX_STOPS);
  ck_assert_double_eq (get_width (chart, 0), lw_chart_round_step (get_width (chart, 0)));
  ck_assert_double_ge (sum_shares (&chart->series[0]), 0.989 * figures->finish_chance);
  ck_assert_double_le (sum_shares (&chart->series[0]), figures->finish_chance + 1e-9);
  ck_assert (!g_bytes_equal (plain, highlighted));
}
END_TEST

START_TEST (a_narrow_peak_fills_the_axis)
{
  g_autoptr (LwFigures) figures = solve (lw_test_design (2500, "", ""));
  g_autoptr (LwChart) chart = chart_of (NULL, figures);

  ck_assert_double_gt (chart->x.low, 600);
  ck_assert_double_le (get_width (chart, 0), 2);
  ck_assert_double_gt (sum_shares (&chart->series[0]), 0.98);
}
END_TEST

START_TEST (bars_agree_with_the_line)
{
  g_autoptr (LwFigures) figures = solve (lw_test_load_board ("classic"));
  g_autoptr (LwBatch) batch = play (figures->design, 1);
  g_autoptr (LwChart) chart = chart_of (batch, figures);

  ck_assert_int_eq (chart->n_series, 2);
  for (int bin = 0; bin < chart->n_stops; bin++)
    ck_assert_double_eq_tol (get_share (&chart->series[0], bin), get_share (&chart->series[1], bin),
                             0.006);
}
END_TEST

START_TEST (several_players_are_charted_in_minutes)
{
  static const char *const rules[] = { "", "capture=true", "again=highest" };
  g_autoptr (LwDesign) design = lw_test_design (60, "4>30 50>12", rules[_i]);
  g_autoptr (LwFigures) figures = lw_analyse (design, 3, LW_FIGURES_FULL, NULL, NULL);
  g_autoptr (LwBatch) batch = play (design, 3);
  g_autoptr (LwChart)
      chart = lw_chart_new_lengths (batch, &(LwCompared){ .figures = figures }, 1, 7.5);

  ck_assert_int_eq (chart->n_series, 2);
  lw_assert_contains (chart->stops[0].heading, "minutes");
  ck_assert_double_eq_tol (chart->series[0].mean, batch->mean / 8, 1e-12);
  ck_assert_double_eq_tol (chart->series[1].mean, figures->players.throws_mean / 8, 1e-12);
  ck_assert_double_gt (chart->x.high, figures->players.throws_p90 / 8);
  ck_assert_double_lt (chart->x.high, figures->players.throws_p90 / 2);
  ck_assert_double_eq_tol (sum_shares (&chart->series[1]), 0.995, 0.0061);
  for (int bin = 0; bin < chart->n_stops; bin++)
    ck_assert_double_eq_tol (get_share (&chart->series[0], bin), get_share (&chart->series[1], bin),
                             0.012);
}
END_TEST

/* From square 1 of 2, each toss of a coin wins with a chance of a half. */
START_TEST (a_bin_is_read_out)
{
  g_autoptr (LwFigures) figures = solve (lw_test_design (2, "", "start=1 dice=1d2"));
  g_autoptr (LwChart) chart = chart_of (NULL, figures);
  g_autofree char *second = lw_chart_describe (chart, 1);
  g_autofree char *whole = lw_chart_describe (chart, LW_NO_STOP);

  ck_assert_str_eq (second, "2 throws\nExact: 25.0% of games, 75.0% over by then");
  ck_assert_str_eq (whole, "Exact: Most often 1 throw, and 2.0 on average.");
}
END_TEST

START_TEST (the_pointer_finds_every_bin_in_order)
{
  g_autoptr (LwFigures) figures = solve (lw_test_load_board ("garden"));
  g_autoptr (LwChart) chart = chart_of (NULL, figures);
  int last = LW_NO_STOP;

  ck_assert_int_eq (lw_chart_find_stop (chart, &look, area, 0), LW_NO_STOP);
  ck_assert_int_eq (lw_chart_find_stop (chart, &look, area, area.width), LW_NO_STOP);
  for (int x = 0; x < area.width; x += 2)
    {
      int bin = lw_chart_find_stop (chart, &look, area, x);

      ck_assert (bin == LW_NO_STOP || bin == last || bin == last + 1);
      last = MAX (last, bin);
    }
  ck_assert_int_eq (last, chart->n_stops - 1);
}
END_TEST

START_TEST (a_board_that_is_never_won_has_no_bins)
{
  g_autoptr (LwFigures) figures = solve (lw_test_load_board ("walled"));
  g_autoptr (LwBatch) batch = play (figures->design, 1);
  g_autoptr (LwChart) chart = chart_of (batch, figures);
  g_autoptr (GBytes) pixels = paint (chart, LW_NO_STOP);
  g_autofree char *words = lw_chart_describe (chart, LW_NO_STOP);

  ck_assert_int_eq (chart->n_stops, 0);
  ck_assert_int_eq (lw_chart_find_stop (chart, &look, area, 200), LW_NO_STOP);
  lw_assert_contains (words, "No game ends.");
}
END_TEST

START_TEST (a_slow_board_does_not_swamp_a_quick_one)
{
  g_autoptr (LwFigures) quick = solve (lw_test_load_board ("garden"));
  g_autoptr (LwFigures) other = solve (lw_test_load_board (_i == 0 ? "classic" : "slowest-known"));
  g_autoptr (LwBatch) batch = play (quick->design, 1);
  const LwCompared both[] = { { .figures = quick }, { .figures = other } };
  g_autoptr (LwChart) chart = lw_chart_new_lengths (batch, both, 2, LW_CHART_IN_THROWS);
  int visible = 0;

  ck_assert_int_eq (chart->x.logarithmic, _i);
  for (int bin = 0; bin < chart->n_stops; bin++)
    {
      visible += get_share (&chart->series[1], bin) > 0.01;
      ck_assert_double_eq_tol (get_share (&chart->series[0], bin),
                               get_share (&chart->series[1], bin), 0.012);
      ck_assert (bin == 0 || chart->stops[bin].from == chart->stops[bin - 1].to);
    }
  ck_assert_int_ge (visible, 10);
  for (int i = 0; i < chart->n_series; i++)
    ck_assert_double_eq_tol (sum_shares (&chart->series[i]), 0.995, 0.0061);
}
END_TEST

static const LwAverage short_run[] = { { 1, 60, NAN, NAN },
                                       { 2, 45, -145.6, 235.6 },
                                       { 10, 41, 25, 57 } };
static const LwAverage long_run[] = { { 0, NAN, NAN, NAN },
                                      { 2, 30, 17.3, 42.7 },
                                      { 10, 35, 22, 48 },
                                      { 1000000, 39.2311, 39.1822, 39.28 } };
static const LwAverageRun runs[] = { { "Short", short_run, G_N_ELEMENTS (short_run) },
                                     { "Long", long_run, G_N_ELEMENTS (long_run) } };

START_TEST (averages_are_read_out_with_their_bands)
{
  g_autoptr (LwChart) chart = lw_chart_new_averages (runs, 2, 39.2263);
  g_autofree char *first = lw_chart_describe (chart, 0);
  g_autofree char *second = lw_chart_describe (chart, 1);
  g_autofree char *last = lw_chart_describe (chart, 3);
  g_autofree char *whole = lw_chart_describe (chart, LW_NO_STOP);

  ck_assert_int_eq (chart->n_stops, 4);
  lw_assert_contains (first, "After 1 game\nShort: 60.0\nLong: ");
  lw_assert_contains (second, "Short: 45.0 (0.0 to 235.6)");
  ck_assert_str_eq (last, "After 1,000,000 games\nShort: 41.0 (25.0 to 57.0) after 10 games\n"
                          "Long: 39.231 (39.182 to 39.280)\nExact average: 39.23");
  lw_assert_contains (whole, "Long: 39.231 (39.182 to 39.280) after 1,000,000 games");
}
END_TEST

START_TEST (each_factor_of_ten_has_the_same_room_and_the_first_bands_set_no_scale)
{
  g_autoptr (LwChart) chart = lw_chart_new_averages (runs, 2, 70);
  g_autoptr (PangoLayout) layout = lw_type_new_layout (NULL);
  LwChartKey key = lw_chart_key_make (chart, &look, layout);
  LwChartFrame frame = lw_chart_frame_make (&key, area);

  for (int power = 0; power <= 6; power++)
    lw_assert_near (lw_chart_frame_get_x (&frame, pow (10, power)),
                    frame.plot.x + frame.plot.width * power / 6, 1e-9);
  ck_assert_double_eq (chart->y.low, 22);
  ck_assert_double_eq (chart->y.high, 70);
  for (int stop = 0; stop < chart->n_stops; stop++)
    ck_assert_int_eq (lw_chart_find_stop (chart, &look, area,
                                          lw_chart_frame_get_x (&frame, chart->stops[stop].x)
                                              + (stop == 0 ? 1 : -1)),
                      stop);
}
END_TEST

START_TEST (the_band_and_the_exact_average_are_painted_where_they_lie)
{
  const LwAverage points[] = { { 10, 40, 20, 60 }, { 100, 40, 38, 42 } };
  g_autoptr (LwChart) chart = lw_chart_new_averages (&(LwAverageRun){ "Run", points, 2 }, 1, 55);
  g_autoptr (PangoLayout) layout = lw_type_new_layout (NULL);
  g_autoptr (GBytes) pixels = paint (chart, LW_NO_STOP);
  LwChartKey key = lw_chart_key_make (chart, &look, layout);
  LwChartFrame frame = lw_chart_frame_make (&key, area);
  const guint32 *rows = g_bytes_get_data (pixels, NULL);
  /* Games, throws, and the least and most opacity there. */
  const int probes[][4] = {
    { 12, 33, 30, 60 }, { 90, 33, 0, 0 }, { 90, 55, 120, 255 }, { 50, 40, 200, 255 }
  };

  for (guint i = 0; i < G_N_ELEMENTS (probes); i++)
    {
      int x = (int) lw_chart_frame_get_x (&frame, probes[i][0]);
      int y = (int) lw_chart_frame_get_y (&frame, probes[i][1]);
      int opacity = (int) (rows[y * (int) area.width + x] >> 24);

      ck_assert_int_ge (opacity, probes[i][2]);
      ck_assert_int_le (opacity, probes[i][3]);
    }
}
END_TEST

START_TEST (dense_runs_keep_to_the_stops_and_each_ends_on_one)
{
  g_autofree LwAverage *points = g_new (LwAverage, 5000);
  LwAverageRun dense[LW_CHART_MAX_LINES];
  g_autoptr (LwChart) chart = NULL;

  for (int i = 0; i < 5000; i++)
    points[i] = (LwAverage){ 1000 + 9 * i / 5, 40, 39, 41 };
  for (int i = 0; i < LW_CHART_MAX_LINES; i++)
    dense[i] = (LwAverageRun){ "Run", points, 5000 - i };
  chart = lw_chart_new_averages (dense, LW_CHART_MAX_LINES, 40);
  ck_assert_int_gt (chart->n_stops, LW_CHART_MAX_STOPS / 2);
  ck_assert_int_le (chart->n_stops, LW_CHART_MAX_STOPS);
  for (int i = 0; i < LW_CHART_MAX_LINES; i++)
    ck_assert_double_eq (chart->stops[chart->n_stops - 1 - i].x, points[4999 - i].games);
}
END_TEST

/* No run, a run with no finished game, one game, and games that all have one length. */
START_TEST (the_least_of_runs_can_be_painted)
{
  const LwAverage points[] = { { 1, NAN, NAN, NAN }, { 2, 7, NAN, NAN }, { 50, 7, 7, 7 } };
  g_autoptr (LwChart) chart = lw_chart_new_averages (&(LwAverageRun){ "Run", points, _i },
                                                     MIN (_i, 1), _i == 2 ? NAN : 7);
  g_autoptr (GBytes) pixels = paint (chart, chart->n_stops - 1);

  ck_assert_int_eq (chart->n_stops, MAX (0, _i - 1));
  ck_assert (chart->n_stops == 0 || (chart->y.low < 7 && chart->y.high > 7));
}
END_TEST

START_TEST (unknown_minutes_give_way_to_throws)
{
  g_autoptr (LwDesign) design = lw_test_load_board ("one-way-out");
  g_autoptr (LwFigures) figures = lw_analyse (design, 3, LW_FIGURES_FULL, NULL, NULL);
  g_autoptr (LwChart)
      chart = lw_chart_new_lengths (NULL, &(LwCompared){ .figures = figures }, 1, 10);

  lw_assert_contains (chart->x.title, "Throws");
  ck_assert_double_eq_tol (sum_shares (&chart->series[0]), figures->finish_chance, 0.01);
}
END_TEST

START_TEST (boards_at_their_own_pace_share_an_axis)
{
  LwDesignFields fields = lw_design_fields_default (30);
  g_autoptr (LwDesign) slow = lw_design_new (&fields);
  g_autoptr (LwDesign) quick = (fields.seconds_per_throw = 7, lw_design_new (&fields));
  g_autoptr (LwFigures) first = lw_analyse (quick, 2, LW_FIGURES_GAME, NULL, NULL);
  g_autoptr (LwFigures) second = lw_analyse (slow, 2, LW_FIGURES_GAME, NULL, NULL);
  const LwCompared both[] = { { "Quick", first }, { "Slow", second } };
  g_autoptr (LwChart) chart = lw_chart_new_lengths (NULL, both, 2, LW_OWN_PACE);

  for (int i = 0; i < 2; i++)
    {
      LwFigures *figures = both[i].figures;
      double minutes = lw_design_to_minutes (figures->design, figures->players.throws_mean);
      double share = 0;
      double moment = 0;

      for (int stop = 0; stop < chart->n_stops; stop++)
        {
          LwChartPoint point = g_array_index (chart->series[i].points, LwChartPoint, stop);

          share += point.y;
          moment += point.x * point.y;
        }
      ck_assert_double_eq_tol (chart->series[i].mean, minutes, 1e-9);
      ck_assert_double_eq_tol (share, 0.995, 0.0051);
      ck_assert_double_eq_tol (moment / share, minutes, 0.03 * minutes);
    }
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_test (tests, boards_at_their_own_pace_share_an_axis);
  tcase_add_loop_test (tests, bins_are_round_and_cover_the_games, 0, G_N_ELEMENTS (boards));
  tcase_add_loop_test (tests, a_slow_board_does_not_swamp_a_quick_one, 0, 2);
  tcase_add_test (tests, averages_are_read_out_with_their_bands);
  tcase_add_test (tests, each_factor_of_ten_has_the_same_room_and_the_first_bands_set_no_scale);
  tcase_add_test (tests, the_band_and_the_exact_average_are_painted_where_they_lie);
  tcase_add_test (tests, dense_runs_keep_to_the_stops_and_each_ends_on_one);
  tcase_add_loop_test (tests, the_least_of_runs_can_be_painted, 0, 4);
  tcase_add_test (tests, a_narrow_peak_fills_the_axis);
  tcase_add_test (tests, bars_agree_with_the_line);
  tcase_add_loop_test (tests, several_players_are_charted_in_minutes, 0, 3);
  tcase_add_test (tests, a_bin_is_read_out);
  tcase_add_test (tests, the_pointer_finds_every_bin_in_order);
  tcase_add_test (tests, a_board_that_is_never_won_has_no_bins);
  tcase_add_test (tests, unknown_minutes_give_way_to_throws);
}
