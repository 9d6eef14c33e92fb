/* The board widget in a window: zoom, the keyboard, accessible squares and the cached picture. Real
 * clicks are left to the end-to-end tests. */

#include "analysis/exact/lw-analyse.h"
#include "support/lw-test-keys.h"
#include "support/lw-test.h"
#include "ui/board/lw-board-view-private.h"

static GtkWidget *window;
static LwBoardView *view;

static void
count_call (int *calls)
{
  (*calls)++;
}

/* Runs until the view has been laid out and drawn, with an up-to-date picture. */
static void
settle (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  int frames = 0;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_call),
                                             &frames);

  gtk_widget_queue_draw (GTK_WIDGET (view));
  while (frames == 0 || lw_board_picture_is_stale (view->picture))
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

static void
show (int squares, const char *jumps, const char *rules)
{
  g_autoptr (LwDesign) design = lw_test_design (squares, jumps, rules);

  lw_board_view_set_design (view, design);
  settle ();
}

static void
set_up (void)
{
  GtkWidget *scroller;

  g_setenv ("GTK_A11Y", "test", TRUE);
  adw_init ();
  view = g_object_new (LW_TYPE_BOARD_VIEW, NULL);
  g_object_add_weak_pointer (G_OBJECT (view), (gpointer *) &view);
  scroller = gtk_scrolled_window_new ();
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), GTK_WIDGET (view));
  window = g_object_new (GTK_TYPE_WINDOW, "child", scroller, "default-width", 500, "default-height",
                         400, "decorated", FALSE, NULL);
  gtk_window_present (GTK_WINDOW (window));
  show (100, "51>41 40>52", "");
  gtk_widget_grab_focus (GTK_WIDGET (view));
}

static void
tear_down (void)
{
  gtk_window_destroy (GTK_WINDOW (window));
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  ck_assert_ptr_null (view);
}

/* Returns whether the view took the key. */
static gboolean
press (guint keyval)
{
  return lw_test_press (GTK_WIDGET (view), keyval);
}

static void
assert_focus_is_named (const char *name)
{
  gtk_test_accessible_assert_property (gtk_window_get_focus (GTK_WINDOW (window)),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, name);
}

static gboolean
is_in_view (int square)
{
  GdkRectangle rect = lw_board_view_get_square_rect (view, square);

  return gtk_widget_contains (GTK_WIDGET (view), rect.x, rect.y)
         && gtk_widget_contains (GTK_WIDGET (view), rect.x + rect.width, rect.y + rect.height);
}

START_TEST (arrow_keys_follow_the_grid)
{
  /* Seven columns, and a top row of 43, 44 and 45. */
  const guint keys[][2] = {
    { GDK_KEY_Left, 1 },  { GDK_KEY_Down, 0 },      { GDK_KEY_Right, 0 }, { GDK_KEY_Up, 1 },
    { GDK_KEY_Right, 2 }, { GDK_KEY_Down, 2 },      { GDK_KEY_Up, 13 },   { GDK_KEY_Right, 12 },
    { GDK_KEY_End, 45 },  { GDK_KEY_Right, 45 },    { GDK_KEY_Down, 40 }, { GDK_KEY_Right, 39 },
    { GDK_KEY_Up, 45 },   { GDK_KEY_Page_Down, 3 }, { GDK_KEY_Home, 1 },
  };

  show (45, "", "");
  gtk_widget_set_direction (GTK_WIDGET (view), GTK_TEXT_DIR_RTL);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      ck_assert (press (keys[i][0]));
      ck_assert_int_eq (lw_board_view_get_cursor_square (view), keys[i][1]);
    }
  ck_assert (!press (GDK_KEY_Delete));
}
END_TEST

START_TEST (keys_are_reported)
{
  int moves = 0;
  int activations = 0;

  g_signal_connect_swapped (view, "cursor-moved", G_CALLBACK (count_call), &moves);
  g_signal_connect_swapped (view, "activated", G_CALLBACK (count_call), &activations);
  press (GDK_KEY_Left);
  press (GDK_KEY_Right);
  press (GDK_KEY_Return);
  press (GDK_KEY_space);
  lw_board_view_set_cursor_square (view, 50);
  ck_assert_int_eq (moves, 1);
  ck_assert_int_eq (activations, 2);
}
END_TEST

START_TEST (the_focused_square_says_what_is_on_it_on_any_board)
{
  int cells = 0;
  int stops = 0;

  lw_board_view_set_cursor_square (view, 51);
  assert_focus_is_named ("Square 51, head of a snake to 41");

  show (10000, "9000>9500", "");
  lw_board_view_set_cursor_square (view, 9000);
  assert_focus_is_named ("Square 9000, foot of a ladder to 9500");
  for (GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (view)); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell), cells++)
    stops += gtk_widget_get_focusable (cell);
  ck_assert_int_lt (cells, 500);
  ck_assert_int_eq (stops, 1);

  show (9, "", "start=1");
  assert_focus_is_named ("Square 9");
}
END_TEST

START_TEST (zooming_in_keeps_the_cursor_within_reach)
{
  GdkRectangle fitted = lw_board_view_get_square_rect (view, 100);
  GdkRectangle again;
  gboolean can_zoom_in = TRUE;

  while (can_zoom_in)
    {
      lw_board_view_zoom_in (view);
      g_object_get (view, "can-zoom-in", &can_zoom_in, NULL);
    }
  ck_assert (!is_in_view (100));
  press (GDK_KEY_End);
  settle ();
  ck_assert (is_in_view (100));
  ck_assert (!is_in_view (1));

  lw_board_view_zoom_to_fit (view);
  lw_board_view_zoom_out (view);
  again = lw_board_view_get_square_rect (view, 100);
  ck_assert (gdk_rectangle_equal (&fitted, &again));
}
END_TEST

START_TEST (the_cursor_and_its_cell_follow_oblong_squares)
{
  g_autoptr (LwDesign) wide = lw_test_with_size (view->parts.design, 600, 300);
  GdkRectangle rect;
  graphene_rect_t cell;

  lw_board_view_set_design (view, wide);
  press (GDK_KEY_Right);
  press (GDK_KEY_Up);
  settle ();
  rect = lw_board_view_get_square_rect (view, 19);
  assert_focus_is_named ("Square 19");
  ck_assert_double_le (ABS (rect.width - LW_MOST_OBLONG * rect.height), 2);
  ck_assert (is_in_view (10) && is_in_view (100));
  ck_assert (gtk_widget_compute_bounds (gtk_window_get_focus (GTK_WINDOW (window)),
                                        GTK_WIDGET (view), &cell));
  ck_assert (
      graphene_rect_equal (&cell, &GRAPHENE_RECT_INIT ((float) rect.x, (float) rect.y,
                                                       (float) rect.width, (float) rect.height)));
  lw_assert_near (lw_board_view_get_geometry (view)->width
                      / lw_board_view_get_geometry (view)->height,
                  2.0, 1e-9);
}
END_TEST

#define WRAPPED_SIDE 40

static GBytes *
draw_node (GskRenderNode *node)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * WRAPPED_SIDE,
                                                       2 * WRAPPED_SIDE);
  cairo_t *cr;
  GBytes *pixels;

  cairo_surface_set_device_scale (image, 2, 2);
  cr = cairo_create (image);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  pixels = g_bytes_new (cairo_image_surface_get_data (image),
                        (gsize) cairo_image_surface_get_stride (image) * 2 * WRAPPED_SIDE);
  cairo_surface_destroy (image);
  gsk_render_node_unref (node);
  return pixels;
}

/* At twice the scale, with clear corners, and once the painting itself has been let go. */
START_TEST (either_renderer_gets_the_pixels_that_were_painted)
{
  g_autoptr (LwDesign) design = lw_test_design (4, "", "");
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * WRAPPED_SIDE,
                                                         2 * WRAPPED_SIDE);
  g_autoptr (GBytes) painted = NULL;
  g_autoptr (GBytes) shown = NULL;
  GskRenderNode *node;
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, 2, 2);
  cr = cairo_create (surface);
  lw_scene_paint_thumbnail (design, LW_STYLE_LIGHT, cr,
                            (LwRect){ 0, 0, WRAPPED_SIDE, WRAPPED_SIDE });
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  painted = g_bytes_new (cairo_image_surface_get_data (surface),
                         (gsize) cairo_image_surface_get_stride (surface) * 2 * WRAPPED_SIDE);
  node = lw_board_picture_wrap (surface, &GRAPHENE_RECT_INIT (0, 0, WRAPPED_SIDE, WRAPPED_SIDE),
                                _i);
  cairo_surface_destroy (surface);

  ck_assert_int_eq (gsk_render_node_get_node_type (node), _i ? GSK_TEXTURE_NODE : GSK_CAIRO_NODE);
  shown = draw_node (node);
  ck_assert (g_bytes_equal (painted, shown));
}
END_TEST

START_TEST (only_a_lasting_change_repaints_the_board)
{
  LwMarks marks = LW_MARKS_NONE;

  marks.preview = (LwPreview){ TRUE, lw_jump_between (30, 12), FALSE, 12, "back 18" };
  lw_board_view_set_marks (view, &marks);
  lw_board_view_set_pawns (view, &(LwPawn){ 0, { 3, 3 } }, 1);
  lw_board_view_set_route (view, NULL);
  ck_assert (!lw_board_picture_is_stale (view->picture));

  marks.selected = 0;
  lw_board_view_set_marks (view, &marks);
  ck_assert (lw_board_picture_is_stale (view->picture));
}
END_TEST

/* The main thread has no time to paint it. */
START_TEST (a_board_of_another_shape_is_left_to_the_worker)
{
  g_autoptr (LwDesign) design = lw_test_design (64, "40>12", "");
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();

  lw_board_view_set_design (view, design);
  GTK_WIDGET_GET_CLASS (view)->snapshot (GTK_WIDGET (view), snapshot);
  ck_assert (lw_board_picture_is_stale (view->picture));
  settle ();
}
END_TEST

START_TEST (a_refused_drop_springs_back_before_its_jump_returns)
{
  LwMarks marks = LW_MARKS_NONE;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", _i, NULL);
  marks.hidden = 0;
  marks.preview = (LwPreview){ TRUE, lw_jump_between (51, 45), TRUE, 45, "back 6" };
  lw_board_view_set_marks (view, &marks);
  lw_board_view_spring_back (view);
  lw_board_view_set_marks (view, NULL);
  ck_assert_int_eq (view->parts.marks.hidden, _i ? 0 : LW_NO_JUMP);

  while (view->preview.shown)
    g_main_context_iteration (NULL, TRUE);
  ck_assert_int_eq (view->parts.marks.hidden, LW_NO_JUMP);
}
END_TEST

START_TEST (a_route_outlives_the_figures_that_it_came_from)
{
  LwFigures *figures = lw_analyse (view->parts.design, 1, LW_FIGURES_HEADLINE, NULL, NULL);

  /* Only the array itself keeps the paths of its steps alive. */
  lw_board_view_set_route (view, figures->route);
  ck_assert_ptr_eq (view->parts.route, figures->route);
  lw_figures_unref (figures);
  settle ();
  ck_assert_uint_gt (g_array_index (view->parts.route, LwRouteStep, 0).path->len, 0);
}
END_TEST

START_TEST (the_end_key_goes_to_the_goal_and_then_the_last_square)
{
  show (72, "", "goal=68");
  press (GDK_KEY_End);
  ck_assert_int_eq (lw_board_view_get_cursor_square (view), 68);
  press (GDK_KEY_End);
  ck_assert_int_eq (lw_board_view_get_cursor_square (view), 72);
}
END_TEST

void
lw_test_add_all (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, arrow_keys_follow_the_grid);
  tcase_add_test (tests, keys_are_reported);
  tcase_add_test (tests, the_focused_square_says_what_is_on_it_on_any_board);
  tcase_add_test (tests, zooming_in_keeps_the_cursor_within_reach);
  tcase_add_test (tests, the_cursor_and_its_cell_follow_oblong_squares);
  tcase_add_loop_test (tests, either_renderer_gets_the_pixels_that_were_painted, FALSE, TRUE + 1);
  tcase_add_test (tests, only_a_lasting_change_repaints_the_board);
  tcase_add_test (tests, a_route_outlives_the_figures_that_it_came_from);
  tcase_add_test (tests, a_board_of_another_shape_is_left_to_the_worker);
  tcase_add_loop_test (tests, a_refused_drop_springs_back_before_its_jump_returns, FALSE, TRUE + 1);
  tcase_add_test (tests, the_end_key_goes_to_the_goal_and_then_the_last_square);
}
